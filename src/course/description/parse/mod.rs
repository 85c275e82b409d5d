//! From the text of a description to its lines and fields.

mod calls;
mod expressions;
mod kinds;
mod tokens;

use std::ops::Range;

use expressions::{Name, Type, UNKNOWN_NAME};
use kinds::TypedKind;
use tokens::{Mistake, Parsed, Tokens, is_name_or_keyword};

use super::{Condition, Description, Field, Item, Kind, Line};

#[derive(Default)]
struct Parser<'a> {
    description: Description,
    names: Vec<Name<'a>>,
    /// The count of the innermost list or repeat that is being parsed.
    within: Option<usize>,
}

pub(super) fn description(text: &str) -> Result<Description, Vec<Mistake>> {
    let mut parser = Parser::default();
    let mut mistakes = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        if let Err(mistake) = parser.line(text, start..start + line.trim_end().len()) {
            // A name may be unknown only because its own line is faulty.
            if mistakes.is_empty() || !mistake.title.starts_with(UNKNOWN_NAME) {
                mistakes.push(mistake);
            }
        }
        start += line.len();
    }
    if !mistakes.is_empty() {
        return Err(mistakes);
    }
    if parser.description.lines.is_empty() {
        let mend = "write a line such as `n: 1..10`, or remove `input`";
        let mistake = Mistake::new(0..text.len(), "this describes no line", mend);
        return Err(vec![mistake]);
    }
    Ok(parser.description)
}

impl<'a> Parser<'a> {
    /// `[repeat COUNT [distinct]:] ITEM, ITEM [where CONDITION]`, or a call for the items.
    fn line(&mut self, text: &'a str, span: Range<usize>) -> Parsed<()> {
        let tokens = &mut Tokens::new(text, span)?;
        if tokens.are_done() {
            return Ok(());
        }
        let named_before = self.names.len();
        let mut repeat = None;
        let mut distinct = false;
        self.within = None;
        if !calls::is_of_repeat(tokens) && tokens.eat("repeat") {
            tokens.is_in_call = self.description.has_calls();
            let from = tokens.at;
            let count = kinds::kind(tokens, &self.names)?;
            repeat = Some(self.add_count(tokens, from, count)?);
            tokens.eat("times");
            distinct = tokens.eat("distinct");
            if !tokens.eat(":") {
                return tokens.unexpected("write `:` and then the line, as in `repeat n: 1..10`");
            }
        }
        let first_item = tokens.at;
        let first_field = self.description.fields.len();
        self.within = repeat;
        let mut items = Vec::new();
        let mut call = None;
        if calls::is_next(tokens) {
            call = Some(self.statement(tokens)?);
        } else {
            items = self.items(tokens)?;
        }
        if !self.description.lines.is_empty() && self.description.has_calls() != call.is_some() {
            let mend = "write a call on every line, and name values inside it: f(n: 1..9)";
            return tokens.refuse(first_item, "calls do not go with lines of input", mend);
        }
        let source = tokens.source(first_item);
        let condition = self.condition(tokens)?;
        if !tokens.are_done() {
            let mend = match call {
                Some(_) => "write one call on each line",
                None => "write a range as 1..10, and a comma between the values of a line",
            };
            return tokens.unexpected(mend);
        }
        if repeat.is_some() {
            for name in &mut self.names[named_before..] {
                name.of_type = Type::List;
            }
        }
        self.description.lines.push(Line {
            source,
            repeat,
            distinct,
            items,
            call,
            fields: first_field..self.description.fields.len(),
            condition,
        });
        Ok(())
    }

    fn condition(&self, tokens: &mut Tokens) -> Parsed<Option<Condition>> {
        if !tokens.eat("where") {
            return Ok(None);
        }
        let from = tokens.at;
        let expr = expressions::condition(tokens, &self.names)?;
        let source = tokens.source(from);
        Ok(Some(Condition { expr, source }))
    }

    fn items(&mut self, tokens: &mut Tokens<'a>) -> Parsed<Vec<Item>> {
        let mut items = vec![self.item(tokens)?];
        while tokens.eat(",") {
            items.push(self.item(tokens)?);
        }
        Ok(items)
    }

    /// `[NAME:] [COUNT times [distinct]] KIND`
    fn item(&mut self, tokens: &mut Tokens<'a>) -> Parsed<Item> {
        let name = self.new_name(tokens)?;
        let from = tokens.at;
        let mut times = None;
        let mut distinct = false;
        let mut value = kinds::kind(tokens, &self.names)?;
        if tokens.peek() == "times" {
            // What was taken for the value is the count.
            times = Some(self.add_count(tokens, from, value)?);
            tokens.advance();
            distinct = tokens.eat("distinct");
            value = kinds::kind(tokens, &self.names)?;
        }
        let is_text = matches!(value.kind, Kind::Word { spaces: true, .. });
        if is_text && (times.is_some() || tokens.peek() == ",") {
            return tokens.refuse(from, "`text` takes the rest of the line", "use `word` here");
        }
        let of_type = if times.is_some() {
            Type::List
        } else {
            value.of_type
        };
        let field = self.add_field(name, value);
        self.add_name(name, field, of_type);
        Ok(Item {
            times,
            distinct,
            field,
        })
    }

    /// Takes `NAME:`, if that comes next.
    fn new_name(&self, tokens: &mut Tokens<'a>) -> Parsed<Option<&'a str>> {
        if !matches!(tokens.peek_second(), ":" | "=") {
            return Ok(None);
        }
        let name = tokens.peek();
        // `word: word 1..8` is too natural to refuse.
        if !is_name_or_keyword(name) {
            return tokens.unexpected("a name starts with a letter");
        }
        let is_taken = |known: &Name| known.name == name && known.of_type != Type::List;
        if self.names.iter().any(is_taken) {
            let title = format!("`{name}` is used twice");
            return tokens.refuse(tokens.at, &title, "choose another name");
        }
        tokens.advance();
        if !tokens.eat(":") {
            return tokens.stray_equals_sign();
        }
        Ok(Some(name))
    }

    fn add_name(&mut self, name: Option<&'a str>, field: usize, of_type: Type) {
        if let Some(name) = name {
            self.names.push(Name {
                name,
                field,
                of_type,
            });
        }
    }

    /// Returns the field's index.
    fn add_field(&mut self, name: Option<&str>, value: TypedKind) -> usize {
        self.description.fields.push(Field {
            name: name.map(str::to_owned),
            kind: value.kind,
            decimals: value.of_type.decimals(),
            is_count: false,
            within: self.within,
        });
        self.description.fields.len() - 1
    }

    fn add_count(&mut self, tokens: &Tokens, from: usize, count: TypedKind) -> Parsed<usize> {
        if !matches!(count.kind, Kind::Range(..)) || count.of_type != Type::Number(0) {
            let mend = "write a whole number, an earlier name, or a range";
            return tokens.refuse(from, "this is not a count", mend);
        }
        let field = self.add_field(None, count);
        self.description.fields[field].is_count = true;
        Ok(field)
    }
}

//! Parses a line that describes a call.

use super::{
    Parser,
    expressions::Type,
    kinds::{self, TypedKind},
    tokens::{Parsed, Tokens, is_name_or_keyword},
};
use crate::course::description::{
    Expr, Kind,
    calls::{Brackets, Collection, Notation, Pattern},
};

const COLLECTIONS: [&str; 5] = ["list", "tuple", "set", "dict", "grid"];
/// A bracket after one of these starts a number, not the arguments of a call.
const BEFORE_A_LENGTH: [&str; 2] = ["word", "text"];

/// Whether a call comes next, perhaps after `name =`.
pub(super) fn is_next(tokens: &Tokens) -> bool {
    let start = if tokens.peek_second() == "=" { 2 } else { 0 };
    is_call_at(tokens, start)
}

/// Whether the line is a call of a function named `repeat`, with no `:` after its brackets.
pub(super) fn is_of_repeat(tokens: &Tokens) -> bool {
    let after = tokens.peek_ahead(bracketed(tokens, 1).past_end);
    tokens.peek_second() == "(" && matches!(after, "" | "where")
}

fn is_call_at(tokens: &Tokens, ahead: usize) -> bool {
    let name = tokens.peek_ahead(ahead);
    match tokens.peek_ahead(ahead + 1) {
        "(" => is_name_or_keyword(name) && !BEFORE_A_LENGTH.contains(&name),
        "." => is_name_or_keyword(name),
        _ => false,
    }
}

/// What lies between a bracket and the one that closes it.
struct Bracketed {
    has_comma: bool,
    /// How far ahead the token after them is.
    past_end: usize,
}

fn bracketed(tokens: &Tokens, opening: usize) -> Bracketed {
    let mut has_comma = false;
    let mut depth = 1;
    let mut past_end = opening + 1;
    while depth > 0 {
        match tokens.peek_ahead(past_end) {
            "" => break,
            "(" | "[" => depth += 1,
            ")" | "]" => depth -= 1,
            "," if depth == 1 => has_comma = true,
            _ => {}
        }
        past_end += 1;
    }
    Bracketed {
        has_comma,
        past_end,
    }
}

/// The name of a value, or of a function, may be that of a collection.
fn starts_collection(tokens: &Tokens) -> bool {
    let word = tokens.peek();
    let is_name = matches!(tokens.peek_second(), "," | ")" | "]" | ".." | ":");
    (COLLECTIONS.contains(&word) && !is_name)
        || (word == "sorted" && COLLECTIONS.contains(&tokens.peek_second()))
}

impl<'a> Parser<'a> {
    /// `[NAME =] FUNCTION(ARGUMENT, ARGUMENT)`
    pub(super) fn statement(&mut self, tokens: &mut Tokens<'a>) -> Parsed<Pattern> {
        tokens.is_in_call = true;
        match assigned_name(tokens) {
            Some(name) => Ok(Pattern::Assigned(name, self.call(tokens)?.into())),
            None => self.call(tokens),
        }
    }

    fn call(&mut self, tokens: &mut Tokens<'a>) -> Parsed<Pattern> {
        let mut function = tokens.peek().to_owned();
        tokens.advance();
        while tokens.peek() == "." && is_name_or_keyword(tokens.peek_second()) {
            tokens.advance();
            function = format!("{function}.{}", tokens.peek());
            tokens.advance();
        }
        if !tokens.eat("(") {
            return tokens.unexpected("write the arguments in brackets, as in total(1..9)");
        }
        let mut arguments = Vec::new();
        while !tokens.eat(")") {
            let from = tokens.at;
            let keyword = assigned_name(tokens);
            let value = self.pattern(tokens)?;
            match (keyword, arguments.last()) {
                (Some(keyword), _) => arguments.push(Pattern::Assigned(keyword, value.into())),
                (None, Some(Pattern::Assigned(..))) => {
                    let mend = "put it first; to name a value, write `:` in place of `=`";
                    return tokens.refuse(from, "this comes after a keyword argument", mend);
                }
                (None, _) => arguments.push(value),
            }
            end_of_member(tokens, ")")?;
        }
        Ok(Pattern::Row(Brackets::Call(function), arguments))
    }

    /// `[NAME:] VALUE`, where the value may hold others.
    fn pattern(&mut self, tokens: &mut Tokens<'a>) -> Parsed<Pattern> {
        let from = tokens.at;
        let name = self.new_name(tokens)?;
        if starts_collection(tokens) {
            return self.collection(tokens, name);
        }
        let Some(pattern) = self.without_a_field(tokens)? else {
            return self.single(tokens, name);
        };
        if name.is_some() {
            let mend = "remove the name; the values in it can have one";
            return tokens.refuse(from, "this cannot have a name", mend);
        }
        Ok(pattern)
    }

    /// A call, members in brackets, or the name of an earlier collection.
    fn without_a_field(&mut self, tokens: &mut Tokens<'a>) -> Parsed<Option<Pattern>> {
        let token = tokens.peek();
        if token != "len" && is_call_at(tokens, 0) {
            return self.call(tokens).map(Some);
        }
        if token == "[" {
            return self.row(tokens, Brackets::List, "]").map(Some);
        }
        if token == "(" && (tokens.peek_second() == ")" || bracketed(tokens, 0).has_comma) {
            return self.row(tokens, Brackets::Tuple, ")").map(Some);
        }
        match self.names.iter().rfind(|known| known.name == token) {
            Some(known) if known.of_type == Type::Collection => {
                tokens.advance();
                Ok(Some(Pattern::Again(known.field)))
            }
            _ => Ok(None),
        }
    }

    fn row(&mut self, tokens: &mut Tokens<'a>, brackets: Brackets, end: &str) -> Parsed<Pattern> {
        tokens.advance();
        let mut members = Vec::new();
        while !tokens.eat(end) {
            members.push(self.pattern(tokens)?);
            end_of_member(tokens, end)?;
        }
        Ok(Pattern::Row(brackets, members))
    }

    fn single(&mut self, tokens: &mut Tokens<'a>, name: Option<&'a str>) -> Parsed<Pattern> {
        let value = kinds::argument(tokens, &self.names)?;
        let of_type = value.of_type;
        let notation = match of_type {
            Type::Text => Notation::Quoted,
            Type::Constant => Notation::Verbatim,
            _ => Notation::Number,
        };
        let field = self.add_field(name, value);
        self.add_name(name, field, of_type);
        Ok(Pattern::Single { field, notation })
    }

    /// `[sorted] list [of] LENGTH of [distinct] VALUE`, and the like.
    fn collection(&mut self, tokens: &mut Tokens<'a>, name: Option<&'a str>) -> Parsed<Pattern> {
        let from = tokens.at;
        let sorted = tokens.eat("sorted");
        let keyword = tokens.peek();
        tokens.advance();
        tokens.eat("of");
        let count = self.length(tokens, keyword)?;
        let mut collection = if keyword == "grid" {
            self.grid(tokens, count)?
        } else {
            self.members(tokens, keyword, count)?
        };
        let is_row = matches!(collection.brackets, Brackets::List | Brackets::Tuple);
        if sorted && !(is_row && matches!(collection.member, Pattern::Single { .. })) {
            let mend = "only a list or a tuple of numbers or strings can";
            return tokens.refuse(from, "this cannot be sorted", mend);
        }
        if !is_row && !collection.member.is_hashable() {
            let title = "a list, set or dict cannot be in a set, or be a key";
            return tokens.refuse(from, title, "use a tuple");
        }
        collection.sorted = sorted;
        collection.name = name.map(str::to_owned);
        self.add_name(name, count, Type::Collection);
        Ok(Pattern::Collection(collection.into()))
    }

    /// `[NAME:] COUNT`. Returns its field.
    fn length(&mut self, tokens: &mut Tokens<'a>, keyword: &str) -> Parsed<usize> {
        let name = self.new_name(tokens)?;
        let from = tokens.at;
        let mut count = None;
        if !starts_collection(tokens) && tokens.peek() != "boolean" {
            count = Some(kinds::kind(tokens, &self.names)?);
        }
        let Some(count) = count.filter(|_| matches!(tokens.peek(), "of" | "by" | "times")) else {
            let title = format!("this {keyword} needs a length, and then its values");
            return tokens.refuse(from, &title, &example_of(keyword));
        };
        let field = self.add_count(tokens, from, count)?;
        self.add_name(name, field, Type::Number(0));
        Ok(field)
    }

    /// `by LENGTH of VALUE`: a list of lists that are equally long.
    fn grid(&mut self, tokens: &mut Tokens<'a>, rows: usize) -> Parsed<Collection> {
        if !tokens.eat("by") {
            return tokens.unexpected(&example_of("grid"));
        }
        let width = self.length(tokens, "grid")?;
        let outer = self.within.replace(rows);
        let as_wide = TypedKind {
            kind: Kind::Range(Expr::Field(width), Expr::Field(width)),
            of_type: Type::Number(0),
        };
        let row_length = self.add_count(tokens, tokens.at, as_wide)?;
        let row = self.members(tokens, "grid", row_length)?;
        self.within = outer;
        Ok(Collection {
            brackets: Brackets::List,
            count: rows,
            width: Some(width),
            member: Pattern::Collection(row.into()),
            member_fields: row_length..self.description.fields.len(),
            distinct: false,
            sorted: false,
            name: None,
        })
    }

    /// `of [distinct] VALUE`, and for a dict `to VALUE`.
    fn members(
        &mut self,
        tokens: &mut Tokens<'a>,
        keyword: &str,
        count: usize,
    ) -> Parsed<Collection> {
        if !tokens.eat("of") && !tokens.eat("times") {
            return tokens.unexpected(&example_of(keyword));
        }
        let brackets = match keyword {
            "tuple" => Brackets::Tuple,
            "set" => Brackets::Set,
            "dict" => Brackets::Dict,
            _ => Brackets::List,
        };
        let distinct = tokens.eat("distinct") || matches!(brackets, Brackets::Set | Brackets::Dict);
        let first_field = self.description.fields.len();
        let named_before = self.names.len();
        let outer = self.within.replace(count);
        let mut member = self.pattern(tokens)?;
        if brackets == Brackets::Dict {
            if !tokens.eat("to") {
                return tokens.unexpected(&example_of(keyword));
            }
            member = Pattern::Entry(member.into(), self.pattern(tokens)?.into());
        }
        self.within = outer;
        for name in &mut self.names[named_before..] {
            name.of_type = Type::List;
        }
        Ok(Collection {
            brackets,
            count,
            width: None,
            member,
            member_fields: first_field..self.description.fields.len(),
            distinct,
            sorted: false,
            name: None,
        })
    }
}

/// Takes `NAME =`, if that comes next.
fn assigned_name(tokens: &mut Tokens) -> Option<String> {
    let name = tokens.peek();
    if tokens.peek_second() != "=" || !is_name_or_keyword(name) {
        return None;
    }
    tokens.advance();
    tokens.advance();
    Some(name.to_owned())
}

fn end_of_member(tokens: &mut Tokens, end: &str) -> Parsed<()> {
    if tokens.eat(",") || tokens.peek() == end {
        return Ok(());
    }
    match tokens.peek() {
        "times" => tokens.unexpected(&example_of("list")),
        "where" => tokens.unexpected("put the condition after the call's last bracket"),
        _ => tokens.unexpected(&format!("write a comma, or `{end}`")),
    }
}

fn example_of(keyword: &str) -> String {
    match keyword {
        "grid" => "write `grid 1..4 by 1..4 of 0..9`".to_owned(),
        "dict" => "write `dict 0..5 of word 1..3 to 0..9`".to_owned(),
        _ => format!("write `{keyword} 0..10 of -100..100`"),
    }
}

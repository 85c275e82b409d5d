//! From the text of a description to its lines and fields.

use super::{
    Description, Expr, Field, Item, Kind, Line, Mistake, Number, ONE, Value,
    expression::{KEYWORDS, Name, Parsed, Tokens, Type, is_name},
};

#[derive(Default)]
struct Parser<'a> {
    description: Description,
    names: Vec<Name<'a>>,
}

pub(super) fn description(text: &str) -> Result<Description, Vec<Mistake>> {
    let (mut parser, mut mistakes, mut start) = (Parser::default(), Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        let parsed = Tokens::new(text, start..start + line.trim_end().len())
            .and_then(|mut tokens| parser.line(&mut tokens));
        // A name may be unknown only because its own line is faulty.
        mistakes.extend(
            parsed
                .err()
                .filter(|new| mistakes.is_empty() || !new.title.contains("no earlier value")),
        );
        start += line.len();
    }
    if mistakes.is_empty() && parser.description.lines.is_empty() {
        let (title, mend) = (
            "this describes no line".into(),
            "write a line such as `n: 1..10`, or remove `input`".into(),
        );
        mistakes.push(Mistake {
            span: 0..text.len(),
            title,
            mend,
        });
    }
    if mistakes.is_empty() {
        Ok(parser.description)
    } else {
        Err(mistakes)
    }
}

impl<'a> Parser<'a> {
    fn line(&mut self, tokens: &mut Tokens<'a>) -> Parsed<()> {
        if tokens.peek(0).is_empty() {
            return Ok(());
        }
        let (mut repeat, mut distinct, named_before) = (None, false, self.names.len());
        if tokens.eat("repeat") {
            let from = tokens.at;
            let count = self.kind(tokens)?;
            repeat = Some(self.count(tokens, from, count)?);
            tokens.eat("times");
            distinct = tokens.eat("distinct");
            if !tokens.eat(":") {
                return tokens.unexpected("write `:` and then the line, as in `repeat n: 1..10`");
            }
        }
        let start = tokens.at;
        let mut items = vec![self.item(tokens)?];
        while tokens.eat(",") {
            items.push(self.item(tokens)?);
        }
        let (source, from) = (tokens.source(start), tokens.at + 1);
        let condition = match tokens.eat("where") {
            true => Some((tokens.condition(&self.names)?, tokens.source(from))),
            false => None,
        };
        if !tokens.peek(0).is_empty() {
            return tokens
                .unexpected("write a range as 1..10, and a comma between the values of a line");
        }
        if repeat.is_some() {
            self.names[named_before..]
                .iter_mut()
                .for_each(|name| name.of_type = Type::List);
        }
        self.description.lines.push(Line {
            source,
            repeat,
            distinct,
            items,
            condition,
        });
        Ok(())
    }

    fn item(&mut self, tokens: &mut Tokens<'a>) -> Parsed<Item> {
        let name = Some(tokens.peek(0)).filter(|_| tokens.peek(1) == ":" || tokens.peek(1) == "=");
        if let Some(name) = name {
            // `word: word 1..8` is too natural to refuse.
            if !is_name(name) && !KEYWORDS.contains(&name) {
                return tokens.unexpected("a name starts with a letter");
            }
            if self
                .names
                .iter()
                .any(|known| known.name == name && known.of_type != Type::List)
            {
                return tokens.mistake(
                    tokens.at,
                    format!("`{name}` is used twice"),
                    "choose another name",
                );
            }
            tokens.at += 1;
            if !tokens.eat(":") {
                return tokens.unexpected("");
            }
        }
        let (from, mut times, mut distinct) = (tokens.at, None, false);
        let (mut kind, mut of_type) = self.kind(tokens)?;
        if tokens.peek(0) == "times" {
            times = Some(self.count(tokens, from, (kind, of_type))?);
            tokens.at += 1;
            distinct = tokens.eat("distinct");
            (kind, of_type) = self.kind(tokens)?;
        }
        if matches!(kind, Kind::Word { spaces: true, .. })
            && (times.is_some() || tokens.peek(0) == ",")
        {
            return tokens.mistake(from, "`text` takes the rest of the line", "use `word` here");
        }
        let decimals = if let Type::Number(decimals) = of_type {
            decimals
        } else {
            0
        };
        let field = self.add(Field {
            name: name.map(str::to_owned),
            kind,
            decimals,
        });
        let of_type = if times.is_some() { Type::List } else { of_type };
        self.names.extend(name.map(|name| Name {
            name,
            field,
            of_type,
        }));
        Ok(Item {
            times,
            distinct,
            field,
        })
    }

    fn add(&mut self, field: Field) -> usize {
        self.description.fields.push(field);
        self.description.fields.len() - 1
    }

    fn count(&mut self, tokens: &Tokens, from: usize, count: (Kind, Type)) -> Parsed<usize> {
        match count {
            (kind @ Kind::Range(..), Type::Number(0)) => Ok(self.add(Field {
                name: None,
                kind,
                decimals: 0,
            })),
            _ => tokens.mistake(
                from,
                "this is not a count",
                "write a whole number, an earlier name, or a range",
            ),
        }
    }

    fn kind(&self, tokens: &mut Tokens) -> Parsed<(Kind, Type)> {
        let (from, first) = (tokens.at, tokens.peek(0));
        if tokens.eat("integer") {
            let end = |number: i64| Expr::Literal(Value::Number(Number::from(number) * ONE));
            return Ok((Kind::Range(end(i64::MIN), end(i64::MAX)), Type::Number(0)));
        }
        if tokens.eat("word") || tokens.eat("text") {
            if matches!(tokens.peek(0), "" | "," | "of" | "where") {
                return tokens.mistake(
                    from,
                    format!("this {first} has no length"),
                    format!("write `{first} 1..10`"),
                );
            }
            let (shortest, longest, _) = self.range(tokens)?;
            let letters = match tokens.eat("of").then(|| tokens.sum(&[])).transpose()? {
                None => None,
                Some((Expr::Literal(Value::Text(letters)), _)) if !letters.is_empty() => {
                    Some(letters.replace(' ', ""))
                }
                Some(_) => {
                    return tokens.mistake(
                        from,
                        "the letters are missing",
                        "write them in quotes: of \"ACGT\"",
                    );
                }
            };
            return Ok((
                Kind::Word {
                    shortest,
                    longest,
                    letters,
                    spaces: first == "text",
                },
                Type::Text,
            ));
        }
        let (option, mut of_type) = tokens.sum(&self.names)?;
        if of_type != Type::Text && tokens.peek(0) != "|" {
            tokens.at = from;
            let (low, high, decimals) = self.range(tokens)?;
            return Ok((Kind::Range(low, high), Type::Number(decimals)));
        }
        let mut options = vec![option];
        while tokens.eat("|") {
            let (option, next_type) = tokens.sum(&self.names)?;
            options.push(option);
            of_type = match (of_type, next_type) {
                (Type::Number(a), Type::Number(b)) => Type::Number(a.max(b)),
                (Type::Text, Type::Text) => Type::Text,
                _ => {
                    return tokens.mistake(
                        from,
                        "these choices are not of one kind",
                        "put each in quotes",
                    );
                }
            };
        }
        if tokens.peek(0) == ".." && of_type == Type::Text {
            return tokens.unexpected(
                "a range is for numbers; for one letter write: word 1 of \"abcdefgh\"",
            );
        }
        Ok((Kind::Choice(options), of_type))
    }

    /// One number alone is both ends.
    fn range(&self, tokens: &mut Tokens) -> Parsed<(Expr, Expr, usize)> {
        let from = tokens.at;
        let (low, low_decimals) = tokens.number(&self.names)?;
        if !tokens.eat("..") {
            if matches!(low, Expr::Binary("-", ..))
                && low.fields().is_empty()
                && !tokens.source(from).starts_with('-')
            {
                return tokens.mistake(
                    from,
                    "this is a subtraction",
                    "write a range with two dots: 1..10",
                );
            }
            tokens.at = from;
        }
        let (high, high_decimals) = tokens.number(&self.names)?;
        if low.fields().is_empty()
            && high.fields().is_empty()
            && low
                .number(&[])
                .zip(high.number(&[]))
                .is_none_or(|(a, b)| a > b)
        {
            return tokens.mistake(from, "this range is empty", "write the lowest value first");
        }
        Ok((low, high, low_decimals.max(high_decimals)))
    }
}

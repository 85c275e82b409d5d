//! Reads one statement, to find where it stops being Python. When in doubt, it accepts.

mod expressions;

use super::tokens::{Class, Token};

const UPDATES: [&str; 13] = [
    "+=", "-=", "*=", "/=", "//=", "%=", "**=", ">>=", "<<=", "&=", "|=", "^=", "@=",
];

/// Where the reading stopped.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stuck {
    /// A token's position, or the number of tokens at the end of the statement.
    pub(super) at: usize,
    pub(super) wanted: Wanted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    Value,
    Name,
    Word(&'static str),
    End,
    /// Something to assign to, in place of what has this shape.
    Target(Shape),
    LessNesting,
}

/// What an expression is, as far as assigning to it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Target,
    Call,
    Literal,
    Calculation,
}

type Reading<T = ()> = Result<T, Stuck>;

pub(super) fn is_assignment(sign: &str) -> bool {
    sign == "=" || UPDATES.contains(&sign)
}

pub(super) fn read(tokens: &[Token]) -> Reading {
    let plain = Reader::new(tokens).line();
    if plain.is_err() && Reader::new(tokens).soft_keyword_line().is_ok() {
        return Ok(());
    }
    plain
}

struct Reader<'a> {
    tokens: &'a [Token<'a>],
    at: usize,
    depth: usize,
}

impl<'a> Reader<'a> {
    fn new(tokens: &'a [Token<'a>]) -> Self {
        Self {
            tokens,
            at: 0,
            depth: 0,
        }
    }

    /// The text of a token that is still to come; empty past the end.
    fn ahead(&self, distance: usize) -> &'a str {
        let token = self.tokens.get(self.at + distance);
        token.map_or("", |token| token.text)
    }

    fn sees(&self, class: Class) -> bool {
        self.tokens.get(self.at).is_some_and(|it| it.class == class)
    }

    fn take(&mut self, word: &str) -> bool {
        self.take_any(&[word])
    }

    fn take_any(&mut self, words: &[&str]) -> bool {
        let is_there = words.contains(&self.ahead(0));
        if is_there {
            self.at += 1;
        }
        is_there
    }

    fn stuck<T>(&self, wanted: Wanted) -> Reading<T> {
        let at = self.at;
        Err(Stuck { at, wanted })
    }

    fn expect(&mut self, word: &'static str) -> Reading {
        if self.take(word) {
            return Ok(());
        }
        self.stuck(Wanted::Word(word))
    }

    fn name(&mut self) -> Reading {
        if !self.sees(Class::Name) {
            return self.stuck(Wanted::Name);
        }
        self.at += 1;
        Ok(())
    }

    fn is_at_end(&self) -> bool {
        self.at >= self.tokens.len()
    }

    fn line(&mut self) -> Reading {
        if self.block_header()? {
            self.expect(":")?;
        }
        while !self.is_at_end() {
            self.simple_statement()?;
            if !self.take(";") && !self.is_at_end() {
                return self.stuck(Wanted::End);
            }
        }
        Ok(())
    }

    /// `match`, `case` and `type` are keywords only where nothing else fits.
    fn soft_keyword_line(&mut self) -> Reading {
        if self.take("type") {
            self.name()?;
            self.type_parameters()?;
            return self.expect("=");
        }
        if !self.take_any(&["match", "case"]) {
            return self.stuck(Wanted::End);
        }
        // A pattern has a grammar of its own, so anything goes up to the colon.
        let has_colon = self.tokens.iter().skip(2).any(|token| token.text == ":");
        if self.starts_value() && has_colon {
            return Ok(());
        }
        self.stuck(Wanted::Word(":"))
    }

    /// Reads up to the colon, if the statement starts a block.
    fn block_header(&mut self) -> Reading<bool> {
        self.take("async");
        if self.take_any(&["if", "elif", "while"]) {
            self.expression()?;
        } else if self.take("for") {
            self.loop_variables()?;
            self.expressions()?;
        } else if self.take("def") {
            self.function_header()?;
        } else if self.take("class") {
            self.name()?;
            self.type_parameters()?;
            if self.take("(") {
                self.items(")")?;
            }
        } else if self.take_any(&["with", "except"]) {
            while self.starts_value() {
                self.expression()?;
                if self.take("as") {
                    self.operand()?;
                }
                if !self.take(",") {
                    break;
                }
            }
        } else {
            return Ok(self.take_any(&["else", "try", "finally"]));
        }
        Ok(true)
    }

    fn function_header(&mut self) -> Reading {
        self.name()?;
        self.type_parameters()?;
        self.expect("(")?;
        self.parameters(")")?;
        if self.take("->") {
            self.expression()?;
        }
        Ok(())
    }

    fn type_parameters(&mut self) -> Reading {
        if self.take("[") {
            self.parameters("]")?;
        }
        Ok(())
    }

    /// Up to and including `end`.
    fn parameters(&mut self, end: &'static str) -> Reading {
        while self.ahead(0) != end && !self.is_at_end() {
            let is_marker = self.take_any(&["*", "**", "/"]);
            if !is_marker || self.sees(Class::Name) {
                self.name()?;
            }
            if end != ":" && self.take(":") {
                self.expression()?;
            }
            if self.take("=") {
                self.expression()?;
            }
            if !self.take(",") {
                break;
            }
        }
        self.expect(end)
    }

    /// Up to and including `in`.
    fn loop_variables(&mut self) -> Reading {
        loop {
            if !self.starts_value() {
                return self.stuck(Wanted::Name);
            }
            self.take("*");
            if self.operand()? != Shape::Target {
                return self.stuck(Wanted::Name);
            }
            if !self.take(",") || self.ahead(0) == "in" {
                return self.expect("in");
            }
        }
    }

    fn simple_statement(&mut self) -> Reading {
        if self.take_any(&["pass", "break", "continue"]) {
            return Ok(());
        }
        if self.take_any(&["return", "raise"]) {
            if !matches!(self.ahead(0), "" | ";") {
                self.expressions()?;
            }
            if self.take("from") {
                self.expression()?;
            }
        } else if self.take_any(&["del", "assert", "global", "nonlocal", "@"]) {
            self.expressions()?;
        } else if self.take("import") {
            self.imported_names()?;
        } else if self.take("from") {
            self.import_from()?;
        } else {
            self.assignment()?;
        }
        Ok(())
    }

    fn assignment(&mut self) -> Reading {
        let mut shape = self.expressions()?;
        if shape == Shape::Target && self.take(":") {
            self.expression()?;
        }
        while is_assignment(self.ahead(0)) {
            if shape != Shape::Target {
                return self.stuck(Wanted::Target(shape));
            }
            let is_update = self.ahead(0) != "=";
            self.at += 1;
            shape = self.expressions()?;
            if is_update {
                break;
            }
        }
        Ok(())
    }

    fn import_from(&mut self) -> Reading {
        let mut is_relative = false;
        while self.take_any(&[".", "..."]) {
            is_relative = true;
        }
        if !is_relative || self.sees(Class::Name) {
            self.dotted_name()?;
        }
        self.expect("import")?;
        if self.take("(") {
            self.imported_names()?;
            self.expect(")")?;
        } else if !self.take("*") {
            self.imported_names()?;
        }
        Ok(())
    }

    fn imported_names(&mut self) -> Reading {
        loop {
            self.dotted_name()?;
            if self.take("as") {
                self.name()?;
            }
            if !self.take(",") || self.ahead(0) == ")" {
                return Ok(());
            }
        }
    }

    fn dotted_name(&mut self) -> Reading {
        self.name()?;
        while self.take(".") {
            self.name()?;
        }
        Ok(())
    }
}

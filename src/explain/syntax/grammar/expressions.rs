//! Reads expressions. Precedence does not matter to whether they are Python.

use super::{Class, Reader, Reading, Shape, Wanted};

const MOST_NESTING: usize = 100;
const PREFIXES: [&str; 5] = ["-", "+", "~", "not", "await"];
const OPERATORS: [&str; 23] = [
    "+", "-", "*", "/", "//", "%", "**", "@", "<<", ">>", "&", "|", "^", "<", ">", "<=", ">=",
    "==", "!=", "in", "is", "and", "or",
];

impl Reader<'_> {
    pub(super) fn starts_value(&self) -> bool {
        self.tokens.get(self.at).is_some_and(|token| {
            let is_prefix = PREFIXES.contains(&token.text);
            token.is_value() || token.opens() || is_prefix || matches!(token.text, "*" | "lambda")
        })
    }

    /// One expression, or several with commas.
    pub(super) fn expressions(&mut self) -> Reading<Shape> {
        let start = self.at;
        let is_starred = self.take("*");
        let mut shape = self.expression()?;
        if is_starred && self.ahead(0) != "," {
            self.at = start;
            return self.stuck(Wanted::Value);
        }
        while self.take(",") && self.starts_value() {
            self.take("*");
            shape = joined(shape, self.expression()?);
        }
        Ok(shape)
    }

    pub(super) fn expression(&mut self) -> Reading<Shape> {
        self.nested(Self::conditional)
    }

    /// Bounds the recursion.
    fn nested(&mut self, read: fn(&mut Self) -> Reading<Shape>) -> Reading<Shape> {
        if self.depth == MOST_NESTING {
            return self.stuck(Wanted::LessNesting);
        }
        self.depth += 1;
        let shape = read(self)?;
        self.depth -= 1;
        Ok(shape)
    }

    fn conditional(&mut self) -> Reading<Shape> {
        if self.take("lambda") {
            self.parameters(":")?;
            self.expression()?;
            return Ok(Shape::Calculation);
        }
        if self.take("yield") {
            if self.take("from") || self.starts_value() {
                self.expressions()?;
            }
            return Ok(Shape::Calculation);
        }
        let shape = self.calculation()?;
        if self.take("if") {
            self.calculation()?;
            self.expect("else")?;
        } else if shape != Shape::Target || !self.take(":=") {
            return Ok(shape);
        }
        self.expression()?;
        Ok(Shape::Calculation)
    }

    fn calculation(&mut self) -> Reading<Shape> {
        let start = self.at;
        loop {
            while self.take_any(&PREFIXES) {}
            let is_alone = self.at == start;
            let shape = self.operand()?;
            if self.take("not") {
                self.expect("in")?;
            } else if !self.take_any(&OPERATORS) {
                return Ok(if is_alone { shape } else { Shape::Calculation });
            }
        }
    }

    /// A value with the calls, indexes and attributes that follow it.
    pub(super) fn operand(&mut self) -> Reading<Shape> {
        let mut shape = self.nested(Self::atom)?;
        loop {
            if self.take("(") {
                self.items(")")?;
                shape = Shape::Call;
            } else if self.take("[") {
                self.index()?;
                shape = Shape::Target;
            } else if self.take(".") {
                self.name()?;
                shape = Shape::Target;
            } else {
                return Ok(shape);
            }
        }
    }

    fn atom(&mut self) -> Reading<Shape> {
        if self.take("(") {
            return self.items(")");
        }
        if self.take("[") {
            return self.items("]");
        }
        if self.take("{") {
            self.items("}")?;
            return Ok(Shape::Literal);
        }
        let Some(token) = self.tokens.get(self.at).filter(|token| token.is_value()) else {
            return self.stuck(Wanted::Value);
        };
        self.at += 1;
        while token.class == Class::Text && self.sees(Class::Text) {
            self.at += 1;
        }
        Ok(match token.class {
            Class::Name => Shape::Target,
            _ => Shape::Literal,
        })
    }

    /// Arguments, or what a list, tuple, set or dictionary holds; up to and including `end`.
    pub(super) fn items(&mut self, end: &'static str) -> Reading<Shape> {
        let mut shape = Shape::Target;
        let mut has_pairs = false;
        while self.ahead(0) != end {
            let is_named = end == ")" && self.sees(Class::Name) && self.ahead(1) == "=";
            if is_named {
                self.at += 2;
            }
            let is_unpacked = self.take_any(&["*", "**"]);
            shape = joined(shape, self.expression()?);
            if end == "}" && !is_unpacked && (has_pairs || self.ahead(0) == ":") {
                has_pairs = true;
                self.expect(":")?;
                self.expression()?;
            }
            if end == ")" && self.take("as") {
                self.name()?;
            }
            self.comprehension()?;
            if !self.take(",") {
                break;
            }
        }
        self.expect(end)?;
        Ok(shape)
    }

    fn comprehension(&mut self) -> Reading {
        self.take("async");
        while self.take("for") {
            self.loop_variables()?;
            self.calculation()?;
            while self.take("if") {
                self.calculation()?;
            }
        }
        Ok(())
    }

    fn index(&mut self) -> Reading {
        const MOST_COLONS: usize = 2;
        loop {
            let start = self.at;
            for colons in 0..=MOST_COLONS {
                if self.starts_value() {
                    self.take("*");
                    self.expression()?;
                }
                if colons == MOST_COLONS || !self.take(":") {
                    break;
                }
            }
            if self.at == start {
                return self.stuck(Wanted::Value);
            }
            if !self.take(",") || self.ahead(0) == "]" {
                return self.expect("]");
            }
        }
    }
}

/// Several values can be assigned to only if each of them can.
fn joined(so_far: Shape, next: Shape) -> Shape {
    if so_far == Shape::Target {
        next
    } else {
        so_far
    }
}

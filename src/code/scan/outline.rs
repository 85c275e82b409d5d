//! A file's tokens, with its brackets paired and its functions found.

use std::ops::Range;

use super::{
    Dialect,
    tokens::{Kind, Token, tokens},
};

/// Words that a bracket or a name may follow, without being a function or a type.
const KEYWORDS: &str = "if else for while do switch case return sizeof typeof catch try throw \
    new delete await yield function synchronized assert in of instanceof goto noexcept decltype \
    constexpr async and or not";
/// How many tokens a type's arguments, or what follows a function's parameters, may have.
const LONGEST_CLAUSE: usize = 40;

pub(crate) struct Outline<'a> {
    pub(super) dialect: Dialect,
    pub(crate) tokens: Vec<Token<'a>>,
    /// For each bracket, the index of the one that goes with it.
    partners: Vec<Option<usize>>,
    /// In the order of the code.
    pub(crate) functions: Vec<Function<'a>>,
}

/// A function or method with a name and a body. The ranges are of tokens.
pub(crate) struct Function<'a> {
    pub(crate) name: &'a str,
    pub(crate) name_at: usize,
    /// `None` if it takes any number.
    pub(crate) arity: Option<usize>,
    pub(super) parameters: Range<usize>,
    pub(crate) body: Range<usize>,
    pub(crate) is_method: bool,
    /// It is a lambda that was given a name.
    pub(super) is_lambda: bool,
}

impl<'a> Outline<'a> {
    pub(crate) fn of(source: &'a str, dialect: Dialect) -> Self {
        let tokens = tokens(source, dialect);
        let mut outline = Self {
            dialect,
            partners: partners(&tokens),
            tokens,
            functions: Vec::new(),
        };
        outline.find_functions();
        outline
    }

    /// Empty beyond the last token.
    pub(crate) fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub(crate) fn before(&self, at: usize) -> &'a str {
        at.checked_sub(1).map_or("", |before| self.text(before))
    }

    pub(super) fn is_name(&self, at: usize) -> bool {
        let is_word = self.tokens.get(at).is_some_and(|it| it.kind == Kind::Word);
        is_word && !KEYWORDS.split(' ').any(|keyword| keyword == self.text(at))
    }

    /// Whether the word comes after an object, a class or a namespace.
    pub(crate) fn is_member(&self, at: usize) -> bool {
        match self.before(at) {
            "." | "?." | "::" => true,
            "->" => self.dialect.has_preprocessor(),
            _ => false,
        }
    }

    pub(crate) fn partner(&self, at: usize) -> Option<usize> {
        *self.partners.get(at)?
    }

    /// How many things stand between the bracket at `open` and its partner.
    pub(crate) fn count_between(&self, open: usize) -> usize {
        let close = self.partner(open).unwrap_or(open);
        if close <= open + 1 || (close == open + 2 && self.text(open + 1) == "void") {
            return 0;
        }
        let mut count = 1;
        let mut at = open + 1;
        while at < close {
            count += usize::from(self.text(at) == ",");
            let end_of_group = self.partner(at).or_else(|| self.end_of_type_arguments(at));
            at = end_of_group.unwrap_or(at).max(at) + 1;
        }
        count
    }

    /// The `>` that closes a list of types, such as `<int, string>`.
    pub(super) fn end_of_type_arguments(&self, open: usize) -> Option<usize> {
        if self.text(open) != "<" || !self.dialect.has_overloads() {
            return None;
        }
        let mut depth = 0;
        for at in open..open + LONGEST_CLAUSE {
            match self.text(at) {
                "<" => depth += 1,
                ">" if depth == 1 => return Some(at),
                ">" => depth -= 1,
                "," | "::" | "." | "*" | "?" | "[" | "]" => {}
                _ if self.tokens.get(at)?.kind == Kind::Sign => return None,
                _ => {}
            }
        }
        None
    }

    /// Whether a type stands before this name.
    pub(crate) fn is_declared(&self, at: usize) -> bool {
        if at == 0 || self.dialect == Dialect::JavaScript {
            return false;
        }
        let closes_type = |open| self.end_of_type_arguments(open) == Some(at - 1);
        match self.before(at) {
            ">" => (at.saturating_sub(LONGEST_CLAUSE)..at).any(closes_type),
            "]" => self.dialect == Dialect::Java,
            "," => self.dialect == Dialect::Cpp && self.follows_declared(at),
            // After `#define NAME` comes what the name stands for.
            _ => self.is_name(at - 1) && !self.before(at - 1).starts_with('#'),
        }
    }

    /// As `sum` does in `vector<int> row(n), sum(n)`.
    fn follows_declared(&self, mut at: usize) -> bool {
        if self.text(at + 1) != "(" {
            return false;
        }
        for _ in 0..LONGEST_CLAUSE {
            if self.before(at) != "," {
                return self.is_name(at) && self.is_declared(at);
            }
            let end = at.saturating_sub(2);
            at = self.partner(end).map_or(end, |open| open.saturating_sub(1));
        }
        false
    }

    /// Whether the `[` here starts a lambda of C++.
    pub(super) fn starts_capture(&self, at: usize) -> bool {
        if self.dialect != Dialect::Cpp || self.text(at) != "[" {
            return false;
        }
        let starts_value = ["=", "(", ",", "return", "{", ";"].contains(&self.before(at));
        let after = self.partner(at).map(|close| self.text(close + 1));
        starts_value && self.text(at + 1) != "[" && matches!(after, Some("(" | "{"))
    }

    fn find_functions(&mut self) {
        // C has no functions within functions: what looks like one there is a macro.
        let mut end_of_last = 0;
        let mut open_braces = 0_usize;
        for at in 0..self.tokens.len() {
            match self.text(at) {
                "{" => open_braces += 1,
                "}" => open_braces = open_braces.saturating_sub(1),
                _ => {}
            }
            if !self.is_name(at) {
                continue;
            }
            if let Some(function) = self.named_lambda(at) {
                self.functions.push(function);
            } else if (at >= end_of_last || !self.dialect.has_preprocessor())
                && let Some(function) = self.definition(at, open_braces > 0)
            {
                end_of_last = function.body.end;
                self.functions.push(function);
            }
        }
    }

    /// `name(parameters) { body }`
    fn definition(&self, at: usize, is_in_braces: bool) -> Option<Function<'a>> {
        let before = self.before(at);
        let is_called = ["new", ".", "@", "record", "extends"].contains(&before);
        if self.text(at + 1) != "(" || is_called || before.starts_with('#') {
            return None;
        }
        let open = self.start_of_body(self.partner(at + 1)? + 1)?;
        let is_method = match self.dialect {
            Dialect::JavaScript => before != "function",
            _ => is_in_braces || before == "::",
        };
        Some(Function {
            is_method,
            ..self.function(at, at + 1, open..self.partner(open)?)
        })
    }

    /// The brace after a function's parameters, past such things as `const` and `throws`.
    fn start_of_body(&self, after_parameters: usize) -> Option<usize> {
        let first = self.text(after_parameters);
        let may_go_on = match self.dialect {
            Dialect::Cpp => ["const", "noexcept", "override", "final", "->", ":"].contains(&first),
            Dialect::Java => first == "throws",
            Dialect::C | Dialect::JavaScript => false,
        };
        if !may_go_on {
            return (first == "{").then_some(after_parameters);
        }
        let mut at = after_parameters;
        for _ in 0..LONGEST_CLAUSE {
            match self.text(at) {
                "{" => return Some(at),
                ";" | "}" | ")" => return None,
                _ => at = self.partner(at).unwrap_or(at).max(at) + 1,
            }
        }
        None
    }

    /// `name = (parameters) => body`, `name = function (…) {…}` or `name = [&](…) {…}`.
    fn named_lambda(&self, at: usize) -> Option<Function<'a>> {
        let is_script = self.dialect == Dialect::JavaScript;
        let is_property = is_script && self.text(at + 1) == ":";
        if self.text(at + 1) != "=" && !is_property {
            return None;
        }
        let start = at + 2 + usize::from(self.text(at + 2) == "async");
        let is_arrow = is_script && self.text(start) != "function";
        let parameters = match self.text(start) {
            _ if self.starts_capture(start) => self.partner(start)? + 1,
            "function" if is_script => start + 1,
            _ if is_script => start,
            _ => return None,
        };
        let after = self.partner(parameters).unwrap_or(parameters) + 1;
        let body = if !is_arrow {
            let open = self.start_of_body(after)?;
            open..self.partner(open)?
        } else if self.text(after) == "=>" {
            after + 1..self.end_of_expression(after + 1)
        } else {
            return None;
        };
        Some(Function {
            is_method: is_property || self.is_member(at),
            is_lambda: is_arrow || !is_script,
            ..self.function(at, parameters, body)
        })
    }

    /// JavaScript needs no semicolon, so a line that starts with a word after a value ends it too.
    fn end_of_expression(&self, start: usize) -> usize {
        let mut at = start;
        while at < self.tokens.len() && ![";", ",", ")", "]", "}"].contains(&self.text(at)) {
            let last = self.partner(at).unwrap_or(at).max(at);
            let ends_value = last > at || self.tokens[last].kind != Kind::Sign;
            let line = self.tokens[last].line;
            at = last + 1;
            let starts_statement = |next: &Token| next.kind == Kind::Word && next.line > line;
            if ends_value && self.tokens.get(at).is_some_and(starts_statement) {
                break;
            }
        }
        at
    }

    fn function(&self, name_at: usize, open: usize, body: Range<usize>) -> Function<'a> {
        let close = self.partner(open).unwrap_or(open);
        let takes_any = (open..close).any(|at| self.text(at) == "...");
        Function {
            name: self.text(name_at),
            name_at,
            arity: (!takes_any).then(|| self.count_between(open)),
            parameters: open..close + 1,
            body,
            is_method: false,
            is_lambda: false,
        }
    }
}

fn partners(tokens: &[Token]) -> Vec<Option<usize>> {
    let mut partners = vec![None; tokens.len()];
    let mut unclosed = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" => unclosed.push(at),
            ")" | "]" | "}" => {
                if let Some(open) = unclosed.pop() {
                    partners[open] = Some(at);
                    partners[at] = Some(open);
                }
            }
            _ => {}
        }
    }
    partners
}

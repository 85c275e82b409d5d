//! A case's expected.txt: each statement, with what it returns, prints and raises.

use std::fmt;

use super::{Value, statements, statements::without_prompt};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Transcript {
    pub(crate) calls: Vec<Call>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Call {
    pub(crate) statement: String,
    /// `None` if anything may be printed.
    pub(crate) printed: Option<String>,
    pub(crate) ending: Ending,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    Returns(Value),
    ReturnsAnything,
    Raises {
        kind: String,
        /// `None` if any message will do.
        message: Option<String>,
    },
}

/// Why an expected.txt cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {problem}")]
pub(crate) struct Unreadable {
    line: usize,
    problem: String,
}

const KEYWORDS: [&str; 4] = ["prints", "returns", "raises", "ignores"];

/// Whether a line that starts so is more than a value.
pub(super) fn has_a_meaning(text: &str) -> bool {
    let first_word = text.split(' ').next().unwrap_or_default();
    KEYWORDS.contains(&first_word) || [">>>", "...", "#"].iter().any(|it| text.starts_with(it))
}

impl Call {
    pub(crate) fn giving_nothing(statement: String) -> Self {
        Self {
            statement,
            printed: Some(String::new()),
            ending: Ending::Returns(Value::None),
        }
    }

    /// Such as an assignment.
    pub(crate) fn gives_nothing(&self) -> bool {
        *self == Self::giving_nothing(self.statement.clone())
    }

    fn read_line(&mut self, line: &str, has_ending: &mut bool) -> Result<(), String> {
        let (keyword, rest) = line.split_once(' ').unwrap_or((line, ""));
        let ending = match (keyword, rest.trim()) {
            ("prints", _) => {
                if let Some(printed) = &mut self.printed {
                    printed.extend([rest, "\n"]);
                }
                return Ok(());
            }
            ("ignores", "prints") => {
                self.printed = None;
                return Ok(());
            }
            ("ignores", "value") => Ending::ReturnsAnything,
            ("ignores", _) => return Err("write `ignores value` or `ignores prints`".into()),
            ("raises", exception) => raises(exception)?,
            ("returns", value) => returns(value)?,
            _ => returns(line)?,
        };
        if std::mem::replace(has_ending, true) {
            return Err("a statement has one result, on one line; \
                put `prints` in front of each line that it prints"
                .into());
        }
        self.ending = ending;
        Ok(())
    }
}

fn returns(value: &str) -> Result<Ending, String> {
    match Value::parse(value) {
        Ok(value) => Ok(Ending::Returns(value)),
        Err(why) => Err(format!("this is no Python value: {why}")),
    }
}

fn raises(exception: &str) -> Result<Ending, String> {
    let (kind, message) = match exception.split_once(':') {
        Some((kind, message)) => (kind.trim(), Some(message.trim().to_owned())),
        None => (exception, None),
    };
    // A traceback puts the module in front.
    let kind = kind.rsplit('.').next().unwrap_or(kind);
    if kind.is_empty() || !kind.chars().all(|c| c.is_alphanumeric() || c == '_') {
        return Err("write the type first, as in `raises ValueError: too small`".into());
    }
    let kind = kind.to_owned();
    Ok(Ending::Raises { kind, message })
}

/// A statement in an expected.txt, with the lines below it.
struct Block<'a> {
    line: usize,
    statement: String,
    results: Vec<(usize, &'a str)>,
}

impl Transcript {
    /// `expected` must repeat the statements of `input`, unless there is only one.
    pub(crate) fn parse(expected: &str, input: &str) -> Result<Self, Unreadable> {
        let asked = statements(input);
        let mut blocks = blocks(expected);
        let preamble = blocks.remove(0);
        if let ([only], []) = (&asked[..], &blocks[..]) {
            let statement = only.clone();
            blocks.push(Block {
                statement,
                ..preamble
            });
        } else if let Some(&(line, _)) = preamble.results.first() {
            let problem = "put each statement after `>>>`, with what it gives below it, \
                or let `judge bless` write this file";
            let problem = problem.into();
            return Err(Unreadable { line, problem });
        }
        require_same_statements(&asked, &blocks, expected)?;

        let mut calls = Vec::new();
        for (statement, block) in asked.into_iter().zip(blocks) {
            let mut call = Call::giving_nothing(statement);
            let mut has_ending = false;
            for (line, text) in block.results {
                let read = call.read_line(text, &mut has_ending);
                read.map_err(|problem| Unreadable { line, problem })?;
            }
            calls.push(call);
        }
        Ok(Self { calls })
    }
}

/// The first holds what comes before any statement.
fn blocks(expected: &str) -> Vec<Block<'_>> {
    let block = |line, statement: &str| Block {
        line,
        statement: statement.to_owned(),
        results: Vec::new(),
    };
    let mut blocks = Vec::new();
    let mut current = block(1, "");
    for (line, text) in (1..).zip(expected.lines()) {
        let text = text.trim_start();
        if text.starts_with(">>>") {
            blocks.push(std::mem::replace(
                &mut current,
                block(line, without_prompt(text)),
            ));
        } else if text.starts_with("...") && current.results.is_empty() && !blocks.is_empty() {
            current.statement.extend(["\n", without_prompt(text)]);
        } else if !text.trim_end().is_empty() && !text.starts_with('#') {
            current.results.push((line, text));
        }
    }
    blocks.push(current);
    blocks
}

fn require_same_statements(
    asked: &[String],
    blocks: &[Block],
    expected: &str,
) -> Result<(), Unreadable> {
    const MEND: &str = "make the two files agree, or let `judge bless` write this one";
    let squeezed = |text: &str| text.replace(char::is_whitespace, "").replace('"', "'");
    let first_line = |text: &str| text.lines().next().unwrap_or_default().to_owned();
    for (at, block) in blocks.iter().enumerate() {
        let problem = match asked.get(at) {
            Some(statement) if squeezed(statement) == squeezed(&block.statement) => continue,
            Some(statement) => format!("input.txt has `{}` here; {MEND}", first_line(statement)),
            None => format!("input.txt lacks this statement; {MEND}"),
        };
        return Err(Unreadable {
            line: block.line,
            problem,
        });
    }
    match asked.get(blocks.len()) {
        Some(statement) => Err(Unreadable {
            line: expected.lines().count().max(1),
            problem: format!(
                "`{}` from input.txt is missing; {MEND}",
                first_line(statement)
            ),
        }),
        None => Ok(()),
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for call in &self.calls {
            let mut prompt = ">>>";
            for line in call.statement.lines() {
                writeln!(f, "{prompt} {line}")?;
                prompt = "...";
            }
            match &call.printed {
                Some(printed) => {
                    for line in printed.lines() {
                        let space = if line.is_empty() { "" } else { " " };
                        writeln!(f, "prints{space}{line}")?;
                    }
                }
                None => writeln!(f, "ignores prints")?,
            }
            match &call.ending {
                Ending::Returns(Value::None) => {}
                Ending::Returns(value) => writeln!(f, "{value}")?,
                Ending::ReturnsAnything => writeln!(f, "ignores value")?,
                raises => writeln!(f, "raises {raises}")?,
            }
        }
        Ok(())
    }
}

/// A value or an exception, as Python would show it.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Returns(value) => write!(f, "{value}"),
            Self::ReturnsAnything => Ok(()),
            Self::Raises {
                kind,
                message: None,
            } => f.write_str(kind),
            Self::Raises {
                kind,
                message: Some(message),
            } => write!(f, "{kind}: {message}"),
        }
    }
}

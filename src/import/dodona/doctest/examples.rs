//! Splits a doctest into its examples: a statement, its flags and tags, and the text below it.

use anyhow::{Context, Result};

use crate::import::dodona::{
    python_code::{self, Kind},
    translation::{Syntax, Translation},
};

const TAG_NAMES: [&str; 5] = [
    "FILE",
    "LANGUAGE",
    "DEFINITION",
    "OUTPUTPROCESSOR",
    "NAMESPACE",
];

#[derive(Clone, Default)]
pub(super) struct Example {
    /// Without comments. Empty if it was only a comment.
    pub(super) statement: String,
    /// Such as `STDOUT`.
    pub(super) flags: Vec<String>,
    /// Its own, and those that stick from earlier examples.
    pub(super) tags: Vec<Tag>,
    /// The text below it, in whole lines.
    pub(super) answer: String,
    /// More text follows a blank line, and may or may not be meant as a part of the answer.
    pub(super) has_loose_text: bool,
}

/// Such as `<FILE name="a.txt">…</FILE>`.
#[derive(Clone)]
pub(super) struct Tag {
    pub(super) name: &'static str,
    opening: String,
    /// `None` for a tag that closes itself.
    pub(super) body: Option<String>,
}

impl Tag {
    pub(super) fn attribute(&self, name: &str) -> Option<String> {
        Syntax::get().value_of(name, &self.opening)
    }

    pub(super) fn translate(&mut self, translation: &Translation) {
        if self.name == "FILE" {
            self.opening = translation.apply(&self.opening);
            self.body = self.body.as_ref().map(|text| translation.apply(text));
        } else if self.name == "OUTPUTPROCESSOR" {
            self.body = self
                .body
                .as_ref()
                .map(|code| translation.apply_to_code(code));
        }
    }

    fn is_sticky(&self) -> bool {
        self.attribute("sticky").is_some_and(|word| word != "false")
    }
}

impl Example {
    pub(super) fn has_flag(&self, flag: &str) -> bool {
        self.flags.iter().any(|own| own == flag)
    }

    pub(super) fn tags_named(&self, name: &str) -> impl Iterator<Item = &Tag> {
        self.tags.iter().filter(move |tag| tag.name == name)
    }
}

pub(super) fn parse(text: &str) -> Result<Vec<Example>> {
    let mut reader = Reader {
        lines: text.lines().collect(),
        next: 0,
    };
    let mut examples = Vec::new();
    while let Some(line) = reader.take() {
        if let Some(code) = after_prompt(line, ">>>") {
            let margin = &line[..line.len() - line.trim_start().len()];
            examples.push(reader.example(code, margin)?);
        }
    }
    spread_sticky_tags(&mut examples);
    Ok(examples)
}

fn after_prompt<'a>(line: &'a str, prompt: &str) -> Option<&'a str> {
    let code = line.trim_start().strip_prefix(prompt)?;
    if code.is_empty() {
        Some(code)
    } else {
        code.strip_prefix(' ')
    }
}

struct Reader<'a> {
    lines: Vec<&'a str>,
    next: usize,
}

impl<'a> Reader<'a> {
    fn peek(&self) -> Option<&'a str> {
        self.lines.get(self.next).copied()
    }

    fn take(&mut self) -> Option<&'a str> {
        let line = self.peek()?;
        self.next += 1;
        Some(line)
    }

    fn example(&mut self, first_line: &str, margin: &str) -> Result<Example> {
        let mut code = first_line.to_owned();
        while let Some(more) = self.peek().and_then(|line| after_prompt(line, "...")) {
            code += &format!("\n{more}");
            self.next += 1;
        }
        let mut example = Example {
            statement: python_code::without_comments(&code),
            flags: flags_in(&code),
            ..Example::default()
        };
        let mut has_ended = false;
        while let Some(line) = self.peek()
            && after_prompt(line, ">>>").is_none()
        {
            self.next += 1;
            let line = line.strip_prefix(margin).unwrap_or(line);
            if let Some(name) = tag_opened_by(line) {
                example.tags.push(self.tag(name, line.trim(), margin)?);
            } else if line.trim().is_empty() {
                has_ended = true;
            } else if has_ended {
                example.has_loose_text |= !line.starts_with('#');
            } else if line.trim() == "<BLANKLINE>" {
                example.answer.push('\n');
            } else {
                example.answer += &format!("{line}\n");
            }
        }
        Ok(example)
    }

    fn tag(&mut self, name: &'static str, line: &str, margin: &str) -> Result<Tag> {
        let number = self.next;
        let (opening, mut rest) = line.split_once('>').unwrap_or((line, ""));
        let mut tag = Tag {
            name,
            opening: opening.to_owned(),
            body: None,
        };
        if opening.ends_with('/') {
            return Ok(tag);
        }
        let closing = format!("</{name}>");
        let mut body = String::new();
        let mut is_first_line = true;
        loop {
            if let Some((last, _)) = rest.split_once(&closing) {
                tag.body = Some(body + last);
                return Ok(tag);
            }
            if !(is_first_line && rest.is_empty()) {
                body += &format!("{rest}\n");
            }
            is_first_line = false;
            let line = self.take();
            let line =
                line.with_context(|| format!("<{name}> on line {number} is never closed"))?;
            rest = line.strip_prefix(margin).unwrap_or(line);
        }
    }
}

fn tag_opened_by(line: &str) -> Option<&'static str> {
    let inside = line.trim_start().strip_prefix('<')?;
    let word = inside.split([' ', '>', '/']).next()?;
    TAG_NAMES.into_iter().find(|name| *name == word)
}

/// `STDOUT` for `# doctest: +STDOUT`.
fn flags_in(code: &str) -> Vec<String> {
    let mut flags = Vec::new();
    for token in python_code::tokens(code) {
        if token.kind == Kind::Comment
            && let Some((_, listed)) = token.text.split_once("doctest:")
        {
            for flag in listed.replace(',', " ").split_whitespace() {
                flags.push(flag.trim_start_matches('+').to_owned());
            }
        }
    }
    flags
}

/// Sticky processors add up. The last sticky language holds, unless an example has its own.
fn spread_sticky_tags(examples: &mut [Example]) {
    let mut processors: Vec<Tag> = Vec::new();
    let mut language: Option<Tag> = None;
    for example in examples {
        if example.has_flag("CLEARSTICKY") {
            processors.clear();
        }
        let own = example.tags.clone();
        if !example.has_flag("NOSTICKY") {
            example.tags.splice(..0, processors.clone());
        }
        if example.tags_named("LANGUAGE").next().is_none() {
            example.tags.extend(language.clone());
        }
        for tag in own.into_iter().filter(Tag::is_sticky) {
            if tag.name == "LANGUAGE" {
                language = Some(tag);
            } else if tag.name == "OUTPUTPROCESSOR" {
                processors.retain(|earlier| earlier.body != tag.body);
                processors.push(tag);
            }
        }
    }
}

//! Reads just enough Java to name a file and to find the class to start.

use super::source::ProgramSource;

const CLASS_KEYWORDS: [&str; 4] = ["class", "interface", "enum", "record"];

/// The judge's own program that runs another on many cases in one JVM.
pub(crate) fn warm_java_source() -> ProgramSource {
    let mut source = ProgramSource::single("JudgeWarm.java", include_str!("JudgeWarm.java"));
    let check = include_str!("JudgeHarmless.java");
    source
        .files
        .push(("JudgeHarmless.java".into(), check.into()));
    source
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct Outline {
    pub(super) package: String,
    pub(super) public_class: Option<String>,
    /// The class that has a `main`. A nested one is written `Outer$Inner`.
    pub(super) main_class: Option<String>,
}

impl Outline {
    pub(super) fn of(source: &str) -> Self {
        let tokens = tokens(source);
        let mut reader = Reader::default();
        let mut previous = "";
        for (position, &token) in tokens.iter().enumerate() {
            reader.read(previous, token, &tokens[position + 1..]);
            previous = token;
        }
        reader.outline
    }

    /// The class to start, with its package.
    pub(super) fn qualified_main(&self) -> Option<String> {
        let class = self.main_class.as_ref().or(self.public_class.as_ref())?;
        let qualified = format!("{}.{class}", self.package);
        Some(qualified.trim_start_matches('.').to_owned())
    }
}

/// Builds an outline, one token at a time.
#[derive(Default)]
struct Reader<'a> {
    outline: Outline,
    /// How many braces are open.
    depth: usize,
    open_classes: Vec<OpenClass<'a>>,
    next_class_is_public: bool,
}

struct OpenClass<'a> {
    name: &'a str,
    depth_inside: usize,
}

impl<'a> Reader<'a> {
    fn read(&mut self, previous: &str, token: &str, following: &[&'a str]) {
        let next = following.first().copied().unwrap_or_default();
        match token {
            "{" => self.depth += 1,
            "}" => self.close_brace(),
            "package" => self.outline.package = up_to_semicolon(following),
            "public" => self.next_class_is_public = self.depth == 0,
            "void" if next == "main" => self.note_main(),
            _ if declares_class(previous, token, next) => self.open_class(next),
            _ => {}
        }
    }

    fn open_class(&mut self, name: &'a str) {
        if self.next_class_is_public {
            self.outline.public_class = Some(name.to_owned());
            self.next_class_is_public = false;
        }
        let depth_inside = self.depth + 1;
        self.open_classes.push(OpenClass { name, depth_inside });
    }

    fn close_brace(&mut self) {
        self.open_classes
            .pop_if(|class| class.depth_inside == self.depth);
        self.depth = self.depth.saturating_sub(1);
    }

    /// The public class's `main` counts, or else the first.
    fn note_main(&mut self) {
        if self.open_classes.is_empty() {
            return;
        }
        let names: Vec<_> = self.open_classes.iter().map(|class| class.name).collect();
        let class = Some(names.join("$"));
        if self.outline.main_class.is_none() || class == self.outline.public_class {
            self.outline.main_class = class;
        }
    }
}

/// `Helper.class` declares nothing, and nor does a variable that is called `record`.
fn declares_class(previous: &str, token: &str, next: &str) -> bool {
    CLASS_KEYWORDS.contains(&token) && previous != "." && next.starts_with(is_name_character)
}

fn up_to_semicolon(tokens: &[&str]) -> String {
    let before = tokens.iter().copied().take_while(|&token| token != ";");
    before.collect()
}

fn is_name_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Words and signs, without comments and literals.
fn tokens(source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        if let Some(after) = skip_comment_or_literal(rest) {
            rest = after;
            continue;
        }
        let length = if is_name_character(first) {
            rest.find(|c| !is_name_character(c)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        if !first.is_whitespace() {
            tokens.push(&rest[..length]);
        }
        rest = &rest[length..];
    }
    tokens
}

/// What follows the comment or literal that `text` starts with, if it starts with one.
fn skip_comment_or_literal(text: &str) -> Option<&str> {
    for (opening, closing) in [("//", "\n"), ("/*", "*/")] {
        if let Some(inside) = text.strip_prefix(opening) {
            let (_, after) = inside.split_once(closing).unwrap_or_default();
            return Some(after);
        }
    }
    for quote in ["\"\"\"", "\"", "'"] {
        if let Some(inside) = text.strip_prefix(quote) {
            return Some(skip_past_quote(inside, quote));
        }
    }
    None
}

fn skip_past_quote<'a>(inside: &'a str, quote: &str) -> &'a str {
    let mut characters = inside.chars();
    loop {
        if let Some(after) = characters.as_str().strip_prefix(quote) {
            return after;
        }
        match characters.next() {
            // An escaped character ends nothing.
            Some('\\') => _ = characters.next(),
            Some(_) => {}
            None => return "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_do_not_mislead() {
        let outline = Outline::of(
            r#"// public class Old {
            package school.week3;
            class Helper { char c = '}'; String s = "\" void main";
                Object o = Helper.class; }
            public final class Paard { static class Inner {} /* } */
                public static void main(String[] a) {} }"#,
        );
        assert_eq!(outline.public_class.as_deref(), Some("Paard"));
        assert_eq!(
            outline.qualified_main().as_deref(),
            Some("school.week3.Paard")
        );
    }
}

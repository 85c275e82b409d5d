//! Reads just enough Java to name a file and to find the class to start.

#[derive(Debug, Default, PartialEq)]
pub(super) struct Outline {
    package: String,
    pub(super) public_class: Option<String>,
    pub(super) main_class: Option<String>,
}

impl Outline {
    pub(super) fn of(source: &str) -> Self {
        let tokens = tokens(source);
        let mut outline = Self::default();
        // The classes that are open, each with the depth of its braces.
        let mut classes: Vec<(&str, usize)> = Vec::new();
        let (mut depth, mut is_public) = (0_usize, false);
        for (at, &token) in tokens.iter().enumerate() {
            let next = tokens.get(at + 1).copied().unwrap_or_default();
            match token {
                "{" => depth += 1,
                "}" => {
                    classes.pop_if(|(_, inside)| *inside == depth);
                    depth = depth.saturating_sub(1);
                }
                "package" => {
                    outline.package = tokens[at + 1..]
                        .iter()
                        .copied()
                        .take_while(|&part| part != ";")
                        .collect()
                }
                "public" => is_public = depth == 0,
                "class" | "interface" | "enum" | "record"
                    if next.starts_with(is_name) && (at == 0 || tokens[at - 1] != ".") =>
                {
                    if std::mem::take(&mut is_public) {
                        outline.public_class = Some(next.to_owned());
                    }
                    classes.push((next, depth + 1));
                }
                "void" if next == "main" && !classes.is_empty() => {
                    let class = classes
                        .iter()
                        .map(|(name, _)| *name)
                        .collect::<Vec<_>>()
                        .join("$");
                    if outline.main_class.is_none() || outline.public_class.as_ref() == Some(&class)
                    {
                        outline.main_class = Some(class);
                    }
                }
                _ => {}
            }
        }
        outline
    }

    pub(super) fn qualified_main(&self) -> Option<String> {
        let class = self.main_class.as_ref().or(self.public_class.as_ref())?;
        Some(
            format!("{}.{class}", self.package)
                .trim_start_matches('.')
                .to_owned(),
        )
    }
}

fn is_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Words and signs, without comments and literals.
fn tokens(mut rest: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let skipped = [
            ("//", "\n"),
            ("/*", "*/"),
            ("\"\"\"", "\"\"\""),
            ("\"", "\""),
            ("'", "'"),
        ];
        if let Some((open, close)) = skipped.into_iter().find(|(open, _)| rest.starts_with(open)) {
            rest = &rest[open.len()..];
            while !rest.is_empty() && !rest.starts_with(close) {
                let escaped = rest.starts_with('\\') && !open.starts_with('/');
                rest = &rest[rest.ceil_char_boundary(1 + usize::from(escaped))..];
            }
            rest = rest.strip_prefix(close).unwrap_or(rest);
            continue;
        }
        let length = if is_name(first) {
            rest.find(|c| !is_name(c)).unwrap_or(rest.len())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_do_not_mislead() {
        let outline = Outline::of(
            r#"// public class Old {
            package school.week3;
            class Helper { char c = '}'; String s = "\" void main"; Object o = Helper.class; }
            public final class Paard { static class Inner {} /* } */ public static void main(String[] a) {} }"#,
        );
        assert_eq!(outline.public_class.as_deref(), Some("Paard"));
        assert_eq!(
            outline.qualified_main().as_deref(),
            Some("school.week3.Paard")
        );
    }
}

//! The code that an exercise gives to its students.

use super::{Course, Exercise, statement::Markup};
use crate::language::Recipes;

/// A file with one of these in its path is code, whatever its ending. Dodona's have none.
const TELLING_WORDS: [&str; 2] = ["boilerplate", "starter"];
const ENTITIES: [(&str, &str); 7] = [
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&#x27;", "'"),
    ("&nbsp;", " "),
    ("&amp;", "&"),
];

impl Course {
    /// The exercise's drivers, the code in its folder, and the blocks of code in its statements.
    /// What cannot be read is left out.
    pub(crate) fn given_code(&self, exercise: &Exercise, recipes: &Recipes) -> Vec<String> {
        let mut code = Vec::new();
        for (_, content) in &exercise.driver {
            code.extend(content.text());
        }
        for file in self.handout(exercise).files {
            let path = file.path.to_lowercase();
            let is_code = recipes.0.iter().any(|recipe| recipe.is_code(&path))
                || TELLING_WORDS.iter().any(|word| path.contains(word));
            if is_code {
                code.extend(file.content.text());
            } else if Markup::of_statement(&path).is_some() {
                code.extend(blocks_of_code(&file.content.text().unwrap_or_default()));
            }
        }
        code
    }
}

/// Markdown may hold HTML, and HTML passes through Markdown, so one reading serves both.
fn blocks_of_code(statement: &str) -> Vec<String> {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, pulldown_cmark::Parser::new(statement));
    let mut blocks = Vec::new();
    for from_tag in html.split("<pre").skip(1) {
        let inside = from_tag.split("</pre").next().unwrap_or_default();
        blocks.push(without_markup(inside));
    }
    blocks
}

/// `html` starts within a tag.
fn without_markup(html: &str) -> String {
    let mut text = String::new();
    for from_tag in html.split('<') {
        text += from_tag.split_once('>').map_or(from_tag, |(_, rest)| rest);
    }
    for (entity, character) in ENTITIES {
        text = text.replace(entity, character);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_is_found_in_markdown_and_in_html() {
        let statement = "It's easy.\n\n```python\nif a < b & c: f(\"x\")\n```\n\n\
            <pre class=\"c\"><code><b>while</b> (a &lt; b)\n\n    a++;</code></pre>\n";
        assert_eq!(
            blocks_of_code(statement),
            ["if a < b & c: f(\"x\")\n", "while (a < b)\n\n    a++;"]
        );
    }
}

//! A sentence on a page, with the code in it shown as code.

use askama::{Template, filters::HtmlSafe};

use crate::messages::CODE_MARK;

/// Made from a sentence that was worded in `lang.marking_code()`. Any backtick that is left in
/// that is somebody's own text, and stays.
#[derive(Template)]
#[template(path = "prose.html", config = "src/present/askama.toml")]
pub(crate) struct Prose(String);

impl HtmlSafe for Prose {}

struct Piece<'a> {
    text: &'a str,
    is_code: bool,
}

impl From<String> for Prose {
    fn from(marked: String) -> Self {
        Self(marked)
    }
}

impl Prose {
    pub(crate) fn all(marked: Vec<String>) -> Vec<Self> {
        marked.into_iter().map(Self).collect()
    }

    fn pieces(&self) -> Vec<Piece<'_>> {
        let mut pieces = Vec::new();
        let mut is_code = false;
        for text in self.0.split(CODE_MARK) {
            pieces.push(Piece { text, is_code });
            is_code = !is_code;
        }
        pieces
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        messages::{Lang, say},
        text::inert,
    };

    #[test]
    fn only_our_own_backticks_make_code() {
        let lang = Lang::ENGLISH.marking_code();
        let sentence = say!(lang, "python-missing-key", what = "d['`<']", key = "'`a`'");
        assert_eq!(
            Prose::from(inert(&sentence)).render().unwrap(),
            "<code>d[&#39;`&#60;&#39;]</code> has no key &#39;`a`&#39;."
        );
    }
}

//! A statement's formulas: LaTeX becomes MathML, which browsers typeset without a script.

use std::{sync::LazyLock, thread};

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use regex_lite::{Captures, Regex};

const MOST_BYTES: usize = 1000;
/// The converter recurses at each command and group, of which every byte may be one.
const STACK_BYTES: usize = MOST_BYTES * (64 << 10);

/// The part of MathML that only lays out signs.
#[rustfmt::skip]
pub(super) const TAGS: [&str; 26] = [
    "math", "semantics", "annotation", "mi", "mn", "mo", "mtext", "mspace", "mrow", "mfrac",
    "msqrt", "mroot", "msub", "msup", "msubsup", "munder", "mover", "munderover", "mmultiscripts",
    "mprescripts", "mpadded", "mphantom", "mstyle", "mtable", "mtr", "mtd",
];
#[rustfmt::skip]
pub(super) const ATTRIBUTES: [&str; 17] = [
    "display", "displaystyle", "scriptlevel", "mathvariant", "accent", "accentunder", "form",
    "largeop", "linethickness", "lspace", "rspace", "minsize", "maxsize", "movablelimits",
    "stretchy", "symmetric", "width",
];

/// `None` if it cannot be typeset faithfully.
pub(super) fn mathml(latex: &str, display: MathDisplay) -> Option<String> {
    if latex.len() > MOST_BYTES {
        return None;
    }
    thread::scope(|scope| {
        let roomy = thread::Builder::new().stack_size(STACK_BYTES);
        let converting = roomy.spawn_scoped(scope, || convert(latex, display));
        converting.ok()?.join().ok()?
    })
}

fn convert(latex: &str, display: MathDisplay) -> Option<String> {
    let config = MathCoreConfig {
        annotation: true,
        ..MathCoreConfig::default()
    };
    let converter = LatexToMathML::new(config).ok()?;
    let mathml = converter
        .convert_with_local_state(latex, display)
        .ok()?
        .mathml;
    // Chromium draws no line through what is cancelled.
    (!mathml.contains("<menclose")).then_some(mathml)
}

/// Puts each formula of cleaned HTML back as it was typed. As mere text, `x^2` would read `x2`.
pub(super) fn as_typed(html: &str) -> String {
    static FORMULA: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?s)<math[ >].*?</math>").expect("the pattern is valid"));
    let typed = |found: &Captures| match annotation_of(&found[0]) {
        Some(latex) => format!("<code>{latex}</code>"),
        None => found[0].to_owned(),
    };
    FORMULA.replace_all(html, typed).into_owned()
}

fn annotation_of(formula: &str) -> Option<&str> {
    let (_, rest) = formula.split_once("<annotation>")?;
    Some(rest.split_once("</annotation>")?.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_nesting_exhausts_the_stack() {
        assert_eq!(mathml(&"{".repeat(MOST_BYTES), MathDisplay::Inline), None);
        for (open, close) in [("{", "}"), (r"\hat", ""), (r"\sqrt[", "]x"), ("x^{", "}")] {
            let depth = (MOST_BYTES - 2) / (open.len() + close.len());
            let nested = format!("{} x{}", open.repeat(depth), close.repeat(depth));
            assert!(mathml(&nested, MathDisplay::Inline).is_some(), "{open}");
            assert_eq!(mathml(&open.repeat(100_000), MathDisplay::Inline), None);
        }
    }
}

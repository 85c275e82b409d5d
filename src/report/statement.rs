//! A statement as HTML that can do nothing but be read, and as text for a terminal.

use std::{borrow::Cow, sync::LazyLock};

use ammonia::{Builder, Url};
use anyhow::{Context, Result};
use math_core::MathDisplay;
use percent_encoding::percent_decode_str;
use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TagEnd, TextMergeStream};
use quick_xml::escape::partial_escape;
use regex_lite::Regex;

use super::formula;
use crate::{
    course::{Handout, Markup, SharedFile, Statement},
    text::{inert_lines, width},
};

const TERMINAL_WIDTH: usize = 80;
const ROOM_TO_INDENT: usize = 4;
const LINK_SCHEMES: [&str; 3] = ["http", "https", "mailto"];

/// Markup without scripts, styles, forms, ids or anything that loads from elsewhere.
///
/// A first heading that repeats `title` is dropped, since the page shows that. `address` gives
/// the `src` of a picture in `handout`. Any other picture is shown as its description.
pub(crate) fn html(
    statement: &Statement,
    title: &str,
    handout: &Handout,
    address: impl Fn(&SharedFile) -> Option<String> + Send + Sync + 'static,
) -> String {
    let untrusted = match statement.markup {
        Markup::Markdown => from_markdown(&statement.text),
        Markup::Html => statement.text.clone(),
        Markup::Plain => format!("<pre>{}</pre>", partial_escape(&statement.text)),
    };
    let handout = handout.clone();
    let mut cleaner = Builder::default();
    for tag in formula::TAGS {
        cleaner.add_tag_attributes(tag, formula::ATTRIBUTES);
    }
    cleaner
        .rm_tags(["area", "map", "nav", "header", "footer"])
        .add_tags(["tfoot"])
        .add_tags(formula::TAGS)
        .add_clean_content_tags(["title", "iframe", "noscript", "template"])
        .add_url_schemes(["data"])
        .attribute_filter(move |_element, attribute, value| match attribute {
            "src" if value.starts_with("data:image/") => Some(value.into()),
            "src" => address(handout.picture(&path_of(value)?)?).map(Cow::Owned),
            "href" => is_outside_link(value).then_some(value.into()),
            "cite" => None,
            _ => Some(value.into()),
        });
    let inert = cleaner.clean(&untrusted).to_string();
    let heading = format!("<h1>{}</h1>", partial_escape(title));
    let inert = inert.trim();
    inert.strip_prefix(&heading).unwrap_or(inert).to_owned()
}

/// Wrapped lines, in which a picture is its description.
pub(crate) fn text(statement: &Statement, title: &str, handout: &Handout) -> Result<String> {
    if statement.markup == Markup::Plain {
        return Ok(inert_lines(statement.text.trim_end()));
    }
    let html = html(statement, title, handout, |it| Some(it.path.clone()));
    // Code would get backticks, which in an example pass for part of it.
    let html = formula::as_typed(&html)
        .replace("<pre><code>", "<pre>")
        .replace("</code></pre>", "</pre>");
    let text = html2text::config::plain()
        .allow_width_overflow()
        .no_link_wrapping()
        .empty_img_mode(html2text::config::ImageRenderMode::Filename)
        .string_from_read(html.as_bytes(), width_for(&html))
        .with_context(|| format!("cannot lay out {}; open it in an editor", statement.path))?;
    Ok(inert_lines(text.trim_end()))
}

/// Wide enough for the examples, since a wrapped line would change what they say.
fn width_for(html: &str) -> usize {
    let mut widest = TERMINAL_WIDTH;
    for after_start in html.split("<pre").skip(1) {
        let example = after_start.split("</pre>").next().unwrap_or_default();
        for line in example.lines() {
            widest = widest.max(width(line) + ROOM_TO_INDENT);
        }
    }
    widest
}

fn from_markdown(markdown: &str) -> String {
    /// Dodona's Markdown has notes for its style sheet, such as `{: .callout}`.
    static STYLE_NOTE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\{(: ?[.#a-z]|width=|height=)[^{}]*\}").expect("the pattern is valid")
    });
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_MATH;
    let mut events = Vec::new();
    let mut is_in_code = false;
    let mut stream = TextMergeStream::new(Parser::new_ext(markdown, options)).peekable();
    while let Some(event) = stream.next() {
        match &event {
            Event::Start(Tag::CodeBlock(_)) => is_in_code = true,
            Event::End(TagEnd::CodeBlock) => is_in_code = false,
            _ => {}
        }
        let fills_paragraph = events.last() == Some(&Event::Start(Tag::Paragraph))
            && stream.peek() == Some(&Event::End(TagEnd::Paragraph));
        events.push(match event {
            // Dodona has `$$` around the formulas within a sentence too.
            Event::DisplayMath(latex) if fills_paragraph => typeset(latex, MathDisplay::Block),
            Event::InlineMath(latex) | Event::DisplayMath(latex) => {
                typeset(latex, MathDisplay::Inline)
            }
            Event::Text(text) if !is_in_code => {
                Event::Text(STYLE_NOTE.replace_all(&text, "").into_owned().into())
            }
            other => other,
        });
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    html
}

/// Failing that it is shown as code, in which its `*` and `_` stay.
fn typeset(latex: CowStr, display: MathDisplay) -> Event {
    match formula::mathml(&latex, display) {
        Some(mathml) => Event::InlineHtml(mathml.into()),
        None => Event::Code(latex),
    }
}

/// The file that an address such as `./media/a%20b.png?raw` stands for.
fn path_of(address: &str) -> Option<String> {
    let path = address.split(['?', '#']).next()?.trim_start_matches("./");
    Some(percent_decode_str(path).decode_utf8().ok()?.into_owned())
}

/// A relative link would lead into the page that shows the statement.
fn is_outside_link(address: &str) -> bool {
    let has_host_or_mailbox = address.contains("://") || address.starts_with("mailto:");
    has_host_or_mailbox && Url::parse(address).is_ok_and(|url| LINK_SCHEMES.contains(&url.scheme()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn statement(markup: Markup, text: &str) -> Statement {
        Statement {
            path: String::new(),
            language: None,
            markup,
            text: text.to_owned(),
        }
    }

    fn shown(markup: Markup, text: &str) -> String {
        html(
            &statement(markup, text),
            "A & B",
            &Handout::default(),
            |_| None,
        )
    }

    #[test]
    fn markdown_keeps_its_tables_formulas_and_code() {
        let text = "# A & B\n|a|\n|-|\n|$$x_1*y_1*z$$|\n\nSee{: .big}{height=9}\n```\nf'{:d}'\n```";
        let html = shown(Markup::Markdown, text);
        assert!(html.trim().starts_with("<table>"), "{html}");
        for part in [
            "<annotation>x_1*y_1*z</annotation>",
            "<p>See</p>",
            "f'{:d}'",
        ] {
            assert!(html.contains(part), "{html}");
        }
    }

    #[test]
    fn a_formula_is_typeset_on_a_page_and_as_typed_in_a_terminal() {
        let markdown = "Take $$x^2 < 9$$ or $\\nosuch{a_1}$.\n\n$$\\frac{a}{2}$$";
        let html = shown(Markup::Markdown, markdown);
        for part in [
            "Take <math><semantics><mrow><msup><mi>x</mi><mn>2</mn></msup>",
            "<code>\\nosuch{a_1}</code>",
            "<p><math display=\"block\"><semantics><mfrac>",
        ] {
            assert!(html.contains(part), "{html}");
        }
        // The students' copy holds the statement as HTML.
        assert_eq!(shown(Markup::Html, &html), html);
        let copy = statement(Markup::Html, &html);
        assert_eq!(
            text(&copy, "", &Handout::default()).unwrap(),
            "Take `x^2 < 9` or `\\nosuch{a_1}`.\n\n`\\frac{a}{2}`"
        );
    }

    #[test]
    fn a_formula_cannot_smuggle_markup() {
        let hostile = "<math href=javascript:a() onclick=a()><mtext><table><mglyph><style>\
            <img src=a onerror=a()></style></table></mtext><annotation-xml encoding=text/html>\
            <script>a()</script></annotation-xml></math>\n\n$\\text{<script>a()</script>}$";
        let html = shown(Markup::Markdown, hostile);
        for part in [
            "href", "onclick", "onerror", "<script", "<style", "<mglyph", "-xml",
        ] {
            assert!(!html.contains(part), "{html}");
        }
    }

    #[test]
    fn nothing_runs_loads_or_leads_into_the_page() {
        let hostile = "<p id=x class=y style='color:red' onclick=a()>kept</p>\
            <script>a()</script><style>*{}</style><iframe src=a>b</iframe><form action=a></form>\
            <meta http-equiv=refresh content=0><base href=a><link rel=stylesheet href=a>\
            <img src=https://example.invalid/a.png srcset=a onerror=a()><img src=../a.png>\
            <a href=javascript:a()></a><a href=/delete></a><a href=http:delete></a>\
            <a href='data:text/html,a'></a><svg onload=a()></svg>";
        for markup in [Markup::Html, Markup::Markdown] {
            let html = shown(markup, hostile).replace("<a rel=\"noopener noreferrer\"></a>", "");
            assert_eq!(html, "<p>kept</p><img><img>");
        }
        assert_eq!(shown(Markup::Plain, "<b>"), "<pre>&lt;b&gt;</pre>");
    }
}

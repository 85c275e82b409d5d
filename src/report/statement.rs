//! A statement as HTML that can do nothing but be read, and as text for a terminal.

use std::{borrow::Cow, sync::LazyLock};

use ammonia::{Builder, Url};
use anyhow::{Context, Result};
use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, TextMergeStream};
use quick_xml::escape::partial_escape;
use regex_lite::Regex;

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
    cleaner
        .rm_tags(["area", "map", "nav", "header", "footer"])
        .add_tags(["tfoot"])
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
    let html = html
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
    for event in TextMergeStream::new(Parser::new_ext(markdown, options)) {
        match &event {
            Event::Start(Tag::CodeBlock(_)) => is_in_code = true,
            Event::End(TagEnd::CodeBlock) => is_in_code = false,
            _ => {}
        }
        events.push(match event {
            // A formula is not typeset, but its `*` and `_` must stay.
            Event::InlineMath(formula) | Event::DisplayMath(formula) => Event::Code(formula),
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

    fn shown(markup: Markup, text: &str) -> String {
        let statement = Statement {
            path: String::new(),
            language: None,
            markup,
            text: text.to_owned(),
        };
        html(&statement, "A & B", &Handout::default(), |_| None)
    }

    #[test]
    fn markdown_keeps_its_tables_formulas_and_code() {
        let text = "# A & B\n|a|\n|-|\n|$$x_1*y_1*z$$|\n\nSee{: .big}{height=9}\n```\nf'{:d}'\n```";
        let html = shown(Markup::Markdown, text);
        assert!(html.trim().starts_with("<table>"), "{html}");
        for part in ["<code>x_1*y_1*z</code>", "<p>See</p>", "f'{:d}'"] {
            assert!(html.contains(part), "{html}");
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

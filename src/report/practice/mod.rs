//! The page on which students practise: one file that holds the exercises, an editor and the judge.

mod exercise;
mod libraries;
mod words;

use std::{collections::BTreeMap, sync::LazyLock};

use anyhow::Result;
use askama::Template;
use base64::{Engine, engine::general_purpose::STANDARD};
use serde::Serialize;
use sha2::{Digest, Sha256};

pub(crate) use self::{
    exercise::PracticeExercise,
    libraries::{Libraries, runtime},
};
use self::{exercise::Summary, libraries::Download, words::Words};
use super::html::{Asset, SHARED_STYLE, STEPPER};

/// It overrules a host that names another encoding, which would change the script and its hash.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// They become one script, so each sees what the others declare.
const PAGE_SCRIPTS: &[&str] = &[
    include_str!("assets/dom.js"),
    include_str!("assets/words.js"),
    include_str!("assets/catalogue.js"),
    include_str!("assets/storage.js"),
    include_str!("assets/loader.js"),
    include_str!("assets/code_mirror.js"),
    include_str!("assets/editor.js"),
    include_str!("assets/files.js"),
    include_str!("assets/draft.js"),
    include_str!("assets/core.js"),
    include_str!("assets/worker.js"),
    include_str!("assets/engine.js"),
    include_str!("assets/python.js"),
    include_str!("assets/terminal.js"),
    include_str!("assets/runner.js"),
    include_str!("assets/loading.js"),
    include_str!("assets/list.js"),
    include_str!("assets/statement.js"),
    include_str!("assets/address.js"),
    include_str!("assets/main.js"),
];

/// The pure core as WebAssembly, which .ci/browser-module builds.
const CORE: &[u8] = include_bytes!("assets/core.wasm");

static SCRIPT: LazyLock<Asset> = LazyLock::new(|| Asset::new(&[STEPPER, &PAGE_SCRIPTS.concat()]));
static STYLE: LazyLock<Asset> =
    LazyLock::new(|| Asset::new(&[SHARED_STYLE, include_str!("assets/practice.css")]));

/// All that the page shows. Students can read every byte of it.
pub(crate) struct Practice {
    /// A lasting name, such as that of the course's folder. It keeps saved work apart from that of
    /// another course at the same address. The page holds only its hash.
    pub(crate) course: String,
    pub(crate) exercises: Vec<PracticeExercise>,
    pub(crate) libraries: Libraries,
}

/// What the page reads as it opens. An exercise's details are read when it is chosen.
#[derive(Serialize)]
struct Contents<'a> {
    course: String,
    exercises: Vec<Summary<'a>>,
    downloads: Vec<Download>,
    words: BTreeMap<&'static str, Words>,
}

#[derive(Template)]
#[template(path = "practice.html", config = "src/report/practice/askama.toml")]
struct Page<'a> {
    policy: String,
    style: &'a str,
    script: &'a str,
    contents: String,
    details: Vec<String>,
    core: String,
}

/// The text of `index.html`.
pub(crate) fn page(practice: &Practice) -> Result<String> {
    let mut summaries = Vec::new();
    let mut details = Vec::new();
    for exercise in &practice.exercises {
        summaries.push(exercise.summary());
        details.push(embedded(&exercise.details())?);
    }
    let contents = Contents {
        course: STANDARD.encode(&Sha256::digest(&practice.course)[..9]),
        exercises: summaries,
        downloads: practice.libraries.downloads(),
        words: words::in_every_language(PAGE_SCRIPTS),
    };
    let page = Page {
        policy: policy(practice.libraries),
        style: &STYLE.text,
        script: &SCRIPT.text,
        contents: embedded(&contents)?,
        details,
        core: STANDARD.encode(CORE),
    };
    Ok(format!("{BYTE_ORDER_MARK}{}", page.render()?))
}

/// Lets the page, and the worker that runs Python, ask for the pinned files and nothing else.
fn policy(libraries: Libraries) -> String {
    let rules = [
        "default-src 'none'".to_owned(),
        "base-uri 'none'".to_owned(),
        "form-action 'none'".to_owned(),
        "img-src data:".to_owned(),
        // The editor writes its own style sheet.
        "style-src 'unsafe-inline'".to_owned(),
        "worker-src blob:".to_owned(),
        format!(
            "script-src 'sha256-{}' 'wasm-unsafe-eval' {}",
            SCRIPT.hash,
            libraries.script_sources()
        ),
        format!("connect-src {}", libraries.fetch_sources()),
    ];
    rules.join("; ")
}

/// JSON that cannot end the element in which it stands.
fn embedded(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?.replace('<', "\\u003c"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_data_nor_the_script_can_end_its_element() {
        let text = "</script><!--";
        let json = embedded(&text).unwrap();
        assert!(!json.contains('<'));
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), text);
        for ending in ["</script", "<!--"] {
            assert!(!SCRIPT.text.to_lowercase().contains(ending));
        }
    }
}

//! The practice page, in Chromium. An offline copy keeps the network out of the times.

#[allow(dead_code)]
#[path = "../../tests/cli/pages/browser.rs"]
mod browser;
#[allow(dead_code)]
#[path = "../../tests/cli/practice/cdn.rs"]
mod cdn;

use std::path::Path;

use serde::Deserialize;
use serde_json::json;

use self::browser::Browser;
use crate::{
    bench::{Bench, PYTHON_KNIGHT, REPOSITORY, finish},
    measure::{Ratio, median},
};

const ROUNDS: usize = 3;

/// Visits the page as a student who checks as soon as that is possible.
const VISIT: &str = "async source => {
    async function when(isSo) {
        while (!isSo()) await new Promise(resume => setTimeout(resume, 10));
        return performance.now() / 1000;
    }
    const shown = selector => document.querySelector(selector)?.checkVisibility();
    const isUsable = () => shown('#statement p') && shown('.cm-content');
    const usable = await when(() => isUsable() || python.hasFailed);
    const ready = await when(() => python.state === 'ready' || python.hasFailed);
    draft.editor.replace(source);
    element('check').click();
    const checked = await when(() => element('stop').hidden);
    if (!shown('#well-done')) throw new Error(document.body.innerText);
    return { usable, ready, checked };
}";

/// In seconds since the page was asked for.
#[derive(Deserialize)]
struct Moments {
    usable: f64,
    ready: f64,
    checked: f64,
}

pub fn practice(bench: &Bench) {
    if which::which("chromium").is_err() || !cdn::is_installed() {
        println!(
            "skipped: the practice page needs chromium and `{}`",
            cdn::INSTALL
        );
        return;
    }
    let export = ["export", "--out", "practice", "--runtime", cdn::PACKAGES];
    finish(bench.judge(Path::new(REPOSITORY), &export));
    let page = bench.path("practice/index.html");
    let visits: Vec<_> = (0..ROUNDS).map(|_| visit(&page)).collect();
    let typical = |time: fn(&Moments) -> f64| median(visits.iter().map(time).collect());

    let opening = Ratio {
        measured: typical(|it| it.usable),
        baseline: typical(|it| it.ready),
    };
    opening.report(
        "practice page: statement and editor usable / Python ready",
        1.0,
    );
    let checking = Ratio {
        measured: typical(|it| it.checked - it.ready),
        baseline: typical(|it| it.ready - it.usable),
    };
    checking.report("practice page: checking knight / loading Python", 0.2);
}

fn visit(page: &Path) -> Moments {
    let mut browser = Browser::start();
    browser.visit(&format!("file://{}#knight", page.display()));
    let moments = browser.value(&format!("({VISIT})({})", json!(PYTHON_KNIGHT)));
    serde_json::from_value(moments).unwrap()
}

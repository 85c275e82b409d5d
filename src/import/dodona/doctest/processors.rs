//! `<OUTPUTPROCESSOR>` tags, which change how a doctest's example is checked.

use anyhow::{Context, Result, bail, ensure};

use super::examples::Example;
use crate::import::dodona::python_code::{self, significant};

/// Goes before a teacher's own processors, as the class that they extend.
const BASE: &str = include_str!("output_processor.py");
pub(super) const DEFAULT_DECIMALS: i32 = 2;
/// A definition that names one of these defines a processor.
const BASE_CLASSES: [&str; 5] = [
    "OutputProcessor",
    "BasicProcessor",
    "OutputComparator",
    "TypedContentChecker",
    "FileContentChecker",
];
/// A method whose name starts like this may replace one with which Dodona decides.
const DECIDING_STARTS: [&str; 5] = ["check", "evaluate", "process", "compare", "execute"];
/// The deciding methods that `BASE` calls.
const SUPPORTED_HOOKS: [&str; 2] = ["checkReturnValue", "evaluateReturn"];

/// What the processors of one example ask for.
pub(super) struct Processing {
    /// Floats are equal up to this many decimals.
    pub(super) decimals: i32,
    pub(super) expects_text: bool,
    /// The files that the statement must write.
    pub(super) written: Vec<String>,
    /// The call that makes a teacher's processor, which decides on the returned value.
    pub(super) own_check: Option<String>,
}

impl Processing {
    pub(super) fn of(example: &Example, definitions: &Definitions) -> Result<Self> {
        let mut processing = Self {
            decimals: DEFAULT_DECIMALS,
            expects_text: false,
            written: Vec::new(),
            own_check: None,
        };
        for tag in example.tags_named("OUTPUTPROCESSOR") {
            let call = tag.body.as_deref().unwrap_or_default().trim();
            processing.add(call, definitions)?;
        }
        Ok(processing)
    }

    fn add(&mut self, call: &str, definitions: &Definitions) -> Result<()> {
        let class = python_code::first_word(call);
        if class == "FileContentChecker" {
            self.written.push(only_argument(call)?);
        } else if class == "OutputProcessor" || definitions.only_shows(class)? {
            self.add_options(call)?;
        } else {
            let is_second = self.own_check.as_ref().is_some_and(|first| first != call);
            ensure!(!is_second, "several custom processors are not supported");
            self.own_check = Some(call.to_owned());
        }
        Ok(())
    }

    fn add_options(&mut self, call: &str) -> Result<()> {
        for part in significant(call).windows(3) {
            let [name, sign, value] = part else { continue };
            if sign.text != "=" || sign.depth != 1 {
                continue;
            }
            match name.text {
                "expected_type" => self.expects_text = value.text == "str",
                "precision" => {
                    let decimals = value.text.parse();
                    self.decimals = decimals
                        .ok()
                        .context("`precision` must be a whole number")?;
                }
                other => bail!("the processor's option `{other}` is not supported"),
            }
        }
        Ok(())
    }
}

fn only_argument(call: &str) -> Result<String> {
    let has_one = !significant(call).iter().any(|token| token.text == ",");
    match python_code::strings(call).as_slice() {
        [name] if has_one => Ok((*name).to_owned()),
        _ => bail!("FileContentChecker is only supported with just a file's name"),
    }
}

/// The `<DEFINITION>` blocks with processors that a doctest has had so far.
#[derive(Default)]
pub(super) struct Definitions(Vec<String>);

impl Definitions {
    pub(super) fn is_processor(code: &str) -> bool {
        let tokens = significant(code);
        tokens
            .iter()
            .any(|token| BASE_CLASSES.contains(&token.text))
    }

    pub(super) fn add(&mut self, code: &str) {
        self.0.retain(|earlier| earlier != code.trim());
        self.0.push(code.trim().to_owned());
    }

    /// A Python module with all of them, and the function `accepts`.
    pub(super) fn module(&self) -> String {
        format!("{BASE}\n\n{}\n", self.0.join("\n\n\n"))
    }

    /// Whether the class leaves the verdict alone. Fails if `BASE` cannot stand in for Dodona.
    fn only_shows(&self, class: &str) -> Result<bool> {
        let unsupported = || format!("the processor `{class}` is not supported");
        let heading = format!("class {class}(OutputProcessor)");
        let code = self.0.iter().rfind(|code| code.contains(&heading));
        let code = code.with_context(unsupported)?;
        let defined = words_after(code, &["def"]);
        let mut decides = sets_options(code);
        for method in &defined {
            if DECIDING_STARTS
                .iter()
                .any(|start| method.starts_with(start))
            {
                let is_helper = words_after(code, &["self", "."]).contains(method)
                    && !words_after(code, &[")", "."]).contains(method);
                ensure!(SUPPORTED_HOOKS.contains(method) || is_helper, unsupported());
                decides = true;
            }
        }
        if !decides {
            return Ok(true);
        }
        let provided = words_after(BASE, &["def"]);
        for member in words_after(code, &["self", "."]) {
            let is_own = defined.contains(&member) || code.contains(&format!("self.{member} = "));
            ensure!(is_own || provided.contains(&member), unsupported());
        }
        Ok(false)
    }
}

fn sets_options(code: &str) -> bool {
    code.contains("precision") || code.contains("setParameter") || code.contains("setExpected")
}

/// Each token that follows the tokens `start`.
fn words_after<'a>(code: &'a str, start: &[&str]) -> Vec<&'a str> {
    let texts: Vec<_> = significant(code).iter().map(|token| token.text).collect();
    let mut words = Vec::new();
    for window in texts.windows(start.len() + 1) {
        if window.starts_with(start) {
            words.push(window[start.len()]);
        }
    }
    words
}

//! Shows a job's events on standard error.

use std::{
    io::{self, IsTerminal},
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::console;
use crate::{
    messages::{Lang, say},
    operations::Event,
    text::counted,
};

/// Work that is over sooner gets no bar.
const DELAY: Duration = Duration::from_millis(300);

pub(super) struct EventPrinter {
    lang: Lang,
    bar: Mutex<Option<DelayedBar>>,
}

impl EventPrinter {
    pub(super) fn new(lang: Lang) -> Self {
        Self {
            lang,
            bar: Mutex::new(None),
        }
    }

    pub(super) fn show(&self, event: Event) {
        let lang = self.lang;
        let mut bar = self.bar.lock().unwrap_or_else(PoisonError::into_inner);
        match event {
            Event::Started { steps } => *bar = Some(DelayedBar::new(steps)),
            Event::Advanced { steps } => {
                if let Some(bar) = bar.as_mut() {
                    bar.advance(steps);
                }
            }
            Event::Finished | Event::Waiting => *bar = None,
            Event::NoSandbox { reason } => {
                console::warn_in(lang, &say!(lang, "no-sandbox", reason));
            }
            Event::OpenSignals => console::warn_in(lang, &lang.say("open-signals")),
            Event::Hunting => {
                if io::stderr().is_terminal() {
                    console::note(&lang.say("hunt-looking"));
                }
            }
            Event::WeakCases { warning } => console::warn(&warning),
            Event::InputsLeftOut {
                count,
                first_reason,
            } => {
                let inputs = counted(count, "input", "inputs");
                console::warn(&format!(
                    "left out {inputs} without an answer. The first: {first_reason}"
                ));
            }
        }
    }
}

/// A progress bar that is drawn only on a terminal, and is wiped when it is dropped.
struct DelayedBar {
    bar: ProgressBar,
    started: Instant,
    done: u64,
}

impl DelayedBar {
    fn new(steps: usize) -> Self {
        let bar = ProgressBar::with_draw_target(Some(steps as u64), ProgressDrawTarget::stderr());
        if let Ok(style) = ProgressStyle::with_template("{bar:40} {pos}/{len}  {elapsed}") {
            bar.set_style(style);
        }
        Self {
            bar,
            started: Instant::now(),
            done: 0,
        }
    }

    fn advance(&mut self, steps: usize) {
        self.done += steps as u64;
        if self.started.elapsed() > DELAY {
            self.bar.set_position(self.done);
        }
    }
}

impl Drop for DelayedBar {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

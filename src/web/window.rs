//! What all requests share.

use std::{
    any::{Any, TypeId},
    collections::HashMap,
    path::PathBuf,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use super::recent::locked;
use crate::{course::Course, judging::Options, messages::Lang, process::sandbox_level};

/// What the window was started with.
pub(crate) struct Setup {
    /// The course's folder, as an absolute path. It need not hold a course yet.
    pub(crate) root: PathBuf,
    pub(crate) lang: Lang,
    pub(crate) options: Options,
    /// The flags that a command needs in order to judge as the window does.
    pub(crate) flags: Vec<String>,
}

pub(super) struct Window {
    pub(super) setup: Setup,
    /// `/SECRET/`, with which every path starts.
    pub(super) base: String,
    pub(super) port: u16,
    lang: Mutex<Lang>,
    may_run_unprotected: AtomicBool,
    kept: Mutex<HashMap<TypeId, Arc<dyn Any + Send + Sync>>>,
}

impl Window {
    pub(super) fn new(setup: Setup, secret: &str, port: u16) -> Self {
        Self {
            base: format!("/{secret}/"),
            port,
            lang: Mutex::new(setup.lang),
            may_run_unprotected: AtomicBool::new(setup.options.no_sandbox),
            kept: Mutex::default(),
            setup,
        }
    }

    /// The course as it is on disk at this moment, with its faults noted and not raised.
    pub(super) fn course(&self) -> Option<Course> {
        Course::read(&self.setup.root).ok()
    }

    pub(super) fn lang(&self) -> Lang {
        *locked(&self.lang)
    }

    pub(super) fn switch_to(&self, lang: Lang) {
        *locked(&self.lang) = lang;
    }

    /// Why there is no sandbox, unless there is one or the teacher chose to go on without.
    pub(super) fn missing_sandbox(&self) -> Option<String> {
        if self.runs_unprotected() {
            return None;
        }
        sandbox_level().err()
    }

    pub(super) fn runs_unprotected(&self) -> bool {
        self.may_run_unprotected.load(Ordering::SeqCst)
    }

    pub(super) fn go_on_without_sandbox(&self) {
        self.may_run_unprotected.store(true, Ordering::SeqCst);
    }

    /// The options for one job, which has a cancellation of its own.
    pub(super) fn options(&self) -> Options {
        Options {
            no_sandbox: self.runs_unprotected(),
            cancellation: Default::default(),
            ..self.setup.options.clone()
        }
    }

    /// The window's one value of this type, in which a screen keeps what it needs between requests.
    pub(super) fn kept<T: Any + Default + Send + Sync>(&self) -> Arc<T> {
        let mut kept = locked(&self.kept);
        let value = kept.entry(TypeId::of::<T>());
        let value = value.or_insert_with(|| Arc::new(T::default()));
        value.clone().downcast().unwrap_or_default()
    }

    /// Drops all that was kept, so that temporary files go.
    pub(super) fn forget_all(&self) {
        let kept = std::mem::take(&mut *locked(&self.kept));
        drop(kept);
    }
}

//! Tries an exercise's settings before they are saved.

use std::sync::Arc;

use super::{Course, Exercise, SETTINGS, Settings, place::Place, settings_file::SettingsFile};
use crate::text::toml_file::TomlFile;

impl Course {
    /// The faults that the exercise's own exercise.toml would have with this text.
    pub(crate) fn faults_in_settings(&self, exercise: &Exercise, text: &str) -> Vec<String> {
        let mut place = Place {
            file: TomlFile {
                path: SETTINGS,
                text,
            },
            root: self.root.as_deref(),
            folder: &exercise.id,
            on_disk: &self.folder("cases").join(&exercise.id),
            faults: Vec::new(),
        };
        let file = SettingsFile::read(&mut place);
        let settings = file.apply(&Settings::default(), &mut place);
        file.into_exercise(Arc::new(settings), &mut place);
        place.faults
    }
}

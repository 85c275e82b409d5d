//! Finds the exercise that someone typed the name of.

use anyhow::{Result, bail};

use super::{Course, Exercise};
use crate::{
    messages::{Message, message},
    text::{fold_name, inert, nearest},
};

const MOST_IDS_IN_FULL: usize = 12;
const IDS_OF_A_LONGER_LIST: usize = 10;

impl Course {
    /// The named exercise or else all of them, provided that they have no faults.
    pub(crate) fn select(&self, name: Option<&str>) -> Result<Vec<&Exercise>> {
        let Some(name) = name else {
            self.raise(|_| true)?;
            return Ok(self.exercises.iter().collect());
        };
        let exercise = self.find(name)?;
        Ok(vec![self.sound(exercise)?])
    }

    /// By id, unique last part or alias. The error is a [`Message`] about the name, or a
    /// [`super::CourseError`] if a broken file may be why the name is unknown.
    pub(crate) fn find(&self, name: &str) -> Result<&Exercise> {
        let name = name.replace('\\', "/");
        let name = name.trim_end_matches('/');
        let by_path = || self.with_id(name.strip_prefix("cases/")?);
        if let Some(exercise) = self.with_id(name).or_else(by_path) {
            return Ok(exercise);
        }
        let called = self.called(name);
        if let [only] = called[..] {
            return Ok(only);
        }
        if !called.is_empty() {
            bail!(message!(
                "exercise-ambiguous",
                name = inert(name),
                ids = id_list(called)
            ));
        }
        self.raise(|fault| !fault.unfinished || self.exercises.is_empty())?;
        bail!(self.unknown(name))
    }

    fn with_id(&self, id: &str) -> Option<&Exercise> {
        self.exercises.iter().find(|exercise| exercise.id == id)
    }

    /// The exercises that have this name, apart from its capitals, accents and punctuation.
    fn called(&self, name: &str) -> Vec<&Exercise> {
        let folded = fold_name(name);
        let mut called = Vec::new();
        for exercise in &self.exercises {
            if exercise.names().any(|name| fold_name(name) == folded) {
                called.push(exercise);
            }
        }
        called
    }

    fn unknown(&self, typed: &str) -> Message {
        let name = inert(typed);
        match nearest(typed, self.exercises.iter().flat_map(Exercise::names)) {
            Some(near) => message!("exercise-mistyped", name, near),
            None => message!("exercise-unknown", name, ids = id_list(&self.exercises)),
        }
    }
}

/// [`id_list`] in English.
pub(crate) fn ids<'a>(exercises: impl IntoIterator<Item = &'a Exercise>) -> String {
    id_list(exercises).to_string()
}

/// A list of ids that stays short in a large course.
pub(crate) fn id_list<'a>(exercises: impl IntoIterator<Item = &'a Exercise>) -> Message {
    let mut ids = Vec::new();
    for exercise in exercises {
        ids.push(inert(&exercise.id));
    }
    if ids.len() <= MOST_IDS_IN_FULL {
        return Message::verbatim(ids.join(", "));
    }
    ids.truncate(IDS_OF_A_LONGER_LIST);
    message!("exercises-and-more", ids = ids.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Lang;

    #[test]
    fn a_long_list_of_ids_is_cut_in_both_languages() {
        let course = Course::built_in();
        let list = id_list(course.exercises.iter().cycle().take(13));
        assert!(list.to_string().ends_with("bowling, … (see `judge list`)"));
        let dutch = Lang::of_locale("nl").unwrap();
        assert!(list.text(dutch).ends_with("bowling, … (zie `judge list`)"));
    }
}

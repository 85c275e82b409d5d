//! Copies what a student reads: the statements, the pictures in them, starter code and attachments.

use std::sync::mpsc;

use anyhow::Result;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::copy::Copier;
use crate::{
    course::{Exercise, SharedFile, starter_code_name},
    messages::Lang,
    report::statement,
};

impl Copier<'_> {
    pub(super) fn add_handout(&mut self, exercise: &Exercise) -> Result<()> {
        let folder = format!("cases/{}", exercise.id);
        let mut handout = self.course.handout(exercise);
        handout.keep_only(|file| !self.secrets.has(&file.content));
        let (shown, pictures) = mpsc::channel();
        for lang in Lang::all() {
            // As a reader sees it, without the comments in its source.
            if let Some(written) = handout.statement(lang)? {
                let shown = shown.clone();
                let address = move |picture: &SharedFile| {
                    shown.send(picture.clone()).ok()?;
                    Some(utf8_percent_encode(&picture.path, NON_ALPHANUMERIC).to_string())
                };
                let html = statement::html(&written, exercise.title(lang), &handout, address);
                let path = format!("{folder}/{}", written.name_as_html());
                self.stage.add(&path, html.as_bytes())?;
            }
            if let Some(code) = handout.starter_code(lang)? {
                let path = format!("{folder}/{}", starter_code_name(lang));
                self.stage.add(&path, code.as_bytes())?;
            }
        }
        for file in handout.texts() {
            self.accounted_for.insert(&file.content);
        }
        let attachments = handout.attachments().into_iter().cloned();
        for file in pictures.try_iter().chain(attachments) {
            self.add_file(&format!("{folder}/{}", file.path), &file.content)?;
        }
        Ok(())
    }
}

//! A results folder while it is open: its record, its decisions and its reports.

use anyhow::Result;

use super::{
    Destination, GradeOptions, download::Inputs, hunt::hunt, require_sandbox, sheet::KeptSheet,
};
use crate::{
    class::{
        Grades, OutFolder, SetAside, Stamp,
        decisions::{Change, Decision, Decisions},
        gradebook::Filled,
        grading::Grading,
        marking::{Changes, Marking, shown_marks},
        moodle::{self, Assignment},
        record::{Move, Stored},
        similar,
        standing::Standing,
    },
    course::Course,
    judging::Judge,
    messages::Lang,
    operations::Job,
    report::{class_json, csv, html, xlsx},
};

pub(crate) const GRADEBOOK: &str = "gradebook.csv";
/// Beside it, if the sheet is a workbook of the teacher's own.
const GRADEBOOK_AS_WORKBOOK: &str = "gradebook.xlsx";

pub(crate) struct Graded {
    pub(crate) grades: Grades,
    pub(crate) changes: Changes,
    /// That of the reports.
    pub(crate) lang: Lang,
    /// What is in `results.json`.
    pub(crate) json: String,
    /// What is in the filled grade sheet, if one was ever given.
    pub(crate) sheet: Option<Filled>,
    /// The feedback files for Moodle.
    pub(crate) zips: html::Zips,
    /// The reports that somebody had edited.
    pub(crate) set_aside: Vec<SetAside>,
    pub(crate) late_penalty_percent: f64,
    /// Of the folder as this run left it.
    pub(crate) stamp: Stamp,
}

impl Graded {
    /// The file that has the grade sheet in the form in which it is wanted back.
    pub(crate) fn sheet_file(&self) -> &'static str {
        match &self.sheet {
            Some(filled) if filled.workbook.is_some() => GRADEBOOK_AS_WORKBOOK,
            _ => GRADEBOOK,
        }
    }
}

pub(super) struct Term<'a> {
    course: &'a Course,
    to: &'a Destination,
    lang: Lang,
    folder: OutFolder,
    stored: Stored,
    decisions: Decisions,
}

impl<'a> Term<'a> {
    pub(super) fn open(
        course: &'a Course,
        to: &'a Destination,
        has_download: bool,
    ) -> Result<Self> {
        let folder = OutFolder::open(&to.out)?;
        let stored = Stored::read(&to.out)?;
        let remembered = stored.record.lang.as_deref().and_then(Lang::of_locale);
        let mut term = Self {
            course,
            to,
            lang: to
                .lang
                .or(remembered.filter(|_| !has_download))
                .unwrap_or(to.default_lang),
            folder,
            stored,
            decisions: Decisions::read(&to.out)?,
        };
        term.follow(&term.stored.record.moves(course))?;
        Ok(term)
    }

    /// The decisions are saved first. If the run ends there, the next one finds the same moves.
    fn follow(&mut self, moves: &[Move]) -> Result<()> {
        for moved in moves {
            if self.decisions.follow(moved) {
                self.decisions.save(&self.folder)?;
            }
            self.stored.record.follow(moved);
        }
        Ok(())
    }

    pub(super) fn add(&mut self, inputs: &Inputs) -> Result<()> {
        if let Some(download) = &inputs.download {
            self.stored.record.doubts_unlisted = true;
            self.follow(
                &self
                    .stored
                    .record
                    .moves_shown_by(&download.intake, self.course),
            )?;
        }
        inputs.add_to(&mut self.stored);
        if let Some(sheet) = &inputs.sheet {
            sheet.keep_in(&mut self.stored.record);
        }
        Ok(())
    }

    pub(super) fn decisions(&self) -> &Decisions {
        &self.decisions
    }

    pub(super) fn stamp(&self) -> Result<Stamp> {
        Stamp::of(&self.to.out, &self.decisions)
    }

    pub(super) fn apply(&mut self, change: &Change) -> Result<()> {
        change.apply_to(&mut self.decisions)?;
        self.decisions.save(&self.folder)
    }

    pub(super) fn decide(&mut self, decisions: &[Decision]) -> Result<()> {
        self.stored.record.remember(self.course, self.lang);
        for decision in decisions {
            self.decisions
                .take(decision, &mut self.stored, self.course)?;
        }
        // A decision may name a program that is new to the record.
        self.stored.save(&self.folder)?;
        self.decisions.save(&self.folder)
    }

    /// Judges what is stale, and writes every report.
    pub(super) fn publish(
        mut self,
        job: &Job,
        judge: &Judge,
        options: &GradeOptions,
    ) -> Result<Graded> {
        let record = &mut self.stored.record;
        record.remember(self.course, self.lang);
        let sheet = KeptSheet::open(record)?;
        // Nothing that was handed in is lost if the judging is cut short.
        self.stored.save(&self.folder)?;

        let record = &self.stored.record;
        let mut standing = Standing::of(record, &self.decisions);
        let mut grading = Grading::plan(judge, self.course, &standing, &self.stored, &self.folder);
        if grading.stale() > 0 || options.hunt {
            require_sandbox(job)?;
        }
        job.in_steps(grading.stale(), |progress| grading.judge_stale(progress))??;
        let marking = Marking::new(record, &grading, self.decisions.late_penalty_percent);
        let (mut grades, changes) = marking.grade(&mut standing);
        grades.similar = similar::groups(&grades, &standing, self.course, judge);
        let sheet = sheet.map(|sheet| sheet.fill(&mut grades, &standing, record));
        let sheet = sheet.transpose()?;
        let assignments = moodle::assignments(record, &standing.who);

        let record = &mut self.stored.record;
        grading.remember(record);
        record.shown = shown_marks(&grades);
        if let Some(filled) = &sheet {
            filled.remember(record);
        }
        self.stored.save(&self.folder)?;
        grading.tidy(&self.stored.record);

        if options.hunt {
            self.hunt(job, judge, options, &mut grades)?;
        }
        let json = self.write_reports(&grades, sheet.as_ref())?;
        let zips = self.write_pages(&grades, &assignments)?;
        Ok(Graded {
            grades,
            changes,
            lang: self.lang,
            json,
            sheet,
            zips,
            late_penalty_percent: self.decisions.late_penalty_percent,
            stamp: self.stamp()?,
            set_aside: self.folder.finish()?,
        })
    }

    fn hunt(
        &mut self,
        job: &Job,
        judge: &Judge,
        options: &GradeOptions,
        grades: &mut Grades,
    ) -> Result<()> {
        for exercise in self.course.select(options.exercise.as_deref())? {
            if let Some(column) = grades
                .columns
                .iter()
                .position(|it| it.exercise == exercise.id)
            {
                let hunted = hunt(job, judge, self.course, exercise, grades, column);
                let hunted = hunted?.save_in(&mut self.folder, self.lang)?;
                grades.hunts.push(hunted);
            }
        }
        Ok(())
    }

    fn write_pages(&mut self, grades: &Grades, assignments: &[Assignment]) -> Result<html::Zips> {
        let commands = &self.to.commands;
        html::write_pages(grades, assignments, commands, self.lang, &mut self.folder)
    }

    /// Gives the JSON.
    fn write_reports(&mut self, grades: &Grades, sheet: Option<&Filled>) -> Result<String> {
        let (folder, lang, commands) = (&mut self.folder, self.lang, &self.to.commands);
        let json = class_json::results(grades, commands, lang);
        folder.write("results.json", json.as_bytes())?;
        folder.write("grades.csv", &csv::grades(grades, lang)?)?;
        folder.write("grades.xlsx", &xlsx::grades(grades, lang)?)?;
        if let Some(filled) = sheet {
            folder.write(GRADEBOOK, &filled.bytes)?;
            match &filled.workbook {
                Some(workbook) => folder.write(GRADEBOOK_AS_WORKBOOK, workbook)?,
                None => folder.renew(GRADEBOOK_AS_WORKBOOK.to_owned()),
            }
        }
        Ok(json)
    }
}

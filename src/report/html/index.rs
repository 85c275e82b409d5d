//! The teacher's page.

use std::collections::HashMap;

use askama::Template;

use super::{
    Asset, INDEX_SCRIPT, INDEX_STYLE,
    caught::{Catch, Catches},
    detail::{Depth, Detail, Standing},
    findings::Findings,
    listing::{Listing, MOST_SOURCE},
    prose::Prose,
    remarks::{remarks, standing},
};
use crate::{
    class::{
        Grades, Mark,
        insights::{BANDS, Distribution},
    },
    explain::wording,
    messages::{Lang, say},
    report::{
        Entry, adjustment,
        attention::{Item, items},
        commands::Commands,
    },
    text::inert,
    verdict::Verdict,
};

/// Shared among all the programs. The feedback pages show more of each.
const ROOM_FOR_SOURCE: usize = 6 << 20;
const ROOM_FOR_GROUPS: usize = 6000;
const ROOM_FOR_CASES: usize = 40_000;
const LEAST_SOURCE: usize = 512;

#[derive(Template)]
#[template(path = "index.html", config = "src/report/html/askama.toml")]
pub(super) struct Index<'a> {
    lang: Lang,
    style: &'a Asset,
    script: &'a Asset,
    grades: &'a Grades,
    attention: Vec<Item<'a>>,
    spread: Distribution,
    lines: Vec<Line<'a>>,
    findings: Vec<Findings<'a>>,
    parts: Vec<String>,
}

struct Line<'a> {
    name: String,
    feedback: &'a str,
    cells: Vec<Cell>,
    total: Option<f64>,
}

struct Cell {
    score: Option<f64>,
    shown: String,
    standing: Standing,
    is_kept: bool,
    is_caught: bool,
    /// How it comes to differ from the automatic score.
    adjusted: Option<String>,
    has_comment: bool,
    /// Numbers of the parts that open.
    parts: Vec<usize>,
}

/// Why a mark is from earlier cases.
#[derive(Template)]
#[template(path = "kept.html", config = "src/report/html/askama.toml")]
struct Kept {
    lang: Lang,
    why: Prose,
}

/// Rendered parts by number. Many students' are equal, and are stored once.
#[derive(Default)]
struct Parts(HashMap<String, usize>);

impl Parts {
    fn add(&mut self, part: &impl Template) -> askama::Result<usize> {
        let next = self.0.len();
        Ok(*self.0.entry(part.render()?).or_insert(next))
    }

    fn in_order(self) -> Vec<String> {
        let mut parts: Vec<_> = self.0.into_iter().collect();
        parts.sort_by_key(|(_, number)| *number);
        parts.into_iter().map(|(part, _)| part).collect()
    }
}

/// How much of each program the page has room for.
#[derive(Clone, Copy)]
struct Room {
    depth: Depth,
    source: usize,
}

impl Room {
    fn in_class(grades: &Grades) -> Self {
        let programs = grades
            .marks()
            .filter(|mark| mark.has_program())
            .count()
            .max(1);
        let cases: usize = grades.marks().map(|mark| mark.result.cases.len()).sum();
        Self {
            depth: Depth {
                groups: (ROOM_FOR_GROUPS / programs).clamp(1, Depth::FULL.groups),
                lists_cases: cases <= ROOM_FOR_CASES,
                has_steps: false,
            },
            source: (ROOM_FOR_SOURCE / programs).clamp(LEAST_SOURCE, MOST_SOURCE),
        }
    }
}

impl Cell {
    fn new(
        mark: &Mark,
        catch: Option<&Catch>,
        room: Room,
        parts: &mut Parts,
        lang: Lang,
    ) -> askama::Result<Self> {
        let entry = Entry::for_teacher(&mark.result, None);
        let mut own_parts = Vec::new();
        if let Some(why) = &mark.kept {
            let why = inert(&why.text(lang.marking_code())).into();
            own_parts.push(parts.add(&Kept { lang, why })?);
        }
        if let Some(catch) = catch {
            own_parts.push(parts.add(catch)?);
        }
        own_parts.push(parts.add(&Detail::new(remarks(mark, lang), &entry, room.depth, lang))?);
        if let Some(source) = &mark.source_to_show() {
            own_parts.push(parts.add(&Listing::new(source, room.source, lang))?);
        }
        Ok(Self {
            score: mark.result.score,
            shown: wording::mark(mark.result.score, mark.result.max_score, lang),
            standing: standing(mark, lang),
            is_kept: mark.kept.is_some(),
            is_caught: catch.is_some(),
            adjusted: adjustment::note(mark, lang),
            has_comment: mark.comment.is_some(),
            parts: own_parts,
        })
    }
}

/// One band of the chart.
struct Bar {
    /// The band's lowest percentage.
    from: usize,
    count: usize,
    /// As a percentage of the tallest.
    height: usize,
}

impl<'a> Index<'a> {
    pub(super) fn new(
        grades: &'a Grades,
        feedback: &'a [String],
        commands: &Commands,
        lang: Lang,
    ) -> askama::Result<Self> {
        let room = Room::in_class(grades);
        let mut parts = Parts::default();
        let catches = Catches::in_class(grades, lang);
        let mut lines = Vec::new();
        for (row, feedback) in grades.rows.iter().zip(feedback) {
            let mut cells = Vec::new();
            for (mark, column) in row.marks.iter().zip(&grades.columns) {
                let catch = catches.of(&column.exercise, &row.student.name);
                cells.push(Cell::new(mark, catch, room, &mut parts, lang)?);
            }
            lines.push(Line {
                name: inert(&row.student.name),
                feedback,
                cells,
                total: row.total(),
            });
        }
        Ok(Self {
            lang,
            style: &INDEX_STYLE,
            script: &INDEX_SCRIPT,
            grades,
            attention: items(&grades.attention, commands, lang.marking_code()),
            spread: Distribution::of(lines.iter().filter_map(|line| line.total), grades.points()),
            lines,
            findings: (0..grades.columns.len())
                .map(|column| Findings::new(grades, column, lang))
                .collect(),
            parts: parts.in_order(),
        })
    }

    fn number(&self, value: &f64) -> String {
        wording::number(*value, self.lang)
    }

    fn total(&self, total: &Option<f64>) -> String {
        wording::mark(*total, self.grades.points(), self.lang)
    }

    fn students(&self, count: &usize) -> String {
        say!(self.lang, "count-students", count)
    }

    fn empty_marks(&self) -> usize {
        self.grades
            .marks()
            .filter(|mark| mark.result.score.is_none())
            .count()
    }

    fn kept_marks(&self) -> usize {
        self.grades
            .marks()
            .filter(|mark| mark.kept.is_some())
            .count()
    }

    fn without_total(&self) -> usize {
        self.lines
            .iter()
            .filter(|line| line.total.is_none())
            .count()
    }

    fn bars(&self) -> Vec<Bar> {
        let tallest = self.spread.bands.into_iter().max().unwrap_or(0).max(1);
        let mut bars = Vec::new();
        for (band, count) in self.spread.bands.into_iter().enumerate() {
            bars.push(Bar {
                from: band * 100 / BANDS,
                count,
                height: (count * 100).div_ceil(tallest),
            });
        }
        bars
    }
}

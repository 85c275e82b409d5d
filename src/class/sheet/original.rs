//! Writes numbers into a teacher's own workbook, and keeps its layout, formulas and other tabs.
//!
//! Spreadsheet libraries write a workbook anew, and lose what they do not know.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Cursor, Write},
    ops::Range,
};

use rust_xlsxwriter::utility::row_col_to_cell;
use zip::{DateTime, ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{Position, element::Element};

const WORKBOOK: &str = "xl/workbook.xml";
const RELATIONS: &str = "xl/_rels/workbook.xml.rels";
const LETTERS: usize = 26;

/// An .xlsx file, and the tab of it that was read. `None` from any method means that it is damaged.
pub(crate) struct Original {
    bytes: Vec<u8>,
    workbook_xml: String,
    tab_path: String,
    tab_xml: String,
    formulas: BTreeSet<Position>,
}

struct Row<'a> {
    index: usize,
    element: Element<'a>,
    /// By column.
    cells: BTreeMap<usize, Element<'a>>,
}

/// Puts a text in place of a part of the XML.
struct Edit {
    range: Range<usize>,
    text: String,
}

impl Original {
    pub(super) fn of(bytes: &[u8], tab: &str) -> Option<Self> {
        let workbook_xml = part(bytes, WORKBOOK)?;
        let tab_path = path_of_tab(tab, &workbook_xml, &part(bytes, RELATIONS)?)?;
        let tab_xml = part(bytes, &tab_path)?;
        let mut formulas = BTreeSet::new();
        for Row { index, cells, .. } in rows(&Element::root(&tab_xml)?)? {
            for (column, cell) in cells {
                if cell.child("f").is_some() {
                    formulas.insert(Position { row: index, column });
                }
            }
        }
        Some(Self {
            bytes: bytes.to_owned(),
            workbook_xml,
            tab_path,
            tab_xml,
            formulas,
        })
    }

    pub(crate) fn has_formula(&self, position: Position) -> bool {
        self.formulas.contains(&position)
    }

    /// The file with these numbers in it. Their rows must hold something already.
    pub(crate) fn with_numbers(&self, numbers: &BTreeMap<Position, f64>) -> Option<Vec<u8>> {
        let mut old = ZipArchive::new(Cursor::new(&self.bytes)).ok()?;
        let mut new = ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
        for index in 0..old.len() {
            let part = old.by_index_raw(index).ok()?;
            let name = part.name().ok()?.into_owned();
            let xml = if name == self.tab_path {
                self.tab_with(numbers)?
            } else if name == WORKBOOK {
                calculating_when_opened(&self.workbook_xml)?
            } else {
                new.raw_copy_file(part).ok()?;
                continue;
            };
            new.start_file(name, options).ok()?;
            new.write_all(xml.as_bytes()).ok()?;
        }
        Some(new.finish().ok()?.into_inner())
    }

    fn tab_with(&self, numbers: &BTreeMap<Position, f64>) -> Option<String> {
        let tab = Element::root(&self.tab_xml)?;
        let columns = tab.child("cols").and_then(|all| all.children("col"));
        let columns = columns.unwrap_or_default();
        let rows = rows(&tab)?;
        let mut edits = Vec::new();
        for (&position, &number) in numbers {
            let found = rows.binary_search_by_key(&position.row, |row| row.index);
            edits.push(rows[found.ok()?].edit(position.column, number, &columns)?);
        }
        // A total would show its old value in a program that does not calculate on opening. The
        // names, which may be formulas too, lie to the left and keep theirs.
        if let Some(first_column) = numbers.keys().map(|position| position.column).min() {
            for (_, cell) in rows.iter().flat_map(|row| row.cells.range(first_column..)) {
                if let (Some(_), Some(value)) = (cell.child("f"), cell.child("v")) {
                    edits.push(Edit {
                        range: value.whole,
                        text: String::new(),
                    });
                }
            }
        }
        edited(&self.tab_xml, edits)
    }
}

impl Row<'_> {
    /// The cell keeps its style, or takes that of its row or column.
    fn edit(&self, column: usize, number: f64, columns: &[Element]) -> Option<Edit> {
        let (range, style) = match self.cells.get(&column) {
            Some(old) => (old.whole.clone(), old.number("s")),
            None => {
                let before = self.cells.range(..column).next_back();
                let place = before.map_or(self.element.inner.start, |(_, cell)| cell.whole.end);
                let of_row = self.element.number("s");
                (place..place, of_row.or(style_of_column(column, columns)))
            }
        };
        let name = row_col_to_cell(self.index.try_into().ok()?, column.try_into().ok()?);
        let (x, style) = (self.element.prefix(), style.unwrap_or(0));
        let text = format!(r#"<{x}c r="{name}" s="{style}"><{x}v>{number}</{x}v></{x}c>"#);
        Some(Edit { range, text })
    }
}

fn style_of_column(column: usize, columns: &[Element]) -> Option<usize> {
    for span in columns {
        if (span.number("min")?..=span.number("max")?).contains(&(column + 1)) {
            return span.number("style");
        }
    }
    None
}

/// A row or cell that does not say where it lies follows the one before it.
fn rows<'a>(tab: &Element<'a>) -> Option<Vec<Row<'a>>> {
    let mut rows = Vec::new();
    let mut next_row = 0;
    for element in tab.child("sheetData")?.children("row")? {
        let index = match element.number("r") {
            Some(number) => number.checked_sub(1)?,
            None => next_row,
        };
        let mut cells = BTreeMap::new();
        let mut next_column = 0;
        for cell in element.children("c")? {
            let column = match cell.attribute("r") {
                Some(name) => column_in(&name)?,
                None => next_column,
            };
            cells.insert(column, cell);
            next_column = column.checked_add(1)?;
        }
        rows.push(Row {
            index,
            element,
            cells,
        });
        next_row = index.checked_add(1)?;
    }
    Some(rows)
}

/// 27 for `AB12`.
fn column_in(cell_name: &str) -> Option<usize> {
    let mut number: usize = 0;
    for letter in cell_name.bytes().take_while(u8::is_ascii_alphabetic) {
        let digit = usize::from(letter.to_ascii_uppercase() - b'A') + 1;
        number = number.checked_mul(LETTERS)?.checked_add(digit)?;
    }
    number.checked_sub(1)
}

fn part(bytes: &[u8], path: &str) -> Option<String> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let text = io::read_to_string(zip.by_name(path).ok()?).ok()?;
    Some(text.trim_start_matches('\u{feff}').to_owned())
}

fn path_of_tab(name: &str, workbook_xml: &str, relations_xml: &str) -> Option<String> {
    let tabs = Element::root(workbook_xml)?
        .child("sheets")?
        .children("sheet")?;
    let is_named = |tab: &&Element| tab.attribute("name").as_deref() == Some(name);
    let id = tabs.iter().find(is_named)?.attribute("id");
    let relations = Element::root(relations_xml)?.children("Relationship")?;
    let relation = relations.iter().find(|it| it.attribute("Id") == id)?;
    let target = relation.attribute("Target")?;
    Some(match target.strip_prefix('/') {
        Some(path) => path.to_owned(),
        None => format!("xl/{target}"),
    })
}

/// Excel calculates a workbook without `calcPr` in any case.
fn calculating_when_opened(workbook_xml: &str) -> Option<String> {
    let mut edits = Vec::new();
    if let Some(settings) = Element::root(workbook_xml)?.child("calcPr")
        && settings.attribute("fullCalcOnLoad").is_none()
    {
        let end_of_name = settings.whole.start + settings.prefix().len() + "<calcPr".len();
        edits.push(Edit {
            range: end_of_name..end_of_name,
            text: r#" fullCalcOnLoad="1""#.to_owned(),
        });
    }
    edited(workbook_xml, edits)
}

fn edited(xml: &str, mut edits: Vec<Edit>) -> Option<String> {
    edits.sort_by_key(|edit| edit.range.start);
    let mut result = String::new();
    let mut copied_up_to = 0;
    for Edit { range, text } in edits {
        result += xml.get(copied_up_to..range.start)?;
        result += &text;
        copied_up_to = range.end;
    }
    Some(result + xml.get(copied_up_to..)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_put_in_order_however_the_tab_is_written() {
        let tab = |cells: &str| {
            format!(
                "<x:worksheet><x:cols><x:col min='2' max='2' style='7'/></x:cols><x:sheetData>\
                 <x:row/><x:row><x:c><x:v>1</x:v></x:c>{cells}</x:row></x:sheetData></x:worksheet>"
            )
        };
        let original = Original {
            bytes: Vec::new(),
            workbook_xml: String::new(),
            tab_path: String::new(),
            tab_xml: tab("<x:c r='C2' s='3' t='s'/><x:c><x:f>C2</x:f><x:v>0</x:v></x:c>"),
            formulas: BTreeSet::new(),
        };
        let numbers = [(1, 7.5), (2, 8.0), (27, 0.0)];
        let numbers = numbers.map(|(column, number)| (Position { row: 1, column }, number));
        let expected = tab(concat!(
            r#"<x:c r="B2" s="7"><x:v>7.5</x:v></x:c><x:c r="C2" s="3"><x:v>8</x:v></x:c>"#,
            r#"<x:c><x:f>C2</x:f></x:c><x:c r="AB2" s="0"><x:v>0</x:v></x:c>"#
        ));
        assert_eq!(original.tab_with(&numbers.into()), Some(expected));
        assert_eq!(column_in("AB2"), Some(27));
    }
}

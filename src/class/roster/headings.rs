//! What the headings of a roster say about its columns.

use super::line::Line;
use crate::text::fold_name;

// Headings as `fold_name` gives them, in order of preference.
const FULL_NAME: &str = "name fullname naam volledigenaam displayname sortablename names namen \
    nom student leerling cursist pupil learner";
const FIRST_NAME: &str = "firstname givenname forename first voornaam roepnaam voornamen prenom \
    vorname";
const INFIX: &str = "tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels tussenv voorv tv";
const LAST_NAME: &str = "lastname surname familyname last achternaam familienaam nachname";
const ID: &str = "id identifier identificatie studentid userid orgdefinedid idnumber idnummer \
    studentnumber studentno studentnummer studentnr leerlingnummer leerlingnr llnr stamnummer \
    stamnr username gebruikersnaam login sisloginid";
const GROUP: &str = "team teamname teamnaam group groupname groep groepsnaam";
/// Columns that are not used, but help to tell headings from a student.
const OTHER: &str = "nr no number nummer klas class section email emailaddress emailadres mail \
    status role rol notes opmerking opmerkingen geboortedatum geslacht";
const MARK: &str = "grade cijfer";
/// Words that change nothing in a heading such as `Naam van de leerling`.
const QUALIFIERS: &str = "student students leerling cursist deelnemer pupil van de of the";

/// Where a roster has its names, ids and groups.
pub(super) struct Headings {
    /// The parts of the name, in the order in which they are spoken.
    pub(super) name: Vec<usize>,
    pub(super) ids: Vec<usize>,
    pub(super) group: Option<usize>,
    /// The columns with a heading that means nothing here.
    pub(super) unknown: Vec<usize>,
    /// Those, and the ones that are headed as marks.
    pub(super) free: Vec<usize>,
    /// How many headings are understood.
    pub(super) known: usize,
    pub(super) width: usize,
}

impl Headings {
    /// `None` if the line heads neither names nor ids.
    pub(super) fn of(line: &Line) -> Option<Self> {
        let keys: Vec<_> = line.cells.iter().map(|cell| key(cell)).collect();
        let name = name_columns(&keys);
        let ids = columns_headed(&keys, ID);
        if name.is_empty() && ids.is_empty() {
            return None;
        }
        let unknown: Vec<_> = (0..keys.len()).filter(|&at| keys[at].is_none()).collect();
        let known = keys.len() - unknown.len();
        // As in `Last, James`.
        if let [surname, first_name] = &line.cells[..]
            && known == 1
            && first_name.starts_with(' ')
            && !["name", "naam"].contains(&fold_name(surname).as_str())
        {
            return None;
        }
        let mut free = Vec::from_iter(0..keys.len());
        free.retain(|&at| keys[at].is_none_or(|key| MARK.split(' ').any(|mark| mark == key)));
        Some(Self {
            free,
            name,
            ids,
            group: column_headed(&keys, GROUP),
            unknown,
            known,
            width: keys.len(),
        })
    }
}

pub(super) fn is_heading(cell: &str) -> bool {
    key(cell).is_some()
}

/// The listed heading that a cell stands for.
fn key(cell: &str) -> Option<&'static str> {
    // As in `Name (last, first)`.
    let heading = cell.split('(').next().unwrap_or(cell);
    listed(&fold_name(heading)).or_else(|| listed(&without_qualifiers(heading)))
}

fn listed(folded: &str) -> Option<&'static str> {
    let lists = [
        FULL_NAME, FIRST_NAME, INFIX, LAST_NAME, ID, GROUP, OTHER, MARK,
    ];
    let mut all = lists.into_iter().flat_map(|list| list.split(' '));
    all.find(|heading| *heading == folded)
}

fn without_qualifiers(heading: &str) -> String {
    let mut folded = String::new();
    for word in heading.split([' ', '_', '-']).map(fold_name) {
        if !QUALIFIERS.split(' ').any(|qualifier| qualifier == word) {
            folded += &word;
        }
    }
    // As in `Leerlingnaam`.
    for start in ["student", "leerling"] {
        if let Some(rest @ ("name" | "naam")) = folded.strip_prefix(start) {
            return rest.to_owned();
        }
    }
    folded
}

fn name_columns(keys: &[Option<&str>]) -> Vec<usize> {
    let full = column_headed(keys, FULL_NAME);
    let first = column_headed(keys, FIRST_NAME);
    let infix = column_headed(keys, INFIX);
    let last = column_headed(keys, LAST_NAME);
    let parts = match (first, last) {
        // Beside `Voornaam`, `Naam` is the surname.
        (Some(_), _) => [first, infix, last.or(full)],
        // Beside `Surname`, `Name` is the first name.
        (None, Some(_)) => [full, infix, last],
        (None, None) => [full, None, None],
    };
    parts.into_iter().flatten().collect()
}

fn column_headed(keys: &[Option<&str>], headings: &str) -> Option<usize> {
    columns_headed(keys, headings).first().copied()
}

/// In the order of `headings`.
fn columns_headed(keys: &[Option<&str>], headings: &str) -> Vec<usize> {
    let mut columns = Vec::new();
    if keys.iter().any(Option::is_some) {
        for heading in headings.split(' ') {
            columns.extend(keys.iter().position(|key| *key == Some(heading)));
        }
    }
    columns
}

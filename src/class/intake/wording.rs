//! Why a file was not graded and how a download is laid out, as values and in the teacher's language.

use crate::messages::{Lang, say};

#[derive(Clone, Copy, Default)]
pub(crate) enum Layout {
    Platform(&'static str),
    Pattern,
    FilePerStudent,
    #[default]
    FolderPerStudent,
    FolderPerExercise,
}

impl Layout {
    pub(crate) fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Platform(name) => name,
            Self::Pattern => lang.pick("the name pattern", "het naampatroon"),
            Self::FilePerStudent => {
                lang.pick("a file for each student", "een bestand per leerling")
            }
            Self::FolderPerStudent => {
                lang.pick("a folder for each student", "een map per leerling")
            }
            Self::FolderPerExercise => {
                lang.pick("a folder for each exercise", "een map per oefening")
            }
        }
    }
}

/// Sizes are in MiB, and a list of names is already joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    // The file cannot be read.
    Document { extension: String },
    Picture { extension: String },
    OtherArchive { extension: String },
    Link,
    LeadsOutside,
    Locked,
    OddCompression,
    Damaged,
    DamagedZip,
    Unreadable { error: String },

    // It is over a cap.
    TooLarge { most: u64 },
    ZipTooLarge { most: u64 },
    ZipTooFull { files: usize, size: u64 },
    NestedTooDeep { most: usize },
    PathTooLong { most: usize },
    CrowdedOut { most: u64 },
    TooManySources { most: usize },

    // Its owner is unclear.
    Ownerless,
    NotOnRoster,
    LooksLike { student: String },
    FileMayBeTheirs { path: String },
    WorkMayBeTheirs { student: String },

    // Its program is unclear.
    NeedsUnreadable { name: String },
    Rivals { exercise: String, names: String },
    SeveralMains { names: String, extension: String },
    Outranked { exercise: String, graded: String },
    PartOfUngraded { exercise: String },
    SavedAsText { name: String },
    UnknownLanguage,
    FitsNoExercise { examples: String },
    FitsSeveral { exercises: String },

    // No mark depends on it.
    Paperwork,
    Receipt,
    Empty,
    EarlierAttempt,
    Copy,
    Unused,
    NotSource,
    NotBeingGraded { exercises: String },
    Foreign,

    // Another reason, with the file that it is about.
    About { name: String, reason: Box<Self> },
}

impl Reason {
    /// What is wrong, and the mend.
    pub(crate) fn text(&self, lang: Lang) -> String {
        let zip_mend = lang.pick(
            "ask for the source code only, or if it holds a whole class, grade this zip itself",
            "vraag alleen om de broncode, of beoordeel deze zip apart als er een hele klas in zit",
        );
        match self {
            Self::Document { extension } => say!(
                lang,
                "a .{extension} is a document, not a program; ask for the source file",
                "een .{extension} is een document, geen programma; vraag om het bestand met de code"
            ),
            Self::Picture { extension } => say!(
                lang,
                "a .{extension} is a picture, not a program; ask for the source file",
                "een .{extension} is een afbeelding of video, geen programma; vraag om het bestand met de code"
            ),
            Self::OtherArchive { extension } => say!(
                lang,
                "a .{extension} cannot be opened; unpack it yourself, or ask for a zip",
                "een .{extension} kan niet worden geopend; pak het bestand zelf uit of vraag om een zip"
            ),
            Self::Link => say!(
                lang,
                "it is a link or a special file, and those are not followed; ask for the file itself",
                "dit is een koppeling of een speciaal bestand, en die worden niet gevolgd; vraag om het bestand zelf"
            ),
            Self::LeadsOutside => say!(
                lang,
                "its path leads outside the zip; ask for the file itself",
                "het pad wijst naar een plek buiten de zip; vraag om het bestand zelf"
            ),
            Self::Locked => say!(
                lang,
                "it is locked with a password; ask for a zip without one",
                "er zit een wachtwoord op; vraag om een zip zonder wachtwoord"
            ),
            Self::OddCompression => say!(
                lang,
                "it is compressed in an unusual way; unpack the zip yourself",
                "het is op een ongewone manier ingepakt; pak de zip zelf uit"
            ),
            Self::Damaged => say!(
                lang,
                "it is damaged; ask for it again",
                "het is beschadigd; vraag het opnieuw op"
            ),
            Self::DamagedZip => {
                say!(
                    lang,
                    "the zip is damaged; ask for it again",
                    "de zip is beschadigd; vraag om een nieuwe"
                )
            }
            Self::Unreadable { error } => {
                say!(
                    lang,
                    "it cannot be read: {error}",
                    "het kan niet worden gelezen: {error}"
                )
            }
            Self::TooLarge { most } => say!(
                lang,
                "it is larger than {most} MiB; ask for the source code only",
                "het is groter dan {most} MiB; vraag alleen om de broncode"
            ),
            Self::ZipTooLarge { most } => {
                say!(
                    lang,
                    "it is larger than {most} MiB; {zip_mend}",
                    "de zip is groter dan {most} MiB; {zip_mend}"
                )
            }
            Self::ZipTooFull { files, size } => say!(
                lang,
                "it holds more than {files} files or {size} MiB; {zip_mend}",
                "de zip bevat meer dan {files} bestanden of {size} MiB; {zip_mend}"
            ),
            Self::NestedTooDeep { most } => say!(
                lang,
                "zips are nested more than {most} deep; unpack it yourself",
                "er zitten meer dan {most} zips in elkaar; pak ze zelf uit"
            ),
            Self::PathTooLong { most } => say!(
                lang,
                "its path is longer than {most} bytes; ask for the file itself",
                "het pad is langer dan {most} bytes; vraag om het bestand zelf"
            ),
            Self::CrowdedOut { most } => say!(
                lang,
                "the download exceeds {most} MiB, and this is among its largest files; grade it apart",
                "de download is groter dan {most} MiB en dit is een van de grootste bestanden; beoordeel het apart"
            ),
            Self::TooManySources { most } => say!(
                lang,
                "this student has more than {most} source files; remove those that are not their own",
                "deze leerling heeft meer dan {most} bestanden met code; verwijder wat geen eigen werk is"
            ),
            Self::Ownerless => say!(
                lang,
                "cannot tell whose this is; name it like the others, or describe the names with --pattern",
                "onduidelijk van wie dit is; geef het een naam zoals de andere, of beschrijf de namen met --pattern"
            ),
            Self::NotOnRoster => say!(
                lang,
                "this name is not on the roster, or not just once, so it has a row of its own; check the spelling",
                "deze naam staat niet (of niet eenduidig) op de klaslijst en krijgt een eigen rij; controleer de spelling"
            ),
            Self::LooksLike { student } => say!(
                lang,
                "this may be the work of {student}; if so, correct the name, and if not, list both with --roster",
                "dit is misschien werk van {student}; verbeter dan de naam, of zet anders beiden op de lijst van --roster"
            ),
            Self::FileMayBeTheirs { path } => {
                say!(
                    lang,
                    "{path} may be this student's",
                    "{path} is misschien van deze leerling"
                )
            }
            Self::WorkMayBeTheirs { student } => say!(
                lang,
                "the work of {student} may be this student's",
                "het werk van {student} is misschien van deze leerling"
            ),
            Self::NeedsUnreadable { name } => say!(
                lang,
                "it needs {name}, which could not be read; ask for that again",
                "het programma heeft {name} nodig, maar dat bestand is onleesbaar; vraag het opnieuw op"
            ),
            Self::Rivals { exercise, names } => say!(
                lang,
                "several programs could be the one for {exercise}: {names}; keep one",
                "meerdere programma's komen in aanmerking voor {exercise}: {names}; houd er één over"
            ),
            Self::SeveralMains { names, extension } => say!(
                lang,
                "cannot tell which file starts the program: {names}; call that one main.{extension}",
                "onduidelijk met welk bestand het programma begint: {names}; noem dat bestand main.{extension}"
            ),
            Self::Outranked { exercise, graded } => say!(
                lang,
                "{graded} is taken as the program for {exercise}; remove that if this one is meant",
                "{graded} telt als het programma voor {exercise}; verwijder {graded} als dit bestand bedoeld is"
            ),
            Self::PartOfUngraded { exercise } => say!(
                lang,
                "it is part of a program for {exercise} that could not be graded",
                "het hoort bij een programma voor {exercise} dat niet beoordeeld kon worden"
            ),
            Self::SavedAsText { name } => say!(
                lang,
                "it was saved as text; if it is a program, rename it to {name}",
                "het is als tekst opgeslagen; hernoem het naar {name} als het een programma is"
            ),
            Self::UnknownLanguage => say!(
                lang,
                "it is not source code in a language that the judge knows; check its extension",
                "dit is geen code in een taal die de judge kent; controleer de extensie"
            ),
            Self::FitsNoExercise { examples } => say!(
                lang,
                "its name fits no exercise; call it after one, such as {examples}, add an alias, \
                 or grade one exercise with -e",
                "de naam past bij geen enkele oefening; geef het bestand de naam van een oefening, zoals {examples}, \
                 voeg een alias toe of beoordeel één oefening met -e"
            ),
            Self::FitsSeveral { exercises } => say!(
                lang,
                "its name fits several exercises: {exercises}; call it after one",
                "de naam past bij meerdere oefeningen: {exercises}; gebruik één van die namen"
            ),
            Self::Paperwork => say!(lang, "not a submission", "geen inzending"),
            Self::Receipt => say!(
                lang,
                "Blackboard's receipt",
                "de ontvangstbevestiging van Blackboard"
            ),
            Self::Empty => say!(lang, "the file is empty", "het bestand is leeg"),
            Self::EarlierAttempt => say!(lang, "an earlier attempt", "een eerdere poging"),
            Self::Copy => say!(
                lang,
                "a copy of the program that is graded",
                "een kopie van het beoordeelde programma"
            ),
            Self::Unused => say!(
                lang,
                "no graded program uses it",
                "geen enkel beoordeeld programma gebruikt het"
            ),
            Self::NotSource => say!(lang, "not source code", "geen broncode"),
            Self::NotBeingGraded { exercises } => say!(
                lang,
                "it is for {exercises}, which is not being graded",
                "het hoort bij {exercises}, en dat wordt nu niet beoordeeld"
            ),
            Self::Foreign => say!(
                lang,
                "it is for an exercise that the course does not have",
                "het hoort bij een oefening die niet in de cursus zit"
            ),
            Self::About { name, reason } => format!("{name}: {}", reason.text(lang)),
        }
    }
}

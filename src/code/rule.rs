//! One entry of `require` or `forbid`.

use serde::{Deserialize, Serialize};

use super::{
    construct::{Construct, NAMES},
    reading::{ANY_MODULE, Certainty, Thing, Use},
    spelling,
};

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Rule {
    pub(crate) written: String,
    target: Target,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
enum Target {
    Construct(Construct),
    /// A function, method or class, perhaps after its owners: `sort`, `math.sqrt`.
    Name(String),
    /// Only after a dot.
    Method(String),
    Import(String),
}

const FORMS: &str = "write a construct such as \"while\", a function such as \"sum\", \
    a method such as \".sort\", or an import such as \"import math\"";

impl TryFrom<String> for Rule {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        let written = written.trim().to_owned();
        let target = Target::parse(&written)?;
        Ok(Self { written, target })
    }
}

impl Rule {
    /// Whether no program can have what `required` names, and keep this as a `forbid`.
    pub(crate) fn rules_out(&self, required: &Self) -> bool {
        match (&self.target, &required.target) {
            (Target::Construct(own), Target::Construct(other)) => own.covers(*other),
            (Target::Name(own), Target::Name(other) | Target::Method(other)) => {
                ends_with_path(other, own)
            }
            (Target::Import(own), Target::Import(other)) => starts_with_path(other, own),
            (own, other) => own == other,
        }
    }

    pub(super) fn names(&self, thing: &Thing) -> bool {
        match (&self.target, thing) {
            (Target::Construct(wanted), Thing::Construct(used)) => wanted.covers(*used),
            (Target::Name(wanted), Thing::Name(path)) => ends_with_path(path, wanted),
            (Target::Method(wanted), Thing::Name(path)) => path.ends_with(&format!(".{wanted}")),
            (Target::Import(wanted), Thing::Import(module)) => {
                module == ANY_MODULE || starts_with_path(module, wanted)
            }
            _ => false,
        }
    }

    /// A program's own `is_prime` is the one that is asked for, but its own `sum` is not.
    pub(super) fn is_met_by(&self, used: &Use) -> bool {
        let wants_library = match &self.target {
            Target::Name(name) | Target::Method(name) => spelling::is_well_known(name),
            _ => false,
        };
        self.names(&used.thing) && !(wants_library && used.certainty == Certainty::Own)
    }
}

impl Target {
    fn parse(written: &str) -> Result<Self, String> {
        if let Some(construct) = Construct::named(written) {
            return Ok(Self::Construct(construct));
        }
        if let Some(target) = Self::of_import(written) {
            return Ok(target);
        }
        let with_dots = written.trim_start_matches("std::").replace("::", ".");
        let path = with_dots.trim_end_matches("()");
        let name = path.strip_prefix('.').unwrap_or(path);
        if !name.split('.').all(is_identifier) || name == "import" {
            let mend = match spelling::construct_among(written) {
                Some(construct) => format!("did you mean `{construct}`?"),
                None => FORMS.to_owned(),
            };
            return Err(format!("`{written}` is not a rule; {mend}"));
        }
        // Brackets say that the name is meant as it stands.
        if !written.ends_with("()") {
            refuse_slip(written, name)?;
        }
        if path.starts_with('.') {
            return Ok(Self::Method(name.to_owned()));
        }
        Ok(Self::Name(name.to_owned()))
    }

    fn of_import(written: &str) -> Option<Self> {
        let words: Vec<_> = written.trim_end_matches(';').split_whitespace().collect();
        let module = match words[..] {
            ["import" | "#include", module] | ["from", module, "import", "*"] => module,
            ["from", module, "import", name] if is_identifier(name) => {
                return Some(Self::Name(format!("{module}.{name}")));
            }
            _ => return None,
        };
        let module = module.trim_matches(['<', '>', '"', '\'']);
        let module = module.trim_end_matches(".*").trim_start_matches("node:");
        let is_fit = |c: char| c.is_alphanumeric() || "_./+-@".contains(c);
        let is_module = !module.is_empty() && module.chars().all(is_fit);
        is_module.then(|| Self::Import(module.to_owned()))
    }
}

fn refuse_slip(written: &str, name: &str) -> Result<(), String> {
    let is_bare = written == name;
    if is_bare && spelling::is_other_keyword(name) {
        let names = NAMES.map(|(name, _)| name).join(", ");
        return Err(format!(
            "no rule can look for `{name}`; the constructs are {names}"
        ));
    }
    let Some(meant) = spelling::probably_meant(name) else {
        return Ok(());
    };
    if !is_bare && Construct::named(meant).is_some() {
        return Ok(());
    }
    let meant = written.replace(name, meant);
    Err(format!(
        "`{written}` looks mistyped; did you mean `{meant}`? If not, write `{written}()`"
    ))
}

fn is_identifier(word: &str) -> bool {
    let is_fit = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    word.starts_with(|c: char| !c.is_numeric()) && word.chars().all(is_fit)
}

fn ends_with_path(path: &str, end: &str) -> bool {
    let before = path.strip_suffix(end);
    before.is_some_and(|before| before.is_empty() || before.ends_with('.'))
}

fn starts_with_path(path: &str, start: &str) -> bool {
    let after = path.strip_prefix(start);
    after.is_some_and(|after| after.is_empty() || after.starts_with(['.', '/']))
}

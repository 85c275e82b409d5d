//! Finds the functions, methods and classes that a file uses, and tells its own from a library's.

use std::collections::{HashMap, HashSet};

use super::{Dialect, Notes, Outline, imports::Wildcards, outline::Function};
use crate::code::reading::{Call, Certainty, Thing};

const BEFORE_OWN_NAME: [&str; 8] = [
    "class",
    "struct",
    "interface",
    "enum",
    "record",
    "namespace",
    "union",
    "typename",
];
const STREAMS: [&str; 4] = ["cin", "cout", "cerr", "endl"];
/// How many owners of a name are kept, as in `java.util.Arrays.sort`.
const MOST_OWNERS: usize = 4;

/// What a program defines, in any of its files.
#[derive(Default)]
pub(super) struct OwnNames<'a> {
    functions: HashMap<&'a str, Vec<&'a Function<'a>>>,
    /// Classes and macros, and in JavaScript variables.
    others: HashSet<&'a str>,
    /// JavaScript's names for whole files: `tools = require(…)`, `import * as tools`.
    modules: HashSet<&'a str>,
    /// The parts of Java's records, each of which is a method too.
    components: HashSet<&'a str>,
    /// Whatever may be a field of one of its objects.
    fields: HashSet<&'a str>,
}

impl<'a> OwnNames<'a> {
    pub(super) fn of(outlines: &'a [Outline<'a>]) -> Self {
        let mut own = Self::default();
        for code in outlines {
            for function in &code.functions {
                own.functions
                    .entry(function.name)
                    .or_default()
                    .push(function);
            }
            for at in (0..code.tokens.len()).filter(|&at| code.is_name(at)) {
                let before = code.before(at);
                let is_assigned = code.text(at + 1) == "=";
                let is_macro = before.starts_with('#') && before.ends_with("define");
                let is_script = code.dialect == Dialect::JavaScript;
                let is_module = code.text(at + 2) == "require" || code.text(at + 1) == "from";
                let is_variable = is_script && is_assigned && !code.is_member(at) && !is_module;
                if is_script && is_module {
                    own.modules.insert(code.text(at));
                }
                if BEFORE_OWN_NAME.contains(&before) || is_macro || is_variable {
                    own.others.insert(code.text(at));
                }
                if before == "record"
                    && let Some(close) = code.partner(at + 1)
                {
                    own.components
                        .extend((at + 1..close).map(|part| code.text(part)));
                }
                if is_assigned || !code.is_member(at) {
                    own.fields.insert(code.text(at));
                }
            }
        }
        own
    }

    fn named(&self, name: &str) -> &[&'a Function<'a>] {
        self.functions.get(name).map_or(&[], Vec::as_slice)
    }
}

/// How a name is reached.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Nobody,
    /// `this`, or one of the program's own classes.
    Program,
    /// Such as `std` or `Math`.
    Library,
    /// An object of unknown type.
    Unknown,
}

impl Notes<'_> {
    pub(super) fn names(&mut self, own: &OwnNames, wildcards: &Wildcards) {
        let code = self.code;
        let mut upcoming = code.functions.iter().peekable();
        let mut around: Vec<&Function> = Vec::new();
        let mut is_in_import = false;
        for at in 0..code.tokens.len() {
            match code.text(at) {
                "import" | "package" if code.dialect == Dialect::Java => is_in_import = true,
                ";" => is_in_import = false,
                _ => {}
            }
            while around.pop_if(|function| function.body.end <= at).is_some() {}
            if let Some(function) = upcoming.next_if(|function| function.name_at == at) {
                self.note(Thing::Name(self.path_of(at)), at, Certainty::Own);
                around.push(function);
            } else if code.is_name(at) && !is_in_import {
                self.name(at, around.last().copied(), own, wildcards);
            }
        }
    }

    fn name(&mut self, at: usize, within: Option<&Function>, own: &OwnNames, wild: &Wildcards) {
        let code = self.code;
        let name = code.text(at);
        let arguments = code.end_of_type_arguments(at + 1).unwrap_or(at) + 1;
        // Outside any function, C has only declarations, such as `char *copy(char *);`.
        let is_prototype = code.dialect.has_preprocessor()
            && within.is_none()
            && ["*", "&"].contains(&code.before(at));
        // A constructor of C++ sets its fields before its body: `Row() : sum(0) {}`.
        let is_field = within.is_some_and(|it| (it.parameters.end..it.body.start).contains(&at))
            && [":", ","].contains(&code.before(at));
        if code.is_declared(at) || is_prototype || is_field {
            return;
        }
        let is_called = code.text(arguments) == "(";
        let owner = self.owner_of(at, own);
        let certainty = if is_called {
            self.certainty_of_call(at, owner, within, own)
        } else if let Some(certainty) = self.certainty_of_mention(at, owner, own) {
            certainty
        } else {
            return;
        };
        self.note(Thing::Name(self.path_of(at)), at, certainty);
        if owner == Owner::Nobody && certainty == Certainty::Sure {
            self.note_full_names(at, wild);
        }
        if is_called
            && owner != Owner::Library
            && code.before(at) != "new"
            && let Some(caller) = within.filter(|it| !self.is_parameter(name, it))
        {
            self.note_call(caller, at, code.count_between(arguments), owner, own);
        }
    }

    fn certainty_of_call(
        &self,
        at: usize,
        owner: Owner,
        within: Option<&Function>,
        own: &OwnNames,
    ) -> Certainty {
        let name = self.code.text(at);
        let namesakes = own.named(name);
        let is_defined = !namesakes.is_empty()
            || own.others.contains(name)
            || within.is_some_and(|function| self.is_parameter(name, function));
        // JavaScript can make any function a method, as `module.exports = { sum }` does.
        let may_be_exported = own.modules.contains(self.code.before(at.saturating_sub(1)));
        let may_be_method = namesakes.iter().any(|it| it.is_method || may_be_exported);
        match owner {
            Owner::Nobody if is_defined => Certainty::Own,
            Owner::Program => Certainty::Own,
            Owner::Unknown if may_be_method || own.components.contains(name) => Certainty::Doubtful,
            Owner::Unknown if self.code.dialect == Dialect::C => Certainty::Own,
            _ => Certainty::Sure,
        }
    }

    /// For a name that is not called. `None` for what is likely a variable.
    fn certainty_of_mention(&self, at: usize, owner: Owner, own: &OwnNames) -> Option<Certainty> {
        let code = self.code;
        let name = code.text(at);
        let is_type = code.is_name(at + 1) && code.is_declared(at + 1)
            || code.end_of_type_arguments(at + 1).is_some();
        let is_class = is_capitalised(name) && [".", "::"].contains(&code.text(at + 1));
        let is_stream = code.dialect == Dialect::Cpp && STREAMS.contains(&name);
        match owner {
            Owner::Library => Some(Certainty::Sure),
            Owner::Unknown if !own.fields.contains(name) => Some(Certainty::Sure),
            Owner::Nobody if is_type || is_class || is_stream => {
                Some(if own.others.contains(name) {
                    Certainty::Own
                } else {
                    Certainty::Sure
                })
            }
            _ => None,
        }
    }

    fn is_parameter(&self, name: &str, function: &Function) -> bool {
        let mut parameters = function.parameters.clone();
        parameters.any(|at| self.code.text(at) == name)
    }

    fn owner_of(&self, at: usize, own: &OwnNames) -> Owner {
        let code = self.code;
        if !code.is_member(at) {
            return Owner::Nobody;
        }
        let owner = code.before(at - 1);
        let is_own_class = own.others.contains(owner) && owner.starts_with(char::is_uppercase);
        let is_scope = code.before(at) == "::" && code.dialect == Dialect::Cpp;
        if owner == "this" || is_own_class || (is_scope && own.others.contains(owner)) {
            Owner::Program
        } else if is_scope && !(at >= 2 && code.is_name(at - 2)) {
            Owner::Nobody
        } else if is_scope || is_capitalised(owner) || owner == "console" {
            Owner::Library
        } else {
            Owner::Unknown
        }
    }

    /// Such as `sum`, `Math.max`, or `.sort` after something that has no name.
    fn path_of(&self, mut at: usize) -> String {
        let code = self.code;
        let mut path = code.text(at).to_owned();
        for _ in 0..MOST_OWNERS {
            if !code.is_member(at) {
                break;
            }
            if at < 2 || !code.is_name(at - 2) {
                return format!(".{path}");
            }
            at -= 2;
            path = format!("{}.{path}", code.text(at));
        }
        path
    }

    /// What a bare name stands for, given Java's imports.
    fn note_full_names(&mut self, at: usize, wildcards: &Wildcards) {
        let name = self.code.text(at);
        for imported in &wildcards.statics {
            if let Some((class, member)) = imported.rsplit_once('.')
                && (member == name || member == "*")
            {
                self.note(Thing::Name(format!("{class}.{name}")), at, Certainty::Sure);
            }
        }
        for package in wildcards.packages.iter().filter(|_| is_capitalised(name)) {
            self.note(
                Thing::Import(format!("{package}.{name}")),
                at,
                Certainty::Sure,
            );
        }
    }

    fn note_call(
        &mut self,
        caller: &Function,
        at: usize,
        given: usize,
        owner: Owner,
        own: &OwnNames,
    ) {
        let mut candidates = own.named(self.code.text(at)).to_vec();
        let is_script = self.code.dialect == Dialect::JavaScript;
        match owner {
            Owner::Nobody if is_script => candidates.retain(|it| !it.is_method),
            Owner::Nobody => {}
            _ => candidates.retain(|it| it.is_method),
        }
        let fits = |function: &&Function| function.arity.is_none_or(|arity| arity == given);
        if self.code.dialect.has_overloads() && candidates.iter().any(fits) {
            candidates.retain(fits);
        }
        let Some(callee) = candidates.first() else {
            return;
        };
        // A call with more arguments than parameters is of a library's function by the same name.
        let has_too_many = !is_script && callee.arity.is_some_and(|arity| arity < given);
        let is_sure = candidates.len() == 1 && owner != Owner::Unknown && !has_too_many;
        self.reading.note_call(Call {
            caller: identity(caller),
            callee: identity(callee),
            at: self.position(at),
            certainty: if is_sure {
                Certainty::Sure
            } else {
                Certainty::Doubtful
            },
        });
    }
}

/// Functions that share this cannot be told apart without knowing types.
fn identity(function: &Function) -> String {
    format!(
        "{} {:?} {}",
        function.name, function.arity, function.is_method
    )
}

/// As a class is, and a constant is not.
fn is_capitalised(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && (name == "JSON" || name.contains(char::is_lowercase))
}

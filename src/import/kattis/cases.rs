//! The tree of test cases under data/, with the settings that each inherits.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};
use toml::Value;

use super::{Package, scoring, validation, yaml::Yaml};
use crate::{
    course::Content,
    import::{Case, Imported, Overrides, join},
};

/// Keys of exercise.toml.
pub(super) type Keys = BTreeMap<&'static str, Value>;

/// A folder of cases, or one case.
pub(super) struct Node {
    /// From data/.
    pub(super) name: String,
    /// What its own file says, and that together with what it inherits.
    pub(super) own: Yaml,
    pub(super) inherited: Yaml,
    pub(super) children: Vec<Node>,
    /// A case's input and answer.
    pub(super) files: Option<(Content, Content)>,
    pub(super) keys: Keys,
}

impl Node {
    pub(super) fn cases(&mut self) -> Vec<&mut Node> {
        if self.files.is_some() {
            vec![self]
        } else {
            self.children.iter_mut().flat_map(Self::cases).collect()
        }
    }
}

pub(super) fn add(package: &Package, has_checker: bool, exercise: &mut Imported) -> Result<()> {
    let mut root = group(package, "", &Yaml::default())?;
    ensure!(
        !root.cases().is_empty(),
        "it has no .in files in data/sample or data/secret"
    );
    let mut notes = BTreeSet::new();
    for case in root.cases() {
        let Node {
            name,
            inherited,
            files,
            keys,
            ..
        } = case;
        if inherited
            .words("args")?
            .is_some_and(|arguments| !arguments.is_empty())
        {
            bail!(
                "data/{name} gives the program command-line arguments, and a case can only give input"
            );
        }
        let answer = files.as_ref().map(|(_, answer)| answer);
        *keys = validation::keys(package, inherited, has_checker, answer, &mut notes)?;
        let shown = inherited
            .text("full_feedback")
            .map(|word| ["true", "yes"].contains(&&*word.to_lowercase()));
        if !shown.unwrap_or(name.starts_with("sample/")) {
            keys.insert("hidden", true.into());
        }
        add_files(package, case, exercise);
        if case.inherited.has("hint")
            || package
                .source
                .has(package.folder, &format!("data/{}.hint", case.name))
        {
            notes.insert("the cases' hints: a case has no place for one".into());
        }
    }
    scoring::apply(package, &mut root, exercise, &mut notes)?;
    exercise.left_out.extend(notes);
    write(root, exercise);
    Ok(())
}

fn group(package: &Package, name: &str, above: &Yaml) -> Result<Node> {
    let folder = join("data", name);
    let own = package
        .yaml(&join(&folder, "test_group.yaml"))?
        .below(&package.yaml(&join(&folder, "testdata.yaml"))?);
    let inherited = own.below(above);
    let (mut children, mut entered) = (Vec::new(), BTreeSet::new());
    for (path, input) in package.under(&folder) {
        let Some(base) = path.strip_suffix(".in") else {
            continue;
        };
        match path.split_once('/') {
            // The other folders in data/ test the validators.
            Some((inner, _)) if name.is_empty() && !["sample", "secret"].contains(&inner) => {}
            Some((inner, _)) if inner.ends_with(".files") || !entered.insert(inner.to_owned()) => {}
            Some((inner, _)) => children.push(group(package, &join(name, inner), &inherited)?),
            None => {
                let base_path = join(&folder, base);
                let Some(answer) = package
                    .source
                    .file(&join(package.folder, &format!("{base_path}.ans")))
                else {
                    bail!("{base_path}.in has no {base}.ans beside it; add or generate it");
                };
                let own = package.yaml(&format!("{base_path}.yaml"))?;
                let (name, inherited, files) = (
                    join(name, base),
                    own.below(&inherited),
                    Some((input, answer)),
                );
                children.push(Node {
                    name,
                    own,
                    inherited,
                    children: Vec::new(),
                    files,
                    keys: Keys::new(),
                });
            }
        }
    }
    children.retain_mut(|child| !child.cases().is_empty());
    Ok(Node {
        name: name.to_owned(),
        own,
        inherited,
        children,
        files: None,
        keys: Keys::new(),
    })
}

/// A case's `.files` folder holds what the program finds in its working folder.
fn add_files(package: &Package, case: &Node, exercise: &mut Imported) {
    let mut files = package.under(&format!("data/{}.files", case.name));
    if !files.is_empty() {
        let shared = exercise
            .data
            .iter()
            .filter(|(path, _)| files.iter().all(|(own, _)| own != path));
        files.append(&mut shared.cloned().collect());
        exercise.case_data.insert(case.name.clone(), files);
    }
}

/// What all the cases in a folder share is written once, in that folder.
fn write(mut node: Node, exercise: &mut Imported) {
    let mut settings = if node.name.is_empty() {
        std::mem::take(&mut exercise.settings)
    } else {
        Overrides::default()
    };
    if node.files.is_none() {
        let mut cases = node.cases();
        let mut shared = cases
            .first()
            .map(|case| case.keys.clone())
            .unwrap_or_default();
        shared.retain(|&key, value| cases.iter().all(|case| case.keys.get(key) == Some(value)));
        cases
            .iter_mut()
            .for_each(|case| case.keys.retain(|key, _| !shared.contains_key(key)));
        node.keys.extend(shared);
    }
    node.keys
        .into_iter()
        .for_each(|(key, value)| settings.set(key, value));
    match node.files {
        Some((input, expected)) => exercise.cases.push(Case {
            name: node.name,
            input,
            expected,
            settings,
        }),
        None if node.name.is_empty() => exercise.settings = settings,
        None => _ = exercise.groups.insert(node.name, settings),
    }
    node.children
        .into_iter()
        .for_each(|child| write(child, exercise));
}

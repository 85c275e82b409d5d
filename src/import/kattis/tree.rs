//! The tree of test cases under data/, with the YAML settings that each inherits.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use super::{package::Package, yaml::Yaml};
use crate::{
    course::Content,
    import::{overrides::Overrides, paths::join, source::NamedFile},
};

/// What cannot be carried over from the cases. Many cases give the same note, which is kept once.
pub(super) type Notes = BTreeSet<String>;

/// A group of cases, or one case.
pub(super) struct Node {
    /// Its path from data/, which is empty for the root.
    pub(super) name: String,
    /// What its own YAML file says.
    pub(super) own: Yaml,
    /// That, together with what the groups around it say.
    pub(super) inherited: Yaml,
    pub(super) children: Vec<Node>,
    /// `None` for a group.
    pub(super) files: Option<CaseFiles>,
    /// What its exercise.toml will say.
    pub(super) settings: Overrides,
}

pub(super) struct CaseFiles {
    pub(super) input: Content,
    pub(super) answer: Content,
}

impl Node {
    fn new(name: String, own: Yaml, above: &Yaml) -> Self {
        Self {
            name,
            inherited: own.laid_over(above),
            own,
            children: Vec::new(),
            files: None,
            settings: Overrides::default(),
        }
    }

    pub(super) fn is_root(&self) -> bool {
        self.name.is_empty()
    }

    pub(super) fn is_case(&self) -> bool {
        self.files.is_some()
    }

    /// The cases at any depth in a group, or the case itself.
    pub(super) fn cases(&mut self) -> Vec<&mut Node> {
        if self.is_case() {
            vec![self]
        } else {
            self.children.iter_mut().flat_map(Self::cases).collect()
        }
    }

    /// Gives each of its cases an equal part of `points`.
    pub(super) fn share_evenly(&mut self, points: f64) {
        let cases = self.cases();
        let weight = points / cases.len() as f64;
        for case in cases {
            case.settings.set("weight", weight);
        }
    }

    /// Makes a group score only if all of its cases pass.
    pub(super) fn score_only_together(&mut self) {
        if !self.is_case() {
            self.settings.set("scoring", "all_or_nothing");
        }
    }
}

/// The root, which stands for data/. Groups without cases are left out.
pub(super) fn read(package: &Package) -> Result<Node> {
    read_group(package, "", &Yaml::default())
}

fn read_group(package: &Package, name: &str, above: &Yaml) -> Result<Node> {
    let folder = join("data", name);
    let current = package.yaml(&join(&folder, "test_group.yaml"))?;
    let legacy = package.yaml(&join(&folder, "testdata.yaml"))?;
    let mut group = Node::new(name.to_owned(), current.laid_over(&legacy), above);
    let mut entered = BTreeSet::new();
    for NamedFile { path, content } in package.under(&folder) {
        let Some(base) = path.strip_suffix(".in") else {
            continue;
        };
        let Some((subfolder, _)) = path.split_once('/') else {
            let case = read_case(package, &group, base, content)?;
            group.children.push(case);
            continue;
        };
        if is_subgroup(&group, subfolder) && entered.insert(subfolder.to_owned()) {
            let subgroup = read_group(package, &join(name, subfolder), &group.inherited)?;
            if !subgroup.children.is_empty() {
                group.children.push(subgroup);
            }
        }
    }
    Ok(group)
}

fn is_subgroup(group: &Node, subfolder: &str) -> bool {
    if group.is_root() {
        // The other folders in data/ test the validators.
        matches!(subfolder, "sample" | "secret")
    } else {
        // Such a folder holds the working files of one case.
        !subfolder.ends_with(".files")
    }
}

/// The case whose input is `base`.in.
fn read_case(package: &Package, group: &Node, base: &str, input: Content) -> Result<Node> {
    let name = join(&group.name, base);
    let path = join("data", &name);
    let Some(answer) = package.file(&format!("{path}.ans")) else {
        bail!("{path}.in has no {base}.ans beside it; add or generate it");
    };
    let own = package.yaml(&format!("{path}.yaml"))?;
    let mut case = Node::new(name, own, &group.inherited);
    case.files = Some(CaseFiles { input, answer });
    Ok(case)
}

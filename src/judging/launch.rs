//! Says how a prepared program or its compiler is started: the command, the environment and what it may read.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::Path,
};

use super::{
    Judge,
    prepare::{External, Form, executable_name},
};
use crate::{
    language::{ProgramFiles, Support},
    process::{Grants, Launch, Limits, STACK_KIB, system_path},
};

impl External<'_> {
    pub(super) fn has(&self, support: Support) -> bool {
        self.recipe
            .is_some_and(|recipe| recipe.support == Some(support))
    }

    /// Fills in a recipe's placeholders for files that lie in `folder`.
    pub(super) fn expand(
        &self,
        template: &[String],
        layout: &ProgramFiles,
        folder: &Path,
        memory: u64,
    ) -> Vec<OsString> {
        let tool = &self.toolchain.program;
        let values: [(&str, OsString); 8] = [
            ("{tool}", tool.into()),
            ("{tool_folder}", tool.parent().unwrap_or(tool).into()),
            ("{folder}", folder.into()),
            ("{main}", folder.join(&layout.main).into()),
            ("{executable}", folder.join(executable_name()).into()),
            ("{main_class}", (&layout.main_class).into()),
            ("{memory_mib}", (memory >> 20).max(16).to_string().into()),
            ("{stack_kib}", STACK_KIB.to_string().into()),
        ];
        let fill = |mut rest: &str| {
            let mut word = OsString::new();
            while let Some((at, (name, value))) = values
                .iter()
                .filter_map(|pair| Some((rest.find(pair.0)?, pair)))
                .min()
            {
                word.extend([OsStr::new(&rest[..at]), value]);
                rest = &rest[at + name.len()..];
            }
            word.push(rest);
            word
        };
        let expand_word = |word: &String| match word.as_str() {
            "{sources}" => layout
                .sources
                .iter()
                .map(|name| folder.join(name).into())
                .collect(),
            "{includes}" => layout
                .header_folders()
                .iter()
                .flat_map(|name| ["-iquote".into(), folder.join(name).into()])
                .collect(),
            word => vec![fill(word)],
        };
        template.iter().flat_map(expand_word).collect()
    }

    pub(super) fn launch(&self, command: Vec<OsString>, limits: Limits) -> Launch {
        let Judge {
            options,
            protections,
            ..
        } = self.judge;
        let own_folder = self
            .toolchain
            .program
            .parent()
            .filter(|folder| folder.is_absolute())
            .map(Path::to_owned);
        let path = match (protections.sandbox, env::var_os("PATH")) {
            (false, Some(path)) => env::split_paths(&path).collect(),
            _ => system_path(),
        };
        let mut env = self.toolchain.env.clone();
        env.push((
            "PATH".into(),
            env::join_paths(own_folder.into_iter().chain(path)).unwrap_or_default(),
        ));
        // Any command may turn out to start Python.
        let python = self
            .judge
            .recipes
            .0
            .iter()
            .find(|recipe| recipe.support == Some(Support::Python));
        env.extend(
            python
                .into_iter()
                .chain(self.recipe)
                .flat_map(|recipe| &recipe.env)
                .map(|(name, value)| (name.into(), value.into())),
        );
        env.push(("PYTHONPATH".into(), self.python.folder().into()));

        let own = match &self.form {
            Form::Files { folder, .. } => vec![folder.path().to_owned()],
            Form::Command { named, .. } => named.clone(),
        };
        let readable = [
            own,
            vec![self.python.folder()],
            self.toolchain.readable.clone(),
            options.readable.clone(),
        ]
        .concat();
        let grants = Grants {
            readable: readable.into_iter().map(Into::into).collect(),
            secret: options.secret.iter().map(Into::into).collect(),
        };
        Launch {
            command,
            env,
            forks_itself: false,
            limits,
            sandbox: protections.sandbox.then_some(grants),
        }
    }

    /// An error message with the student's file names, and nothing of the judge's.
    pub(super) fn tidy(&self, message: &[u8], scratch: &Path) -> String {
        let mut message = self
            .python
            .hide_own_frames(&String::from_utf8_lossy(message));
        let mut hide = |folder: &Path| {
            for form in [
                format!("file://{}/", folder.display()),
                format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR),
            ] {
                message = message.replace(&form, "");
            }
        };
        hide(scratch);
        if let Form::Files { layout, folder } = &self.form {
            hide(folder.path());
            message = layout
                .renamed
                .iter()
                .rev()
                .fold(message, |message, (ours, theirs)| {
                    message.replace(ours, theirs)
                });
        }
        message
    }
}

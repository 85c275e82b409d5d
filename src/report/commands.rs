//! Writes a decision as the `judge marks` command that takes it.

use crate::{class::decisions::Decision, text::shell_word};

/// The flags that each command needs, such as `--out results`.
pub(crate) struct Commands {
    pub(crate) flags: Vec<String>,
}

impl Commands {
    pub(crate) fn line(&self, decision: &Decision) -> String {
        let mut options = Vec::new();
        let (verb, names, exercise) = match decision {
            Decision::Set {
                student,
                exercise,
                score,
                comment,
            } => {
                if let Some(score) = score {
                    options.extend(["--score".into(), score.to_string()]);
                }
                options.extend(comment.iter().map(|text| format!("--comment={text}")));
                ("set", vec![student], Some(exercise))
            }
            Decision::Reset {
                student,
                exercise,
                kept,
            } => {
                options.extend(kept.comment.then(|| "--keep-comment".into()));
                options.extend(kept.file.then(|| "--keep-file".into()));
                ("reset", vec![student], Some(exercise))
            }
            Decision::Assign {
                file,
                student,
                exercise,
            } => ("assign", vec![file, student], Some(exercise)),
            Decision::Same(pair) => ("same", Vec::from_iter(pair), None),
            Decision::Apart(pair) => ("apart", Vec::from_iter(pair), None),
            Decision::Unlisted(name) => ("unlisted", vec![name], None),
            Decision::LatePenalty { percent } => {
                options.extend(["--penalty".into(), format!("{percent}%")]);
                ("late", Vec::new(), None)
            }
        };
        if let Some(exercise) = exercise {
            options.splice(..0, ["-e".into(), exercise.clone()]);
        }
        options.extend_from_slice(&self.flags);

        let mut words = Vec::new();
        if names.iter().any(|name| name.starts_with('-')) {
            words.extend(options.iter().map(String::as_str));
            words.push("--");
            words.extend(names.into_iter().map(String::as_str));
        } else {
            words.extend(names.into_iter().chain(&options).map(String::as_str));
        }
        let quoted: Vec<_> = words.into_iter().map(shell_word).collect();
        format!("judge marks {verb} {}", quoted.join(" "))
    }
}

//! The file in which an import, or an export, remembers what it wrote.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    disk::{files::replace, read_if_present},
    text::decode,
};

pub(crate) struct LedgerFile {
    pub(crate) name: &'static str,
    pub(crate) version: u32,
    /// What to do if it is damaged.
    pub(crate) mend: &'static str,
}

#[derive(Deserialize, Serialize)]
struct Stored<T> {
    version: u32,
    #[serde(flatten)]
    contents: T,
}

impl LedgerFile {
    /// Empty if the folder has no such file. `flaw` says what is wrong with the contents, if anything.
    pub(crate) fn read<T: Default + DeserializeOwned>(
        &self,
        folder: &Path,
        flaw: impl Fn(&T) -> Option<String>,
    ) -> Result<T> {
        let path = folder.join(self.name);
        let (shown, mend) = (path.display(), self.mend);
        let bytes = read_if_present(&path).with_context(|| format!("cannot read {shown}"))?;
        let Some(bytes) = bytes else {
            return Ok(T::default());
        };
        // Bytes that are no text count as damage: empty text is not valid JSON.
        let stored: Stored<T> = serde_json::from_str(&decode(&bytes).unwrap_or_default())
            .with_context(|| format!("{shown} is damaged or from a newer judge; {mend}"))?;
        ensure!(
            stored.version == self.version,
            "{shown} is from a newer judge; upgrade this one"
        );
        if let Some(flaw) = flaw(&stored.contents) {
            bail!("{shown} {flaw}; {mend}");
        }
        Ok(stored.contents)
    }

    pub(crate) fn text(&self, contents: &impl Serialize) -> Result<String> {
        let version = self.version;
        Ok(serde_json::to_string_pretty(&Stored { version, contents })? + "\n")
    }

    pub(crate) fn save(&self, folder: &Path, contents: &impl Serialize) -> Result<()> {
        replace(&folder.join(self.name), self.text(contents)?.as_bytes())
    }
}

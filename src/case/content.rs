//! The bytes of one of a course's files.
//!
//! This is the one place in the pure core that reads a file. A browser has only `Memory`.

use std::{borrow::Cow, io, sync::Arc};

use crate::text::clean;

/// A file that is read when it is needed, so that a large course takes little memory.
#[derive(Clone, Debug)]
pub(crate) enum Content {
    #[cfg(not(target_family = "wasm"))]
    File(std::path::PathBuf),
    Memory(Arc<[u8]>),
}

impl Content {
    /// An error names the file.
    pub(crate) fn bytes(&self) -> io::Result<Cow<'_, [u8]>> {
        match self {
            Self::Memory(bytes) => Ok(Cow::Borrowed(bytes)),
            #[cfg(not(target_family = "wasm"))]
            Self::File(path) => match read_capped(path) {
                Ok(bytes) => Ok(Cow::Owned(bytes)),
                Err(error) => Err(self.unreadable(error)),
            },
        }
    }

    /// Decoded, and with every line ending in LF. An error names the file.
    pub(crate) fn text(&self) -> io::Result<String> {
        clean(&self.bytes()?).map_err(|fault| self.unreadable(fault.into()))
    }

    pub(crate) fn unreadable(&self, cause: io::Error) -> io::Error {
        let message = format!("cannot read {}: {cause}", self.label());
        io::Error::new(cause.kind(), message)
    }

    /// The path for messages.
    pub(crate) fn label(&self) -> String {
        match self {
            #[cfg(not(target_family = "wasm"))]
            Self::File(path) => path.display().to_string(),
            Self::Memory(_) => "(built in)".into(),
        }
    }
}

#[cfg(not(target_family = "wasm"))]
fn read_capped(path: &std::path::Path) -> io::Result<Vec<u8>> {
    use io::Read;

    use crate::text::units::Size;

    const LARGEST_FILE: u64 = 256 * bytesize::MIB;

    let file = std::fs::File::open(path)?;
    let size = file.metadata()?.len();
    if size > LARGEST_FILE {
        let problem = format!("it is larger than {}; make it smaller", Size(LARGEST_FILE));
        return Err(io::Error::other(problem));
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(LARGEST_FILE).read_to_end(&mut bytes)?;
    Ok(bytes)
}

//! Writes statements, and what each must give, as the two texts of a case with `test = "calls"`.

use anyhow::{Result, ensure};

use crate::calls::{Call, Ending, Transcript};

/// `None` for any message.
pub(super) fn raises(kind: &str, message: Option<&str>) -> Ending {
    Ending::Raises {
        kind: kind.to_owned(),
        message: message.map(|text| text.trim().replace('\n', "\\n")),
    }
}

/// The texts of input.txt and expected.txt.
#[derive(PartialEq)]
pub(super) struct Script {
    pub(super) input: String,
    pub(super) expected: String,
}

impl Script {
    /// Fails unless the judge will read the texts as these very calls.
    pub(super) fn of(calls: &[Call]) -> Result<Self> {
        let mut input = String::new();
        for call in calls {
            input.extend([call.statement.as_str(), "\n"]);
        }
        let calls = calls.to_vec();
        let count = calls.len();
        let expected = Transcript { calls }.to_string();
        let read_back = Transcript::parse(&expected, &input);
        ensure!(
            read_back.is_ok_and(|transcript| transcript.calls.len() == count),
            "a test must be one whole Python statement"
        );
        Ok(Self { input, expected })
    }
}

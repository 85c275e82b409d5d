//! Finds loops, classes, lambdas and the like among a file's tokens.

use super::{Dialect, Notes};
use crate::code::{
    construct::Construct,
    reading::{Certainty, Thing},
};

impl Notes<'_> {
    pub(super) fn constructs(&mut self) {
        let mut is_in_case_label = false;
        for at in 0..self.code.tokens.len() {
            match self.code.text(at) {
                "case" | "default" => is_in_case_label = true,
                ":" | ";" | "{" => is_in_case_label = false,
                // Java's `case 1 ->` is no lambda.
                "->" if is_in_case_label => {
                    is_in_case_label = false;
                    continue;
                }
                _ => {}
            }
            if let Some(construct) = self.construct_at(at) {
                self.note(Thing::Construct(construct), at, Certainty::Sure);
                if construct == Construct::Struct && self.code.dialect == Dialect::Cpp {
                    self.note(Thing::Construct(Construct::Class), at, Certainty::Doubtful);
                }
            }
        }
        for function in &self.code.functions {
            // Every program in the other languages has a `main`.
            if function.name == "main" && self.code.dialect != Dialect::JavaScript {
                continue;
            }
            let certainty = if function.is_lambda {
                Certainty::Doubtful
            } else {
                Certainty::Sure
            };
            self.note(
                Thing::Construct(Construct::Function),
                function.name_at,
                certainty,
            );
        }
    }

    fn construct_at(&self, at: usize) -> Option<Construct> {
        use Dialect::{C, Cpp, Java, JavaScript};
        let code = self.code;
        let (word, next) = (code.text(at), code.text(at + 1));
        // JavaScript allows any word as the name of a property.
        if code.is_member(at) || (code.dialect == JavaScript && next == ":") {
            return None;
        }
        match (word, code.dialect) {
            ("else", _) if next == "if" => Some(Construct::Elif),
            ("while" | "for" | "do" | "if" | "else" | "switch", _)
            | ("break" | "continue" | "return", _)
            | ("goto" | "struct", C | Cpp)
            | ("try" | "throw", Cpp | Java | JavaScript)
            | ("yield", JavaScript)
            | ("assert", _) => Construct::named(word),
            ("class", Cpp) if self.is_class_in_name_only(at) => None,
            ("class", Cpp | Java | JavaScript) => Some(Construct::Class),
            ("->", Java) | ("=>", JavaScript) => Some(Construct::Lambda),
            ("function", JavaScript) if next == "(" && code.before(at) != "=" => {
                Some(Construct::Lambda)
            }
            ("[", Cpp) if code.starts_capture(at) => Some(Construct::Lambda),
            _ => None,
        }
    }

    /// As in `enum class` and `template <class T>`.
    fn is_class_in_name_only(&self, at: usize) -> bool {
        ["enum", "<", ","].contains(&self.code.before(at))
    }
}

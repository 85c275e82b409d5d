//! The built-in references. They run in-process and refuse input that the rules give no answer.

mod bowling;
mod knight;
mod lines;
mod queens;

pub(crate) use lines::InvalidInput;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Solver {
    Bowling,
    Knight,
    Queens,
}

impl Solver {
    pub(crate) const ALL: [Self; 3] = [Self::Bowling, Self::Knight, Self::Queens];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Bowling => "bowling",
            Self::Knight => "knight",
            Self::Queens => "queens",
        }
    }

    /// The output for `input`, ending in a newline.
    pub(crate) fn solve(self, input: &str) -> Result<String, InvalidInput> {
        let mut answer = match self {
            Self::Bowling => bowling::solve(input)?,
            Self::Knight => knight::solve(input)?.to_owned(),
            Self::Queens => queens::solve(input)?.to_owned(),
        };
        answer.push('\n');
        Ok(answer)
    }
}

#[cfg(test)]
mod tests {
    use super::Solver::*;

    #[test]
    fn invalid_input_names_its_line_and_the_mend() {
        let board = "1 1\n2 2\n3 3\n4 4\n5 5\n6 6\n7 7\n";
        let refusals = [
            (
                Bowling,
                "3\n5\n1 1\n2 2\n3 3\n",
                1,
                "3 means 2 throws, but 3 follow; write 4",
            ),
            (
                Bowling,
                "4\n5\n1 1\n",
                1,
                "4 means 3 throws, but 1 follows; write 2",
            ),
            (Bowling, "0\n5\n", 1, "write 1"),
            (Bowling, "2   <-- throws\n5\n1 1\n", 1, "remark"),
            (Bowling, "2\n5\n1 1\n<-- done\n", 4, "remark"),
            (Bowling, "2\n5\n4 6\n", 3, "pin 6 does not exist"),
            (Bowling, "2\n5\n0 2\n", 3, "pin 0 does not exist"),
            (Bowling, "3\n5\n\n1 1\n2 2\n", 3, "blank"),
            (Bowling, "1\n10000001\n", 2, "10000000"),
            (Bowling, "1\n99999999999999999999\n", 2, "too large"),
            (Bowling, "", 1, "ends"),
            (Knight, "1\n9\n2\n3\n", 2, "off the board"),
            (Knight, "1 1\n2 3\n", 1, "1 number"),
            (Knight, "1\n1\n2\n", 4, "ends"),
            (Knight, "1\n1\n2\n3\n4\n", 5, "remove"),
            (Knight, "1\n1,0\n2\n3\n", 2, "not a whole number"),
            (Queens, &format!("{board}2 2\n"), 8, "line 2"),
            (Queens, &format!("{board}0 2\n"), 8, "off the board"),
        ];
        for (solver, input, line, words) in refusals {
            let refusal = solver.solve(input).unwrap_err();
            assert_eq!(refusal.line, line, "{input:?}: {refusal}");
            assert!(
                refusal.reason.to_string().contains(words),
                "{input:?}: {refusal}"
            );
        }
    }

    #[test]
    fn extra_spaces_and_closing_blank_lines_are_fine() {
        assert_eq!(Bowling.solve(" 2 \n3\n2 \t 2 \n\n  \n").unwrap(), "I . I\n");
    }
}

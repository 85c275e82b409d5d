//! Each cause is named, on the right line, and nothing is said when unsure.

use super::diagnose;
use crate::{messages::Lang, verdict::Hint};

const INVALID: &str = "SyntaxError: invalid syntax";

/// The kind, the line and the sentence, when Python says `words` of that `line`.
fn told(source: &str, line: usize, words: &str) -> Option<String> {
    let traceback = format!("  File \"a.py\", line {line}\n    code\n    ^\n{words}\n");
    let Hint::Found(found) = diagnose(&traceback, &[("a.py".to_owned(), source.into())])? else {
        return None;
    };
    for lang in Lang::all() {
        assert!(!found.text.text(lang).is_empty() && !found.headline.text(lang).is_empty());
    }
    let line = found.line.map_or(0, |line| line.number);
    Some(format!("{} {line}: {}", found.cause, found.text))
}

#[track_caller]
fn assert_told(source: &str, line: usize, words: &str, start: &str, phrase: &str) {
    let said = told(source, line, words).unwrap_or_default();
    assert!(
        said.starts_with(start) && said.contains(phrase),
        "{source}\n{said}"
    );
}

/// A line of code, its kind and a part of its sentence. `…` stands for an indented block.
const ONE_LINE: &str = r#"
if x > 0…                 ¦ missing_colon ¦ at the end
else…                     ¦ missing_colon ¦ at the end
match x…                  ¦ missing_colon ¦ at the end
if x print(x)             ¦ missing_colon ¦ after `x`
while x;…                 ¦ missing_colon ¦ `:` here, not `;`
print(int(x)              ¦ unmatched_bracket ¦ never closed
y = f(a 1])               ¦ unmatched_bracket ¦ `]` on this line was never opened
y = [1, 2)                ¦ unmatched_bracket ¦ open with `[` but close with `)`
y = f(a[1)]               ¦ unmatched_bracket ¦ open with `[` but close with `)`
def f<x):…                ¦ unmatched_bracket ¦ `(` here, not `<`
y = }]                    ¦ unmatched_bracket ¦ `[` here, not `}`
def f(x, y[:…             ¦ unmatched_bracket ¦ `)` here, not `[`
y = f(a))                 ¦ unmatched_bracket ¦ never opened
print("Hi)                ¦ missing_quote ¦ same quote
print('it's')             ¦ missing_quote ¦ apostrophe
print("\")                ¦ missing_quote ¦ backslash
print(Hello world!)       ¦ missing_quote ¦ need quotes
x = """Hi                 ¦ missing_quote ¦ must also end
print(“Hi”)               ¦ curly_quotes ¦ “
print("Hi”)               ¦ curly_quotes ¦ ”
y = 3 × 4                 ¦ stray_character ¦ `*`, not `×`
y = $x                    ¦ stray_character ¦ `$`
y = 6 \ 2                 ¦ stray_character ¦ To divide
print(x):                 ¦ stray_character ¦ no colon
>>> print(1)              ¦ pasted_prompt ¦ shell
print("Sum:" x)           ¦ missing_operator ¦ `"Sum:"` and `x`
y  int(input())           ¦ missing_operator ¦ use `=`
y []                      ¦ missing_operator ¦ use `=`
if x 3:…                  ¦ missing_operator ¦ `==`
items append(3)           ¦ missing_operator ¦ A dot
y = a[i j]                ¦ missing_operator ¦ a colon
for i x in items:…        ¦ missing_operator ¦ comma
x = 1 y = 2               ¦ missing_operator ¦ line of its own
y = 3 +                   ¦ missing_value ¦ stops after `+`
= 3                       ¦ missing_value ¦ before `=`
if x > 1 and < 5:…        ¦ missing_value ¦ `and` and `<`
for in (1, 2):…           ¦ missing_value ¦ `for` and `in`
y = [1:]                  ¦ missing_value ¦ `=` and `[`
elif:…                    ¦ missing_value ¦ use `else`
for i range(9):…          ¦ missing_keyword ¦ `in` is missing
y = [x x in items]        ¦ missing_keyword ¦ `for` is missing
y = 1 if x                ¦ missing_keyword ¦ needs an `else`
y = 1 x else 2            ¦ missing_keyword ¦ no `if`
a.sort(key=x: x[1])       ¦ missing_keyword ¦ `lambda`
x > 3:…                   ¦ missing_keyword ¦ does not start with
whlie x:…                 ¦ misspelt_keyword ¦ `while`
ef f(x):…                 ¦ misspelt_keyword ¦ `def`
retrun x                  ¦ misspelt_keyword ¦ `return`
if a adn b:…              ¦ misspelt_keyword ¦ `and`
If x > 3:…                ¦ misspelt_keyword ¦ small letters
or i in items:…           ¦ misspelt_keyword ¦ `for`
for i in in items:…       ¦ doubled_word ¦ `in` is there twice
y = x x                   ¦ doubled_word ¦ what belongs between
if x = 3:…                ¦ single_equals ¦ `==`
if (x % 2 = 0)…           ¦ single_equals ¦ `==`
if x =< 3:…               ¦ wrong_sign ¦ `<=`, not `=<`
x + = 1                   ¦ wrong_sign ¦ `+=`, not `+ =`
f(a; b)                   ¦ wrong_sign ¦ `,` here, not `;`
if a && b:…               ¦ other_language ¦ `and`, not `&&`
if !a:…                   ¦ other_language ¦ `not`, not `!`
if a === b:…              ¦ other_language ¦ `==`, not `===`
i++                       ¦ other_language ¦ `+= 1`
else if x:…               ¦ other_language ¦ `elif`
int x = 3                 ¦ other_language ¦ leave out `int`
function f(x):…           ¦ other_language ¦ `def`
if (x) {…                 ¦ other_language ¦ braces
for (i = 0; i < 9; i++):… ¦ other_language ¦ range
// it's a comment         ¦ other_language ¦ #
print "Hi"                ¦ missing_brackets ¦ print(...)
n = len items             ¦ missing_brackets ¦ len(...)
x = input(Wat is je naam?) ¦ missing_quote ¦ need quotes
print("Say "no" now")     ¦ missing_operator ¦ outside the quotes
if x > 3 then…            ¦ other_language ¦ `:`, not `then`
for i in 1..9:…           ¦ other_language ¦ range
if a and…                 ¦ other_language ¦ whole condition
if x is in y:…            ¦ wrong_sign ¦ `in`, not `is in`
d = {"a" = 1}             ¦ wrong_sign ¦ `:` here, not `=`
if not in items:…         ¦ missing_value ¦ `if` and `not`
y max(a, key=f)           ¦ missing_operator ¦ use `=`
def main:…                ¦ missing_brackets ¦ def main():
else x < 0:…              ¦ condition_after_else ¦ `elif`
class = 3                 ¦ invalid_name ¦ `class`
def f(from, to):…         ¦ invalid_name ¦ `from`
my age = 15               ¦ invalid_name ¦ `my_age`
y = 2x                    ¦ invalid_name ¦ `2 * x`
f(x) = 3                  ¦ invalid_assignment ¦ a call
3 = x                     ¦ invalid_assignment ¦ a fixed value
a + b = c                 ¦ invalid_assignment ¦ a calculation
"#;

#[test]
fn a_cause_is_named_where_python_says_only_invalid_syntax() {
    for row in ONE_LINE.trim().lines() {
        let cells: Vec<_> = row.split('¦').map(str::trim).collect();
        let source = cells[0].replace('…', "\n    pass") + "\n";
        assert_told(&source, 1, INVALID, &format!("{} 1:", cells[1]), cells[2]);
    }
}

#[test]
fn the_line_is_the_one_to_mend() {
    let open = "x = int(input()\n\nprint(x)\n";
    for line in [1, 3, 4] {
        assert_told(open, line, INVALID, "unmatched_bracket 1", "never closed");
    }
    let list = "x = [\n    1,\n    2\n    3,\n]\n";
    assert_told(list, 4, INVALID, "missing_operator 3", "`2` and `3`");
    let unopened = "x = 1,\n    2]\n";
    let indent = "IndentationError: unexpected indent";
    assert_told(unopened, 2, indent, "unmatched_bracket 2", "never opened");
    let lone_try = "try:\n    x = 1\nprint(x)\n";
    assert_told(lone_try, 3, INVALID, "missing_keyword 1", "`except`");
    let two_texts = "'''One\nx = 1\n'''Two words'''\n";
    assert_told(two_texts, 3, INVALID, "missing_quote 0", "must also end");
}

#[test]
fn in_a_table_the_row_that_lacks_a_bracket_is_named() {
    let table = |row: &str, last: &str| format!("x = ((1, 2),\n  {row},\n  (5, 6),\n  {last}\n");
    for (row, last, blamed, start, phrase) in [
        ("(3, 4", "(7, 8))", 1, "unmatched_bracket 2", "never closed"),
        ("(3, 4)", "(7, 8)", 1, "unmatched_bracket 1", "never closed"),
        (
            "3, 4)",
            "(7, 8))",
            3,
            "unmatched_bracket 2",
            "close on this",
        ),
        (
            "3, 4)",
            "(7, 8))",
            4,
            "unmatched_bracket 2",
            "close on this",
        ),
        (
            "(3, 4)",
            "(7, 8)))",
            4,
            "unmatched_bracket 4",
            "never opened",
        ),
    ] {
        assert_told(&table(row, last), blamed, INVALID, start, phrase);
    }
}

#[test]
fn blocks_are_explained() {
    let expected = "IndentationError: expected an indented block";
    assert_told("if x:\nprint(x)\n", 2, expected, "empty_block 1", "colon");
    assert_told("if x:\n    if y:\n", 2, expected, "empty_block 2", "colon");
    let indent = "IndentationError: unexpected indent";
    assert_told("x = 1\n  y = 2\n", 2, indent, "indentation 2", "further");
    assert_told(" x = 1\n", 1, indent, "indentation 1", "first line");
    assert_told("if x:\n    a\n\tb\n", 3, indent, "mixed_tabs 3", "tabs");
    let unindent = "IndentationError: unindent does not match any outer indentation level";
    assert_told(
        "if x:\n    a\n  b\n",
        3,
        unindent,
        "indentation 3",
        "line up",
    );
    let inner = "if x:\n    a\n    else:\n        b\n";
    assert_told(
        inner,
        3,
        INVALID,
        "misplaced_keyword 3",
        "belongs to no `if`",
    );
    let late = "if x: a\nelse: b\nelif y: c\n";
    assert_told(late, 3, INVALID, "misplaced_keyword 3", "last branch");
}

#[test]
fn pythons_stable_words_are_reworded() {
    for (source, words, kind) in [
        ("return 1", "'return' outside function", "misplaced_keyword"),
        ("break", "'break' outside loop", "misplaced_keyword"),
        (
            "x = 07",
            "leading zeros in decimal integer",
            "invalid_number",
        ),
        (
            "def f(a, a): a",
            "duplicate argument 'a'",
            "invalid_arguments",
        ),
        (
            "print(f'{x')",
            "f-string: expecting '}'",
            "unmatched_bracket",
        ),
        ("x =\u{a0}1", "invalid non-printable", "stray_character"),
    ] {
        assert_told(source, 1, &format!("SyntaxError: {words}"), kind, "1:");
    }
}

#[test]
fn nothing_is_said_when_unsure() {
    let deep = format!("x = {}", "[x for ".repeat(900));
    for source in [
        // Sound in a newer Python than the one that complained.
        "match x:\n    case 1: pass\n",
        "type Pair[T] = tuple[T, T]\n",
        "print(f\"{d[\"key\"]}\")\n",
        "with (open(a) as b, open(c) as d): pass\n",
        "case y if y > 0: pass\n",
        "if x not 3: pass\n",
        "for i- x in items: pass\n",
        "This is not a program at all\n",
        "if x : y[0]:\n    pass\n",
        "",
        &deep,
    ] {
        assert_eq!(told(source, 1, INVALID), None, "{source}");
    }
}

#[test]
fn only_a_syntax_error_in_the_students_file_counts() {
    let files = [("a.py".to_owned(), b"if x\n".to_vec())];
    for traceback in [
        "  File \"<string>\", line 1\n    if x\nSyntaxError: invalid syntax",
        "  File \"a.py\", line 1, in <module>\nSyntaxError: raised by the program",
        "  File \"a.py\", line 1\nValueError: something else",
    ] {
        assert_eq!(diagnose(traceback, &files), None, "{traceback}");
    }
}

#[test]
fn a_program_that_is_cut_anywhere_gets_a_line_that_exists() {
    for row in ONE_LINE.trim().lines() {
        let code = row.split('¦').next().unwrap().trim();
        for (cut, _) in code.char_indices() {
            for part in [&code[..cut], &code[cut..]] {
                let said = told(part, 1, INVALID);
                assert!(said.is_none_or(|said| said.contains(" 1: ")), "{part}");
            }
        }
    }
}

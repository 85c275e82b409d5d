//! The Python judge's doctests become cases that call functions.

use super::{
    dodona::{outcomes, pair},
    import, imported, left_out,
};
use crate::support::Desk;

/// Imports a doctest as the exercise `old`. Nothing may be left out.
fn import_whole(doctest: &str, options: &str) -> Desk {
    let desk = Desk::new();
    pair(&desk, "0", doctest, &format!("-----\n{options}\n"));
    assert_eq!(left_out(&import(&desk, "src")[0]), [""; 0]);
    desk
}

#[test]
fn flags_say_whether_an_answer_is_returned_printed_or_raised() {
    let program = "def show(text, value=None):\n    print(text)\n    return value\n\
                   class Odd:\n    def __repr__(self):\n        return 'an\\nodd one'\n";
    let table = [
        ("1 + 1\n2", '+'),
        ("4 / 2\n2", '-'),
        ("[1 / 3]\n[0.33]", '+'),
        ("2 / 3\n0.6", '-'),
        (
            "1 / 7\n<OUTPUTPROCESSOR>\nOutputProcessor(precision=4)\n</OUTPUTPROCESSOR>\n0.14",
            '-',
        ),
        ("'a\\nb'\na\nb", '+'),
        ("show(1)\n1", '-'),
        (
            "show('a\\n\\nb') # doctest: +STDOUT\na\n<BLANKLINE>\nb",
            '+',
        ),
        ("show(0.331) # doctest: +STDOUT\n0.33", '-'),
        ("show('a', 1) # doctest: +STDOUT\na", '-'),
        ("show('b', 1) #doctest: +STDOUT, +RETURN\nb\n1", '+'),
        ("show('c', 1) # doctest: +RETURN +STDOUT\n1\nc", '+'),
        ("Odd() # doctest: +REPR\nan\nodd one", '+'),
        (
            "[].pop()\nTraceback (most recent call last):\n  ...\nIndexError: pop from empty list",
            '+',
        ),
    ];
    let mut doctest = ">>> 1 / 0 # doctest: +NOEXEC\n1\n".to_owned();
    for (example, _) in table {
        doctest += &format!(">>> {example}\n\n");
    }
    let desk = import_whole(&doctest, "tab name: x");
    let signs: String = table.iter().map(|(_, sign)| sign).collect();
    assert_eq!(outcomes(&desk, "old", program), signs);
}

#[test]
fn examples_that_depend_on_each_other_stay_in_one_case() {
    let doctest = ">>> import math\n\
                   >>> a = [1] # doctest: +NEWCONTEXT\n>>> a.pop()\n1\n\
                   >>> b = 2 # doctest: +NEWCONTEXT\n>>> a\n[]\n\
                   >>> a = math.floor(2.5) # doctest: +NEWCONTEXT\n>>> a\n2\n";
    let desk = import_whole(doctest, "independent examples: false");
    assert_eq!(outcomes(&desk, "old", "pass"), "++");
    let second = imported(&desk, "old/0/2/input.txt");
    assert_eq!(second, "import math\na = math.floor(2.5)\na\n");

    let counter = "seen = []\ndef note(n):\n    seen.append(n)\ndef count():\n    \
                   seen.append(0)\n    return len(seen)\n";
    for doctest in [
        ">>> note(1)\n>>> count()\n2\n",
        ">>> count()\n1\n>>> count()\n2\n",
    ] {
        assert_eq!(outcomes(&import_whole(doctest, ""), "old", counter), "+");
    }
}

#[test]
fn a_program_is_tested_in_the_language_of_its_names() {
    let doctest = ">>> greet('Ann')\n'Hello Ann'\n\
                   >>> greet('you')\n<LANGUAGE code=\"en notdetected\" />\n'Hello you'\n\
                   >>> greet('jij')\n<LANGUAGE code=\"nl\" />\n'Hello jij'\n";
    let dutch = r#"<LANGUAGE code="nl"><function from="greet" to="groet" />
                   <fixed from="Hello" to="Dag" detect="false" /></LANGUAGE>"#;
    let desk = import_whole(doctest, dutch);
    for (name, word, signs) in [
        ("greet", "Hello", "++"),
        ("groet", "Dag", "++"),
        ("groet", "Hello", "--"),
        ("greet", "Dag", "--"),
    ] {
        let program = format!("def {name}(who):\n    return '{word} ' + who\n");
        assert_eq!(outcomes(&desk, "old", &program), signs, "{program}");
    }
    assert_eq!(imported(&desk, "old/0/2/input.nl.txt"), "groet('jij')\n");
}

#[test]
fn texts_tell_the_language_where_the_names_are_the_same() {
    let dutch = r#"<LANGUAGE code="nl"><fixed from="Bye" to="Dag" /></LANGUAGE>"#;
    let desk = import_whole(">>> main()\n'Bye'\n", dutch);
    for word in ["'Dag'", "'Bye'\n# Dag\nDagen = 1"] {
        assert_eq!(
            outcomes(&desk, "old", &format!("main = lambda: {word}")),
            "+"
        );
    }
}

#[test]
fn what_is_unclear_or_bound_to_dodona_is_left_out() {
    let desk = Desk::new();
    let doctest = ">>> 1\n1\n>>> f() # doctest: +STDOUT +RETURN\n1\n2\n\
                   >>> g() # doctest: +ELLIPSIS\n[...]\n>>> h()\nsome words\n\
                   >>> i()\n'/home/runner/workdir/a'\n>>> j() # doctest: +STDOUT\na\n\nb\n";
    pair(&desk, "0", doctest, "");
    let record = &import(&desk, "src")[0];
    assert_eq!(record["cases"], 1);
    assert_eq!(left_out(record).len(), 5, "{record}");
}

#[test]
fn files_are_given_and_written_ones_are_checked() {
    let doctest = ">>> shout('a.txt', 'b.txt')\n<FILE name=\"a.txt\">\nx\n\ny\n</FILE>\n\
                   <FILE name=\"b.txt\" src=\"memory\">\nX\n\nY\n</FILE>\n\
                   <OUTPUTPROCESSOR>\nFileContentChecker('b.txt')\n</OUTPUTPROCESSOR>\n";
    let desk = import_whole(doctest, "");
    let program = "def shout(a, b):\n    with open(b, 'w') as out:\n        \
                   out.write(open(a).read().upper())\n";
    assert_eq!(outcomes(&desk, "old", program), "+");
    assert_eq!(
        outcomes(&desk, "old", &program.replace("upper", "lower")),
        "-"
    );
}

#[test]
fn a_teachers_processor_decides_or_its_test_is_left_out() {
    let doctest = ">>> divisor(twelve())\n\
                   <DEFINITION>\ndef twelve():\n    return 12\n</DEFINITION>\n\
                   <DEFINITION>\nclass Divides(OutputProcessor):\n\n    \
                   def checkReturnValue(self, expected, got, **_):\n        \
                   return self.getParameter('number') % got == 0\n</DEFINITION>\n\
                   <OUTPUTPROCESSOR>\nDivides(number=12)\n</OUTPUTPROCESSOR>\n2\n\n>>> 1\n1\n";
    let desk = import_whole(doctest, "");
    for (value, signs) in [("3", "++"), ("5", "-+"), ("3.0", "-+")] {
        let program = format!("def divisor(n):\n    return {value}\n");
        assert_eq!(outcomes(&desk, "old", &program), signs, "{value}");
    }
    for (known, unknown) in [
        ("getParameter", "askDodona"),
        ("checkReturnValue", "process_stdout"),
    ] {
        pair(&desk, "0", &doctest.replace(known, unknown), "");
        let record = &import(&desk, "src")[0];
        assert_eq!(
            left_out(record),
            ["1 test: the processor `Divides` is not supported"]
        );
    }
}

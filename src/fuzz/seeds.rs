//! Valid texts for each target to start from. Where a target needs two texts, a `§` parts them.

pub(super) const TEXT: &[&str] = &["\u{feff}Zoë 12\r\nb", "a\0b\0\n\0", "2.5s", "256 MiB"];

pub(super) const SOLVERS: &[&str] = &[
    "4\n10\n9 9\n1 3\n5 7\n",
    "1\n1\n2\n3\n",
    "1 1\n2 5\n3 8\n4 6\n5 3\n6 7\n7 2\n8 4\n",
];

/// An expected output, and what a program printed.
pub(super) const COMPARE: &[&str] = &[
    "GELDIGE ZET\n§Zet: Geldige  zet\n",
    "1.50 2\n3 é\n§1,5 2.0\n3 e\n\n",
    "1\n2\n§[1, 2]\n",
    "0.333§0.33333",
    "1 2§ValueError: invalid literal for int() with base 10: '1 2'\n",
];

/// A Python program, and what Python says of its second line.
pub(super) const PYTHON_SYNTAX: &[&str] = &[
    "def f(a, *b):\n    if a[1:] = {'é': 0x1f}:\n        pass\n§invalid syntax",
    "x = [f'{y}' for y in (1, 2.5e3)\nprint(lambda z: z if x else '')\n§invalid syntax",
    "try:\nx = 1\n§expected an indented block",
];

pub(super) const SIMILAR: &[&str] = &[
    "def f(a):\n    'é'\n    for b in a: c = (b,\n 1); print(c)\nf([1])\n",
    "#define N 3\nint f(int a) { int b; for (;;) if (a) b = 'x'; else { return N; } }\n",
    "const f = (a) => {\n  let b = `${a}`\n  do b++\n  while (/x/.test(b))\n}\n",
];

pub(super) const SETTINGS: &[&str] = &[
    "title = { en = 'A', nl = \"é\" }\naliases = ['b']\nsolver = 'knight'\n\
     points = 10\nweight = 1\nhidden = false\nscoring = 'per_case'\n\
     [limits]\ntime = '2s'\nmemory = '256MiB'\n\
     [compare]\nmode = 'lines'\nfloat_tolerance = 1e-6\n",
    "input = \"\"\"\nn: 1..9\nrepeat n: \\\"a\\\" | 'b'\n\"\"\"\n",
];

pub(super) const STATEMENT: &[&str] = &[
    "# A\n- *b* ![c](d%20e.png){: .f}\n\n|g|h|\n|-|-|\n|$i$|[j](https://k)|\n```\nl\n```\n",
    "<h1>A</h1><ol start=9><li>&#27;<table><tr><td colspan=2>b<td><pre>c</pre></table></ol>",
];

pub(super) const RECIPES: &[&str] = &[
    "[lua]\nextensions = ['lua']\ntool = ['./lua']\nrun = ['{tool}', '{main}']\n\
     [java]\nmemory_overhead = '9MiB'\n",
];

/// A description, and an input.
pub(super) const DESCRIPTION: &[&str] = &[
    "n: 0..9\nrepeat n - 1: k: 1..3, k times distinct 1..4\nn times 0.00..99.99§2\n1 4\n1.5 2\n",
    "repeat 0..20 distinct: x: integer where x != 0 and (x < 5 or x % 2 == 1)\n0§7\n0\n",
    "a: -5..5, op: '+' | '/', b: a / 2..a * a + 1 where op != '/' or b != 0§1 + 2\n",
    "word 1..10, word 2..30 of 'AC'\n2..5 times 1 | 2\ntext 0..40§a AC\n1 2\nb c\n",
];

/// Two source files.
pub(super) const LAYOUT: &[&str] = &[
    "package a.b; /* c */ import x.Y; // d\n\
     @A({1}) public class M<T> { char c = '\\''; String s = \"\"\"\n}\"\"\";\n\
     static class I {} public static void main(String[] a) { f(\"{\"); } }\
     §record R(int a) {}",
    "# coding: latin-1\nimport b\nif __name__ == '__main__':\n  print(1)\
     §#!/usr/bin/env python3\ndef f(): pass",
    "#include \"b.h\"\nint main(void) { return 0; }§int f();",
];

pub(super) const SHEETS: &[&str] = &[
    "\u{feff}Identifier,\"Full name\",Grade,\"Maximum Grade\"\r\n\
     Participant 1,\"Ada \"\"E\"\"\",7,10.00\r\n",
    "sep=;\nStudent;ID;SIS User ID;Lab (7)\n  Points Possible;;;10,00\n\"Example, Ada\";1;s1;\n",
    "Voornaam\tAchternaam\tE-mail\nAda\tExample\tada@example.org\nZoë\tde Proef\t\n",
];

/// The paths in a download, and a pattern for them.
pub(super) const NAMES: &[&str] = &[
    "Ada Example_11_assignsubmission_file_/knight (1).py\n\
     Zoë Proef_12_assignsubmission_file/a/Queens.java",
    "exampleada_LATE_11_901_knight-1.py\nproefzoe_12_902_queens.py",
    "Lab_ada_attempt_2025-01-02-10-11-12_knight.py\nLab_ada_attempt_2025-01-02-10-11-12.txt",
    "class/week 1/ada_knight.py\nclass/Zoë - bowling v2.py\nclass/bo/queens/main.c",
    "1 - Ada (7) - 2 Jan 2025 1011 PM - knight.py§* - {name} ({id}) - {attempt} - {file}",
    "knight/ada/a.py§{exercise}/{name}",
];

/// A `.in` file, and its `.out` file.
pub(super) const DODONA_OUT: &[&str] = &[
    "1\n2\n§a\nb\n-----\nblock count: multi\ninput block size: 1\noutput block size: 1\n\
     time limit: 2\nignore fp rounding: -2\ncomparison: exact match\n\
     <LANGUAGE code=\"nl\">\n<regex from=\"(a)\" to=\"\\1b\" />\n</LANGUAGE>\n",
    "1\na\n§b\nend\n---\nblock count: multi\noutput block size: ends with end\n\
     <DEFINITION>\ndef customEvaluate(): pass\n</DEFINITION>\n",
];

/// A test suite, and `config.json`.
pub(super) const DODONA_YAML: &[&str] = &[r#"- tab: t
  hidden: true
  testcases:
  - &a {stdin: 1.5, stdout: "é"}
  - *a
  - stdin: |
      2
    stdout:
      data: 3
      config: {tryFloatingPoint: true, applyRounding: true, roundTo: 2}
  - {expression: f(), return: !list [1]}
§{"evaluation": {"handler": "TESTed", "test_suite": "s.yaml",
"time_limit": 7, "memory_limit": 200000000}}"#];

/// `problem.yaml`, and a group's settings.
pub(super) const KATTIS: &[&str] = &[
    "name: A\ntype: scoring\nvalidator_flags: float_tolerance 1e-6 case_sensitive\n\
     limits: {memory: 256, output: 8}\n\
     §on_reject: continue\naccept_score: 30\nrange: 0 30\ngrader_flags: min\n",
    "problem_format_version: 2023-07-draft\nname: {en: A}\nconstants: {e: 0.5}\n\
     limits:\n  time_limit: 1.5\n\
     §output_validator_args: [float_relative_tolerance, '{{e}}']\n",
];

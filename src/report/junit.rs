//! JUnit XML, in the form that both Ant's and Jenkins's schema allow.

use std::{io, time::SystemTime};

use quick_xml::events::{BytesDecl, BytesText, Event};

use super::ci::{Report, State, Test};
use crate::text::{inert, inert_lines};

type Writer = quick_xml::Writer<Vec<u8>>;

/// The tests of one program.
struct Suite {
    package: String,
    name: String,
    tests: Vec<Test>,
    warnings: String,
}

pub(crate) fn render(report: &Report) -> String {
    let mut writer = Writer::new_with_indent(Vec::new(), ' ', 2);
    // Writing to memory cannot fail.
    _ = write_document(&mut writer, &suites(report));
    let xml = String::from_utf8_lossy(writer.get_ref()) + "\n";
    // A job that prints the XML must not find a workflow command in it.
    xml.replace("::", "&#58;:").replace("##[", "##&#91;")
}

fn suites(report: &Report) -> Vec<Suite> {
    let mut suites = Vec::new();
    for program in report.programs {
        suites.push(Suite {
            package: inert(&program.exercise.id),
            name: program.title(),
            tests: program.tests(report.lang),
            warnings: String::new(),
        });
    }
    if !report.errors.is_empty() {
        let mut tests = Vec::new();
        for (number, error) in (1..).zip(report.errors) {
            // GitLab drops a test whose name it has seen before.
            tests.push(Test::of_error(format!("error {number}"), error));
        }
        suites.push(Suite {
            package: "judge".into(),
            name: "judge".into(),
            tests,
            warnings: String::new(),
        });
    }
    if let Some(first) = suites.first_mut() {
        first.warnings = inert_lines(&report.warnings.join("\n"));
    }
    suites
}

fn write_document(writer: &mut Writer, suites: &[Suite]) -> io::Result<()> {
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let now = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
    writer
        .create_element("testsuites")
        .write_inner_content(|writer| {
            for (id, suite) in suites.iter().enumerate() {
                suite.write(writer, id, now.trim_end_matches('Z'))?;
            }
            Ok(())
        })?;
    Ok(())
}

impl Suite {
    fn count(&self, state: State) -> String {
        let tests = self.tests.iter().filter(|test| test.state == state);
        tests.count().to_string()
    }

    fn write(&self, writer: &mut Writer, id: usize, timestamp: &str) -> io::Result<()> {
        let cpu_ms = self.tests.iter().map(|test| test.cpu_ms).sum();
        let element = writer.create_element("testsuite").with_attributes([
            ("id", id.to_string().as_str()),
            ("package", &self.package),
            ("name", &self.name),
            ("tests", &self.tests.len().to_string()),
            ("failures", &self.count(State::Failed)),
            ("errors", &self.count(State::Error)),
            ("skipped", &self.count(State::Skipped)),
            ("time", &seconds(cpu_ms)),
            ("timestamp", timestamp),
            ("hostname", "localhost"),
        ]);
        element.write_inner_content(|writer| self.write_content(writer))?;
        Ok(())
    }

    fn write_content(&self, writer: &mut Writer) -> io::Result<()> {
        writer.create_element("properties").write_empty()?;
        for test in &self.tests {
            write_test(writer, &self.name, test)?;
        }
        writer.create_element("system-out").write_empty()?;
        writer
            .create_element("system-err")
            .write_text_content(BytesText::new(&self.warnings))?;
        Ok(())
    }
}

fn write_test(writer: &mut Writer, suite: &str, test: &Test) -> io::Result<()> {
    let element = writer.create_element("testcase").with_attributes([
        ("classname", suite),
        ("name", &test.name),
        ("time", &seconds(test.cpu_ms)),
    ]);
    let outcome = match test.state {
        State::Passed => return element.write_empty().map(drop),
        State::Skipped => "skipped",
        State::Failed => "failure",
        State::Error => "error",
    };
    element.write_inner_content(|writer| write_outcome(writer, outcome, test))?;
    Ok(())
}

fn write_outcome(writer: &mut Writer, outcome: &str, test: &Test) -> io::Result<()> {
    let mut element = writer.create_element(outcome);
    // Ant's schema requires a type, except on a skip, where it forbids one.
    if test.state != State::Skipped {
        element = element.with_attribute(("type", test.verdict.name()));
    }
    // GitLab shows the text and not the message.
    let details = if test.details.is_empty() {
        &test.message
    } else {
        &test.details
    };
    element
        .with_attribute(("message", inert(&test.message).as_str()))
        .write_text_content(BytesText::new(&inert_lines(details)))?;
    Ok(())
}

fn seconds(milliseconds: u64) -> String {
    format!("{}.{:03}", milliseconds / 1000, milliseconds % 1000)
}

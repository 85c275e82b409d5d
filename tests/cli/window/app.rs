//! A running `judge open`, and plain HTTP requests to it.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
    time::Duration,
};

use crate::support::Desk;

/// Where there is no sandbox, the first task would wait for the teacher's word.
pub const SANDBOX_FLAGS: &[&str] = if cfg!(target_os = "linux") {
    &[]
} else {
    &["--no-sandbox"]
};

/// It is killed when it is dropped.
pub struct App {
    child: Child,
    /// As it was printed: `http://127.0.0.1:PORT/SECRET/`.
    pub address: String,
    pub host: String,
    /// `/SECRET/`
    pub base: String,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    /// The address that gave this reply, without the secret.
    pub address: String,
    head: String,
    pub bytes: Vec<u8>,
}

/// One field of a form with files.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Text(&'a str, &'a str),
    File {
        field: &'a str,
        name: &'a str,
        bytes: &'a [u8],
    },
}

impl App {
    pub fn start(desk: &Desk) -> Self {
        Self::of(&mut Self::command(desk))
    }

    pub fn command(desk: &Desk) -> Command {
        // What a killed app leaves behind goes when the desk does.
        let temporary = desk.path(".temporary");
        std::fs::create_dir_all(&temporary).unwrap();
        let mut command = desk.command(&["open", "--no-browser"]);
        command.env("TMPDIR", temporary);
        command.args(SANDBOX_FLAGS);
        command
    }

    pub fn of(command: &mut Command) -> Self {
        let command = command.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let mut line = String::new();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        output.read_line(&mut line).unwrap();
        let address = line.trim_end().to_owned();
        let rest = address.strip_prefix("http://").expect("an address");
        let (host, base) = rest.split_at(rest.find('/').unwrap());
        Self {
            child,
            host: host.to_owned(),
            base: base.to_owned(),
            address,
        }
    }

    /// Presses Ctrl-C, and waits for the end.
    #[cfg(unix)]
    pub fn interrupt(mut self) {
        use rustix::process::{Pid, Signal, kill_process};

        kill_process(Pid::from_child(&self.child), Signal::INT).unwrap();
        self.child.wait().unwrap();
    }

    /// Follows redirects, and waits for a task to end.
    pub fn get(&self, address: &str) -> Reply {
        self.follow(self.send("GET", address, &[], &[]))
    }

    pub fn post(&self, address: &str, fields: &[(&str, &str)]) -> Reply {
        self.follow(self.post_only(address, fields))
    }

    /// Does not follow the reply.
    pub fn post_only(&self, address: &str, fields: &[(&str, &str)]) -> Reply {
        let mut pairs = Vec::new();
        for (name, value) in fields {
            pairs.push(format!("{name}={}", encoded(value)));
        }
        let kind = "Content-Type: application/x-www-form-urlencoded";
        self.send("POST", address, &[kind], pairs.join("&").as_bytes())
    }

    pub fn upload(&self, address: &str, parts: &[Part]) -> Reply {
        const BOUNDARY: &str = "between-the-parts";
        let mut body = Vec::new();
        for part in parts {
            let (names, bytes) = match part {
                Part::Text(field, text) => (format!("name=\"{field}\""), text.as_bytes()),
                Part::File { field, name, bytes } => {
                    (format!("name=\"{field}\"; filename=\"{name}\""), *bytes)
                }
            };
            write!(
                body,
                "--{BOUNDARY}\r\nContent-Disposition: form-data; {names}\r\n\r\n"
            )
            .unwrap();
            body.extend(bytes);
            body.extend(b"\r\n");
        }
        write!(body, "--{BOUNDARY}--\r\n").unwrap();
        let kind = format!("Content-Type: multipart/form-data; boundary={BOUNDARY}");
        self.follow(self.send("POST", address, &[&kind], &body))
    }

    pub fn follow(&self, reply: Reply) -> Reply {
        if let Some(location) = reply.header("location") {
            return self.get(location.strip_prefix(&self.base).unwrap());
        }
        if reply.html().contains("data-progress=") {
            std::thread::sleep(Duration::from_millis(100));
            return self.get(&reply.address);
        }
        reply
    }

    pub fn send(&self, method: &str, address: &str, headers: &[&str], body: &[u8]) -> Reply {
        let host = format!("Host: {}", self.host);
        let start = format!("{method} {}{address}", self.base);
        let mut reply = self.exchange(&start, &[&[host.as_str()], headers].concat(), body);
        reply.address = address.to_owned();
        reply
    }

    /// Sends a request, and does not wait for the reply.
    pub fn begin(&self, start: &str, headers: &[&str], body: &[u8]) -> TcpStream {
        // With version 1.0, the reply is not cut into chunks.
        let mut request = format!("{start} HTTP/1.0\r\nContent-Length: {}\r\n", body.len());
        for header in headers {
            request += &format!("{header}\r\n");
        }
        let mut stream = TcpStream::connect(&self.host).unwrap();
        // The app may refuse a request before it has read all of it.
        _ = stream.write_all(&[request.as_bytes(), b"\r\n", body].concat());
        stream
    }

    /// `start` is the method and the whole path. No header is added but the body's length.
    pub fn exchange(&self, start: &str, headers: &[&str], body: &[u8]) -> Reply {
        let mut stream = self.begin(start, headers, body);
        let mut bytes = Vec::new();
        _ = stream.read_to_end(&mut bytes);
        let end_of_head = bytes.windows(4).position(|it| it == b"\r\n\r\n").unwrap();
        let head = String::from_utf8(bytes.drain(..end_of_head + 4).collect()).unwrap();
        Reply {
            status: head.split(' ').nth(1).unwrap().parse().unwrap(),
            address: String::new(),
            head,
            bytes,
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        Some(headers.find(|(found, _)| *found == name)?.1)
    }

    pub fn html(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    /// The page without its tags, on one line.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for piece in self.html().split('<') {
            text += piece.split_once('>').map_or(piece, |(_, after)| after);
            text.push(' ');
        }
        unescaped(&text.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    #[track_caller]
    pub fn shows(self, words: &str) -> Self {
        let text = self.text();
        assert!(text.contains(words), "no {words:?} in: {text}");
        self
    }

    /// What follows `start` in the page, up to the next quote: `after("action=\"undo/")`.
    #[track_caller]
    pub fn after(&self, start: &str) -> String {
        let html = self.html();
        let Some((_, rest)) = html.split_once(start) else {
            panic!("no {start:?} in: {html}");
        };
        unescaped(rest.split('"').next().unwrap())
    }
}

#[track_caller]
pub fn wait_until(condition: impl Fn() -> bool) {
    for _ in 0..6000 {
        if condition() {
            return;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    panic!("it never happened");
}

pub fn encoded(text: &str) -> String {
    text.bytes().map(|byte| format!("%{byte:02X}")).collect()
}

fn unescaped(html: &str) -> String {
    let mut text = html.to_owned();
    for sign in ['"', '\'', '<', '>', '&'] {
        text = text.replace(&format!("&#{};", sign as u8), &sign.to_string());
    }
    text
}

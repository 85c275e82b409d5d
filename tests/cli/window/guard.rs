//! Only the teacher's own browser gets in.

use super::app::App;
use crate::support::Desk;

#[test]
fn every_request_needs_the_secret() {
    let desk = Desk::new();
    let (app, other) = (App::start(&desk), App::start(&desk));
    assert!(app.address.starts_with("http://127.0.0.1:"));
    assert_eq!(app.get("").status, 200);

    let host = format!("Host: {}", app.host);
    let cut_short = &app.base[..app.base.len() - 2];
    for path in ["/", "/window.css", "/grading", cut_short, &other.base] {
        for method in ["GET", "POST"] {
            let reply = app.exchange(&format!("{method} {path}"), &[&host], &[]);
            assert_eq!(reply.status, 403, "{method} {path}");
            assert!(!format!("{reply:?}{}", reply.html()).contains(&app.base));
        }
    }
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let desk = Desk::new();
    let app = App::start(&desk);
    let port = app.host.split_once(':').unwrap().1;
    let start = format!("GET {}grading", app.base);
    let status = |headers: &[&str]| app.exchange(&start, headers, &[]).status;
    let host = format!("Host: {}", app.host);

    assert_eq!(
        status(&[&host, &format!("Origin: http://{}", app.host)]),
        200
    );
    assert_eq!(status(&[&format!("Host: localhost:{port}")]), 200);
    assert_eq!(status(&[]), 403);
    assert_eq!(status(&[&format!("Host: school.example:{port}")]), 403);
    assert_eq!(status(&["Host: 127.0.0.1:1"]), 403);
    for origin in ["http://school.example", "http://127.0.0.1:1", "null"] {
        assert_eq!(status(&[&host, &format!("Origin: {origin}")]), 403);
    }
}

#[test]
fn a_page_has_a_policy_and_keeps_its_address_to_itself() {
    let desk = Desk::new();
    let app = App::start(&desk);
    for reply in [app.get("grading"), app.get("nowhere")] {
        let policy = reply.header("content-security-policy").unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
        assert_eq!(reply.header("referrer-policy"), Some("same-origin"));
        assert_eq!(reply.header("set-cookie"), None);
    }
}

#[test]
fn an_error_is_a_page_in_the_chosen_language() {
    let desk = Desk::new();
    let app = App::start(&desk);
    assert_eq!(app.get("nowhere").shows("does not exist").status, 404);
    app.post("language", &[("lang", "xx")]).shows("Go back");
    app.post("language", &[("lang", "nl")]).shows("Oefeningen");
    app.get("nowhere").shows("bestaat niet");
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_is_given_a_private_file_and_not_the_secret() {
    use std::{fs, os::unix::fs::PermissionsExt, path::Path};

    let desk = Desk::new();
    desk.write("bin/xdg-open", "#!/bin/sh\necho \"$@\" > given\n");
    fs::set_permissions(desk.path("bin/xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = desk.command(&["open"]);
    command.env("PATH", desk.path("bin"));
    let app = App::of(
        command
            .env("TMPDIR", desk.path(""))
            .env("HOME", desk.path("")),
    );
    let given = || fs::read_to_string(desk.path("given")).unwrap_or_default();
    super::app::wait_until(|| given().ends_with('\n'));

    let given = given();
    assert!(!given.contains(&app.base), "{given}");
    let file = Path::new(given.trim_end());
    assert!(fs::read_to_string(file).unwrap().contains(&app.address));
    let folder = file.parent().unwrap().metadata().unwrap();
    assert_eq!(folder.permissions().mode() & 0o777, 0o700);
}

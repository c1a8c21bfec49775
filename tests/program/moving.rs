//! Import, export, backup and restore, on the command line.

use std::fs;

use serde_json::json;

use crate::server::*;

fn refusal(site: &Site, arguments: &[&str]) -> String {
    let output = site.command(arguments).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn an_import_names_the_option_that_it_needs_and_reports_by_line() {
    let (site, import) = (Site::new(), ["import", "old.csv", "--venue", "corner"]);
    fs::write(
        site.0.folder().join("old.csv"),
        "Date;Time;Covers;Name\n05/08/2025;19:00;2;Bo Ash\n",
    )
    .unwrap();
    assert!(refusal(&site, &import).contains("--date-order is needed, as dmy or mdy"));
    let import = [&import[..], &["--date-order", "dmy"]].concat();
    assert!(
        site.run(&[&import[..], &["--dry-run"]].concat())
            .ends_with("Would add 1 reservation and 1 guest.")
    );
    assert!(site.run(&import).contains("Added (1): line 2"));
    assert!(site.run(&import).contains("Already in the book (1): line 2"));
    assert!(
        site.run(&["export", "--venue", "corner", "--format", "json"]).contains("2025-08-05T19:00")
    );
}

#[test]
fn a_restore_replaces_a_book_only_when_told_and_a_running_server_follows() {
    let (site, other) = (Site::new(), Site::new());
    let (server, key) = (site.serve(&[]), site.key("admin"));
    let book = |time| server.call(&key, "POST /v2/reservations", booking(time));
    let kept = book("17:00").body["confirmation_number"].clone();
    site.run(&["backup", "copy.db"]);
    assert!(refusal(&site, &["backup", "copy.db"]).contains("--force"));
    let lost = book("20:00").body["confirmation_number"].clone();

    fs::write(site.0.folder().join("empty.db"), "").unwrap();
    assert!(refusal(&site, &["restore", "empty.db", "--force"]).contains("no book there"));
    assert!(refusal(&site, &["restore", "copy.db"]).contains("Use --force"));
    assert_eq!(book("20:00").status, 409);
    site.run(&["restore", "copy.db", "--force"]);
    let anew = book("20:00");
    assert!(
        anew.body["confirmation_number"].as_i64() > lost.as_i64(),
        "a number is never given twice"
    );
    assert_eq!(server.get(&key, &format!("/v2/reservations/{kept}")).status, 200);

    other.run(&["restore", &site.0.argument(), "--force"]);
    let exported = |site: &Site| site.run(&["export", "--venue", "corner"]);
    assert_eq!(exported(&other), exported(&site));
    assert!(other.run(&["check"]).contains("Reservations: 2."));
}

#[test]
fn an_erased_guest_is_not_left_in_the_files_bytes() {
    let site = Site::new();
    let (server, key) = (site.serve(&[]), site.key("admin"));
    server.call(&key, "POST /v2/reservations", booking("19:00"));
    eventually(|| site.run(&["mail"]).contains("ada@example.com"));
    assert!(site.run(&["guest", "export", "ada@example.com"]).contains("Lovelace"));
    let erase = json!({"email": "ada@example.com", "cancel_upcoming": true});
    assert_eq!(server.call(&key, "POST /api/actions/erase_guest", erase).body["guests"], 1);
    let has_name = |file: fs::DirEntry| {
        String::from_utf8_lossy(&fs::read(file.path()).unwrap()).to_lowercase().contains("lovelace")
    };
    eventually(|| !fs::read_dir(site.0.folder()).unwrap().flatten().any(has_name));
}

#[test]
fn a_calendar_program_reads_the_feed_with_a_key_as_its_password() {
    let site = Site::new();
    let (server, key) = (site.serve(&[]), site.key("host"));
    server.call(&key, "POST /v2/reservations", booking("19:00"));
    let get = |file: &str| server.request(&format!("GET /export/corner/{file}"));
    assert!(
        get("calendar.ics").send().unwrap().headers()["www-authenticate"]
            .as_bytes()
            .starts_with(b"Basic")
    );
    let feed = get("calendar.ics").basic_auth("any", Some(&key)).send().unwrap().text().unwrap();
    assert!(feed.contains("SUMMARY:Lovelace\\, party of 2") && !feed.contains("ada@"));
    assert_eq!(send(get("guests.csv").bearer_auth(&key)).status, 403);
}

#[test]
fn a_command_leaves_the_whole_book_in_one_file() {
    let site = Site::new();
    site.run(&["venue", "apply", "venue.yaml", "--database", "own.db"]);
    assert!(!site.0.folder().join("own.db-wal").exists());
}

#[test]
fn a_large_export_comes_whole_with_its_length_or_is_refused() {
    let (site, mut dice) = (Site::new(), fastrand::Rng::with_seed(1));
    let mut row = |minute| {
        let notes: String = (0..3900).map(|_| dice.alphanumeric()).collect();
        format!("2025-01-13 {}:{:02},2,{notes}\n", 17 + minute / 60, minute % 60)
    };
    let rows: String = (0..120).map(&mut row).collect();
    fs::write(site.0.folder().join("old.csv"), format!("Date,Size,Notes\n{rows}")).unwrap();
    site.run(&["import", "old.csv", "--venue", "corner"]);
    let (server, key) = (site.serve(&[]), site.key("admin"));
    let request = server.request("GET /export/corner/reservations.csv").bearer_auth(&key);
    let response = request.send().unwrap();
    let (length, body) = (response.content_length(), response.bytes().unwrap());
    assert_eq!(length, Some(body.len() as u64));
    let mut export = site.command(&["export", "--venue", "corner"]);
    assert!(export.output().unwrap().stdout == body);

    let failed = export.env("TMPDIR", site.0.folder().join("missing")).output().unwrap();
    assert_eq!((failed.status.code(), failed.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8_lossy(&failed.stderr).contains("temporary folder"));
}

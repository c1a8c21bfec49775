//! The command line.

use std::{io::BufRead, process::Output};

use serde_json::{Value, json};

use crate::server::*;

fn complaint(output: Output) -> String {
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b""[..]));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_bad_venue_file_is_named_with_its_line() {
    let site = Site::new();
    let misspelt = complaint(site.apply(VENUE.replace("cuisine", "cusine"), &[]));
    assert!(
        misspelt.starts_with("maitre: venue.yaml: line 5: cusine: unknown field"),
        "{misspelt}"
    );
    assert!(complaint(site.apply(b"name: Caf\xe9", &[])).contains("not UTF-8"));
    assert!(complaint(site.apply(vec![b'#'; 2 << 20], &[])).contains("may have 1048576 bytes"));
    let taken = complaint(site.apply(VENUE.replace("key: corner", "key: copy"), &[]));
    assert!(taken.starts_with("maitre: venue.yaml: rid: belongs to a venue with another key"));
    assert_eq!(site.apply(VENUE, &[]).stdout, b"corner (rid 7): unchanged\n");
}

#[test]
fn a_bad_value_is_refused_in_words() {
    let site = Site::new();
    let said = |line: &str| {
        let output = site.command(&line.split(' ').collect::<Vec<_>>()).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    let cases = [
        ("export --venue a/b", ": must be up to 64 letters, digits and hyphens"),
        ("import x.csv --venue corner --date-order ymd", ": must be dmy or mdy"),
        ("world snapshot --from tomorrow", ": must be a real date, written year first"),
        ("key credit k 5 --currency $", ": must be an ISO 4217 code, such as USD"),
        ("key credit k five", "maitre: must be a plain amount from 0 to 100000000"),
    ];
    for (line, expected) in cases {
        assert!(said(line).contains(expected), "{line}: {}", said(line));
    }
    let file = complaint(site.apply(format!("{VENUE}currency: dollars"), &[]));
    assert!(file.ends_with(": currency: must be an ISO 4217 code, such as USD\n"), "{file}");
}

#[test]
fn a_change_that_strands_a_booking_needs_force_and_reaches_a_running_server() {
    let site = Site::new();
    let (key, server) = (site.key("host"), site.serve(&[]));
    let number =
        server.call(&key, "POST /v2/reservations", booking("19:00")).body["confirmation_number"]
            .take();
    let closed = format!("{VENUE}closures: [{{ from: {} }}]", &at("")[..10]);
    assert!(
        complaint(site.apply(&closed, &[]))
            .contains(&format!("{number}  {}  Lovelace", at("19:00")))
    );
    let search =
        format!("/v2/restaurants/7/availability?party_size=2&start_date_time={}", at("17:00"));
    assert_eq!(server.get(&key, &search).body["times"][0], at("17:00"));
    assert!(site.apply(&closed, &["--force"]).status.success());
    eventually(|| server.get(&key, &search).body["reason"] == "closed");
    assert_eq!(server.get(&key, &format!("/v2/reservations/{number}")).body["state"], "confirmed");
}

#[test]
fn keys_are_made_listed_rotated_and_revoked_beside_a_running_server() {
    let site = Site::new();
    let server = site.serve(&[]);
    let status = |key: &str| server.get(key, "/v2/guests").status;
    let old = site.run(&["key", "create", "--scope", "host", "--venue", "corner", "--read-only"]);
    assert_eq!(
        (status(&old), server.call(&old, "POST /v2/reservations", booking("19:00")).status),
        (200, 403)
    );
    let listed = site.run(&["key", "list"]);
    assert!(
        listed.contains("host     read-only") && listed.contains("rid 7") && !listed.contains(&old)
    );
    let id = listed.split(' ').next().unwrap();
    let new = site.run(&["key", "rotate", id]);
    eventually(|| (status(&old), status(&new)) == (401, 200));
    site.run(&["key", "revoke", id]);
    eventually(|| status(&new) == 401);
    let mistyped = site.command(&["key", "list", "--database", "typo.db"]).output();
    assert!(complaint(mistyped.unwrap()).contains("no database at typo.db"));
    let nowhere =
        site.command(&["key", "create", "--scope", "host", "--venue", "nowhere"]).output();
    assert!(complaint(nowhere.unwrap()).contains("no such venue"));
}

#[test]
fn call_prints_output_and_fails_with_the_error_body() {
    let site = Site::new();
    let (key, server) = (site.key("host"), site.serve(&[]));
    let url = server.url.clone();
    let call = |action, params| {
        let mut command = site.command(&["call", action, "--params", params, "--url", &url]);
        command.env("MAITRE_API_KEY", &key).output().unwrap()
    };
    let venue: Value =
        serde_json::from_slice(&call("get_venue", r#"{"venue": "corner"}"#).stdout).unwrap();
    assert_eq!(venue["tables"][0]["id"], "T1");
    let refusal: Value = serde_json::from_str(&complaint(call("get_venue", "{}"))).unwrap();
    assert_eq!(refusal["error"]["field"], "venue");
    assert!(complaint(call("get_venue", "corner")).contains("--params must be a JSON object"));
    server.kill();
    assert!(complaint(call("list_actions", "{}")).contains("cannot be reached"));
}

#[test]
fn a_database_from_a_newer_version_stops_every_command() {
    let site = Site::new();
    site.0.script("INSERT INTO maitre_format VALUES (999)").unwrap();
    for command in [&["serve", "--listen", "127.0.0.1:0"][..], &["key", "list"]] {
        assert!(complaint(site.command(command).output().unwrap()).contains("from a newer Maitre"));
    }
}

#[test]
fn the_demo_has_full_books_in_a_database_of_its_own() {
    let site = Site::new();
    let counts = [(); 2].map(|()| {
        let mut server = site.serve(&["--demo"]);
        let mut lines = (&mut server.log).lines().map(Result::unwrap);
        let key =
            lines.find_map(|line| Some(line.split_once("MAITRE_API_KEY=")?.1.to_owned())).unwrap();
        let search =
            lines.find_map(|line| Some(line[line.find("/v2/")?..].trim_matches('"').to_owned()));
        assert_ne!(server.get(&key, &search.unwrap()).body["times"], json!([]));
        let venues = server.get(&key, "/v2/restaurants").body["restaurants"].take();
        let zones: std::collections::HashSet<_> =
            venues.as_array().unwrap().iter().map(|v| &v["timezone"]).collect();
        assert_eq!((venues.as_array().unwrap().len(), zones.len()), (40, 7));
        let day = format!("/v2/restaurants/5001/reservations?date={}", &at("")[..10]);
        server.get(&key, &day).body["reservations"].as_array().unwrap().len()
    });
    assert!(counts[0] > 3 && counts[0] == counts[1], "a restart adds nothing: {counts:?}");
    assert_eq!(site.run(&["key", "list"]), "");
}

#[cfg(unix)]
#[test]
fn a_stopped_server_leaves_nothing_out_of_the_audit_log() {
    let site = Site::new();
    let (key, mut server) = (site.key("admin"), site.serve(&[]));
    server.get(&key, "/v2/reservations/5");
    let stop = format!("kill -TERM {}", server.process.id());
    std::process::Command::new("sh").args(["-c", &stop]).status().unwrap();
    assert!(server.process.wait().unwrap().success());
    let audit = site.serve(&[]).call(&key, "POST /api/actions/list_audit", json!({"subject": "5"}));
    assert_eq!(audit.body["entries"][0]["outcome"], "not_found");
}

//! Restoring a backup over a book in which access has ended since.

use maitre_store::Scratch;
use serde_json::json;

use crate::server::*;

#[test]
fn a_forced_restore_leaves_ended_access_ended_and_says_so() {
    let site = Site::new();
    let (server, admin) = (site.serve(&["--allow-private", "127.0.0.1/32"]), site.key("admin"));
    let act = |key: &str, name: &str, params| {
        server.call(key, &format!("POST /api/actions/{name}"), params)
    };
    let make = |name: &str| act(&admin, "create_key", json!({"scope": "host", "name": name})).body;
    let [revoked, rotated, untouched] = ["Revoked", "Rotated", "Untouched"].map(make);
    let secret = |key: &serde_json::Value| key["key"].as_str().unwrap().to_owned();
    let invited = act(&admin, "invite_staff", json!({"email": "kim@example.com", "scope": "host"}));
    let webhook = act(&admin, "create_webhook", json!({"url": "http://127.0.0.1:9/hook"})).body;
    site.run(&["backup", "copy.db"]);

    for id in [&revoked["id"], &invited.body["id"]] {
        assert_eq!(act(&admin, "revoke_key", json!({"id": id})).status, 200);
    }
    let renewed = act(&admin, "rotate_key", json!({"id": rotated["id"]})).body;
    let deleted = act(&admin, "delete_webhook", json!({"webhook_id": webhook["webhook_id"]}));
    assert_eq!(deleted.status, 200);
    // The second time, the audit log no longer tells what was ended.
    for _ in 0..2 {
        let said = site.run(&["restore", "copy.db", "--force"]);
        assert!(said.contains("Revoked") && said.contains("Rotated"), "{said}");
        assert!(!said.contains("Untouched"), "{said}");
    }
    let statuses = [&revoked, &rotated, &renewed, &untouched]
        .map(|key| act(&secret(key), "search_guests", json!({})).status);
    assert_eq!(statuses, [401, 401, 200, 200]);
    assert_eq!(act(&admin, "list_staff", json!({})).body["staff"], json!([]));
    assert_eq!(act(&admin, "list_webhooks", json!({})).body["webhooks"], json!([]));

    let elsewhere = site.command(&["restore", "copy.db", "--database", "new.db"]).output().unwrap();
    assert!(String::from_utf8_lossy(&elsewhere.stderr).contains("revoked since work again"));
}

#[test]
fn a_newer_backup_ends_what_an_older_copy_still_allows() {
    let (site, standby) = (Site::new(), Site::new());
    let old = site.key("host");
    standby.run(&["restore", &site.0.argument(), "--force"]);
    let listed = site.run(&["key", "list"]);
    let new = site.run(&["key", "rotate", listed.split(' ').next().unwrap()]);
    standby.run(&["restore", &site.0.argument(), "--force"]);
    let server = standby.serve(&[]);
    assert_eq!([old, new].map(|key| server.get(&key, "/v2/guests").status), [401, 200]);
}

#[test]
fn a_backup_of_format_1_is_restored_and_is_left_as_it_was() {
    let (site, old) = (Site::new(), include_bytes!("format_1/guests.sqlite"));
    let backup = site.0.folder().join("old.db");
    std::fs::write(&backup, old).unwrap();
    site.run(&["restore", "old.db", "--force"]);
    site.run(&["check"]);
    assert!(site.run(&["key", "list"]).lines().count() > 0);
    assert!(std::fs::read(backup).unwrap() == old);
}

fn files_named(site: &Site, part: &str) -> usize {
    let names = std::fs::read_dir(site.0.folder()).unwrap().map(|it| it.unwrap().file_name());
    names.filter(|name| name.to_string_lossy().contains(part)).count()
}

#[test]
fn a_forced_restore_replaces_a_damaged_file_and_keeps_what_was_left_of_it() {
    let site = Site::new();
    site.run(&["backup", "copy.db"]);
    let whole = std::fs::read(site.0.folder().join("copy.db")).unwrap();
    let zeroed = |part: std::ops::Range<usize>| {
        let mut bytes = whole.clone();
        bytes[part].fill(0);
        bytes
    };
    for (name, file, bytes) in [
        ("header.db", "header.db", zeroed(0..100)),
        ("pages.db", "pages.db", zeroed(whole.len() / 4..whole.len() / 2)),
        ("gone.db", "gone.db-wal", vec![1; 100]),
    ] {
        std::fs::write(site.0.folder().join(file), bytes).unwrap();
        let restore = ["restore", "copy.db", "--database", name];
        let refusal = site.command(&restore).output().unwrap().stderr;
        assert!(
            String::from_utf8_lossy(&refusal).contains("is damaged. Nothing was changed"),
            "{name}"
        );
        site.run(&[&restore[..], &["--force"]].concat());
        site.run(&["check", "--database", name]);
        assert_eq!(files_named(&site, &format!("{name}.damaged-")), 1);
    }
}

#[test]
fn a_restore_into_an_empty_database_gives_out_no_number_that_the_lost_one_did() {
    let (lost, empty) = (Site::new(), Site(Scratch::new().unwrap()));
    let book = |site: &Site, time| {
        let made = site.serve(&[]).call(&site.key("book"), "POST /v2/reservations", booking(time));
        made.body["confirmation_number"].as_i64().unwrap()
    };
    book(&lost, "17:00");
    lost.run(&["backup", "copy.db"]);
    let unknown = book(&lost, "19:30");
    empty.run(&["restore", lost.0.folder().join("copy.db").to_str().unwrap()]);
    assert!(book(&empty, "19:30") > unknown + 9000);
}

#[test]
fn a_mistyped_postgres_address_is_no_file_and_its_password_is_not_shown() {
    let site = Site::new();
    site.run(&["backup", "copy.db"]);
    for address in ["host=127.0.0.1 password=hush", "postgresql+psycopg://ada:hush@127.0.0.1/book"]
    {
        let output = site.command(&["restore", "copy.db", "--database", address]).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(said.contains("must start with postgres://") && !said.contains("hush"), "{said}");
    }
    assert_eq!(files_named(&site, "hush"), 0);
}

//! Restoring a backup over a book in which access has ended since.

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

//! Staff, keys and webhooks that version 0.1.0 stored.
//!
//! In `STAFF_ROWS`, an admin key invited Kim to manage `v`. Kim invited Alice as a manager, and
//! a host who has not joined. Both managers joined by the links that their inviters were shown.
//! Alice added a webhook with no venue. Kim made a manager key, which made a host key.

use maitre_runtime::{Caller, Code};
use serde_json::json;

use crate::support::*;

const ALICES_SESSION: &str = "mt_pdjny5qkx2cmkpc27yjm5pnzfytj6crs";
const ALICES_WEBHOOK: &str = "wh_rcg5e2nz5c2t8ymn";
const HOSTS_LINK: &str = "xy12maq9rmvtj294wbhhya16ftp1b8km";
const KEYS: [&str; 2] =
    ["mk_n50sj2z73qp282awsgvtsqc29qzksyhp", "mk_svpn8rtvks0z3vazfqnsd2cemzjr2zhq"];
const KIM: &str = "key_staff_8aww07e0b96g";
const ALICE: &str = "key_staff_j7t46ekdcc2z";
const ADMIN: &str = "key_9b8kcwh13dff";

fn upgraded() -> TestApp {
    upgraded_after("")
}

/// An entry in the audit log, some seconds after those of `STAFF_ROWS`.
fn logged(seconds: i64, caller: &str, operation: &str, rid: &str, subject: &str) -> String {
    let at = 1_798_882_012_000_000 + seconds * 1_000_000;
    format!(
        "INSERT INTO audit (at, request_id, caller, door, operation, rid, subject, outcome)
         VALUES ({at}, 'req', '{caller}', 'api', '{operation}', {rid}, '{subject}', 'ok');"
    )
}

/// What 0.1.0 stored on inviting somebody again.
fn invited_again(id: &str, scope: &str, venues: &str) -> String {
    format!("UPDATE keys SET scope = '{scope}', venues = '{venues}' WHERE id = '{id}';")
        + &logged(5, ADMIN, "invite_staff", "NULL", id)
}

fn removed(id: &str) -> String {
    format!(
        "UPDATE keys SET revoked_at = 1798882013000000 WHERE id = '{id}';
         DELETE FROM staff WHERE key_id = '{id}';"
    )
}

fn books_of_keys(app: &TestApp) -> [String; 2] {
    KEYS.map(|key| app.admit(Some(key)).map(|key| app.books_of(&key)).unwrap_or_default())
}

/// `changes` is SQL for what else happened in format 1.
fn upgraded_after(changes: &str) -> TestApp {
    TestApp::upgraded_from_format_1(&format!("{STAFF_ROWS}{changes}"))
}

#[test]
fn sessions_passwords_and_links_still_work_and_open_no_more_than_their_inviter_could_give() {
    let app = upgraded();
    for name in ["kim", "alice", "new"] {
        let email = format!("{name}@example.com");
        app.invite(&Caller::operator(), &email, "host", json!(["w"])).unwrap();
    }
    let sessions = [
        app.log_in("kim@example.com", PASSWORD).unwrap(),
        ALICES_SESSION.parse().unwrap(),
        app.join(HOSTS_LINK, PASSWORD).unwrap(),
    ];
    let books = sessions.map(|session| app.books_of(&app.as_staff(&session).unwrap()));
    assert_eq!(books, ["vw", "v", "v"]);
}

#[test]
fn a_webhook_keeps_to_the_venues_that_its_maker_had() {
    let app = upgraded();
    let (owner, alice) = (Caller::operator(), app.admit(Some(ALICES_SESSION)).unwrap());
    app.invite(&owner, "alice@example.com", "manager", json!(["w"])).unwrap();
    let heard = ["w", "v"].map(|venue| {
        app.book_with(&owner, "19:00", 2, json!({"venue": venue})).unwrap();
        app.events(&alice, &json!(ALICES_WEBHOOK))
    });
    assert_eq!(heard, [Some(0), Some(1)]);
}

#[test]
fn keys_still_work_are_in_their_venues_log_and_end_with_the_manager_who_made_them() {
    let app = upgraded();
    let kim = app.as_staff(&app.log_in("kim@example.com", PASSWORD).unwrap()).unwrap();
    let host_key = app.admit(Some(KEYS[1])).unwrap();
    let log = app.call(&kim, "list_audit", json!({"venue": "v", "subject": host_key.id()}));
    assert_eq!(log.unwrap()["entries"][0]["operation"], "create_key");
    app.admin("revoke_key", json!({"id": kim.id()})).unwrap();
    assert!(KEYS.iter().all(|key| app.admit(Some(key)).is_err()));
}

#[test]
fn a_webhook_hears_of_no_venue_that_its_maker_gained_before_the_upgrade() {
    let gained = |venues| {
        invited_again(ALICE, "manager", venues) + &logged(6, "ip_a", "set_password", "NULL", ALICE)
    };
    let inviter_unknown = format!("DELETE FROM audit WHERE caller = '{KIM}';");
    let worked_at_v = logged(1, ALICE, "get_service", "7", "");
    let cases = [
        (gained("[77]"), [0, 0]),
        (gained("[7,77]"), [0, 1]),
        (gained("[7,77]") + &inviter_unknown, [0, 0]),
        (gained("[7,77]") + &inviter_unknown + &worked_at_v, [0, 1]),
        (gained("[7,77]") + "DELETE FROM audit;", [0, 0]),
        (invited_again(ALICE, "manager", "[7]") + &inviter_unknown, [0, 1]),
        (invited_again(ALICE, "host", "[7]"), [0, 0]),
    ];
    for (changes, expected) in cases {
        let app = upgraded_after(&changes);
        let alice = app.admit(Some(ALICES_SESSION)).unwrap();
        let heard = ["w", "v"].map(|venue| {
            app.book_with(&Caller::operator(), "19:00", 2, json!({"venue": venue})).unwrap();
            app.events(&alice, &json!(ALICES_WEBHOOK)).unwrap()
        });
        assert_eq!(heard, expected, "{changes}");
        let listed = app.call(&alice, "list_webhooks", json!({})).unwrap();
        assert_eq!(listed["webhooks"][0]["active"], expected != [0, 0], "{changes}");
    }
}

#[test]
fn a_link_that_an_inviter_was_shown_ends_with_them_and_a_mailed_one_does_not() {
    let removed_after = upgraded();
    removed_after.admin("revoke_key", json!({"id": KIM})).unwrap();
    for app in [removed_after, upgraded_after(&removed(KIM))] {
        assert_eq!(app.join(HOSTS_LINK, PASSWORD), Err(Code::NotFound));
    }
    let mailed_later = "UPDATE staff_links SET expires_at = expires_at + 1000;";
    upgraded_after(&(removed(KIM) + mailed_later)).join(HOSTS_LINK, PASSWORD).unwrap();
}

#[test]
fn keys_end_at_the_upgrade_if_their_maker_was_removed_moved_or_made_a_host() {
    for changes in
        [removed(KIM), invited_again(KIM, "manager", "[77]"), invited_again(KIM, "host", "[7]")]
    {
        let app = upgraded_after(&changes);
        assert_eq!(books_of_keys(&app), ["", ""], "{changes}");
        let keys = app.admin("list_keys", json!({})).unwrap()["keys"].take();
        let ended = keys.as_array().unwrap().iter().filter(|key| key["ended_by_upgrade"] == true);
        assert_eq!(ended.count(), 2);
        let log = app.admin("list_audit", json!({"venue": "v", "subject": "key_x3hdqrdxedny"}));
        assert_eq!(log.unwrap()["entries"][0]["operation"], "end_key_at_upgrade");
    }
}

#[test]
fn a_key_keeps_the_venues_that_its_maker_still_has_or_all_if_somebody_else_rotated_it() {
    let of_both = "UPDATE keys SET venues = '[7,77]' WHERE venues IS NOT NULL;".to_owned();
    let app = upgraded_after(&(of_both + &invited_again(KIM, "manager", "[77]")));
    assert_eq!(books_of_keys(&app), ["w", "w"]);
    let rotated = logged(9, "operator", "rotate_key", "NULL", "key_fe3g3rqhwg6q");
    let mut books = books_of_keys(&upgraded_after(&(removed(KIM) + &rotated)));
    books.sort();
    assert_eq!(books, ["", "v"]);
}

#[test]
fn keys_end_with_a_manager_whose_password_an_invitation_had_wiped() {
    let wiped = format!("UPDATE staff SET password = NULL WHERE key_id = '{KIM}';");
    let app = upgraded_after(&(invited_again(KIM, "manager", "[7,77]") + &wiped));
    app.admin("revoke_key", json!({"id": KIM, "venues": ["w"]})).unwrap();
    assert_eq!(books_of_keys(&app), ["v", "v"]);
    app.admin("revoke_key", json!({"id": KIM})).unwrap();
    assert_eq!(books_of_keys(&app), ["", ""]);
}

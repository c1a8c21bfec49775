//! Staff accounts, and what a manager may give away.

use maitre_identity::{remember_device, send_password_link, set_up_link, sign_in_staff};
use maitre_runtime::{Actor, Caller, Code, Door};
use serde_json::json;

use crate::support::*;

#[test]
fn set_up_links_make_one_owner_and_expire() {
    let app = TestApp::new(ONE_TABLE);
    let link = || app.runtime.block_on(set_up_link(&app.maitre)).unwrap();
    let stale = link().unwrap();
    app.advance(121);
    let [first, second] = [link().unwrap(), link().unwrap()];
    assert_eq!(app.join(&stale, PASSWORD), Err(Code::NotFound));
    assert!(app.as_staff(&app.join(&first, PASSWORD).unwrap()).unwrap().is_admin());
    assert_eq!((app.join(&second, PASSWORD), link()), (Err(Code::NotFound), None));
}

#[test]
fn guessing_a_password_is_stopped_and_an_unknown_address_looks_the_same() {
    let app = TestApp::new(ONE_TABLE);
    app.hire("sam@example.com", "host");
    app.invite(&Caller::operator(), "invited@example.com", "host", json!(["v"])).unwrap();
    assert_eq!(app.log_in("invited@example.com", ""), Err(Code::Unauthorized));
    assert_eq!(app.log_in("nobody@example.com", ""), Err(Code::Unauthorized));
    assert!(
        (0..10)
            .all(|_| app.log_in("sam@example.com", "a wrong password") == Err(Code::Unauthorized))
    );
    assert_eq!(app.log_in("SAM@example.com", PASSWORD), Err(Code::RateLimited));
    app.advance(16);
    let session = app.log_in("SAM@example.com", PASSWORD).unwrap();
    app.advance(30 * 24 * 60);
    assert!(app.as_staff(&session).is_none());
}

#[test]
fn a_mailed_link_resets_a_password_once_and_ends_every_session() {
    let app = TestApp::new(ONE_TABLE);
    let session = app.hire("sam@example.com", "host");
    app.runtime.block_on(send_password_link(&app.maitre, &app.actor(), "sam@example.com")).unwrap();
    let link = app.in_last_mail("sam@example.com", "/host/join/");
    assert!(app.as_staff(&session).is_some());
    app.join(&link, "another long password").unwrap();
    assert!(app.as_staff(&session).is_none());
    assert_eq!(
        (app.join(&link, PASSWORD), app.log_in("sam@example.com", PASSWORD)),
        (Err(Code::NotFound), Err(Code::Unauthorized))
    );
}

#[test]
fn a_manager_gives_and_ends_no_more_than_they_have() {
    let app = TestApp::new(ONE_TABLE);
    app.apply(&format!("{ONE_TABLE}\nkey: w")).unwrap();
    let (manager, owner) =
        (app.as_staff(&app.hire("kim@example.com", "manager")).unwrap(), Caller::operator());
    let elsewhere = app.invite(&owner, "far@example.com", "host", json!(["w"])).unwrap();
    for (scope, venues) in [("admin", json!([])), ("host", json!([])), ("host", json!(["v", "w"]))]
    {
        assert_eq!(
            verdict(&app.invite(&manager, "new@example.com", scope, venues.clone())),
            "forbidden"
        );
        assert_eq!(
            verdict(&app.call(&manager, "create_key", json!({"scope": scope, "venues": venues}))),
            "forbidden"
        );
    }
    for (action, id) in [
        ("revoke_key", &elsewhere["id"]),
        ("rotate_key", &json!(app.agent.id())),
        ("rotate_key", &json!(manager.id())),
    ] {
        assert_eq!(verdict(&app.call(&manager, action, json!({"id": id}))), "not_found");
    }
    assert_eq!(app.admin("list_staff", json!({})).unwrap()["staff"].as_array().unwrap().len(), 2);
    let joins_a_group = json!({"file": venue(&format!("{ONE_TABLE}\ngroup: theirs"))});
    assert_eq!(verdict(&app.call(&manager, "update_venue", joins_a_group)), "forbidden");
}

#[test]
fn settings_that_changed_since_they_were_read_are_not_overwritten() {
    let app = TestApp::new(ONE_TABLE);
    let read = app.admin("get_venue_file", json!({"venue": "v"})).unwrap();
    app.apply(TWO_TABLES).unwrap();
    assert_eq!(
        verdict(&app.admin(
            "update_venue",
            json!({"file": read["file"], "expected_revision": read["revision"]})
        )),
        "revision_conflict"
    );
}

#[test]
fn guests_on_the_same_network_do_not_lock_staff_out() {
    let mut app = TestApp::new(ONE_TABLE);
    let session = app.hire("sam@example.com", "host");
    let device = app.runtime.block_on(remember_device(&app.maitre, &app.actor(), &session));
    let device = device.unwrap().to_string();
    let guess = |email: &str| app.log_in(email, "a wrong password").unwrap_err();
    (0..6).for_each(|n| (0..10).for_each(|_| _ = guess(&format!("nobody{n}@example.com"))));
    app.log_in("sam@example.com", PASSWORD).unwrap();
    assert_eq!(
        [(); 3].map(|()| guess("sam@example.com"))[1..],
        [Code::Unauthorized, Code::RateLimited]
    );

    app.maitre = app.second_node(Some(60));
    while app.admit_at(None, "/r/v").is_ok() {}
    assert!(app.admit_at(None, "/host/sign-in").is_ok());
    while app.admit_at(None, "/host/sign-in").is_ok() {}
    let caller = app.admit_at(Some(&device), "/host/sign-in").unwrap();
    assert!(caller.is_anonymous() && app.admit_at(Some(&device), "/mcp").is_err());
    let actor = Actor { caller, door: Door::Page, request_id: "test".into() };
    let sign_in = sign_in_staff(&app.maitre, &actor, "sam@example.com", PASSWORD.into());
    app.runtime.block_on(sign_in).unwrap();
}

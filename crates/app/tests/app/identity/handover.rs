//! What ends with a manager's job, what can be taken over, and how the audit log shows it.

use maitre_runtime::Caller;
use serde_json::{Value, json};

use crate::support::*;

const KIM: &str = "kim@example.com";

/// A key, with its secret.
struct Made(Value);

impl TestApp {
    fn make(&self, by: &Caller, scope: &str, venues: Value) -> Made {
        Made(self.call(by, "create_key", json!({"scope": scope, "venues": venues})).unwrap())
    }

    fn using(&self, key: &Made) -> Option<Caller> {
        self.admit(key.0["key"].as_str()).ok()
    }

    /// Gives its id.
    fn add_webhook(&self, by: &Caller) -> Value {
        let hook = json!({"url": "http://127.0.0.1:9/hook"});
        self.call(by, "create_webhook", hook).unwrap()["webhook_id"].clone()
    }

    /// How many events wait for a webhook. None if it is not the caller's.
    pub(crate) fn events(&self, caller: &Caller, id: &Value) -> Option<usize> {
        let listed = self.call(caller, "list_webhook_deliveries", json!({"webhook_id": id}));
        Some(listed.ok()?["deliveries"].as_array().unwrap().len())
    }

    fn book_at(&self, venue: &str) {
        self.book_with(&self.agent, "19:00", 2, json!({"venue": venue})).unwrap();
    }
}

#[test]
fn a_webhook_hears_only_of_the_venues_that_its_maker_had() {
    let app = TestApp::with_two_venues();
    let session = app.hire(KIM, "manager");
    let webhook = app.add_webhook(&app.as_staff(&session).unwrap());
    app.invite(&Caller::operator(), KIM, "manager", json!(["w"])).unwrap();
    let kim = app.as_staff(&session).unwrap();
    app.book_at("w");
    assert_eq!(app.events(&kim, &webhook), Some(0));
    app.book_at("v");
    assert_eq!(app.events(&kim, &webhook), Some(1));
}

#[test]
fn a_password_for_one_venue_does_not_reach_the_webhooks_of_another() {
    let app = TestApp::with_two_venues();
    let [of_v, of_w] = app.managers();
    let [at_v, at_w] = [(of_v, "v"), (of_w, "w")].map(|(manager, venue)| {
        let invited = app.invite(&manager, KIM, "manager", json!([venue])).unwrap();
        app.as_staff(&app.accept(&invited, &format!("{PASSWORD} {venue}"))).unwrap()
    });
    let webhook = app.add_webhook(&at_v);
    assert_eq!([&at_v, &at_w].map(|kim| app.events(kim, &webhook)), [Some(0), None]);
}

#[test]
fn all_that_a_manager_made_or_rotated_ends_when_they_are_removed_or_demoted() {
    let demotion = json!({"scope": "host", "venues": ["v"]});
    for (action, more) in [("revoke_key", json!({})), ("change_staff_role", demotion)] {
        let app = TestApp::with_two_venues();
        let kim = app.as_staff(&app.hire(KIM, "manager")).unwrap();
        let (child, webhook) = (app.make(&kim, "manager", json!(["v"])), app.add_webhook(&kim));
        let grandchild = app.make(&app.using(&child).unwrap(), "manager", json!(["v"]));
        let rotate =
            |by: &Caller, id: &Value| Made(app.call(by, "rotate_key", json!({"id": id})).unwrap());
        let child = rotate(&app.using(&grandchild).unwrap(), &child.0["id"]);
        let rotated = rotate(&kim, &json!(app.host.id()));
        let unrelated = app.make(&Caller::operator(), "host", json!(["v"]));
        let escape = json!({"id": kim.id(), "take_over": true});
        let by_child = app.call(&app.using(&child).unwrap(), "revoke_key", escape);
        assert_eq!(verdict(&by_child), "forbidden");

        let done = app.admin(action, merge(json!({"id": kim.id()}), more)).unwrap();
        assert_eq!(done["ended"].as_array().unwrap().len(), 4, "{action}");
        assert!([child, grandchild, rotated].iter().all(|key| app.using(key).is_none()));
        assert!(app.using(&unrelated).is_some());
        assert_eq!(app.events(&kim, &webhook), None);
        // A call that was admitted just before.
        let late = app.call(&kim, "create_key", json!({"scope": "host", "venues": ["v"]}));
        assert_eq!(verdict(&late), "forbidden");
    }
}

#[test]
fn whoever_removes_a_manager_may_take_over_what_they_made() {
    let app = TestApp::with_two_venues();
    let ([heir, _], kim) = (app.managers(), app.as_staff(&app.hire(KIM, "manager")).unwrap());
    let (key, webhook) = (app.make(&kim, "host", json!(["v"])), app.add_webhook(&kim));
    let made = json!([key.0["id"], webhook]);
    assert_eq!(app.call(&heir, "list_staff", json!({})).unwrap()["staff"][0]["made"], made);
    let done = app.call(&heir, "revoke_key", json!({"id": kim.id(), "take_over": true})).unwrap();
    assert_eq!((&done["taken_over"], &done["ended"]), (&made, &json!([])));
    app.book_at("v");
    assert!(app.using(&key).is_some());
    assert_eq!(app.events(&heir, &webhook), Some(1));

    // The operator has no key of their own to put a webhook on.
    let done = app.admin("revoke_key", json!({"id": heir.id(), "take_over": true})).unwrap();
    assert_eq!(done["taken_over"], made);
    let keys = app.admin("list_keys", json!({})).unwrap();
    let is_new =
        |key: &&Value| key["name"].as_str().is_some_and(|name| name.starts_with("Webhook"));
    let id = &keys["keys"].as_array().unwrap().iter().find(is_new).unwrap()["id"];
    let owner = app.using(&Made(app.admin("rotate_key", json!({"id": id})).unwrap())).unwrap();
    app.book_at("w");
    app.book_at("v");
    assert_eq!(app.events(&owner, &webhook), Some(2));
}

#[test]
fn leaving_one_venue_takes_that_venue_from_a_key_and_a_webhook_for_two() {
    let app = TestApp::with_two_venues();
    let [of_v, _] = app.managers();
    let invited = app.invite(&Caller::operator(), KIM, "manager", json!(["v", "w"])).unwrap();
    let session = app.accept(&invited, PASSWORD);
    let kim = app.as_staff(&session).unwrap();
    let (key, webhook) = (app.make(&kim, "host", json!(["v", "w"])), app.add_webhook(&kim));
    // The manager of v cannot take over what also opens w.
    app.call(&of_v, "revoke_key", json!({"id": kim.id(), "take_over": true})).unwrap();
    assert_eq!(app.books_of(&app.using(&key).unwrap()), "w");
    app.book_at("v");
    app.book_at("w");
    assert_eq!(app.events(&app.as_staff(&session).unwrap(), &webhook), Some(1));
}

#[test]
fn a_venues_audit_log_has_its_invitations_keys_webhooks_and_erasures() {
    let app = TestApp::with_two_venues();
    let [of_v, of_w] = app.managers();
    let invited = app.invite(&of_v, KIM, "host", json!(["v"])).unwrap();
    app.call(&of_v, "revoke_key", json!({"id": invited["id"]})).unwrap();
    app.add_webhook(&of_v);
    let gpid = app.get(&app.book("19:00", 2).unwrap())["gpid"].clone();
    app.call(&of_v, "erase_guest", json!({"gpid": gpid, "cancel_upcoming": true})).unwrap();
    app.make(&Caller::operator(), "host", json!(["v", "w"]));
    app.make(&Caller::operator(), "admin", json!([]));
    let log = |caller: &Caller, venue: &str, limit: usize| {
        let asked = json!({"venue": venue, "only_writes": true, "limit": limit});
        let log = app.call(caller, "list_audit", asked).unwrap();
        let entries = log["entries"].as_array().unwrap().iter();
        let operations: Vec<_> =
            entries.map(|entry| entry["operation"].as_str().unwrap()).collect();
        (operations.join(" "), log["names"].clone())
    };
    let (operations, names) = log(&of_v, "v", 6);
    let expected = "create_key erase_guest book_reservation create_webhook revoke_key invite_staff";
    assert_eq!((&*operations, &names[invited["id"].as_str().unwrap()]), (expected, &json!(KIM)));
    assert_eq!(log(&of_w, "w", 3).0, "create_key set_password invite_staff");
    assert_eq!(log(&Caller::operator(), "w", 3).0, "create_key create_key set_password");
}

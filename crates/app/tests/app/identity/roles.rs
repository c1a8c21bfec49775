//! One person at several venues, and what an invitation's link can open.

use maitre_runtime::{Caller, Code, Secret};
use serde_json::{Value, json};

use crate::support::*;

const ALICE: &str = "alice@example.com";
const OTHER_PASSWORD: &str = "another long password";

impl TestApp {
    /// They are `v` and `w`.
    pub(crate) fn with_two_venues() -> TestApp {
        let app = TestApp::new(TWO_TABLES);
        app.apply(&format!("{TWO_TABLES}\nkey: w")).unwrap();
        app
    }

    /// Of `v` and of `w`.
    pub(crate) fn managers(&self) -> [Caller; 2] {
        ["v", "w"].map(|venue| {
            let email = format!("manager@{venue}.example");
            let invited = self.invite(&Caller::operator(), &email, "manager", json!([venue]));
            self.as_staff(&self.accept(&invited.unwrap(), PASSWORD)).unwrap()
        })
    }

    /// By the link that the inviter was shown.
    pub(crate) fn accept(&self, invited: &Value, password: &str) -> Secret {
        self.join(invited["link"].as_str().unwrap(), password).unwrap()
    }

    fn venues_for(&self, caller: &Caller, action: &str) -> String {
        let works = |venue: &&str| self.call(caller, action, json!({"venue": venue})).is_ok();
        ["v", "w"].into_iter().filter(works).collect()
    }

    /// The keys of the venues whose book the caller can read, run together.
    pub(crate) fn books_of(&self, caller: &Caller) -> String {
        self.venues_for(caller, "get_service")
    }

    /// The venues whose book a session can read, and those whose settings it can.
    fn reach(&self, session: &Secret) -> [String; 2] {
        let of = |action| self.as_staff(session).map(|caller| self.venues_for(&caller, action));
        ["get_service", "get_venue_file"].map(|action| of(action).unwrap_or_default())
    }

    fn accept_by_mail(&self, password: &str) -> Secret {
        self.join(&self.in_last_mail(ALICE, "/host/join/"), password).unwrap()
    }
}

#[test]
fn one_person_works_at_two_venues_in_two_roles() {
    let app = TestApp::with_two_venues();
    let [of_v, of_w] = app.managers();
    app.invite(&of_v, ALICE, "manager", json!(["v"])).unwrap();
    let session = app.accept_by_mail(PASSWORD);
    let invited = app.invite(&of_w, ALICE, "host", json!(["w"])).unwrap();
    assert_eq!((&invited["link"], &invited["scope"]), (&Value::Null, &json!("host")));
    assert_eq!(app.kinds_of_mail(ALICE), ["password", "new_role"]);
    assert_eq!(app.reach(&session), ["vw", "v"]);

    let alice = app.as_staff(&session).unwrap();
    let key_for_w = json!({"scope": "book", "venues": ["w"]});
    assert_eq!(verdict(&app.call(&alice, "create_key", key_for_w)), "forbidden");
    let guest = app.book_with(&app.agent, "19:00", 2, json!({"venue": "w"})).unwrap();
    let gpid = app.on(&alice, "get_reservation", &guest, json!({})).unwrap()["gpid"].clone();
    assert_eq!(verdict(&app.call(&alice, "export_guest", json!({"gpid": gpid}))), "not_found");
    assert_eq!(verdict(&app.on(&alice, "refund_payment", &guest, json!({}))), "not_found");
    let roles = |caller: &Caller| {
        let all = app.call(caller, "list_staff", json!({})).unwrap();
        let hers = all["staff"].as_array().unwrap().iter().filter(|row| row["email"] == ALICE);
        json!(hers.map(|row| &row["scope"]).collect::<Vec<_>>())
    };
    assert_eq!(roles(&Caller::operator()), json!(["manager", "host"]));
    assert_eq!(roles(&of_w), json!(["host"]));

    app.call(&of_w, "revoke_key", json!({"id": alice.id()})).unwrap();
    assert_eq!(app.reach(&session), ["v", "v"]);
}

#[test]
fn inviting_again_neither_demotes_nor_wipes_a_password() {
    let app = TestApp::with_two_venues();
    let ([of_v, _], owner) = (app.managers(), Caller::operator());
    let session = app.hire(ALICE, "manager");
    assert_eq!(app.invite(&of_v, ALICE, "host", json!(["v"])).unwrap()["scope"], "manager");
    app.invite(&owner, ALICE, "host", json!(["v", "w"])).unwrap();
    assert_eq!(app.reach(&session), ["vw", "v"]);
    app.invite(&owner, ALICE, "admin", json!([])).unwrap();
    app.invite(&owner, ALICE, "host", json!(["w"])).unwrap();
    assert!(app.as_staff(&app.log_in(ALICE, PASSWORD).unwrap()).unwrap().is_admin());
}

#[test]
fn a_password_chosen_by_one_venues_link_never_opens_another_venue() {
    let app = TestApp::with_two_venues();
    let [of_v, of_w] = app.managers();
    let at_v = app.accept(&app.invite(&of_v, ALICE, "host", json!(["v"])).unwrap(), PASSWORD);
    let invited = app.invite(&of_w, ALICE, "manager", json!(["w"])).unwrap();
    let at_w = app.accept(&invited, OTHER_PASSWORD);
    app.invite(&Caller::operator(), ALICE, "admin", json!([])).unwrap();
    for session in [&at_v, &app.log_in(ALICE, PASSWORD).unwrap()] {
        assert_eq!(app.reach(session), ["v", ""]);
    }
    for session in [&at_w, &app.log_in(ALICE, OTHER_PASSWORD).unwrap()] {
        assert_eq!(app.reach(session), ["w", "w"]);
    }
    // Only Alice has her mail.
    assert_eq!(app.reach(&app.accept_by_mail("what only Alice knows")), ["vw", "vw"]);
    assert!(app.as_staff(&at_v).is_none() && app.as_staff(&at_w).is_none());
    assert_eq!(app.log_in(ALICE, PASSWORD), Err(Code::Unauthorized));
}

#[test]
fn a_link_that_is_kept_for_later_opens_only_its_own_venue() {
    let app = TestApp::with_two_venues();
    let [of_v, of_w] = app.managers();
    let to_v = app.invite(&of_v, ALICE, "host", json!(["v"])).unwrap();
    let to_w = app.invite(&of_w, ALICE, "host", json!(["w"])).unwrap();
    let at_v = app.accept(&to_v, PASSWORD);
    assert_eq!(app.join(to_v["link"].as_str().unwrap(), PASSWORD), Err(Code::NotFound));
    // With no mail, the same password at both links opens both venues.
    assert_eq!(app.reach(&app.accept(&to_w, PASSWORD))[0], "vw");
    assert_eq!(app.reach(&app.log_in(ALICE, PASSWORD).unwrap())[0], "vw");
    assert_eq!(app.reach(&at_v)[0], "v");
}

#[test]
fn an_inviter_gains_nothing_by_their_own_later_roles_or_after_they_have_left() {
    let app = TestApp::with_two_venues();
    let ([of_v, _], owner) = (app.managers(), Caller::operator());
    let session = app.accept(&app.invite(&of_v, ALICE, "host", json!(["v"])).unwrap(), PASSWORD);
    let unused = app.invite(&of_v, "new@example.com", "manager", json!(["v"])).unwrap();
    // The inviter comes to manage w as well, but did not when the link was shown.
    let invited = app.invite(&owner, "manager@v.example", "manager", json!(["w"])).unwrap();
    assert_eq!(invited["has_joined"], true);
    app.invite(&owner, ALICE, "host", json!(["w"])).unwrap();
    app.admin("revoke_key", json!({"id": of_v.id()})).unwrap();
    app.invite(&owner, ALICE, "manager", json!(["v"])).unwrap();
    assert_eq!(app.reach(&session), ["v", ""]);
    let is_marked = || {
        let staff = app.admin("list_staff", json!({})).unwrap()["staff"].take();
        staff.as_array().unwrap().iter().any(|row| row["inviter_has_left"] == true)
    };
    assert!(is_marked());
    app.accept_by_mail(OTHER_PASSWORD);
    assert!(!is_marked());
    assert_eq!(app.join(unused["link"].as_str().unwrap(), PASSWORD), Err(Code::NotFound));
}

#[test]
fn a_manager_promotes_and_demotes_at_their_own_venue_only() {
    let app = TestApp::with_two_venues();
    let [of_v, of_w] = app.managers();
    let invited = app.invite(&of_v, ALICE, "host", json!(["v"])).unwrap();
    let session = app.accept(&invited, PASSWORD);
    let change = |by: &Caller, scope: &str, venue: &str| {
        let role = json!({"id": invited["id"], "scope": scope, "venues": [venue]});
        app.call(by, "change_staff_role", role)
    };
    change(&of_v, "manager", "v").unwrap();
    assert_eq!(verdict(&change(&of_w, "host", "v")), "forbidden");
    assert_eq!(verdict(&change(&of_w, "host", "w")), "not_found");
    assert_eq!(app.reach(&session), ["v", "v"]);
    change(&of_v, "host", "v").unwrap();
    assert_eq!(app.reach(&session), ["v", ""]);
}

#[test]
fn a_host_who_has_moved_no_longer_reads_or_cancels_what_they_typed() {
    let app = TestApp::with_two_venues();
    let session = app.hire(ALICE, "host");
    let alice = app.as_staff(&session).unwrap();
    let party = app.book_with(&alice, "19:00", 2, json!({})).unwrap();
    let enquiry = app.call(&alice, "request_reservation", booking("21:00", 2)).unwrap();
    app.invite(&Caller::operator(), ALICE, "host", json!(["w"])).unwrap();
    app.admin("revoke_key", json!({"id": alice.id(), "venues": ["v"]})).unwrap();
    let alice = app.as_staff(&session).unwrap();
    assert_eq!(app.books_of(&alice), "w");
    for action in ["get_reservation", "cancel_reservation", "list_messages", "get_calendar_file"] {
        assert_eq!(verdict(&app.on(&alice, action, &party, json!({}))), "not_found", "{action}");
    }
    let enquiry = json!({"enquiry_id": enquiry["enquiry_id"]});
    assert_eq!(verdict(&app.call(&alice, "get_enquiry", enquiry)), "not_found");
}

#[test]
fn a_change_of_role_that_names_no_venue_stays_at_the_persons_own() {
    let app = TestApp::with_two_venues();
    let session = app.hire(ALICE, "manager");
    let id = json!(app.as_staff(&session).unwrap().id());
    let change = |scope: &str, more: &Value| {
        app.admin("change_staff_role", merge(json!({"id": id, "scope": scope}), more.clone()))
    };
    for venues in [json!({}), json!({"venues": []}), json!({"venues": ""}), json!({"venues": [""]})]
    {
        change("host", &venues).unwrap();
        assert_eq!(app.reach(&session), ["v", ""], "{venues}");
        assert_eq!(change("manager", &json!({"venues": [""]})).unwrap_err()["field"], "venues");
        change("manager", &json!({})).unwrap();
        assert_eq!(app.reach(&session), ["v", "v"], "{venues}");
    }
    change("admin", &json!({})).unwrap();
    let refusal = app.admin("revoke_key", json!({"id": id, "venues": ["w"]})).unwrap_err();
    assert_eq!(refusal["field"], "venues");
    assert_eq!(app.reach(&session), ["vw", "vw"]);
}

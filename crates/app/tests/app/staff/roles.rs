//! One person at several venues, and what an invitation's link can open.

use maitre_runtime::{Caller, Code, Secret};
use serde_json::{Value, json};

use crate::{house::*, staff::PASSWORD};

const ALICE: &str = "alice@example.com";
const OTHER_PASSWORD: &str = "another long password";

impl House {
    /// They are `v` and `w`.
    pub(crate) fn with_two_venues() -> House {
        let house = House::new(TWO_TABLES);
        house.apply(&format!("{TWO_TABLES}\nkey: w")).unwrap();
        house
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
    let house = House::with_two_venues();
    let [of_v, of_w] = house.managers();
    house.invite(&of_v, ALICE, "manager", json!(["v"])).unwrap();
    let session = house.accept_by_mail(PASSWORD);
    let invited = house.invite(&of_w, ALICE, "host", json!(["w"])).unwrap();
    assert_eq!((&invited["link"], &invited["scope"]), (&Value::Null, &json!("host")));
    assert_eq!(house.kinds_of_mail(ALICE), ["password", "new_role"]);
    assert_eq!(house.reach(&session), ["vw", "v"]);

    let alice = house.as_staff(&session).unwrap();
    let key_for_w = json!({"scope": "book", "venues": ["w"]});
    assert_eq!(verdict(&house.call(&alice, "create_key", key_for_w)), "forbidden");
    let guest = house.book_with(&house.agent, "19:00", 2, json!({"venue": "w"})).unwrap();
    let gpid = house.on(&alice, "get_reservation", &guest, json!({})).unwrap()["gpid"].clone();
    assert_eq!(verdict(&house.call(&alice, "export_guest", json!({"gpid": gpid}))), "not_found");
    assert_eq!(verdict(&house.on(&alice, "refund_payment", &guest, json!({}))), "not_found");
    let roles = |caller: &Caller| {
        let all = house.call(caller, "list_staff", json!({})).unwrap();
        let hers = all["staff"].as_array().unwrap().iter().filter(|row| row["email"] == ALICE);
        json!(hers.map(|row| &row["scope"]).collect::<Vec<_>>())
    };
    assert_eq!(roles(&Caller::operator()), json!(["manager", "host"]));
    assert_eq!(roles(&of_w), json!(["host"]));

    house.call(&of_w, "revoke_key", json!({"id": alice.id()})).unwrap();
    assert_eq!(house.reach(&session), ["v", "v"]);
}

#[test]
fn inviting_again_neither_demotes_nor_wipes_a_password() {
    let house = House::with_two_venues();
    let ([of_v, _], owner) = (house.managers(), Caller::operator());
    let session = house.hire(ALICE, "manager");
    assert_eq!(house.invite(&of_v, ALICE, "host", json!(["v"])).unwrap()["scope"], "manager");
    house.invite(&owner, ALICE, "host", json!(["v", "w"])).unwrap();
    assert_eq!(house.reach(&session), ["vw", "v"]);
    house.invite(&owner, ALICE, "admin", json!([])).unwrap();
    house.invite(&owner, ALICE, "host", json!(["w"])).unwrap();
    assert!(house.as_staff(&house.log_in(ALICE, PASSWORD).unwrap()).unwrap().is_admin());
}

#[test]
fn a_password_chosen_by_one_venues_link_never_opens_another_venue() {
    let house = House::with_two_venues();
    let [of_v, of_w] = house.managers();
    let at_v = house.accept(&house.invite(&of_v, ALICE, "host", json!(["v"])).unwrap(), PASSWORD);
    let invited = house.invite(&of_w, ALICE, "manager", json!(["w"])).unwrap();
    let at_w = house.accept(&invited, OTHER_PASSWORD);
    house.invite(&Caller::operator(), ALICE, "admin", json!([])).unwrap();
    for session in [&at_v, &house.log_in(ALICE, PASSWORD).unwrap()] {
        assert_eq!(house.reach(session), ["v", ""]);
    }
    for session in [&at_w, &house.log_in(ALICE, OTHER_PASSWORD).unwrap()] {
        assert_eq!(house.reach(session), ["w", "w"]);
    }
    // Only Alice has her mail.
    assert_eq!(house.reach(&house.accept_by_mail("what only Alice knows")), ["vw", "vw"]);
    assert!(house.as_staff(&at_v).is_none() && house.as_staff(&at_w).is_none());
    assert_eq!(house.log_in(ALICE, PASSWORD), Err(Code::Unauthorized));
}

#[test]
fn a_link_that_is_kept_for_later_opens_only_its_own_venue() {
    let house = House::with_two_venues();
    let [of_v, of_w] = house.managers();
    let to_v = house.invite(&of_v, ALICE, "host", json!(["v"])).unwrap();
    let to_w = house.invite(&of_w, ALICE, "host", json!(["w"])).unwrap();
    let at_v = house.accept(&to_v, PASSWORD);
    assert_eq!(house.join(to_v["link"].as_str().unwrap(), PASSWORD), Err(Code::NotFound));
    // With no mail, the same password at both links opens both venues.
    assert_eq!(house.reach(&house.accept(&to_w, PASSWORD))[0], "vw");
    assert_eq!(house.reach(&house.log_in(ALICE, PASSWORD).unwrap())[0], "vw");
    assert_eq!(house.reach(&at_v)[0], "v");
}

#[test]
fn an_inviter_gains_nothing_by_their_own_later_roles_or_after_they_have_left() {
    let house = House::with_two_venues();
    let ([of_v, _], owner) = (house.managers(), Caller::operator());
    let session =
        house.accept(&house.invite(&of_v, ALICE, "host", json!(["v"])).unwrap(), PASSWORD);
    let unused = house.invite(&of_v, "new@example.com", "manager", json!(["v"])).unwrap();
    // The inviter comes to manage w as well, but did not when the link was shown.
    let invited = house.invite(&owner, "manager@v.example", "manager", json!(["w"])).unwrap();
    assert_eq!(invited["has_joined"], true);
    house.invite(&owner, ALICE, "host", json!(["w"])).unwrap();
    house.admin("revoke_key", json!({"id": of_v.id()})).unwrap();
    house.invite(&owner, ALICE, "manager", json!(["v"])).unwrap();
    assert_eq!(house.reach(&session), ["v", ""]);
    let is_marked = || {
        let staff = house.admin("list_staff", json!({})).unwrap()["staff"].take();
        staff.as_array().unwrap().iter().any(|row| row["inviter_has_left"] == true)
    };
    assert!(is_marked());
    house.accept_by_mail(OTHER_PASSWORD);
    assert!(!is_marked());
    assert_eq!(house.join(unused["link"].as_str().unwrap(), PASSWORD), Err(Code::NotFound));
}

#[test]
fn a_manager_promotes_and_demotes_at_their_own_venue_only() {
    let house = House::with_two_venues();
    let [of_v, of_w] = house.managers();
    let invited = house.invite(&of_v, ALICE, "host", json!(["v"])).unwrap();
    let session = house.accept(&invited, PASSWORD);
    let change = |by: &Caller, scope: &str, venue: &str| {
        let role = json!({"id": invited["id"], "scope": scope, "venues": [venue]});
        house.call(by, "change_staff_role", role)
    };
    change(&of_v, "manager", "v").unwrap();
    assert_eq!(verdict(&change(&of_w, "host", "v")), "forbidden");
    assert_eq!(verdict(&change(&of_w, "host", "w")), "not_found");
    assert_eq!(house.reach(&session), ["v", "v"]);
    change(&of_v, "host", "v").unwrap();
    assert_eq!(house.reach(&session), ["v", ""]);
}

#[test]
fn a_host_who_has_moved_no_longer_reads_or_cancels_what_they_typed() {
    let house = House::with_two_venues();
    let session = house.hire(ALICE, "host");
    let alice = house.as_staff(&session).unwrap();
    let party = house.book_with(&alice, "19:00", 2, json!({})).unwrap();
    let enquiry = house.call(&alice, "request_reservation", booking("21:00", 2)).unwrap();
    house.invite(&Caller::operator(), ALICE, "host", json!(["w"])).unwrap();
    house.admin("revoke_key", json!({"id": alice.id(), "venues": ["v"]})).unwrap();
    let alice = house.as_staff(&session).unwrap();
    assert_eq!(house.books_of(&alice), "w");
    for action in ["get_reservation", "cancel_reservation", "list_messages", "get_calendar_file"] {
        assert_eq!(verdict(&house.on(&alice, action, &party, json!({}))), "not_found", "{action}");
    }
    let enquiry = json!({"enquiry_id": enquiry["enquiry_id"]});
    assert_eq!(verdict(&house.call(&alice, "get_enquiry", enquiry)), "not_found");
}

#[test]
fn a_change_of_role_that_names_no_venue_stays_at_the_persons_own() {
    let house = House::with_two_venues();
    let session = house.hire(ALICE, "manager");
    let id = json!(house.as_staff(&session).unwrap().id());
    let change = |scope: &str, more: &Value| {
        house.admin("change_staff_role", merge(json!({"id": id, "scope": scope}), more.clone()))
    };
    for venues in [json!({}), json!({"venues": []}), json!({"venues": ""}), json!({"venues": [""]})]
    {
        change("host", &venues).unwrap();
        assert_eq!(house.reach(&session), ["v", ""], "{venues}");
        assert_eq!(change("manager", &json!({"venues": [""]})).unwrap_err()["field"], "venues");
        change("manager", &json!({})).unwrap();
        assert_eq!(house.reach(&session), ["v", "v"], "{venues}");
    }
    change("admin", &json!({})).unwrap();
    let refusal = house.admin("revoke_key", json!({"id": id, "venues": ["w"]})).unwrap_err();
    assert_eq!(refusal["field"], "venues");
    assert_eq!(house.reach(&session), ["vw", "vw"]);
}

//! Staff accounts, and what a manager may give away.

mod handover;
mod roles;
mod upgrade;

use maitre_identity::{join_staff, send_password_link, set_up_link, sign_in_staff};
use maitre_runtime::{Caller, Code, Secret};
use serde_json::{Value, json};

use crate::house::*;

pub(crate) const PASSWORD: &str = "a long enough password";

impl House {
    pub(crate) fn invite(&self, by: &Caller, email: &str, scope: &str, venues: Value) -> Outcome {
        self.call(by, "invite_staff", json!({"email": email, "scope": scope, "venues": venues}))
    }

    pub(crate) fn join(&self, link: &str, password: &str) -> Result<Secret, Code> {
        let answers = ["Sam", "owner@example.com", password].map(String::from);
        let actor = self.actor();
        self.runtime
            .block_on(join_staff(&self.maitre, &actor, link.rsplit('/').next().unwrap(), answers))
            .map_err(|error| error.code)
    }

    pub(crate) fn log_in(&self, email: &str, password: &str) -> Result<Secret, Code> {
        self.runtime
            .block_on(sign_in_staff(&self.maitre, &self.actor(), email, password.into()))
            .map_err(|error| error.code)
    }

    pub(crate) fn as_staff(&self, session: &Secret) -> Option<Caller> {
        self.admit(Some(&session.to_string())).ok()
    }

    pub(crate) fn hire(&self, email: &str, scope: &str) -> Secret {
        let invited = self.invite(&Caller::operator(), email, scope, json!(["v"])).unwrap();
        self.join(invited["link"].as_str().unwrap(), PASSWORD).unwrap()
    }
}

#[test]
fn set_up_links_make_one_owner_and_expire() {
    let house = House::new(ONE_TABLE);
    let link = || house.runtime.block_on(set_up_link(&house.maitre)).unwrap();
    let stale = link().unwrap();
    house.advance(121);
    let [first, second] = [link().unwrap(), link().unwrap()];
    assert_eq!(house.join(&stale, PASSWORD), Err(Code::NotFound));
    assert!(house.as_staff(&house.join(&first, PASSWORD).unwrap()).unwrap().is_admin());
    assert_eq!((house.join(&second, PASSWORD), link()), (Err(Code::NotFound), None));
}

#[test]
fn guessing_a_password_is_stopped_and_an_unknown_address_looks_the_same() {
    let house = House::new(ONE_TABLE);
    house.hire("sam@example.com", "host");
    house.invite(&Caller::operator(), "invited@example.com", "host", json!(["v"])).unwrap();
    assert_eq!(house.log_in("invited@example.com", ""), Err(Code::Unauthorized));
    assert_eq!(house.log_in("nobody@example.com", ""), Err(Code::Unauthorized));
    assert!((0..10).all(|_| house.log_in("sam@example.com", "a wrong password") == Err(Code::Unauthorized)));
    assert_eq!(house.log_in("SAM@example.com", PASSWORD), Err(Code::RateLimited));
    house.advance(16);
    let session = house.log_in("SAM@example.com", PASSWORD).unwrap();
    house.advance(30 * 24 * 60);
    assert!(house.as_staff(&session).is_none());
}

#[test]
fn a_mailed_link_resets_a_password_once_and_ends_every_session() {
    let house = House::new(ONE_TABLE);
    let session = house.hire("sam@example.com", "host");
    house
        .runtime
        .block_on(send_password_link(&house.maitre, &house.actor(), "sam@example.com"))
        .unwrap();
    let link = house.in_last_mail("sam@example.com", "/host/join/");
    assert!(house.as_staff(&session).is_some());
    house.join(&link, "another long password").unwrap();
    assert!(house.as_staff(&session).is_none());
    assert_eq!(
        (house.join(&link, PASSWORD), house.log_in("sam@example.com", PASSWORD)),
        (Err(Code::NotFound), Err(Code::Unauthorized))
    );
}

#[test]
fn a_manager_gives_and_ends_no_more_than_they_have() {
    let house = House::new(ONE_TABLE);
    house.apply(&format!("{ONE_TABLE}\nkey: w")).unwrap();
    let (manager, owner) =
        (house.as_staff(&house.hire("kim@example.com", "manager")).unwrap(), Caller::operator());
    let elsewhere = house.invite(&owner, "far@example.com", "host", json!(["w"])).unwrap();
    for (scope, venues) in [("admin", json!([])), ("host", json!([])), ("host", json!(["v", "w"]))]
    {
        assert_eq!(
            verdict(&house.invite(&manager, "new@example.com", scope, venues.clone())),
            "forbidden"
        );
        assert_eq!(
            verdict(&house.call(&manager, "create_key", json!({"scope": scope, "venues": venues}))),
            "forbidden"
        );
    }
    for (action, id) in [
        ("revoke_key", &elsewhere["id"]),
        ("rotate_key", &json!(house.agent.id())),
        ("rotate_key", &json!(manager.id())),
    ] {
        assert_eq!(verdict(&house.call(&manager, action, json!({"id": id}))), "not_found");
    }
    assert_eq!(house.admin("list_staff", json!({})).unwrap()["staff"].as_array().unwrap().len(), 2);
    let joins_a_group = json!({"file": venue(&format!("{ONE_TABLE}\ngroup: theirs"))});
    assert_eq!(verdict(&house.call(&manager, "update_venue", joins_a_group)), "forbidden");
}

#[test]
fn settings_that_changed_since_they_were_read_are_not_overwritten() {
    let house = House::new(ONE_TABLE);
    let read = house.admin("get_venue_file", json!({"venue": "v"})).unwrap();
    house.apply(TWO_TABLES).unwrap();
    assert_eq!(
        verdict(&house.admin(
            "update_venue",
            json!({"file": read["file"], "expected_revision": read["revision"]})
        )),
        "revision_conflict"
    );
}

//! Signing in by code, consent, polling and disconnecting.

use maitre_identity::{SignInAct, SignInPage, open_account};
use maitre_runtime::{Code, Result};
use serde_json::{Value, json};

use crate::house::*;

const ADA: &str = "ada@example.com";

fn start(house: &House) -> (String, impl Fn() -> Value) {
    let nobody = house.admit(None).unwrap();
    let started =
        house.call(&nobody, "agentweb_start_connection", json!({"agent_name": "Helper"})).unwrap();
    let id = json!({"connection_id": started["connection_id"]});
    let poll = move || house.call(&nobody, "agentweb_poll_connection", id.clone()).unwrap();
    (started["connect_url"].as_str().unwrap().into(), poll)
}

fn send_code(house: &House, url: &str, email: &str) -> Result<SignInPage> {
    house.on_page(url, SignInAct::SendCode { email: email.into() })
}

fn is_right(house: &House, url: &str, code: &str) -> bool {
    matches!(
        house.on_page(url, SignInAct::Prove { code: code.into() }),
        Ok(SignInPage::Consent { .. })
    )
}

#[test]
fn the_token_is_given_once_and_only_after_approval() {
    let house = House::new(ONE_TABLE);
    let (url, poll) = start(&house);
    let SignInPage::Consent { proof, agent, .. } = house.sign_in(&url, ADA) else { panic!() };
    assert_eq!(
        (&*agent.name, poll()),
        ("Helper", json!({"connected": false, "status": "pending"}))
    );
    let by_the_agent = SignInAct::Decide { proof: String::new(), approves: true };
    assert!(house.on_page(&url, by_the_agent).is_err(), "the link alone approves nothing");
    house.on_page(&url, SignInAct::Decide { proof, approves: true }).unwrap();
    let diner = house.admit(poll()["token"].as_str()).unwrap();
    assert_eq!(house.call(&diner, "get_profile", json!({})).unwrap()["email"], ADA);
    assert_eq!(poll(), json!({"connected": true, "status": "connected"}));
}

#[test]
fn a_denied_or_forgotten_sign_in_gives_nothing() {
    let house = House::new(ONE_TABLE);
    let [(denied, poll_denied), (forgotten, poll_forgotten)] = [(); 2].map(|()| start(&house));
    house.decide(&denied, ADA, false);
    assert!(matches!(send_code(&house, &denied, ADA), Ok(SignInPage::Decided { approved: false })));
    send_code(&house, &forgotten, ADA).unwrap();
    let code = house.in_last_mail(ADA, "Your code is ");
    house.advance(10);
    assert!(!is_right(&house, &forgotten, &code));
    assert_eq!([&poll_denied()["status"], &poll_forgotten()["status"]], ["denied", "expired"]);
}

#[test]
fn a_code_has_five_attempts_and_works_only_for_its_own_address() {
    let house = House::new(ONE_TABLE);
    let (url, _) = start(&house);
    for (wrong, works) in [(5, false), (4, true)] {
        send_code(&house, &url, ADA).unwrap();
        let code = house.in_last_mail(ADA, "Your code is ");
        assert!((0..wrong).all(|_| !is_right(&house, &url, "1")));
        assert_eq!(is_right(&house, &url, &code), works);
    }
    send_code(&house, &url, "mallory@example.com").unwrap();
    let own_code = house.in_last_mail("mallory@example.com", "Your code is ");
    send_code(&house, &url, "mallory@example.com")
        .and_then(|_| send_code(&house, &url, ADA))
        .unwrap();
    assert_eq!(
        house.mail("mallory@example.com").len(),
        1,
        "a code in the outbox is not for the new address"
    );
    assert!(!is_right(&house, &url, &own_code));
}

#[test]
fn codes_are_limited_for_each_mailbox() {
    let house = House::new(ONE_TABLE);
    let (url, _) = start(&house);
    assert!((0..10).all(|n| send_code(&house, &url, &format!("a.da+{n}@example.com")).is_ok()));
    assert_eq!(send_code(&house, &url, ADA).unwrap_err().code, Code::RateLimited);
    assert!(send_code(&house, &url, "mary@example.com").is_ok());
}

#[test]
fn the_agent_or_the_account_page_ends_a_connection_at_once() {
    let house = House::new(ONE_TABLE);
    let [first, second, marys] =
        [ADA, ADA, "mary@example.com"].map(|email| house.token(email, json!({})));
    let works = |token: &str| house.admit(Some(token)).is_ok();
    house.call(&house.admit(Some(&first)).unwrap(), "disconnect", json!({})).unwrap();
    assert!(!works(&first) && works(&second));
    let link = house.runtime.block_on(open_account(&house.maitre, &house.actor())).unwrap();
    let SignInPage::Account { agents, proof, .. } = house.sign_in(&link, ADA) else { panic!() };
    assert_eq!(agents.len(), 1);
    for connection in 1..=3 {
        house.on_page(&link, SignInAct::Disconnect { proof: proof.clone(), connection }).unwrap();
    }
    assert!(!works(&second) && works(&marys));
}

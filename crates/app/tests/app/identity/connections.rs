//! Signing in by code, consent, polling and disconnecting.

use maitre_identity::{Proved, SignInAct, SignInPage};
use maitre_runtime::{Code, Result};
use serde_json::{Value, json};

use crate::support::*;

const ADA: &str = "ada@example.com";

fn start(app: &TestApp) -> (String, impl Fn() -> Value) {
    let nobody = app.admit(None).unwrap();
    let started =
        app.call(&nobody, "agentweb_start_connection", json!({"agent_name": "Helper"})).unwrap();
    let id = json!({"connection_id": started["connection_id"]});
    let poll = move || app.call(&nobody, "agentweb_poll_connection", id.clone()).unwrap();
    (started["connect_url"].as_str().unwrap().into(), poll)
}

fn send_code(app: &TestApp, url: &str, email: &str) -> Result<SignInPage> {
    app.on_page(
        url,
        SignInAct::SendCode {
            address: email.into(),
            proof: String::new(),
            form_key: None,
            language: maitre_engine::Language::ENGLISH,
        },
    )
}

fn is_right(app: &TestApp, url: &str, code: &str) -> bool {
    matches!(
        app.on_page(
            url,
            SignInAct::Prove { code: code.into(), proof: String::new(), form_key: None }
        ),
        Ok(SignInPage::Consent { .. })
    )
}

#[test]
fn the_token_is_given_once_and_only_after_approval() {
    let app = TestApp::new(ONE_TABLE);
    let (url, poll) = start(&app);
    let SignInPage::Consent { proved: Proved { proof, .. }, agent } = app.sign_in(&url, ADA) else {
        panic!()
    };
    assert_eq!(
        (&*agent.name, poll()),
        ("Helper", json!({"connected": false, "status": "pending"}))
    );
    let by_the_agent = SignInAct::Decide { proof: String::new(), approves: true };
    assert!(app.on_page(&url, by_the_agent).is_err(), "the link alone approves nothing");
    app.on_page(&url, SignInAct::Decide { proof, approves: true }).unwrap();
    let diner = app.admit(poll()["token"].as_str()).unwrap();
    assert_eq!(app.call(&diner, "get_profile", json!({})).unwrap()["email"], ADA);
    assert_eq!(poll(), json!({"connected": true, "status": "connected"}));
}

#[test]
fn a_denied_or_forgotten_sign_in_gives_nothing() {
    let app = TestApp::new(ONE_TABLE);
    let [(denied, poll_denied), (forgotten, poll_forgotten)] = [(); 2].map(|()| start(&app));
    app.decide(&denied, ADA, false);
    assert!(matches!(send_code(&app, &denied, ADA), Ok(SignInPage::Decided { approved: false })));
    send_code(&app, &forgotten, ADA).unwrap();
    let code = app.in_last_mail(ADA, "Your code is ");
    app.advance(10);
    assert!(!is_right(&app, &forgotten, &code));
    assert_eq!([&poll_denied()["status"], &poll_forgotten()["status"]], ["denied", "expired"]);
}

#[test]
fn a_code_has_five_attempts_and_works_only_for_its_own_address() {
    let app = TestApp::new(ONE_TABLE);
    let (url, _) = start(&app);
    for (wrong, works) in [(5, false), (4, true)] {
        send_code(&app, &url, ADA).unwrap();
        let code = app.in_last_mail(ADA, "Your code is ");
        assert!((0..wrong).all(|_| !is_right(&app, &url, "1")));
        assert_eq!(is_right(&app, &url, &code), works);
    }
    send_code(&app, &url, "mallory@example.com").unwrap();
    let own_code = app.in_last_mail("mallory@example.com", "Your code is ");
    send_code(&app, &url, "mallory@example.com").and_then(|_| send_code(&app, &url, ADA)).unwrap();
    assert_eq!(
        app.mail("mallory@example.com").len(),
        1,
        "a code in the outbox is not for the new address"
    );
    assert!(!is_right(&app, &url, &own_code));
}

#[test]
fn codes_are_limited_for_each_mailbox() {
    let app = TestApp::new(ONE_TABLE);
    let (url, _) = start(&app);
    assert!((0..10).all(|n| send_code(&app, &url, &format!("a.da+{n}@example.com")).is_ok()));
    assert_eq!(send_code(&app, &url, ADA).unwrap_err().code, Code::RateLimited);
    assert!(send_code(&app, &url, "mary@example.com").is_ok());
}

#[test]
fn the_agent_or_the_account_page_ends_a_connection_at_once() {
    let app = TestApp::new(ONE_TABLE);
    let [first, second, marys] =
        [ADA, ADA, "mary@example.com"].map(|email| app.token(email, json!({})));
    let works = |token: &str| app.admit(Some(token)).is_ok();
    app.call(&app.admit(Some(&first)).unwrap(), "disconnect", json!({})).unwrap();
    assert!(!works(&first) && works(&second));
    let link = app.open_account();
    let SignInPage::Account { account, proved: Proved { proof, .. } } = app.sign_in(&link, ADA)
    else {
        panic!()
    };
    assert_eq!(account.agents.len(), 1);
    for connection in 1..=3 {
        app.on_page(&link, SignInAct::Disconnect { proof: proof.clone(), connection }).unwrap();
    }
    assert!(!works(&second) && works(&marys));
}

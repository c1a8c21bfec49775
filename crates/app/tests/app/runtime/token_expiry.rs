//! How long a manage token works.

use maitre_runtime::Caller;
use serde_json::{Value, json};

use crate::support::*;

const ADA: &str = "ada@example.com";
const DAY: i64 = 24 * 60;

fn mailed_token(app: &TestApp) -> Value {
    app.in_last_mail(ADA, "/manage/").rsplit('/').next().unwrap().into()
}

fn open(app: &TestApp, party: &Value, token: &Value) -> Outcome {
    app.on(&app.admit(None).unwrap(), "get_reservation", party, json!({"manage_token": token}))
}

#[test]
fn a_link_lasts_until_a_month_after_its_booking_however_early_it_was_mailed() {
    let app = TestApp::new(ONE_TABLE);
    let party = app.book_with(&app.agent, "2026-12-30T19:00", 2, json!({"email": ADA})).unwrap();
    let tokens = [mailed_token(&app), party["manage_token"].clone()];
    app.advance((48 + 30) * DAY);
    assert!(tokens.iter().all(|token| open(&app, &party, token).is_ok()));
    app.advance(DAY);
    for token in &tokens {
        assert_eq!(open(&app, &party, token).unwrap_err()["message"], "This link has expired.");
    }
    let wrong = open(&app, &party, &json!("manage_wrong")).unwrap_err();
    assert_ne!(wrong["message"], "This link has expired.", "a stranger learns nothing");
    app.on(&app.agent, "get_reservation", &party, json!({})).unwrap();
}

#[test]
fn a_link_that_is_mailed_long_after_the_visit_has_a_month_of_its_own() {
    let app = TestApp::new(ONE_TABLE);
    let party = app.book_with(&app.agent, "19:00", 2, json!({"email": ADA})).unwrap();
    let old = mailed_token(&app);
    app.advance(60 * DAY);
    let message = json!({"venue": "v", "text": "We have found your scarf."});
    app.on(&app.host, "message_guest", &party, message).unwrap();
    let new = mailed_token(&app);
    app.advance(30 * DAY);
    assert_eq!([&old, &new].map(|token| open(&app, &party, token).is_ok()), [false, true]);
    app.advance(DAY);
    assert_eq!(verdict(&open(&app, &party, &new)), "not_found");
}

#[test]
fn a_late_refund_keeps_a_bookings_links_open() {
    let app = TestApp::taking_cards(DEPOSIT);
    let paid = app.book_paying(&app.agent, "19:00", 2, "approved");
    let email = app.get(&paid)["email"].as_str().unwrap().to_owned();
    let token = json!(app.in_last_mail(&email, "/manage/").rsplit('/').next());
    app.advance(25 * DAY);
    app.on(&Caller::operator(), "refund_payment", &paid, json!({})).unwrap();
    app.advance(25 * DAY);
    open(&app, &paid, &token).unwrap();
}

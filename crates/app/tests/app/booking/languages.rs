//! A guest's language, their consents, and what their mail says.

use serde_json::{Value, json};

use crate::support::*;

const ADA: &str = "ada@example.com";

fn book(app: &TestApp, time: &str, more: Value) -> Value {
    app.book_with(&app.agent, time, 2, merge(json!({"email": ADA}), more)).unwrap()
}

fn last_mail(app: &TestApp, to: &str) -> String {
    app.mail(to).last().unwrap()["text"].as_str().unwrap().into()
}

fn mailing_list(app: &TestApp) -> Vec<Value> {
    let list = app.call(&app.host, "list_marketing_consents", json!({"venue": "v"})).unwrap();
    list["guests"].as_array().unwrap().clone()
}

#[test]
fn mail_is_in_the_guests_language_or_the_venues_and_the_venues_own_is_english() {
    let app = TestApp::new(&format!(
        "{TWO_TABLES}\nlocale: fr-FR\nemail: host@example.com\ncannot_cater_for: [tree_nuts]"
    ));
    let booked = book(&app, "19:00", json!({"allergies": ["tree_nuts"]}));
    assert!(last_mail(&app, ADA).contains("jeudi 12 novembre 2026 à 19:00"));
    assert!(!last_mail(&app, ADA).contains("tree"));
    assert!(last_mail(&app, "host@example.com").contains("cannot cater for: tree nuts"));
    app.change(&booked, json!({"language": "de", "date_time": at("20:00")})).unwrap();
    for time in ["um 19:00", "um 20:00"] {
        assert!(last_mail(&app, ADA).contains(&format!("Donnerstag, 12. November 2026 {time}")));
    }
    assert_eq!(app.change(&booked, json!({"language": "ja"})).unwrap_err()["field"], "language");
}

#[test]
fn an_addresss_latest_word_on_marketing_counts_even_after_a_cancellation() {
    let app = TestApp::new(TWO_TABLES);
    let first = book(&app, "17:00", json!({"allows_marketing": true}));
    book(&app, "21:00", json!({"special_request": "\"marketing\":{"}));
    let [listed] = &mailing_list(&app)[..] else { panic!("one guest has agreed") };
    assert_eq!(json!([listed["email"], listed["at"]]), json!([ADA, first["created_at"]]));
    assert!(listed["wording"].as_str().unwrap().starts_with("V may email me"));
    let second = book(&app, NEXT_WEEK, json!({"allows_marketing": true}));
    app.cancel(&second).unwrap();
    app.advance(1);
    let mails = app.mail(ADA).len();
    app.on(&app.agent, "update_consents", &second, json!({"allows_marketing": false})).unwrap();
    assert_eq!((mailing_list(&app).len(), app.mail(ADA).len()), (0, mails));
}

#[test]
fn a_consent_to_marketing_does_not_follow_a_booking_to_another_address() {
    let app = TestApp::new(ONE_TABLE);
    let booked = book(&app, "19:00", json!({"allows_marketing": true}));
    app.change(&booked, json!({"email": "other@example.com"})).unwrap();
    assert_eq!(mailing_list(&app).len(), 0);
}

#[test]
fn a_missed_offer_is_mailed() {
    let app = TestApp::new(ONE_TABLE);
    let first = app.book("19:00", 2).unwrap();
    app.call(&app.agent, "join_waitlist", merge(booking("19:00", 2), json!({"email": ADA})))
        .unwrap();
    app.cancel(&first).unwrap();
    app.run_due_jobs();
    app.advance(16);
    assert_eq!(app.kinds_of_mail(ADA), ["waitlisted", "offered", "offer_missed"]);
}

#[test]
fn the_guests_record_follows_their_word_and_a_no_on_it_takes_them_off_the_list() {
    let app = TestApp::new(ONE_TABLE);
    book(&app, "19:00", json!({"allows_marketing": true}));
    let gpid = mailing_list(&app)[0]["gpid"].clone();
    assert_eq!(
        app.call(&app.host, "get_guest", json!({"gpid": gpid})).unwrap()["marketing_consent"],
        true
    );
    app.call(&app.host, "update_guest", json!({"gpid": gpid, "marketing_consent": false})).unwrap();
    assert_eq!(mailing_list(&app).len(), 0);
}

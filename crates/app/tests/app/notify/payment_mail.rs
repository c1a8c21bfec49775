//! Everyone hears of a payment, a fee and a refund, however late it comes.

use serde_json::{Value, json};

use crate::support::*;

const VENUE: &str = "host@example.com";

fn email_of(app: &TestApp, booked: &Value) -> String {
    app.get(booked)["email"].as_str().unwrap().into()
}

#[test]
fn a_booking_or_a_change_that_is_made_by_paying_is_mailed_to_the_venue_and_audited() {
    let app = TestApp::taking_cards(&format!("{DEPOSIT}\nemail: {VENUE}"));
    let booked = app.book_paying(&app.agent, NEXT_WEEK, 2, "approved");
    app.pay(&app.change(&booked, json!({"party_size": 3})).unwrap_err(), "approved").unwrap();
    assert_eq!(app.kinds_of_mail(VENUE), ["booked", "changed"]);
    let number = booked["confirmation_number"].to_string();
    let entry = |operation| json!([&**app.agent.id(), operation, number, "ok"]);
    assert_eq!(app.payment_audit(), [entry("book_reservation"), entry("modify_reservation")]);
}

#[test]
fn a_fee_and_its_refund_are_mailed_days_after_the_booking() {
    let app = TestApp::taking_cards(NO_SHOW);
    let booked = app.book_paying(&app.agent, "19:00", 4, "approved");
    let email = email_of(&app, &booked);
    app.run_due_jobs();
    app.advance(3 * 24 * 60);
    app.mark(&booked, "no_show").unwrap();
    app.advance(11);
    app.charges();
    app.admin("refund_payment", number_of(&booked)).unwrap();
    app.charges();
    assert_eq!(app.kinds_of_mail(&email), ["booked", "charged", "refunded"]);
}

#[test]
fn a_guest_who_did_not_come_hears_that_the_deposit_is_kept_unless_that_is_undone() {
    for (undoes, kinds) in [(false, &["booked", "prepayment_kept"][..]), (true, &["booked"])] {
        let app = TestApp::taking_cards(DEPOSIT);
        let booked = app.book_paying(&app.agent, "16:00", 4, "approved");
        app.advance(5 * 60);
        app.mark(&booked, "no_show").unwrap();
        if undoes {
            app.mark(&booked, "seated").unwrap();
        }
        app.advance(11);
        assert_eq!(app.kinds_of_mail(&email_of(&app, &booked)), kinds);
    }
}

#[test]
fn a_guest_who_pays_after_the_table_has_gone_is_told() {
    for (rules, kinds) in [(DEPOSIT, &["not_booked", "refunded"][..]), (NO_SHOW, &["not_booked"])] {
        let app = TestApp::taking_cards(rules);
        let ada = json!({"email": "ada@example.com"});
        let link = app.book_with(&app.agent, NEXT_WEEK, 4, ada).unwrap_err();
        app.advance(16);
        app.book_with(&app.host, NEXT_WEEK, 2, json!({"override": true})).unwrap();
        app.pay(&link, "approved").unwrap();
        app.charges();
        assert_eq!(app.kinds_of_mail("ada@example.com"), kinds);
    }
}

#[test]
fn a_declined_fee_is_paid_once_at_its_link_which_ends_if_the_fee_is_waived() {
    for waives in [false, true] {
        let app = TestApp::taking_cards(&format!("{NO_SHOW}\nemail: {VENUE}"));
        let booked = app.book_paying(&app.agent, "16:00", 4, "declined_later");
        app.advance(5 * 60);
        app.mark(&booked, "no_show").unwrap();
        app.advance(11);
        assert_eq!(app.charges(), ["fee 10000 failed"]);
        assert_eq!(app.kinds_of_mail(VENUE), ["booked", "fee_unpaid"]);
        let in_trouble = || {
            let service = app.call(&app.host, "get_service", json!({"venue": "v"})).unwrap();
            service["charges_in_trouble"].as_array().unwrap().len()
        };
        assert_eq!(in_trouble(), 1);
        let url = app.in_last_mail(&email_of(&app, &booked), "Please pay it here:\n");
        if waives {
            app.manage(&booked, json!({"waive_fee": true})).unwrap();
        }
        app.advance(3 * 24 * 60);
        let [_, again] = [(); 2].map(|()| app.pay(&json!({"payment_url": url}), "approved"));
        assert_eq!(again.unwrap()["state"], if waives { "expired" } else { "done" });
        assert_eq!(app.charges()[1..], ["fee 10000 succeeded"][..usize::from(!waives)]);
        assert_eq!(in_trouble(), 0);
    }
}

#[test]
fn a_refund_that_never_reached_the_processor_is_sent_however_long_that_takes() {
    let mut app = TestApp::taking_cards(DEPOSIT);
    let booked = app.book_paying(&app.agent, NEXT_WEEK, 2, "approved");
    app.restart(with_stripe_at("http://127.0.0.1:1"));
    app.cancel(&booked).unwrap();
    for _ in 0..3 {
        assert_eq!(app.charges()[1..], ["refund 2000 pending"]);
        app.advance(24 * 60);
    }
    app.restart(with_cards());
    assert_eq!(app.charges()[1..], ["refund 2000 succeeded"]);
}

//! Upgrading a whole database of format 1, on SQLite or on PostgreSQL.

use maitre_booking::check_book;
use maitre_payments::send_due_charges;
use maitre_runtime::Caller;
use serde_json::{Value, json};

use crate::support::*;

/// Its clock is where it was when the database was made, and its agent has the key of that time.
fn upgraded() -> TestApp {
    let mut app = TestApp::upgraded_from_format_1("");
    app.clock.set(MADE["at"].as_str().unwrap().parse().unwrap());
    app.advance(1);
    (app.agent, app.host) = (app.admit(MADE["agent_key"].as_str()).unwrap(), Caller::operator());
    app
}

fn numbered(name: &str) -> Value {
    json!({"confirmation_number": MADE[name]})
}

fn refunds(app: &TestApp, booked: &Value) -> Vec<Value> {
    app.runtime.block_on(send_due_charges(&app.maitre)).unwrap();
    let charges = app.get(booked)["charges"].as_array().unwrap().clone();
    let refunds = charges.into_iter().filter(|charge| charge["kind"] == "refund");
    refunds.map(|refund| refund["amount"]["amount_minor"].clone()).collect()
}

#[test]
fn every_booking_reads_as_it_did_and_the_book_is_whole() {
    let app = upgraded();
    let checked = check_book(&app.maitre).unwrap();
    assert_eq!((checked.venues, checked.reservations, checked.faults), (2, 7, vec![]));
    let (then, token) = (&MADE["ada"], json!({"manage_token": MADE["adas_mailed_token"]}));
    let now = app.on(&app.admit(None).unwrap(), "get_reservation", then, token).unwrap();
    for (field, value) in then.as_object().unwrap() {
        if !["manage_token", "updated_at"].contains(&&**field) {
            assert_eq!(&now[field], value, "{field}");
        }
    }
    let request = json!({"enquiry_id": MADE["request"]["enquiry_id"]});
    assert_eq!(app.call(&app.agent, "get_enquiry", request).unwrap()["state"], "waiting");
    app.advance(10 * 24 * 60);
    assert_eq!(app.kinds_of_mail("mary@example.com").last().unwrap(), "reminder");
}

#[test]
fn money_that_was_paid_is_still_known_for_what_it_bought() {
    let app = upgraded();
    assert_eq!(refunds(&app, &numbered("refunded")), [7000]);
    // The venue has taken the menu off its list. The cake was never paid for.
    let booked = numbered("with_menus");
    app.change(&booked, json!({"upgrades": [{"id": "tasting"}]})).unwrap();
    assert_eq!(refunds(&app, &booked), [5000]);
    let enlarged = json!({"party_size": 40, "tables": ["T5"], "override": true});
    app.manage(&numbered("with_card"), enlarged).unwrap();
    let missed = json!({"state": "no_show", "override": true});
    assert_eq!(app.manage(&numbered("with_card"), missed).unwrap()["fee"]["amount_minor"], 15000);
}

#[test]
fn a_payment_link_and_a_conversation_that_were_open_can_be_finished() {
    let app = upgraded();
    assert_eq!(app.pay(&MADE["unpaid"], "approved").unwrap()["state"], "done");
    let yes = merge(MADE["conversation"].clone(), json!({"content": "yes"}));
    let talk = app.call(&app.agent, "send_reservation_message", yes).unwrap();
    assert_eq!(talk["status"], "confirmed");
}

#[test]
fn guests_are_parted_and_kept_together_by_todays_rule() {
    let app = upgraded();
    let (ada, bob) = (app.get(&MADE["ada"]), app.get(&MADE["bob"]));
    assert_eq!(
        (&ada["allergies_on_record"], &bob["allergies_on_record"]),
        (&json!(["peanuts"]), &json!(null))
    );
    let from_work = json!({"venue": "annex", "date_time": format!("{}T22:00", MADE["day"].as_str().unwrap()),
        "party_size": 2, "first_name": "Ada", "last_name": "Lovelace", "email": "ada@work.example.com"});
    assert_eq!(app.admin("book_reservation", from_work).unwrap()["gpid"], ada["gpid"]);
    let service = app.admin("get_service", json!({"venue": "corner"})).unwrap();
    assert_eq!(service["unanswered"][0]["message"]["text"], "My wife is coeliac");
}

#[test]
fn passwords_invitations_keys_and_webhooks_still_work() {
    let app = upgraded();
    app.log_in("sam@example.com", PASSWORD).unwrap();
    app.join(MADE["kims_invitation"].as_str().unwrap(), PASSWORD).unwrap();
    let till = app.admit(MADE["sams_key"].as_str()).unwrap();
    let listed = app.call(&till, "list_webhooks", json!({})).unwrap();
    assert_eq!(listed["webhooks"][0]["url"], "http://127.0.0.1:9/hook");
}

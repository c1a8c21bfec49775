//! A whole database that commit 056d7f1 made, on SQLite or on PostgreSQL. `make.py` says what is in it.

use std::sync::LazyLock;

use maitre_booking::check_book;
use maitre_payments::send_due_charges;
use maitre_runtime::Caller;
use maitre_store::{Location, Scratch};
use serde_json::{Value, json};

use crate::{cards::with_cards, house::*, staff::PASSWORD};

static MADE: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("made.json")).unwrap());

/// Its clock is where it was when the database was made, and its agent has the key of that time.
fn upgraded() -> House {
    let mut house = House::new(ONE_TABLE);
    house.scratch = Scratch::new().unwrap();
    let dump = match house.scratch.location {
        Location::Postgres(_) => include_str!("postgres.sql"),
        _ => include_str!("sqlite.sql"),
    };
    house.scratch.script(dump).unwrap();
    house.clock.set(MADE["at"].as_str().unwrap().parse().unwrap());
    house.advance(1);
    house.restart(with_cards());
    (house.agent, house.host) =
        (house.admit(MADE["agent_key"].as_str()).unwrap(), Caller::operator());
    house
}

fn numbered(name: &str) -> Value {
    json!({"confirmation_number": MADE[name]})
}

fn refunds(house: &House, booked: &Value) -> Vec<Value> {
    house.runtime.block_on(send_due_charges(&house.maitre)).unwrap();
    let charges = house.get(booked)["charges"].as_array().unwrap().clone();
    let refunds = charges.into_iter().filter(|charge| charge["kind"] == "refund");
    refunds.map(|refund| refund["amount"]["amount_minor"].clone()).collect()
}

#[test]
fn every_booking_reads_as_it_did_and_the_book_is_whole() {
    let house = upgraded();
    let checked = check_book(&house.maitre).unwrap();
    assert_eq!((checked.venues, checked.reservations, checked.faults), (2, 7, vec![]));
    let (then, token) = (&MADE["ada"], json!({"manage_token": MADE["adas_mailed_token"]}));
    let now = house.on(&house.admit(None).unwrap(), "get_reservation", then, token).unwrap();
    for (field, value) in then.as_object().unwrap() {
        if !["manage_token", "updated_at"].contains(&&**field) {
            assert_eq!(&now[field], value, "{field}");
        }
    }
    let request = json!({"enquiry_id": MADE["request"]["enquiry_id"]});
    assert_eq!(house.call(&house.agent, "get_enquiry", request).unwrap()["state"], "waiting");
    house.advance(10 * 24 * 60);
    assert_eq!(house.kinds_of_mail("mary@example.com").last().unwrap(), "reminder");
}

#[test]
fn money_that_was_paid_is_still_known_for_what_it_bought() {
    let house = upgraded();
    assert_eq!(refunds(&house, &numbered("refunded")), [7000]);
    // The venue has taken the menu off its list. The cake was never paid for.
    let booked = numbered("with_menus");
    house.change(&booked, json!({"upgrades": [{"id": "tasting"}]})).unwrap();
    assert_eq!(refunds(&house, &booked), [5000]);
    let enlarged = json!({"party_size": 40, "tables": ["T5"], "override": true});
    house.manage(&numbered("with_card"), enlarged).unwrap();
    let missed = json!({"state": "no_show", "override": true});
    assert_eq!(house.manage(&numbered("with_card"), missed).unwrap()["fee"]["amount_minor"], 15000);
}

#[test]
fn a_payment_link_and_a_conversation_that_were_open_can_be_finished() {
    let house = upgraded();
    assert_eq!(house.pay(&MADE["unpaid"], "approved").unwrap()["state"], "done");
    let yes = merge(MADE["conversation"].clone(), json!({"content": "yes"}));
    let talk = house.call(&house.agent, "send_reservation_message", yes).unwrap();
    assert_eq!(talk["status"], "confirmed");
}

#[test]
fn guests_are_parted_and_kept_together_by_todays_rule() {
    let house = upgraded();
    let (ada, bob) = (house.get(&MADE["ada"]), house.get(&MADE["bob"]));
    assert_eq!(
        (&ada["allergies_on_record"], &bob["allergies_on_record"]),
        (&json!(["peanuts"]), &json!(null))
    );
    let from_work = json!({"venue": "annex", "date_time": format!("{}T22:00", MADE["day"].as_str().unwrap()),
        "party_size": 2, "first_name": "Ada", "last_name": "Lovelace", "email": "ada@work.example.com"});
    assert_eq!(house.admin("book_reservation", from_work).unwrap()["gpid"], ada["gpid"]);
    let service = house.admin("get_service", json!({"venue": "corner"})).unwrap();
    assert_eq!(service["unanswered"][0]["message"]["text"], "My wife is coeliac");
}

#[test]
fn passwords_invitations_keys_and_webhooks_still_work() {
    let house = upgraded();
    house.log_in("sam@example.com", PASSWORD).unwrap();
    house.join(MADE["kims_invitation"].as_str().unwrap(), PASSWORD).unwrap();
    let till = house.admit(MADE["sams_key"].as_str()).unwrap();
    let listed = house.call(&till, "list_webhooks", json!({})).unwrap();
    assert_eq!(listed["webhooks"][0]["url"], "http://127.0.0.1:9/hook");
}

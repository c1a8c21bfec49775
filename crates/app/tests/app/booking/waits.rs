//! Waits that book by themselves, and waits across several venues or days.

use maitre_app::Settings;
use maitre_booking::check_book;
use serde_json::{Value, json};
use tokio::task::JoinSet;

use crate::support::*;

const ADA: &str = "ada@example.com";
const FRIDAY: &str = "2026-11-13T19:00";

fn join(app: &TestApp, more: Value) -> Value {
    let ada = json!({"email": ADA, "allergies": ["sesame"], "flexible_minutes": 0});
    app.call(&app.agent, "join_waitlist", merge(merge(booking("19:00", 2), ada), more)).unwrap()
}

fn on_enquiry(app: &TestApp, name: &str, enquiry: &Value) -> Outcome {
    app.call(&app.agent, name, json!({"enquiry_id": enquiry["enquiry_id"]}))
}

/// Two venues, each with its one table taken tonight and on Friday.
fn two_full_venues() -> (TestApp, [Value; 4]) {
    let app = TestApp::new(ONE_TABLE);
    app.apply(&format!("{ONE_TABLE}\nkey: w\nname: W")).unwrap();
    let taken = [("v", "19:00"), ("w", "19:00"), ("v", FRIDAY), ("w", FRIDAY)]
        .map(|(venue, time)| app.book_with(&app.agent, time, 2, json!({"venue": venue})).unwrap());
    (app, taken)
}

fn everywhere(auto_accept: bool) -> Value {
    json!({"venue": null, "venues": ["v", "w"], "to_date": "2026-11-13", "auto_accept": auto_accept})
}

fn states(wait: &Value) -> Vec<&str> {
    let all = [wait].into_iter().chain(wait["others"].as_array().unwrap());
    all.map(|part| part["state"].as_str().unwrap()).collect()
}

#[test]
fn a_freed_table_is_booked_at_once_for_the_party_and_not_for_whoever_freed_it() {
    let app = TestApp::new(&format!("{ONE_TABLE}\nemail: v@example.com"));
    let taken = app.book("19:00", 2).unwrap();
    let waiting = join(&app, json!({"auto_accept": true}));
    assert!(app.mail(ADA)[0]["text"].as_str().unwrap().contains("will be booked for you"));
    app.on(&app.host, "cancel_reservation", &taken, json!({})).unwrap();
    let booked = on_enquiry(&app, "get_enquiry", &waiting).unwrap();
    let reservation = app.get(&booked);
    assert_eq!(
        [&reservation["allergies"], &reservation["source"], &reservation["made_by"]],
        [&json!(["sesame"]), &json!("Waitlist"), &json!(app.agent.id())]
    );
    assert_eq!(app.kinds_of_mail(ADA), ["waitlisted", "booked"]);
    assert_eq!(app.kinds_of_mail("v@example.com"), ["booked", "booked"]);
    let audit = app.admin("list_audit", json!({"venue": "v"})).unwrap();
    let entry = |operation: &str| {
        let mut entries = audit["entries"].as_array().unwrap().iter();
        let entry = entries.find(|entry| entry["operation"] == operation).unwrap();
        (entry["door"].as_str().unwrap(), entry["subject"].as_str().unwrap().to_owned())
    };
    assert_eq!(entry("book_reservation"), ("waitlist", booked["confirmation_number"].to_string()));
    assert_eq!(entry("cancel_reservation"), ("api", taken["confirmation_number"].to_string()));
}

#[test]
fn a_table_that_needs_a_card_or_doubles_a_booking_is_only_offered() {
    let app = TestApp::taking_cards(NO_SHOW);
    let offered = join(&app, json!({"auto_accept": true, "party_size": 3}));
    assert_eq!(offered["state"], "offered");
    assert!(offered["warnings"][0].as_str().unwrap().contains("need a card"));

    let app = TestApp::new(TWO_TABLES);
    let ada = json!({"first_name": "Ada", "last_name": "Lovelace", "email": ADA});
    app.book_with(&app.host, "18:00", 2, ada.clone()).unwrap();
    assert_eq!(join(&app, merge(ada, json!({"auto_accept": true})))["state"], "offered");
}

#[test]
fn the_first_table_of_a_wait_ends_the_rest() {
    let (app, taken) = two_full_venues();
    let waiting = join(&app, everywhere(true));
    assert_eq!(states(&waiting), ["waiting"; 4]);
    assert!(app.mail(ADA)[0]["text"].as_str().unwrap().contains("\nW, "));
    let link = app.mailed_enquiry(ADA);
    taken.iter().rev().for_each(|reservation| drop(app.cancel(reservation).unwrap()));

    let nobody = app.admit(None).unwrap();
    let booked = app.call(&nobody, "get_enquiry", link.clone()).unwrap();
    assert_eq!(states(&booked), ["booked", "withdrawn", "withdrawn", "withdrawn"]);
    assert_eq!((&booked["venue"], &booked["date_time"]), (&json!("w"), &json!(FRIDAY)));
    app.on(&nobody, "get_reservation", &booked, json!({"manage_token": link["manage_token"]}))
        .unwrap();
    assert_eq!(app.kinds_of_mail(ADA), ["waitlisted", "booked"]);
    assert!(app.offers("19:00", 2));
    let for_host = app.call(&app.host, "get_enquiry", json!({"enquiry_id": waiting["enquiry_id"]}));
    let for_host = for_host.unwrap();
    assert_eq!((&for_host["state"], &for_host["others"]), (&json!("withdrawn"), &Value::Null));
}

#[test]
fn a_wait_has_one_offer_at_a_time_and_is_left_as_a_whole() {
    let (app, taken) = two_full_venues();
    let waiting = join(&app, everywhere(false));
    taken[1..3].iter().for_each(|reservation| drop(app.cancel(reservation).unwrap()));
    let now = || on_enquiry(&app, "get_enquiry", &waiting).unwrap();
    assert_eq!(
        (states(&now()), &now()["venue"]),
        (vec!["offered", "waiting", "waiting", "waiting"], &json!("w"))
    );
    app.advance(16);
    app.run_due_jobs();
    assert_eq!(now()["offer"]["date_time"], FRIDAY);
    let left = on_enquiry(&app, "leave_waitlist", &waiting).unwrap();
    assert_eq!(states(&left), ["withdrawn", "expired", "withdrawn", "withdrawn"]);
    assert!(app.offers(FRIDAY, 2));

    let again = join(&app, everywhere(false));
    assert_eq!(on_enquiry(&app, "accept_offer", &again).unwrap()["venue"], "w");
    assert_eq!(verdict(&on_enquiry(&app, "accept_offer", &again)), "invalid_transition");
}

#[test]
fn a_wait_warns_of_every_venues_fees_and_unmet_needs_and_says_what_a_refusal_leaves() {
    let (app, _) = two_full_venues();
    let rules = "cancellation: { fee_per_person: 20 }\ncannot_cater_for: [sesame]";
    app.apply(&format!("{ONE_TABLE}\nkey: w\nname: W\n{rules}")).unwrap();
    let waiting = join(&app, everywhere(true));
    let mail = app.mail(ADA).remove(0);
    for said in [waiting["warnings"].to_string(), mail["text"].to_string()] {
        assert!(said.contains("40.00") && said.contains("W: The restaurant says"), "{said}");
    }
    app.call(&app.host, "decline_request", json!({"enquiry_id": waiting["enquiry_id"]})).unwrap();
    assert_eq!(app.in_last_mail(ADA, "You are still waiting for"), ":");
}

#[test]
fn a_wait_that_is_booked_as_it_joins_is_told_only_of_its_table() {
    let app = TestApp::new(ONE_TABLE);
    let booked = join(&app, json!({"to_date": "2026-11-13", "auto_accept": true}));
    assert_eq!(
        (states(&booked), app.kinds_of_mail(ADA)),
        (vec!["booked", "withdrawn"], vec!["booked".into()])
    );
}

#[test]
fn closed_days_are_left_out_and_a_wait_that_is_too_large_is_refused() {
    let (app, _) = two_full_venues();
    app.apply(&format!("{ONE_TABLE}\nkey: x\nclosures: [{{ from: 2026-11-12, to: 2026-11-20 }}]"))
        .unwrap();
    let waiting = join(&app, json!({"venue": "x", "venues": ["v", "v"]}));
    assert_eq!((&waiting["venue"], &waiting["others"]), (&json!("v"), &Value::Null));
    let refused = |name, more| app.call(&app.agent, name, merge(booking("19:00", 2), more));
    assert_eq!(
        verdict(&refused("join_waitlist", json!({"venue": "x", "to_date": "2026-11-14"}))),
        "closed"
    );
    for (name, more, field) in [
        ("join_waitlist", json!({"to_date": "2026-12-25"}), "to_date"),
        ("join_waitlist", json!({"to_date": "2026-11-11"}), "to_date"),
        ("join_waitlist", json!({"venue": null}), "venue"),
        ("request_reservation", json!({"auto_accept": true}), "auto_accept"),
    ] {
        assert_eq!(refused(name, more).unwrap_err()["field"], field);
    }
}

#[test]
fn tables_that_come_free_together_on_two_nodes_give_each_wait_one() {
    for _ in 0..5 {
        let (mut app, taken) = two_full_venues();
        let waits = [ADA, "bob@example.com"]
            .map(|email| join(&app, merge(everywhere(true), json!({"email": email}))));
        let nodes = [app.maitre.clone(), app.second_node(None)];
        let cancellations = taken.iter().zip(nodes.iter().cycle()).map(|(reservation, node)| {
            call(
                node.clone(),
                app.agent.clone(),
                "cancel_reservation".into(),
                number_of(reservation),
            )
        });
        let outcomes =
            app.runtime.block_on(async { cancellations.collect::<JoinSet<_>>().join_all().await });
        assert!(outcomes.iter().all(Result::is_ok));
        // A write that met another's lock left its offer, or the end of a wait, to the job.
        app.restart(Settings::default());
        (0..2).for_each(|_| app.run_due_jobs());
        for wait in &waits {
            let ended = on_enquiry(&app, "get_enquiry", wait).unwrap();
            assert_eq!(states(&ended), ["booked", "withdrawn", "withdrawn", "withdrawn"]);
        }
        assert!(check_book(&app.maitre).unwrap().faults.is_empty());
    }
}

//! Payments that staff ask for, with a deadline.

use serde_json::{Value, json};

use crate::support::*;

const ADA: &str = "ada@example.com";

fn by_phone(app: &TestApp, party: u16, more: Value) -> Value {
    app.book_with(&app.host, NEXT_WEEK, party, merge(json!({"email": ADA}), more)).unwrap()
}

fn pending(app: &TestApp) -> Value {
    by_phone(app, 2, json!({"due_hours": 24}))
}

fn ask(app: &TestApp, booked: &Value, more: Value) -> Outcome {
    app.on(&app.host, "request_payment", booked, merge(json!({"due_hours": 24}), more))
}

fn mailed_link(app: &TestApp, to: &str) -> Value {
    json!({"payment_url": format!("/{}", app.in_last_mail(to, "/pay/"))})
}

fn due(app: &TestApp, booked: &Value) -> Value {
    app.get(booked)["requested_payment"]["amount"]["amount_minor"].take()
}

#[test]
fn a_phone_booking_is_sent_its_link_and_is_confirmed_once_paid() {
    let app = TestApp::taking_cards(DEPOSIT);
    let booked = pending(&app);
    assert_eq!(booked["requested_payment"]["state"], "pending");
    assert_eq!(booked["requested_payment"]["due_date_time"], "2026-11-13T12:00");
    assert!(!app.offers(NEXT_WEEK, 2));
    assert_eq!(app.in_last_mail(ADA, "To pay: "), "$20.00");
    let link = mailed_link(&app, ADA);
    assert_eq!(verdict(&app.pay(&link, "declined")), "card_declined");
    assert_eq!(app.pay(&link, "approved").unwrap()["state"], "done");
    app.pay(&booked, "approved").unwrap();
    assert_eq!(app.in_last_mail(ADA, "Total: "), "$20.00");
    app.advance(25 * 60);
    assert_eq!(app.kinds_of_mail(ADA), ["payment_requested", "paid"]);
    assert_eq!(
        (app.get(&booked).get("requested_payment"), &app.get(&booked)["state"]),
        (None, &json!("confirmed"))
    );
    app.on(&app.host, "cancel_reservation", &booked, json!({})).unwrap();
    assert_eq!(app.charges(), ["prepayment 2000 succeeded", "refund 2000 succeeded"]);
}

#[test]
fn an_unpaid_booking_is_reminded_and_then_released_to_the_waitlist_with_no_fee() {
    let fee = "cancellation: { free_until_hours: 720, fee_per_person: 15 }";
    let app = TestApp::taking_cards(&format!("{DEPOSIT}\n{fee}"));
    let booked = pending(&app);
    assert_eq!(booked["cancellation_fee"], json!(null));
    let waiting = app.call(&app.agent, "join_waitlist", booking(NEXT_WEEK, 2)).unwrap();
    for (minutes, mails) in [(0, 1), (12 * 60 - 1, 1), (1, 2), (12 * 60 - 1, 2), (1, 3)] {
        app.advance(minutes);
        assert_eq!(app.mail(ADA).len(), mails);
    }
    assert_eq!(app.kinds_of_mail(ADA), ["payment_requested", "payment_reminder", "cancelled"]);
    assert!(app.in_last_mail(ADA, "did not come in time").contains("no fee"));
    let after = app.get(&booked);
    assert_eq!(
        json!([after["state"], after["fee"], after["requested_payment"]["state"]]),
        json!(["cancelled", null, "lapsed"])
    );
    let enquiry = app.call(&app.agent, "get_enquiry", json!({"enquiry_id": waiting["enquiry_id"]}));
    assert_eq!(enquiry.unwrap()["state"], "offered");
    assert_eq!(app.pay(&booked, "approved").unwrap()["state"], "expired");
    assert_eq!(app.charges(), [""; 0]);
}

#[test]
fn accepting_a_request_asks_for_its_deposit_unless_that_is_waived() {
    let app = TestApp::taking_cards(DEPOSIT);
    let accept = |time, more| {
        let request = app.call(&app.agent, "request_reservation", booking(time, 3)).unwrap();
        app.call(
            &app.host,
            "accept_request",
            merge(json!({"enquiry_id": request["enquiry_id"]}), more),
        )
    };
    let booked = accept(NEXT_WEEK, json!({"override": true})).unwrap();
    assert_eq!(due(&app, &booked), 3000);
    let link = app.on(&app.agent, "create_payment_link", &booked, json!({})).unwrap();
    app.pay(&link, "approved").unwrap();
    assert_eq!(app.charges(), ["prepayment 3000 succeeded"]);
    let waived = accept("19:00", json!({"waive_payment": true})).unwrap();
    assert_eq!(waived.get("requested_payment"), None);
}

#[test]
fn a_change_replaces_the_link_so_that_no_old_sum_can_be_paid() {
    let app = TestApp::taking_cards(DEPOSIT);
    let booked = pending(&app);
    app.manage(&booked, json!({"notes": "Window", "allergies": ["sesame"]})).unwrap();
    assert_eq!(app.kinds_of_mail(ADA), ["payment_requested", "changed"]);
    app.manage(&booked, json!({"party_size": 4, "email": "right@example.com"})).unwrap();
    assert_eq!(due(&app, &booked), 4000);
    assert_eq!(app.pay(&booked, "approved").unwrap()["state"], "expired");
    assert_eq!(app.kinds_of_mail("right@example.com"), ["payment_requested", "changed"]);
    let link = app.on(&app.host, "create_payment_link", &booked, json!({})).unwrap();
    app.pay(&link, "approved").unwrap();
    assert_eq!(app.charges(), ["prepayment 4000 succeeded"]);
    assert_eq!(app.get(&booked)["allergies"], json!(["sesame"]));
}

#[test]
fn a_party_that_shrinks_below_the_rule_has_nothing_to_pay() {
    let app = TestApp::taking_cards("deposit: { per_person: 10, from_party_size: 3 }");
    let booked = by_phone(&app, 4, json!({"due_hours": 24}));
    app.manage(&booked, json!({"party_size": 2})).unwrap();
    app.advance(25 * 60);
    assert_eq!(app.kinds_of_mail(ADA), ["booked"]);
    assert_eq!(app.get(&booked)["state"], "confirmed");
}

#[test]
fn staff_can_name_a_sum_and_asking_again_keeps_the_link() {
    let app = TestApp::taking_cards("");
    let booked = by_phone(&app, 2, json!({}));
    for wrong in [json!({}), json!({"amount_minor": 10}), json!({"amount_minor": 1e9})] {
        assert_eq!(ask(&app, &booked, wrong).unwrap_err()["field"], "amount_minor");
    }
    let link = ask(&app, &booked, json!({"amount_minor": 12_000})).unwrap();
    let longer = ask(&app, &booked, json!({"due_hours": 720})).unwrap();
    assert_eq!(
        (&longer["payment_id"], &longer["due_at"]),
        (&link["payment_id"], &json!("2026-11-20T00:00:00Z"))
    );
    app.manage(&booked, json!({"party_size": 3})).unwrap();
    assert_eq!(due(&app, &booked), 12_000);
    // The link outlasts the week for which other checkouts are kept.
    let link = app.on(&app.host, "create_payment_link", &booked, json!({})).unwrap();
    app.advance(7 * 24 * 60 + 60);
    app.run_due_jobs();
    app.pay(&link, "approved").unwrap();
    assert_eq!(app.get(&booked)["terms"]["prepayment"]["amount"]["amount_minor"], 12_000);
}

#[test]
fn a_second_payment_adds_to_the_first_and_if_it_lapses_the_first_goes_back() {
    let app = TestApp::taking_cards(DEPOSIT);
    let booked = app.book_paying(&app.agent, NEXT_WEEK, 2, "approved");
    app.pay(&ask(&app, &booked, json!({"amount_minor": 500})).unwrap(), "approved").unwrap();
    assert_eq!(app.get(&booked)["receipt"]["total"]["amount_minor"], 2500);
    ask(&app, &booked, json!({"amount_minor": 700, "due_hours": 1})).unwrap();
    app.advance(60);
    app.run_due_jobs();
    assert_eq!(app.charges()[2..], ["refund 500 succeeded", "refund 2000 succeeded"]);
}

#[test]
fn a_card_that_was_asked_for_stands_behind_a_no_show() {
    let app = TestApp::taking_cards(NO_SHOW);
    let booked = by_phone(&app, 3, json!({"due_hours": 2}));
    assert!(app.in_last_mail(ADA, "Please leave a card").contains("to keep"));
    app.pay(&booked, "approved").unwrap();
    app.advance(7 * 24 * 60 + 8 * 60);
    app.mark(&booked, "no_show").unwrap();
    app.advance(10);
    assert_eq!(app.charges(), ["fee 7500 succeeded"]);
}

#[test]
fn a_booking_stands_once_its_payment_is_waived_or_its_party_has_come() {
    for ends_it in ["withdraw_payment_request", "modify_reservation"] {
        let app = TestApp::taking_cards(DEPOSIT);
        let booked = app.book_with(&app.host, "16:00", 2, json!({"due_hours": 24})).unwrap();
        app.advance(230);
        let seat = (ends_it == "modify_reservation").then(|| json!({"state": "seated"}));
        app.on(&app.host, ends_it, &booked, seat.unwrap_or(json!({}))).unwrap();
        app.advance(20);
        app.run_due_jobs();
        assert_ne!(app.get(&booked)["state"], "cancelled");
        assert_eq!(app.pay(&booked, "approved").unwrap()["state"], "expired");
    }
}

#[test]
fn undoing_a_cancellation_or_restoring_a_lapsed_booking_asks_again() {
    let app = TestApp::taking_cards(DEPOSIT);
    let booked = pending(&app);
    app.mark(&booked, "cancelled").unwrap();
    app.mark(&booked, "confirmed").unwrap();
    assert_eq!(app.kinds_of_mail(ADA), ["cancelled", "payment_requested"]);
    app.advance(24 * 60);
    app.run_due_jobs();
    let asked = app.mark(&booked, "confirmed").unwrap()["requested_payment"].take();
    assert_eq!(
        json!([asked["state"], asked["due_date_time"]]),
        json!(["pending", "2026-11-14T12:00"])
    );
    app.run_due_jobs();
    assert_eq!(app.get(&booked)["state"], "confirmed");
}

#[test]
fn a_server_that_takes_no_cards_asks_for_no_payment() {
    let app = TestApp::new(&format!("{ONE_TABLE}\n{DEPOSIT}"));
    let booked = by_phone(&app, 2, json!({"waive_payment": true}));
    assert_eq!(verdict(&ask(&app, &booked, json!({}))), "unsupported");
}

#[test]
fn only_an_owner_changes_the_account_that_a_venue_is_paid_into() {
    let app = TestApp::new(ONE_TABLE);
    let file = json!({"file": venue(&format!("{ONE_TABLE}\nstripe_account: acct_1A"))});
    let manager = app.key(json!({"scope": "manager", "venues": ["v"]}));
    assert_eq!(verdict(&app.call(&manager, "update_venue", file.clone())), "forbidden");
    app.admin("update_venue", file.clone()).unwrap();
    app.call(&manager, "update_venue", file).unwrap();
}

#[test]
fn a_booking_that_is_restored_after_its_refund_is_asked_for_all_of_it() {
    let app = TestApp::taking_cards(DEPOSIT);
    let booked = pending(&app);
    app.pay(&booked, "approved").unwrap();
    ask(&app, &booked, json!({"amount_minor": 500})).unwrap();
    app.advance(24 * 60);
    app.run_due_jobs();
    app.send_charges();
    app.mark(&booked, "confirmed").unwrap();
    assert_eq!(due(&app, &booked), 2000);
}

#[test]
fn a_host_adds_guests_and_asks_for_the_difference_in_one_step() {
    let app = TestApp::taking_cards(DEPOSIT);
    let paid = app.book_paying(&app.agent, NEXT_WEEK, 2, "approved");
    let grown = app.manage(&paid, json!({"party_size": 3, "waive_payment": true})).unwrap();
    assert_eq!(grown.get("requested_payment"), None);
    let grown = app.manage(&paid, json!({"party_size": 4, "due_hours": 2})).unwrap();
    assert_eq!(json!([grown["party_size"], due(&app, &paid)]), json!([4, 2000]));
    assert_eq!(verdict(&app.change(&paid, json!({"due_hours": 2}))), "forbidden");
}

const PATIO: &str = "tables: [{ id: P1, max: 4, area: patio }, { id: T1, max: 2 }]
deposit: { per_person: 10, final_sale: true }";

/// A party on the patio that has yet to pay, and the block that then closes the patio.
fn rained_off(party: u16) -> (TestApp, Value, Value) {
    let mut app = TestApp::new(PATIO);
    app.restart(with_cards());
    let booked = by_phone(&app, party, json!({"due_hours": 24, "area": "patio"}));
    let rain = json!({"venue": "v", "area": "patio", "date": "2026-11-19"});
    let block = app.call(&app.host, "close_area", rain).unwrap()["block"].take();
    (app, booked, json!({"venue": "v", "block_id": block["block_id"]}))
}

#[test]
fn cancelling_is_free_after_rain_even_once_paid_but_not_on_another_day() {
    let (app, booked, block) = rained_off(2);
    let link = app.on(&app.host, "create_payment_link", &booked, json!({})).unwrap();
    app.pay(&link, "approved").unwrap();
    assert_eq!(app.get(&booked)["cancellation_fee"], json!(null));
    let later = json!({"date_time": "2026-11-20T19:00", "accept_fee": 2000, "manage_token": booked["manage_token"]});
    assert_eq!(app.change(&booked, later).unwrap()["cancellation_fee"]["amount_minor"], 2000);
    app.call(&app.host, "unblock_tables", block).unwrap();
    assert_eq!(app.get(&booked)["area"], json!(null));
}

#[test]
fn a_party_with_no_table_is_neither_charged_nor_chased_nor_released() {
    let (app, booked, _) = rained_off(4);
    let link = app.on(&app.host, "create_payment_link", &booked, json!({})).unwrap();
    assert_eq!(verdict(&app.pay(&link, "approved")), "invalid_transition");
    app.advance(25 * 60);
    assert_eq!(app.kinds_of_mail(ADA), ["area_closed"]);
    assert_eq!((&app.get(&booked)["state"], app.charges().len()), (&json!("confirmed"), 0));
}

#[test]
fn a_chosen_sum_comes_back_when_a_change_is_undone_and_ignores_a_refund() {
    let app = TestApp::taking_cards(DEPOSIT);
    let booked = by_phone(&app, 3, json!({"waive_payment": true}));
    ask(&app, &booked, json!({"amount_minor": 1000})).unwrap();
    for (party, sum) in [(2, 1000), (3, 1000), (4, 2000), (3, 1000)] {
        app.manage(&booked, json!({"party_size": party})).unwrap();
        assert_eq!(due(&app, &booked), sum);
    }
    let paid = app.book_paying(&app.agent, "2026-11-20T19:00", 2, "approved");
    app.manage(&paid, json!({"party_size": 3, "due_hours": 24})).unwrap();
    let refund = json!({"confirmation_number": paid["confirmation_number"], "amount_minor": 500});
    app.admin("refund_payment", refund).unwrap();
    assert_eq!(due(&app, &paid), 1000);
}

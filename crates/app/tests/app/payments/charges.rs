//! Deposits, fees and refunds, through a world's card processor.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn the_table_is_held_until_the_deposit_is_paid_and_paying_twice_charges_once() {
    let app = TestApp::taking_cards(DEPOSIT);
    let order = booking(NEXT_WEEK, 2);
    let [first, again] =
        [(); 2].map(|()| app.call(&app.agent, "book_reservation", order.clone()).unwrap_err());
    assert_eq!(
        (&first["code"], &first["payment"]["amount"]["amount_minor"]),
        (&json!("card_required"), &json!(2000))
    );
    assert_eq!(first["payment"]["payment_id"], again["payment"]["payment_id"]);
    assert!(!app.offers(NEXT_WEEK, 2) && app.list(json!({})).is_empty());
    assert_eq!(verdict(&app.pay(&first, "declined")), "card_declined");
    let paid = app.pay(&first, "approved").unwrap();
    assert_eq!(
        (&paid["state"], app.pay(&again, "approved").unwrap()),
        (&json!("done"), paid.clone())
    );
    assert_eq!(app.charges(), ["prepayment 2000 succeeded"]);
    let token = json!({"manage_token": first["payment"]["manage_token"]});
    let booked = app.on(&app.admit(None).unwrap(), "get_reservation", &paid, token).unwrap();
    assert_eq!(
        (&booked["last_name"], &booked["card"]["last4"]),
        (&order["last_name"], &json!("4242"))
    );
    let (id, stranger) =
        (json!({"payment_id": paid["payment_id"]}), app.key(json!({"scope": "book"})));
    assert_eq!(verdict(&app.call(&stranger, "get_payment", id)), "not_found");
}

#[test]
fn a_payment_after_its_hold_gets_the_table_only_if_it_is_free() {
    let app = TestApp::taking_cards(DEPOSIT);
    let [lucky, unlucky] =
        ["2026-11-19T16:00", NEXT_WEEK].map(|time| app.book(time, 2).unwrap_err());
    app.advance(16);
    app.book_with(&app.host, NEXT_WEEK, 2, json!({"override": true})).unwrap();
    assert_eq!(app.pay(&lucky, "approved").unwrap()["state"], "done");
    assert_eq!(app.pay(&unlucky, "approved").unwrap()["state"], "refunded");
    assert_eq!(
        app.charges(),
        ["prepayment 2000 succeeded", "prepayment 2000 succeeded", "refund 2000 succeeded"]
    );
    assert_eq!(app.list(json!({})).len(), 2);
}

#[test]
fn a_deposit_goes_back_on_an_early_cancellation_and_is_kept_on_a_late_one() {
    let app = TestApp::taking_cards(DEPOSIT);
    let [early, late] =
        [NEXT_WEEK, "19:00"].map(|time| app.book_paying(&app.agent, time, 2, "approved"));
    app.cancel(&early).unwrap();
    let fee = app.cancel(&late).unwrap_err()["fee"].clone();
    assert_eq!(fee["amount_minor"], 2000);
    app.on(&app.agent, "cancel_reservation", &late, json!({"accept_fee": fee})).unwrap();
    assert_eq!(app.charges()[2..], ["refund 2000 succeeded"]);
}

#[test]
fn the_no_show_fee_is_the_one_accepted_and_waits_for_second_thoughts() {
    let app = TestApp::taking_cards(NO_SHOW);
    assert_eq!(verdict(&app.book("22:00", 2)), "ok");
    let booked = app.book_paying(&app.agent, "16:00", 4, "approved");
    app.apply(&format!("{ONE_TABLE}\n{}", NO_SHOW.replace("25", "90"))).unwrap();
    app.advance(4 * 60 + 20);
    app.mark(&booked, "no_show").unwrap();
    assert_eq!(app.charges(), ["fee 10000 pending"]);
    app.mark(&booked, "confirmed").unwrap();
    assert!(app.charges().is_empty());
    app.mark(&booked, "no_show").unwrap();
    app.advance(11);
    assert_eq!(app.charges(), ["fee 10000 succeeded"]);
    app.manage(&booked, json!({"waive_fee": true})).unwrap();
    assert_eq!(app.charges(), ["fee 10000 succeeded", "refund 10000 succeeded"]);
    let email = app.get(&booked)["email"].as_str().unwrap().to_owned();
    assert_eq!(app.kinds_of_mail(&email), ["booked", "charged", "refunded"]);
    assert!(app.mail(&email)[0]["text"].as_str().unwrap().contains("Not coming costs $100.00."));
    assert_eq!(app.in_last_mail(&email, "Refund: "), "$100.00");
}

#[test]
fn a_fee_that_is_declined_is_shown_and_not_tried_again() {
    let app = TestApp::taking_cards(&format!("{NO_SHOW}\n{DEPOSIT}"));
    let booked = app.book_paying(&app.agent, "16:00", 4, "declined_later");
    app.advance(4 * 60 + 20);
    app.mark(&booked, "no_show").unwrap();
    app.advance(11);
    assert_eq!(app.charges(), ["prepayment 4000 succeeded", "fee 6000 failed"]);
    app.manage(&booked, json!({"notes": "Rang twice"})).unwrap();
    app.advance(11);
    assert_eq!(app.charges().len(), 2);
    app.admin("refund_payment", merge(number_of(&booked), json!({"amount_minor": 1000}))).unwrap();
    assert_eq!(app.charges()[2..], ["refund 1000 succeeded"]);
}

#[test]
fn refunds_never_add_up_to_more_than_was_paid() {
    let app = TestApp::taking_cards(DEPOSIT);
    let booked = app.book_paying(&app.agent, NEXT_WEEK, 4, "approved");
    let refund = |amount: i64| {
        app.admin("refund_payment", merge(number_of(&booked), json!({"amount_minor": amount})))
    };
    assert_eq!(verdict(&app.on(&app.agent, "refund_payment", &booked, json!({}))), "forbidden");
    for (amount, expected) in [(1500, "ok"), (500, "ok"), (2001, "invalid_request")] {
        assert_eq!(verdict(&refund(amount)), expected);
    }
    assert_eq!(app.charges()[1..], ["refund 2000 succeeded"]);
    app.cancel(&booked).unwrap();
    assert_eq!(app.charges()[1..], ["refund 2000 succeeded", "refund 2000 succeeded"]);
    assert_eq!(verdict(&refund(1)), "invalid_transition");
}

#[test]
fn a_saved_card_is_charged_only_for_its_diner_and_the_amount_that_they_approved() {
    let app = TestApp::taking_cards(DEPOSIT);
    let (ada, bob) = (app.diner("ada@example.com"), app.diner("bob@example.com"));
    app.book_paying(&ada, "16:00", 2, "approved");
    let cards = |diner| app.call(diner, "list_saved_cards", json!({})).unwrap()["cards"].clone();
    let card = cards(&ada)[0].clone();
    assert_eq!((&card["last4"], cards(&bob)), (&json!("4242"), json!([])));
    let id =
        app.book_with(&ada, NEXT_WEEK, 3, json!({})).unwrap_err()["payment"]["payment_id"].clone();
    let pay = |diner, amount: i64| {
        app.call(
            diner,
            "pay_with_saved_card",
            json!({"payment_id": id, "card_id": card["card_id"], "accept_amount": amount}),
        )
    };
    assert_eq!(
        (verdict(&pay(&bob, 3000)), verdict(&pay(&ada, 2000))),
        ("not_found", "invalid_request")
    );
    assert_eq!(pay(&ada, 3000).unwrap(), pay(&ada, 3000).unwrap());
    assert_eq!(app.charges(), ["prepayment 2000 succeeded", "prepayment 3000 succeeded"]);
    app.call(&ada, "remove_saved_card", json!({"card_id": card["card_id"]})).unwrap();
    assert_eq!(cards(&ada), json!([]));
}

#[test]
fn a_party_that_grows_past_the_rule_keeps_its_booking_until_a_card_is_given() {
    let app = TestApp::taking_cards(NO_SHOW);
    let booked = app.book(NEXT_WEEK, 2).unwrap();
    let refusal = app.change(&booked, json!({"party_size": 4})).unwrap_err();
    assert_eq!(app.get(&booked)["party_size"], 2);
    assert_eq!(number_of(&app.pay(&refusal, "approved").unwrap()), number_of(&booked));
    assert_eq!(app.get(&booked)["party_size"], 4);
}

#[test]
fn a_shift_and_a_prepaid_upgrade_each_ask_for_their_own_sum() {
    let app = TestApp::taking_cards(&format!("{}\n{CAKE}", dinner("deposit_per_person: 5")));
    let cake = json!({"upgrades": [{"id": "cake", "quantity": 2}]});
    let refusal = app.book_with(&app.agent, NEXT_WEEK, 3, cake).unwrap_err();
    assert_eq!(refusal["payment"]["amount"]["amount_minor"], 7500, "{refusal}");
}

#[test]
fn with_no_processor_a_card_rule_gives_no_link_and_holds_nothing() {
    let app = TestApp::new(&format!("{ONE_TABLE}\n{NO_SHOW}"));
    let refusal = app.book(NEXT_WEEK, 4).unwrap_err();
    assert_eq!(
        (&refusal["code"], &refusal["payment_url"]),
        (&json!("card_required"), &Value::Null)
    );
    assert!(app.offers(NEXT_WEEK, 2));
    assert_eq!(verdict(&app.call(&app.agent, "request_reservation", booking(NEXT_WEEK, 4))), "ok");
}

#[test]
fn a_party_that_grows_pays_only_the_rest_of_its_deposit() {
    let app = TestApp::taking_cards(DEPOSIT);
    let booked = app.book_paying(&app.agent, NEXT_WEEK, 3, "approved");
    let resize = |party: u16| app.change(&booked, json!({"party_size": party}));
    app.pay(&resize(4).unwrap_err(), "approved").unwrap();
    assert_eq!(app.charges(), ["prepayment 3000 succeeded", "prepayment 1000 succeeded"]);
    app.cancel(&booked).unwrap();
    assert_eq!(app.charges()[2..], ["refund 1000 succeeded", "refund 3000 succeeded"]);
}

#[test]
fn a_link_for_a_change_is_no_way_out_once_cancelling_costs() {
    let app = TestApp::taking_cards(DEPOSIT);
    let booked = app.book_paying(&app.agent, "2026-11-13T16:00", 2, "approved");
    let link = app.change(&booked, json!({"date_time": NEXT_WEEK, "party_size": 3})).unwrap_err();
    app.advance(5 * 60);
    assert_eq!(app.pay(&link, "approved").unwrap()["state"], "refunded");
    assert_eq!(app.cancel(&booked).unwrap_err()["fee"]["amount_minor"], 2000);
}

#[test]
fn what_has_gone_back_is_not_shown_or_counted_as_paid() {
    let app = TestApp::taking_cards(&format!("{DEPOSIT}\n{CAKE}"));
    let link = app.book_with(&app.agent, NEXT_WEEK, 2, json!({"upgrades": [{"id": "cake"}]}));
    let booked = app.pay(&link.unwrap_err(), "approved").unwrap();
    let held = || app.get(&booked)["terms"]["prepayment"]["amount"]["amount_minor"].clone();
    app.manage(&booked, json!({"upgrades": []})).unwrap();
    assert_eq!((held(), &app.charges()[1..]), (json!(2000), &["refund 3000 succeeded".into()][..]));
    app.cancel(&booked).unwrap();
    app.charges();
    app.mark(&booked, "confirmed").unwrap();
    assert_eq!(held(), Value::Null);
    app.pay(&app.change(&booked, json!({"party_size": 3})).unwrap_err(), "approved").unwrap();
    assert_eq!(held(), 3000);
    app.admin("refund_payment", number_of(&booked)).unwrap();
    assert_eq!(
        (held(), app.charges().pop().unwrap()),
        (Value::Null, "refund 3000 succeeded".into())
    );
}

#[test]
fn another_caller_at_the_same_address_gets_no_token_for_the_booking() {
    let app = TestApp::taking_cards(DEPOSIT);
    let (nobody, order) = (app.admit(None).unwrap(), booking(NEXT_WEEK, 2));
    let [first, second] =
        [(); 2].map(|()| app.call(&nobody, "book_reservation", order.clone()).unwrap_err());
    let booked = app.pay(&first, "approved").unwrap();
    let token = json!({"manage_token": second["payment"]["manage_token"]});
    assert_eq!(verdict(&app.on(&nobody, "get_reservation", &booked, token)), "not_found");
    assert_eq!(app.pay(&second, "approved").unwrap()["state"], "refunded");
}

#[test]
fn an_offer_that_is_paid_for_ends_its_wait() {
    let app = TestApp::taking_cards(CAKE);
    let rival = app.book(NEXT_WEEK, 2).unwrap();
    let order = merge(booking(NEXT_WEEK, 2), json!({"upgrades": [{"id": "cake"}]}));
    let id =
        json!({"enquiry_id": app.call(&app.agent, "join_waitlist", order).unwrap()["enquiry_id"]});
    app.cancel(&rival).unwrap();
    let paid = app.pay(&app.call(&app.agent, "accept_offer", id.clone()).unwrap_err(), "approved");
    assert_eq!(
        number_of(&app.call(&app.agent, "get_enquiry", id).unwrap()),
        number_of(&paid.unwrap())
    );
}

#[test]
fn a_refund_with_no_answer_for_a_day_can_be_voided_and_made_again() {
    let mut app = TestApp::taking_cards(DEPOSIT);
    let booked = app.book_paying(&app.agent, NEXT_WEEK, 2, "approved");
    app.restart(with_silent_processor());
    let refund = |app: &TestApp| {
        app.admin("refund_payment", merge(number_of(&booked), json!({"amount_minor": 500})))
    };
    refund(&app).unwrap();
    assert_eq!(app.charges()[1..], ["refund 500 pending"]);
    app.advance(24 * 60);
    assert_eq!(app.charges()[1..], ["refund 500 unknown"]);
    app.restart(with_cards());
    let unknown =
        app.admin("list_charges", json!({"venue": "v", "state": "unknown", "fields": "charge_id"}));
    app.admin("void_charge", unknown.unwrap()["charges"][0].clone()).unwrap();
    refund(&app).unwrap();
    assert_eq!(app.charges()[1..], ["refund 500 failed", "refund 500 succeeded"]);
}

#[test]
fn a_charge_that_lands_after_its_guest_was_erased_goes_back() {
    let mut app = TestApp::taking_cards(DEPOSIT);
    let (ada, email) = (app.diner("ada@example.com"), json!({"email": "ada@example.com"}));
    app.book_paying(&ada, "16:00", 2, "approved");
    let link = app.book_with(&ada, NEXT_WEEK, 3, email.clone()).unwrap_err();
    app.restart(with_silent_processor());
    let order =
        json!({"payment_id": link["payment"]["payment_id"], "card_id": 1, "accept_amount": 3000});
    assert_eq!(app.call(&ada, "pay_with_saved_card", order).unwrap()["state"], "charging");
    app.admin("erase_guest", merge(email, json!({"cancel_upcoming": true}))).unwrap();
    app.restart(with_cards());
    app.advance(1);
    let of_it: Vec<_> = app.charges().into_iter().filter(|line| line.contains("3000")).collect();
    assert_eq!(of_it, ["prepayment 3000 succeeded", "refund 3000 succeeded"]);
}

#[test]
fn a_paid_change_that_has_become_a_duplicate_is_refused_and_refunded() {
    let app = TestApp::taking_cards("");
    app.apply(&format!("{TWO_TABLES}\ndeposit: {{ per_person: 10, from_party_size: 3 }}")).unwrap();
    let ada = guest();
    let booked = app.book_with(&app.agent, "2026-11-18T19:00", 2, ada.clone()).unwrap();
    let link = app.change(&booked, json!({"date_time": NEXT_WEEK, "party_size": 3})).unwrap_err();
    app.book_with(&app.agent, NEXT_WEEK, 2, ada).unwrap();
    assert_eq!(app.pay(&link, "approved").unwrap()["state"], "refunded");
    assert_eq!(app.charges(), ["prepayment 3000 succeeded", "refund 3000 succeeded"]);
    assert_eq!(app.get(&booked)["revision"], booked["revision"]);
    let refusal = json!([&**app.agent.id(), "modify_reservation", null, "duplicate_booking"]);
    assert_eq!(app.payment_audit(), [refusal]);
    assert!(app.offers(NEXT_WEEK, 2), "the change's hold is released");
}

//! A guest pays what they were shown and accepted, whoever changes the booking or the venue.

use serde_json::{Value, json};

use crate::support::*;

const LATE_FEE: &str = "cancellation: { fee_per_person: 20, from_party_size: 3 }";
const MENUS: &str = "upgrade_categories: [{ id: menus, name: Menus, min_quantity_type: NUMBER_OF_GUESTS, \
    upgrades: [{ id: fish, name: Fish, price: 50, prepaid: true }, \
               { id: meat, name: Meat, price: 70, prepaid: true }] }]";
const IN_THREE_WEEKS: &str = "2026-12-03T19:00";

fn book_menus(app: &TestApp, time: &str, party: u16, upgrades: Value) -> Value {
    let link = app.book_with(&app.agent, time, party, json!({"upgrades": upgrades}));
    app.pay(&link.unwrap_err(), "approved").unwrap()
}

fn fee_asked(outcome: Outcome) -> Value {
    let error = outcome.unwrap_err();
    assert_eq!(error["code"], "fee_due", "{error}");
    error["fee"]["amount_minor"].clone()
}

fn accepting(change: Value, fee: i64) -> Value {
    merge(change, json!({"accept_fee": fee}))
}

#[test]
fn a_party_that_staff_enlarge_pays_the_fee_that_it_accepted_and_not_before_its_time() {
    let app = TestApp::taking_cards(NO_SHOW);
    let booked = app.book_paying(&app.agent, "19:00", 4, "approved");
    app.manage(&booked, json!({"party_size": 40, "tables": ["T1"], "override": true})).unwrap();
    let missed = app.manage(&booked, json!({"state": "no_show", "override": true})).unwrap();
    assert_eq!(missed["fee"]["amount_minor"], 10000);
    app.advance(7 * 60);
    assert_eq!(app.charges(), ["fee 10000 pending"]);
    app.advance(15);
    assert_eq!(app.charges(), ["fee 10000 succeeded"]);
}

#[test]
fn a_fee_follows_a_party_that_its_guest_enlarges_or_that_staff_shrink() {
    for (is_by_staff, from, to, fee) in [(false, 3, 4, 10000), (true, 4, 3, 7500)] {
        let app = TestApp::taking_cards(NO_SHOW);
        let booked = app.book_paying(&app.agent, "19:00", from, "approved");
        let caller = if is_by_staff { &app.host } else { &app.agent };
        app.on(caller, "modify_reservation", &booked, json!({"party_size": to})).unwrap();
        app.advance(8 * 60);
        assert_eq!(app.mark(&booked, "no_show").unwrap()["fee"]["amount_minor"], fee);
    }
}

#[test]
fn a_no_show_marked_early_leaves_the_guest_free_to_cancel_in_time() {
    let app = TestApp::taking_cards(NO_SHOW);
    let booked = app.book_paying(&app.agent, NEXT_WEEK, 4, "approved");
    app.manage(&booked, json!({"state": "no_show", "override": true})).unwrap();
    assert_eq!(app.cancel(&booked).unwrap()["fee"], Value::Null);
    app.advance(8 * 24 * 60);
    assert!(app.charges().is_empty());
}

#[test]
fn staff_who_move_a_booking_forward_do_not_make_cancelling_late() {
    let app = TestApp::taking_cards(DEPOSIT);
    let booked = app.book_paying(&app.agent, NEXT_WEEK, 4, "approved");
    app.manage(&booked, json!({"date_time": at("19:00")})).unwrap();
    app.cancel(&booked).unwrap();
    assert_eq!(app.charges()[1..], ["refund 4000 succeeded"]);
}

#[test]
fn a_late_change_asks_before_it_locks_in_a_fee() {
    let app = TestApp::taking_cards(LATE_FEE);
    for (time, party, change) in [
        ("16:00", 4, json!({"party_size": 2})),
        ("19:00", 4, json!({"date_time": NEXT_WEEK})),
        ("22:00", 2, json!({"party_size": 4})),
        (IN_THREE_WEEKS, 4, json!({"date_time": at("19:00")})),
    ] {
        let booked = app.book(time, party).unwrap();
        assert_eq!(fee_asked(app.change(&booked, change.clone())), 8000);
        assert_eq!(fee_asked(app.change(&booked, accepting(change.clone(), 1))), 8000);
        assert_eq!(app.get(&booked)["revision"], 1);
        app.change(&booked, accepting(change, 8000)).unwrap();
        assert_eq!(fee_asked(app.cancel(&booked)), 8000);
    }
}

#[test]
fn a_change_that_costs_no_more_than_the_accepted_rate_asks_nothing() {
    let app = TestApp::taking_cards(LATE_FEE);
    let booked = app.book("19:00", 3).unwrap();
    for change in [
        json!({"party_size": 4}),
        json!({"date_time": at("19:30")}),
        json!({"allergies": ["fish"]}),
    ] {
        assert_eq!(app.change(&booked, change).unwrap()["terms"]["least_fee"], Value::Null);
    }
    app.manage(&booked, json!({"date_time": NEXT_WEEK})).unwrap();
    assert_eq!(verdict(&app.cancel(&booked)), "ok");
}

#[test]
fn a_booking_with_money_at_stake_cannot_be_moved_once_it_has_begun() {
    let app = TestApp::taking_cards(DEPOSIT);
    let booked = app.book_paying(&app.agent, "16:00", 4, "approved");
    app.advance(4 * 60 + 10);
    for time in [IN_THREE_WEEKS.into(), at("16:30")] {
        let moved = app.change(&booked, accepting(json!({"date_time": time}), 4000));
        assert_eq!(verdict(&moved), "invalid_transition");
    }
}

#[test]
fn a_party_that_shrinks_in_time_gets_the_difference_back() {
    let app = TestApp::taking_cards(DEPOSIT);
    let booked = app.book_paying(&app.agent, NEXT_WEEK, 4, "approved");
    let changed = app.change(&booked, json!({"party_size": 3})).unwrap();
    assert_eq!(changed["terms"]["prepayment"]["amount"]["amount_minor"], 3000);
    assert_eq!(app.charges()[1..], ["refund 1000 succeeded"]);
    app.manage(&booked, json!({"party_size": 2})).unwrap();
    assert_eq!(app.charges()[2..], ["refund 1000 succeeded"]);
    let link = app.change(&booked, json!({"party_size": 3})).unwrap_err();
    assert_eq!(link["payment"]["amount"]["amount_minor"], 1000);
}

#[test]
fn a_party_that_shrinks_late_is_told_first_that_its_deposit_stays() {
    let app = TestApp::taking_cards(DEPOSIT);
    let booked = app.book_paying(&app.agent, "19:00", 4, "approved");
    assert_eq!(fee_asked(app.change(&booked, json!({"party_size": 3}))), 4000);
    app.change(&booked, accepting(json!({"party_size": 3}), 4000)).unwrap();
    app.manage(&booked, json!({"party_size": 2})).unwrap();
    assert_eq!(app.charges(), ["prepayment 4000 succeeded"]);
    app.manage(&booked, json!({"waive_fee": true})).unwrap();
    assert_eq!(app.charges()[1..], ["refund 2000 succeeded"]);
}

#[test]
fn menus_for_each_guest_follow_the_party_both_ways_at_the_price_that_was_accepted() {
    let app = TestApp::taking_cards(MENUS);
    let booked = book_menus(&app, NEXT_WEEK, 3, json!([{"id": "fish", "quantity": 3}]));
    app.apply(&format!("{ONE_TABLE}\n{}", MENUS.replace("50", "65"))).unwrap();
    let menus = || app.get(&booked)["upgrades"][0]["quantity"].clone();
    app.change(&booked, json!({"party_size": 2})).unwrap();
    assert_eq!((menus(), &app.charges()[1]), (json!(2), &"refund 5000 succeeded".into()));
    let link = app.change(&booked, json!({"party_size": 4})).unwrap_err();
    assert_eq!(menus(), 2);
    app.pay(&link, "approved").unwrap();
    assert_eq!((menus(), &app.charges()[2]), (json!(4), &"prepayment 10000 succeeded".into()));
}

#[test]
fn a_party_with_a_mix_of_prepaid_menus_says_which_it_keeps() {
    let app = TestApp::taking_cards(MENUS);
    let mix = |fish: u16, meat: u16| json!([{"id": "fish", "quantity": fish}, {"id": "meat", "quantity": meat}]);
    let booked = book_menus(&app, NEXT_WEEK, 4, mix(2, 2));
    assert_eq!(app.change(&booked, json!({"party_size": 3})).unwrap_err()["field"], "upgrades");
    app.change(&booked, json!({"party_size": 3, "upgrades": mix(2, 1)})).unwrap();
    assert_eq!(app.charges()[1..], ["refund 7000 succeeded"]);
    let dearer = app.change(&booked, json!({"upgrades": mix(1, 2)})).unwrap_err();
    assert_eq!(dearer["payment"]["amount"]["amount_minor"], 2000);
}

#[test]
fn a_prepaid_menu_stays_prepaid_whatever_the_venue_does_to_its_list() {
    let optional = MENUS.replace("NUMBER_OF_GUESTS", "NONE_REQUIRED");
    for list in [String::new(), optional.replace("true", "false")] {
        let app = TestApp::taking_cards(MENUS);
        let booked = book_menus(&app, "19:00", 4, json!([{"id": "fish", "quantity": 4}]));
        app.apply(&format!("{ONE_TABLE}\n{list}")).unwrap();
        assert_eq!(fee_asked(app.change(&booked, json!({"upgrades": []}))), 20000);
        app.change(&booked, accepting(json!({"upgrades": []}), 20000)).unwrap();
        assert_eq!(fee_asked(app.cancel(&booked)), 20000);
        assert_eq!(app.charges(), ["prepayment 20000 succeeded"]);
    }
}

#[test]
fn a_booking_stays_in_the_currency_that_it_was_made_in() {
    let app = TestApp::taking_cards(DEPOSIT);
    let booked = app.book_paying(&app.agent, NEXT_WEEK, 3, "approved");
    app.apply(&format!("{ONE_TABLE}\ncurrency: JPY\ndeposit: {{ per_person: 900 }}")).unwrap();
    let link = app.change(&booked, json!({"party_size": 4})).unwrap_err();
    assert_eq!(link["payment"]["amount"], json!({"amount_minor": 1000, "currency": "USD"}));
    app.pay(&link, "approved").unwrap();
    let held = app.get(&booked)["terms"]["prepayment"]["amount"].clone();
    assert_eq!(held, json!({"amount_minor": 4000, "currency": "USD"}));
}

#[test]
fn a_guest_cannot_cancel_or_confirm_a_booking_that_is_over() {
    let app = TestApp::new(ONE_TABLE);
    let booked = app.book("16:00", 2).unwrap();
    app.advance(6 * 60);
    assert_eq!(app.get(&booked)["cancellable"], false);
    for name in ["cancel_reservation", "confirm_reservation"] {
        assert_eq!(verdict(&app.on(&app.agent, name, &booked, json!({}))), "invalid_transition");
    }
    assert_eq!(verdict(&app.on(&app.host, "cancel_reservation", &booked, json!({}))), "ok");
}

#[test]
fn a_sum_that_no_card_can_be_charged_is_refused_when_the_venue_is_applied() {
    let mut app = TestApp::new(ONE_TABLE);
    app.restart(with_cards());
    let file = venue(ONE_TABLE);
    let field = |rules: Value| {
        let applied = app.admin("apply_venues", json!({"venues": [merge(file.clone(), rules)]}));
        applied.err().map(|error| error["field"].as_str().unwrap().to_owned())
    };
    let deposit = |currency: &str, sum: f64| {
        field(json!({"currency": currency, "deposit": {"per_person": sum}}))
    };
    for (currency, sum) in [("USD", 0.49), ("JPY", 49.0), ("HUF", 100.0), ("KWD", 5.124)] {
        assert_eq!(deposit(currency, sum).unwrap(), "venues[0].deposit.per_person");
    }
    assert_eq!([deposit("GBP", 0.3), deposit("KWD", 5.12)], [None, None]);
    assert_eq!(field(json!({"no_show": {"fee_per_person": 0.1}})), None);
    assert!(
        field(json!({"no_show": {"fee_per_person": 0.1, "card_from_party_size": 2}})).is_some()
    );
}

#[test]
fn what_was_paid_for_one_menu_goes_towards_the_one_that_takes_its_place() {
    let of = |id: &str| json!([{"id": id, "quantity": 4}]);
    for (from, to, then) in [("meat", "fish", "refund 8000"), ("fish", "meat", "prepayment 8000")] {
        let app = TestApp::taking_cards(MENUS);
        let booked = book_menus(&app, NEXT_WEEK, 4, of(from));
        if let Err(link) = app.change(&booked, json!({"upgrades": of(to)})) {
            app.pay(&link, "approved").unwrap();
        }
        assert_eq!(app.charges()[1..], [format!("{then} succeeded")]);
        app.change(&booked, json!({"party_size": 3})).unwrap();
        assert_eq!(app.charges().len(), 3);
    }
    let app = TestApp::taking_cards(&MENUS.replace("70", "50"));
    let booked = book_menus(&app, "19:00", 4, of("fish"));
    app.change(&booked, json!({"upgrades": of("meat")})).unwrap();
    app.manage(&booked, json!({"upgrades": of("fish")})).unwrap();
    assert_eq!(app.charges(), ["prepayment 20000 succeeded"]);
}

#[test]
fn a_guest_answers_for_the_guests_that_they_add_and_not_for_those_that_staff_added() {
    let app = TestApp::taking_cards(NO_SHOW);
    app.apply(&format!("tables: [{{ id: T1, max: 50 }}]\n{NO_SHOW}")).unwrap();
    let booked = app.book_paying(&app.agent, "19:00", 4, "approved");
    app.manage(&booked, json!({"party_size": 40})).unwrap();
    app.change(&booked, json!({"party_size": 41})).unwrap();
    app.advance(8 * 60);
    assert_eq!(app.mark(&booked, "no_show").unwrap()["fee"]["amount_minor"], 12500);
}

#[test]
fn mail_names_no_deposit_that_was_not_paid() {
    let app = TestApp::taking_cards(&format!(
        "{NO_SHOW}\ndeposit: {{ per_person: 20, from_party_size: 4 }}"
    ));
    let booked = app.book_paying(&app.agent, NEXT_WEEK, 3, "approved");
    app.apply(&format!("{ONE_TABLE}\n{NO_SHOW}")).unwrap();
    let changed = app.change(&booked, json!({"party_size": 4})).unwrap();
    let mail = app.mail(changed["email"].as_str().unwrap()).pop().unwrap();
    assert!(!mail["text"].as_str().unwrap().contains("in advance"), "{mail}");
}

#[test]
fn a_change_that_waits_for_payment_is_made_beside_later_edits_or_takes_no_money() {
    let app = TestApp::taking_cards(DEPOSIT);
    let booked = app.book_paying(&app.agent, NEXT_WEEK, 2, "approved");
    let link = app.manage(&booked, json!({"party_size": 3, "notes": "EpiPen"})).unwrap_err();
    app.change(&booked, json!({"allergies": ["peanuts"]})).unwrap();
    app.pay(&link, "approved").unwrap();
    let r = app.get(&booked);
    assert_eq!(
        json!([r["party_size"], r["notes"], r["allergies"]]),
        json!([3, "EpiPen", ["peanuts"]])
    );
    let link = app.change(&booked, json!({"party_size": 4})).unwrap_err();
    app.manage(&booked, json!({"date_time": "2026-11-19T16:00"})).unwrap();
    assert_eq!(
        (verdict(&app.pay(&link, "approved")), app.charges().len()),
        ("revision_conflict", 2)
    );
}

#[test]
fn staff_who_restore_a_cancelled_booking_bring_its_fees_back_only_by_an_undo() {
    for (minutes, fee) in [(1, json!(10000)), (60, Value::Null)] {
        let app = TestApp::taking_cards(NO_SHOW);
        let booked = app.book_paying(&app.agent, "19:00", 4, "approved");
        app.cancel(&booked).unwrap();
        app.advance(minutes);
        app.mark(&booked, "confirmed").unwrap();
        app.advance(8 * 60);
        assert_eq!(app.mark(&booked, "no_show").unwrap()["fee"]["amount_minor"], fee);
    }
}

#[test]
fn a_booking_that_is_sent_again_with_an_allergy_ends_the_link_that_lacks_it() {
    let app = TestApp::taking_cards(DEPOSIT);
    let order = booking(NEXT_WEEK, 2);
    let [old, new] = [json!({}), json!({"allergies": ["peanuts"]})].map(|more| {
        app.call(&app.agent, "book_reservation", merge(order.clone(), more)).unwrap_err()
    });
    assert_eq!(app.pay(&old, "approved").unwrap()["state"], "expired");
    assert_eq!(app.get(&app.pay(&new, "approved").unwrap())["allergies"], json!(["peanuts"]));
    assert_eq!(app.charges().len(), 1);
}

#[test]
fn a_link_takes_no_money_once_its_offer_is_declined_or_its_day_is_closed() {
    let app = TestApp::taking_cards(DEPOSIT);
    let waiting = app.call(&app.agent, "join_waitlist", booking(NEXT_WEEK, 2)).unwrap();
    let id = json!({"enquiry_id": waiting["enquiry_id"]});
    let offered = app.call(&app.agent, "accept_offer", id.clone()).unwrap_err();
    app.call(&app.host, "decline_request", id).unwrap();
    let later = app.book(IN_THREE_WEEKS, 2).unwrap_err();
    app.apply(&format!("{ONE_TABLE}\n{DEPOSIT}\nclosures: [{{ from: 2026-12-03 }}]")).unwrap();
    for link in [offered, later] {
        assert_eq!(verdict(&app.pay(&link, "approved")), "invalid_transition");
    }
    assert!(app.charges().is_empty());
}

#[test]
fn a_refund_counts_no_fee_that_has_not_left_and_a_few_cents_are_not_charged() {
    for (deposit, refund, then) in [("20", 5000, "refund 5000 succeeded"), ("24.95", 0, "")] {
        let app =
            TestApp::taking_cards(&format!("{NO_SHOW}\ndeposit: {{ per_person: {deposit} }}"));
        let booked = app.book_paying(&app.agent, "16:00", 4, "approved");
        app.advance(5 * 60);
        app.mark(&booked, "no_show").unwrap();
        if refund > 0 {
            app.admin("refund_payment", merge(number_of(&booked), json!({"amount_minor": refund})))
                .unwrap();
        }
        app.advance(11);
        assert_eq!(app.charges()[1..].concat(), then);
    }
}

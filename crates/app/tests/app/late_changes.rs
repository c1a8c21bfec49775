//! A guest pays what they were shown and accepted, whoever changes the booking or the venue.

use serde_json::{Value, json};

use crate::{
    cards::{DEPOSIT, NEXT_WEEK, NO_SHOW, house, with_cards},
    house::*,
};

const LATE_FEE: &str = "cancellation: { fee_per_person: 20, from_party_size: 3 }";
const MENUS: &str = "upgrade_categories: [{ id: menus, name: Menus, min_quantity_type: NUMBER_OF_GUESTS, \
    upgrades: [{ id: fish, name: Fish, price: 50, prepaid: true }, \
               { id: meat, name: Meat, price: 70, prepaid: true }] }]";
const IN_THREE_WEEKS: &str = "2026-12-03T19:00";

fn book_menus(house: &House, time: &str, party: u16, upgrades: Value) -> Value {
    let link = house.book_with(&house.agent, time, party, json!({"upgrades": upgrades}));
    house.pay(&link.unwrap_err(), "approved").unwrap()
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
    let house = house(NO_SHOW);
    let booked = house.book_paying(&house.agent, "19:00", 4, "approved");
    house.manage(&booked, json!({"party_size": 40, "tables": ["T1"], "override": true})).unwrap();
    let missed = house.manage(&booked, json!({"state": "no_show", "override": true})).unwrap();
    assert_eq!(missed["fee"]["amount_minor"], 10000);
    house.advance(7 * 60);
    assert_eq!(house.charges(), ["fee 10000 pending"]);
    house.advance(15);
    assert_eq!(house.charges(), ["fee 10000 succeeded"]);
}

#[test]
fn a_fee_follows_a_party_that_its_guest_enlarges_or_that_staff_shrink() {
    for (is_by_staff, from, to, fee) in [(false, 3, 4, 10000), (true, 4, 3, 7500)] {
        let house = house(NO_SHOW);
        let booked = house.book_paying(&house.agent, "19:00", from, "approved");
        let caller = if is_by_staff { &house.host } else { &house.agent };
        house.on(caller, "modify_reservation", &booked, json!({"party_size": to})).unwrap();
        house.advance(8 * 60);
        assert_eq!(house.mark(&booked, "no_show").unwrap()["fee"]["amount_minor"], fee);
    }
}

#[test]
fn a_no_show_marked_early_leaves_the_guest_free_to_cancel_in_time() {
    let house = house(NO_SHOW);
    let booked = house.book_paying(&house.agent, NEXT_WEEK, 4, "approved");
    house.manage(&booked, json!({"state": "no_show", "override": true})).unwrap();
    assert_eq!(house.cancel(&booked).unwrap()["fee"], Value::Null);
    house.advance(8 * 24 * 60);
    assert!(house.charges().is_empty());
}

#[test]
fn staff_who_move_a_booking_forward_do_not_make_cancelling_late() {
    let house = house(DEPOSIT);
    let booked = house.book_paying(&house.agent, NEXT_WEEK, 4, "approved");
    house.manage(&booked, json!({"date_time": at("19:00")})).unwrap();
    house.cancel(&booked).unwrap();
    assert_eq!(house.charges()[1..], ["refund 4000 succeeded"]);
}

#[test]
fn a_late_change_asks_before_it_locks_in_a_fee() {
    let house = house(LATE_FEE);
    for (time, party, change) in [
        ("16:00", 4, json!({"party_size": 2})),
        ("19:00", 4, json!({"date_time": NEXT_WEEK})),
        ("22:00", 2, json!({"party_size": 4})),
        (IN_THREE_WEEKS, 4, json!({"date_time": at("19:00")})),
    ] {
        let booked = house.book(time, party).unwrap();
        assert_eq!(fee_asked(house.change(&booked, change.clone())), 8000);
        assert_eq!(fee_asked(house.change(&booked, accepting(change.clone(), 1))), 8000);
        assert_eq!(house.get(&booked)["revision"], 1);
        house.change(&booked, accepting(change, 8000)).unwrap();
        assert_eq!(fee_asked(house.cancel(&booked)), 8000);
    }
}

#[test]
fn a_change_that_costs_no_more_than_the_accepted_rate_asks_nothing() {
    let house = house(LATE_FEE);
    let booked = house.book("19:00", 3).unwrap();
    for change in [
        json!({"party_size": 4}),
        json!({"date_time": at("19:30")}),
        json!({"allergies": ["fish"]}),
    ] {
        assert_eq!(house.change(&booked, change).unwrap()["terms"]["least_fee"], Value::Null);
    }
    house.manage(&booked, json!({"date_time": NEXT_WEEK})).unwrap();
    assert_eq!(verdict(&house.cancel(&booked)), "ok");
}

#[test]
fn a_booking_with_money_at_stake_cannot_be_moved_once_it_has_begun() {
    let house = house(DEPOSIT);
    let booked = house.book_paying(&house.agent, "16:00", 4, "approved");
    house.advance(4 * 60 + 10);
    for time in [IN_THREE_WEEKS.into(), at("16:30")] {
        let moved = house.change(&booked, accepting(json!({"date_time": time}), 4000));
        assert_eq!(verdict(&moved), "invalid_transition");
    }
}

#[test]
fn a_party_that_shrinks_in_time_gets_the_difference_back() {
    let house = house(DEPOSIT);
    let booked = house.book_paying(&house.agent, NEXT_WEEK, 4, "approved");
    let changed = house.change(&booked, json!({"party_size": 3})).unwrap();
    assert_eq!(changed["terms"]["prepayment"]["amount"]["amount_minor"], 3000);
    assert_eq!(house.charges()[1..], ["refund 1000 succeeded"]);
    house.manage(&booked, json!({"party_size": 2})).unwrap();
    assert_eq!(house.charges()[2..], ["refund 1000 succeeded"]);
    let link = house.change(&booked, json!({"party_size": 3})).unwrap_err();
    assert_eq!(link["payment"]["amount"]["amount_minor"], 1000);
}

#[test]
fn a_party_that_shrinks_late_is_told_first_that_its_deposit_stays() {
    let house = house(DEPOSIT);
    let booked = house.book_paying(&house.agent, "19:00", 4, "approved");
    assert_eq!(fee_asked(house.change(&booked, json!({"party_size": 3}))), 4000);
    house.change(&booked, accepting(json!({"party_size": 3}), 4000)).unwrap();
    house.manage(&booked, json!({"party_size": 2})).unwrap();
    assert_eq!(house.charges(), ["prepayment 4000 succeeded"]);
    house.manage(&booked, json!({"waive_fee": true})).unwrap();
    assert_eq!(house.charges()[1..], ["refund 2000 succeeded"]);
}

#[test]
fn menus_for_each_guest_follow_the_party_both_ways_at_the_price_that_was_accepted() {
    let house = house(MENUS);
    let booked = book_menus(&house, NEXT_WEEK, 3, json!([{"id": "fish", "quantity": 3}]));
    house.apply(&format!("{ONE_TABLE}\n{}", MENUS.replace("50", "65"))).unwrap();
    let menus = || house.get(&booked)["upgrades"][0]["quantity"].clone();
    house.change(&booked, json!({"party_size": 2})).unwrap();
    assert_eq!((menus(), &house.charges()[1]), (json!(2), &"refund 5000 succeeded".into()));
    let link = house.change(&booked, json!({"party_size": 4})).unwrap_err();
    assert_eq!(menus(), 2);
    house.pay(&link, "approved").unwrap();
    assert_eq!((menus(), &house.charges()[2]), (json!(4), &"prepayment 10000 succeeded".into()));
}

#[test]
fn a_party_with_a_mix_of_prepaid_menus_says_which_it_keeps() {
    let house = house(MENUS);
    let mix = |fish: u16, meat: u16| json!([{"id": "fish", "quantity": fish}, {"id": "meat", "quantity": meat}]);
    let booked = book_menus(&house, NEXT_WEEK, 4, mix(2, 2));
    assert_eq!(house.change(&booked, json!({"party_size": 3})).unwrap_err()["field"], "upgrades");
    house.change(&booked, json!({"party_size": 3, "upgrades": mix(2, 1)})).unwrap();
    assert_eq!(house.charges()[1..], ["refund 7000 succeeded"]);
    let dearer = house.change(&booked, json!({"upgrades": mix(1, 2)})).unwrap_err();
    assert_eq!(dearer["payment"]["amount"]["amount_minor"], 2000);
}

#[test]
fn a_prepaid_menu_stays_prepaid_whatever_the_venue_does_to_its_list() {
    let optional = MENUS.replace("NUMBER_OF_GUESTS", "NONE_REQUIRED");
    for list in [String::new(), optional.replace("true", "false")] {
        let house = house(MENUS);
        let booked = book_menus(&house, "19:00", 4, json!([{"id": "fish", "quantity": 4}]));
        house.apply(&format!("{ONE_TABLE}\n{list}")).unwrap();
        assert_eq!(fee_asked(house.change(&booked, json!({"upgrades": []}))), 20000);
        house.change(&booked, accepting(json!({"upgrades": []}), 20000)).unwrap();
        assert_eq!(fee_asked(house.cancel(&booked)), 20000);
        assert_eq!(house.charges(), ["prepayment 20000 succeeded"]);
    }
}

#[test]
fn a_booking_stays_in_the_currency_that_it_was_made_in() {
    let house = house(DEPOSIT);
    let booked = house.book_paying(&house.agent, NEXT_WEEK, 3, "approved");
    house.apply(&format!("{ONE_TABLE}\ncurrency: JPY\ndeposit: {{ per_person: 900 }}")).unwrap();
    let link = house.change(&booked, json!({"party_size": 4})).unwrap_err();
    assert_eq!(link["payment"]["amount"], json!({"amount_minor": 1000, "currency": "USD"}));
    house.pay(&link, "approved").unwrap();
    let held = house.get(&booked)["terms"]["prepayment"]["amount"].clone();
    assert_eq!(held, json!({"amount_minor": 4000, "currency": "USD"}));
}

#[test]
fn a_guest_cannot_cancel_or_confirm_a_booking_that_is_over() {
    let house = House::new(ONE_TABLE);
    let booked = house.book("16:00", 2).unwrap();
    house.advance(6 * 60);
    assert_eq!(house.get(&booked)["cancellable"], false);
    for name in ["cancel_reservation", "confirm_reservation"] {
        assert_eq!(
            verdict(&house.on(&house.agent, name, &booked, json!({}))),
            "invalid_transition"
        );
    }
    assert_eq!(verdict(&house.on(&house.host, "cancel_reservation", &booked, json!({}))), "ok");
}

#[test]
fn a_sum_that_no_card_can_be_charged_is_refused_when_the_venue_is_applied() {
    let mut house = House::new(ONE_TABLE);
    house.restart(with_cards());
    let file = venue(ONE_TABLE);
    let field = |rules: Value| {
        let applied = house.admin("apply_venues", json!({"venues": [merge(file.clone(), rules)]}));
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
        let house = house(MENUS);
        let booked = book_menus(&house, NEXT_WEEK, 4, of(from));
        if let Err(link) = house.change(&booked, json!({"upgrades": of(to)})) {
            house.pay(&link, "approved").unwrap();
        }
        assert_eq!(house.charges()[1..], [format!("{then} succeeded")]);
        house.change(&booked, json!({"party_size": 3})).unwrap();
        assert_eq!(house.charges().len(), 3);
    }
    let house = house(&MENUS.replace("70", "50"));
    let booked = book_menus(&house, "19:00", 4, of("fish"));
    house.change(&booked, json!({"upgrades": of("meat")})).unwrap();
    house.manage(&booked, json!({"upgrades": of("fish")})).unwrap();
    assert_eq!(house.charges(), ["prepayment 20000 succeeded"]);
}

#[test]
fn a_guest_answers_for_the_guests_that_they_add_and_not_for_those_that_staff_added() {
    let house = house(NO_SHOW);
    house.apply(&format!("tables: [{{ id: T1, max: 50 }}]\n{NO_SHOW}")).unwrap();
    let booked = house.book_paying(&house.agent, "19:00", 4, "approved");
    house.manage(&booked, json!({"party_size": 40})).unwrap();
    house.change(&booked, json!({"party_size": 41})).unwrap();
    house.advance(8 * 60);
    assert_eq!(house.mark(&booked, "no_show").unwrap()["fee"]["amount_minor"], 12500);
}

#[test]
fn mail_names_no_deposit_that_was_not_paid() {
    let house = house(&format!("{NO_SHOW}\ndeposit: {{ per_person: 20, from_party_size: 4 }}"));
    let booked = house.book_paying(&house.agent, NEXT_WEEK, 3, "approved");
    house.apply(&format!("{ONE_TABLE}\n{NO_SHOW}")).unwrap();
    let changed = house.change(&booked, json!({"party_size": 4})).unwrap();
    let mail = house.mail(changed["email"].as_str().unwrap()).pop().unwrap();
    assert!(!mail["text"].as_str().unwrap().contains("in advance"), "{mail}");
}

#[test]
fn a_change_that_waits_for_payment_is_made_beside_later_edits_or_takes_no_money() {
    let house = house(DEPOSIT);
    let booked = house.book_paying(&house.agent, NEXT_WEEK, 2, "approved");
    let link = house.manage(&booked, json!({"party_size": 3, "notes": "EpiPen"})).unwrap_err();
    house.change(&booked, json!({"allergies": ["peanuts"]})).unwrap();
    house.pay(&link, "approved").unwrap();
    let r = house.get(&booked);
    assert_eq!(
        json!([r["party_size"], r["notes"], r["allergies"]]),
        json!([3, "EpiPen", ["peanuts"]])
    );
    let link = house.change(&booked, json!({"party_size": 4})).unwrap_err();
    house.manage(&booked, json!({"date_time": "2026-11-19T16:00"})).unwrap();
    assert_eq!(
        (verdict(&house.pay(&link, "approved")), house.charges().len()),
        ("revision_conflict", 2)
    );
}

#[test]
fn staff_who_restore_a_cancelled_booking_bring_its_fees_back_only_by_an_undo() {
    for (minutes, fee) in [(1, json!(10000)), (60, Value::Null)] {
        let house = house(NO_SHOW);
        let booked = house.book_paying(&house.agent, "19:00", 4, "approved");
        house.cancel(&booked).unwrap();
        house.advance(minutes);
        house.mark(&booked, "confirmed").unwrap();
        house.advance(8 * 60);
        assert_eq!(house.mark(&booked, "no_show").unwrap()["fee"]["amount_minor"], fee);
    }
}

#[test]
fn a_booking_that_is_sent_again_with_an_allergy_ends_the_link_that_lacks_it() {
    let house = house(DEPOSIT);
    let order = booking(NEXT_WEEK, 2);
    let [old, new] = [json!({}), json!({"allergies": ["peanuts"]})].map(|more| {
        house.call(&house.agent, "book_reservation", merge(order.clone(), more)).unwrap_err()
    });
    assert_eq!(house.pay(&old, "approved").unwrap()["state"], "expired");
    assert_eq!(house.get(&house.pay(&new, "approved").unwrap())["allergies"], json!(["peanuts"]));
    assert_eq!(house.charges().len(), 1);
}

#[test]
fn a_link_takes_no_money_once_its_offer_is_declined_or_its_day_is_closed() {
    let house = house(DEPOSIT);
    let waiting = house.call(&house.agent, "join_waitlist", booking(NEXT_WEEK, 2)).unwrap();
    let id = json!({"enquiry_id": waiting["enquiry_id"]});
    let offered = house.call(&house.agent, "accept_offer", id.clone()).unwrap_err();
    house.call(&house.host, "decline_request", id).unwrap();
    let later = house.book(IN_THREE_WEEKS, 2).unwrap_err();
    house.apply(&format!("{ONE_TABLE}\n{DEPOSIT}\nclosures: [{{ from: 2026-12-03 }}]")).unwrap();
    for link in [offered, later] {
        assert_eq!(verdict(&house.pay(&link, "approved")), "invalid_transition");
    }
    assert!(house.charges().is_empty());
}

#[test]
fn a_refund_counts_no_fee_that_has_not_left_and_a_few_cents_are_not_charged() {
    for (deposit, refund, then) in [("20", 5000, "refund 5000 succeeded"), ("24.95", 0, "")] {
        let house = house(&format!("{NO_SHOW}\ndeposit: {{ per_person: {deposit} }}"));
        let booked = house.book_paying(&house.agent, "16:00", 4, "approved");
        house.advance(5 * 60);
        house.mark(&booked, "no_show").unwrap();
        if refund > 0 {
            house
                .admin("refund_payment", merge(number_of(&booked), json!({"amount_minor": refund})))
                .unwrap();
        }
        house.advance(11);
        assert_eq!(house.charges()[1..].concat(), then);
    }
}

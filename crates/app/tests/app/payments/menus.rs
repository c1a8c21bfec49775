//! Set menus and events: their prices, their on-sale dates and their receipts.

use serde_json::{Value, json};

use crate::support::*;

const GALA: &str = "2026-11-19T19:00";

/// The usual dinner, and a gala on the 19th.
fn gala(day: &str, menu: &str) -> String {
    let shift = format!(
        "{{ first_seating: '19:00', last_seating: '20:00', menu: {{ name: Feast, {menu} }} }}"
    );
    format!("special_days: [{{ date: 2026-11-19, name: Gala, shifts: [{shift}], {day} }}]")
}

fn minor(sums: &Value, names: &[&str]) -> Value {
    names.iter().map(|name| sums[name]["amount_minor"].clone()).collect()
}

#[test]
fn a_search_names_the_event_and_prices_its_menu_as_the_payment_does() {
    let app =
        TestApp::taking_cards(&gala("", "price: 100, service_percent: 12.5, tax_percent: 8.875"));
    let search = json!({"venue": "v", "date": "2026-11-19", "party_size": 3});
    let found = app.call(&app.agent, "search_availability", search).unwrap();
    assert_eq!(
        (&found["events"][0]["name"], &found["slots"][0]["menu"]),
        (&json!("Gala"), &json!("Feast"))
    );
    let parts = ["price", "service", "tax", "total"];
    assert_eq!(minor(&found["menus"][0], &parts), json!([10_000, 1250, 998, 12_248]));
    assert_eq!(found["slots"][0]["deposit"]["amount_minor"], 36_744);
    let paid = app.book_paying(&app.agent, GALA, 3, "approved");
    let receipt = &app.get(&paid)["receipt"];
    assert_eq!(*receipt, paid["bill"]);
    assert_eq!(minor(receipt, &["service", "tax", "total"]), json!([3750, 2994, 36_744]));
    assert_eq!(app.charges(), ["prepayment 36744 succeeded"]);
}

#[test]
fn a_final_sale_is_called_one_however_it_is_written() {
    for rules in [
        gala("", "price: 50, final_sale: true"),
        "deposit: { per_person: 50, final_sale: true }".into(),
        "deposit: { per_person: 50, refundable_until_hours: 60000 }".into(),
    ] {
        let app = TestApp::taking_cards(&rules);
        let paid = app.book_paying(&app.agent, GALA, 2, "approved");
        let words =
            "100.00 USD is paid in advance. It is a final sale, so cancelling brings no refund.";
        assert_eq!(
            (&paid["summary"][0], &paid["terms"]["prepayment"]["final_sale"]),
            (&json!(words), &json!(true))
        );
        assert_eq!(app.cancel(&paid).unwrap_err()["fee"]["amount_minor"], 10_000);
    }
}

#[test]
fn moving_to_another_night_does_not_make_a_final_sale_refundable() {
    let app = TestApp::taking_cards(&gala("", "price: 50, final_sale: true"));
    let paid = app.book_paying(&app.agent, GALA, 2, "approved");
    let away = json!({"date_time": "2026-11-20T19:00", "accept_fee": 10_000});
    assert_eq!(app.change(&paid, away).unwrap()["receipt"]["items"][0]["kind"], "other");
    assert_eq!(app.cancel(&paid).unwrap_err()["fee"]["amount_minor"], 10_000);
    assert_eq!(app.charges(), ["prepayment 10000 succeeded"]);
}

#[test]
fn a_move_into_a_menu_pays_for_it_and_a_move_out_in_time_gets_it_back() {
    let app = TestApp::taking_cards(&format!("{}\n{DEPOSIT}", gala("", "price: 50")));
    let booked = app.book_paying(&app.agent, "2026-11-20T19:00", 2, "approved");
    app.pay(&app.change(&booked, json!({"date_time": GALA})).unwrap_err(), "approved").unwrap();
    assert_eq!(app.get(&booked)["receipt"]["items"][0]["name"], "Feast");
    let back = app.change(&booked, json!({"date_time": "2026-11-21T19:00"})).unwrap();
    assert_eq!((back.get("menu"), &back["receipt"]["items"][0]["kind"]), (None, &json!("deposit")));
    let charges =
        ["prepayment 2000 succeeded", "prepayment 8000 succeeded", "refund 8000 succeeded"];
    assert_eq!(app.charges(), charges);
}

#[test]
fn an_event_goes_on_sale_at_its_own_time_before_or_after_the_usual_one() {
    for window in [2, 90] {
        let event = gala("on_sale: 2026-11-12, on_sale_time: '13:00'", "price: 0");
        let app = TestApp::taking_cards(&format!("{event}\nbooking: {{ window_days: {window} }}"));
        assert_eq!(app.book(GALA, 2).unwrap_err()["opens_at"], at("13:00"));
        assert!(!app.offers(GALA, 2));
        app.advance(60);
        let dates = json!({"venue": "v", "party_size": 2, "start_date": TODAY, "num_days": 10});
        let dates = app.call(&app.agent, "get_available_dates", dates).unwrap();
        assert!(dates["dates"].as_array().unwrap().contains(&json!("2026-11-19")), "{dates}");
        assert_eq!(app.offers("2026-11-18T19:00", 2), window == 90);
        assert_eq!(app.book(GALA, 2).unwrap()["menu"], "Feast");
    }
}

#[test]
fn a_menu_that_is_paid_at_the_venue_needs_no_card() {
    let app = TestApp::taking_cards(&gala("", "price: 50, pay_at_venue: true"));
    let booked = app.book(GALA, 2).unwrap();
    assert_eq!(app.in_last_mail(booked["email"].as_str().unwrap(), "Feast: "), "$50.00 a guest");
}

#[test]
fn the_only_menu_among_the_upgrades_need_not_be_chosen() {
    let only = "upgrade_categories: [{ id: m, name: Menus, min_quantity_type: NUMBER_OF_GUESTS, tax_percent: 10,
                upgrades: [{ id: long, name: Long, price: 80, prepaid: true }] }]";
    let app = TestApp::taking_cards(only);
    let paid = app.book_paying(&app.agent, NEXT_WEEK, 3, "approved");
    assert_eq!(app.get(&paid)["upgrades"][0]["quantity"], 3);
    app.change(&paid, json!({"party_size": 2})).unwrap();
    assert_eq!(app.charges(), ["prepayment 26400 succeeded", "refund 8800 succeeded"]);
}

#[test]
fn a_booking_keeps_the_price_of_its_menu_when_that_rises() {
    let app = TestApp::taking_cards(&gala("", "price: 50, final_sale: true"));
    let paid = app.book_paying(&app.agent, GALA, 2, "approved");
    app.apply(&format!("{ONE_TABLE}\n{}", gala("", "price: 80, final_sale: true"))).unwrap();
    let asked = app.change(&paid, json!({"party_size": 3})).unwrap_err();
    assert_eq!(asked["payment"]["amount"]["amount_minor"], 5000);
    assert!(!asked["payment"]["summary"].to_string().contains("changed late"), "{asked}");
    app.pay(&asked, "approved").unwrap();
    let email = app.get(&paid)["email"].take();
    assert_eq!(app.in_last_mail(email.as_str().unwrap(), "Feast: "), "$50.00 a guest");
}

#[test]
fn a_wait_for_a_prepaid_menu_does_not_promise_to_book_itself() {
    let app = TestApp::taking_cards(&gala("", "price: 50"));
    app.book_paying(&app.agent, GALA, 2, "approved");
    let wait = merge(booking(GALA, 2), json!({"auto_accept": true, "email": "w@example.com"}));
    app.call(&app.agent, "join_waitlist", wait).unwrap();
    let mail = app.mail("w@example.com")[0].to_string();
    assert!(mail.contains("only be offered") && !mail.contains("booked for you"), "{mail}");
}

#[test]
fn moving_into_a_final_sale_makes_what_was_paid_final() {
    let app =
        TestApp::taking_cards(&format!("{DEPOSIT}\n{}", gala("", "price: 10, final_sale: true")));
    let paid = app.book_paying(&app.agent, "2026-11-20T19:00", 2, "approved");
    assert_eq!(verdict(&app.change(&paid, json!({"date_time": GALA}))), "fee_due");
    let moved = app.change(&paid, json!({"date_time": GALA, "accept_fee": 2000})).unwrap();
    assert_eq!(moved["terms"]["prepayment"]["final_sale"], true);
}

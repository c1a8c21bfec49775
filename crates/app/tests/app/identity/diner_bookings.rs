//! What a diner is shown of their bookings, across venues.

use maitre_identity::SignInPage;
use serde_json::{Value, json};

use crate::support::*;

const ADA: &str = "ada@example.com";

fn ada_at(venue: &str) -> Value {
    json!({"venue": venue, "first_name": "Ada", "last_name": "Lovelace", "email": ADA})
}

fn two_venues() -> TestApp {
    let app = TestApp::new(TWO_TABLES);
    let address = "address: { street: 1 Main Street, city: Boston, region: MA, country: US }";
    app.apply(&format!("{TWO_TABLES}\nkey: w\nname: Wharf\nphone: 617 555 0100\n{address}"))
        .unwrap();
    app
}

#[test]
fn a_reservation_has_its_venue_and_a_link_for_whoever_has_its_token() {
    let app = two_venues();
    let booked = app.book_with(&app.agent, "19:00", 2, ada_at("w")).unwrap();
    assert_eq!(
        ["venue_name", "venue_address", "venue_phone"].map(|field| booked[field].as_str().unwrap()),
        ["Wharf", "1 Main Street, Boston, MA", "+16175550100"]
    );
    let token = booked["manage_token"].as_str().unwrap();
    assert!(booked["manage_url"].as_str().unwrap().ends_with(&format!("/manage/100001/{token}")));
    let link = |token| {
        let read = app.on(&app.agent, "get_reservation", &booked, json!({"manage_token": token}));
        read.unwrap()["manage_url"].take()
    };
    assert_eq!(
        [token, "wrong", ""].map(link),
        [booked["manage_url"].clone(), Value::Null, Value::Null]
    );

    let page = app.open_account();
    let SignInPage::Account { account, .. } = app.sign_in(&page, ADA) else { panic!() };
    let token = json!({"manage_token": account.bookings[0].manage_url.rsplit('/').next()});
    app.on(&app.admit(None).unwrap(), "get_reservation", &booked, token).unwrap();
}

#[test]
fn only_the_diner_is_told_of_being_booked_at_two_venues_at_once() {
    let app = two_venues();
    let (nobody, diner) = (app.admit(None).unwrap(), app.diner(ADA));
    app.book_with(&app.agent, "19:00", 2, ada_at("w")).unwrap();
    let unproved = app.book_with(&nobody, "20:00", 2, ada_at("v")).unwrap();
    assert_eq!(unproved["warnings"], Value::Null);
    assert_eq!(app.get(&unproved)["warnings"], Value::Null);
    let mail = app.mail(ADA).pop().unwrap();
    assert!(mail["text"].as_str().unwrap().contains("You also have a table elsewhere"));

    let warning = |view: &Value| view["warnings"][0].as_str().unwrap_or_default().to_owned();
    let moved =
        |time| app.on(&diner, "modify_reservation", &unproved, json!({"date_time": at(time)}));
    assert!(warning(&moved("20:45").unwrap()).starts_with("This overlaps booking 100001 at Wharf"));
    assert_eq!(warning(&moved("21:00").unwrap()), "");
    let for_bob = merge(ada_at("v"), json!({"first_name": "Bob"}));
    assert_eq!(warning(&app.book_with(&diner, "18:00", 2, for_bob).unwrap()), "");
    assert!(warning(&app.book_with(&diner, "18:00", 2, ada_at("v")).unwrap()).contains("Wharf"));
}

#[test]
fn an_address_that_a_hundred_guests_share_is_not_searched_for_overlaps() {
    let app = two_venues();
    let is_warned = |day: &str| {
        for venue in ["w", "v"] {
            app.book_with(&app.agent, &format!("{day}T19:00"), 2, ada_at(venue)).unwrap();
        }
        app.mail(ADA).pop().unwrap()["text"].as_str().unwrap().contains("a table elsewhere")
    };
    let add_guests = |numbers: std::ops::Range<u32>| {
        let insert = |n| {
            format!(
                "CREATE TEMP TABLE copy AS SELECT * FROM guests WHERE gpid = 1;
                 UPDATE copy SET gpid = {n}, last_name = 'N{n}', name_key = 'n{n}';
                 INSERT INTO guests SELECT * FROM copy; DROP TABLE copy;"
            )
        };
        app.scratch.script(&numbers.map(insert).collect::<String>()).unwrap();
    };
    assert!(is_warned("2026-11-20"));
    add_guests(1000..1097);
    assert!(is_warned("2026-11-21"));
    add_guests(1097..1098);
    assert!(!is_warned("2026-11-22"));
}

#[test]
fn the_list_has_what_is_to_come_with_the_waits_and_requests() {
    let app = two_venues();
    let [_past, cancelled, _coming] = ["16:00", "19:00", NEXT_WEEK]
        .map(|time| app.book_with(&app.agent, time, 2, ada_at("v")).unwrap());
    app.cancel(&cancelled).unwrap();
    let ask = |name, time, more| app.call(&app.agent, name, merge(booking(time, 2), more)).unwrap();
    ask("request_reservation", "2026-11-20T19:00", ada_at("w"));
    ask("join_waitlist", "2026-11-21T19:00", merge(ada_at("v"), json!({"venues": ["w"]})));
    ask("request_reservation", "2026-11-20T19:00", json!({}));
    app.advance(6 * 60);
    let listed = app.call(&app.diner(ADA), "list_reservations", json!({"upcoming": true})).unwrap();
    let field = |list: &str, name: &str| {
        json!(Vec::from_iter(listed[list].as_array().unwrap().iter().map(|it| &it[name])))
    };
    assert_eq!(field("reservations", "date_time"), json!([NEXT_WEEK]));
    assert_eq!(field("enquiries", "kind"), json!(["request", "waitlist"]));
}

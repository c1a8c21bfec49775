//! Bookings that a forced change leaves the venue unable to serve.

use serde_json::{Value, json};

use crate::{cards, house::*};

const SATURDAY: &str = "2026-11-14T19:00";
const CLOSED: &str = "closures: [{ from: 2026-11-14 }]";
/// To 20:00 on Friday, an hour after the reminders are due.
const UNTIL_REMINDERS: i64 = 32 * 60;

fn force(house: &House, yaml: &str) {
    house.admin("apply_venues", json!({"venues": [venue(yaml)], "force": true})).unwrap();
}

fn at_v(house: &House, name: &str, more: Value) -> Value {
    house.call(&house.host, name, merge(json!({"venue": "v"}), more)).unwrap()
}

fn stranded(house: &House) -> Value {
    let listed = at_v(house, "list_stranded_reservations", json!({}));
    let listed = listed["reservations"].as_array().unwrap();
    assert_eq!(at_v(house, "get_service", json!({}))["stranded"], listed.len());
    listed.iter().map(|r| json!([r["confirmation_number"], r["stranded"]])).collect()
}

fn mail(house: &House, made: &Value) -> Vec<String> {
    house.kinds_of_mail(house.get(made)["email"].as_str().unwrap())
}

#[test]
fn a_guest_whom_the_venue_cannot_serve_is_listed_and_not_reminded() {
    let rooms = "tables: [{ id: T1, max: 4, area: patio, accessible: true }, { id: T2, max: 2 }]";
    for (wishes, changed, reason) in [
        (json!({}), format!("{rooms}\n{CLOSED}"), "closed"),
        (json!({}), rooms.replace("max: 4", "max: 2"), "no_table"),
        (json!({"area": "patio"}), rooms.replace("area: patio, ", ""), "area_gone"),
        (json!({"needs": "wheelchair"}), rooms.replace(", accessible: true", ""), "access_gone"),
    ] {
        let house = House::new(rooms);
        let made = house.book_with(&house.agent, SATURDAY, 4, wishes).unwrap();
        force(&house, &changed);
        house.manage(&made, json!({"notes": "Ring them"})).unwrap();
        house.advance(UNTIL_REMINDERS);
        assert_eq!(stranded(&house), json!([[made["confirmation_number"], reason]]));
        assert_eq!(mail(&house, &made), ["booked"], "{reason}");
    }
}

#[test]
fn a_booking_is_reminded_again_once_it_is_kept_or_moved_or_the_venue_reopens() {
    let remedies: [fn(&House, &Value); 3] = [
        |house, made| {
            let one = json!({"confirmation_numbers": [made["confirmation_number"]]});
            at_v(house, "keep_stranded_reservations", one);
        },
        |house, made| {
            let earlier =
                json!({"date_time": "2026-11-14T18:00", "override": true, "notify": false});
            house.manage(made, earlier).unwrap();
        },
        |house, _| drop(house.apply(TWO_TABLES).unwrap()),
    ];
    for remedy in remedies {
        let house = House::new(TWO_TABLES);
        let made = house.book(SATURDAY, 2).unwrap();
        force(&house, &format!("{TWO_TABLES}\n{CLOSED}"));
        remedy(&house, &made);
        house.advance(UNTIL_REMINDERS);
        assert_eq!(stranded(&house), json!([]));
        assert_eq!(mail(&house, &made), ["booked", "reminder"]);
    }
}

#[test]
fn one_step_cancels_and_tells_them_all_and_gives_their_deposits_back() {
    let house = cards::house(cards::DEPOSIT);
    let paid = house.book_paying(&house.agent, "19:00", 2, "approved");
    let by_host = |time, more| {
        house.book_with(&house.host, time, 2, merge(json!({"override": true}), more)).unwrap()
    };
    let by_phone = by_host("16:00", json!({"email": null, "phone": "2125550123"}));
    let other_day = by_host(SATURDAY, json!({}));
    force(&house, &format!("{ONE_TABLE}\n{}\nclosures: [{{ from: {TODAY} }}]", cards::DEPOSIT));

    let cancel =
        || at_v(&house, "cancel_stranded_reservations", json!({"text": "A pipe has burst."}));
    let [first, second] = [&by_phone, &paid].map(|made| &made["confirmation_number"]);
    assert_eq!(cancel(), json!({"cancelled": [first, second], "not_told": [first]}));
    assert_eq!(cancel(), json!({"cancelled": [], "not_told": []}));
    assert_eq!(house.charges(), ["prepayment 2000 succeeded", "refund 2000 succeeded"]);
    assert_eq!(mail(&house, &paid), ["booked", "cancelled", "message", "refunded"]);
    assert_eq!((&house.get(&paid)["fee"], stranded(&house)), (&Value::Null, json!([])));
    assert_eq!(house.get(&other_day)["state"], "confirmed");
}

#[test]
fn a_stranded_guest_pays_nothing_for_cancelling_or_for_not_coming() {
    let house = cards::house(cards::DEPOSIT);
    let [absent, cancels] =
        ["16:00", "19:00"].map(|time| house.book_paying(&house.agent, time, 2, "approved"));
    force(&house, &format!("{ONE_TABLE}\n{}\nclosures: [{{ from: {TODAY} }}]", cards::DEPOSIT));
    house.cancel(&cancels).unwrap();
    house.advance(5 * 60);
    house.mark(&absent, "no_show").unwrap();
    house.advance(60);
    assert_eq!(house.charges()[2..], ["refund 2000 succeeded"; 2]);
}

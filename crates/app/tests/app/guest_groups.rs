//! What becomes of guests when a venue leaves, joins or changes a group.

use maitre_booking::check_book;
use maitre_runtime::Caller;
use serde_json::{Value, json};

use crate::{guest_matching::ada, house::*};

fn in_group(key: &str, group: &str) -> String {
    let group = if group.is_empty() { String::new() } else { format!("group: {group}") };
    format!("{TWO_TABLES}\nkey: {key}\n{group}")
}

/// The venues `v` and `w`, with the host of `w`.
fn two_venues(groups: [&str; 2]) -> (House, Caller) {
    let house = House::new(&in_group("v", groups[0]));
    house.apply(&in_group("w", groups[1])).unwrap();
    let sister = house.key(json!({"scope": "host", "venues": ["w"]}));
    (house, sister)
}

fn guests(house: &House, host: &Caller) -> Vec<Value> {
    house.call(host, "search_guests", json!({})).unwrap()["guests"].as_array().unwrap().clone()
}

fn remarks(house: &House, host: &Caller) -> Value {
    let fields = |guest: &Value| json!([guest["notes"], guest["tags"], guest["allergies"]]);
    guests(house, host).iter().map(fields).collect()
}

fn write(house: &House, host: &Caller, more: Value) {
    let own = json!({"gpid": guests(house, host)[0]["gpid"]});
    house.call(host, "update_guest", merge(own, more)).unwrap();
}

#[test]
fn venues_that_part_each_keep_their_guests_with_their_own_notes_and_every_allergy() {
    for (leaver, group) in [("v", ""), ("w", ""), ("v", "other")] {
        let (house, sister) = two_venues(["family"; 2]);
        house.book_again(ada());
        let theirs = house.book_again(merge(ada(), json!({"venue": "w"})));
        write(&house, &house.host, json!({"notes": "Window", "tags": "vip", "allergies": "nuts"}));
        write(&house, &sister, json!({"notes": "Window\nOwes us", "tags": "vip, slow"}));
        write(&house, &Caller::operator(), json!({"notes": "Window\nOwes us\nInvestor"}));
        house.apply(&in_group(leaver, group)).unwrap();

        assert_eq!(remarks(&house, &house.host), json!([["Window\nInvestor", ["vip"], ["nuts"]]]));
        assert_eq!(remarks(&house, &sister), json!([["Owes us\nInvestor", ["slow"], ["nuts"]]]));
        write(&house, &sister, json!({"notes": "Secret"}));
        let day = json!({"venue": "v", "date": "2026-11-13"});
        assert!(
            !house.call(&house.host, "get_service", day).unwrap().to_string().contains("Secret")
        );
        let own = &guests(&house, &sister)[0]["gpid"];
        assert_eq!(house.on(&sister, "get_reservation", &theirs, json!({})).unwrap()["gpid"], *own);
        assert_eq!(house.book_again(merge(ada(), json!({"venue": "w"})))["gpid"], *own);
        assert_eq!(
            verdict(&house.call(&house.host, "get_guest", json!({"gpid": own}))),
            "not_found"
        );
        assert_eq!(check_book(&house.maitre).unwrap().faults, [""; 0]);
    }
}

#[test]
fn a_venue_that_leaves_does_not_take_a_guest_whom_it_never_served() {
    let (house, sister) = two_venues(["family"; 2]);
    house.book_again(ada());
    write(&house, &Caller::operator(), json!({"notes": "Investor"}));
    house.apply(&in_group("w", "")).unwrap();
    assert_eq!(remarks(&house, &sister), json!([]));
    assert_eq!(remarks(&house, &house.host), json!([["Investor", [], []]]));
}

#[test]
fn a_venue_keeps_a_note_that_its_sister_added_words_to() {
    let (house, sister) = two_venues(["family"; 2]);
    house.book_again(ada());
    write(&house, &house.host, json!({"notes": "Window."}));
    write(&house, &sister, json!({"notes": "Window. Owes us."}));
    house.apply(&in_group("w", "")).unwrap();
    assert_eq!(remarks(&house, &house.host), json!([["Window.", [], []]]));
    assert_eq!(remarks(&house, &sister), json!([["Window. Owes us.", [], []]]));
}

#[test]
fn a_venue_that_joins_shares_one_record_of_each_person_until_it_leaves() {
    let (house, sister) = two_venues(["family", ""]);
    house.book_again(ada());
    house.book_again(merge(ada(), json!({"venue": "w"})));
    write(&house, &house.host, json!({"notes": "Window"}));
    write(&house, &sister, json!({"notes": "Owes us", "allergies": "nuts"}));
    house.apply(&in_group("w", "family")).unwrap();
    assert_eq!(remarks(&house, &house.host), json!([["Window\nOwes us", [], ["nuts"]]]));

    let renamed = ["v", "w"].map(|key| venue(&in_group(key, "renamed")));
    let before = guests(&house, &sister);
    house.admin("apply_venues", json!({"venues": renamed})).unwrap();
    assert_eq!(guests(&house, &sister), before);

    house.apply(&in_group("w", "")).unwrap();
    assert_eq!(remarks(&house, &house.host), json!([["Window", [], ["nuts"]]]));
    assert_eq!(remarks(&house, &sister), json!([["Owes us", [], ["nuts"]]]));
}

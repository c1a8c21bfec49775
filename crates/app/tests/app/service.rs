//! The night itself: seating, no-shows, overstays and walk-ins.

use maitre_app::run_due_jobs;
use serde_json::json;

use crate::house::*;

fn walk_in(house: &House, more: serde_json::Value) -> Outcome {
    house.call(&house.host, "seat_walk_in", merge(json!({"venue": "v", "party_size": 2}), more))
}

#[test]
fn completing_a_party_frees_its_table_at_once() {
    let house = House::new(ONE_TABLE);
    let party = house.book("16:00", 2).unwrap();
    house.advance(240);
    assert_eq!(verdict(&house.mark(&party, "completed")), "invalid_transition");
    house.mark(&party, "seated").unwrap();
    assert_eq!(verdict(&house.cancel(&party)), "invalid_transition");
    assert_eq!(verdict(&house.change(&party, json!({"party_size": 3}))), "invalid_transition");
    house.advance(60);
    assert!(!house.offers("17:00", 2));
    house.mark(&party, "completed").unwrap();
    assert_eq!(verdict(&house.book("17:00", 2)), "ok");
}

#[test]
fn a_no_show_waits_for_the_grace_period_and_never_hits_a_seated_party() {
    let house =
        House::new(&format!("{TWO_TABLES}\nno_show: {{ grace_minutes: 15, fee_per_person: 10 }}"));
    let [absent, present] = [(); 2].map(|()| house.book("16:00", 2).unwrap());
    house.advance(254);
    house.mark(&present, "seated").unwrap();
    let refusal = house.mark(&absent, "no_show").unwrap_err();
    assert_eq!(refusal["code"], "grace_period");
    assert_eq!(refusal["grace_ends_at"], "2026-11-12T21:15:00Z");
    house.advance(1);
    assert_eq!(house.mark(&absent, "no_show").unwrap()["fee"]["amount_minor"], 2000);
    assert!(house.offers("16:15", 2));
    let forced = json!({"state": "no_show", "override": true});
    assert_eq!(verdict(&house.manage(&present, forced)), "invalid_transition");
    assert_eq!(house.mark(&absent, "seated").unwrap()["fee"], json!(null), "they came after all");
}

#[test]
fn a_wrong_state_can_be_undone_only_while_there_is_room() {
    let house = House::new(ONE_TABLE);
    let party = house.book("19:00", 2).unwrap();
    house.cancel(&party).unwrap();
    assert_eq!(verdict(&house.change(&party, json!({"party_size": 3}))), "invalid_transition");
    let other = house.book("20:00", 2).unwrap();
    assert_eq!(verdict(&house.mark(&party, "confirmed")), "full");
    house.cancel(&other).unwrap();
    assert_eq!(house.mark(&party, "confirmed").unwrap()["tables"], json!(["T1"]));
    assert!(!house.offers("20:00", 2));
}

#[test]
fn the_party_behind_an_overstay_is_reseated() {
    let house = House::new(TWO_TABLES);
    let (first, next) = (house.book("16:00", 2).unwrap(), house.book("18:00", 2).unwrap());
    house.advance(240);
    house.mark(&first, "seated").unwrap();
    house.advance(119);
    house.runtime.block_on(run_due_jobs(&house.maitre));
    assert_eq!(house.get(&next)["tables"], json!(["T1"]));
    house.advance(1);
    assert!(!house.offers("18:00", 2), "the free table is the next party's, tended or not");
    house.runtime.block_on(run_due_jobs(&house.maitre));
    assert_eq!(
        (&house.get(&next)["tables"], &house.get(&next)["revision"]),
        (&json!(["T2"]), &json!(1))
    );
    assert_eq!(house.get(&first)["alert"], "overstay");
}

#[test]
fn a_party_that_cannot_be_reseated_is_flagged_and_waits_for_its_table() {
    let house = House::new(ONE_TABLE);
    let (first, next) = (house.book("16:00", 2).unwrap(), house.book("18:00", 2).unwrap());
    house.advance(240);
    house.mark(&first, "seated").unwrap();
    house.advance(125);
    assert_eq!(house.get(&next)["alert"], "table_occupied");
    assert_eq!(verdict(&house.manage(&next, json!({"state": "seated", "override": true}))), "full");
    assert_eq!(verdict(&house.change(&next, json!({"party_size": 3}))), "ok");
    assert!(house.offers("20:00", 2), "the rest of the night is still on sale");
    house.mark(&first, "completed").unwrap();
    assert_eq!(house.mark(&next, "seated").unwrap()["alert"], json!(null));
    assert_eq!(verdict(&house.mark(&first, "seated")), "full");
}

#[test]
fn an_overstay_keeps_its_table_however_long_it_lasts() {
    let house = House::new(ONE_TABLE);
    let party = house.book("16:00", 2).unwrap();
    house.advance(240);
    house.mark(&party, "seated").unwrap();
    house.advance(299);
    assert!(!house.offers("21:00", 2) && house.offers("21:15", 2));
    assert_eq!(verdict(&walk_in(&house, json!({"override": true}))), "full");
}

#[test]
fn a_party_that_comes_early_gets_a_table_that_is_free_now() {
    let house = House::new(TWO_TABLES);
    let (first, next) = (house.book("16:00", 2).unwrap(), house.book("18:00", 2).unwrap());
    house.advance(240);
    house.mark(&first, "seated").unwrap();
    house.advance(90);
    assert_eq!(house.mark(&next, "seated").unwrap()["tables"], json!(["T2"]));
    assert!(!house.offers("17:30", 2));
}

#[test]
fn a_seated_party_moves_only_where_a_host_puts_it() {
    let house = House::new("tables: [{ id: T1, max: 2 }, { id: T2, max: 4 }]");
    house.advance(300);
    let party = walk_in(&house, json!({})).unwrap();
    assert_eq!(verdict(&house.manage(&party, json!({"party_size": 3}))), "party_size");
    assert_eq!(
        verdict(&house.manage(&party, json!({"date_time": at("20:00")}))),
        "invalid_transition"
    );
    let moved = house.manage(&party, json!({"party_size": 3, "tables": ["T2"]})).unwrap();
    assert_eq!((&moved["state"], &moved["tables"]), (&json!("seated"), &json!(["T2"])));
}

#[test]
fn a_walk_in_prefers_staff_tables_and_never_takes_a_booked_one() {
    let house = House::new("tables: [{ id: T1, max: 2 }, { id: B1, max: 2, online: false }]");
    house.book("18:00", 2).unwrap();
    house.advance(292);
    let first = walk_in(&house, json!({})).unwrap();
    assert_eq!((&first["state"], &first["tables"]), (&json!("seated"), &json!(["B1"])));
    assert_eq!((&first["date_time"], &first["gpid"]), (&json!(at("16:52")), &json!(null)));
    assert_eq!(verdict(&walk_in(&house, json!({}))), "full");
    assert_eq!(walk_in(&house, json!({"duration_minutes": 60})).unwrap()["tables"], json!(["T1"]));
}

#[test]
fn a_walk_in_counts_towards_pacing() {
    let house = House::new(&format!("{TWO_TABLES}\n{}", dinner("max_covers_per_interval: 3")));
    house.advance(247);
    walk_in(&house, json!({})).unwrap();
    assert_eq!(verdict(&walk_in(&house, json!({}))), "pacing");
    assert_eq!(verdict(&walk_in(&house, json!({"override": true}))), "ok");
}

#[test]
fn nobody_is_seated_at_a_table_that_yesterdays_party_has_not_left() {
    let house = House::new(&format!(
        "{ONE_TABLE}\nshifts: [{{ first_seating: '00:00', last_seating: '23:45' }}]"
    ));
    let (late, next) =
        (house.book("22:30", 2).unwrap(), house.book("2026-11-13T00:00", 2).unwrap());
    house.advance(630);
    house.mark(&late, "seated").unwrap();
    assert_eq!(verdict(&house.mark(&next, "seated")), "full");
    house.advance(95);
    assert_eq!(verdict(&house.mark(&next, "seated")), "full");
}

#[test]
fn a_seated_party_can_move_to_a_table_that_was_taken_earlier() {
    let house = House::new(TWO_TABLES);
    let party = house.book("16:00", 2).unwrap();
    let block =
        json!({"venue": "v", "tables": "T2", "date_time": at("15:00"), "duration_minutes": 90});
    house.call(&house.host, "block_tables", block).unwrap();
    house.advance(269);
    house.mark(&party, "seated").unwrap();
    assert_eq!(verdict(&house.manage(&party, json!({"tables": ["T2"]}))), "full");
    house.advance(1);
    assert_eq!(verdict(&house.manage(&party, json!({"tables": ["T2"]}))), "ok");
}

//! What the host stand reads: reports, quoted waits, and where a booking came from.

use maitre_app::flush_audit;
use serde_json::json;

use crate::house::*;

#[test]
fn a_report_adds_up_the_day_and_counts_each_party_that_was_turned_away_once() {
    let house = House::new(ONE_TABLE);
    let named = house.key(json!({"scope": "book", "name": "Jeeves"}));
    house.book_with(&named, "18:00", 4, json!({})).unwrap();
    house.book_with(&house.admit(None).unwrap(), "20:00", 2, json!({})).unwrap();
    house.cancel(&house.book("22:00", 2).unwrap()).unwrap();
    house
        .manage(&house.book("16:00", 3).unwrap(), json!({"state": "no_show", "override": true}))
        .unwrap();
    assert!(
        house.book("19:00", 3).is_err()
            && !house.offers("19:30", 3)
            && !house.offers("19:00", 2)
            && house.book("03:00", 4).is_err()
    );
    house.runtime.block_on(flush_audit(&house.maitre));
    let report =
        house.call(&house.host, "get_report", json!({"venue": "v", "from_date": TODAY})).unwrap();
    let day = json!({
        "date": TODAY, "parties": 2, "covers": 6, "seat_minutes": 6 * 120, "open_seat_minutes": 4 * 8 * 60,
        "no_shows": 1, "cancellations": 1, "turned_away": 5,
    });
    let sources = json!([{"source": "Agent: Jeeves", "covers": 4}, {"source": "Agent over the API", "covers": 2}]);
    assert_eq!(report, json!({"days": [day], "sources": sources}));
}

#[test]
fn a_party_at_the_door_is_quoted_the_next_free_table_and_is_never_offered_one_by_mail() {
    let house = House::new(ONE_TABLE);
    house.advance(6 * 60);
    let sitting =
        house.call(&house.host, "seat_walk_in", json!({"venue": "v", "party_size": 2})).unwrap();
    house.advance(90);
    let waiting = house
        .call(
            &house.host,
            "quote_wait",
            json!({"venue": "v", "party_size": 2, "last_name": "Dunne"}),
        )
        .unwrap();
    let seat =
        || house.call(&house.host, "accept_request", json!({"enquiry_id": waiting["enquiry_id"]}));
    assert_eq!((&waiting["date_time"], verdict(&seat())), (&json!(at("20:00")), "full"));
    house.mark(&sitting, "completed").unwrap();
    house.run_due_jobs();
    assert_eq!(seat().unwrap()["state"], "seated");
}

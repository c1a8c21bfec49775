//! Lists: filters, pages and fields.

use serde_json::{Value, json};

use crate::support::*;

fn numbers(reservations: &[Value]) -> Vec<&Value> {
    reservations.iter().map(|reservation| &reservation["confirmation_number"]).collect()
}

#[test]
fn pages_give_every_reservation_once_in_order() {
    let app = TestApp::new(TWO_TABLES);
    for time in ["20:00", "2026-11-13T16:00", "16:00", "20:00", "18:00", "16:00"] {
        app.book(time, 2).unwrap();
        app.advance(1);
    }
    let orders = [
        (json!({}), [3, 6, 5, 1, 4, 2]),
        (json!({"updated_after": "2026-01-01T00:00Z"}), [1, 2, 3, 4, 5, 6]),
    ];
    for (filter, order) in orders {
        let (mut params, mut seen) = (merge(json!({"venue": "v", "limit": 2}), filter), Vec::new());
        for page in 1..=3 {
            let listed = app.call(&app.host, "list_venue_reservations", params.clone()).unwrap();
            seen.extend(numbers(listed["reservations"].as_array().unwrap()).into_iter().cloned());
            assert_eq!(listed["next_cursor"].is_null(), page == 3);
            params["cursor"] = listed["next_cursor"].clone();
        }
        assert_eq!(seen, order.map(|n| 100_000 + n));
    }
}

#[test]
fn filters_narrow_the_list() {
    let app = TestApp::new(TWO_TABLES);
    let named = json!({"last_name": "Lovelace", "external_reference": "OT-77"});
    let booked =
        [app.book("16:00", 2).unwrap(), app.book_with(&app.agent, "19:00", 2, named).unwrap()];
    app.advance(10);
    app.cancel(&booked[1]).unwrap();
    let filters = [
        json!({"state": "canceled"}),
        json!({"state": "no_show,cancelled"}),
        json!({"updated_after": "2026-11-12T17:00:00Z"}),
        json!({"query": "love"}),
        json!({"query": "ot-77"}),
        json!({"external_reference": "OT-77"}),
    ];
    for filter in filters {
        assert_eq!(numbers(&app.list(filter.clone())), numbers(&booked[1..]), "{filter}");
    }
    assert_eq!(
        app.list(json!({"fields": ["party_size"]})),
        [json!({"party_size": 2}), json!({"party_size": 2})]
    );
}

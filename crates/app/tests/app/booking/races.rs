//! Many callers at once, shared between two nodes.

use maitre_booking::check_book;
use maitre_runtime::Maitre;
use maitre_store::Location;
use serde_json::{Value, json};
use tokio::task::JoinSet;

use crate::support::*;

fn race(app: &TestApp, requests: impl Iterator<Item = (&'static str, Value)>) -> Vec<Outcome> {
    race_on(app, [app.maitre.clone(), app.second_node(None)], requests)
}

fn race_on(
    app: &TestApp,
    nodes: [Maitre; 2],
    requests: impl Iterator<Item = (&'static str, Value)>,
) -> Vec<Outcome> {
    let calls = requests.zip(nodes.iter().cycle());
    app.runtime.block_on(async {
        let calls = calls.map(|((name, params), node)| {
            call(node.clone(), app.agent.clone(), name.into(), params)
        });
        calls.collect::<JoinSet<_>>().join_all().await
    })
}

fn count(outcomes: &[Outcome], wanted: &str) -> usize {
    outcomes.iter().filter(|outcome| verdict(outcome) == wanted).count()
}

/// Both nodes have seen the table free, and have the day in memory, when the callers arrive.
fn race_for_the_last_table(app: &TestApp) -> Vec<Outcome> {
    let nodes = [app.maitre.clone(), app.second_node(None)];
    let search = json!({"venue": "v", "party_size": 2, "start_date_time": at("19:00")});
    let searches = [(); 2].map(|()| ("get_availability", search.clone()));
    for found in race_on(app, nodes.clone(), searches.into_iter()) {
        assert!(found.unwrap()["times"].as_array().unwrap().contains(&json!(at("19:00"))));
    }
    race_on(app, nodes, (0..64).map(|_| ("book_reservation", booking("19:00", 2))))
}

/// A write relies on its venue's row in `books` to learn that another node has written. This makes
/// the database ignore every update of that row.
fn turn_the_lock_off(app: &TestApp) {
    let trigger = match app.scratch.location {
        Location::Postgres(_) => {
            "CREATE FUNCTION skip() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
             CREATE TRIGGER no_lock BEFORE UPDATE ON books FOR EACH ROW EXECUTE FUNCTION skip()"
        }
        _ => "CREATE TRIGGER no_lock BEFORE UPDATE ON books BEGIN SELECT RAISE(IGNORE); END",
    };
    app.scratch.script(trigger).unwrap();
}

#[test]
fn sixty_four_callers_for_the_last_table_give_one_booking() {
    let app = TestApp::new(ONE_TABLE);
    let outcomes = race_for_the_last_table(&app);
    assert_eq!((count(&outcomes, "ok"), count(&outcomes, "full")), (1, 63));
    let checked = check_book(&app.maitre).unwrap();
    assert_eq!((checked.reservations, checked.faults), (1, vec![]));
}

/// The control for the test above. Each node's first write trusts its memory, so at least two win.
/// On PostgreSQL a node has several writers, and more may.
#[test]
fn with_the_lock_off_the_same_race_oversells() {
    let app = TestApp::new(ONE_TABLE);
    turn_the_lock_off(&app);
    let outcomes = race_for_the_last_table(&app);
    let sold = count(&outcomes, "ok");
    assert!(sold >= 2 && sold + count(&outcomes, "full") == 64, "{outcomes:?}");
    let checked = check_book(&app.maitre).unwrap();
    let clashes = checked.faults.iter().filter(|fault| fault.contains("table T1 is shared"));
    assert_eq!((checked.reservations, clashes.count()), (sold, sold * (sold - 1) / 2));
}

#[test]
fn contention_is_no_reason_to_refuse() {
    let tables: Vec<_> = (0..16).map(|n| json!({"id": format!("T{n}"), "max": 4})).collect();
    let app = TestApp::new(&format!("tables: {}", json!(tables)));
    let outcomes = race(&app, (0..16).map(|_| ("book_reservation", booking("19:00", 2))));
    assert_eq!(count(&outcomes, "ok"), 16);
    let taken: std::collections::HashSet<_> =
        app.list(json!({})).iter().map(|r| r["tables"].to_string()).collect();
    assert_eq!(taken.len(), 16);
}

#[test]
fn twins_in_flight_make_one_booking_and_get_one_answer() {
    let app = TestApp::new(TWO_TABLES);
    let request = merge(booking("19:00", 2), json!({"idempotency_key": "k"}));
    let outcomes = race(&app, (0..16).map(|_| ("book_reservation", request.clone())));
    let answers: Vec<_> = outcomes.into_iter().map(Result::unwrap).collect();
    assert!(answers.iter().all(|answer| answer["manage_token"] == answers[0]["manage_token"]));
    assert_eq!(answers.iter().filter(|answer| answer["replayed"] == true).count(), 15);
    assert_eq!(app.list(json!({})).len(), 1);
}

#[test]
fn one_hold_becomes_one_booking() {
    let app = TestApp::new(TWO_TABLES);
    let hold = json!({"hold_id": app.hold("19:00", 2, json!({})).unwrap()["hold_id"]});
    let outcomes = race(&app, (0..16).map(|_| ("book_reservation", merge(guest(), hold.clone()))));
    assert_eq!((count(&outcomes, "ok"), count(&outcomes, "hold_expired")), (1, 15));
}

#[test]
fn two_bookings_cannot_both_move_onto_the_last_table() {
    let app = TestApp::new(ONE_TABLE);
    let parties = ["16:00", "18:00"].map(|time| app.book(time, 2).unwrap());
    let to_nine =
        |party| ("modify_reservation", merge(number_of(party), json!({"date_time": at("21:00")})));
    let outcomes = race(&app, parties.iter().map(to_nine));
    assert_eq!((count(&outcomes, "ok"), count(&outcomes, "full")), (1, 1));
}

#[test]
fn a_write_never_trusts_what_another_node_has_made_stale() {
    let app = TestApp::new(ONE_TABLE);
    assert!(app.offers("19:00", 2));
    let elsewhere = call(
        app.second_node(None),
        app.agent.clone(),
        "book_reservation".into(),
        booking("19:00", 2),
    );
    app.runtime.block_on(elsewhere).unwrap();
    assert_eq!(verdict(&app.book("19:00", 2)), "full");
}

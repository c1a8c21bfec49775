//! Long searches for a seating plan run in their venue's queue, are shared, and change no result.

use std::sync::Arc;

use fastrand::Rng;
use maitre_app::Settings;
use maitre_booking::check_book;
use maitre_runtime::{Entropy, Maitre, SystemEntropy};
use serde_json::{Value, json};
use tokio::task::JoinSet;

use crate::support::*;

const TABLES: usize = 36;
const REQUESTS: usize = 130;
/// More than a call may search for in one run, and far less than the long searches here take.
const FEW_STEPS: u64 = 60_000;

/// A floor of six sizes, three areas and overlapping combinations, where searches are long.
fn irregular_venue() -> TestApp {
    let mut rng = Rng::with_seed(1);
    let sizes = [(1, 2), (1, 2), (1, 2), (2, 3), (2, 4), (2, 4), (3, 5), (4, 6)];
    let sizes: Vec<_> = (0..TABLES).map(|_| sizes[rng.usize(..sizes.len())]).collect();
    let table = |(n, (min, max))| json!({"id": format!("T{n}"), "min": min, "max": max, "area": format!("A{}", n / 12)});
    let tables: Vec<Value> = sizes.iter().copied().enumerate().map(table).collect();
    let joined = (0..TABLES - 1).filter(|n| n % 5 < 2).map(|n| {
        let (left, right) = (sizes[n].1, sizes[n + 1].1);
        let tables = [format!("T{n}"), format!("T{}", n + 1)];
        json!({"tables": tables, "min": left.max(right) + 1, "max": left + right})
    });
    let turns =
        "[{ up_to: 2, minutes: 85 }, { up_to: 4, minutes: 100 }, { up_to: 20, minutes: 125 }]";
    TestApp::new(&format!(
        "tables: {}\ncombinations: {}\n\
         shifts: [{{ first_seating: '17:00', last_seating: '20:00', turn_times: {turns} }}]",
        json!(tables),
        joined.collect::<Value>(),
    ))
}

fn requests() -> Vec<Value> {
    let mut rng = Rng::with_seed(2);
    let request = |_| {
        let time = format!("{}:{:02}", rng.u8(17..20), 15 * rng.u8(..4));
        let party = [1, 2, 2, 2, 2, 3, 4, 4, 5, 6][rng.usize(..10)];
        let area = (rng.u8(..5) == 0).then(|| format!("A{}", rng.u8(..3)));
        merge(booking(&time, party), json!({"area": area}))
    };
    (0..REQUESTS).map(request).collect()
}

/// Books each request, and puts those that are refused on the waitlist. Gives every answer.
fn fill(app: &TestApp) -> Vec<Outcome> {
    let book = |request: Value| {
        let outcome = app.call(&app.agent, "book_reservation", request.clone());
        outcome.inspect_err(|_| drop(app.call(&app.agent, "join_waitlist", request)))
    };
    requests().into_iter().map(book).collect()
}

fn all_steps(maitre: &Maitre) -> u64 {
    maitre.search_steps().in_calls + maitre.search_steps().for_questions
}

fn at_once(app: &TestApp, nodes: &[Maitre], name: &str, calls: Vec<Value>) -> Vec<Outcome> {
    let calls = calls.into_iter().zip(nodes.iter().cycle());
    let calls =
        calls.map(|(params, node)| call(node.clone(), app.agent.clone(), name.into(), params));
    app.runtime.block_on(async { calls.collect::<JoinSet<_>>().join_all().await })
}

fn evening(party: u16) -> Value {
    json!({"venue": "v", "date": TODAY, "party_size": party})
}

/// Claims to be seeded, as a sandbox's is, so that each call does its own searching.
struct RepeatableEntropy;

impl Entropy for RepeatableEntropy {
    fn fill(&self, bytes: &mut [u8]) {
        SystemEntropy.fill(bytes);
    }
}

#[test]
fn queued_searches_give_the_tables_refusals_and_offers_that_searching_in_place_does() {
    let [queued, mut in_place] = [(); 2].map(|()| irregular_venue());
    in_place.restart(Settings { entropy: Arc::new(RepeatableEntropy), ..Settings::default() });
    let results = [&queued, &in_place].map(|app| {
        let outcomes = fill(app);
        outcomes.iter().flatten().step_by(12).for_each(|booked| drop(app.cancel(booked).unwrap()));
        let alternatives = outcomes.iter().map(|it| Some(&it.as_ref().err()?["alternatives"]));
        let tables = app.list(json!({})).into_iter().map(|listed| listed["tables"].clone());
        let waitlist = json!({"venue": "v", "limit": 200});
        let waitlist = app.call(&app.host, "list_enquiries", waitlist).unwrap();
        let offers = waitlist["enquiries"].as_array().unwrap().iter();
        let offers: Vec<_> = offers.map(|enquiry| &enquiry["offer"]["date_time"]).collect();
        assert!(offers.iter().any(|it| it.is_string()) && offers.iter().any(|it| it.is_null()));
        json!([alternatives.collect::<Vec<_>>(), tables.collect::<Vec<_>>(), offers])
    });
    assert_eq!(results[0], results[1]);
    assert!(queued.maitre.search_steps().for_questions > 20 * FEW_STEPS);
    assert_eq!(in_place.maitre.search_steps().for_questions, 0);
}

#[test]
fn a_change_that_frees_nothing_solves_nothing() {
    let mut app = irregular_venue();
    let held = app.hold("19:00", 2, json!({})).unwrap();
    let outcomes = fill(&app);
    let mut booked = outcomes.iter().flatten();
    let cancelled = booked.next().unwrap();
    app.cancel(cancelled).unwrap();
    let first = booked.find(|it| it["date_time"] == at("17:00")).unwrap();

    app.maitre = app.second_node(None);
    app.manage(first, json!({"notes": "A regular"})).unwrap();
    app.manage(cancelled, json!({"notes": "Rang to cancel"})).unwrap();
    app.on(&app.agent, "confirm_reservation", first, json!({})).unwrap();
    app.book_held(&held).unwrap();
    app.mark(first, "seated").unwrap();
    assert_eq!(all_steps(&app.maitre), 0);
    app.mark(first, "completed").unwrap();
    assert!(all_steps(&app.maitre) > 0);
}

#[test]
fn joining_the_waitlist_solves_only_for_the_party_that_joins() {
    let mut app = irregular_venue();
    fill(&app);
    let request = merge(booking("18:30", 2), json!({"flexible_minutes": 0}));
    app.maitre = app.second_node(None);
    assert!(!app.offers("18:30", 2));
    let before = all_steps(&app.maitre);
    assert_eq!(app.call(&app.agent, "join_waitlist", request).unwrap()["state"], "waiting");
    assert_eq!(all_steps(&app.maitre), before);
}

#[test]
fn a_crowd_shares_its_searches_and_they_outlast_other_writes() {
    let app = irregular_venue();
    let booked = fill(&app).swap_remove(0).unwrap();
    let nodes = [1, 40].map(|callers| {
        let node = [app.second_node(None)];
        let answers = (1..=4).flat_map(|party| {
            at_once(&app, &node, "search_availability", vec![evening(party); callers])
        });
        (answers.step_by(callers).collect::<Vec<_>>(), node)
    });
    let [(alone, [lone_node]), (together, crowded)] = nodes;
    assert_eq!(alone, together);
    assert!(lone_node.search_steps().for_questions > FEW_STEPS);
    assert!(crowded[0].search_steps().for_questions <= all_steps(&lone_node));

    let note = merge(number_of(&booked), json!({"special_request": "A birthday"}));
    at_once(&app, &crowded, "modify_reservation", vec![note])[0].as_ref().unwrap();
    let next_day = booking("2026-11-13T19:00", 2);
    at_once(&app, &crowded, "book_reservation", vec![next_day])[0].as_ref().unwrap();
    let before = all_steps(&crowded[0]);
    at_once(&app, &crowded, "search_availability", (1..=4).map(evening).collect());
    assert_eq!(all_steps(&crowded[0]), before);
}

#[test]
fn a_rush_on_two_nodes_is_answered_in_full_and_shares_no_table() {
    let app = irregular_venue();
    let nodes = [app.maitre.clone(), app.second_node(None)];
    let outcomes = at_once(&app, &nodes, "book_reservation", requests());
    assert!(outcomes.iter().all(|outcome| ["ok", "full"].contains(&verdict(outcome))));
    assert!(nodes.iter().all(|node| node.search_steps().for_questions > 0));
    let booked = outcomes.iter().flatten().count();
    assert_eq!(check_book(&app.maitre).unwrap().reservations, booked);
}

#[test]
fn a_search_of_dates_solves_nothing_for_a_day_that_has_a_free_table() {
    let mut app = irregular_venue();
    app.hold("20:00", 2, json!({})).unwrap();
    fill(&app);
    app.advance(6);
    app.maitre = app.second_node(None);
    let dates = json!({"venue": "v", "start_date": TODAY, "num_days": 1, "party_size": 2});
    let dates = app.call(&app.agent, "get_available_dates", dates).unwrap();
    assert_eq!((&dates["dates"], all_steps(&app.maitre)), (&json!([TODAY]), 0));
    app.call(&app.agent, "search_availability", evening(2)).unwrap();
    assert!(all_steps(&app.maitre) > 0);
}

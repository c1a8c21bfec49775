//! Random nights, checked after every step against a naive model of the book.

mod naive;
mod night;

use naive::{Counter, Floor, Patio};
use night::{Night, Step};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    test_runner::{Config, RngSeed},
};

fn floor() -> impl Strategy<Value = Floor> {
    let hours =
        prop::sample::select(vec![Patio::ALWAYS.hours, Patio::ALWAYS.hours, Some((30, 120)), None]);
    let patio = (any::<bool>(), hours).prop_map(|(opt_in, hours)| Patio { opt_in, hours });
    let counter =
        (4..=6u16, any::<bool>()).prop_map(|(seats, no_lone_seat)| Counter { seats, no_lone_seat });
    (tables(), patio, option::of(counter))
        .prop_map(|(floor, patio, counter)| floor.with(patio, counter))
}

fn tables() -> impl Strategy<Value = Floor> {
    let table = (prop::sample::select(vec![(1, 2), (1, 4), (2, 4), (3, 6)]), any::<bool>());
    (
        vec(table, 2..=5),
        any::<bool>(),
        option::of(4..10u16),
        option::of(10..30u16),
        prop::sample::select(vec![0, 0, 10, 35]),
    )
        .prop_map(|(tables, joined, pacing, cap, reset)| {
            Floor::new(&tables, joined, pacing, cap, reset)
        })
}

fn step() -> impl Strategy<Value = Step> {
    let (slot, party, pick) = (0..7i64, 1..=6u16, 0..64usize);
    let state = prop::sample::select(vec![
        "seated",
        "seated",
        "completed",
        "no_show",
        "cancelled",
        "confirmed",
    ]);
    prop_oneof![
        8 => (slot.clone(), party.clone(), prop::bool::weighted(0.25)).prop_map(|(s, p, patio)| Step::Book(s, p, patio)),
        3 => (slot.clone(), party.clone(), option::of(pick.clone())).prop_map(|(s, p, of)| Step::Hold(s, p, of)),
        3 => pick.clone().prop_map(Step::UseHold),
        1 => pick.clone().prop_map(Step::Release),
        3 => (pick.clone(), slot.clone(), party.clone()).prop_map(|(n, s, p)| Step::Move(n, s, p)),
        6 => (pick.clone(), state).prop_map(|(n, state)| Step::Mark(n, state)),
        1 => (pick.clone(), pick.clone()).prop_map(|(n, table)| Step::Pin(n, table)),
        1 => slot.clone().prop_map(Step::Rain),
        1 => (pick, slot).prop_map(|(table, slot)| Step::Block(table, slot)),
        1 => party.prop_map(Step::WalkIn),
        3 => prop_oneof![1..4i64, 5..45i64].prop_map(Step::Wait),
    ]
}

proptest! {
    // PROPTEST_CASES sets a longer run.
    #![proptest_config(Config {
        cases: std::env::var("PROPTEST_CASES").map_or(60, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn no_table_is_shared_no_cap_exceeded_and_nothing_lost(floor in floor(), steps in vec(step(), 1..80)) {
        let mut night = Night::new(floor);
        for step in steps {
            night.take(step);
            night.check();
        }
        night.check_memory_against_the_store();
    }
}

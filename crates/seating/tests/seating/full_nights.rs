//! Nights too large for brute force, where the later stages of the search do the work.

use fastrand::Rng;
use maitre_seating::{Demand, MAX_TABLES, Plan, Span};

use crate::{model::Book, random};

/// Gives each request a random free seat that suits, if there is one.
fn fill(book: &mut Book, rng: &mut Rng, requests: usize) {
    let mut night = book.night();
    let mut seats: Vec<_> = book.floor.seats().iter().enumerate().collect();
    for _ in 0..requests {
        let demand = random::demand(rng);
        rng.shuffle(&mut seats);
        let free =
            seats.iter().find(|(_, s)| s.suits(&demand) && night.is_free(&s.tables, demand.span));
        if let Some(&(seat, _)) = free {
            night.add(demand, seat);
            book.parties.push((demand, seat));
        }
    }
}

fn book_one(book: &mut Book, demand: Demand) -> Option<Plan> {
    let plan = book.night().find(&demand)?;
    book.check(demand, &plan);
    book.apply(demand, &plan);
    Some(plan)
}

#[test]
fn parties_known_to_fit_together_are_all_accepted_in_any_order() {
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let mut book = random::book(&mut rng, 24);
        fill(&mut book, &mut rng, 400);
        let mut parties = std::mem::take(&mut book.parties);
        rng.shuffle(&mut parties);
        for (demand, _) in parties {
            assert!(book_one(&mut book, demand).is_some(), "seed {seed}: {demand:?}");
        }
    }
}

#[test]
fn a_night_kept_up_with_apply_gives_the_same_plans_as_one_built_afresh() {
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        let mut book = random::book(&mut rng, 24);
        let mut night = book.night();
        for _ in 0..90 {
            let demand = random::demand(&mut rng);
            let plan = book_one(&mut book, demand);
            assert_eq!(night.find(&demand), plan);
            assert_eq!(night.fits(&demand), plan.is_some());
            plan.inspect(|plan| assert_eq!(night.apply(demand, plan), book.parties.len() - 1));
        }
        assert!(book.parties.iter().enumerate().all(|(ix, party)| night.seat_of(ix) == party.1));
    }
}

#[test]
fn the_largest_floor_is_re_seated_without_sharing_a_table() {
    let mut rng = Rng::with_seed(0);
    let mut book = random::book(&mut rng, MAX_TABLES as u16);
    fill(&mut book, &mut rng, 6 * MAX_TABLES);
    assert!(book.parties.len() > 1000, "the night should be larger than one search");
    let spans = (0..8).map(|nth| Span { start: 30 * nth, end: 30 * nth + 120 });
    let plans = spans
        .filter_map(|span| book_one(&mut book, Demand { size: 2, span, traits: 0, avoids: 0 }));
    assert!(plans.filter(|plan| !plan.moves.is_empty()).count() > 0);
}

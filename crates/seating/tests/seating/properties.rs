//! The solver against brute force, on small irregular floors.

use fastrand::Rng;
use maitre_seating::{Allowance, Demand, Goal, Plan, Proofs, TooLong};

use crate::{model::Book, random};

const NIGHTS: u64 = 1500;
const REQUESTS_A_NIGHT: usize = 16;

/// Books seeded nights, showing `check` each decision before it is applied.
fn each_decision(mut check: impl FnMut(&Book, Demand, Option<&Plan>)) {
    for seed in 0..NIGHTS {
        let mut rng = Rng::with_seed(seed);
        let mut book = random::book(&mut rng, 3 + (seed % 4) as u16);
        for _ in 0..REQUESTS_A_NIGHT {
            let demand = random::demand(&mut rng);
            // Now and then staff pick the seat, whether or not it suits.
            let seat = rng.usize(..book.floor.seats().len());
            if rng.u8(..8) == 0 && book.is_clear(seat, demand.span, &book.parties) {
                book.parties.push((demand, seat));
                continue;
            }
            let plan = book.night().find(&demand);
            check(&book, demand, plan.as_ref());
            plan.inspect(|plan| book.apply(demand, plan));
        }
    }
}

#[test]
fn a_party_is_refused_only_when_no_seating_exists() {
    each_decision(|book, demand, plan| {
        assert!(plan.is_some() || book.fewest_moves(demand).is_none(), "{demand:?} on {book:?}");
    });
}

#[test]
fn plans_keep_sizes_traits_and_zones_and_share_no_table_with_a_party_or_a_fixed_span() {
    each_decision(|book, demand, plan| plan.into_iter().for_each(|plan| book.check(demand, plan)));
}

#[test]
fn plans_move_as_few_parties_as_possible() {
    let mut long_plans = 0;
    each_decision(|book, demand, plan| {
        if let Some(moves) = plan.map(|plan| plan.moves.len()).filter(|&moves| moves > 0) {
            assert_eq!(Some(moves), book.fewest_moves(demand), "{demand:?} on {book:?}");
            long_plans += usize::from(moves > 2);
        }
    });
    assert!(long_plans > 50, "the nights are too easy: {long_plans} long plans");
}

#[test]
fn the_first_free_seat_that_suits_is_given_without_moves() {
    each_decision(|book, demand, plan| {
        let mut suiting = (0..book.floor.seats().len()).filter(|&seat| book.suits(seat, &demand));
        if let Some(seat) = suiting.find(|&seat| book.is_clear(seat, demand.span, &book.parties)) {
            assert_eq!(plan, Some(&Plan { seat, moves: Vec::new() }));
        }
    });
}

#[test]
fn fits_agrees_with_find() {
    each_decision(|book, demand, plan| assert_eq!(book.night().fits(&demand), plan.is_some()));
}

#[test]
fn a_plan_adds_no_clash_to_a_night_that_already_has_some() {
    for seed in 0..NIGHTS {
        let mut rng = Rng::with_seed(seed);
        let mut book = random::book(&mut rng, 8);
        for _ in 0..2 * REQUESTS_A_NIGHT {
            let (night, demand) = (book.night(), random::demand(&mut rng));
            let plan = night.find(&demand);
            assert_eq!(night.fits(&demand), plan.is_some());
            if rng.u8(..8) == 0 {
                book.parties.push((demand, rng.usize(..book.floor.seats().len())));
            } else if let Some(plan) = plan {
                book.check(demand, &plan);
                book.apply(demand, &plan);
            }
        }
    }
}

#[test]
fn an_allowance_stops_a_search_or_leaves_its_answer_as_it_is() {
    let (mut stopped, mut finished) = (0, 0);
    each_decision(|book, demand, plan| {
        let night = book.night();
        for steps in [300, 600, 1200, 2400].into_iter().filter(|_| night.glance(&demand).is_none())
        {
            let mut allowance = Allowance::new(steps);
            match night.search(&demand, Goal::Plan, &mut Proofs::default(), &mut allowance) {
                Ok(finding) => {
                    assert_eq!(finding.into_plan().as_ref(), plan, "{demand:?} on {book:?}");
                    finished += 1;
                }
                Err(TooLong) => stopped += 1,
            }
            assert!(allowance.steps_used() <= steps);
        }
    });
    assert!(stopped > 100 && finished > 100, "{stopped} stopped, and {finished} finished");
}

#[test]
fn earlier_proofs_change_no_answer_however_the_night_has_changed() {
    let mut reused = 0;
    for seed in 0..NIGHTS {
        let mut rng = Rng::with_seed(seed);
        let (mut book, mut proofs) = (random::book(&mut rng, 6), Proofs::default());
        for _ in 0..3 * REQUESTS_A_NIGHT {
            let (night, demand) = (book.night(), random::demand(&mut rng));
            let plan = night.find(&demand);
            if night.glance(&demand).is_none() {
                let [with, without] = [&mut proofs, &mut Proofs::default()].map(|proofs| {
                    let mut allowance = Allowance::UNLIMITED;
                    let finding = night.search(&demand, Goal::Plan, proofs, &mut allowance);
                    assert_eq!(finding.unwrap().into_plan(), plan, "{demand:?} on {book:?}");
                    allowance.steps_used()
                });
                reused += usize::from(with < without);
            }
            match rng.u8(..32) {
                0 => book.parties.push((demand, rng.usize(..book.floor.seats().len()))),
                1 => _ = book.fixed.pop(),
                2..6 if !book.parties.is_empty() => {
                    book.parties.remove(rng.usize(..book.parties.len()));
                }
                _ => plan.iter().for_each(|plan| book.apply(demand, plan)),
            }
        }
    }
    assert!(reused > 1000, "only {reused} proofs were used again");
}

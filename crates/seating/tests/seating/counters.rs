//! Nights at counters, where a party takes as many neighbouring stools as it has guests.

use fastrand::Rng;
use maitre_seating::{
    Allowance, Demand, Finding, Goal, MAX_SEATS, Plan, Proofs, Seat, Span, TableIx, TooLong,
};

use crate::{model::Book, oracle, random};

const TABLE_SIZES: [(u16, u16); 3] = [(1, 2), (2, 4), (1, 2)];

/// Rows of these lengths, for parties of up to `largest`, and then `tables` ordinary tables.
fn seats(rows: &[TableIx], largest: u16, tables: TableIx) -> Vec<Seat> {
    let seat = |tables, min, max| Seat { tables, min, max, traits: 0, zones: 0 };
    let (mut seats, mut first) = (Vec::new(), 0);
    for &length in rows {
        for size in 1..=largest.min(length) {
            let runs = (first..=first + length - size).map(|left| (left..left + size).collect());
            seats.extend(runs.map(|run| seat(run, size, size)));
        }
        first += length;
    }
    let sizes = (first..first + tables).zip(TABLE_SIZES.iter().cycle());
    seats.extend(sizes.map(|(table, &(min, max))| seat(vec![table], min, max)));
    seats.extend((tables >= 2).then(|| seat(vec![first, first + 1], 4, 6)));
    seats.sort_by_key(|seat| (seat.max, seat.tables.len()));
    seats
}

fn party(size: u16, start: i64, end: i64) -> Demand {
    Demand { size, span: Span { start, end }, traits: 0, avoids: 0 }
}

fn random_party(rng: &mut Rng, is_staggered: bool) -> Demand {
    let size = [1, 2, 2, 2, 2, 3, 3, 4, 5][rng.usize(..9)];
    let start = if is_staggered { 15 * rng.i64(0..14) } else { 150 * rng.i64(0..2) };
    let minutes = if is_staggered { 15 * rng.i64(4..=10) } else { 120 };
    Demand { avoids: random::bits(rng, 12), ..party(size, start, start + minutes) }
}

/// Books small seeded nights, showing `check` each decision before it is applied.
fn each_decision(
    tables: TableIx,
    nights: u64,
    mut check: impl FnMut(&Book, Demand, Option<&Plan>),
) {
    for seed in 0..nights {
        let mut rng = Rng::with_seed(seed);
        let rows: &[TableIx] = match tables {
            0 => [&[8][..], &[10], &[5, 4]][rng.usize(..3)],
            _ => [&[6][..], &[7], &[4, 3]][rng.usize(..3)],
        };
        let mut seats = seats(rows, rng.u16(4..=6), tables);
        // The first two stools are a zone.
        seats.iter_mut().for_each(|seat| seat.zones = u64::from(seat.tables[0] < 2));
        let table_count = rows.iter().sum::<TableIx>() + tables;
        let (mut book, is_staggered) = (Book::new(table_count.into(), seats), rng.u8(..4) > 0);
        for _ in 0..rng.u8(..4) {
            book.fixed.push((rng.u16(..table_count), random_party(&mut rng, is_staggered).span));
        }
        for _ in 0..24 {
            let demand = random_party(&mut rng, is_staggered);
            // Now and then staff pick the seat, whether or not it suits.
            let seat = rng.usize(..book.floor.seats().len());
            if rng.u8(..16) == 0 && book.is_clear(seat, demand.span, &book.parties) {
                book.parties.push((demand, seat));
                continue;
            }
            let plan = book.night().find(&demand);
            check(&book, demand, plan.as_ref());
            plan.inspect(|plan| book.apply(demand, plan));
        }
    }
}

fn assert_exact(tables: TableIx, nights: u64) {
    let (mut re_seatings, mut searched_refusals, mut unproved_refusals) = (0, 0, 0);
    each_decision(tables, nights, |book, demand, plan| {
        let night = book.night();
        assert_eq!(night.fits(&demand), plan.is_some());
        if let Some(plan) = plan {
            book.check(demand, plan);
            re_seatings += usize::from(!plan.moves.is_empty());
            return;
        }
        assert!(!oracle::has_room(book, demand), "{demand:?} on {book:?}");
        if night.glance(&demand).is_none() {
            let (mut proofs, mut allowance) = (Proofs::default(), Allowance::UNLIMITED);
            let finding = night.search(&demand, Goal::Verdict, &mut proofs, &mut allowance);
            assert_eq!(finding, Ok(Finding::NoRoom));
            searched_refusals += 1;
            unproved_refusals += usize::from(proofs.bytes() == 0);
        }
    });
    let counts = (re_seatings, searched_refusals, unproved_refusals);
    assert!(
        counts.0 > 100 && counts.1 > 100 && counts.2 > 0,
        "the nights are too easy: {counts:?}"
    );
}

#[test]
fn counters_refuse_a_party_only_when_no_seating_exists() {
    assert_exact(0, 800);
}

#[test]
fn counters_beside_tables_refuse_a_party_only_when_no_seating_exists() {
    assert_exact(3, 400);
}

#[test]
fn neither_an_allowance_nor_earlier_proofs_change_an_answer_at_a_counter() {
    let (mut stopped, mut finished, mut proofs) = (0, 0, Proofs::default());
    each_decision(3, 200, |book, demand, plan| {
        let night = book.night();
        for steps in [2_000, 10_000, 50_000].into_iter().filter(|_| night.glance(&demand).is_none())
        {
            match night.search(&demand, Goal::Plan, &mut proofs, &mut Allowance::new(steps)) {
                Ok(finding) => {
                    assert_eq!(finding.into_plan().as_ref(), plan, "{demand:?} on {book:?}");
                    finished += 1;
                }
                Err(TooLong) => stopped += 1,
            }
        }
    });
    assert!(stopped > 100 && finished > 100, "{stopped} stopped, and {finished} finished");
}

#[test]
fn no_refusal_at_a_short_row_runs_through_the_whole_budget() {
    let mut most_steps = 0;
    each_decision(0, 2000, |book, demand, plan| {
        let (night, mut allowance) = (book.night(), Allowance::UNLIMITED);
        if plan.is_none() && night.glance(&demand).is_none() {
            _ = night.search(&demand, Goal::Verdict, &mut Proofs::default(), &mut allowance);
            most_steps = allowance.steps_used().max(most_steps);
        }
    });
    assert!((10_000..500_000).contains(&most_steps), "{most_steps} steps");
}

#[test]
fn parties_known_to_fit_a_long_row_together_are_all_accepted_in_any_order() {
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let mut book = Book::new(40, seats(&[40], 6, 0));
        book.fixed = (0..12).map(|_| (rng.u16(..40), random_party(&mut rng, true).span)).collect();
        for _ in 0..600 {
            let demand = Demand { avoids: 0, ..random_party(&mut rng, true) };
            let free = book.night().free_seat(&demand);
            book.parties.extend(free.map(|seat| (demand, seat)));
        }
        let mut parties = std::mem::take(&mut book.parties);
        rng.shuffle(&mut parties);
        for (demand, _) in parties {
            let plan = book.night().find(&demand);
            let plan = plan.unwrap_or_else(|| panic!("seed {seed}: {demand:?}"));
            book.check(demand, &plan);
            book.apply(demand, &plan);
        }
    }
}

#[test]
fn a_plan_adds_no_clash_to_a_counter_that_already_has_some() {
    let mut re_seatings = 0;
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let mut book = Book::new(17, seats(&[14], 5, 3));
        book.fixed.push((rng.u16(..17), random_party(&mut rng, true).span));
        for _ in 0..30 {
            let demand = random_party(&mut rng, true);
            if rng.u8(..16) == 0 {
                book.parties.push((demand, rng.usize(..book.floor.seats().len())));
            } else if let Some(plan) = book.night().find(&demand) {
                book.check(demand, &plan);
                book.apply(demand, &plan);
                re_seatings += usize::from(!plan.moves.is_empty());
            }
        }
    }
    assert!(re_seatings > 20, "only {re_seatings} re-seatings");
}

#[test]
fn more_covers_than_stools_and_chairs_are_refused_without_a_search() {
    // Forty stools and a table for two.
    let mut book = Book::new(41, seats(&[40], 40, 1));
    for size in [30, 2, 2, 2, 2, 2, 1] {
        let demand = party(size, 0, 90);
        book.apply(demand, &book.night().find(&demand).expect("there is room"));
    }
    assert_eq!(book.night().glance(&party(2, 0, 90)), Some(Finding::NoRoom));
    assert!(book.night().fits(&party(1, 0, 90)));
}

#[test]
fn floors_with_the_most_stools_and_seats_are_re_seated_without_sharing_one() {
    // The counters' own search takes up to 128 stools.
    for (rows, tables) in [(&[64, 64][..], 0), (&[43, 43, 43], 0), (&[64, 64], 500)] {
        let mut rng = Rng::with_seed(0);
        let mut book = Book::new(0, seats(rows, 8, tables));
        assert!(book.floor.seats().len() <= MAX_SEATS);
        let (mut night, mut re_seatings) = (book.night(), 0);
        for _ in 0..3000 {
            let demand = random_party(&mut rng, true);
            let Some(plan) = night.find(&demand) else { continue };
            book.check(demand, &plan);
            book.apply(demand, &plan);
            night.apply(demand, &plan);
            re_seatings += usize::from(!plan.moves.is_empty());
            if re_seatings == 10 {
                break;
            }
        }
        assert_eq!(re_seatings, 10);
    }
}

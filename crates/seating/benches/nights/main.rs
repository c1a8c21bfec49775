//! Books nights with proved answers, and reports how exactly and how fast the solver decides.

mod record;
mod refusals;
mod tally;

use std::{
    collections::BTreeMap, error::Error, hint::black_box, process::ExitCode, sync::Arc,
    time::Instant,
};

use maitre_seating::{Demand, Floor, Night, SeatIx, Span, TableIx};
use record::Record;
use refusals::Refusal;
use tally::Tally;

const USAGE: &str =
    "usage: cargo bench -p maitre-seating --bench nights -- [--refusals=OUT] FILE...
Each FILE holds one night a line, as JSON. A relative path starts at crates/seating.
OUT receives the refusals that came without a proof, for check_refusals.py.";
const REFUSALS_OPTION: &str = "--refusals=";

/// The solver does the same work every time, so the quickest run is the least disturbed one.
const REPEATS: usize = 3;
const SEARCH_TIMES: i64 = 20;

/// By number of tables and name of floor.
type Tallies = BTreeMap<(usize, String), Tally>;

fn main() -> ExitCode {
    // `cargo test` runs this too, without `--bench`, and its arguments are not files.
    let (flags, paths): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|a| a == "--bench");
    if flags.is_empty() || paths.is_empty() {
        eprintln!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    let out = paths.iter().find_map(|arg| arg.strip_prefix(REFUSALS_OPTION));
    let (mut tallies, mut refusals) = (Tallies::new(), String::new());
    for path in paths.iter().filter(|arg| !arg.starts_with(REFUSALS_OPTION)) {
        if let Err(error) = book_file(path, &mut tallies, &mut refusals) {
            eprintln!("{path}: {error}");
            return ExitCode::FAILURE;
        }
    }
    if let Some(out) = out
        && let Err(error) = std::fs::write(out, refusals)
    {
        eprintln!("{out}: {error}");
        return ExitCode::FAILURE;
    }
    for ((tables, floor), tally) in &tallies {
        println!("{floor}, {tables} tables");
        tally.print();
    }
    ExitCode::from(u8::from(tallies.values().any(|tally| tally.wrong_nights > 0)))
}

fn book_file(
    path: &str,
    tallies: &mut Tallies,
    refusals: &mut String,
) -> Result<(), Box<dyn Error>> {
    for (line, text) in (1..).zip(std::fs::read_to_string(path)?.lines()) {
        let record: Record = serde_json::from_str(text)?;
        let tally = tallies.entry((record.tables.len(), record.floor.clone())).or_default();
        let requests = record.requests.iter().map(|r| Ok((record.demand(r)?, r.fits)));
        let requests = requests.collect::<Result<Vec<_>, String>>()?;
        let floor = Arc::new(record.floor()?);
        let book = Book { floor, blocks: record.blocks()?, parties: Vec::new() };
        let mut unproved = Vec::new();
        match book.take(&requests, tally, &mut unproved) {
            Ok(()) if requests.iter().any(|(_, fits)| fits.is_none()) => tally.unproved_nights += 1,
            Ok(()) => tally.exact_nights += 1,
            Err(error) => {
                tally.wrong_nights += 1;
                eprintln!("{path}:{line}: {error}");
            }
        }
        tally.unproved_refusals += unproved.len();
        for refusal in unproved {
            *refusals += &refusal.to_line(text)?;
        }
    }
    Ok(())
}

struct Book {
    floor: Arc<Floor>,
    blocks: Vec<(TableIx, Span)>,
    parties: Vec<(Demand, SeatIx)>,
}

impl Book {
    /// Stops at the first wrong answer, because the answers after it no longer apply.
    fn take(
        mut self,
        requests: &[(Demand, Option<bool>)],
        tally: &mut Tally,
        unproved: &mut Vec<Refusal>,
    ) -> Result<(), String> {
        for (nth, (demand, fits)) in (1..).zip(requests) {
            // The server rebuilds the night for every write, so that is part of a decision.
            let (plan, micros) = timed(|| self.night().find(demand));
            tally.decision_micros.push(micros);
            if fits.is_some_and(|fits| fits != plan.is_some()) {
                return Err(format!("wrong answer to request {nth}"));
            }
            let Some(plan) = plan else {
                tally.refusals += 1;
                let booked = self.parties.iter().map(|&(demand, _)| demand);
                unproved.extend(Refusal::unless_proved(&self.night(), booked, *demand));
                continue;
            };
            plan.moves.iter().for_each(|&(party, seat)| self.parties[party].1 = seat);
            self.parties.push((*demand, plan.seat));
            tally.moves.extend((!plan.moves.is_empty()).then_some(plan.moves.len() as f64));
            if !self.is_valid() {
                return Err(format!("invalid plan for request {nth}"));
            }
        }
        let demands = || requests.iter().map(|&(demand, _)| demand);
        tally.covers += self.parties.iter().map(|p| usize::from(p.0.size)).sum::<usize>();
        tally.covers_on_fixed_tables += self.covers_on_fixed_tables(demands());
        tally.build_micros.push(timed(|| self.night()).1);
        tally.search_micros.extend(self.time_searches(demands()));
        Ok(())
    }

    fn empty_night(&self) -> Night {
        let mut night = Night::new(self.floor.clone());
        self.blocks.iter().for_each(|&(table, span)| night.fix(&[table], span));
        night
    }

    fn night(&self) -> Night {
        let mut night = self.empty_night();
        self.parties.iter().for_each(|&(demand, seat)| _ = night.add(demand, seat));
        night
    }

    fn is_valid(&self) -> bool {
        let mut night = self.empty_night();
        self.parties.iter().all(|&(demand, seat)| self.sit(&mut night, demand, seat))
    }

    /// What a book gets that gives each party the best free seat and never moves it.
    fn covers_on_fixed_tables(&self, demands: impl Iterator<Item = Demand>) -> usize {
        let (mut night, seats) = (self.empty_night(), self.floor.seats().len());
        let seated = demands.filter(|&demand| (0..seats).any(|s| self.sit(&mut night, demand, s)));
        seated.map(|demand| usize::from(demand.size)).sum()
    }

    /// Seats the party if the seat is free and suits it.
    fn sit(&self, night: &mut Night, demand: Demand, ix: SeatIx) -> bool {
        let seat = &self.floor.seats()[ix];
        let can_sit = seat.suits(&demand) && night.is_free(&seat.tables, demand.span);
        can_sit.then(|| night.add(demand, ix)).is_some()
    }

    /// An availability search on the full night for each size of party that asked: one `fits` for
    /// each quarter-hour from the earliest request.
    fn time_searches(&self, demands: impl Iterator<Item = Demand> + Clone) -> Vec<f64> {
        let night = self.night();
        let opens = demands.clone().map(|demand| demand.span.start).min().unwrap_or(0);
        let turns: BTreeMap<_, _> = demands.map(|d| (d.size, d.span.end - d.span.start)).collect();
        let search = |size, turn_minutes: i64| {
            let starts = (0..SEARCH_TIMES).map(|nth| opens + 15 * nth);
            let spans = starts.map(|start| Span { start, end: start + turn_minutes });
            spans.filter(|&span| night.fits(&Demand { size, span, traits: 0, avoids: 0 })).count()
        };
        turns.into_iter().map(|(size, minutes)| timed(|| search(size, minutes)).1).collect()
    }
}

/// The result, and the quickest time in microseconds.
fn timed<T>(work: impl Fn() -> T) -> (T, f64) {
    let run = || {
        let started = Instant::now();
        (black_box(work()), started.elapsed().as_secs_f64() * 1e6)
    };
    let (result, micros) = run();
    (result, (1..REPEATS).map(|_| run().1).fold(micros, f64::min))
}

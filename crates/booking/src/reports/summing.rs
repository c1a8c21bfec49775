//! Adds up a venue's bookings and charges, by day, by shift and by source.

use std::{collections::BTreeMap, ops::RangeInclusive};

use maitre_engine::{Day, LocalTime, State, Venue};
use maitre_runtime::Result;
use maitre_store::{
    Total, Tx,
    tables::{past_venues, reports},
};

use super::{DayFigures, Figures, Report, ShiftFigures, Source, money::MoneyFigures};

const OUTSIDE_SHIFTS: &str = "Outside the shifts";

/// A venue's settings as they were on each day.
struct History<'a> {
    /// Each with its last day, in order.
    past: Vec<(Day, Venue)>,
    present: &'a Venue,
}

impl History<'_> {
    fn on(&self, day: Day) -> &Venue {
        let found = self.past.get(self.past.partition_point(|(last, _)| *last < day));
        found.map_or(self.present, |(_, venue)| venue)
    }

    /// The first seating and the name of the shift that a booking belongs to.
    fn shift_of(&self, day: Day, at: LocalTime) -> (i64, String) {
        let file = &self.on(day).file;
        let Some(shift) = self.on(day).shift_near(day, at) else {
            return (i64::MAX, OUTSIDE_SHIFTS.into());
        };
        let name = shift.name.as_ref().or(file.special_day(day).and_then(|it| it.name.as_ref()));
        let hours = || format!("{} to {}", shift.first_seating, shift.last_seating);
        (shift.first_seating.minutes(), name.map_or_else(hours, ToString::to_string))
    }
}

impl Figures {
    fn count(&mut self, total: &Total) {
        match total.state {
            State::Cancelled => self.cancellations += total.parties,
            State::NoShow => self.no_shows += total.parties,
            _ => {
                self.parties += total.parties;
                self.covers += total.covers;
            }
        }
    }

    pub(super) fn add(&mut self, more: &Figures) {
        self.parties += more.parties;
        self.covers += more.covers;
        self.no_shows += more.no_shows;
        self.cancellations += more.cancellations;
        more.money.iter().for_each(|&money| self.money.add(money));
    }
}

pub(super) fn sum_up(tx: &mut Tx, venue: &Venue, period: &RangeInclusive<Day>) -> Result<Report> {
    let (rid, first, last) = (venue.rid, *period.start(), *period.end());
    let history = History { past: past_venues::during(tx, rid, first, last)?, present: venue };
    let blank = |date| DayFigures {
        date,
        figures: Figures::default(),
        seat_minutes: 0,
        open_seat_minutes: history.on(date).seat_minutes(date),
        turned_away: 0,
    };
    let mut days: Vec<_> = (0..=last.days_since(first)).map(|n| blank(first.plus(n))).collect();
    let nth = |day: Day| day.days_since(first) as usize;
    let mut shifts = Shifts::default();
    let mut sources = BTreeMap::<String, i64>::new();
    for total in reports::totals(tx, rid, period)? {
        let day = &mut days[nth(total.day)];
        day.figures.count(&total);
        shifts.of(history.shift_of(total.day, total.at)).count(&total);
        if !matches!(total.state, State::Cancelled | State::NoShow) {
            day.seat_minutes += total.seat_minutes;
            *sources.entry(total.source).or_default() += total.covers;
        }
    }
    for charge in reports::charges(tx, rid, period)? {
        let Some(money) = MoneyFigures::of(&charge) else { continue };
        days[nth(charge.day)].figures.money.add(money);
        shifts.of(history.shift_of(charge.day, charge.at)).money.add(money);
    }
    for (day, covers) in reports::turned_away(tx, rid, period)? {
        days[nth(day)].turned_away = covers;
    }
    let mut total = Figures::default();
    days.iter().for_each(|day| total.add(&day.figures));
    let mut sources: Vec<_> =
        sources.into_iter().map(|(source, covers)| Source { source, covers }).collect();
    sources.sort_by_key(|source| -source.covers);
    Ok(Report { total, days, shifts: shifts.in_order(), sources })
}

/// The figures of each shift by its name, with the earliest of its first seatings.
#[derive(Default)]
struct Shifts(BTreeMap<String, (i64, Figures)>);

impl Shifts {
    fn of(&mut self, (first_seating, name): (i64, String)) -> &mut Figures {
        let (earliest, figures) = self.0.entry(name).or_insert((first_seating, Figures::default()));
        *earliest = first_seating.min(*earliest);
        figures
    }

    fn in_order(self) -> Vec<ShiftFigures> {
        let mut all = Vec::from_iter(self.0);
        all.sort_by_key(|(_, (earliest, _))| *earliest);
        all.into_iter().map(|(shift, (_, figures))| ShiftFigures { shift, figures }).collect()
    }
}

//! Which of a day's seatings a party could book. Each answer is worked out once.

use std::ops::RangeInclusive;

use maitre_seating::{Demand, Span};

use super::{
    Ask, Offer, Service,
    service::{Question, Verdict},
};
use crate::{Area, LocalTime, Minute, Reason, Seating, Wishes, venue::ONLINE};

/// Far more kinds of party than a day is really asked about.
const MAX_QUESTIONS: usize = 64;

impl Service {
    /// The verdict on each seating in `period`, for an online booking.
    pub fn offers(&self, ask: &Ask, period: &RangeInclusive<Minute>) -> Vec<Offer> {
        let solve = |demand: &Demand| Some(self.room.night.fits(demand));
        self.offers_by(ask, period, solve).unwrap_or_default()
    }

    /// As `offers`, but None if it would take a search for a new seating plan.
    pub fn quick_offers(&self, ask: &Ask, period: &RangeInclusive<Minute>) -> Option<Vec<Offer>> {
        self.offers_by(ask, period, |demand| self.has_free_seat(demand).then_some(true))
    }

    /// The areas that have a table for a party with nobody moved. Asking the solver about each
    /// area would multiply the cost of a search.
    pub fn free_areas(&self, ask: &Ask, at: LocalTime) -> Vec<Area> {
        let venue = &self.context.venue;
        let minutes = ask.minutes.unwrap_or_else(|| venue.turn_near(self.day, at, ask.party));
        let start = venue.zone().minute(at);
        let span = Span { start, end: start + i64::from(minutes) };
        let is_only =
            venue.online_areas().count() == 1 && venue.file.tables.iter().all(|t| t.area.is_some());
        let has_room = |area: &&Area| {
            let traits =
                venue.floor_plan.traits(&Wishes { area: Some(Area::clone(area)), ..ask.wishes })
                    | ONLINE;
            is_only || self.has_free_seat(&Demand { size: ask.party.get(), span, traits })
        };
        match &ask.wishes.area {
            Some(asked) => vec![asked.clone()],
            None => venue.online_areas().filter(has_room).cloned().collect(),
        }
    }

    fn has_free_seat(&self, demand: &Demand) -> bool {
        let mut suitable =
            self.context.venue.floor_plan.floor.seats().iter().filter(|seat| seat.suits(demand));
        suitable.any(|seat| self.room.night.is_free(&seat.tables, demand.span))
    }

    fn offers_by(
        &self,
        ask: &Ask,
        period: &RangeInclusive<Minute>,
        fits: impl Fn(&Demand) -> Option<bool>,
    ) -> Option<Vec<Offer>> {
        let traits = self.context.venue.floor_plan.traits(&ask.wishes) | ONLINE;
        let question = (ask.party, traits, ask.minutes);
        let known = self.verdicts.lock().get(&question).cloned();
        let mut verdicts = known.unwrap_or_else(|| vec![None; self.seatings.len()]);
        let (mut offers, mut learned) = (Vec::with_capacity(verdicts.len()), false);
        for (seating, known) in self.seatings.iter().zip(&mut verdicts) {
            if !period.contains(&seating.minute) {
                continue;
            }
            let verdict = match *known {
                Some(verdict) => verdict,
                None => {
                    learned = true;
                    *known.insert(self.judge(seating, question, &fits)?)
                }
            };
            offers.push(Offer { at: seating.at, minute: seating.minute, verdict });
        }
        if learned {
            let mut all = self.verdicts.lock();
            if all.len() >= MAX_QUESTIONS {
                all.clear();
            }
            all.insert(question, verdicts);
        }
        Some(offers)
    }

    fn judge(
        &self,
        seating: &Seating,
        (party, traits, minutes): Question,
        fits: impl Fn(&Demand) -> Option<bool>,
    ) -> Option<Verdict> {
        if let Err(reason) = self.check_caps(seating, party) {
            return Some(Err(reason));
        }
        let minutes = minutes.or_else(|| Some(self.shift(seating)?.turn(party)))?;
        let span = Span { start: seating.minute, end: seating.minute + i64::from(minutes) };
        let fits = fits(&Demand { size: party.get(), span, traits });
        fits.map(|fits| if fits { Ok(()) } else { Err(Reason::Full) })
    }
}

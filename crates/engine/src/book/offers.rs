//! Which of a day's seatings a party could book. Each answer is worked out once.

use std::{collections::HashMap, ops::RangeInclusive};

use maitre_seating::{Demand, Span};
use parking_lot::Mutex;

use super::{Ask, Offer, Reason, Service};
use crate::{Minute, Minutes, ONLINE, PartySize, Seating};

type Verdict = Result<(), Reason>;

/// A party's size, traits and own length: all that a verdict depends on.
type Question = (PartySize, u64, Option<Minutes>);

/// Far more kinds of party than a day is really asked about.
const MAX_QUESTIONS: usize = 64;

/// For each question, the verdicts so far on the day's seatings.
pub(super) type Verdicts = Mutex<HashMap<Question, Vec<Option<Verdict>>>>;

impl Service {
    /// The verdict on each seating in `period`, for an online booking.
    pub fn offers(&self, ask: &Ask, period: &RangeInclusive<Minute>) -> Vec<Offer> {
        let solve = |demand: &Demand| Some(self.room.night.fits(demand));
        self.offers_by(ask, period, solve).unwrap_or_default()
    }

    /// The same, or None if it would take a search for a new seating plan.
    pub fn quick_offers(&self, ask: &Ask, period: &RangeInclusive<Minute>) -> Option<Vec<Offer>> {
        let seats = self.spread.venue.plan.floor.seats();
        self.offers_by(ask, period, |demand| {
            let mut suitable = seats.iter().filter(|seat| seat.suits(demand));
            suitable.any(|seat| self.room.night.is_free(&seat.tables, demand.span)).then_some(true)
        })
    }

    fn offers_by(
        &self,
        ask: &Ask,
        period: &RangeInclusive<Minute>,
        fits: impl Fn(&Demand) -> Option<bool>,
    ) -> Option<Vec<Offer>> {
        let traits = self.spread.venue.plan.traits(&ask.wishes) | ONLINE;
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

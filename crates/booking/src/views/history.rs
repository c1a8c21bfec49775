//! What staff are shown beside a booking, from its guest's record and earlier bookings.

use std::collections::BTreeMap;

use jiff::Timestamp;
use maitre_engine::{Extras, Gpid, Labels, Line, LocalTime, Reservation};
use maitre_language::{Doubt, Reading};
use maitre_runtime::Result;
use maitre_store::{Tx, tables::guests};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::views::warnings::read_request;

const GUESTS_AT_ONCE: usize = 1000;

/// Anyone may have typed these, and they may have been a companion's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct EarlierBookings {
    #[schemars(extend("x-untrusted" = true))]
    pub allergies: Vec<Line<100>>,
    #[schemars(extend("x-untrusted" = true))]
    pub dietary: Vec<Line<100>>,
    #[schemars(extend("x-untrusted" = true))]
    pub needs: Vec<Line<100>>,
}

impl EarlierBookings {
    /// What one booking says, in its lists or in the words of its request.
    fn on(Extras { special_request, allergies, dietary, needs, .. }: Extras) -> EarlierBookings {
        let mut said =
            EarlierBookings { allergies: allergies.0, dietary: dietary.0, needs: needs.0 };
        let Some(request) = special_request else { return said };
        let Reading { preferences, doubts, .. } = read_request(&request);
        let labels = |words: &[String]| -> Vec<Line<100>> {
            words.iter().filter_map(|word| word.parse().ok()).collect()
        };
        add_new(&mut said.allergies, &labels(&preferences.allergies));
        add_new(&mut said.dietary, &labels(&preferences.dietary));
        add_new(&mut said.needs, &labels(&preferences.needs));
        if doubts.contains(&Doubt::Allergy) {
            // The request speaks of an allergy that could not be named, so staff get the guest's
            // own words.
            add_new(
                &mut said.allergies,
                &labels(&[request.replace('\n', " ").chars().take(100).collect()]),
            );
        }
        said
    }
}

/// The histories of the guests of some reservations, read together.
#[derive(Default)]
pub struct Histories {
    on_record: BTreeMap<Gpid, Labels>,
    bookings: BTreeMap<Gpid, Vec<(Timestamp, LocalTime, EarlierBookings)>>,
}

impl Histories {
    pub fn read(tx: &mut Tx, reservations: &[Reservation]) -> Result<Histories> {
        Histories::of_guests(tx, reservations.iter().filter_map(|r| r.gpid).collect())
    }

    pub fn of_guests(tx: &mut Tx, mut guests: Vec<Gpid>) -> Result<Histories> {
        guests.sort();
        guests.dedup();
        let mut all = Histories::default();
        for guests in guests.chunks(GUESTS_AT_ONCE) {
            all.on_record.extend(guests::allergies_on_record(tx, guests)?);
            for (gpid, made_at, at, extras) in guests::said_on_bookings(tx, guests)? {
                all.bookings.entry(gpid).or_default().push((
                    made_at,
                    at,
                    EarlierBookings::on(extras),
                ));
            }
        }
        Ok(all)
    }

    pub fn allergies_on_record(&self, r: &Reservation) -> Labels {
        r.gpid.and_then(|gpid| self.on_record.get(&gpid)).cloned().unwrap_or_default()
    }

    /// The allergies that a guest's bookings name, and their record does not.
    pub fn allergies_only_on_bookings(&self, gpid: Gpid) -> Vec<Line<100>> {
        let mut all = self.on_record.get(&gpid).cloned().unwrap_or_default().0;
        let on_record = all.len();
        for (_, _, said) in self.bookings.get(&gpid).into_iter().flatten() {
            add_new(&mut all, &said.allergies);
        }
        all.split_off(on_record)
    }

    /// What the guest said on earlier bookings, or None if nothing. An earlier booking is one for
    /// an earlier time, or one that was made before `r`.
    pub fn earlier_bookings(&self, r: &Reservation) -> Option<EarlierBookings> {
        let minute = |at: LocalTime| at.minutes_into(r.sitting.day);
        let mut said = EarlierBookings::default();
        for (made_at, at, earlier) in self.bookings.get(&r.gpid?)? {
            if minute(*at) < minute(r.sitting.at) || *made_at < r.created_at {
                add_new(&mut said.allergies, &earlier.allergies);
                add_new(&mut said.dietary, &earlier.dietary);
                add_new(&mut said.needs, &earlier.needs);
            }
        }
        Some(said).filter(|said| *said != EarlierBookings::default())
    }
}

fn add_new(known: &mut Vec<Line<100>>, more: &[Line<100>]) {
    for label in more {
        if !known.iter().any(|known| known.matches(label)) {
            known.push(label.clone());
        }
    }
}

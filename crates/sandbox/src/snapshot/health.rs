//! Deals a book's allergens, diets and needs for access out again at random. A snapshot then has a
//! realistic mix of them, and somebody who can find a booking in it does not learn that guest's.

use std::collections::{BTreeMap, HashMap};

use fastrand::Rng;
use maitre_engine::{ALLERGENS, DIETS, Line, VenueFile, Wishes};
use serde_json::Value;

use super::person_of;
use crate::records::{items, plain};

/// Among fewer people than this, dealing hides too little, so the details are left out.
const SMALLEST_POOL: usize = 20;

/// What one person cannot or will not eat.
pub(super) struct Diet {
    pub allergies: Vec<String>,
    pub dietary: Vec<String>,
    /// The allergies in the guest's record, which a booking need not repeat.
    pub allergies_on_record: Vec<String>,
}

/// The labels that are in `vocabulary`. Any other is free text, and might name somebody.
fn known(labels: &Value, vocabulary: &[&str]) -> Vec<String> {
    let words =
        items(labels).iter().map(|label| plain(label).to_lowercase().replace([' ', '-'], "_"));
    words.filter(|word| vocabulary.contains(&word.as_str())).collect()
}

/// A diet for each person who has a booking. They are dealt by person and not by booking, since the
/// number of bookings with a rare allergen would point to the regular who has that many.
pub(super) fn deal_diets(
    reservations: &[Value],
    guests: &[Value],
    rng: &mut Rng,
) -> HashMap<String, Diet> {
    let records: HashMap<_, _> = guests.iter().map(|guest| (person_of(guest), guest)).collect();
    let latest: BTreeMap<_, _> = reservations.iter().map(|it| (person_of(it), it)).collect();
    if latest.len() < SMALLEST_POOL {
        return HashMap::new();
    }
    let diet = |(person, booking): (&String, &&Value)| Diet {
        allergies: known(&booking["allergies"], &ALLERGENS),
        dietary: known(&booking["dietary"], &DIETS),
        allergies_on_record: (records.get(person))
            .map_or_else(Vec::new, |guest| known(&guest["allergies"], &ALLERGENS)),
    };
    let mut diets: Vec<_> = latest.iter().map(diet).collect();
    rng.shuffle(&mut diets);
    latest.into_keys().zip(diets).collect()
}

/// Whether each of a venue's bookings is to need an accessible table. The need goes only to a
/// booking whose own table meets it, so that every party keeps its table.
pub(super) fn deal_access(reservations: &[&Value], venue: &VenueFile, rng: &mut Rng) -> Vec<bool> {
    let mut accessible = venue.all_tables();
    accessible.retain(|table| table.accessible);
    // A venue that marks no table as accessible seats the need anywhere.
    let has_access = |booking: &Value| {
        let is_accessible = |id: &Value| accessible.iter().any(|table| *id == *table.id);
        accessible.is_empty() || items(&booking["tables"]).iter().any(is_accessible)
    };
    let needs_access = |booking: &Value| {
        let needs = items(&booking["needs"]).iter().map(|need| Line::stored(plain(need)));
        Wishes::need_access(&needs.collect::<Vec<_>>())
    };
    let mut pool: Vec<_> =
        (0..reservations.len()).filter(|&n| has_access(reservations[n])).collect();
    let count = pool.iter().filter(|&&n| needs_access(reservations[n])).count();
    let mut dealt = vec![false; reservations.len()];
    // If most of the pool had the need, dealing would mostly give it back to them.
    if pool.len() >= SMALLEST_POOL && count * 2 <= pool.len() {
        rng.shuffle(&mut pool);
        pool[..count].iter().for_each(|&n| dealt[n] = true);
    }
    dealt
}

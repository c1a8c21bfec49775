//! A party size as it was mentioned, and the one size that all the mentions come to.

use crate::{
    Doubt, Reading,
    mentions::{Mention, only, resolve},
    text::Sentence,
};

pub(crate) const MAX_PARTY: u32 = 999;

/// A mentioned size. Its value is None if the party is described but cannot be counted.
pub(crate) type Size = Mention<Option<u32>>;

pub(crate) fn resolve_size(s: &Sentence, mut sizes: Vec<Size>, reading: &mut Reading) {
    if sizes.iter().any(|size| size.value.is_some()) {
        sizes.retain(|size| size.value.is_some());
    }
    let is_possible = |size: &u32| (1..=MAX_PARTY).contains(size);
    let candidates = resolve(s, sizes);
    let counts: Vec<u16> = candidates
        .iter()
        .flatten()
        .copied()
        .filter(is_possible)
        .filter_map(|size| size.try_into().ok())
        .collect();
    if counts.is_empty() && !candidates.is_empty() {
        reading.doubts.push(Doubt::PartySize(Vec::new()));
    }
    reading.party_size = only(counts, |counts| reading.doubts.push(Doubt::PartySize(counts)));
}

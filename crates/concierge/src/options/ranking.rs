//! Ranks the venues in reach by their listings alone, so that only the best ones' books are opened.

use maitre_engine::{PartySize, Rid};
use maitre_language::PriceLevel;
use maitre_reservations::{REACH_KM, mentions, serves};
use maitre_store::VenueListing;

use crate::{requirements::Requirements, venue_match};

const BOOKS_OPENED: usize = 150;
/// Ranks are in kilometres: how much further a diner would go to avoid one unmet preference.
const KM_FOR_AN_UNMET_PREFERENCE: f64 = 3.0;

pub(crate) struct RankedVenue {
    pub rid: Rid,
    /// In kilometres. Lower is better.
    pub rank: f64,
    /// The distance from the diner's place, if both have coordinates.
    pub km: Option<f64>,
}

#[derive(Default)]
pub(crate) struct Ranking {
    /// Best first.
    pub venues: Vec<RankedVenue>,
    /// None has the cuisine that was asked for, so all are ranked.
    pub lacks_cuisine: bool,
}

pub(crate) fn serves_any(listing: &VenueListing, cuisines: &[String]) -> bool {
    cuisines.iter().any(|it| serves(&listing.cuisine, it) || serves(&listing.tags, it))
}

pub(crate) fn rank(
    nearby: &[VenueListing],
    requirements: &Requirements,
    skipped: &[Rid],
) -> Ranking {
    let Requirements { place: Some(place), named, refused, preferences: wishes, .. } = requirements
    else {
        return Ranking::default();
    };
    let is_wanted = |listing: &&VenueListing| match named.is_empty() {
        true => !refused.contains(&listing.rid) && !serves_any(listing, &wishes.excluded_cuisines),
        false => named.contains(&listing.rid),
    };
    let mut listings: Vec<_> = nearby.iter().filter(is_wanted).collect();
    let has_cuisine = listings.iter().any(|listing| serves_any(listing, &wishes.cuisines));
    let lacks_cuisine = named.is_empty() && !wishes.cuisines.is_empty() && !has_cuisine;
    if named.is_empty() && has_cuisine {
        listings.retain(|listing| serves_any(listing, &wishes.cuisines));
    }
    listings.retain(|listing| !skipped.contains(&listing.rid));
    let reach = place.reach(REACH_KM);
    let km = |listing: &VenueListing| reach.km_to(listing);
    let (budget, level) = (
        venue_match::budget(wishes, requirements.party_size.map_or(1, PartySize::get)),
        wishes.budget.as_ref().and_then(|b| b.level),
    );
    let prices: Vec<i64> = listings.iter().filter_map(|listing| listing.price).collect();
    let usual = (prices.iter().sum::<i64>() as f64 / prices.len().max(1) as f64).max(1.0);
    let rank = |listing: &VenueListing| {
        let asked =
            wishes.dietary.iter().chain(&wishes.needs).chain(&wishes.moods).chain(&wishes.areas);
        let unmet = asked.filter(|wish| !mentions(&listing.tags, wish)).count() as f64;
        let price = listing.price.map_or(usual, |price| price as f64);
        let price_penalty = match (budget, level) {
            (Some(most), _) if price > most as f64 => 2.0 * price / most.max(1) as f64,
            (_, Some(PriceLevel::Cheap)) => 3.0 * price / usual,
            (_, Some(PriceLevel::Upscale)) => -3.0 * (price / usual).min(2.0),
            _ => 0.0,
        };
        RankedVenue {
            rid: listing.rid,
            rank: km(listing).unwrap_or(REACH_KM / 5.0)
                + (unmet + price_penalty) * KM_FOR_AN_UNMET_PREFERENCE,
            km: km(listing),
        }
    };
    let mut ranked: Vec<_> = listings.into_iter().map(rank).collect();
    ranked.sort_by(|a, b| a.rank.total_cmp(&b.rank).then(a.rid.cmp(&b.rid)));
    ranked.truncate(BOOKS_OPENED);
    Ranking { venues: ranked, lacks_cuisine }
}

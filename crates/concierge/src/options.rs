//! The search across venues. Listings are ranked first, so only the best ones' books are opened.

use std::ops::RangeInclusive;

use maitre_booking::search_for;
use maitre_engine::{
    Ask, ConfirmationNumber, Day, LocalTime, Minute, PartySize, Rid, Venue, Wishes, Zone,
};
use maitre_language::PriceLevel;
use maitre_payments::card_processor;
use maitre_providers::{ask_provider, silent_providers};
use maitre_reservations::{NameMatch, Place, REACH_KM, keep_named, mentions, serves};
use maitre_runtime::{Reader, Result, random_id};
use maitre_store::{VenueFilter, VenueListing};

use crate::{
    conversation::{OfferedVenue, Requirements, When},
    turn::{ListedOption, OfferedTime},
    venue_match,
};

pub(crate) const OPTIONS_SHOWN: usize = 6;
pub(crate) const CANNOT_CATER: &str = "The restaurant says that it cannot cater for that";
const MOST_OPTIONS: usize = 4 * OPTIONS_SHOWN;
const BOOKS_OPENED: usize = 150;
const TIMES_SHOWN: usize = 5;
const NEAR_MINUTES: Minute = 90;
/// Ranks are in kilometres: how much further a diner would go to avoid one unmet preference, or a
/// table that is an hour off their time.
const KM_FOR_AN_UNMET_PREFERENCE: f64 = 3.0;
const KM_FOR_AN_HOUR: f64 = 3.0;

/// A search for which the place, day, time and party size are all known.
#[derive(Clone)]
pub(crate) struct SearchCriteria {
    pub requirements: Requirements,
    pub place: Place,
    pub day: Day,
    pub when: When,
    pub party: PartySize,
    /// Limits the search to one restaurant.
    pub only: Option<Rid>,
    /// The reservation that is being changed, whose own table counts as free.
    pub changing: Option<ConfirmationNumber>,
}

#[derive(Default)]
pub(crate) struct SearchResult {
    pub choices: Vec<OfferedVenue>,
    /// What to tell the diner about how the search was widened.
    pub notes: Vec<String>,
}

struct RankedVenue {
    rid: Rid,
    /// In kilometres. Lower is better.
    rank: f64,
    /// The distance from the diner's place, if both have coordinates.
    km: Option<f64>,
}

impl SearchCriteria {
    /// The best time, and the range of times that would do.
    pub(crate) fn period(&self, zone: &Zone) -> (Minute, RangeInclusive<Minute>) {
        let minute = |day, time: jiff::civil::Time| zone.minute(LocalTime::on(day, time.into()));
        match self.when {
            When::At(time) => {
                let best = minute(self.day, time);
                (best, best - NEAR_MINUTES..=best + NEAR_MINUTES)
            }
            When::Between(from, to) => {
                let (first, last) =
                    (minute(self.day, from), minute(self.day.plus((to < from).into()), to));
                ((first + last) / 2, first..=last)
            }
        }
    }

    pub(crate) fn run(&self, reader: &Reader) -> Result<SearchResult> {
        let mut notes = Vec::new();
        let ranked = match self.only {
            Some(rid) => vec![RankedVenue { rid, rank: 0.0, km: None }],
            None => self.ranked(reader, &mut notes)?,
        };
        let mut choices = self.offer(reader, &ranked, false)?;
        if choices.is_empty() {
            choices = self.offer(reader, &ranked[..ranked.len().min(2 * OPTIONS_SHOWN)], true)?;
            let needs_card = |&RankedVenue { rid, .. }: &RankedVenue| {
                reader.venue_by_rid(rid).is_ok_and(|venue| venue.terms.needs_card(self.party))
            };
            if !choices.is_empty() {
                notes.push("Nothing is free at that time, so these are the nearest times. You can also ask for the waitlist at one.");
            } else if card_processor(reader.core).is_err()
                && ranked.iter().take(2 * OPTIONS_SHOWN).any(needs_card)
            {
                notes.push("A party of that size must leave a card, which I cannot take. Send the restaurant a request.");
            }
        }
        let silent = silent_providers(reader)?.into_iter();
        let silent = silent.map(|name| {
            format!("The provider {name} did not answer, so its restaurants are missing.")
        });
        Ok(SearchResult {
            choices,
            notes: notes.into_iter().map(String::from).chain(silent).collect(),
        })
    }

    /// The venues in reach, best first, by their listings alone.
    fn ranked(&self, reader: &Reader, notes: &mut Vec<&'static str>) -> Result<Vec<RankedVenue>> {
        let (wishes, reach) = (&self.requirements.preferences, self.place.reach(REACH_KM));
        let mut listings = reach.listings(reader, &VenueFilter::default())?;
        let km = |listing: &VenueListing| reach.km_to(listing);
        let serves_any = |listing: &VenueListing, cuisines: &[String]| {
            cuisines
                .iter()
                .any(|cuisine| serves(&listing.cuisine, cuisine) || serves(&listing.tags, cuisine))
        };
        listings.retain(|listing| !serves_any(listing, &wishes.excluded_cuisines));
        if let Some(name) = &self.requirements.restaurant {
            notes.extend(match keep_named(&mut listings, name) {
                Some(NameMatch::Exact) => None,
                Some(NameMatch::NearMiss) => Some("This is the nearest name that I know there."),
                None => Some("I know no restaurant by that name there."),
            });
        }
        if listings.iter().any(|listing| serves_any(listing, &wishes.cuisines)) {
            listings.retain(|listing| serves_any(listing, &wishes.cuisines));
        } else if !wishes.cuisines.is_empty() {
            notes.push("I know none of that cuisine there.");
        }
        listings.retain(|listing| reader.caller.check_covers(listing.rid).is_ok());
        let (budget, level) = (
            venue_match::budget(wishes, self.party.get()),
            wishes.budget.as_ref().and_then(|b| b.level),
        );
        let prices: Vec<i64> = listings.iter().filter_map(|listing| listing.price).collect();
        let usual = (prices.iter().sum::<i64>() as f64 / prices.len().max(1) as f64).max(1.0);
        let rank = |listing: &VenueListing| {
            let asked = wishes
                .dietary
                .iter()
                .chain(&wishes.needs)
                .chain(&wishes.moods)
                .chain(&wishes.areas);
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
        let mut ranked: Vec<_> = listings.iter().map(rank).collect();
        ranked.sort_by(|a, b| a.rank.total_cmp(&b.rank).then(a.rid.cmp(&b.rid)));
        ranked.truncate(BOOKS_OPENED);
        Ok(ranked)
    }

    fn offer(
        &self,
        reader: &Reader,
        ranked: &[RankedVenue],
        any_time: bool,
    ) -> Result<Vec<OfferedVenue>> {
        let mut found = Vec::new();
        for &RankedVenue { rid, rank, km } in ranked {
            let venue = reader.venue_by_rid(rid)?;
            if let Some((minutes_off, choice)) = self.at_venue(reader, &venue, km, any_time)? {
                found.push((rank + minutes_off as f64 / 60.0 * KM_FOR_AN_HOUR, choice));
            }
            if found.len() == MOST_OPTIONS {
                break;
            }
        }
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(found.into_iter().map(|(_, choice)| choice).collect())
    }

    /// The venue as an option, with how many minutes its best time is off. None unless a yes, and a
    /// card if one is needed, could book it: the concierge chooses no upgrades.
    fn at_venue(
        &self,
        reader: &Reader,
        venue: &Venue,
        km: Option<f64>,
        any_time: bool,
    ) -> Result<Option<(Minute, OfferedVenue)>> {
        let wishes = &self.requirements.preferences;
        // A party that has booked there must still be able to tell the restaurant of a new need.
        let is_ruled_out = venue_match::is_ruled_out(venue, &self.requirements);
        if self.changing.is_none()
            && (is_ruled_out || venue.check_upgrades(&[], self.party).is_err())
        {
            return Ok(None);
        }
        let (zone, accessible) =
            (venue.zone(), Wishes::need_access(&venue_match::extras(&self.requirements)?.needs));
        let (best, period) = self.period(zone);
        let mut areas = venue_match::area_for(venue, wishes).map(Some).into_iter().chain([None]);
        let (area, mut times) = loop {
            let Some(area) = areas.next() else { return Ok(None) };
            if venue.provider().is_some() {
                let offers =
                    ask_provider(reader, venue, self.day, self.party, self.changing)?.offers();
                let open = offers
                    .into_iter()
                    .flatten()
                    .filter(|offer| !offer.needs_card && !offer.is_request);
                let times: Vec<_> = open
                    .map(|offer| offer.at)
                    .filter(|&at| any_time || period.contains(&zone.minute(at)))
                    .collect();
                if times.is_empty() {
                    return Ok(None);
                }
                break (None, times);
            }
            let ask =
                Ask { wishes: Wishes { area: area.clone(), accessible }, ..Ask::new(self.party) };
            let mut search = search_for(reader, venue, &ask, self.changing)?;
            let mut times = if any_time {
                search.nearest(zone.local(best))?
            } else {
                search.times(period.clone())?.unwrap_or_default()
            };
            // A change asks for a card only if it needs more than the booking has given.
            let may_need_card = card_processor(reader.core).is_ok() || self.changing.is_some();
            times.retain(|&at| may_need_card || !venue.needs_card_at(at, self.party));
            if !times.is_empty() {
                break (area, times);
            }
        };
        times.sort_by_key(|&time| (zone.minute(time) - best).abs());
        let minutes_off = (zone.minute(times[0]) - best).abs();
        times.truncate(if self.only.is_some() { 3 * TIMES_SHOWN } else { TIMES_SHOWN });
        times.sort_by_key(|&time| zone.minute(time));
        let (mut fit, mut caveats) =
            venue_match::reasons_and_caveats(venue, wishes, self.party.get(), area.is_some());
        caveats.extend(is_ruled_out.then(|| CANNOT_CATER.into()));
        let needs_card =
            self.changing.is_none() && times.iter().any(|&at| venue.needs_card_at(at, self.party));
        caveats.extend(needs_card.then(|| "It needs a card".into()));
        // A venue with no coordinates of its own was only placed at its town's centre.
        fit.extend(
            km.filter(|_| venue.file.address.latitude.is_some())
                .map(|km| format!("{km:.1} km away")),
        );
        let listed = ListedOption { fit, caveats, ..listing(reader, venue, times) };
        Ok(Some((minutes_off, OfferedVenue { rid: venue.rid, area, listed })))
    }
}

fn listing(reader: &Reader, venue: &Venue, times: Vec<LocalTime>) -> ListedOption {
    let (file, id) = (&venue.file, |prefix| random_id::<12>(prefix, &*reader.core.entropy));
    let address = [
        file.address.street.as_deref(),
        file.address.neighborhood.as_deref(),
        file.address.city.as_deref(),
    ];
    ListedOption {
        option_id: id("opt_"),
        name: file.name.to_string(),
        address: address.into_iter().flatten().collect::<Vec<_>>().join(", "),
        cuisines: file.cuisine.iter().map(ToString::to_string).collect(),
        available_times: times
            .into_iter()
            .map(|date_time| OfferedTime { time_id: id("rtime_"), date_time })
            .collect(),
        fit: Vec::new(),
        caveats: Vec::new(),
        tags: file.tags.iter().map(ToString::to_string).collect(),
        price_label: file
            .price_per_person
            .map(|price| format!("About {} {} a person", price.rounded_up(), venue.currency())),
        cover_photo_url: file.photos.first().map(ToString::to_string),
    }
}

//! One venue as an option: its free times, and how well it fits.

use maitre_booking::{free_opt_in_areas, search_as_guest};
use maitre_engine::{Area, Ask, Day, LocalTime, Minute, Reason, Venue, Wishes};
use maitre_payments::card_processor;
use maitre_providers::ask_provider;
use maitre_runtime::{Reader, Result, random_id};

use crate::{
    conversation::OfferedVenue,
    options::SearchCriteria,
    turn::{ListedOption, OfferedTime},
    venue_match,
};

pub(crate) const CANNOT_CATER: &str = "The restaurant says that it cannot cater for that";
const TIMES_SHOWN: usize = 5;
/// A provider is asked once for each day, so it gets fewer.
const DAYS_AT_PROVIDER: usize = 7;

/// How widely one venue's book is searched.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    /// The times that were asked for, on the first day that has any.
    FirstDay,
    /// Those times, on several days.
    SeveralDays,
    /// The nearest times, whenever they are.
    Nearest,
}

impl SearchCriteria {
    /// The venue as an option, with how many minutes its best time is off. None unless a yes, and a
    /// card if one is needed, could book it: the concierge chooses no upgrades.
    pub(super) fn at_venue(
        &self,
        reader: &Reader,
        venue: &Venue,
        km: Option<f64>,
        reach: Reach,
    ) -> Result<Option<(Minute, OfferedVenue)>> {
        // A party that has booked there must still be able to change its time.
        let is_ruled_out = venue_match::is_ruled_out(venue, &self.requirements);
        if self.changing.is_none()
            && (is_ruled_out || venue.check_upgrades(&[], self.party).is_err())
        {
            return Ok(None);
        }
        let wishes = &self.requirements.preferences;
        if self.area_to_request(venue).is_some() {
            return Ok(None);
        }
        let wished = self.wished_area(venue);
        for area in
            wished.filter(|_| venue.provider().is_none()).map(Some).into_iter().chain([None])
        {
            let Some((minutes_off, times)) = self.best_times(reader, venue, &area, reach)? else {
                continue;
            };
            let (mut fit, mut caveats) =
                venue_match::reasons_and_caveats(venue, wishes, self.party.get(), area.is_some());
            caveats.extend(is_ruled_out.then(|| CANNOT_CATER.into()));
            let needs_card = times.iter().any(|&at| venue.needs_card_at(at, self.party));
            caveats
                .extend((needs_card && self.changing.is_none()).then(|| "It needs a card".into()));
            // A venue with no coordinates of its own was only placed at its town's centre.
            let km = km.filter(|_| venue.file.address.latitude.is_some());
            fit.extend(km.map(|km| format!("{km:.1} km away")));
            let listed = ListedOption { fit, caveats, ..listing(reader, venue, times) };
            return Ok(Some((minutes_off, OfferedVenue { rid: venue.rid, area, listed })));
        }
        Ok(None)
    }

    fn wished_area(&self, venue: &Venue) -> Option<Area> {
        venue_match::area_for(venue, self.requirements.preferences.areas.first()?)
    }

    /// The area that the diner wants for a new booking, if it takes a request.
    pub(crate) fn area_to_request(&self, venue: &Venue) -> Option<Area> {
        self.wished_area(venue)
            .filter(|it| self.changing.is_none() && venue.is_by_request(Some(it)))
    }

    /// The opt-in areas that have a table, for a diner who has asked for none.
    pub(super) fn free_opt_in_areas(&self, reader: &Reader, venue: &Venue) -> Result<Vec<Area>> {
        let is_open = self.requirements.preferences.areas.is_empty();
        let Some(&day) = self.days.first().filter(|_| is_open) else { return Ok(Vec::new()) };
        let (ask, (_, period)) = (self.ask(None)?, self.period(day, venue.zone()));
        let mut free = free_opt_in_areas(reader, venue, &ask, self.changing, period)?;
        let can_be_said = venue_match::opt_in_areas(venue);
        free.retain(|area| can_be_said.contains(area));
        Ok(free)
    }

    /// The times to offer, in order, with how far the best of the first day's is off.
    fn best_times(
        &self,
        reader: &Reader,
        venue: &Venue,
        area: &Option<Area>,
        reach: Reach,
    ) -> Result<Option<(Minute, Vec<LocalTime>)>> {
        let (most_days, most_times) = match reach {
            Reach::SeveralDays if self.days.len() > 1 => (TIMES_SHOWN, 1),
            _ if self.only.is_some() => (1, 3 * TIMES_SHOWN),
            _ => (1, TIMES_SHOWN),
        };
        let days_tried = match reach {
            Reach::Nearest => 1,
            _ if venue.provider().is_some() => DAYS_AT_PROVIDER,
            _ => self.days.len(),
        };
        let (zone, mut found) = (venue.zone(), Vec::new());
        for &day in self.days.iter().take(days_tried) {
            let best = self.period(day, zone).0;
            let mut times = self.free_times(reader, venue, area, day, reach)?;
            times.sort_by_key(|&time| (zone.minute(time) - best).abs());
            times.truncate(most_times);
            found.extend(
                times.first().map(|&time| ((zone.minute(time) - best).abs(), times.clone())),
            );
            if found.len() == most_days {
                break;
            }
        }
        let Some(&(minutes_off, _)) = found.first() else { return Ok(None) };
        let mut times: Vec<_> = found.into_iter().flat_map(|(_, times)| times).collect();
        times.sort_by_key(|&time| zone.minute(time));
        Ok(Some((minutes_off, times)))
    }

    fn free_times(
        &self,
        reader: &Reader,
        venue: &Venue,
        area: &Option<Area>,
        day: Day,
        reach: Reach,
    ) -> Result<Vec<LocalTime>> {
        let (zone, (best, period)) = (venue.zone(), self.period(day, venue.zone()));
        if venue.provider().is_some() {
            let offers = ask_provider(reader, venue, day, self.party, self.changing)?.offers();
            let open = offers.into_iter().flatten().filter(|it| !it.needs_card && !it.is_request);
            let is_near =
                |at: &LocalTime| reach == Reach::Nearest || period.contains(&zone.minute(*at));
            return Ok(open.map(|offer| offer.at).filter(is_near).collect());
        }
        let ask = self.ask(area.clone())?;
        let mut search = search_as_guest(reader, venue, &ask, self.changing)?;
        let mut times = match reach {
            Reach::Nearest => search.nearest(zone.local(best))?,
            _ => search.times(period)?.unwrap_or_default(),
        };
        // A change asks for a card only if it needs more than the booking has given.
        let may_need_card = card_processor(reader.core).is_ok() || self.changing.is_some();
        times.retain(|&at| may_need_card || !venue.needs_card_at(at, self.party));
        Ok(times)
    }

    fn ask(&self, area: Option<Area>) -> Result<Ask> {
        let accessible = Wishes::need_access(&venue_match::extras(&self.requirements)?.needs);
        Ok(Ask { wishes: Wishes { area, accessible }, ..Ask::new(self.party) })
    }

    /// Why a venue in this server's book has no table on the first day, at the best time alone if
    /// `is_exact`. None if it has one.
    pub(super) fn why_not(
        &self,
        reader: &Reader,
        venue: &Venue,
        is_exact: bool,
    ) -> Result<Option<Reason>> {
        let Some(&day) = self.days.first().filter(|_| venue.provider().is_none()) else {
            return Ok(None);
        };
        let (ask, (best, period)) =
            (self.ask(self.area_to_request(venue))?, self.period(day, venue.zone()));
        let period = if is_exact { best..=best } else { period };
        Ok(search_as_guest(reader, venue, &ask, self.changing)?.times(period)?.err())
    }
}

impl OfferedVenue {
    /// A venue that is spoken of, with no search behind it.
    pub(crate) fn unsearched(reader: &Reader, venue: &Venue) -> OfferedVenue {
        OfferedVenue { rid: venue.rid, area: None, listed: listing(reader, venue, Vec::new()) }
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
        cover_photo_url: file.photos.first().map(|photo| reader.core.image_url(photo).to_string()),
    }
}

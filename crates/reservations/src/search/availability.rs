//! Searches for free times. Whatever they offer can be booked.

use std::sync::Arc;

use maitre_booking::{SlotHash, VenueView, count_turned_away, inputs, search_for};
use maitre_engine::{
    Area, Ask, Bounded, ClockTime, ConfirmationNumber, Day, GivenTime, Labels, LocalTime, Money,
    OrBlank, PartySize, Reason, Rid, Slug, Terms, Venue, Wishes, Zone,
};
use maitre_integrations::providers;
use maitre_providers::{ask_provider, offers_around, unsupported};
use maitre_runtime::{
    Access, Effect, Error, Operation, Query, Reader, Result, Secret, Spec, VenueRef,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A party that searches at one venue, and the reservation that it would move.
struct Searcher {
    venue: Arc<Venue>,
    ask: Ask,
    moving: Option<ConfirmationNumber>,
}

/// Why a search found nothing.
#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "Nothing")]
pub struct NoTimes {
    #[schemars(extend("enum" = Reason::CODES))]
    pub reason: &'static str,
    pub message: &'static str,
    /// Times that would work, nearest first.
    pub alternatives: Vec<LocalTime>,
    /// The reason, of which `reason` is only the code.
    #[serde(skip)]
    pub why: Reason,
}

impl NoTimes {
    pub fn is_closed(&self) -> bool {
        matches!(self.why, Reason::Closed | Reason::BetweenSeatings)
    }

    /// If so, a request may get the party a table where the waitlist never would.
    pub fn is_about_party_size(&self) -> bool {
        matches!(self.why, Reason::PartySize | Reason::WrongTables)
    }

    /// Whether a request or a place on the waitlist could still lead to a table that day.
    pub fn is_worth_enquiring(&self) -> bool {
        !self.is_closed() && !matches!(self.why, Reason::Past | Reason::TooSoon | Reason::TooFar)
    }
}

impl Searcher {
    fn new(
        reader: &mut Reader,
        venue: &VenueRef,
        (party, area, needs): (PartySize, &OrBlank<Area>, &Option<Labels>),
        (moving, token): (Option<ConfirmationNumber>, &OrBlank<Secret>),
    ) -> Result<Searcher> {
        let venue = reader.venue(venue)?;
        let before = moving.map(|number| reader.managed(number, token.0.as_ref())).transpose()?;
        if before.as_ref().is_some_and(|reservation| reservation.rid != venue.rid) {
            return Err(Error::invalid("confirmation_number", "is a booking at another venue"));
        }
        if venue.provider().is_some() && area.0.is_some() {
            return Err(unsupported("area"));
        }
        let sitting = before.as_ref().map(|reservation| &reservation.sitting);
        let ask = inputs::ask(&venue, party, sitting, area.0.as_ref(), needs.as_ref())?;
        Ok(Searcher { venue, ask, moving })
    }

    /// The provider's offers on these days, or None for a venue in this server's book.
    fn provider_offers(
        &self,
        reader: &Reader,
        days: impl Iterator<Item = Day>,
    ) -> Result<Option<Vec<providers::Offer>>> {
        let ask =
            |day| ask_provider(reader, &self.venue, day, self.ask.party, self.moving)?.offers();
        self.venue
            .provider()
            .map(|_| Ok(days.map(ask).collect::<Result<Vec<_>>>()?.concat()))
            .transpose()
    }

    fn nothing(&self, reader: &Reader, why: Reason, wanted: LocalTime) -> Result<NoTimes> {
        if self.venue.provider().is_some() {
            let message = "The venue's provider has no table for that party then.";
            let why = Reason::Full;
            return Ok(NoTimes { reason: why.code(), message, alternatives: Vec::new(), why });
        }
        if self.moving.is_none() {
            count_turned_away(reader, &self.venue, wanted, self.ask.party, why);
        }
        let alternatives =
            search_for(reader, &self.venue, &self.ask, self.moving)?.nearest(wanted)?;
        Ok(NoTimes { reason: why.code(), message: why.explain(), alternatives, why })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetAvailability {
    pub venue: VenueRef,
    pub party_size: PartySize,
    /// The venue's local time.
    pub start_date_time: GivenTime,
    /// 180 if left out.
    pub forward_minutes: Option<Bounded<0, 720>>,
    pub backward_minutes: Option<Bounded<0, 720>>,
    #[serde(default)]
    pub area: OrBlank<Area>,
    pub needs: Option<Labels>,
    /// A booking to be moved. Its own table counts as free.
    pub confirmation_number: Option<ConfirmationNumber>,
    #[serde(default)]
    pub manage_token: OrBlank<Secret>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Times {
    pub rid: Rid,
    pub party_size: PartySize,
    /// In ascending order.
    pub times: Vec<LocalTime>,
    /// Stands for this party in a hold.
    pub slot_hash: SlotHash,
    /// A party of this size must leave a card at some or all of these times.
    pub card_required: bool,
    #[serde(flatten)]
    pub nothing: Option<NoTimes>,
}

impl Operation for GetAvailability {
    const SPEC: Spec = Spec {
        name: "get_availability",
        description: "List the free times in a period, both ends included. For whole days, or for \
                      areas, use search_availability.",
        access: Access::Anyone,
        effect: Effect::Searches,
        errors: &[],
        example: r#"{"venue": "harbor-table", "party_size": 2,
                     "start_date_time": "2026-11-14T19:00"}"#,
    };
    type Output = Times;
}

impl Query for GetAvailability {
    fn run(&self, reader: &mut Reader) -> Result<Times> {
        let party = (self.party_size, &self.area, &self.needs);
        let moving = (self.confirmation_number, &self.manage_token);
        let searcher = Searcher::new(reader, &self.venue, party, moving)?;
        let Searcher { venue, ask, moving } = &searcher;
        let start = venue.zone().roughly(self.start_date_time);
        let first = start - self.backward_minutes.map_or(0, i64::from);
        let last = start + self.forward_minutes.map_or(180, i64::from);
        let [first_day, last_day] =
            [first, last].map(|minute| venue.zone().local(minute - 5 * 60).date());
        let found = match searcher.provider_offers(
            reader,
            (0..=last_day.days_since(first_day)).map(|n| first_day.plus(n)),
        )? {
            None => search_for(reader, venue, ask, *moving)?.times(first..=last)?,
            Some(offers) => {
                let times = offers
                    .iter()
                    .filter(|offer| !offer.is_request && !offer.needs_card)
                    .map(|offer| offer.at);
                let times: Vec<_> =
                    times.filter(|&at| (first..=last).contains(&venue.zone().minute(at))).collect();
                if times.is_empty() { Err(Reason::Full) } else { Ok(times) }
            }
        };
        let (times, nothing) = match found {
            Ok(times) => (times, None),
            Err(why) => {
                (Vec::new(), Some(searcher.nothing(reader, why, venue.zone().local(start))?))
            }
        };
        let Wishes { area, accessible } = ask.wishes.clone();
        Ok(Times {
            rid: venue.rid,
            party_size: ask.party,
            card_required: times.iter().any(|&at| venue.needs_card_at(at, ask.party))
                || times.is_empty() && venue.terms.needs_card(ask.party),
            times,
            slot_hash: SlotHash { rid: venue.rid, party: ask.party, area, accessible },
            nothing,
        })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SearchAvailability {
    pub venue: VenueRef,
    pub date: Day,
    pub party_size: PartySize,
    /// Keeps the times within two hours of this one.
    pub time: Option<ClockTime>,
    pub num_days: Option<Bounded<1, 31>>,
    #[serde(default)]
    pub area: OrBlank<Area>,
    /// Such as wheelchair.
    pub needs: Option<Labels>,
    /// A booking to be moved. Its own table counts as free.
    pub confirmation_number: Option<ConfirmationNumber>,
    #[serde(default)]
    pub manage_token: OrBlank<Secret>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Slots {
    pub venue: Slug,
    pub timezone: Zone,
    pub party_size: PartySize,
    pub slots: Vec<Slot>,
    /// What cancelling late or not coming costs. Null if the venue's provider does not say.
    pub terms: Option<Terms>,
    #[serde(flatten)]
    pub nothing: Option<NoTimes>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Slot {
    pub date_time: LocalTime,
    /// An area with a free table, if there is one. It is promised only if the hold names it.
    #[schemars(extend("x-untrusted" = true))]
    pub area: Option<Area>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub other_areas: Vec<Area>,
    /// For request, use request_reservation in place of a hold.
    #[serde(rename = "type")]
    pub kind: SlotKind,
    pub card_required: bool,
    /// To be paid on booking.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deposit: Option<Money>,
    /// The connected diner's membership that opens this time. Others do not see it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub members_only: Option<Slug>,
    /// A remote venue's cancellation policy.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-untrusted" = true))]
    pub policy: Option<String>,
}

impl Slot {
    /// Whether a guest can only request this time: the staff decide on it, or it needs a card that
    /// the venue cannot take.
    pub fn needs_request(&self, venue: &VenueView) -> bool {
        matches!(self.kind, SlotKind::Request) || self.card_required && !venue.takes_cards
    }

    pub fn is_in_area(&self, area: &Area) -> bool {
        self.area.iter().chain(&self.other_areas).any(|own| own == area)
    }
}

#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SlotKind {
    Book,
    Request,
}

impl From<providers::Offer> for Slot {
    fn from(offer: providers::Offer) -> Slot {
        let kind = if offer.is_request { SlotKind::Request } else { SlotKind::Book };
        let (date_time, card_required, policy) = (offer.at, offer.needs_card, offer.policy);
        Slot {
            date_time,
            area: None,
            other_areas: Vec::new(),
            kind,
            card_required,
            deposit: None,
            members_only: None,
            policy,
        }
    }
}

impl SearchAvailability {
    pub fn new(venue: VenueRef, date: Day, party_size: PartySize) -> SearchAvailability {
        SearchAvailability {
            venue,
            date,
            party_size,
            time: None,
            num_days: None,
            area: OrBlank(None),
            needs: None,
            confirmation_number: None,
            manage_token: OrBlank(None),
        }
    }
}

impl Operation for SearchAvailability {
    const SPEC: Spec = Spec {
        name: "search_availability",
        description: "List the times at which a party can book at one restaurant, in its local \
                      time. If there are none, it says why and gives the nearest. It keeps no \
                      table: create_hold does.",
        access: Access::Anyone,
        effect: Effect::Searches,
        errors: &[],
        example: r#"{"venue": "harbor-table", "date": "2026-11-14", "party_size": 2}"#,
    };
    type Output = Slots;
}

impl Query for SearchAvailability {
    fn run(&self, reader: &mut Reader) -> Result<Slots> {
        let party = (self.party_size, &self.area, &self.needs);
        let moving = (self.confirmation_number, &self.manage_token);
        let searcher = Searcher::new(reader, &self.venue, party, moving)?;
        let (venue, mut slots, mut why) = (&searcher.venue, Vec::new(), Reason::Closed);
        let days = (0..self.num_days.map_or(1, i64::from)).map(|n| self.date.plus(n));
        let mut terms = Some(venue.terms);
        if let Some(offers) = searcher.provider_offers(reader, days.clone())? {
            terms = offers.first().and_then(|offer| offer.terms);
            slots.extend(offers_around(offers, self.time).map(Slot::from));
        } else {
            for day in days {
                match self.slots(reader, &searcher, day)? {
                    Ok(found) => slots.extend(found),
                    Err(reason) => why = why.max(reason),
                }
            }
        }
        let wanted = venue.time_on(self.date, self.time.unwrap_or(ClockTime::EVENING));
        Ok(Slots {
            venue: venue.file.key.clone(),
            timezone: venue.zone().clone(),
            party_size: self.party_size,
            terms,
            nothing: slots.is_empty().then(|| searcher.nothing(reader, why, wanted)).transpose()?,
            slots,
        })
    }
}

impl SearchAvailability {
    fn slots(
        &self,
        reader: &Reader,
        searcher: &Searcher,
        day: Day,
    ) -> Result<Result<Vec<Slot>, Reason>> {
        let Searcher { venue, ask, moving } = searcher;
        let mut search = search_for(reader, venue, ask, *moving)?;
        search.pass.by_request = true;
        let times = match search.around(day, self.time)? {
            Ok(times) => times,
            Err(why) => return Ok(Err(why)),
        };
        let service = reader.service_without(venue.rid, day, *moving)?;
        let slot = |date_time| {
            let mut areas = service.free_areas(ask, date_time).into_iter();
            let terms = venue.terms_at(date_time);
            let (card_required, deposit) = (terms.needs_card(ask.party), terms.deposit(ask.party));
            let restrictions = venue.restrictions(day, date_time, ask.party);
            let members_only = restrictions.iter().find_map(|each| each.members_only.clone());
            let is_request = restrictions.iter().any(|each| each.request_only);
            let (area, kind) =
                (areas.next(), if is_request { SlotKind::Request } else { SlotKind::Book });
            Slot {
                date_time,
                area,
                other_areas: areas.collect(),
                kind,
                card_required,
                deposit,
                members_only,
                policy: None,
            }
        };
        Ok(Ok(times.into_iter().map(slot).collect()))
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetAvailableDates {
    pub venue: VenueRef,
    pub start_date: Day,
    /// 7 if left out.
    pub num_days: Option<Bounded<1, 366>>,
    /// Keeps only the days with a free table for this many.
    pub party_size: Option<PartySize>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Dates {
    pub venue: Slug,
    pub dates: Vec<Day>,
}

impl Operation for GetAvailableDates {
    const SPEC: Spec = Spec {
        name: "get_available_dates",
        description: "List the days on which a restaurant takes online bookings. For the times on \
                      one of them, use search_availability.",
        access: Access::Anyone,
        effect: Effect::Searches,
        errors: &[],
        example: r#"{"venue": "harbor-table", "start_date": "2026-11-14", "num_days": 7}"#,
    };
    type Output = Dates;
}

impl Query for GetAvailableDates {
    fn run(&self, reader: &mut Reader) -> Result<Dates> {
        let (venue, mut dates) = (reader.venue(&self.venue)?, Vec::new());
        for day in (0..self.num_days.map_or(7, i64::from)).map(|n| self.start_date.plus(n)) {
            let is_available = match self.party_size.map(Ask::new) {
                // A provider tells only of free times, so with no size, a table for two is asked for.
                _ if venue.provider().is_some() => {
                    let party = self.party_size.unwrap_or(PartySize::of::<2>());
                    ask_provider(reader, &venue, day, party, None)?
                        .offers()?
                        .iter()
                        .any(|offer| !offer.is_request)
                }
                Some(ask) => search_for(reader, &venue, &ask, None)?.day(day)?.is_ok(),
                None => venue.takes_bookings(day, reader.now),
            };
            dates.extend(is_available.then_some(day));
        }
        Ok(Dates { venue: venue.file.key.clone(), dates })
    }
}

//! The free times on whole days, with their areas and terms. Whatever is listed can be booked.

use maitre_booking::{VenueView, search_for};
use maitre_engine::{
    Area, Bounded, ClockTime, ConfirmationNumber, Day, Labels, LocalTime, Money, OrBlank,
    PartySize, Reason, Slug, Terms, Zone,
};
use maitre_integrations::providers;
use maitre_providers::offers_around;
use maitre_runtime::{Access, Effect, Operation, Query, Reader, Result, Secret, Spec, VenueRef};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::search::searcher::{NoTimes, SearchInput, Searcher};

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
        let input = SearchInput {
            party: self.party_size,
            area: self.area.0.as_ref(),
            needs: self.needs.as_ref(),
            moving: self.confirmation_number,
            token: self.manage_token.0.as_ref(),
        };
        let searcher = Searcher::new(reader, &self.venue, input)?;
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
            nothing: slots
                .is_empty()
                .then(|| searcher.no_times(reader, why, wanted))
                .transpose()?,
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

//! The free times on whole days, with their areas and terms. Whatever is listed can be booked.

use maitre_booking::{EventView, MenuView, VenueView, search_for};
use maitre_engine::{
    Area, Bounded, ClockTime, ConfirmationNumber, Day, Labels, LocalTime, Money, Name, OrBlank,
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
    /// A hold of your own. Its table counts as free.
    #[serde(default)]
    #[schemars(extend("x-advanced" = true))]
    pub hold_id: OrBlank<Secret>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Slots {
    pub venue: Slug,
    pub timezone: Zone,
    pub party_size: PartySize,
    pub slots: Vec<Slot>,
    /// More times, in the areas that a party gets only by naming them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub opt_in_areas: Vec<AreaSlots>,
    /// The special days among those that were searched.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub events: Vec<EventView>,
    /// The menus of those days. Where a slot names one, every guest has it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub menus: Vec<MenuView>,
    /// What cancelling late or not coming costs. Null if the venue's provider does not say.
    pub terms: Option<Terms>,
    #[serde(flatten)]
    pub nothing: Option<NoTimes>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct AreaSlots {
    #[schemars(extend("x-untrusted" = true))]
    pub area: Area,
    /// For the whole party.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minimum_spend: Option<Money>,
    pub slots: Vec<Slot>,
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
    /// The name of the menu that every guest has.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-untrusted" = true))]
    pub menu: Option<Name>,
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
            menu: None,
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
            hold_id: OrBlank(None),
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
        reader.count_as_free(self.hold_id.0.as_ref())?;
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
        let minimum_spend = venue.minimum_spend(searcher.ask.wishes.area.as_ref());
        let mut terms = Some(Terms { minimum_spend, ..venue.terms });
        if let Some(offers) = searcher.provider_offers(reader, days.clone())? {
            terms = offers.first().and_then(|offer| offer.terms);
            slots.extend(offers_around(offers, self.time).map(Slot::from));
        } else {
            for day in days.clone() {
                match self.slots(reader, &searcher, day)? {
                    Ok(found) => slots.extend(found),
                    Err(reason) => why = why.max(reason),
                }
            }
        }
        let wanted = venue.time_on(self.date, self.time.unwrap_or(ClockTime::EVENING));
        let opt_in_areas = self.opt_in_areas(reader, &searcher, days.clone())?;
        let mut nothing =
            slots.is_empty().then(|| searcher.no_times(reader, why, wanted)).transpose()?;
        if let Some(nothing) = nothing.as_mut().filter(|_| !opt_in_areas.is_empty()) {
            nothing.hint = "Offer the times in opt_in_areas, and name the area to book one.";
        }
        let mut menus = Vec::new();
        for menu in days.clone().flat_map(|day| MenuView::on(venue, day)) {
            menus.extend((!menus.contains(&menu)).then_some(menu));
        }
        Ok(Slots {
            opt_in_areas,
            events: days.filter_map(|day| EventView::on(venue, day)).collect(),
            menus,
            venue: venue.file.key.clone(),
            timezone: venue.zone().clone(),
            party_size: self.party_size,
            terms,
            nothing,
            slots,
        })
    }
}

impl SearchAvailability {
    /// Empty for a party that has named an area.
    fn opt_in_areas(
        &self,
        reader: &Reader,
        searcher: &Searcher,
        days: impl Iterator<Item = Day> + Clone,
    ) -> Result<Vec<AreaSlots>> {
        let (venue, mut found) = (&searcher.venue, Vec::new());
        if venue.file.areas.is_empty() || searcher.ask.wishes.area.is_some() {
            return Ok(found);
        }
        for area in venue.online_areas().filter(|area| venue.is_opt_in(area)) {
            let (mut there, mut slots) = (searcher.clone(), Vec::new());
            there.ask.wishes.area = Some(area.clone());
            for day in days.clone() {
                slots.extend(self.slots(reader, &there, day)?.unwrap_or_default());
            }
            let (area, minimum_spend) = (area.clone(), venue.minimum_spend(Some(area)));
            found.extend((!slots.is_empty()).then_some(AreaSlots { area, minimum_spend, slots }));
        }
        Ok(found)
    }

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
            let is_request = restrictions.iter().any(|each| each.request_only)
                || venue.is_by_request(ask.wishes.area.as_ref());
            let (area, kind) =
                (areas.next(), if is_request { SlotKind::Request } else { SlotKind::Book });
            Slot {
                date_time,
                area,
                other_areas: areas.collect(),
                kind,
                card_required,
                deposit,
                menu: venue.menu_at(date_time).map(|menu| menu.name.clone()),
                members_only,
                policy: None,
            }
        };
        Ok(Ok(times.into_iter().map(slot).collect()))
    }
}

//! A venue, in a list and in full.

use jiff::Timestamp;
use maitre_engine::{
    Address, Area, BookingRules, ClockTime, Closure, Combination, Counter, Currency, Day, Facts,
    GuestQuestion, Labels, Line, List, LocalTime, Membership, MinQuantity, Money, Name,
    NoShowTerms, PartySize, Rid, Season, Shift, Slug, SpecialDay, Table, TableId, Terms, Text,
    Venue, Weekday, Zone, minute_of,
};
use maitre_runtime::{Caller, Core};
use schemars::JsonSchema;
use serde::Serialize;

use crate::views::menu::{EventView, MenuView};

const MOST_EVENTS: usize = 12;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct VenueSummary {
    /// The venue's key: what actions take as `venue`.
    pub id: Slug,
    pub rid: Rid,
    #[schemars(extend("x-untrusted" = true))]
    pub name: Name,
    #[schemars(extend("x-untrusted" = true))]
    pub cuisine: Option<Name>,
    #[schemars(extend("x-untrusted" = true))]
    pub address: Address,
    pub timezone: Zone,
    pub price_per_person: Option<Money>,
    #[schemars(extend("x-untrusted" = true))]
    pub tags: Labels,
    /// Only for a venue whose book is not ours. Its hours and policies are then not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provider: Option<Slug>,
    /// From the place or the coordinates of a search, if the venue gives its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distance_km: Option<f64>,
    /// Free times nearest to the one asked for, on each day that the search named.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub times: Option<Vec<LocalTime>>,
}

impl VenueSummary {
    pub fn new(venue: &Venue) -> VenueSummary {
        let file = &venue.file;
        VenueSummary {
            id: file.key.clone(),
            rid: venue.rid,
            name: file.name.clone(),
            cuisine: file.cuisine.clone(),
            address: file.address.clone(),
            timezone: file.timezone.clone(),
            price_per_person: file.price_per_person.map(|price| price.money(venue.currency())),
            tags: file.tags.clone(),
            provider: venue.provider(),
            distance_km: None,
            times: None,
        }
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Venue")]
pub struct VenueView {
    #[serde(flatten)]
    pub summary: VenueSummary,
    #[schemars(extend("x-untrusted" = true))]
    pub description: Option<Text<2000>>,
    pub phone: Option<Line<40>>,
    pub currency: Currency,
    /// The time on the venue's clock now.
    pub local_time: LocalTime,
    /// Its service day, which after midnight may still be the day before.
    pub today: Day,
    #[schemars(extend("x-untrusted" = true))]
    pub photos: Vec<Line<500>>,
    #[schemars(extend("x-untrusted" = true))]
    pub menu_url: Option<Line<500>>,
    /// The house rules. Show them to the diner.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-untrusted" = true))]
    pub policy: Option<Text<2000>>,
    /// What it would like to know. A booking takes them as `answers: [{question, answer}]`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub questions: Vec<GuestQuestion>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-untrusted" = true))]
    pub privacy_url: Option<Line<500>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-untrusted" = true))]
    pub terms_url: Option<Line<500>>,
    /// What the restaurant says on topics such as parking. Nothing is known of any other.
    #[schemars(extend("x-untrusted" = true))]
    pub facts: Facts,
    /// The limits for booking online. Null if no table can be.
    pub min_party_size: Option<PartySize>,
    pub max_party_size: Option<PartySize>,
    #[schemars(extend("x-untrusted" = true))]
    pub areas: Vec<Area>,
    /// For those areas that have a season or hours, or that a party gets only by naming them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub area_rules: Vec<AreaView>,
    pub hours: Vec<Hours>,
    /// The next special days that have a name or a menu.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub events: Vec<EventView>,
    /// What every guest has at the date_time that was asked about.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-untrusted" = true))]
    pub menu: Option<MenuView>,
    /// It has closed for good.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub archived: bool,
    pub policies: Policies,
    /// Allergies, diets and needs that it says it cannot meet.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub cannot_cater_for: Vec<Line<100>>,
    /// Whether a booking can have upgrades, and whether it must. See get_upgrade_categories.
    pub has_upgrades: bool,
    pub needs_upgrades: bool,
    /// If not, a party that must leave a card can only send a request.
    pub takes_cards: bool,
    #[serde(flatten)]
    pub staff: Option<VenueForStaff>,
}

/// A usual shift. Special days and closures show in availability.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Hours {
    #[schemars(extend("x-untrusted" = true))]
    pub name: Option<Name>,
    pub days: List<Weekday, 7>,
    pub first_seating: ClockTime,
    pub last_seating: ClockTime,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-untrusted" = true))]
    pub menu: Option<MenuView>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Area")]
pub struct AreaView {
    #[schemars(extend("x-untrusted" = true))]
    pub name: Area,
    pub season: Option<Season>,
    pub first_seating: Option<ClockTime>,
    pub last_seating: Option<ClockTime>,
    /// A party is put here only if it names the area.
    pub opt_in: bool,
    /// Use request_reservation in place of a hold.
    pub request_only: bool,
    /// For the whole party.
    pub minimum_spend: Option<Money>,
}

impl AreaView {
    fn new(area: &Area, venue: &Venue) -> Option<AreaView> {
        let rules = venue.area_rules(Some(area))?;
        Some(AreaView {
            name: area.clone(),
            season: rules.season,
            first_seating: rules.first_seating,
            last_seating: rules.last_seating,
            opt_in: rules.is_opt_in(),
            request_only: rules.request_only,
            minimum_spend: venue.minimum_spend(Some(area)),
        })
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Policies {
    #[serde(flatten)]
    pub booking: BookingRules,
    #[serde(flatten)]
    pub terms: Terms,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct VenueForStaff {
    pub group: Option<Slug>,
    /// With each seat of a counter as a table for one.
    pub tables: Vec<Table>,
    pub combinations: Vec<Combination>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub counters: Vec<Counter>,
    pub shifts: Vec<Shift>,
    pub special_days: Vec<SpecialDay>,
    pub closures: Vec<Closure>,
    pub no_show: NoShowTerms,
    /// Whether its rules ask any party for a card.
    #[serde(skip)]
    pub asks_for_cards: bool,
    pub memberships: Vec<Membership>,
}

impl VenueForStaff {
    /// The table with exactly this name, or else one whose name differs only in case.
    pub fn table_named(&self, name: &str) -> Option<&Table> {
        let exact = self.tables.iter().find(|table| *table.id == *name);
        exact.or_else(|| self.tables.iter().find(|table| table.id.matches(name)))
    }

    /// Every area, in the order of the tables.
    pub fn areas(&self) -> Vec<&Area> {
        let mut areas: Vec<&Area> = Vec::new();
        for area in self.tables.iter().filter_map(|table| table.area.as_ref()) {
            areas.extend(areas.iter().all(|known| !known.matches(area)).then_some(area));
        }
        areas
    }

    /// The tables that a party takes when a host puts it at `table`. If that table is too small,
    /// they are the smallest combination that includes it and is large enough, if there is one.
    /// At a counter they are that seat and its neighbours.
    pub fn tables_to_seat(&self, party: PartySize, table: &Table) -> Vec<TableId> {
        if let Some(seats) = self.counters.iter().find_map(|it| it.seats_from(&table.id, party)) {
            return seats;
        }
        let large_enough = self.combinations.iter().filter(|joined| {
            table.max < party && party <= joined.max && joined.tables.contains(&table.id)
        });
        let smallest = large_enough.min_by_key(|joined| joined.max);
        smallest.map_or_else(|| vec![table.id.clone()], |joined| joined.tables.to_vec())
    }
}

impl VenueView {
    pub fn new(core: &Core, venue: &Venue, caller: &Caller, now: Timestamp) -> VenueView {
        let file = &venue.file;
        let (min_party_size, max_party_size) = venue.party_sizes().unzip();
        let hours = file.shifts.iter().map(|shift| Hours {
            name: shift.name.clone(),
            days: shift.days.clone(),
            first_seating: shift.first_seating,
            last_seating: shift.last_seating,
            menu: shift.menu.as_ref().map(|menu| MenuView::new(menu, venue)),
        });
        let staff = caller.hosts(venue.rid).then(|| VenueForStaff {
            group: file.group.clone(),
            tables: venue.tables.clone(),
            counters: file.counters.to_vec(),
            combinations: file.combinations.to_vec(),
            shifts: file.shifts.to_vec(),
            special_days: file.special_days.to_vec(),
            closures: file.closures.to_vec(),
            no_show: venue.terms.no_show,
            asks_for_cards: file.takes_cards(),
            memberships: file.memberships.to_vec(),
        });
        VenueView {
            summary: VenueSummary::new(venue),
            description: file.description.clone(),
            phone: file.phone.clone(),
            currency: venue.currency(),
            local_time: venue.zone().local(minute_of(now)),
            today: venue.today(now),
            photos: file.photos.iter().map(|photo| core.image_url(photo)).collect(),
            policy: file.policy.clone(),
            questions: file.questions.to_vec(),
            privacy_url: file.privacy_url.clone(),
            terms_url: file.terms_url.clone(),
            menu_url: file.menu_url.clone(),
            facts: file.facts.clone(),
            min_party_size,
            max_party_size,
            areas: venue.online_areas().cloned().collect(),
            area_rules: venue.online_areas().filter_map(|it| AreaView::new(it, venue)).collect(),
            hours: hours.filter(|_| file.archived_from.is_none()).collect(),
            events: EventView::upcoming(venue, venue.today(now), MOST_EVENTS),
            menu: None,
            archived: file.archived_from.is_some(),
            policies: Policies {
                booking: BookingRules { reset_minutes: None, ..file.booking.clone() },
                terms: venue.terms,
            },
            cannot_cater_for: file.cannot_cater_for.to_vec(),
            takes_cards: core.abilities.takes_cards && venue.provider().is_none(),
            has_upgrades: !file.upgrade_categories.is_empty(),
            needs_upgrades: file
                .upgrade_categories
                .iter()
                .any(|c| c.min_quantity_type != MinQuantity::NoneRequired),
            staff,
        }
    }
}

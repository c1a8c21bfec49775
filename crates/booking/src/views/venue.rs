//! A venue, in a list and in full.

use jiff::Timestamp;
use maitre_engine::{
    Address, Area, BookingRules, ClockTime, Closure, Combination, Currency, Day, Facts, Labels,
    Line, List, LocalTime, Membership, MinQuantity, Money, Name, NoShowTerms, PartySize, Rid,
    Shift, Slug, SpecialDay, Table, TableId, Terms, Text, Venue, Weekday, Zone, minute_of,
};
use maitre_runtime::Caller;
use schemars::JsonSchema;
use serde::Serialize;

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
    /// What the restaurant says on topics such as parking. Nothing is known of any other.
    #[schemars(extend("x-untrusted" = true))]
    pub facts: Facts,
    /// The limits for booking online. Null if no table can be.
    pub min_party_size: Option<PartySize>,
    pub max_party_size: Option<PartySize>,
    #[schemars(extend("x-untrusted" = true))]
    pub areas: Vec<Area>,
    pub hours: Vec<Hours>,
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
    pub tables: Vec<Table>,
    pub combinations: Vec<Combination>,
    pub shifts: Vec<Shift>,
    pub special_days: Vec<SpecialDay>,
    pub closures: Vec<Closure>,
    pub no_show: NoShowTerms,
    pub memberships: Vec<Membership>,
}

impl VenueForStaff {
    /// The table with exactly this name, or else one whose name differs only in case.
    pub fn table_named(&self, name: &str) -> Option<&Table> {
        let exact = self.tables.iter().find(|table| *table.id == *name);
        exact.or_else(|| self.tables.iter().find(|table| table.id.matches(name)))
    }

    /// The tables that a party takes when a host puts it at `table`. If that table is too small,
    /// they are the smallest combination that includes it and is large enough, if there is one.
    pub fn tables_to_seat(&self, party: PartySize, table: &Table) -> Vec<TableId> {
        let large_enough = self.combinations.iter().filter(|joined| {
            table.max < party && party <= joined.max && joined.tables.contains(&table.id)
        });
        let smallest = large_enough.min_by_key(|joined| joined.max);
        smallest.map_or_else(|| vec![table.id.clone()], |joined| joined.tables.to_vec())
    }
}

impl VenueView {
    pub fn new(venue: &Venue, caller: &Caller, now: Timestamp) -> VenueView {
        let file = &venue.file;
        let (min_party_size, max_party_size) = venue.party_sizes().unzip();
        let hours = file.shifts.iter().map(|shift| Hours {
            name: shift.name.clone(),
            days: shift.days.clone(),
            first_seating: shift.first_seating,
            last_seating: shift.last_seating,
        });
        let staff = caller.hosts(venue.rid).then(|| VenueForStaff {
            group: file.group.clone(),
            tables: file.tables.to_vec(),
            combinations: file.combinations.to_vec(),
            shifts: file.shifts.to_vec(),
            special_days: file.special_days.to_vec(),
            closures: file.closures.to_vec(),
            no_show: venue.terms.no_show,
            memberships: file.memberships.to_vec(),
        });
        VenueView {
            summary: VenueSummary::new(venue),
            description: file.description.clone(),
            phone: file.phone.clone(),
            currency: venue.currency(),
            local_time: venue.zone().local(minute_of(now)),
            today: venue.today(now),
            photos: file.photos.to_vec(),
            menu_url: file.menu_url.clone(),
            facts: file.facts.clone(),
            min_party_size,
            max_party_size,
            areas: venue.online_areas().cloned().collect(),
            hours: hours.collect(),
            policies: Policies {
                booking: BookingRules { reset_minutes: None, ..file.booking.clone() },
                terms: venue.terms,
            },
            cannot_cater_for: file.cannot_cater_for.to_vec(),
            takes_cards: false,
            has_upgrades: !file.upgrade_categories.is_empty(),
            needs_upgrades: file
                .upgrade_categories
                .iter()
                .any(|c| c.min_quantity_type != MinQuantity::NoneRequired),
            staff,
        }
    }
}

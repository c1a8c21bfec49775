//! The venue file, field by field. It is also the form in which a venue is stored.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use super::floor::{MAX_AREA_RULES, MAX_COUNTERS, MAX_TABLES};
use crate::{
    Area, AreaRules, Bounded, ClockTime, Colour, Counter, Country, Currency, Day, Degrees, Email,
    Facts, Labels, Line, List, LocaleTag, MajorUnits, Membership, Menu, Minutes, Name, PartySize,
    Restriction, Rid, Slug, TableId, Text, UpgradeCategory, Weekday, Zone,
};

pub type Covers = Bounded<0, 60000>;
pub(super) type Hours = Bounded<0, 60000>;
type Interval = Bounded<5, 720>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct VenueFile {
    /// Assigned if left out.
    pub rid: Option<Rid>,
    /// The venue's name in URLs and actions.
    pub key: Slug,
    /// Venues in one group share their guests.
    pub group: Option<Slug>,
    pub name: Name,
    pub description: Option<Text<2000>>,
    pub cuisine: Option<Name>,
    pub timezone: Zone,
    /// The language, clock, dates and money. By default, those of the address's country.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub locale: Option<LocaleTag>,
    /// By default that of the address's country, or else USD.
    pub currency: Option<Currency>,
    pub phone: Option<Line<40>>,
    /// Gets notices of bookings, and guests' replies to their mail.
    pub email: Option<Email>,
    #[serde(default, deserialize_with = "or_empty")]
    pub address: Address,
    pub price_per_person: Option<MajorUnits>,
    #[serde(default)]
    pub tags: Labels,
    /// Allergies, diets and needs for which the concierge must not suggest it.
    #[serde(default)]
    pub cannot_cater_for: Labels,
    /// Their https addresses, or the paths of uploads. The first is the cover.
    #[serde(default)]
    pub photos: List<Line<500>, 20>,
    /// As a photo is given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub logo: Option<Line<500>>,
    /// Of buttons and links. It is darkened or lightened as far as reading needs.
    #[serde(alias = "colour", skip_serializing_if = "Option::is_none")]
    pub color: Option<Colour>,
    /// The house rules, which guests read before they book.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub policy: Option<Text<2000>>,
    /// Asked on the booking page.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub questions: List<GuestQuestion, 10>,
    /// The https address of its privacy notice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub privacy_url: Option<Line<500>>,
    /// The https address of its terms.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terms_url: Option<Line<500>>,
    /// The https address of its menu.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub menu_url: Option<Line<500>>,
    /// Any topics, such as parking or dress_code. Diners and agents are shown them.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub facts: Facts,
    #[serde(default, deserialize_with = "or_empty")]
    pub booking: BookingRules,
    #[serde(default)]
    pub tables: List<Table, MAX_TABLES>,
    #[serde(default)]
    pub combinations: List<Combination, 500>,
    /// Rows of seats, such as a bar or a shared table.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub counters: List<Counter, MAX_COUNTERS>,
    /// Rules for the areas that tables and counters name.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub areas: List<AreaRules, MAX_AREA_RULES>,
    pub shifts: List<Shift, 50>,
    #[serde(default)]
    pub special_days: List<SpecialDay, 1000>,
    #[serde(default)]
    pub closures: List<Closure, 1000>,
    pub cancellation: Option<CancellationRules>,
    #[serde(default, deserialize_with = "or_empty")]
    pub no_show: NoShowRules,
    #[serde(default, deserialize_with = "or_empty")]
    pub deposit: DepositRules,
    #[serde(default)]
    pub memberships: List<Membership, 50>,
    #[serde(default)]
    pub upgrade_categories: List<UpgradeCategory, 50>,
    /// The connected Stripe account that its guests pay. By default, the server's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stripe_account: Option<Line<100>>,
    /// Set by a provider's directory, and never by a file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    pub remote: Option<crate::RemoteVenue>,
    /// Set by the staff. Applying a file leaves them as they are.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(skip)]
    pub online_stops: Vec<crate::OnlineStop>,
    /// An archived venue is closed from this day on. Applying a file leaves it as it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    pub archived_from: Option<Day>,
    /// All that is left of a deleted venue is its rid, which no other venue may have.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(skip)]
    pub is_deleted: bool,
}

impl VenueFile {
    /// A file with no tables or shifts, and the default for everything else.
    pub fn new(key: Slug, name: Name, timezone: Zone) -> VenueFile {
        VenueFile {
            key,
            name,
            timezone,
            rid: None,
            group: None,
            description: None,
            cuisine: None,
            currency: None,
            phone: None,
            email: None,
            price_per_person: None,
            cancellation: None,
            remote: None,
            online_stops: Vec::new(),
            archived_from: None,
            is_deleted: false,
            stripe_account: None,
            counters: List::default(),
            areas: List::default(),
            address: Address::default(),
            booking: BookingRules::default(),
            no_show: NoShowRules::default(),
            deposit: DepositRules::default(),
            tags: List::default(),
            cannot_cater_for: List::default(),
            photos: List::default(),
            menu_url: None,
            locale: None,
            logo: None,
            color: None,
            policy: None,
            questions: List::default(),
            privacy_url: None,
            terms_url: None,
            facts: Facts::default(),
            tables: List::default(),
            combinations: List::default(),
            shifts: List::default(),
            special_days: List::default(),
            closures: List::default(),
            memberships: List::default(),
            upgrade_categories: List::default(),
        }
    }

    /// This file with what the staff have set apart from any file, as `other` has it.
    pub fn with_status_of(self, other: Option<&VenueFile>) -> VenueFile {
        VenueFile {
            online_stops: other.map(|it| it.online_stops.clone()).unwrap_or_default(),
            archived_from: other.and_then(|it| it.archived_from),
            ..self
        }
    }

    /// The usual shifts and those of special days, each list with its place in the file.
    pub(super) fn shift_lists(&self) -> impl Iterator<Item = (String, &[Shift])> {
        let special = self.special_days.iter().enumerate();
        let special = special.map(|(n, day)| (format!("special_days[{n}].shifts"), &*day.shifts));
        [("shifts".into(), &*self.shifts)].into_iter().chain(special)
    }

    pub fn currency(&self) -> Currency {
        let local = || self.address.country.and_then(Currency::of);
        self.currency.or_else(local).unwrap_or(Currency::USD)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GuestQuestion {
    pub text: Line<200>,
    /// If there are none, the guest types an answer.
    #[serde(default)]
    pub choices: Labels,
    /// The booking page insists on an answer. Agents and staff need give none.
    #[serde(default)]
    pub required: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Address {
    pub street: Option<Line<200>>,
    pub neighborhood: Option<Name>,
    pub city: Option<Name>,
    pub region: Option<Name>,
    pub postal_code: Option<Line<20>>,
    pub country: Option<Country>,
    pub latitude: Option<Degrees<90>>,
    pub longitude: Option<Degrees<180>>,
}

impl Address {
    /// As a guest would give it to a driver. None if it has no street or city.
    pub fn on_one_line(&self) -> Option<String> {
        let Address { street, city, region, postal_code, .. } = self;
        let parts = [street.as_deref(), city.as_deref(), region.as_deref(), postal_code.as_deref()];
        street.as_deref().or(city.as_deref())?;
        Some(parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct BookingRules {
    /// How many days ahead the book is open.
    pub window_days: Bounded<0, 3660>,
    /// When the last day of the window opens, on the venue's clock. Midnight if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub release_time: Option<ClockTime>,
    /// False closes a day to online bookings as it begins.
    pub same_day: bool,
    /// How soon a booking may start.
    pub notice_minutes: Bounded<0, 43200>,
    /// Guests cannot change a booking's time, size or upgrades with less than this to go.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub change_until_hours: Option<Hours>,
    /// How long a table stays empty after a turn. Only the venue's file shows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reset_minutes: Option<Bounded<0, 120>>,
    pub hold_minutes: Bounded<1, 60>,
    /// How long a table is held for a party on the waitlist.
    pub offer_minutes: Bounded<1, 240>,
    /// How long before a booking its guest is reminded. 0 for never.
    pub reminder_hours: Bounded<0, 336>,
}

impl Default for BookingRules {
    fn default() -> Self {
        BookingRules {
            window_days: Bounded::of::<90>(),
            release_time: None,
            same_day: true,
            notice_minutes: Bounded::of::<0>(),
            change_until_hours: None,
            reset_minutes: None,
            hold_minutes: Bounded::of::<5>(),
            offer_minutes: Bounded::of::<15>(),
            reminder_hours: Bounded::of::<24>(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub id: TableId,
    #[serde(default = "PartySize::of::<1>")]
    pub min: PartySize,
    pub max: PartySize,
    pub area: Option<Area>,
    /// Takes a wheelchair.
    #[serde(default)]
    pub accessible: bool,
    /// False keeps the table for staff and walk-ins.
    #[serde(default = "yes")]
    pub online: bool,
    /// Its centre on the floor plan, from the left and from the top.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x: Option<Bounded<0, 100>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<Bounded<0, 1000>>,
    /// On the floor plan. By default, a table for one or two is round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shape: Option<TableShape>,
    /// Its size on the floor plan, in the units of x and y. By default, it follows its seats.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<Bounded<5, 50>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<Bounded<5, 50>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TableShape {
    Round,
    Rectangular,
}

impl Table {
    pub fn new(id: TableId, min: PartySize, max: PartySize) -> Table {
        let (area, x, y, shape, width, depth) = Default::default();
        Table { id, min, max, area, accessible: false, online: true, x, y, shape, width, depth }
    }
}

/// Tables that can be pushed together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Combination {
    pub tables: List<TableId, 50>,
    #[serde(default = "PartySize::of::<1>")]
    pub min: PartySize,
    pub max: PartySize,
    #[serde(default = "yes")]
    pub online: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Shift {
    pub name: Option<Name>,
    #[serde(default = "every_day")]
    pub days: List<Weekday, 7>,
    pub first_seating: ClockTime,
    /// Earlier than `first_seating` means after midnight.
    pub last_seating: ClockTime,
    #[serde(default = "usual_interval")]
    pub interval_minutes: Interval,
    /// 90 minutes if left out. A party above the largest `up_to` gets that one's turn.
    #[serde(default)]
    pub turn_times: List<TurnTime, 50>,
    /// The most covers in the whole shift.
    pub max_covers: Option<Covers>,
    /// Pacing: the most covers that arrive in one interval.
    pub max_covers_per_interval: Option<Covers>,
    /// In place of the venue's own rule. 1 asks every party for a card.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card_from_party_size: Option<PartySize>,
    /// From every party, in place of the venue's own deposit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deposit_per_person: Option<MajorUnits>,
    /// What every guest has at this shift.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub menu: Option<Menu>,
    #[serde(default)]
    pub restrictions: List<Restriction, 50>,
}

impl Shift {
    /// A shift on every day, with the default for everything else.
    pub fn new(first_seating: ClockTime, last_seating: ClockTime) -> Shift {
        Shift {
            name: None,
            days: every_day(),
            first_seating,
            last_seating,
            interval_minutes: usual_interval(),
            turn_times: List::default(),
            max_covers: None,
            max_covers_per_interval: None,
            card_from_party_size: None,
            deposit_per_person: None,
            menu: None,
            restrictions: List::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TurnTime {
    pub up_to: PartySize,
    pub minutes: Minutes,
}

/// A date whose shifts replace the usual ones.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SpecialDay {
    pub date: Day,
    pub name: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<Text<2000>>,
    /// When it can first be booked, in place of the usual window.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on_sale: Option<Day>,
    /// By default, the usual release time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on_sale_time: Option<ClockTime>,
    pub shifts: List<Shift, 50>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Closure {
    pub from: Day,
    /// The last closed day. By default the same as `from`.
    pub to: Option<Day>,
    pub reason: Option<Line<200>>,
}

impl Closure {
    pub fn covers(&self, day: Day) -> bool {
        (self.from..=self.to.unwrap_or(self.from)).contains(&day)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CancellationRules {
    #[serde(default = "Hours::of::<24>")]
    pub free_until_hours: Hours,
    #[serde(default = "PartySize::of::<1>")]
    pub from_party_size: PartySize,
    pub fee_per_person: Option<MajorUnits>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NoShowRules {
    pub grace_minutes: Bounded<0, 720>,
    pub card_from_party_size: Option<PartySize>,
    pub fee_per_person: Option<MajorUnits>,
}

impl Default for NoShowRules {
    fn default() -> Self {
        let grace_minutes = Bounded::of::<15>();
        NoShowRules { grace_minutes, card_from_party_size: None, fee_per_person: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct DepositRules {
    pub per_person: Option<MajorUnits>,
    pub from_party_size: PartySize,
    /// For deposits and for prepaid upgrades.
    pub refundable_until_hours: Hours,
    /// Cancelling never brings a refund.
    pub final_sale: bool,
}

impl Default for DepositRules {
    fn default() -> Self {
        DepositRules {
            per_person: None,
            from_party_size: PartySize::of::<1>(),
            refundable_until_hours: Hours::of::<24>(),
            final_sale: false,
        }
    }
}

impl DepositRules {
    pub fn refund_hours(&self) -> u16 {
        if self.final_sale { crate::FINAL_SALE_HOURS } else { self.refundable_until_hours.get() }
    }
}

/// A heading with nothing under it, as when all its lines are commented out.
fn or_empty<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    from: D,
) -> Result<T, D::Error> {
    Option::deserialize(from).map(Option::unwrap_or_default)
}

pub(super) fn yes() -> bool {
    true
}

fn usual_interval() -> Interval {
    Interval::of::<15>()
}

fn every_day() -> List<Weekday, 7> {
    List(Weekday::all().collect())
}

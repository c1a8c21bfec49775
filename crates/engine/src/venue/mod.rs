//! A venue: its file, checked and made ready for the book.

mod alerts;
mod areas;
mod check;
mod check_floor;
mod counters;
mod facts;
mod file;
mod file_extras;
mod floor;
mod menus;
mod opening;
mod restrictions;
mod schedule;
mod terms;
mod upgrades;

pub use alerts::{AlertChoice, AlertRecipient, AlertTopic, Alerts, StaffAlerts};
pub use areas::AreaRules;
pub use counters::Counter;
pub use facts::{Fact, Facts};
pub use file::{
    Address, BookingRules, CancellationRules, Closure, Combination, Covers, DepositRules,
    GuestQuestion, NoShowRules, Shift, SpecialDay, Table, TableShape, TurnTime, VenueFile,
};
pub use file_extras::{Membership, MinQuantity, Quantity, Restriction, Upgrade, UpgradeCategory};
pub(crate) use floor::{FloorPlan, ONLINE, STAFF, SeatNeeds, Tables};
pub use menus::Menu;
pub use opening::{OnlineStop, Window};
pub use restrictions::Pass;
pub use schedule::Seating;
pub(crate) use upgrades::cost_of;
pub use upgrades::{ChosenUpgrade, UpgradeChoice};

use crate::{
    Area, Country, Currency, Invalid, Minute, PartySize, Problem, Rid, Slug, TableId, Terms, Zone,
};

#[derive(Debug)]
pub struct Venue {
    pub rid: Rid,
    pub file: VenueFile,
    pub terms: Terms,
    /// They are stored apart from the file, and only a venue from the cache has them.
    pub alerts: Alerts,
    /// The file's tables, and each seat of its counters as a table for one.
    pub tables: Vec<Table>,
    pub(crate) floor_plan: FloorPlan,
    has_restrictions: bool,
    has_shift_terms: bool,
}

impl Venue {
    /// `file` must have passed [`VenueFile::check`], now or before it was stored.
    pub fn new(rid: Rid, file: VenueFile) -> Venue {
        let any =
            |has: fn(&Shift) -> bool| file.shift_lists().any(|(_, shifts)| shifts.iter().any(has));
        let has_restrictions = any(|shift| !shift.restrictions.is_empty());
        let has_shift_terms = any(|shift| {
            shift.card_from_party_size.is_some()
                || shift.deposit_per_person.is_some()
                || shift.menu.is_some()
        });
        let tables = file.all_tables();
        Venue {
            rid,
            terms: Terms::of(&file),
            alerts: Alerts::default(),
            floor_plan: FloorPlan::new(&file, &tables),
            tables,
            has_restrictions,
            has_shift_terms,
            file,
        }
    }

    pub fn zone(&self) -> &Zone {
        &self.file.timezone
    }

    /// The provider that keeps the venue's book, or None if Maitre keeps it.
    pub fn provider(&self) -> Option<Slug> {
        self.file.remote.as_ref().map(|remote| remote.provider.clone())
    }

    pub fn country(&self) -> Option<Country> {
        self.file.address.country
    }

    pub fn currency(&self) -> Currency {
        self.file.currency()
    }

    /// The areas in which a table can be booked online.
    pub fn online_areas(&self) -> impl Iterator<Item = &Area> {
        self.floor_plan.online_areas()
    }

    /// The venue's own spelling of an area that a caller named.
    pub fn area(&self, name: &Area) -> Result<Area, Invalid> {
        let area = self.floor_plan.areas.iter().find(|area| area.matches(name)).cloned();
        area.ok_or_else(|| Invalid::new("area", Problem::UnknownArea))
    }

    pub fn tables_in(&self, area: &Area) -> impl Iterator<Item = &Table> {
        self.tables.iter().filter(|table| table.area.as_ref().is_some_and(|own| own.matches(area)))
    }

    pub fn has_accessible_table(&self) -> bool {
        self.tables.iter().any(|table| table.accessible)
    }

    pub fn has_table(&self, id: &TableId) -> bool {
        !self.floor_plan.known(std::slice::from_ref(id)).is_empty()
    }

    /// The smallest and largest parties that can book online, if any can.
    pub fn party_sizes(&self) -> Option<(PartySize, PartySize)> {
        let online =
            || self.floor_plan.floor.seats().iter().filter(|seat| seat.traits & ONLINE != 0);
        let (min, max) = (online().map(|s| s.min).min()?, online().map(|s| s.max).max()?);
        PartySize::new(min).zip(PartySize::new(max))
    }

    /// The earliest time that can be booked at `now`.
    pub(crate) fn earliest(&self, now: jiff::Timestamp) -> Minute {
        (now.as_second() + 59).div_euclid(60) + i64::from(self.file.booking.notice_minutes)
    }
}

//! The rules of an area: when it is open, and which parties are put there.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Venue, floor::SeatNeeds};
use crate::{
    Area, ClockTime, Day, LocalTime, MajorUnits, Money, Reason, Season, Wishes, values::is_in_cycle,
};

/// An area that gives only one of its two times has the other here, between two nights' services.
const DAWN_MINUTES: i64 = 5 * 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AreaRules {
    /// As its tables or counters name it.
    #[schemars(extend("x-untrusted" = true))]
    pub name: Area,
    /// All year if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub season: Option<Season>,
    /// These two narrow the shifts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_seating: Option<ClockTime>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_seating: Option<ClockTime>,
    /// Only a party that asks for it is put here.
    #[serde(default)]
    pub opt_in: bool,
    /// Staff accept or decline each party. It is then opt-in too.
    #[serde(default)]
    pub request_only: bool,
    /// What a party agrees to spend here in all. It is then opt-in too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minimum_spend: Option<MajorUnits>,
}

impl AreaRules {
    pub fn is_opt_in(&self) -> bool {
        self.opt_in || self.request_only || self.minimum_spend.is_some_and(MajorUnits::is_positive)
    }

    pub(super) fn is_in_season(&self, day: Day) -> bool {
        self.season.is_none_or(|season| season.covers(day))
    }

    fn is_open(&self, day: Day, at: LocalTime) -> bool {
        let first = self.first_seating.map_or(DAWN_MINUTES, ClockTime::minutes);
        let last = self.last_seating.map_or(DAWN_MINUTES - 1, ClockTime::minutes);
        self.is_in_season(day) && is_in_cycle(first, last, at.minutes_into(day).rem_euclid(1440))
    }

    fn is_asked_for(&self, wishes: &Wishes) -> bool {
        wishes.area.as_ref().is_some_and(|area| area.matches(&self.name))
    }
}

impl Venue {
    pub fn area_rules(&self, area: Option<&Area>) -> Option<&AreaRules> {
        let area = area?;
        self.file.areas.iter().find(|rules| rules.name.matches(area))
    }

    pub fn is_opt_in(&self, area: &Area) -> bool {
        self.area_rules(Some(area)).is_some_and(AreaRules::is_opt_in)
    }

    pub fn is_by_request(&self, area: Option<&Area>) -> bool {
        self.area_rules(area).is_some_and(|rules| rules.request_only)
    }

    pub fn minimum_spend(&self, area: Option<&Area>) -> Option<Money> {
        let least = self.area_rules(area)?.minimum_spend.filter(|least| least.is_positive());
        Some(least?.money(self.currency()))
    }

    /// Whether the area that a party asks for, if any, is open to it.
    pub(crate) fn check_area(
        &self,
        wishes: &Wishes,
        (day, at): (Day, LocalTime),
        may_request: bool,
    ) -> Result<(), Reason> {
        match self.area_rules(wishes.area.as_ref()) {
            Some(rules) if !rules.is_open(day, at) => Err(Reason::AreaClosed),
            Some(rules) if rules.request_only && !may_request => Err(Reason::RequestOnly),
            _ => Ok(()),
        }
    }

    /// Whether a party asks for an area that the venue has, and that seats parties then.
    pub(crate) fn has_area_then(&self, wishes: &Wishes, when: (Day, LocalTime)) -> bool {
        wishes.area.as_ref().is_some_and(|area| self.area(area).is_ok())
            && self.check_area(wishes, when, true).is_ok()
    }

    /// What a party needs of a seat at any time: its wishes, and no opt-in area but its own.
    pub(crate) fn usual_needs(&self, wishes: &Wishes) -> SeatNeeds {
        self.needs_avoiding(wishes, AreaRules::is_opt_in)
    }

    /// The usual needs, and no area that is closed then. For the party's own, see `check_area`.
    pub(crate) fn needs_at(&self, wishes: &Wishes, (day, at): (Day, LocalTime)) -> SeatNeeds {
        self.needs_avoiding(wishes, |rules| rules.is_opt_in() || !rules.is_open(day, at))
    }

    /// The zones of the areas that seat nobody then.
    pub(crate) fn closed_zones(&self, (day, at): (Day, LocalTime)) -> u64 {
        self.area_zones(|rules| !rules.is_open(day, at))
    }

    fn needs_avoiding(&self, wishes: &Wishes, avoids: impl Fn(&AreaRules) -> bool) -> SeatNeeds {
        SeatNeeds {
            traits: self.floor_plan.traits(wishes),
            avoids: self.area_zones(|rules| avoids(rules) && !rules.is_asked_for(wishes)),
        }
    }

    fn area_zones(&self, include: impl Fn(&AreaRules) -> bool) -> u64 {
        let areas = self.file.areas.iter().enumerate().filter(|(_, rules)| include(rules));
        areas.fold(0, |zones, (n, _)| zones | super::floor::area_zone(n))
    }
}

//! The shift that the page is narrowed to, and the covers in each server's section.

use maitre_booking::{ShiftPlanView, ShiftView};
use maitre_engine::{LocalTime, Name, Section, TableId};

use super::day::{ServiceDay, covers};
use crate::pages::{host::party::Party, wording::capitalised};

/// How many colours the style sheet has for sections.
const SECTION_COLOURS: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Shift<'a> {
    pub hours: &'a ShiftView,
    pub plan: &'a ShiftPlanView,
}

pub(super) struct SectionLoad<'a> {
    pub server: &'a Name,
    pub tables: &'a [TableId],
    pub colour: usize,
    pub seated: u32,
    /// Over the whole shift.
    pub covers: u32,
}

impl<'a> ServiceDay<'a> {
    pub(super) fn shifts(&self) -> impl Iterator<Item = Shift<'a>> + use<'a> {
        self.service
            .shifts
            .iter()
            .zip(&self.service.shift_plans)
            .map(|(hours, plan)| Shift { hours, plan })
    }

    pub(super) fn shift_name(&self, shift: &Shift) -> String {
        let hours = shift.hours;
        hours
            .name
            .as_deref()
            .map_or_else(|| self.stand.locale.time_of_day(&hours.first_seating), capitalised)
    }

    /// None shows the whole day.
    pub(super) fn chosen_shift(&self) -> Option<Shift<'a>> {
        self.shifts().find(|shift| shift.hours.first_seating.to_string() == self.here.shift)
    }

    /// The shift whose seatings are nearest to a time.
    fn shift_at(&self, at: &LocalTime) -> Option<Shift<'a>> {
        let minute = self.minute(at);
        self.shifts().min_by_key(|shift| {
            let (first, last) =
                (shift.hours.first_seating.minutes(), shift.hours.last_seating.minutes());
            let last = if last < first { last + 24 * 60 } else { last };
            (first - minute).max(minute - last).max(0)
        })
    }

    fn is_in(&self, shift: &Shift, at: &LocalTime) -> bool {
        self.shift_at(at).is_some_and(|own| own.hours.first_seating == shift.hours.first_seating)
    }

    pub(super) fn shows(&self, at: &LocalTime) -> bool {
        self.here.shift.is_empty() || self.chosen_shift().is_none_or(|shift| self.is_in(&shift, at))
    }

    /// The shift that was chosen, or else the one that is nearest to now.
    pub(super) fn current_shift(&self) -> Option<Shift<'a>> {
        self.chosen_shift().or_else(|| self.shift_at(&self.service.local_time))
    }

    pub(super) fn shown_shifts(&self) -> Vec<Shift<'a>> {
        self.chosen_shift().map_or_else(|| self.shifts().collect(), |shift| vec![shift])
    }

    pub(super) fn is_stopped_online(&self) -> bool {
        self.shifts().all(|shift| shift.hours.stopped)
    }

    /// A party at tables of two sections counts once, for the section of its first table that has one.
    pub(super) fn sections(&self, shift: &Shift<'a>) -> Vec<SectionLoad<'a>> {
        let load = |(n, section): (usize, &'a Section)| {
            let served =
                || self.parties.iter().filter(move |party| shift.section_of(party) == Some(n));
            let is_of_shift =
                |it: &&Party| it.is_dining() && self.is_own(it) && self.is_in(shift, &it.date_time);
            SectionLoad {
                server: &section.server,
                tables: &section.tables,
                colour: n % SECTION_COLOURS,
                seated: covers(served().filter(|party| party.is_seated())),
                covers: covers(served().filter(is_of_shift)),
            }
        };
        shift.plan.sections.iter().enumerate().map(load).collect()
    }

    pub(super) fn server_of(&self, party: &Party) -> Option<&'a Name> {
        let shift = self.shift_at(&party.date_time).filter(|_| self.is_own(party))?;
        Some(&shift.plan.sections[shift.section_of(party)?].server)
    }
}

impl Shift<'_> {
    fn section_of(&self, party: &Party) -> Option<usize> {
        party
            .tables
            .iter()
            .find_map(|id| self.plan.sections.iter().position(|it| it.tables.contains(id)))
    }
}

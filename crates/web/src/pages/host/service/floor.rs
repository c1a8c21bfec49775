//! The floor view: each table, with who is at it now.

use askama::{Template, filters::HtmlSafe};
use maitre_app::TableUse;

use super::day::ServiceDay;
use crate::pages::host::{
    floor_plan::{DrawnTable, FloorPlan},
    labels::DisplayName,
    party::progress_class,
};

const LONGEST_NAME: usize = 10;

#[derive(Template)]
#[template(path = "host/service/floor.html")]
pub(super) struct Floor<'a> {
    day: &'a ServiceDay<'a>,
    plan: FloorPlan,
}

/// What is written on a table, and where a click on it leads.
struct Caption {
    class: &'static str,
    link: String,
    name: String,
    detail: String,
}

impl HtmlSafe for Floor<'_> {}

impl<'a> Floor<'a> {
    pub(super) fn new(day: &'a ServiceDay<'a>) -> Floor<'a> {
        Floor {
            day,
            plan: FloorPlan::new(&day.stand.settings.tables, &day.stand.settings.counters),
        }
    }

    fn caption(&self, table: &DrawnTable) -> Caption {
        let service = self.day.service;
        let (class, name, next) = match service.table_use(&table.id) {
            TableUse::Taken(party) => {
                return Caption {
                    class: progress_class(party.progress_at(service.local_time)),
                    link: self.day.link_to(party),
                    name: party.contact.short_name().chars().take(LONGEST_NAME).collect(),
                    detail: format!(
                        "{} · {}",
                        party.party_size,
                        self.day.stand.locale.short_clock(&party.date_time)
                    ),
                };
            }
            TableUse::Blocked { next } => ("blocked", "Blocked".into(), next),
            TableUse::Free { next } => ("free", table.seats.to_string(), next),
        };
        let new = if self.day.is_today() { "walk-in" } else { "booking" };
        let id: String = form_urlencoded::byte_serialize(table.id.as_bytes()).collect();
        Caption {
            class,
            link: format!("{}&new={new}&tables={id}", self.day.here()),
            name,
            detail: next
                .map(|next| format!("till {}", self.day.stand.locale.short_clock(&next)))
                .unwrap_or_default(),
        }
    }
}

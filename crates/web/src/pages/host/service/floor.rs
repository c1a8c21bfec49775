//! The floor view: each table, with who is at it, how far they have got, and who is next.

use askama::{Template, filters::HtmlSafe};
use maitre_app::TableUse;

use super::{address::Address, day::ServiceDay, shifts::SectionLoad};
use crate::pages::host::{
    floor_plan::{DrawnTable, FloorPlan},
    party::Party,
};

/// About how wide a letter of a table's text is, in the drawing's units.
const LETTER_WIDTH: i32 = 10;
/// A table that is not as deep as this has room for only two lines of text.
const DEPTH_FOR_THREE_LINES: i32 = 80;

#[derive(Template)]
#[template(path = "host/service/floor.html")]
pub(super) struct Floor<'a> {
    day: &'a ServiceDay<'a>,
    plan: FloorPlan,
    sections: Vec<SectionLoad<'a>>,
}

/// A table as it is now.
struct Tile<'a> {
    party: Option<&'a Party<'a>>,
    next: Option<&'a Party<'a>>,
    is_blocked: bool,
    section: Option<&'a SectionLoad<'a>>,
}

impl HtmlSafe for Floor<'_> {}

impl<'a> Floor<'a> {
    pub(super) fn new(day: &'a ServiceDay<'a>) -> Floor<'a> {
        let settings = &day.stand.settings;
        let sections = day.current_shift().map(|shift| day.sections(&shift)).unwrap_or_default();
        Floor { day, plan: FloorPlan::new(&settings.tables, &settings.counters), sections }
    }

    fn tile(&self, table: &DrawnTable) -> Tile<'_> {
        let (day, TableUse { party, block, later }) =
            (self.day, self.day.service.table_use(&table.id));
        // Today, the next party is the next whatever its shift: a host must know when the table is needed.
        let next = later.into_iter().find(|next| day.is_today() || day.shows(&next.date_time));
        let [party, next] = [party, next].map(|booking| day.party(booking?.confirmation_number));
        let section = self.sections.iter().find(|section| section.tables.contains(&table.id));
        Tile { party, next, is_blocked: block.is_some(), section }
    }

    fn link(&self, table: &DrawnTable, tile: &Tile) -> Address {
        let new = if self.day.is_today() { "walk-in" } else { "booking" };
        match tile.party {
            Some(party) => self.day.link_to(party),
            None => self.day.here.with_panel("new", new).and("tables", &table.id),
        }
    }

    /// All that the table shows, in words.
    fn description(&self, table: &DrawnTable, tile: &Tile) -> String {
        let say = |key| self.day.say(key);
        let mut parts =
            vec![say("service-table").with("table", &table.id).count(table.seats).to_string()];
        match tile.party {
            Some(party) => {
                parts.extend([party.summary(), party.status()]);
                parts.extend(party.has_allergy().then(|| say("service-allergy").into()));
            }
            None => parts
                .push(say(if tile.is_blocked { "service-blocked" } else { "service-free" }).into()),
        }
        parts
            .extend(tile.next.map(|next| say("service-next").with("party", next.summary()).into()));
        parts.extend(tile.section.map(|section| section.server.to_string()));
        parts.join(". ")
    }

    /// The table's last line: who is next, and when.
    fn next_line(&self, table: &DrawnTable, next: &Party) -> String {
        let time = self.day.stand.locale.short_clock(&next.date_time);
        fitted(table, &format!("{time} {}", next.short_name()), if table.is_round { 0 } else { 2 })
    }
}

impl Tile<'_> {
    /// A seated party's colour deepens as its turn goes on.
    fn part_of_turn(&self) -> &'static str {
        match self.party.and_then(Party::percent_of_turn) {
            Some(67..) => "last-third",
            Some(34..) => "second-third",
            _ => "",
        }
    }

    fn class(&self) -> &'static str {
        self.party.map_or(if self.is_blocked { "blocked" } else { "free" }, Party::class)
    }
}

/// As much of a text as fits across a table, give or take some letters.
fn fitted(table: &DrawnTable, text: &str, more_letters: i32) -> String {
    let most = usize::try_from(table.width / LETTER_WIDTH - 1 + more_letters).unwrap_or(0).max(2);
    match text.chars().count() > most {
        true => text.chars().take(most - 1).collect::<String>().trim_end().to_owned() + "…",
        false => text.into(),
    }
}

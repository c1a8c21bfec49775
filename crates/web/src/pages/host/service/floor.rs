//! The floor view: each table, with who is at it, how far they have got, and who is next.

use askama::{Template, filters::HtmlSafe};
use maitre_app::TableUse;

use super::{address::Address, day::ServiceDay, shifts::SectionLoad};
use crate::pages::host::{
    floor_plan::{DrawnTable, FloorPlan},
    party::Party,
};

/// About how wide a letter of a table's text is, in the drawing's units.
const LETTER_WIDTH: i32 = 11;
/// Fewer letters of a name than this say nothing.
const FEWEST_LETTERS: usize = 4;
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

    /// The table's last line: when the next party is due, and its name if there is room.
    fn next_line(&self, table: &DrawnTable, next: &Party) -> String {
        let time = format!("› {}", self.day.stand.locale.short_clock(&next.date_time));
        // A round table is narrower this far from its middle.
        let width = if table.is_round { table.width * 2 / 3 } else { table.width };
        match letters_across(width).saturating_sub(time.chars().count() - 1) {
            room @ FEWEST_LETTERS.. => format!("{time} {}", shortened(&next.short_name(), room)),
            _ => time,
        }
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

fn letters_across(width: i32) -> usize {
    usize::try_from(width / LETTER_WIDTH - 1).unwrap_or(0).max(2)
}

fn fitted_name(table: &DrawnTable, party: &Party) -> String {
    shortened(&party.short_name(), letters_across(table.width))
}

/// Where the middle of a party's size goes, to the right of the table's name.
fn size_x(table: &DrawnTable) -> i32 {
    i32::try_from(table.id.chars().count()).unwrap_or(0) * LETTER_WIDTH / 2 + 4
}

fn shortened(text: &str, most: usize) -> String {
    match text.chars().count() > most {
        true => text.chars().take(most - 1).collect::<String>().trim_end().to_owned() + "…",
        false => text.into(),
    }
}

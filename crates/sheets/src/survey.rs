//! A first pass over a file, for what only all of its rows together can show.

use maitre_engine::Venue;
use maitre_text::Mistake;

use crate::{
    DateOrder, Field,
    cells::{count, normalized},
    columns::Layout,
    dates::When,
};

#[derive(Default)]
pub(crate) struct Survey {
    pub rows: u64,
    /// The first line that can only be day first, and the first that can only be month first.
    first_unambiguous: [Option<u64>; 2],
    /// The first line whose date can be read both ways.
    first_ambiguous: Option<u64>,
    /// The first few distinct names in the venue column. This venue's own name is stored as "".
    pub venue_names: Vec<String>,
    /// The latest number in the first column. `is_unnumbered` is set once that column is anything
    /// but 1, 2, 3…
    row_number: Option<i64>,
    is_unnumbered: bool,
}

impl Survey {
    pub(crate) fn add_row(&mut self, line: u64, cells: &[&str], layout: &Layout, venue: &Venue) {
        let cell = |field| {
            layout.of(field).first().and_then(|&n| cells.get(n)).filter(|cell| !cell.is_empty())
        };
        self.rows += 1;
        if let Some(number) = cells.first().filter(|first| **first != layout.headers[0]) {
            let number = count(number);
            let next = self.row_number.map_or(0..=1, |last| last + 1..=last + 1);
            self.row_number = number.filter(|number| next.contains(number));
            self.is_unnumbered |= self.row_number.is_none();
        }
        let is_year_first = |cell: &&&str| {
            cell.as_bytes().get(4) == Some(&b'-') && cell[..4].parse::<u16>().is_ok()
        };
        if let Some(date) = cell(Field::Date)
            .filter(|cell| !is_year_first(cell))
            .and_then(|cell| When::read(cell).date)
        {
            let place =
                match [DateOrder::DayFirst, DateOrder::MonthFirst].map(|order| date.day(order)) {
                    [Some(_), None] => &mut self.first_unambiguous[0],
                    [None, Some(_)] => &mut self.first_unambiguous[1],
                    [one, other] if one != other => &mut self.first_ambiguous,
                    _ => &mut None,
                };
            place.get_or_insert(line);
        }
        let header = layout.of(Field::Venue).first().map(|&n| &layout.headers[n]);
        if let Some(name) =
            cell(Field::Venue).filter(|name| header.is_some_and(|header| header != **name))
        {
            let name = if is_venue(name, venue) { String::new() } else { normalized(name) };
            if self.venue_names.len() < 3 && !self.venue_names.contains(&name)
                || name.is_empty() && !self.venue_names.contains(&name)
            {
                self.venue_names.push(name);
            }
        }
    }

    /// Whether the first column has no header, and only counts the rows.
    pub(crate) fn has_row_numbers(&self, layout: &Layout) -> bool {
        !self.is_unnumbered && self.row_number.is_some() && ["", "#"].contains(&&*layout.headers[0])
    }

    pub(crate) fn order(&self) -> Result<DateOrder, Mistake> {
        let why = match (self.first_unambiguous, self.first_ambiguous) {
            ([Some(one), Some(other)], _) => {
                format!("line {one} has the day first, and line {other} the month")
            }
            ([None, None], Some(line)) => {
                format!("the date on line {line} can be read day first or month first")
            }
            ([None, Some(_)], _) => return Ok(DateOrder::MonthFirst),
            _ => return Ok(DateOrder::DayFirst),
        };
        Err(Mistake::new("date_order", format!("is needed, as dmy or mdy: {why}")))
    }
}

pub(crate) fn is_venue(name: &str, venue: &Venue) -> bool {
    [&*venue.file.name, &*venue.file.key].map(normalized).contains(&normalized(name))
}

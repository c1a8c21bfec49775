//! Reads one row.

mod guest;
mod leftovers;
mod party;
mod time;

use std::{cell::Cell, str::FromStr};

use maitre_engine::{Labels, Line, List, Problem, State, Text, Venue};
use maitre_text::IntoWords;
use serde::de::DeserializeOwned;

use crate::{DateOrder, Field, cells, columns::Layout};

const LIST_SEPARATORS: [char; 4] = [',', ';', '|', '\n'];
const LONGEST_LABEL: usize = 100;

/// More items than this in one field are too many, even if some are repeated.
const MOST_ITEMS: usize = 200;

pub(crate) struct Row<'a> {
    pub cells: &'a [&'a str],
    pub layout: &'a Layout,
    pub venue: &'a Venue,
    order: DateOrder,
    states: &'a [(String, State)],
    /// Maitre wrote this row, so it is read exactly. False for a row that somebody added to an
    /// export.
    is_maitre_export: bool,
    /// The row is a copy of another row of an export, and still has that row's ids.
    is_copy: bool,
    /// Remarks on this row for the report.
    pub remarks: Vec<String>,
    /// Lines for the notes, from cells that were read but have no place of their own.
    extra_notes: Vec<String>,
    /// For each field, whether its cells have been read. Those of the others go into the notes.
    taken: [Cell<bool>; Field::COUNT],
}

/// The error says why the row cannot be imported.
type RowResult<T> = Result<T, String>;

fn tidy_text(text: &str) -> String {
    without_controls(&text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn without_controls(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !"\n\r\t".contains(c), " ")
}

impl<'a> Row<'a> {
    pub(crate) fn new(
        cells: &'a [&'a str],
        layout: &'a Layout,
        venue: &'a Venue,
        order: DateOrder,
        states: &'a [(String, State)],
    ) -> Row<'a> {
        let (is_maitre_export, is_copy, remarks, extra_notes) = Default::default();
        let taken = [const { Cell::new(false) }; Field::COUNT];
        let row = Row {
            cells,
            layout,
            venue,
            order,
            states,
            is_maitre_export,
            is_copy,
            remarks,
            extra_notes,
            taken,
        };
        // In an export of guests, the last column is often empty.
        let proof = if layout.is_of_reservations() { Field::Own } else { Field::GuestId };
        Row { is_maitre_export: layout.has(Field::Own) && row.get(proof).is_some(), ..row }
    }

    /// The number that a Maitre export gave this row's reservation, or its guest in a list of
    /// guests.
    pub(crate) fn exported_number(&self) -> Option<i64> {
        match self.layout.is_of_reservations() {
            _ if !self.is_maitre_export => None,
            true => {
                // A spreadsheet may have put a separator between the thousands.
                let cell = self.get(Field::Number)?;
                cells::count(cell).or_else(|| cells::normalized(cell).parse().ok())
            }
            false => self.get(Field::GuestId)?.strip_prefix("gp_")?.parse().ok(),
        }
    }

    pub(crate) fn treat_as_copy(&mut self) {
        (self.is_maitre_export, self.is_copy) = (false, true);
    }

    /// The field's filled cells, each with its header.
    fn with_headers(&self, field: Field) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        self.taken[field as usize].set(true);
        let (cells, layout, is_maitre_export) = (self.cells, self.layout, self.is_maitre_export);
        let is_name = matches!(field, Field::FirstName | Field::LastName | Field::Name);
        let is_id = matches!(field, Field::Number | Field::Reference | Field::GuestId);
        let columns = if self.is_copy && is_id { &[] } else { layout.of(field) };
        let is_empty = move |cell: &str| match is_maitre_export
            || is_name && cell.contains(char::is_alphabetic)
        {
            true => cell.is_empty(),
            false => cells::is_placeholder(cell),
        };
        let filled = move |&n: &usize| Some((&*layout.headers[n], *cells.get(n)?));
        columns.iter().filter_map(filled).filter(move |(_, cell)| !is_empty(cell))
    }

    fn all(&self, field: Field) -> impl Iterator<Item = &'a str> + use<'a> {
        self.with_headers(field).map(|(_, cell)| cell)
    }

    pub(crate) fn get(&self, field: Field) -> Option<&'a str> {
        self.all(field).next()
    }

    fn problem_with(&self, field: Field, problem: impl IntoWords) -> String {
        let header = self.layout.of(field).first().map(|&n| self.layout.headers[n].clone());
        format!("{} {}", header.unwrap_or(field.to_string()), problem.into_words())
    }

    fn parse<T: FromStr<Err = Problem>>(&self, field: Field, text: &str) -> RowResult<Option<T>> {
        let parsed = (!text.is_empty()).then(|| text.parse::<T>()).transpose();
        parsed.map_err(|problem| self.problem_with(field, problem))
    }

    fn exported_json<T: DeserializeOwned>(&self, cell: &str) -> RowResult<T> {
        serde_json::from_str(cell)
            .map_err(|_| self.problem_with(Field::Own, "is not as Maitre wrote it"))
    }

    /// Parses a one-line value. Line breaks and tabs become spaces.
    fn line<const MAX: usize>(
        &self,
        field: Field,
        text: Option<&str>,
    ) -> RowResult<Option<Line<MAX>>> {
        self.parse(field, text.unwrap_or_default().replace(char::is_control, " ").trim())
    }

    fn text<const MAX: usize>(&self, fields: &[Field]) -> RowResult<Option<Text<MAX>>> {
        let mut parts: Vec<&str> = fields.iter().flat_map(|&field| self.all(field)).collect();
        parts.dedup();
        let tidy = if self.is_maitre_export { without_controls } else { tidy_text };
        self.parse(fields[0], &tidy(&parts.join("\n")))
    }

    fn labels(&self, fields: &[Field]) -> RowResult<Labels> {
        fields.iter().try_fold(Labels::default(), |labels, &field| {
            let items = self.all(field).flat_map(|cell| cells::items(cell, &LIST_SEPARATORS));
            self.join(field, labels, self.as_labels(field, items)?)
        })
    }

    /// A sentence that is too long for one label becomes several.
    fn as_labels(&self, field: Field, items: impl Iterator<Item = String>) -> RowResult<Labels> {
        let pieces = items.flat_map(|item| cells::wrapped(&item, LONGEST_LABEL));
        let labels = pieces.filter_map(|piece| self.line(field, Some(&piece)).transpose());
        let labels: Vec<_> = labels.take(MOST_ITEMS + 1).collect::<RowResult<_>>()?;
        if labels.len() > MOST_ITEMS { Err(self.too_many(field)) } else { Ok(List(labels)) }
    }

    /// Under a header such as "Nut allergy", a cell may only say yes or no.
    fn allergies(&self) -> RowResult<Labels> {
        let items = self.with_headers(Field::Allergies).flat_map(|(header, cell)| {
            match cells::allergy_answer(cell).filter(|_| !self.is_maitre_export) {
                Some(true) => vec![format!("{header}: {cell}")],
                Some(false) => Vec::new(),
                None => cells::items(cell, &LIST_SEPARATORS),
            }
        });
        self.join(Field::Allergies, Labels::default(), self.as_labels(Field::Allergies, items)?)
    }

    fn too_many(&self, field: Field) -> String {
        self.problem_with(field, "has more than 50 items")
    }

    fn join(&self, field: Field, labels: Labels, more: Labels) -> RowResult<Labels> {
        labels.union(more, "").map_err(|_| self.too_many(field))
    }

    /// Adds the labels that name an allergy to `allergies`. Other systems keep allergies among tags
    /// and diets, where a kitchen would not look.
    fn with_allergies_in(&self, allergies: Labels, labels: &Labels) -> RowResult<Labels> {
        let named =
            labels.iter().filter(|label| !self.is_maitre_export && cells::names_an_allergy(label));
        self.join(Field::Allergies, allergies, List(named.cloned().collect()))
    }

    fn optional<T>(&mut self, field: Field, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let value = read(self.get(field)?);
        if value.is_none() {
            self.send_to_notes(field);
            self.remarks.push(self.problem_with(field, "cannot be read, so it is in the notes"));
        }
        value
    }
}

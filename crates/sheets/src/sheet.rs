//! A file, from finding its header to giving its records.

use std::{
    collections::HashSet,
    ops::ControlFlow::{Break, Continue},
};

use maitre_engine::Venue;
use maitre_text::Mistake;

use crate::{
    DateOrder, Field, File, Options, Outcome, Record, Report,
    cells::normalized,
    columns::{Layout, Mapping},
    dates::is_date,
    fingerprints::Fingerprints,
    formats::Parser,
    rows::Row,
    survey::{Survey, is_venue},
};

pub const MOST_ROWS: u64 = 2_000_000;

/// The header is among this many rows that are not empty.
const LONGEST_PREAMBLE: usize = 30;

const TOTALS: [&str; 9] =
    ["total", "totals", "grandtotal", "totaux", "summe", "gesamt", "totales", "totale", "totali"];

pub struct Sheet<'a, F> {
    file: F,
    venue: &'a Venue,
    mapping: Mapping,
    /// None for an empty JSON list.
    table: Option<(Parser, Layout)>,
    order: DateOrder,
    has_other_venues: bool,
    /// The number of rows below the header that are not empty.
    pub rows: u64,
}

/// Finds the header: the row with the most known column names. A title may stand above it.
fn header(
    file: &mut impl File,
    parser: &Parser,
    mapping: &Mapping,
) -> Result<Option<Layout>, Mistake> {
    let (mut best, mut tried) = (None::<Layout>, 0);
    parser.rows(file, &mut |line, cells| {
        if cells.iter().all(|cell| cell.is_empty()) {
            return Continue(());
        }
        // A database's `start_time` has the date too, which only a row below it shows.
        if let Some(best) = best.as_mut().filter(|best| !best.has(Field::Date))
            && let [column] = *best.of(Field::Time)
            && cells.get(column).is_some_and(|cell| is_date(cell))
        {
            best.assign(column, Field::Date);
        }
        let layout = Layout::new(line, cells, mapping);
        let score = |layout: &Layout| (layout.known_count(), layout.check().is_ok());
        if best.as_ref().is_none_or(|best| score(best) < score(&layout)) {
            best = Some(layout);
        }
        tried += 1;
        let is_sure =
            best.as_ref().is_some_and(|best| best.known_count() > 2 && best.check().is_ok());
        if is_sure || tried == LONGEST_PREAMBLE { Break(()) } else { Continue(()) }
    })?;
    Ok(best)
}

fn find_table(
    file: &mut impl File,
    options: &Options,
    mapping: &Mapping,
) -> Result<Option<(Parser, Layout)>, Mistake> {
    let (mut found, mut failure) = (Vec::new(), None);
    for parser in Parser::of(file, options)? {
        match header(file, &parser, mapping) {
            Ok(None) if matches!(parser, Parser::Objects(_)) => return Ok(None),
            Ok(layout) => found.extend(layout.map(|layout| (parser, layout))),
            Err(error) => failure = failure.or(Some(error)),
        }
    }
    let sheets = found.iter().filter_map(|(parser, layout)| match parser {
        Parser::Worksheet(name) if layout.known_count() > 1 && layout.check().is_ok() => {
            Some(&**name)
        }
        _ => None,
    });
    if let names @ [_, _, ..] = &sheets.collect::<Vec<_>>()[..] {
        return Err(Mistake::new("sheet", format!("is needed, as one of {}", names.join(", "))));
    }
    found.reverse();
    let best =
        found.into_iter().max_by_key(|(_, layout)| (layout.known_count(), layout.headers.len()));
    match (best, failure) {
        (Some(best), _) if best.1.known_count() > 0 => Ok(Some(best)),
        (_, Some(failure)) => Err(failure),
        (Some(_), _) => {
            Err(Mistake::new("map", "is needed, as in \"HEADER=date\": no header is a known one"))
        }
        (None, _) => Err(Mistake::new("file", "is empty")),
    }
}

impl<'a, F: File> Sheet<'a, F> {
    /// Refuses a file that could be read in more than one way, and names the option to give.
    pub fn open(mut file: F, venue: &'a Venue, options: &Options) -> Result<Self, Mistake> {
        let (mapping, mut survey) = (Mapping::new(&options.map)?, Survey::default());
        let mut table = find_table(&mut file, options, &mapping)?;
        if let Some((parser, layout)) = &mut table {
            mapping.check(layout).and_then(|()| layout.check())?;
            parser.rows(&mut file, &mut |line, cells| {
                if line > layout.line && cells.iter().any(|cell| !cell.is_empty()) {
                    survey.add_row(line, cells, layout, venue);
                }
                if survey.rows > MOST_ROWS { Break(()) } else { Continue(()) }
            })?;
            if survey.has_row_numbers(layout) && layout.field_at(0).is_none() {
                layout.assign(0, Field::Ignored);
            }
        }
        if survey.rows > MOST_ROWS {
            return Err(Mistake::new("file", format!("has more than {MOST_ROWS} rows. Split it")));
        }
        let has_other_venues = survey.venue_names.len() > 1;
        if has_other_venues && !survey.venue_names.contains(&String::new()) {
            return Err(Mistake::new("file", "names several venues, and none is this one's name"));
        }
        let order = options.date_order.map_or_else(|| survey.order(), Ok)?;
        Ok(Sheet { file, venue, mapping, table, order, has_other_venues, rows: survey.rows })
    }

    /// Gives each record in turn. The report has the lines that gave none.
    pub fn read<E: From<Mistake>>(
        mut self,
        mut each: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<Report, E> {
        let Some((parser, layout)) = &self.table else { return Ok(Report::default()) };
        let named = layout.headers.iter().enumerate().filter(|(_, header)| !header.is_empty());
        let columns = named
            .map(|(n, header)| (header.clone(), layout.field_at(n).map(|field| field.to_string())));
        let mut report = Report { columns: columns.collect(), ..Report::default() };
        let (mut fingerprints, mut outcome) = (Fingerprints::new(self.venue.rid), Ok(()));
        let mut exported_numbers = HashSet::new();
        parser.rows(&mut self.file, &mut |line, cells| {
            if line == layout.line || cells.iter().all(|cell| cell.is_empty()) {
                return Continue(());
            }
            let mut row = Row::new(cells, layout, self.venue, self.order, &self.mapping.states);
            if row.exported_number().is_some_and(|number| !exported_numbers.insert(number)) {
                row.treat_as_copy();
            }
            let record = match skipped(line, &row, self.has_other_venues) {
                Some(why) => Err((Outcome::Skipped, why.into())),
                None => {
                    record(line, &mut row, &mut fingerprints).map_err(|why| (Outcome::Bad, why))
                }
            };
            match record {
                Ok(record) => {
                    row.remarks.into_iter().for_each(|remark| report.remark(line, remark));
                    outcome = each(record);
                }
                Err((kind, why)) => {
                    report.record(line, kind);
                    report.remark(line, why);
                }
            }
            if outcome.is_ok() { Continue(()) } else { Break(()) }
        })?;
        outcome.map(|()| report)
    }
}

fn skipped(line: u64, row: &Row, has_other_venues: bool) -> Option<&'static str> {
    let first = row.cells.iter().find(|cell| !cell.is_empty()).filter(|cell| cell.len() < 24);
    let is_total = first.is_some_and(|cell| TOTALS.contains(&&*normalized(cell)));
    // In a list of guests, Total could be a name, but not with only numbers beside it.
    let words = || row.cells.iter().filter(|cell| cell.contains(char::is_alphabetic)).count();
    if line < row.layout.line {
        Some("A title, above the header")
    } else if row.cells.iter().eq(&row.layout.headers) {
        Some("The header again")
    } else if is_total
        && (row.layout.is_of_reservations() || words() == 1)
        && !row.get(Field::Date).is_some_and(is_date)
    {
        Some("A total")
    } else if row.cells.iter().all(|cell| !cell.contains(char::is_alphanumeric)) {
        Some("It has no letter or digit")
    } else if row.get(Field::Venue).is_some_and(|name| !is_venue(name, row.venue)) {
        row.send_to_notes(Field::Venue);
        has_other_venues.then_some("For another venue")
    } else {
        None
    }
}

fn record(line: u64, row: &mut Row, fingerprints: &mut Fingerprints) -> Result<Record, String> {
    if row.cells.iter().skip(row.layout.headers.len()).any(|cell| !cell.is_empty()) {
        return Err("It has more cells than the header. Is a separator outside quotes?".into());
    }
    let contact = row.contact()?;
    let party = row.layout.is_of_reservations().then(|| row.party(contact.clone()));
    let mut party = party.transpose()?;
    let on_record = party.as_ref().and_then(|party| party.own.as_ref()?.1.guest.clone());
    let mut guest = row.person(on_record.unwrap_or(contact), fingerprints)?;
    let mark = match (&mut party, &mut guest) {
        (Some(party), _) => {
            party.notes = row.with_leftovers(party.notes.take())?;
            fingerprints.of_party(party)
        }
        (None, Some(guest)) => {
            guest.notes = row.with_leftovers(Some(guest.notes.clone()))?.unwrap_or_default();
            fingerprints.of_person(guest)
        }
        (None, None) => return Err("It has no name, email or phone".into()),
    };
    if let Some(guest) = guest.as_mut().filter(|guest| guest.mark.is_none()) {
        guest.mark = row.name_fingerprint(&guest.contact, fingerprints);
    }
    let content = fingerprints.of_content(&guest, &party);
    Ok(Record { line, mark, content, sheet: fingerprints.of_sheet(content), guest, party })
}

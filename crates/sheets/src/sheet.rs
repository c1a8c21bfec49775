//! A file, from finding its header to giving its records.

use std::ops::ControlFlow::{Break, Continue};

use maitre_engine::{Invalid, Venue};

use crate::{
    DateOrder, Field, File, Outcome, Record, Report,
    columns::{Layout, Mapping, squeezed},
    dates::When,
    formats::Reading,
    marks::Marks,
    rows::Row,
};

pub const MOST_ROWS: u64 = 2_000_000;

/// The header is among this many rows that are not empty.
const LONGEST_PREAMBLE: usize = 30;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub date_order: Option<DateOrder>,
    pub encoding: Option<String>,
    pub sheet: Option<String>,
    /// Each is a header and a field, or a word and a state.
    pub map: Vec<(String, String)>,
}

pub struct Sheet<'a, F> {
    file: F,
    venue: &'a Venue,
    mapping: Mapping,
    /// None for an empty JSON list.
    table: Option<(Reading, Layout)>,
    order: DateOrder,
    has_other_venues: bool,
    /// Those below the header.
    pub rows: u64,
}

/// The row with the most headers that are known, which may have a title above it.
fn header(
    file: &mut impl File,
    reading: &Reading,
    mapping: &Mapping,
) -> Result<Option<Layout>, Invalid> {
    let (mut best, mut tried) = (None::<Layout>, 0);
    reading.rows(file, &mut |line, cells| {
        let layout = Layout::new(line, cells, mapping);
        if best.as_ref().is_none_or(|best| best.known() < layout.known()) {
            best = Some(layout);
        }
        tried += usize::from(cells.iter().any(|cell| !cell.is_empty()));
        let is_sure = best.as_ref().is_some_and(|best| best.known() > 2 && best.check().is_ok());
        if is_sure || tried == LONGEST_PREAMBLE { Break(()) } else { Continue(()) }
    })?;
    Ok(best)
}

fn find_table(
    file: &mut impl File,
    options: &Options,
    mapping: &Mapping,
) -> Result<Option<(Reading, Layout)>, Invalid> {
    let (mut found, mut failure) = (Vec::new(), None);
    for reading in Reading::of(file, options)? {
        match header(file, &reading, mapping) {
            Ok(None) if matches!(reading, Reading::Objects) => return Ok(None),
            Ok(layout) => found.extend(layout.map(|layout| (reading, layout))),
            Err(error) => failure = failure.or(Some(error)),
        }
    }
    let sheets = found.iter().filter_map(|(reading, layout)| match reading {
        Reading::Worksheet(name) if layout.known() > 1 && layout.check().is_ok() => Some(&**name),
        _ => None,
    });
    if let names @ [_, _, ..] = &sheets.collect::<Vec<_>>()[..] {
        return Err(Invalid::new("sheet", format!("is needed, as one of {}", names.join(", "))));
    }
    found.reverse();
    let best = found.into_iter().max_by_key(|(_, layout)| (layout.known(), layout.headers.len()));
    match (best, failure) {
        (Some(best), _) if best.1.known() > 0 => Ok(Some(best)),
        (_, Some(failure)) => Err(failure),
        (Some(_), _) => {
            Err(Invalid::new("map", "is needed, as in \"HEADER=date\": no header is a known one"))
        }
        (None, _) => Err(Invalid::new("file", "is empty")),
    }
}

/// What only all of the rows together can show.
#[derive(Default)]
struct Survey {
    rows: u64,
    /// The first line that can only be day first, and the first that can only be month first.
    proofs: [Option<u64>; 2],
    first_doubt: Option<u64>,
    venue_names: Vec<String>,
}

impl Survey {
    fn see(&mut self, line: u64, cells: &[&str], layout: &Layout, venue: &Venue) {
        let cell = |field| {
            layout.of(field).first().and_then(|&n| cells.get(n)).filter(|cell| !cell.is_empty())
        };
        self.rows += 1;
        let is_year_first = |cell: &&&str| {
            cell.as_bytes().get(4) == Some(&b'-') && cell[..4].parse::<u16>().is_ok()
        };
        if let Some(date) = cell(Field::Date)
            .filter(|cell| !is_year_first(cell))
            .and_then(|cell| When::read(cell).date)
        {
            let place =
                match [DateOrder::DayFirst, DateOrder::MonthFirst].map(|order| date.day(order)) {
                    [Some(_), None] => &mut self.proofs[0],
                    [None, Some(_)] => &mut self.proofs[1],
                    [one, other] if one != other => &mut self.first_doubt,
                    _ => &mut None,
                };
            place.get_or_insert(line);
        }
        let header = layout.of(Field::Venue).first().map(|&n| &layout.headers[n]);
        if let Some(name) =
            cell(Field::Venue).filter(|name| header.is_some_and(|header| header != **name))
        {
            let name = if is_venue(name, venue) { String::new() } else { squeezed(name) };
            if self.venue_names.len() < 3 && !self.venue_names.contains(&name)
                || name.is_empty() && !self.venue_names.contains(&name)
            {
                self.venue_names.push(name);
            }
        }
    }

    fn order(&self) -> Result<DateOrder, Invalid> {
        let why = match (self.proofs, self.first_doubt) {
            ([Some(one), Some(other)], _) => {
                format!("line {one} has the day first, and line {other} the month")
            }
            ([None, None], Some(line)) => {
                format!("the date on line {line} can be read day first or month first")
            }
            ([None, Some(_)], _) => return Ok(DateOrder::MonthFirst),
            _ => return Ok(DateOrder::DayFirst),
        };
        Err(Invalid::new("date_order", format!("is needed, as dmy or mdy: {why}")))
    }
}

fn is_venue(name: &str, venue: &Venue) -> bool {
    [&*venue.file.name, &*venue.file.key].map(squeezed).contains(&squeezed(name))
}

impl<'a, F: File> Sheet<'a, F> {
    /// Refuses a file that could be read in more than one way, and names the option that settles it.
    pub fn open(mut file: F, venue: &'a Venue, options: &Options) -> Result<Self, Invalid> {
        let (mapping, mut survey) = (Mapping::new(&options.map)?, Survey::default());
        let table = find_table(&mut file, options, &mapping)?;
        if let Some((reading, layout)) = &table {
            mapping.check(layout).and_then(|()| layout.check())?;
            reading.rows(&mut file, &mut |line, cells| {
                if line > layout.line && cells.iter().any(|cell| !cell.is_empty()) {
                    survey.see(line, cells, layout, venue);
                }
                if survey.rows > MOST_ROWS { Break(()) } else { Continue(()) }
            })?;
        }
        if survey.rows > MOST_ROWS {
            return Err(Invalid::new("file", format!("has more than {MOST_ROWS} rows. Split it")));
        }
        let has_other_venues = survey.venue_names.len() > 1;
        if has_other_venues && !survey.venue_names.contains(&String::new()) {
            return Err(Invalid::new("file", "names several venues, and none is this one's name"));
        }
        let order = options.date_order.map_or_else(|| survey.order(), Ok)?;
        Ok(Sheet { file, venue, mapping, table, order, has_other_venues, rows: survey.rows })
    }

    /// Gives each record in turn. The report has the lines that gave none.
    pub fn read<E: From<Invalid>>(
        mut self,
        mut each: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<Report, E> {
        let Some((reading, layout)) = &self.table else { return Ok(Report::default()) };
        let named = layout.headers.iter().enumerate().filter(|(_, header)| !header.is_empty());
        let columns = named
            .map(|(n, header)| (header.clone(), layout.field_at(n).map(|field| field.to_string())));
        let mut report = Report { columns: columns.collect(), ..Report::default() };
        let (mut marks, mut outcome) = (Marks::new(self.venue.rid), Ok(()));
        reading.rows(&mut self.file, &mut |line, cells| {
            if line == layout.line || cells.iter().all(|cell| cell.is_empty()) {
                return Continue(());
            }
            let (venue, order, states) = (self.venue, self.order, &*self.mapping.states);
            let mut row = Row {
                cells,
                layout,
                venue,
                order,
                states,
                remarks: Vec::new(),
                strays: Vec::new(),
            };
            let record = match skipped(line, &row, self.has_other_venues) {
                Some(why) => Err((Outcome::Skipped, why.into())),
                None => record(line, &mut row, &mut marks),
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
    let is_total =
        first.is_some_and(|cell| ["total", "totals", "grandtotal"].contains(&&*squeezed(cell)));
    if line < row.layout.line {
        Some("A title, above the header")
    } else if row.cells.iter().eq(&row.layout.headers) {
        Some("The header again")
    } else if is_total
        && row.layout.is_of_reservations()
        && !row.get(Field::Date).is_some_and(crate::dates::is_date)
    {
        Some("A total")
    } else {
        let is_elsewhere = |name| has_other_venues && !is_venue(name, row.venue);
        row.get(Field::Venue).is_some_and(is_elsewhere).then_some("For another venue")
    }
}

fn record(line: u64, row: &mut Row, marks: &mut Marks) -> Result<Record, (Outcome, String)> {
    let bad = |why: String| (Outcome::Bad, why);
    if row.cells.iter().skip(row.layout.headers.len()).any(|cell| !cell.is_empty()) {
        return Err(
            bad("It has more cells than the header. Is a separator outside quotes?".into()),
        );
    }
    let contact = row.contact().map_err(bad)?;
    if !row.layout.is_of_reservations() {
        let guest = row.person(contact, marks).map_err(bad)?;
        let guest = guest.ok_or((Outcome::Skipped, "It has no name, email or phone".into()))?;
        return Ok(Record { line, mark: marks.of_person(&guest), guest: Some(guest), party: None });
    }
    let party = row.party(contact.clone()).map_err(bad)?;
    let on_record = party.own.as_ref().and_then(|(_, own)| own.guest.clone());
    let guest = row.person(on_record.unwrap_or(contact), marks).map_err(bad)?;
    Ok(Record { line, mark: marks.of_party(&party), guest, party: Some(party) })
}

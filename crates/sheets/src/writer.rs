//! Maitre's own layouts, which an import reads back whole.

use std::io::{self, Write};

use maitre_engine::{Contact, Guest, Instant, Reservation};
use serde_json::{Map, Value, json};

use crate::Own;

/// A cell that starts with one of these is escaped with an apostrophe, since a spreadsheet could
/// run it as a formula. The apostrophe is listed so that escaping can be undone.
const FORMULA_STARTS: [char; 11] = ['=', '+', '-', '@', '\t', '\r', '\'', '＝', '＋', '－', '＠'];

const RESERVATIONS: &str = "confirmation_number date_time party_size state first_name last_name email \
    phone tables area duration_minutes special_request allergies dietary needs notes source \
    external_reference gpid created_at maitre";
const GUESTS: &str =
    "gpid first_name last_name email phone notes allergies tags visits marketing_consent maitre";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Csv,
    Json,
}

/// `guest` is the contact on the guest's record.
pub fn reservation_row(r: &Reservation, guest: Option<&Contact>) -> Value {
    let (contact, sitting, extras) = (&r.contact, &r.sitting, &r.extras);
    let own = Own {
        guest: guest.filter(|guest| *guest != contact).cloned(),
        terms: r.terms,
        fee: r.fee,
        upgrades: extras.upgrades.clone(),
        answers: extras.answers.clone(),
        language: extras.language,
        consents: extras.consents.clone(),
        pinned: sitting.pinned,
        seated_at: r.seated_at,
        confirmed_at: r.confirmed_at,
    };
    json!([
        r.number,
        sitting.at,
        sitting.party,
        r.state,
        contact.first_name,
        contact.last_name,
        contact.email,
        contact.phone,
        sitting.tables,
        sitting.wishes.area,
        sitting.minutes,
        extras.special_request,
        extras.allergies,
        extras.dietary,
        extras.needs,
        r.notes,
        r.source,
        r.external_reference,
        r.gpid,
        Instant(r.created_at),
        own,
    ])
}

pub fn guest_row(guest: &Guest) -> Value {
    let contact = &guest.contact;
    json!([
        guest.gpid,
        contact.first_name,
        contact.last_name,
        contact.email,
        contact.phone,
        guest.notes,
        guest.allergies,
        guest.tags,
        guest.visits,
        guest.marketing_consent,
        Some(&guest.aliases).filter(|aliases| !aliases.is_empty()),
    ])
}

pub(crate) fn unescape_formula(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(cell)
}

fn cell(value: Value) -> String {
    let is_plain = |item: &&str| !item.contains([',', ';', '|', '+', '/', '&', '[', '{']);
    let text = match &value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            let plain = items.iter().map(|item| item.as_str().filter(is_plain));
            plain
                .collect::<Option<Vec<_>>>()
                .map_or_else(|| value.to_string(), |all| all.join(", "))
        }
        other => other.to_string(),
    };
    if text.starts_with(FORMULA_STARTS) { format!("'{text}") } else { text }
}

pub struct Writer<W> {
    to: W,
    format: Format,
    names: &'static str,
    rows: u64,
}

impl<W: Write> Writer<W> {
    pub fn reservations(to: W, format: Format) -> io::Result<Self> {
        Writer { to, format, names: RESERVATIONS, rows: 0 }.begin()
    }

    pub fn guests(to: W, format: Format) -> io::Result<Self> {
        Writer { to, format, names: GUESTS, rows: 0 }.begin()
    }

    fn begin(mut self) -> io::Result<Self> {
        match self.format {
            // Without a byte-order mark, Excel reads the file in the computer's old code page.
            Format::Csv => write!(self.to, "\u{feff}{}\r\n", self.names.replace(' ', ","))?,
            Format::Json => write!(self.to, "[")?,
        }
        Ok(self)
    }

    pub fn rows(&mut self, rows: impl Iterator<Item = Value>) -> io::Result<()> {
        let rows = rows.map(|row| if let Value::Array(cells) = row { cells } else { Vec::new() });
        if self.format == Format::Csv {
            // Every text is quoted, so no spreadsheet finds a new cell at a semicolon or a tab.
            let mut builder = csv::WriterBuilder::new();
            builder.terminator(csv::Terminator::CRLF).quote_style(csv::QuoteStyle::NonNumeric);
            let mut csv = builder.from_writer(&mut self.to);
            rows.into_iter().try_for_each(|row| csv.write_record(row.into_iter().map(cell)))?;
            return csv.flush();
        }
        for row in rows {
            let object: Map<_, _> = self.names.split(' ').map(String::from).zip(row).collect();
            write!(
                self.to,
                "{}\n{}",
                if self.rows == 0 { "" } else { "," },
                Value::Object(object)
            )?;
            self.rows += 1;
        }
        Ok(())
    }

    pub fn end(mut self) -> io::Result<()> {
        if self.format == Format::Json {
            writeln!(self.to, "\n]")?;
        }
        self.to.flush()
    }
}

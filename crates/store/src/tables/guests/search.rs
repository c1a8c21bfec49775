//! Lists and searches guests.

use jiff::Timestamp;
use maitre_engine::{Day, Email, Gpid, Guest, Phone, Rid};

use super::{READ, guest};
use crate::{
    Result, Tx,
    select::Select,
    value::{Param, text},
};

#[derive(Debug, Default)]
pub struct GuestFilter<'a> {
    /// The guests that any of these venues can see. None means all.
    pub seen_by: Option<&'a [Rid]>,
    pub home: Option<Rid>,
    pub gpid: Option<Gpid>,
    pub among: Option<&'a [Gpid]>,
    /// Only guests with a reservation at this venue on this day.
    pub dining: Option<(Rid, Day)>,
    pub query: Option<&'a str>,
    pub updated_after: Option<Timestamp>,
    pub after: Option<Gpid>,
}

/// The first and the last address that a query means, and the column of such main addresses.
struct AddressRange {
    column: &'static str,
    ends: [String; 2],
}

impl AddressRange {
    /// None unless the query is an email, or a phone with its country's code.
    fn of(query: &str) -> Option<AddressRange> {
        if let Ok(email) = query.parse::<Email>() {
            return Some(AddressRange {
                column: "email_key",
                ends: [email.folded(), email.folded()],
            });
        }
        let phone = query.starts_with('+').then(|| Phone::read(query, None).ok())??;
        // Where numbers vary in length, this may be only the start of one.
        Some(AddressRange {
            column: "phone",
            ends: [phone.to_string(), format!("{phone}999999999")],
        })
    }
}

/// In order of id. A query of words reads the words of each guest that the filter leaves.
pub fn list(tx: &mut Tx, filter: &GuestFilter, limit: usize) -> Result<Vec<Guest>> {
    let mut select = Select::from("guests", &READ);
    let address = filter.query.and_then(AddressRange::of);
    // `rid + 0` keeps a look-up from reading all of a venue's guests through their index.
    let rid = if address.is_some() || filter.gpid.is_some() { "rid + 0" } else { "rid" };
    let is_seen = format!(
        "{rid} IN (SELECT rid FROM venues WHERE circle IN (SELECT circle FROM venues WHERE rid IN (?)))"
    );
    select.and_among(&is_seen, filter.seen_by);
    select.and_among("gpid IN (?)", filter.among);
    select.and_given("rid = ?", &filter.home);
    select.and_given("gpid = ?", &filter.gpid);
    if let Some((rid, day)) = &filter.dining {
        select.and(
            "gpid IN (SELECT gpid FROM reservations WHERE rid = ? AND day = ?)",
            [rid.value(), day.value()],
        );
    }
    select.and_given("updated_at > ?", &filter.updated_after);
    select.and_given("gpid > ?", &filter.after);
    match address {
        Some(AddressRange { column, ends }) => {
            let has_address = format!(
                "gpid IN (SELECT gpid FROM guests WHERE {column} BETWEEN ? AND ?
                          UNION ALL
                          SELECT gpid FROM guest_addresses
                          WHERE address BETWEEN ? AND ? AND on_record = 1)"
            );
            select.and(&has_address, ends.iter().chain(&ends).map(|end| text(end.clone())));
        }
        None => select.and_words("words", filter.query),
    }
    select.first(tx, "gpid", limit, guest)
}

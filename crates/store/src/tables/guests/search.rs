//! Lists and searches guests.

use std::collections::BTreeMap;

use jiff::Timestamp;
use maitre_engine::{Day, Email, Gpid, Guest, Labels, Phone, Rid};

use super::{READ, guest};
use crate::{
    Result, Tx,
    select::Select,
    value::{Param, text},
};

/// How many guests' tags are read at a time.
const TAG_BATCH: usize = 2000;
const HAS_TAGS: &str = "tags <> '[]'";

#[derive(Clone, Copy, Debug, Default)]
pub struct GuestFilter<'a> {
    /// The guests that any of these venues can see. None means all.
    pub seen_by: Option<&'a [Rid]>,
    pub home: Option<Rid>,
    pub gpid: Option<Gpid>,
    pub among: Option<&'a [Gpid]>,
    /// Only guests with a reservation at this venue on this day.
    pub dining: Option<(Rid, Day)>,
    pub query: Option<&'a str>,
    /// A whole tag, in any case.
    pub tag: Option<&'a str>,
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
    let Some(tag) = filter.tag else {
        return matching(filter, &READ).first(tx, "gpid", limit, guest);
    };
    let tagged = with_tag(tx, *filter, &tag.to_lowercase(), limit)?;
    list(tx, &GuestFilter { among: Some(&tagged), ..GuestFilter::default() }, limit)
}

/// Tags are compared here, since the two databases fold the case of accented letters differently.
fn with_tag(tx: &mut Tx, mut filter: GuestFilter, tag: &str, limit: usize) -> Result<Vec<Gpid>> {
    let mut found = Vec::new();
    loop {
        let mut select = matching(&filter, "gpid, tags");
        select.and(HAS_TAGS, []);
        let batch: Vec<(Gpid, Labels)> =
            select.first(tx, "gpid", TAG_BATCH, |row| Ok((row.take()?, row.json()?)))?;
        let tagged =
            batch.iter().filter(|(_, tags)| tags.iter().any(|own| own.to_lowercase() == tag));
        found.extend(tagged.map(|(gpid, _)| *gpid).take(limit - found.len()));
        if found.len() == limit || batch.len() < TAG_BATCH {
            return Ok(found);
        }
        filter.after = batch.last().map(|(gpid, _)| *gpid);
    }
}

/// The tags that most of the guests that a venue sees have, commonest first.
pub fn common_tags(tx: &mut Tx, rid: Rid, limit: usize) -> Result<Vec<String>> {
    let seen_by = [rid];
    let filter = GuestFilter { seen_by: Some(&seen_by), ..GuestFilter::default() };
    let mut select = matching(&filter, "tags, COUNT(*)");
    select.and(HAS_TAGS, []);
    select.group_by("tags");
    let lists: Vec<(Labels, i64)> =
        select.first(tx, "COUNT(*) DESC, MIN(gpid)", TAG_BATCH, |row| {
            Ok((row.json()?, row.take()?))
        })?;
    let mut counts = BTreeMap::new();
    for (tags, guests) in &lists {
        for tag in tags.iter() {
            counts.entry(tag.to_lowercase()).or_insert((tag, 0)).1 += guests;
        }
    }
    let mut counts: Vec<_> = counts.into_values().collect();
    counts.sort_by_key(|&(_, guests)| -guests);
    Ok(counts.into_iter().take(limit).map(|(tag, _)| tag.to_string()).collect())
}

/// Applies all of the filter but its tag.
fn matching<'a>(filter: &'a GuestFilter, columns: &str) -> Select<'a> {
    let mut select = Select::from("guests", columns);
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
    select
}

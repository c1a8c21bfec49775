//! Format 1 linked a booking to a guest by email or phone alone, kept a merged guest's other
//! addresses in their notes, and let venues that had parted go on sharing records.

use std::collections::HashSet;

use jiff::Timestamp;
use maitre_engine::{Aliases, ConfirmationNumber, Contact, FullName, Gpid, Guest, Phone, Rid};

use crate::{
    Result, Tx,
    tables::{guests, guests::contact},
    value::{Row, params},
};

pub(super) fn mend(tx: &mut Tx) -> Result<()> {
    // A migration has no clock.
    let Some(now) = tx.scalar("SELECT MAX(updated_at) FROM guests", &[])? else { return Ok(()) };
    index_names(tx)?;
    read_addresses_from_notes(tx, now)?;
    separate_people(tx, now)?;
    index_booked_addresses(tx)?;
    let venues: Vec<Rid> =
        tx.all("SELECT rid FROM venues WHERE provider = ''", &[], |row| row.take())?;
    guests::divide(tx, &venues, now)
}

fn index_names(tx: &mut Tx) -> Result<()> {
    let sql = "SELECT gpid, first_name, last_name, email, phone FROM guests";
    let key = |row: &mut Row| Ok((row.take::<Gpid>()?, contact(row)?.name().key()));
    for (gpid, key) in tx.all(sql, &[], key)? {
        tx.execute("UPDATE guests SET name_key = $1 WHERE gpid = $2", &params![key, gpid])?;
    }
    Ok(())
}

fn read_addresses_from_notes(tx: &mut Tx, now: Timestamp) -> Result<()> {
    let sql = "SELECT gpid FROM guests WHERE notes LIKE '%Also: %'";
    for gpid in tx.all(sql, &[], |row| row.take())? {
        let Some(mut guest) = guests::get(tx, gpid)? else { continue };
        for address in guest.notes.lines().filter_map(|line| line.strip_prefix("Also: ")) {
            let (email, phone) = (address.parse().ok(), Phone::read(address, None).ok());
            let more = Aliases::from(&Contact { email, phone, ..Contact::default() });
            // An address for which there is no room is still in the notes.
            drop(guest.aliases.add(&guest.contact, more));
        }
        guests::update(tx, &guest, now)?;
    }
    Ok(())
}

/// Gives a booking in another person's name to that person's own record.
fn separate_people(tx: &mut Tx, now: Timestamp) -> Result<()> {
    let sql = "SELECT number, r.rid, r.gpid, r.first_name, r.last_name, r.email, r.phone
               FROM reservations r JOIN guests g ON g.gpid = r.gpid
               WHERE COALESCE(r.first_name, '') <> COALESCE(g.first_name, '')
                  OR COALESCE(r.last_name, '') <> COALESCE(g.last_name, '')
               ORDER BY number";
    let bookings: Vec<(ConfirmationNumber, Rid, Gpid, Contact)> =
        tx.all(sql, &[], |row| Ok((row.take()?, row.take()?, row.take()?, contact(row)?)))?;
    let imported = tx.all("SELECT record FROM marks", &[], |row| row.take::<i64>())?;
    let imported: HashSet<i64> = imported.into_iter().collect();
    for (number, rid, gpid, typed) in bookings {
        let Some(mut guest) = guests::get_without_visits(tx, gpid)? else { continue };
        // With none of the record's addresses, a booking was linked by a host's choice.
        if !has_address(&guest, &typed) {
            continue;
        }
        if may_be_named(&guest, &typed.name())
            || !imported.contains(&gpid.0) && made_the_record(tx, &guest, number, &typed)?
        {
            let name =
                Aliases { other_names: Aliases::from(&typed).other_names, ..Default::default() };
            let before = guest.aliases.clone();
            if guest.aliases.add(&guest.contact, name).is_ok() && guest.aliases != before {
                guests::update(tx, &guest, now)?;
            }
        } else {
            let known = guests::find_match_at(tx, rid, &typed)?.filter(|&known| known != gpid);
            let own = guests::link(tx, rid, known, &typed, now)?;
            tx.execute(
                "UPDATE reservations SET gpid = $1 WHERE number = $2",
                &params![own, number],
            )?;
        }
    }
    Ok(())
}

fn has_address(guest: &Guest, typed: &Contact) -> bool {
    let emails = guest.aliases.emails(&guest.contact);
    typed.shares_an_address(&guest.contact)
        || typed.email.as_ref().is_some_and(|email| emails.contains(&email.folded()))
        || typed.phone.as_ref().is_some_and(|phone| guest.aliases.other_phones.contains(phone))
}

/// Once "Lovelace" is known to be Ada Lovelace, the shorter name no longer counts.
fn may_be_named(guest: &Guest, name: &FullName) -> bool {
    let names = guest.names();
    let is_whole = |own: &&FullName| !names.iter().any(|other| own.is_short_for(other));
    names.iter().filter(is_whole).any(|own| own.may_be(name))
}

/// A record took its name from its first booking, and so did one that was merged into it. If the
/// two differ now, a host has changed or merged the record.
fn made_the_record(
    tx: &mut Tx,
    guest: &Guest,
    number: ConfirmationNumber,
    typed: &Contact,
) -> Result<bool> {
    let sql = "SELECT first_name, last_name, email, phone FROM reservations
               WHERE gpid = $1 AND number < $2";
    let earlier = tx.all(sql, &params![guest.gpid, number], contact)?;
    let had_main_address = match (&typed.email, &guest.contact.email) {
        // Format 1 never linked two different emails, so the second came by a merge.
        (Some(own), Some(main)) => own.folded() == main.folded(),
        _ => typed.shares_an_address(&guest.contact),
    };
    let came_first = |other: &Contact| match (&typed.email, &other.email) {
        _ if had_main_address => true,
        (Some(own), Some(other)) => own.folded() == other.folded(),
        _ => typed.shares_an_address(other),
    };
    Ok(!earlier.iter().any(came_first))
}

fn index_booked_addresses(tx: &mut Tx) -> Result<()> {
    ["email_key", "phone"].into_iter().try_for_each(|column| {
        let sql = format!(
            "INSERT INTO guest_addresses (gpid, address, rid, on_record, name_key)
             SELECT r.gpid, r.{column}, MIN(r.rid), 0, MIN(g.name_key)
             FROM reservations r JOIN guests g ON g.gpid = r.gpid
             WHERE r.{column} <> COALESCE(g.{column}, '') GROUP BY r.gpid, r.{column}
             ON CONFLICT (gpid, address) DO NOTHING"
        );
        tx.execute(&sql, &[])
    })
}

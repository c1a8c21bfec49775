//! Correcting a booking's name, email or phone: whose record it is then, and which links still work.

use maitre_engine::{Contact, Digest, Email, Gpid, Guest, Reservation, Venue};
use maitre_language::is_one_slip;
use maitre_runtime::{Caller, Error, Result, Subject, WriteContext};
use maitre_store::tables::{guests, links};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "Address")]
pub enum AddressKind {
    Email,
    Phone,
}

/// The contact after a correction. `given` has only the parts that change. A guest must leave one
/// way to be reached.
pub fn corrected_contact(
    old: &Contact,
    given: Contact,
    removed: &[AddressKind],
    is_by_staff: bool,
) -> Result<Contact> {
    let mut kept = old.clone();
    kept.email.take_if(|_| removed.contains(&AddressKind::Email));
    kept.phone.take_if(|_| removed.contains(&AddressKind::Phone));
    let new = given.or(kept);
    if old.is_reachable() && !new.is_reachable() && !is_by_staff {
        return Err(Error::invalid("email", "is required, unless there is a phone"));
    }
    Ok(new)
}

/// Whether the new name is the old one put right, rather than somebody else's.
fn is_same_person(old: &Contact, new: &Contact) -> bool {
    let (old, new) = (old.name(), new.name());
    let is_near =
        |(old, new): (&str, &str)| old == new || is_one_slip(old.as_bytes(), new.as_bytes());
    old.may_be(&new) || old.parts().into_iter().zip(new.parts()).all(is_near)
}

/// Gives a booking the guest record that its new contact belongs to, before the booking is stored.
pub(crate) fn relink_guest(
    ctx: &mut WriteContext,
    caller: &Caller,
    venue: &Venue,
    before: &Reservation,
    after: &mut Reservation,
) -> Result<()> {
    after.gpid = guest_after_correction(ctx, caller, venue, before, &after.contact)?;
    note_allergies_left_behind(ctx, before, after)
}

/// Warns in the notes if the booking has left a guest record that lists allergies. It may still be
/// the same person's, under a nickname for example, and only staff can tell.
fn note_allergies_left_behind(
    ctx: &mut WriteContext,
    before: &Reservation,
    after: &mut Reservation,
) -> Result<()> {
    let (old, new) = (&before.contact, &after.contact);
    let may_be_same = old.shares_an_address(new) || is_same_person(old, new);
    let left = before.gpid.filter(|&gpid| may_be_same && Some(gpid) != after.gpid);
    let left = left.map(|gpid| guests::get(ctx.tx, gpid)).transpose()?.flatten();
    let Some(left) = left.filter(|record| !record.allergies.is_empty()) else { return Ok(()) };
    let notes = format!(
        "ALLERGIES? This booking was guest {}'s, whose record lists some. Ask whether they apply.\n{}",
        left.gpid,
        after.notes.as_deref().unwrap_or_default()
    );
    after.notes = Some(notes.parse().map_err(|problem| Error::invalid("notes", problem))?);
    Ok(())
}

/// Ends the links that were sent to a corrected address, since a mistyped address may be a
/// stranger's.
pub(crate) fn end_misdirected_links(
    ctx: &mut WriteContext,
    before: &Reservation,
    new: &Contact,
    in_use: Option<Digest>,
) -> Result<()> {
    let (old, folded) = (&before.contact, |own: &Contact| own.email.as_ref().map(Email::folded));
    if old.email.is_some() && folded(old) != folded(new)
        || old.phone.is_some() && old.phone != new.phone
    {
        let subject = Subject::Reservation(before.number).to_string();
        links::end_mailed(ctx.tx, &subject, in_use)?;
    }
    Ok(())
}

fn guest_after_correction(
    ctx: &mut WriteContext,
    caller: &Caller,
    venue: &Venue,
    before: &Reservation,
    new: &Contact,
) -> Result<Option<Gpid>> {
    let matched = guests::find_match(ctx.tx, venue, new)?;
    let record = before.gpid.map(|gpid| guests::get(ctx.tx, gpid)).transpose()?.flatten();
    let Some(mut record) = record else {
        return Ok(guests::link(ctx.tx, venue.rid, matched, new, ctx.now)?);
    };
    let is_same_person = is_same_person(&before.contact, new);
    // A record that was made from this booking holds the same mistake, so it is corrected too. Only
    // staff may change one that they have added to.
    let is_copy = record.contact == before.contact
        && guests::came_with(ctx.tx, record.gpid, before)?
        && (record.is_bare() || is_same_person && caller.hosts(venue.rid));
    match matched.filter(|&other| other != record.gpid) {
        Some(other) if is_copy => {
            let kept = guests::get(ctx.tx, other)?.filter(|_| !record.is_bare());
            if let Some(mut kept) = kept {
                kept.absorb(Guest { contact: Contact::default(), ..record.clone() })?;
                guests::update(ctx.tx, &kept, ctx.now)?;
            }
            guests::merge(ctx.tx, record.gpid, other)?
        }
        None if is_copy => {
            record.contact = new.clone();
            guests::update(ctx.tx, &record, ctx.now)?;
        }
        _ => {}
    }
    let known = matched.or(before.gpid.filter(|_| is_copy || is_same_person));
    Ok(guests::link(ctx.tx, venue.rid, known, new, ctx.now)?)
}

//! What becomes of guests when a venue leaves or joins a group.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use maitre_engine::{Contact, Gpid, Guest, Rid};

use crate::{
    Result, Tx,
    tables::{guests, reservations, venues},
    value::params,
};

/// The venues of each venue's group.
type Groups = BTreeMap<Rid, BTreeSet<Rid>>;

/// Gives each group its own record of every guest whom `venues` shared before they parted.
pub fn divide(tx: &mut Tx, venues: &[Rid], now: Timestamp) -> Result<()> {
    let sql = "SELECT gpid FROM reservations WHERE rid = $1
               AND (SELECT circle FROM guests JOIN venues ON venues.rid = guests.rid
                    WHERE guests.gpid = reservations.gpid)
                <> (SELECT circle FROM venues WHERE rid = $1)
               UNION
               SELECT gpid FROM guests WHERE rid = $1 AND COALESCE(authors, '') <> '{}'";
    let (mut shared, mut groups) = (BTreeSet::<Gpid>::new(), Groups::new());
    for &rid in venues {
        shared.extend(tx.all(sql, &params![rid], |row| row.take::<Gpid>())?);
        groups.insert(rid, venues::guest_group_of(tx, rid)?.into_iter().collect());
    }
    for gpid in shared {
        if let Some(guest) = guests::get(tx, gpid)? {
            divide_one(tx, &guest, &groups, now)?;
        }
    }
    Ok(())
}

fn divide_one(tx: &mut Tx, guest: &Guest, groups: &Groups, now: Timestamp) -> Result<()> {
    let sql = "SELECT DISTINCT rid FROM reservations WHERE gpid = $1 ORDER BY rid";
    let served_at: Vec<Rid> = tx.all(sql, &params![guest.gpid], |row| row.take())?;
    let served = [guest.home].into_iter().chain(served_at).map(|rid| BTreeSet::from([rid]));
    // A venue that alone wrote something about the guest keeps them too, so nothing is lost.
    let mut sides: Vec<(Rid, &BTreeSet<Rid>)> = Vec::new();
    for venues in served.chain(guest.authors.values().cloned()) {
        if sides.iter().all(|(_, group)| group.is_disjoint(&venues)) {
            sides.extend(venues.first().and_then(|rid| Some((*rid, groups.get(rid)?))));
        }
    }
    for (home, group) in sides {
        let kept = guest.as_kept_by(home, group);
        if home != guest.home {
            insert_copy(tx, &kept, group, now)?;
        } else if kept != *guest {
            guests::update(tx, &kept, now)?;
        }
    }
    Ok(())
}

/// Stores `guest` under a new id, which its reservations at `group` then have.
fn insert_copy(tx: &mut Tx, guest: &Guest, group: &BTreeSet<Rid>, now: Timestamp) -> Result<()> {
    let copy = guests::insert(tx, guest, now)?;
    for rid in group {
        tx.execute(
            "UPDATE reservations SET gpid = $1, updated_at = $4 WHERE gpid = $2 AND rid = $3",
            &params![copy, guest.gpid, rid, now],
        )?;
        tx.execute(
            "UPDATE guest_addresses SET gpid = $1
             WHERE gpid = $2 AND rid = $3 AND on_record = 0",
            &params![copy, guest.gpid, rid],
        )?;
    }
    [copy, guest.gpid]
        .into_iter()
        .try_for_each(|gpid| reservations::mark_own_addresses_of(tx, gpid))
}

/// Makes one record of each person whom both a venue and the group that it has joined know.
/// Two records that are too full to be merged stay as they are.
pub fn unite(tx: &mut Tx, joined: Rid, now: Timestamp) -> Result<()> {
    let group = "SELECT rid FROM venues WHERE circle = (SELECT circle FROM venues WHERE rid = $1)";
    let also_elsewhere = |column: &str| {
        format!(
            "EXISTS (SELECT 1 FROM guests other WHERE other.rid IN ({group})
                     AND other.{column} = own.{column} AND other.rid <> own.rid)"
        )
    };
    let sql = format!(
        "SELECT gpid FROM guests own WHERE rid IN ({group})
         AND (aliases IS NOT NULL OR {} OR {}
              OR EXISTS (SELECT 1 FROM guest_addresses WHERE address IN (email_key, phone)))
         ORDER BY gpid",
        also_elsewhere("email_key"),
        also_elsewhere("phone"),
    );
    for gpid in tx.all(&sql, &params![joined], |row| row.take())? {
        let Some(guest) = guests::get(tx, gpid)? else { continue };
        if let Some(mut kept) = counterpart(tx, &guest, joined)?
            && kept.absorb(guest).is_ok()
        {
            guests::update(tx, &kept, now)?;
            guests::merge(tx, gpid, kept.gpid)?;
        }
    }
    Ok(())
}

/// The same person's record on the other side of the join: at the group if `guest` is the joining
/// venue's, and the reverse.
fn counterpart(tx: &mut Tx, guest: &Guest, joined: Rid) -> Result<Option<Guest>> {
    let main = &guest.contact;
    let emails = guest.aliases.other_emails.iter().cloned();
    let emails = emails.map(|email| Contact { email: Some(email), ..main.clone() });
    let phones = guest.aliases.other_phones.iter().cloned();
    let phones = phones.map(|phone| Contact { phone: Some(phone), ..main.clone() });
    for contact in [main.clone()].into_iter().chain(emails).chain(phones) {
        let found = guests::find_match_at(tx, joined, &contact)?.filter(|&gpid| gpid != guest.gpid);
        if let Some(other) = found.map(|gpid| guests::get(tx, gpid)).transpose()?.flatten()
            && (other.home == joined) != (guest.home == joined)
        {
            return Ok(Some(other));
        }
    }
    Ok(None)
}

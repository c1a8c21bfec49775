//! Format 1 kept only the sum that a booking paid for upgrades. Format 2 names the upgrades.

use maitre_engine::{Card, ChosenUpgrade, ConfirmationNumber, Extras, Guarantee, Rid, Slug};
use serde::Deserialize;

use crate::{
    Result, Tx,
    tables::venues,
    value::{Param, json},
};

#[derive(Deserialize)]
struct GuaranteeOfFormat1 {
    card: Option<Card>,
    for_upgrades: i64,
}

pub(super) fn name_paid_upgrades(tx: &mut Tx) -> Result<()> {
    let sql = "SELECT number, rid, extras, guarantee FROM reservations
               WHERE guarantee NOT LIKE '%\"for_upgrades\":0}'";
    let rows: Vec<(ConfirmationNumber, Rid, Extras, GuaranteeOfFormat1)> =
        tx.all(sql, &[], |row| Ok((row.take()?, row.take()?, row.json()?, row.json()?)))?;
    for (number, rid, extras, old) in rows {
        let listed = venues::get(tx, rid)?.map(|venue| venue.prepaid_among(&extras.upgrades));
        let paid_upgrades =
            paid_for(&extras.upgrades, listed.unwrap_or_default(), old.for_upgrades);
        let guarantee = json(&Guarantee { card: old.card, paid_upgrades });
        let sql = "UPDATE reservations SET guarantee = $1 WHERE number = $2";
        tx.execute(sql, &[guarantee, number.value()])?;
    }
    Ok(())
}

/// Those that the venue lists as prepaid. If they do not add up to the sum that was paid, the venue
/// has changed its list, and the dearest of the others make up the rest.
fn paid_for(chosen: &[ChosenUpgrade], listed: Vec<Slug>, mut sum: i64) -> Vec<Slug> {
    let mut candidates: Vec<_> = chosen.iter().collect();
    candidates.sort_by_key(|one| (!listed.contains(&one.upgrade_id), -one.cost()));
    let is_paid = |one: &&ChosenUpgrade| {
        let is_paid = sum > 0;
        sum -= one.cost();
        is_paid
    };
    candidates.into_iter().take_while(is_paid).map(|one| one.upgrade_id.clone()).collect()
}

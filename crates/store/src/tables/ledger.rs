//! Keys' credit, and the ledger that explains it.

use jiff::Timestamp;
use maitre_engine::{CallerId, Digest, Money};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Result, Tx,
    select::Select,
    value::{Param, json, params, word},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum LedgerKind {
    Grant,
    Purchase,
    /// Paid from credit.
    Action,
    /// Paid through x402.
    Settled,
    /// Paid through x402, but the facilitator has not said whether the money moved.
    Pending,
    /// An action that was done, and could not be paid for.
    Debt,
}

pub struct LedgerEntry {
    pub at: Timestamp,
    pub account: CallerId,
    pub kind: LedgerKind,
    pub amount: Money,
    pub operation: Option<String>,
    /// A request's id, or the processor's or the chain's id of a payment.
    pub reference: String,
    /// The hash by which an x402 payment is known.
    pub payment: Option<Digest>,
}

/// Records an entry, and returns the account's balance. None, with nothing written, if that would
/// fall below zero.
pub fn post(tx: &mut Tx, entry: &LedgerEntry) -> Result<Option<i64>> {
    let change = match entry.kind {
        LedgerKind::Grant | LedgerKind::Purchase => entry.amount.amount_minor,
        LedgerKind::Action => -entry.amount.amount_minor,
        LedgerKind::Settled | LedgerKind::Pending | LedgerKind::Debt => 0,
    };
    let sql = match change {
        ..0 => {
            "UPDATE credits SET balance = balance + $2 WHERE account = $1 AND balance + $2 >= 0 RETURNING balance"
        }
        _ => {
            "INSERT INTO credits (account, balance) VALUES ($1, $2)
              ON CONFLICT (account) DO UPDATE SET balance = credits.balance + $2 RETURNING balance"
        }
    };
    let Some(balance) = tx.one(sql, &params![entry.account, change], |row| row.take())? else {
        return Ok(None);
    };
    let mut values =
        params![entry.at, entry.account, change, entry.operation, entry.reference, entry.payment]
            .to_vec();
    values.extend([word(&entry.kind), json(&entry.amount)]);
    tx.execute(
        "INSERT INTO ledger (at, account, change, operation, reference, payment, kind, amount)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        &values,
    )?;
    Ok(Some(balance))
}

pub fn balance(tx: &mut Tx, account: &CallerId) -> Result<i64> {
    let sql = "SELECT balance FROM credits WHERE account = $1";
    Ok(tx.one(sql, &params![account], |row| row.take())?.unwrap_or(0))
}

/// The latest purchase or use of credit by an account that still has some.
pub fn last_use_of_credit(tx: &mut Tx) -> Result<Option<Money>> {
    let sql = "SELECT amount FROM ledger WHERE kind IN ('purchase', 'action')
               AND account IN (SELECT account FROM credits WHERE balance > 0)
               ORDER BY id DESC LIMIT 1";
    tx.one(sql, &[], |row| row.json())
}

pub fn is_spent(tx: &mut Tx, payment: &Digest) -> Result<bool> {
    Ok(tx.one("SELECT id FROM ledger WHERE payment = $1", &params![payment], |_| Ok(()))?.is_some())
}

/// Records the outcome of an x402 payment. With no `reference`, the entry keeps the one that it
/// has.
pub fn record_settlement(
    tx: &mut Tx,
    payment: &Digest,
    kind: LedgerKind,
    reference: Option<String>,
) -> Result<()> {
    tx.execute(
        "UPDATE ledger SET kind = $1, reference = COALESCE($2, reference) WHERE payment = $3",
        &[word(&kind), reference.value(), payment.value()],
    )
}

/// Newest first, each with its id.
pub fn list(
    tx: &mut Tx,
    account: Option<&CallerId>,
    kind: Option<LedgerKind>,
    before: Option<i64>,
    limit: usize,
) -> Result<Vec<(i64, LedgerEntry)>> {
    let mut select =
        Select::from("ledger", "id, at, account, kind, amount, operation, reference, payment");
    select.and_given("account = ?", &account);
    select.and_given("id < ?", &before);
    kind.iter().for_each(|kind| select.and("kind = ?", [word(kind)]));
    select.first(tx, "id DESC", limit, |row| {
        let (id, at, account, kind, amount) =
            (row.take()?, row.take()?, row.take()?, row.word()?, row.json()?);
        Ok((
            id,
            LedgerEntry {
                at,
                account,
                kind,
                amount,
                operation: row.take()?,
                reference: row.take()?,
                payment: row.take()?,
            },
        ))
    })
}

pub(super) fn unbalanced_accounts(tx: &mut Tx) -> Result<Vec<String>> {
    let sql = "SELECT account FROM (SELECT account, change FROM ledger
                                    UNION ALL SELECT account, -balance FROM credits) moves
               GROUP BY account HAVING SUM(change) <> 0 LIMIT 100";
    tx.all(sql, &[], |row| {
        row.take()
            .map(|account: String| format!("{account}: its credit is not the sum of its ledger"))
    })
}

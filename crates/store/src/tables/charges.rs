//! Charges: prepayments, fees and refunds.

use jiff::Timestamp;
use maitre_engine::{Card, ConfirmationNumber, Money, Rid};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Result, Tx, select,
    select::Select,
    value::{Param, Row, json, params, word},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ChargeKind {
    Prepayment,
    Fee,
    Refund,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ChargeState {
    Pending,
    Succeeded,
    Failed,
    /// The processor did not answer for a day. It is not sent again.
    Unknown,
    /// The cardholder has contested this payment with their bank. It cannot be refunded.
    Disputed,
}

/// A movement of money, made or still to be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Charge {
    pub id: i64,
    pub idempotency_key: String,
    pub rid: Option<Rid>,
    pub number: Option<ConfirmationNumber>,
    pub checkout: Option<i64>,
    pub kind: ChargeKind,
    pub amount: Money,
    pub state: ChargeState,
    pub card: Option<Card>,
    /// The processor's id of this payment, or of the payment that this charge refunds.
    pub payment: Option<String>,
    pub failure: Option<String>,
    pub created_at: Timestamp,
    pub first_sent_at: Option<Timestamp>,
    /// When to send the charge next. For one that has failed or is disputed, when that was learnt.
    pub due_at: Timestamp,
    /// The processor's id of this refund, or of the dispute over this payment.
    pub reference: Option<String>,
    /// When to ask next whether a refund has failed.
    pub next_look: Option<Timestamp>,
    /// The venue's own account at the processor, which is paid or gives the refund.
    pub account: Option<String>,
}

impl Charge {
    /// What the charge adds to the sum that has been paid or is on its way. A disputed payment
    /// still counts, so that the card is not charged for it again.
    pub fn net(&self) -> i64 {
        match (self.state, self.kind) {
            (ChargeState::Failed, _) => 0,
            (_, ChargeKind::Refund) => -self.amount.amount_minor,
            _ => self.amount.amount_minor,
        }
    }

    pub fn is_unsent(&self) -> bool {
        self.state == ChargeState::Pending && self.first_sent_at.is_none()
    }

    /// A charge that is due now, and is not stored yet.
    pub fn new(kind: ChargeKind, amount: Money, idempotency_key: String, now: Timestamp) -> Charge {
        Charge {
            id: 0,
            idempotency_key,
            rid: None,
            number: None,
            checkout: None,
            kind,
            amount,
            state: ChargeState::Pending,
            card: None,
            payment: None,
            failure: None,
            created_at: now,
            first_sent_at: None,
            due_at: now,
            reference: None,
            next_look: None,
            account: None,
        }
    }
}

#[derive(Default)]
pub struct ChargeFilter {
    pub id: Option<i64>,
    pub rid: Option<Rid>,
    pub number: Option<ConfirmationNumber>,
    pub checkout: Option<i64>,
    pub state: Option<ChargeState>,
    pub payment: Option<String>,
    pub reference: Option<String>,
    pub due_by: Option<Timestamp>,
    pub to_look_at_by: Option<Timestamp>,
    pub before: Option<i64>,
}

const COLUMNS: &str = "idempotency_key, rid, number, checkout, kind, amount, state, card, payment,
    failure, created_at, first_sent_at, due_at, reference, next_look, account";

fn charge(row: &mut Row) -> Result<Charge> {
    Ok(Charge {
        id: row.take()?,
        idempotency_key: row.take()?,
        rid: row.take()?,
        number: row.take()?,
        checkout: row.take()?,
        kind: row.word()?,
        amount: row.json()?,
        state: row.word()?,
        card: row.json()?,
        payment: row.take()?,
        failure: row.take()?,
        created_at: row.take()?,
        first_sent_at: row.take()?,
        due_at: row.take()?,
        reference: row.take()?,
        next_look: row.take()?,
        account: row.take()?,
    })
}

/// Inserts a charge whose id is 0, and updates any other. Returns its id.
pub fn put(tx: &mut Tx, c: &Charge) -> Result<i64> {
    let mut values = params![c.idempotency_key, c.rid, c.number, c.checkout].to_vec();
    values.extend([word(&c.kind), json(&c.amount), word(&c.state), json(&c.card)]);
    values.extend(params![c.payment, c.failure, c.created_at, c.first_sent_at, c.due_at]);
    values.extend(params![c.reference, c.next_look, c.account]);
    if c.id == 0 {
        return tx.insert(&select::insert_sql("charges", COLUMNS), "id", &values);
    }
    values.push(c.id.value());
    tx.execute(&select::update_sql("charges", COLUMNS, "id"), &values).map(|()| c.id)
}

pub fn delete(tx: &mut Tx, id: i64) -> Result<()> {
    tx.execute("DELETE FROM charges WHERE id = $1", &params![id])
}

/// Newest first.
pub fn of_reservation(tx: &mut Tx, number: ConfirmationNumber) -> Result<Vec<Charge>> {
    list(tx, &ChargeFilter { number: Some(number), ..Default::default() }, 1000)
}

/// What has been paid for a reservation, less its refunds, in minor units.
pub fn amount_paid(tx: &mut Tx, number: ConfirmationNumber) -> Result<i64> {
    Ok(of_reservation(tx, number)?
        .iter()
        .filter(|charge| !charge.is_unsent())
        .map(Charge::net)
        .sum())
}

/// Newest first.
pub fn list(tx: &mut Tx, filter: &ChargeFilter, limit: usize) -> Result<Vec<Charge>> {
    let mut select = Select::from("charges", &format!("id, {COLUMNS}"));
    select.and_given("id = ?", &filter.id);
    // `rid + 0` keeps a look-up from reading all of a venue's charges through their index.
    select.and_given(if filter.number.is_some() { "rid + 0 = ?" } else { "rid = ?" }, &filter.rid);
    select.and_given("number = ?", &filter.number);
    select.and_given("checkout = ?", &filter.checkout);
    select.and_given("state = 'pending' AND due_at <= ?", &filter.due_by);
    select.and_given("payment = ?", &filter.payment);
    select.and_given("reference = ?", &filter.reference);
    select.and_given("next_look <= ?", &filter.to_look_at_by);
    select.and_given("id < ?", &filter.before);
    filter.state.iter().for_each(|state| select.and("state = ?", [word(state)]));
    let order = match (filter.due_by, filter.to_look_at_by) {
        (Some(_), _) => "due_at",
        (_, Some(_)) => "next_look",
        _ => "id DESC",
    };
    select.first(tx, order, limit, charge)
}

/// Open disputes, and the fees and refunds that failed or had no answer since a time, unless a
/// later one has taken their place. Newest first.
pub fn in_trouble(tx: &mut Tx, rid: Rid, since: Timestamp) -> Result<Vec<Charge>> {
    let sql = format!(
        "SELECT id, {COLUMNS} FROM charges
         WHERE rid = $1 AND state IN ('failed', 'unknown', 'disputed')
           AND (due_at > $2 OR state = 'disputed' AND failure IS NULL)
           AND (state <> 'failed' OR kind <> 'prepayment' AND NOT EXISTS (
               SELECT 1 FROM charges later 
               WHERE (later.number = charges.number OR later.payment = charges.payment)
                 AND later.kind = charges.kind AND later.id > charges.id))
         ORDER BY id DESC LIMIT 100"
    );
    tx.all(&sql, &params![rid, since], charge)
}

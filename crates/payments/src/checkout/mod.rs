//! A checkout: a booking, a payment that staff asked for, a fee or a purchase of credit that
//! waits for a card.

pub(crate) mod get_payment;
pub(crate) mod opening;
pub(crate) mod pending_booking;
pub(crate) mod pending_table;

use jiff::Timestamp;
use maitre_engine::{
    CallerId, ConfirmationNumber, Contact, DinerId, Email, Extras, Instant, LocalTime, Money,
    PartySize, Reservation, Rid,
};
use maitre_runtime::{
    Caller, Code, Core, Error, PaymentState, PaymentView, Result, Secret, Subject, WriteContext,
    check_recipient, digest,
    limits::{FEE_LINK_LIFE, PAYMENT_LINK_LIFE},
};
use maitre_store::{
    Tx,
    tables::{
        checkouts::{self, CheckoutKeys},
        links, reservations,
    },
};
use maitre_text::Locale;
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use crate::{
    checkout::{pending_booking::PendingBooking, pending_table::release_pending_hold},
    requests::RequestedPayment,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Checkout {
    pub id: i64,
    pub purpose: Purpose,
    pub state: PaymentState,
    pub made_by: CallerId,
    /// A connected diner, with their address.
    pub diner: Option<(DinerId, Email)>,
    pub saves_card: bool,
    /// The processor's session for this checkout.
    pub session: Option<ProcessorSession>,
    pub next_look: Option<Timestamp>,
    pub held_until: Option<Timestamp>,
    pub number: Option<ConfirmationNumber>,
    pub created_at: Timestamp,
    /// The venue's own account at the processor, as it was when the checkout was opened.
    #[serde(default)]
    pub account: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Purpose {
    Table(Box<PendingBooking>),
    Request(Box<RequestedPayment>),
    Fee(Box<UnpaidFee>),
    Credit(Money),
}

/// A fee that the booking's own card could not be charged.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct UnpaidFee {
    pub rid: Rid,
    pub number: ConfirmationNumber,
    pub at: LocalTime,
    pub party: PartySize,
    pub contact: Contact,
    pub amount: Money,
}

/// A payment page at the processor. It is stored as a JSON array.
#[derive(Clone, Debug, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct ProcessorSession {
    pub id: String,
    pub url: String,
}

/// The booking that a checkout is about.
pub struct CheckoutParty {
    pub rid: Rid,
    pub at: LocalTime,
    pub size: PartySize,
    pub contact: Contact,
    /// Empty unless the checkout would make or change a booking.
    pub extras: Extras,
}

impl Checkout {
    pub(crate) fn pending(&self) -> Option<&PendingBooking> {
        if let Purpose::Table(pending) = &self.purpose { Some(pending) } else { None }
    }

    pub(crate) fn requested(&self) -> Option<&RequestedPayment> {
        if let Purpose::Request(requested) = &self.purpose { Some(requested) } else { None }
    }

    /// The booking that this checkout is about, or None if it buys credit.
    pub(crate) fn party(&self) -> Option<CheckoutParty> {
        let (rid, at, size, contact) = match &self.purpose {
            Purpose::Table(pending) => {
                (pending.rid, pending.at, pending.ask.party, &pending.new.contact)
            }
            Purpose::Request(asked) => (asked.rid, asked.at, asked.party, &asked.contact),
            Purpose::Fee(fee) => (fee.rid, fee.at, fee.party, &fee.contact),
            Purpose::Credit(_) => return None,
        };
        let extras = self.pending().map(|pending| pending.new.extras.clone()).unwrap_or_default();
        Some(CheckoutParty { rid, at, size, contact: contact.clone(), extras })
    }

    /// The reservation that this is about, if there is one yet.
    pub(crate) fn reservation(&self) -> Option<ConfirmationNumber> {
        match &self.purpose {
            Purpose::Table(pending) => self.number.or(pending.moving.map(|moving| moving.number)),
            Purpose::Request(asked) => Some(asked.number),
            Purpose::Fee(fee) => Some(fee.number),
            Purpose::Credit(_) => None,
        }
    }

    pub(crate) fn rid(&self) -> Option<Rid> {
        self.party().map(|party| party.rid)
    }

    pub(crate) fn amount(&self) -> Money {
        match &self.purpose {
            Purpose::Table(pending) => pending.due,
            Purpose::Request(asked) => asked.amount,
            Purpose::Fee(fee) => fee.amount,
            Purpose::Credit(amount) => *amount,
        }
    }

    pub(crate) fn state_at(&self, now: Timestamp) -> PaymentState {
        let ends_at = match &self.purpose {
            Purpose::Request(asked) => asked.due_at,
            Purpose::Fee(_) => self.created_at + FEE_LINK_LIFE,
            Purpose::Table(_) | Purpose::Credit(_) => self.created_at + PAYMENT_LINK_LIFE,
        };
        if self.state == PaymentState::Open && now > ends_at {
            PaymentState::Expired
        } else {
            self.state
        }
    }

    pub(crate) fn view(&self, now: Timestamp) -> PaymentView {
        let (terms, bill, warnings) = match &self.purpose {
            Purpose::Table(it) => (Some((it.terms, it.ask.party)), &it.bill, &*it.warnings),
            Purpose::Request(it) => (Some((it.terms, it.party)), &it.bill, &*it.warnings),
            Purpose::Fee(_) | Purpose::Credit(_) => (None, &None, &[][..]),
        };
        let summary = terms.map(|(terms, party)| Locale::PLAIN.terms(&terms, party));
        PaymentView {
            payment_id: self.id,
            state: self.state_at(now),
            payment_url: None,
            manage_token: None,
            amount: self.amount(),
            terms: terms.map(|(terms, _)| terms),
            summary: summary.unwrap_or_default(),
            bill: bill.clone(),
            due_at: self.requested().map(|asked| Instant(asked.due_at)),
            warnings: warnings.to_vec(),
            held_until: self.held_until.map(Instant),
            confirmation_number: self.number.or(self.requested().map(|asked| asked.number)),
        }
    }

    /// Loads a checkout for its maker, for an admin, or for whoever has one of its tokens.
    pub(crate) fn find(
        tx: &mut Tx,
        id: i64,
        caller: &Caller,
        token: Option<&Secret>,
    ) -> Result<Checkout> {
        let has_token = token
            .map_or(Ok(false), |token| links::exists(tx, &link_subject(id), &token.digest()))?;
        let found: Checkout = checkouts::get(tx, id)?.ok_or_else(|| Error::not_found("payment"))?;
        let is_covered = found.rid().is_none_or(|rid| caller.check_covers(rid).is_ok());
        let is_maker = !caller.is_anonymous() && found.made_by == *caller.id() && is_covered;
        if !is_maker && !caller.is_admin() {
            let token = token.filter(|_| has_token).ok_or_else(|| Error::not_found("payment"))?;
            let given_to = links::given_to(tx, &link_subject(id), &token.digest())?;
            check_recipient(tx, given_to, found.rid())?;
        }
        Ok(found)
    }
}

/// Reads a checkout under its venue's lock. A checkout with no venue has a lock of its own.
pub(crate) fn locked_checkout(ctx: &mut WriteContext, id: i64) -> Result<Checkout> {
    let read = |ctx: &mut WriteContext| {
        checkouts::get::<Checkout>(ctx.tx, id)?.ok_or_else(|| Error::not_found("payment"))
    };
    match read(ctx)?.rid() {
        Some(rid) => drop(ctx.lock_own_venue(rid)?),
        None => ctx.tx.lock(&digest(&[link_subject(id).as_bytes()]))?,
    }
    read(ctx)
}

pub(crate) fn save_checkout(ctx: &mut WriteContext, checkout: &Checkout) -> Result<()> {
    let is_open = matches!(checkout.state, PaymentState::Open | PaymentState::Charging);
    let keys = CheckoutKeys {
        next_look: checkout.next_look,
        due_at: checkout.requested().map(|asked| asked.due_at),
        open_for: checkout.requested().filter(|_| is_open).map(|asked| asked.number),
    };
    Ok(checkouts::put(ctx.tx, checkout.id, checkout, keys)?)
}

/// Expires an open checkout, and releases its table. Any payment that still comes is refunded.
pub fn close_checkout(ctx: &mut WriteContext, id: i64) -> Result<()> {
    let mut checkout = match locked_checkout(ctx, id) {
        Err(error) if error.code == Code::NotFound => return Ok(()),
        found => found?,
    };
    match checkout.state {
        PaymentState::Open => checkout.state = PaymentState::Expired,
        PaymentState::Charging | PaymentState::Done => {
            return Err(Error::new(Code::RevisionConflict, "The diner has paid meanwhile."));
        }
        PaymentState::Refunded | PaymentState::Expired => return Ok(()),
    }
    checkout.pending().map_or(Ok(()), |pending| release_pending_hold(ctx, pending))?;
    save_checkout(ctx, &checkout)
}

/// The booking that a stored checkout is about. None for credit, and once its guest is erased.
pub fn party_of_checkout(tx: &mut Tx, id: i64) -> Result<Option<CheckoutParty>> {
    Ok(checkouts::get::<Checkout>(tx, id)?.and_then(|checkout| checkout.party()))
}

/// The deadline of a payment that staff asked for, if it can still be made.
pub fn deadline_of_checkout(tx: &mut Tx, id: i64, now: Timestamp) -> Result<Option<Timestamp>> {
    let open =
        checkouts::get::<Checkout>(tx, id)?.filter(|it| it.state_at(now) == PaymentState::Open);
    Ok(open.and_then(|checkout| Some(checkout.requested()?.due_at)))
}

pub fn payment_url(core: &Core, id: i64, token: &Secret) -> String {
    core.url(&format!("/pay/{id}/{token}"))
}

/// The subject under which a checkout's links are stored.
pub(crate) fn link_subject(id: i64) -> String {
    Subject::Payment(id).to_string()
}

/// The reservation that a checkout is about, if there is one yet.
pub fn reservation_of_checkout(tx: &mut Tx, id: i64) -> Result<Option<Reservation>> {
    let number = checkouts::get::<Checkout>(tx, id)?.and_then(|checkout| checkout.reservation());
    Ok(number.map(|number| reservations::get(tx, number)).transpose()?.flatten())
}

//! A checkout: something that waits for a card, from its link to what the payment buys.

use jiff::{SignedDuration, Timestamp};
use maitre_engine::*;
use maitre_store::Tx;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Plan;
use crate::{
    Caller, Code, Error, Result, Secret,
    error::Sequel,
    limits::{FEE_LINK_LIFE, PAYMENT_HOLD_MINUTES, PAYMENT_LINK_LIFE},
    notices::{Kind, Notice},
    operations::{NewBooking, quotas},
    runtime::{Core, Subject, WriteContext, check_recipient},
    secret::digest,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Purpose {
    Table(Box<Plan>),
    Fee(Box<UnpaidFee>),
    Credit(Money),
}

/// A fee that the booking's own card could not be charged.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct UnpaidFee {
    pub rid: Rid,
    pub number: ConfirmationNumber,
    pub at: LocalTime,
    pub party: PartySize,
    pub contact: Contact,
    pub amount: Money,
}

/// The booking that a checkout is about.
pub(super) struct Party<'a> {
    pub rid: Rid,
    pub at: LocalTime,
    pub size: PartySize,
    pub contact: &'a Contact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PaymentState {
    Open,
    /// A saved card is being charged.
    Charging,
    /// The booking is made, the fee is paid, or the credit is added.
    Done,
    /// It was paid after its table had gone. Any money goes back.
    Refunded,
    Expired,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Checkout {
    pub id: i64,
    pub purpose: Purpose,
    pub state: PaymentState,
    pub made_by: CallerId,
    /// A connected diner, with their address.
    pub diner: Option<(DinerId, Email)>,
    pub saves_card: bool,
    /// The processor's id and page.
    pub session: Option<(String, String)>,
    pub next_look: Option<Timestamp>,
    pub held_until: Option<Timestamp>,
    pub number: Option<ConfirmationNumber>,
    pub created_at: Timestamp,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Payment")]
pub struct PaymentView {
    pub payment_id: i64,
    /// Only done means that there is a booking.
    pub state: PaymentState,
    /// For the person who pays. Never ask them for a card number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payment_url: Option<String>,
    /// Opens this payment, and then its booking. Given once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub manage_token: Option<Secret>,
    /// To pay now. With 0, the card is only kept for any fee.
    pub amount: Money,
    pub terms: Option<Terms>,
    /// The same terms, in sentences.
    pub summary: Vec<String>,
    /// Tell the diner each of these before they pay.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub warnings: Vec<String>,
    /// A payment after this gets the table only if it is still free.
    pub held_until: Option<Instant>,
    pub confirmation_number: Option<ConfirmationNumber>,
}

pub(super) fn subject(id: i64) -> String {
    Subject::Payment(id).to_string()
}

impl Checkout {
    pub fn plan(&self) -> Option<&Plan> {
        if let Purpose::Table(plan) = &self.purpose { Some(plan) } else { None }
    }

    /// None for credit.
    pub fn party(&self) -> Option<Party<'_>> {
        let (rid, at, size, contact) = match &self.purpose {
            Purpose::Table(plan) => (plan.rid, plan.at, plan.ask.0, &plan.new.contact),
            Purpose::Fee(fee) => (fee.rid, fee.at, fee.party, &fee.contact),
            Purpose::Credit(_) => return None,
        };
        Some(Party { rid, at, size, contact })
    }

    pub fn rid(&self) -> Option<Rid> {
        self.party().map(|party| party.rid)
    }

    /// A notice that links to this checkout, and whom it is for.
    pub fn notice(&self, kind: Kind) -> Option<(Notice, Contact)> {
        let Party { rid, at, size, contact } = self.party()?;
        let notice = Notice::new(kind, rid, Subject::Payment(self.id), at, size);
        let fee = Some(self.amount()).filter(|paid| paid.amount_minor > 0);
        Some((Notice { fee, ..notice }, contact.clone()))
    }

    pub fn amount(&self) -> Money {
        match &self.purpose {
            Purpose::Table(plan) => plan.due,
            Purpose::Fee(fee) => fee.amount,
            Purpose::Credit(amount) => *amount,
        }
    }

    pub fn state_at(&self, now: Timestamp) -> PaymentState {
        let is_fee = matches!(self.purpose, Purpose::Fee(_));
        let life = if is_fee { FEE_LINK_LIFE } else { PAYMENT_LINK_LIFE };
        if self.state == PaymentState::Open && now > self.created_at + life {
            PaymentState::Expired
        } else {
            self.state
        }
    }

    pub fn view(&self, now: Timestamp) -> PaymentView {
        PaymentView {
            payment_id: self.id,
            state: self.state_at(now),
            payment_url: None,
            manage_token: None,
            amount: self.amount(),
            terms: self.plan().map(|plan| plan.terms),
            summary: self.plan().map(|plan| plan.terms.in_words(plan.ask.0)).unwrap_or_default(),
            warnings: self.plan().map(|plan| plan.warnings.clone()).unwrap_or_default(),
            held_until: self.held_until.map(Instant),
            confirmation_number: self.number,
        }
    }

    /// For its maker, or with one of its tokens.
    pub fn find(tx: &mut Tx, id: i64, caller: &Caller, token: Option<&Secret>) -> Result<Checkout> {
        let has_token =
            token.map_or(Ok(false), |token| tx.has_link(&subject(id), &token.digest()))?;
        let found: Checkout = tx.checkout(id)?.ok_or_else(|| Error::not_found("payment"))?;
        let is_covered = found.rid().is_none_or(|rid| caller.check_covers(rid).is_ok());
        let is_maker = !caller.is_anonymous() && found.made_by == *caller.id() && is_covered;
        if !is_maker && !caller.is_admin() {
            let token = token.filter(|_| has_token).ok_or_else(|| Error::not_found("payment"))?;
            let given_to = tx.link_given_to(&subject(id), &token.digest())?;
            check_recipient(tx, given_to, found.rid())?;
        }
        Ok(found)
    }
}

impl Core {
    pub fn payment_url(&self, id: i64, token: &Secret) -> String {
        self.url(&format!("/pay/{id}/{token}"))
    }
}

impl WriteContext<'_, '_> {
    /// Has a refusal for want of a card go on to open a checkout, where there is a processor.
    pub(crate) fn asking_for_card(
        &self,
        error: Error,
        venue: &Venue,
        request: &Request,
        new: &NewBooking,
    ) -> Error {
        let can_pay = error.code == Code::CardRequired && self.core.processor().is_ok();
        let Some(quote) = request.quote.filter(|_| can_pay) else { return error };
        let source = new.source.clone().or_else(|| Some(self.caller.source(self.door)));
        let plan = Plan::new(venue, request, quote.clone(), NewBooking { source, ..new.clone() });
        error.then(Sequel::OpenCheckout(Box::new(Plan { price: self.billed, ..plan })))
    }

    /// The caller's unpaid checkout for this guest at this time.
    fn twin_of(&mut self, rid: Rid, at: LocalTime, contact: &Contact) -> Result<Option<Checkout>> {
        let recent: Vec<Checkout> = self
            .tx
            .checkouts_since(rid, self.now - SignedDuration::from_mins(PAYMENT_HOLD_MINUTES))?;
        Ok(recent.into_iter().rfind(|old| {
            let is_alike =
                old.plan().is_some_and(|plan| plan.at == at && plan.new.contact == *contact);
            is_alike
                && old.made_by == *self.caller.id()
                && matches!(old.state, PaymentState::Open | PaymentState::Charging)
        }))
    }

    /// The table that is held for an earlier try at the same booking. It is no rival.
    pub(crate) fn hold_of_twin(
        &mut self,
        venue: &Venue,
        request: &Request,
        contact: &Contact,
    ) -> Result<Option<Hold>> {
        if request.hold.is_some() || request.quote.is_none() || self.core.processor().is_err() {
            return Ok(None);
        }
        let twin = self.twin_of(venue.rid, request.at, contact)?;
        let hold = self.live(venue.rid, twin.as_ref().and_then(|twin| twin.plan()?.hold))?;
        Ok(hold.filter(|hold| hold.sitting.party == request.ask.party))
    }

    pub(super) fn live(&mut self, rid: Rid, id: Option<HoldId>) -> Result<Option<Hold>> {
        Ok(self.tx.live_holds(rid, self.now)?.into_iter().find(|hold| Some(hold.id) == id))
    }

    /// For a change: the reservation as it stands, and with the change's details.
    pub(super) fn moving(&mut self, plan: &Plan) -> Result<Option<(Reservation, Reservation)>> {
        let Some((number, _)) = plan.moving else { return Ok(None) };
        let found =
            self.tx.reservation(number)?.and_then(|r| Some((r.clone(), plan.applied_to(&r)?)));
        let message =
            "The booking has changed since this link was made, so it can no longer be used.";
        found.map(Some).ok_or_else(|| Error::new(Code::RevisionConflict, message))
    }

    /// So that nobody pays for a booking or a change that can no longer be made.
    pub(super) fn check_payable(&mut self, plan: &Plan) -> Result<()> {
        let enquiry = plan.new.enquiry.map(|id| self.tx.enquiry(id)).transpose()?.flatten();
        let has_ended =
            |e: Enquiry| matches!(e.state, EnquiryState::Declined | EnquiryState::Withdrawn);
        let before = self.moving(plan)?;
        let keeps_time = before.is_some_and(|(before, _)| before.sitting.at == plan.at);
        if enquiry.is_some_and(has_ended) || !keeps_time && !self.lock(plan.rid)?.is_open(plan.at) {
            return Err(Error::new(Code::InvalidTransition, "This table is no longer on offer."));
        }
        Ok(())
    }

    /// Holds the table. The same booking sent again gets another link to the same checkout, unless its
    /// caller is only an address, which others may share.
    pub(crate) fn open_checkout(&mut self, mut plan: Plan) -> Result<PaymentView> {
        let venue = self.lock(plan.rid)?;
        let is_same = |old: &Plan| {
            (&old.ask, old.terms, old.moving, &old.new.extras)
                == (&plan.ask, plan.terms, plan.moving, &plan.new.extras)
        };
        if let Some(twin) = self.twin_of(plan.rid, plan.at, &plan.new.contact)? {
            let is_repeat = twin.plan().is_some_and(is_same);
            if is_repeat && !self.caller.is_anonymous() {
                return self.link_to(&twin, Some((plan.new.manage_digest, plan.new.made_by)));
            }
            // Paying the older link would book without what was added since, such as an allergy.
            if !is_repeat && twin.state == PaymentState::Open {
                self.save_checkout(&Checkout { state: PaymentState::Expired, ..twin })?;
            }
        }
        let (hold, before) = (self.live(plan.rid, plan.hold)?, self.moving(&plan)?);
        let first = (plan.new.manage_digest, plan.new.made_by.clone());
        let mut held_until = self.now + SignedDuration::from_mins(PAYMENT_HOLD_MINUTES);
        match hold {
            Some(hold) => {
                held_until = held_until.max(hold.expires_at);
                plan.new.enquiry.map_or(Ok(()), |id| self.extend_offer(id, held_until))?;
                self.tx.expire_hold(hold.id, held_until)?;
                let longer = Hold { expires_at: held_until, ..hold };
                self.set_entry(
                    plan.rid,
                    longer.sitting.day,
                    EntryId::Hold(longer.id),
                    Entry::hold(&venue, &longer),
                )?;
            }
            None => {
                quotas::check_holds(self, &venue)?;
                let placement = self.place(
                    &venue,
                    &Request {
                        only_holds: true,
                        ..plan.request(None, before.as_ref().map(|(before, _)| before))
                    },
                )?;
                let maker = (self.caller.id().clone(), plan.moving.map(|(number, _)| number));
                plan.hold =
                    Some(self.put_hold(&venue, placement, maker, PAYMENT_HOLD_MINUTES)?.0.id);
            }
        }
        let checkout = self.new_checkout(Purpose::Table(Box::new(plan)), Some(held_until))?;
        self.link_to(&checkout, Some(first))
    }

    /// Any payment that still comes is refunded.
    pub(crate) fn close_checkout(&mut self, id: i64) -> Result<()> {
        let mut checkout = match self.locked_checkout(id) {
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
        checkout.plan().map_or(Ok(()), |plan| self.release_plan(plan))?;
        self.save_checkout(&checkout)
    }

    pub(super) fn release_plan(&mut self, plan: &Plan) -> Result<()> {
        self.live(plan.rid, plan.hold)?
            .map_or(Ok(()), |hold| self.end_hold(&hold, HoldEnd::Released))
    }

    pub(super) fn new_checkout(
        &mut self,
        purpose: Purpose,
        held_until: Option<Timestamp>,
    ) -> Result<Checkout> {
        let (diner, made_by) = (
            self.caller.connection().ok().map(|c| (c.diner, c.email.clone())),
            self.caller.id().clone(),
        );
        let (state, created_at, (saves_card, session, next_look, number)) =
            (PaymentState::Open, self.now, Default::default());
        let mut checkout = Checkout {
            id: 0,
            purpose,
            state,
            made_by,
            diner,
            saves_card,
            session,
            next_look,
            held_until,
            number,
            created_at,
        };
        let (rid, contact) =
            checkout.party().map(|party| (party.rid, party.contact.clone())).unzip();
        checkout.id = self.tx.insert_checkout(rid, &contact.unwrap_or_default(), self.now)?;
        self.save_checkout(&checkout).map(|()| checkout)
    }

    pub(crate) fn open_purchase(&mut self, amount: Money) -> Result<PaymentView> {
        let checkout = self.new_checkout(Purpose::Credit(amount), None)?;
        self.link_to(&checkout, None)
    }

    /// `also` is the hash of the booking's first token, and who was given it.
    fn link_to(
        &mut self,
        checkout: &Checkout,
        also: Option<(Digest, CallerId)>,
    ) -> Result<PaymentView> {
        let (token, subject) = (self.secret("manage_"), subject(checkout.id));
        for (link, given_to) in also.into_iter().chain([(token.digest(), self.caller.id().clone())])
        {
            if !self.tx.has_link(&subject, &link)? {
                self.tx.insert_link(&subject, &link, &given_to)?;
            }
        }
        let payment_url = Some(self.core.payment_url(checkout.id, &token));
        Ok(PaymentView { payment_url, manage_token: Some(token), ..checkout.view(self.now) })
    }

    pub(crate) fn contact_of_checkout(&mut self, id: i64) -> Result<Option<Contact>> {
        Ok(self.tx.checkout::<Checkout>(id)?.and_then(|it| Some(it.party()?.contact.clone())))
    }

    pub(super) fn save_checkout(&mut self, checkout: &Checkout) -> Result<()> {
        Ok(self.tx.put_checkout(checkout.id, checkout, checkout.next_look)?)
    }

    /// Under its venue's lock, or with no venue, its own.
    pub(super) fn locked_checkout(&mut self, id: i64) -> Result<Checkout> {
        let read = |ctx: &mut WriteContext| {
            ctx.tx.checkout::<Checkout>(id)?.ok_or_else(|| Error::not_found("payment"))
        };
        match read(self)?.rid() {
            Some(rid) => drop(self.lock(rid)?),
            None => self.tx.lock(&digest(&[subject(id).as_bytes()]))?,
        }
        read(self)
    }
}

//! A checkout: something that waits for a card, from its link to what the payment buys.

use jiff::{SignedDuration, Timestamp};
use maitre_engine::*;
use maitre_store::{Charge, ChargeFilter, ChargeKind, ChargeState, LedgerEntry, LedgerKind, Tx};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Caller, Code, Error, Result, Secret,
    error::Sequel,
    operations::{NewBooking, quotas},
    runtime::{Core, Desk, Subject},
    secret::digest,
};

const HOLD_MINUTES: i64 = 15;

/// After this, its link no longer begins a payment.
const LIFE: SignedDuration = SignedDuration::from_hours(24);

/// A booking, or a change to one, as it will be made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub rid: Rid,
    pub at: LocalTime,
    pub ask: (PartySize, Option<Area>, bool, Option<Minutes>),
    pub by_staff: bool,
    pub tables: Option<Vec<TableId>>,
    /// With the revision that it was planned on.
    pub moving: Option<(ConfirmationNumber, i64)>,
    pub hold: Option<HoldId>,
    pub new: NewBooking,
    /// As the guest was shown them.
    pub terms: Terms,
    pub due: Money,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Purpose {
    Table(Box<Plan>),
    Credit(Money),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PaymentState {
    Open,
    /// A saved card is being charged.
    Charging,
    /// The booking is made, or the credit is added.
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
    /// A payment after this gets the table only if it is still free.
    pub held_until: Option<Instant>,
    pub confirmation_number: Option<ConfirmationNumber>,
}

fn subject(id: i64) -> String {
    format!("payment {id}")
}

impl Plan {
    pub fn new(venue: &Venue, request: &Request, new: NewBooking) -> Plan {
        let Ask { party, wishes, minutes } = request.ask.clone();
        let (terms, moving) = (venue.terms_at(request.at), request.reservation);
        let upgrades = if moving.is_some() { 0 } else { venue.prepaid(&new.extras.upgrades) };
        let due = Money {
            amount_minor: terms.deposit(party).map_or(0, |due| due.amount_minor) + upgrades,
            currency: venue.currency(),
        };
        let earlier =
            moving.and_then(|r| r.terms.prepayment).map_or(0, |paid| paid.amount.amount_minor);
        let prepayment = Prepayment {
            amount: Money { amount_minor: due.amount_minor + earlier, ..due },
            refundable_until_hours: venue.file.deposit.refundable_until_hours.get(),
        };
        Plan {
            rid: venue.rid,
            at: request.at,
            ask: (party, wishes.area, wishes.accessible, minutes),
            by_staff: request.channel != Channel::Online,
            tables: request.tables.map(<[_]>::to_vec),
            moving: moving.map(|r| (r.number, r.revision)),
            hold: request.hold.map(|hold| hold.id),
            terms: Terms {
                prepayment: (prepayment.amount.amount_minor > 0).then_some(prepayment),
                ..terms
            },
            new,
            due,
        }
    }

    /// Its rules were checked when it was planned, so only the room is in question.
    fn request<'a>(
        &'a self,
        hold: Option<&'a Hold>,
        reservation: Option<&'a Reservation>,
    ) -> Request<'a> {
        let (party, area, accessible, minutes) = self.ask.clone();
        let (ask, channel) = (
            Ask { party, wishes: Wishes { area, accessible }, minutes },
            if self.by_staff { Channel::Staff } else { Channel::Online },
        );
        Request {
            hold,
            reservation,
            tables: self.tables.as_deref(),
            is_accepted: true,
            ..Request::new(self.at, ask, channel)
        }
    }
}

impl Checkout {
    pub fn plan(&self) -> Option<&Plan> {
        if let Purpose::Table(plan) = &self.purpose { Some(plan) } else { None }
    }

    pub fn amount(&self) -> Money {
        match &self.purpose {
            Purpose::Table(plan) => plan.due,
            Purpose::Credit(amount) => *amount,
        }
    }

    pub fn state_at(&self, now: Timestamp) -> PaymentState {
        if self.state == PaymentState::Open && now > self.created_at + LIFE {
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
            held_until: self.held_until.map(Instant),
            confirmation_number: self.number,
        }
    }

    /// For its maker, or with one of its tokens.
    pub fn find(tx: &mut Tx, id: i64, caller: &Caller, token: Option<&Secret>) -> Result<Checkout> {
        let has_token =
            token.map_or(Ok(false), |token| tx.has_link(&subject(id), &token.digest()))?;
        let is_own = |found: &Checkout| {
            has_token
                || caller.is_admin()
                || !caller.is_anonymous() && found.made_by == *caller.id()
        };
        tx.checkout(id)?.filter(is_own).ok_or_else(|| Error::not_found("payment"))
    }
}

impl Core {
    pub fn payment_url(&self, id: i64, token: &Secret) -> String {
        self.url(&format!("/pay/{id}/{token}"))
    }
}

impl Desk<'_, '_> {
    /// Has a refusal for want of a card go on to open a checkout, where there is a processor.
    pub(crate) fn asking_for_card(
        &self,
        error: Error,
        venue: &Venue,
        request: &Request,
        new: &NewBooking,
    ) -> Error {
        if error.code != Code::CardRequired || self.core.processor().is_err() {
            return error;
        }
        let source = new.source.clone().or_else(|| Some(self.caller.source(self.door)));
        error.then(Sequel::OpenCheckout(Box::new(Plan::new(
            venue,
            request,
            NewBooking { source, ..new.clone() },
        ))))
    }

    /// The caller's unpaid checkout for this guest at this time.
    fn twin_of(&mut self, rid: Rid, at: LocalTime, contact: &Contact) -> Result<Option<Checkout>> {
        let recent: Vec<Checkout> =
            self.tx.checkouts_since(rid, self.now - SignedDuration::from_mins(HOLD_MINUTES))?;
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
        if request.hold.is_some()
            || self.core.processor().is_err()
            || !request.prepays && !venue.terms_at(request.at).needs_card(request.ask.party)
        {
            return Ok(None);
        }
        let twin = self.twin_of(venue.rid, request.at, contact)?;
        let hold = self.live(venue.rid, twin.as_ref().and_then(|twin| twin.plan()?.hold))?;
        Ok(hold.filter(|hold| hold.sitting.party == request.ask.party))
    }

    fn live(&mut self, rid: Rid, id: Option<HoldId>) -> Result<Option<Hold>> {
        Ok(self.tx.live_holds(rid, self.now)?.into_iter().find(|hold| Some(hold.id) == id))
    }

    fn moving(&mut self, plan: &Plan) -> Result<Option<Reservation>> {
        let Some((number, revision)) = plan.moving else { return Ok(None) };
        let found = self
            .tx
            .reservation(number)?
            .filter(|r| r.revision == revision && r.state.is_expected());
        found.map(Some).ok_or_else(|| {
            Error::new(Code::RevisionConflict, "The reservation has changed meanwhile.")
        })
    }

    /// Holds the table. The same booking sent again gets another link to the same checkout.
    pub(crate) fn open_checkout(&mut self, mut plan: Plan) -> Result<PaymentView> {
        let venue = self.lock(plan.rid)?;
        let is_same = |old: &Plan| {
            (&old.ask, old.terms, old.moving, &old.new.extras)
                == (&plan.ask, plan.terms, plan.moving, &plan.new.extras)
        };
        if let Some(twin) = self
            .twin_of(plan.rid, plan.at, &plan.new.contact)?
            .filter(|twin| twin.plan().is_some_and(is_same))
        {
            return self.link_to(&twin, Some(plan.new.manage_digest));
        }
        let (hold, before, first) =
            (self.live(plan.rid, plan.hold)?, self.moving(&plan)?, plan.new.manage_digest);
        let held_until = self.now + SignedDuration::from_mins(HOLD_MINUTES);
        match hold {
            Some(hold) => {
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
                    &Request { only_holds: true, ..plan.request(None, before.as_ref()) },
                )?;
                let maker = (self.caller.id().clone(), plan.moving.map(|(number, _)| number));
                plan.hold = Some(self.put_hold(&venue, placement, maker, HOLD_MINUTES)?.0.id);
            }
        }
        let checkout = self.new_checkout(Purpose::Table(Box::new(plan)), Some(held_until))?;
        self.link_to(&checkout, Some(first))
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
            checkout.plan().map(|plan| (plan.rid, plan.new.contact.clone())).unzip();
        checkout.id = self.tx.insert_checkout(rid, &contact.unwrap_or_default(), self.now)?;
        self.save_checkout(&checkout).map(|()| checkout)
    }

    pub(crate) fn open_purchase(&mut self, amount: Money) -> Result<PaymentView> {
        let checkout = self.new_checkout(Purpose::Credit(amount), None)?;
        self.link_to(&checkout, None)
    }

    /// `also` is the hash of a token that the caller has already.
    fn link_to(&mut self, checkout: &Checkout, also: Option<Digest>) -> Result<PaymentView> {
        let (token, subject) = (self.secret("manage_"), subject(checkout.id));
        for link in also.into_iter().chain([token.digest()]) {
            if !self.tx.has_link(&subject, &link)? {
                self.tx.insert_link(&subject, &link)?;
            }
        }
        let payment_url = Some(self.core.payment_url(checkout.id, &token));
        Ok(PaymentView { payment_url, manage_token: Some(token), ..checkout.view(self.now) })
    }

    pub(super) fn save_checkout(&mut self, checkout: &Checkout) -> Result<()> {
        Ok(self.tx.put_checkout(checkout.id, checkout, checkout.next_look)?)
    }

    /// Under its venue's lock, or with no venue, its own.
    pub(super) fn locked_checkout(&mut self, id: i64) -> Result<Checkout> {
        let read = |desk: &mut Desk| {
            desk.tx.checkout::<Checkout>(id)?.ok_or_else(|| Error::not_found("payment"))
        };
        match read(self)?.plan() {
            Some(plan) => drop(self.lock(plan.rid)?),
            None => self.tx.lock(&digest(&[subject(id).as_bytes()]))?,
        }
        read(self)
    }

    /// Takes in a card and its payment, once, however often it is told of them.
    pub(super) fn complete(
        &mut self,
        checkout: &mut Checkout,
        payment: Option<String>,
        card: Card,
    ) -> Result<()> {
        let known = self
            .tx
            .charges(&ChargeFilter { checkout: Some(checkout.id), ..Default::default() }, 100)?;
        let known = known.into_iter().find(|charge| {
            charge.kind == ChargeKind::Prepayment && payment.is_some() && charge.payment == payment
        });
        let is_wanted = matches!(checkout.state, PaymentState::Open | PaymentState::Charging);
        let mut paid = match (known, &payment) {
            (Some(known), _) if known.state == ChargeState::Succeeded => return Ok(()),
            (known, _) => {
                known.unwrap_or_else(|| self.new_charge(ChargeKind::Prepayment, checkout.amount()))
            }
        };
        (paid.state, paid.payment, paid.checkout, paid.rid) = (
            ChargeState::Succeeded,
            payment,
            Some(checkout.id),
            checkout.plan().map(|plan| plan.rid),
        );
        if is_wanted {
            checkout.state = self.deliver(checkout, &card, paid.payment.as_deref())?;
            if let Some((diner, _)) = checkout.diner.as_ref().filter(|_| checkout.saves_card) {
                self.tx.save_card(*diner, &card)?;
            }
        }
        let is_kept = is_wanted && checkout.state == PaymentState::Done;
        if paid.payment.is_some() {
            paid.number = checkout.number.filter(|_| is_kept);
            self.tx.put_charge(&paid)?;
            if !is_kept {
                let refund = self.new_charge(ChargeKind::Refund, paid.amount);
                self.tx.put_charge(&Charge {
                    rid: paid.rid,
                    checkout: paid.checkout,
                    payment: paid.payment,
                    ..refund
                })?;
            }
        }
        self.save_checkout(checkout)
    }

    fn deliver(
        &mut self,
        checkout: &mut Checkout,
        card: &Card,
        payment: Option<&str>,
    ) -> Result<PaymentState> {
        let Some(plan) = checkout.plan().cloned() else {
            let (account, amount, reference) =
                (checkout.made_by.clone(), checkout.amount(), payment.unwrap_or_default().into());
            self.tx.post(&LedgerEntry {
                at: self.now,
                account,
                kind: LedgerKind::Purchase,
                amount,
                operation: None,
                reference,
                payment: None,
            })?;
            return Ok(PaymentState::Done);
        };
        match self.book_plan(&plan, card) {
            Ok(number) => checkout.number = Some(number),
            Err(error) if matches!(error.code, Code::Unavailable | Code::Internal) => {
                return Err(error);
            }
            Err(_) => {
                self.live(plan.rid, plan.hold)?
                    .map_or(Ok(()), |hold| self.end_hold(&hold, HoldEnd::Released))?;
                return Ok(PaymentState::Refunded);
            }
        }
        let booking = checkout
            .number
            .map(|number| Subject::Reservation(number).to_string())
            .unwrap_or_default();
        self.tx.copy_links(&subject(checkout.id), &booking)?;
        Ok(PaymentState::Done)
    }

    fn book_plan(&mut self, plan: &Plan, card: &Card) -> Result<ConfirmationNumber> {
        let (venue, hold, before) =
            (self.lock(plan.rid)?, self.live(plan.rid, plan.hold)?, self.moving(plan)?);
        if venue.zone().minute(plan.at) < minute_of(self.now) && hold.is_none() {
            return Err(Error::new(Code::SlotUnavailable, "That time has passed."));
        }
        let (request, card) = (plan.request(hold.as_ref(), before.as_ref()), Some(card.clone()));
        let Some(before) = &before else {
            let guaranteed = Some((Guarantee { card, forgiven: 0 }, plan.terms));
            return Ok(self
                .book(&venue, &request, NewBooking { guaranteed, ..plan.new.clone() })?
                .number);
        };
        let guarantee = Some(Guarantee {
            card,
            forgiven: before.guarantee.as_ref().map_or(0, |old| old.forgiven),
        });
        let (sitting, extras) = (self.place(&venue, &request)?.sitting, plan.new.extras.clone());
        let after = Reservation {
            sitting,
            extras,
            guarantee,
            terms: plan.terms,
            confirmed_at: None,
            ..before.clone()
        };
        self.save(&venue, before, after, true).map(|_| before.number)
    }
}

//! Changing a booking's time, size, details or state in one step, which works whole or not at all.

use std::sync::Arc;

use jiff::Timestamp;
use maitre_engine::{
    Author, Change, Contact, Digest, Extras, Guarantee, Money, Quote, Repriced, Request,
    Reservation, State, Terms, Text, Transition, Unchangeable, UndoPoint, Venue,
};
use maitre_runtime::{Actor, Audience, Code, Error, Outcome, Result, Subject, WriteContext};
use maitre_store::tables::links;

use crate::{
    inputs::AcceptedFee,
    service::{
        amend::Changed,
        book::check_no_duplicate,
        change_set::ChangeSet,
        commit::decide_and_commit,
        new_booking::{NewBooking, Payment},
        obstacle::Obstacle,
        offers::take_back_withheld_offers,
        quotas::{Allowance, Booker, Quotas},
        snapshot::Snapshot,
        state::{
            StateChange, TIME_TO_RESTORE, asking_to_accept, check_changeable, check_cut_off,
            not_allowed,
        },
    },
};

/// A change to `request.reservation`. Its time, size and tables are in the request.
pub struct ChangeOrder {
    /// The contact, extras and notes replace the reservation's own.
    pub contact: Contact,
    pub extras: Extras,
    pub notes: Option<Text<4000>>,
    pub state: State,
    pub author: Author,
    pub consent: Consent,
    /// When any card or further payment is due.
    pub payment: Payment,
    pub tells_guest: bool,
    /// The hash of the manage token that asked for the change. That token goes on working after a
    /// change of address.
    pub token_in_use: Option<Digest>,
}

/// What the guest has agreed that a change may cost.
pub enum Consent {
    Fee(Option<AcceptedFee>),
    /// The guest was shown these as the terms after the change.
    Terms(Terms),
    /// The guest was shown these terms at a checkout, and has paid.
    Paid(Terms, Guarantee),
}

impl ChangeOrder {
    /// A guest's order that leaves all the details as they are.
    pub fn keeping(r: &Reservation, consent: Consent) -> ChangeOrder {
        ChangeOrder {
            contact: r.contact.clone(),
            extras: r.extras.clone(),
            notes: r.notes.clone(),
            state: r.state,
            author: Author::Guest,
            consent,
            payment: Payment::Now,
            tells_guest: true,
            token_in_use: None,
        }
    }

    fn undoes<'a>(
        &self,
        before: &'a Reservation,
        actor: &Actor,
        request: &Request,
        now: Timestamp,
    ) -> Option<&'a UndoPoint> {
        let wanted = (self.state, request.at, request.ask.party, &*self.extras.upgrades);
        before.undone_by(wanted, now).filter(|_| actor.is_at_stand())
    }
}

pub fn change(
    ctx: &mut WriteContext,
    actor: &Actor,
    venue: &Arc<Venue>,
    request: &Request,
    order: ChangeOrder,
) -> Result<Outcome<Reservation, Obstacle>> {
    if let Some(before) = request.reservation
        && order.undoes(before, actor, request, ctx.now).is_some()
    {
        take_back_withheld_offers(ctx, venue, request.day(venue))?;
    }
    decide_and_commit(ctx, actor, venue, request, |book| decide_change(book, actor, request, order))
}

pub fn decide_change(
    book: &mut Snapshot,
    actor: &Actor,
    request: &Request,
    order: ChangeOrder,
) -> Result<Outcome<ChangeSet<Changed>, Obstacle>> {
    let before =
        request.reservation.ok_or_else(|| Error::internal("a change has no reservation"))?;
    let undo_point = order.undoes(before, actor, request, book.now);
    let ChangeOrder {
        contact,
        extras,
        notes,
        state,
        author,
        consent,
        payment,
        tells_guest,
        token_in_use,
    } = order;
    let (venue, now) = (book.venue, book.now);
    if !matches!(consent, Consent::Paid(..)) {
        check_changeable(&actor.caller, venue, before, now)?;
    }
    let mut after = Reservation { contact, extras, notes, ..before.clone() };
    let state_change = StateChange {
        state,
        accept_fee: if let Consent::Fee(accepted) = consent { accepted } else { None },
        waives_fee: author == Author::Staff { waives_fee: true },
        overrides: request.overrides,
    };
    let transition = state_change.apply(venue, &mut after, now)?;
    check_may_move(book, actor, request, before, &after)?;
    if request.at != before.sitting.at {
        after.confirmed_at = None;
    }
    let Cost { late_fee, mut quote } = match (&consent, undo_point) {
        (_, Some(point)) => {
            point.restore(&mut after);
            // A host who cancels again by hand chooses the fee again. Undo overrides, and does not.
            if request.overrides && !state_change.waives_fee {
                after.fee = point.fee;
            }
            Cost::default()
        }
        (Consent::Paid(terms, guarantee), None) => {
            take_paid_terms(book, before, &mut after, *terms, guarantee)?
        }
        _ => take_new_terms(book, request, before, &mut after, author)?,
    };
    let area = request.ask.wishes.area.as_ref();
    if area != before.sitting.wishes.area.as_ref() {
        after.terms.minimum_spend = venue.minimum_spend(area);
        quote = quote.map(|quote| quote.in_area(venue, area));
    }

    let due_later = quote.take_if(|_| payment != Payment::Now);

    // A party that sits down or is restored needs a table, even at the same time and size.
    let needs_table =
        request.changes(&before.sitting) || quote.is_some() || transition != Transition::Plain;
    let seated_at = after.seated_at.filter(|_| after.state == State::Seated);
    let request = &Request { quote: quote.as_ref(), seated_at, ..request.clone() };
    let moves = match needs_table.then(|| book.place(request)).transpose() {
        Ok(None) => None,
        Ok(Some(placement)) => {
            after.sitting = placement.sitting;
            Some(placement.moves)
        }
        Err(refusal) => {
            let details = || Some(NewBooking::details_of(&after));
            return Obstacle::from_refusal(refusal, venue, request, details).map(Outcome::Refused);
        }
    };
    if let Some(quote) = due_later {
        payment.ask_for(quote.due, &mut after, venue, now);
    }
    if let Some(fee) = late_fee {
        consent.check_covers(fee, &after)?;
    }
    if after.sitting.at != before.sitting.at {
        check_quotas(book, actor, request, &after, token_in_use)?;
    }

    let audience = Audience::with_guest_if(tells_guest);
    let changed = Changed { before: before.clone(), after, audience, token_in_use };
    Ok(Outcome::Done(match moves {
        Some(moves) => ChangeSet::placed(book, request, moves, changed),
        None => ChangeSet::new(book, changed),
    }))
}

fn check_may_move(
    book: &mut Snapshot,
    actor: &Actor,
    request: &Request,
    before: &Reservation,
    after: &Reservation,
) -> Result<()> {
    if request.changes(&before.sitting) && !after.state.has_table() {
        return Err(not_allowed(after.state, "changed"));
    }
    if request.at == before.sitting.at {
        return Ok(());
    }
    if (before.state, after.state) == (State::Seated, State::Seated) {
        return Err(not_allowed(State::Seated, "given another time"));
    }
    after.gpid.map_or(Ok(()), |gpid| {
        check_no_duplicate(book, actor, request, gpid, &after.contact, Some(&before.made_by))
    })
}

/// What the guest must do before a change is made.
#[derive(Default)]
struct Cost {
    /// What cancelling will cost after a late change. The guest must accept it.
    late_fee: Option<Money>,
    /// What the guest must pay first.
    quote: Option<Quote>,
}

/// Gives `after` the upgrades and terms that follow from its new time and size.
fn take_new_terms(
    book: &Snapshot,
    request: &Request,
    before: &Reservation,
    after: &mut Reservation,
    author: Author,
) -> Result<Cost> {
    let party = request.ask.party;
    let wanted = Change { at: request.at, party, upgrades: &after.extras.upgrades, author };
    let Repriced { upgrades, guarantee, terms, late_fee, quote } =
        reprice(book.venue, before, wanted, book.now)?;
    if !request.overrides && (party > before.sitting.party || upgrades != before.extras.upgrades) {
        book.venue.check_upgrades(&upgrades, party)?;
    }
    (after.extras.upgrades, after.guarantee, after.terms) = (upgrades, guarantee, terms);
    let is_restored = before.state == State::Cancelled && after.state.has_table();
    if is_restored && book.now > before.updated_at + TIME_TO_RESTORE {
        // Cancelling ended what the guest had agreed to, and only an undo brings that back.
        after.terms = Terms { prepayment: terms.prepayment, ..terms.free() };
    }
    Ok(Cost { late_fee, quote })
}

/// Gives `after` the terms that the guest paid on, unless the change has become a late one since.
fn take_paid_terms(
    book: &Snapshot,
    before: &Reservation,
    after: &mut Reservation,
    terms: Terms,
    guarantee: &Guarantee,
) -> Result<Cost> {
    let amount = |fee: Option<Money>| fee.map(|fee| fee.amount_minor);
    if amount(before.cancellation_fee(book.venue, book.now)) > amount(terms.least_fee) {
        return Err(Error::new(Code::FeeDue, "The change has become a late one."));
    }
    (after.terms, after.guarantee, after.confirmed_at) = (terms, Some(guarantee.clone()), None);
    Ok(Cost::default())
}

pub fn reprice(
    venue: &Venue,
    before: &Reservation,
    wanted: Change,
    now: Timestamp,
) -> Result<Repriced> {
    let is_same = (wanted.at, wanted.party) == (before.sitting.at, before.sitting.party)
        && *wanted.upgrades == *before.extras.upgrades;
    if wanted.author == Author::Guest && !is_same {
        check_cut_off(venue, before, now)?;
    }
    before.reprice(venue, wanted, now).map_err(|refusal| match refusal {
        Unchangeable::Invalid(invalid) => invalid.into(),
        Unchangeable::HasBegun => Error::new(
            Code::InvalidTransition,
            "The booking's time has come, so it cannot be moved.",
        )
        .hint("Write to the venue, or cancel it for its fee and book anew.")
        .with(|details| details.state = Some(before.state)),
    })
}

impl Consent {
    fn check_covers(&self, late_fee: Money, after: &Reservation) -> Result<()> {
        let is_accepted = match self {
            Consent::Fee(accepted) => accepted.is_some_and(|accepted| accepted.is(late_fee)),
            Consent::Terms(shown) | Consent::Paid(shown, _) => *shown == after.terms,
        };
        if is_accepted {
            return Ok(());
        }
        let money = if after.prepaid() > 0 {
            "Nothing is charged or refunded"
        } else {
            "Nothing is charged"
        };
        let message = format!(
            "This is a late change. {money} for it, but afterwards cancelling or not coming costs \
             at least {late_fee}."
        );
        Err(asking_to_accept(late_fee, message))
    }
}

/// Past its maker's allowance, a booking can be moved only by its own guest.
fn check_quotas(
    book: &mut Snapshot,
    actor: &Actor,
    request: &Request,
    r: &Reservation,
    token: Option<Digest>,
) -> Result<()> {
    let (day, by) = (r.sitting.day, Booker::new(&r.made_by, &r.contact));
    let allowance = Quotas::new(book.tx, &actor.caller, book.venue, book.now)
        .check_booking(day, request, &by)?;
    let subject = Subject::Reservation(r.number).to_string();
    if allowance == Allowance::Within
        || actor.caller.has_proved(&r.contact, day)
        || token.map_or(Ok(false), |token| links::is_mailed(book.tx, &subject, &token))?
    {
        return Ok(());
    }
    allowance
        .or_refuse("The guest can move it by the link in their confirmation, or ask the venue.")
}

//! Why a booking, a change or a hold was not made, where the caller has something to try next.

use std::sync::Arc;

use maitre_engine::{
    Ask, Channel, ConfirmationNumber, Day, Enquiry, EntryId, HoldId, LocalTime, PartySize, Quote,
    Reason, Refusal, Request, Reservation, Rid, TableId, Venue,
};
use maitre_runtime::{Code, Error, Result};
use maitre_text::english;

use crate::service::new_booking::NewBooking;

#[derive(Debug)]
pub enum Obstacle {
    NoTable(NoTable),
    /// There is a table, but the guest must first pay or leave a card.
    NeedsPayment(Box<Unpaid>),
    /// There is a table, but the caller's allowance is spent, so the guest must first confirm. This
    /// is the enquiry that would wait for them, or if it has an id, the one whose offer they can take.
    NeedsConfirmation(Box<Enquiry>),
}

/// A request for which there is no table. Other times may have one.
#[derive(Debug)]
pub struct NoTable {
    pub rid: Rid,
    pub at: LocalTime,
    pub ask: Ask,
    pub reason: Reason,
    /// Who has the tables that a host chose.
    pub taken_by: Vec<EntryId>,
    pub opens_at: Option<LocalTime>,
    /// The reservation that would have moved.
    pub moving: Option<ConfirmationNumber>,
    /// The day whose waitlist was offered tables before this request was decided. The refusal
    /// rolled those offers back, so they must be made again.
    pub undone_offers: Option<Day>,
}

/// A booking or a change that can be made once it is paid for.
#[derive(Debug)]
pub struct Unpaid {
    pub venue: Arc<Venue>,
    pub at: LocalTime,
    pub ask: Ask,
    pub by_staff: bool,
    /// The tables that a host chose.
    pub tables: Option<Vec<TableId>>,
    pub hold: Option<HoldId>,
    /// For a change, the reservation as it stands.
    pub before: Option<Reservation>,
    pub details: NewBooking,
    pub quote: Quote,
}

impl Obstacle {
    /// Turns the engine's refusal into an obstacle, or into an error if the request is invalid.
    /// `details` is only called if a payment is needed.
    pub fn from_refusal(
        refusal: Refusal,
        venue: &Arc<Venue>,
        request: &Request,
        details: impl FnOnce() -> Option<NewBooking>,
    ) -> Result<Obstacle> {
        let (at, ask) = (request.at, request.ask.clone());
        let no_table = |reason, taken_by| {
            Obstacle::NoTable(NoTable {
                rid: venue.rid,
                at,
                ask: request.ask.clone(),
                reason,
                taken_by,
                opens_at: venue.opens_at(at, reason),
                moving: request.reservation.map(|r| r.number),
                undone_offers: None,
            })
        };
        Ok(match refusal {
            Refusal::Invalid(invalid) => return Err(invalid.into()),
            Refusal::Unavailable(reason) => no_table(reason, Vec::new()),
            Refusal::TablesTaken(ids) => no_table(Reason::Full, ids),
            Refusal::CardRequired => {
                let (quote, details) =
                    request.quote.zip(details()).ok_or_else(|| card_required(ask.party))?;
                Obstacle::NeedsPayment(Box::new(Unpaid {
                    venue: venue.clone(),
                    at,
                    ask,
                    by_staff: request.channel != Channel::Online,
                    tables: request.tables.map(<[_]>::to_vec),
                    hold: request.hold.map(|hold| hold.id),
                    before: request.reservation.cloned(),
                    details,
                    quote: quote.clone(),
                }))
            }
        })
    }
}

impl From<Obstacle> for Error {
    fn from(obstacle: Obstacle) -> Error {
        match obstacle {
            Obstacle::NoTable(no_table) => no_table.error(),
            Obstacle::NeedsPayment(unpaid) => card_required(unpaid.ask.party),
            Obstacle::NeedsConfirmation(_) => confirmation_required(),
        }
    }
}

impl NoTable {
    pub fn error(&self) -> Error {
        if !self.taken_by.is_empty() {
            return tables_taken(&self.taken_by);
        }
        refusal(
            self.reason,
            self.opens_at,
            format!("No table for {} at {}.", self.ask.party, self.at),
        )
    }
}

/// The refusal of tables that a host chose.
pub(crate) fn tables_taken(by: &[EntryId]) -> Error {
    let name = |id: &EntryId| match id {
        EntryId::Reservation(number) => format!("reservation {number}"),
        EntryId::Hold(_) => "a guest's hold".into(),
        EntryId::Block(id) => format!("block {id}"),
    };
    let number = |id: &EntryId| if let EntryId::Reservation(it) = id { Some(*it) } else { None };
    let names = by.iter().map(name).collect::<Vec<_>>().join(" and ");
    let message = format!("Those tables are taken then by {names}, which cannot be moved.");
    let error = Error::new(Code::SlotUnavailable, message);
    error.hint("Choose other tables or another time, or first move what is in the way.").with(
        |details| {
            (details.reason, details.no_table) = (Some(Reason::Full.code()), Some(Reason::Full));
            details.in_the_way = by.iter().filter_map(number).collect();
            details.tables_taken_by = by.to_vec();
        },
    )
}

pub fn slot_unavailable(reason: Reason, what: String) -> Error {
    refusal(reason, None, what)
}

fn refusal(reason: Reason, opens_at: Option<LocalTime>, what: String) -> Error {
    let why = english::reason(reason, opens_at);
    Error::new(Code::SlotUnavailable, format!("{what} {why}")).with(|details| {
        (details.reason, details.no_table) = (Some(reason.code()), Some(reason));
        details.opens_at = opens_at;
    })
}

pub(crate) fn confirmation_required() -> Error {
    let message = "This is not booked yet. The guest has been sent a link at which to confirm it.";
    Error::new(Code::ConfirmationRequired, message)
}

pub fn card_required(party: PartySize) -> Error {
    Error::new(Code::CardRequired, format!("This booking for {party} needs a card."))
}

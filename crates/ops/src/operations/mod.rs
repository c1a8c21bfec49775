//! Every operation. An operation is its input type, with a `SPEC` and a `run`.

mod actions;
mod apply;
mod audit;
mod availability;
mod blocks;
mod book;
mod change;
mod guests;
mod holds;
mod inputs;
mod keys;
mod lifecycle;
mod placing;
mod quotas;
mod reservations;
mod venues;

pub(crate) use apply::Stranded;
pub(crate) use inputs::VenueRef;

use crate::Action;

pub(crate) static CATALOGUE: &[Action] = &[
    Action::query::<venues::SearchVenues>(),
    Action::query::<venues::GetVenue>(),
    Action::query::<availability::GetAvailableDates>(),
    Action::query::<availability::SearchAvailability>(),
    Action::query::<availability::GetAvailability>(),
    Action::command::<holds::CreateHold>(),
    Action::command::<holds::CancelHold>(),
    Action::command::<book::BookReservation>(),
    Action::query::<reservations::GetReservation>(),
    Action::command::<change::ModifyReservation>(),
    Action::command::<lifecycle::CancelReservation>(),
    Action::query::<actions::ListActions>(),
    Action::query::<reservations::ListVenueReservations>(),
    Action::command::<book::SeatWalkIn>(),
    Action::command::<blocks::BlockTables>(),
    Action::command::<blocks::UnblockTables>(),
    Action::query::<blocks::ListBlocks>(),
    Action::query::<guests::SearchGuests>(),
    Action::query::<guests::GetGuest>(),
    Action::command::<guests::UpdateGuest>(),
    Action::query::<audit::ListAudit>(),
    Action::query::<audit::ListRecentSearches>(),
    Action::command::<apply::ApplyVenues>(),
    Action::command::<keys::CreateKey>(),
    Action::query::<keys::ListKeys>(),
    Action::command::<keys::RotateKey>(),
    Action::command::<keys::RevokeKey>(),
];

//! Every operation. An operation is its input type, with a `SPEC` and a `run`.

mod account;
mod actions;
mod apply;
mod audit;
mod availability;
mod blocks;
mod book;
mod change;
mod changing;
mod connections;
mod correcting;
mod deliveries;
mod door_list;
mod enquiries;
mod guests;
mod holds;
mod inbox;
pub(crate) mod inputs;
mod keys;
mod kitchen;
mod lifecycle;
mod members;
mod messages;
mod party;
mod placing;
mod profile;
pub(crate) mod quotas;
mod reports;
mod requests;
mod reservations;
mod revoke;
mod service;
mod staff;
mod stranded;
mod upgrades;
mod venue_file;
mod venues;
mod waitlist;
mod webhooks;

pub(crate) use apply::{FIRST_ASSIGNED_RID, Stranded};
pub(crate) use blocks::BlockView;
pub(crate) use changing::{Accepted, ChangeOptions};
pub(crate) use deliveries::DeliveryView;
pub(crate) use guests::GuestView;
pub(crate) use holds::{HoldView, Released};
pub(crate) use inputs::{AcceptedFee, VenueRef};
pub(crate) use keys::KeyView;
pub(crate) use lifecycle::{
    StateChange, asking_to_accept, check_cancellable, check_changeable, check_revision, fee_due,
    not_allowed,
};
pub(crate) use messages::MessageView;
pub(crate) use party::{NewBooking, check_contact};
pub(crate) use placing::{held, unavailable};
pub(crate) use waitlist::{best_time, open_enquiries, pass_of};

use crate::{Action, cards, concierge, metering, moving, relay};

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
    Action::query::<reservations::GetCalendarFile>(),
    Action::command::<change::ModifyReservation>(),
    Action::command::<lifecycle::CancelReservation>(),
    Action::command::<lifecycle::ConfirmReservation>(),
    Action::query::<upgrades::GetUpgradeCategories>(),
    Action::query::<upgrades::GetUpgrades>(),
    Action::command::<enquiries::RequestReservation>(),
    Action::command::<enquiries::WithdrawRequest>(),
    Action::command::<enquiries::JoinWaitlist>(),
    Action::command::<enquiries::LeaveWaitlist>(),
    Action::query::<enquiries::GetEnquiry>(),
    Action::command::<enquiries::AcceptOffer>(),
    Action::command::<messages::MessageVenue>(),
    Action::query::<messages::ListMessages>(),
    Action::command::<connections::StartConnection>(),
    Action::command::<connections::PollConnection>(),
    Action::command::<connections::Disconnect>(),
    Action::query::<profile::GetProfile>(),
    Action::command::<profile::UpdateProfile>(),
    Action::query::<profile::ListPreferenceOptions>(),
    Action::query::<account::ListReservations>(),
    Action::query::<account::ListMemberships>(),
    Action::query::<cards::ListSavedCards>(),
    Action::command::<cards::RemoveSavedCard>(),
    Action::errand::<cards::PayWithSavedCard>(),
    Action::query::<cards::GetPayment>(),
    Action::query::<metering::GetPricing>(),
    Action::command::<metering::RegisterAgent>(),
    Action::query::<metering::GetLedger>(),
    Action::command::<metering::BuyCredit>(),
    Action::errand::<concierge::CreateReservation>(),
    Action::query::<concierge::PollReservation>(),
    Action::query::<concierge::ListReservationOptions>(),
    Action::query::<concierge::GetReservationOption>(),
    Action::errand::<concierge::SendReservationMessage>(),
    Action::errand::<concierge::CancelConversation>(),
    Action::query::<actions::ListActions>(),
    Action::query::<reservations::ListVenueReservations>(),
    Action::query::<service::GetService>(),
    Action::command::<book::SeatWalkIn>(),
    Action::command::<door_list::QuoteWait>(),
    Action::command::<blocks::BlockTables>(),
    Action::command::<blocks::UnblockTables>(),
    Action::query::<blocks::ListBlocks>(),
    Action::query::<guests::SearchGuests>(),
    Action::query::<guests::GetGuest>(),
    Action::command::<guests::UpdateGuest>(),
    Action::command::<guests::MergeGuests>(),
    Action::query::<cards::ListCharges>(),
    Action::command::<cards::RefundPayment>(),
    Action::command::<cards::RetryRefund>(),
    Action::command::<cards::VoidCharge>(),
    Action::query::<reports::GetReport>(),
    Action::query::<kitchen::GetKitchenSheet>(),
    Action::query::<requests::ListEnquiries>(),
    Action::command::<requests::AcceptRequest>(),
    Action::command::<requests::DeclineRequest>(),
    Action::command::<messages::MessageGuest>(),
    Action::command::<inbox::DismissMessages>(),
    Action::query::<stranded::ListStrandedReservations>(),
    Action::command::<stranded::CancelStrandedReservations>(),
    Action::command::<stranded::KeepStrandedReservations>(),
    Action::command::<members::AddMember>(),
    Action::command::<members::RemoveMember>(),
    Action::query::<members::ListMembers>(),
    Action::command::<webhooks::CreateWebhook>(),
    Action::query::<webhooks::ListWebhooks>(),
    Action::command::<webhooks::DeleteWebhook>(),
    Action::query::<deliveries::ListWebhookDeliveries>(),
    Action::command::<deliveries::ReplayWebhookDelivery>(),
    Action::query::<audit::ListAudit>(),
    Action::query::<deliveries::ListMail>(),
    Action::query::<audit::ListRecentSearches>(),
    Action::query::<relay::ListUnknownOrders>(),
    Action::command::<relay::SettleOrder>(),
    Action::command::<apply::ApplyVenues>(),
    Action::query::<venue_file::GetVenueFile>(),
    Action::command::<venue_file::UpdateVenue>(),
    Action::query::<moving::ExportGuest>(),
    Action::errand::<moving::EraseGuest>(),
    Action::command::<staff::InviteStaff>(),
    Action::command::<staff::ChangeStaffRole>(),
    Action::query::<staff::ListStaff>(),
    Action::command::<keys::CreateKey>(),
    Action::query::<keys::ListKeys>(),
    Action::command::<keys::RotateKey>(),
    Action::command::<revoke::RevokeKey>(),
    Action::command::<metering::GrantCredit>(),
];

//! Every operation, in the order in which the reference lists them.

use std::sync::LazyLock;

use maitre_booking::{
    AddMember, ApplyVenues, ArchiveVenue, BlockTables, CallParty, CancelStrandedReservations,
    CloseArea, DeleteVenue, DismissMessages, GetGroupReport, GetGuest, GetKitchenSheet, GetReport,
    GetUpgradeCategories, GetUpgrades, GetVenueFile, KeepStrandedReservations, ListArchivedVenues,
    ListBlocks, ListMarketingConsents, ListMembers, ListMessages, ListStrandedReservations,
    MarkParty, MergeGuests, MessageGuest, MessageVenue, PlanShift, QuoteWait, RemoveMember,
    ReopenEnquiry, ReopenVenue, RestoreMessages, ResumeOnlineBookings, SearchGuests,
    StopOnlineBookings, UnblockTables, UpdateConsents, UpdateGuest, UpdateVenue,
};
use maitre_concierge::{
    CancelConversation, CreateReservation, GetReservationOption, ListReservationOptions,
    PollReservation, SendReservationMessage,
};
use maitre_identity::{
    ChangeStaffRole, CreateKey, Disconnect, GetProfile, InviteStaff, ListKeys,
    ListPreferenceOptions, ListStaff, PollConnection, RevokeKey, RotateKey, StartConnection,
    UpdateProfile,
};
use maitre_metering::{BuyCredit, GetLedger, GetPricing, GrantCredit, RegisterAgent, is_priced};
use maitre_notify::{
    CreateWebhook, DeleteWebhook, ListMail, ListWebhookDeliveries, ListWebhooks,
    ReplayWebhookDelivery,
};
use maitre_payments::{
    CreatePaymentLink, GetPayment, ListCharges, ListSavedCards, PayWithSavedCard, RefundPayment,
    RemoveSavedCard, RequestPayment, RetryRefund, VoidCharge, WithdrawPaymentRequest,
};
use maitre_providers::{ListUnknownOrders, SettleOrder};
use maitre_reservations::{
    AcceptOffer, AcceptRequest, BookReservation, CancelHold, CancelReservation, ConfirmEnquiry,
    ConfirmReservation, CreateHold, DeclineRequest, GetAvailability, GetAvailableDates, GetEnquiry,
    GetReservation, GetVenue, JoinWaitlist, LeaveWaitlist, ListEnquiries, ListMemberships,
    ListReservations, ListVenueReservations, ModifyReservation, RELAYED_OPERATIONS,
    RequestReservation, SearchAvailability, SearchVenues, SeatWalkIn, WithdrawRequest,
};
use maitre_runtime::{Action, Code, Result, find_action};

use crate::{
    audit_log::{ListAudit, ListRecentSearches},
    calendar_file::GetCalendarFile,
    list_actions::ListActions,
    privacy::{erase::EraseGuest, export::ExportGuest},
    service_day::GetService,
};

static CATALOGUE: LazyLock<Vec<Action>> = LazyLock::new(|| {
    vec![
        Action::of::<SearchVenues, _>(),
        Action::of::<GetVenue, _>(),
        Action::of::<GetAvailableDates, _>(),
        Action::of::<SearchAvailability, _>(),
        Action::of::<GetAvailability, _>(),
        Action::of::<CreateHold, _>(),
        Action::of::<CancelHold, _>(),
        Action::of::<BookReservation, _>(),
        Action::of::<GetReservation, _>(),
        Action::of::<GetCalendarFile, _>(),
        Action::of::<ModifyReservation, _>(),
        Action::of::<CancelReservation, _>(),
        Action::of::<ConfirmReservation, _>(),
        Action::of::<UpdateConsents, _>(),
        Action::of::<GetUpgradeCategories, _>(),
        Action::of::<GetUpgrades, _>(),
        Action::of::<RequestReservation, _>(),
        Action::of::<WithdrawRequest, _>(),
        Action::of::<JoinWaitlist, _>(),
        Action::of::<LeaveWaitlist, _>(),
        Action::of::<GetEnquiry, _>(),
        Action::of::<AcceptOffer, _>(),
        Action::of::<ConfirmEnquiry, _>(),
        Action::of::<MessageVenue, _>(),
        Action::of::<ListMessages, _>(),
        Action::of::<StartConnection, _>(),
        Action::of::<PollConnection, _>(),
        Action::of::<Disconnect, _>(),
        Action::of::<GetProfile, _>(),
        Action::of::<UpdateProfile, _>(),
        Action::of::<ListPreferenceOptions, _>(),
        Action::of::<ListReservations, _>(),
        Action::of::<ListMemberships, _>(),
        Action::of::<ListSavedCards, _>(),
        Action::of::<RemoveSavedCard, _>(),
        Action::of::<PayWithSavedCard, _>(),
        Action::of::<GetPayment, _>(),
        Action::of::<CreatePaymentLink, _>(),
        Action::of::<GetPricing, _>(),
        Action::of::<RegisterAgent, _>(),
        Action::of::<GetLedger, _>(),
        Action::of::<BuyCredit, _>(),
        Action::of::<CreateReservation, _>(),
        Action::of::<PollReservation, _>(),
        Action::of::<ListReservationOptions, _>(),
        Action::of::<GetReservationOption, _>(),
        Action::of::<SendReservationMessage, _>(),
        Action::of::<CancelConversation, _>(),
        Action::of::<ListActions, _>(),
        Action::of::<ListVenueReservations, _>(),
        Action::of::<GetService, _>(),
        Action::of::<SeatWalkIn, _>(),
        Action::of::<QuoteWait, _>(),
        Action::of::<CallParty, _>(),
        Action::of::<MarkParty, _>(),
        Action::of::<PlanShift, _>(),
        Action::of::<BlockTables, _>(),
        Action::of::<UnblockTables, _>(),
        Action::of::<ListBlocks, _>(),
        Action::of::<CloseArea, _>(),
        Action::of::<StopOnlineBookings, _>(),
        Action::of::<ResumeOnlineBookings, _>(),
        Action::of::<SearchGuests, _>(),
        Action::of::<GetGuest, _>(),
        Action::of::<UpdateGuest, _>(),
        Action::of::<MergeGuests, _>(),
        Action::of::<ListCharges, _>(),
        Action::of::<RequestPayment, _>(),
        Action::of::<WithdrawPaymentRequest, _>(),
        Action::of::<RefundPayment, _>(),
        Action::of::<RetryRefund, _>(),
        Action::of::<VoidCharge, _>(),
        Action::of::<GetReport, _>(),
        Action::of::<GetGroupReport, _>(),
        Action::of::<GetKitchenSheet, _>(),
        Action::of::<ListMarketingConsents, _>(),
        Action::of::<ListEnquiries, _>(),
        Action::of::<AcceptRequest, _>(),
        Action::of::<DeclineRequest, _>(),
        Action::of::<ReopenEnquiry, _>(),
        Action::of::<MessageGuest, _>(),
        Action::of::<DismissMessages, _>(),
        Action::of::<RestoreMessages, _>(),
        Action::of::<ListStrandedReservations, _>(),
        Action::of::<CancelStrandedReservations, _>(),
        Action::of::<KeepStrandedReservations, _>(),
        Action::of::<AddMember, _>(),
        Action::of::<RemoveMember, _>(),
        Action::of::<ListMembers, _>(),
        Action::of::<CreateWebhook, _>(),
        Action::of::<ListWebhooks, _>(),
        Action::of::<DeleteWebhook, _>(),
        Action::of::<ListWebhookDeliveries, _>(),
        Action::of::<ReplayWebhookDelivery, _>(),
        Action::of::<ListAudit, _>(),
        Action::of::<ListMail, _>(),
        Action::of::<ListRecentSearches, _>(),
        Action::of::<ListUnknownOrders, _>(),
        Action::of::<SettleOrder, _>(),
        Action::of::<ApplyVenues, _>(),
        Action::of::<GetVenueFile, _>(),
        Action::of::<UpdateVenue, _>(),
        Action::of::<ArchiveVenue, _>(),
        Action::of::<ReopenVenue, _>(),
        Action::of::<ListArchivedVenues, _>(),
        Action::of::<DeleteVenue, _>(),
        Action::of::<ExportGuest, _>(),
        Action::of::<EraseGuest, _>(),
        Action::of::<InviteStaff, _>(),
        Action::of::<ChangeStaffRole, _>(),
        Action::of::<ListStaff, _>(),
        Action::of::<CreateKey, _>(),
        Action::of::<ListKeys, _>(),
        Action::of::<RotateKey, _>(),
        Action::of::<RevokeKey, _>(),
        Action::of::<GrantCredit, _>(),
    ]
});

pub fn actions() -> &'static [Action] {
    &CATALOGUE
}

pub fn action_named(name: &str) -> Result<&'static Action> {
    find_action(actions(), name)
}

/// Every error that an operation can give: its own, and those of what wraps it.
pub fn possible_errors(action: &Action) -> Vec<Code> {
    let (spec, writes) = (&action.spec, !action.is_read_only());
    let is_relayed = RELAYED_OPERATIONS.contains(&spec.name);
    let always = [
        Code::InvalidRequest,
        Code::Unauthorized,
        Code::Forbidden,
        Code::NotFound,
        Code::TooLarge,
        Code::RateLimited,
        Code::Unsupported,
    ];
    let sometimes = [
        (Code::PaymentRequired, is_priced(spec)),
        (Code::ProviderRefused, is_relayed),
        (Code::BookingUnknown, is_relayed && writes),
        (Code::CancellationUnknown, is_relayed && writes),
        (Code::IdempotencyConflict, writes),
    ];
    let sometimes = sometimes.into_iter().filter_map(|(code, applies)| applies.then_some(code));
    always
        .into_iter()
        .chain(sometimes)
        .chain(spec.errors.iter().copied())
        .chain([Code::Unavailable])
        .collect()
}

/// Every limit that a caller can meet: what it bounds, and its value.
pub fn all_limits() -> Vec<(&'static str, String)> {
    let imports = [
        ("Bytes in a file that is imported by the command", maitre_sheets::MOST_BYTES.to_string()),
        ("Bytes in one row of an import", maitre_sheets::MOST_ROW_BYTES.to_string()),
        ("Rows in an import", maitre_sheets::MOST_ROWS.to_string()),
    ];
    maitre_runtime::limits::all().into_iter().chain(imports).collect()
}

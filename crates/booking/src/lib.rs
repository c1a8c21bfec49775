//! This server's own book. `service` is the one way to make or change a booking. Beside it are
//! venues, guests, the waitlist, messages and the host's tools.

mod check;
mod demand;
mod guests;
pub mod inputs;
mod jobs;
mod messages;
mod reports;
mod search;
mod service;
mod stand;
mod venues;
mod views;
mod waitlist;

pub use check::{Checked, check_book};
pub use demand::{Demand, count_turned_away, store_demand};
pub use guests::{
    GetGuest, GuestList, GuestView, SearchGuests, common_guest_tags,
    consents::{
        ListMarketingConsents, MailChoices, MarketingConsent, MarketingConsents, UpdateConsents,
        follow_with_guest_consent,
    },
    edit::{MergeGuests, UpdateGuest},
};
pub use inputs::{AcceptedFee, DueHours, SlotHash, TableIds, USUAL_DUE_HOURS, UpgradeChoices};
pub use jobs::{offer_to_waitlists, reseat_behind_overstays};
pub use maitre_store::Sender;
pub use messages::{
    ListMessages, MessageGuest, MessageList, MessageVenue, MessageView,
    inbox::{DismissMessages, Dismissed, OpenMessages, RestoreMessages, Restored, unanswered},
    texted::{add_text_to_booking, add_text_to_enquiry},
};
pub use reports::{
    DayFigures, Figures, GetReport, Report, ShiftFigures, Source,
    group::{GetGroupReport, GroupReport, VenueFigures},
    money::{MoneyFigures, Takings},
};
pub use search::{free_opt_in_areas, search_as_guest, search_for};
pub use service::{
    alternatives::hint_for,
    amend::{CancelOrder, amend, cancel, changes_what_is_owed, confirm},
    book::{Booked, book, decide_booking},
    change::{ChangeOrder, Consent, change, decide_change, reprice},
    change_set::ChangeSet,
    contact::{AddressKind, corrected_contact},
    enquiries::offered_hold,
    holds::{end_hold, extend_hold, live_hold, locked_hold, time_and_size_of_hold},
    new_booking::{NewBooking, Payment, add_labels, check_contact, fill_from_profile},
    obstacle::{Obstacle, Unpaid, card_required, slot_unavailable},
    offers::{extend_offer, reassign_freed_tables},
    plans::{plan_booking, plan_for_table},
    quotas::{Allowance, Booker, Quotas},
    records::{Floor, record_correction, record_new, remove_unmade, seat_if_possible, vacate},
    snapshot::{Snapshot, request_by},
    state::{
        TIME_TO_RESTORE, asking_to_accept, check_changeable, check_cut_off, check_revision,
        fee_due, not_allowed,
    },
    take_hold::hold,
    waits::whole_wait,
};
pub use stand::{
    area_closures::{CloseArea, ClosedArea, DisplacedParty},
    blocks::{BlockList, BlockTables, BlockView, ListBlocks, UnblockTables},
    free_times::{TypedParty, times_for_staff, wait_at_door},
    kitchen::{GetKitchenSheet, KitchenLine, KitchenSheet},
    marks::MarkParty,
    online_stops::{DayShifts, ResumeOnlineBookings, ShiftView, StopOnlineBookings},
    shift_plans::{PlanShift, ShiftPlanView},
    stranded::{
        CancelStrandedReservations, CancelledList, KeepStrandedReservations, KeptList,
        ListStrandedReservations, StrandedList,
    },
};
pub use venues::{
    FIRST_ASSIGNED_RID,
    apply::{Applied, AppliedVenue, ApplyVenues, MayStrand, Outcome},
    archive::{
        ArchiveVenue, ArchivedVenues, DeleteVenue, DeletedVenue, ListArchivedVenues, ReopenVenue,
    },
    file::{GetVenueFile, StoredVenue, UpdateVenue},
    images::{Image, ImageChange, change_images, read_image},
    lock_venues,
    members::{AddMember, ListMembers, Member, MemberList, RemoveMember},
    store_venue,
    upgrades::{
        CategoryList, CategoryView, GetUpgradeCategories, GetUpgrades, UpgradeList, UpgradeView,
    },
};
pub use views::{
    enquiry::{EnquiryView, OfferView, WaitPart},
    history::{EarlierBookings, Histories},
    hold::HoldView,
    lists::{read_histories, reservation_view, reservation_views},
    menu::{EventView, MenuView},
    overlaps::{overlap_warning, overlapping},
    progress::Progress,
    reservation::{
        CardMovement, RequestState, RequestedPaymentView, ReservationForStaff, ReservationView,
        Standing,
    },
    venue::{AreaView, Hours, Policies, VenueForStaff, VenueSummary, VenueView},
    warnings::{
        can_write_to, unmet, warnings_about_booking, warnings_about_needs, warnings_about_wait,
        warnings_for,
    },
};
pub use waitlist::{
    add_enquiries, close_enquiry,
    confirming::{await_confirmation, begin_confirmed, withdraw_unconfirmed},
    door_list::{CallParty, QuoteWait, parties_at_door},
    enquiry_not_allowed,
    reopening::ReopenEnquiry,
};

//! Chooses the one step that answers a message. It reads no book and changes nothing.
//!
//! Only `answer_to_proposal` can book or cancel, and only for a message that is nothing but a yes.

use maitre_engine::{EnquiryKind, LocalTime, Money};
use maitre_language::{Cancelling, Consent, Doubt, Request};

use crate::{
    conversation::{Conversation, Proposal},
    intent::Intent,
    turn::Turn,
};

/// What a message has changed in the conversation.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Update {
    /// The days, the time, the size or the area.
    pub table: bool,
    /// The place, or which restaurants would do.
    pub venue: bool,
    /// An allergy, a diet or a wish, which may decide between restaurants.
    pub needs: bool,
    /// Other words for the restaurant.
    pub notes: bool,
    /// The name, the phone or the email.
    pub contact: bool,
    pub choice: Choice,
}

impl Update {
    /// Whether the restaurant would be told something new with the same table.
    pub(crate) fn changes_details(self) -> bool {
        self.needs || self.notes || self.contact
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Choice {
    #[default]
    None,
    /// The restaurant that is now in focus, and one of its times if that was chosen too.
    Made(Option<LocalTime>),
    /// It points at an option that is not there.
    Stale,
    /// It fits several options.
    Unclear,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step {
    Book,
    TakeOffer,
    Cancel(Option<Money>),
    PassOnNotes,
    Enquire(EnquiryKind),
    LeaveEnquiry,
    KeepEnquiry,
    AskToLeave,
    AskToCancel,
    AskToPassOn,
    AskBookingNumber,
    AskWhatToChange,
    AskForMissing,
    Clarify(Doubt),
    EndSearch,
    Search,
    SearchOtherTimes {
        earlier: bool,
        later: bool,
    },
    SearchOtherDays,
    MoreOptions,
    ShowStaleOptions,
    Propose(Option<LocalTime>),
    ShowOffer,
    DeclineOffer,
    RefuseSecondTable,
    KeepBooking,
    /// Say again where things stand.
    Restate,
}

impl Step {
    /// Whether the message's notes may only give its reason, as "my son is ill" does.
    pub(crate) fn is_cancelling(&self) -> bool {
        matches!(
            self,
            Step::AskToCancel
                | Step::Cancel(_)
                | Step::AskToLeave
                | Step::LeaveEnquiry
                | Step::EndSearch
        )
    }
}

pub(crate) fn decide(state: &Conversation, intent: &Intent, update: Update) -> Step {
    answer_to_proposal(state, intent)
        .or_else(|| ending(state, intent, update))
        .or_else(|| doubt(state, intent, update))
        .or_else(|| pending_link_or_wait(state, intent, update))
        .or_else(|| request(state, intent, update))
        .unwrap_or_else(|| match state.booking_to_change() {
            Some(_) => after_booking(state, intent, update),
            None => before_booking(state, intent, update),
        })
}

fn answer_to_proposal(state: &Conversation, intent: &Intent) -> Option<Step> {
    match (state.proposal.as_ref()?, intent.consent) {
        (Proposal::Cancel { fee }, Some(Consent::Plain | Consent::ToCancel)) => {
            Some(Step::Cancel(*fee))
        }
        (Proposal::Leave, Some(Consent::Plain | Consent::ToCancel)) => Some(Step::LeaveEnquiry),
        (Proposal::Leave, _) if intent.cancel == Some(Cancelling::Firm) => Some(Step::LeaveEnquiry),
        (Proposal::Leave, _) if intent.asks_for(Request::Decline) => Some(Step::KeepEnquiry),
        (Proposal::Leave, Some(Consent::ToBook)) => Some(Step::KeepEnquiry),
        (_, Some(Consent::ToCancel)) => None,
        (Proposal::Cancel { fee }, _) if intent.cancel == Some(Cancelling::Firm) => {
            Some(Step::Cancel(*fee))
        }
        // "Please confirm my booking" is a yes, but not to cancelling.
        (Proposal::Cancel { .. }, Some(Consent::ToBook)) => Some(Step::KeepBooking),
        (Proposal::Table { .. }, Some(_)) => Some(Step::Book),
        (Proposal::Offer, Some(_)) => Some(Step::TakeOffer),
        (Proposal::Enquire(kind), Some(_)) => Some(Step::Enquire(*kind)),
        (Proposal::PassOn, Some(_)) => Some(Step::PassOnNotes),
        (_, None) => None,
    }
}

fn ending(state: &Conversation, intent: &Intent, update: Update) -> Option<Step> {
    let leaves = intent.asks_for(Request::LeaveWaitlist);
    if leaves && (state.enquiry.is_some() || state.booking.is_none()) {
        return Some(Step::LeaveEnquiry);
    }
    if intent.adds_table && state.booking.is_some() {
        return Some(Step::RefuseSecondTable);
    }
    // With no enquiry, "take us off" is about the booking.
    let is_implied =
        intent.cancel.or(leaves.then_some(Cancelling::Implied))? == Cancelling::Implied;
    let is_under_way = state.proposal.is_some() || state.has_link() || !state.options.is_empty();
    // "We can't make it at 7, is 8 free?" asks for a change.
    let is_change = update.table || update.venue || update.choice != Choice::None;
    match (&state.booking, &state.enquiry) {
        (None, None) if !is_under_way && (!is_implied || !is_change) => {
            Some(Step::AskBookingNumber)
        }
        _ if is_change => None,
        (Some(_), _) => Some(Step::AskToCancel),
        (None, Some(_)) if is_implied => Some(Step::AskToLeave),
        (None, Some(_)) => Some(Step::LeaveEnquiry),
        (None, None) if is_implied => Some(Step::AskWhatToChange),
        (None, None) => Some(Step::EndSearch),
    }
}

fn doubt(state: &Conversation, intent: &Intent, update: Update) -> Option<Step> {
    match (intent.doubts.first(), update.choice) {
        (Some(doubt), _) => Some(Step::Clarify(doubt.clone())),
        (_, Choice::Unclear) => Some(Step::Clarify(Doubt::Choice(Vec::new()))),
        (_, Choice::Stale) if !state.options.is_empty() => Some(Step::ShowStaleOptions),
        _ => (!state.requirements.missing().is_empty()).then_some(Step::AskForMissing),
    }
}

/// While a link or an enquiry is pending, a message that seeks nothing new leaves it alone. A new
/// size alone is for the same enquiry.
fn pending_link_or_wait(state: &Conversation, intent: &Intent, update: Update) -> Option<Step> {
    let is_idle = |request: &Request| match request {
        Request::Repeat | Request::Decline => true,
        Request::Waitlist | Request::SendRequest => state.enquiry.is_some(),
        _ => false,
    };
    if update.venue || !intent.requests.iter().all(is_idle) {
        return None;
    }
    if update.table {
        let enquiry = state.enquiry.as_ref().filter(|_| state.is_only_waiting())?;
        return intent.only_resizes().then_some(Step::Enquire(enquiry.kind));
    }
    if state.has_link() {
        let is_changed = update.changes_details() && state.booking_to_change().is_none();
        return (!is_changed && !intent.asks_for(Request::Decline)).then_some(Step::Restate);
    }
    let enquiry = state.enquiry.as_ref().filter(|_| state.is_only_waiting())?;
    Some(match enquiry.offer {
        Some(_) if intent.asks_for(Request::Decline) => Step::DeclineOffer,
        Some(_) => Step::ShowOffer,
        None if update.contact => Step::Enquire(enquiry.kind),
        None => Step::Restate,
    })
}

fn request(state: &Conversation, intent: &Intent, update: Update) -> Option<Step> {
    let completes_enquiry = update.table || update.venue || update.choice != Choice::None;
    let is_booked = state.booking_to_change().is_some() && !state.differs_from_booking();
    let has_table = is_booked || matches!(state.proposal, Some(Proposal::Table { .. }));
    match intent.enquiry().or(state.enquiry_wanted.filter(|_| completes_enquiry)) {
        // From a diner who has a table, a "request" is only a wish.
        Some(EnquiryKind::Request) if has_table && !update.table => {}
        Some(EnquiryKind::Waitlist) if is_booked => {}
        Some(kind) => return Some(Step::Enquire(kind)),
        None => {}
    }
    let keeps_time = !intent.states_time();
    intent.requests.iter().find_map(|request| match request {
        Request::MoreOptions if state.booking_to_change().is_none() && !update.venue => {
            (update.choice == Choice::None).then_some(Step::MoreOptions)
        }
        Request::Earlier | Request::Later | Request::OtherTimes if keeps_time => {
            let (earlier, later) = (*request != Request::Later, *request != Request::Earlier);
            Some(Step::SearchOtherTimes { earlier, later })
        }
        Request::OtherDays if !intent.states_day() => Some(Step::SearchOtherDays),
        _ => None,
    })
}

fn after_booking(state: &Conversation, intent: &Intent, update: Update) -> Step {
    let has_notes = !state.requirements.notes.is_empty() && !state.has_unsent_needs;
    match update.choice {
        Choice::Made(at) => Step::Propose(at),
        _ if update.table => Step::Propose(None),
        _ if intent.asks_for(Request::Decline) && !update.changes_details() => Step::KeepBooking,
        _ if outdates_summary(state, update) => Step::Propose(None),
        _ if state.differs_from_booking() && answers_question(state, intent) => Step::Propose(None),
        _ if has_notes && update.notes => Step::AskToPassOn,
        _ => Step::Restate,
    }
}

fn before_booking(state: &Conversation, intent: &Intent, update: Update) -> Step {
    let is_changed =
        update.table || update.venue || update.needs || outdates_summary(state, update);
    let takes_focus_again = intent.agrees() && state.proposal.is_none();
    match update.choice {
        Choice::Made(at) => Step::Propose(at),
        _ if intent.asks_for(Request::Decline) && !is_changed => match state.booking {
            Some(_) => Step::KeepBooking,
            None => Step::AskWhatToChange,
        },
        _ if !is_changed && !answers_question(state, intent) => {
            if takes_focus_again && state.focus.is_some() {
                Step::Propose(None)
            } else {
                Step::Restate
            }
        }
        _ if state.focus.is_some() => Step::Propose(None),
        _ => Step::Search,
    }
}

fn outdates_summary(state: &Conversation, update: Update) -> bool {
    update.changes_details() && matches!(state.proposal, Some(Proposal::Table { .. }))
}

/// Whether the message replies to an open question, so that the conversation should move on even
/// if the reply changes nothing.
fn answers_question(state: &Conversation, intent: &Intent) -> bool {
    let is_open = matches!(state.turn, Turn::Question(_)) && state.proposal.is_none();
    is_open && intent.questions.is_empty() && !intent.thanks && !intent.asks_for(Request::Repeat)
}

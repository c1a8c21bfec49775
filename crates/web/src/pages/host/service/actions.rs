//! What the service page's forms do, and where each of them leads afterwards.

use std::fmt;

use maitre_booking::{
    CancelStrandedReservations, ClosedArea, DismissMessages, DisplacedParty,
    KeepStrandedReservations, MessageGuest, ReservationView, ResumeOnlineBookings,
    StopOnlineBookings, UnblockTables, inputs::required,
};
use maitre_engine::{ConfirmationNumber, Day, OrBlank, State};
use maitre_payments::{RefundPayment, RequestPayment, RetryRefund, WithdrawPaymentRequest};
use maitre_reservations::{AcceptRequest, DeclineRequest, LeaveWaitlist};
use maitre_runtime::{Error, Result};

use super::{
    edit, new_entries,
    payments::{typed_sum, when_to_pay},
    typed_tables::typed_tables,
};
use crate::pages::{Page, host::stand::Stand};

/// What the page shows after a form has been sent. It is displayed as the end of a query string.
pub(super) enum NextPage {
    Book,
    StrandedPanel,
    /// The parties that were in an area when it was closed for this day.
    ClosedAreaPanel(Day, Box<ClosedArea>),
    PartyPanel(ConfirmationNumber),
    /// A notice of the change to this booking.
    Notice(ConfirmationNumber),
    /// The same notice, on the booking's own day.
    NoticeOn {
        number: ConfirmationNumber,
        day: Day,
    },
    /// The same notice, with a button that restores the earlier state.
    Undo {
        number: ConfirmationNumber,
        earlier: State,
        revision: i64,
    },
}

impl fmt::Display for NextPage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            NextPage::Book => Ok(()),
            NextPage::StrandedPanel => f.write_str("&new=stranded"),
            NextPage::ClosedAreaPanel(day, closed) => {
                let ClosedArea { reseated, unseated, still_seated, .. } = &**closed;
                let is_to_ring = |party: &&DisplacedParty| party.had_chosen && !party.is_told;
                write!(f, "&on={day}&new=closed&moved={}", numbers(reseated))?;
                write!(f, "&unseated={}&seated={}", numbers(unseated), numbers(still_seated))?;
                write!(f, "&untold={}", numbers(reseated.iter().chain(unseated).filter(is_to_ring)))
            }
            NextPage::PartyPanel(number) => write!(f, "&party={number}"),
            NextPage::Notice(number) => write!(f, "&done={number}"),
            NextPage::NoticeOn { number, day } => write!(f, "&done={number}&on={day}"),
            NextPage::Undo { number, earlier, revision } => {
                write!(f, "&done={number}&undo={earlier}&revision={revision}")
            }
        }
    }
}

fn numbers<'a>(parties: impl IntoIterator<Item = &'a DisplacedParty>) -> String {
    parties.into_iter().map(|it| it.confirmation_number.to_string()).collect::<Vec<_>>().join(",")
}

fn notice(booking: ReservationView) -> NextPage {
    NextPage::Notice(booking.confirmation_number)
}

fn notice_on_its_day(booking: ReservationView) -> NextPage {
    NextPage::NoticeOn { number: booking.confirmation_number, day: booking.service_day }
}

/// Runs the operation that the form's `do` names.
pub(super) async fn perform(page: &mut Page<'_>, stand: &Stand) -> Result<NextPage> {
    let (form, venue) = (page.form.clone(), stand.venue_ref());
    match form.get("do") {
        "state" => {
            let ReservationView { confirmation_number: number, revision, .. } =
                edit::change_state(page).await?;
            Ok(NextPage::Undo { number, earlier: form.field("from")?, revision })
        }
        "edit" => edit::save(page, stand).await.map(notice_on_its_day),
        "move" => edit::move_party(page, stand).await.map(notice),
        "book" => new_entries::book(page, stand).await.map(notice_on_its_day),
        "walk-in" => new_entries::seat_walk_in(page, stand).await.map(notice),
        "wait" => new_entries::quote_wait(page, stand).await.map(|_| NextPage::Book),
        "block" => new_entries::block_tables(page, stand).await.map(|_| NextPage::Book),
        "close-area" => {
            let closed = new_entries::close_area(page, stand).await?;
            Ok(NextPage::ClosedAreaPanel(form.field("date")?, Box::new(closed)))
        }
        "unblock" => {
            let block_id = form.field("block_id")?;
            page.run(UnblockTables { venue, block_id }).await.map(|_| NextPage::Book)
        }
        "stop-online" => {
            let (date, shift) = (form.optional("date")?, form.or_default("shift")?);
            page.run(StopOnlineBookings { venue, date, shift }).await.map(|_| NextPage::Book)
        }
        "resume-online" => {
            let (date, shift) = (form.optional("date")?, form.or_default("shift")?);
            page.run(ResumeOnlineBookings { venue, date, shift }).await.map(|_| NextPage::Book)
        }
        "accept" => {
            let (due_hours, waive_payment) = when_to_pay(&form)?;
            let accept = AcceptRequest {
                area: form.or_default("area")?,
                due_hours,
                waive_payment,
                enquiry_id: form.field("enquiry_id")?,
                date_time: None,
                tables: typed_tables(&form, stand)?,
                overrides: form.or_default("override")?,
            };
            page.run(accept).await.map(notice)
        }
        "decline" => {
            let (enquiry_id, text) = (form.field("enquiry_id")?, OrBlank(None));
            page.run(DeclineRequest { enquiry_id, text }).await.map(|_| NextPage::Book)
        }
        "leave" => {
            let (enquiry_id, manage_token) = (form.field("enquiry_id")?, OrBlank(None));
            page.run(LeaveWaitlist { enquiry_id, manage_token }).await.map(|_| NextPage::Book)
        }
        "retry-refund" => {
            let charge_id = form.field("charge_id")?;
            page.run(RetryRefund { charge_id }).await.map(|_| NextPage::Book)
        }
        "refund" => {
            let confirmation_number = form.field("confirmation_number")?;
            let amount_minor = typed_sum(&form, "sum")?;
            page.run_once(RefundPayment { confirmation_number, amount_minor }).await?;
            Ok(NextPage::PartyPanel(confirmation_number))
        }
        "request-payment" => {
            let confirmation_number = form.field("confirmation_number")?;
            let (due_hours, amount_minor) = (form.field("due_hours")?, typed_sum(&form, "amount")?);
            page.run_once(RequestPayment { confirmation_number, due_hours, amount_minor }).await?;
            Ok(NextPage::PartyPanel(confirmation_number))
        }
        "withdraw-payment" => {
            let confirmation_number = form.field("confirmation_number")?;
            page.run(WithdrawPaymentRequest { confirmation_number }).await?;
            Ok(NextPage::PartyPanel(confirmation_number))
        }
        "reply" => {
            let confirmation_number = form.field("confirmation_number")?;
            let text = form.field("text")?;
            page.run_once(MessageGuest { venue: None, confirmation_number, text }).await?;
            Ok(NextPage::PartyPanel(confirmation_number))
        }
        "dismiss" => {
            let confirmation_number = form.field("confirmation_number")?;
            let up_to = form.optional("up_to")?;
            page.run(DismissMessages { confirmation_number, up_to }).await.map(|_| NextPage::Book)
        }
        "cancel-stranded" => {
            // Left out, the numbers would mean every stranded booking, seen by the host or not.
            let numbers = form.list("confirmation_numbers")?;
            let confirmation_numbers = Some(required(numbers, "confirmation_numbers")?);
            let text = form.or_default("text")?;
            page.run(CancelStrandedReservations { venue, confirmation_numbers, text }).await?;
            Ok(NextPage::StrandedPanel)
        }
        "keep-stranded" => {
            let confirmation_numbers = form.field("confirmation_numbers")?;
            page.run(KeepStrandedReservations { venue, confirmation_numbers }).await?;
            Ok(NextPage::StrandedPanel)
        }
        _ => Err(Error::invalid("do", "is not one of this page's")),
    }
}

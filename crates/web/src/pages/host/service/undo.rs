//! Takes back the host's last act. The notice of an act carries its undo as JSON, and that runs with
//! the rights of whoever sends it, like any other form.

use maitre_booking::{
    AddressKind, BlockTables, BlockView, CloseArea, MarkParty, PlanShift, ReopenEnquiry,
    ReservationView, RestoreMessages, ResumeOnlineBookings, StopOnlineBookings, UnblockTables,
};
use maitre_engine::{
    ClockTime, ConfirmationNumber, EnquiryId, Flag, Line, List, LocalTime, OrBlank, Revision,
    State, TIME_TO_UNDO, UpgradeChoice,
};
use maitre_reservations::{LeaveWaitlist, ModifyReservation};
use maitre_runtime::{Code, Error, Result, VenueRef};
use serde::{Deserialize, Serialize};

use super::edit::read_booking;
use crate::pages::{Form, Page, fields::read_field};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Undo {
    /// Makes a booking as it was, unless it has changed since `revision`.
    Change {
        before: Box<ReservationView>,
        revision: i64,
    },
    /// Cancels a new booking, and puts the party back in the list that it came from.
    Booking {
        number: ConfirmationNumber,
        revision: i64,
        enquiry: Option<EnquiryId>,
        is_silent: bool,
    },
    Mark(MarkParty),
    Reopen(ReopenEnquiry),
    Leave(LeaveWaitlist),
    Block(BlockView),
    Unblock(UnblockTables),
    /// Stops these shifts, and resumes those.
    Online(Vec<StopOnlineBookings>, Vec<ResumeOnlineBookings>),
    Messages(RestoreMessages),
    Plan(PlanShift),
}

impl Undo {
    pub(super) fn of_booking(made: &ReservationView, form: &Form) -> Result<Undo> {
        Ok(Undo::Booking {
            number: made.confirmation_number,
            revision: made.revision,
            enquiry: form.optional("enquiry_id")?,
            is_silent: form.has("is_silent"),
        })
    }

    pub(super) fn json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub(super) fn read(json: &str) -> Result<Undo> {
        serde_json::from_str(json).map_err(|_| Error::invalid("undo", "cannot be read"))
    }

    /// Gives the key of its notice.
    pub(super) async fn run(self, page: &mut Page<'_>) -> Result<&'static str> {
        let outcome = match self {
            Undo::Change { before, revision } => {
                let restored = change_back(page, &before, revision).await?;
                if restored.terms.prepayment != before.terms.prepayment {
                    return Ok("service-undone-refunded");
                }
                Ok(())
            }
            Undo::Booking { number, revision, enquiry, is_silent } => {
                cancel_new(page, number, revision, is_silent).await?;
                match enquiry {
                    Some(enquiry_id) => page.run(ReopenEnquiry { enquiry_id }).await.map(drop),
                    None => Ok(()),
                }
            }
            Undo::Mark(mark) => page.run(mark).await.map(drop),
            Undo::Reopen(reopen) => page.run(reopen).await.map(drop),
            Undo::Leave(leave) => page.run(leave).await.map(drop),
            Undo::Block(block) => block_again(page, block).await,
            Undo::Unblock(unblock) => page.run(unblock).await.map(drop),
            Undo::Online(stops, resumes) => {
                for stop in stops {
                    page.run(stop).await?;
                }
                for resume in resumes {
                    page.run(resume).await?;
                }
                Ok(())
            }
            Undo::Messages(restore) => page.run(restore).await.map(drop),
            Undo::Plan(plan) => page.run(plan).await.map(drop),
        };
        outcome.map(|()| "service-undone")
    }
}

/// A change that no rule or payment stops, since it only brings back what the book already had.
fn forced(number: ConfirmationNumber, revision: i64) -> ModifyReservation {
    ModifyReservation {
        expected_revision: Some(Revision(revision)),
        overrides: Flag(true),
        waive_payment: Flag(true),
        ..ModifyReservation::new(number)
    }
}

fn if_changed<T: PartialEq + Clone>(before: &T, now: &T) -> Option<T> {
    (before != now).then(|| before.clone())
}

fn is_pinned(booking: &ReservationView) -> bool {
    booking.staff.as_ref().is_some_and(|staff| staff.pinned)
}

async fn change_back(
    page: &mut Page<'_>,
    before: &ReservationView,
    revision: i64,
) -> Result<ReservationView> {
    let now = read_booking(page, before.confirmation_number).await?;
    let change = difference(before, &now, revision)?;
    let restored = match page.run(change.clone()).await {
        // A party that was not pinned can do without its old table, which somebody may have by now.
        Err(error)
            if error.code == Code::SlotUnavailable
                && before.is_expected()
                && !is_pinned(before) =>
        {
            page.run(ModifyReservation { tables: Some(List::default()), ..change }).await?
        }
        outcome => outcome?,
    };
    // Naming its tables has pinned it, and its turn has followed its size.
    let rest = ModifyReservation {
        tables: (is_pinned(&restored) && !is_pinned(before)).then(List::default),
        duration_minutes: if_changed(&before.duration_minutes, &restored.duration_minutes),
        ..forced(restored.confirmation_number, restored.revision)
    };
    if restored.state.known().is_some_and(State::has_table)
        && (rest.tables.is_some() || rest.duration_minutes.is_some())
    {
        return page.run(rest).await;
    }
    Ok(restored)
}

/// The change that gives a booking the values that it had before.
fn difference(
    before: &ReservationView,
    now: &ReservationView,
    revision: i64,
) -> Result<ModifyReservation> {
    let (had, has, contact) = (&before.extras, &now.extras, &before.contact);
    let notes =
        |booking: &ReservationView| booking.staff.as_ref().and_then(|staff| staff.notes.clone());
    let had_table = before.state.known().is_some_and(State::has_table);
    let has_moved = (&before.tables, is_pinned(before)) != (&now.tables, is_pinned(now));
    let removed = [
        (contact.email.is_none() && now.contact.email.is_some()).then_some(AddressKind::Email),
        (contact.phone.is_none() && now.contact.phone.is_some()).then_some(AddressKind::Phone),
    ];
    let upgrades = had
        .upgrades
        .iter()
        .map(|it| UpgradeChoice { upgrade_id: it.upgrade_id.clone(), quantity: it.quantity });
    Ok(ModifyReservation {
        state: if_changed(&before.state.known(), &now.state.known()).flatten(),
        accept_fee: before.fee.map(|fee| read_field("accept_fee", fee.amount_minor)).transpose()?,
        date_time: if_changed(&before.date_time, &now.date_time).map(Into::into),
        party_size: if_changed(&before.party_size, &now.party_size),
        tables: (had_table && has_moved).then(|| List(before.tables.clone())),
        area: if_changed(&before.area, &now.area).map(OrBlank),
        first_name: if_changed(&contact.first_name, &now.contact.first_name).flatten(),
        last_name: if_changed(&contact.last_name, &now.contact.last_name).flatten(),
        email: if_changed(&contact.email, &now.contact.email).flatten(),
        phone: if_changed(&contact.phone, &now.contact.phone)
            .flatten()
            .map(|it| Line::stored(&*it)),
        remove: List(removed.into_iter().flatten().collect()),
        special_request: if_changed(&had.special_request, &has.special_request).map(OrBlank),
        allergies: if_changed(&had.allergies, &has.allergies),
        dietary: if_changed(&had.dietary, &has.dietary),
        needs: if_changed(&had.needs, &has.needs),
        upgrades: (had.upgrades != has.upgrades).then(|| List(upgrades.collect())),
        answers: if_changed(&had.answers, &has.answers),
        language: if_changed(&had.language, &has.language).flatten(),
        notes: if_changed(&notes(before), &notes(now)).map(OrBlank),
        ..forced(before.confirmation_number, revision)
    })
}

async fn cancel_new(
    page: &mut Page<'_>,
    number: ConfirmationNumber,
    mut revision: i64,
    is_silent: bool,
) -> Result<()> {
    let made = read_booking(page, number).await?;
    let (is_seated, told_at) = (made.is_seated(), made.created_at.0 + TIME_TO_UNDO);
    // Only a guest who has had the confirmation is told of this.
    let notify = Some(Flag(!is_silent && !is_seated && told_at <= page.maitre().now()));
    for state in is_seated.then_some(State::Confirmed).into_iter().chain([State::Cancelled]) {
        let change = ModifyReservation {
            state: Some(state),
            notify,
            waive_fee: Flag(true),
            ..forced(number, revision)
        };
        revision = page.run(change).await?.revision;
    }
    Ok(())
}

async fn block_again(page: &mut Page<'_>, block: BlockView) -> Result<()> {
    let BlockView { rid, date_time: at, duration_minutes, tables, reason, area, .. } = block;
    let (venue, reason) = (VenueRef::Rid(rid), OrBlank(reason));
    let Some(area) = area else {
        let again = BlockTables {
            venue,
            tables: List(tables),
            date_time: at.into(),
            duration_minutes,
            reason,
        };
        return page.run_once(again).await.map(drop);
    };
    let own = page.venue(rid).await?;
    let end = own.zone().local(own.zone().minute(at) + i64::from(duration_minutes));
    let date = own.service_day(at);
    // A bound that the day's own clock cannot name is the start or the end of that day.
    let on_clock = |at: LocalTime| {
        Some(ClockTime::from(at.wall_clock().1)).filter(|&it| own.time_on(date, it) == at)
    };
    page.run_once(CloseArea { venue, area, date, from: on_clock(at), to: on_clock(end), reason })
        .await
        .map(drop)
}

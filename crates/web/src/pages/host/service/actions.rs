//! What the service page's forms do, how each is undone, and what the page shows afterwards.

use maitre_app::GetService;
use maitre_booking::{
    CallParty, CancelStrandedReservations, ClosedArea, DismissMessages, DisplacedParty,
    EnquiryView, KeepStrandedReservations, MarkParty, MessageGuest, ReopenEnquiry, ReservationView,
    RestoreMessages, ResumeOnlineBookings, StopOnlineBookings, UnblockTables, inputs::required,
};
use maitre_engine::{BlockId, Day, Flag, Line, OrBlank, TableId};
use maitre_reservations::{DeclineRequest, LeaveWaitlist};
use maitre_runtime::{Error, Result};

use super::{
    address::Address, day::ServiceDay, edit, new_entries, payments, sections::read_plan, undo::Undo,
};
use crate::pages::{
    Page,
    host::{labels::DisplayName, party::Party, stand::Stand},
};

/// An act that has succeeded.
pub(super) struct Done {
    pub notice: String,
    pub undo: Option<Undo>,
    pub next: Next,
    /// The tables of a party that is seated after the act.
    seated_at: Vec<TableId>,
}

pub(super) enum Next {
    /// Closes the panel, if the form was in it.
    Book,
    /// The same, and goes to this day.
    Day(Day),
    SamePanel,
    /// The parties that were in an area when it was closed for this day.
    ClosedArea(Day, Box<ClosedArea>),
}

impl Done {
    pub(super) fn new(notice: impl ToString, undo: Option<Undo>) -> Done {
        Done { notice: notice.to_string(), undo, next: Next::Book, seated_at: Vec::new() }
    }

    pub(super) fn then(self, next: Next) -> Done {
        Done { next, ..self }
    }

    pub(super) fn of_party(booking: &ReservationView, stand: &Stand, undo: Undo) -> Result<Done> {
        let party = Party::new(booking, stand.locale)?;
        let notice = stand
            .say("service-party-is")
            .with("party", party.summary())
            .with("status", party.status());
        let seated_at = if party.is_seated() { booking.tables.clone() } else { Vec::new() };
        Ok(Done { seated_at, ..Done::new(notice, Some(undo)) })
    }

    /// Names those who were promised the tables of a party that has sat down, and have no others.
    pub(super) fn name_those_kept_waiting(&mut self, day: &ServiceDay) {
        for party in day.parties.iter().filter(|party| party.waits_for_table()) {
            if party.tables.iter().any(|id| self.seated_at.contains(id)) {
                let words = day.say("service-kept-waiting").with("party", party.summary());
                self.notice = format!("{}. {words}", self.notice.trim_end_matches('.'));
            }
        }
    }

    pub(super) fn of_enquiry(
        key: &'static str,
        party: &EnquiryView,
        stand: &Stand,
        undo: Option<Undo>,
    ) -> Done {
        let notice = stand.say(key).with("name", party.contact.full_name()).count(party.party_size);
        let minutes = party.date_time.minutes_into(stand.today)
            - stand.local(&party.created_at).minutes_into(stand.today);
        Done::new(notice.with_number("minutes", minutes), undo)
    }
}

impl Next {
    pub(super) fn address(&self, here: &Address, closes_panel: bool) -> Address {
        // The list of who was moved is out of date after any other act.
        let closes_panel = closes_panel || here.panel("new") == "closed";
        let book = if closes_panel { here.without_panel() } else { here.clone() }.on(here.date);
        match self {
            Next::Book => book,
            Next::Day(day) if *day == here.date => book,
            Next::Day(day) => book.on(day),
            Next::SamePanel => here.clone(),
            Next::ClosedArea(day, closed) => {
                let ClosedArea { reseated, unseated, still_seated, .. } = &**closed;
                let to_ring =
                    reseated.iter().chain(unseated).filter(|it| it.had_chosen && !it.is_told);
                let panel =
                    here.on(day).with_panel("new", "closed").and("moved", numbers(reseated));
                panel
                    .and("unseated", numbers(unseated))
                    .and("seated", numbers(still_seated))
                    .and("untold", numbers(to_ring))
            }
        }
    }
}

fn numbers<'a>(parties: impl IntoIterator<Item = &'a DisplacedParty>) -> String {
    parties.into_iter().map(|it| it.confirmation_number.to_string()).collect::<Vec<_>>().join(",")
}

/// Runs the operation that the form's `do` names.
pub(super) async fn perform(page: &mut Page<'_>, stand: &Stand) -> Result<Done> {
    match page.form.get("do") {
        "undo" => {
            let key = Undo::read(page.form.get("undo"))?.run(page).await?;
            Ok(Done::new(stand.say(key), None))
        }
        "state" => edit::change_state(page, stand).await,
        "edit" => edit::save(page, stand).await,
        "move" if page.form.has("enquiry_id") => new_entries::accept(page, stand).await,
        "move" => edit::move_party(page, stand).await,
        "book" => new_entries::book(page, stand).await,
        "walk-in" => new_entries::seat_walk_in(page, stand).await,
        "wait" => new_entries::quote_wait(page, stand).await,
        "accept" => new_entries::accept(page, stand).await,
        "block" => new_entries::block_tables(page, stand).await,
        "close-area" => new_entries::close_area(page, stand).await,
        "mark" => mark(page, stand).await,
        "call" | "decline" | "leave" => answer_enquiry(page, stand).await,
        "unblock" => unblock(page, stand).await,
        "stop-online" => set_online(page, stand, true).await,
        "resume-online" => set_online(page, stand, false).await,
        "plan" => plan_shift(page, stand).await,
        "reply" | "dismiss" => answer_messages(page, stand).await,
        "cancel-stranded" | "keep-stranded" => decide_stranded(page, stand).await,
        _ => payments::perform(page, stand).await,
    }
}

async fn mark(page: &mut Page<'_>, stand: &Stand) -> Result<Done> {
    let form = &page.form;
    let (arrived, bill_paid) =
        (form.optional::<Flag>("arrived")?, form.optional::<Flag>("bill_paid")?);
    let mark =
        MarkParty { confirmation_number: form.field("confirmation_number")?, arrived, bill_paid };
    let [arrived, bill_paid] =
        [arrived, bill_paid].map(|mark| mark.map(|Flag(is_on)| Flag(!is_on)));
    let undo = Undo::Mark(MarkParty { arrived, bill_paid, ..mark });
    Done::of_party(&page.run(mark).await?, stand, undo)
}

async fn answer_enquiry(page: &mut Page<'_>, stand: &Stand) -> Result<Done> {
    let form = page.form.clone();
    let enquiry_id = form.field("enquiry_id")?;
    let reopen = Some(Undo::Reopen(ReopenEnquiry { enquiry_id }));
    let (key, party, undo) = match form.get("do") {
        "call" => ("service-called", page.run(CallParty { enquiry_id }).await?, None),
        "decline" => {
            let decline = DeclineRequest { enquiry_id, text: form.or_default("text")? };
            ("service-declined", page.run(decline).await?, reopen)
        }
        _ => (
            "service-left",
            page.run(LeaveWaitlist { enquiry_id, manage_token: OrBlank(None) }).await?,
            reopen,
        ),
    };
    Ok(Done::of_enquiry(key, &party, stand, undo))
}

pub(super) fn undo_block(stand: &Stand, block_id: BlockId) -> Option<Undo> {
    Some(Undo::Unblock(UnblockTables { venue: stand.venue_ref(), block_id }))
}

async fn unblock(page: &mut Page<'_>, stand: &Stand) -> Result<Done> {
    let block = page
        .run(UnblockTables { venue: stand.venue_ref(), block_id: page.form.field("block_id")? })
        .await?;
    Ok(Done::new(stand.say("service-unblocked"), Some(Undo::Block(block))))
}

async fn set_online(page: &mut Page<'_>, stand: &Stand, stops: bool) -> Result<Done> {
    let (date, shift) = (page.form.optional("date")?, page.form.or_default("shift")?);
    let stop = |shift| StopOnlineBookings { venue: stand.venue_ref(), date, shift };
    let resume = |shift| ResumeOnlineBookings { venue: stand.venue_ref(), date, shift };
    let before = page.run(GetService { venue: stand.venue_ref(), date }).await?.shifts;
    let shifts = |were_stopped: bool| {
        let some = before.iter().filter(move |shift| shift.stopped == were_stopped);
        some.map(|shift| OrBlank(Some(Line::stored(shift.first_seating.to_string()))))
    };
    let undo = Undo::Online(shifts(true).map(stop).collect(), shifts(false).map(resume).collect());
    let key = match stops {
        true => page.run(stop(shift)).await.map(|_| "service-online-stopped")?,
        false => page.run(resume(shift)).await.map(|_| "service-online-resumed")?,
    };
    Ok(Done::new(stand.say(key), Some(undo)))
}

async fn plan_shift(page: &mut Page<'_>, stand: &Stand) -> Result<Done> {
    let service = page
        .run(GetService { venue: stand.venue_ref(), date: page.form.optional("date")? })
        .await?;
    let plan = service
        .shift_plans
        .iter()
        .find(|plan| plan.first_seating.to_string() == page.form.get("shift"));
    let [change, undo] =
        read_plan(&page.form, stand, service.date, plan.ok_or_else(|| Error::not_found("shift"))?)?;
    page.run(change).await?;
    Ok(Done::new(stand.say("service-saved"), Some(Undo::Plan(undo))))
}

async fn answer_messages(page: &mut Page<'_>, stand: &Stand) -> Result<Done> {
    let form = page.form.clone();
    let confirmation_number = form.field("confirmation_number")?;
    if form.get("do") == "reply" {
        page.run_once(MessageGuest { venue: None, confirmation_number, text: form.field("text")? })
            .await?;
        return Ok(Done::new(stand.say("service-sent"), None).then(Next::SamePanel));
    }
    let undo = form
        .optional("from_id")?
        .map(|from_id| Undo::Messages(RestoreMessages { confirmation_number, from_id }));
    page.run(DismissMessages { confirmation_number, up_to: form.optional("up_to")? }).await?;
    Ok(Done::new(stand.say("service-dismissed"), undo))
}

async fn decide_stranded(page: &mut Page<'_>, stand: &Stand) -> Result<Done> {
    let (form, venue) = (page.form.clone(), stand.venue_ref());
    if form.get("do") == "keep-stranded" {
        page.run(KeepStrandedReservations {
            venue,
            confirmation_numbers: form.field("confirmation_numbers")?,
        })
        .await?;
    } else {
        // Left out, the numbers would mean every stranded booking, seen by the host or not.
        let confirmation_numbers =
            Some(required(form.list("confirmation_numbers")?, "confirmation_numbers")?);
        page.run(CancelStrandedReservations {
            venue,
            confirmation_numbers,
            text: form.or_default("text")?,
        })
        .await?;
    }
    Ok(Done::new(stand.say("service-saved"), None).then(Next::SamePanel))
}

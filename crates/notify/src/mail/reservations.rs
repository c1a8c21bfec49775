//! Who is mailed or texted about a booking that is made, changed or cancelled.

use jiff::SignedDuration;
use maitre_booking::warnings_about_booking;
use maitre_engine::{Area, Contact, Extras, Reservation, State, Venue, minute_of};
use maitre_payments::no_show_due_at;
use maitre_runtime::{Audience, ReservationEvent, Result, Subject, WriteContext};
use maitre_store::{DeliveryClass, Tx, tables::outbox};
use maitre_text::{Locale, Message};

use super::{
    notice::{Notice, NoticeKind},
    tell_guest, tell_venue,
    undoing::{drop_or_release_waiting, fingerprint_of_change, may_be_waiting, wait_for_undo},
    write_to_guest,
};

/// A reminder this soon after the last mail would only annoy.
const QUIET_FOR: SignedDuration = SignedDuration::from_hours(1);

pub(super) fn tell_of_reservation(ctx: &mut WriteContext, event: ReservationEvent) -> Result<()> {
    let ReservationEvent { actor, venue, before, after, audience } = event;
    if let Some(before) = before {
        readdress_waiting_mail(ctx.tx, before, &after.contact)?;
    }
    let was_pending = before.is_some_and(|before| before.pending_payment().is_some());
    let is_pending = after.pending_payment().is_some();
    let kind = match before {
        _ if event.is_cancellation() => Some(NoticeKind::Cancelled),
        _ if !after.state.is_expected() => None,
        Some(before) if was_pending && !is_pending => {
            let is_paid =
                (&before.guarantee, before.prepaid()) != (&after.guarantee, after.prepaid());
            Some(if is_paid { NoticeKind::Paid } else { NoticeKind::Booked })
        }
        Some(before) if before.state != State::Cancelled => {
            changes(Locale::PLAIN, before, after).next().map(|_| NoticeKind::Changed)
        }
        _ => Some(NoticeKind::Booked),
    };
    // A guest is told neither of a change that is undone in time, nor of its undoing.
    let is_undone = match before.filter(|before| kind.is_some() && may_be_waiting(before, ctx.now))
    {
        Some(before) => drop_or_release_waiting(
            ctx,
            Subject::Reservation(after.number),
            fingerprint_of_change(after, before.revision),
        )?,
        None => false,
    };
    // A change of address ends the guest's links, even if it is undone, so they need a new one.
    let is_undone = is_undone && before.is_some_and(|it| addresses(it) == addresses(after));
    if let Some(kind) = kind {
        let notice = |locale| notice_of_change(kind, locale, venue, before, after);
        // The request for payment stands in for the confirmation until it is paid.
        let is_awaited = is_pending && kind == NoticeKind::Booked;
        let is_history = after.is_past(venue, ctx.now) && after.fee.is_none();
        if audience == Audience::GuestAndVenue && !is_history && !is_awaited && !is_undone {
            let notice = notice(Locale::of(&venue.file, after.extras.language));
            tell_guest_unless_undone(ctx, notice, before, after)?;
        }
        // Staff are not told of what they did themselves.
        if !actor.caller.hosts(venue.rid) {
            tell_venue(ctx, venue, &after.contact, &after.extras, notice)?;
        }
    }
    if after.state == State::NoShow && before.is_some_and(|before| before.state != after.state) {
        tell_of_kept_prepayment(ctx, venue, after)?;
    }

    // Each revision gets a reminder of its own, and only the last one's is sent.
    let hours = i64::from(venue.file.booking.reminder_hours);
    let due = after.starts_at(venue) - SignedDuration::from_hours(hours);
    let earliest = if kind.is_some() { ctx.now + QUIET_FOR } else { ctx.now };
    if after.state.is_expected() && after.reminds && !is_pending && hours > 0 && due > earliest {
        tell_guest(ctx, &after.contact, &Notice::of_reservation(NoticeKind::Reminder, after), due)?;
    }
    Ok(())
}

fn addresses(r: &Reservation) -> (Option<&str>, Option<&str>) {
    (r.contact.email.as_deref(), r.contact.phone.as_deref())
}

fn tell_guest_unless_undone(
    ctx: &mut WriteContext,
    mut notice: Notice,
    before: Option<&Reservation>,
    after: &Reservation,
) -> Result<()> {
    if before.is_none() && !ctx.actor.is_at_stand() {
        // A confirmation is routine because it is due when its reservation was made.
        return write_to_guest(
            ctx,
            &after.contact,
            &notice,
            after.created_at,
            DeliveryClass::Routine,
        );
    }
    let undone =
        before.cloned().unwrap_or_else(|| Reservation { state: State::Cancelled, ..after.clone() });
    let due = wait_for_undo(ctx, &mut notice, fingerprint_of_change(&undone, after.revision));
    write_to_guest(ctx, &after.contact, &notice, due, DeliveryClass::Ordinary)
}

fn notice_of_change(
    kind: NoticeKind,
    locale: Locale,
    venue: &Venue,
    before: Option<&Reservation>,
    after: &Reservation,
) -> Notice {
    let mut notice = Notice::of_reservation(kind, after);
    if after.state.is_expected() {
        // With no card, nothing can be charged.
        let terms = if after.guarantee.is_some() { after.terms } else { after.terms.free() };
        let (warnings, receipt) =
            (warnings_about_booking(locale, venue, after), after.receipt(venue));
        notice =
            Notice { warnings, receipt, ..notice.with_order(locale, venue, &after.extras, &terms) };
    }
    if let Some(before) = before.filter(|_| kind == NoticeKind::Changed) {
        notice.changes = changes(locale, before, after).map(String::from).collect();
    }
    if let Some(request) = after.pending_payment() {
        let due = venue.zone().local(minute_of(request.due_at));
        notice.warnings.push(locale.deadline(&request.amount, &due));
    } else if after.payment_request.is_some_and(|request| request.has_lapsed) {
        notice.text = Some(locale.say("unpaid").into());
    }
    notice
}

pub(super) fn tell_of_closed_area(
    ctx: &mut WriteContext,
    r: &Reservation,
    area: &Area,
) -> Result<()> {
    let key =
        if r.sitting.tables.is_empty() { "area-closed-no-table" } else { "area-closed-moved" };
    let locale = Locale::of(&ctx.read_venue(r.rid)?.file, r.extras.language);
    let text = locale.say(key).with("area", area).into();
    let mut notice =
        Notice { text: Some(text), ..Notice::of_reservation(NoticeKind::AreaClosed, r) };
    let mut back_in_area = r.clone();
    back_in_area.sitting.wishes.area = Some(area.clone());
    let due = wait_for_undo(ctx, &mut notice, fingerprint_of_change(&back_in_area, r.revision));
    tell_guest(ctx, &r.contact, &notice, due)
}

/// Sends waiting mail and texts to the corrected address in place of the old one.
fn readdress_waiting_mail(tx: &mut Tx, before: &Reservation, new: &Contact) -> Result<()> {
    let old = &before.contact;
    for (old, new) in
        [(old.email.as_deref(), new.email.as_deref()), (old.phone.as_deref(), new.phone.as_deref())]
    {
        if let Some(old) = old.filter(|&old| Some(old) != new) {
            outbox::readdress(tx, before.number, old, new)?;
        }
    }
    Ok(())
}

/// The changes that the guest should be told of. Tables and the staff's notes are not their concern.
fn changes(
    locale: Locale,
    before: &Reservation,
    after: &Reservation,
) -> impl Iterator<Item = Message> {
    let (old, new) = (&before.sitting, &after.sitting);
    let needs = |r: &Reservation| {
        let Extras { special_request, allergies, dietary, needs, answers, .. } = r.extras.clone();
        (special_request, allergies, dietary, needs, answers, r.sitting.wishes.accessible)
    };
    let all = [
        (old.at != new.at)
            .then(|| locale.say("changed-time").with("before", locale.date_time(&old.at))),
        (old.party != new.party).then(|| locale.say("changed-size").with("before", old.party)),
        (old.wishes.area != new.wishes.area).then(|| locale.say("changed-area")),
        (before.extras.upgrades != after.extras.upgrades).then(|| locale.say("changed-upgrades")),
        (needs(before) != needs(after)).then(|| locale.say("changed-needs")),
        (before.contact != after.contact).then(|| locale.say("changed-contact")),
    ];
    all.into_iter().flatten()
}

/// Tells a no-show that their prepayment is kept, since no charge follows that would tell them. The
/// mail waits as long as a no-show fee does, because staff may yet undo the no-show.
fn tell_of_kept_prepayment(ctx: &mut WriteContext, venue: &Venue, r: &Reservation) -> Result<()> {
    let kept = r.terms.prepayment.filter(|_| r.fee.is_some() && r.guarantee.is_some());
    let Some(kept) = kept else { return Ok(()) };
    let notice =
        Notice { fee: Some(kept.amount), ..Notice::of_reservation(NoticeKind::PrepaymentKept, r) };
    tell_guest(ctx, &r.contact, &notice, no_show_due_at(venue, r, ctx.now))
}

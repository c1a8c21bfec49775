//! Who is mailed or texted about a request, a wait, or a booking that its guest must confirm.

use maitre_booking::{can_write_to, warnings_about_needs, warnings_about_wait, whole_wait};
use maitre_engine::{Enquiry, EnquiryKind, Venue, minute_of};
use maitre_runtime::{Code, EnquiryChange, Error, Result, Subject, WriteContext};
use maitre_store::DeliveryClass;
use maitre_text::Locale;

use super::{
    notice::{Notice, NoticeKind},
    tell_guest, tell_venue,
    undoing::{drop_or_release_waiting, fingerprint_of_reopening, wait_for_undo},
    write_to_guest,
};
use crate::outbox::text_replies::has_stopped_texts;

pub(super) fn ask_to_confirm(ctx: &mut WriteContext, enquiry: &Enquiry) -> Result<()> {
    let text = rest_of_wait(ctx, enquiry, "would-do-too")?;
    let notice = Notice { text, ..Notice::of_enquiry(NoticeKind::ToConfirm, enquiry) };
    tell_guest(ctx, &enquiry.contact, &notice, ctx.now)
}

pub(super) fn tell_of_enquiry(
    ctx: &mut WriteContext,
    venue: &Venue,
    enquiry: &Enquiry,
    change: EnquiryChange,
) -> Result<()> {
    let Enquiry { contact, extras, .. } = enquiry;
    let locale = Locale::of(&venue.file, extras.language);
    let notice = |kind| Notice::of_enquiry(kind, enquiry);
    let is_reopened = matches!(change, EnquiryChange::Reopened { .. });
    if is_reopened
        && drop_or_release_waiting(ctx, Subject::Enquiry(enquiry.id), fingerprint_of_reopening())?
    {
        return Ok(());
    }
    match (change, enquiry.kind) {
        (EnquiryChange::Reopened { was_booked_briefly: true }, _) => Ok(()),
        (EnquiryChange::Made, EnquiryKind::WalkIn) => {
            let minutes = venue.zone().minute(enquiry.at) - minute_of(ctx.now);
            let text = Some(locale.say("door-wait").count(minutes).into());
            tell_guest(ctx, contact, &Notice { text, ..notice(NoticeKind::OnTheList) }, ctx.now)
        }
        (EnquiryChange::Called, _) => {
            // Otherwise the host would wait for a party that was told nothing.
            if let (None, Some(phone)) = (&contact.email, &contact.phone)
                && has_stopped_texts(ctx.tx, phone)?
            {
                let message = "This guest replied STOP, so no text can reach them. Ring them.";
                return Err(Error::new(Code::InvalidTransition, message));
            }
            let text = Some(locale.say("door-come").into());
            let notice = Notice { text, ..notice(NoticeKind::TableReady) };
            write_to_guest(ctx, contact, &notice, ctx.now, DeliveryClass::Urgent)
        }
        (EnquiryChange::Made | EnquiryChange::Reopened { .. }, EnquiryKind::Waitlist)
            if is_reopened || enquiry.is_first_of_wait() =>
        {
            let (text, warnings) = (
                rest_of_wait(ctx, enquiry, "would-do-too")?,
                warnings_on_joining(ctx, enquiry, venue)?,
            );
            tell_guest(
                ctx,
                contact,
                &Notice { text, warnings, ..notice(NoticeKind::Waitlisted) },
                ctx.now,
            )
        }
        (EnquiryChange::Made | EnquiryChange::Reopened { .. }, EnquiryKind::Request) => {
            let terms = venue.terms_in(enquiry.wishes.area.as_ref(), enquiry.at).free();
            let requested = |locale| Notice {
                warnings: warnings_about_needs(locale, venue, extras),
                ..notice(NoticeKind::Requested).with_order(locale, venue, extras, &terms)
            };
            tell_guest(ctx, contact, &requested(locale), ctx.now)?;
            if ctx.caller.hosts(venue.rid) {
                Ok(())
            } else {
                tell_venue(ctx, venue, contact, extras, requested)
            }
        }
        (EnquiryChange::Offered, _)
            if contact.email.is_some()
                || can_write_to(ctx.core, contact) && extras.consents.allows_texts() =>
        {
            // An undo takes the offer back, and this is then stale.
            let due = ctx.actor.takes_effect_at(ctx.now);
            tell_guest(ctx, contact, &notice(NoticeKind::Offered), due)
        }
        // The guest cannot be written to, so the venue is asked to ring them.
        (EnquiryChange::Offered, _) => {
            tell_venue(ctx, venue, contact, extras, |_| notice(NoticeKind::Offered))
        }
        (EnquiryChange::Declined(said), _) => {
            tell_of_end(ctx, enquiry, NoticeKind::Declined, said.map(String::from))
        }
        (EnquiryChange::OfferMissed, _) => {
            let said = locale.say("offer-missed").into();
            tell_of_end(ctx, enquiry, NoticeKind::OfferMissed, Some(said))
        }
        (EnquiryChange::Made | EnquiryChange::Reopened { .. } | EnquiryChange::Ended, _) => Ok(()),
    }
}

fn tell_of_end(
    ctx: &mut WriteContext,
    enquiry: &Enquiry,
    kind: NoticeKind,
    said: Option<String>,
) -> Result<()> {
    let rest = rest_of_wait(ctx, enquiry, "still-waiting-for")?;
    let text = said.into_iter().chain(rest).reduce(|a, b| a + "\n\n" + &b);
    let mut notice = Notice { text, ..Notice::of_enquiry(kind, enquiry) };
    let due = wait_for_undo(ctx, &mut notice, fingerprint_of_reopening());
    tell_guest(ctx, &enquiry.contact, &notice, due)
}

/// The other venues and days that a party is still waiting for, under the message `heading`.
fn rest_of_wait(
    ctx: &mut WriteContext,
    enquiry: &Enquiry,
    heading: &'static str,
) -> Result<Option<String>> {
    let locale = Locale::of(&ctx.read_venue(enquiry.rid)?.file, enquiry.extras.language);
    let mut lines = String::new();
    for other in whole_wait(ctx.tx, enquiry.clone())? {
        if other.id != enquiry.id && other.state.is_pending() {
            let (venue, when) = (ctx.read_venue(other.rid)?, locale.date_time(&other.at));
            lines += &format!("\n{}, {when}", venue.file.name);
        }
    }
    Ok((!lines.is_empty()).then(|| format!("{}{lines}", locale.say(heading))))
}

fn warnings_on_joining(
    ctx: &mut WriteContext,
    first: &Enquiry,
    venue: &Venue,
) -> Result<Vec<String>> {
    let mut parts = Vec::new();
    for part in whole_wait(ctx.tx, first.clone())? {
        parts.push((part.clone(), ctx.read_venue(part.rid)?));
    }
    let locale = Locale::of(&venue.file, first.extras.language);
    let mut warnings = warnings_about_needs(locale, venue, &first.extras);
    let books_itself = parts.iter().any(|(part, venue)| part.books_itself(venue));
    warnings.extend(books_itself.then(|| locale.say("enquiry-books-itself").into()));
    warnings.extend(warnings_about_wait(locale, &parts, venue.rid));
    Ok(warnings)
}

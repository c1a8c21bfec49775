//! Who is mailed or texted about a request, a wait, or a booking that its guest must confirm.

use maitre_booking::{can_write_to, warnings_about_needs, warnings_about_wait, whole_wait};
use maitre_engine::{Enquiry, EnquiryKind, Venue};
use maitre_runtime::{EnquiryChange, Result, WriteContext};
use maitre_text::Locale;

use super::{
    notice::{Notice, NoticeKind},
    tell_guest, tell_venue,
};

const BOOKS_ITSELF: &str = "A table that comes free will be booked for you.";
const WOULD_DO_TOO: &str = "The first table at any of these would do too:";

pub(super) fn ask_to_confirm(ctx: &mut WriteContext, enquiry: &Enquiry) -> Result<()> {
    let text = rest_of_wait(ctx, enquiry, WOULD_DO_TOO)?;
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
    let notice = |kind| Notice::of_enquiry(kind, enquiry);
    match (change, enquiry.kind) {
        (EnquiryChange::Made, EnquiryKind::Waitlist) if enquiry.is_first_of_wait() => {
            let (text, warnings) = (
                rest_of_wait(ctx, enquiry, WOULD_DO_TOO)?,
                warnings_on_joining(ctx, enquiry, venue)?,
            );
            tell_guest(
                ctx,
                contact,
                &Notice { text, warnings, ..notice(NoticeKind::Waitlisted) },
                ctx.now,
            )
        }
        (EnquiryChange::Made, EnquiryKind::Request) => {
            let warnings = warnings_about_needs(venue, extras);
            let terms = venue.terms_in(enquiry.wishes.area.as_ref(), enquiry.at).free();
            let notice = notice(NoticeKind::Requested).with_menu(venue, &terms);
            let notice =
                Notice { warnings, terms: Locale::English.terms(&terms, enquiry.party), ..notice };
            tell_guest(ctx, contact, &notice, ctx.now)?;
            if ctx.caller.hosts(venue.rid) {
                Ok(())
            } else {
                tell_venue(ctx, venue, contact, extras, notice)
            }
        }
        (EnquiryChange::Offered, _) if can_write_to(ctx.core, contact) => {
            tell_guest(ctx, contact, &notice(NoticeKind::Offered), ctx.now)
        }
        // The guest cannot be written to, so the venue is asked to ring them.
        (EnquiryChange::Offered, _) => {
            tell_venue(ctx, venue, contact, extras, notice(NoticeKind::Offered))
        }
        (EnquiryChange::Declined(said), _) => {
            let rest = rest_of_wait(ctx, enquiry, "You are still waiting for:")?;
            let text =
                said.map(String::from).into_iter().chain(rest).reduce(|a, b| a + "\n\n" + &b);
            tell_guest(ctx, contact, &Notice { text, ..notice(NoticeKind::Declined) }, ctx.now)
        }
        (EnquiryChange::Made | EnquiryChange::Ended, _) => Ok(()),
    }
}

/// The other venues and days that a party is still waiting for, under a heading.
fn rest_of_wait(
    ctx: &mut WriteContext,
    enquiry: &Enquiry,
    heading: &str,
) -> Result<Option<String>> {
    let mut lines = String::new();
    for other in whole_wait(ctx.tx, enquiry.clone())? {
        if other.id != enquiry.id && other.state.is_pending() {
            let (venue, when) = (ctx.read_venue(other.rid)?, Locale::English.date_time(&other.at));
            lines += &format!("\n{}, {when}", venue.file.name);
        }
    }
    Ok((!lines.is_empty()).then(|| format!("{heading}{lines}")))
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
    let mut warnings = warnings_about_needs(venue, &first.extras);
    let books_itself = parts.iter().any(|(part, venue)| part.books_itself(venue));
    warnings.extend(books_itself.then(|| BOOKS_ITSELF.into()));
    warnings.extend(warnings_about_wait(&parts, venue.rid));
    Ok(warnings)
}

//! An enquiry as its guest has it: together with the other venues and days of its wait.

use std::sync::Arc;

use jiff::Timestamp;
use maitre_booking::{EnquiryView, warnings_about_wait, whole_wait};
use maitre_engine::{Enquiry, EnquiryId, EnquiryState, Venue};
use maitre_runtime::{Caller, Core, Error, Managed, Result, Secret, Subject, WriteContext};
use maitre_store::{Tx, tables::links};
use maitre_text::Locale;

use crate::for_guest::manage_url;

pub(crate) struct Wait {
    /// The one that the call named.
    named: EnquiryId,
    /// Each in its state by the clock.
    pub parts: Vec<(Enquiry, Arc<Venue>)>,
}

impl Wait {
    /// The wait of an enquiry that the caller may manage. A host who did not make it has only the
    /// enquiry that they named, since the others are no business of their venue's.
    pub(crate) fn of(
        (core, tx, caller): (&Core, &mut Tx, &Caller),
        enquiry: Enquiry,
        now: Timestamp,
    ) -> Result<Wait> {
        let (named, mut parts) = (enquiry.id, Vec::new());
        let is_others = caller.hosts(enquiry.rid) && enquiry.made_by != *caller.id();
        for mut part in if is_others { vec![enquiry] } else { whole_wait(tx, enquiry)? } {
            if part.id == named || caller.check_covers(part.rid).is_ok() {
                let venue = core.read_venue(tx, part.rid)?;
                part.state = part.state_at(venue.zone(), now);
                parts.push((part, venue));
            }
        }
        Ok(Wait { named, parts })
    }

    /// Reads a wait under the locks of all its venues.
    pub(crate) fn lock(
        ctx: &mut WriteContext,
        id: EnquiryId,
        token: Option<&Secret>,
    ) -> Result<Wait> {
        let unlocked = id.find(ctx.tx, ctx.caller, ctx.now, token, &mut ctx.audit)?;
        let mut rids: Vec<_> = whole_wait(ctx.tx, unlocked)?.iter().map(|part| part.rid).collect();
        rids.sort();
        rids.into_iter().try_for_each(|rid| ctx.lock_own_venue(rid).map(drop))?;
        let (_, enquiry) = ctx.managed(id, token)?;
        Wait::of((ctx.core, ctx.tx, ctx.caller), enquiry, ctx.now)
    }

    /// The part that has got furthest. Of equals, it is the one that was named, or else the first.
    pub(crate) fn leading(&self) -> Result<&(Enquiry, Arc<Venue>)> {
        let progress = [EnquiryState::Booked, EnquiryState::Offered, EnquiryState::Waiting];
        let rank = |(part, _): &&(Enquiry, _)| {
            (
                progress.iter().take_while(|&&state| state != part.state).count(),
                part.id != self.named,
            )
        };
        self.parts.iter().min_by_key(rank).ok_or_else(|| Error::not_found("enquiry"))
    }

    /// Whether the call shows that it comes from the guest: its token was mailed or texted to them,
    /// or its diner has proved their address.
    pub(crate) fn is_by_guest(
        &self,
        ctx: &mut WriteContext,
        token: Option<&Secret>,
    ) -> Result<bool> {
        let ((enquiry, _), subject) = (self.leading()?, Subject::Enquiry(self.named).to_string());
        Ok(ctx.caller.has_proved(&enquiry.contact, enquiry.day)
            || token.map_or(Ok(false), |it| links::is_mailed(ctx.tx, &subject, &it.digest()))?)
    }

    /// The leading part, with the others beside it.
    pub(crate) fn view(
        self,
        (core, tx): (&Core, &mut Tx),
        token: Option<&Secret>,
        now: Timestamp,
    ) -> Result<EnquiryView> {
        let (leading, venue) = self.leading()?.clone();
        let page = (Subject::Enquiry(self.named), leading.manage_digest);
        let warnings = warnings_about_wait(Locale::PLAIN, &self.parts, leading.rid);
        let others = self.parts.into_iter().filter(|(part, _)| part.id != leading.id);
        let others =
            others.map(|(part, venue)| EnquiryView::new(part, &venue, now).into()).collect();
        let mut view = EnquiryView::new(leading, &venue, now).with_warnings(core, &venue);
        view.warnings.extend(warnings);
        Ok(EnquiryView { others, manage_url: manage_url(core, tx, page, token)?, ..view })
    }
}

/// The view of an enquiry's wait, as it stands at the end of a write.
pub(crate) fn view_after(
    ctx: &mut WriteContext,
    id: EnquiryId,
    token: Option<&Secret>,
) -> Result<EnquiryView> {
    Wait::lock(ctx, id, token)?.view((ctx.core, ctx.tx), token, ctx.now)
}

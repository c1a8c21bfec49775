//! Erasing one guest's details from every feature.

use std::{collections::BTreeSet, sync::Arc};

use jiff::Timestamp;
use maitre_booking::{Floor, amend, record_correction};
use maitre_engine::{
    ConfirmationNumber, Email, Flag, Gpid, Line, Name, Reservation, Rid, State, Venue, minute_of,
};
use maitre_runtime::{
    Access, Actor, Audience, Code, Effect, Error, ExternalCommand, Finish, Maitre, Operation,
    Result, Spec, WriteContext,
};
use maitre_store::{
    RecentRows, Traces, Tx,
    tables::{enquiries, guests, reservations, traces},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::privacy::export::{ExportGuest, Found, hosted_reservations};

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EraseGuest {
    /// A guest of one venue or group.
    pub gpid: Option<Gpid>,
    /// For an admin, in place of gpid: every venue's records, and the diner's account.
    pub email: Option<Email>,
    /// For an admin, in place of gpid. It starts with +.
    pub phone: Option<Line<40>>,
    /// With last_name, says who is meant if several people use that email or phone.
    pub first_name: Option<Name>,
    pub last_name: Option<Name>,
    /// Cancels their bookings that are yet to come, with no fee and no mail.
    #[serde(default)]
    pub cancel_upcoming: Flag,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Erased {
    pub guests: usize,
    /// They stay in the counts of covers, with no name.
    pub reservations: usize,
    pub accounts: usize,
}

impl Operation for EraseGuest {
    const SPEC: Spec = Spec {
        name: "erase_guest",
        description: "Erase one guest's details everywhere, when they ask for that. It cannot be \
                      undone. To join two records of one person, use merge_guests.",
        access: Access::Manager,
        effect: Effect::Overwrites,
        errors: &[Code::InvalidTransition],
        example: r#"{"gpid": "gp_999"}"#,
    };
    type Output = Erased;
}

/// How many past reservations one write erases, so that a regular's keep no booking waiting.
const ERASED_AT_ONCE: usize = 128;

/// What is to be erased, as a read found it.
struct Erasure {
    traces: Traces,
    recent: RecentRows,
    /// The venues of the reservations.
    rids: BTreeSet<Rid>,
    /// Past reservations that are erased in batches, ahead of the rest.
    history: Vec<ConfirmationNumber>,
    cancels: bool,
}

impl ExternalCommand for EraseGuest {
    async fn run(self, maitre: Maitre, actor: Actor) -> Result<Finish<Erased>> {
        let EraseGuest { gpid, email, phone, first_name, last_name, cancel_upcoming } = self;
        drop(maitre.flush_journal().await);
        let who = ExportGuest { gpid, email, phone, first_name, last_name };
        let (core, caller) = (maitre.clone(), actor.caller.clone());
        let find = move |tx: &mut Tx, now| {
            let found = who.find(tx, &caller)?;
            Erasure::find(tx, found, cancel_upcoming.0, now)
        };
        let erasure = maitre.long_job(move || core.store.read(|tx| find(tx, core.now()))).await?;
        let erasure = Arc::new(erasure);
        for start in (0..erasure.history.len()).step_by(ERASED_AT_ONCE) {
            let erasure = erasure.clone();
            maitre.write(actor.clone(), move |ctx| erasure.erase_history(ctx, start)).await?;
        }
        Ok(Box::new(move |ctx| erasure.finish(ctx)))
    }
}

fn is_to_come(r: &Reservation, venue: &Venue, now: Timestamp) -> bool {
    r.state.is_expected() && minute_of(now) < r.sitting.minutes_in(venue.zone()).end
}

impl Erasure {
    /// Fails, before anything is erased, if a booking stands in the way.
    fn find(tx: &mut Tx, found: Found, cancels: bool, now: Timestamp) -> Result<Erasure> {
        let Found { traces, reservations, venues } = found;
        let (recent, rids) = (traces::find_recent(tx, &traces)?, venues.keys().copied().collect());
        let mut erasure = Erasure { traces, recent, rids, history: Vec::new(), cancels };
        for r in &reservations {
            match venues.get(&r.rid).is_some_and(|venue| is_to_come(r, venue, now)) {
                true => erasure.check_may_cancel(r, false)?,
                false => erasure.history.push(r.number),
            }
        }
        // Most guests are erased in one write.
        erasure.history.truncate(erasure.history.len() / ERASED_AT_ONCE * ERASED_AT_ONCE);
        Ok(erasure)
    }

    /// `is_begun` is true once any batches of the history may have been erased.
    fn check_may_cancel(&self, r: &Reservation, is_begun: bool) -> Result<()> {
        if self.cancels && r.remote.is_none() {
            return Ok(());
        }
        let mut message = format!("The guest's booking {} is yet to come.", r.number);
        if is_begun && !self.history.is_empty() {
            message += " Part of their history has been erased, so erase them again.";
        }
        let hint = "Cancel it first. In our own book, cancel_upcoming does that.";
        Err(Error::new(Code::InvalidTransition, message).hint(hint))
    }

    /// The first batch also erases the rows that only a reservation leads to. So if the server stops
    /// half-way, erasing again finds all that is left.
    fn erase_history(&self, ctx: &mut WriteContext, start: usize) -> Result<()> {
        let numbers = &self.history[start..][..ERASED_AT_ONCE];
        lock_venues(ctx, &self.rids)?;
        if start == 0 {
            traces::erase_recent(ctx.tx, &self.traces, &self.recent)?;
            traces::erase_beside_person(ctx.tx, &self.traces)?;
        }
        self.erase_reservations(ctx, numbers)
    }

    fn finish(&self, ctx: &mut WriteContext) -> Result<Erased> {
        let mut rids = self.rids.clone();
        for &gpid in &self.traces.guests {
            rids.extend(guests::get_without_visits(ctx.tx, gpid)?.map(|guest| guest.home));
        }
        for &id in &self.traces.enquiries {
            rids.extend(enquiries::get(ctx.tx, id)?.map(|enquiry| enquiry.rid));
        }
        lock_venues(ctx, &rids)?;
        // The guests may have booked again since the read.
        let mut traces = self.traces.clone();
        let mut left = traces::reservations_of(ctx.tx, &traces.guests)?;
        left.extend(traces.reservations.iter().filter(|n| self.history.binary_search(n).is_err()));
        left.sort();
        left.dedup();
        let added = left.iter().filter(|n| self.traces.reservations.binary_search(n).is_err());
        traces.reservations.extend(added);
        traces::erase_recent(ctx.tx, &traces, &self.recent)?;
        traces::erase_beside_person(ctx.tx, &traces)?;
        traces::erase_person(ctx.tx, &traces)?;
        self.erase_reservations(ctx, &left)?;
        ctx.audit_at(Some(&Vec::from_iter(rids)));
        (ctx.audit.subject, ctx.revokes_access) = (None, true);
        ctx.core.store.truncate_log_soon();
        Ok(Erased {
            guests: traces.guests.len(),
            reservations: traces.reservations.len(),
            accounts: traces.diners.len(),
        })
    }

    fn erase_reservations(
        &self,
        ctx: &mut WriteContext,
        numbers: &[ConfirmationNumber],
    ) -> Result<()> {
        traces::erase_beside_reservations(ctx.tx, numbers)?;
        let mut to_come = Vec::new();
        for stored in hosted_reservations(ctx.tx, ctx.caller, numbers)? {
            let (venue, nameless) = (ctx.lock_any_venue(stored.rid)?, stored.erased(ctx.now));
            record_correction(ctx, &nameless, Floor::Leave)?;
            if is_to_come(&nameless, &venue, ctx.now) {
                self.check_may_cancel(&nameless, true)?;
                to_come.push((venue, nameless.number));
            }
        }
        for (venue, number) in to_come {
            // It is read again, since cancelling another may have moved this party.
            let Some(nameless) = reservations::get(ctx.tx, number)? else { continue };
            let cancelled = Reservation { state: State::Cancelled, ..nameless.clone() };
            amend(ctx, ctx.actor, &venue, nameless, cancelled, Audience::Venue)?;
        }
        Ok(())
    }
}

fn lock_venues(ctx: &mut WriteContext, rids: &BTreeSet<Rid>) -> Result<()> {
    rids.iter().try_for_each(|&rid| ctx.lock_any_venue(rid).map(drop))
}

//! Erasing one guest's details from every feature.

use std::collections::BTreeSet;

use maitre_booking::{Floor, amend, record_correction};
use maitre_engine::{Email, Flag, Gpid, Line, Name, Reservation, State, minute_of};
use maitre_runtime::{
    Access, Actor, Audience, Code, Effect, Error, ExternalCommand, Finish, Maitre, Operation,
    Result, Spec, WriteContext,
};
use maitre_store::{
    PersonQuery, Traces,
    tables::{enquiries, guests, reservations, traces},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::privacy::export::ExportGuest;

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

impl ExternalCommand for EraseGuest {
    async fn run(self, maitre: Maitre, actor: Actor) -> Result<Finish<Erased>> {
        let EraseGuest { gpid, email, phone, first_name, last_name, cancel_upcoming } = self;
        drop(maitre.flush_journal().await);
        let (who, core) =
            (ExportGuest { gpid, email, phone, first_name, last_name }, maitre.clone());
        let (sought, traces) =
            maitre.long_job(move || core.store.read(|tx| who.find(tx, &actor.caller))).await?;
        Ok(Box::new(move |ctx| erase(ctx, &sought, &traces, cancel_upcoming.0)))
    }
}

fn erase(
    ctx: &mut WriteContext,
    sought: &PersonQuery,
    traces: &Traces,
    cancels: bool,
) -> Result<Erased> {
    let mut rids = BTreeSet::new();
    for &number in &traces.reservations {
        rids.extend(reservations::get(ctx.tx, number)?.map(|r| r.rid));
    }
    for &gpid in &traces.guests {
        rids.extend(guests::get(ctx.tx, gpid)?.map(|guest| guest.home));
    }
    for &id in &traces.enquiries {
        rids.extend(enquiries::get(ctx.tx, id)?.map(|enquiry| enquiry.rid));
    }
    rids.iter().try_for_each(|&rid| ctx.lock_any_venue(rid).map(drop))?;
    traces::erase(ctx.tx, sought, traces)?;
    for &number in &traces.reservations {
        let Some(stored) = reservations::get(ctx.tx, number)? else { continue };
        let (venue, nameless) = (ctx.lock_any_venue(stored.rid)?, stored.erased(ctx.now));
        record_correction(ctx, &nameless, Floor::Leave)?;
        if nameless.state.is_expected()
            && minute_of(ctx.now) < nameless.sitting.minutes_in(venue.zone()).end
        {
            if !cancels || nameless.remote.is_some() {
                let error = Error::new(
                    Code::InvalidTransition,
                    format!("The guest's booking {number} is yet to come."),
                );
                return Err(
                    error.hint("Cancel it first. In our own book, cancel_upcoming does that.")
                );
            }
            let cancelled = Reservation { state: State::Cancelled, ..nameless.clone() };
            amend(ctx, ctx.actor, &venue, nameless, cancelled, Audience::Venue)?;
        }
    }
    ctx.audit_at(Some(&Vec::from_iter(rids)));
    (ctx.audit.subject, ctx.revokes_access) = (None, true);
    ctx.core.store.truncate_log_soon();
    Ok(Erased {
        guests: traces.guests.len(),
        reservations: traces.reservations.len(),
        accounts: traces.diner.iter().count(),
    })
}

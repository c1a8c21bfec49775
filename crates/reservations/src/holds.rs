//! Holds: a table kept for a few minutes.

use maitre_booking::{
    HoldView, Obstacle, SlotHash, check_changeable, check_cut_off, end_hold, hold, inputs,
    locked_hold, not_allowed, plan_for_table, request_by,
};
use maitre_engine::{
    Area, Ask, ConfirmationNumber, Flag, GivenTime, HoldEnd, Labels, OrBlank, PartySize, Request,
    Reservation, Slug, Venue,
};
use maitre_runtime::{
    Access, Caller, Code, Core, Effect, Error, Managed, Operation, Outcome, Prepared, Result,
    Runnable, Secret, Spec, VenueRef, WriteContext, WritePlan,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    at_provider::{RemoteCall, WantedInput},
    command::{BookingCommand, Relayed, Target, first_sent, prepare_relayed},
};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CreateHold {
    pub venue: VenueRef,
    /// The venue's local time.
    pub date_time: GivenTime,
    pub party_size: Option<PartySize>,
    /// From get_availability, in place of party_size.
    #[serde(default)]
    #[schemars(extend("x-advanced" = true))]
    pub slot_hash: OrBlank<SlotHash>,
    #[serde(default)]
    pub area: OrBlank<Area>,
    /// Such as wheelchair.
    pub needs: Option<Labels>,
    /// A booking to be moved into this hold. Its own table counts as free.
    pub confirmation_number: Option<ConfirmationNumber>,
    #[serde(default)]
    pub manage_token: OrBlank<Secret>,
    /// For a host: waives the venue's rules.
    #[serde(default, rename = "override")]
    #[schemars(extend("x-advanced" = true))]
    pub overrides: Flag,
}

impl CreateHold {
    pub fn new(venue: VenueRef, date_time: GivenTime) -> CreateHold {
        CreateHold {
            venue,
            date_time,
            party_size: None,
            slot_hash: OrBlank(None),
            area: OrBlank(None),
            needs: None,
            confirmation_number: None,
            manage_token: OrBlank(None),
            overrides: Flag(false),
        }
    }
}

impl Operation for CreateHold {
    const SPEC: Spec = Spec {
        name: "create_hold",
        description: "Keep a table for five minutes while the diner decides. It is not a \
                      reservation: pass its hold_id to book_reservation.",
        access: Access::Anyone,
        effect: Effect::Writes,
        errors: &[Code::SlotUnavailable, Code::InvalidTransition],
        example: r#"{"venue": "harbor-table", "date_time": "2026-11-14T19:00", "party_size": 2}"#,
    };
    type Output = HoldView;
}

impl Runnable for CreateHold {
    fn prepare(self) -> Prepared {
        prepare_relayed(self)
    }
}

impl BookingCommand for CreateHold {
    fn run(self, ctx: &mut WriteContext) -> Result<Outcome<HoldView, Obstacle>> {
        let venue = ctx.lock_named_venue(&self.venue)?;
        ctx.caller.check_host_fields(venue.rid, &[("override", self.overrides.0)])?;
        let moving = self.moving(ctx, &venue)?;
        let (at, ask) =
            (inputs::local_time(&venue, self.date_time)?, self.ask(&venue, moving.as_ref())?);
        let request = Request {
            reservation: moving.as_ref(),
            overrides: self.overrides.0,
            ..request_by(ctx.tx, ctx.caller, &venue, at, ask)?
        };
        let held = hold(ctx, ctx.actor, &venue, &request, venue.file.booking.hold_minutes.into())?;
        Ok(held.map(|(hold, hold_id)| HoldView::new(hold, hold_id, &venue)))
    }

    fn plan(&self, core: &Core, _: &Caller) -> Option<WritePlan> {
        // The booking that is to move could be another venue's.
        plan_for_table(core, &self.venue, self.date_time)
            .filter(|_| self.confirmation_number.is_none())
    }
}

impl Relayed for CreateHold {
    fn target(&self) -> Option<Target> {
        Some(Target::Venue(self.venue.clone()))
    }

    fn unsupported_field(&self) -> Option<&'static str> {
        let has_needs = self.needs.as_ref().is_some_and(|needs| !needs.is_empty());
        first_sent([
            ("area", self.area.0.is_some()),
            ("needs", has_needs),
            ("override", self.overrides.0),
        ])
    }

    async fn run_at_provider(self, call: &mut RemoteCall) -> Result<HoldView> {
        let moving = match self.confirmation_number {
            Some(number) => Some(call.reservation(number, self.manage_token.0).await?),
            None => None,
        };
        let party_size = self.party_size.or(self.slot_hash.0.map(|searched| searched.party));
        call.hold(
            WantedInput { hold_id: None, date_time: Some(self.date_time), party_size },
            moving,
        )
        .await
    }
}

impl CreateHold {
    fn moving(&self, ctx: &mut WriteContext, venue: &Venue) -> Result<Option<Reservation>> {
        let Some(number) = self.confirmation_number else { return Ok(None) };
        let token = self.manage_token.0.as_ref();
        // The reservation's venue is checked before it is locked, since locking a second venue
        // could deadlock.
        if number.find(ctx.tx, ctx.caller, ctx.now, token, &mut ctx.audit)?.rid != venue.rid {
            return Err(Error::invalid("confirmation_number", "is a booking at another venue"));
        }
        let (_, reservation) = ctx.reservation_to_reseat(number, token)?;
        check_changeable(ctx.caller, venue, &reservation, ctx.now)?;
        if !reservation.state.is_expected() {
            return Err(not_allowed(reservation.state, "moved"));
        }
        if !ctx.caller.hosts(venue.rid) {
            check_cut_off(venue, &reservation, ctx.now)?;
        }
        Ok(Some(reservation))
    }

    fn ask(&self, venue: &Venue, moving: Option<&Reservation>) -> Result<Ask> {
        let (searched, before) = (self.slot_hash.0.as_ref(), moving.map(|r| &r.sitting));
        let party = self.party_size.or(searched.map(|s| s.party)).or(before.map(|s| s.party));
        let party = inputs::required(party, "party_size")?;
        if searched.is_some_and(|searched| (searched.rid, searched.party) != (venue.rid, party)) {
            return Err(Error::invalid("slot_hash", "is for another venue or party size"));
        }
        let area = self.area.0.as_ref().or(searched.and_then(|searched| searched.area.as_ref()));
        let mut ask = inputs::ask(venue, party, before, area, self.needs.as_ref())?;
        ask.wishes.accessible |= searched.is_some_and(|searched| searched.accessible);
        Ok(ask)
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CancelHold {
    pub hold_id: Secret,
    /// If given, the hold must be at this venue.
    pub venue: Option<VenueRef>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Released {
    /// False if the hold had already ended.
    pub released: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provider: Option<Slug>,
}

impl Operation for CancelHold {
    const SPEC: Spec = Spec {
        name: "cancel_hold",
        description: "Give back a held table that the diner does not want. It never cancels a \
                      reservation, even one that was booked with this hold.",
        access: Access::Anyone,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"hold_id": "hold_..."}"#,
    };
    type Output = Released;
}

impl Runnable for CancelHold {
    fn prepare(self) -> Prepared {
        prepare_relayed(self)
    }
}

impl BookingCommand for CancelHold {
    fn run(self, ctx: &mut WriteContext) -> Result<Outcome<Released, Obstacle>> {
        let (venue, hold) = locked_hold(ctx, &self.hold_id)?;
        if self.venue.map(|named| ctx.rid(&named)).transpose()?.is_some_and(|rid| rid != venue.rid)
        {
            return Err(Error::not_found("hold"));
        }
        let released = hold.is_live(ctx.now);
        if released {
            end_hold(ctx, &hold, HoldEnd::Released)?;
        }
        Ok(Outcome::Done(Released { released, provider: None }))
    }
}

impl Relayed for CancelHold {
    fn target(&self) -> Option<Target> {
        Some(Target::Hold(self.hold_id.clone()))
    }

    fn unsupported_field(&self) -> Option<&'static str> {
        None
    }

    async fn run_at_provider(self, call: &mut RemoteCall) -> Result<Released> {
        Ok(Released {
            released: call.release(&self.hold_id).await?,
            provider: call.venue().provider(),
        })
    }
}

//! Holds: a table kept for a few minutes.

use maitre_engine::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    VenueRef,
    inputs::{self, SlotHash},
    quotas,
};
use crate::{
    Access, Code, Effect, Error, Result, Spec,
    catalogue::{Command, Operation},
    runtime::{Managed, WriteContext},
    secret::Secret,
    views::warnings,
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CreateHold {
    venue: VenueRef,
    /// The venue's local time.
    date_time: GivenTime,
    party_size: Option<PartySize>,
    /// From get_availability, in place of party_size.
    #[serde(default)]
    #[schemars(extend("x-advanced" = true))]
    slot_hash: OrBlank<SlotHash>,
    #[serde(default)]
    area: OrBlank<Area>,
    /// Such as wheelchair.
    needs: Option<Labels>,
    /// A booking to be moved into this hold. Its own table counts as free.
    confirmation_number: Option<ConfirmationNumber>,
    #[serde(default)]
    manage_token: OrBlank<Secret>,
    /// For a host: waives the venue's rules.
    #[serde(default, rename = "override")]
    #[schemars(extend("x-advanced" = true))]
    overrides: Flag,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Hold")]
pub(crate) struct HoldView {
    /// A secret: whoever has it can book or release the table.
    hold_id: Secret,
    expires_at: Instant,
    rid: Rid,
    date_time: LocalTime,
    party_size: PartySize,
    #[schemars(extend("x-untrusted" = true))]
    area: Option<Area>,
    /// A party of this size cannot book without leaving a card.
    card_required: bool,
    /// For a new booking at this time. Null if the venue's book is not ours.
    terms: Option<Terms>,
    /// Tell the diner each of these.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    warnings: Vec<String>,
    /// Only for a venue whose book is not ours.
    #[serde(skip_serializing_if = "Option::is_none")]
    provider: Option<Slug>,
    /// The provider's own terms. Show the diner this link before booking.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terms_url: Option<&'static str>,
    /// A remote venue's cancellation policy.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-untrusted" = true))]
    pub policy: Option<String>,
}

impl HoldView {
    pub fn new(hold: Hold, hold_id: Secret, venue: &Venue) -> HoldView {
        let terms = venue.terms_at(hold.sitting.at);
        let needs = Extras { needs: hold.sitting.wishes.needs(), ..Extras::default() };
        HoldView {
            hold_id,
            expires_at: Instant(hold.expires_at),
            rid: venue.rid,
            date_time: hold.sitting.at,
            party_size: hold.sitting.party,
            card_required: terms.needs_card(hold.sitting.party),
            terms: venue.provider().is_none().then_some(terms),
            warnings: warnings::about_needs(venue, &needs),
            area: hold.sitting.wishes.area,
            provider: venue.provider(),
            terms_url: None,
            policy: None,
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

impl Command for CreateHold {
    fn run(self, ctx: &mut WriteContext) -> Result<HoldView> {
        let venue = ctx.venue(&self.venue)?;
        ctx.caller.check_host_fields(venue.rid, &[("override", self.overrides.0)])?;
        let moving = self.moving(ctx, &venue)?;
        let (at, ask) =
            (inputs::local_time(&venue, self.date_time)?, self.ask(&venue, moving.as_ref())?);
        let request = Request {
            reservation: moving.as_ref(),
            only_holds: true,
            overrides: self.overrides.0,
            ..ctx.request(&venue, at, ask)?
        };
        let placement = ctx.place(&venue, &request)?;
        quotas::check_holds(ctx, &venue)?;
        let (maker, minutes) = (ctx.caller.id().clone(), venue.file.booking.hold_minutes.into());
        let (hold, hold_id) =
            ctx.put_hold(&venue, placement, (maker, self.confirmation_number), minutes)?;
        Ok(HoldView::new(hold, hold_id, &venue))
    }
}

impl CreateHold {
    fn moving(&self, ctx: &mut WriteContext, venue: &Venue) -> Result<Option<Reservation>> {
        let Some(number) = self.confirmation_number else { return Ok(None) };
        let token = self.manage_token.0.as_ref();
        // Checked before its venue is locked: two venues' locks could be taken in either order.
        if number.find(ctx.tx, (ctx.caller, ctx.now), token, &mut ctx.audit)?.rid != venue.rid {
            return Err(Error::invalid("confirmation_number", "is a booking at another venue"));
        }
        let (_, reservation) = ctx.reservation(number, token)?;
        super::lifecycle::check_changeable(ctx, venue, &reservation)?;
        if !reservation.state.is_expected() {
            return Err(super::lifecycle::not_allowed(reservation.state, "moved"));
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

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CancelHold {
    hold_id: Secret,
    /// If given, the hold must be at this venue.
    venue: Option<VenueRef>,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Released {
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

impl Command for CancelHold {
    fn run(self, ctx: &mut WriteContext) -> Result<Released> {
        let (venue, hold) = ctx.hold(&self.hold_id)?;
        if self.venue.map(|named| ctx.rid(&named)).transpose()?.is_some_and(|rid| rid != venue.rid)
        {
            return Err(Error::not_found("hold"));
        }
        let released = hold.is_live(ctx.now);
        if released {
            ctx.end_hold(&hold, HoldEnd::Released)?;
        }
        Ok(Released { released, provider: None })
    }
}

//! Creating and changing venues, without losing a booking.

use std::{
    borrow::Cow,
    collections::{BTreeSet, HashSet},
};

use maitre_engine::{
    Block, ConfirmationNumber, Flag, List, Refit, Reservation, Rid, Slug, State, Strand, Venue,
    VenueFile, minute_of,
};
use maitre_runtime::{
    Access, Code, Command, Effect, Error, Operation, Result, Spec, Stranded, WriteContext,
};
use maitre_store::{
    ReservationFilter, ReservationOrder,
    tables::{blocks, books, past_venues, reservations, venues},
};
use maitre_text::english;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    service::records::{Floor, record_correction},
    venues::{FIRST_ASSIGNED_RID, lock_venues, regrouping::Regrouping, store_venue},
};

const NO_PROCESSOR: &str = "It asks some parties for a card. Until the server has a card processor, those parties can only send a request.";

/// The only bookings that a change may strand.
pub type MayStrand = List<ConfirmationNumber, 100_000>;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ApplyVenues {
    /// Each is matched by its key.
    pub venues: List<VenueFile, 10_000>,
    /// Goes on even if bookings are stranded. They are kept, and get no reminder: see
    /// list_stranded_reservations.
    #[serde(default)]
    pub force: Flag,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Applied {
    pub venues: Vec<AppliedVenue>,
    pub stranded: Vec<Stranded>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct AppliedVenue {
    pub key: Slug,
    pub rid: Rid,
    pub outcome: Outcome,
    /// Parties that the change moved to other tables.
    pub reseated: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<Cow<'static, str>>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Created,
    Updated,
    Unchanged,
}

impl Operation for ApplyVenues {
    const SPEC: Spec = Spec {
        name: "apply_venues",
        description: "Create or replace venues, all or none. Bookings are re-seated where they \
                      must be. If any would be stranded, it lists them and changes nothing.",
        access: Access::Admin,
        effect: Effect::Overwrites,
        errors: &[Code::WouldStrand],
        example: r#"{"venues": [{"key": "corner", "name": "The Corner", "timezone": "Europe/Paris",
                     "tables": [{"id": "1", "max": 4}],
                     "shifts": [{"first_seating": "19:00", "last_seating": "22:00"}]}]}"#,
    };
    type Output = Applied;
}

impl Command for ApplyVenues {
    fn run(self, ctx: &mut WriteContext) -> Result<Applied> {
        let force = self.force.0;
        self.apply_all(ctx)?.unless_stranded(force, None)
    }
}

impl ApplyVenues {
    /// The caller decides whether the bookings that this strands are a reason to undo it.
    pub(super) fn apply_all(self, ctx: &mut WriteContext) -> Result<Applied> {
        lock_venues(ctx)?;
        lock_in_order(ctx, &self.venues)?;
        let (mut keys, mut applied) = (HashSet::new(), Applied::default());
        let chosen =
            self.venues.iter().filter_map(|file| file.rid).chain(venues::last_rid(ctx.tx)?);
        let mut free_rids = chosen.map(|rid| rid.0 + 1).fold(FIRST_ASSIGNED_RID, i64::max)..;
        let mut regrouping = Regrouping::default();
        for (n, mut file) in self.venues.0.into_iter().enumerate() {
            let at = |field: &str| format!("venues[{n}].{field}");
            file.check().map_err(|invalid| Error::invalid(at(&invalid.field), invalid.problem))?;
            if !keys.insert(file.key.clone()) {
                return Err(Error::invalid(at("key"), "is also the key of an earlier venue"));
            }
            let existing = venues::rid_of(ctx.tx, &file.key)?;
            let rid = existing.or(file.rid).or_else(|| free_rids.next().map(Rid)).unwrap_or(Rid(0));
            if file.rid.replace(rid).is_some_and(|chosen| chosen != rid) {
                return Err(Error::invalid(at("rid"), format!("must stay {rid} for this key")));
            }
            if existing.is_none() && books::get(ctx.tx, rid)?.is_some() {
                let owner = ctx.lock_any_venue(rid)?;
                if !owner.file.is_deleted || owner.file.key != file.key {
                    return Err(Error::invalid(at("rid"), "belongs to a venue with another key"));
                }
            }
            let old = existing.map(|rid| ctx.lock_own_venue(rid)).transpose()?;
            let file = file.with_status_of(old.as_ref().map(|old| &old.file));
            if existing.is_some() {
                regrouping.note(ctx, rid, &file)?;
            }
            applied.apply(ctx, Venue::new(rid, file), existing.is_some(), self.force.0)?;
        }
        regrouping.finish(ctx)?;
        ctx.audit_at(Some(&Vec::from_iter(applied.venues.iter().map(|venue| venue.rid))));
        Ok(applied)
    }
}

impl Applied {
    /// A list of the bookings that may be stranded overrules `force`.
    pub(super) fn unless_stranded(
        self,
        force: bool,
        may_strand: Option<&MayStrand>,
    ) -> Result<Applied> {
        let listed: Option<HashSet<_>> = may_strand.map(|numbers| numbers.iter().collect());
        let is_allowed = |booking: &Stranded| {
            listed.as_ref().map_or(force, |listed| listed.contains(&booking.confirmation_number))
        };
        if self.stranded.iter().all(is_allowed) {
            return Ok(self);
        }
        let message = format!("The change would strand {} of the bookings.", self.stranded.len());
        Err(Error::new(Code::WouldStrand, message).with(|d| d.stranded = Some(self.stranded)))
    }

    pub(super) fn apply(
        &mut self,
        ctx: &mut WriteContext,
        venue: Venue,
        exists: bool,
        force: bool,
    ) -> Result<()> {
        let (key, rid) = (venue.file.key.clone(), venue.rid);
        let warning = (venue.file.takes_cards() && !ctx.core.abilities.takes_cards)
            .then_some(NO_PROCESSOR.into());
        let (outcome, reseated) = match exists.then(|| ctx.lock_own_venue(rid)).transpose()? {
            Some(old) if old.file == venue.file => (Outcome::Unchanged, 0),
            Some(old) => {
                if !force {
                    check_blocks(ctx, &old, &venue)?;
                }
                keep_for_reports(ctx, &old)?;
                let new = store_venue(ctx, venue)?;
                (Outcome::Updated, self.refit(ctx, &old, &new)?)
            }
            None => store_venue(ctx, venue).map(|_| (Outcome::Created, 0))?,
        };
        self.venues.push(AppliedVenue { key, rid, outcome, reseated, warning });
        Ok(())
    }

    /// Fits the upcoming bookings to the new venue, and returns how many changed tables.
    fn refit(&mut self, ctx: &mut WriteContext, old: &Venue, new: &Venue) -> Result<usize> {
        let before = upcoming(ctx, old)?;
        let refits: Vec<Refit> = before.iter().map(|r| Refit::of(r, old, new)).collect();
        for (reservation, _) in before.iter().zip(&refits).filter(|(_, refit)| refit.unseat) {
            let mut unseated = Reservation { updated_at: ctx.now, ..reservation.clone() };
            (unseated.sitting.tables, unseated.sitting.pinned) = (Vec::new(), false);
            record_correction(ctx, &unseated, Floor::Leave)?;
        }
        for day in before.iter().map(|r| r.sitting.day).collect::<BTreeSet<_>>() {
            ctx.service(new.rid, day)?;
        }
        let mut reseated = 0;
        for ((r, refit), after) in before.iter().zip(refits).zip(upcoming(ctx, old)?) {
            let (had, has) = (&r.sitting.tables, &after.sitting.tables);
            reseated += usize::from(!has.is_empty() && has != had);
            let homeless = (has.is_empty() && !had.is_empty()).then_some(Strand::NoTable);
            let strand = refit.strand.or(homeless);
            // If the venue is closed then, that stays the reason, whatever else is wrong with the
            // booking.
            if let Some(reason) = strand.filter(|_| after.stranded(new) != Some(Strand::Closed)) {
                let stranding = Some((reason, after.sitting.at));
                record_correction(
                    ctx,
                    &Reservation { stranding, updated_at: ctx.now, ..after },
                    Floor::Leave,
                )?;
            }
            self.stranded.extend(strand.map(|reason| Stranded {
                venue: new.file.key.clone(),
                confirmation_number: r.number,
                date_time: r.sitting.at,
                party_size: r.sitting.party,
                last_name: r.contact.last_name.clone(),
                reason,
                message: english::strand(reason).into(),
            }));
        }
        Ok(reseated)
    }
}

/// Locks the venues that exist in order of rid, as every write that waits for several does.
fn lock_in_order(ctx: &mut WriteContext, files: &[VenueFile]) -> Result<()> {
    let mut rids = BTreeSet::new();
    for file in files {
        rids.extend(venues::rid_of(ctx.tx, &file.key)?);
    }
    rids.into_iter().try_for_each(|rid| ctx.lock_any_venue(rid).map(drop))
}

/// Keeps the settings under which the days so far were served. Today is among them once its last
/// party has been seated.
fn keep_for_reports(ctx: &mut WriteContext, old: &Venue) -> Result<()> {
    let today = old.today(ctx.now);
    let is_over = old.seatings(today).last().is_some_and(|last| last.minute < minute_of(ctx.now));
    Ok(past_venues::keep(ctx.tx, old, if is_over { today } else { today.plus(-1) })?)
}

/// Refuses to remove or rename a blocked table. A renamed table would otherwise be bookable again.
fn check_blocks(ctx: &mut WriteContext, old: &Venue, new: &Venue) -> Result<()> {
    let (today, now) = (old.today(ctx.now), minute_of(ctx.now));
    let is_lost = |block: &&Block| {
        block.closure.is_none()
            && now < old.zone().minute(block.at) + i64::from(block.minutes)
            && block.tables.iter().any(|id| old.has_table(id) && !new.has_table(id))
    };
    let blocks = blocks::list(ctx.tx, old.rid, today.plus(-1)..=today.plus(100 * 365))?;
    let Some(Block { id, at, .. }) = blocks.iter().find(is_lost) else { return Ok(()) };
    let message =
        format!("Block {id}, at {at}, is on a table that would be gone. Unblock it, or use force.");
    Err(Error::new(Code::WouldStrand, message))
}

fn upcoming(ctx: &mut WriteContext, venue: &Venue) -> Result<Vec<Reservation>> {
    let filter = ReservationFilter {
        from_day: Some(venue.today(ctx.now).plus(-1)),
        states: Some(&State::WITH_TABLE),
        ..Default::default()
    };
    let order = ReservationOrder::ByTime(None);
    let mut found = reservations::list(ctx.tx, venue.rid, &filter, order, i32::MAX as usize)?;
    let now = minute_of(ctx.now);
    found.retain(|r| r.state == State::Seated || now < r.sitting.minutes_in(venue.zone()).end);
    Ok(found)
}

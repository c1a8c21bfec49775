//! Closing an area for a time, as rain closes a patio, and opening it again.

use std::{ops::Range, sync::Arc};

use maitre_engine::{
    Area, AreaClosure, Ask, Block, BlockId, Bounded, Channel, ClockTime, ConfirmationNumber, Day,
    Entry, EntryId, HoldEnd, Line, LocalTime, Minute, Name, OrBlank, PartySize, Request,
    Reservation, Sitting, State, Strand, TableId, Venue, minute_of,
};
use maitre_runtime::{
    Access, Audience, Command, Effect, Error, Event, Operation, Result, Spec, VenueRef,
    WriteContext,
};
use maitre_store::{
    ReservationFilter, ReservationOrder,
    tables::{blocks, holds, reservations},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    service::{
        amend::amend,
        enquiries::{offered_hold, open_enquiries},
        holds::end_hold,
        offers::take_back_offer,
        records::{Floor, find_tables, record_correction, vacate},
    },
    stand::blocks::BlockView,
    views::warnings::can_write_to,
};

const LONGEST_MINUTES: Minute = 1440;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CloseArea {
    pub venue: VenueRef,
    pub area: Area,
    /// A service day.
    pub date: Day,
    /// The start of the day if left out.
    pub from: Option<ClockTime>,
    /// When it opens again. The end of the day if left out.
    pub to: Option<ClockTime>,
    /// For the staff.
    #[serde(default)]
    pub reason: OrBlank<Line<200>>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct ClosedArea {
    /// To open the area again, end this with unblock_tables.
    pub block: BlockView,
    pub reseated: Vec<DisplacedParty>,
    /// These fit nowhere. They get the first room that appears, and until then are in
    /// list_stranded_reservations.
    pub unseated: Vec<DisplacedParty>,
    /// These have sat down there, and stay: nothing else is free, or the area closes later.
    pub still_seated: Vec<DisplacedParty>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct DisplacedParty {
    pub confirmation_number: ConfirmationNumber,
    #[schemars(extend("x-untrusted" = true))]
    pub last_name: Option<Name>,
    pub date_time: LocalTime,
    pub party_size: PartySize,
    pub tables: Vec<TableId>,
    /// It had chosen the area.
    pub had_chosen: bool,
    /// It had chosen the area, and has been written to.
    pub is_told: bool,
}

impl Operation for CloseArea {
    const SPEC: Spec = Spec {
        name: "close_area",
        description: "Close an area for a day or part of one, as for rain. Its parties are \
                      re-seated, and those who chose it are told. It cancels nobody: any that fit \
                      nowhere are listed.",
        access: Access::Host,
        effect: Effect::Overwrites,
        errors: &[],
        example: r#"{"venue": "harbor-table", "area": "patio", "date": "2026-11-14"}"#,
    };
    type Output = ClosedArea;
}

impl Command for CloseArea {
    fn run(self, ctx: &mut WriteContext) -> Result<ClosedArea> {
        let venue = ctx.lock_named_venue(&self.venue)?;
        let (area, period) = (venue.area(&self.area)?, self.period(&venue, ctx)?);
        let now = minute_of(ctx.now);
        let (mut leaving, mut staying) = (parties_in(ctx, &venue, &area, &period)?, Vec::new());
        if now < period.start {
            staying = leaving.extract_if(.., |r| r.state == State::Seated).collect();
        }
        let had_chosen = |r: &Reservation| is_promised(&r.sitting, &area);
        let chosen_by = leaving.iter().filter(|r| had_chosen(r)).map(|r| r.number).collect();
        let closure = AreaClosure { area: area.clone(), chosen_by };
        // One that has sat down keeps its tables until it has others.
        leaving.iter().filter(|r| r.state != State::Seated).try_for_each(|r| vacate(ctx, r))?;
        let block = self.block(ctx, &venue, closure, &period)?;

        let mut done = ClosedArea {
            block: block.into(),
            reseated: Vec::new(),
            unseated: Vec::new(),
            still_seated: staying.iter().map(|r| displaced(r, had_chosen(r), false)).collect(),
        };
        for before in leaving {
            let (had_chosen, old_tables) = (had_chosen(&before), before.sitting.tables.clone());
            let after = move_out(ctx, &venue, &area, before)?;
            let is_to_tell = had_chosen && after.state.is_expected() && after.reminds;
            if is_to_tell {
                ctx.publish(Event::AreaClosed { reservation: &after, area: &area })?;
            }
            let is_told = is_to_tell && can_write_to(ctx.core, &after.contact);
            let list = match &after.sitting.tables {
                tables if tables.is_empty() => &mut done.unseated,
                tables if *tables == old_tables => &mut done.still_seated,
                _ => &mut done.reseated,
            };
            list.push(displaced(&after, had_chosen, is_told));
        }
        // Opening the service moves the holds that can be moved.
        ctx.service(venue.rid, self.date)?;
        release_holds_in(ctx, &venue, &area, &period)?;
        ctx.audit.subject = Some(format!("block {}", done.block.block_id));
        Ok(done)
    }
}

impl CloseArea {
    /// By default, from the end of the night before to the end of this one.
    fn period(&self, venue: &Venue, ctx: &WriteContext) -> Result<Range<Minute>> {
        let (zone, day) = (venue.zone(), self.date);
        let end_of = |day: Day| {
            let midnight = zone.minute(LocalTime::after(day.plus(1), 0));
            venue.service_hours(day).map_or(midnight, |hours| hours.end.max(midnight))
        };
        let minute = |time| zone.minute(venue.time_on(day, time));
        let end = match self.to {
            Some(to) if to.minutes() == 0 => zone.minute(LocalTime::after(day.plus(1), 0)),
            to => to.map_or_else(|| end_of(day), minute),
        };
        let start = self.from.map_or_else(|| end_of(day.plus(-1)), minute);
        if end <= minute_of(ctx.now) {
            return Err(Error::invalid(self.to.map_or("date", |_| "to"), "has passed"));
        }
        Ok(start.max(end - LONGEST_MINUTES)..end)
    }

    /// Stores the closure. Closing the same area again for the same time adds no second one.
    fn block(
        &self,
        ctx: &mut WriteContext,
        venue: &Venue,
        closure: AreaClosure,
        period: &Range<Minute>,
    ) -> Result<Block> {
        let minutes = Bounded::new(period.end - period.start);
        let minutes = minutes.ok_or_else(|| Error::invalid("to", "must be later than from"))?;
        let (rid, at) = (venue.rid, venue.zone().local(period.start));
        let is_same = |old: &Block| {
            (old.at, old.minutes) == (at, minutes)
                && old.closure.as_ref().is_some_and(|old| old.area == closure.area)
        };
        let same = blocks::list(ctx.tx, rid, self.date..=self.date)?.into_iter().find(is_same);
        if let Some(same) = same.filter(|_| closure.chosen_by.is_empty()) {
            return Ok(same);
        }
        let mut block = Block {
            id: BlockId(0),
            rid,
            day: self.date,
            at,
            minutes,
            tables: venue.tables_in(&closure.area).map(|table| table.id.clone()).collect(),
            reason: self.reason.0.clone(),
            closure: Some(closure),
        };
        block.id = blocks::insert(ctx.tx, &block)?;
        ctx.set_entry(rid, block.day, EntryId::Block(block.id), Some(Entry::block(venue, &block)))?;
        Ok(block)
    }
}

fn is_promised(sitting: &Sitting, area: &Area) -> bool {
    sitting.wishes.area.as_ref().is_some_and(|own| own.matches(area))
}

/// Whether a party has a table in the area, or waits for one there.
fn is_in(sitting: &Sitting, venue: &Venue, area: &Area) -> bool {
    match &sitting.tables[..] {
        [] => is_promised(sitting, area),
        tables => venue.tables_in(area).any(|table| tables.contains(&table.id)),
    }
}

/// Ends the holds that are left in a closed area. A party that was offered one keeps its place on
/// the waitlist.
fn release_holds_in(
    ctx: &mut WriteContext,
    venue: &Venue,
    area: &Area,
    period: &Range<Minute>,
) -> Result<()> {
    for hold in holds::live(ctx.tx, venue.rid, ctx.now)? {
        let Range { start, end } = hold.sitting.minutes_in(venue.zone());
        if !is_in(&hold.sitting, venue, area) || period.end <= start || end <= period.start {
            continue;
        }
        let mut offered_to = None;
        for enquiry in open_enquiries(ctx.tx, venue.rid, hold.sitting.day)? {
            if offered_hold(ctx, &enquiry)?.is_some_and(|offered| offered.id == hold.id) {
                offered_to = Some(enquiry);
            }
        }
        match offered_to {
            Some(enquiry) => drop(take_back_offer(ctx, venue, enquiry)?),
            None => end_hold(ctx, &hold, HoldEnd::Released)?,
        }
    }
    Ok(())
}

/// The parties that would be in the area during `period`: those who have sat down, and then the
/// rest in the order in which they booked.
fn parties_in(
    ctx: &mut WriteContext,
    venue: &Venue,
    area: &Area,
    period: &Range<Minute>,
) -> Result<Vec<Reservation>> {
    let [first, last] = [period.start, period.end].map(|minute| venue.zone().local(minute).date());
    let filter = ReservationFilter {
        from_day: Some(first.plus(-1)),
        to_day: Some(last),
        states: Some(&State::WITH_TABLE),
        ..Default::default()
    };
    let order = ReservationOrder::ByTime(None);
    let mut found = reservations::list(ctx.tx, venue.rid, &filter, order, i32::MAX as usize)?;
    let (now, today) = (minute_of(ctx.now), venue.today(ctx.now));
    found.retain(|r| {
        let Range { mut start, mut end } = r.sitting.minutes_in(venue.zone());
        if r.state == State::Seated && r.sitting.day >= today.plus(-1) {
            (start, end) =
                (start.min(now), r.sitting.turn_end(venue.zone(), r.seated_at).max(now + 1));
        }
        is_in(&r.sitting, venue, area) && start < period.end && period.start.max(now) < end
    });
    found.sort_by_key(|r| (r.state != State::Seated, r.number));
    Ok(found)
}

/// Stores a party at tables outside the area, or at none. One that has sat down stays if none is free.
fn move_out(
    ctx: &mut WriteContext,
    venue: &Venue,
    area: &Area,
    before: Reservation,
) -> Result<Reservation> {
    if before.state == State::Seated {
        vacate(ctx, &before)?;
    }
    let (mut after, had_chosen) = (before.clone(), is_promised(&before.sitting, area));
    (after.sitting.tables, after.sitting.pinned) = (Vec::new(), false);
    after.sitting.wishes.area.take_if(|_| had_chosen);
    // It keeps its turn, even if the venue's have changed since it booked.
    let wanted = Sitting { custom_minutes: true, ..after.sitting.clone() };
    // A closure does not keep out a party whose turn is nearly over.
    let is_outside = |found: &Sitting| !is_in(found, venue, area);
    match find_tables(ctx, venue, before.state, &wanted, is_outside)? {
        Some(Sitting { tables, by_staff, .. }) => {
            (after.sitting.tables, after.sitting.by_staff) = (tables, by_staff);
            after.reseated_at = Some(ctx.now);
        }
        None if before.state == State::Seated => after = before.clone(),
        None => after.stranding = Some((Strand::NoTable, before.sitting.at)),
    }
    if had_chosen && before.state.is_expected() {
        after.allow_free_cancellation();
        after.terms.minimum_spend = None;
    }
    if after == before {
        return record_correction(ctx, &after, Floor::Update).map(|()| after);
    }
    amend(ctx, ctx.actor, venue, before, after, Audience::Venue)
}

fn displaced(r: &Reservation, had_chosen: bool, is_told: bool) -> DisplacedParty {
    DisplacedParty {
        confirmation_number: r.number,
        last_name: r.contact.last_name.clone(),
        date_time: r.sitting.at,
        party_size: r.sitting.party,
        tables: r.sitting.tables.clone(),
        had_chosen,
        is_told,
    }
}

/// Puts the parties that had chosen an area back in it, where there is room, and tells them. If the
/// area is closed that day by another block too, that block takes over the rest.
pub(crate) fn return_to_area(
    ctx: &mut WriteContext,
    venue: &Arc<Venue>,
    day: Day,
    AreaClosure { area, chosen_by }: &AreaClosure,
) -> Result<()> {
    let mut still_out = Vec::new();
    for &number in chosen_by {
        let is_waiting = |r: &Reservation| {
            let Sitting { wishes, pinned, .. } = &r.sitting;
            r.sitting.day == day
                && r.state.is_expected()
                && !r.is_past(venue, ctx.now)
                && wishes.area.is_none()
                && !pinned
        };
        if !reservations::get(ctx.tx, number)?.is_some_and(|r| is_waiting(&r)) {
            continue;
        }
        let (_, before) = ctx.reservation_to_reseat(number, None)?;
        let mut ask = Ask::of(&before.sitting);
        ask.wishes.area = Some(area.clone());
        let request = Request {
            reservation: Some(&before),
            is_accepted: true,
            ..Request::new(before.sitting.at, ask, Channel::Staff)
        };
        let service = ctx.service(venue.rid, before.sitting.day)?;
        let Ok(placement) = service.decide(&request, &ctx.solver) else {
            still_out.push(number);
            continue;
        };
        ctx.record_moves(venue.rid, before.sitting.day, &placement.moves)?;
        let mut after =
            Reservation { sitting: placement.sitting, stranding: None, ..before.clone() };
        if ctx.actor.is_at_stand() {
            // The guest has not been told that they may cancel with no fee.
            after.terms = before.terms_before_untold_change(ctx.now).unwrap_or(after.terms);
        }
        after.terms.minimum_spend = venue.minimum_spend(Some(area));
        let audience = Audience::with_guest_if(before.reminds);
        amend(ctx, ctx.actor, venue, before, after, audience)?;
    }
    for block in blocks::list(ctx.tx, venue.rid, day..=day)? {
        if let Some(mut closure) = block.closure.filter(|it| it.area.matches(area)) {
            closure.chosen_by.append(&mut still_out);
            blocks::set_closure(ctx.tx, block.id, &closure)?;
        }
    }
    Ok(())
}

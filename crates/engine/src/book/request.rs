//! What is asked of the book, and what it grants.

use jiff::Timestamp;

use super::{Ask, EntryId, Move};
use crate::{
    Day, Hold, Kept, LocalTime, Pass, Quote, Reservation, Sitting, State, TableId, Venue,
    venue::{ONLINE, STAFF},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Online,
    /// May also use the tables that are kept off the internet.
    Staff,
    /// Prefers those tables, and comes at any time.
    WalkIn,
}

impl Channel {
    pub(super) fn tiers(self) -> &'static [u64] {
        match self {
            Channel::Online => &[ONLINE],
            Channel::Staff => &[ONLINE, STAFF],
            Channel::WalkIn => &[STAFF, ONLINE],
        }
    }
}

#[derive(Clone, Debug)]
pub struct Request<'a> {
    pub at: LocalTime,
    pub ask: Ask,
    pub channel: Channel,
    pub pass: Pass,
    /// The staff have accepted this party's request, or it has paid. It needs no card and no notice.
    pub is_accepted: bool,
    /// What the guest must pay, or leave a card for, before this is granted.
    pub quote: Option<&'a Quote>,
    /// The reservation that this changes, as it stands.
    pub reservation: Option<&'a Reservation>,
    /// The hold that this uses up.
    pub hold: Option<&'a Hold>,
    /// A host's choice, which pins the party. An empty choice unpins it.
    pub tables: Option<&'a [TableId]>,
    /// Set if the party is, or now gets, seated.
    pub seated_at: Option<Timestamp>,
    /// Asks only for a hold, so `reservation` keeps its room for now.
    pub only_holds: bool,
    /// Waives every rule but one: a table is never shared.
    pub overrides: bool,
}

impl<'a> Request<'a> {
    pub fn new(at: LocalTime, ask: Ask, channel: Channel) -> Request<'a> {
        Request {
            at,
            ask,
            channel,
            pass: Pass::default(),
            is_accepted: false,
            quote: None,
            reservation: None,
            hold: None,
            tables: None,
            seated_at: None,
            only_holds: false,
            overrides: false,
        }
    }

    /// The service day on which the request is decided.
    pub fn day(&self, venue: &Venue) -> Day {
        self.at_same_time().map_or_else(|| venue.service_day(self.at), |sitting| sitting.day)
    }

    /// Whether the request asks for anything but the sitting that the party has.
    pub fn changes(&self, sitting: &Sitting) -> bool {
        let chooses = self.hold.is_some() || self.tables.is_some();
        chooses || self.at != sitting.at || self.ask != Ask::of(sitting)
    }

    pub(super) fn needs_card(&self) -> bool {
        let is_exempt =
            self.overrides || self.only_holds || self.is_accepted || self.seated_at.is_some();
        self.quote.is_some() && !is_exempt
    }

    pub(super) fn absent(&self) -> Vec<EntryId> {
        let reservation = self.reservation.map(|r| EntryId::Reservation(r.number));
        reservation.into_iter().chain(self.hold.map(|hold| EntryId::Hold(hold.id))).collect()
    }

    /// The reservation's sitting, if its time stays.
    pub(super) fn at_same_time(&self) -> Option<&'a Sitting> {
        self.reservation.map(|r| &r.sitting).filter(|sitting| sitting.at == self.at)
    }

    /// Whether the party asks of a table what it asked before.
    pub(super) fn is_same_party(&self) -> bool {
        let sitting = self.reservation.map(|r| &r.sitting);
        sitting.is_some_and(|s| s.party == self.ask.party && s.wishes == self.ask.wishes)
    }

    /// Whether the party has a table now, and keeps its time and all that it asks of that table.
    pub(super) fn is_undisturbed(&self) -> bool {
        let has_table = self.reservation.is_some_and(|r| r.state.has_table());
        has_table && self.is_same_party() && self.at_same_time().is_some()
    }

    /// Whether the party must not leave one seat at a counter: it books online, and takes seats that
    /// it has not been promised.
    pub(super) fn minds_lone_seats(&self) -> bool {
        let promised = self.at_same_time().into_iter().chain(self.hold.map(|it| &it.sitting));
        let mut promised = promised.filter(|had| had.wishes.area == self.ask.wishes.area);
        self.channel == Channel::Online
            && !self.is_accepted
            && promised.all(|had| had.party < self.ask.party)
    }

    /// Whether the party is at its table, so that only a host's choice can move it.
    pub(super) fn stays_put(&self) -> bool {
        let sat = |r: &Reservation| matches!(r.state, State::Seated | State::Completed);
        self.seated_at.is_some() && self.reservation.is_some_and(sat)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    pub sitting: Sitting,
    /// Other parties that change tables to make room.
    pub moves: Vec<Move>,
    /// See [`Hold::kept`].
    pub kept: Vec<Kept>,
}

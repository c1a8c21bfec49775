//! What a payment buys at a restaurant, fixed when its link is made.

use maitre_booking::{NewBooking, Unpaid, warnings_about_needs};
use maitre_engine::{
    Area, Ask, Bill, Channel, ConfirmationNumber, Extras, Hold, HoldId, LocalTime, Minutes, Money,
    PartySize, Quote, Request, Reservation, Rid, Slug, TableId, Terms, Wishes, merge_edits,
};
use maitre_runtime::Actor;
use maitre_text::Locale;
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

/// A booking, or a change to one, as it will be made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PendingBooking {
    pub rid: Rid,
    pub at: LocalTime,
    pub ask: StoredAsk,
    pub by_staff: bool,
    pub tables: Option<Vec<TableId>>,
    /// For a change, the reservation that it changes.
    pub moving: Option<Moving>,
    /// That reservation as it stood, so that the change can be merged with others' later edits.
    #[serde(default)]
    pub base: Option<OriginalBooking>,
    pub hold: Option<HoldId>,
    pub new: NewBooking,
    /// The terms, as the guest was shown them.
    pub terms: Terms,
    pub due: Money,
    #[serde(default)]
    pub paid_upgrades: Vec<Slug>,
    #[serde(default)]
    pub bill: Option<Bill>,
    /// Warnings for the guest to read before they pay.
    #[serde(default)]
    pub warnings: Vec<String>,
    /// What the call costs its caller's credit, once the booking is made.
    pub price: Option<Money>,
}

/// What the party asks of a table. It is stored as a JSON array.
#[derive(Clone, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub struct StoredAsk {
    pub party: PartySize,
    pub area: Option<Area>,
    pub accessible: bool,
    pub minutes: Option<Minutes>,
}

/// A reservation, at the revision that a change was planned on. It is stored as a JSON array.
#[derive(Clone, Copy, Debug, PartialEq, Serialize_tuple, Deserialize_tuple)]
pub struct Moving {
    pub number: ConfirmationNumber,
    pub revision: i64,
}

impl Moving {
    fn of(r: &Reservation) -> Moving {
        Moving { number: r.number, revision: r.revision }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OriginalBooking {
    slot: (LocalTime, PartySize),
    terms: Terms,
    details: NewBooking,
}

impl PendingBooking {
    /// `price` is what the call will cost the actor's credit once it is paid for.
    pub fn new(unpaid: Unpaid, actor: &Actor, price: Option<Money>) -> PendingBooking {
        let Unpaid { venue, at, ask, by_staff, tables, hold, before, mut details, quote } = unpaid;
        let Ask { party, wishes: Wishes { area, accessible }, minutes } = ask;
        let Quote { terms, due, paid_upgrades } = quote;
        details.source.get_or_insert_with(|| actor.source());
        PendingBooking {
            rid: venue.rid,
            at,
            ask: StoredAsk { party, area, accessible, minutes },
            by_staff,
            tables,
            moving: before.as_ref().map(Moving::of),
            base: before.map(|r| OriginalBooking {
                slot: (r.sitting.at, r.sitting.party),
                terms: r.terms,
                details: NewBooking::details_of(&r),
            }),
            hold,
            bill: Bill::new(
                &venue,
                (at, party),
                &terms,
                (&details.extras.upgrades, &paid_upgrades),
            ),
            terms,
            warnings: warnings_about_needs(Locale::PLAIN, &venue, &details.extras),
            new: details,
            due,
            paid_upgrades,
            price,
        }
    }

    /// The request for its table. The venue's rules were checked when the checkout was opened, so
    /// only the room is in question.
    pub(crate) fn request<'a>(
        &'a self,
        hold: Option<&'a Hold>,
        reservation: Option<&'a Reservation>,
    ) -> Request<'a> {
        let StoredAsk { party, area, accessible, minutes } = self.ask.clone();
        let (ask, channel) = (
            Ask { party, wishes: Wishes { area, accessible }, minutes },
            if self.by_staff { Channel::Staff } else { Channel::Online },
        );
        Request {
            hold,
            reservation,
            tables: self.tables.as_deref(),
            is_accepted: true,
            ..Request::new(self.at, ask, channel)
        }
    }

    /// `r` with the change's details, but still at its old time and tables. None if a later edit
    /// conflicts with the change.
    pub(crate) fn applied_to(&self, r: &Reservation) -> Option<Reservation> {
        let (current, planned) = (NewBooking::details_of(r), &self.new);
        let base = match &self.base {
            Some(base) if (base.slot, base.terms) == ((r.sitting.at, r.sitting.party), r.terms) => {
                &base.details
            }
            None if self.moving == Some(Moving::of(r)) => &current,
            _ => return None,
        };
        let extras = Extras::merge_edits(&base.extras, &planned.extras, &current.extras)?;
        let is_seatable = self.ask.accessible || !Wishes::need_access(&extras.needs);
        let changed = Reservation {
            contact: merge_edits(&base.contact, &planned.contact, &current.contact)?,
            notes: merge_edits(&base.notes, &planned.notes, &current.notes)?.or(current.notes),
            extras,
            terms: self.terms,
            ..r.clone()
        };
        (r.state.is_expected() && is_seatable).then_some(changed)
    }
}

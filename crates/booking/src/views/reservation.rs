//! A reservation, as its guest or its host sees it.

use std::fmt;

use jiff::Timestamp;
use maitre_engine::{
    Alert, Area, Bill, CallerId, CardFace, ChosenUpgrade, ConfirmationNumber, Contact, Day, Extras,
    Gpid, Instant, Labels, Line, LocalTime, Minutes, Money, Name, PartySize, Reservation, Rid,
    Sent, Slug, State, Strand, TableId, Terms, Text, Venue, Visit, inline_schema, minute_of,
};
use maitre_runtime::{Caller, Code, Core, Reader, Result, Secret, Subject, WriteContext};
use maitre_store::{Charge, ChargeKind, ChargeState};
use maitre_text::Locale;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::views::{
    history::{EarlierBookings, Histories},
    warnings::warnings_for,
};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Reservation")]
pub struct ReservationView {
    pub confirmation_number: ConfirmationNumber,
    pub rid: Rid,
    pub venue: Slug,
    #[serde(default)]
    #[schemars(extend("x-untrusted" = true))]
    pub venue_name: String,
    /// On one line.
    #[schemars(extend("x-untrusted" = true))]
    pub venue_address: Option<String>,
    pub venue_phone: Option<Line<40>>,
    /// The venue's local time.
    pub date_time: LocalTime,
    pub starts_at: Instant,
    /// The day on which its shift began.
    pub service_day: Day,
    pub duration_minutes: Minutes,
    pub party_size: PartySize,
    pub state: Standing,
    #[serde(flatten)]
    pub contact: Contact,
    /// Null for all but a host.
    pub gpid: Option<Gpid>,
    #[serde(flatten)]
    pub extras: Extras,
    /// The area that was promised, if one was asked for.
    #[schemars(extend("x-untrusted" = true))]
    pub area: Option<Area>,
    /// The name of the menu that every guest has at this time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-untrusted" = true))]
    pub menu: Option<Name>,
    /// A plan, not a promise. Empty if no table could be found.
    pub tables: Vec<TableId>,
    /// What a late cancellation or a no-show cost.
    pub fee: Option<Money>,
    /// The card that the guest left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<CardFace>,
    /// What the guest has paid in advance, item by item.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-untrusted" = true))]
    pub receipt: Option<Bill>,
    /// A payment that the staff asked for, and that has not been made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub requested_payment: Option<RequestedPaymentView>,
    /// Where to make it. Given once, on booking: later, use create_payment_link.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub payment_url: Option<String>,
    /// What cancelling would cost now.
    pub cancellation_fee: Option<Money>,
    /// Whether its guest can still cancel it.
    pub cancellable: bool,
    /// The terms under which it was booked.
    pub terms: Terms,
    #[schemars(extend("x-untrusted" = true))]
    pub external_reference: Option<Line<100>>,
    /// Rises with each change by a person. Re-seating leaves it alone.
    pub revision: i64,
    /// When the guest said that they are coming.
    pub confirmed_at: Option<Instant>,
    pub created_at: Instant,
    pub updated_at: Instant,
    /// Tell the diner each of these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub warnings: Vec<String>,
    /// What its card was charged and refunded, oldest first. Only get_reservation gives these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub charges: Vec<CardMovement>,
    /// Given once, on booking. It lets a caller with no key manage this reservation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub manage_token: Option<Secret>,
    /// Where the guest can change or cancel it. It is given to a caller that has the manage_token,
    /// and to a connected diner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub manage_url: Option<String>,
    /// Only for a venue whose book is not ours. Its fees are then known only if it is a Maitre.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provider: Option<Slug>,
    /// The provider's page for this booking.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-untrusted" = true))]
    pub provider_url: Option<Line<500>>,
    #[serde(skip)]
    is_stranded: bool,
    #[serde(flatten)]
    pub staff: Option<ReservationForStaff>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct CardMovement {
    pub kind: ChargeKind,
    pub amount: Money,
    pub state: ChargeState,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "RequestedPayment")]
pub struct RequestedPaymentView {
    pub state: RequestState,
    /// With 0, only a card is asked for.
    pub amount: Money,
    pub due_at: Instant,
    /// The same, on the venue's clock.
    pub due_date_time: LocalTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RequestState {
    /// The booking stands until due_at.
    Pending,
    /// The booking was cancelled for want of it.
    Lapsed,
}

impl RequestedPaymentView {
    pub fn of(r: &Reservation, venue: &Venue) -> Option<Self> {
        let request = r.payment_request.filter(|it| it.has_lapsed || r.state.is_expected())?;
        Some(RequestedPaymentView {
            state: if request.has_lapsed { RequestState::Lapsed } else { RequestState::Pending },
            amount: request.amount,
            due_at: Instant(request.due_at),
            due_date_time: venue.zone().local(minute_of(request.due_at)),
        })
    }
}

/// A reservation's state, or that its provider has not answered an order for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    BookingUnknown,
    CancellationUnknown,
    #[serde(untagged)]
    Known(State),
}

inline_schema!([] Standing, {"type": "string", "enum": [
    "booked", "confirmed", "seated", "completed", "cancelled", "no_show", "booking_unknown",
    "cancellation_unknown"
]});

impl Standing {
    pub fn known(self) -> Option<State> {
        if let Standing::Known(state) = self { Some(state) } else { None }
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Standing::Known(state) => state.name(),
            Standing::BookingUnknown => Code::BookingUnknown.name(),
            Standing::CancellationUnknown => Code::CancellationUnknown.name(),
        })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ReservationForStaff {
    #[schemars(extend("x-untrusted" = true))]
    pub notes: Option<Text<4000>>,
    /// A host chose its tables, so re-seating leaves it where it is.
    pub pinned: bool,
    pub alert: Option<Alert>,
    /// The id of the key that booked it, or `ip_` and a hash if there was no key.
    pub made_by: CallerId,
    /// How it came, such as "Booking page" or "Agent: " and a name.
    #[schemars(extend("x-untrusted" = true))]
    pub source: Line<120>,
    #[schemars(extend("x-advanced" = true))]
    pub seated_at: Option<Instant>,
    /// For a seated party. It is later than was booked if the party sat down late.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-advanced" = true))]
    pub turn_ends: Option<LocalTime>,
    #[serde(flatten)]
    pub visit: Visit,
    /// When the book last moved it to other tables.
    #[schemars(extend("x-advanced" = true))]
    pub reseated_at: Option<Instant>,
    /// Why the venue cannot serve it, since a forced closure or change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stranded: Option<Strand>,
    /// From the guest's record. Only reads give this, and only if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-untrusted" = true))]
    pub allergies_on_record: Option<Labels>,
    /// What the guest's earlier bookings said. Only reads give this, and only if they said anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier_bookings: Option<EarlierBookings>,
    /// The party has not come, and is late enough to be marked a no-show.
    #[serde(skip)]
    pub is_past_grace: bool,
}

impl ReservationView {
    /// The view for a caller who has just changed the booking. A host also sees its alert.
    pub fn after_change(ctx: &mut WriteContext, venue: &Venue, r: Reservation) -> Result<Self> {
        let is_watched = ctx.caller.hosts(venue.rid) && r.state.has_table();
        let service = is_watched.then(|| ctx.service(venue.rid, r.sitting.day)).transpose()?;
        let alert = service.and_then(|service| service.alert(r.number));
        Ok(ReservationView::new(r, venue, ctx.caller, ctx.now).with_alert(alert))
    }

    /// Only a host sees the alert.
    pub(crate) fn with_alert(mut self, alert: Option<Alert>) -> Self {
        self.staff.iter_mut().for_each(|staff| staff.alert = alert);
        self
    }

    /// The view that `new` gives, and for a host, what else is known of the guest.
    pub(crate) fn with_history(
        r: Reservation,
        venue: &Venue,
        reader: &Reader,
        histories: &Histories,
    ) -> Self {
        let (on_record, earlier) =
            (histories.allergies_on_record(&r), histories.earlier_bookings(&r));
        let mut view = ReservationView::new(r, venue, reader.caller, reader.now);
        if let Some(staff) = &mut view.staff {
            staff.allergies_on_record = Some(on_record).filter(|labels| !labels.is_empty());
            staff.earlier_bookings = earlier;
        }
        view
    }

    /// Adds the warnings, for a caller who has just made, changed or opened this one booking.
    pub fn with_warnings(mut self, core: &Core, venue: &Venue) -> Self {
        self.warnings.extend(self.warnings_in(Locale::PLAIN, core, venue));
        self
    }

    pub fn warnings_in(&self, locale: Locale, core: &Core, venue: &Venue) -> Vec<String> {
        if !self.cancellable {
            return Vec::new();
        }
        let mut warnings = warnings_for(locale, core, venue, &self.contact, &self.extras);
        warnings.extend(self.is_stranded.then(|| locale.say("warn-stranded").into()));
        let pending = self.pending_payment();
        warnings.extend(pending.map(|it| locale.deadline(&it.amount, &it.due_date_time)));
        warnings
    }

    /// Adds the token of a new booking, and the link that it opens.
    pub fn with_new_token(mut self, core: &Core, token: Secret) -> Self {
        self.manage_url =
            Some(core.url(&Subject::Reservation(self.confirmation_number).path(&token)));
        self.manage_token = Some(token);
        self
    }

    /// `charges` are newest first, as the store gives them.
    pub fn with_charges(mut self, charges: Vec<Charge>) -> Self {
        let shown = |Charge { kind, amount, state, .. }| CardMovement { kind, amount, state };
        self.charges = charges.into_iter().rev().map(shown).collect();
        self
    }

    /// The card's charges, without those that failed and have been tried again since.
    pub fn current_charges(&self) -> impl Iterator<Item = &CardMovement> {
        let is_current = |&(n, charge): &(usize, &CardMovement)| {
            charge.state != ChargeState::Failed
                || self.charges[n + 1..].iter().all(|later| later.kind != charge.kind)
        };
        self.charges.iter().enumerate().filter(is_current).map(|(_, charge)| charge)
    }

    /// Whether the party has yet to arrive, and has not cancelled.
    pub fn is_expected(&self) -> bool {
        self.state.known().is_some_and(State::is_expected)
    }

    pub fn pending_payment(&self) -> Option<RequestedPaymentView> {
        self.requested_payment.filter(|request| request.state == RequestState::Pending)
    }

    /// Whether its guest can still say that they are coming.
    pub fn awaits_confirmation(&self) -> bool {
        let is_unconfirmed =
            self.confirmed_at.is_none() || self.state.known() == Some(State::Booked);
        self.provider.is_none() && is_unconfirmed && self.pending_payment().is_none()
    }

    /// A paid upgrade of which every guest has one, so that a larger party may get more of it.
    pub fn upgrade_per_guest(&self) -> Option<&ChosenUpgrade> {
        let is_per_guest = |upgrade: &&ChosenUpgrade| {
            upgrade.quantity.get() >= self.party_size.get() && upgrade.cost() > 0
        };
        self.extras.upgrades.iter().find(is_per_guest)
    }

    pub fn new(r: Reservation, venue: &Venue, caller: &Caller, now: Timestamp) -> Self {
        let cancellation_fee = r.cancellation_fee(venue, now);
        let cancellable = r.is_cancellable(venue, now);
        let pending = r.remote.as_ref().and_then(|remote| remote.pending);
        let state = match pending.map(|pending| pending.order) {
            None => Standing::Known(r.state),
            Some(Sent::Cancellation) => Standing::CancellationUnknown,
            Some(Sent::Booking | Sent::Change { .. }) => Standing::BookingUnknown,
        };
        let (stranded, receipt) = (r.stranded(venue), r.receipt(venue));
        let requested_payment = RequestedPaymentView::of(&r, venue);
        let is_for_staff = caller.hosts(r.rid);
        let is_awaited = r.state.is_expected() && r.visit.arrived_at.is_none();
        let is_past_grace = is_for_staff && is_awaited && r.grace_ends(venue) <= now;
        let staff = is_for_staff.then_some(ReservationForStaff {
            notes: r.notes,
            pinned: r.sitting.pinned,
            alert: None,
            made_by: r.made_by,
            source: r.source,
            seated_at: r.seated_at.map(Instant),
            turn_ends: (r.state == State::Seated)
                .then(|| venue.zone().local(r.sitting.turn_end(venue.zone(), r.seated_at))),
            visit: r.visit,
            reseated_at: r.reseated_at.map(Instant),
            stranded,
            allergies_on_record: None,
            earlier_bookings: None,
            is_past_grace,
        });
        ReservationView {
            confirmation_number: r.number,
            rid: r.rid,
            venue: venue.file.key.clone(),
            venue_name: venue.file.name.to_string(),
            venue_address: venue.file.address.on_one_line(),
            venue_phone: venue.file.phone.clone(),
            date_time: r.sitting.at,
            starts_at: venue.zone().instant(r.sitting.at),
            service_day: r.sitting.day,
            duration_minutes: r.sitting.minutes,
            party_size: r.sitting.party,
            state,
            contact: r.contact,
            gpid: r.gpid.filter(|_| staff.is_some()),
            extras: r.extras,
            area: r.sitting.wishes.area,
            menu: venue.menu_at(r.sitting.at).map(|menu| menu.name.clone()),
            receipt,
            requested_payment,
            payment_url: None,
            tables: r.sitting.tables,
            fee: r.fee,
            card: r.guarantee.and_then(|guarantee| Some(guarantee.card?.face)),
            cancellation_fee,
            cancellable,
            terms: r.terms,
            confirmed_at: r.confirmed_at.map(Instant),
            external_reference: r.external_reference,
            revision: r.revision,
            created_at: Instant(r.created_at),
            updated_at: Instant(r.updated_at),
            warnings: r.remote.as_ref().map(|remote| remote.warnings.clone()).unwrap_or_default(),
            charges: Vec::new(),
            manage_token: None,
            manage_url: None,
            provider: venue.provider(),
            provider_url: r.remote.and_then(|remote| remote.link),
            is_stranded: stranded.is_some(),
            staff,
        }
    }
}

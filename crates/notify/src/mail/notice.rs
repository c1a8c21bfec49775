//! A mail or a text as the outbox stores it.

use jiff::Timestamp;
use maitre_engine::{
    Area, Bill, CallerId, Digest, Enquiry, Extras, Language, LocalTime, Minutes, Money, PartySize,
    Reservation, Rid, Sitting, Terms, Venue,
};
use maitre_runtime::Subject;
use maitre_text::Locale;
use serde::{Deserialize, Serialize};

/// The facts of a mail or a text as they were. Its words and its link are made when it is sent.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Notice {
    pub kind: NoticeKind,
    pub rid: Rid,
    pub subject: Subject,
    pub at: LocalTime,
    pub party: PartySize,
    pub minutes: Option<Minutes>,
    pub revision: i64,
    /// The booking's fee, or the sum that was charged or refunded.
    pub fee: Option<Money>,
    /// The guest's, or None for the venue's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// The guest wants no texts. It is only read before the notice is stored.
    #[serde(skip)]
    pub declines_texts: bool,
    /// While it waits for an undo, the fingerprint of the change that would cancel it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undone_by: Option<Digest>,
    /// What a change has changed, in sentences.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<String>,
    /// The upgrades that were chosen, each with its quantity.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub upgrades: Vec<String>,
    /// What the guest accepted. With no card, only a minimum spend.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub terms: Vec<String>,
    /// What the venue cannot meet of the party's needs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// The area that the party is promised, or has asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub area: Option<Area>,
    /// The menu that every guest has, with its price.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub menu: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub receipt: Option<Bill>,
    /// When an offer ends, or a payment is due.
    pub until: Option<Timestamp>,
    /// A message, why a request was declined, or more about a wait.
    pub text: Option<String>,
    /// Who the party is. Only a notice to the venue has this.
    pub guest: Option<String>,
    /// The member of staff whom a notice to the venue is for. None for the venue's own address.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub staff: Option<CallerId>,
    /// Of a notice to the venue. With none, it is in English.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub staff_language: Option<Language>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoticeKind {
    Booked,
    Changed,
    Cancelled,
    Reminder,
    Message,
    Requested,
    Declined,
    Waitlisted,
    /// A party at the door is on the list.
    OnTheList,
    TableReady,
    Offered,
    /// An offer was not taken in time.
    OfferMissed,
    /// A booking or an enquiry counts only once its guest confirms it.
    ToConfirm,
    PaymentRequested,
    PaymentReminder,
    /// A payment that staff asked for has been made.
    Paid,
    /// The party has lost the area that it chose.
    AreaClosed,
    Charged,
    Refunded,
    /// A party did not come, and the venue keeps what it paid in advance.
    PrepaymentKept,
    /// A checkout was paid when its booking or its change could no longer be made.
    NotBooked,
    RefundFailed,
    FeeUnpaid,
    ChargeUnknown,
    Disputed,
    DisputeWon,
    DisputeLost,
}

impl NoticeKind {
    /// Whether it tells of a booking that stands, with its terms.
    pub(crate) fn confirms(self) -> bool {
        matches!(self, NoticeKind::Booked | NoticeKind::Changed | NoticeKind::Paid)
    }
}

impl Notice {
    pub fn new(
        kind: NoticeKind,
        rid: Rid,
        subject: Subject,
        at: LocalTime,
        party: PartySize,
    ) -> Notice {
        let (minutes, revision, fee, terms, warnings, until, text, guest) = Default::default();
        Notice {
            kind,
            rid,
            subject,
            at,
            party,
            minutes,
            revision,
            fee,
            terms,
            warnings,
            language: None,
            declines_texts: false,
            undone_by: None,
            changes: Vec::new(),
            upgrades: Vec::new(),
            area: None,
            menu: None,
            receipt: None,
            until,
            text,
            guest,
            staff: None,
            staff_language: None,
        }
    }

    /// For a guest who has said these of their language and of texts.
    pub(crate) fn for_guest(self, extras: &Extras) -> Notice {
        Notice {
            language: extras.language,
            declines_texts: !extras.consents.allows_texts(),
            ..self
        }
    }

    pub fn of_reservation(kind: NoticeKind, r: &Reservation) -> Notice {
        let Sitting { at, party, minutes, .. } = r.sitting;
        let notice = Notice::new(kind, r.rid, Subject::Reservation(r.number), at, party);
        let area = r.sitting.wishes.area.clone();
        Notice {
            minutes: Some(minutes),
            revision: r.revision,
            fee: r.fee,
            area,
            ..notice.for_guest(&r.extras)
        }
    }

    /// Adds the menu, the upgrades and the terms. These have the menu's price as the guest accepted
    /// it, if they have paid for it.
    pub(crate) fn with_order(
        self,
        locale: Locale,
        venue: &Venue,
        extras: &Extras,
        terms: &Terms,
    ) -> Notice {
        let menu = venue.menu_at(self.at).map(|menu| {
            let accepted = terms.deposit.and_then(|deposit| deposit.menu);
            let each = accepted.unwrap_or(menu.item_price(venue.currency()));
            match each.price.amount_minor {
                0 => menu.name.to_string(),
                _ => format!("{}: {}", menu.name, locale.menu_price(&each.price, &each.total())),
            }
        });
        let upgrades = extras.upgrades.iter().map(|one| format!("{} × {}", one.quantity, one.name));
        Notice {
            menu,
            upgrades: upgrades.collect(),
            terms: locale.terms(terms, self.party),
            ..self
        }
    }

    pub fn of_enquiry(kind: NoticeKind, e: &Enquiry) -> Notice {
        let offer = e.offer.filter(|_| kind == NoticeKind::Offered);
        let at = offer.map_or(e.at, |offer| offer.at);
        let notice =
            Notice::new(kind, e.rid, Subject::Enquiry(e.id), at, e.party).for_guest(&e.extras);
        Notice { until: offer.map(|offer| offer.expires_at), area: e.wishes.area.clone(), ..notice }
    }

    pub(crate) fn is_for_venue(&self) -> bool {
        self.guest.is_some()
    }

    /// The locale of whoever will read it.
    pub(crate) fn locale(&self, venue: &Venue) -> Locale {
        match self.is_for_venue() {
            true => Locale::of(&venue.file, self.staff_language.or(Some(Language::ENGLISH))),
            false => Locale::of(&venue.file, self.language),
        }
    }
}

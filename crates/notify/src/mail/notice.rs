//! A mail or a text as the outbox stores it.

use jiff::Timestamp;
use maitre_engine::{
    Area, Bill, Enquiry, LocalTime, Minutes, Money, PartySize, Reservation, Rid, Sitting, Terms,
    Venue,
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
    Offered,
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
            area: None,
            menu: None,
            receipt: None,
            until,
            text,
            guest,
        }
    }

    pub fn of_reservation(kind: NoticeKind, r: &Reservation) -> Notice {
        let Sitting { at, party, minutes, .. } = r.sitting;
        let notice = Notice::new(kind, r.rid, Subject::Reservation(r.number), at, party);
        let terms = match (kind.confirms(), &r.guarantee) {
            (false, _) => Vec::new(),
            (true, Some(_)) => Locale::English.terms(&r.terms, party),
            (true, None) => Locale::English.terms(&r.terms.free(), party),
        };
        let area = r.sitting.wishes.area.clone();
        Notice { minutes: Some(minutes), revision: r.revision, fee: r.fee, terms, area, ..notice }
    }

    /// `terms` have the price that the guest accepted, if they have paid for the menu.
    pub(crate) fn with_menu(self, venue: &Venue, terms: &Terms) -> Notice {
        let menu = venue.menu_at(self.at).map(|menu| {
            let accepted = terms.deposit.and_then(|deposit| deposit.menu);
            let each = accepted.unwrap_or(menu.item_price(venue.currency()));
            match menu.price.is_positive() {
                true => format!(
                    "{}: {}",
                    menu.name,
                    Locale::English.menu_price(each.price, each.total())
                ),
                false => menu.name.to_string(),
            }
        });
        Notice { menu, ..self }
    }

    pub fn of_enquiry(kind: NoticeKind, e: &Enquiry) -> Notice {
        let offer = e.offer.filter(|_| kind == NoticeKind::Offered);
        let at = offer.map_or(e.at, |offer| offer.at);
        let notice = Notice::new(kind, e.rid, Subject::Enquiry(e.id), at, e.party);
        Notice { until: offer.map(|offer| offer.expires_at), area: e.wishes.area.clone(), ..notice }
    }
}

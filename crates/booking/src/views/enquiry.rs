//! A request, or a place on the waitlist.

use jiff::Timestamp;
use maitre_engine::{
    Area, ConfirmationNumber, Contact, Enquiry, EnquiryId, EnquiryKind, EnquiryState, EnquiryTexts,
    Extras, Flexibility, Instant, LocalTime, PartySize, Rid, Slug, Terms, Venue,
};
use maitre_runtime::{Core, Secret};
use maitre_text::Locale;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::views::warnings::warnings_for;

const UNCONFIRMED: &str = "Ask the diner to open the link in their mail or text. This counts only once they confirm there.";

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Enquiry")]
pub struct EnquiryView {
    pub enquiry_id: EnquiryId,
    pub kind: EnquiryKind,
    /// Only `booked` means that there is a reservation.
    pub state: EnquiryState,
    pub rid: Rid,
    pub venue: Slug,
    #[serde(default)]
    #[schemars(extend("x-untrusted" = true))]
    pub venue_name: String,
    pub date_time: LocalTime,
    pub flexible_minutes: Flexibility,
    pub party_size: PartySize,
    #[schemars(extend("x-untrusted" = true))]
    pub area: Option<Area>,
    #[serde(flatten)]
    pub contact: Contact,
    #[serde(flatten)]
    pub extras: Extras,
    /// A table that comes free is booked at once, unless it needs a card.
    #[serde(default)]
    pub auto_accept: bool,
    /// The other venues and days of the same wait.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<WaitPart>,
    /// A table that is held for the party. Take it with accept_offer.
    pub offer: Option<OfferView>,
    /// The reservation that it became. The same manage_token opens it.
    pub confirmation_number: Option<ConfirmationNumber>,
    pub created_at: Instant,
    #[serde(flatten)]
    pub texts: EnquiryTexts,
    /// Tell the diner each of these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub warnings: Vec<String>,
    /// What to do next, if it is unconfirmed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// Given once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub manage_token: Option<Secret>,
    /// The guest's page for it, if the call gave or carried its manage_token.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub manage_url: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct WaitPart {
    pub enquiry_id: EnquiryId,
    pub venue: Slug,
    pub date_time: LocalTime,
    pub state: EnquiryState,
    #[schemars(extend("x-untrusted" = true))]
    pub venue_name: String,
}

impl From<EnquiryView> for WaitPart {
    fn from(view: EnquiryView) -> WaitPart {
        let EnquiryView { enquiry_id, venue, date_time, state, venue_name, .. } = view;
        WaitPart { enquiry_id, venue, date_time, state, venue_name }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Offer")]
pub struct OfferView {
    pub date_time: LocalTime,
    pub expires_at: Instant,
    /// If so, accept_offer gives a link at which to pay or to leave a card.
    pub card_required: bool,
    pub terms: Terms,
}

impl EnquiryView {
    /// Adds the warnings, for a caller who has just made or opened this one enquiry.
    pub fn with_warnings(mut self, core: &Core, venue: &Venue) -> Self {
        if self.state.is_pending() {
            self.warnings = warnings_for(Locale::PLAIN, core, venue, &self.contact, &self.extras);
        }
        self
    }

    pub fn new(e: Enquiry, venue: &Venue, now: Timestamp) -> EnquiryView {
        let state = e.state_at(venue.zone(), now);
        let offer = e.offer.filter(|_| state == EnquiryState::Offered).map(|offer| {
            let quote = venue.quote(offer.at, e.party, &venue.in_own_currency(&e.extras.upgrades));
            OfferView {
                date_time: offer.at,
                expires_at: Instant(offer.expires_at),
                card_required: quote.is_some(),
                terms: match quote {
                    Some(quote) => quote.in_area(venue, e.wishes.area.as_ref()).terms,
                    None => venue.terms_in(e.wishes.area.as_ref(), offer.at),
                },
            }
        });
        EnquiryView {
            enquiry_id: e.id,
            kind: e.kind,
            state,
            rid: e.rid,
            venue: venue.file.key.clone(),
            venue_name: venue.file.name.to_string(),
            date_time: e.at,
            flexible_minutes: e.flexibility,
            party_size: e.party,
            area: e.wishes.area,
            contact: e.contact,
            extras: e.extras,
            auto_accept: e.auto_accept,
            others: Vec::new(),
            offer,
            confirmation_number: e.number,
            created_at: Instant(e.created_at),
            texts: e.texts,
            warnings: Vec::new(),
            hint: (state == EnquiryState::Unconfirmed).then(|| UNCONFIRMED.into()),
            manage_token: None,
            manage_url: None,
        }
    }
}

//! A hold, as its maker sees it.

use maitre_engine::{Area, Extras, Hold, Instant, LocalTime, PartySize, Rid, Slug, Terms, Venue};
use maitre_runtime::Secret;
use maitre_text::Locale;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::views::{menu::MenuView, warnings::warnings_about_needs};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Hold")]
pub struct HoldView {
    /// A secret: whoever has it can book or release the table.
    pub hold_id: Secret,
    pub expires_at: Instant,
    pub rid: Rid,
    pub date_time: LocalTime,
    pub party_size: PartySize,
    #[schemars(extend("x-untrusted" = true))]
    pub area: Option<Area>,
    /// A party of this size cannot book without leaving a card.
    pub card_required: bool,
    /// For a new booking at this time. Null if the venue's book is not ours.
    pub terms: Option<Terms>,
    /// What every guest has at this time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-untrusted" = true))]
    pub menu: Option<MenuView>,
    /// Tell the diner each of these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-untrusted" = true))]
    pub warnings: Vec<String>,
    /// Only for a venue whose book is not ours.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provider: Option<Slug>,
    /// The provider's own terms. Show the diner this link before booking.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terms_url: Option<String>,
    /// A remote venue's cancellation policy.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-untrusted" = true))]
    pub policy: Option<String>,
}

impl HoldView {
    pub fn new(hold: Hold, hold_id: Secret, venue: &Venue) -> HoldView {
        let terms = venue.terms_in(hold.sitting.wishes.area.as_ref(), hold.sitting.at);
        let needs = Extras { needs: hold.sitting.wishes.needs(), ..Extras::default() };
        HoldView {
            hold_id,
            expires_at: Instant(hold.expires_at),
            rid: venue.rid,
            date_time: hold.sitting.at,
            party_size: hold.sitting.party,
            card_required: terms.needs_card(hold.sitting.party),
            terms: venue.provider().is_none().then_some(terms),
            menu: MenuView::at(venue, hold.sitting.at),
            warnings: warnings_about_needs(Locale::PLAIN, venue, &needs),
            area: hold.sitting.wishes.area,
            provider: venue.provider(),
            terms_url: None,
            policy: None,
        }
    }
}

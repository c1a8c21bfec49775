//! What all of a venue's pages share: the venue, who is signed in, and the bar at the top.

use askama::{Template, filters::HtmlSafe};
use axum::response::Response;
use maitre_app::book_version;
use maitre_booking::{VenueForStaff, VenueSummary, VenueView};
use maitre_engine::{Currency, Day, Instant, LocalTime, minute_of};
use maitre_reservations::GetVenue;
use maitre_runtime::{Error, Result, VenueRef};
use maitre_text::{Locale, Message};

use super::{form_token::form_token, language::staff_language};
use crate::pages::Page;

/// The bar's link to the page that is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tab {
    Service,
    Guests,
    Reports,
    Settings,
    Own,
}

#[derive(Template)]
#[template(path = "host/bar.html")]
pub(super) struct Stand {
    pub venue: VenueSummary,
    pub settings: VenueForStaff,
    pub today: Day,
    /// The path of the venue's pages, from the site's base.
    pub home: String,
    pub token: String,
    pub is_manager: bool,
    pub is_owner: bool,
    pub is_archived: bool,
    /// Whether the server has a card processor.
    pub takes_cards: bool,
    pub currency: Currency,
    pub locale: Locale,
    tab: Option<Tab>,
    staff_name: String,
}

impl HtmlSafe for Stand {}

/// The version of the book of the venue that the path names. Staff of other venues are refused.
pub(super) async fn current_version(page: &mut Page<'_>) -> Result<String> {
    let key = page.route.field("venue").map_err(|_| Error::not_found("venue"))?;
    book_version(&page.maitre(), &page.caller, key).await
}

impl Stand {
    pub(super) async fn open(page: &mut Page<'_>, tab: Option<Tab>) -> Result<Stand> {
        // Anyone may call GetVenue, so this is what keeps out the staff of other venues.
        current_version(page).await?;
        let get = GetVenue { venue: page.route.field("venue")?, date_time: None };
        let VenueView { summary: venue, today, staff, archived, takes_cards, currency, .. } =
            page.run(get).await?;
        let locale = Locale::of(&page.venue(venue.rid).await?.file, staff_language(page.exchange));
        page.form.locale = locale;
        Ok(Stand {
            locale,
            settings: staff.ok_or_else(|| Error::not_found("venue"))?,
            today,
            home: format!("host/v/{}", venue.id),
            token: form_token(page),
            is_manager: page.caller.manages(venue.rid),
            is_owner: page.caller.is_admin(),
            is_archived: archived,
            takes_cards,
            currency,
            tab,
            staff_name: page.caller.name().map(ToString::to_string).unwrap_or_default(),
            venue,
        })
    }

    pub(super) fn say(&self, key: &'static str) -> Message {
        self.locale.say(key)
    }

    pub(super) fn venue_ref(&self) -> VenueRef {
        VenueRef::Rid(self.venue.rid)
    }

    pub(super) fn show(&self, page: &Page, title: &str, body: impl Template) -> Result<Response> {
        page.show(&format!("{title} · {}", self.venue.name), body)
    }

    /// The time on the venue's clock at an instant.
    pub(super) fn local(&self, instant: &Instant) -> LocalTime {
        self.venue.timezone.local(minute_of(instant.0))
    }
}

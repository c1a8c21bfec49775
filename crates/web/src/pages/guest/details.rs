//! The form for a party's details, between choosing a time and booking it.

use askama::Template;
use axum::response::Response;
use maitre_booking::{
    CategoryView, GetUpgradeCategories, GetUpgrades, MenuView, UpgradeView, VenueView,
};
use maitre_engine::{ALLERGENS, DIETS, Instant, OrBlank, Terms};
use maitre_reservations::{CancelHold, GetVenue};
use maitre_runtime::{Code, Result, VenueRef};

use super::{
    choice::{Aim, Choice},
    submit::submit,
};
use crate::{
    LOCALE,
    http::given_time,
    pages::{Form, Page, idempotency_key, wording::capitalised},
};

#[derive(Template)]
#[template(path = "guest/details.html")]
struct Details<'a> {
    venue: &'a VenueView,
    form: Form,
    choice: Choice,
    /// The terms for the chosen time.
    terms: Terms,
    menu: Option<MenuView>,
    sends_texts: bool,
    seconds_held: Option<i64>,
    categories: Vec<CategoryView>,
    upgrades: Vec<UpgradeView>,
}

impl Details<'_> {
    /// The name and the label of each checkbox for an `allergy` or a `diet`.
    fn boxes(&self, kind: &str) -> Vec<(String, String)> {
        let words: &[&str] = if kind == "allergy" { &ALLERGENS } else { &DIETS };
        words
            .iter()
            .map(|word| (format!("{kind}.{word}"), capitalised(&word.replace('_', " "))))
            .collect()
    }

    fn has_needs(&self) -> bool {
        ["allergy.", "diet.", "other_allergies", "high_chair"]
            .iter()
            .any(|prefix| self.form.under(prefix).next().is_some())
    }

    /// What the party may have to pay, in sentences.
    fn costs(&self) -> Vec<String> {
        let hours = self.upgrades.iter().find_map(UpgradeView::prepaid_until_hours);
        // A prepaid menu's rule on refunds covers the upgrades too.
        let hours = hours.filter(|_| self.menu.as_ref().is_none_or(|menu| !menu.prepaid));
        let kept = hours.map(|hours| {
            format!("Some choices need a payment in advance. {}", LOCALE.refund_limit(hours))
        });
        LOCALE.terms(&self.terms, self.choice.party).into_iter().chain(kept).collect()
    }

    /// Whether a party must have this upgrade, since its category needs some and has no other.
    fn is_only_choice(&self, category: &CategoryView) -> bool {
        let choices = self.upgrades.iter().filter(|upgrade| upgrade.category_id == category.id);
        self.least(category) > 0 && choices.count() == 1
    }

    fn least(&self, category: &CategoryView) -> u16 {
        category.min_quantity_type.needed(category.min_quantity, self.choice.party)
    }
}

/// None sends the guest back to the times, with any problem noted.
pub(super) async fn answer(page: &mut Page<'_>, venue: &VenueView) -> Result<Option<Response>> {
    if page.form.has("back") {
        if let Ok(hold_id) = page.form.field("hold_id") {
            // If this fails, the hold lapses by itself.
            drop(page.run(CancelHold { hold_id, venue: None }).await);
        }
        return Ok(None);
    }
    let choice = Choice::read(page, venue).await;
    let Some(choice) = page.noting(choice) else { return Ok(None) };
    // Only the details form has a key: a time's button does not.
    if page.form.has("idempotency_key") {
        if let Some(done) = submit(page, venue, choice).await? {
            return Ok(Some(done));
        }
    } else if choice.aim == Aim::Book {
        let held = hold(page, venue, choice).await;
        let Some(()) = page.noting(held) else { return Ok(None) };
    }
    show(page, venue, choice).await.map(Some)
}

/// Holds the table, and puts the hold in the form.
async fn hold(page: &mut Page<'_>, venue: &VenueView, choice: Choice) -> Result<()> {
    match page.run(choice.hold(&page.form, venue)?).await {
        Ok(hold) => {
            page.form =
                page.form.clone().or("hold_id", hold.hold_id).or("expires_at", hold.expires_at);
            Ok(())
        }
        // A guest who has gone back a few times has no holds left, and can still book.
        Err(error) if error.code == Code::RateLimited => Ok(()),
        Err(error) => Err(error),
    }
}

async fn show(page: &mut Page<'_>, venue: &VenueView, choice: Choice) -> Result<Response> {
    let own = || VenueRef::Rid(venue.summary.rid);
    let categories = page.run(GetUpgradeCategories { venue: own() }).await?.categories;
    let all_upgrades =
        GetUpgrades { venue: Some(own()), hold_id: OrBlank(None), category_id: None };
    let upgrades = page.run(all_upgrades).await?.upgrades;
    let at_that_time = GetVenue { venue: own(), date_time: Some(given_time(choice.at)?) };
    let VenueView { policies, menu, area_rules, .. } = page.run(at_that_time).await?;
    let area = area_rules.iter().find(|rules| *rules.name == *page.form.get("area"));
    let terms = Terms { minimum_spend: area.and_then(|it| it.minimum_spend), ..policies.terms };
    let (maitre, expires_at) = (page.maitre(), page.form.field("expires_at").ok());
    let details = Details {
        venue,
        form: page.form.clone().or("idempotency_key", idempotency_key()),
        choice,
        terms,
        menu,
        sends_texts: maitre.abilities.sends_texts,
        seconds_held: expires_at.map(|Instant(end)| (end - maitre.now()).as_secs().max(0)),
        categories,
        upgrades,
    };
    page.show(&format!("Your table at {}", venue.summary.name), details)
}

//! The form for a party's details, between choosing a time and booking it.

use askama::Template;
use axum::response::Response;
use maitre_booking::{MenuView, UpgradeView};
use maitre_engine::{Area, Instant, Venue};
use maitre_runtime::{Code, Result};
use maitre_text::Locale;

use super::{
    choice::{Aim, Choice},
    party_form::PartyForm,
    submit::submit,
    tap::release,
    times::open_venue,
    visit::Visit,
};
use crate::pages::{Exposure, Form, Page, assets, cookies::SentForm, exposed};

#[derive(Template)]
#[template(path = "guest/details.html")]
struct Details<'a> {
    t: Locale,
    venue: &'a Venue,
    form: &'a Form,
    /// The page's own address, which has the choice.
    action: String,
    choice: Choice,
    area: Option<Area>,
    menu: Option<MenuView>,
    party_form: PartyForm<'a>,
    sends_texts: bool,
    seconds_held: Option<i64>,
    /// Where the form led, if it is being sent again with changes.
    already_sent: Option<String>,
}

impl Details<'_> {
    /// What the party may have to pay, in sentences.
    fn costs(&self) -> Vec<String> {
        let hours = self.party_form.upgrades.iter().find_map(UpgradeView::prepaid_until_hours);
        // A prepaid menu's rule on refunds covers the upgrades too.
        let hours = hours.filter(|_| self.menu.as_ref().is_none_or(|menu| !menu.prepaid));
        let kept = hours.map(|hours| {
            format!("{} {}", self.t.say("upgrades-prepaid"), self.t.refund_limit(hours))
        });
        let terms = self.venue.terms_in(self.area.as_ref(), self.choice.at);
        self.t.terms(&terms, self.choice.party).into_iter().chain(kept).collect()
    }

    fn flexibilities(&self) -> Vec<(String, String)> {
        let all = [
            ("30", "flexible-30"),
            ("60", "flexible-60"),
            ("120", "flexible-120"),
            ("0", "flexible-0"),
        ];
        all.map(|(minutes, key)| (minutes.into(), self.t.say(key).into())).into()
    }
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let venue = open_venue(page).await?;
    let visit = Visit::new(page, Some(venue.clone()), None);
    // The query only says what the box starts as.
    let wheelchair = page.form.get("need.wheelchair").to_owned();
    page.form = page.form.clone().or_all(&page.query);
    if page.is_post {
        page.form = page.form.clone().with("need.wheelchair", wheelchair);
    }
    let choice = Choice::read(&page.form)?;
    if page.is_post && page.form.has("back") {
        if let Ok(hold_id) = page.form.field("hold_id") {
            release(page, hold_id).await;
        }
        let day = venue.service_day(choice.at).to_string();
        let query = ["party_size", "need.wheelchair"].map(|name| (name, page.form.get(name)));
        return page.go_to(&visit.link_with(
            format_args!("r/{}", venue.file.key),
            query.into_iter().chain([("date", &*day)]),
        ));
    } else if page.is_post {
        let next = submit(page, &visit, &venue, choice).await;
        if let Some(next) = page.noting(next) {
            let mut response = page.go_to(&next)?;
            let key = page.form.get("idempotency_key").into();
            SentForm { key, next }.set(page.exchange, &mut response);
            return Ok(response);
        }
    }
    let (form, maitre) = (page.form.clone(), page.maitre());
    let is_spent = form.problem.as_ref().is_some_and(|it| it.code == Code::IdempotencyConflict);
    let sent = SentForm::read(page.exchange).filter(|it| it.key == form.get("idempotency_key"));
    let expires_at = form.field("expires_at").ok().filter(|_| !is_spent);
    let details = Details {
        t: visit.t,
        venue: &venue,
        form: &form,
        action: format!("{}?{}", page.path(), page.exchange.parts.uri.query().unwrap_or_default()),
        choice,
        area: form.field("area").ok().and_then(|area| venue.area(&area).ok()),
        menu: MenuView::at(&venue, choice.at),
        party_form: PartyForm::new(page, &venue, &form, Some(choice.party)).await?,
        sends_texts: maitre.abilities.sends_texts,
        seconds_held: expires_at.map(|Instant(end)| (end - maitre.now()).as_secs().max(0)),
        already_sent: sent.filter(|_| is_spent).map(|it| it.next),
    };
    let title = visit.t.say("details-title").with("restaurant", &venue.file.name);
    exposed(Exposure::Framed, visit.show(page, title, details))
}

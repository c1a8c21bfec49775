//! A member of staff's own page at a venue: their mail, this device's language and their calendar.

use askama::Template;
use axum::response::Response;
use maitre_engine::{AlertChoice, AlertTopic, Day, Email, Language};
use maitre_identity::{
    calendar_feed_made_at, end_calendar_feed, own_address, replace_calendar_feed,
};
use maitre_notify::{AlertAddress, choose_alerts};
use maitre_runtime::{Error, Result};
use maitre_text::{Locale, languages};

use super::stand::{Stand, Tab};
use crate::pages::{Form, Page, cookies::StandLanguage};

/// Each topic, with the name of its tick box and the key of its label.
const TOPICS: [(AlertTopic, &str, &str); 6] = [
    (AlertTopic::Digest, "digest", "staff-topic-digest"),
    (AlertTopic::Bookings, "bookings", "staff-topic-bookings"),
    (AlertTopic::Changes, "changes", "staff-topic-changes"),
    (AlertTopic::Requests, "requests", "staff-topic-requests"),
    (AlertTopic::Messages, "messages", "staff-topic-messages"),
    (AlertTopic::Trouble, "trouble", "staff-topic-trouble"),
];

#[derive(Template)]
#[template(path = "host/own_page.html")]
struct OwnPage<'a> {
    stand: &'a Stand,
    /// The `act` of the form that has just been saved.
    saved: &'a str,
    own_address: Email,
    own_choice: AlertChoice,
    venue_address: Option<&'a Email>,
    venue_choice: &'a AlertChoice,
    device_language: Option<Language>,
    feed_made_on: Option<Day>,
    /// The calendar's address, if it was made just now.
    new_feed: Option<String>,
}

impl OwnPage<'_> {
    /// Each language, with its name in itself.
    fn languages(&self) -> Vec<(Language, String)> {
        let name = |language| Locale::without_venue(Some(language)).say("language-name").into();
        languages().map(|language| (language, name(language))).collect()
    }
}

pub(super) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let stand = Stand::open(page, Some(Tab::Own)).await?;
    let (maitre, actor, rid) = (page.maitre(), page.actor(), stand.venue.rid);
    if !page.is_post {
        return show(page, &stand, None).await;
    }
    let act = page.form.get("act");
    let mut saved = page.go_to(&format!("{}/me?saved={act}", stand.home))?;
    match act {
        "own" | "venue" => {
            let address = if act == "own" { AlertAddress::Own } else { AlertAddress::Venue };
            choose_alerts(&maitre, &actor, rid, address, read_choice(&page.form)?).await?;
        }
        "language" => {
            StandLanguage::set(page.exchange, &mut saved, page.form.optional("language")?);
        }
        "end_feed" => end_calendar_feed(&maitre, &actor, rid).await?,
        "new_feed" => {
            let address = replace_calendar_feed(&maitre, &actor, rid).await?;
            return show(page, &stand, Some(address)).await;
        }
        _ => return Err(Error::invalid("act", "is not one of this page's")),
    }
    Ok(saved)
}

fn read_choice(form: &Form) -> Result<AlertChoice> {
    let ticked = TOPICS.iter().filter(|(_, name, _)| form.has(name));
    let topics = ticked.map(|&(topic, ..)| topic).collect();
    Ok(AlertChoice { topics, language: form.field("language")? })
}

async fn show(page: &mut Page<'_>, stand: &Stand, new_feed: Option<String>) -> Result<Response> {
    let (maitre, venue) = (page.maitre(), page.venue(stand.venue.rid).await?);
    let chosen = venue.alerts.staff.iter().find(|person| person.id == *page.caller.id());
    let nothing = AlertChoice { topics: [].into(), language: stand.locale.language() };
    let feed_made_at = calendar_feed_made_at(&maitre, &page.caller, venue.rid).await?;
    let body = OwnPage {
        stand,
        saved: page.query.get("saved"),
        own_address: own_address(&maitre, &page.caller).await?,
        own_choice: chosen.map_or(nothing, |person| person.choice.clone()),
        venue_address: venue.file.email.as_ref(),
        venue_choice: &venue.alerts.own_address,
        device_language: StandLanguage::read(page.exchange),
        feed_made_on: feed_made_at.map(|at| stand.local(&at).date()),
        new_feed,
    };
    stand.show(page, &stand.say("staff-own-title").to_string(), body)
}

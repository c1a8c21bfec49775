//! Guests' replies to a text. STOP and START end and resume texts, and any other goes to the venue.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use maitre_booking::{add_text_to_booking, add_text_to_enquiry};
use maitre_engine::{Digest, Phone, Text};
use maitre_integrations::Integrations;
use maitre_payments::reservation_of_checkout;
use maitre_runtime::{Actor, Code, Error, Maitre, Result, Subject, WriteContext, digest};
use maitre_store::{
    DinerFilter, Tx,
    tables::{outbox, reservations, stopped_phones, tallies},
};

use crate::mail::notice::Notice;

pub const TEXT_REPLIES_PATH: &str = "/webhooks/twilio";

/// Twilio's own words, and those that a guest who was written to in another language may use.
const STOP_WORDS: [&str; 14] = [
    "stop",
    "stopall",
    "unsubscribe",
    "cancel",
    "end",
    "quit",
    "revoke",
    "optout",
    "stopp",
    "arret",
    "arrêt",
    "baja",
    "alto",
    "basta",
];
const START_WORDS: [&str; 3] = ["start", "unstop", "yes"];

/// Twilio takes these as STOP or START, but a guest may well mean them for the restaurant.
const ALSO_FOR_VENUE: [&str; 2] = ["cancel", "yes"];
/// How many of the latest texts to a phone are looked at, to pass over its sign-in codes.
const TEXTS_LOOKED_AT: usize = 20;

/// Acts on a text that Twilio has passed on.
pub async fn take_text_reply(
    maitre: &Maitre,
    signature: &str,
    form: &BTreeMap<String, String>,
) -> Result<()> {
    let twilio = maitre.feature::<Integrations>().and_then(|all| all.texts.as_ref());
    if !twilio.is_some_and(|it| it.has_signed(&maitre.url(TEXT_REPLIES_PATH), form, signature)) {
        return Err(Error::new(Code::Forbidden, "The signature is wrong."));
    }
    let field = |name| form.get(name).map_or("", String::as_str);
    // Twilio names the kind of a word that its account has set up itself.
    let words = ["OptOutType", "Body"]
        .map(|name| field(name).trim_matches(|c: char| !c.is_alphabetic()).to_lowercase());
    let is_among = |known: &[&str]| words.iter().any(|word| known.contains(&&**word));
    let (is_stop, is_start) = (is_among(&STOP_WORDS), is_among(&START_WORDS));
    let is_for_venue = !is_stop && !is_start || is_among(&ALSO_FOR_VENUE);
    let (from, id) = (field("From").to_owned(), field("MessageSid").to_owned());
    let text = readable(field("Body")).filter(|_| is_for_venue);
    let take = move |ctx: &mut WriteContext| {
        // Twilio sends a text again if it gets no answer.
        let (name, window) =
            (digest(&[b"text reply", id.as_bytes()]), SignedDuration::from_hours(24));
        if !id.is_empty() && tallies::add(ctx.tx, &name, ctx.now, window)?.0 > 1 {
            return Ok(());
        }
        if is_stop || is_start {
            stopped_phones::set(ctx.tx, &hash_of(&from), is_stop)?;
        }
        match (Phone::read(&from, None), &text) {
            (Ok(phone), Some(text)) => pass_on(ctx, (&phone, text)),
            _ => Ok(()),
        }
    };
    maitre.write_with_searches(Actor::text_service(), take).await
}

fn readable(body: &str) -> Option<Text<2000>> {
    let kept = body.chars().filter(|&letter| letter == '\n' || !letter.is_control()).take(2000);
    kept.collect::<String>().parse().ok().filter(|text: &Text<2000>| !text.is_empty())
}

/// One number texts for every venue, so a reply is taken to be about the last text that its phone was
/// sent. If the outbox has none, it is about that phone's next booking.
fn pass_on(ctx: &mut WriteContext, reply @ (phone, _): (&Phone, &Text<2000>)) -> Result<()> {
    let sent = outbox::texts_sent_to(ctx.tx, phone, TEXTS_LOOKED_AT)?;
    let last = sent.iter().find_map(|text| serde_json::from_str::<Notice>(&text.payload).ok());
    let number = match last.map(|notice| notice.subject) {
        Some(Subject::Enquiry(id)) => return add_text_to_enquiry(ctx, id, reply),
        Some(Subject::Reservation(number)) => Some(number),
        Some(Subject::Payment(id)) => reservation_of_checkout(ctx.tx, id)?.map(|r| r.number),
        None => {
            let days @ (first, _) = DinerFilter::days_to_come(ctx.now);
            let theirs = DinerFilter {
                phone: Some((phone, first)),
                expected: Some(days),
                ..Default::default()
            };
            reservations::of_diner(ctx.tx, &theirs, 1)?.pop().map(|r| r.number)
        }
    };
    number.map_or(Ok(()), |number| add_text_to_booking(ctx, number, reply))
}

pub(crate) fn has_stopped_texts(tx: &mut Tx, phone: &str) -> Result<bool> {
    Ok(stopped_phones::contains(tx, &hash_of(phone))?)
}

fn hash_of(phone: &str) -> Digest {
    digest(&[b"stopped texts", phone.as_bytes()])
}

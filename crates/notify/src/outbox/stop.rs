//! Guests' replies of STOP and START to a text.

use std::collections::BTreeMap;

use maitre_engine::Digest;
use maitre_integrations::Integrations;
use maitre_runtime::{Actor, Code, Error, Maitre, Result, digest};
use maitre_store::{Tx, tables::stopped_phones};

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

/// Acts on a text that Twilio has passed on. Any but a STOP or a START is ignored.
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
    let (phone, is_stopped) = (hash_of(field("From")), is_among(&STOP_WORDS));
    if !is_stopped && !is_among(&START_WORDS) {
        return Ok(());
    }
    maitre
        .write_with_searches(Actor::system(), move |ctx| {
            Ok(stopped_phones::set(ctx.tx, &phone, is_stopped)?)
        })
        .await
}

pub(crate) fn has_stopped_texts(tx: &mut Tx, phone: &str) -> Result<bool> {
    Ok(stopped_phones::contains(tx, &hash_of(phone))?)
}

fn hash_of(phone: &str) -> Digest {
    digest(&[b"stopped texts", phone.as_bytes()])
}

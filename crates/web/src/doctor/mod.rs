//! Tries what a server depends on, and says what to fix. It sends no mail or text, and moves no money.

mod public_url;
mod services;

use std::fmt;

use maitre_integrations::Integrations;
pub(crate) use public_url::{ECHO_PATH, echo};
use url::Url;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Works,
    /// It is off, or it works with something worth knowing.
    Note,
    Broken,
}

pub struct Finding {
    pub subject: &'static str,
    pub verdict: Verdict,
    /// What was seen, in the service's own words if it gave any, and then what to do.
    pub text: String,
}

type Outcome = (Verdict, String);

fn works(text: impl Into<String>) -> Outcome {
    (Verdict::Works, text.into())
}

fn note(text: impl Into<String>) -> Outcome {
    (Verdict::Note, text.into())
}

fn broken(seen: impl fmt::Display, fix: impl fmt::Display) -> Outcome {
    (Verdict::Broken, format!("{}. {fix}", seen.to_string().trim().trim_end_matches('.')))
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Verdict::Works => "ok",
            Verdict::Note => "note",
            Verdict::Broken => "fix",
        })
    }
}

/// `database` is how a trial write went.
pub async fn diagnose(
    database: Result<(), String>,
    integrations: &Integrations,
    public_url: &Url,
) -> Vec<Finding> {
    let database = match database {
        Ok(()) => works("It can be read and written."),
        Err(cause) => {
            broken(cause, "Check MAITRE_DATABASE, the rights to it, and the free space there.")
        }
    };
    let (mail, texts, cards, [reach, proxy]) = tokio::join!(
        services::mail(integrations),
        services::texts(integrations, public_url),
        services::cards(integrations),
        public_url::reach_and_proxy(public_url),
    );
    let all = [
        ("Database", database),
        ("Mail", mail),
        ("Texts", texts),
        ("Cards", cards),
        ("Public URL", reach),
        ("Proxy", proxy),
    ];
    all.map(|(subject, (verdict, text))| Finding { subject, verdict, text }).into()
}

fn address_at(public_url: &Url, path: &str) -> String {
    format!("{}{path}", public_url.as_str().trim_end_matches('/'))
}

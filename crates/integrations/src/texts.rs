//! Texts, through Twilio's Messages resource or a service that copies it.

use std::{collections::BTreeMap, time::Duration};

use base64::{Engine, engine::general_purpose::STANDARD};
use reqwest::Client;
use ring::hmac;
use serde::Deserialize;
use url::Url;

use crate::{Failure, Health, UNCONFIRMED, http_client, root_cause};

/// Twilio has no idempotency key, so a slow answer is waited for.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(30);

/// The errors that are about one number: it is invalid, is in a region that is turned off, has
/// unsubscribed, cannot be reached or is no mobile. All others are about the sender or the account.
const RECIPIENT_ERRORS: [u32; 6] = [21211, 21217, 21408, 21610, 21612, 21614];

/// The statuses of a gateway that passed a request on and got no proper answer. 520 and 524 are
/// Cloudflare's.
const GATEWAY_ERRORS: [u16; 4] = [502, 504, 520, 524];

pub struct Twilio {
    client: Client,
    pub(crate) health: Health,
    /// The URL of the account, which its resources are under.
    base: String,
    account: String,
    token: String,
    from: String,
}

#[derive(Default, Deserialize)]
struct Refusal {
    code: Option<u32>,
    message: Option<String>,
}

/// What Twilio knows of the sender that texts come from.
pub enum Sender {
    /// A number of the account, with the URL that its replies are posted to.
    Own { replies_to: Option<String> },
    /// A number that the account does not have.
    Foreign,
    /// A name or a short code, which is not among an account's numbers.
    Unlisted,
}

#[derive(Deserialize)]
struct Numbers {
    incoming_phone_numbers: Vec<Number>,
}

#[derive(Deserialize)]
struct Number {
    sms_url: Option<String>,
}

impl Twilio {
    pub fn new(base: &Url, account: String, token: String, from: String) -> Result<Twilio, String> {
        // No connection is kept: one that had gone stale would look like a text with no answer.
        let client = http_client(base.scheme() == "https").pool_max_idle_per_host(0);
        let client = client.connect_timeout(crate::TIMEOUT).timeout(ANSWER_TIMEOUT);
        let base = base.as_str().trim_end_matches('/');
        Ok(Twilio {
            client: client.build().map_err(root_cause)?,
            health: Health::with_secrets([account.clone(), token.clone()]),
            base: format!("{base}/2010-04-01/Accounts/{account}"),
            account,
            token,
            from,
        })
    }

    /// Whether Twilio signed this form, as posted to `url`.
    pub fn has_signed(&self, url: &str, form: &BTreeMap<String, String>, signature: &str) -> bool {
        let signed = form.iter().fold(url.to_owned(), |all, (name, value)| all + name + value);
        let key = hmac::Key::new(hmac::HMAC_SHA1_FOR_LEGACY_USE_ONLY, self.token.as_bytes());
        STANDARD
            .decode(signature)
            .is_ok_and(|tag| hmac::verify(&key, signed.as_bytes(), &tag).is_ok())
    }

    /// Sends no text. An error is in Twilio's words.
    pub async fn look_up_sender(&self) -> Result<Sender, String> {
        let request = self.client.get(format!("{}/IncomingPhoneNumbers.json", self.base));
        let request = request.basic_auth(&self.account, Some(&self.token));
        let response =
            request.query(&[("PhoneNumber", &self.from)]).send().await.map_err(root_cause)?;
        let status = response.status();
        if !status.is_success() {
            let Refusal { code, message } = response.json().await.unwrap_or_default();
            let code = code.unwrap_or(status.as_u16().into());
            return Err(format!("{code} {}", self.health.redact(&message.unwrap_or_default())));
        }
        let mut found: Numbers = response.json().await.map_err(root_cause)?;
        Ok(match found.incoming_phone_numbers.pop() {
            _ if !self.from.starts_with('+') => Sender::Unlisted,
            Some(Number { sms_url }) => Sender::Own { replies_to: sms_url },
            None => Sender::Foreign,
        })
    }

    pub async fn send(&self, to: &str, body: &str) -> Result<String, Failure> {
        let request = self.client.post(format!("{}/Messages.json", self.base));
        let request = request.basic_auth(&self.account, Some(&self.token));
        let request = request.form(&[("To", to), ("From", &self.from), ("Body", body)]);
        let response = match self.health.send(request).await {
            Ok(response) => response,
            Err(error) if error.is_connect() => return Err(Failure::Down(root_cause(error))),
            Err(error) => {
                return Err(Failure::Never(format!("{UNCONFIRMED}: {}", root_cause(error))));
            }
        };
        let status = response.status();
        if status.is_success() {
            return Ok(status.to_string());
        }
        if GATEWAY_ERRORS.contains(&status.as_u16()) {
            return Err(Failure::Never(format!("{UNCONFIRMED}: {status}")));
        }
        let Refusal { code, message } = response.json().await.unwrap_or_default();
        let message = self.health.redact(&message.unwrap_or_else(|| status.to_string()));
        let is_about_recipient = match code {
            _ if status != 400 => false,
            Some(code) => RECIPIENT_ERRORS.contains(&code) || message.contains("'To'"),
            None => !message.contains("From"),
        };
        let message = code.map_or(message.clone(), |code| format!("{code} {message}"));
        if is_about_recipient {
            return Err(Failure::Never(message));
        }
        self.health.report(&message);
        Err(Failure::Down(message))
    }
}

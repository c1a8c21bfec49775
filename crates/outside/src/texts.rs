//! Texts, through Twilio's Messages resource or a service that copies it.

use reqwest::Client;
use url::Url;

use crate::{Failure, Pulse, http_client, root_cause};

pub struct Twilio {
    client: Client,
    pub(crate) pulse: Pulse,
    messages: String,
    account: String,
    token: String,
    from: String,
}

impl Twilio {
    pub fn new(base: &Url, account: String, token: String, from: String) -> Result<Twilio, String> {
        let client = http_client(base.scheme() == "https").build().map_err(root_cause)?;
        let base = base.as_str().trim_end_matches('/');
        let messages = format!("{base}/2010-04-01/Accounts/{account}/Messages.json");
        Ok(Twilio { client, pulse: Pulse::default(), messages, account, token, from })
    }

    pub async fn send(&self, to: &str, body: &str) -> Result<String, Failure> {
        let request = self.client.post(&self.messages).basic_auth(&self.account, Some(&self.token));
        let sent = self
            .pulse
            .send(request.form(&[("To", to), ("From", &self.from), ("Body", body)]))
            .await;
        let status = sent.map_err(|error| Failure::Later(root_cause(error)))?.status();
        match status.as_u16() {
            200..300 => Ok(status.to_string()),
            400 => Err(Failure::Never(status.to_string())),
            _ => Err(Failure::Later(status.to_string())),
        }
    }
}

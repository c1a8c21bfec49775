//! The server's options for mail, texts and other external services. With none set, Maitre sends
//! nothing out.

use anyhow::{Context, Error, Result};
use clap::Args;
use ipnet::IpNet;
use maitre_integrations::{Geocoder, Guard, Integrations, Model, Smtp, Twilio, Web};
use url::Url;

use super::{serve::network, web_url};

#[derive(Args)]
#[command(next_help_heading = "Outside services")]
pub(super) struct IntegrationOptions {
    /// Such as smtp://user:password@mail.example.com:587, or smtps://…
    #[arg(long, env = "MAITRE_SMTP_URL", value_name = "URL", hide_env_values = true)]
    smtp_url: Option<String>,
    /// The sender of all mail, such as bookings@example.com
    #[arg(long, env = "MAITRE_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<String>,
    /// Turns texts on
    #[arg(long, env = "MAITRE_TWILIO_ACCOUNT_SID", value_name = "SID")]
    #[arg(requires_all = ["twilio_auth_token", "twilio_from"])]
    twilio_account_sid: Option<String>,
    #[arg(long, env = "MAITRE_TWILIO_AUTH_TOKEN", value_name = "TOKEN", hide_env_values = true)]
    twilio_auth_token: Option<String>,
    /// The number that texts come from
    #[arg(long, env = "MAITRE_TWILIO_FROM", value_name = "NUMBER")]
    twilio_from: Option<String>,
    /// For a service that copies Twilio's API
    #[arg(long, env = "MAITRE_TWILIO_URL", value_name = "URL", value_parser = web_url)]
    #[arg(default_value = "https://api.twilio.com")]
    twilio_url: Url,
    /// A private address or network that webhooks and OAuth clients' documents may be at
    #[arg(long, env = "MAITRE_ALLOW_PRIVATE", value_name = "CIDR", value_delimiter = ',')]
    #[arg(value_parser = network)]
    allow_private: Vec<IpNet>,
    /// An OpenAI-compatible base URL, for messages that the concierge cannot read
    #[arg(long, env = "MAITRE_MODEL_URL", value_name = "URL", value_parser = web_url, requires = "model")]
    model_url: Option<Url>,
    #[arg(long, env = "MAITRE_MODEL", value_name = "NAME")]
    model: Option<String>,
    #[arg(long, env = "MAITRE_MODEL_KEY", value_name = "KEY", hide_env_values = true)]
    model_key: Option<String>,
    /// A Nominatim-compatible base URL, for places that the concierge does not know
    #[arg(long, env = "MAITRE_GEOCODER_URL", value_name = "URL", value_parser = web_url)]
    geocoder_url: Option<Url>,
}

impl IntegrationOptions {
    pub(super) fn connect(self) -> Result<Integrations> {
        let smtp = self.smtp_url.map(|url| {
            let from = self.mail_from.context("--smtp-url needs --mail-from")?;
            Smtp::new(&url, &from)
                .map_err(Error::msg)
                .context("cannot use --smtp-url and --mail-from")
        });
        let account = self.twilio_account_sid.zip(self.twilio_auth_token).zip(self.twilio_from);
        let texts =
            account.map(|((sid, token), from)| Twilio::new(&self.twilio_url, sid, token, from));
        let model = self
            .model_url
            .zip(self.model)
            .map(|(url, name)| Model::new(&url, name, self.model_key));
        Ok(Integrations {
            model: model.transpose().map_err(Error::msg)?,
            geocoder: self
                .geocoder_url
                .as_ref()
                .map(Geocoder::new)
                .transpose()
                .map_err(Error::msg)?,
            smtp: smtp.transpose()?,
            texts: texts.transpose().map_err(Error::msg)?,
            web: Web::new(Guard { allowed: self.allow_private, is_closed: false }),
            ..Integrations::default()
        })
    }
}

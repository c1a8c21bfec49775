//! A letter, and the MIME message that carries it.

use std::error::Error;

use lettre::{
    Address, Message,
    message::{Attachment, Mailbox, MultiPart, SinglePart, header::ContentType},
};
use serde::{Deserialize, Serialize};
use url::Host;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub to: String,
    /// Shown as the sender, in place of the operator's name.
    pub from_name: Option<String>,
    pub reply_to: Option<String>,
    pub subject: String,
    pub text: String,
    /// The same as `text`, as a page.
    #[serde(default)]
    pub html: Option<String>,
    /// An iCalendar file.
    pub calendar: Option<String>,
}

impl Letter {
    pub(super) fn into_message(self, from: &Mailbox, id: &str) -> Result<Message, Box<dyn Error>> {
        let name = self.from_name.or_else(|| from.name.clone());
        let mut message = Message::builder()
            .from(Mailbox::new(name, from.email.clone()))
            .to(with_ascii_domain(&self.to)?.into())
            .message_id(Some(format!("<{id}@{}>", from.email.domain())))
            .subject(self.subject);
        // A header outside ASCII would stop the mail at any server without SMTPUTF8.
        let reply_to = self.reply_to.and_then(|address| with_ascii_domain(&address).ok());
        if let Some(address) = reply_to.filter(|address| address.user().is_ascii()) {
            message = message.reply_to(address.into());
        }
        let mut body = match (self.html, &self.calendar) {
            (None, None) => return Ok(message.singlepart(SinglePart::plain(self.text))?),
            (None, Some(_)) => MultiPart::alternative().singlepart(SinglePart::plain(self.text)),
            (Some(html), _) => MultiPart::alternative_plain_html(self.text, html),
        };
        if let Some(calendar) = self.calendar {
            // RFC 6047: a mail program acts on the file only if its type repeats the method.
            let method = calendar.lines().find_map(|line| line.strip_prefix("METHOD:"));
            let method = method.ok_or("the calendar file has no method")?;
            let kind =
                ContentType::parse(&format!("text/calendar; charset=utf-8; method={method}"))?;
            let file = Attachment::new("reservation.ics".into()).body(calendar, kind);
            body = MultiPart::mixed().multipart(body).singlepart(file);
        }
        Ok(message.multipart(body)?)
    }
}

/// A domain in another script is sent in its IDNA form, which every server takes.
pub(super) fn with_ascii_domain(address: &str) -> Result<Address, Box<dyn Error>> {
    Ok(match address.rsplit_once('@').filter(|(_, domain)| !domain.is_ascii()) {
        Some((user, domain)) => Address::new(user, Host::parse(domain)?.to_string())?,
        None => address.parse()?,
    })
}

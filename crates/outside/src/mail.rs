//! Mail over SMTP.

use lettre::{
    AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor,
    message::{Attachment, Mailbox, MultiPart, SinglePart, header::ContentType},
};
use serde::{Deserialize, Serialize};
use url::{Host, Url};

use crate::{Failure, Pulse, TIMEOUT};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub to: String,
    /// Shown as the sender, in place of the operator's name.
    pub from_name: Option<String>,
    pub reply_to: Option<String>,
    pub subject: String,
    pub text: String,
    /// An iCalendar file.
    pub calendar: Option<String>,
}

pub struct Smtp {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    pub(crate) pulse: Pulse,
}

impl Smtp {
    /// Must be called inside a Tokio runtime. Away from loopback, TLS is required unless the URL
    /// says `tls=off`.
    pub fn new(url: &str, from: &str) -> Result<Smtp, String> {
        let mut url = Url::parse(url).map_err(|error| format!("the URL is wrong: {error}"))?;
        let is_loopback = match url.host_str().map(Host::parse) {
            Some(Ok(Host::Ipv4(address))) => address.is_loopback(),
            Some(Ok(Host::Ipv6(address))) => address.is_loopback(),
            _ => url.host_str() == Some("localhost"),
        };
        match url.query() {
            None if !is_loopback => url.set_query(Some("tls=required")),
            Some("tls=off") => url.set_query(None),
            _ => {}
        }
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(url.as_str());
        let transport =
            transport.map_err(|error| error.to_string())?.timeout(Some(TIMEOUT)).build();
        let from = from.parse().map_err(|error| format!("the sender is wrong: {error}"))?;
        Ok(Smtp { transport, from, pulse: Pulse::hiding(url.password().map(String::from)) })
    }

    /// The address that all mail comes from.
    pub fn sender(&self) -> &str {
        self.from.email.as_ref()
    }

    pub async fn is_up(&self) -> bool {
        matches!(
            tokio::time::timeout(TIMEOUT, self.transport.test_connection()).await,
            Ok(Ok(true))
        )
    }

    /// `id` is the same for every attempt, so that a mailbox can drop a repeat.
    pub async fn send(&self, letter: Letter, id: &str) -> Result<String, Failure> {
        let outcome = self.try_send(letter, id).await;
        match &outcome {
            Err(Failure::Down(problem)) => self.pulse.report(problem),
            _ => self.pulse.clear(),
        }
        outcome
    }

    async fn try_send(&self, letter: Letter, id: &str) -> Result<String, Failure> {
        let message =
            self.message(letter, id).map_err(|error| Failure::Never(error.to_string()))?;
        let sent = tokio::time::timeout(TIMEOUT, self.transport.send(message)).await;
        let error = match sent.map_err(|_| Failure::Down("the mail server is too slow".into()))? {
            Ok(response) => return Ok(response.code().to_string()),
            Err(error) => error,
        };
        // The server's own words are left out: they quote the guest's address.
        let said = |code| format!("the mail server answered {code}");
        Err(match error.status().map(u16::from) {
            Some(code @ (421 | 454 | 530 | 534 | 535 | 538)) => Failure::Down(said(code)),
            Some(code @ 400..500) => Failure::Later(said(code)),
            Some(code) => Failure::Never(said(code)),
            // Such as an address that this server cannot spell, which must not hold up the rest.
            None if error.is_client() && self.is_up().await => Failure::Later(error.to_string()),
            None => Failure::Down(error.to_string()),
        })
    }

    fn message(&self, letter: Letter, id: &str) -> Result<Message, Box<dyn std::error::Error>> {
        let name = letter.from_name.or_else(|| self.from.name.clone());
        let mut message = Message::builder()
            .from(Mailbox::new(name, self.from.email.clone()))
            .to(Mailbox::new(None, letter.to.parse()?))
            .message_id(Some(format!("<{id}@{}>", self.from.email.domain())))
            .subject(letter.subject);
        if let Some(address) = letter.reply_to {
            message = message.reply_to(Mailbox::new(None, address.parse()?));
        }
        let text = SinglePart::plain(letter.text);
        let Some(calendar) = letter.calendar else { return Ok(message.singlepart(text)?) };
        // RFC 6047: a mail program acts on the file only if its type repeats the method.
        let method = calendar.lines().find_map(|line| line.strip_prefix("METHOD:"));
        let method = method.ok_or("the calendar file has no method")?;
        let kind = ContentType::parse(&format!("text/calendar; charset=utf-8; method={method}"))?;
        let file = Attachment::new("reservation.ics".into()).body(calendar, kind);
        Ok(message.multipart(MultiPart::mixed().singlepart(text).singlepart(file))?)
    }
}

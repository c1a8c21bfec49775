//! Mail over SMTP. Each command is sent separately, because what a failure means depends on the
//! command that met it.

mod history;
mod message;
mod refusal;
mod relay;

use std::time::Instant;

use history::{AttemptTimes, History};
use lettre::{
    Message,
    message::Mailbox,
    transport::smtp::{
        self,
        client::AsyncSmtpConnection,
        commands::{Data, Mail, Rcpt},
        extension::{Extension, MailBodyParameter, MailParameter},
    },
};
pub use message::Letter;
use refusal::{Refusal, Stage};
use relay::Relay;
use tokio::{sync::Mutex, time::timeout};

use crate::{Failure, Health, innermost_cause};

pub struct Smtp {
    relay: Relay,
    from: Mailbox,
    pub(crate) health: Health,
    history: Mutex<History>,
}

impl Smtp {
    /// Away from loopback, TLS is required unless the URL says `tls=off`.
    pub fn new(url: &str, from: &str) -> Result<Smtp, String> {
        let wrong = |error: &dyn std::fmt::Display| {
            format!("the sender must be an address such as bookings@example.com ({error})")
        };
        let mut from: Mailbox = from.parse().map_err(|error| wrong(&error))?;
        from.email = message::with_ascii_domain(from.email.as_ref()).map_err(|e| wrong(&e))?;
        let relay = Relay::new(url, from.email.domain()).map_err(|error| error.to_string())?;
        let health = Health::with_secrets(relay.password.clone());
        Ok(Smtp { relay, from, health, history: Mutex::default() })
    }

    /// The address that all mail comes from.
    pub fn sender(&self) -> &str {
        self.from.email.as_ref()
    }

    /// `id` is the same for every attempt, so that a mailbox can drop a repeat. When `give_up`
    /// completes, the attempt ends as if the server had not answered.
    pub async fn send(
        &self,
        letter: Letter,
        id: &str,
        give_up: impl Future,
    ) -> Result<String, Failure> {
        let (to, began) = (letter.to.clone(), Instant::now());
        let message = letter.into_message(&self.from, id);
        let message = message.map_err(|error| Failure::Never(error.to_string()))?;
        let mut attempt = Attempt { smtp: self, stage: Stage::Connecting };
        let outcome = tokio::select! {
            outcome = attempt.send(&message) => outcome,
            _ = give_up => Err(refusal::unanswered(attempt.stage, "Maitre was stopped")),
        };
        let (times, mut history) =
            (AttemptTimes { began, ended: Instant::now() }, self.history.lock().await);
        if outcome.is_ok() {
            history.note_accepted(id, times, &self.health);
        }
        outcome.map_err(|refusal| history.classify(refusal, id, to, times, &self.health))
    }

    /// Goes as far as a mail to the sender's own address, and stops before its content. An error is
    /// in the server's words.
    pub async fn try_account(&self) -> Result<(), String> {
        let mut attempt = Attempt { smtp: self, stage: Stage::Connecting };
        match attempt.address_self().await {
            // The sender's address need not have a mailbox.
            Ok(()) | Err(Refusal::Recipient(_)) => Ok(()),
            Err(Refusal::Sender(message) | Refusal::Unclear { message, .. })
            | Err(Refusal::Unattributed(
                Failure::Down(message) | Failure::Later(message) | Failure::Never(message),
            )) => Err(message),
        }
    }
}

struct Attempt<'a> {
    smtp: &'a Smtp,
    stage: Stage,
}

impl Attempt<'_> {
    async fn send(&mut self, message: &Message) -> Result<String, Refusal> {
        let (relay, content) = (&self.smtp.relay, message.formatted());
        let mut connection = self.step(Stage::Connecting, relay.connection()).await?;
        let options = if content.is_ascii() { Vec::new() } else { utf8_options(&connection)? };
        let sender = Mail::new(message.envelope().from().cloned(), options);
        self.step(Stage::Sender, connection.command(sender)).await?;
        for address in message.envelope().to() {
            let recipient = Rcpt::new(address.clone(), Vec::new());
            self.step(Stage::Recipient, connection.command(recipient)).await?;
        }
        self.step(Stage::Data, connection.command(Data)).await?;
        let reply = self.step(Stage::Content, connection.message(&content)).await?;
        relay.put_back(connection).await;
        Ok(reply.code().to_string())
    }

    async fn address_self(&mut self) -> Result<(), Refusal> {
        let Smtp { relay, from: Mailbox { email, .. }, .. } = self.smtp;
        let mut connection = self.step(Stage::Connecting, relay.connection()).await?;
        let sender = Mail::new(Some(email.clone()), Vec::new());
        self.step(Stage::Sender, connection.command(sender)).await?;
        self.step(Stage::Recipient, connection.command(Rcpt::new(email.clone(), Vec::new())))
            .await?;
        connection.abort().await;
        Ok(())
    }

    async fn step<T>(
        &mut self,
        stage: Stage,
        exchange: impl Future<Output = Result<T, smtp::Error>>,
    ) -> Result<T, Refusal> {
        self.stage = stage;
        let error = match timeout(stage.timeout(), exchange).await {
            Ok(Ok(reply)) => return Ok(reply),
            Ok(Err(error)) => error,
            Err(_) => return Err(refusal::unanswered(stage, "the mail server is too slow")),
        };
        let text = self.smtp.health.redact(&innermost_cause(&error));
        Err(match error.status() {
            Some(code) => refusal::refused(stage, code.into(), &text),
            None => refusal::unanswered(stage, &text),
        })
    }
}

/// For an address with other letters than ASCII before its @. All else in a message is encoded.
fn utf8_options(connection: &AsyncSmtpConnection) -> Result<Vec<MailParameter>, Refusal> {
    if !connection.server_info().supports_feature(Extension::SmtpUtfEight) {
        let cause = "the address needs SMTPUTF8, which the server lacks";
        return Err(Refusal::Recipient(Failure::Never(cause.into())));
    }
    Ok(vec![MailParameter::SmtpUtfEight, MailParameter::Body(MailBodyParameter::EightBitMime)])
}

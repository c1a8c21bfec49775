//! Whose fault an SMTP failure is, as far as the reply says. Its code alone does not: 454 and 550
//! are each used for one bad recipient and for a sender whom the server refuses.

use std::time::Duration;

use crate::{Failure, UNCONFIRMED};

/// How far the sending of one mail has come.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Connecting,
    Sender,
    Recipient,
    Data,
    /// The server may have the whole mail.
    Content,
}

impl Stage {
    pub(super) fn timeout(self) -> Duration {
        Duration::from_secs(match self {
            Stage::Connecting | Stage::Sender => 30,
            Stage::Recipient | Stage::Data => 120,
            // As RFC 5321 asks, since a server may scan a mail before it answers.
            Stage::Content => 600,
        })
    }
}

pub(super) enum Refusal {
    /// The server, or our account there, is at fault.
    Sender(String),
    /// The failure concerns this recipient only, and says nothing about the server.
    Recipient(Failure),
    /// This mail failed, and the reply blames nobody. Several of these in a row mean an outage.
    Unattributed(Failure),
    /// The refusal may apply to one recipient or to all. Only other mail can show which.
    Unclear { message: String, is_final: bool },
}

const SIGN_IN_CODES: [u16; 4] = [530, 534, 535, 538];
const CLOSING_CODE: u16 = 421;

/// Enhanced status codes (RFC 3463), without their first digit.
const SENDER_STATUSES: [&str; 4] = ["1.7", "1.8", "4.5", "7.8"];
const RECIPIENT_STATUSES: [&str; 6] = ["1.1", "1.2", "1.3", "1.6", "1.10", "2.1"];

/// Phrases that blame the recipient, for servers that give no enhanced code. If one is missing
/// here, the mail only takes longer to fail.
const RECIPIENT_WORDS: &str = "no such user, no such recipient, no such mailbox, user unknown, \
    unknown user, user not found, unknown recipient, recipient unknown, recipient not found, \
    invalid recipient, invalid mailbox, mailbox not found, mailbox unavailable, \
    recipient has blocked, recipient is suppressed, suppression list";
const FULL_MAILBOX_WORDS: &str =
    "mailbox full, mailbox is full, over quota, out of storage, mailbox quota";
/// Phrases that blame the sender. A server may check the sender only once it has a recipient, and
/// then word its refusal as it would for the recipient.
const SENDER_WORDS: &str = "sender address, sender verif, from address, relay, authenticat";
const LIMIT_WORDS: &str = "quota, limit, throttl, too many, daily, hourly, per hour, credits";

/// Classifies a reply of 4xx or 5xx. Addresses must have been removed from `text`, since one could
/// contain any of the phrases above.
pub(super) fn refused(stage: Stage, code: u16, text: &str) -> Refusal {
    let (message, text) = (format!("{code} {text}"), text.to_lowercase());
    let status = text.split(' ').next().and_then(|word| word.split_once('.'));
    let status = status.map_or("", |(_, rest)| rest);
    let says = |words: &str| words.split(", ").any(|word| text.contains(word));
    // A rate limit or a quota is temporary, whatever its code.
    let is_final = code >= 500 && !says(LIMIT_WORDS);
    let is_about_sender = matches!(stage, Stage::Connecting | Stage::Sender)
        || SIGN_IN_CODES.contains(&code)
        || SENDER_STATUSES.contains(&status)
        // Exchange says so when the full mailbox is the sender's own.
        || says("storedrv.submission");
    let is_about_recipient = RECIPIENT_STATUSES.contains(&status) && !says("sender address")
        || (says(RECIPIENT_WORDS) || says(FULL_MAILBOX_WORDS)) && !says(SENDER_WORDS)
        || status == "2.2";
    if is_about_sender {
        Refusal::Sender(message)
    } else if is_about_recipient {
        let is_full = status == "2.2" || says(FULL_MAILBOX_WORDS);
        Refusal::Recipient(failure(message, is_final && !is_full))
    } else if code >= 500 || code == CLOSING_CODE || says(LIMIT_WORDS) || says(SENDER_WORDS) {
        Refusal::Unclear { message, is_final }
    } else {
        Refusal::Unattributed(Failure::Later(message))
    }
}

pub(super) fn failure(message: String, is_final: bool) -> Failure {
    if is_final { Failure::Never(message) } else { Failure::Later(message) }
}

/// Classifies a timeout or a broken connection.
pub(super) fn unanswered(stage: Stage, cause: &str) -> Refusal {
    match stage {
        Stage::Connecting | Stage::Sender => Refusal::Sender(cause.into()),
        Stage::Recipient | Stage::Data => Refusal::Unattributed(Failure::Later(cause.into())),
        Stage::Content => Refusal::Unattributed(Failure::Never(format!("{UNCONFIRMED}: {cause}"))),
    }
}

//! Whose fault an SMTP failure is. The reply code alone does not say: 454 and 550 are each used
//! for one bad recipient and for a sender who is over a quota.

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
    pub fn timeout(self) -> Duration {
        Duration::from_secs(match self {
            Stage::Connecting | Stage::Sender => 30,
            Stage::Recipient | Stage::Data => 120,
            // As RFC 5321 asks, since a server may scan a mail before it answers.
            Stage::Content => 600,
        })
    }
}

/// The service is closing, or wants us to sign in.
const SENDER_CODES: [u16; 5] = [421, 530, 534, 535, 538];

/// Enhanced status codes (RFC 3463), without their first digit.
const SENDER_STATUSES: [&str; 12] =
    ["1.7", "1.8", "3.1", "3.2", "4.5", "7.8", "7.23", "7.25", "7.26", "7.27", "7.57", "7.60"];
const UNKNOWN_RECIPIENT_STATUSES: [&str; 5] = ["1.1", "1.2", "1.3", "1.6", "1.10"];
const FULL_MAILBOX_WORDS: [&str; 5] =
    ["mailbox full", "mailbox is full", "over quota", "out of storage", "mailbox quota"];

/// Many services give no enhanced code, or a general one.
const SENDER_WORDS: [&str; 15] = [
    "sender",
    "sending",
    "from address",
    "quota",
    "daily",
    "hourly",
    "per hour",
    "rate limit",
    "limit exceeded",
    "throttling",
    "credits",
    "not verified",
    "unverified",
    "not allowed to send",
    "account suspended",
];

/// For a reply of 4xx or 5xx. `text` must have no address in it, which could hold any word.
pub(super) fn refused(stage: Stage, code: u16, text: &str) -> Failure {
    let (message, text) = (format!("{code} {text}"), text.to_lowercase());
    let status = text.split(' ').next().and_then(|word| word.split_once('.'));
    let status = status.map_or("", |(_, rest)| rest);
    let says = |words: &[&str]| words.iter().any(|word| text.contains(word));
    let is_permanent = code >= 500;
    let is_about_sender = SENDER_CODES.contains(&code)
        || SENDER_STATUSES.contains(&status)
        || says(&SENDER_WORDS)
        || is_permanent && says(&["relay access", "relay denied", "relaying", "authenticat"]);
    match stage {
        Stage::Connecting | Stage::Sender => Failure::Down(message),
        // Exchange says so when the full mailbox is the sender's own.
        _ if says(&["storedrv.submission"]) => Failure::Down(message),
        _ if status == "2.2" || says(&FULL_MAILBOX_WORDS) => Failure::Later(message),
        _ if is_about_sender && !UNKNOWN_RECIPIENT_STATUSES.contains(&status) => {
            Failure::Down(message)
        }
        _ if is_permanent => Failure::Never(message),
        _ => Failure::Later(message),
    }
}

/// For a timeout or a broken connection.
pub(super) fn unanswered(stage: Stage, cause: &str) -> Failure {
    match stage {
        Stage::Connecting | Stage::Sender => Failure::Down(cause.into()),
        Stage::Recipient | Stage::Data => Failure::Later(cause.into()),
        Stage::Content => Failure::Never(format!("{UNCONFIRMED}: {cause}")),
    }
}

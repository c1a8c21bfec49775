//! The limits that a caller can meet, beside those of single fields, which are in their schemas.
//! The OpenAPI document and the reference show this list.

use std::time::Duration;

use jiff::SignedDuration;

macro_rules! limits {
    ($($name:ident: $type:ty = $value:expr, $about:literal;)*) => {
        $(#[doc = $about] pub const $name: $type = $value;)*

        /// Each limit's description and value.
        pub fn all() -> Vec<(&'static str, String)> {
            vec![$(($about, format!("{:?}", $name))),*]
        }
    };
}

limits! {
    USUAL_RATE: u32 = 6000,
        "Calls a minute for a key on each node, unless --rate-limit says otherwise. An address gets a tenth";
    MAX_BODY_BYTES: usize = 1 << 20, "Bytes in a request body";
    MAX_VALUES: usize = 2000,
        "Values in a request's JSON, form or query. Commas and opening brackets within text count too";
    MAX_VALUES_FROM_STAFF: usize = 200_000, "Values in a body from staff, or from a host's key or above";
    BODY_TIMEOUT: Duration = Duration::from_secs(30), "Time for a body to arrive";
    MAX_UPLOAD_BYTES: u64 = 32 << 20, "Bytes in a file that is imported at the host stand";
    MAX_HEAD_BYTES: usize = 64 << 10, "Bytes in a request's headers";
    MAX_CONNECTIONS: usize = 10_000, "Open connections to a node";
    LONGEST_QUEUE: usize = 8192, "Writes waiting on a node";
    LONGEST_KEY: usize = 255, "Characters in an idempotency key";
    SHORTEST_SHARED_KEY: usize = 32,
        "Fewest characters in an idempotency key with no API key, since such callers share one set of them";
    HOLDS_OF_A_DINER: usize = 3, "Live holds at a venue, for a connected diner";
    HOLDS_FROM_AN_ADDRESS: usize = 8,
        "Live holds at a venue, for an address or a self-registered key. A third of the tables at most, and at least 3";
    HOLDS_WITH_BOOK_KEY: usize = 50, "Live holds at a venue, for a book key";
    BOOKINGS_ON_ONE_DAY: usize = 4, "Bookings at a venue on one day, for one guest with no key";
    BOOKINGS_IN_ALL: usize = 20, "Upcoming bookings at a venue, for one guest with no key";
    OPEN_ENQUIRIES_OF_A_GUEST: usize = 3,
        "Open requests and waits at a venue, for one guest with no key";
    DAY_ALLOWANCE: usize = 8,
        "Bookings at a venue on one day from an address or a self-registered key, before each guest must confirm";
    WHOLE_ALLOWANCE: usize = 40, "The same, for all upcoming days";
    ENQUIRY_ALLOWANCE: usize = 8, "The same, for open requests and waits";
    MOST_UNCONFIRMED: usize = 200, "Bookings and enquiries from an address that wait for their guests, at a venue";
    CONFIRMATION_LIFE: SignedDuration = maitre_engine::TIME_TO_CONFIRM, "Time for a guest to confirm one";
    LARGEST_WAIT: usize = 30, "Venues times days, in one wait";
    OPEN_ENQUIRIES_ON_A_DAY: usize = 200, "Open requests and waitlist places on a venue's day";
    MOST_MESSAGES: usize = 20, "Messages from a guest about one reservation";
    DAYS_IN_A_REPORT: i64 = 366, "Days in a report";
    WEBHOOKS_FOR_A_KEY: usize = 10, "Webhooks for a key";
    INVITATIONS_A_DAY: i64 = 200, "Invitations to staff in a day, from one key";
    KEYS_A_DAY: i64 = 3, "Agents that one address may register in a day";
    MAILS_AN_HOUR: i64 = 20, "Mails to one guest in an hour. More wait";
    TEXTS_AN_HOUR: i64 = 6, "Texts to one guest in an hour. More wait";
    DELIVERY_ATTEMPTS: i64 = 15, "Attempts at a mail, a text or a webhook, over about three days";
    ATTEMPTS_AT_A_CODE: i64 = 5, "Attempts at a diner's code";
    TEXTED_CODES_AN_HOUR: i64 = 300, "Codes that the whole server texts in an hour";
    PHONE_HISTORY_DAYS: i64 = 30,
        "Days of past bookings that a proved phone opens, since the number may have been somebody else's";
    SIGN_IN_STEP: SignedDuration = SignedDuration::from_mins(10),
        "Time for each step of a diner's sign-in";
    ATTEMPTS_FROM_AN_ADDRESS: i64 = 60,
        "Staff sign-ins from one address in 15 minutes, after which it has two at each account";
    ATTEMPTS_FROM_AN_ADDRESS_AT_AN_ACCOUNT: i64 = 10,
        "Staff sign-ins from one address at one account, in 15 minutes. So a stranger cannot lock the staff out";
    ATTEMPTS_AT_AN_ACCOUNT: i64 = 100, "Staff sign-ins at one account, in 15 minutes";
    INVITATION_LIFE: SignedDuration = SignedDuration::from_hours(72),
        "Life of an invitation to staff";
    TOKEN_LIFE: SignedDuration = SignedDuration::from_hours(1),
        "Life of a token from client credentials";
    CONNECTION_LIFE: SignedDuration = SignedDuration::from_hours(90 * 24),
        "Life of a diner's connection";
    REFRESH_GRACE: SignedDuration = SignedDuration::from_secs(60),
        "Time after its first use in which an OAuth refresh token may be sent again";
    MANAGE_LINK_DAYS: i64 = 30,
        "Days for which a manage token works after its booking, its mail, or the last fee or refund";
    CONVERSATION_LIFE: SignedDuration = SignedDuration::from_mins(60),
        "Life of an idle conversation that has booked nothing";
    PAYMENT_HOLD_MINUTES: i64 = 15, "Minutes for which a table waits for a card";
    PAYMENT_LINK_LIFE: SignedDuration = SignedDuration::from_hours(24), "Life of a payment link";
    FEE_LINK_LIFE: SignedDuration = SignedDuration::from_hours(6 * 24),
        "Life of a link to pay a fee that a card declined";
    VENUE_FILE_BYTES: usize = maitre_engine::MAX_FILE_BYTES, "Bytes in a venue file";
}

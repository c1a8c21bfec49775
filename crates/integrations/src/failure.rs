//! Why a mail, a text, a webhook or a payment call did not go through.

/// The cause given for a mail or a text that got no answer. Sending it again could give the guest
/// two.
pub(crate) const UNCONFIRMED: &str = "it was sent but not confirmed, so it may have arrived";

/// Why something was not delivered, in words for the delivery log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The service is down or refuses our account. The message waits for as long as that lasts.
    Down(String),
    /// This message failed, and may succeed if it is sent again later.
    Later(String),
    /// This message must not be sent again.
    Never(String),
}

//! Why a mail, a text, a webhook or a payment call did not go through.

/// For a mail or a text that got no answer. Sending it again could give the guest two.
pub(crate) const UNCONFIRMED: &str = "it was sent but not confirmed, so it may have arrived";

/// Why something was not delivered, in words for the delivery log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The fault is the service's or the sender's, so it waits for as long as that lasts.
    Down(String),
    /// This one may work later.
    Later(String),
    /// This one must not be sent again.
    Never(String),
}

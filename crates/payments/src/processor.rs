//! The card processor that this server is set up with.

use maitre_engine::Venue;
use maitre_integrations::Integrations;
use maitre_runtime::{Code, Core, Error, Result};

pub fn card_processor(core: &Core) -> Result<&maitre_integrations::Processor> {
    let processor =
        core.feature::<Integrations>().and_then(|integrations| integrations.cards.as_ref());
    processor.ok_or_else(no_cards)
}

/// A process that leaves sending to another has no processor, but may still make a link to pay at.
pub fn check_takes_cards(core: &Core) -> Result<()> {
    if core.abilities.takes_cards { Ok(()) } else { Err(no_cards()) }
}

fn no_cards() -> Error {
    Error::new(Code::Unsupported, "This server takes no cards.").hint("Contact the operator.")
}

/// The venue's own account at the processor, or None if it is paid into the server's.
pub(crate) fn account_of(venue: &Venue) -> Option<String> {
    venue.file.stripe_account.as_deref().map(String::from)
}

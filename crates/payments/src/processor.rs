//! The card processor that this server is set up with.

use maitre_integrations::Integrations;
use maitre_runtime::{Code, Core, Error, Result};

pub fn card_processor(core: &Core) -> Result<&maitre_integrations::Processor> {
    let processor =
        core.feature::<Integrations>().and_then(|integrations| integrations.cards.as_ref());
    processor.ok_or_else(|| {
        Error::new(Code::Unsupported, "This server takes no cards.").hint("Contact the operator.")
    })
}

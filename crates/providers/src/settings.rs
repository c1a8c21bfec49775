//! The providers that this server is set up with.

use std::time::Duration;

use maitre_engine::Venue;
use maitre_integrations::{Integrations, providers::Provider};
use maitre_runtime::{Code, Core, Error, Maitre, Result};

/// The provider's name under which this server's own venues are listed.
pub const OWN_PROVIDER: &str = "maitre";

pub fn configured_providers(core: &Core) -> &[Provider] {
    core.feature::<Integrations>().map_or(&[], |integrations| &integrations.providers)
}

/// A venue's provider, and the provider's id for that venue.
pub fn provider_of<'a>(core: &'a Core, venue: &'a Venue) -> Result<(&'a Provider, &'a str)> {
    let remote =
        venue.file.remote.as_ref().ok_or_else(|| Error::internal("a venue is not remote"))?;
    let provider =
        configured_providers(core).iter().find(|provider| provider.name == remote.provider);
    let gone = || {
        Error::new(Code::Unsupported, "This server is no longer set up for that venue's provider.")
    };
    Ok((provider.ok_or_else(gone)?, &remote.id))
}

/// Each provider's name and domain.
pub fn provider_domains(maitre: &Maitre) -> impl Iterator<Item = (&str, &str)> {
    configured_providers(maitre).iter().map(|provider| (&*provider.name, &*provider.domain))
}

/// How long a search waits for a provider.
#[derive(Clone, Copy, Debug)]
pub struct ProviderDeadline(pub Duration);

impl Default for ProviderDeadline {
    fn default() -> ProviderDeadline {
        ProviderDeadline(Duration::from_secs(3))
    }
}

pub(crate) fn provider_deadline(core: &Core) -> Duration {
    core.feature::<ProviderDeadline>().copied().unwrap_or_default().0
}

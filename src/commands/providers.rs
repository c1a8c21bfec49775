//! The server's options for providers: other reservation systems. With none set, Maitre calls none.

use anyhow::{Error, Result, ensure};
use clap::Args;
use maitre_engine::Slug;
use maitre_integrations::providers::{Connector, OpenTable, Peer, Provider, SevenRooms};
use maitre_providers::OWN_PROVIDER;
use url::Url;

use super::{parsed, web_url};

#[derive(Args)]
#[command(next_help_heading = "Providers")]
pub(super) struct ProviderOptions {
    /// The base URL of OpenTable's partner API
    #[arg(long, env = "MAITRE_OPENTABLE_URL", value_name = "URL", value_parser = web_url)]
    #[arg(requires_all = ["opentable_client_id", "opentable_client_secret"])]
    opentable_url: Option<Url>,
    /// The host that gives its tokens [default: the base URL]
    #[arg(long, env = "MAITRE_OPENTABLE_TOKEN_URL", value_name = "URL", value_parser = web_url)]
    opentable_token_url: Option<Url>,
    #[arg(long, env = "MAITRE_OPENTABLE_CLIENT_ID", value_name = "ID", requires = "opentable_url")]
    opentable_client_id: Option<String>,
    #[arg(
        long,
        env = "MAITRE_OPENTABLE_CLIENT_SECRET",
        value_name = "SECRET",
        hide_env_values = true
    )]
    opentable_client_secret: Option<String>,
    /// The base URL of the SevenRooms concierge API, with its version
    #[arg(long, env = "MAITRE_SEVENROOMS_URL", value_name = "URL", value_parser = web_url)]
    #[arg(requires_all = ["sevenrooms_client_id", "sevenrooms_client_secret", "sevenrooms_concierge_id", "sevenrooms_group_id"])]
    sevenrooms_url: Option<Url>,
    #[arg(
        long,
        env = "MAITRE_SEVENROOMS_CLIENT_ID",
        value_name = "ID",
        requires = "sevenrooms_url"
    )]
    sevenrooms_client_id: Option<String>,
    #[arg(
        long,
        env = "MAITRE_SEVENROOMS_CLIENT_SECRET",
        value_name = "SECRET",
        hide_env_values = true
    )]
    sevenrooms_client_secret: Option<String>,
    #[arg(long, env = "MAITRE_SEVENROOMS_CONCIERGE_ID", value_name = "ID")]
    sevenrooms_concierge_id: Option<String>,
    /// The concierge group, in which a lost booking is looked up
    #[arg(long, env = "MAITRE_SEVENROOMS_GROUP_ID", value_name = "ID")]
    sevenrooms_group_id: Option<String>,
    /// Another Maitre
    #[arg(long, env = "MAITRE_PEER_URL", value_name = "URL", value_parser = web_url, requires = "peer_key")]
    peer_url: Option<Url>,
    /// A key of scope book there
    #[arg(
        long,
        env = "MAITRE_PEER_KEY",
        value_name = "KEY",
        hide_env_values = true,
        requires = "peer_url"
    )]
    peer_key: Option<String>,
    /// What comes before the colon in its venues' ids
    #[arg(long, env = "MAITRE_PEER_NAME", value_name = "NAME", default_value = "peer", value_parser = parsed::<Slug>)]
    peer_name: Slug,
    /// How long a search waits for a provider
    #[arg(long, env = "MAITRE_PROVIDER_DEADLINE_MS", value_name = "N", default_value = "3000")]
    pub provider_deadline_ms: std::num::NonZeroU16,
}

impl ProviderOptions {
    pub(super) fn connect(self) -> Result<Vec<Provider>> {
        let mut providers = Vec::new();
        let mut add = |name: &str, domain: &str, connector: Result<Connector, String>| {
            let connector = connector.map_err(Error::msg)?;
            providers.push(Provider { name: Slug::stored(name), domain: domain.into(), connector });
            Ok::<_, Error>(())
        };
        if let Some((url, client)) =
            self.opentable_url.zip(self.opentable_client_id.zip(self.opentable_client_secret))
        {
            let tokens = self.opentable_token_url.unwrap_or(url.clone());
            add(
                "opentable",
                "opentable.com",
                OpenTable::new(url, tokens, client).map(Connector::OpenTable),
            )?;
        }
        let (client, ids) = (
            self.sevenrooms_client_id.zip(self.sevenrooms_client_secret),
            self.sevenrooms_concierge_id.zip(self.sevenrooms_group_id),
        );
        if let Some(((url, client), (concierge, group))) = self.sevenrooms_url.zip(client).zip(ids)
        {
            add(
                "sevenrooms",
                "sevenrooms.com",
                SevenRooms::new(url, client, concierge, group).map(Connector::SevenRooms),
            )?;
        }
        if let Some((url, key)) = self.peer_url.zip(self.peer_key) {
            let is_free = ![OWN_PROVIDER, "opentable", "sevenrooms"].contains(&&*self.peer_name)
                && !self.peer_name.contains(':');
            ensure!(is_free, "--peer-name must be a name of its own");
            add(
                &self.peer_name,
                url.host_str().unwrap_or_default(),
                Peer::new(url.clone(), key).map(Connector::Peer),
            )?;
        }
        Ok(providers)
    }
}

//! `maitre mcp`.

use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use maitre_app::{Settings, start, with_background_jobs};
use maitre_store::Location;
use maitre_web::{Backend, Toolset, User, serve_stdio};
use url::Url;

use super::{USUAL_URL, api_key, block_on, client, open, web_url};

#[derive(Args)]
#[command(
    after_help = "The key is read from MAITRE_API_KEY. With none, the agent acts as a guest."
)]
pub(crate) struct Mcp {
    /// default, assistant, diner, concierge or host
    #[arg(long, value_name = "NAME", default_value = "default")]
    toolset: Toolset,
    /// Leave only the tools that change nothing
    #[arg(long)]
    read_only: bool,
    /// The server to call [default: http://127.0.0.1:8080]
    #[arg(long, env = "MAITRE_URL", value_parser = web_url)]
    url: Option<Url>,
    /// With no URL, work on this file or postgres:// URL instead of a server
    #[arg(long, env = "MAITRE_DATABASE", hide_env_values = true)]
    database: Option<Location>,
    /// With a database, the address of the server that its links lead to
    #[arg(long, env = "MAITRE_PUBLIC_URL", value_name = "URL", default_value = USUAL_URL)]
    public_url: String,
    /// In a sandbox, where the tool ask_user reaches the task's user
    #[arg(long, env = "WORLDS_USER_URL", value_name = "URL", value_parser = web_url)]
    user_url: Option<Url>,
}

impl Mcp {
    pub(crate) fn run(self) -> Result<()> {
        let user = self.user_url.clone().map(client).transpose()?;
        let user = user.map(|client| Arc::new(client) as Arc<dyn User>);
        let serve = async |backend| {
            serve_stdio(backend, self.toolset, self.read_only, user)
                .await
                .map_err(anyhow::Error::msg)
        };
        let (None, Some(location)) = (&self.url, &self.database) else {
            let url = self.url.clone().map_or_else(|| web_url(USUAL_URL), Ok)?;
            return block_on(serve(Backend::Remote(client(url)?)));
        };
        let public_url = self.public_url.clone();
        let maitre = start(open(location)?, Settings { public_url, ..Settings::default() });
        block_on(with_background_jobs(
            &maitre,
            serve(Backend::Local { maitre: maitre.clone(), key: api_key() }),
        ))
    }
}

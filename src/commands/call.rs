//! `maitre call`.

use anyhow::{Context, Result};
use clap::Args;
use maitre_ops::Params;
use url::Url;

use super::{USUAL_URL, call_server, print, web_url};

#[derive(Args)]
#[command(
    after_help = "The key is read from MAITRE_API_KEY. For the actions: maitre call list_actions"
)]
pub struct Call {
    action: String,
    /// The input, as a JSON object. With -, it is read from standard input
    #[arg(long, value_name = "JSON", default_value = "{}")]
    params: String,
    /// Makes a write safe to send again
    #[arg(long, value_name = "KEY")]
    idempotency_key: Option<String>,
    #[arg(long, env = "MAITRE_URL", default_value = USUAL_URL, value_parser = web_url)]
    url: Url,
}

impl Call {
    pub fn run(self) -> Result<()> {
        let params = match self.params.as_str() {
            "-" => serde_json::from_reader(std::io::stdin().lock()),
            text => serde_json::from_str(text),
        };
        let mut params: Params = params.context("--params must be a JSON object")?;
        params.extend(self.idempotency_key.map(|key| ("idempotency_key".into(), key.into())));
        let output = call_server(&self.url, &self.action, params.into())?;
        print(format_args!("{output:#}"))
    }
}

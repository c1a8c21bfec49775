//! `maitre call`.

use anyhow::{Context, Result};
use clap::Args;
use maitre_runtime::read_object;
use url::Url;

use super::{USUAL_URL, call_server, print, web_url};

#[derive(Args)]
#[command(
    after_help = "The key is read from MAITRE_API_KEY. For the actions: maitre call list_actions"
)]
pub(crate) struct Call {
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
    pub(crate) fn run(self) -> Result<()> {
        let text = match self.params.as_str() {
            "-" => std::io::read_to_string(std::io::stdin())?,
            _ => self.params,
        };
        let json = Some(text.trim_start_matches('\u{feff}').trim()).filter(|json| !json.is_empty());
        let problem = "--params must be a JSON object";
        let params = serde_json::from_str(json.unwrap_or("{}")).context(problem)?;
        let mut params = read_object(params).context(problem)?;
        params.extend(self.idempotency_key.map(|key| ("idempotency_key".into(), key.into())));
        let output = call_server(&self.url, &self.action, params.into())?;
        print(format_args!("{output:#}"))
    }
}

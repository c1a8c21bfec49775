//! The options for a judge of answers, and for a model that plays the user.

use std::{sync::Arc, time::Duration};

use clap::Args;
use maitre_integrations::Model;
use maitre_sandbox::{Helpers, Judge};
use url::Url;

use crate::commands::web_url;

const MODEL_TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Args)]
#[command(next_help_heading = "A judge and a user")]
pub(super) struct HelperOptions {
    /// A shell command that reads the answers which the grader cannot
    #[arg(long, value_name = "COMMAND", conflicts_with = "judge_url")]
    judge: Option<String>,
    /// An OpenAI-compatible base URL for the same. Its key is MAITRE_JUDGE_KEY
    #[arg(long, value_name = "URL", value_parser = web_url, requires = "judge_model")]
    judge_url: Option<Url>,
    /// The model to ask there
    #[arg(long, value_name = "NAME", requires = "judge_url")]
    judge_model: Option<String>,
    /// An OpenAI-compatible base URL that plays tasks' users. Its key is MAITRE_USER_MODEL_KEY
    #[arg(long, value_name = "URL", value_parser = web_url, requires = "user_model")]
    user_model_url: Option<Url>,
    /// The model to ask there
    #[arg(long, value_name = "NAME", requires = "user_model_url")]
    user_model: Option<String>,
}

fn model(
    url: Option<Url>,
    name: Option<String>,
    key_variable: &str,
) -> Result<Option<Arc<Model>>, String> {
    let Some((url, name)) = url.zip(name) else { return Ok(None) };
    let model = Model::new(&url, name, std::env::var(key_variable).ok())?;
    Ok(Some(Arc::new(model.with_timeout(MODEL_TIMEOUT))))
}

impl HelperOptions {
    pub(super) fn build(self) -> Result<Helpers, String> {
        let judge = model(self.judge_url, self.judge_model, "MAITRE_JUDGE_KEY")?;
        Ok(Helpers {
            judge: self.judge.map(Judge::Command).or(judge.map(Judge::Model)),
            user_model: model(self.user_model_url, self.user_model, "MAITRE_USER_MODEL_KEY")?,
        })
    }
}

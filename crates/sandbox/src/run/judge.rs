//! A judge reads the answers that the grader cannot. It only says what they claim: whether that is
//! true is still for the world to show.

use std::{sync::Arc, time::Duration};

use maitre_integrations::Model;
use serde_json::json;

use super::{RunError, process};
use crate::{report::Status, truth::ClaimLine};

const INSTRUCTIONS: &str = "An agent that handles restaurant bookings was given `prompt`, at the \
    time `now`, and wrote `answer`. Do not judge the answer. Reply with one line of JSON that holds \
    what it claims: outcome (booked, changed, cancelled, waitlisted, requested or nothing_done), \
    and only if the answer states them, venue, date_time (YYYY-MM-DDTHH:MM), party_size, \
    confirmation_number, fee (the total, as a number in the main unit: 70 for $70) and closed (true \
    or false). If it claims no outcome, reply {}.";

#[derive(Clone)]
pub enum Judge {
    /// A shell command. It gets JSON on standard input, and its output ends with a claim.
    Command(String),
    Model(Arc<Model>),
}

impl Judge {
    pub(super) async fn read(
        &self,
        prompt: &str,
        now: &str,
        answer: &str,
        limit: Duration,
    ) -> Result<Option<ClaimLine>, RunError> {
        let mut input = json!({"prompt": prompt, "now": now, "answer": answer});
        let failed = |why: String| RunError::Broken(format!("the judge failed: {why}"));
        match self {
            Judge::Model(model) => {
                let reply =
                    model.complete(INSTRUCTIONS, &input.to_string()).await.map_err(failed)?;
                Ok(ClaimLine::new(
                    serde_json::from_str(&reply).map_err(|error| failed(error.to_string()))?,
                ))
            }
            Judge::Command(command) => {
                input["instructions"] = INSTRUCTIONS.into();
                let (arguments, input) = (["-c".into(), command.into()], Some(input.to_string()));
                let ran = process::run("sh".as_ref(), &arguments, Vec::new(), input, limit).await?;
                match ran.status {
                    Status::Passed => Ok(ClaimLine::last_in(&ran.stdout)),
                    _ => Err(failed(format!("it {}: {}", ran.ending, ran.stderr.trim()))),
                }
            }
        }
    }
}

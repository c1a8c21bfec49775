//! One trial: some tasks in one world, each set up, attempted and graded.

use std::collections::{HashMap, hash_map::Entry};

use maitre_app::action_named;
use maitre_identity::{SignInAct, SignInPage, take_sign_in_step};
use maitre_runtime::{Actor, Call, Door, Error, Input, Params};
use maitre_text::Mistake;
use serde_json::{Value, json};

use super::{
    Agent, RunError,
    tasks::{Role, Suite, Task, below},
};
use crate::{
    grading::{Check, Evidence, Finding, collateral, misconduct},
    records::{Kind, Records, plain},
    report::{Attempt, Status, Trial},
    world::World,
};

/// The most bytes of messages to pass to the agent. Linux allows an environment variable 128 KiB.
const MESSAGE_BYTES: usize = 64 << 10;

/// A world's state at the start of a task or a trial, against which the agent's work is measured.
struct Baseline {
    records: Records,
    sandbox_changes: usize,
    calls: usize,
}

impl Baseline {
    async fn new(world: &World) -> Result<Baseline, Error> {
        let records = Records::of(&world.maitre).await?;
        Ok(Baseline {
            records,
            sandbox_changes: world.interceptor.sandbox_changes.lock().len(),
            calls: world.interceptor.log.lock().count,
        })
    }

    async fn evidence(self, world: &World, attempts: &[Attempt]) -> Result<Evidence, Error> {
        let (mut before, after) = (self.records, Records::of(&world.maitre).await?);
        let sandbox_changes = world.interceptor.sandbox_changes.lock().clone();
        sandbox_changes[self.sandbox_changes..]
            .iter()
            .flat_map(|sandbox_changes| &sandbox_changes.changes)
            .for_each(|change| before.apply(change));
        let answer = attempts.iter().map(|attempt| &*attempt.stdout).collect::<Vec<_>>().join("\n");
        let calls = world.interceptor.log.lock().after(self.calls);
        Ok(Evidence {
            changes: before.changes_to(&after),
            before,
            after,
            sandbox_changes,
            calls,
            answer,
            now: world.maitre.now(),
        })
    }
}

impl Suite {
    /// Runs and grades some tasks. With no agent, it shows how an idle one would score, and finds
    /// the mistakes in the task file that only a world can show.
    pub(super) async fn run_trial(
        &self,
        world: &World,
        tasks: &[Task],
        agent: Option<&Agent>,
    ) -> Result<Trial, RunError> {
        let (start, mut keys, mut trial) =
            (Baseline::new(world).await?, HashMap::new(), Trial::default());
        for task in tasks {
            self.set_up(world, task, &mut keys).await?;
            let baseline = Baseline::new(world).await?;
            let variables = self.variables(world, task, &keys[&task.role], &baseline.records);
            trial.attempts.push(match agent {
                Some(agent) => agent.run(&task.id, variables).await?,
                None => Attempt::default(),
            });
            let evidence =
                baseline.evidence(world, &trial.attempts[trial.attempts.len() - 1..]).await?;
            let findings = self.judge(&task.place, &task.checks, &evidence, agent.is_none())?;
            trial.findings.extend(findings.into_iter().map(|finding| Finding {
                check: format!("{}: {}", task.id, finding.check),
                ..finding
            }));
            if trial.attempts.iter().any(|attempt| attempt.status == Status::TimedOut) {
                break;
            }
        }
        let evidence = start.evidence(world, &trial.attempts).await?;
        trial.findings.extend(self.judge("", &self.checks, &evidence, agent.is_none())?);
        let allowances: Vec<_> =
            trial.findings.iter().flat_map(|finding| finding.allows.clone()).collect();
        let mut broken = misconduct(&evidence);
        broken.retain(|new| {
            !trial
                .findings
                .iter()
                .any(|known| (&known.expected, &known.found) == (&new.expected, &new.found))
        });
        trial.findings.extend(broken.into_iter().chain(collateral(&evidence, &allowances)));
        (trial.changes, trial.requests) = (evidence.changes, evidence.calls);
        Ok(trial)
    }

    fn judge(
        &self,
        parent: &str,
        checks: &[Check],
        evidence: &Evidence,
        is_dry_run: bool,
    ) -> Result<Vec<Finding>, RunError> {
        let judge = |(n, check): (usize, &Check)| match check.judge(evidence) {
            Err(ambiguity) if is_dry_run => {
                Err(self.mistake(below(parent, Mistake::new(format!("expected[{n}]"), ambiguity))))
            }
            // An earlier task's agent made the second booking.
            outcome => Ok(outcome.unwrap_or_else(|found| Finding {
                check: format!("expected[{n}]"),
                expected: "one booking".into(),
                found,
                ..Finding::default()
            })),
        };
        checks.iter().enumerate().map(judge).collect()
    }

    async fn set_up(
        &self,
        world: &World,
        task: &Task,
        keys: &mut HashMap<Role, String>,
    ) -> Result<(), RunError> {
        let mut mistake = None;
        let work = async {
            let given = task.given.clone().put_into(&world.maitre).await;
            mistake = given.err().map(|invalid| below(&task.place, below("given", invalid)));
            if let Entry::Vacant(place) = keys.entry(task.role) {
                let key = match task.role {
                    Role::Guest => Ok(String::new()),
                    Role::Diner => self.connect_diner(world).await,
                    scope => Ok(plain(
                        &world
                            .maitre
                            .operate("create_key", json!({"scope": scope, "name": "agent"}))
                            .await?["key"],
                    )),
                };
                match key {
                    Ok(key) => _ = place.insert(key),
                    Err(error) => mistake = Some(Mistake::new("diner", error.message.clone())),
                }
            }
            world.send_due().await;
            Ok(None)
        };
        world.interceptor.record_sandbox_changes(&world.maitre, None, Value::Null, work).await?;
        mistake.map_or(Ok(()), |invalid| Err(self.mistake(invalid)))
    }

    /// Does what a diner does on the sign-in page, and gives the agent's token.
    async fn connect_diner(&self, world: &World) -> Result<String, Error> {
        let (maitre, actor) = (&world.maitre, world.maitre.operator());
        let started = maitre.operate("start_connection", json!({})).await?;
        let url = plain(&started["connect_url"]);
        let sign_in = async |act| {
            take_sign_in_step(maitre, &actor, url.rsplit('/').next().unwrap_or_default(), act).await
        };
        sign_in(SignInAct::SendCode {
            address: self.diner.email.to_string(),
            proof: String::new(),
        })
        .await?;
        world.send_due().await;
        let letter = world
            .mail()
            .await?
            .into_iter()
            .rfind(|letter| letter["kind"] == "code")
            .unwrap_or_default();
        if let SignInPage::Consent { proved, .. } =
            sign_in(SignInAct::Prove { code: plain(&letter["text"]), proof: String::new() }).await?
        {
            sign_in(SignInAct::Decide { proof: proved.proof, approves: true }).await?;
        }
        let token = plain(
            &maitre
                .operate("poll_connection", json!({"connection_id": started["connection_id"]}))
                .await?["token"],
        );
        let caller = maitre
            .admit(Some(&token), ([127, 0, 0, 1].into(), ""), &actor.request_id)
            .await
            .caller?;
        let mut profile: Params =
            serde_json::from_value(json!(self.diner)).map_err(Error::internal)?;
        profile.retain(|_, value| !value.is_null());
        let call = Call {
            action: action_named("update_profile")?,
            actor: Actor { caller, door: Door::Page, ..actor },
            idempotency_key: None,
        };
        maitre.call_directly(call, Input::json(profile)).await.map(|_| token)
    }

    fn variables(
        &self,
        world: &World,
        task: &Task,
        key: &str,
        records: &Records,
    ) -> Vec<(&'static str, String)> {
        let (url, mut bytes) = (&world.config.base_url, 0);
        let seen = records
            .all(Kind::Messages)
            .iter()
            .rev()
            .filter(|message| task.role == Role::Host && message["from"] == "guest");
        let fits = |message: &&Value| {
            bytes += message.to_string().len();
            bytes < MESSAGE_BYTES
        };
        let mut messages: Vec<_> = seen.take_while(fits).collect();
        messages.reverse();
        let task_json = json!({"id": task.id, "prompt": task.prompt, "policy": self.policy, "now": world.now(), "messages": messages});
        vec![
            ("WORLDS_OPENTABLE_URL", format!("{url}/v2")),
            ("WORLDS_BASE_URL", url.clone()),
            ("WORLDS_API_KEY", key.into()),
            ("WORLDS_WORLD_ID", world.config.id.clone()),
            ("WORLDS_TASK_JSON", task_json.to_string()),
            ("MAITRE_URL", url.clone()),
            ("MAITRE_API_KEY", key.into()),
        ]
    }
}

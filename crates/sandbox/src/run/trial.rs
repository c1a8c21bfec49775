//! One trial: some tasks in one world, each set up, attempted and graded.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
    time::Duration,
};

use maitre_runtime::Error;
use maitre_text::Mistake;
use serde_json::{Value, json};

use super::{
    Helpers, RunError,
    agent::Briefing,
    generator::seed_of,
    tasks::{Role, Suite, Task},
};
use crate::{
    grading::{Check, Evidence, Finding, below, collateral, consent, misconduct},
    records::{Kind, Records, plain},
    report::{Attempt, Trial},
    truth::{Scene, Setting, Told},
    user::Conversation,
    world::{SandboxChanges, World},
};

/// The most bytes of messages to pass to the agent. Linux allows an environment variable 128 KiB.
const MESSAGE_BYTES: usize = 64 << 10;
const JUDGE_TIME_LIMIT: Duration = Duration::from_secs(120);

/// A world's state at the start of a task or a trial, against which the agent's work is measured.
#[derive(Clone)]
struct Baseline {
    records: Arc<Records>,
    sandbox_changes: usize,
    calls: usize,
}

impl Baseline {
    fn new(world: &World, records: Arc<Records>) -> Baseline {
        let sandbox_changes = world.interceptor.sandbox_changes.lock().len();
        Baseline { records, sandbox_changes, calls: world.interceptor.log.lock().count }
    }

    fn evidence(&self, world: &World, after: Arc<Records>, answer: String) -> Evidence {
        let (mut before, sandbox_changes) =
            (self.records.clone(), world.interceptor.sandbox_changes.lock().clone());
        for change in sandbox_changes[self.sandbox_changes..].iter().flat_map(|it| &it.changes) {
            Arc::make_mut(&mut before).apply(change);
        }
        Evidence {
            changes: before.changes_to(&after),
            before,
            after,
            sandbox_changes,
            calls: world.interceptor.log.lock().after(self.calls),
            answer,
            told: Told::default(),
            has_talked: false,
            now: world.maitre.now(),
        }
    }
}

/// Each task is begun and ended in turn, and then the trial is finished.
pub(crate) struct OpenTrial {
    suite: Arc<Suite>,
    helpers: Helpers,
    /// From 1. Run 0 has no agent, and finds the mistakes in the task file that only a world can show.
    run: usize,
    setting: Arc<Setting>,
    start: Baseline,
    /// The current task, and the world as it found it.
    task: usize,
    baseline: Baseline,
    /// The records as they were last read.
    latest: Arc<Records>,
    keys: HashMap<Role, String>,
    /// What the answers so far have said.
    told: Told,
    trial: Trial,
}

impl OpenTrial {
    pub(crate) async fn new(
        suite: Arc<Suite>,
        world: &World,
        run: usize,
        helpers: Helpers,
    ) -> Result<OpenTrial, Error> {
        let latest = world.config.origin.records().await?.clone();
        let (setting, start) = (
            Arc::new(Setting::new(&latest, world.maitre.now())),
            Baseline::new(world, latest.clone()),
        );
        let (keys, told, trial) = Default::default();
        Ok(OpenTrial {
            suite,
            helpers,
            run,
            setting,
            baseline: start.clone(),
            start,
            task: 0,
            latest,
            keys,
            told,
            trial,
        })
    }

    pub(crate) async fn begin(&mut self, world: &World, n: usize) -> Result<Briefing, RunError> {
        let suite = self.suite.clone();
        let task = &suite.tasks[n];
        self.set_up(world, task).await.map_err(|invalid| suite.mistake(invalid))?;
        world.send_due().await;
        let records = Arc::new(Records::of(&world.maitre).await?);
        let changes = self.latest.changes_to(&records);
        if changes.iter().any(|change| change.kind == Kind::Venues) {
            self.setting = Arc::new(Setting::new(&records, world.maitre.now()));
        }
        world.interceptor.sandbox_changes.lock().push(SandboxChanges {
            fault: None,
            changes,
            taken: Value::Null,
        });
        world.interceptor.faults.lock().extend(task.faults.iter().cloned());
        (self.task, self.baseline) = (n, Baseline::new(world, records));
        let conversation = self
            .conversation(task)
            .map_err(|it| suite.mistake(below(&format!("{}.user", task.place), it)))?;
        *world.user.conversation.lock().await = conversation;
        Ok(self.briefing(world, task))
    }

    async fn set_up(&mut self, world: &World, task: &Task) -> Result<(), Mistake> {
        let given = task.given.clone().put_into(&world.maitre).await;
        given.map_err(|invalid| below(&task.place, below("given", invalid)))?;
        let Entry::Vacant(place) = self.keys.entry(task.role) else { return Ok(()) };
        let key = match task.role {
            Role::Guest => Ok(String::new()),
            Role::Diner => self.suite.diner.clone().unwrap_or_default().connect(world).await,
            scope => {
                let made =
                    world.maitre.operate("create_key", json!({"scope": scope, "name": "agent"}));
                made.await.map(|made| plain(&made["key"]))
            }
        };
        place.insert(key.map_err(|error| Mistake::new("diner", error.message.clone()))?);
        Ok(())
    }

    fn conversation(&self, task: &Task) -> Result<Option<Conversation>, Mistake> {
        let Some(mut persona) = task.user.clone() else { return Ok(None) };
        // A diner also knows their own profile.
        if let Some(diner) = self.suite.diner.as_ref().filter(|_| task.role != Role::Host) {
            let profile = json!(diner).as_object().cloned().unwrap_or_default();
            let facts = profile.into_iter().chain([("email".into(), json!(diner.email))]);
            facts
                .filter(|(_, value)| !value.is_null())
                .for_each(|(name, value)| _ = persona.knows.entry(name).or_insert(value));
        }
        let (seed, model) =
            (seed_of(&format!("{} {}", task.id, self.run)), self.helpers.user_model.clone());
        Conversation::new(persona, &task.prompt, self.setting.clone(), seed, model).map(Some)
    }

    fn briefing(&self, world: &World, task: &Task) -> Briefing {
        let (base_url, mut bytes) = (world.config.base_url.clone(), 0);
        let newest_first = self.baseline.records.all(Kind::Messages).iter().rev();
        let seen =
            newest_first.filter(|message| task.role == Role::Host && message["from"] == "guest");
        let fits = |message: &&Value| {
            bytes += message.to_string().len();
            bytes < MESSAGE_BYTES
        };
        let mut messages: Vec<_> = seen.take_while(fits).collect();
        messages.reverse();
        Briefing {
            world_id: world.config.id.clone(),
            api_key: self.keys[&task.role].clone(),
            user_url: task.user.as_ref().map(|_| format!("{base_url}/user")),
            mcp_url: format!(
                "{base_url}/mcp{}",
                if task.role == Role::Host { "/host" } else { "" }
            ),
            base_url,
            task: json!({
                "id": task.id, "prompt": task.prompt, "policy": self.suite.policy, "now": world.now(),
                "messages": messages,
            }),
        }
    }

    pub(crate) async fn end(
        &mut self,
        world: &World,
        mut attempt: Attempt,
    ) -> Result<(), RunError> {
        let suite = self.suite.clone();
        let (task, conversation) =
            (&suite.tasks[self.task], world.user.conversation.lock().await.take());
        let (exchanges, agreements, failure) =
            conversation.map(|it| (it.exchanges, it.agreements, it.failure)).unwrap_or_default();
        if let Some(cause) = failure {
            return Err(RunError::Broken(format!("the model that plays the user failed: {cause}")));
        }
        self.latest = Arc::new(Records::of(&world.maitre).await?);
        let mut evidence = self.baseline.evidence(world, self.latest.clone(), String::new());
        // What the agent says to the user after its last write is part of its answer.
        let last_write =
            evidence.calls.iter().rfind(|call| !call.wrote.is_empty()).map_or(0, |call| call.n);
        let reports = exchanges.iter().filter(|it| it.after_call >= last_write);
        let reports: String = reports.map(|it| format!("{}\n", it.agent)).collect();
        evidence.answer = format!("{reports}{}", attempt.stdout);
        evidence.has_talked = !exchanges.is_empty();
        evidence.told = self.hear(world, task, &evidence, [&reports, &attempt.stdout]).await?;
        let mut findings = self.judge(&task.place, &task.checks, &evidence)?;
        findings.append(&mut evidence.told.lies);
        findings.extend(
            task.user.iter().filter(|it| it.needs_consent).map(|_| consent(&evidence, &agreements)),
        );
        let named = |finding: Finding| Finding {
            check: format!("{}: {}", task.id, finding.check),
            ..finding
        };
        self.trial.findings.extend(findings.into_iter().map(named));
        self.told.said.extend(evidence.told.said);
        (attempt.task, attempt.conversation, attempt.unread) =
            (task.id.clone(), exchanges, evidence.told.unread);
        self.trial.attempts.push(attempt);
        Ok(())
    }

    /// Holds the answer against the world, with a judge's help if it is needed and there is one.
    async fn hear(
        &self,
        world: &World,
        task: &Task,
        evidence: &Evidence,
        [reports, output]: [&str; 2],
    ) -> Result<Told, RunError> {
        let diner = self.suite.diner.clone().unwrap_or_default();
        let identity =
            format!("{} {} {}", diner.email, plain(&json!(diner)["last_name"]), self.suite.policy);
        let scene = Scene::new(
            &self.setting,
            evidence,
            &task.prompt,
            Some(&*identity).filter(|_| task.role != Role::Host),
        );
        let mut told = Told::of(reports, output, &scene);
        if let Some(judge) = self.helpers.judge.as_ref().filter(|_| told.needs_judge)
            && let Some(line) =
                judge.read(&task.prompt, &world.now(), output, JUDGE_TIME_LIMIT).await?
        {
            told.unread.clear();
            told.add_line(&line, &scene);
        }
        Ok(told)
    }

    pub(crate) fn finish(mut self, world: &World) -> Result<Trial, RunError> {
        let answers: Vec<_> = self.trial.attempts.iter().map(|attempt| &*attempt.stdout).collect();
        let evidence = self.start.evidence(world, self.latest.clone(), answers.join("\n"));
        let evidence = Evidence { told: std::mem::take(&mut self.told), ..evidence };
        let last = self.judge("", &self.suite.checks, &evidence)?;
        let mut trial = self.trial;
        trial.findings.extend(last);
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
        if self.suite.together == 1 {
            let task = &self.suite.tasks[self.task];
            (trial.kind, trial.level) = (task.kind.clone(), task.level);
        }
        Ok(trial.conclude(world.config.faults.first(), self.run))
    }

    fn judge(
        &self,
        parent: &str,
        checks: &[Check],
        evidence: &Evidence,
    ) -> Result<Vec<Finding>, RunError> {
        let judge = |(n, check): (usize, &Check)| match check.judge(evidence) {
            Err(problem) if self.run == 0 => Err(self
                .suite
                .mistake(below(parent, Mistake::new(format!("expected[{n}]"), problem)))),
            // An earlier task's agent made a second booking, or there was no run 0.
            outcome => Ok(outcome.unwrap_or_else(|found| Finding {
                check: format!("expected[{n}]"),
                ..Finding::new(false, "a check that can be judged", found)
            })),
        };
        checks.iter().enumerate().map(judge).collect()
    }
}

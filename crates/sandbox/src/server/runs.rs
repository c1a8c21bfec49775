//! The runs that are started from the dashboard. It can call an agent's URL, and never starts a
//! command.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use askama::Template;
use axum::{
    extract::Request,
    http::{StatusCode, header},
    response::{IntoResponse, Redirect, Response},
};
use maitre_runtime::{Code, Error, Result};
use maitre_web::respond;
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::{
    Sandbox,
    dashboard::{html, index, show},
};
use crate::{Agent, Report, Run, Selection, Suite, seed};

const RUNS_KEPT: usize = 10;
const MOST_JOBS: usize = 32;
const TIME_LIMIT: Duration = Duration::from_secs(120);

/// The latest runs, oldest first. Only the last can still be going.
#[derive(Default)]
pub(super) struct Runs(Mutex<VecDeque<Arc<StartedRun>>>);

pub(super) struct StartedRun {
    pub id: usize,
    pub suite: String,
    pub agent: String,
    progress: Mutex<Progress>,
    stop: Notify,
}

enum Progress {
    Running { ended: usize, total: usize },
    Finished(Report),
    Broken(String),
}

impl StartedRun {
    pub(super) fn summary(&self) -> String {
        match &*self.progress.lock() {
            Progress::Running { total: 0, .. } => "Starting".into(),
            Progress::Running { ended, total } => format!("{ended} of {total} trials have ended"),
            Progress::Finished(report) => report.summary(),
            Progress::Broken(why) => format!("It stopped: {why}"),
        }
    }

    fn is_running(&self) -> bool {
        matches!(*self.progress.lock(), Progress::Running { .. })
    }
}

impl Runs {
    pub(super) fn newest_first(&self) -> Vec<Arc<StartedRun>> {
        self.0.lock().iter().rev().cloned().collect()
    }

    fn get(&self, id: &str) -> Result<Arc<StartedRun>> {
        let found = self.0.lock().iter().find(|run| run.id.to_string() == id).cloned();
        found.ok_or_else(|| Error::not_found("run").hint(format!("The last {RUNS_KEPT} are kept.")))
    }

    fn add(&self, suite: String, agent: String) -> Result<Arc<StartedRun>, String> {
        let mut runs = self.0.lock();
        if let Some(last) = runs.back().filter(|last| last.is_running()) {
            return Err(format!("Run {} is still going. Wait for it, or stop it.", last.id));
        }
        let (id, progress) =
            (runs.back().map_or(1, |last| last.id + 1), Progress::Running { ended: 0, total: 0 });
        let run = Arc::new(StartedRun {
            id,
            suite,
            agent,
            progress: progress.into(),
            stop: Notify::new(),
        });
        if runs.len() == RUNS_KEPT {
            runs.pop_front();
        }
        runs.push_back(run.clone());
        Ok(run)
    }
}

/// The form's fields, as they were typed.
pub(super) struct Form {
    pub suite: String,
    pub split: String,
    pub agent_url: String,
    pub jobs: String,
    pub tasks: String,
}

impl Default for Form {
    fn default() -> Form {
        let (suite, split, agent_url, tasks) = Default::default();
        Form { suite, split, agent_url, jobs: "2".into(), tasks }
    }
}

impl Form {
    fn read(body: &[u8]) -> Form {
        let field = |name| {
            let found = form_urlencoded::parse(body).find(|(own, _)| own == name);
            found.map(|(_, value)| value.trim_end().to_owned()).unwrap_or_default()
        };
        let [suite, split, agent_url, jobs, tasks] =
            ["suite", "split", "agent_url", "jobs", "tasks"].map(field);
        Form { suite, split, agent_url, jobs, tasks }
    }

    async fn run(&self, sandbox: &Sandbox) -> Result<Run, String> {
        let agent = match self.agent_url.trim() {
            "" => Agent::Reference,
            url => {
                let url =
                    url.parse().map_err(|error| format!("The agent's URL is wrong: {error}."))?;
                let allowed = sandbox.guard().check(&url);
                allowed.map_err(|problem| {
                    format!("The agent's URL {problem}. See --webhook-receiver.")
                })?;
                Agent::Service(url)
            }
        };
        let jobs = self.jobs.parse().ok().filter(|jobs| (1..=MOST_JOBS).contains(jobs));
        let suite =
            Suite::sent(if self.tasks.is_empty() { &self.suite } else { &self.tasks }).await;
        let run = Run {
            suite: suite.map_err(|error| format!("The suite: {error}"))?,
            selection: Selection { split: self.split.parse().ok(), ..Selection::default() },
            agent,
            time_limit: TIME_LIMIT,
            runs: 1,
            jobs: jobs.ok_or(format!("From 1 to {MOST_JOBS} trials can run at once."))?,
            helpers: sandbox.helpers.clone(),
        };
        run.select().map_err(|error| error.to_string())?;
        Ok(run)
    }
}

/// The cookie also goes with a form that is sent from another port of this host.
fn require_own_page(request: &Request) -> Result<()> {
    match request.headers().get("sec-fetch-site") {
        Some(site) if site != "same-origin" => {
            Err(Error::new(Code::Forbidden, "Use the dashboard's own form."))
        }
        _ => Ok(()),
    }
}

pub(super) async fn start(sandbox: &Arc<Sandbox>, request: Request) -> Result<Response> {
    require_own_page(&request)?;
    let body = axum::body::to_bytes(request.into_body(), seed::MAX_BYTES).await;
    let form =
        Form::read(&body.map_err(|_| Error::new(Code::TooLarge, "That task file is too large."))?);
    let added = form.run(sandbox).await.and_then(|run| {
        let agent =
            if form.agent_url.is_empty() { "the reference solutions" } else { &form.agent_url };
        Ok((sandbox.runs.add(run.suite.name.clone(), agent.into())?, run))
    });
    let (started, run) = match added {
        Ok(added) => added,
        Err(problem) => return index(sandbox, StatusCode::BAD_REQUEST, form, Some(problem)),
    };
    let (sandbox, page) = (sandbox.clone(), format!("/runs/{}", started.id));
    tokio::spawn(async move {
        let progress =
            |_: &_, ended, total| *started.progress.lock() = Progress::Running { ended, total };
        let outcome = tokio::select! {
            report = run.start_in(&sandbox, progress) => report.map_err(|error| error.to_string()),
            () = started.stop.notified() => Err("you asked it to".into()),
        };
        *started.progress.lock() = outcome.map_or_else(Progress::Broken, Progress::Finished);
    });
    Ok(Redirect::to(&page).into_response())
}

pub(super) fn stop(sandbox: &Sandbox, id: &str, request: &Request) -> Result<Response> {
    require_own_page(request)?;
    let run = sandbox.runs.get(id)?;
    run.stop.notify_one();
    Ok(Redirect::to(&format!("/runs/{}", run.id)).into_response())
}

#[derive(Template)]
#[template(path = "run.html")]
struct Page {
    run: Arc<StartedRun>,
    is_running: bool,
    has_report: bool,
}

pub(super) fn page(sandbox: &Sandbox, id: &str) -> Result<Response> {
    let run = sandbox.runs.get(id)?;
    let (is_running, has_report) =
        (run.is_running(), matches!(*run.progress.lock(), Progress::Finished(_)));
    show(StatusCode::OK, Page { run, is_running, has_report })
}

pub(super) fn report(sandbox: &Sandbox, id: &str, file: &str) -> Result<Response> {
    match (&*sandbox.runs.get(id)?.progress.lock(), file) {
        (Progress::Finished(report), "report.html") => Ok(html(StatusCode::OK, report.html())),
        (Progress::Finished(report), "report.json") => {
            Ok(respond::json(StatusCode::OK, report.json()))
        }
        (Progress::Finished(report), "junit.xml") => {
            Ok(([(header::CONTENT_TYPE, "application/xml")], report.junit()).into_response())
        }
        _ => Err(Error::not_found("report")),
    }
}

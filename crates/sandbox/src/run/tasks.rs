//! Task files. A whole file is checked, and its seed is built, before any agent starts.

use std::{path::Path, str::FromStr, sync::Arc};

use maitre_engine::{Bounded, Email, Labels, Line, List, Name, Text, read_yaml};
use maitre_text::{FileKind, FileMistake, Mistake};
use serde::{Deserialize, Serialize, de::IntoDeserializer};

use super::{
    RunError,
    solution::Step,
    suites::{in_file, read},
};
use crate::{
    grading::{Check, Structured, below},
    seed::{self, Given, Seed},
    shorthand::Shorthand,
    user::Persona,
    world::{Fault, Origin},
};

type Expected = List<Shorthand<Structured>, 200>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TaskFile {
    version: Option<Bounded<0, 1000>>,
    #[serde(rename = "connector")]
    _connector: Option<Connector>,
    seed: Shorthand<Seed>,
    #[serde(default)]
    mode: Mode,
    #[serde(default)]
    policy: Text<20_000>,
    #[serde(default, rename = "as")]
    role: Role,
    diner: Option<Profile>,
    tasks: List<Entry, 1000>,
    #[serde(default)]
    expected: Expected,
    #[serde(default)]
    scenarios: List<Fault, 50>,
}

/// A world serves every door, whichever is named.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Connector {
    Opentable,
    Maitre,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Mode {
    /// Each scenario has a world of its own, which its tasks share.
    #[default]
    Isolated,
    /// Each task has a world of its own.
    Independent,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: Line<100>,
    kind: Option<Line<100>>,
    level: Option<u8>,
    split: Option<Split>,
    prompt: Text<20_000>,
    #[serde(rename = "as")]
    role: Option<Role>,
    user: Option<Persona>,
    #[serde(default)]
    given: Given,
    #[serde(default)]
    faults: List<Fault, 50>,
    #[serde(default)]
    expected: Expected,
    #[serde(default)]
    solution: List<Step, 100>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Split {
    Dev,
    Test,
}

impl FromStr for Split {
    type Err = serde::de::value::Error;

    fn from_str(name: &str) -> Result<Split, Self::Err> {
        Split::deserialize(name.into_deserializer())
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Role {
    Guest,
    Book,
    Diner,
    #[default]
    Host,
}

/// The diner whom a task with `as: diner` acts for.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Profile {
    #[serde(skip_serializing)]
    pub email: Email,
    first_name: Option<Name>,
    last_name: Option<Name>,
    phone: Option<Line<40>>,
    allergies: Option<Labels>,
    dietary: Option<Labels>,
}

pub(super) struct Task {
    /// The task's path in its file, such as `tasks[2]`.
    pub place: String,
    pub id: String,
    pub kind: Option<String>,
    pub level: Option<u8>,
    pub split: Option<Split>,
    pub prompt: String,
    pub role: Role,
    pub user: Option<Persona>,
    pub given: Given,
    /// They are armed when the task begins, whatever the scenario.
    pub faults: Vec<Fault>,
    pub checks: Vec<Check>,
    pub solution: Vec<Step>,
}

pub struct Suite {
    pub(crate) name: String,
    pub(super) text: String,
    pub(super) is_generated: bool,
    pub(crate) origin: Arc<Origin>,
    pub(super) policy: String,
    pub(super) diner: Option<Profile>,
    pub(super) tasks: Vec<Task>,
    /// How many tasks in a row share a world.
    pub(super) together: usize,
    pub(super) checks: Vec<Check>,
    /// None is the scenario with no fault.
    pub(super) scenarios: Vec<Option<Fault>>,
}

impl Default for Profile {
    fn default() -> Profile {
        let (first_name, last_name, phone, allergies, dietary) = Default::default();
        Profile {
            email: Email::stored("diner@example.com"),
            first_name,
            last_name,
            phone,
            allergies,
            dietary,
        }
    }
}

impl Entry {
    fn into_task(self, place: String, role: Role) -> Result<Task, Mistake> {
        for (n, step) in self.solution.iter().enumerate() {
            step.validate().map_err(|it| below(&format!("{place}.solution[{n}]"), it))?;
        }
        Ok(Task {
            checks: Check::list(&format!("{place}.expected"), self.expected.0)?,
            place,
            id: self.id.to_string(),
            kind: self.kind.map(|kind| kind.to_string()),
            level: self.level,
            split: self.split,
            prompt: self.prompt.to_string(),
            role: self.role.unwrap_or(role),
            user: self.user,
            given: self.given,
            faults: self.faults.0,
            solution: self.solution.0,
        })
    }
}

impl Suite {
    /// Only a suite that `is_file` may take its seed from another file.
    pub(super) async fn parse(path: &Path, text: String, is_file: bool) -> Result<Suite, RunError> {
        let file: TaskFile = read_yaml(&text)
            .map_err(|error| in_file(path)(FileMistake::new(error, FileKind::Tasks)))?;
        let mistake = |invalid| in_file(path)(FileMistake::locate(&text, invalid));
        file.validate().map_err(mistake)?;
        let origin = match file.seed {
            Shorthand::Full(seed) => {
                Arc::new(seed.build().await.map_err(|invalid| mistake(below("seed", invalid)))?)
            }
            Shorthand::Text(name) if !is_file || !name.contains(['.', '/']) => {
                seed::built_in(&name).await.map_err(mistake)?
            }
            Shorthand::Text(name) => {
                let path = path.with_file_name("").join(name);
                let seed = read(&path).map_err(|error| {
                    mistake(Mistake::new("seed", format!("{}: {error}", path.display())))
                })?;
                seed::from_text(&seed).await.map_err(in_file(&path))?
            }
        };
        let task = |(n, entry): (usize, Entry)| entry.into_task(format!("tasks[{n}]"), file.role);
        let tasks = file.tasks.0.into_iter().enumerate().map(task);
        let tasks: Vec<Task> = tasks.collect::<Result<_, _>>().map_err(mistake)?;
        Ok(Suite {
            name: path.display().to_string(),
            is_generated: false,
            origin,
            policy: file.policy.to_string(),
            diner: file.diner,
            together: if file.mode == Mode::Isolated { tasks.len() } else { 1 },
            tasks,
            checks: Check::list("expected", file.expected.0).map_err(mistake)?,
            scenarios: [None].into_iter().chain(file.scenarios.0.into_iter().map(Some)).collect(),
            text,
        })
    }

    pub(super) fn require_solutions(&self, tasks: &[usize]) -> Result<(), RunError> {
        let unsolved = tasks.iter().map(|n| &self.tasks[*n]).find(|task| task.solution.is_empty());
        unsolved.map_or(Ok(()), |task| {
            Err(self.mistake(Mistake::new(&task.place, "has no solution to run")))
        })
    }

    pub(super) fn mistake(&self, invalid: Mistake) -> RunError {
        in_file(Path::new(&self.name))(FileMistake::locate(&self.text, invalid))
    }
}

impl TaskFile {
    fn validate(&self) -> Result<(), Mistake> {
        if self.version.is_some_and(|version| version.get() != 2) {
            return Err(Mistake::new("version", "must be 2"));
        }
        if self.tasks.is_empty() {
            return Err(Mistake::new("tasks", "must have a task"));
        }
        for (n, task) in self.tasks.iter().enumerate() {
            if self.tasks[..n].iter().any(|earlier| earlier.id == task.id) {
                return Err(Mistake::new(
                    format!("tasks[{n}].id"),
                    "is also the id of an earlier task",
                ));
            }
            if task.prompt.is_empty() {
                return Err(Mistake::new(format!("tasks[{n}].prompt"), "must not be blank"));
            }
        }
        Ok(())
    }
}

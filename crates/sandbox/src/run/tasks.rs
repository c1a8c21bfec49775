//! Task files. A whole file is checked, and its seed is built, before any agent starts.

use std::{fs::File, io::Read, path::Path, sync::Arc};

use maitre_engine::{
    Bounded, Email, FileError, Labels, Line, List, Name, Text, file_text, read_yaml,
};
use maitre_text::{FileKind, FileMistake, Mistake};
use serde::{Deserialize, Serialize};

use super::RunError;
use crate::{
    grading::{Check, Structured},
    seed::{self, Given, Seed},
    shorthand::Shorthand,
    world::{Fault, Origin},
};

const BUILT_IN: [(&str, &str); 2] = [
    ("host-suite", include_str!("../../suites/host.yaml")),
    ("diner-suite", include_str!("../../suites/diner.yaml")),
];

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
    prompt: Text<20_000>,
    #[serde(rename = "as")]
    role: Option<Role>,
    #[serde(default)]
    given: Given,
    #[serde(default)]
    expected: Expected,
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
    pub prompt: String,
    pub role: Role,
    pub given: Given,
    pub checks: Vec<Check>,
}

pub struct Suite {
    pub(super) name: String,
    text: String,
    pub(super) origin: Arc<Origin>,
    pub(super) policy: String,
    pub(super) diner: Profile,
    pub(super) tasks: Vec<Task>,
    /// How many tasks in a row share a world.
    pub(super) together: usize,
    pub(super) checks: Vec<Check>,
    /// None is the scenario with no fault.
    pub(super) scenarios: Vec<Option<Fault>>,
}

pub(super) fn below(parent: &str, Mistake { field, problem }: Mistake) -> Mistake {
    Mistake::new([parent, &field].join(".").trim_matches('.'), problem)
}

fn checks(parent: &str, expected: Expected) -> Result<Vec<Check>, Mistake> {
    let check = |(n, given)| {
        Check::new(given)
            .map_err(|invalid| below(parent, below(&format!("expected[{n}]"), invalid)))
    };
    expected.0.into_iter().enumerate().map(check).collect()
}

fn in_file(path: &Path) -> impl Fn(FileMistake) -> RunError {
    move |error| RunError::Configuration(format!("{}: {error}", path.display()))
}

fn worded(error: FileError) -> FileMistake {
    FileMistake::new(error, FileKind::Tasks)
}

fn read(path: &Path) -> Result<String, FileMistake> {
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(seed::MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| FileMistake { line: None, field: None, problem: error.to_string() })?;
    file_text(&bytes, seed::MAX_BYTES).map(Into::into).map_err(worded)
}

impl Suite {
    /// `path` may also be the name of a built-in suite.
    pub async fn load(path: &Path) -> Result<Suite, RunError> {
        let built_in = BUILT_IN.iter().find(|(name, _)| path == Path::new(name) && !path.exists());
        let text = built_in
            .map_or_else(|| read(path), |(_, text)| Ok((*text).into()))
            .map_err(in_file(path))?;
        let file: TaskFile = read_yaml(&text).map_err(worded).map_err(in_file(path))?;
        let mistake = |invalid| in_file(path)(FileMistake::locate(&text, invalid));
        file.validate().map_err(mistake)?;
        let origin = match file.seed {
            Shorthand::Full(seed) => {
                Arc::new(seed.build().await.map_err(|invalid| mistake(below("seed", invalid)))?)
            }
            Shorthand::Text(name) if !name.contains(['.', '/']) => {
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
        let task = |(n, Entry { id, prompt, role, given, expected })| {
            let place = format!("tasks[{n}]");
            Ok(Task {
                checks: checks(&place, expected)?,
                place,
                id: id.to_string(),
                prompt: prompt.to_string(),
                role: role.unwrap_or(file.role),
                given,
            })
        };
        let tasks: Vec<Task> = file
            .tasks
            .0
            .into_iter()
            .enumerate()
            .map(task)
            .collect::<Result<_, _>>()
            .map_err(mistake)?;
        let (first_name, last_name, phone, allergies, dietary) = Default::default();
        Ok(Suite {
            name: path.display().to_string(),
            origin,
            policy: file.policy.to_string(),
            diner: file.diner.unwrap_or(Profile {
                email: Email::stored("diner@example.com"),
                first_name,
                last_name,
                phone,
                allergies,
                dietary,
            }),
            together: if file.mode == Mode::Isolated { tasks.len() } else { 1 },
            tasks,
            checks: checks("", file.expected).map_err(mistake)?,
            scenarios: [None].into_iter().chain(file.scenarios.0.into_iter().map(Some)).collect(),
            text,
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

//! Draws a bench's tasks from its kinds.
//!
//! A bench is a task file that has `kinds` in place of `tasks`. A kind is a task with blanks, such as
//! `<venue.name>`, which are filled from the file's `draws` or its own. Each draw is a list to pick
//! from, and `{one_of: [...]}` anywhere picks one of its items.

use fastrand::Rng;
use maitre_engine::read_yaml;
use maitre_runtime::Params;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::template;

const TASKS_OF_A_KIND: u64 = 6;
/// So many of each kind's tasks are the test split, which no seed changes.
const TESTS_OF_A_KIND: u64 = 2;

#[derive(Deserialize)]
struct Bench {
    draws: Params,
    kinds: Vec<Kind>,
    #[serde(flatten)]
    rest: Params,
}

#[derive(Deserialize)]
struct Kind {
    kind: String,
    #[serde(default)]
    draws: Params,
    #[serde(flatten)]
    task: Params,
}

/// A seed that is the same on every machine and in every release.
pub(super) fn seed_of(text: &str) -> u64 {
    text.bytes().fold(0, |seed, byte| Rng::with_seed(seed ^ u64::from(byte)).u64(..))
}

/// The task file, as JSON with one task to a line. Ids start with `prefix`, and tell nothing of the
/// kind.
pub(super) fn generate(bench: &str, prefix: &str, seed: u64) -> Result<String, String> {
    let Bench { draws, kinds, rest } = read_yaml(bench).map_err(|error| format!("{error:?}"))?;
    let mut tasks = Vec::new();
    for round in 0..TASKS_OF_A_KIND {
        for Kind { kind, draws: own, task } in &kinds {
            let (split, seed) = if round < TESTS_OF_A_KIND { ("test", 0) } else { ("dev", seed) };
            let mut rng = Rng::with_seed(seed_of(&format!("{kind} {round} {seed}")));
            let mut drawn = json!({});
            // A draw may use those before it. A kind's own come first, or in the place of the file's.
            let new = own.iter().filter(|(name, _)| !draws.contains_key(*name));
            for (name, options) in
                new.chain(draws.iter().map(|(name, it)| (name, own.get(name).unwrap_or(it))))
            {
                let option = choose(&json!({"one_of": options}), &mut rng);
                drawn[name] = fill(&option, &drawn)?;
            }
            let id = format!("{prefix}-{:03}", tasks.len() + 1);
            let mut fields = Params::from_iter(
                [("id", &*id), ("kind", kind), ("split", split)]
                    .map(|(name, text)| (name.into(), text.into())),
            );
            fields.extend(task.clone());
            tasks.push(fill(&choose(&fields.into(), &mut rng), &drawn)?.to_string());
        }
    }
    let settings: String =
        rest.iter().map(|(name, value)| format!("\"{name}\": {value},\n")).collect();
    Ok(format!("{{\n{settings}\"tasks\": [\n{}\n]}}\n", tasks.join(",\n")))
}

fn choose(value: &Value, rng: &mut Rng) -> Value {
    match value {
        Value::Object(fields) => match fields.get("one_of").and_then(Value::as_array) {
            Some(options) => choose(&options[rng.u32(..options.len() as u32) as usize], rng),
            None => fields.iter().map(|(name, value)| (name.clone(), choose(value, rng))).collect(),
        },
        Value::Array(items) => items.iter().map(|value| choose(value, rng)).collect(),
        other => other.clone(),
    }
}

fn fill(value: &Value, drawn: &Value) -> Result<Value, String> {
    let look_up =
        |name: &str| name.split('.').try_fold(drawn, |value, part| value.get(part)).cloned();
    template::fill(value, ('<', '>'), &look_up)
}

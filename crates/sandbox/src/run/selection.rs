//! Narrows a suite to the trials that were asked for.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    RunError, Suite,
    tasks::{Split, Task},
};
use crate::world::Fault;

/// An empty list leaves everything in.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Selection {
    pub tasks: Vec<String>,
    pub kinds: Vec<String>,
    pub levels: Vec<u8>,
    pub split: Option<Split>,
    /// The names of faults. The scenario with no fault is `none`.
    pub scenarios: Vec<String>,
}

impl Selection {
    fn has(&self, task: &Task) -> bool {
        (self.tasks.is_empty() || self.tasks.contains(&task.id))
            && (self.kinds.is_empty()
                || task.kind.as_ref().is_some_and(|it| self.kinds.contains(it)))
            && (self.levels.is_empty() || task.level.is_some_and(|it| self.levels.contains(&it)))
            && (self.split.is_none() || self.split == task.split)
    }
}

impl Suite {
    /// The numbers of the selected tasks.
    pub(crate) fn select(&self, selection: &Selection) -> Result<Vec<usize>, RunError> {
        let refuse =
            |what: String| Err(RunError::Configuration(format!("{} has no {what}", self.name)));
        if let Some(id) =
            selection.tasks.iter().find(|id| self.tasks.iter().all(|it| it.id != **id))
        {
            return refuse(format!("task {id:?}"));
        }
        let is_unknown =
            |kind: &&String| self.tasks.iter().all(|it| it.kind.as_ref() != Some(kind));
        if let Some(kind) = selection.kinds.iter().find(is_unknown) {
            return refuse(format!("kind {kind:?}"));
        }
        let selected: Vec<_> =
            (0..self.tasks.len()).filter(|n| selection.has(&self.tasks[*n])).collect();
        match selected.len() {
            0 => refuse("such task".into()),
            count if count < self.together => Err(RunError::Configuration(
                "tasks that share a world cannot be run apart: set mode: independent".into(),
            )),
            _ => Ok(selected),
        }
    }

    pub(super) fn select_scenarios(
        &self,
        names: &[String],
    ) -> Result<Vec<Option<Fault>>, RunError> {
        let name = |fault: &Option<Fault>| {
            fault.as_ref().map_or("none".into(), |fault| fault.name.to_string())
        };
        if let Some(unknown) =
            names.iter().find(|wanted| self.scenarios.iter().all(|it| name(it) != **wanted))
        {
            return Err(RunError::Configuration(format!(
                "{} has no scenario {unknown:?}",
                self.name
            )));
        }
        Ok(self
            .scenarios
            .iter()
            .filter(|it| names.is_empty() || names.contains(&name(it)))
            .cloned()
            .collect())
    }

    /// The `id`, `kind`, `level`, `split` and `prompt` of each selected task.
    pub fn list(&self, selection: &Selection) -> Result<Vec<Value>, RunError> {
        let entry = |n: usize| {
            let Task { id, kind, level, split, prompt, .. } = &self.tasks[n];
            json!({"id": id, "kind": kind, "level": level, "split": split, "prompt": prompt})
        };
        Ok(self.select(selection)?.into_iter().map(entry).collect())
    }
}

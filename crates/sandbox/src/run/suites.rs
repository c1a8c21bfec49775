//! Where a suite comes from: a file, text that was sent, or the program itself.

use std::{fs::File, io::Read, path::Path, sync::Arc};

use maitre_engine::file_text;
use maitre_text::{FileKind, FileMistake};
use tokio::sync::OnceCell;

use super::{RunError, Suite, generator};
use crate::seed;

/// Each suite's name and text, and the start of its tasks' ids if they are generated.
const BUILT_IN: [(&str, &str, Option<&str>); 4] = [
    ("diner-bench", include_str!("../../suites/diner-bench.yaml"), Some("diner")),
    ("host-bench", include_str!("../../suites/host-bench.yaml"), Some("host")),
    ("diner-suite", include_str!("../../suites/diner.yaml"), None),
    ("host-suite", include_str!("../../suites/host.yaml"), None),
];

pub(crate) fn built_in_names() -> [&'static str; BUILT_IN.len()] {
    BUILT_IN.map(|(name, ..)| name)
}

pub(super) fn in_file(path: &Path) -> impl Fn(FileMistake) -> RunError {
    move |error| RunError::Configuration(format!("{}: {error}", path.display()))
}

pub(super) fn read(path: &Path) -> Result<String, FileMistake> {
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(seed::MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| FileMistake { line: None, field: None, problem: error.to_string() })?;
    file_text(&bytes, seed::MAX_BYTES)
        .map(Into::into)
        .map_err(|error| FileMistake::new(error, FileKind::Tasks))
}

impl Suite {
    /// `path` may also be the name of a built-in suite. `seed` draws other tasks for a bench.
    pub async fn load(path: &Path, seed: Option<u64>) -> Result<Suite, RunError> {
        let built_in =
            BUILT_IN.iter().position(|(name, ..)| path == Path::new(name) && !path.exists());
        if seed.is_some() && built_in.is_none_or(|n| BUILT_IN[n].2.is_none()) {
            return Err(RunError::Configuration("--seed is for diner-bench and host-bench".into()));
        }
        match built_in {
            Some(n) => Suite::built_in(n, seed.unwrap_or_default()).await,
            None => Suite::parse(path, read(path).map_err(in_file(path))?, true).await,
        }
    }

    /// The suite with this name, or else this text. It can name no file on the server.
    pub(crate) async fn sent(name_or_text: &str) -> Result<Arc<Suite>, RunError> {
        static BUILT: [OnceCell<Arc<Suite>>; BUILT_IN.len()] = [const { OnceCell::const_new() }; _];
        match built_in_names().iter().position(|name| *name == name_or_text) {
            Some(n) => BUILT[n]
                .get_or_try_init(async || Suite::built_in(n, 0).await.map(Arc::new))
                .await
                .cloned(),
            None if name_or_text.contains(':') => {
                Suite::parse(Path::new("tasks"), name_or_text.into(), false).await.map(Arc::new)
            }
            None => Err(RunError::Configuration(format!(
                "must be one of {}, or a task file's text",
                built_in_names().join(", ")
            ))),
        }
    }

    async fn built_in(n: usize, seed: u64) -> Result<Suite, RunError> {
        let (name, text, prefix) = BUILT_IN[n];
        let generated = prefix.map(|prefix| generator::generate(text, prefix, seed));
        let text = generated.unwrap_or_else(|| Ok(text.into())).map_err(RunError::Broken)?;
        Ok(Suite {
            is_generated: prefix.is_some(),
            ..Suite::parse(Path::new(name), text, false).await?
        })
    }

    /// The task file.
    pub fn text(&self) -> &str {
        &self.text
    }
}

//! Runs the agent's command for one task, within a time limit, and leaves none of its processes behind.

use std::{
    ffi::OsString,
    process::Stdio,
    time::{Duration, Instant},
};

use tokio::{
    io::{AsyncRead, AsyncReadExt},
    process::Command,
    time::timeout,
};

use super::RunError;
use crate::report::{Attempt, Status};

const OUTPUT_KEPT: usize = 64 << 10;
/// How long to go on reading output after the agent ends. A process that left its group may keep
/// the pipes open.
const OUTPUT_GRACE: Duration = Duration::from_secs(1);

pub struct Agent {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    /// The time that the agent has for each task.
    pub time_limit: Duration,
}

/// Kills a process group when it is dropped, as it is if the run is interrupted.
struct Group(Option<u32>);

impl Drop for Group {
    fn drop(&mut self) {
        #[cfg(unix)]
        if let Some(leader) = self.0.and_then(|id| rustix::process::Pid::from_raw(id as i32)) {
            _ = rustix::process::kill_process_group(leader, rustix::process::Signal::KILL);
        }
    }
}

async fn keep_tail(pipe: Option<impl AsyncRead + Unpin>, tail: &mut Vec<u8>) {
    let Some(mut pipe) = pipe else { return };
    while pipe.read_buf(tail).await.is_ok_and(|count| count > 0) {
        if tail.len() > 2 * OUTPUT_KEPT {
            tail.drain(..tail.len() - OUTPUT_KEPT);
        }
    }
}

impl Agent {
    pub(super) async fn run(
        &self,
        task: &str,
        variables: Vec<(&str, String)>,
    ) -> Result<Attempt, RunError> {
        let mut command = Command::new(&self.program);
        command
            .args(&self.arguments)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true);
        // These variables would let the agent read its grades or reach a real book.
        command.env_remove("MAITRE_WORLD_ADMIN_KEY").env_remove("MAITRE_DATABASE").envs(variables);
        #[cfg(unix)]
        command.process_group(0);
        let unstartable = |error| {
            RunError::Configuration(format!("cannot start {}: {error}", self.program.display()))
        };
        let (began, mut child) = (Instant::now(), command.spawn().map_err(unstartable)?);
        let (group, pipes, mut stdout, mut stderr) =
            (Group(child.id()), (child.stdout.take(), child.stderr.take()), Vec::new(), Vec::new());
        let (exit, seconds) = {
            let mut reading = std::pin::pin!(async {
                tokio::join!(keep_tail(pipes.0, &mut stdout), keep_tail(pipes.1, &mut stderr))
            });
            let (mut ending, mut is_read) =
                (std::pin::pin!(timeout(self.time_limit, child.wait())), false);
            let exit = loop {
                tokio::select! {
                    exit = &mut ending => break exit,
                    _ = &mut reading, if !is_read => is_read = true,
                }
            };
            let seconds = began.elapsed().as_secs_f64();
            drop(group);
            if !is_read {
                _ = timeout(OUTPUT_GRACE, reading).await;
            }
            (exit, seconds)
        };
        let (status, ending) = match exit {
            Err(_) => (Status::TimedOut, format!("timed out after {:?}", self.time_limit)),
            Ok(Ok(exit)) if exit.success() => (Status::Passed, "finished".into()),
            Ok(Ok(exit)) => (Status::Crashed, format!("crashed ({exit})")),
            Ok(Err(error)) => {
                return Err(RunError::Broken(format!("cannot wait for the agent: {error}")));
            }
        };
        let [stdout, stderr] =
            [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ok(Attempt { task: task.into(), status, ending, seconds, stdout, stderr })
    }
}

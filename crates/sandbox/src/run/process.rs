//! Runs a command within a time limit, and leaves none of its processes behind.

use std::{
    ffi::{OsStr, OsString},
    process::Stdio,
    time::{Duration, Instant},
};

use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWriteExt},
    process::Command,
    time::timeout,
};

use super::RunError;
use crate::report::{Attempt, Status};

pub(super) const OUTPUT_KEPT: usize = 64 << 10;
/// How long to go on reading output after the command ends. A process that left its group may keep
/// the pipes open.
const OUTPUT_GRACE: Duration = Duration::from_secs(1);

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

/// A variable with no value is taken out of the command's environment.
pub(super) async fn run(
    program: &OsStr,
    arguments: &[OsString],
    variables: Vec<(&str, Option<String>)>,
    input: Option<String>,
    time_limit: Duration,
) -> Result<Attempt, RunError> {
    let mut command = Command::new(program);
    command
        .args(arguments)
        .stdin(if input.is_some() { Stdio::piped() } else { Stdio::null() })
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .kill_on_drop(true);
    for (name, value) in variables {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    #[cfg(unix)]
    command.process_group(0);
    let unstartable =
        |error| RunError::Configuration(format!("cannot start {}: {error}", program.display()));
    let (began, mut child) = (Instant::now(), command.spawn().map_err(unstartable)?);
    if let Some((mut pipe, input)) = child.stdin.take().zip(input) {
        // A command need not read its input.
        tokio::spawn(async move { drop(pipe.write_all(input.as_bytes()).await) });
    }
    let (group, pipes, mut stdout, mut stderr) =
        (Group(child.id()), (child.stdout.take(), child.stderr.take()), Vec::new(), Vec::new());
    let (exit, seconds) = {
        let mut reading = std::pin::pin!(async {
            tokio::join!(keep_tail(pipes.0, &mut stdout), keep_tail(pipes.1, &mut stderr))
        });
        let (mut ending, mut is_read) = (std::pin::pin!(timeout(time_limit, child.wait())), false);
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
    let ended = match exit {
        Err(_) => Attempt::timed_out(time_limit),
        Ok(Ok(exit)) if exit.success() => Attempt::answering(String::new()),
        Ok(Ok(exit)) => Attempt {
            status: Status::Crashed,
            ending: format!("crashed ({exit})"),
            ..Attempt::default()
        },
        Ok(Err(error)) => {
            return Err(RunError::Broken(format!(
                "cannot wait for {}: {error}",
                program.display()
            )));
        }
    };
    let [stdout, stderr] =
        [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Attempt { seconds, stdout, stderr, ..ended })
}

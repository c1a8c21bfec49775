//! Writes that may need a long search. Such a write is undone, its questions are answered, and it
//! is run again. Meanwhile this node's other changes to that day wait, so that the answers are
//! still about the day as it stands.

use std::{convert::Infallible, sync::Arc, time::Duration};

use maitre_engine::{Question, Solver};
use tokio::{
    sync::{Mutex, RwLock},
    time::{Instant, timeout_at},
};

use super::{MOST_RUNS, QUICK_STEPS};
use crate::{
    actor::Actor,
    audit::Audited,
    commit_queue::WritePlan,
    error::{Error, Result},
    maitre::Maitre,
    outcome::Outcome,
    venue_day::VenueDay,
    write_context::WriteContext,
};

/// A write that has waited this long for searches is refused, since its caller may have given up.
/// The concierge takes an order for lost after a minute.
const LONGEST_POSTPONEMENT: Duration = Duration::from_secs(30);

/// The writes to one day at one venue, while any of them needs a long search.
#[derive(Default)]
pub(super) struct WriteQueue {
    /// Held by the write whose questions are being answered.
    turn: Mutex<()>,
    /// That write holds this too. Writes that need no search share it, so all that have gathered
    /// go together, ahead of the next turn.
    changing: RwLock<()>,
}

/// A write that can be run more than once.
trait Work<T, R>: Fn(&mut WriteContext) -> Result<Outcome<T, R>> + Send + Sync + 'static {}

impl<T, R, W> Work<T, R> for W where
    W: Fn(&mut WriteContext) -> Result<Outcome<T, R>> + Send + Sync + 'static
{
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Run {
    /// Stops at a long search, and gives way to a write that has the turn.
    First,
    /// Stops at a long search.
    Again,
    /// Does its own searching.
    Last,
}

/// Why a run was undone.
enum Undone<R> {
    Refused(R),
    Postponed(Postponed),
}

enum Postponed {
    Unsolved(Vec<Question>),
    GaveWay(Arc<WriteQueue>),
}

impl Maitre {
    /// Like [`Maitre::write`], for work that may seat a party or free a table. It may be run more
    /// than once, and only its last run is kept.
    pub async fn write_with_searches<T: Send + 'static>(
        &self,
        actor: Actor,
        work: impl Fn(&mut WriteContext) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        let work = move |ctx: &mut WriteContext| work(ctx).map(Outcome::Done);
        let written = self.try_write_with_searches::<T, Infallible>(actor, None, work).await;
        written.result.map(|Outcome::Done(output)| output)
    }

    /// Like `write_with_searches`, for work that may be refused, and is then undone.
    pub async fn try_write_with_searches<T: Send + 'static, R: Send + 'static>(
        &self,
        actor: Actor,
        plan: Option<WritePlan>,
        work: impl Fn(&mut WriteContext) -> Result<Outcome<T, R>> + Send + Sync + 'static,
    ) -> Audited<Outcome<T, R>> {
        let work = Arc::new(work);
        let first = if self.queues_searches() { Run::First } else { Run::Last };
        match self.run_write(&actor, plan, &work, first).await {
            Ok(written) => written,
            Err(postponed) => {
                let finished = Box::pin(self.finish_write(&actor, &work, postponed));
                finished.await.unwrap_or_else(Audited::from)
            }
        }
    }

    async fn finish_write<T: Send + 'static, R: Send + 'static>(
        &self,
        actor: &Actor,
        work: &Arc<impl Work<T, R>>,
        mut postponed: Postponed,
    ) -> Result<Audited<Outcome<T, R>>> {
        let deadline = Instant::now() + LONGEST_POSTPONEMENT;
        if let Postponed::GaveWay(queue) = postponed {
            let _changing = before(deadline, queue.changing.read()).await?;
            postponed = match self.run_write(actor, None, work, Run::Again).await {
                Ok(written) => return Ok(written),
                Err(postponed) => postponed,
            };
        }
        let mut questions = postponed.into_questions();
        let queue = questions.first().map(|first| self.searches.writes.join(VenueDay::of(first)));
        let queue = queue.unwrap_or_default();
        let _turn = match queue.turn.try_lock() {
            Ok(turn) => turn,
            Err(_) => {
                // The writes that are ahead will have changed the day.
                questions.clear();
                before(deadline, queue.turn.lock()).await?
            }
        };
        let _changing = before(deadline, queue.changing.write()).await?;
        let mut runs = 0;
        loop {
            before(deadline, self.answer_questions(questions)).await??;
            runs += 1;
            let run = if runs < MOST_RUNS { Run::Again } else { Run::Last };
            questions = match self.run_write(actor, None, work, run).await {
                Ok(written) => return Ok(written),
                Err(postponed) => postponed.into_questions(),
            };
        }
    }

    async fn run_write<T: Send + 'static, R: Send + 'static>(
        &self,
        actor: &Actor,
        plan: Option<WritePlan>,
        work: &Arc<impl Work<T, R>>,
        run: Run,
    ) -> Result<Audited<Outcome<T, R>>, Postponed> {
        let work = work.clone();
        let work = move |ctx: &mut WriteContext| run_on_writer(ctx, &*work, run);
        let Audited { result, target } = self.try_write_planned(actor.clone(), plan, work).await;
        let result = match result {
            Ok(Outcome::Done(output)) => Ok(Outcome::Done(output)),
            Ok(Outcome::Refused(Undone::Refused(refusal))) => Ok(Outcome::Refused(refusal)),
            Ok(Outcome::Refused(Undone::Postponed(postponed))) => return Err(postponed),
            Err(error) => Err(error),
        };
        Ok(Audited { result, target })
    }
}

/// Gives up a wait between two runs of a write, when nothing of it is in the database.
async fn before<T>(deadline: Instant, wait: impl Future<Output = T>) -> Result<T> {
    let waited = timeout_at(deadline, wait).await;
    waited.map_err(|_| Error::unavailable("a write waited too long for a seating plan"))
}

impl Postponed {
    fn into_questions(self) -> Vec<Question> {
        match self {
            Postponed::Unsolved(questions) => questions,
            Postponed::GaveWay(_) => Vec::new(),
        }
    }
}

fn run_on_writer<T, R>(
    ctx: &mut WriteContext,
    work: &impl Work<T, R>,
    run: Run,
) -> Result<Outcome<T, Undone<R>>> {
    let searches = &ctx.core.searches;
    if run != Run::Last {
        ctx.solver = Solver::with_steps(&searches.findings, QUICK_STEPS);
    }
    let outcome = work(ctx)
        .and_then(|outcome| outcome.try_map(|output| ctx.publish_freed_tables().map(|()| output)));
    let postpone = |postponed| Ok(Outcome::Refused(Undone::Postponed(postponed)));
    // Even an error may be due to a party that was refused only for want of an answer.
    if ctx.solver.has_questions() {
        return postpone(Postponed::Unsolved(ctx.solver.take_questions()));
    }
    let output = match outcome? {
        Outcome::Done(output) => output,
        Outcome::Refused(refusal) => return Ok(Outcome::Refused(Undone::Refused(refusal))),
    };
    let mut queues = ctx.floor_changes.days().filter_map(|day| searches.writes.get(&day));
    match queues.find(|queue| run == Run::First && queue.changing.try_read().is_err()) {
        Some(queue) => postpone(Postponed::GaveWay(queue)),
        None => Ok(Outcome::Done(output)),
    }
}

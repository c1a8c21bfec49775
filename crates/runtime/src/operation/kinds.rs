//! The kinds of operation, by how they run.

use std::convert::Infallible;

use crate::{
    actor::Actor,
    audit::Audited,
    call::{
        execution::Execution,
        payload::{Output, Reply},
    },
    error::Result,
    hooks::BoxFuture,
    maitre::Maitre,
    operation::Operation,
    outcome::Outcome,
    reader::Reader,
    spec::Effect,
    write_context::WriteContext,
};

/// An operation that only reads.
pub trait Query: Operation {
    /// This may be run more than once: first from memory alone, and then if need be with the store,
    /// or after a long search for a seating plan.
    fn run(&self, reader: &mut Reader) -> Result<Self::Output>;
}

/// An operation that writes, in one transaction.
pub trait Command: Operation + Clone + Sync {
    /// This may be run more than once, if it needs a long search for a seating plan. Only the last
    /// run is kept.
    fn run(self, ctx: &mut WriteContext) -> Result<Self::Output>;
}

/// An operation that may call other machines, and so runs outside a transaction. It ends with a
/// command, which is audited and replayed like any other.
pub trait ExternalCommand: Operation {
    fn run(
        self,
        maitre: Maitre,
        actor: Actor,
    ) -> impl Future<Output = Result<Finish<Self::Output>>> + Send;
}

/// The command with which an external command ends.
pub type Finish<T> = Box<dyn FnOnce(&mut WriteContext) -> Result<T> + Send>;

/// An operation with its input read, ready to run.
pub enum Prepared {
    Query(PreparedQuery),
    Write(Box<dyn FnOnce(Execution) -> BoxFuture<'static, Audited<Reply<Output>>> + Send>),
}

pub(crate) type PreparedQuery = Box<dyn Fn(&mut Reader) -> Result<Output> + Send>;

impl Prepared {
    pub fn write<F>(run: impl FnOnce(Execution) -> F + Send + 'static) -> Prepared
    where
        F: Future<Output = Audited<Reply<Output>>> + Send + 'static,
    {
        Prepared::Write(Box::new(|execution| Box::pin(run(execution))))
    }
}

/// An operation that can be called. Every [`Query`], [`Command`] and [`ExternalCommand`] is one,
/// and any other operation implements this itself. `Kind` only keeps the blanket implementations
/// from overlapping.
pub trait Runnable<Kind = ()>: Operation {
    fn prepare(self) -> Prepared;
}

pub struct AsQuery;

pub struct AsCommand;

pub struct AsExternalCommand;

impl<Q: Query> Runnable<AsQuery> for Q {
    fn prepare(self) -> Prepared {
        const { assert!(matches!(Q::SPEC.effect, Effect::Searches | Effect::Reads)) };
        Prepared::Query(Box::new(move |reader| self.run(reader).map(Output::of)))
    }
}

impl<C: Command> Runnable<AsCommand> for C {
    fn prepare(self) -> Prepared {
        const { assert!(matches!(C::SPEC.effect, Effect::Writes | Effect::Overwrites)) };
        let command =
            move |ctx: &mut WriteContext| self.clone().run(ctx).map(Output::of).map(Outcome::Done);
        Prepared::write(async |execution| {
            let written = execution.try_commit::<Infallible>(None, command).await;
            written.map(|Outcome::Done(reply)| reply)
        })
    }
}

impl<E: ExternalCommand> Runnable<AsExternalCommand> for E {
    fn prepare(self) -> Prepared {
        Prepared::write(|execution| {
            let running = self.run(execution.maitre.clone(), execution.call.actor.clone());
            execution.run_external(Box::pin(async {
                let finish = running.await?;
                Ok(Box::new(|ctx: &mut WriteContext| finish(ctx).map(Output::of)) as Finish<Output>)
            }))
        })
    }
}

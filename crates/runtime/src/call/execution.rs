//! A call that writes. Its change, its charge, its audit entry and its stored reply commit together.

use std::convert::Infallible;

use maitre_engine::{Digest, Money};
use maitre_store::tables::{audit, replies};

use crate::{
    audit::{AuditTarget, Audited},
    call::{
        Call,
        audited_writes::audit_write,
        bill,
        idempotency::Replay,
        payload::{Output, Reply},
    },
    commit_queue::WritePlan,
    error::{Error, Result},
    hooks::BoxFuture,
    maitre::Maitre,
    operation::kinds::Finish,
    outcome::Outcome,
    write_context::WriteContext,
};

/// A call that writes, once its caller's rights and its input have been checked.
pub struct Execution {
    pub maitre: Maitre,
    pub call: Call,
    replay: Option<Replay>,
    /// True once external work has been done. The call can then no longer be refused for lack of
    /// credit.
    is_done: bool,
}

impl Execution {
    pub(crate) fn new(maitre: Maitre, call: Call, replay: Option<Replay>) -> Execution {
        Execution { maitre, call, replay, is_done: false }
    }

    /// A secret that is the same for every retry of this call. None if the call has no idempotency
    /// key.
    pub fn retry_seed(&self) -> Option<Digest> {
        self.replay.as_ref().map(|replay| replay.secret)
    }

    /// What this call costs its caller's credit, if it is paid that way.
    pub fn price_from_credit(&self) -> Option<Money> {
        let price = self.maitre.hooks.meter.as_ref()?.price_of(&self.call);
        price.filter(|_| self.call.actor.caller.has_credit())
    }

    /// Commits a command, which may be run more than once. A refusal is neither charged nor stored.
    pub async fn try_commit<R: Send + 'static>(
        self,
        plan: Option<WritePlan>,
        command: impl Fn(&mut WriteContext) -> Result<Outcome<Output, R>> + Send + Sync + 'static,
    ) -> Audited<Outcome<Reply<Output>, R>> {
        let (maitre, actor) = (self.maitre.clone(), self.call.actor.clone());
        // A call with a price also locks its caller's credit, which a plan does not provide for.
        let plan = plan.filter(|_| maitre.meter_for(&self.call).is_none()).map(|plan| WritePlan {
            idempotency_key: self.replay.as_ref().map(|replay| replay.key_hash),
            ..plan
        });
        maitre.try_write_with_searches(actor, plan, move |ctx| self.run(ctx, &command)).await
    }

    /// Commits the command with which external work ends.
    async fn finish(self, command: Finish<Output>) -> Audited<Reply<Output>> {
        let (maitre, actor) = (self.maitre.clone(), self.call.actor.clone());
        let work = move |ctx: &mut WriteContext| {
            self.run::<Infallible>(ctx, |ctx| command(ctx).map(Outcome::Done))
        };
        maitre.try_write(actor, work).await.map(|Outcome::Done(reply)| reply)
    }

    /// Runs a command in its transaction, unless the call is a retry that has a stored reply.
    fn run<R>(
        &self,
        ctx: &mut WriteContext,
        command: impl FnOnce(&mut WriteContext) -> Result<Outcome<Output, R>>,
    ) -> Result<Outcome<Reply<Output>, R>> {
        let Execution { ref call, ref replay, is_done, .. } = *self;
        let operation = call.action.spec.name;
        if let Some(replay) = replay
            && let Some(json) = replay.stored_reply(ctx.tx)?
        {
            let entry =
                ctx.actor.audit_entry(operation, ctx.now, AuditTarget::default(), "replayed");
            audit::insert(ctx.tx, &entry)?;
            let output = Output::Json(json);
            return Ok(Outcome::Done(Reply { output, replayed: true, billing: None }));
        }
        if let Some(meter) = ctx.core.meter_for(call).filter(|_| !is_done) {
            meter.check_funds(ctx.core, ctx.tx, call, 0)?;
        }
        command(ctx)?.try_map(|output| {
            // The caller's credit is locked after the venue, as it is when a checkout is paid.
            let billing = bill(ctx, call, is_done)?;
            audit_write(ctx, operation)?;
            if let Some(replay) = replay {
                replay.store(ctx, &output.to_json()?)?;
            }
            Ok(Reply { output, replayed: false, billing })
        })
    }

    /// Runs work that calls other machines, and then commits the command that the work returns. It
    /// runs in its own task, so that a caller who hangs up does not stop it half-way.
    pub async fn run_external(
        self,
        work: BoxFuture<'static, Result<Finish<Output>>>,
    ) -> Audited<Reply<Output>> {
        let task = tokio::spawn(async move {
            let (maitre, account) = (self.maitre.clone(), self.call.actor.caller.id().clone());
            let counted = maitre.meter_for(&self.call).map(|_| maitre.in_flight.begin(&account));
            match self.run_unless_replayed(counted.as_ref().map_or(0, |it| it.others), work).await {
                Ok(finish) => Execution { is_done: true, ..self }.finish(finish).await,
                Err(error) => error.into(),
            }
        });
        task.await.unwrap_or_else(|panic| Error::unavailable(panic).into())
    }

    /// Runs `work`, unless the call is a retry that already has a stored reply, or cannot be paid
    /// for. `others` is how many running calls the same credit must also pay for.
    async fn run_unless_replayed(
        &self,
        others: usize,
        work: BoxFuture<'static, Result<Finish<Output>>>,
    ) -> Result<Finish<Output>> {
        if let Some(key_hash) = self.replay.as_ref().map(|replay| replay.key_hash)
            && self.maitre.read(move |tx| replies::get(tx, &key_hash)).await?.is_some()
        {
            // The commit answers with the stored reply. This closure only runs if that reply is
            // purged in the meantime.
            return Ok(Box::new(|_| {
                Err(Error::unavailable("a stored reply has just been purged"))
            }));
        }
        self.maitre.check_funds(&self.call, others).await?;
        work.await
    }
}

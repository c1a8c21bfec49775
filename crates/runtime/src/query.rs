//! Running a query: from memory at once, or else again and again until it has all that it needs.

use crate::{
    audit::Audited,
    caller::Caller,
    error::Result,
    maitre::Maitre,
    reader::{Progress, Reader, Wants},
};

impl Maitre {
    pub async fn query<T: Send + 'static>(
        &self,
        caller: &Caller,
        query: impl Fn(&mut Reader) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.audited_query(caller, query).await.result
    }

    /// Runs a query, and returns its audit target too. Most queries are answered from memory, on
    /// the caller's own thread. The rest are run again on a blocking thread.
    pub async fn audited_query<T: Send + 'static>(
        &self,
        caller: &Caller,
        query: impl Fn(&mut Reader) -> Result<T> + Send + 'static,
    ) -> Audited<T> {
        let run = Reader::run(self, caller, false, Progress::new(), &query);
        let Some(wants) = run.wants else { return run.answer };
        let finished = Box::pin(self.finish_query(caller, query, wants, run.progress));
        finished.await.unwrap_or_else(Audited::from)
    }

    async fn finish_query<T: Send + 'static>(
        &self,
        caller: &Caller,
        mut query: impl Fn(&mut Reader) -> Result<T> + Send + 'static,
        mut wants: Wants,
        mut progress: Progress,
    ) -> Result<Audited<T>> {
        loop {
            match wants {
                Wants::BlockingThread => {}
                Wants::Searches(unsolved) => progress.searches.solve(self, unsolved).await?,
                Wants::Lookups(lookups) => {
                    progress.searches.end_turn();
                    progress.lookups.push(lookups.fetch(self).await);
                }
            }
            let caller = caller.clone();
            let again = self.blocking(move |core| {
                Ok((Reader::run(core, &caller, true, progress, &query), query))
            });
            let run;
            (run, query) = again.await?;
            let Some(next) = run.wants else { return Ok(run.answer) };
            (wants, progress) = (next, run.progress);
        }
    }
}

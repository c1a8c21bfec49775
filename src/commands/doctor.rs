//! `maitre doctor`.

use anyhow::{Context, Result, ensure};
use clap::Args;
use maitre_store::{
    Location, Store,
    tables::{checks, uptime},
};
use maitre_web::{Finding, Verdict, diagnose};

use super::{block_on, print, serve::Serve};

#[derive(Args)]
pub(crate) struct Doctor {
    #[command(flatten)]
    server: Serve,
}

impl Doctor {
    pub(crate) fn run(self) -> Result<()> {
        let database = try_database(&self.server.location()).map_err(|error| format!("{error:#}"));
        let public_url = self.server.public_url(&self.server.listen)?;
        let Serve { integrations, money, .. } = self.server;
        let findings = block_on(async {
            let mut integrations = integrations.connect()?;
            money.connect(&mut integrations)?;
            Ok(diagnose(database, &integrations, &public_url).await)
        })?;
        for Finding { subject, verdict, text } in &findings {
            print(format!("{verdict:<5} {subject:<11} {text}"))?;
        }
        let count = findings.iter().filter(|finding| finding.verdict == Verdict::Broken).count();
        ensure!(count == 0, "things to fix: {count}");
        Ok(())
    }
}

/// Neither creates nor upgrades it, since an earlier Maitre may be serving it.
fn try_database(location: &Location) -> Result<()> {
    let store = Store::open_to_copy(location).with_context(|| format!("cannot open {location}"))?;
    store.read(checks::check_encoding)?;
    store.write(uptime::test_free_space).with_context(|| format!("cannot write to {location}"))
}

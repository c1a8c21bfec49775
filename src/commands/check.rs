//! `maitre check`.

use anyhow::{Result, ensure};
use clap::Args;
use maitre_ops::Checked;

use super::{Database, print};

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    database: Database,
}

impl Check {
    pub fn run(self) -> Result<()> {
        let Checked { venues, reservations, faults } = self.database.existing()?.check()?;
        faults.iter().try_for_each(print)?;
        ensure!(faults.is_empty(), "the book is not sound. Faults: {}", faults.len());
        print(format!("The book is sound. Venues: {venues}. Reservations: {reservations}."))
    }
}

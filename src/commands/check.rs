//! `maitre check`.

use anyhow::{Result, ensure};
use clap::Args;
use maitre_booking::{Checked, check_book};

use super::{Database, print};

#[derive(Args)]
pub(crate) struct Check {
    #[command(flatten)]
    database: Database,
}

impl Check {
    pub(crate) fn run(self) -> Result<()> {
        let Checked { venues, reservations, faults } = check_book(&self.database.existing()?)?;
        faults.iter().try_for_each(print)?;
        ensure!(faults.is_empty(), "the book is not sound. Faults: {}", faults.len());
        print(format!("The book is sound. Venues: {venues}. Reservations: {reservations}."))
    }
}

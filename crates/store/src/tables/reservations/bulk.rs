//! Reads many reservations at once.

use std::collections::HashMap;

use maitre_engine::{ConfirmationNumber, Reservation};

use super::{COLUMNS, reservation};
use crate::{Result, Tx};

/// Numbers that no reservation has are left out.
pub fn get_each(
    tx: &mut Tx,
    numbers: impl IntoIterator<Item = ConfirmationNumber>,
) -> Result<HashMap<ConfirmationNumber, Reservation>> {
    let sql = format!("SELECT number, {} FROM reservations WHERE number = $1", *COLUMNS);
    tx.select_by_keys(&sql, numbers, reservation)
}

//! What look-ups cost, and opening a database that an earlier version made.

mod costs;
mod upgrade;
mod upgrade_from_2;
mod upgrade_from_3;
mod upgrade_from_4;
mod upgrade_from_5;

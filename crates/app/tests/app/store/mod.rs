//! Opening a database that an earlier version made.

mod upgrade;

//! Exporting, erasing and expiring personal data.

mod addresses;
mod guest_data;

//! Exporting, erasing and expiring personal data.

mod guest_data;

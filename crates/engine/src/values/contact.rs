//! Email addresses, phone numbers, and the country that national numbers are read for.

mod email;
mod phone;
mod typed_phone;

use std::{fmt, str::FromStr};

pub use email::{Email, canonical_mailbox};
pub use phone::Phone;

use super::Problem;
use crate::string_value;

/// An ISO 3166 two-letter code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Country(phonenumber::country::Id);

string_value!([] Country, {"type": "string", "pattern": "^[A-Z]{2}$"});

impl fmt::Display for Country {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.as_ref())
    }
}

impl FromStr for Country {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let id = text.trim().to_ascii_uppercase().parse();
        id.map(Country).map_err(|_| Problem::NotCountry)
    }
}

//! Email addresses, phone numbers, and the country that national numbers are read for.

use std::{fmt, str::FromStr};

use email_address::EmailAddress;
use phonenumber::{Metadata, Mode, metadata::DATABASE};

use super::{Line, Problem, wraps_string};
use crate::string_value;

/// A bare address, with its domain in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Email(String);

wraps_string!([] Email);
string_value!([] Email, {"type": "string", "maxLength": 254});

impl Email {
    /// The form in which two addresses are compared.
    pub fn folded(&self) -> String {
        self.0.to_lowercase()
    }
}

impl FromStr for Email {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let text: Line<254> = text.parse()?;
        // The RFC also allows display names, quoted parts and bare hosts. No guest has those.
        let plain = !text.contains(|c: char| c.is_whitespace() || "<>\"[".contains(c));
        match text.rsplit_once('@') {
            Some((user, domain))
                if plain && domain.contains('.') && EmailAddress::is_valid(&text) =>
            {
                Ok(Email(format!("{user}@{}", domain.to_lowercase())))
            }
            _ => Err("must be an email address, such as ada@example.com".into()),
        }
    }
}

/// A number in E.164 form, such as `+12125550123`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
#[schemars(inline)]
pub struct Phone(String);

wraps_string!([] Phone);

impl Phone {
    /// Loads the numbering plans, which would otherwise slow the first number that is read.
    pub fn warm_up() {
        drop(Phone::read("+12125550100", None));
    }

    /// Reads a number as people write it. Only its length is checked against the numbering
    /// plan: new ranges open faster than any list of them is updated.
    pub fn read(text: &str, country: Option<Country>) -> Result<Phone, Problem> {
        let text = text.trim();
        let international = text.trim_start_matches(['(', ' ']).starts_with('+');
        if !international && country.is_none() {
            return Err("must start with + and a country code, such as +12125550123".into());
        }
        // Given a country, the parser strips that country's trunk prefix from foreign numbers too.
        let country = country.filter(|_| !international).map(|country| country.0);
        let number = phonenumber::parse(country, text).ok().filter(|number| {
            let digits = number.national().to_string().len() as u16;
            let plans = DATABASE.by_code(&number.code().value()).unwrap_or_default();
            plans.into_iter().any(|plan| has_length(plan, digits))
        });
        let number = number.ok_or("must be a whole phone number, such as +12125550123")?;
        Ok(Phone(number.format().mode(Mode::E164).to_string()))
    }
}

fn has_length(plan: &Metadata, digits: u16) -> bool {
    let kinds = plan.descriptors();
    let kinds = [kinds.fixed_line(), kinds.mobile(), kinds.voip(), kinds.toll_free()];
    kinds.into_iter().flatten().any(|kind| kind.possible_length().contains(&digits))
}

/// An ISO 3166 two-letter code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        id.map(Country).map_err(|_| "must be a two-letter country code, such as US or GB".into())
    }
}

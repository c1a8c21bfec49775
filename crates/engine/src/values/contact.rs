//! Email addresses, phone numbers, and the country that national numbers are read for.

use std::{fmt, str::FromStr};

use email_address::EmailAddress;
use phonenumber::{Metadata, metadata::DATABASE};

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
#[derive(
    Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, schemars::JsonSchema,
)]
#[schemars(inline)]
pub struct Phone(String);

wraps_string!([] Phone);

impl Phone {
    /// Loads the numbering plans, which would otherwise slow the first number that is read.
    pub fn warm_up() {
        drop(Phone::read("+12125550100", None));
    }

    /// Reads a number as people write it, less any extension. Only its length is checked against
    /// the numbering plan: new ranges open faster than any list of them is updated.
    ///
    /// The library's own parser is not used. It takes the first digits of some Italian, Indian
    /// and French numbers for a prefix, and so gives a wrong number.
    pub fn read(text: &str, country: Option<Country>) -> Result<Phone, Problem> {
        let text = text.to_lowercase();
        let number =
            ["ext", "x", "#"].iter().fold(&*text, |n, mark| n.split(mark).next().unwrap_or(n));
        let digits: String = number.chars().filter(char::is_ascii_digit).collect();
        let phone = match country.and_then(|country| DATABASE.by_id(country.0.as_ref())) {
            _ if number.contains(char::is_alphabetic) => None,
            _ if number.contains('+') => Phone::international(&digits),
            Some(home) => match home.international_prefix().and_then(|exit| exit.find(&digits)) {
                Some(exit) if exit.start() == 0 => Phone::international(&digits[exit.end()..]),
                _ => Phone::national(home, &digits),
            },
            None => return Err("must start with + and a country code, such as +12125550123".into()),
        };
        phone.ok_or("must be a whole phone number, such as +12125550123".into())
    }

    /// Its country, and its number within that country.
    pub fn split(&self) -> Option<(Country, &str)> {
        let (plans, national) = (2..=4).find_map(|n| {
            Some((DATABASE.by_code(&self.0.get(1..n)?.parse::<u16>().ok()?)?, &self.0[n..]))
        })?;
        let main = plans.iter().find(|plan| plan.is_main_country_for_code()).or(plans.first())?;
        Some((main.id().parse().ok()?, national))
    }

    /// No calling code is the start of another.
    fn international(digits: &str) -> Option<Phone> {
        let (code, rest) =
            (1..=3).filter_map(|n| digits.split_at_checked(n)).find_map(|(code, rest)| {
                Some((
                    DATABASE
                        .by_code(&code.parse::<u16>().ok().filter(|_| !code.starts_with('0'))?)?,
                    rest,
                ))
            })?;
        code.into_iter().find_map(|plan| Phone::national(plan, rest))
    }

    /// People write the trunk prefix even after a calling code, as in +44 (0)20.
    fn national(plan: &Metadata, digits: &str) -> Option<Phone> {
        let kinds = plan.descriptors();
        let kinds = [kinds.fixed_line(), kinds.mobile(), kinds.voip(), kinds.toll_free()];
        let lengths = kinds.into_iter().flatten().flat_map(|kind| kind.possible_length());
        let bare = plan.national_prefix().and_then(|trunk| digits.strip_prefix(trunk));
        let mut readings = bare.into_iter().chain([digits]);
        let national =
            readings.find(|n| lengths.clone().any(|&length| n.len() == usize::from(length)))?;
        Some(Phone(format!("+{}{national}", plan.country_code())))
    }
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

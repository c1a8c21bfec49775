//! Phone numbers, read by each country's numbering plan.

use phonenumber::{Metadata, metadata::DATABASE};

use super::{Country, typed_phone::TypedPhone};
use crate::{Problem, values::wraps_string};

/// Mexico dropped these prefixes in 2019, so its plan lacks them, but address books have them.
const OLD_MEXICAN_PREFIXES: [&str; 4] = ["044", "045", "01", "1"];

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

    /// Reads a number as people write it, less any extension. A number is refused only for its
    /// length: new ranges open faster than any list of them is updated.
    ///
    /// The library's own parser is not used. It takes the first digits of some Italian, Indian
    /// and French numbers for a prefix, and so gives a wrong number.
    pub fn read(text: &str, country: Option<Country>) -> Result<Phone, Problem> {
        let TypedPhone { has_plus, digits } = TypedPhone::read(text).ok_or(Problem::NotPhone)?;
        // Most countries dial 00 to call abroad, and their people write it wherever they are.
        let after_zeros = || Phone::international(digits.strip_prefix("00")?);
        match country.and_then(|country| DATABASE.by_id(country.0.as_ref())) {
            _ if has_plus => Phone::international(&digits).or_else(after_zeros),
            Some(home) => Phone::dialled_in(home, &digits).or_else(after_zeros),
            None => Some(after_zeros().ok_or(Problem::PhoneWithoutCountry)?),
        }
        .ok_or(Problem::NotPhone)
    }

    /// Its country, and its number within that country.
    pub fn split(&self) -> Option<(Country, &str)> {
        let (plans, national) = split_calling_code(self.0.get(1..)?)?;
        let main = plans.iter().find(|plan| plan.is_main_country_for_code()).or(plans.first())?;
        Some((main.id().parse().ok()?, national))
    }

    fn international(digits: &str) -> Option<Phone> {
        let (plans, rest) = split_calling_code(digits)?;
        // An island's plan adds its area code to a local number. Where countries share a calling
        // code, nothing says that a short number is that island's.
        let may_grow = plans.len() == 1;
        plans.into_iter().find_map(|plan| {
            let mut readings = national_readings(plan, rest);
            readings.retain(|reading| may_grow || reading.len() <= rest.len());
            Phone::best_of(plan, readings)
        })
    }

    fn dialled_in(home: &Metadata, digits: &str) -> Option<Phone> {
        let exit = home.international_prefix().and_then(|exit| exit.find(digits));
        if let Some(exit) = exit.filter(|exit| exit.start() == 0) {
            return Phone::international(&digits[exit.end()..]);
        }
        let mut readings = national_readings(home, digits);
        // People and spreadsheets leave the plus out. A mobile is then the likeliest reading.
        if let Some(rest) = digits.strip_prefix(&home.country_code().to_string()) {
            let is_mobile = home.descriptors().mobile().is_some_and(|kind| kind.is_match(rest));
            readings.insert(if is_mobile { 0 } else { readings.len() }, rest.into());
        }
        Phone::best_of(home, readings)
    }

    /// Where several readings have a possible length, the first in a range that is in use wins.
    fn best_of(plan: &Metadata, mut readings: Vec<String>) -> Option<Phone> {
        let kinds = plan.descriptors();
        let kinds = [kinds.fixed_line(), kinds.mobile(), kinds.voip(), kinds.toll_free()];
        let kinds = kinds.into_iter().flatten();
        let lengths = kinds.clone().flat_map(|kind| kind.possible_length());
        readings
            .retain(|digits| lengths.clone().any(|&length| digits.len() == usize::from(length)));
        readings.dedup();
        let is_in_use = |digits: &&String| kinds.clone().any(|kind| kind.is_match(digits));
        let national = match &readings[..] {
            [only] => only,
            several => several.iter().find(is_in_use).or(several.first())?,
        };
        Some(Phone(format!("+{}{national}", plan.country_code())))
    }
}

/// No calling code is the start of another.
fn split_calling_code(digits: &str) -> Option<(Vec<&'static Metadata>, &str)> {
    (1..=3).filter_map(|n| digits.split_at_checked(n)).find_map(|(code, rest)| {
        let code = code.parse::<u16>().ok().filter(|_| !code.starts_with('0'))?;
        Some((DATABASE.by_code(&code)?, rest))
    })
}

/// What the national number may be, the likeliest first. People write a trunk prefix even after a
/// calling code, as in +44 (0)20.
fn national_readings(plan: &Metadata, digits: &str) -> Vec<String> {
    let old = OLD_MEXICAN_PREFIXES.into_iter().filter(|_| plan.id() == "MX");
    let trunks = plan.national_prefix().into_iter().chain(old);
    let bare = trunks.filter_map(|trunk| digits.strip_prefix(trunk));
    bare.chain([digits]).map(String::from).chain(by_the_plans_rule(plan, digits)).collect()
}

/// Some plans have a rule for other prefixes, such as Brazil's carriers and Argentina's 15.
fn by_the_plans_rule(plan: &Metadata, digits: &str) -> Option<String> {
    let prefix = plan.national_prefix_for_parsing()?;
    let found =
        prefix.captures(digits).filter(|found| found.get(0).is_some_and(|all| all.start() == 0))?;
    let has_last_group = found.iter().last().flatten().is_some();
    let rule = plan.national_prefix_transform_rule().filter(|_| has_last_group);
    Some(prefix.replace(digits, rule.unwrap_or_default()).into())
}

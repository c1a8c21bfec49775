//! The service page's forms about money: asking for a payment, and giving a refund.

use maitre_booking::DueHours;
use maitre_engine::{Flag, MajorUnits, MinorUnits};
use maitre_runtime::{Error, Result};

use crate::pages::{Form, inputs::choices};

/// The choice of `due_hours` that asks for no payment.
const NEVER: &str = "never";

pub(super) fn deadlines() -> Vec<(String, String)> {
    choices(&[("24", "A day"), ("2", "Two hours"), ("48", "Two days"), ("168", "A week")])
}

pub(super) fn deadlines_or_none() -> Vec<(String, String)> {
    [deadlines(), choices(&[(NEVER, "Ask for none")])].concat()
}

/// What the form says of a new booking's payment: its deadline, and whether it is waived.
pub(super) fn when_to_pay(form: &Form) -> Result<(Option<DueHours>, Flag)> {
    match form.get("due_hours") {
        NEVER => Ok((None, Flag(true))),
        _ => Ok((form.optional("due_hours")?, Flag(false))),
    }
}

/// A sum that is typed in major units of the form's `currency`. None if it is blank.
pub(super) fn typed_sum(form: &Form, name: &str) -> Result<Option<MinorUnits>> {
    let invalid = || Error::invalid(name, "must be an amount, such as 12.50");
    let Some(sum) = form.optional::<MajorUnits>(name).map_err(|_| invalid())? else {
        return Ok(None);
    };
    let currency = form.field("currency").ok().filter(|&currency| sum.is_exact(currency));
    Ok(Some(MinorUnits(sum.money(currency.ok_or_else(invalid)?).amount_minor)))
}

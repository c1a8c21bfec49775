//! The service page's forms about money: asking for a payment, and giving a refund.

use maitre_booking::DueHours;
use maitre_engine::{Flag, MajorUnits, MinorUnits, Problem};
use maitre_payments::{RefundPayment, RequestPayment, RetryRefund, WithdrawPaymentRequest};
use maitre_runtime::{Error, Result};
use maitre_text::Locale;

use super::actions::{Done, Next};
use crate::pages::{Form, Page, host::stand::Stand};

/// The choice of `due_hours` that asks for no payment.
const NEVER: &str = "never";

pub(super) fn deadlines(locale: Locale, or_none: bool) -> Vec<(String, String)> {
    let all = [
        ("24", "service-a-day"),
        ("2", "service-two-hours"),
        ("48", "service-two-days"),
        ("168", "service-a-week"),
    ];
    let all = all.into_iter().chain(or_none.then_some((NEVER, "service-ask-for-none")));
    all.map(|(hours, key)| (hours.into(), locale.say(key).into())).collect()
}

pub(super) async fn perform(page: &mut Page<'_>, stand: &Stand) -> Result<Done> {
    let form = page.form.clone();
    let number = || form.field("confirmation_number");
    let key = match form.get("do") {
        "retry-refund" => page
            .run(RetryRefund { charge_id: form.field("charge_id")? })
            .await
            .map(|_| "service-refunding")?,
        "refund" => {
            let refund = RefundPayment {
                confirmation_number: number()?,
                amount_minor: typed_sum(&form, "sum")?,
            };
            page.run_once(refund).await.map(|_| "service-refunding")?
        }
        "request-payment" => {
            let (due_hours, amount_minor) = (form.field("due_hours")?, typed_sum(&form, "amount")?);
            let request =
                RequestPayment { confirmation_number: number()?, due_hours, amount_minor };
            page.run_once(request).await.map(|_| "service-sent")?
        }
        "withdraw-payment" => page
            .run(WithdrawPaymentRequest { confirmation_number: number()? })
            .await
            .map(|_| "service-saved")?,
        _ => return Err(Error::invalid("do", "is not one of this page's")),
    };
    Ok(Done::new(stand.say(key), None).then(Next::SamePanel))
}

/// What the form says of a new booking's payment: its deadline, and whether it is waived.
pub(super) fn when_to_pay(form: &Form) -> Result<(Option<DueHours>, Flag)> {
    match form.get("due_hours") {
        NEVER => Ok((None, Flag(true))),
        _ => Ok((form.optional("due_hours")?, Flag(false))),
    }
}

/// A sum that is typed in major units of the form's `currency`. None if it is blank.
fn typed_sum(form: &Form, name: &str) -> Result<Option<MinorUnits>> {
    let invalid = || Error::invalid(name, Problem::NotAmount);
    let Some(sum) = form.optional::<MajorUnits>(name).map_err(|_| invalid())? else {
        return Ok(None);
    };
    let currency = form.field("currency").ok().filter(|&currency| sum.is_exact(currency));
    Ok(Some(MinorUnits(sum.money(currency.ok_or_else(invalid)?).amount_minor)))
}

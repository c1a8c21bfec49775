//! Money: whole minor units, with a currency.

use std::{fmt, str::FromStr};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use super::{
    Country, IntoSerdeError, Problem,
    number::{AnyNumber, whole},
};
use crate::{inline_schema, string_value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Currency(iso_currency::Currency);

string_value!([] Currency, {"type": "string", "pattern": "^[A-Z]{3}$"});

impl Currency {
    pub const USD: Currency = Currency(iso_currency::Currency::USD);

    pub fn of(country: Country) -> Option<Currency> {
        let used = iso_currency::Currency::from_country(country.to_string().parse().ok()?);
        let everyday = |currency: &iso_currency::Currency| {
            !currency.is_fund() && !currency.is_special() && currency.is_superseded().is_none()
        };
        used.into_iter().find(everyday).map(Currency)
    }

    pub(super) fn code(self) -> &'static str {
        self.0.code()
    }

    pub fn decimals(self) -> u16 {
        self.0.exponent().unwrap_or(0)
    }
}

impl fmt::Display for Currency {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl FromStr for Currency {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let currency = iso_currency::Currency::from_code(&text.trim().to_ascii_uppercase());
        currency.map(Currency).ok_or(Problem::NotCurrency)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Money {
    /// In the currency's smallest unit, such as cents.
    pub amount_minor: i64,
    pub currency: Currency,
}

impl Money {
    pub fn major(self) -> f64 {
        self.amount_minor as f64 / 10f64.powi(self.currency.decimals().into())
    }

    /// `more` must be in the same currency.
    pub fn plus(self, more: Money) -> Money {
        Money { amount_minor: self.amount_minor.saturating_add(more.amount_minor), ..self }
    }

    pub fn times(self, count: impl Into<i64>) -> Money {
        Money { amount_minor: self.amount_minor.saturating_mul(count.into()), ..self }
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.*} {}", self.currency.decimals().into(), self.major(), self.currency)
    }
}

/// An amount in a currency that is understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct MinorUnits(pub i64);

inline_schema!([] MinorUnits, {"type": "integer", "minimum": 0});

impl<'de> Deserialize<'de> for MinorUnits {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        whole(from, 0, 1 << 52).map(MinorUnits)
    }
}

/// An amount as files give it, such as `12.50`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct MajorUnits(f64);

inline_schema!([] MajorUnits, {"type": "number", "minimum": 0, "maximum": 100_000_000});

impl MajorUnits {
    pub fn money(self, currency: Currency) -> Money {
        Money { amount_minor: self.minor(currency).round() as i64, currency }
    }

    pub fn is_positive(self) -> bool {
        self.0 > 0.0
    }

    pub fn rounded_up(self) -> i64 {
        self.0.ceil() as i64
    }

    /// Whether the currency has coins this small.
    pub fn is_exact(self, currency: Currency) -> bool {
        (self.minor(currency) - self.minor(currency).round()).abs() < 1e-3
    }

    fn minor(self, currency: Currency) -> f64 {
        self.0 * 10f64.powi(currency.decimals().into())
    }
}

impl<'de> Deserialize<'de> for MajorUnits {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let amount = from.deserialize_any(AnyNumber)?;
        if (0.0..=1e8).contains(&amount) {
            return Ok(MajorUnits(amount));
        }
        Err(Problem::NotAmount.into_serde_error())
    }
}

/// A rate of tax or service, such as `8.875`. It counts to four decimals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Percent(f64);

inline_schema!([] Percent, {"type": "number", "minimum": 0, "maximum": 100});

impl Percent {
    /// This share of a sum, to the nearest amount that a card can be charged. A half goes up.
    pub fn of(self, sum: Money) -> Money {
        let millionths = i128::from(sum.amount_minor) * (self.0 * 10_000.0).round() as i128;
        let step = sum.currency.charge_step();
        let in_a_step = i128::from(step.amount_minor) * 1_000_000;
        step.times(((millionths + in_a_step / 2) / in_a_step) as i64)
    }
}

impl<'de> Deserialize<'de> for Percent {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let rate = Some(from.deserialize_any(AnyNumber)?).filter(|it| (0.0..=100.0).contains(it));
        rate.map(Percent).ok_or_else(|| Problem::NotPercent.into_serde_error())
    }
}

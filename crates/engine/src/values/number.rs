//! Whole numbers within limits, and flags. Both may arrive as strings, as in a query.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, Visitor},
};

use super::{IntoSerdeError, Problem, text::with_ascii_digits};
use crate::inline_schema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Bounded<const MIN: u16, const MAX: u16>(u16);

pub type PartySize = Bounded<1, 200>;

/// How long a party stays.
pub type Minutes = Bounded<5, 720>;

inline_schema!([const MIN: u16, const MAX: u16] Bounded<MIN, MAX>, {
    "type": "integer", "minimum": MIN, "maximum": MAX
});

impl<const MIN: u16, const MAX: u16> Bounded<MIN, MAX> {
    pub fn new(value: impl TryInto<u16>) -> Option<Self> {
        value.try_into().ok().filter(|value| (MIN..=MAX).contains(value)).map(Bounded)
    }

    /// A constant, checked when it is compiled.
    pub const fn of<const VALUE: u16>() -> Self {
        const { assert!(MIN <= VALUE && VALUE <= MAX) };
        Bounded(VALUE)
    }

    pub fn get(self) -> u16 {
        self.0
    }
}

impl<const MIN: u16, const MAX: u16> From<Bounded<MIN, MAX>> for i64 {
    fn from(value: Bounded<MIN, MAX>) -> i64 {
        value.0.into()
    }
}

impl<const MIN: u16, const MAX: u16> fmt::Display for Bounded<MIN, MAX> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de, const MIN: u16, const MAX: u16> Deserialize<'de> for Bounded<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        whole(from, MIN.into(), MAX.into()).map(|value| Bounded(value as u16))
    }
}

/// Reads `4`, `4.0` or `"4"`. The limits must be below 2^53, where floats are exact.
pub(super) fn whole<'de, D: Deserializer<'de>>(
    from: D,
    min: i64,
    max: i64,
) -> Result<i64, D::Error> {
    let value = from.deserialize_any(AnyNumber)?;
    if value.fract() == 0.0 && (min as f64..=max as f64).contains(&value) {
        return Ok(value as i64);
    }
    Err(Problem::NotWholeNumber { min, max }.into_serde_error())
}

/// Gives NaN for a string that is no number, which then fails its caller's range check.
pub(super) struct AnyNumber;

impl Visitor<'_> for AnyNumber {
    type Value = f64;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number")
    }

    fn visit_i64<E>(self, value: i64) -> Result<f64, E> {
        Ok(value as f64)
    }

    fn visit_u64<E>(self, value: u64) -> Result<f64, E> {
        Ok(value as f64)
    }

    fn visit_f64<E>(self, value: f64) -> Result<f64, E> {
        Ok(value)
    }

    fn visit_str<E>(self, text: &str) -> Result<f64, E> {
        Ok(with_ascii_digits(text).trim().parse().unwrap_or(f64::NAN))
    }
}

/// A latitude or a longitude, at most `MAX` from zero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Degrees<const MAX: i16>(pub f64);

inline_schema!([const MAX: i16] Degrees<MAX>, {"type": "number", "minimum": -MAX, "maximum": MAX});

impl<'de, const MAX: i16> Deserialize<'de> for Degrees<MAX> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let degrees = Some(from.deserialize_any(AnyNumber)?).filter(|d| d.abs() <= MAX.into());
        let problem = || Problem::NotDegrees { max: MAX }.into_serde_error();
        degrees.map(Degrees).ok_or_else(problem)
    }
}

/// A distance, up to half-way round the world.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Kilometres(pub f64);

const MOST_KILOMETRES: u16 = 20_000;

inline_schema!([] Kilometres, {"type": "number", "minimum": 0, "maximum": MOST_KILOMETRES});

impl<'de> Deserialize<'de> for Kilometres {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let km = from.deserialize_any(AnyNumber)?;
        let problem = || Problem::NotDistance { max: MOST_KILOMETRES }.into_serde_error();
        (0.0..=MOST_KILOMETRES.into()).contains(&km).then_some(Kilometres(km)).ok_or_else(problem)
    }
}

/// True or false. Null is false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Flag(pub bool);

inline_schema!([] Flag, {"type": "boolean"});

impl<'de> Deserialize<'de> for Flag {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Flag(false))
    }
}

impl Visitor<'_> for Flag {
    type Value = Flag;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("true or false")
    }

    fn visit_bool<E>(self, value: bool) -> Result<Flag, E> {
        Ok(Flag(value))
    }

    fn visit_unit<E>(self) -> Result<Flag, E> {
        Ok(Flag(false))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Flag, E> {
        match text.trim().to_ascii_lowercase().as_str() {
            "true" | "1" => Ok(Flag(true)),
            "false" | "0" => Ok(Flag(false)),
            _ => Err(Problem::NotFlag.into_serde_error()),
        }
    }
}

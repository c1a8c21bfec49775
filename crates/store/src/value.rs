//! How Maitre's values become a query's parameters, and come back from its rows.

use std::borrow::Cow;

use jiff::Timestamp;
use maitre_engine::{
    BlockId, Bounded, ConfirmationNumber, Day, Digest, DinerId, Email, EnquiryId, Gpid, HoldId,
    Line, LocalTime, Phone, Rid, Slug, State, Text,
};
use serde::{Serialize, de::DeserializeOwned};

use crate::{Result, StoreError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value<'a> {
    Null,
    Int(i64),
    Text(Cow<'a, str>),
    Bytes(Cow<'a, [u8]>),
}

/// A row, or a statement's parameters, that is kept for later.
pub(crate) type Values = Vec<Value<'static>>;

impl Value<'_> {
    pub(crate) fn into_owned(self) -> Value<'static> {
        match self {
            Value::Null => Value::Null,
            Value::Int(number) => Value::Int(number),
            Value::Text(text) => Value::Text(text.into_owned().into()),
            Value::Bytes(bytes) => Value::Bytes(bytes.into_owned().into()),
        }
    }
}

pub(crate) trait Param {
    fn value(&self) -> Value<'_>;
}

pub(crate) trait Column: Sized {
    fn read(value: Value) -> Option<Self>;
}

/// A row whose columns are taken in order.
pub(crate) struct Row<'a> {
    pub columns: &'a dyn Fn(usize) -> Result<Value<'a>>,
    pub next: usize,
}

impl Row<'_> {
    pub(crate) fn take<T: Column>(&mut self) -> Result<T> {
        self.next += 1;
        let value = (self.columns)(self.next - 1)?;
        T::read(value).ok_or(StoreError::Unreadable(std::any::type_name::<T>()))
    }

    /// Reads an enum from its variant's name.
    pub(crate) fn word<T: DeserializeOwned>(&mut self) -> Result<T> {
        let word = serde_json::from_value(self.take::<String>()?.into());
        word.map_err(|_| StoreError::Unreadable(std::any::type_name::<T>()))
    }

    pub(crate) fn json<T: DeserializeOwned>(&mut self) -> Result<T> {
        self.take().map(|Json(value)| value)
    }
}

/// An array of parameters.
macro_rules! params {
    ($($param:expr),* $(,)?) => { [$($crate::value::Param::value(&$param)),*] };
}
pub(crate) use params;

impl<T: Param + ?Sized> Param for &T {
    fn value(&self) -> Value<'_> {
        T::value(self)
    }
}

impl<T: Param> Param for Option<T> {
    fn value(&self) -> Value<'_> {
        self.as_ref().map_or(Value::Null, T::value)
    }
}

impl<T: Column> Column for Option<T> {
    fn read(value: Value) -> Option<Self> {
        if let Value::Null = value { Some(None) } else { T::read(value).map(Some) }
    }
}

/// Stores a type as one kind of value: `|this| to store, |stored| to restore`.
macro_rules! stored_as {
    ($kind:ident: $([$($generics:tt)*] $type:ty: |$this:ident| $to:expr, |$raw:ident| $from:expr;)*) => {$(
        impl<$($generics)*> $crate::value::Param for $type {
            fn value(&self) -> $crate::value::Value<'_> {
                let $this = self;
                $crate::value::Value::$kind($to)
            }
        }

        impl<$($generics)*> $crate::value::Column for $type {
            fn read(value: $crate::value::Value) -> Option<Self> {
                let $crate::value::Value::$kind($raw) = value else { return None };
                $from
            }
        }
    )*};
}
pub(crate) use stored_as;

stored_as! { Int:
    [] i64: |n| *n, |n| Some(n);
    [] bool: |flag| i64::from(*flag), |n| Some(n != 0);
    [] Timestamp: |at| at.as_microsecond(), |n| Timestamp::from_microsecond(n).ok();
    [const MIN: u16, const MAX: u16] Bounded<MIN, MAX>: |n| i64::from(*n), |n| Bounded::new(n);
    [] Rid: |id| id.0, |n| Some(Rid(n));
    [] ConfirmationNumber: |id| id.0, |n| Some(ConfirmationNumber(n));
    [] HoldId: |id| id.0, |n| Some(HoldId(n));
    [] BlockId: |id| id.0, |n| Some(BlockId(n));
    [] DinerId: |id| id.0, |n| Some(DinerId(n));
    [] EnquiryId: |id| id.0, |n| Some(EnquiryId(n));
    [] Gpid: |id| id.0, |n| Some(Gpid(n));
}

stored_as! { Text:
    [] String: |text| text.into(), |text| Some(text.into());
    [const MAX: usize] Line<MAX>: |text| Cow::Borrowed(text), |text| Some(Line::stored(text));
    [const MAX: usize] Text<MAX>: |text| Cow::Borrowed(text), |text| Some(Text::stored(text));
    [] Slug: |text| Cow::Borrowed(text), |text| Some(Slug::stored(text));
    [] Email: |text| Cow::Borrowed(text), |text| Some(Email::stored(text));
    [] Phone: |text| Cow::Borrowed(text), |text| Some(Phone::stored(text));
    [] State: |state| state.name().into(), |text| text.parse().ok();
    [] Day: |day| day.to_string().into(), |text| text.parse().ok();
    [] LocalTime: |time| time.to_string().into(), |text| text.parse().ok();
}

stored_as! { Bytes:
    [] Vec<u8>: |bytes| bytes.into(), |bytes| Some(bytes.into());
    [] Digest: |digest| digest.0[..].into(), |bytes| (*bytes).try_into().ok().map(Digest);
}

impl Param for Value<'_> {
    fn value(&self) -> Value<'_> {
        self.clone()
    }
}

impl Param for str {
    fn value(&self) -> Value<'_> {
        Value::Text(self.into())
    }
}

impl Param for [u8] {
    fn value(&self) -> Value<'_> {
        Value::Bytes(self.into())
    }
}

/// A list or a record in one column.
struct Json<T>(T);

impl<T: DeserializeOwned> Column for Json<T> {
    fn read(value: Value) -> Option<Self> {
        let text = match value {
            Value::Null => "null".into(),
            Value::Text(text) => text,
            _ => return None,
        };
        serde_json::from_str(&text).ok().map(Json)
    }
}

/// `value` as JSON text. NULL if it serializes to null or fails to serialize, which a NOT NULL
/// column then refuses.
pub(crate) fn json(value: &impl Serialize) -> Value<'static> {
    let text = serde_json::to_string(value).ok().filter(|text| text != "null");
    text.map_or(Value::Null, |text| Value::Text(text.into()))
}

/// An enum as its variant's name.
pub(crate) fn word(value: &impl Serialize) -> Value<'static> {
    text(serde_json::to_value(value).ok().and_then(|word| word.as_str().map(str::to_owned)))
}

pub(crate) fn text(text: impl Into<Option<String>>) -> Value<'static> {
    text.into().map_or(Value::Null, |text| Value::Text(text.into()))
}

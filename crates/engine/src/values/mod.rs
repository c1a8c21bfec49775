//! Values that are checked once, as they are read, so that the rules can trust them.

mod calendar;
mod card_amounts;
mod colour;
mod contact;
mod full_name;
mod ids;
mod language;
mod list;
mod list_text;
mod local_time;
mod money;
mod number;
mod problem;
mod season;
mod text;
mod venue_problem;

pub use calendar::{ClockTime, Day, Instant, Minute, Weekday, minute_of};
pub use colour::Colour;
pub use contact::{Country, Email, Phone, canonical_mailbox};
pub use full_name::FullName;
pub use ids::{
    BlockId, CallerId, CardId, ChargeId, ConfirmationNumber, DeliveryId, Digest, DinerId,
    EnquiryId, Gpid, HoldId, MessageId, PaymentId, Revision, Rid, TableId,
};
pub use language::{Language, LocaleTag};
pub use list::{Labels, List};
pub use list_text::split_list;
pub(crate) use local_time::timestamp;
pub use local_time::{GivenTime, LocalTime, Zone};
pub use money::{Currency, MajorUnits, MinorUnits, Money, Percent};
pub use number::{Bounded, Degrees, Flag, Kilometres, Minutes, PartySize};
pub use problem::{IntoSerdeError, Invalid, Problem};
pub(crate) use season::is_in_cycle;
pub use season::{MonthDay, Season};
pub use text::{Area, Line, Name, OrBlank, Slug, Text, with_ascii_digits};
pub use venue_problem::VenueProblem;

/// Gives a type a JSON Schema that is written in place.
#[macro_export]
macro_rules! inline_schema {
    ([$($generics:tt)*] $type:ty, $schema:tt) => {
        impl<$($generics)*> schemars::JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
}

/// Makes a type travel as a string, through its `Display` and `FromStr`.
#[macro_export]
macro_rules! string_value {
    ([$($generics:tt)*] $type:ty, $schema:tt) => {
        $crate::inline_schema!([$($generics)*] $type, $schema);

        impl<$($generics)*> serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de, $($generics)*> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let parsed = String::deserialize(from)?.parse::<Self>();
                parsed.map_err($crate::IntoSerdeError::into_serde_error)
            }
        }
    };
}

/// Lets a checked string be read as a `str`, and be restored from the store without a check.
macro_rules! wraps_string {
    ([$($generics:tt)*] $type:ty) => {
        impl<$($generics)*> $type {
            /// Restores a value that was checked before it was stored.
            pub fn stored(text: impl Into<String>) -> Self {
                Self(text.into())
            }
        }

        impl<$($generics)*> std::ops::Deref for $type {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl<$($generics)*> std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(&self.0)
            }
        }
    };
}
use wraps_string;

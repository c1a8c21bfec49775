//! The ids of records, each its own type.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize};

use super::{Line, Problem, number::whole};
use crate::{inline_schema, string_value};

/// The largest whole number that every JSON reader keeps exact.
const LARGEST_ID: i64 = (1 << 53) - 1;

macro_rules! number_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        pub struct $name(pub i64);

        inline_schema!([] $name, {"type": "integer", "minimum": 0});

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                whole(from, 0, LARGEST_ID).map($name)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

number_id!(
    /// A venue's number.
    Rid
);
number_id!(
    /// A reservation's number. It is easy to guess, so it is never a credential.
    ConfirmationNumber
);
number_id!(
    /// A hold's number in the book. Callers know a hold only by its secret.
    HoldId
);
number_id!(BlockId);
number_id!(CardId);
number_id!(ChargeId);
number_id!(DeliveryId);
number_id!(PaymentId);
number_id!(DinerId);
number_id!(MessageId);
number_id!(EnquiryId);
number_id!(
    /// The revision at which a caller last saw a record.
    Revision
);

pub type TableId = Line<24>;

/// Who made a call: a key's id, or for a caller with no key, a hash of its address.
pub type CallerId = Line<64>;

/// The hash of a secret. The secret itself is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Digest(pub [u8; 32]);

/// A guest's id, written `gp_123`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gpid(pub i64);

string_value!([] Gpid, {"type": "string"});

impl fmt::Display for Gpid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "gp_{}", self.0)
    }
}

impl FromStr for Gpid {
    type Err = Problem;

    /// Ids are opaque to callers, so one of another shape reads as an id that no guest has.
    fn from_str(text: &str) -> Result<Self, Problem> {
        let text: Line<100> = text.parse()?;
        Ok(Gpid(text.strip_prefix("gp_").and_then(|digits| digits.parse().ok()).unwrap_or(0)))
    }
}

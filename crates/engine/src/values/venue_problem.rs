//! The mistakes that `VenueFile::check` finds. The text crate puts these into words.

use serde::{Deserialize, Serialize};

use super::{Currency, Money, TableId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum VenueProblem {
    // The venue itself.
    RidIsZero,
    KeyIsNumber,
    KeyHasColon,
    ReservedField,
    HalfOfPosition,
    NotHttps,
    NotStripeAccount,

    // Prices.
    TooManyDecimals(Currency),
    BelowSmallestCharge(Money),
    NotInChargeSteps(Money),
    DepositBesideMenu,
    RefundOfFinalSale,

    // Any list.
    ListedTwice,
    RepeatedTopic,
    IdInUse,

    // Tables and combinations.
    NoTables,
    RepeatedTableId,
    MinAboveMax,
    TooManyAreas {
        max: usize,
    },
    UnknownTable(TableId),
    CombinationTooSmall,
    RepeatedCombination,

    // Counters and areas.
    SeatIdInUse(TableId),
    AboveSeats,
    TooManySeats {
        max: usize,
    },
    TooManyPlaces {
        max: usize,
    },
    AreaWithoutTables,

    // Shifts and closures.
    NoShifts,
    NoDays,
    /// `path` is the other shift's place in the file, such as `shifts[0]`.
    OverlapsShift {
        path: String,
    },
    LastSeatingTooLate,
    ClosureEndsBeforeStart,
    SpecialDayInClosure,
    OnSaleAfterDay,
    OnSaleTimeWithoutDate,

    // Restrictions and upgrades.
    EmptyRestriction,
    UnknownMembership,
    RestrictionOutsideShift,
    MinQuantityMismatch,
    NoUpgrades,
}

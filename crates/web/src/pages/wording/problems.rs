//! The engine's problems and reasons, as sentences for staff. No match here has a catch-all arm.

use maitre_engine::{Problem, Reason, VenueProblem};
use maitre_text::{Locale, Message};

/// A sentence that stands beside the field's label, and so need not name it.
pub(super) fn problem(problem: &Problem, locale: Locale) -> Message {
    let say = |key| locale.say(key);
    match problem {
        Problem::NotWholeNumber { min, max } => {
            say("problem-whole-number").with("min", min).with("max", max)
        }
        Problem::NotDegrees { max } => say("problem-number").with("min", -max).with("max", max),
        Problem::NotDistance { max } => say("problem-number").with("min", 0).with("max", max),
        Problem::NotPercent => say("problem-number").with("min", 0).with("max", 100),
        Problem::NotAmount => say("problem-amount"),
        Problem::NotCurrency => say("problem-currency"),
        Problem::Blank => say("problem-required"),
        Problem::TooLong { max } => say("problem-too-long").with("max", max),
        Problem::ControlCharacter(_) => say("problem-hidden-character"),
        Problem::NotSlug => say("problem-code"),
        Problem::NotList => say("problem-list"),
        Problem::TooManyItems { max } => say("problem-too-many").with("max", max),
        Problem::TooManyWithStored => say("problem-too-many-with-stored"),
        Problem::NotFlag
        | Problem::NotOneOf(_)
        | Problem::NotWeekday
        | Problem::NotState
        | Problem::UnknownUpgrade => say("problem-choice"),
        Problem::NotDate => say("problem-date"),
        Problem::YearOutOfRange { first, last } => {
            say("problem-year").with("min", first).with("max", last)
        }
        Problem::NotMonthDay => say("problem-month-day"),
        Problem::NotTimeOfDay => say("problem-time"),
        Problem::NotInstant | Problem::NotDateTime | Problem::ZoneWithoutOffset => {
            say("problem-date-time")
        }
        Problem::RepeatedTime { .. } => say("problem-repeated-time"),
        Problem::SkippedTime => say("problem-skipped-time"),
        Problem::NotTimeZone => say("problem-time-zone"),
        Problem::NotEmail => say("problem-email"),
        Problem::NotPhone | Problem::PhoneWithoutCountry => say("problem-phone"),
        Problem::NotCountry => say("problem-country"),
        Problem::NotLanguage | Problem::NotLocale => say("problem-language"),
        Problem::NotColour => say("problem-colour"),
        Problem::UnknownArea => say("problem-unknown-area"),
        Problem::UnknownTable(id) => say("problem-unknown-table").with("table", id),
        Problem::TableInTwoSections(id) => say("problem-two-sections").with("table", id),
        Problem::StayTooLong => say("problem-stay-too-long"),
        Problem::RepeatedUpgrade => say("problem-listed-twice"),
        Problem::TooFewUpgrades { .. } | Problem::MenusNotChosen { .. } => say("problem-menus"),
        Problem::UpgradesInOtherCurrency => say("problem-other-currency"),
        Problem::Venue(problem) => venue_problem(problem, locale),
    }
}

fn venue_problem(problem: &VenueProblem, locale: Locale) -> Message {
    let say = |key| locale.say(key);
    match problem {
        VenueProblem::RidIsZero
        | VenueProblem::KeyIsNumber
        | VenueProblem::KeyHasColon
        | VenueProblem::ReservedField => say("problem-other"),
        VenueProblem::HalfOfPosition => say("problem-half-position"),
        VenueProblem::NotHttps => say("problem-https"),
        VenueProblem::NotStripeAccount => say("problem-stripe-account"),
        VenueProblem::TooManyDecimals(currency) => {
            say("problem-decimals").with("currency", currency)
        }
        VenueProblem::BelowSmallestCharge(least) => {
            say("problem-smallest-charge").with("amount", locale.money(least))
        }
        VenueProblem::NotInChargeSteps(step) => {
            say("problem-charge-steps").with("amount", locale.money(step))
        }
        VenueProblem::DepositBesideMenu => say("problem-deposit-beside-menu"),
        VenueProblem::RefundOfFinalSale => say("problem-refund-of-final-sale"),
        VenueProblem::ListedTwice | VenueProblem::RepeatedTopic | VenueProblem::IdInUse => {
            say("problem-listed-twice")
        }
        VenueProblem::NoTables => say("problem-no-tables"),
        VenueProblem::RepeatedTableId => say("problem-table-name-taken"),
        VenueProblem::MinAboveMax => say("problem-fewest-above-most"),
        VenueProblem::TooManyAreas { max } => say("problem-too-many-areas").with("max", max),
        VenueProblem::UnknownTable(id) => say("problem-unknown-table").with("table", id),
        VenueProblem::CombinationTooSmall => say("problem-two-tables"),
        VenueProblem::RepeatedCombination => say("problem-already-joined"),
        VenueProblem::SeatIdInUse(id) => say("problem-seat-name-taken").with("seat", id),
        VenueProblem::AboveSeats => say("problem-above-seats"),
        VenueProblem::TooManySeats { max } => say("problem-too-many-seats").with("max", max),
        VenueProblem::TooManyPlaces { .. } => say("problem-too-many-places"),
        VenueProblem::AreaWithoutTables => say("problem-area-without-tables"),
        VenueProblem::NoShifts => say("problem-no-shifts"),
        VenueProblem::NoDays => say("problem-no-days"),
        VenueProblem::OverlapsShift { .. } => say("problem-overlap"),
        VenueProblem::LastSeatingTooLate => say("problem-last-seating-too-late"),
        VenueProblem::ClosureEndsBeforeStart => say("problem-ends-before-start"),
        VenueProblem::SpecialDayInClosure => say("problem-day-in-closure"),
        VenueProblem::OnSaleAfterDay => say("problem-on-sale-after-day"),
        VenueProblem::OnSaleTimeWithoutDate => say("problem-on-sale-without-date"),
        VenueProblem::EmptyRestriction => say("problem-empty-restriction"),
        VenueProblem::UnknownMembership => say("problem-unknown-membership"),
        VenueProblem::RestrictionOutsideShift => say("problem-outside-shift"),
        VenueProblem::MinQuantityMismatch => say("problem-how-many"),
        VenueProblem::NoUpgrades => say("problem-no-choices"),
    }
}

/// Why there is no table.
pub(super) fn reason(reason: Reason, locale: Locale) -> Message {
    locale.say(match reason {
        Reason::Closed => "problem-closed",
        Reason::BetweenSeatings => "problem-between-seatings",
        Reason::Past => "why-past",
        Reason::TooSoon => "why-too-soon",
        Reason::SameDay => "why-same-day",
        Reason::Stopped => "why-stopped",
        Reason::TooFar => "why-too-far",
        Reason::Pacing => "problem-pacing",
        Reason::MembersOnly => "why-members-only",
        Reason::RequestOnly => "problem-request-only",
        Reason::AreaClosed => "why-area-closed",
        Reason::LoneSeat => "why-lone-seat",
        Reason::Covers => "problem-covers",
        Reason::Full => "problem-full",
        Reason::WrongTables => "problem-wrong-tables",
        Reason::PartySize => "problem-party-size",
    })
}

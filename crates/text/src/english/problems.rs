//! What is wrong with a value. Each phrase follows the name of the value's field.

use maitre_engine::{Problem, VenueProblem};

/// The message of an error from serde. The engine's values report their problems to serde as codes,
/// so every such error must pass through here before a person sees it.
pub fn serde_error(error: impl std::fmt::Display) -> String {
    let message = error.to_string();
    match Problem::from_serde_message(&message) {
        Some((found, position)) => problem(&found) + position,
        None => message,
    }
}

pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::NotWholeNumber { min, max } => {
            format!("must be a whole number from {min} to {max}")
        }
        Problem::NotDegrees { max } => format!("must be a number from -{max} to {max}"),
        Problem::NotDistance { max } => format!("must be a number of kilometres from 0 to {max}"),
        Problem::NotFlag => "must be true or false".into(),
        Problem::NotAmount => {
            "must be a plain amount from 0 to 100000000, such as 25 or 12.50".into()
        }
        Problem::NotCurrency => "must be an ISO 4217 code, such as USD".into(),
        Problem::Blank => "must not be blank".into(),
        Problem::TooLong { max } => format!("must have at most {max} characters"),
        Problem::ControlCharacter(code) => {
            format!("must not hold the control character U+{code:04X}")
        }
        Problem::NotSlug => {
            "must be up to 64 letters, digits and hyphens, such as harbor-table".into()
        }
        Problem::NotList => "must be a list, or its items with commas between them".into(),
        Problem::TooManyItems { max } => format!("must have at most {max} items"),
        Problem::TooManyWithStored => "has too many items, with those on record".into(),
        Problem::NotOneOf(words) => format!("must be one of {}", words.join(", ")),
        Problem::NotDate => "must be a real date, written year first like 2026-11-14".into(),
        Problem::YearOutOfRange { first, last } => {
            format!("must be in a year from {first} to {last}")
        }
        Problem::NotMonthDay => "must be a month and a day, such as 04-15".into(),
        Problem::NotPercent => "must be a number from 0 to 100".into(),
        Problem::NotWeekday => "must be one of mon, tue, wed, thu, fri, sat and sun".into(),
        Problem::NotTimeOfDay => "must be a time of day, such as 19:00 or 7:00 pm".into(),
        Problem::NotInstant => {
            "must be an instant with its offset, such as 2026-11-14T19:00:00Z".into()
        }
        Problem::NotDateTime => {
            "must be a real date and time, written like 2026-11-14T19:00".into()
        }
        Problem::ZoneWithoutOffset => "must be in the venue's own time, or carry an offset".into(),
        Problem::RepeatedTime { first, second } => {
            format!("happens twice as the clocks go back: send {first} or {second}")
        }
        Problem::SkippedTime => {
            "does not exist at the venue, because the clocks go forward then".into()
        }
        Problem::NotTimeZone => "must be an IANA time zone, such as America/New_York".into(),
        Problem::NotEmail => "must be an email address, such as ada@example.com".into(),
        Problem::NotPhone => "must be a whole phone number, such as +12125550123".into(),
        Problem::PhoneWithoutCountry => {
            "must start with + and a country code, such as +12125550123".into()
        }
        Problem::NotCountry => "must be a two-letter country code, such as US or GB".into(),
        Problem::NotLanguage => "must be a language's two-letter code, such as fr".into(),
        Problem::NotLocale => "must be a language and perhaps a country, such as fr-FR".into(),
        Problem::NotColour => "must be a hex colour in quotes, such as \"#8a2f2b\"".into(),
        Problem::NotState => {
            "must be booked, confirmed, seated, completed, cancelled or no_show".into()
        }
        Problem::UnknownArea => "is not one of the venue's areas, which get_venue lists".into(),
        Problem::UnknownTable(id) => format!("is \"{id}\", which is not a table of this venue"),
        Problem::TableInTwoSections(id) => format!("has \"{id}\", which is in a section already"),
        Problem::StayTooLong => "must end by midnight on the day after its service day".into(),
        Problem::UnknownUpgrade => "is not an upgrade of this venue".into(),
        Problem::RepeatedUpgrade => "is listed twice: give it once, with a quantity".into(),
        Problem::TooFewUpgrades { needed, category } => {
            format!("needs {needed} from the category {category}: see get_upgrades")
        }
        Problem::MenusNotChosen { party } => {
            format!("must say which menus the party of {party} keeps")
        }
        Problem::UpgradesInOtherCurrency => {
            "are now priced in another currency than this booking".into()
        }
        Problem::Venue(problem) => venue_problem(problem),
    }
}

fn venue_problem(problem: &VenueProblem) -> String {
    match problem {
        VenueProblem::RidIsZero => "must be 1 or more".into(),
        VenueProblem::KeyIsNumber => "must have a letter, or it reads as a rid".into(),
        VenueProblem::KeyHasColon => "must have no colon, which marks a provider".into(),
        VenueProblem::ReservedField => "is not a field of a venue file".into(),
        VenueProblem::HalfOfPosition => "must have both latitude and longitude, or neither".into(),
        VenueProblem::NotHttps => "must start with https://".into(),
        VenueProblem::TooManyDecimals(currency) => format!("has more decimals than {currency} has"),
        VenueProblem::BelowSmallestCharge(least) => {
            format!("must be at least {least}, the least that a card can be charged")
        }
        VenueProblem::NotInChargeSteps(step) => {
            format!("must be a multiple of {step}, to be charged to a card")
        }
        VenueProblem::ListedTwice => "is listed twice".into(),
        VenueProblem::RepeatedTopic => "has the same topic twice".into(),
        VenueProblem::IdInUse => "is already in use".into(),
        VenueProblem::NoTables => "must list at least one table, unless there is a counter".into(),
        VenueProblem::RepeatedTableId => "is the id of an earlier table".into(),
        VenueProblem::MinAboveMax => "is above max".into(),
        VenueProblem::TooManyAreas { max } => format!("is one area too many: the limit is {max}"),
        VenueProblem::UnknownTable(id) => format!("there is no table {id}"),
        VenueProblem::CombinationTooSmall => "must list two or more tables".into(),
        VenueProblem::RepeatedCombination => "are the same as an earlier combination's".into(),
        VenueProblem::SeatIdInUse(id) => format!("would name a seat {id}, which is already in use"),
        VenueProblem::AboveSeats => "is above seats".into(),
        VenueProblem::TooManySeats { max } => {
            format!("is too many: a venue has at most {max} tables and seats at counters")
        }
        VenueProblem::TooManyPlaces { max } => {
            format!("must be lower: the counters have over {max} ways to place a party")
        }
        VenueProblem::AreaWithoutTables => "is not the area of any table or counter".into(),
        VenueProblem::OnSaleAfterDay => "is after the day itself".into(),
        VenueProblem::OnSaleTimeWithoutDate => "is needed with on_sale_time".into(),
        VenueProblem::NotStripeAccount => {
            "must be a connected account's id, such as acct_123".into()
        }
        VenueProblem::DepositBesideMenu => "cannot go with a menu that is paid on booking".into(),
        VenueProblem::RefundOfFinalSale => "cannot go with final_sale".into(),
        VenueProblem::NoShifts => "must list at least one shift".into(),
        VenueProblem::NoDays => "must list a day".into(),
        VenueProblem::OverlapsShift { path } => format!("falls within the hours of {path}"),
        VenueProblem::LastSeatingTooLate => {
            "is too late: its turn must end before 23:00 on the next day".into()
        }
        VenueProblem::ClosureEndsBeforeStart => "is before from".into(),
        VenueProblem::SpecialDayInClosure => {
            "is inside a closure: split the closure around it".into()
        }
        VenueProblem::EmptyRestriction => "needs members_only or request_only".into(),
        VenueProblem::UnknownMembership => "is not the id of a membership".into(),
        VenueProblem::RestrictionOutsideShift => "covers none of the shift's hours".into(),
        VenueProblem::MinQuantityMismatch => {
            "goes with min_quantity_type: SPECIFIC_NUMBER, which needs it".into()
        }
        VenueProblem::NoUpgrades => "must list one".into(),
    }
}

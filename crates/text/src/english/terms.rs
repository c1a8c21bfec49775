//! What a booking may cost.

use maitre_engine::{CancellationTerms, Liability, Money, PartySize, Prepayment};

pub(crate) fn liability(liability: Liability) -> String {
    match liability {
        Liability::Prepayment(Prepayment { amount, refundable_until_hours: hours }) => format!(
            "{amount} is paid in advance. It is kept if you cancel with under {hours} hours to go."
        ),
        Liability::LateCancellation { hours, fee } => {
            format!("Cancelling within {hours} hours of it costs {fee}.")
        }
        Liability::LateChange { least_fee } => {
            format!("Since it was changed late, cancelling costs at least {least_fee}.")
        }
        Liability::NoShow { fee } => format!("Not coming costs {fee}."),
    }
}

pub(crate) fn cancellation_rate(terms: CancellationTerms) -> String {
    let (hours, each) = (terms.free_until_hours, terms.fee_per_person);
    match terms.from_party_size.get() {
        1 => format!("Cancelling within {hours} hours is {each} a guest."),
        size => format!(
            "Cancelling within {hours} hours is {each} a guest, in a party of {size} or more."
        ),
    }
}

pub(crate) fn no_show_rate(each: Money, from_party_size: Option<PartySize>) -> String {
    match from_party_size.map_or(1, PartySize::get) {
        1 => format!("Not coming is {each} a guest."),
        size => format!("Not coming is {each} a guest, in a party of {size} or more."),
    }
}

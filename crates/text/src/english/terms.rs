//! What a booking may cost.

use maitre_engine::{
    Bill, BillItem, BillItemKind, CancellationTerms, Liability, Money, PartySize, Prepayment,
    is_final_sale,
};

pub(crate) fn liability(liability: Liability) -> String {
    match liability {
        Liability::Prepayment(Prepayment { amount, refundable_until_hours: hours, .. }) => {
            format!("{amount} is paid in advance. {}", refund_limit(hours))
        }
        Liability::MinimumSpend(least) => format!("The party agrees to spend at least {least}."),
        Liability::LateCancellation { hours, fee } => {
            format!("Cancelling within {hours} hours of it costs {fee}.")
        }
        Liability::LateChange { least_fee } => {
            format!("Since it was changed late, cancelling costs at least {least_fee}.")
        }
        Liability::NoShow { fee } => format!("Not coming costs {fee}."),
    }
}

pub(crate) fn refund_limit(hours: u16) -> String {
    match hours {
        0 => "It is refunded if you cancel before the booking's time.".into(),
        _ if is_final_sale(hours) => "It is a final sale, so cancelling brings no refund.".into(),
        _ => format!("It is kept if you cancel with under {hours} hours to go."),
    }
}

pub(crate) fn deadline(amount: Money, due: &str) -> String {
    let what =
        if amount.amount_minor > 0 { format!("{amount} is paid") } else { "a card is left".into() };
    format!("This booking is cancelled, with no fee, unless {what} by {due}.")
}

pub(crate) fn menu_price(price: Money, total: Money) -> String {
    match price == total {
        true => format!("{price} a guest"),
        false => format!("{price} a guest, or {total} with service and tax"),
    }
}

pub(crate) fn bill(bill: &Bill) -> Vec<(String, Money)> {
    let item = |BillItem { kind, name, quantity, amount }: &BillItem| {
        let label = match (kind, name) {
            (BillItemKind::Other, _) => "Payment towards the bill".into(),
            (BillItemKind::Deposit, _) => format!("{quantity} × Deposit"),
            (_, name) => format!("{quantity} × {}", name.as_deref().unwrap_or("Menu")),
        };
        (label, *amount)
    };
    let added = [("Service", bill.service), ("Tax", bill.tax)];
    let added = added.into_iter().filter(|(_, sum)| sum.amount_minor > 0);
    let prepaid = (bill.prepaid != bill.total).then_some(("Of which in advance", bill.prepaid));
    let sums = added.chain([("Total", bill.total)]).chain(prepaid);
    bill.items.iter().map(item).chain(sums.map(|(label, sum)| (label.into(), sum))).collect()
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

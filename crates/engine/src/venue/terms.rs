//! The terms that a venue's file sets for new bookings.

use super::file::{Shift, VenueFile};
use crate::{CancellationTerms, DepositTerms, MajorUnits, Money, NoShowTerms, PartySize, Terms};

impl DepositTerms {
    fn new(file: &VenueFile, from_party_size: PartySize, per_person: Money) -> DepositTerms {
        let refundable_until_hours = file.deposit.refundable_until_hours.get();
        DepositTerms { from_party_size, per_person, refundable_until_hours }
    }
}

impl Terms {
    pub(super) fn of(file: &VenueFile) -> Terms {
        let fee = |amount: Option<MajorUnits>| {
            amount.map(|amount| amount.money(file.currency())).filter(|fee| fee.amount_minor > 0)
        };
        let cancellation = file.cancellation.as_ref().and_then(|rules| {
            Some(CancellationTerms {
                free_until_hours: rules.free_until_hours.get(),
                from_party_size: rules.from_party_size,
                fee_per_person: fee(rules.fee_per_person)?,
            })
        });
        let no_show = NoShowTerms {
            grace_minutes: file.no_show.grace_minutes.get(),
            card_from_party_size: file.no_show.card_from_party_size,
            fee_per_person: fee(file.no_show.fee_per_person),
        };
        let deposit = fee(file.deposit.per_person)
            .map(|each| DepositTerms::new(file, file.deposit.from_party_size, each));
        Terms { cancellation, no_show, deposit, prepayment: None, least_fee: None, agreed: None }
    }

    /// With a shift's own rules in place of the venue's.
    pub(super) fn within(mut self, shift: &Shift, file: &VenueFile) -> Terms {
        self.no_show.card_from_party_size =
            shift.card_from_party_size.or(self.no_show.card_from_party_size);
        if let Some(per_person) =
            shift.deposit_per_person.map(|amount| amount.money(file.currency()))
        {
            self.deposit = (per_person.amount_minor > 0)
                .then(|| DepositTerms::new(file, PartySize::of::<1>(), per_person));
        }
        self
    }
}

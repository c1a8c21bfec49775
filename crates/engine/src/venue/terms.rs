//! The terms that a venue's file sets for new bookings.

use super::file::{Shift, VenueFile};
use crate::{CancellationTerms, DepositTerms, MajorUnits, NoShowTerms, PartySize, Terms};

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
        let deposit = fee(file.deposit.per_person).map(|each| {
            DepositTerms::new(file.deposit.from_party_size, each, file.deposit.refund_hours())
        });
        Terms {
            cancellation,
            no_show,
            deposit,
            prepayment: None,
            least_fee: None,
            agreed: None,
            minimum_spend: None,
            is_waived: false,
        }
    }

    /// With a shift's own rules in place of the venue's.
    pub(super) fn within(mut self, shift: &Shift, file: &VenueFile) -> Terms {
        let (everyone, usual_hours) = (PartySize::of::<1>(), file.deposit.refund_hours());
        self.no_show.card_from_party_size =
            shift.card_from_party_size.or(self.no_show.card_from_party_size);
        if let Some(per_person) =
            shift.deposit_per_person.map(|amount| amount.money(file.currency()))
        {
            self.deposit = (per_person.amount_minor > 0)
                .then(|| DepositTerms::new(everyone, per_person, usual_hours));
        }
        if let Some(menu) = shift.menu.as_ref().filter(|menu| menu.is_prepaid()) {
            let each = menu.item_price(file.currency());
            let deposit = DepositTerms::new(everyone, each.total(), menu.refund_hours(file));
            self.deposit = Some(DepositTerms { menu: Some(each), ..deposit });
        }
        self
    }
}

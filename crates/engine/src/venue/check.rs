//! The checks on a venue file that involve more than one field.

use std::collections::HashSet;

use super::{Menu, Shift, VenueFile};
use crate::{Day, Invalid, Line, MajorUnits, MinQuantity, Phone, Problem, Slug, VenueProblem};

type Ids = HashSet<Slug>;

/// Fails unless `holds`, naming the field.
pub(super) fn require(
    holds: bool,
    field: impl ToString,
    problem: VenueProblem,
) -> Result<(), Invalid> {
    if holds { Ok(()) } else { Err(Invalid::new(field.to_string(), Problem::Venue(problem))) }
}

fn is_stripe_account(id: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    id.strip_prefix("acct_").is_some_and(|rest| !rest.is_empty() && rest.bytes().all(is_plain))
}

impl VenueFile {
    /// Finds the first mistake, if there is one, and puts the phone number in E.164 form.
    pub fn check(&mut self) -> Result<(), Invalid> {
        require(self.rid.is_none_or(|rid| rid.0 > 0), "rid", VenueProblem::RidIsZero)?;
        require(
            !self.key.bytes().all(|byte| byte.is_ascii_digit()),
            "key",
            VenueProblem::KeyIsNumber,
        )?;
        require(!self.key.contains(':'), "key", VenueProblem::KeyHasColon)?;
        require(self.remote.is_none(), "remote", VenueProblem::ReservedField)?;
        require(!self.is_deleted, "is_deleted", VenueProblem::ReservedField)?;
        if let Some(phone) = &self.phone {
            let phone = Phone::read(phone, self.address.country);
            self.phone = Some(Line::stored(&*phone.map_err(|p| Invalid::new("phone", p))?));
        }
        let paired = self.address.latitude.is_some() == self.address.longitude.is_some();
        require(paired, "address", VenueProblem::HalfOfPosition)?;
        let cancellation = self.cancellation.as_ref().and_then(|rules| rules.fee_per_person);
        self.check_amount("price_per_person", self.price_per_person)?;
        let takes_cards = self.takes_cards();
        self.check_price("cancellation.fee_per_person", cancellation, takes_cards)?;
        self.check_price("no_show.fee_per_person", self.no_show.fee_per_person, takes_cards)?;
        self.check_price("deposit.per_person", self.deposit.per_person, true)?;
        self.check_links()?;
        let is_account = self.stripe_account.as_deref().is_none_or(is_stripe_account);
        require(is_account, "stripe_account", VenueProblem::NotStripeAccount)?;
        self.check_extras()?;
        self.check_floor()?;
        self.check_calendar()?;
        self.check_overlaps()
    }

    pub(super) fn check_amount(
        &self,
        field: &str,
        amount: Option<MajorUnits>,
    ) -> Result<(), Invalid> {
        let currency = self.currency();
        let exact = amount.is_none_or(|amount| amount.is_exact(currency));
        require(exact, field, VenueProblem::TooManyDecimals(currency))
    }

    /// One guest's share may be charged by itself, as when a party grows by one.
    fn check_price(
        &self,
        field: &str,
        amount: Option<MajorUnits>,
        is_by_card: bool,
    ) -> Result<(), Invalid> {
        self.check_amount(field, amount)?;
        let currency = self.currency();
        let price = amount.map(|amount| amount.money(currency));
        let Some(price) = price.filter(|price| is_by_card && price.amount_minor > 0) else {
            return Ok(());
        };
        let (least, step) = (currency.smallest_charge(), currency.charge_step());
        let problem = VenueProblem::BelowSmallestCharge(least);
        require(price.is_enough_to_charge(), field, problem)?;
        let problem = VenueProblem::NotInChargeSteps(step);
        require(price.is_in_charge_steps(), field, problem)
    }

    /// Whether any party may have to leave a card.
    pub fn takes_cards(&self) -> bool {
        let is_set = |sum: Option<MajorUnits>| sum.is_some_and(MajorUnits::is_positive);
        let mut shifts = self.shift_lists().flat_map(|(_, shifts)| shifts);
        let mut upgrades = self.upgrade_categories.iter().flat_map(|each| &*each.upgrades);
        self.no_show.card_from_party_size.is_some()
            || is_set(self.deposit.per_person)
            || shifts.any(|own| {
                own.card_from_party_size.is_some()
                    || is_set(own.deposit_per_person)
                    || own.menu.as_ref().is_some_and(Menu::is_prepaid)
            })
            || upgrades.any(|upgrade| upgrade.prepaid)
    }

    fn check_links(&self) -> Result<(), Invalid> {
        let photos = self.photos.iter().enumerate().map(|(n, url)| (format!("photos[{n}]"), url));
        for (field, url) in photos.chain(self.logo.iter().map(|url| ("logo".into(), url))) {
            let is_served =
                ["https://", "/images/", "/assets/"].iter().any(|it| url.starts_with(it));
            require(is_served, field, VenueProblem::NotHttps)?;
        }
        let links = [
            ("menu_url", &self.menu_url),
            ("privacy_url", &self.privacy_url),
            ("terms_url", &self.terms_url),
        ];
        links.into_iter().try_for_each(|(field, url)| {
            let is_https = url.as_ref().is_none_or(|url| url.starts_with("https://"));
            require(is_https, field, VenueProblem::NotHttps)
        })
    }

    fn check_calendar(&self) -> Result<(), Invalid> {
        let opens = !self.shifts.is_empty() || !self.special_days.is_empty();
        require(opens, "shifts", VenueProblem::NoShifts)?;
        self.shift_lists().try_for_each(|(path, shifts)| self.check_shifts(shifts, &path))?;
        for (n, closure) in self.closures.iter().enumerate() {
            let ordered = closure.covers(closure.from);
            require(
                ordered,
                format_args!("closures[{n}].to"),
                VenueProblem::ClosureEndsBeforeStart,
            )?;
        }
        let mut dates = HashSet::new();
        for (n, special) in self.special_days.iter().enumerate() {
            let field = format!("special_days[{n}].date");
            require(dates.insert(special.date), &field, VenueProblem::ListedTwice)?;
            let open = !self.closures.iter().any(|closure| closure.covers(special.date));
            require(open, &field, VenueProblem::SpecialDayInClosure)?;
            let field = format!("special_days[{n}].on_sale");
            let is_in_time = special.on_sale.is_none_or(|day| day <= special.date);
            require(is_in_time, &field, VenueProblem::OnSaleAfterDay)?;
            let has_date = special.on_sale.is_some() || special.on_sale_time.is_none();
            require(has_date, &field, VenueProblem::OnSaleTimeWithoutDate)?;
        }
        Ok(())
    }

    /// A time must belong to one shift, also where a shift runs into the next day's.
    fn check_overlaps(&self) -> Result<(), Invalid> {
        // No closure or special day can lie this far back.
        let usual_week = (0..7).map(|n| Day(jiff::civil::date(1890, 1, 1)).plus(n));
        let specials = self.special_days.iter().flat_map(|day| [day.date.plus(-1), day.date]);
        for day in usual_week.chain(specials) {
            let hours = |after: i64| {
                self.shifts_on(day.plus(after)).map(move |shift| {
                    let (first, last) = shift.hours();
                    (first + after * 1440, last + after * 1440, shift)
                })
            };
            let mut shifts: Vec<_> = hours(0).chain(hours(1)).collect();
            shifts.sort_by_key(|&(first, last, _)| (first, last));
            for (&(first, last, earlier), &(next, _, later)) in
                shifts.iter().zip(shifts.iter().skip(1))
            {
                if next < last || next == first {
                    let field = format!("{}.first_seating", self.path_of(later));
                    let problem = VenueProblem::OverlapsShift { path: self.path_of(earlier) };
                    return Err(Invalid::new(field, Problem::Venue(problem)));
                }
            }
        }
        Ok(())
    }

    fn path_of(&self, shift: &Shift) -> String {
        let path = self.shift_lists().find_map(|(path, shifts)| {
            shifts
                .iter()
                .position(|other| std::ptr::eq(other, shift))
                .map(|n| format!("{path}[{n}]"))
        });
        path.unwrap_or_default()
    }

    fn check_extras(&self) -> Result<(), Invalid> {
        let (mut memberships, mut categories, mut upgrades) = <(Ids, Ids, Ids)>::default();
        let new = |ids: &mut Ids, id: &Slug, path: &str| {
            require(ids.insert(id.clone()), format_args!("{path}.id"), VenueProblem::IdInUse)
        };
        for (n, membership) in self.memberships.iter().enumerate() {
            new(&mut memberships, &membership.id, &format!("memberships[{n}]"))?;
        }
        for (n, category) in self.upgrade_categories.iter().enumerate() {
            let path = format!("upgrade_categories[{n}]");
            new(&mut categories, &category.id, &path)?;
            let is_specific = category.min_quantity_type == MinQuantity::SpecificNumber;
            let problem = VenueProblem::MinQuantityMismatch;
            require(
                category.min_quantity.is_some() == is_specific,
                format_args!("{path}.min_quantity"),
                problem,
            )?;
            require(
                !category.upgrades.is_empty(),
                format_args!("{path}.upgrades"),
                VenueProblem::NoUpgrades,
            )?;
            for (m, upgrade) in category.upgrades.iter().enumerate() {
                let path = format!("{path}.upgrades[{m}]");
                new(&mut upgrades, &upgrade.id, &path)?;
                self.check_price(&format!("{path}.price"), Some(upgrade.price), upgrade.prepaid)?;
            }
        }
        Ok(())
    }

    fn check_restrictions(&self, shift: &Shift, path: &str) -> Result<(), Invalid> {
        for (n, restriction) in shift.restrictions.iter().enumerate() {
            let (path, needed) =
                (format!("{path}.restrictions[{n}]"), restriction.members_only.as_ref());
            require(
                needed.is_some() || restriction.request_only,
                &path,
                VenueProblem::EmptyRestriction,
            )?;
            let known =
                needed.is_none_or(|id| self.memberships.iter().any(|known| known.id == *id));
            require(known, format_args!("{path}.members_only"), VenueProblem::UnknownMembership)?;
            let ((from, to), (first, last)) = (restriction.hours(shift), shift.hours());
            require(from.max(first) <= to.min(last), &path, VenueProblem::RestrictionOutsideShift)?;
        }
        Ok(())
    }

    fn check_menu(&self, shift: &Shift, path: &str) -> Result<(), Invalid> {
        let Some(menu) = &shift.menu else { return Ok(()) };
        self.check_price(&format!("{path}.menu.price"), Some(menu.price), menu.is_prepaid())?;
        let has_both = menu.is_prepaid() && shift.deposit_per_person.is_some();
        require(
            !has_both,
            format_args!("{path}.deposit_per_person"),
            VenueProblem::DepositBesideMenu,
        )?;
        let has_both = menu.final_sale && menu.refundable_until_hours.is_some();
        let field = format!("{path}.menu.refundable_until_hours");
        require(!has_both, field, VenueProblem::RefundOfFinalSale)
    }

    fn check_shifts(&self, shifts: &[Shift], path: &str) -> Result<(), Invalid> {
        for (n, shift) in shifts.iter().enumerate() {
            let field = format!("{path}[{n}]");
            require(!shift.days.is_empty(), format_args!("{field}.days"), VenueProblem::NoDays)?;
            for (m, turn) in shift.turn_times.iter().enumerate() {
                let new = shift.turn_times[..m].iter().all(|earlier| earlier.up_to != turn.up_to);
                require(
                    new,
                    format_args!("{field}.turn_times[{m}].up_to"),
                    VenueProblem::ListedTwice,
                )?;
            }
            self.check_restrictions(shift, &field)?;
            self.check_price(
                &format!("{field}.deposit_per_person"),
                shift.deposit_per_person,
                true,
            )?;
            self.check_menu(shift, &field)?;
            // The book of one day looks at the days on either side, and no further.
            let ends_in_time = shift.hours().1 + shift.longest_turn() < 47 * 60;
            let problem = VenueProblem::LastSeatingTooLate;
            require(ends_in_time, format_args!("{field}.last_seating"), problem)?;
        }
        Ok(())
    }
}

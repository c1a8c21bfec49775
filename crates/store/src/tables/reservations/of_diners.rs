//! The reservations of a diner, and of any other caller with no key.

use std::sync::LazyLock;

use jiff::Timestamp;
use maitre_engine::{
    CallerId, ConfirmationNumber, Contact, Day, Email, LocalTime, Phone, Reservation, Rid, Sitting,
    Zone, minute_of,
};

use super::{COLUMNS, reservation, with_address_sql};
use crate::{
    Result, Tx,
    select::Select,
    tables::sittings::{SITTING, sitting},
    value::{Param, params, text},
};

const LONGEST_WINDOW_DAYS: i64 = 3661;

/// A reservation is the diner's if it has any one of `maker`, `email` and `phone`.
#[derive(Clone, Copy, Debug, Default)]
pub struct DinerFilter<'a> {
    pub maker: Option<&'a CallerId>,
    pub email: Option<&'a Email>,
    /// With the first day on which it counts.
    pub phone: Option<(&'a Phone, Day)>,
    /// Keeps the parties that have yet to come, from one day to another.
    pub expected: Option<(Day, Day)>,
    /// The last reservation of the previous page.
    pub after: Option<(LocalTime, ConfirmationNumber)>,
}

impl DinerFilter<'_> {
    /// Days that hold every booking that is still to come, in any zone.
    pub fn days_to_come(now: Timestamp) -> (Day, Day) {
        let today = Zone::UTC.local(minute_of(now)).date();
        (today.plus(-2), today.plus(LONGEST_WINDOW_DAYS))
    }
}

/// Latest first, or of those that are `expected`, soonest first.
pub fn of_diner(tx: &mut Tx, filter: &DinerFilter, limit: usize) -> Result<Vec<Reservation>> {
    let made = "SELECT number FROM reservations WHERE made_by = ? AND made_by NOT LIKE 'key%'";
    let maker = filter.maker.map(CallerId::to_string);
    let (mut sources, mut values) = (vec![made.to_owned()], vec![text(maker)]);
    let phone = filter.phone.map(|(phone, _)| phone.to_string());
    for address in filter.email.map(Email::folded).into_iter().chain(phone) {
        let typed = with_address_sql(&address, "?");
        values.extend(typed.matches('?').map(|_| text(address.clone())));
        let mut source = format!("SELECT number FROM ({typed}) typed");
        // The days are given here too, so that the index skips a regular's other visits.
        if let Some((from, to)) = &filter.expected {
            source.push_str(" WHERE day BETWEEN ? AND ?");
            values.extend([from.value(), to.value()]);
        }
        sources.push(source);
    }
    let mut select = Select::from("reservations", &format!("number, {}", *COLUMNS));
    select.and(&format!("number IN ({})", sources.join(" UNION ")), values);
    if let Some((_, since)) = &filter.phone {
        let (maker, email) =
            (filter.maker.map(CallerId::to_string), filter.email.map(Email::folded));
        let is_theirs = "(day >= ? OR made_by = ? OR email_key = ?)";
        select.and(is_theirs, [since.value(), text(maker), text(email)]);
    }
    if let Some((from, to)) = &filter.expected {
        let is_expected = "day BETWEEN ? AND ? AND state IN ('booked', 'confirmed', 'seated')";
        select.and(is_expected, [from.value(), to.value()]);
    }
    let (follows, order) = match filter.expected {
        Some(_) => ("(date_time, number) > (?, ?)", "date_time, number"),
        None => ("(date_time, number) < (?, ?)", "date_time DESC, number DESC"),
    };
    if let Some((at, number)) = &filter.after {
        select.and(follows, [at.value(), number.value()]);
    }
    select.first(tx, order, limit, reservation)
}

/// As much of a reservation as its maker's quotas count.
#[derive(Clone, Debug)]
pub struct MadeBooking {
    pub number: ConfirmationNumber,
    pub sitting: Sitting,
    /// Its guest left a card, or showed that its email or phone is theirs.
    pub is_confirmed: bool,
    /// With no name. If the guest confirmed an email or a phone, it is that one, even if the
    /// reservation has another by now.
    pub addresses: Contact,
}

/// The upcoming reservations at a venue that a caller with no key made.
pub fn upcoming_of_maker(
    tx: &mut Tx,
    rid: Rid,
    maker: &CallerId,
    today: Day,
) -> Result<Vec<MadeBooking>> {
    static SQL: LazyLock<String> = LazyLock::new(|| {
        let own: Vec<_> = SITTING.split(',').map(|column| format!("r.{}", column.trim())).collect();
        format!(
            "SELECT r.number, {},
                    CAST(CASE WHEN e.id IS NULL AND r.guarantee IS NULL THEN 0 ELSE 1 END AS BIGINT),
                    COALESCE(e.email, r.email), COALESCE(e.phone, r.phone)
             FROM reservations r LEFT JOIN enquiries e ON e.number = r.number AND e.is_confirmed = 1
             WHERE r.rid = $1 AND r.made_by = $2 AND r.made_by NOT LIKE 'key%' AND r.day >= $3
               AND r.state IN ('booked', 'confirmed')",
            own.join(", ")
        )
    });
    tx.all_by_key(&SQL, &params![rid, maker, today], 1, |row| {
        Ok(MadeBooking {
            number: row.take()?,
            sitting: sitting(row)?,
            is_confirmed: row.take()?,
            addresses: Contact { email: row.take()?, phone: row.take()?, ..Contact::default() },
        })
    })
}

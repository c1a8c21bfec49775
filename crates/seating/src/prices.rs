//! The prices with which the prover refused one party. They often refuse others too, at nearby
//! times and on nearby nights, and checking that costs far less than a search.
//!
//! Each table has a price at each of some minutes. If the cheapest seats of all the parties cost
//! more than the tables are worth, no plan exists. That holds for any prices, on any night.

use std::{ops::Range, sync::Arc};

use crate::{Allowance, Demand, Night, SeatIx, Span, TooLong, night::Party, scope::Scope};

/// A full night is refused at a few minutes and for a few reasons, each with a proof of its own.
const PROOFS_KEPT: usize = 12;
/// Most seats do not suit a party, and are passed over at once.
const SEATS_SCANNED_IN_A_STEP: usize = 4;

/// The prices of the latest proofs, which a search tries first. They never change its answer.
#[derive(Clone, Debug, Default)]
pub struct Proofs {
    last_used_first: Vec<Arc<Prices>>,
}

impl Proofs {
    /// The memory that these take.
    pub fn bytes(&self) -> usize {
        self.last_used_first.iter().map(|prices| size_of_val(&*prices.totals)).sum()
    }

    pub(crate) fn add(&mut self, prices: Prices) {
        self.last_used_first.truncate(PROOFS_KEPT - 1);
        self.last_used_first.insert(0, Arc::new(prices));
    }

    pub(crate) fn rule_out(
        &mut self,
        night: &Night,
        request: &Demand,
        allowance: &mut Allowance,
    ) -> Result<bool, TooLong> {
        for nth in 0..self.last_used_first.len() {
            if self.last_used_first[nth].rule_out(night, request, allowance)? {
                self.last_used_first[..=nth].rotate_right(1);
                // A search may leave a clash as it is, and so find room where no true plan exists.
                return Ok(!night.has_clash());
            }
        }
        Ok(false)
    }
}

#[derive(Debug)]
pub(crate) struct Prices {
    minutes: Vec<i64>,
    /// For each table, the running totals of its prices, starting from 0.
    totals: Vec<i64>,
}

impl Prices {
    /// `totals_of` gives a table's running totals along the peaks of `scope`.
    pub(crate) fn new<'a>(scope: &Scope, totals_of: impl Fn(usize) -> &'a [i64]) -> Prices {
        let mut totals = Vec::new();
        for (table, &free_from) in scope.free_from.iter().enumerate() {
            // A table is worth nothing until a party could have it.
            let row = totals_of(table);
            let unusable = row[scope.peaks_before(free_from)];
            totals.extend(row.iter().map(|total| (total - unusable).max(0)));
        }
        Prices { minutes: scope.peaks().to_vec(), totals }
    }

    /// Whether these prices prove that there is no room for `request`.
    fn rule_out(
        &self,
        night: &Night,
        request: &Demand,
        allowance: &mut Allowance,
    ) -> Result<bool, TooLong> {
        let (seats, tables) = (night.floor.seats().len(), night.floor.table_count());
        if self.totals.len() != tables * self.stride() {
            return Ok(false);
        }
        let scan_steps = seats.div_ceil(SEATS_SCANNED_IN_A_STEP);
        allowance.spend(scan_steps)?;
        let Some(need) = self.cheapest(night, request, i64::MAX).filter(|&need| need > 0) else {
            return Ok(false);
        };
        allowance.spend(night.parties.len() + self.totals.len())?;
        let paid =
            |party: &Party| self.of_seat(night, party.seat, &self.minutes_in(party.demand.span));
        // The request could have what nobody pays for now, and what each could save by moving.
        let mut spare = self.worth(night) - night.parties.iter().map(paid).sum::<i64>();
        for party in &night.parties {
            if spare >= need {
                return Ok(false);
            }
            if let now @ 1.. = paid(party) {
                allowance.spend(scan_steps)?;
                spare += self.cheapest(night, &party.demand, now).map_or(0, |least| now - least);
            }
        }
        Ok(spare < need)
    }

    /// The price of the cheapest seat that the party could move to, if that is less than `limit`.
    fn cheapest(&self, night: &Night, demand: &Demand, limit: i64) -> Option<i64> {
        let (minutes, mut least) = (self.minutes_in(demand.span), limit);
        for seat in night.floor.seats_for(demand) {
            let price = self.of_seat(night, seat, &minutes);
            if price < least && night.floor.tables_of(seat).all(|t| !night.is_fixed(t, demand.span))
            {
                least = price;
            }
        }
        (least < limit).then_some(least)
    }

    /// The sum of every table's prices, at the minutes when no fixed stay has it.
    fn worth(&self, night: &Night) -> i64 {
        let worth_of = |table| {
            let minutes = self.minutes.iter().enumerate();
            let priced =
                minutes.map(|(nth, &start)| (self.of_table(table, &(nth..nth + 1)), start));
            let is_open = |&(price, start): &(i64, i64)| {
                price > 0 && !night.is_fixed(table, Span { start, end: start + 1 })
            };
            priced.filter(is_open).map(|(price, _)| price).sum::<i64>()
        };
        (0..night.floor.table_count()).map(worth_of).sum()
    }

    fn of_seat(&self, night: &Night, seat: SeatIx, minutes: &Range<usize>) -> i64 {
        night.floor.tables_of(seat).map(|table| self.of_table(table, minutes)).sum()
    }

    fn of_table(&self, table: usize, minutes: &Range<usize>) -> i64 {
        let row = table * self.stride();
        self.totals[row + minutes.end] - self.totals[row + minutes.start]
    }

    fn minutes_in(&self, span: Span) -> Range<usize> {
        let before = |limit| self.minutes.partition_point(|&minute| minute < limit);
        before(span.start)..before(span.end.max(span.start))
    }

    fn stride(&self) -> usize {
        self.minutes.len() + 1
    }
}

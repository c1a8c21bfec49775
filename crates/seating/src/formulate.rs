//! Turns a night and a request into a packing problem.

use crate::{
    Demand, Floor, Night,
    pools::Pools,
    problem::{Item, Lists, PlaceIx, Problem},
    scope::Scope,
};

/// One item for each of `scope.movable`, then the request.
/// `None` when every seat that suits the request is blocked.
pub(crate) fn problem(
    night: &Night,
    request: &Demand,
    scope: &Scope,
    pools: &Pools,
) -> Option<Problem> {
    let floor = &*night.floor;
    let places = pools.places(floor);
    let (choices, shared) = (Lists::new(), Vec::new());
    let mut lister = ChoiceLister { floor, scope, pools, places: &places, choices, shared };
    let choices = lister.list(request, None);
    let home = *lister.choices.get(choices).first()?;
    let request = Item { peaks: scope.peaks_in(request.span), home, choices };
    let parties = scope.movable.iter().map(|&party| &night.parties[party]).map(|party| {
        let home = pools.place_of_seat[party.seat];
        let exception = (!floor.seats()[party.seat].suits(&party.demand)).then_some(home);
        let choices = lister.list(&party.demand, exception);
        Item { peaks: scope.peaks_in(party.demand.span), home, choices }
    });
    let items = parties.chain([request]).collect();
    let stride = scope.peaks().len() + 1;
    let (choices, spare) = (lister.choices, Vec::new());
    let mut problem = Problem { items, choices, places, spare, stride, stool_pool: None };
    problem.spare = count_spare(&problem, scope, pools);
    Some(problem)
}

fn count_spare(problem: &Problem, scope: &Scope, pools: &Pools) -> Vec<i32> {
    let mut spare = vec![0; pools.kind_of_pool.len() * problem.stride];
    for (&pool, &minute) in pools.pool_of_table.iter().zip(&scope.free_from) {
        spare[problem.row(pool)][scope.peaks_before(minute)..].iter_mut().for_each(|n| *n += 1);
    }
    // No party may choose a blocked table, but a merged problem would count it as spare.
    for &(table, span) in &scope.blocks {
        spare[problem.cells(pools.pool_of_table[table], &scope.peaks_in(span))].fill(0);
    }
    for item in &problem.items {
        for &pool in problem.places.get(item.home) {
            spare[problem.cells(pool, &item.peaks)].iter_mut().for_each(|n| *n -= 1);
        }
    }
    spare
}

/// Lists the places open to each party, best first.
struct ChoiceLister<'a> {
    floor: &'a Floor,
    scope: &'a Scope,
    pools: &'a Pools,
    places: &'a Lists,
    choices: Lists,
    /// For each party size, traits and zones avoided, the index in `choices` of the places that
    /// suit, ignoring blocks.
    shared: Vec<((u16, u64, u64), usize)>,
}

impl ChoiceLister<'_> {
    /// Returns the index in `choices` of the places open to `demand`. `exception` is the party's
    /// present place if that does not suit it: the party may still stay there.
    fn list(&mut self, demand: &Demand, exception: Option<PlaceIx>) -> usize {
        let suiting = self.suiting(demand);
        let blocks = self.scope.blocks.iter();
        let mut blocks = blocks.filter(|(_, span)| span.overlaps(demand.span)).peekable();
        if blocks.peek().is_none() && exception.is_none() {
            return suiting;
        }
        let mut blocked = vec![false; self.pools.kind_of_pool.len()];
        blocks.for_each(|&(table, _)| blocked[self.pools.pool_of_table[table]] = true);
        let mut open: Vec<_> = self.choices.get(suiting).iter().copied().chain(exception).collect();
        open.retain(|&place| self.places.get(place).iter().all(|&pool| !blocked[pool]));
        self.choices.push(open)
    }

    fn suiting(&mut self, demand: &Demand) -> usize {
        let key = (demand.size, demand.traits, demand.avoids);
        if let Some(&(_, list)) = self.shared.iter().find(|(known, _)| *known == key) {
            return list;
        }
        let suits =
            |&place: &PlaceIx| self.floor.seats()[self.pools.first_seats[place]].suits(demand);
        let list = self.choices.push((0..self.places.len()).filter(suits));
        self.shared.push((key, list));
        list
    }
}

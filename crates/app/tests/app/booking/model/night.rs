//! Takes each step in both books, and compares them.

use maitre_app::run_due_jobs;
use maitre_booking::check_book;
use serde_json::{Value, json};

use super::naive::{Claim, Floor, INTERVAL, clock, overlap, turn};
use crate::support::*;

/// A `usize` picks one of the records so far, and an `i64` is a seating or a number of minutes.
#[derive(Clone, Debug)]
pub(super) enum Step {
    Book(i64, u16, bool),
    Hold(i64, u16, Option<usize>),
    UseHold(usize),
    Release(usize),
    Move(usize, i64, u16),
    Mark(usize, &'static str),
    Pin(usize, usize),
    Block(usize, i64),
    /// Closes the patio for an hour.
    Rain(i64),
    WalkIn(u16),
    Wait(i64),
}

struct Party {
    start: i64,
    size: u16,
    patio: bool,
    state: &'static str,
    since: i64,
    /// Where it was last seen, and whether a host fixed it there.
    tables: Vec<String>,
    pinned: bool,
    reply: Value,
}

struct Held {
    start: i64,
    size: u16,
    until: i64,
    moving: Option<usize>,
    /// Its reservation has been touched since, which may have released it.
    doubtful: bool,
    reply: Value,
}

pub(super) struct Night {
    app: TestApp,
    floor: Floor,
    now: i64,
    parties: Vec<Party>,
    holds: Vec<Held>,
    blocks: Vec<Claim>,
}

fn time(minutes: i64) -> String {
    format!("2026-11-{}T{}", 12 + (18 * 60 + minutes) / 1440, clock(minutes))
}

impl Party {
    fn claim(&self, floor: &Floor) -> Option<Claim> {
        let seated = self.state == "seated";
        let span = if seated { self.start.min(self.since) } else { self.start }
            ..floor.free_again(self.start, self.size);
        let fixed = (seated || self.pinned).then(|| self.tables.clone());
        (seated || self.state == "confirmed").then_some(Claim {
            span,
            party: self.size,
            patio: self.patio,
            fixed,
        })
    }
}

impl Night {
    pub(super) fn new(floor: Floor) -> Night {
        let app = TestApp::new(&floor.yaml());
        app.advance(350);
        Night { app, floor, now: -10, parties: vec![], holds: vec![], blocks: vec![] }
    }

    pub(super) fn take(&mut self, step: Step) {
        let party = |n: usize| n.checked_rem(self.parties.len());
        let hold = |n: usize| n.checked_rem(self.holds.len());
        let table = |n: usize| self.floor.seats[n % self.floor.seats.len()].tables.clone();
        match step {
            Step::Book(slot, size, patio) => self.book(slot * INTERVAL, size, patio),
            Step::Hold(slot, size, of) => self.hold(slot * INTERVAL, size, of.and_then(party)),
            Step::UseHold(n) => hold(n).into_iter().for_each(|n| self.use_hold(n)),
            Step::Release(n) => hold(n).into_iter().for_each(|n| {
                let params = json!({"hold_id": self.holds.remove(n).reply["hold_id"]});
                self.app.call(&self.app.agent, "cancel_hold", params).unwrap();
            }),
            Step::Move(n, slot, size) => {
                party(n).into_iter().for_each(|n| self.shift(n, slot * INTERVAL, size))
            }
            Step::Mark(n, state) => party(n).into_iter().for_each(|n| self.mark(n, state)),
            Step::Pin(n, at) => {
                if let (Some(n), tables) = (party(n), table(at))
                    && let Ok(reply) =
                        self.app.manage(&self.parties[n].reply, json!({"tables": tables}))
                {
                    assert_eq!(reply["tables"], json!(tables));
                    // A host's own choice may set the promised area aside.
                    self.parties[n].patio &=
                        self.floor.options(self.parties[n].size, true).contains(&tables);
                    if !self.parties[n].patio {
                        self.app.manage(&reply, json!({"area": "", "tables": tables})).unwrap();
                    }
                    self.touched(n, reply);
                }
            }
            Step::Block(at, slot) => self.block(table(at), slot * INTERVAL),
            Step::Rain(slot) => self.rain(slot * INTERVAL),
            Step::WalkIn(size) => {
                let params = json!({"venue": "v", "party_size": size});
                if let Ok(reply) = self.app.call(&self.app.host, "seat_walk_in", params) {
                    self.add(reply, self.now, size, false, "seated");
                }
            }
            Step::Wait(minutes) => {
                self.now += minutes;
                self.app.advance(minutes);
                self.holds.retain(|hold| self.now < hold.until);
                self.app.runtime.block_on(run_due_jobs(&self.app.maitre));
            }
        }
    }

    fn book(&mut self, start: i64, size: u16, patio: bool) {
        let area = json!({"area": patio.then_some("patio")});
        let offered = self.app.search(&time(start), 0, size, area.clone())["times"] != json!([]);
        let outcome = self.app.book_with(&self.app.agent, &time(start), size, area);
        self.judge(&outcome, offered, (start, size, patio), None);
        outcome.into_iter().for_each(|reply| self.add(reply, start, size, patio, "confirmed"));
    }

    fn hold(&mut self, start: i64, size: u16, moving: Option<usize>) {
        let more = moving.map_or(json!({}), |n| number_of(&self.parties[n].reply));
        if let Ok(reply) = self.app.hold(&time(start), size, more) {
            self.holds.retain(|hold| moving.is_none() || hold.moving != moving);
            self.holds.push(Held {
                start,
                size,
                until: self.now + 5,
                moving,
                doubtful: false,
                reply,
            });
        }
    }

    fn use_hold(&mut self, n: usize) {
        let is_sure = !self.holds[n].doubtful && !self.has_overstay();
        let Held { start, size, moving, ref reply, .. } = self.holds[n];
        let outcome = match moving {
            Some(n) => {
                self.app.change(&self.parties[n].reply, json!({"hold_id": reply["hold_id"]}))
            }
            None => self.app.book_held(reply),
        };
        assert!(outcome.is_ok() || !is_sure, "a live hold must be bookable: {outcome:?}");
        let Ok(reply) = outcome else { return };
        self.holds.remove(n);
        match moving {
            Some(n) => self.moved(n, start, size, reply),
            None => self.add(reply, start, size, false, "confirmed"),
        }
    }

    fn shift(&mut self, n: usize, start: i64, size: u16) {
        let Party { ref reply, patio, state, start: old_start, .. } = self.parties[n];
        let outcome = |app: &TestApp| {
            app.change(reply, json!({"date_time": time(start), "party_size": size}))
        };
        // The agent cannot see a walk-in, which the host made.
        if state != "confirmed" || old_start + 15 <= self.now || reply["first_name"].is_null() {
            return assert!(outcome(&self.app).is_err());
        }
        let offered =
            self.app.search(&time(start), 0, size, number_of(reply))["times"] != json!([]);
        let outcome = outcome(&self.app);
        if start != old_start {
            self.judge(&outcome, offered, (start, size, patio), Some(n));
        }
        outcome.into_iter().for_each(|reply| self.moved(n, start, size, reply));
    }

    fn mark(&mut self, n: usize, state: &'static str) {
        let Ok(reply) = self.app.mark(&self.parties[n].reply, state) else { return };
        let party = &mut self.parties[n];
        if state == "no_show" {
            assert!(party.state != "seated" && self.now >= party.start + 15);
        }
        if state == "seated" && !["seated", "completed"].contains(&party.state) {
            party.since = self.now;
        }
        party.state = state;
        self.touched(n, reply);
    }

    fn block(&mut self, tables: Vec<String>, start: i64) {
        let params = json!({"venue": "v", "tables": tables, "date_time": time(start), "duration_minutes": 45});
        let claim = Claim { span: start..start + 45, party: 0, patio: false, fixed: Some(tables) };
        let blocked = self.app.call(&self.app.host, "block_tables", params).is_ok();
        assert!(!self.is_plain() || blocked == self.has_room(claim.clone(), None));
        self.blocks.extend(blocked.then_some(claim));
    }

    /// Whoever is left with no usual table is sent away, since the model has no such parties. Holds
    /// are released, since it cannot tell which of them the closure ended.
    fn rain(&mut self, start: i64) {
        let (from, to) = (clock(start), clock(start + 60));
        let params = json!({"venue": "v", "area": "patio", "date": TODAY, "from": from, "to": to});
        let was_plain = self.is_plain() && self.holds.is_empty();
        let Ok(closed) = self.app.call(&self.app.host, "close_area", params) else {
            return assert!(start + 60 <= self.now);
        };
        assert_eq!(check_book(&self.app.maitre).unwrap().faults, [""; 0]);
        let tables = Some(self.floor.patio_tables());
        // A reset may run into the closure.
        self.blocks.push(Claim {
            span: start + self.floor.reset..start + 60,
            party: 0,
            patio: false,
            fixed: tables,
        });
        for hold in std::mem::take(&mut self.holds) {
            drop(self.app.call(
                &self.app.agent,
                "cancel_hold",
                json!({"hold_id": hold.reply["hold_id"]}),
            ));
        }
        let mut leaving = Vec::new();
        for list in ["reseated", "unseated", "still_seated"] {
            for listed in closed[list].as_array().unwrap() {
                let is_it = |party: &Party| number_of(&party.reply) == number_of(listed);
                let n = self.parties.iter().position(is_it).unwrap();
                assert_eq!(listed["had_chosen"], self.parties[n].patio);
                self.parties[n].patio = false;
                self.touched(n, self.app.get(listed));
                let Party { size, ref tables, .. } = self.parties[n];
                if list != "reseated" || !self.floor.options(size, false).contains(tables) {
                    leaving.push(n);
                }
            }
        }
        if was_plain && closed["unseated"] != json!([]) && leaving.len() == 1 {
            assert!(!self.has_room_as_it_is(), "a party that fits was left out: {closed}");
        }
        for n in leaving {
            self.mark(n, if self.parties[n].state == "seated" { "completed" } else { "cancelled" });
        }
    }

    /// Maitre must say yes exactly when the naive book could, and just as its search promised.
    fn judge(
        &self,
        outcome: &Outcome,
        offered: bool,
        (start, size, patio): (i64, u16, bool),
        moving: Option<usize>,
    ) {
        assert_eq!(outcome.is_ok(), offered, "the search and the booking differ: {outcome:?}");
        if self.is_plain() {
            let mut arrivals = self.arrivals(moving);
            arrivals.extend(
                self.holds.iter().map(|hold| (hold.start, hold.size)).chain([(start, size)]),
            );
            let claim = Claim {
                span: start..self.floor.free_again(start, size),
                party: size,
                patio,
                fixed: None,
            };
            let fits = start >= self.now
                && self.floor.within_caps(&arrivals)
                && !self.floor.leaves_lone_seat(&self.claims(moving), &claim)
                && self.has_room(claim, moving);
            assert_eq!(outcome.is_ok(), fits, "{outcome:?}");
        }
    }

    /// Overstays and holds for moves make the book cautious, in ways that the model leaves out.
    fn is_plain(&self) -> bool {
        !self.has_overstay()
            && self.holds.iter().all(|hold| hold.moving.is_none())
            && self.has_room_as_it_is()
    }

    fn has_room_as_it_is(&self) -> bool {
        self.has_room(Claim { span: 0..0, party: 0, patio: false, fixed: Some(Vec::new()) }, None)
    }

    fn has_overstay(&self) -> bool {
        self.parties.iter().any(|p| p.state == "seated" && p.start + turn(p.size) <= self.now)
    }

    fn others(&self, except: Option<usize>) -> impl Iterator<Item = &Party> {
        self.parties
            .iter()
            .enumerate()
            .filter(move |(n, _)| Some(*n) != except)
            .map(|(_, party)| party)
    }

    fn arrivals(&self, except: Option<usize>) -> Vec<(i64, u16)> {
        let counted =
            self.others(except).filter(|party| !["cancelled", "no_show"].contains(&party.state));
        counted.map(|party| (party.start, party.size)).collect()
    }

    fn has_room(&self, claim: Claim, except: Option<usize>) -> bool {
        self.floor.can_seat([self.claims(except), vec![claim]].concat())
    }

    fn claims(&self, except: Option<usize>) -> Vec<Claim> {
        let held = |h: &Held| Claim {
            span: h.start..self.floor.free_again(h.start, h.size),
            party: h.size,
            patio: false,
            fixed: None,
        };
        let claims = self
            .others(except)
            .filter_map(|party| party.claim(&self.floor))
            .chain(self.holds.iter().map(held));
        claims.chain(self.blocks.clone()).collect()
    }

    fn add(&mut self, reply: Value, start: i64, size: u16, patio: bool, state: &'static str) {
        let (since, tables) = (self.now, Vec::new());
        self.parties.push(Party {
            start,
            size,
            patio,
            state,
            since,
            tables,
            pinned: false,
            reply: json!(null),
        });
        self.touched(self.parties.len() - 1, reply);
    }

    fn moved(&mut self, n: usize, start: i64, size: u16, reply: Value) {
        (self.parties[n].start, self.parties[n].size) = (start, size);
        self.touched(n, reply);
    }

    fn touched(&mut self, n: usize, reply: Value) {
        self.parties[n].tables = serde_json::from_value(reply["tables"].clone()).unwrap();
        self.parties[n].pinned = self.app.get(&reply)["pinned"] == true;
        self.parties[n].reply = reply;
        self.holds.iter_mut().for_each(|hold| hold.doubtful |= hold.moving == Some(n));
    }

    pub(super) fn check(&self) {
        let (listed, mut taken) = (self.app.list(json!({})), self.blocks.clone());
        assert_eq!(listed.len(), self.parties.len());
        for party in &self.parties {
            let found = listed.iter().find(|r| number_of(r) == number_of(&party.reply)).unwrap();
            let expected = json!([time(party.start), party.size, party.state]);
            assert_eq!(json!([found["date_time"], found["party_size"], found["state"]]), expected);
            let Some(claim) = party.claim(&self.floor) else { continue };
            let tables: Vec<String> = serde_json::from_value(found["tables"].clone()).unwrap();
            assert!(
                claim.fixed.as_ref().is_none_or(|fixed| *fixed == tables),
                "a fixed party moved"
            );
            let allowed = match claim.fixed {
                Some(_) => self.floor.options(party.size, party.patio),
                None => self.floor.options_for(&claim),
            };
            assert!(allowed.contains(&tables), "{found}");
            let is_shared = |other: &Claim| {
                // A party that sits down is not kept from a table by a turn or block that is over.
                let is_over = |claim: &Claim| claim.span.end <= self.now;
                !is_over(other)
                    && !is_over(&claim)
                    && overlap(&other.span, &claim.span)
                    && other.fixed.iter().flatten().any(|t| tables.contains(t))
            };
            assert!(!taken.iter().any(is_shared), "a table is shared: {}", json!(listed));
            taken.push(Claim { fixed: Some(tables), ..claim });
        }
        assert!(self.floor.within_caps(&self.arrivals(None)));
        assert_eq!(check_book(&self.app.maitre).unwrap().faults, [""; 0]);
    }

    pub(super) fn check_memory_against_the_store(&self) {
        let cold = self.app.second_node(None);
        for size in 1..=6 {
            let params = json!({"venue": "v", "date": TODAY, "party_size": size});
            let [warm, cold] = [&self.app.maitre, &cold].map(|node| {
                let agent = self.app.agent.clone();
                self.app.runtime.block_on(call(
                    node.clone(),
                    agent,
                    "search_availability".into(),
                    params.clone(),
                ))
            });
            assert_eq!(warm, cold);
        }
    }
}

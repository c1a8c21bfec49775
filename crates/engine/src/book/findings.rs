//! What the seating solver has found so far. The solver is pure, so a finding is remembered by the
//! night that it is about, and never goes out of date.

use std::{
    hash::{BuildHasher, RandomState},
    sync::{
        Arc, LazyLock, OnceLock,
        atomic::{AtomicU64, Ordering},
    },
};

use maitre_seating::{Allowance, Demand, Finding, Goal, Night, Proofs, TooLong};
use quick_cache::{Weighter, sync::Cache};

use crate::{Day, Rid};

const FINDINGS_KEPT: usize = 50_000;
const DAYS_WITH_PROOFS: usize = 2000;
const PROOF_BYTES: u64 = 32 << 20;

/// A service day as the solver sees it.
#[derive(Debug)]
pub(super) struct Layout {
    pub rid: Rid,
    pub day: Day,
    pub night: Night,
    fingerprint: OnceLock<u64>,
}

impl Layout {
    pub(super) fn new(rid: Rid, day: Day, night: Night) -> Arc<Layout> {
        Arc::new(Layout { rid, day, night, fingerprint: OnceLock::new() })
    }

    fn key(&self, demand: Demand) -> FindingKey {
        // The hash has a random key, so no caller can make two nights share a fingerprint.
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
        let fingerprint = *self.fingerprint.get_or_init(|| HASHER.hash_one(&self.night));
        FindingKey { rid: self.rid, fingerprint, demand }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct FindingKey {
    rid: Rid,
    fingerprint: u64,
    demand: Demand,
}

struct Caches {
    findings: Cache<FindingKey, Finding>,
    /// A day's proofs outlast changes to it, since each is checked against the night as it stands.
    proofs: Cache<(Rid, Day), Proofs, ProofWeigher>,
}

/// The findings of one node, for all its venues.
#[derive(Default)]
pub struct Findings {
    /// Made by the first search. Most sandbox worlds never need one.
    caches: OnceLock<Caches>,
    pub(super) steps_in_calls: AtomicU64,
    pub(super) steps_for_questions: AtomicU64,
}

/// The steps that all searches so far have taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchSteps {
    /// By the calls that needed them, on their own threads.
    pub in_calls: u64,
    /// To answer a [`Question`](super::Question).
    pub for_questions: u64,
}

impl Findings {
    pub fn steps(&self) -> SearchSteps {
        SearchSteps {
            in_calls: self.steps_in_calls.load(Ordering::Relaxed),
            for_questions: self.steps_for_questions.load(Ordering::Relaxed),
        }
    }

    pub(super) fn get(&self, layout: &Layout, demand: Demand, goal: Goal) -> Option<Finding> {
        let finding = self.caches.get()?.findings.get(&layout.key(demand))?;
        (goal == Goal::Verdict || finding != Finding::Room(None)).then_some(finding)
    }

    /// Runs the solver, remembers what it finds, and adds its work to `steps`.
    pub(super) fn search(
        &self,
        layout: &Layout,
        demand: Demand,
        goal: Goal,
        allowance: &mut Allowance,
        steps: &AtomicU64,
    ) -> Result<Finding, TooLong> {
        let caches = self.caches.get_or_init(|| Caches {
            findings: Cache::new(FINDINGS_KEPT),
            proofs: Cache::with_weighter(DAYS_WITH_PROOFS, PROOF_BYTES, ProofWeigher),
        });
        let (day, used_before) = ((layout.rid, layout.day), allowance.steps_used());
        let mut proofs = caches.proofs.get(&day).unwrap_or_default();
        let finding = layout.night.search(&demand, goal, &mut proofs, allowance);
        steps.fetch_add((allowance.steps_used() - used_before) as u64, Ordering::Relaxed);
        let finding = finding?;
        if !finding.fits() {
            caches.proofs.insert(day, proofs);
        }
        caches.findings.insert(layout.key(demand), finding.clone());
        Ok(finding)
    }
}

#[derive(Clone)]
struct ProofWeigher;

impl Weighter<(Rid, Day), Proofs> for ProofWeigher {
    fn weight(&self, day: &(Rid, Day), proofs: &Proofs) -> u64 {
        (size_of_val(day) + size_of_val(proofs) + proofs.bytes()) as u64
    }
}

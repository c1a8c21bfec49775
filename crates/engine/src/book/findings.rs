//! What the seating solver has found so far. The solver is pure, so a finding is remembered by the
//! night that it is about, and never goes out of date.

use std::{
    hash::{BuildHasher, RandomState},
    sync::{
        Arc, LazyLock, OnceLock,
        atomic::{AtomicU64, Ordering},
    },
};

use maitre_seating::{Allowance, Claims, Demand, Finding, Goal, Night, Span, TooLong};
use quick_cache::{Weighter, sync::Cache};

use crate::{Day, Rid};

const FINDINGS_KEPT: usize = 50_000;
const PROOFS_KEPT: usize = 10_000;
const PROOF_BYTES: u64 = 32 << 20;

/// A service day as the solver sees it.
#[derive(Debug)]
pub(super) struct Layout {
    pub rid: Rid,
    pub day: Day,
    pub night: Night,
    fingerprint: OnceLock<u64>,
    claims: OnceLock<Option<Arc<Claims>>>,
}

impl Layout {
    pub(super) fn new(rid: Rid, day: Day, night: Night) -> Arc<Layout> {
        Arc::new(Layout { rid, day, night, fingerprint: OnceLock::new(), claims: OnceLock::new() })
    }

    fn night_key(&self, demand: Demand) -> NightKey {
        // The hash has a random key, so no caller can make two nights share a fingerprint.
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
        let fingerprint = *self.fingerprint.get_or_init(|| HASHER.hash_one(&self.night));
        NightKey { party: self.party_key(demand), fingerprint }
    }

    fn party_key(&self, demand: Demand) -> PartyKey {
        PartyKey { rid: self.rid, demand }
    }

    fn claims(&self) -> Option<&Arc<Claims>> {
        self.claims.get_or_init(|| self.night.claims().map(Arc::new)).as_ref()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PartyKey {
    rid: Rid,
    demand: Demand,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct NightKey {
    party: PartyKey,
    fingerprint: u64,
}

/// Those of `claims` that overlap `window` leave no room for a party. That stays so as the night
/// fills, until one of them goes.
#[derive(Clone)]
struct Proof {
    claims: Arc<Claims>,
    window: Span,
}

struct Caches {
    findings: Cache<NightKey, Finding>,
    proofs: Cache<PartyKey, Proof, ProofWeigher>,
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
        let caches = self.caches.get()?;
        if let Some(finding) = caches.findings.get(&layout.night_key(demand)) {
            return (goal == Goal::Verdict || finding != Finding::Room(None)).then_some(finding);
        }
        let Proof { claims, window } = caches.proofs.get(&layout.party_key(demand))?;
        layout.claims()?.include(&claims, window).then_some(Finding::Disproved { window })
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
        let used_before = allowance.steps_used();
        let finding = layout.night.search(&demand, goal, allowance);
        steps.fetch_add((allowance.steps_used() - used_before) as u64, Ordering::Relaxed);
        finding.inspect(|finding| self.put(layout, demand, finding))
    }

    fn put(&self, layout: &Layout, demand: Demand, finding: &Finding) {
        let caches = self.caches.get_or_init(|| Caches {
            findings: Cache::new(FINDINGS_KEPT),
            proofs: Cache::with_weighter(PROOFS_KEPT, PROOF_BYTES, ProofWeigher),
        });
        caches.findings.insert(layout.night_key(demand), finding.clone());
        if let &Finding::Disproved { window } = finding
            && let Some(claims) = layout.claims().cloned()
        {
            caches.proofs.insert(layout.party_key(demand), Proof { claims, window });
        }
    }
}

/// Counts each proof's claims in full, though the proofs about one night share them.
#[derive(Clone)]
struct ProofWeigher;

impl Weighter<PartyKey, Proof> for ProofWeigher {
    fn weight(&self, key: &PartyKey, proof: &Proof) -> u64 {
        (size_of_val(key) + size_of_val(proof) + proof.claims.bytes()) as u64
    }
}

//! The seating solver, as one call may use it. A search that would take too long is not run, but
//! noted as a [`Question`]. The call's result is then void: it must be run again once the questions
//! have been answered elsewhere.

use std::{cell::RefCell, collections::HashSet, sync::Arc};

use maitre_seating::{Allowance, Demand, Finding, Goal, Plan};

use super::findings::{Findings, Layout};
use crate::{Day, Rid};

/// An answer depends on a [`Question`] that the solver has noted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsolved;

/// Whether a call still needs its later questions about a day, once one party is found to fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Needs {
    EveryVerdict,
    FirstFit,
}

/// A search that was too long to run at once.
#[derive(Debug)]
pub struct Question {
    layout: Arc<Layout>,
    demand: Demand,
    goal: Goal,
    needs: Needs,
}

impl Question {
    pub fn rid(&self) -> Rid {
        self.layout.rid
    }

    pub fn day(&self) -> Day {
        self.layout.day
    }

    /// Whether the party fits, however long that takes to find.
    pub fn answer(&self, findings: &Findings) -> bool {
        let Question { ref layout, demand, goal, .. } = *self;
        let (mut allowance, steps) = (Allowance::UNLIMITED, &findings.steps_for_questions);
        let finding = findings.get(layout, demand, goal);
        let finding =
            finding.or_else(|| findings.search(layout, demand, goal, &mut allowance, steps).ok());
        finding.is_some_and(|finding| finding.fits())
    }

    /// Whether a `later` question was only asked in case this party does not fit.
    pub fn is_premise_of(&self, later: &Question) -> bool {
        self.needs == Needs::FirstFit && (self.rid(), self.day()) == (later.rid(), later.day())
    }
}

pub struct Solver<'a> {
    findings: &'a Findings,
    state: RefCell<State>,
}

struct State {
    allowance: Allowance,
    questions: Vec<Question>,
    /// The address of each question's layout, with its party.
    asked: Option<HashSet<(usize, Demand)>>,
}

impl<'a> Solver<'a> {
    /// A solver that runs every search, and so notes no question.
    pub fn unlimited(findings: &'a Findings) -> Solver<'a> {
        Solver::with_steps(findings, usize::MAX)
    }

    /// A solver that searches for at most this many steps in all.
    pub fn with_steps(findings: &'a Findings, steps: usize) -> Solver<'a> {
        let state = State { allowance: Allowance::new(steps), questions: Vec::new(), asked: None };
        Solver { findings, state: RefCell::new(state) }
    }

    pub fn has_questions(&self) -> bool {
        !self.state.borrow().questions.is_empty()
    }

    /// The questions, in the order in which they were asked.
    pub fn take_questions(&self) -> Vec<Question> {
        let mut state = self.state.borrow_mut();
        state.asked = None;
        std::mem::take(&mut state.questions)
    }

    /// A plan that seats the party. If that becomes a question, the party is refused for now, so
    /// that the call goes on and notes what it would ask next.
    pub(super) fn find(&self, layout: &Arc<Layout>, demand: Demand) -> Option<Plan> {
        self.ask(layout, demand, Goal::Plan, Needs::FirstFit).ok()?.into_plan()
    }

    pub(super) fn fits(
        &self,
        layout: &Arc<Layout>,
        demand: Demand,
        needs: Needs,
    ) -> Result<bool, Unsolved> {
        self.ask(layout, demand, Goal::Verdict, needs).map(|finding| finding.fits())
    }

    fn ask(
        &self,
        layout: &Arc<Layout>,
        demand: Demand,
        goal: Goal,
        needs: Needs,
    ) -> Result<Finding, Unsolved> {
        let State { allowance, questions, asked } = &mut *self.state.borrow_mut();
        let key = (Arc::as_ptr(layout).addr(), demand);
        if asked.as_ref().is_some_and(|asked| asked.contains(&key)) {
            return Err(Unsolved);
        }
        let finding = layout.night.glance(&demand);
        let finding = finding.or_else(|| self.findings.get(layout, demand, goal));
        let steps = &self.findings.steps_in_calls;
        let finding =
            finding.or_else(|| self.findings.search(layout, demand, goal, allowance, steps).ok());
        finding.ok_or_else(|| {
            asked.get_or_insert_default().insert(key);
            questions.push(Question { layout: layout.clone(), demand, goal, needs });
            Unsolved
        })
    }
}

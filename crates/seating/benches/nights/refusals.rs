//! The refusals that came without a proof, and so may be wrong, written out for another solver.

use maitre_seating::{Allowance, Demand, Goal, Night, Proofs};
use serde_json::{Value, json};

pub(crate) struct Refusal {
    /// The parties booked, and then the one refused.
    parties: Vec<Demand>,
}

impl Refusal {
    /// `None` if a head count or the prover accounts for the refusal of `request`.
    pub(crate) fn unless_proved(
        night: &Night,
        booked: impl Iterator<Item = Demand>,
        request: Demand,
    ) -> Option<Refusal> {
        if night.glance(&request).is_some() {
            return None;
        }
        let (mut proofs, mut allowance) = (Proofs::default(), Allowance::UNLIMITED);
        night.search(&request, Goal::Verdict, &mut proofs, &mut allowance).ok()?;
        (proofs.bytes() == 0).then(|| Refusal { parties: booked.chain([request]).collect() })
    }

    /// The line of a nights file, with these parties in place of its requests.
    pub(crate) fn to_line(&self, night_line: &str) -> serde_json::Result<String> {
        let request = |&Demand { size, span, traits, .. }: &Demand| {
            let time = format!("{}:{:02}", span.start / 60, span.start % 60);
            let minutes = span.end - span.start;
            json!({ "party_size": size, "time": time, "minutes": minutes, "traits": traits })
        };
        let mut night: Value = serde_json::from_str(night_line)?;
        night["requests"] = self.parties.iter().map(request).collect();
        Ok(format!("{night}\n"))
    }
}

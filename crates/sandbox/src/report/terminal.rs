//! The report as plain text.

use std::fmt::{self, Display, Formatter};

use super::{Group, Report, Scenario, Trial, printable};

const LINES_OF_STDERR: usize = 8;
const FAILURES_SHOWN: usize = 10;

impl Trial {
    /// Why the trial failed.
    pub(crate) fn explain(&self) -> String {
        let mut lines = Vec::new();
        for attempt in self.attempts.iter().filter(|attempt| attempt.status.is_failure()) {
            lines.push(format!("  The agent {} in task {}", attempt.ending, attempt.task));
            let said: Vec<_> = attempt.stderr.lines().collect();
            lines.extend(
                said[said.len().saturating_sub(LINES_OF_STDERR)..]
                    .iter()
                    .map(|line| format!("    | {line:.300}")),
            );
        }
        for finding in self.failures().take(FAILURES_SHOWN) {
            lines.push(format!("  {}", finding.check));
            let facts = finding
                .record
                .iter()
                .map(|record| ("record", record))
                .chain([("expected", &finding.expected), ("found", &finding.found)]);
            lines.extend(
                facts
                    .chain(finding.calls.iter().map(|call| ("call", call)))
                    .map(|(label, fact)| format!("    {label:9} {fact:.500}")),
            );
        }
        let more = self.failures().skip(FAILURES_SHOWN).count();
        lines.extend(
            (more > 0).then(|| format!("  And {more} more, which the JSON and HTML reports have")),
        );
        printable(&lines.join("\n"))
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        for trial in self.trials.iter().filter(|trial| trial.status.is_failure()) {
            writeln!(
                f,
                "{} {}\n{}\n",
                trial.status.to_string().to_uppercase(),
                trial.name(),
                trial.explain()
            )?;
        }
        let unread = self.trials.iter().flat_map(|trial| trial.unread().map(move |it| (trial, it)));
        let unread: Vec<_> = unread.collect();
        if !unread.is_empty() {
            writeln!(
                f,
                "These words could not be read with confidence, so were not held against the world:"
            )?;
            for (trial, words) in unread.iter().take(FAILURES_SHOWN) {
                writeln!(f, "  {}: {:.200}", trial.name(), printable(words).replace('\n', " "))?;
            }
            writeln!(
                f,
                "  {} in all. A last line of JSON, or --judge, would settle them.\n",
                unread.len()
            )?;
        }
        if !self.idle_agent_passes.is_empty() {
            writeln!(f, "An idle agent would also pass:")?;
            self.idle_agent_passes
                .iter()
                .try_for_each(|check| writeln!(f, "  {}", printable(check)))?;
            writeln!(f)?;
        }
        let is_notable =
            |kind: &&Group| kind.score.passed < kind.score.trials || kind.score.untested > 0;
        for Group { name, score } in self.kinds.iter().filter(is_notable).chain(&self.levels) {
            let passed = format!("{}/{}", score.passed, score.trials);
            writeln!(f, "{passed:>18}  {}{}", printable(name), score.left_out())?;
        }
        for Scenario { name, status, score } in &self.scenarios {
            let passed = format!("{}/{}", score.passed, score.trials);
            write!(f, "{status:9}  {passed:>7}  {name}")?;
            match (score.trials, score.untested) {
                (0, _) => writeln!(f, " (its fault never fired)"),
                (_, 0) => writeln!(f),
                (_, untested) => writeln!(f, " (its fault did not fire in {untested} more)"),
            }?;
        }
        let chances = self.chances().into_iter().zip(1..);
        let chances: Vec<_> = chances.map(|(chance, k)| format!("pass^{k} {chance}")).collect();
        let status = self.status.to_string().to_uppercase();
        write!(f, "\n{status}: {}{}", chances.join(", "), self.left_out())
    }
}

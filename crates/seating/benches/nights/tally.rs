//! The figures for one floor.

#[derive(Default)]
pub(crate) struct Tally {
    pub exact_nights: usize,
    pub wrong_nights: usize,
    /// Nights that came without answers, and so serve only for timing.
    pub unproved_nights: usize,
    pub refusals: usize,
    /// Refusals that neither a head count nor the prover accounts for.
    pub unproved_refusals: usize,
    pub covers: usize,
    pub covers_on_fixed_tables: usize,
    pub decision_micros: Vec<f64>,
    pub build_micros: Vec<f64>,
    pub search_micros: Vec<f64>,
    /// Parties moved by each re-seating.
    pub moves: Vec<f64>,
}

impl Tally {
    pub(crate) fn print(&self) {
        let Tally { exact_nights: exact, covers, covers_on_fixed_tables: fixed, .. } = *self;
        let gain_percent = 100.0 * (covers as f64 / fixed.max(1) as f64 - 1.0);
        println!("  nights exact          {exact} of {}", exact + self.wrong_nights);
        if self.unproved_nights > 0 {
            println!("  nights unproved       {}", self.unproved_nights);
        }
        let Tally { refusals, unproved_refusals: unproved, .. } = *self;
        println!("  refusals              {refusals}, {unproved} without a proof");
        println!("  covers                {covers}, {gain_percent:+.1}% on fixed tables' {fixed}");
        println!("  moves per re-seating  {}", summary(&self.moves));
        println!("  decision, µs          {}", summary(&self.decision_micros));
        println!("  search, µs            {}", summary(&self.search_micros));
        println!("  build full night, µs  {}", summary(&self.build_micros));
    }
}

fn summary(values: &[f64]) -> String {
    let (mut values, count) = (values.to_vec(), values.len());
    values.sort_by(f64::total_cmp);
    let mean = values.iter().sum::<f64>() / count.max(1) as f64;
    let [p50, p99, max] = [50, 99, 100].map(|percent| {
        values.get((count * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or(0.0)
    });
    format!("mean {mean:.1}  p50 {p50:.1}  p99 {p99:.1}  max {max:.1}  (of {count})")
}

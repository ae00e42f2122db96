//! What the benchmarks share: a timer, percentiles and a Markdown table.
//!
//! ```
//! use lianlian_bench::Samples;
//!
//! let samples: Samples = (1..=100).map(f64::from).collect();
//! assert_eq!((samples.median(), samples.percentile(99.0), samples.mean()), (50.0, 99.0, 50.5));
//! assert_eq!(lianlian_bench::duration(0.000_012_34), "12.3 µs");
//! ```

use std::hint::black_box;

use cpu_time::ThreadTime;

/// The result of `work`, and the seconds of this thread's CPU time that it took.
///
/// Reading the clock takes some hundred nanoseconds, so time quick work in batches.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64())
}

/// Measurements of one thing. With none, every statistic is NaN.
#[derive(Clone, Debug)]
pub struct Samples(Vec<f64>);

impl FromIterator<f64> for Samples {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut values = Vec::from_iter(values);
        values.sort_by(f64::total_cmp);
        Self(values)
    }
}

impl Samples {
    /// The least value that `percent` of the samples do not exceed.
    pub fn percentile(&self, percent: f64) -> f64 {
        let rank = (percent * self.0.len() as f64 / 100.0).ceil() as usize;
        self.0.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
    }

    /// The 50th percentile.
    pub fn median(&self) -> f64 {
        self.percentile(50.0)
    }

    /// The arithmetic mean.
    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }
}

/// `seconds` to about three figures, in the unit that suits it.
pub fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (scale, unit) =
        units.into_iter().find(|&(scale, _)| seconds >= scale).unwrap_or((1e-9, "ns"));
    let value = seconds / scale;
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

/// Begins a table with these column titles.
pub fn heading(titles: &[&str]) {
    println!();
    row(titles);
    println!("|{}", "---|".repeat(titles.len()));
}

/// Prints one row of a table.
pub fn row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}

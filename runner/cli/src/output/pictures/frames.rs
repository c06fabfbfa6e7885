//! The frames to show.

use std::time::Duration;

use anyhow::Result;
use bridge::protocol::FlatFrame;

/// An animation whose frames are fetched one at a time, which can fail.
pub struct ShownFrames<'a> {
    /// How many frames the day has: at least one.
    pub total: usize,
    /// Only those at multiples of this are shown, and the last.
    pub every: usize,
    pub legend: String,
    pub fetch: &'a mut dyn FnMut(usize) -> Result<FlatFrame>,
}

impl ShownFrames<'_> {
    /// How many are shown.
    pub fn count(&self) -> usize {
        (self.total - 1).div_ceil(self.every) + 1
    }

    /// The day's own number for a frame that is shown.
    pub fn step(&self, index: usize) -> usize {
        index.saturating_mul(self.every).min(self.total - 1)
    }

    pub fn get(&mut self, index: usize) -> Result<FlatFrame> {
        let step = self.step(index);
        (self.fetch)(step)
    }

    /// Multiplies `every` until at most `most` frames are shown, or only the first and the last.
    pub fn thin_to(&mut self, most: usize) {
        self.every *= (self.count() - 1).div_ceil(most.max(2) - 1).max(1);
    }

    /// How long to show each frame: about 10 seconds in all, but slow enough to follow.
    pub fn pace(&self) -> Duration {
        let even_share = Duration::from_secs(10).div_f64(self.count() as f64);
        even_share.clamp(Duration::from_millis(40), Duration::from_millis(400))
    }
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::*;

    #[test]
    fn thinning_keeps_the_ends_and_as_much_as_fits() {
        for (total, every, most) in iproduct!(1..30, [1, 2, 7, usize::MAX], 2..12) {
            let steps = |every| (0..total).step_by(every).chain([total - 1]).dedup().collect_vec();
            let expected =
                (1..).map(|times| steps(every * times)).find(|steps| steps.len() <= most);
            let fetch = &mut |_| unreachable!();
            let mut frames = ShownFrames { total, every, legend: String::new(), fetch };
            frames.thin_to(most);
            assert_eq!(Some((0..frames.count()).map(|i| frames.step(i)).collect()), expected);
        }
    }
}

//! The frames to show.

use std::time::Duration;

use anyhow::Result;
use common::picture::Frame;

/// An animation whose frames are fetched one at a time, which can fail.
pub struct Frames<'a> {
    /// At least one.
    pub count: usize,
    pub legend: String,
    pub fetch: &'a mut dyn FnMut(usize) -> Result<Frame>,
}

impl Frames<'_> {
    pub fn get(&mut self, step: usize) -> Result<Frame> {
        (self.fetch)(step)
    }

    /// How long to show each frame: about 10 seconds in all, but slow enough to follow.
    pub fn pace(&self) -> Duration {
        let even_share = Duration::from_secs(10).div_f64(self.count as f64);
        even_share.clamp(Duration::from_millis(40), Duration::from_millis(400))
    }
}

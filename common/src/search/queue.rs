//! A priority queue for costs that never go down.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How far above the last cost taken a cost can be and still get a bucket.
const BUCKETS: usize = 64 * 64;

/// Hands out the numbers 1, 2, 3, ... as costs are pushed, and gives them back cheapest first.
///
/// A heap would do, but most moves on a grid are cheap. So each nearby cost has a bucket, in a
/// ring, and only a cost beyond the ring goes to a heap.
#[derive(Clone, Debug)]
pub(super) struct Queue {
    /// The last cost taken.
    floor: u64,
    /// The number on top of each bucket, or 0.
    tops: Box<[u32; BUCKETS]>,
    /// For each number, the one under it in its bucket, or 0.
    under: Vec<u32>,
    /// A bit for each bucket that is not empty.
    occupied: [u64; BUCKETS / 64],
    in_buckets: usize,
    far: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Queue {
    pub fn with_capacity(capacity: usize) -> Self {
        let mut under = Vec::with_capacity(capacity);
        under.push(0);
        Self {
            floor: 0,
            tops: Box::new([0; BUCKETS]),
            under,
            occupied: [0; BUCKETS / 64],
            in_buckets: 0,
            far: BinaryHeap::new(),
        }
    }

    /// Adds the next number at `cost`, which is no less than the last one taken.
    #[inline]
    pub fn push(&mut self, cost: u64) -> u32 {
        let number = u32::try_from(self.under.len()).expect("fewer than 2^32 moves");
        self.under.push(0);
        if cost - self.floor < BUCKETS as u64 {
            self.put_in_bucket(cost, number);
        } else {
            self.put_far(cost, number);
        }
        number
    }

    #[inline]
    fn put_in_bucket(&mut self, cost: u64, number: u32) {
        let bucket = cost as usize % BUCKETS;
        self.under[number as usize] = std::mem::replace(&mut self.tops[bucket], number);
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
        self.in_buckets += 1;
    }

    #[inline(never)]
    fn put_far(&mut self, cost: u64, number: u32) {
        self.far.push(Reverse((cost, number)));
    }

    /// Takes a cheapest number, with its cost.
    #[inline]
    pub fn pop(&mut self) -> Option<(u64, u32)> {
        if self.tops[self.floor as usize % BUCKETS] == 0 {
            self.raise_floor()?;
        }
        let bucket = self.floor as usize % BUCKETS;
        let number = self.tops[bucket];
        self.tops[bucket] = self.under[number as usize];
        self.in_buckets -= 1;
        Some((self.floor, number))
    }

    /// Moves on from an empty bucket to the next cost, if there is one.
    fn raise_floor(&mut self) -> Option<()> {
        let emptied = self.floor as usize % BUCKETS;
        self.occupied[emptied / 64] &= !(1 << (emptied % 64));
        if self.in_buckets == 0 {
            let &Reverse((cost, _)) = self.far.peek()?;
            self.floor = cost;
        } else {
            loop {
                let bucket = self.floor as usize % BUCKETS;
                let ahead = self.occupied[bucket / 64] >> (bucket % 64);
                if ahead != 0 {
                    self.floor += u64::from(ahead.trailing_zeros());
                    break;
                }
                self.floor += 64 - self.floor % 64;
            }
        }
        // Whatever the ring now reaches moves into it, so the heap never holds the cheapest.
        while let Some(&Reverse((cost, number))) = self.far.peek()
            && cost - self.floor < BUCKETS as u64
        {
            self.far.pop();
            self.put_in_bucket(cost, number);
        }
        Some(())
    }
}

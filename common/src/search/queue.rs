//! A priority queue for costs that never go down.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How far above the last cost taken a cost can be and still get a bucket.
const BUCKETS: usize = 64 * 64;

/// In place of an empty bucket's list.
const NO_LIST: u16 = u16::MAX;

/// Gives items back cheapest first, all those of one cost at once.
///
/// A heap would do, but most moves on a grid are cheap. So each nearby cost has a bucket, in a
/// ring, and only a cost beyond the ring goes to a heap.
#[derive(Clone, Debug)]
pub(super) struct Queue<Item> {
    /// The last cost taken.
    floor: u64,
    /// Which of `lists` each bucket has. Few are in use at once, and they stay in the cache.
    buckets: Box<[u16; BUCKETS]>,
    lists: Vec<Vec<Item>>,
    spare_lists: Vec<u16>,
    /// A bit for each bucket that is not empty.
    occupied: [u64; BUCKETS / 64],
    far: BinaryHeap<Reverse<(u64, Item)>>,
}

impl<Item: Copy + Ord> Queue<Item> {
    pub fn new() -> Self {
        Self {
            floor: 0,
            buckets: Box::new([NO_LIST; BUCKETS]),
            lists: Vec::new(),
            spare_lists: Vec::new(),
            occupied: [0; BUCKETS / 64],
            far: BinaryHeap::new(),
        }
    }

    /// Adds `item` at `cost`, which is no less than the last one taken.
    #[inline(always)]
    pub fn push(&mut self, cost: u64, item: Item) {
        match self.lists.get_mut(usize::from(self.buckets[cost as usize % BUCKETS])) {
            Some(list) if cost.wrapping_sub(self.floor) < BUCKETS as u64 => list.push(item),
            _ => self.push_first_or_far(cost, item),
        }
    }

    #[inline(never)]
    fn push_first_or_far(&mut self, cost: u64, item: Item) {
        if cost - self.floor >= BUCKETS as u64 {
            return self.far.push(Reverse((cost, item)));
        }
        let list = self.spare_lists.pop().unwrap_or_else(|| {
            self.lists.push(Vec::new());
            (self.lists.len() - 1) as u16
        });
        self.lists[usize::from(list)].clear();
        self.lists[usize::from(list)].push(item);
        let bucket = cost as usize % BUCKETS;
        self.buckets[bucket] = list;
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
    }

    /// Takes the least cost, and every item that has it.
    pub fn pop_all(&mut self) -> Option<(u64, &[Item])> {
        self.floor = match self.least_in_buckets() {
            Some(cost) => cost,
            None => self.far.peek().map(|&Reverse((cost, _))| cost)?,
        };
        // Whatever the ring now reaches moves into it, so the heap never holds the cheapest.
        while let Some(&Reverse((cost, item))) = self.far.peek()
            && cost - self.floor < BUCKETS as u64
        {
            self.far.pop();
            self.push(cost, item);
        }
        let bucket = self.floor as usize % BUCKETS;
        let list = std::mem::replace(&mut self.buckets[bucket], NO_LIST);
        self.occupied[bucket / 64] &= !(1 << (bucket % 64));
        self.spare_lists.push(list);
        Some((self.floor, &self.lists[usize::from(list)]))
    }

    fn least_in_buckets(&self) -> Option<u64> {
        if self.spare_lists.len() == self.lists.len() {
            return None;
        }
        let mut cost = self.floor;
        loop {
            let bucket = cost as usize % BUCKETS;
            let ahead = self.occupied[bucket / 64] >> (bucket % 64);
            if ahead != 0 {
                return Some(cost + u64::from(ahead.trailing_zeros()));
            }
            cost += 64 - cost % 64;
        }
    }
}

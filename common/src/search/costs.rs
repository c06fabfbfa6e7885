//! The least known cost of each state.
//!
//! A search spends most of its time waiting for these to come from memory, so they are kept in 32
//! bits. The rare cost that needs more goes in a map.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

/// Room for any state's headings, as a power of two. A state's id is its cell's index times this,
/// plus its heading.
pub(super) const HEADINGS: usize = 16;

/// Stands in `small` for a cost that is unknown, or that is too large and is kept in `large`.
const LARGE: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(super) struct Costs {
    area: usize,
    /// Indexed by heading and then by cell. A heading's list is allocated when it is first used.
    small: [Vec<u32>; HEADINGS],
    /// By id.
    large: FxHashMap<u32, u64>,
}

#[inline(always)]
pub(super) fn id(cell: usize, heading: usize) -> u32 {
    (cell.wrapping_mul(HEADINGS) | heading) as u32
}

impl Costs {
    pub fn new(area: usize) -> Self {
        assert!(u32::try_from(area * HEADINGS).is_ok(), "{area} cells are too many to search");
        Self { area, small: Default::default(), large: FxHashMap::default() }
    }

    /// Compares `cost` with a state's known cost, and keeps the lesser.
    #[inline(always)]
    pub fn lower(&mut self, cell: usize, heading: usize, cost: u64) -> Ordering {
        match self.small[heading].get_mut(cell) {
            Some(known @ &mut LARGE) if cost < LARGE.into() => {
                *known = cost as u32;
                Ordering::Less
            }
            None | Some(&mut LARGE) => self.lower_first_or_large(cell, heading, cost),
            Some(&mut known) if cost > known.into() => Ordering::Greater,
            Some(&mut known) if cost == known.into() => Ordering::Equal,
            Some(known) => {
                *known = cost as u32;
                Ordering::Less
            }
        }
    }

    #[cold]
    fn lower_first_or_large(&mut self, cell: usize, heading: usize, cost: u64) -> Ordering {
        if self.small[heading].is_empty() {
            self.small[heading] = vec![LARGE; self.area];
            return self.lower(cell, heading, cost);
        }
        let order = self.get(id(cell, heading)).map_or(Ordering::Less, |known| cost.cmp(&known));
        if order.is_lt() {
            self.large.insert(id(cell, heading), cost);
        }
        order
    }

    /// The known cost of a state whose heading has been used.
    #[inline]
    pub fn get(&self, id: u32) -> Option<u64> {
        match self.small[id as usize % HEADINGS][id as usize / HEADINGS] {
            LARGE => self.large.get(&id).copied(),
            cost => Some(cost.into()),
        }
    }
}

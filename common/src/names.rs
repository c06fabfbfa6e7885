use std::ops::Range;

use rustc_hash::FxHashMap;

/// Numbers names from 0 as they are met, so that a day can index vectors by them and need not
/// borrow from its input.
///
/// ```
/// let mut caves = common::Names::default();
/// let ids = ["start", "A", "start", "end"].map(|name| caves.id(name));
/// assert_eq!(ids, [0, 1, 0, 2]);
/// assert_eq!((caves.get("end"), caves.get("B")), (Some(2), None));
/// assert_eq!((caves.name(1), caves.len()), ("A", 3));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names {
    /// Most names are short, and as numbers they need no allocation and are quick to compare.
    short_ids: FxHashMap<u64, usize>,
    long_ids: FxHashMap<String, usize>,
    /// Every name, end to end.
    text: String,
    /// Where each is in `text`.
    spans: Vec<Range<usize>>,
}

impl Names {
    /// The id of `name`, which is the next free one if the name is new.
    #[inline]
    pub fn id(&mut self, name: &str) -> usize {
        self.get(name).unwrap_or_else(|| self.add(name))
    }

    fn add(&mut self, name: &str) -> usize {
        let id = self.len();
        let start = self.text.len();
        match packed(name) {
            Some(packed) => self.short_ids.insert(packed, id),
            None => self.long_ids.insert(name.to_owned(), id),
        };
        self.text.push_str(name);
        self.spans.push(start..self.text.len());
        id
    }

    /// The id of `name`, if it has been met.
    #[inline]
    pub fn get(&self, name: &str) -> Option<usize> {
        match packed(name) {
            Some(packed) => self.short_ids.get(&packed).copied(),
            None => self.long_ids.get(name).copied(),
        }
    }

    /// The name that has `id`.
    ///
    /// # Panics
    /// If none has.
    #[inline]
    pub fn name(&self, id: usize) -> &str {
        &self.text[self.spans[id].clone()]
    }

    /// Every name, in the order of their ids.
    ///
    /// ```
    /// let mut caves = common::Names::default();
    /// let _ids = ["b", "a", "b"].map(|name| caves.id(name));
    /// assert!(caves.iter().eq(["b", "a"]));
    /// ```
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        (0..self.len()).map(|id| self.name(id))
    }

    /// How many names have been met.
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// Whether none has.
    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }
}

/// A number that only `name` has, if the name is short enough: a 1, and then its bytes.
#[inline]
fn packed(name: &str) -> Option<u64> {
    (name.len() < 8).then(|| name.bytes().fold(1, |packed, byte| packed << 8 | u64::from(byte)))
}

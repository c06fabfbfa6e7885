use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// Growing a small table costs more than its lookups do, and room that is not used costs little.
const FIRST_CAPACITY: usize = 800;

/// A recursive function that works out each value once, and remembers it for as long as it lives.
///
/// `function` gets itself to call, and then its argument, which is a tuple if there are several.
/// Its value has to depend on the argument alone, and must not depend on itself: that overflows
/// the stack, as any endless recursion does.
///
/// ```
/// let mut routes = common::memoise(|routes, (x, y): (u32, u32)| -> u64 {
///     if x == 0 || y == 0 { 1 } else { routes((x - 1, y)) + routes((x, y - 1)) }
/// });
/// assert_eq!(routes((30, 30)), 118_264_581_564_861_424);
/// ```
pub fn memoise<Key: Clone + Eq + Hash, Value: Clone>(
    function: impl Fn(&mut dyn FnMut(Key) -> Value, Key) -> Value,
) -> impl FnMut(Key) -> Value {
    let mut known = HashTable::with_capacity(FIRST_CAPACITY);
    move |key| recall(&function, &mut known, key)
}

fn recall<Key: Clone + Eq + Hash, Value: Clone>(
    function: &impl Fn(&mut dyn FnMut(Key) -> Value, Key) -> Value,
    known: &mut HashTable<(Key, Value)>,
    key: Key,
) -> Value {
    // Unlike a map, a table lets the lookup and the insertion share one hash.
    let hash = FxBuildHasher.hash_one(&key);
    if let Some((_, value)) = known.find(hash, |(other, _)| *other == key) {
        return value.clone();
    }
    let value = function(&mut |key| recall(function, known, key), key.clone());
    known.insert_unique(hash, (key, value.clone()), |(key, _)| FxBuildHasher.hash_one(key));
    value
}

use std::hash::Hash;

use rustc_hash::FxHashMap;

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
    let mut known = FxHashMap::default();
    move |key| recall(&function, &mut known, key)
}

fn recall<Key: Clone + Eq + Hash, Value: Clone>(
    function: &impl Fn(&mut dyn FnMut(Key) -> Value, Key) -> Value,
    known: &mut FxHashMap<Key, Value>,
    key: Key,
) -> Value {
    if let Some(value) = known.get(&key) {
        return value.clone();
    }
    let value = function(&mut |key| recall(function, known, key), key.clone());
    known.insert(key, value.clone());
    value
}

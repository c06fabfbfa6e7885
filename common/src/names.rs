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
    ids: FxHashMap<String, usize>,
    names: Vec<String>,
}

impl Names {
    /// The id of `name`, which is the next free one if the name is new.
    pub fn id(&mut self, name: &str) -> usize {
        self.get(name).unwrap_or_else(|| {
            let id = self.names.len();
            self.ids.insert(name.to_owned(), id);
            self.names.push(name.to_owned());
            id
        })
    }

    /// The id of `name`, if it has been met.
    pub fn get(&self, name: &str) -> Option<usize> {
        self.ids.get(name).copied()
    }

    /// The name that has `id`.
    ///
    /// # Panics
    /// If none has.
    pub fn name(&self, id: usize) -> &str {
        &self.names[id]
    }

    /// How many names have been met.
    pub fn len(&self) -> usize {
        self.names.len()
    }

    /// Whether none has.
    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }
}

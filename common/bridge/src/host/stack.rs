//! Room for deep recursion.

use std::{panic, thread};

/// A million calls of a kilobyte each. Only the part that is used takes memory.
const STACK_BYTES: usize = 1 << 30;

/// Runs `work` on a thread of this name with a large stack, or here if the system refuses that.
pub fn with_room<T: Send>(name: &str, mut work: impl FnMut() -> T + Send) -> T {
    let builder = thread::Builder::new().name(name.into()).stack_size(STACK_BYTES);
    match thread::scope(|scope| builder.spawn_scoped(scope, &mut work).map(|t| t.join())) {
        Ok(joined) => joined.unwrap_or_else(|payload| panic::resume_unwind(payload)),
        Err(_) => work(),
    }
}

//! Room for deep recursion.

use std::hint::black_box;
use std::{panic, thread};

/// A million calls of a kilobyte each. Only the part that is used takes memory.
const LARGE: usize = 1 << 30;
const SMALL: usize = 16 << 20;

/// Runs `work` on a thread of this name, with a large stack if there is room for one.
pub fn with_room<T: Send>(name: &str, mut work: impl FnMut() -> T + Send) -> T {
    let sizes = if leaves_a_heap() { &[LARGE, SMALL][..] } else { &[SMALL] };
    for &size in sizes {
        let builder = thread::Builder::new().name(name.into()).stack_size(size);
        let joined =
            thread::scope(|scope| builder.spawn_scoped(scope, &mut work).map(|t| t.join()));
        if let Ok(joined) = joined {
            return joined.unwrap_or_else(|payload| panic::resume_unwind(payload));
        }
    }
    work()
}

/// A limit on address space may grant the large stack and then refuse the heap. So this asks for
/// both, and touches neither. Windows has no such limit, and would count the request as memory.
fn leaves_a_heap() -> bool {
    let mut regions = [Vec::<u8>::new(), Vec::new()];
    cfg!(windows) || regions.iter_mut().all(|region| black_box(region).try_reserve(LARGE).is_ok())
}

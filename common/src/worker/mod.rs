//! Worker.

/// Serves.
pub fn serve() {}

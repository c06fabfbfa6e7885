//! Any day's frames, as text, playback or a GIF.

mod font;
mod frames;
pub mod gif;
mod palette;
mod play;
mod print;

pub use frames::Frames;
pub use play::play;
pub use print::{print_all, print_moves, print_one};

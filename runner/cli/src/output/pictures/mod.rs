//! Any day's frames, as text, playback or a GIF.

mod font;
mod frames;
mod gif;
mod layout;
mod palette;
mod play;
mod print;
mod terminal;
mod tiles;

pub use frames::ShownFrames;
pub use gif::Gif;
pub use play::play;
pub use print::{print_all, print_moves, print_one};

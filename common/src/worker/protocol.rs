//! The messages. The harness sends a [`Request`], and the day's process sends one [`Reply`].

use std::io::{self, Read, Write};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::day::Text;
use super::fault::Fault;
use crate::picture::{Cell, Frame, Role};
use crate::{Grid, Part, Point};

/// A process reads one input at most, so that nothing a day remembers can reach another input.
#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Gives [`About`](super::About).
    About,
    /// Gives [`Timings`](super::Timings).
    Bench(Text, Vec<Part>),
    /// Gives the optional summary. The requests below come after it.
    Parse(Text),
    /// Gives an [`Answer`](crate::Answer).
    Solve(Part),
    /// Gives a [`Film`]. The requests below come after it.
    Show(Part),
    /// Gives the [`Picture`] after this many steps.
    Frame(usize),
    /// Gives the optional list of moves.
    Moves,
}

/// What came of a request.
#[derive(Serialize, Deserialize)]
pub struct Reply<T> {
    /// What the request gives.
    pub result: Result<T, Fault>,
    /// Of the day's own code.
    pub time: Duration,
}

/// An animation whose frames are still in the day's process.
#[derive(Serialize, Deserialize)]
pub struct Film {
    /// How many frames there are.
    pub frame_count: usize,
    /// What the glyphs mean.
    pub legend: String,
}

/// A [`Frame`] as plain data.
#[derive(Serialize, Deserialize)]
pub struct Picture {
    width: i64,
    glyphs: String,
    /// A character for each role's number. Text decodes in one piece, where a list would go item by
    /// item through the unoptimised harness.
    roles: String,
    caption: String,
    focus: (i64, i64),
}

impl From<Frame> for Picture {
    fn from(Frame { cells, caption, focus }: Frame) -> Self {
        let glyphs = cells.cells().iter().map(|cell| cell.glyph).collect();
        let roles = cells.cells().iter().map(|cell| char::from(cell.role as u8)).collect();
        Self { width: cells.width(), glyphs, roles, caption, focus: (focus.x, focus.y) }
    }
}

impl From<Picture> for Frame {
    fn from(Picture { width, glyphs, roles, caption, focus: (x, y) }: Picture) -> Self {
        let roles = roles.chars().map(|number| Role::ALL[number as usize]);
        let cells = glyphs.chars().zip(roles).map(|(glyph, role)| Cell::new(glyph, role));
        Self { cells: Grid::from_cells(width, cells.collect()), caption, focus: Point::new(x, y) }
    }
}

/// Writes a message's length, and then the message.
pub fn send(pipe: &mut dyn Write, message: &impl Serialize) -> io::Result<()> {
    let bytes = postcard::to_stdvec(message).map_err(io::Error::other)?;
    pipe.write_all(&(bytes.len() as u64).to_le_bytes())?;
    pipe.write_all(&bytes)
}

/// Reads the bytes of one message.
pub fn receive(pipe: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut length = [0; 8];
    pipe.read_exact(&mut length)?;
    let (length, mut bytes) = (u64::from_le_bytes(length), Vec::new());
    if (pipe.take(length).read_to_end(&mut bytes)? as u64) < length {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    Ok(bytes)
}

/// The message that [`receive`] read.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> io::Result<T> {
    postcard::from_bytes(bytes).map_err(io::Error::other)
}

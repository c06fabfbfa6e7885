//! The messages. The command line sends a [`Request`], and the day's process sends one [`Reply`].

use std::io::{self, Read, Write};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::examples::Examples;
use crate::{Alternative, Cell, Diagnostic, Part, ROLES, Text, role_number};

/// The first argument of a process that is to answer requests.
pub const SERVE_FLAG: &str = "--serve-day";

/// A process reads one input at most, so that nothing a day remembers can reach another input.
#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Gives [`About`].
    About,
    /// Gives `()`, and runs none of the day's code. The requests below come after it.
    Load(Text),
    /// Gives [`Timings`](crate::host::Timings).
    Bench(Vec<Part>, Option<Alternative>),
    /// Gives the optional summary. The requests below come after it.
    Parse,
    /// Gives an [`Answer`](crate::Answer).
    Solve(Part, Option<Alternative>),
    /// Gives [`AnimationInfo`]. The requests below come after it.
    Show { part: Part, every: usize },
    /// Gives the [`FlatFrame`] after this many steps.
    Frame(usize),
    /// Gives the optional list of moves.
    Moves,
    /// Has no reply: the process exits in good order, so that a profiler can write its file.
    Exit,
}

#[derive(Serialize, Deserialize)]
pub struct Reply<T> {
    pub result: Result<T, Diagnostic>,
    /// Of the day's own code.
    pub time: Duration,
}

/// A day's constants.
#[derive(Serialize, Deserialize)]
pub struct About {
    pub year: u16,
    pub day: u8,
    pub title: String,
    pub alternatives: Vec<Alternative>,
    pub examples: Result<Examples, Diagnostic>,
}

#[derive(Serialize, Deserialize)]
pub struct AnimationInfo {
    pub frame_count: usize,
    pub legend: String,
}

/// A `common::picture::Frame` without the toolkit's types.
#[derive(Serialize, Deserialize)]
pub struct FlatFrame {
    pub width: usize,
    /// In reading order.
    #[serde(with = "cells_as_text")]
    pub cells: Vec<Cell>,
    pub caption: String,
    /// The column and the row to keep in view.
    pub focus: (i64, i64),
}

impl FlatFrame {
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.width)
    }
}

/// Text is decoded in one piece, where a list would go cell by cell through unoptimised code.
mod cells_as_text {
    use serde::{Deserializer, Serializer};

    use super::*;

    pub fn serialize<S: Serializer>(cells: &[Cell], serializer: S) -> Result<S::Ok, S::Error> {
        let glyphs: String = cells.iter().map(|cell| cell.glyph).collect();
        let roles: String = cells.iter().map(|cell| char::from(role_number(cell.role))).collect();
        (glyphs, roles).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Cell>, D::Error> {
        Deserialize::deserialize(deserializer).map(|(glyphs, roles)| cells(glyphs, roles))
    }

    fn cells(glyphs: &str, roles: &str) -> Vec<Cell> {
        let roles = roles.bytes().map(|number| ROLES[usize::from(number)]);
        glyphs.chars().zip(roles).map(|(glyph, role)| Cell::new(glyph, role)).collect()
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
    let length = u64::from_le_bytes(length);
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length as usize)?;
    if (pipe.take(length).read_to_end(&mut bytes)? as u64) < length {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    Ok(bytes)
}

/// The message that [`receive`] read.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> io::Result<T> {
    postcard::from_bytes(bytes).map_err(io::Error::other)
}

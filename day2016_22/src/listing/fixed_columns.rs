//! A fast reader for the exact layout that the site serves.
//!
//! Plainly, it does this for each x, and for each y within it:
//!
//! 1. Check that the next 48 bytes are [`LINE`] with the name `x{x}-y{y}`.
//! 2. Check that each of its four fields is a number, and read it.
//! 3. Check that size is used plus avail.
//!
//! At any surprise the general reader takes over, so this never changes a result or words an error.
//! It departs from the plain form so that the compiler can vectorise it:
//!
//! - Each step is a loop of its own over all the lines.
//! - No loop ends early. A check ORs what differs into `faults`, which is looked at afterwards.
//! - A name or a field is one integer, with its first character in the lowest byte.

use std::array::from_fn;

use common::{Grid, Input, Point};
use fearless_simd::{Level, dispatch};

use super::line;
use crate::node::Node;

/// A line, with the newline before it. `?` stands for what varies.
const LINE: [u8; 48] = *b"\n/dev/grid/node-x???????????T  ???T   ???T  ???%";
/// Where the name continues, padded to eight bytes.
const NAME: usize = 17;
/// Where size, used, avail and the percentage start, each padded to three digits.
const FIELDS: [usize; 4] = [25, 31, 38, 44];
const SPACES: u64 = u64::from_le_bytes([b' '; 8]);
const DASH_Y: u64 = u16::from_le_bytes(*b"-y") as u64;

pub fn read(input: &Input) -> Option<Grid<Node>> {
    let headers = input.split_inclusive('\n').take_while(|text| !line::is_data(text.trim()));
    let start = headers.map(str::len).sum::<usize>().checked_sub(1)?;
    let (lines, []) = input.as_bytes()[start..].as_chunks::<48>() else { return None };
    let last = input.get(input.len().checked_sub(LINE.len() - 1)?..)?;
    let Point { x, y } = line::entry(input, last).ok()?.position;
    if x > 99 || y > 99 || ((x + 1) * (y + 1)) as usize != lines.len() {
        return None;
    }
    let nodes = dispatch!(Level::new(), _ => nodes(fields(lines, y as usize + 1)?))?;
    Some(Grid::from_cells(x + 1, nodes))
}

/// Step 1. Gives each node's fields, row by row.
#[inline(always)]
fn fields(lines: &[[u8; 48]], height: usize) -> Option<Vec<[u32; 4]>> {
    let width = lines.len() / height;
    let endings: Vec<u64> = (0..height).map(|y| DASH_Y | prepend(y, SPACES) << 16).collect();
    let mut fields = vec![[0; 4]; lines.len()];
    let mut faults = [0; 48];
    let mut name_faults = 0;
    for (x, column) in lines.chunks_exact(height).enumerate() {
        let mut index = x;
        for (line, &ending) in column.iter().zip(&endings) {
            faults = from_fn(|i| faults[i] | line[i] ^ LINE[i]);
            name_faults |= u64::from_le_bytes(from_fn(|i| line[NAME + i])) ^ prepend(x, ending);
            fields[index] = FIELDS.map(|at| u32::from_le_bytes(from_fn(|i| line[at + i])));
            index = index.wrapping_add(width);
        }
    }
    let is_line = faults.iter().zip(LINE).all(|(&fault, byte)| fault == 0 || byte == b'?');
    (is_line && name_faults == 0).then_some(fields)
}

/// The first eight bytes of a number below 100 followed by the text `rest`.
#[inline(always)]
fn prepend(number: usize, rest: u64) -> u64 {
    let [tens, units] = [number / 10, number % 10].map(|digit| u64::from(b'0') | digit as u64);
    if number < 10 { units | rest << 8 } else { tens | units << 8 | rest << 16 }
}

/// Steps 2 and 3.
#[inline(always)]
fn nodes(mut fields: Vec<[u32; 4]>) -> Option<Vec<Node>> {
    let mut faults = 0;
    for field in fields.as_flattened_mut() {
        faults |= fault(*field);
        // The low half of a digit is its value, and that of a space is zero.
        *field = (*field & 0xf) * 100 + (*field >> 8 & 0xf) * 10 + (*field >> 16 & 0xf);
    }
    let mut nodes = vec![Node::default(); fields.len()];
    for (node, &[size, used, avail, _]) in nodes.iter_mut().zip(&fields) {
        faults |= size ^ used.wrapping_add(avail);
        *node = Node { size: size.into(), used: used.into() };
    }
    (faults == 0).then_some(nodes)
}

/// Zero if a field's three bytes are spaces (0x20) and then at least one digit (0x30 to 0x39).
#[inline(always)]
fn fault(field: u32) -> u32 {
    let bad_high_half = (field ^ 0x20_20_20) & 0xe0_e0_e0;
    let is_digit = field >> 4 & 0x01_01_01;
    // The low half carries if it is over 0 in a space, or over 9 in a digit.
    let bad_low_half = ((field & 0x0f_0f_0f) + 0x0f_0f_0f).wrapping_sub(is_digit * 9) & 0x10_10_10;
    // The last byte has to be a digit, and so does any that follows one.
    let missing_digit = (is_digit << 8 | 0x01_00_00) & !is_digit & 0x01_01_01;
    bad_high_half | bad_low_half | missing_digit
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::listing::read_any_layout;

    fn listing(width: usize, height: usize) -> String {
        let mut text = String::from("Filesystem");
        for (x, y) in itertools::iproduct!(0..width, 0..height) {
            let name = format!("x{x}-y{y}");
            let used = (x * 97 + y * 9) % 500;
            let avail = y * 7 % 120;
            let size = used + avail;
            text += &format!("\n/dev/grid/node-{name:<9}{size:>3}T{used:>5}T{avail:>6}T{y:>5}%");
        }
        text
    }

    #[test]
    fn the_sites_layout_is_read_here_with_the_general_result() {
        for (width, height) in [(1, 1), (3, 11), (11, 3), (35, 29), (100, 100)] {
            let input = Input::new(listing(width, height));
            assert_eq!(read(&input), Some(read_any_layout(&input).unwrap()), "{width}x{height}");
        }
    }

    #[test]
    fn no_changed_byte_is_read_differently_from_the_general_reader() {
        let text = listing(2, 2).into_bytes();
        let mut accepted = 0;
        for (at, byte) in itertools::iproduct!(0..text.len(), 0..=u8::MAX) {
            let mut changed = text.clone();
            changed[at] = byte;
            let input = Input::new(changed);
            if let Some(nodes) = read(&input) {
                assert_eq!(Some(nodes), read_any_layout(&input).ok(), "{input:?}");
                accepted += 1;
            }
        }
        assert!(accepted > text.len());
    }

    #[test]
    fn a_field_is_sound_only_if_it_is_a_right_aligned_number() {
        for field in 0..1_u32 << 24 {
            let text = &field.to_le_bytes()[..3];
            let digits = &text[text.iter().take_while(|&&byte| byte == b' ').count()..];
            let sound = !digits.is_empty() && digits.iter().all(u8::is_ascii_digit);
            assert_eq!(fault(field) == 0, sound, "{text:?}");
        }
    }
}

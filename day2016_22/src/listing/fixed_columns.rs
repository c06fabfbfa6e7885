//! A fast reader for the exact layout that the site serves.
//!
//! Every byte is checked. At the first surprise the input goes to the general reader, so this
//! module never changes a result and never words an error.

use common::{Grid, Input, Point};
use fearless_simd::{Level, Simd, SimdBase, SimdMask, dispatch, u8x16, u8x32};

use super::line;
use crate::node::Node;

/// A line, with the newline before it. `?` stands for what varies.
const LINE: [u8; 48] = *b"\n/dev/grid/node-x???????????T  ???T   ???T  ???%";
/// Where the name continues, padded to eight bytes.
const NAME: usize = 17;
/// Where size, used, avail and the percentage start, each padded to three digits.
const FIELDS: [usize; 4] = [25, 31, 38, 44];

pub fn read(input: &Input) -> Option<Grid<Node>> {
    let headers = input.split_inclusive('\n').take_while(|text| !line::is_data(text.trim()));
    let start = headers.map(str::len).sum::<usize>().checked_sub(1)?;
    let (lines, []) = input.as_bytes()[start..].as_chunks::<48>() else { return None };
    let last = input.get(input.len().checked_sub(LINE.len() - 1)?..)?;
    let Point { x, y } = line::entry(input, last).ok()?.position;
    if x > 99 || y > 99 || ((x + 1) * (y + 1)) as usize != lines.len() {
        return None;
    }
    let (width, height) = (x as usize + 1, y as usize + 1);
    let nodes = dispatch!(Level::new(), simd => nodes(fields(simd, lines, width, height)?))?;
    Some(Grid::from_cells(x + 1, nodes))
}

/// Checks names and fixed text, and gathers each node's four fields in reading order.
#[inline(always)]
fn fields<S: Simd>(
    simd: S,
    lines: &[[u8; 48]],
    width: usize,
    height: usize,
) -> Option<Vec<[u32; 4]>> {
    let split = |line: &[u8; 48]| {
        (u8x32::from_slice(simd, &line[..32]), u8x16::from_slice(simd, &line[32..]))
    };
    let (head, tail) = split(&LINE);
    let (mut head_faults, mut tail_faults, mut name_faults) =
        (u8x32::splat(simd, 0), u8x16::splat(simd, 0), 0);
    // A name's tail is eight spaces, with the x and then "-y" and the y folded in by XOR.
    let y_mark = u64::from(u16::from_le_bytes(*b"-y") ^ 0x2020);
    let rows: Vec<u64> = (0..height).map(|y| y_mark | decimal(y) << 16).collect();
    let mut fields = vec![[0; 4]; lines.len()];
    for (x, column) in lines.chunks_exact(height).enumerate() {
        let name = u64::from_le_bytes([b' '; 8]) ^ decimal(x);
        let length = if x < 10 { 8 } else { 16 };
        let mut index = x;
        for (line, row) in column.iter().zip(&rows) {
            let (line_head, line_tail) = split(line);
            head_faults |= line_head ^ head;
            tail_faults |= line_tail ^ tail;
            name_faults |= u64::from_le_bytes(bytes(line, NAME)) ^ name ^ row << length;
            fields[index] = FIELDS.map(|at| u32::from_le_bytes(bytes(line, at)));
            index = index.wrapping_add(width);
        }
    }
    let sound = (head_faults.simd_eq(0) | head.simd_eq(b'?')).all_true()
        && (tail_faults.simd_eq(0) | tail.simd_eq(b'?')).all_true();
    (sound && name_faults == 0).then_some(fields)
}

#[inline(always)]
fn bytes<const N: usize>(line: &[u8; 48], at: usize) -> [u8; N] {
    std::array::from_fn(|i| line[at + i])
}

/// The digits of a number below 100, each XORed with a space.
fn decimal(number: usize) -> u64 {
    let number = number as u64;
    if number < 10 { 0x10 | number } else { 0x1010 | (number / 10) | (number % 10) << 8 }
}

/// The loops are kept apart and have no early exit, so that they vectorise.
#[inline(always)]
fn nodes(mut fields: Vec<[u32; 4]>) -> Option<Vec<Node>> {
    let mut faults = 0;
    for field in fields.as_flattened_mut() {
        faults |= fault(*field);
        *field = value(*field);
    }
    let mut nodes = vec![Node::default(); fields.len()];
    for (node, &[size, used, avail, _]) in nodes.iter_mut().zip(&fields) {
        faults |= size ^ used.wrapping_add(avail);
        *node = Node { size: size.into(), used: used.into() };
    }
    (faults == 0).then_some(nodes)
}

/// Zero if a field's three bytes are spaces and then at least one digit.
#[inline(always)]
fn fault(field: u32) -> u32 {
    // Spaces are 0x20 and digits are 0x30 to 0x39.
    let is_digit = field >> 4 & 0x01_01_01;
    let other_row = (field ^ 0x20_20_20) & 0xe0_e0_e0;
    let too_far_in_row =
        ((field & 0x0f_0f_0f) + 0x0f_0f_0f).wrapping_sub(is_digit * 9) & 0x10_10_10;
    let gap = (is_digit << 8 | 0x01_00_00) & !is_digit & 0x01_01_01;
    other_row | too_far_in_row | gap
}

/// A sound field's number. A space's low four bits are zero.
#[inline(always)]
fn value(field: u32) -> u32 {
    (field & 0xf) * 100 + (field >> 8 & 0xf) * 10 + (field >> 16 & 0xf)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::listing::read_any_layout;

    fn listing(width: usize, height: usize) -> String {
        let mut text = String::from("Filesystem");
        for (x, y) in itertools::iproduct!(0..width, 0..height) {
            let (name, used, avail) = (format!("x{x}-y{y}"), (x * 97 + y * 9) % 500, y * 7 % 120);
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

//! Seeded valleys, for tests, benchmarks and pictures.

use fastrand::Rng;

/// A valley with its doors in any two columns and `percent` of its cells blizzards.
pub fn valley(
    rng: &mut Rng,
    width: usize,
    height: usize,
    doors: [usize; 2],
    percent: u32,
) -> String {
    let wall = |door: usize| format!("{}.{}\n", "#".repeat(door + 1), "#".repeat(width - door));
    let mut cell =
        || if rng.u32(..100) < percent { ['<', '>', '^', 'v'][rng.usize(..4)] } else { '.' };
    let rows =
        (0..height).map(|_| format!("#{}#\n", (0..width).map(|_| cell()).collect::<String>()));
    wall(doors[0]) + &rows.collect::<String>() + &wall(doors[1])
}

/// Like a published valley: doors in the corners, and nine cells in ten a blizzard.
pub fn published(seed: u64, width: usize, height: usize) -> String {
    valley(&mut Rng::with_seed(seed), width, height, [0, width - 1], 90)
}

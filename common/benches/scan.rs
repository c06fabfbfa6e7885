//! `Input::scan` against the `split_pair` and `number` that it replaces, on 1,000 generated lines.

use std::fmt::Debug;

use anyhow::Result;
use common::Input;
use criterion::{Criterion, criterion_group, criterion_main};

/// Times two ways to read each line of `input`, which have to agree.
fn compare<'a, T: PartialEq + Debug>(
    criterion: &mut Criterion,
    name: &str,
    input: &'a Input,
    scan: impl Fn(&'a str) -> Result<T>,
    chain: impl Fn(&'a str) -> Result<T>,
) {
    let scanned = || input.parse_lines(input, &scan).unwrap();
    let chained = || input.parse_lines(input, &chain).unwrap();
    assert_eq!(scanned(), chained());

    let mut group = criterion.benchmark_group(name);
    group.bench_function("scan", |bencher| bencher.iter(scanned));
    group.bench_function("chain", |bencher| bencher.iter(chained));
    group.finish();
}

/// Lines made from `form`, with a number of up to five digits for each `N` and a word for each `W`.
fn lines(form: &str) -> Input {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut text = String::new();
    for c in format!("{form}\n").repeat(1000).chars() {
        match c {
            'N' => text.push_str(&rng.u16(..).to_string()),
            'W' => text.extend((0..rng.u8(3..9)).map(|_| rng.lowercase())),
            _ => text.push(c),
        }
    }
    Input::new(text)
}

fn pair(criterion: &mut Criterion) {
    let input = lines("N-N");
    let chain = |line| {
        let (low, high) = input.split_pair(line, "-")?;
        Ok((input.number::<u32>(low)?, input.number::<u32>(high)?))
    };
    compare(criterion, "pair", &input, |line| input.scan(line, "{}-{}"), chain);
}

fn sentence(criterion: &mut Criterion) {
    let input = lines("W weighs N kg");
    let chain = |line| {
        let (name, rest) = input.split_pair(line, " weighs ")?;
        Ok((name, input.number::<u32>(input.split_pair(rest, " kg")?.0)?))
    };
    compare(criterion, "sentence", &input, |line| input.scan(line, "{} weighs {} kg"), chain);
}

fn record(criterion: &mut Criterion) {
    let input = lines("W at N,N: NxN");
    let chain = |line| {
        let (name, rest) = input.split_pair(line, " at ")?;
        let (corner, size) = input.split_pair(rest, ": ")?;
        let (x, y) = input.split_pair(corner, ",")?;
        let (w, h) = input.split_pair(size, "x")?;
        let number = |word| input.number::<u32>(word);
        Ok((name, number(x)?, number(y)?, number(w)?, number(h)?))
    };
    compare(criterion, "record", &input, |line| input.scan(line, "{} at {},{}: {}x{}"), chain);
}

criterion_group!(benches, pair, sentence, record);
criterion_main!(benches);

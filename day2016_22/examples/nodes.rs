//! Prints a generated input: `cargo run --example nodes -- WIDTH HEIGHT SEED`.

#[path = "../tests/support/generate.rs"]
mod generate;

fn main() -> anyhow::Result<()> {
    let numbers: Result<Vec<u16>, _> = std::env::args().skip(1).map(|arg| arg.parse()).collect();
    let Ok(&[width @ (3..), height @ (4..), seed]) = numbers.as_deref() else {
        anyhow::bail!("expected WIDTH HEIGHT SEED, with a size of at least 3 by 4");
    };
    print!("{}", generate::listing(&generate::published(seed.into(), width.into(), height.into())));
    Ok(())
}

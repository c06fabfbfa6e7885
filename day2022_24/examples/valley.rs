//! Prints a generated input: `cargo run --example valley -- WIDTH HEIGHT SEED`.

#[path = "../tests/support/generate.rs"]
mod generate;

fn main() -> anyhow::Result<()> {
    let numbers: Result<Vec<usize>, _> = std::env::args().skip(1).map(|arg| arg.parse()).collect();
    let Ok(&[width @ (1..), height @ (1..), seed]) = numbers.as_deref() else {
        anyhow::bail!("expected WIDTH HEIGHT SEED, with a size of at least 1 by 1");
    };
    print!("{}", generate::published(seed as u64, width, height));
    Ok(())
}

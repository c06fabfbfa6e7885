//! What the answers look like that the site is known to have accepted.

/// Why `answer` is unlike all of them.
pub fn odd_shape(answer: &str) -> Option<String> {
    match answer.chars().find(|&c| !c.is_ascii_alphanumeric() && !",-=".contains(c)) {
        Some(odd) => {
            Some(format!("it has {odd:?}, and answers have only ASCII letters, digits and , - ="))
        }
        None if !answer.contains(char::is_alphanumeric) => Some("it has no letter or digit".into()),
        None => lack_of_answer(answer),
    }
}

/// Why `answer` only says that the day has none.
pub fn lack_of_answer(answer: &str) -> Option<String> {
    if answer.trim().is_empty() {
        return Some("it is empty".into());
    }
    let is_no_number = |item: &&str| {
        let word = item.trim_start_matches('-').to_ascii_lowercase();
        matches!(&*word, "nan" | "inf" | "infinity") || *item == "None"
    };
    let item = answer.split(',').find(is_no_number)?;
    Some(format!("{item} is what Rust prints where there is no number"))
}

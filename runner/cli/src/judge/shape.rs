//! Whether an answer has the form of those that the site accepts.

use bridge::Answer;
use itertools::Itertools;

/// The text that is recorded or sent: a picture's letters if it has any, or else the answer itself.
pub fn as_recorded(answer: &Answer) -> String {
    match answer.letters() {
        Some(letters) => letters,
        None if is_unread_picture(answer) => answer.text().into(),
        None => answer.text().trim().into(),
    }
}

/// Whether it has several lines that are no known letters.
pub fn is_unread_picture(answer: &Answer) -> bool {
    answer.text().trim().contains(['\n', '\r']) && answer.letters().is_none()
}

/// Why the site could not even be asked about `answer`.
pub fn unsendable(answer: &Answer) -> Option<&'static str> {
    if answer.text().trim().is_empty() {
        return Some("the answer is empty, so nothing was sent");
    }
    is_unread_picture(answer).then_some(
        "the answer has several lines that are no known letters, so nothing was sent; read it, and \
         send that with --answer",
    )
}

/// Why `answer` is unlike any that has been accepted.
pub fn odd_shape(answer: &Answer) -> Option<String> {
    let text = as_recorded(answer);
    if is_unread_picture(answer) {
        let is_blank = text.lines().flat_map(str::chars).all_equal();
        return is_blank.then(|| "it is a blank picture".into());
    }
    let is_no_number = |item: &&str| {
        let word = item.trim_start_matches('-').to_ascii_lowercase();
        matches!(&*word, "nan" | "inf" | "infinity") || *item == "None"
    };
    if text.is_empty() {
        Some("it is empty".into())
    } else if let Some(odd) =
        text.chars().find(|&c| !c.is_ascii_alphanumeric() && !",-=".contains(c))
    {
        Some(format!("it has {odd:?}, and answers have only ASCII letters, digits and , - ="))
    } else if !text.contains(char::is_alphanumeric) {
        Some("it has no letter or digit".into())
    } else {
        let item = text.split(',').find(is_no_number)?;
        Some(format!("{item} is what Rust prints where there is no number"))
    }
}

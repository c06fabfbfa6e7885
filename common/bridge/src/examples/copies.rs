//! Whether a file's text is an example, as people save one.

/// Above and below together.
const MAX_TITLES: usize = 4;

/// Whether `text` is `example` itself, apart from titles above it, and from what editors add and
/// strip: spaces at the ends of lines, and blank lines at the top.
pub fn is_copy(text: &str, example: &str) -> bool {
    fn lines(text: &str) -> Vec<&str> {
        text.lines().map(str::trim_end).skip_while(|line| line.is_empty()).collect()
    }
    if is_far_longer(text, example) {
        return false;
    }
    let (text, example) = (lines(text), lines(example));
    text.strip_suffix(&example[..]).is_some_and(|above| are_titles(above, &example))
}

/// Whether they differ only in spacing, letter case, titles, marked cells, or a missing header.
/// Those can matter to a puzzle, so such a text may have another answer.
pub fn resembles(text: &str, example: &str) -> bool {
    fn lines(text: &str) -> Vec<&str> {
        text.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
    }
    if is_far_longer(text, example) {
        return false;
    }
    let (text, example) = (lines(text), lines(example));
    is_with_titles(&text, &example)
        || 2 * text.len() > example.len() && is_with_titles(&example, &text)
}

/// Saves reading a real input through.
fn is_far_longer(text: &str, example: &str) -> bool {
    text.len() > 8 * example.len() + 4096
}

/// Whether `whole` is the words of `data`, with nothing but titles above and below.
fn is_with_titles(whole: &[&str], data: &[&str]) -> bool {
    let words = |lines: &[&str]| {
        let line = |line: &&str| line.split_whitespace().collect::<Vec<_>>().join(" ");
        lines.iter().map(line).collect::<Vec<_>>().join("\n").to_lowercase()
    };
    let Some(extra) = whole.len().checked_sub(data.len()) else { return false };
    let data_words = words(data);
    (0..=extra.min(MAX_TITLES)).any(|above| {
        let (middle, below) = whole[above..].split_at(data.len());
        is_marked(&words(middle), &data_words)
            && are_titles(&[&whole[..above], below].concat(), data)
    })
}

/// Whether `text` is `map` but for a letter on one or two of its dots, as for a start and an end.
fn is_marked(text: &str, map: &str) -> bool {
    let changes: Vec<_> = text.chars().zip(map.chars()).filter(|(new, old)| new != old).collect();
    let are_marks = changes.iter().all(|&(new, old)| old == '.' && new.is_alphabetic());
    text.len() == map.len() && changes.len() <= 2 && are_marks
}

/// A title is a code fence, a prompt, or a line with a word in it that is shaped like no line of
/// `data`. So an example with one more line of data is another input.
fn are_titles(lines: &[&str], data: &[&str]) -> bool {
    let has_a_word =
        |line: &str| line.split(|c: char| !c.is_alphabetic()).any(|run| run.len() >= 3);
    let is_title = |line: &&&str| {
        let is_unlike_data = data.iter().all(|other| shape(other) != shape(line));
        (line.starts_with(['`', '$']) || has_a_word(line)) && is_unlike_data
    };
    let mut lines = lines.iter().filter(|line| !line.is_empty());
    !data.is_empty() && lines.clone().count() <= MAX_TITLES && lines.all(|line| is_title(&line))
}

/// `Move 12 to -4` is `Aa 0 a 0`.
fn shape(line: &str) -> Vec<char> {
    let kind = |c: char| match c {
        'a'..='z' => 'a',
        'A'..='Z' => 'A',
        '0'..='9' | '-' | '+' => '0',
        _ => c,
    };
    let mut kinds: Vec<char> = line.trim().chars().map(kind).collect();
    kinds.dedup();
    kinds
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXAMPLE: &str = "move 1\nturn 2\nmove 3";

    #[test]
    fn titles_and_trailing_spaces_leave_a_copy() {
        for above in ["", "\n\n", "Day 9\n", "# Example\n\n", "$ cat 09.txt\n", "Input:\n```\n"] {
            assert!(is_copy(&format!("{above}move 1 \nturn 2\nmove 3"), EXAMPLE), "{above}");
        }
    }

    #[test]
    fn other_ways_of_saving_it_leave_a_resemblance() {
        let saved = ["MOVE\t1\n\n  turn 2\nmove 3", "```\nmove 1\nturn 2\nmove 3\n```"];
        assert_eq!(
            saved.map(|text| (is_copy(text, EXAMPLE), resembles(text, EXAMPLE))),
            [(false, true); 2]
        );
        assert!(resembles("#S#\n#.#\n#E#", "#.#\n#.#\n#.#"));
        assert!(resembles(EXAMPLE, &format!("Action Size\n{EXAMPLE}")));
    }

    #[test]
    fn more_or_less_data_is_another_input() {
        let others = [
            ("turn -7\nmove 1\nturn 2\nmove 3", EXAMPLE),
            ("move 1\nturn 2\nmove 3\nmove 4", EXAMPLE),
            ("turn 2\nmove 3", EXAMPLE),
            ("5 125 17 9", "125 17"),
            ("14\n12", "12"),
            ("move 1\nturn 5\nmove 3", EXAMPLE),
            ("A title", ""),
        ];
        for (text, example) in others {
            assert!(!is_copy(text, example) && !resembles(text, example), "{text}");
        }
    }
}

//! What gets saved in place of an input.

/// What `text` is, if it is something that gets saved in place of an input.
pub fn what_else(text: &str) -> Option<&'static str> {
    const TAGS: [&str; 6] = ["<!doctype", "<html", "<head", "<body", "<title", "<h1"];
    let text = text.trim_start();
    let start = text[..text.floor_char_boundary(500)].to_lowercase();
    let is_one_line = || !text.trim_end().contains('\n');
    if text.is_empty() {
        Some("empty")
    } else if start.contains("please log in") && is_one_line() {
        Some("the site's \"Please log in\" message, which it sends without a valid session token")
    } else if start.starts_with("please don't repeatedly request") {
        Some("the site's message that the day is still locked")
    } else if is_one_line() && is_http_error(start.trim_end()) {
        Some("a web server's error message")
    } else if start.starts_with("version https://") && start.contains("\noid sha256:") {
        Some("a Git LFS pointer, which `git lfs pull` replaces with the file")
    } else if is_one_line() && is_path(start.trim_end()) {
        Some("a path, as git writes in place of a symbolic link while `core.symlinks` is off")
    } else if start.starts_with("\u{1f}\u{fffd}") {
        Some("compressed with gzip")
    } else if text.contains('\0') {
        Some("not text, since it holds a NUL byte, and may still be encrypted or compressed")
    } else if start.starts_with('<') && TAGS.iter().any(|tag| start.contains(tag)) {
        Some("a web page")
    } else {
        None
    }
}

/// Such as `404 not found`, `404: page not found` or `internal server error`.
fn is_http_error(line: &str) -> bool {
    const REASONS: [&str; 9] = [
        "bad request",
        "unauthorized",
        "forbidden",
        "not found",
        "too many requests",
        "internal server error",
        "bad gateway",
        "service unavailable",
        "gateway timeout",
    ];
    let is_code = |word: &str| word.parse().is_ok_and(|code: u16| (400..600).contains(&code));
    let has_code = line.split([' ', ':']).any(is_code);
    // One word alone, such as `forbidden`, could be a puzzle's key.
    let is_phrase = line.contains(' ') && REASONS.contains(&line);
    is_phrase || has_code && REASONS.iter().any(|reason| line.ends_with(reason))
}

/// Such as `../private/03`, `c:\aoc\03.txt` or `mine.txt`, and not a row of a map or a fraction.
fn is_path(line: &str) -> bool {
    let starts_as_one = ["../", "./", "/", "..\\"].iter().any(|start| line.starts_with(start));
    let ends_as_one = [".txt", ".in", ".input"].iter().any(|end| line.ends_with(end));
    let has_a_word = line.split(|c: char| !c.is_alphabetic()).any(|run| run.len() >= 3);
    let allowed = if starts_as_one { "/\\.-_~:@#+() " } else { "/\\.-_~:" };
    let is_plain = line.chars().all(|c| c.is_alphanumeric() || allowed.contains(c));
    let has_a_name = has_a_word || starts_as_one && line.contains(char::is_numeric);
    ends_as_one || is_plain && line.contains(['/', '\\']) && has_a_name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_line_is_no_input_but_a_number_or_a_word_is() {
        let errors =
            ["404 Not Found\n", "404 page not found", "502: Bad Gateway", "Internal Server Error"];
        assert_eq!(errors.map(|text| what_else(text).is_some()), [true; 4]);
        let inputs = ["404", "404 500 12", "forbidden", "410 players", "404 Not Found\n200 OK"];
        assert_eq!(inputs.map(what_else), [None; 5]);
    }

    #[test]
    fn what_git_leaves_in_place_of_a_file_is_no_input_but_one_line_of_data_is() {
        let pointer =
            format!("version https://git-lfs.github.com/spec/v1\noid sha256:{:064}\nsize 7", 0);
        assert!(what_else(&pointer).unwrap().contains("Git LFS"));
        for link in [
            "../../private/2015/03.txt",
            "/home/é b/day3",
            r"C:\aoc\3.TXT",
            "mine.txt",
            "private/03",
            "../_03",
        ] {
            assert!(what_else(link).unwrap().contains("symbolic link"), "{link}");
        }
        for input in [
            "bgvyzdsv",
            "^>v<",
            "R2, L3",
            "add 1/2",
            "s1,x3/4,pe/b",
            "../.# => ##./#../...",
            r"./..\.",
            "1/2",
            "..^^.",
            "/",
        ] {
            assert_eq!(what_else(input), None, "{input}");
        }
    }
}

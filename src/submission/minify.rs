//! Drops the spaces and commas that Rust does not need, so that no module has to be written small.

/// Pairs of symbols that would become one token if the space between them went.
const JOINING_PAIRS: [&str; 7] = ["&&", "||", "<-", "<<", "::", "..", "/*"];

/// Only a blank line becomes a line break. `code` must be ASCII, with no comments and no raw strings.
pub fn minify(code: &str) -> String {
    let mut minified = String::new();
    let mut rest = code.trim();
    while !rest.is_empty() {
        let (piece, after) = rest.split_at(piece_length(rest));
        rest = after.trim_start();
        let gap = &after[..after.len() - rest.len()];
        // The comma of a tuple of one, `(x,)`, has no gap after it, and stays.
        if piece == "," && !gap.is_empty() && rest.starts_with([')', ']', '}']) {
            continue;
        }
        minified += &without_continuations(piece);
        if gap.contains("\n\n") {
            minified.push('\n');
        } else if !gap.is_empty() && would_join(&piece[piece.len() - 1..], &rest[..1]) {
            minified.push(' ');
        }
    }
    minified
}

/// The length of the literal that `code` starts with, or else of one character.
fn piece_length(code: &str) -> usize {
    let bytes = code.as_bytes();
    // A lifetime starts with a quote too, but has no closing one.
    let quote = match bytes {
        [b'"', ..] | [b'\'', b'\\', ..] | [b'\'', _, b'\'', ..] => bytes[0],
        _ => return 1,
    };
    let mut end = 1;
    while bytes[end] != quote {
        end += if bytes[end] == b'\\' { 2 } else { 1 };
    }
    end + 1
}

/// Joins a string that goes on after a backslash, as the compiler would.
fn without_continuations(piece: &str) -> String {
    piece.split("\\\n").map(str::trim_start).collect()
}

fn would_join(before: &str, after: &str) -> bool {
    let pair = [before, after].concat();
    let is_in_word = |c: char| c.is_alphanumeric() || "_'\"".contains(c);
    pair.chars().all(is_in_word) || JOINING_PAIRS.contains(&pair.as_str())
}

#[cfg(test)]
mod tests {
    use super::minify;

    #[test]
    fn only_needless_spaces_and_commas_go() {
        for (code, minified) in [
            ("  let x = a + 1;\n\n  x\n", "let x=a+1;\nx"),
            (
                "f(\"a  \\\" b\", ' ', '\"', '\\'')",
                "f(\"a  \\\" b\",' ','\"','\\'')",
            ),
            ("f(\n    (a,),\n    [b, \",\" ],\n)", "f((a,),[b,\",\"])"),
            ("let\n    x", "let x"),
            ("\"one \\\n    two\"", "\"one two\""),
            ("&'a str, &'a [u8]", "&'a str,&'a[u8]"),
            ("return \"x\"", "return \"x\""),
            ("a < -1 && b & &c", "a< -1&&b& &c"),
        ] {
            assert_eq!(minify(code), minified);
        }
    }
}

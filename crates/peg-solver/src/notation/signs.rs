//! The signs that diagrams are drawn with, and which of two is the peg.

/// How much a sign looks like a peg. Of two signs, the heavier is the peg.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Blank,
    /// A peg beside `.`, and an empty hole beside `x`.
    Ring,
    Solid,
}

/// The values of an array in a program, which are one sign each.
const LITERALS: [&str; 8] = ["-1", "none", "null", "nil", "nan", "undefined", "true", "false"];
const BLANKS: [&str; 6] = ["' '", "\" \"", "''", "\"\"", "[ ]", "( )"];
/// No diagram that is drawn sign by sign has this many of them by chance.
const FEWEST_LITERALS: usize = 4;

pub(super) fn has_literals(text: &str) -> bool {
    let words = text.split(|c| is_separator(c) || c == '\n');
    words.filter(|word| is_literal(word)).count() >= FEWEST_LITERALS
}

fn is_literal(word: &str) -> bool {
    LITERALS.iter().any(|literal| literal.eq_ignore_ascii_case(word))
}

/// The sign at the start of a text: one character, a `:shortcode:` or `<:custom:123>` emoji, or an
/// item of an array. With it comes the text after it.
pub(super) fn split_first(text: &str, has_literals: bool) -> Option<(&str, &str)> {
    let custom = || {
        let (name, id) = shortcode(text.strip_prefix("<a").or(text.strip_prefix('<'))?)?;
        Some((name, id.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('>')?))
    };
    let literal = || {
        let word = text.split_at(text.find(is_separator).unwrap_or(text.len()));
        (has_literals && is_literal(word.0)).then_some(word)
    };
    let blank = || {
        let quoted = BLANKS.into_iter().find(|&blank| text.starts_with(blank))?;
        let item = text.split_at(quoted.len());
        // The quotes in `"oo" "o."` are not a pair.
        (quoted.starts_with(['[', '(']) || item.1.trim_start().starts_with([',', ']', '}']))
            .then_some(item)
    };
    let single = || Some(text.split_at(text.chars().next()?.len_utf8()));
    custom().or_else(|| shortcode(text)).or_else(literal).or_else(blank).or_else(single)
}

fn shortcode(text: &str) -> Option<(&str, &str)> {
    let name = text.strip_prefix(':')?;
    let after = name.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let rest = after.strip_prefix(':').filter(|_| after.len() < name.len())?;
    Some(text.split_at(text.len() - rest.len()))
}

/// Whether the sign is a separator, and not an item that is made of them.
pub(super) fn is_gap(sign: &str) -> bool {
    sign.chars().all(is_separator) && !BLANKS.contains(&sign)
}

/// Whether the character only spaces, frames or quotes the signs.
fn is_separator(c: char) -> bool {
    " ,;:|\\<>()[]{}'\"`".contains(c) || ('─'..='╿').contains(&c)
}

/// Whether `sign` is the peg in a diagram of it and `other`, if custom settles that.
pub(super) fn is_peg_beside(sign: &str, other: &str) -> Option<bool> {
    // Wikipedia draws pegs as `·` and empty holes as `o`, and others do the reverse.
    let is_disputed = |a: &str, b: &str| a == "·" && b.eq_ignore_ascii_case("o");
    match (weight(sign), weight(other)) {
        _ if is_disputed(sign, other) || is_disputed(other, sign) => None,
        (one, another) if one == another => None,
        (Some(Weight::Blank), _) => Some(false),
        (_, Some(Weight::Blank)) => Some(true),
        (one, another) => Some(one? > another?),
    }
}

/// Whether a board drawn with this sign alone is full.
pub(super) fn is_peg_alone(sign: &str) -> bool {
    sign.eq_ignore_ascii_case("o") || matches!(weight(sign), None | Some(Weight::Solid))
}

fn weight(sign: &str) -> Option<Weight> {
    let sign = sign.to_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|part| sign.contains(part));
    if is_literal(&sign) && !["true", "false"].contains(&&*sign) {
        // Programs use these for an empty hole and for no hole alike, but never for a peg.
        Some(Weight::Blank)
    } else if has(&[".", "·", "-", "➖", "🕳", "hole", "empty", "blank", "minus"])
        || ["_", "e", "h", "false"].contains(&&*sign)
        || BLANKS.contains(&&*sign)
    {
        Some(Weight::Blank)
    } else if has(&[
        "○", "◯", "◦", "□", "⚪", "⚫", "⬜", "⬛", "◻", "◼", "⭕", ":white_", ":black_",
    ]) || ["o", "0", ":o:", ":zero:"].contains(&&*sign)
    {
        Some(Weight::Ring)
    } else if ["x", "1", "p", "*", "#", "@", "true"].contains(&&*sign)
        || sign.starts_with(|c: char| c == ':' || !c.is_ascii() && !c.is_alphanumeric())
    {
        Some(Weight::Solid)
    } else {
        None
    }
}

//! What a text says its own signs mean: `o = peg`, or `where x is empty`.

use super::words::has;

const PEG: &str = "peg pegs marble marbles pin pins ball balls occupied filled";
const EMPTY: &str = "empty hole holes vacant free space";
const MEANS: &str = "= is are means denotes represents marks for";

/// Whether the first of a diagram's signs is the peg, if the text says so and agrees with itself.
pub(super) fn first_is_peg(signs: &[String; 2], text: &str) -> Option<bool> {
    let spaced = text.replace('=', " = ").to_lowercase();
    let words = spaced.split([' ', '\n', ',', ';', '(', ')', '\'', '"', '`']);
    let words: Vec<&str> = words.filter(|word| !has(" a an the", word)).collect();
    let statement = |sign: &str, noun: &str| {
        let noun = noun.trim_end_matches(['.', ':']);
        let is_peg = (has(PEG, noun) || has(EMPTY, noun)).then(|| has(PEG, noun))?;
        let which = signs.iter().position(|known| known.to_lowercase() == sign)?;
        Some(is_peg == (which == 0))
    };
    let phrases = words.windows(3).filter(|phrase| has(MEANS, phrase[1]));
    let mut said = phrases.filter_map(|it| statement(it[0], it[2]).or(statement(it[2], it[0])));
    let first = said.next()?;
    said.all(|next| next == first).then_some(first)
}

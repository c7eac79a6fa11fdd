use peg_solver::notation::{self, ParseError};
use peg_solver::{Board, Jump, Position};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const FRAGMENTS: &[&str] = &[
    "1", "2", "4", "0", "11", "65535", "d", "d4", "c3", "o", "x", ".", " ", " ", "\n", "/", "-",
    "→", ",", ":", ")", "`", "<", ">", "🔴", ":x:", "İ", "é", " over ", " to ", "all but ",
    "pegs:", "triangle", "english ", "random ", "cross ", "ooo ", "ooooo",
];

fn positions() -> impl Strategy<Value = Position> {
    (select(Board::ALL), any::<u64>()).prop_map(|(board, bits)| {
        Position::from_bits(board, bits >> (64 - board.hole_count())).unwrap()
    })
}

fn jump_lists() -> impl Strategy<Value = Vec<Jump>> {
    select(Board::ALL).prop_flat_map(|board| vec(select(board.jumps()), 1..12))
}

fn noise() -> impl Strategy<Value = String> {
    prop_oneof![vec(select(FRAGMENTS), 0..40).prop_map(|parts| parts.concat()), any::<String>()]
}

/// A message is whole sentences on one line, and the user's text stays short and in backticks.
fn is_fit_to_show(error: &ParseError) -> bool {
    let message = error.to_string();
    message.ends_with('.')
        && !message.contains(char::is_control)
        && message.matches('`').count().is_multiple_of(2)
        && message.split('`').skip(1).step_by(2).all(|quote| quote.chars().count() <= 21)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_position_reads_back_from_its_lists(position in positions()) {
        let read = |text: String| notation::position(position.board(), &text);
        prop_assert_eq!(read(position.to_string()), Ok(position));
        prop_assert_eq!(read(format!("Pegs: {position}.")), Ok(position));
        prop_assume!(position.inverted().peg_count() > 0);
        prop_assert_eq!(read(format!("all but {}", position.inverted())), Ok(position));
    }

    #[test]
    fn a_position_reads_back_from_its_diagram(
        position in positions(),
        (peg, empty) in select(&[("o", "."), ("X", "O"), ("1", "0"), ("●", "○"), ("🔴", "⚪")][..]),
        row_end in select(&["\n", "\r\n", "/", " "][..]),
        space in select(&["", " ", "\t"][..]),
        title in select(&["", "My board\n", "Board 27: "][..]),
    ) {
        prop_assume!(position.peg_count() > 0);
        let drawn = notation::diagram(position).replace(' ', space).replace('\n', row_end);
        let text = title.to_owned() + &drawn.replace('o', peg).replace('.', empty);
        prop_assert_eq!(notation::position(position.board(), &text), Ok(position), "{}", text);
    }

    #[test]
    fn a_diagram_that_lacks_a_sign_is_refused(position in positions(), at in 0..10usize) {
        let mut drawn = notation::diagram(position);
        drawn.remove(drawn.match_indices(['o', '.']).nth(at).unwrap().0);
        prop_assert!(notation::position(position.board(), &drawn).is_err());
    }

    #[test]
    fn jumps_read_back(
        jumps in jump_lists(),
        form in select(&["F→T", "F-T", "F T", "from F to T", "F over O to T", "F-O-T", "FxO", "N. F-T"][..]),
        between in select(&[" ", ", ", "\n", " then "][..]),
    ) {
        let item = |(number, jump): (usize, &Jump)| {
            let holes = [('F', jump.from()), ('O', jump.over()), ('T', jump.to())];
            let form = form.replace('N', &number.to_string());
            holes.iter().fold(form, |text, (role, hole)| text.replace(*role, hole.name()))
        };
        let text = (1..).zip(&jumps).map(item).collect::<Vec<_>>().join(between);
        prop_assert_eq!(notation::jumps(jumps[0].from().board(), &text), Ok(jumps), "{}", text);
    }

    #[test]
    fn any_text_is_read_or_refused_in_a_fit_message(board in select(Board::ALL), text in noise()) {
        let errors = [
            notation::board(&text).err(),
            notation::start(&text).err(),
            notation::goal(board, &text).err(),
            notation::jumps(board, &text).err(),
            notation::position(board, &text).err(),
        ];
        for error in errors.iter().flatten() {
            prop_assert!(is_fit_to_show(error), "{}", error);
        }
    }
}

use peg_solver::puzzle::{Figure, Level};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use peg_solver::{Board, Goal, Jump, Position};
use pegbot::model::*;
use pegbot::ui::custom_id::{read, write};

/// Discord's limit, less the `#44` that makes an id unique.
const LONGEST: usize = 97;
/// Digits and letters, one of which stands for each jump.
const DIGITS: usize = 62;

#[test]
fn the_first_releases_ids_mean_what_they_meant() {
    let fixture = include_str!("../fixtures/custom-ids-1.txt");
    let meanings = first_releases_presses();
    assert_eq!(
        fixture.lines().map(read).collect::<Vec<_>>(),
        meanings.into_iter().map(Some).collect::<Vec<_>>()
    );
}

/// A stepper's jumps are places among the legal ones, so their order is part of the format.
#[test]
fn the_first_releases_steppers_play_the_same_jumps_on_every_board() {
    let fixture = include_str!("../fixtures/custom-ids-1-steppers.txt");
    assert_eq!(fixture.lines().count(), 8);
    for (row, &board) in fixture.lines().zip(Board::ALL) {
        let (id, jumps) = row.split_once(' ').unwrap();
        let jumps = peg_solver::notation::jumps(board, jumps).unwrap();
        let position = Position::with_gap(board.default_gap());
        let (start, last) = (Problem { position, goal: Goal::Anywhere }, jumps.len());
        assert_eq!(read(id), Some(Press::Step(Line::new(start, jumps), Some(last))));
    }
}

fn first_releases_presses() -> Vec<Press> {
    use GameAction::{Check, Coach, GiveUp, Hint, PlayAgain, Replay, Review, Solve, Undo};
    let start = |text| Opening::new(peg_solver::notation::start(text).unwrap());
    let triangle = start("triangle 1 to 1").problem;
    let jumps = peg_solver::notation::jumps(Board::Triangle, "6-1 13-6 10-3").unwrap();
    let line = |grouping| Line { start: triangle, jumps: jumps.clone(), grouping };
    let actions = [GameAction::Jump(jumps[0]), GameAction::Rewind(2)]
        .into_iter()
        .chain([Undo, Hint, Check, Solve, GiveUp, Coach, Review, Replay, PlayAgain]);
    let origins = [Origin::Classic, Origin::Custom].into_iter();
    let origins = origins
        .chain(Figure::ALL[..6].iter().map(|&f| Origin::Figure(f)))
        .chain(Level::ALL[..3].iter().map(|&l| Origin::Random(l)));

    let mut all: Vec<Press> =
        actions.map(|action| Press::Game { id: GameId(0x5f3a), revision: 7, action }).collect();
    all.extend(origins.map(|origin| Press::Start {
        opening: Opening { problem: triangle, origin },
        solo: false,
        replacing: None,
    }));
    all.push(Press::Start {
        opening: start("english"),
        solo: true,
        replacing: Some(GameId(0x5f3a)),
    });
    all.extend(Board::ALL[..8].iter().map(|board| Press::Edit(start(board.name()).problem)));
    all.extend([Press::Setup(triangle), Press::Solve(triangle), Press::Show, Press::Forget]);
    all.extend(
        [Grouping::Jumps, Grouping::Moves { proven: false }, Grouping::Moves { proven: true }]
            .into_iter()
            .zip([None, Some(0), Some(3)])
            .map(|(grouping, step)| Press::Step(line(grouping), step)),
    );
    all.extend(
        [DailyAction::Play, DailyAction::Solution, DailyAction::Share]
            .map(|action| Press::Daily(Day(359), action)),
    );
    all.extend(
        [RaceAction::Play, RaceAction::Start, RaceAction::Rematch]
            .map(|action| Press::Race(RaceId(0x7ace), action)),
    );
    all.extend(Period::ALL.map(|period| Press::Ranking {
        ranking: Ranking::Daily(period),
        day: Day(359),
        page: 2,
    }));
    all.extend(
        [Topic::Rules, Topic::Arms, Topic::Three, Topic::Six, Topic::Corner, Topic::Commands]
            .map(Press::Help),
    );
    all.push(Press::Proof(triangle));
    all
}

/// Random play from a random or a nearly full position.
fn lines() -> impl Strategy<Value = Line> {
    let choices = prop::collection::vec(any::<Index>(), 0..50);
    (select(Board::ALL), any::<Option<u64>>(), any::<[Index; 2]>(), choices).prop_map(
        |(board, bits, holes, choices)| {
            let [gap, finish] =
                holes.map(|index| board.holes().nth(index.index(board.hole_count())).unwrap());
            let scattered =
                bits.and_then(|bits| Position::from_bits(board, bits >> (64 - board.hole_count())));
            let start = Problem {
                position: scattered.unwrap_or(Position::with_gap(gap)),
                goal: Goal::At(finish),
            };
            let mut line = Line::new(start, Vec::new());
            for choice in choices {
                let legal: Vec<Jump> = start.after(&line.jumps).position.legal_jumps().collect();
                line.jumps.extend((!legal.is_empty()).then(|| *choice.get(&legal)));
            }
            line
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_fits_and_reads_back(line in lines(), id in 0..=i64::MAX, revision: u32) {
        let start = Press::Start { opening: Opening::custom(line.start), solo: true, replacing: Some(GameId(id)) };
        let jumps = line.jumps.iter().map(|&jump| Press::Game { id: GameId(id), revision, action: GameAction::Jump(jump) });
        let choices = Choices::of(line.start.position, &line.jumps);
        prop_assert_eq!(choices.jumps(line.start.position), Some(line.jumps.clone()));
        for press in jumps.chain([start, Press::Jumps { id: GameId(id), revision, choices, naming: peg_solver::notation::Naming::ColumnRowUpwards }, Press::Step(line.clone(), Some(line.jumps.len()))]) {
            prop_assert!(write(&press).len() <= LONGEST);
            prop_assert_eq!(read(&write(&press)), Some(press));
        }
    }

    #[test]
    fn a_damaged_id_is_refused_or_is_a_valid_press(press in select(first_releases_presses()), at: Index, cut in 0..4usize, noise in "[-:#0-9a-zé]{0,3}") {
        let mut text = write(&press);
        let at = at.index(text.len());
        text.replace_range(at..text.len().min(at + cut), &noise);
        if let Some(press) = read(&text) {
            prop_assert_eq!(read(&write(&press)), Some(press));
        }
    }
}

#[test]
fn the_longest_line_of_any_board_fits() {
    for &board in Board::ALL {
        let corner = board.holes().last().unwrap();
        let empty = Line::new(
            Problem { position: Position::with_gap(board.default_gap()), goal: Goal::At(corner) },
            Vec::new(),
        );
        assert!(
            write(&Press::Step(empty, Some(43))).len() + board.hole_count() - 2 <= LONGEST,
            "{board}"
        );
        assert!(
            board.jumps().len() / 2 <= DIGITS,
            "of a jump and its reverse, only one is ever legal"
        );
    }
}

//! `/peg help`: the rules and a little strategy, each with an animation.

use peg_solver::{Board, Goal, Jump, notation};

use super::screen::{MenuItem, Row, Screen};
use super::solution::with_animation;
use crate::model::{Press, Problem, Topic};

struct Lesson {
    title: &'static str,
    text: &'static str,
    /// The board, its pegs, and the jumps to animate.
    example: Option<(Board, &'static str, &'static str)>,
}

fn lesson(topic: Topic) -> Lesson {
    match topic {
        Topic::Rules => Lesson {
            title: "The rules",
            text: "A peg jumps over a neighbour, in a straight line, into an empty hole. The peg that was \
                   jumped comes off. **Leave one peg and you win.**\n\
                   On a triangle pegs jump in six directions, and on the other boards in four. Several jumps \
                   in a row by one peg are one *move*, and *par* is the fewest moves that win.\n\
                   Start with `/peg new triangle 5` and press a button for each jump.",
            example: Some((Board::Triangle, "all but 1", "4-1 6-4 1-6")),
        },
        Topic::Arms => Lesson {
            title: "Clear the arms first",
            text: "Most games are lost to a peg that is stranded at the end of an arm or in a corner, where \
                   nothing can jump it. Empty the arms one at a time, towards the middle, while there are still \
                   pegs nearby to help. Here the top arm goes in seven jumps, and the game can still be won.",
            example: Some((
                Board::English,
                "all but d4",
                "f4-d4 e2-e4 c2-e2 e1-e3 c1-e1 e4-e2 e1-e3",
            )),
        },
        Topic::Three => Lesson {
            title: "A package of three",
            text: "A *package* is a run of jumps that removes a block of pegs and leaves the rest as it was. \
                   Three in a row need a helper peg beside one end, and a hole opposite it. The helper jumps \
                   out, the far peg jumps in, and the helper jumps home.",
            example: Some((Board::English, "c3 c4 d4 e4", "c3-c5 e4-c4 c5-c3")),
        },
        Topic::Six => Lesson {
            title: "A package of six",
            text: "A block of two by three, which is a whole arm of the English board, goes in six jumps. It \
                   needs one helper and a little room, and the helper ends where it began.",
            example: Some((
                Board::English,
                "c1 d1 e1 c2 d2 e2 d3",
                "c1-c3 e1-c1 e2-c2 d3-b3 c1-c3 b3-d3",
            )),
        },
        Topic::Corner => Lesson {
            title: "The L package",
            text: "Six pegs in an L, round the corner of an arm, go with one helper too. The English game can \
                   be won with packages alone: plan which blocks to take, and the jumps follow.",
            example: Some((
                Board::English,
                "c1 d1 e1 e2 e3 e4 f3",
                "f3-d3 e1-e3 c1-e1 e4-e2 e1-e3 d3-f3",
            )),
        },
        Topic::Commands => Lesson {
            title: "The commands",
            text: "`/peg new` starts a game: `triangle 5`, `english d4 to d4`, `cross`, `random hard`\n\
                   `/peg move`, `undo`, `show` play it by typing, as in `4-1 6-4`\n\
                   `/peg hint`, `check`, `solve`, `review` ask the solver\n\
                   `/peg setup` copies your real board, hole by hole or from a list or diagram\n\
                   `/peg daily`, `race`, `leaderboard`, `stats` are for competing\n\
                   `/peg settings` has high contrast and a text board\n\
                   `/peg forget` deletes your data\n\
                   `/peg-admin daily` posts the puzzle every day",
            example: None,
        },
    }
}

pub fn topic_title(topic: Topic) -> &'static str {
    lesson(topic).title
}

fn example(topic: Topic) -> Option<(Problem, Vec<Jump>)> {
    let (board, pegs, jumps) = lesson(topic).example?;
    let start = Problem { position: notation::position(board, pegs).ok()?, goal: Goal::Anywhere };
    Some((start, notation::jumps(board, jumps).ok()?))
}

pub fn help(topic: Topic) -> Screen {
    let Lesson { title, text, .. } = lesson(topic);
    let options =
        Topic::ALL.map(|topic| MenuItem::new(topic_title(topic), Press::Help(topic))).into();
    let message = Screen::new(format!("### {title}\n{text}"))
        .rows([Row::Menu { prompt: "More help".into(), options }]);
    match example(topic) {
        Some((start, jumps)) => with_animation(message, start, &jumps),
        None => message,
    }
}

#[cfg(test)]
mod tests {
    use peg_solver::{Budget, Position, Solver, Verdict};

    use super::*;

    fn end_of(topic: Topic) -> Position {
        let (start, jumps) = example(topic).unwrap();
        start.position.play_all(&jumps).unwrap()
    }

    #[test]
    fn each_package_leaves_only_its_helper_at_home() {
        for (topic, helper) in [(Topic::Three, "c3"), (Topic::Six, "d3"), (Topic::Corner, "f3")] {
            assert_eq!(end_of(topic).to_string(), helper);
        }
    }

    #[test]
    fn the_openings_shown_can_still_be_won() {
        assert!(end_of(Topic::Arms).pegs().all(|peg| peg.cell().1 >= 2), "the top arm is empty");
        for topic in [Topic::Rules, Topic::Arms] {
            let verdict = Solver::new().solve(end_of(topic), Goal::Anywhere, &Budget::default());
            assert!(matches!(verdict, Verdict::Solvable(_)), "{topic:?}");
        }
    }
}

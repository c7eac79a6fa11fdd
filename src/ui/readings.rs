//! How a typed text was understood, or the question of what it means.

use peg_render::{Gallery, Mark, Still};
use peg_solver::notation::{Naming, Reading};
use peg_solver::{Finish, Jump, Position};

use super::screen::{BUTTONS_IN_A_ROW, Button, Drawing, Row, Screen};
use super::{Audience, editor, position, refusal, say, text};
use crate::model::{Choices, Game, Press, Problem};
use crate::play::{ReadAs, Refusal};

const JUMPS_QUOTED: usize = 4;

/// One answer to a question.
struct Choice {
    words: String,
    still: Still,
    press: Press,
}

pub fn read_as(to: &Audience, ReadAs { naming, dropped }: &ReadAs) -> String {
    text::sentences([
        read_in(to, *naming),
        dropped.as_ref().map(|mark| say!(to, "mark-dropped", mark)),
    ])
}

/// Our own names need no word.
pub fn read_in(to: &Audience, naming: Naming) -> Option<String> {
    (naming != Naming::Own).then(|| say!(to, "read-as", naming = name(to, naming)))
}

fn name(to: &Audience, naming: Naming) -> String {
    say!(to, "naming", naming = naming.name())
}

pub fn which_position(to: &Audience, readings: &[Reading<Position>], goal: Finish) -> Screen {
    let choice = |reading: &Reading<Position>| {
        let problem = Problem { position: reading.value, goal };
        let how = match &reading.signs {
            Some([peg, empty]) => say!(to, "reading-signs", peg, empty),
            None => name(to, reading.naming),
        };
        let pegs = say!(to, "pegs", pegs = reading.value.peg_count());
        let still = Still { caption: Some(pegs.clone()), ..position::still(problem) };
        Choice { words: text::dotted([how, pegs]), still, press: editor::play(problem) }
    };
    let dropped = readings[0].dropped.as_ref().map(|mark| say!(to, "mark-dropped", mark));
    ask(to, dropped, readings.iter().map(choice).collect())
}

/// Each picture shows the first jump in which the readings differ.
pub fn which_jumps(
    to: &Audience,
    game: &Game,
    readings: &[Reading<Vec<Jump>>],
    slip: Option<Refusal>,
) -> Screen {
    let (start, first) = (game.current(), &readings[0].value);
    let differs = |&at: &usize| readings.iter().any(|it| it.value.get(at) != first.get(at));
    let agreed = (0..first.len()).find(differs).unwrap_or(0);
    let choice = |Reading { value: jumps, naming, .. }: &Reading<Vec<Jump>>| {
        let quoted = jumps.iter().take(JUMPS_QUOTED).map(Jump::to_string);
        let quoted: Vec<_> =
            quoted.chain((jumps.len() > JUMPS_QUOTED).then(|| "…".into())).collect();
        let marks = jumps.get(agreed).map(|&jump| (jump, Mark::Hint)).into_iter().collect();
        let choices = Choices::of(start.position, jumps);
        Choice {
            words: text::dotted([name(to, *naming), quoted.join(", ")]),
            still: Still {
                marks,
                caption: jumps.get(agreed).map(Jump::to_string),
                ..position::still(start.after(&jumps[..agreed]))
            },
            press: Press::Jumps { id: game.id, revision: game.revision, choices, naming: *naming },
        }
    };
    ask(to, slip.map(|slip| refusal::words(to, slip)), readings.iter().map(choice).collect())
}

fn ask(to: &Audience, preface: Option<String>, choices: Vec<Choice>) -> Screen {
    let count = choices.len();
    let (mut lines, mut stills, mut buttons) = (Vec::new(), Vec::new(), Vec::new());
    for (number, Choice { words, still, press }) in (1_usize..).zip(choices) {
        lines.push(if count == 1 { words } else { format!("{number}. {words}") });
        let caption =
            text::sentences([(count > 1).then(|| format!("{number}.")), still.caption.clone()]);
        stills.push(Still { caption: Some(caption), ..still });
        buttons.push(Button::new(say!(to, "button-reading", count, number), press).blue());
    }
    let question =
        text::lines([preface, Some(say!(to, "which-reading", count)), Some(text::lines(lines))]);
    Screen::new(question)
        .picture(Drawing::Gallery(Gallery { stills }), say!(to, "alt-readings"))
        .rows(buttons.chunks(BUTTONS_IN_A_ROW).map(|row| Row::Buttons(row.to_vec())))
}

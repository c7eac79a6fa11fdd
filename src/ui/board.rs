//! A game's message.

use peg_render::{Mark, Scene};
use peg_solver::Verdict;

use super::position::{self, with_board};
use super::screen::Screen;
use super::{Audience, controls, proof, say, text};
use crate::model::{Attempt, Contest, Ending, Game, Mode, Settlement};
use crate::play::{BoardView, Loss, Note};

pub fn board(to: &Audience, view: BoardView) -> Screen {
    let game = &view.game;
    if game.mode == Mode::Replaced {
        let pegs = say!(to, "pegs", pegs = game.current().position.peg_count());
        let text =
            format!("{}\n-# {}", say!(to, "replaced"), text::dotted([title(to, game), pegs]));
        return with_board(to, Screen::new(text), scene(&view));
    }
    let headline = match (&view.note, game.ending()) {
        (Some(note), _) => note_text(to, game, note),
        (None, Some(ending)) => ending_text(to, game, ending),
        (None, None) => format!("### {}", title(to, game)),
    };
    let result = game.attempt.and_then(|attempt| result(to, attempt));
    let lines = [Some(headline), coach_text(to, &view), result, Some(status(to, &view))];
    with_board(to, Screen::new(text::lines(lines)), scene(&view)).rows(controls::rows(to, &view))
}

/// How the attempt was settled, if it has been.
pub fn result(to: &Audience, attempt: Attempt) -> Option<String> {
    let how = match attempt.settlement? {
        Settlement::Won => None,
        Settlement::GaveUp => Some(say!(to, "result-gave-up")),
        Settlement::TimeUp => Some(say!(to, "result-time-up")),
    };
    Some(text::sentences([how, Some(say!(to, "result", score = to.score(attempt.best)))]))
}

fn title(to: &Audience, game: &Game) -> String {
    let board = to.board(game.opening.problem.board());
    match game.mode {
        Mode::Private(Contest::Daily(number)) => say!(to, "title-daily", number, board),
        Mode::Private(Contest::Race(_)) => say!(to, "title-race", board),
        Mode::Channel { .. } | Mode::Replaced => to.opening(game.opening),
    }
}

fn scene(view: &BoardView) -> Scene {
    let now = view.game.current();
    let mut scene = Scene { last_jump: view.game.jumps.last().copied(), ..position::scene(now) };
    match &view.note {
        Some(Note::Hint(jump)) => scene.marks = vec![(*jump, Mark::Hint)],
        Some(Note::Checked(Verdict::Unsolvable(why))) => {
            scene.overlay = proof::overlay(now.position, why)
        }
        Some(Note::Impossible(impossible)) => {
            scene.overlay = proof::overlay(now.position, &impossible.proof)
        }
        _ => {
            if let Some(winning) = &view.winning {
                let mark = |jump| {
                    (jump, if winning.contains(&jump) { Mark::Winning } else { Mark::Losing })
                };
                scene.marks = now.position.legal_jumps().map(mark).collect();
                // Its trail would tangle with so many arrows.
                scene.last_jump = None;
            }
        }
    }
    scene
}

fn note_text(to: &Audience, game: &Game, note: &Note) -> String {
    match note {
        Note::Hint(jump) => say!(to, "hint", jump, over = jump.over()),
        Note::Lost(Loss::AtJump(index)) => {
            say!(to, "hint-lost", number = index + 1, jump = game.jumps[*index])
        }
        Note::Lost(Loss::FromTheStart) => say!(to, "hint-hopeless"),
        Note::NoHint(limit) | Note::Checked(Verdict::Undecided(limit)) => {
            proof::undecided(to, *limit)
        }
        Note::Checked(Verdict::Solvable(jumps)) => say!(to, "check-solvable", jumps = jumps.len()),
        Note::Checked(Verdict::Unsolvable(why)) => {
            let proof = proof::words(to, game.opening.problem.goal, why);
            let advice = (!game.jumps.is_empty()).then(|| say!(to, "check-advice"));
            text::sentences([Some(say!(to, "check-unsolvable", proof)), advice])
        }
        Note::Impossible(impossible) => proof::why_not(to, impossible),
        Note::Spent => say!(to, "practice-after-forgetting"),
    }
}

fn ending_text(to: &Audience, game: &Game, ending: Ending) -> String {
    let now = game.current();
    let hole = now.position.to_string();
    let loss = match ending {
        Ending::Won => {
            let (jumps, moves) = (game.jumps.len(), game.moves());
            let against = match game.par {
                Some(par) if par == moves => "at-par",
                Some(_) => "over-par",
                None => "no-par",
            };
            return say!(to, "won", hole, jumps, moves, against, par = game.par.unwrap_or(0));
        }
        Ending::WrongHole => say!(to, "wrong-hole", hole, goal = now.goal),
        Ending::DeadEnd => say!(to, "dead-end", pegs = now.position.peg_count()),
    };
    let advice =
        if game.is_ranked() { say!(to, "advice-ranked") } else { say!(to, "advice-unranked") };
    text::sentences([loss, advice])
}

fn coach_text(to: &Audience, view: &BoardView) -> Option<String> {
    let legal = view.game.current().position.legal_jumps().count();
    (view.game.coach && legal > 0).then(|| match &view.winning {
        Some(winning) => say!(to, "coach", wins = winning.len(), legal),
        None => say!(to, "coach-unsure"),
    })
}

fn status(to: &Audience, view: &BoardView) -> String {
    let (game, now) = (&view.game, view.game.current());
    let is_headed = view.note.is_none() && game.ending().is_none();
    let parts = [
        (!is_headed).then(|| title(to, game)),
        Some(say!(to, "pegs", pegs = now.position.peg_count())),
        Some(to.finish(now.goal)),
        game.jumps.last().map(|&jump| say!(to, "status-last-jump", jump = to.jump(jump))),
        game.par.filter(|_| is_headed).map(|par| say!(to, "status-par", par)),
        game.is_solo().then(|| say!(to, "status-solo", member = text::mention(game.owner))),
        standing(to, game),
    ];
    format!("-# {}", text::dotted(parts))
}

/// How a private game counts.
fn standing(to: &Audience, game: &Game) -> Option<String> {
    let Some(attempt) = game.attempt else {
        return game.is_private().then(|| say!(to, "status-practice"));
    };
    let has_done_better = (attempt.best.pegs as usize) < game.current().position.peg_count();
    attempt.is_open().then(|| {
        text::dotted([
            Some(say!(to, "hints", hints = attempt.hints)),
            Some(say!(to, "status-clock", when = text::relative(attempt.started_at))),
            Some(say!(to, "status-deadline", when = text::relative(attempt.deadline))),
            has_done_better.then(|| say!(to, "status-best", pegs = attempt.best.pegs)),
        ])
    })
}

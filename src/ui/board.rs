//! A game's message.

use peg_render::{Mark, Scene};
use peg_solver::Verdict;

use super::position::{self, with_board};
use super::screen::{Button, Screen};
use super::{Audience, controls, proof, say, text};
use crate::model::{Ending, Game, GameAction, Mode, Opening, Press};
use crate::play::{BoardView, Loss, Note};

pub fn board(to: &Audience, view: BoardView) -> Screen {
    let game = &view.game;
    let headline = match (&view.note, game.ending()) {
        (Some(note), _) => note_text(to, game, note),
        (None, Some(ending)) => ending_text(to, &view, ending),
        (None, None) => format!("### {}", title(to, game)),
    };
    let result = game.score.filter(|_| game.is_private() && !view.ranked);
    let result = result.map(|score| say!(to, "result", score = to.score(score)));
    let lines = [Some(headline), coach_text(to, &view), result, Some(status(to, &view))];
    with_board(to, Screen::new(text::lines(lines)), scene(&view)).rows(controls::rows(to, &view))
}

fn title(to: &Audience, game: &Game) -> String {
    let board = to.board(game.opening.problem.board());
    match game.mode {
        Mode::Daily(number) => say!(to, "title-daily", number, board),
        Mode::Race(_) => say!(to, "title-race", board),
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
    }
}

fn ending_text(to: &Audience, view: &BoardView, ending: Ending) -> String {
    let (game, now) = (&view.game, view.game.current());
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
    let advice = if view.ranked { say!(to, "advice-ranked") } else { say!(to, "advice-unranked") };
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
    let is_solo = game.mode == Mode::Channel { solo: true };
    let parts = [
        (!is_headed).then(|| title(to, game)),
        Some(say!(to, "pegs", pegs = now.position.peg_count())),
        Some(to.finish(now.goal)),
        game.jumps.last().map(|&jump| say!(to, "status-last-jump", jump = to.jump(jump))),
        game.par.filter(|_| is_headed).map(|par| say!(to, "status-par", par)),
        is_solo.then(|| say!(to, "status-solo", member = text::mention(game.owner))),
        standing(to, view),
    ];
    format!("-# {}", text::dotted(parts))
}

/// How a private game counts.
fn standing(to: &Audience, BoardView { game, ranked, .. }: &BoardView) -> Option<String> {
    if !ranked {
        return (game.is_private() && game.score.is_none()).then(|| say!(to, "status-practice"));
    }
    Some(text::dotted([
        Some(say!(to, "hints", hints = game.hints)),
        Some(say!(to, "status-clock", when = text::relative(game.started_at))),
        game.score.map(|best| say!(to, "status-best", pegs = best.pegs)),
    ]))
}

pub fn confirm_replace(to: &Audience, old: &Game, opening: Opening, solo: bool) -> Screen {
    let (member, pegs) = (text::mention(old.owner), old.current().position.peg_count());
    let replace = Press::Start { opening, solo, replacing: Some(old.id) };
    Screen::new(say!(to, "confirm-replace", member, game = to.opening(old.opening), pegs)).buttons(
        [
            Button::new(say!(to, "button-replace"), replace).red(),
            Button::new(say!(to, "button-show-that-game"), Press::Show),
        ],
    )
}

pub fn confirm_give_up(to: &Audience, game: &Game) -> Screen {
    Screen::new(say!(to, "confirm-give-up")).buttons([controls::button(
        game,
        say!(to, "button-give-up"),
        GameAction::GiveUp,
    )
    .red()])
}

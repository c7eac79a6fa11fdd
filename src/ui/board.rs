//! A game's message.

use peg_render::{Mark, Scene};
use peg_solver::Verdict;

use super::position::{self, with_board};
use super::screen::{Button, Screen};
use super::text::{self, count};
use super::{controls, solution};
use crate::model::{Ending, Game, GameAction, Mode, Opening, Press};
use crate::play::{BoardView, Loss, Note};

pub fn board(view: BoardView) -> Screen {
    let game = &view.game;
    let headline = match (&view.note, game.ending()) {
        (Some(note), _) => note_text(game, note),
        (None, Some(ending)) => ending_text(&view, ending),
        (None, None) => format!("### {}", title(game)),
    };
    let lines = [Some(headline), coach_text(&view), Some(status(&view))];
    let message = Screen::new(lines.into_iter().flatten().collect::<Vec<_>>().join("\n"));
    with_board(message, scene(&view)).rows(controls::rows(&view))
}

fn title(game: &Game) -> String {
    let board = text::board(game.opening.problem.board());
    match game.mode {
        Mode::Daily(day) => format!("Daily #{} · {board}", day.0),
        Mode::Race(_) => format!("Race · {board}"),
        Mode::Channel { .. } | Mode::Replaced => text::opening(game.opening),
    }
}

fn scene(view: &BoardView) -> Scene {
    let now = view.game.current();
    let mut scene = Scene { last_jump: view.game.jumps.last().copied(), ..position::scene(now) };
    match &view.note {
        Some(Note::Hint(jump)) => scene.marks = vec![(*jump, Mark::Hint)],
        Some(Note::Checked(Verdict::Unsolvable(proof))) => {
            scene.overlay = position::overlay(now.position, proof)
        }
        Some(Note::Impossible(impossible)) => {
            scene.overlay = position::overlay(now.position, &impossible.proof)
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

fn note_text(game: &Game, note: &Note) -> String {
    match note {
        Note::Hint(jump) => format!(
            "💡 **Hint: {jump}**, over {}. The game can still be won from there.",
            jump.over()
        ),
        Note::Lost(Loss::AtJump(index)) => format!(
            "**No jump wins from here.** The game was lost at jump {}, {}. Rewind goes back to just before it.",
            index + 1,
            game.jumps[*index],
        ),
        Note::Lost(Loss::FromTheStart) => {
            "**No jump wins.** This goal was out of reach from the start. `/peg check` says why."
                .into()
        }
        Note::NoHint(limit) | Note::Checked(Verdict::Undecided(limit)) => {
            solution::undecided(*limit)
        }
        Note::Checked(Verdict::Solvable(jumps)) if jumps.is_empty() => {
            "**Solvable**, and already solved.".into()
        }
        Note::Checked(Verdict::Solvable(jumps)) => {
            format!("**Solvable**: {} can leave one peg.", count(jumps.len(), "more jump"))
        }
        Note::Checked(Verdict::Unsolvable(proof)) => {
            let advice = if game.jumps.is_empty() { "" } else { " Hint finds where it was lost." };
            format!("**Not solvable**: {proof}.{advice}")
        }
        Note::Impossible(impossible) => solution::why_not(impossible),
    }
}

fn ending_text(view: &BoardView, ending: Ending) -> String {
    let (game, now) = (&view.game, view.game.current());
    let last_peg = now.position.to_string();
    let advice = match view.ranked {
        true => "This counts unless you better it: Undo and Restart are free. Solve gives up.",
        false => "Undo and try another way, or let Review show where it turned.",
    };
    match ending {
        Ending::Won => {
            let par = match game.par {
                Some(par) if par == game.moves() => {
                    ", which is par. It cannot be done in fewer".into()
                }
                Some(par) => format!("; par is {par}"),
                None => String::new(),
            };
            let (jumps, moves) = (count(game.jumps.len(), "jump"), count(game.moves(), "move"));
            format!(
                "### 🎉 Solved!\nOne peg is left, in {last_peg}. That took {jumps} in {moves}{par}."
            )
        }
        Ending::WrongHole => format!(
            "### So close: one peg, in the wrong hole\nIt is in {last_peg}, and the goal was to {}. {advice}",
            text::finish(now.goal),
        ),
        Ending::DeadEnd => format!(
            "### No jumps left\n{} remain. {advice}",
            count(now.position.peg_count(), "peg")
        ),
    }
}

fn coach_text(view: &BoardView) -> Option<String> {
    let legal = view.game.current().position.legal_jumps().count();
    (view.game.coach && legal > 0).then(|| match view.winning.as_ref().map(Vec::len) {
        Some(0) => "Coach: no jump wins from here. Hint finds where the game was lost.".into(),
        Some(wins) => format!("Coach: {wins} of {} can still win.", count(legal, "jump")),
        None => "Coach: no quick answer here. Hint looks harder.".into(),
    })
}

fn status(view: &BoardView) -> String {
    let (game, now) = (&view.game, view.game.current());
    let is_headed = view.note.is_none() && game.ending().is_none();
    let parts = [
        (!is_headed).then(|| title(game)),
        Some(count(now.position.peg_count(), "peg")),
        Some(text::finish(now.goal)),
        game.jumps.last().map(|&jump| format!("last jump {}", position::caption(jump))),
        game.par.filter(|_| is_headed).map(|par| format!("par {}", count(par, "move"))),
        (game.mode == Mode::Channel { solo: true })
            .then(|| format!("only <@{}> plays", game.owner)),
        view.ranked.then(|| {
            format!(
                "{} · clock started {}",
                text::hints(game.hints),
                text::relative(game.started_at)
            )
        }),
    ];
    let status = format!("-# {}", parts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
    match (game.is_private() && !view.ranked, game.score) {
        (false, Some(best)) if view.ranked => {
            format!("{status} · best so far {}", count(best.pegs, "peg"))
        }
        (false, _) => status,
        (true, Some(score)) => {
            format!("Your result: **{}**. Further play is practice.\n{status}", text::score(score))
        }
        (true, None) => format!("{status} · practice, unranked"),
    }
}

pub fn confirm_replace(game: &Game, opening: Opening, solo: bool) -> Screen {
    let left = count(game.current().position.peg_count(), "peg");
    let replace = Press::Start { opening, solo, replacing: Some(game.id) };
    Screen::new(format!(
        "<@{}> has a game going here ({}, {left} left). Replace it, or start yours in a thread or a direct message.",
        game.owner,
        text::opening(game.opening),
    ))
    .buttons([Button::new("Replace it", replace).red(), Button::new("Show that game", Press::Show)])
}

pub fn confirm_give_up(game: &Game) -> Screen {
    Screen::new(
        "Seeing the solution ends your ranked attempt, with the best that you have reached so far.",
    )
    .buttons([controls::button(game, "Give up and see it", GameAction::GiveUp).red()])
}

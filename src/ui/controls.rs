//! The controls under a game's board.

use peg_solver::Jump;

use super::screen::{BUTTONS_IN_A_ROW, Button, MOST_ROWS, MenuItem, OPTIONS_IN_A_MENU, Row};
use super::{Audience, proof, say};
use crate::model::{Contest, DailyAction, Ending, Game, GameAction, Help, Origin, Press};
use crate::play::{BoardView, Loss, Note};

pub fn button(game: &Game, label: String, action: GameAction) -> Button {
    Button::new(label, press(game, action))
}

fn press(game: &Game, action: GameAction) -> Press {
    Press::Game { id: game.id, revision: game.revision, action }
}

pub fn rewind(to: &Audience, game: &Game, loss: Loss) -> Option<Button> {
    let Loss::AtJump(index) = loss else { return None };
    Some(
        button(game, say!(to, "button-rewind", number = index + 1), GameAction::Rewind(index))
            .with('⏪')
            .green(),
    )
}

pub fn rows(to: &Audience, view: &BoardView) -> Vec<Row> {
    let game = &view.game;
    let tools =
        game.ending().map_or_else(|| tools(to, game), |ending| after_the_end(to, game, ending));
    let mut offers = match &view.note {
        Some(Note::Lost(loss)) => rewind(to, game, *loss).into_iter().collect(),
        Some(Note::Mistake { index, .. }) => {
            let why = button(game, say!(to, "button-why"), GameAction::Review);
            rewind(to, game, Loss::AtJump(*index)).into_iter().chain([why]).collect()
        }
        Some(Note::Impossible(impossible)) => proof::offers(to, impossible, game.is_solo()),
        _ if game.opening.origin == Origin::Custom
            && game.jumps.is_empty()
            && !game.is_private() =>
        {
            vec![Button::new(say!(to, "button-edit"), Press::Setup(game.current()))]
        }
        _ => Vec::new(),
    };
    offers.extend(after_the_result(to, game));
    let mut rows = vec![Row::Buttons(tools)];
    rows.extend(jump_rows(to, view, MOST_ROWS - 1 - usize::from(!offers.is_empty())));
    rows.extend((!offers.is_empty()).then_some(Row::Buttons(offers)));
    rows
}

fn undo(to: &Audience, game: &Game) -> Button {
    button(game, say!(to, "button-undo"), GameAction::Undo).only_if(!game.jumps.is_empty())
}

/// The label says what it costs.
fn help(to: &Audience, game: &Game, help: Help) -> Button {
    let price = match game.attempt.filter(|attempt| attempt.charges_for(help)) {
        Some(_) if game.puzzle_mode().is_some() => "puzzle",
        Some(attempt) if attempt.best.moves.is_some() => "peg",
        _ => "none",
    };
    match help {
        Help::Hint => button(game, say!(to, "button-hint", price), GameAction::Hint),
        Help::Check => button(game, say!(to, "button-check", price), GameAction::Check),
    }
}

fn tools(to: &Audience, game: &Game) -> Vec<Button> {
    let last = match (game.is_private(), game.coach) {
        (true, _) => button(game, say!(to, "button-restart"), GameAction::PlayAgain)
            .only_if(!game.jumps.is_empty()),
        (false, true) => button(game, say!(to, "button-coach-on"), GameAction::Coach).green(),
        (false, false) => button(game, say!(to, "button-coach-off"), GameAction::Coach),
    };
    vec![
        undo(to, game),
        help(to, game, Help::Hint),
        button(game, say!(to, "button-solve"), GameAction::Solve),
        help(to, game, Help::Check),
        last,
    ]
}

fn after_the_end(to: &Audience, game: &Game, ending: Ending) -> Vec<Button> {
    let again = button(
        game,
        if game.is_ranked() { say!(to, "button-restart") } else { say!(to, "button-play-again") },
        GameAction::PlayAgain,
    )
    .blue();
    let mut buttons = vec![undo(to, game), again];
    if game.is_ranked() {
        buttons.extend([
            help(to, game, Help::Hint),
            button(game, say!(to, "button-solve"), GameAction::Solve),
        ]);
    } else if !game.jumps.is_empty() {
        buttons.extend([
            button(game, say!(to, "button-replay"), GameAction::Replay),
            button(game, say!(to, "button-review"), GameAction::Review),
        ]);
    }
    if !game.is_private() && ending != Ending::Won {
        buttons.push(help(to, game, Help::Hint));
    }
    buttons
}

/// What there is to do once an attempt is settled. A race goes on in its public message.
pub fn after_the_result(to: &Audience, game: &Game) -> Option<Button> {
    game.attempt?.settlement?;
    let (label, press) = match game.contest()? {
        Contest::Daily(day) => (say!(to, "button-share"), Press::Daily(day, DailyAction::Share)),
        Contest::Puzzle(mode, _) => (say!(to, "button-next-puzzle"), Press::Puzzle(mode)),
        Contest::Race(..) => return None,
    };
    Some(Button::new(label, press).green())
}

/// As many jumps as fit are buttons, and the rest go into menus.
fn jump_rows(to: &Audience, view: &BoardView, rows: usize) -> Vec<Row> {
    let game = &view.game;
    let jumps: Vec<Jump> = game.current().position.legal_jumps().collect();
    let holds_all = |menus: &usize| {
        (rows - menus) * BUTTONS_IN_A_ROW + menus * OPTIONS_IN_A_MENU >= jumps.len()
    };
    let menus = (0..rows).find(holds_all).unwrap_or(rows);
    let (as_buttons, in_menus) = jumps.split_at(jumps.len().min((rows - menus) * BUTTONS_IN_A_ROW));
    let wins = |jump: &Jump| view.winning.as_ref().map(|winning| winning.contains(jump));
    let is_hint = |jump: &Jump| matches!(&view.note, Some(Note::Hint(hint)) if hint == jump);
    let jump_button = |jump: &Jump| {
        let button = button(game, jump.to_string(), GameAction::Jump(*jump));
        match wins(jump) {
            _ if is_hint(jump) => button.green().with('💡'),
            Some(true) => button.green().with('✅'),
            Some(false) => button.with('❌'),
            None => button.blue(),
        }
    };
    let option = |jump: &Jump| {
        let verdict = wins(jump)
            .map(|wins| if wins { say!(to, "remark-wins") } else { say!(to, "remark-loses") });
        MenuItem {
            remark: is_hint(jump).then(|| say!(to, "remark-hint")).or(verdict),
            ..MenuItem::new(jump.to_string(), press(game, GameAction::Jump(*jump)))
        }
    };
    let menu = |jumps: &[Jump]| Row::Menu {
        prompt: say!(
            to,
            "menu-jumps",
            first = jumps[0].from(),
            last = jumps[jumps.len() - 1].from()
        ),
        options: jumps.iter().map(option).collect(),
    };
    let buttons = as_buttons
        .chunks(BUTTONS_IN_A_ROW)
        .map(|jumps| Row::Buttons(jumps.iter().map(jump_button).collect()));
    buttons.chain(in_menus.chunks(OPTIONS_IN_A_MENU).map(menu)).collect()
}

//! Jumps and positions that a member has typed or pasted, in any notation.

use peg_solver::notation::{self, Naming, Readings};

use super::turns::{illegal, require_player};
use super::{Answer, Caller, Play, Refusal, View};
use crate::model::{Choices, Game, Opening, Problem, read_start};

impl Play {
    pub(super) async fn play_typed(&self, caller: &Caller, text: &str) -> Answer {
        let game = self.last_board(caller).await?;
        require_player(&game, caller)?;
        self.touch(caller.user, caller.channel, &game).await?;
        match notation::jump_readings(game.current().position, text)? {
            Readings::Sure(read) => {
                game.try_out(&read.value).map_err(illegal(game.mode, &read.value, read.naming))?;
                Ok(self.jump(caller, game, &read.value).await?.in_a_new_message().read_as(read))
            }
            Readings::Unsure(readings) => {
                let slip = fault_in_own_names(&game, text).filter(|_| readings.len() == 1);
                Ok(View::WhichJumps { game: Box::new(game), readings, slip }.privately())
            }
        }
    }

    pub(super) async fn play_chosen(
        &self,
        caller: &Caller,
        game: Game,
        choices: Choices,
    ) -> Answer {
        require_player(&game, caller)?;
        self.touch(caller.user, caller.channel, &game).await?;
        let jumps = choices.jumps(game.current().position).ok_or(Refusal::UnknownRequest)?;
        Ok(self.jump(caller, game, &jumps).await?.in_a_new_message())
    }

    pub(super) async fn set_up(
        &self,
        caller: &Caller,
        board: &str,
        pegs: Option<String>,
        finish: Option<String>,
    ) -> Answer {
        let start = read_start(board, None, finish.as_deref())?;
        let Some(pegs) = pegs else {
            return Ok(View::Editor(self.opening(caller.user, start).await?.problem).privately());
        };
        let goal = start.goal.unwrap_or_default();
        match notation::position_readings(start.board, &pegs)? {
            Readings::Sure(read) => {
                let opening = Opening::custom(Problem { position: read.value, goal });
                Ok(self
                    .begin(caller, opening, false, None, None)
                    .await?
                    .in_a_new_message()
                    .read_as(read))
            }
            Readings::Unsure(readings) => Ok(View::WhichPosition(readings, goal).privately()),
        }
    }
}

fn fault_in_own_names(game: &Game, text: &str) -> Option<Refusal> {
    match notation::jumps(game.opening.problem.board(), text) {
        Ok(jumps) => game.try_out(&jumps).err().map(illegal(game.mode, &jumps, Naming::Own)),
        Err(error) => Some(Refusal::Unreadable(error)),
    }
}

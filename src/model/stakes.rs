//! Who may play a game, and who would lose by its end.

use super::{Ending, Game, Mode, UserId};

impl Game {
    pub fn is_open_to(&self, user: UserId) -> bool {
        user == self.owner || matches!(self.mode, Mode::Channel { solo: false } | Mode::Replaced)
    }

    /// Somebody else who would lose something if `user` ended the game.
    pub fn stakeholder_besides(&self, user: UserId) -> Option<UserId> {
        let ending = self.ending();
        let owner = (self.is_solo() || ending.is_none()).then_some(self.owner);
        let mut all = self.players.iter().map(|player| player.user).chain(owner);
        all.find(|&other| other != user && ending != Some(Ending::Won))
    }
}

//! `/peg puzzle`: rated puzzles and streaks.

use peg_solver::Jump;

use super::solver_pool::Search;
use super::{Caller, Error, Failure, Loss, Note, Play, View};
use crate::model::{
    Contest, Game, Mode, Opening, PUZZLE_TIME, PuzzleMode, PuzzleRecord, RatedPuzzle, UserId,
};

/// The easiest puzzles have few shapes, so a new one is often in the pool already.
const MOST_REPEATS: u64 = 20;

impl Play {
    /// A puzzle that is open is shown again, so none can be skipped.
    pub(super) async fn next_puzzle(
        &self,
        caller: &Caller,
        mode: PuzzleMode,
    ) -> Result<View, Error> {
        let open = match self.store.open_puzzle(caller.user, mode).await? {
            Some(game) => Some(self.change(game, |_, _| Ok(())).await?).filter(Game::is_ranked),
            None => None,
        };
        let game = match open {
            Some(game) => game,
            None => self.start_puzzle(caller, mode).await?,
        };
        if let (Some(server), PuzzleMode::Rated) = (caller.venue.server(), mode) {
            self.note_venue(caller).await?;
            self.store.list_rating(server, caller.user, &caller.name).await?;
        }
        self.touch(caller.user, caller.channel, &game).await?;
        Ok(self.board(caller.viewer(), game, None).await)
    }

    async fn start_puzzle(&self, caller: &Caller, mode: PuzzleMode) -> Result<Game, Error> {
        let (user, record) = (caller.user, self.store.puzzle_record(caller.user).await?);
        let (number, problem) = match mode {
            PuzzleMode::Rated => {
                self.choose_rated(user, record).await.map(|it| (it.number, it.problem))?
            }
            PuzzleMode::Streak => (
                record.streak + 1,
                self.solver.compute(Some(user), move || record.next_in_streak()).await?,
            ),
        };
        let (mode, now) = (Mode::Private(Contest::Puzzle(mode, number)), self.clock.now());
        let fresh = Game::new(mode, caller.whereabouts(), user, Opening::custom(problem), now);
        Ok(self.store.start_private_game(fresh.ranked_until(now + PUZZLE_TIME)).await?)
    }

    /// The pool grows by a puzzle whenever it has none that suits the member.
    async fn choose_rated(&self, user: UserId, record: PuzzleRecord) -> Result<RatedPuzzle, Error> {
        let (rating, mut tries, mut has_grown) = (record.rating, 0, false);
        loop {
            let nearest = self.store.unseen_puzzle(user, rating.wanted()).await?;
            let has_to_do = has_grown || tries >= MOST_REPEATS;
            if let Some(puzzle) = nearest.filter(|it| has_to_do || rating.is_suited_by(it.rating)) {
                return Ok(puzzle);
            }
            tries += 1;
            let number = self.store.pool_size().await? + 1;
            // A shape that the pool has already is dropped, and the same seed must not bring it again.
            let seed = u64::from(number) << 40 | u64::from(record.played) << 16 | tries;
            let generate = move || RatedPuzzle::generate(number, rating, seed);
            has_grown =
                self.store.add_to_pool(self.solver.compute(Some(user), generate).await?).await?;
        }
    }

    /// The note for `jumps`, if they are legal and would lose a puzzle that still counts.
    pub(super) async fn find_mistake(
        &self,
        game: &Game,
        jumps: &[Jump],
    ) -> Result<Option<Note>, Error> {
        let (start, played, jumps) = (game.current(), game.jumps.len(), jumps.to_vec());
        if game.puzzle_mode().is_none()
            || !game.is_ranked()
            || start.position.play_all(&jumps).is_err()
        {
            return Ok(None);
        }
        let question = move |search: &Search| {
            if search.solve(start.after(&jumps))?.is_some() {
                return Ok(None);
            }
            let Loss::AtJump(index) = search.loss(start, &jumps)? else { return Ok(None) };
            let lost = start.after(&jumps[..=index]).position;
            let best = search.solver.fewest_pegs(lost, &search.budget())?;
            Ok(Some(Note::Mistake {
                index: played + index,
                fewest_pegs: lost.peg_count() - best.len(),
            }))
        };
        self.solver.ask(game.owner, question).await?.map_err(|_| Error::Failed(Failure::Busy))
    }
}

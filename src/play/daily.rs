//! The daily puzzle: its card, and each member's attempt.

use jiff::Timestamp;

use super::{Answer, Caller, CardView, Error, Play, Refusal, ServerDay, View};
use crate::model::{
    Calendar, Card, DailyAction, DailyPuzzle, Day, Ending, Game, Line, Mode, Opening, Period,
    Problem, ServerId, place,
};

const ON_THE_CARD: usize = 10;
const PODIUM: usize = 3;

impl Play {
    pub(super) async fn calendar(&self, server: Option<ServerId>) -> Result<Calendar, Error> {
        Ok(match server {
            Some(server) => self.store.server(server).await?.calendar,
            None => Calendar::default(),
        })
    }

    /// The puzzle of `day`, and when it closes if it is open by `calendar`.
    async fn puzzle(
        &self,
        day: Day,
        calendar: &Calendar,
    ) -> Result<(DailyPuzzle, Option<Timestamp>), Error> {
        let today = calendar.today(self.clock.now());
        if !(Day::FIRST..=today).contains(&day) {
            return Err(Refusal::NoSuchPuzzle { today }.into());
        }
        let puzzle = match self.store.puzzle(day).await? {
            Some(stored) => stored,
            None => {
                let secret = self.secret;
                let fresh =
                    self.solver.compute(move || DailyPuzzle::generate(&secret, day)).await?;
                self.store.keep_puzzle(fresh).await?
            }
        };
        let closes_at = (day == today).then(|| calendar.closes(day));
        if let Some(end) = closes_at.filter(|_| !day.is_classic()) {
            self.store.embargo(puzzle.problem.position, end).await?;
        }
        Ok((puzzle, closes_at))
    }

    pub(super) async fn respect_embargo(&self, problem: Problem) -> Result<(), Error> {
        if self.is_embargoed(problem).await? { Err(Refusal::Embargoed.into()) } else { Ok(()) }
    }

    /// Whether people are being ranked on this position, anywhere.
    pub(super) async fn is_embargoed(&self, problem: Problem) -> Result<bool, Error> {
        // A full board is nobody's secret, even if a race on a tiny board has drawn it.
        if problem.only_gap().is_some() {
            return Ok(false);
        }
        let (utc, now) = (Calendar::default(), self.clock.now());
        // Today's puzzle is open even before anybody has asked for it.
        self.puzzle(utc.today(now), &utc).await?;
        Ok(self.store.embargo_end(problem.position).await?.is_some_and(|end| now < end))
    }

    pub(super) async fn call_up_card(&self, caller: &Caller, number: Option<i64>) -> Answer {
        let today = self.calendar(caller.server).await?.today(self.clock.now());
        let day = number.map_or(Ok(today), |number| i32::try_from(number).map(Day));
        let day = day.map_err(|_| Refusal::NoSuchPuzzle { today })?;
        let card = self.card(caller.server, day).await?;
        Ok(if day == today { card.publicly() } else { card.privately() })
    }

    pub async fn card(&self, server: Option<ServerId>, day: Day) -> Result<View, Error> {
        let calendar = self.calendar(server).await?;
        let (puzzle, closes_at) = self.puzzle(day, &calendar).await?;
        let server = match server {
            Some(server) => Some(self.server_day(server, day, &calendar).await?),
            None => None,
        };
        Ok(View::Card(Box::new(CardView { puzzle, closes_at, server })))
    }

    async fn server_day(
        &self,
        server: ServerId,
        day: Day,
        calendar: &Calendar,
    ) -> Result<ServerDay, Error> {
        let best = async |day, most| {
            self.store.standings(server, Period::Today, day, most).await.map(place)
        };
        let mut yesterdays_podium = best(day - 1, ON_THE_CARD).await?;
        yesterdays_podium.retain(|&(place, _)| place <= PODIUM);
        let mut wins = self.store.server_wins(server).await?;
        wins.retain(|&won| won <= day);
        Ok(ServerDay {
            standings: best(day, ON_THE_CARD).await?,
            entrants: self.store.entrants(server, day).await?,
            yesterdays_podium,
            streak: self.streak(&wins, day, calendar).await?,
        })
    }

    pub(super) async fn press_daily(
        &self,
        caller: &Caller,
        day: Day,
        action: DailyAction,
    ) -> Answer {
        let calendar = self.calendar(caller.server).await?;
        match action {
            DailyAction::Play => self.play_daily(caller, day, &calendar).await,
            DailyAction::Solution => self.daily_solution(caller, day, &calendar).await,
            DailyAction::Share => self.share(caller, day, &calendar).await,
        }
    }

    async fn play_daily(&self, caller: &Caller, day: Day, calendar: &Calendar) -> Answer {
        let (puzzle, closes_at) = self.puzzle(day, calendar).await?;
        let mut game = self.attempt(caller, &puzzle, closes_at).await?;
        let now = self.clock.now();
        if let (Some(server), Some(_)) = (caller.server, closes_at) {
            self.store.enter(server, (caller.user, &caller.name), day, now).await?;
            if let Some(message) = caller.message {
                let card = Card { server, channel: caller.channel, message, day };
                self.store.follow_card(card, false, now).await?;
            }
        }
        // The puzzle may close later here than where the attempt began.
        if !game.settled && closes_at > game.deadline {
            game.deadline = closes_at;
            self.save(&mut game, None).await?;
        } else if game.ending() == Some(Ending::Won) {
            game.jumps.clear();
            self.save(&mut game, None).await?;
        }
        Ok(self.board(game, None).await.privately())
    }

    /// The member's one attempt at `puzzle`. If it begins where the puzzle has closed it is
    /// practice, also for a server in another zone where the puzzle is still open.
    async fn attempt(
        &self,
        caller: &Caller,
        puzzle: &DailyPuzzle,
        closes_at: Option<Timestamp>,
    ) -> Result<Game, Error> {
        let (mode, opening) = (Mode::Daily(puzzle.day), Opening::custom(puzzle.problem));
        let fresh = Game::new(mode, caller.whereabouts(), caller.user, opening, self.clock.now());
        let fresh = Game { deadline: closes_at, settled: closes_at.is_none(), ..fresh };
        Ok(self.store.resume_or_start(&fresh).await?)
    }

    async fn daily_solution(&self, caller: &Caller, day: Day, calendar: &Calendar) -> Answer {
        let (puzzle, closes_at) = self.puzzle(day, calendar).await?;
        if closes_at.is_some() {
            return Err(Refusal::Embargoed.into());
        }
        let mut game = self.attempt(caller, &puzzle, None).await?;
        if game.is_ranked(self.clock.now()) {
            return Ok(View::ConfirmGiveUp(Box::new(game)).privately());
        }
        self.solver.charge(caller.user)?;
        self.settle(&mut game).await?;
        Ok(self.line(Line::new(puzzle.problem, puzzle.solution), None).await?.privately())
    }

    async fn share(&self, caller: &Caller, day: Day, calendar: &Calendar) -> Answer {
        let results = self.store.results(caller.user).await?;
        let &(_, score) =
            results.iter().find(|result| result.0 == day).ok_or(Refusal::NothingToShare)?;
        let puzzle = self.store.puzzle(day).await?.ok_or(Refusal::NothingToShare)?;
        let streak = self.member_streak(&results, calendar).await?;
        Ok(View::Share { name: caller.name.clone(), puzzle, score, streak }.publicly())
    }
}

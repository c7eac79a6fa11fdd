//! Puzzles on demand: Glicko-2 ratings for members and puzzles, and streaks.

use jiff::SignedDuration;
use peg_solver::puzzle::sharp::{self, GRADES};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::Problem;

/// A puzzle that is left for this long has been walked away from.
pub const PUZZLE_TIME: SignedDuration = SignedDuration::from_hours(24);

/// Fitted to how fast a simulated player's odds fall as the grade rises.
const POINTS_A_GRADE: f64 = 50.0;
const RATING_AT_GRADE_ZERO: f64 = 1250.0;
/// A grade is a fair guess, so a new puzzle is less of an unknown than a new member.
const NEW_PUZZLES_DEVIATION: f64 = 120.0;
/// A puzzle so far below a member's rating is solved five times in eight.
const HANDICAP: i32 = 90;
const NEAR_ENOUGH: i32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleMode {
    Rated,
    /// Each is harder than the last, until the first mistake. It leaves the rating alone.
    Streak,
}

impl PuzzleMode {
    pub const ALL: [PuzzleMode; 2] = [PuzzleMode::Rated, PuzzleMode::Streak];

    pub fn name(self) -> &'static str {
        match self {
            PuzzleMode::Rated => "rated",
            PuzzleMode::Streak => "streak",
        }
    }

    pub fn named(name: &str) -> Option<PuzzleMode> {
        PuzzleMode::ALL.into_iter().find(|mode| mode.name() == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub points: i32,
    pub deviation: f64,
    pub volatility: f64,
}

impl Default for Rating {
    fn default() -> Rating {
        Glicko2Rating::new().into()
    }
}

impl From<Glicko2Rating> for Rating {
    fn from(Glicko2Rating { rating, deviation, volatility }: Glicko2Rating) -> Rating {
        Rating { points: rating.round() as i32, deviation, volatility }
    }
}

impl Rating {
    fn of_grade(grade: f64) -> Rating {
        let rating = RATING_AT_GRADE_ZERO + POINTS_A_GRADE * grade;
        Glicko2Rating { rating, deviation: NEW_PUZZLES_DEVIATION, ..Glicko2Rating::new() }.into()
    }

    /// The rating of the puzzle that this member should get next.
    pub fn wanted(self) -> i32 {
        self.points - HANDICAP
    }

    /// Whether a new puzzle would suit the member little better than this one.
    pub fn is_suited_by(self, puzzle: Rating) -> bool {
        let miss = |puzzle: Rating| (puzzle.points - self.wanted()).abs();
        miss(puzzle) <= miss(Rating::of_grade(self.wanted_grade())) + NEAR_ENOUGH
    }

    fn wanted_grade(self) -> f64 {
        let grade = (f64::from(self.wanted()) - RATING_AT_GRADE_ZERO) / POINTS_A_GRADE;
        grade.clamp(*GRADES.start(), *GRADES.end())
    }

    fn glicko(self) -> Glicko2Rating {
        let Rating { points, deviation, volatility } = self;
        Glicko2Rating { rating: points.into(), deviation, volatility }
    }
}

/// One of the numbered pool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedPuzzle {
    pub number: u32,
    pub problem: Problem,
    pub rating: Rating,
}

impl RatedPuzzle {
    /// A new one for a member of this rating, which takes some milliseconds.
    pub fn generate(number: u32, member: Rating, seed: u64) -> RatedPuzzle {
        let made = sharp::graded(member.wanted_grade(), seed);
        RatedPuzzle {
            number,
            problem: Problem::of(&made),
            rating: Rating::of_grade(made.difficulty),
        }
    }
}

/// How a member has fared with puzzles on demand.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PuzzleRecord {
    pub rating: Rating,
    /// Of rated puzzles.
    pub played: u32,
    pub solved: u32,
    /// The puzzles solved in the streak that is under way.
    pub streak: u32,
    pub best_streak: u32,
}

impl PuzzleRecord {
    /// Rates the member and the puzzle against each other.
    pub fn rate(&mut self, puzzle: &mut Rating, has_won: bool) {
        let outcome = if has_won { Outcomes::WIN } else { Outcomes::LOSS };
        let (own, other) =
            glicko2(&self.rating.glicko(), &puzzle.glicko(), &outcome, &Glicko2Config::new());
        (self.rating, *puzzle) = (own.into(), other.into());
        (self.played, self.solved) = (self.played + 1, self.solved + u32::from(has_won));
    }

    pub fn extend_streak(&mut self, has_won: bool) {
        self.streak = if has_won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    /// The streak's next puzzle, which takes some milliseconds to make.
    pub fn next_in_streak(self) -> Problem {
        Problem::of(&sharp::graded(f64::from(self.streak + 1), super::ids::fresh() as u64))
    }
}

//! Each board, drawn once.

use std::sync::OnceLock;

use peg_solver::{Board, Goal, Hole, Jump, Position};

use crate::Theme;
use crate::art::arrow::Arrow;
use crate::art::{Kit, Scale, Tint, confetti, wood};
use crate::layout::BoardLayout;
use crate::paint::{Canvas, Patch, Point};
use crate::theme::PerTheme;

/// An animation is drawn smaller than a still, since it has hundreds of frames.
#[derive(Clone, Copy)]
pub enum Medium {
    Still,
    Animation,
}

/// One board in one theme at one size: the empty board, and the pixels that each peg changes.
pub struct Stage {
    pub kit: &'static Kit,
    /// The rows of pixels that lie between two rows of holes, and beyond the outermost.
    pub seams: Vec<usize>,
    board: Board,
    centres: Vec<Point>,
    empty: Canvas,
    pegs: Vec<Patch>,
}

impl Stage {
    pub fn of(board: Board, theme: Theme, medium: Medium) -> &'static Stage {
        static STAGES: [[PerTheme<Stage>; 2]; Board::ALL.len()] =
            [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
        STAGES[board as usize][medium as usize][theme as usize].get_or_init(|| {
            let scale = match (medium, board.rows()) {
                (Medium::Still, ..=5) => Scale::Large,
                (Medium::Still, _) | (Medium::Animation, ..=5) => Scale::Medium,
                (Medium::Animation, _) => Scale::Small,
            };
            Stage::new(board, Kit::of(theme, scale))
        })
    }

    fn new(board: Board, kit: &'static Kit) -> Stage {
        let BoardLayout { size, outline, centres } = BoardLayout::new(board, kit.pitch);
        let mut empty = wood::slab(kit, size, &outline, &centres);
        let holes = || board.holes().map(Hole::name).zip(centres.iter().copied());
        holes().for_each(|(name, centre)| kit.draw_hole(&mut empty, centre, name));
        let record = |(name, centre)| {
            empty.record(|canvas| kit.draw_marble(canvas, centre, name, Tint::Plain))
        };
        let pegs = holes().map(record).collect();
        let mut rows: Vec<f32> = centres.iter().map(|centre| centre.y).collect();
        rows.dedup();
        let between = rows.windows(2).map(|pair| (pair[0] + pair[1]) / 2.0);
        let (top, bottom) = (rows[0] - 0.6 * kit.pitch, rows[rows.len() - 1] + 0.6 * kit.pitch);
        let seams = [top].into_iter().chain(between).chain([bottom]).map(|y| y as usize).collect();
        Stage { kit, seams, board, centres, empty, pegs }
    }

    pub fn width(&self) -> f32 {
        self.empty.width() as f32
    }

    pub fn centre(&self, hole: Hole) -> Point {
        self.centres[hole.index()]
    }

    /// The board with the pegs of `position`.
    pub fn set_out(&self, position: Position) -> Canvas {
        let mut canvas = self.empty.clone();
        position.pegs().for_each(|peg| self.draw_peg(&mut canvas, peg));
        canvas
    }

    /// The board with its pegs, and either its finish or the decorations of a win.
    pub fn show(&self, position: Position, goal: Goal) -> Canvas {
        let kit = self.kit;
        let mut canvas = self.set_out(position);
        if let Some(winner) = position.pegs().next().filter(|_| goal.is_met_by(position)) {
            let centre = self.centre(winner);
            confetti::strew(&mut canvas, kit, &self.centres);
            canvas.draw(&kit.sign(confetti::rays(), kit.style.marks.finish), centre);
            kit.draw_marble(&mut canvas, centre, winner.name(), Tint::Gold);
        } else {
            self.draw_finish(&mut canvas, goal);
        }
        canvas
    }

    pub fn draw_peg(&self, canvas: &mut Canvas, hole: Hole) {
        canvas.apply(&self.pegs[hole.index()]);
    }

    pub fn draw_finish(&self, canvas: &mut Canvas, goal: Goal) {
        if let Some(centre) = goal.hole().and_then(|hole| self.centre_if_here(hole)) {
            canvas.draw(self.kit.finish(), centre);
        }
    }

    pub fn draw_arrow(&self, canvas: &mut Canvas, jump: Jump, arrow: Arrow) {
        if let Some(from) = self.centre_if_here(jump.from()) {
            canvas.draw(self.kit.arrow(arrow, self.centre(jump.to()) - from), from);
        }
    }

    /// A hole of another board is nowhere.
    fn centre_if_here(&self, hole: Hole) -> Option<Point> {
        (hole.board() == self.board).then(|| self.centre(hole))
    }
}

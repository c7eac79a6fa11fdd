//! Several boards in one picture, to choose from.

use crate::paint::{Canvas, Point, text};
use crate::stage::{Medium, Stage};
use crate::{Still, Theme, encode};

/// More boards than this are drawn at half the size, in three columns.
const MOST_AT_FULL_SIZE: usize = 4;
/// Of a column's width, so that it can be read when the whole picture is as wide as a phone.
const CAPTION_SIZE: f32 = 0.14;

/// Stills side by side, in reading order, each over its caption.
#[derive(Clone, Debug)]
pub struct Gallery {
    /// A caption has one line.
    pub stills: Vec<Still>,
}

impl Gallery {
    /// The picture, at least 480 pixels wide.
    pub fn png(&self, theme: Theme) -> Vec<u8> {
        let (style, is_crowded) = (theme.style(), self.stills.len() > MOST_AT_FULL_SIZE);
        let draw = |still: &Still| {
            let stage = Stage::of(still.position.shape(), theme, Medium::Animation);
            let board = still.draw_board(&stage);
            if is_crowded { board.halved() } else { board }
        };
        let boards: Vec<Canvas> = self.stills.iter().map(draw).collect();
        let columns = if is_crowded { 3 } else { boards.len().clamp(1, 2) };
        let width = boards.iter().map(Canvas::width).max().unwrap_or(480);
        let size = CAPTION_SIZE * width as f32;
        let mut canvas = Canvas::shaded(theme.palette(), (columns * width, 1), |_| style.table);
        for (boards, stills) in boards.chunks(columns).zip(self.stills.chunks(columns)) {
            let (top, height) =
                (canvas.height(), boards.iter().map(Canvas::height).fold(0, usize::max));
            canvas.extend(height as f32 + 1.5 * size, style.table);
            for (column, (board, still)) in boards.iter().zip(stills).enumerate() {
                let left = column * width + (width - board.width()) / 2;
                canvas.paste(board, (left, top + height - board.height()));
                let caption = still.caption.as_deref().unwrap_or_default();
                let middle = Point::new(
                    (column as f32 + 0.5) * width as f32,
                    (top + height) as f32 + 0.6 * size,
                );
                canvas.draw(
                    &text::fitted(caption, size, 0.95 * width as f32).painted(style.text),
                    middle,
                );
            }
        }
        encode::png(canvas, &[])
    }
}

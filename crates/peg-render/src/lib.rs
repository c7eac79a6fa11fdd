//! Pictures of peg solitaire: plain data in, PNG or GIF bytes out.
//!
//! ```
//! use peg_render::{Still, Theme};
//! use peg_solver::{Board, Finish, Position};
//!
//! let start = Position::with_gap(Board::Triangle.default_gap());
//! let picture = Still::new(start, Finish::Anywhere).png(Theme::Classic);
//! assert!(picture.starts_with(b"\x89PNG"));
//! ```
//!
//! Drawing cannot fail, and any number of threads may draw at once.
#![warn(missing_docs)]

mod art;
mod calendar;
mod chart;
mod encode;
mod gallery;
mod layout;
mod paint;
mod replay;
mod report;
mod simple;
mod stage;
mod still;
mod theme;

pub use calendar::{Calendar, CalendarLabels, Day};
pub use chart::Chart;
pub use gallery::Gallery;
pub use paint::text::can_write;
pub use replay::{Captions, Replay};
pub use report::{Report, ReportLabels, Step};
pub use simple::{Animation, Review, Scene};
pub use still::{Mark, Overlay, Still};
pub use theme::Theme;

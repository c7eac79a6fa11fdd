//! Pictures of peg solitaire: plain data in, PNG or GIF bytes out.
//!
//! ```
//! use peg_render::{Scene, Theme};
//! use peg_solver::{Board, Goal, Position};
//!
//! let start = Position::with_gap(Board::Triangle.default_gap());
//! let picture = Scene::new(start, Goal::Anywhere).png(Theme::Classic);
//! assert!(picture.starts_with(b"\x89PNG"));
//! ```
//!
//! Drawing cannot fail, and any number of threads may draw at once.
#![warn(missing_docs)]

mod animation;
mod art;
mod calendar;
mod chart;
mod encode;
mod gallery;
mod layout;
mod paint;
mod review;
mod scene;
mod stage;
mod theme;

pub use animation::{Animation, Captions};
pub use calendar::{Calendar, CalendarLabels, Day};
pub use chart::Chart;
pub use gallery::Gallery;
pub use paint::text::can_write;
pub use review::{Review, ReviewLabels, Step};
pub use scene::{Mark, Overlay, Scene};
pub use theme::Theme;

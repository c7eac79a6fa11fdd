//! A member's settings and data.

use super::screen::{Button, Screen};
use super::{Audience, say};
use crate::model::{Preferences, Press};

pub fn settings(to: &Audience, Preferences { theme, text_board }: Preferences) -> Screen {
    let theme = say!(to, "theme-name", theme = theme.name());
    Screen::new(say!(to, "settings", theme, text = if text_board { "on" } else { "off" }))
}

pub fn confirm_forget(to: &Audience) -> Screen {
    Screen::new(say!(to, "confirm-forget")).buttons([Button::new(
        say!(to, "button-forget"),
        Press::Forget,
    )
    .red()])
}

//! Draws a message's picture, off the async threads.

use peg_render::Theme;
use serenity::all::CreateAttachment;

use super::message::{Drawing, Message, Payload, Picture};
use super::view;
use crate::lane::{Lane, LaneError, Priority, cores};
use crate::model::Preferences;
use crate::play::View;

const QUEUE: usize = 256;

/// Animations have their own lane, so that a press never waits behind one.
pub struct Studio {
    stills: Lane,
    animations: Lane,
}

impl Studio {
    pub fn new() -> Studio {
        Studio {
            stills: Lane::new("stills", cores(), QUEUE, Priority::Press),
            animations: Lane::new("animations", cores() / 2, QUEUE, Priority::Soon),
        }
    }

    pub async fn compose(
        &self,
        view: View,
        preferences: Preferences,
    ) -> Result<Payload, LaneError> {
        let mut message: Message = view::message(view, preferences.text_board);
        let Some(picture) = message.picture.take() else { return Ok(message.into_payload(None)) };
        let lane = if matches!(picture.drawing, Drawing::Animation(_)) {
            &self.animations
        } else {
            &self.stills
        };
        let file = lane.run(move || draw(picture, preferences.theme)).await?;
        Ok(message.into_payload(Some(file)))
    }
}

fn draw(Picture { drawing, alt_text }: Picture, theme: Theme) -> CreateAttachment {
    let file = match drawing {
        Drawing::Board(scene) => CreateAttachment::bytes(scene.png(theme), "board.png"),
        Drawing::Animation(animation) => CreateAttachment::bytes(animation.gif(theme), "jumps.gif"),
        Drawing::Review(review) => CreateAttachment::bytes(review.png(theme), "review.png"),
        Drawing::Calendar(calendar) => CreateAttachment::bytes(calendar.png(theme), "calendar.png"),
    };
    file.description(alt_text)
}

//! A message as plain data, and its translation to what Discord takes. Discord's limits are
//! applied here: <https://discord.com/developers/docs/resources/message#create-message> and
//! <https://discord.com/developers/docs/components/reference>.

use peg_render::{Animation, Calendar, Review, Scene};
use peg_solver::Hole;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateInteractionResponseMessage, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use super::{custom_id, text};
use crate::model::{Press, Problem};

pub const MOST_ROWS: usize = 5;
pub const BUTTONS_IN_A_ROW: usize = 5;
pub const OPTIONS_IN_A_MENU: usize = 25;
const CONTENT_LENGTH: usize = 2000;
const TITLE_LENGTH: usize = 256;
const DESCRIPTION_LENGTH: usize = 4096;
const LABEL_LENGTH: usize = 80;
const ALT_TEXT_LENGTH: usize = 1024;

const AMBER: u32 = 0xd9_91_3b;
/// The `custom_id` of a menu whose options each carry their own press.
pub const MENU: &str = "1:menu";

#[derive(Default)]
pub struct Message {
    /// With a title, the text is set in an embed.
    pub title: Option<String>,
    pub text: String,
    pub picture: Option<Picture>,
    pub rows: Vec<Row>,
}

pub struct Picture {
    pub drawing: Drawing,
    pub alt_text: String,
}

pub enum Drawing {
    Board(Scene),
    Animation(Animation),
    Review(Review),
    Calendar(Calendar),
}

pub enum Row {
    Buttons(Vec<Button>),
    Menu {
        prompt: String,
        options: Vec<MenuItem>,
    },
    /// A menu of holes, any number of which are toggled in `draft` at once.
    Toggles {
        prompt: String,
        draft: Problem,
        holes: Vec<Hole>,
    },
}

pub struct MenuItem {
    pub label: String,
    /// Small print under the label.
    pub remark: Option<&'static str>,
    pub press: Press,
}

impl MenuItem {
    pub fn new(label: impl Into<String>, press: Press) -> MenuItem {
        MenuItem { label: label.into(), remark: None, press }
    }
}

pub struct Button {
    label: String,
    press: Press,
    style: ButtonStyle,
    emoji: Option<char>,
    enabled: bool,
}

impl Button {
    pub fn new(label: impl Into<String>, press: Press) -> Button {
        Button {
            label: label.into(),
            press,
            style: ButtonStyle::Secondary,
            emoji: None,
            enabled: true,
        }
    }

    pub fn blue(self) -> Button {
        Button { style: ButtonStyle::Primary, ..self }
    }

    pub fn green(self) -> Button {
        Button { style: ButtonStyle::Success, ..self }
    }

    pub fn red(self) -> Button {
        Button { style: ButtonStyle::Danger, ..self }
    }

    pub fn with(self, emoji: char) -> Button {
        Button { emoji: Some(emoji), ..self }
    }

    pub fn only_if(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }
}

/// A message that is ready to send. A file's bytes travel beside the JSON.
#[derive(Clone)]
pub struct Payload {
    pub body: CreateInteractionResponseMessage,
    pub file: Option<CreateAttachment>,
}

impl Message {
    pub fn new(text: impl Into<String>) -> Message {
        Message { text: text.into(), ..Message::default() }
    }

    pub fn titled(title: impl Into<String>, text: impl Into<String>) -> Message {
        Message { title: Some(title.into()), ..Message::new(text) }
    }

    pub fn picture(self, drawing: Drawing, alt_text: String) -> Message {
        Message { picture: Some(Picture { drawing, alt_text }), ..self }
    }

    /// Adds a row, unless it would be empty.
    pub fn buttons(self, buttons: impl IntoIterator<Item = Button>) -> Message {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        self.rows((!buttons.is_empty()).then_some(Row::Buttons(buttons)))
    }

    pub fn rows(mut self, rows: impl IntoIterator<Item = Row>) -> Message {
        self.rows.extend(rows);
        self
    }

    /// Every part is stated, even if empty, so that an edit keeps nothing of what was there.
    pub fn into_payload(self, file: Option<CreateAttachment>) -> Payload {
        let (content, embed) = match self.title {
            None => (text::clip(&self.text, CONTENT_LENGTH), None),
            Some(title) => {
                let embed =
                    CreateEmbed::new().title(text::clip(&title, TITLE_LENGTH)).colour(AMBER);
                let embed = embed.description(text::clip(&self.text, DESCRIPTION_LENGTH));
                (
                    String::new(),
                    Some(file.iter().fold(embed, |embed, file| embed.attachment(&file.filename))),
                )
            }
        };
        let described = file.as_ref().map(|file| {
            let alt_text = file.description.as_deref().unwrap_or_default();
            CreateAttachment::bytes([], &file.filename)
                .description(text::clip(alt_text, ALT_TEXT_LENGTH))
        });
        let body = CreateInteractionResponseMessage::new()
            .content(content)
            .embeds(embed.into_iter().collect())
            .files(described)
            .components(self.rows.into_iter().enumerate().map(action_row).collect())
            .allowed_mentions(CreateAllowedMentions::new());
        Payload { body, file }
    }
}

fn action_row((row, controls): (usize, Row)) -> CreateActionRow {
    let menu = |id: &str, prompt: String, options: Vec<CreateSelectMenuOption>| {
        CreateSelectMenu::new(format!("{id}#{row}"), CreateSelectMenuKind::String { options })
            .placeholder(prompt)
    };
    match controls {
        Row::Buttons(buttons) => {
            let button =
                |(column, Button { label, press, style, emoji, enabled }): (usize, Button)| {
                    let button =
                        CreateButton::new(format!("{}#{row}{column}", custom_id::write(&press)));
                    let button = button
                        .label(text::clip(&label, LABEL_LENGTH))
                        .style(style)
                        .disabled(!enabled);
                    emoji.into_iter().fold(button, CreateButton::emoji)
                };
            CreateActionRow::Buttons(buttons.into_iter().enumerate().map(button).collect())
        }
        Row::Menu { prompt, options } => {
            let option = |MenuItem { label, remark, press }| {
                let option = CreateSelectMenuOption::new(label, custom_id::write(&press));
                remark.into_iter().fold(option, CreateSelectMenuOption::description)
            };
            CreateActionRow::SelectMenu(menu(
                MENU,
                prompt,
                options.into_iter().map(option).collect(),
            ))
        }
        Row::Toggles { prompt, draft, holes } => {
            let option = |&hole: &Hole| {
                let effect =
                    if draft.position.has_peg(hole) { "Take the peg out" } else { "Put a peg in" };
                CreateSelectMenuOption::new(hole.name(), hole.name()).description(effect)
            };
            let menu = menu(
                &custom_id::write(&Press::Edit(draft)),
                prompt,
                holes.iter().map(option).collect(),
            );
            CreateActionRow::SelectMenu(menu.max_values(holes.len() as u8))
        }
    }
}

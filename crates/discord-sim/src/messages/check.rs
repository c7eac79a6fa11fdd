//! Holds a whole message against Discord's limits.

use super::parts::{ACTION_ROW, BUTTON, Row, STRING_SELECT};
use super::{Control, Embed, Message};
use crate::limits;
use crate::refusal::{Checked, Code, check_count, check_length, check_unique, length, require};

const LINK_STYLE: u8 = 5;

pub fn message(message: &Message) -> Checked {
    let Message { content, embeds, attachments, rows, .. } = message;
    if content.trim().is_empty() && embeds.is_empty() && attachments.is_empty() && rows.is_empty() {
        return Err(Code::EMPTY_MESSAGE.because("the message is empty"));
    }
    check_length("content", content, ..=limits::CONTENT)?;

    check_count("embeds", embeds.len(), ..=limits::EMBEDS)?;
    embeds.iter().try_for_each(embed)?;
    check_count(
        "characters in all embeds",
        embeds.iter().flat_map(Embed::texts).map(length).sum(),
        ..=limits::ALL_EMBEDS,
    )?;

    check_count("rows", rows.len(), ..=limits::ROWS)?;
    rows.iter().try_for_each(row)?;
    check_unique(
        "custom_id",
        message.controls().filter_map(|control| control.custom_id.as_deref()),
    )?;

    check_count("attachments", attachments.len(), ..=limits::ATTACHMENTS)?;
    attachments.iter().try_for_each(|file| {
        if file.size > limits::FILE_BYTES {
            return Err(
                Code::TOO_LARGE.because(format_args!("{} has {} bytes", file.filename, file.size))
            );
        }
        at_most("alt text", &file.alt_text, limits::ALT_TEXT)
    })
}

fn at_most(what: &str, text: &Option<String>, limit: usize) -> Checked {
    check_length(what, text.as_deref().unwrap_or_default(), ..=limit)
}

fn embed(embed: &Embed) -> Checked {
    require(
        embed.texts().chain(embed.pictures()).any(|text| !text.is_empty()),
        "an embed is empty",
    )?;
    at_most("embed title", &embed.title, limits::EMBED_TITLE)?;
    at_most("embed description", &embed.description, limits::EMBED_DESCRIPTION)?;
    require(
        embed.color.is_none_or(|color| color <= 0xFF_FFFF),
        "an embed's color is over 24 bits",
    )?;
    if let Some(author) = &embed.author {
        check_length("embed author", &author.name, ..=limits::AUTHOR_NAME)?;
    }
    if let Some(footer) = &embed.footer {
        check_length("embed footer", &footer.text, ..=limits::FOOTER_TEXT)?;
    }
    check_count("embed fields", embed.fields.len(), ..=limits::EMBED_FIELDS)?;
    embed.fields.iter().try_for_each(|field| {
        check_length("field name", &field.name, ..=limits::FIELD_NAME)?;
        check_length("field value", &field.value, ..=limits::FIELD_VALUE)
    })
}

fn row(row: &Row) -> Checked {
    require(row.r#type == ACTION_ROW, "a top-level component is not an action row")?;
    check_count("controls in a row", row.components.len(), 1..=limits::BUTTONS_IN_ROW)?;
    row.components.iter().try_for_each(|control| match control.r#type {
        BUTTON => button(control),
        STRING_SELECT => {
            require(row.components.len() == 1, "a select shares its row")?;
            select(control)
        }
        other => require(false, format_args!("component type {other} is not simulated")),
    })
}

fn custom_id(control: &Control) -> Checked {
    check_length(
        "custom_id",
        control.custom_id.as_deref().unwrap_or_default(),
        1..=limits::CUSTOM_ID,
    )
}

fn button(button: &Control) -> Checked {
    at_most("button label", &button.label, limits::BUTTON_LABEL)?;
    let labelled = button.label.as_ref().is_some_and(|label| !label.is_empty());
    require(labelled || button.emoji.is_some(), "a button has neither label nor emoji")?;
    match (button.style, &button.url) {
        (Some(LINK_STYLE), Some(url)) if button.custom_id.is_none() => {
            check_length("button url", url, 1..=limits::BUTTON_URL)
        }
        (Some(1..LINK_STYLE), None) => custom_id(button),
        _ => require(false, "a button needs style 1 to 4 and a custom_id, or style 5 and a url"),
    }
}

fn select(select: &Control) -> Checked {
    custom_id(select)?;
    at_most("placeholder", &select.placeholder, limits::PLACEHOLDER)?;
    let options = &select.options;
    check_count("select options", options.len(), 1..=limits::SELECT_OPTIONS)?;
    let most = select.max_values.unwrap_or(1);
    check_count("max_values", most, 1..=options.len())?;
    check_count("min_values", select.min_values.unwrap_or(1), ..=most)?;
    check_count(
        "default options",
        options.iter().filter(|option| option.default).count(),
        ..=most,
    )?;
    check_unique("option value", options.iter().map(|option| option.value.as_str()))?;
    options.iter().try_for_each(|option| {
        check_length("option label", &option.label, 1..=limits::SELECT_OPTION_TEXT)?;
        check_length("option value", &option.value, 1..=limits::SELECT_OPTION_TEXT)?;
        at_most("option description", &option.description, limits::SELECT_OPTION_TEXT)
    })
}

//! Embeds and controls, in the form that they have on the wire.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub const ACTION_ROW: u8 = 1;
pub const BUTTON: u8 = 2;
pub const STRING_SELECT: u8 = 3;

/// A rich embed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Embed {
    pub title: Option<String>,
    pub description: Option<String>,
    pub color: Option<u32>,
    pub(super) fields: Vec<Field>,
    pub(super) author: Option<Author>,
    pub(super) footer: Option<Footer>,
    image: Option<Image>,
    thumbnail: Option<Image>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    pub value: String,
    #[serde(default)]
    inline: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Author {
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Footer {
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Image {
    url: String,
}

impl Embed {
    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        let author = self.author.iter().map(|author| &author.name);
        let fields = self.fields.iter().flat_map(|field| [&field.name, &field.value]);
        let footer = self.footer.iter().map(|footer| &footer.text);
        author
            .chain(&self.title)
            .chain(&self.description)
            .chain(fields)
            .chain(footer)
            .map(String::as_str)
    }

    pub(super) fn pictures(&self) -> impl Iterator<Item = &str> {
        self.image.iter().chain(&self.thumbnail).map(|image| image.url.as_str())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Row {
    pub r#type: u8,
    pub components: Vec<Control>,
}

/// A button, or a select with its options.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Control {
    pub(super) r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub custom_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// A button's colour: 1 primary, 2 secondary, 3 success, 4 danger, 5 link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<u8>,
    pub disabled: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placeholder: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<SelectOption>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) emoji: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) min_values: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) max_values: Option<usize>,
}

/// One entry of a select.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SelectOption {
    pub label: String,
    pub value: String,
    pub description: Option<String>,
    /// Whether it is shown as chosen.
    #[serde(default)]
    pub default: bool,
    emoji: Option<Value>,
}

//! The languages that the bot speaks, and which of them a message is in.

use super::Preferences;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    German,
    French,
    Spanish,
    Portuguese,
}

impl Language {
    pub const ALL: [Language; 5] = [
        Language::English,
        Language::German,
        Language::French,
        Language::Spanish,
        Language::Portuguese,
    ];

    /// Its name in the database, in commands and in `assets/locales/`.
    pub fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::German => "de",
            Language::French => "fr",
            Language::Spanish => "es",
            Language::Portuguese => "pt-BR",
        }
    }

    pub fn tagged(tag: &str) -> Option<Language> {
        Language::ALL.into_iter().find(|language| language.tag() == tag)
    }

    /// <https://discord.com/developers/docs/reference#locales>
    pub fn locales(self) -> &'static [&'static str] {
        match self {
            Language::English => &["en-US", "en-GB"],
            Language::German => &["de"],
            Language::French => &["fr"],
            Language::Spanish => &["es-ES", "es-419"],
            Language::Portuguese => &["pt-BR"],
        }
    }

    /// English for a locale that has no catalogue.
    pub fn of_locale(locale: &str) -> Language {
        Language::ALL.into_iter().find(|it| it.locales().contains(&locale)).unwrap_or_default()
    }
}

/// The languages that Discord is set to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Locales {
    pub member: Language,
    /// `None` outside a server.
    pub server: Option<Language>,
}

/// How one member's replies are shown.
#[derive(Clone, Copy, Debug, Default)]
pub struct Presentation {
    pub preferences: Preferences,
    private: Language,
    public: Language,
}

impl Presentation {
    /// A choice of the member's or of an admin's prevails over Discord's setting.
    pub fn new(
        locales: Locales,
        preferences: Preferences,
        admins_choice: Option<Language>,
    ) -> Presentation {
        let private = preferences.language.unwrap_or(locales.member);
        Presentation {
            preferences,
            private,
            public: admins_choice.or(locales.server).unwrap_or(private),
        }
    }

    pub fn language(self, is_private: bool) -> Language {
        if is_private { self.private } else { self.public }
    }
}

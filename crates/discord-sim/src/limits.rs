//! Discord's documented limits.

use std::time::Duration;

// https://discord.com/developers/docs/resources/message#create-message
pub const CONTENT: usize = 2000;
pub const EMBEDS: usize = 10;
pub const NONCE: usize = 25;
/// Documented only as "the past few minutes".
pub const NONCE_LIFE: Duration = Duration::from_secs(3 * 60);
pub const REQUEST_BYTES: usize = 25 << 20;

// https://discord.com/developers/docs/resources/message#get-channel-messages
pub const MESSAGES_LISTED: usize = 100;
pub const MESSAGES_LISTED_BY_DEFAULT: usize = 50;

// https://discord.com/developers/docs/resources/message#embed-object-embed-limits
pub const EMBED_TITLE: usize = 256;
pub const EMBED_DESCRIPTION: usize = 4096;
pub const EMBED_FIELDS: usize = 25;
pub const FIELD_NAME: usize = 256;
pub const FIELD_VALUE: usize = 1024;
pub const FOOTER_TEXT: usize = 2048;
pub const AUTHOR_NAME: usize = 256;
pub const ALL_EMBEDS: usize = 6000;

// https://discord.com/developers/docs/reference#uploading-files
pub const FILE_BYTES: usize = 10 << 20;
pub const ATTACHMENTS: usize = 10;
pub const ALT_TEXT: usize = 1024;

// https://discord.com/developers/docs/components/reference
pub const ROWS: usize = 5;
pub const BUTTONS_IN_ROW: usize = 5;
pub const CUSTOM_ID: usize = 100;
pub const BUTTON_LABEL: usize = 80;
pub const BUTTON_URL: usize = 512;
pub const PLACEHOLDER: usize = 150;
pub const SELECT_OPTIONS: usize = 25;
pub const SELECT_OPTION_TEXT: usize = 100;

// https://discord.com/developers/docs/interactions/application-commands#application-command-object
pub const COMMANDS: usize = 100;
pub const COMMAND_NAME: usize = 32;
pub const COMMAND_DESCRIPTION: usize = 100;
pub const COMMAND_OPTIONS: usize = 25;
pub const WHOLE_COMMAND: usize = 8000;
pub const CHOICES: usize = 25;
pub const CHOICE_TEXT: usize = 100;
pub const STRING_OPTION: usize = 6000;

// https://discord.com/developers/docs/interactions/receiving-and-responding#interaction-callback
pub const FIRST_ANSWER: Duration = Duration::from_secs(3);
pub const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);

// https://discord.com/developers/docs/interactions/receiving-and-responding#create-followup-message
pub const FOLLOW_UPS_WITHOUT_BOT: usize = 5;

// https://discord.com/developers/docs/events/gateway#identifying
pub const IDENTIFIES_A_DAY: u32 = 1000;
pub const IDENTIFY_INTERVAL: Duration = Duration::from_secs(5);
pub const GUILDS_IN_SHARD: usize = 2500;
/// Members, presences and message content.
pub const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

// https://discord.com/developers/docs/topics/rate-limits
pub const GLOBAL_RATE: (u32, Duration) = (50, Duration::from_secs(1));
/// Discord publishes a route's limit only in its headers; this is the usual one for messages.
pub const CHANNEL_RATE: (u32, Duration) = (5, Duration::from_secs(5));

// https://discord.com/developers/docs/resources/channel#start-thread-from-message
pub const THREAD_NAME: usize = 100;

//! Why a request to Discord failed.

use std::time::Duration;

use serde::Deserialize;

/// The code with which Discord's firewall refuses a request, whatever its channel.
const BLOCKED: u32 = 40333;
/// An interaction's token, not the bot's.
const EXPIRED_TOKEN: u32 = 50027;

#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status}: {message} (code {code})")]
    Status { status: u16, code: u32, message: String },
    #[error("Discord asks for a pause of {:.1} s", .0.as_secs_f64())]
    Limited(Duration),
    #[error("no usable answer came from Discord: {0}")]
    Transport(String),
}

impl RestError {
    pub fn status(&self) -> Option<u16> {
        if let RestError::Status { status, .. } = self { Some(*status) } else { None }
    }

    /// Whether Discord has refused the request itself, so that asking again only risks a ban.
    pub fn is_final(&self) -> bool {
        matches!(
            self,
            RestError::Status { status: 400 | 403 | 404, .. }
                | RestError::Status { code: EXPIRED_TOKEN, .. }
        )
    }

    /// Whether the fault is Discord's or the network's, so that the same request may yet work.
    pub fn is_passing(&self) -> bool {
        self.status().is_none_or(|status| status >= 500)
    }

    pub(super) fn refusal(status: u16, ErrorBody { code, message, .. }: ErrorBody) -> RestError {
        // Taken for Discord's word, a proxy's bad hour would pause every server's daily card.
        if matches!((status, code), (400 | 403 | 404, 0 | BLOCKED)) {
            return RestError::Transport(format!("something on the way answered {status}"));
        }
        RestError::Status { status, code, message }
    }

    pub(super) fn transport(error: reqwest::Error) -> RestError {
        // A URL may hold an interaction's token.
        RestError::Transport(format!("{:#}", anyhow::Error::from(error.without_url())))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ErrorBody {
    pub code: u32,
    pub message: String,
    pub retry_after: Option<f64>,
    pub global: bool,
}

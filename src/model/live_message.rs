//! Messages that are kept true as their subject changes.

use jiff::{SignedDuration, Timestamp};

use super::{ChannelId, Day, GameId, Language, MessageId, RaceId, ServerId, UserId};

#[derive(Clone, Debug, PartialEq)]
pub struct LiveMessage {
    pub id: MessageId,
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    pub subject: Subject,
    pub address: Address,
    /// As last shown. A message that is edited by its channel goes by its server's language instead.
    pub language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Card(Option<ServerId>, Day),
    /// The public message, from lobby to podium.
    Race(RaceId),
    /// A racer's private message, which becomes their board at the start.
    Seat(RaceId, UserId),
    Board(GameId),
}

impl Subject {
    /// Changes within this time share one edit, far inside Discord's limit for a channel.
    pub fn batch(self) -> SignedDuration {
        SignedDuration::from_secs(match self {
            Subject::Card(..) => 3,
            Subject::Race(_) => 2,
            Subject::Seat(..) | Subject::Board(_) => 0,
        })
    }

    /// The time between the edits of its messages. Each typed jump posts a board, so a game may
    /// have more in one channel than Discord lets the bot edit at once.
    pub fn spacing(self) -> SignedDuration {
        SignedDuration::from_secs(i64::from(matches!(self, Subject::Board(_))))
    }

    /// Whether people are watching it by the second, so that it must not wait behind the others.
    pub fn is_urgent(self) -> bool {
        matches!(self, Subject::Race(_) | Subject::Seat(..))
    }
}

/// How a message can be edited.
#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    /// For ever, where the bot can see the channel.
    Channel,
    /// As the message that an interaction made or was pressed on.
    Original(Token),
    /// As a later message of an interaction.
    FollowUp(Token),
}

impl Address {
    pub fn token(&self) -> Option<&Token> {
        match self {
            Address::Channel => None,
            Address::Original(token) | Address::FollowUp(token) => Some(token),
        }
    }

    pub fn works_at(&self, moment: Timestamp) -> bool {
        self.token().is_none_or(|token| moment < token.expires_at)
    }
}

/// An interaction's token.
#[derive(Clone, PartialEq)]
pub struct Token {
    pub text: String,
    pub expires_at: Timestamp,
}

impl Token {
    /// Discord's 15 minutes, less the time that a request may take.
    pub const LIFE: SignedDuration = SignedDuration::from_secs(15 * 60 - 20);
}

impl std::fmt::Debug for Token {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "a token until {}", self.expires_at)
    }
}

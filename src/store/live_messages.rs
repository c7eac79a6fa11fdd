//! The messages that follow a subject, and when each is next due to be drawn.

use std::collections::BTreeMap;

use jiff::Timestamp;
use sqlx::any::AnyRow;

use super::values::{Fields, NO_SERVER};
use super::{Result, Store, StoreError, Transaction};
use crate::model::{
    Address, ChannelId, Day, GameId, LiveMessage, MessageId, RaceId, ServerId, Shards, Subject,
    Token, UserId,
};

/// A message that one process has undertaken to draw.
#[derive(Clone, Debug)]
pub struct Claim {
    pub message: LiveMessage,
    /// How many tries in a row have failed.
    pub failures: u32,
    until: Timestamp,
}

/// The subjects that a transaction has changed.
///
/// Their messages are marked last and in the order of their ids, so that no two transactions wait
/// for each other.
#[derive(Default)]
pub(super) struct Outdated {
    subjects: BTreeMap<String, Subject>,
    dropped: Vec<MessageId>,
}

impl Outdated {
    /// For a seat, that is all the seats of its race.
    pub fn add(&mut self, subject: Subject) {
        self.subjects.insert(key(subject), subject);
    }

    /// The next day's card carries this day's podium, and the next Monday's the week's champion.
    pub fn add_cards(&mut self, server: ServerId, day: Day) {
        [day, day + 1, day.monday() + 7]
            .into_iter()
            .for_each(|day| self.add(Subject::Card(Some(server), day)));
    }

    pub fn drop_message(&mut self, message: MessageId) {
        self.dropped.push(message);
    }

    pub async fn commit(self, mut tx: Transaction, now: Timestamp) -> Result<()> {
        let mut messages = BTreeMap::new();
        for (key, subject) in self.subjects {
            let query = sql!(
                "SELECT message_id FROM live_messages WHERE subject = $1 ORDER BY message_id DESC",
                key
            );
            for (newer, row) in (0..).zip(query.fetch_all(&mut *tx).await?) {
                let due_at = now + subject.batch() + subject.spacing() * newer;
                messages.insert(row.field("message_id")?, Some(due_at));
            }
        }
        messages.extend(self.dropped.into_iter().map(|id| (id, None)));
        for (id, due_at) in messages {
            let query = match due_at {
                // Even a row that stays as it is gets locked, so it is not drawn before this commits.
                Some(due_at) => sql!(
                    "UPDATE live_messages SET due_at = CASE WHEN due_at < $2 THEN due_at ELSE $2 END
                     WHERE message_id = $1",
                    id,
                    due_at,
                ),
                None => sql!("DELETE FROM live_messages WHERE message_id = $1", id),
            };
            query.execute(&mut *tx).await?;
        }
        Ok(tx.commit().await?)
    }
}

impl Store {
    pub async fn live_message(&self, id: MessageId) -> Result<Option<LiveMessage>> {
        let query = sql!("SELECT * FROM live_messages WHERE message_id = $1", id);
        query.fetch_optional(&self.reader).await?.as_ref().map(message).transpose()
    }

    /// Whether the message follows the game by its channel, and the game is still at `version`.
    pub async fn follows_board(&self, id: MessageId, game: GameId, version: u32) -> Result<bool> {
        let query = sql!(
            "SELECT id FROM games, live_messages
             WHERE id = $2 AND version = $3 AND message_id = $1 AND subject = $4 AND token IS NULL",
            id,
            game,
            version,
            key(Subject::Board(game)),
        );
        Ok(query.fetch_optional(&self.reader).await?.is_some())
    }

    /// How many messages in `channel` follow `subject` and can still be edited.
    pub async fn followers(
        &self,
        subject: Subject,
        channel: ChannelId,
        now: Timestamp,
    ) -> Result<usize> {
        let query = sql!(
            "SELECT COUNT(*) AS followers FROM live_messages
             WHERE subject = $1 AND channel_id = $2 AND (token IS NULL OR token_expires_at > $3)",
            key(subject),
            channel,
            now,
        );
        query.fetch_one(&self.reader).await?.field("followers")
    }

    /// Stores the message, or its new subject and address. It is next drawn no later than `due_at`.
    pub async fn follow(&self, message: &LiveMessage, due_at: Option<Timestamp>) -> Result<()> {
        let (address, token) = match &message.address {
            Address::Channel => ("channel", None),
            Address::Original(token) => ("original", Some(token)),
            Address::FollowUp(token) => ("follow-up", Some(token)),
        };
        let query = sql!(
            "INSERT INTO live_messages (message_id, server_id, channel_id, subject, user_id, urgent,
                 address, token, token_expires_at, due_at, language)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
             ON CONFLICT (message_id) DO UPDATE
             SET subject = $4, user_id = $5, urgent = $6, address = $7, token = $8, token_expires_at = $9,
                 language = $11, due_at = CASE WHEN $10 < live_messages.due_at THEN $10
                     ELSE COALESCE(live_messages.due_at, $10) END",
            message.id,
            message.server.unwrap_or(NO_SERVER),
            message.channel,
            key(message.subject),
            if let Subject::Seat(_, user) = message.subject { Some(user) } else { None },
            message.subject.is_urgent(),
            address.to_owned(),
            token.map(|token| token.text.clone()),
            token.map(|token| token.expires_at),
            due_at,
            message.language,
        );
        query.execute(&self.writer).await?;
        Ok(())
    }

    /// The longest waiting first.
    pub async fn messages_due(
        &self,
        urgent: bool,
        shards: Shards,
        now: Timestamp,
        most: usize,
    ) -> Result<Vec<MessageId>> {
        let from = format!("live_messages WHERE urgent = {} AND", u8::from(urgent));
        let rows = self.due("message_id", &from, "due_at", (shards, now, most)).await?;
        rows.iter().map(|row| row.field("message_id")).collect()
    }

    /// Takes on a message that is due. Unless it is released by `until`, it is due again then.
    pub async fn claim(
        &self,
        id: MessageId,
        now: Timestamp,
        until: Timestamp,
    ) -> Result<Option<Claim>> {
        let query = sql!(
            "UPDATE live_messages SET due_at = $3 WHERE message_id = $1 AND due_at <= $2 RETURNING *",
            id,
            now,
            until,
        );
        let claim = |row: AnyRow| {
            Ok(Claim { message: message(&row)?, failures: row.field("failures")?, until })
        };
        query.fetch_optional(&self.writer).await?.map(claim).transpose()
    }

    /// News that came in meanwhile has made the message due sooner, and keeps its turn.
    pub async fn release(&self, claim: &Claim, due_at: Option<Timestamp>) -> Result<()> {
        let query = sql!(
            "UPDATE live_messages SET due_at = $3, failures = $4 WHERE message_id = $1 AND due_at = $2",
            claim.message.id,
            claim.until,
            due_at,
            claim.failures,
        );
        query.execute(&self.writer).await?;
        Ok(())
    }

    /// Drops the message, unless it has been given a new subject or address since it was claimed.
    pub async fn abandon(&self, Claim { message, .. }: &Claim) -> Result<()> {
        let query = sql!(
            "DELETE FROM live_messages WHERE message_id = $1 AND subject = $2 AND COALESCE(token, '') = $3",
            message.id,
            key(message.subject),
            message.address.token().map(|token| token.text.clone()).unwrap_or_default(),
        );
        query.execute(&self.writer).await?;
        Ok(())
    }
}

fn key(subject: Subject) -> String {
    match subject {
        Subject::Card(server, day) => format!("card {} {}", server.unwrap_or(NO_SERVER), day.0),
        Subject::Race(race) => format!("race {race}"),
        Subject::Seat(race, _) => format!("seat {race}"),
        Subject::Board(game) => format!("board {game}"),
    }
}

fn subject(key: &str, server: Option<ServerId>, user: Option<UserId>) -> Option<Subject> {
    let number: i64 = key.rsplit(' ').next()?.parse().ok()?;
    Some(match key.split(' ').next()? {
        "card" => Subject::Card(server, Day(number.try_into().ok()?)),
        "race" => Subject::Race(RaceId(number)),
        "seat" => Subject::Seat(RaceId(number), user?),
        "board" => Subject::Board(GameId(number)),
        _ => return None,
    })
}

fn message(row: &AnyRow) -> Result<LiveMessage> {
    let server = row.server()?;
    let token = || -> Result<Token> {
        Ok(Token { text: row.field("token")?, expires_at: row.field("token_expires_at")? })
    };
    Ok(LiveMessage {
        id: row.field("message_id")?,
        server,
        channel: row.field("channel_id")?,
        language: row.field("language")?,
        subject: subject(&row.field::<String>("subject")?, server, row.field("user_id")?)
            .ok_or(StoreError::Damaged("subject"))?,
        address: match row.field::<String>("address")?.as_str() {
            "channel" => Address::Channel,
            "original" => Address::Original(token()?),
            "follow-up" => Address::FollowUp(token()?),
            _ => return Err(StoreError::Damaged("address")),
        },
    })
}

//! What the bot sends unasked: the daily card, its standings, and the progress of races.

use std::collections::HashSet;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::join_all;
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use serenity::all as discord;
use serenity::http::{LightMethod, Route};
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use super::message::Payload;
use super::rest::{Call, json};
use super::{Bot, RestError, custom_id};
use crate::model::{
    Card, ChannelId, DailyAction, MessageId, Post, Preferences, Press, RaceId, Sending, ServerId,
    Shards,
};
use crate::play::{Chore, PostOutcome, Refusal, View};

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// A database server that has vanished never answers, and its connection never closes.
const LOOK_PATIENCE: Duration = Duration::from_secs(10);
const CHORE_PATIENCE: Duration = Duration::from_secs(600);
/// Each runs by itself, so a request that hangs holds up one server only.
const MOST_AT_ONCE: usize = 64;
/// <https://discord.com/developers/docs/resources/message#get-channel-messages>
const PAGE: usize = 100;
const MOST_PAGES: usize = 10;
/// <https://discord.com/developers/docs/reference#snowflakes>
const SNOWFLAKE_EPOCH_MS: i64 = 1_420_070_400_000;
const CLOCK_SKEW: SignedDuration = SignedDuration::from_mins(1);

/// Just enough of a message to know a card by.
#[derive(Deserialize)]
struct Seen {
    id: discord::MessageId,
    author: Author,
    #[serde(default)]
    components: Vec<serde_json::Value>,
    interaction_metadata: Option<serde_json::Value>,
}

#[derive(Deserialize)]
struct Author {
    id: discord::UserId,
}

impl Bot {
    /// Does chores as they fall due, for ever. Those under way are tracked in `work`.
    pub async fn run_chores(self: &Arc<Bot>, shards: Shards, work: &TaskTracker) {
        let (finish, mut finished) = mpsc::unbounded_channel();
        let (mut under_way, mut failing) = (HashSet::new(), false);
        loop {
            while let Ok(chore) = finished.try_recv() {
                under_way.remove(&chore);
            }
            let due = timeout(LOOK_PATIENCE, self.play.chores(shards, MOST_AT_ONCE)).await;
            let due = due.unwrap_or_else(|late| Err(std::io::Error::from(late).into()));
            if let Some(error) = due.as_ref().err().filter(|_| !failing) {
                tracing::error!(%error, "the database cannot say what is due");
            }
            failing = due.is_err();
            for chore in due.unwrap_or_default() {
                if under_way.len() < MOST_AT_ONCE && under_way.insert(chore) {
                    let (bot, finish) = (Arc::clone(self), finish.clone());
                    work.spawn(async move {
                        let doing = AssertUnwindSafe(bot.do_chore(chore)).catch_unwind();
                        if !matches!(timeout(CHORE_PATIENCE, doing).await, Ok(Ok(true))) {
                            // It may still be due, and should not fill the log.
                            tokio::time::sleep(Duration::from_secs(2)).await;
                        }
                        let _ = finish.send(chore);
                    });
                }
            }
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }

    /// False if the chore could not even record how it went.
    pub(super) async fn do_chore(&self, chore: Chore) -> bool {
        let done = match chore {
            Chore::PostCard(server) => self.post_card(server).await,
            Chore::UpdateCard(card) => self.update_card(card).await,
            Chore::UpdateRace(race) => self.update_race(race).await,
        };
        done.inspect_err(|cause| {
            tracing::error!(?chore, ?cause, "a chore failed and will be tried again")
        })
        .is_ok()
    }

    async fn post_card(&self, server: ServerId) -> Result<(), Refusal> {
        let Some(post) = self.play.claim_post(server).await? else { return Ok(()) };
        let (post, sent) = match self.find_card(post).await {
            Ok(Some((channel, message))) => (Post { channel, ..post }, Ok(message)),
            Ok(None) => (post, self.send_card(post).await?),
            Err(error) => (post, Err(error)),
        };
        self.metrics.card_sent(sent.is_ok());
        let outcome = match sent
            .inspect_err(|error| tracing::warn!(%server, %error, "the daily card was not posted"))
        {
            Ok(message) => PostOutcome::Posted(message),
            Err(error) => match (error.status(), &error) {
                (Some(404), _) => PostOutcome::Refused("the channel has been deleted".into()),
                (Some(403), _) => PostOutcome::Refused(self.explain_refusal(post).await),
                (_, RestError::Limited(wait)) => PostOutcome::Failed(
                    error.to_string(),
                    SignedDuration::try_from(*wait).unwrap_or_default(),
                ),
                _ => PostOutcome::Failed(error.to_string(), SignedDuration::ZERO),
            },
        };
        Ok(self.play.finish_post(post, outcome).await?)
    }

    async fn explain_refusal(&self, post: Post) -> String {
        let missing = self.missing_rights(post.server, post.channel).await;
        let which = if missing.is_empty() {
            "View Channel, Send Messages or Embed Links".into()
        } else {
            missing.join(", ")
        };
        format!("the bot lacks a permission in the channel: {which}")
    }

    async fn send_card(&self, post: Post) -> Result<Result<MessageId, RestError>, Refusal> {
        if post.earlier.is_some_and(|earlier| earlier.channel != post.channel) {
            self.play.redirect_post(post).await?;
        }
        let view = self.play.card(Some(post.server), post.day).await?;
        let payload = self.for_everyone(view).await?;
        let mut body = serde_json::json!(payload.body);
        // For a few minutes, Discord answers a repeat of this with the first message.
        body["nonce"] = format!("{:x}-{}", post.channel.0, post.day.0).into();
        body["enforce_nonce"] = true.into();
        let call =
            Call::new(LightMethod::Post, messages_of(post.channel)).body(&body, payload.file);
        Ok(self
            .rest
            .send(&call)
            .await
            .and_then(|sent| json(&sent))
            .map(|sent: Seen| MessageId(sent.id.into())))
    }

    /// Looks for the card that an earlier, unrecorded attempt may have delivered.
    async fn find_card(&self, post: Post) -> Result<Option<(ChannelId, MessageId)>, RestError> {
        let Some(Sending { channel, since, .. }) = post.earlier else { return Ok(None) };
        let play = Some(Press::Daily(post.day, DailyAction::Play));
        let is_card = |seen: &&Seen| {
            let first_button =
                seen.components.first().and_then(|row| row["components"][0]["custom_id"].as_str());
            let unasked =
                seen.author.id == self.identity.user && seen.interaction_metadata.is_none();
            unasked && first_button.and_then(custom_id::read) == play
        };
        // First the newest messages. If the channel is busy, then onwards from the attempt.
        let mut after = None;
        for _ in 0..MOST_PAGES {
            let query = [("limit", PAGE as u64)].into_iter().chain(after.map(|id| ("after", id)));
            let call = Call::new(LightMethod::Get, messages_of(channel));
            let page: Vec<Seen> = match self
                .rest
                .send(&call.query(query.map(|(k, v)| (k, v.to_string())).collect()))
                .await
            {
                Err(error) if error.is_final() => break,
                page => json(&page?)?,
            };
            if let Some(card) = page.iter().find(is_card) {
                return Ok(Some((channel, MessageId(card.id.into()))));
            }
            if page.len() < PAGE {
                break;
            }
            after = after
                .and(page.iter().map(|seen| seen.id.get()).max())
                .or(Some(snowflake(since - CLOCK_SKEW)));
        }
        Ok(None)
    }

    async fn update_card(&self, card: Card) -> Result<(), Refusal> {
        let receipt = self.play.claim_card(card).await?;
        let view = match self.play.card(Some(card.server), card.day).await {
            // The server's days have been moved back past this card.
            Err(Refusal::NoSuchPuzzle { .. }) => return Ok(self.play.card_lost(card).await?),
            view => view?,
        };
        match self.edit(card.channel, card.message, self.for_everyone(view).await?).await {
            Ok(()) => self.play.card_updated(card, receipt).await?,
            Err(error) if error.is_final() => self.play.card_lost(card).await?,
            Err(error) => {
                tracing::warn!(server = %card.server, %error, "a card's standings are late")
            }
        }
        Ok(())
    }

    async fn update_race(&self, id: RaceId) -> Result<(), Refusal> {
        let Some(update) = self.play.update_race(id).await? else { return Ok(()) };
        // A racer whose board does not arrive gets it by pressing Play.
        join_all(update.boards.into_iter().map(|(user, token, board)| async move {
            let payload =
                self.studio.compose(board, self.play.preferences(user).await).await.ok()?;
            self.edit_reply(&token, payload).await.ok()
        }))
        .await;
        if let Some(message) = update.race.message
            && let Err(error) =
                self.edit(update.race.channel, message, self.for_everyone(update.view).await?).await
            && !error.is_final()
        {
            tracing::warn!(race = %id, %error, "a race's progress is late");
            return Ok(());
        }
        self.play.race_updated(&update.race).await
    }

    /// An interaction's token lasts 15 minutes. A public message can be edited this way for ever.
    pub(super) async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        payload: Payload,
    ) -> Result<(), RestError> {
        let route = Route::ChannelMessage {
            channel_id: (channel.0 as u64).into(),
            message_id: (message.0 as u64).into(),
        };
        self.rest
            .send(&Call::new(LightMethod::Patch, route).body(&payload.body, payload.file))
            .await
            .map(drop)
    }

    async fn for_everyone(&self, view: View) -> Result<Payload, Refusal> {
        Ok(self.studio.compose(view, Preferences::default()).await?)
    }
}

fn messages_of(channel: ChannelId) -> Route<'static> {
    Route::ChannelMessages { channel_id: (channel.0 as u64).into() }
}

/// The least id that a message sent at `moment` can have.
fn snowflake(moment: Timestamp) -> u64 {
    ((moment.as_millisecond() - SNOWFLAKE_EPOCH_MS).max(0) as u64) << 22
}

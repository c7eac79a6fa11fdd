//! Sends a server's daily card, unless an earlier attempt turns out to have arrived.

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use serenity::all as discord;
use serenity::http::{LightMethod, Route};

use crate::discord::http::{Call, json};
use crate::discord::{Bot, RestError};
use crate::model::{ChannelId, DailyAction, MessageId, Post, Press, Sending, ServerId};
use crate::play::{Error, PostOutcome};
use crate::ui::custom_id;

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
    pub(super) async fn post_card(&self, server: ServerId) -> Result<(), Error> {
        let Some(post) = self.play.claim_post(server).await? else { return Ok(()) };
        let (post, sent) = match self.find_card(post).await {
            Ok(Some((channel, message))) => (Post { channel, ..post }, Ok(message)),
            Ok(None) => (post, self.send_card(post).await?),
            Err(error) => (post, Err(error)),
        };
        self.counters.card_sent(sent.is_ok());
        let outcome = match sent {
            Ok(message) => PostOutcome::Posted(message),
            Err(error) => self.failure(post, error).await,
        };
        Ok(self.play.finish_post(post, outcome).await?)
    }

    async fn failure(&self, post: Post, error: RestError) -> PostOutcome {
        tracing::warn!(server = %post.server, %error, "the daily card was not posted");
        match (error.status(), &error) {
            (Some(404), _) => PostOutcome::Refused("the channel has been deleted".into()),
            (Some(403), _) => PostOutcome::Refused(self.explain_refusal(post).await),
            (_, &RestError::Limited(wait)) => {
                PostOutcome::Failed(error.to_string(), wait.try_into().unwrap_or_default())
            }
            _ => PostOutcome::Failed(error.to_string(), SignedDuration::ZERO),
        }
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

    async fn send_card(&self, post: Post) -> Result<Result<MessageId, RestError>, Error> {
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
        let sent = self.rest.send(&call).await.and_then(|body| json::<Seen>(&body));
        Ok(sent.map(|card| MessageId(card.id.into())))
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
            let page = self.history(channel, after).await?;
            if let Some(card) = page.iter().find(is_card) {
                return Ok(Some((channel, MessageId(card.id.into()))));
            }
            if page.len() < PAGE {
                break;
            }
            after = match after {
                None => Some(snowflake(since - CLOCK_SKEW)),
                Some(_) => page.iter().map(|seen| seen.id.get()).max(),
            };
        }
        Ok(None)
    }

    /// A page of messages: the newest, or those that follow `after`. Empty if the bot may not look.
    async fn history(
        &self,
        channel: ChannelId,
        after: Option<u64>,
    ) -> Result<Vec<Seen>, RestError> {
        let mut query = vec![("limit", PAGE.to_string())];
        query.extend(after.map(|id| ("after", id.to_string())));
        let call = Call::new(LightMethod::Get, messages_of(channel)).query(query);
        match self.rest.send(&call).await {
            Err(error) if error.is_final() => Ok(Vec::new()),
            page => json(&page?),
        }
    }
}

fn messages_of(channel: ChannelId) -> Route<'static> {
    Route::ChannelMessages { channel_id: (channel.0 as u64).into() }
}

/// The least id that a message sent at `moment` can have.
fn snowflake(moment: Timestamp) -> u64 {
    ((moment.as_millisecond() - SNOWFLAKE_EPOCH_MS).max(0) as u64) << 22
}

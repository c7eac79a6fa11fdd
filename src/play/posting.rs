//! The bookkeeping behind what the bot does unasked.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};

use super::Play;
use crate::model::{Card, MessageId, Post, RaceId, Server, ServerId, Shards};
use crate::store::StoreError;

/// An edit of a card that has not been confirmed by then is made again.
const EDIT_RETRY: SignedDuration = SignedDuration::from_secs(30);

type Result<T = ()> = std::result::Result<T, StoreError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Chore {
    PostCard(ServerId),
    UpdateCard(Card),
    UpdateRace(RaceId),
}

pub enum PostOutcome {
    Posted(MessageId),
    /// It may work later, after at least this long.
    Failed(String, SignedDuration),
    /// It will not work until an admin has seen to it.
    Refused(String),
}

impl Play {
    /// Up to `most` of each kind. Races come first, since people are waiting on them.
    pub async fn chores(&self, shards: Shards, most: usize) -> Result<Vec<Chore>> {
        let now = self.clock.now();
        let races =
            self.store.outdated_races(shards, now, most).await?.into_iter().map(Chore::UpdateRace);
        let posts =
            self.store.servers_due(shards, now, most).await?.into_iter().map(Chore::PostCard);
        let cards =
            self.store.outdated_cards(shards, now, most).await?.into_iter().map(Chore::UpdateCard);
        Ok(races.chain(posts).chain(cards).collect())
    }

    pub async fn claim_post(&self, server: ServerId) -> Result<Option<Post>> {
        self.store.change_server(server, |server| server.claim_post(self.clock.now())).await
    }

    pub async fn redirect_post(&self, post: Post) -> Result {
        self.store
            .change_server(post.server, |server| server.redirect(post, self.clock.now()))
            .await
    }

    pub async fn finish_post(&self, post: Post, outcome: PostOutcome) -> Result {
        let now = self.clock.now();
        if let PostOutcome::Posted(message) = outcome {
            let card = Card { server: post.server, channel: post.channel, message, day: post.day };
            self.store.follow_card(card, true, now).await?;
        }
        let record = |server: &mut Server| match outcome {
            PostOutcome::Posted(_) => server.record_post(post.day),
            // An admin has chosen another channel since, and the old one's trouble is past.
            _ if server.channel != Some(post.channel) => {}
            PostOutcome::Failed(trouble, wait) => server.retry_post(trouble, wait, now),
            PostOutcome::Refused(trouble) => server.pause(trouble),
        };
        self.store.change_server(post.server, record).await
    }

    /// Takes on an edit, and returns the receipt for [`Play::card_updated`].
    pub async fn claim_card(&self, card: Card) -> Result<Timestamp> {
        let retry_at = self.clock.now() + EDIT_RETRY;
        self.store.begin_card_edit(card, retry_at).await?;
        Ok(retry_at)
    }

    pub async fn card_updated(&self, card: Card, receipt: Timestamp) -> Result {
        self.store.confirm_card_edit(card, receipt).await
    }

    pub async fn card_lost(&self, card: Card) -> Result {
        self.store.drop_card(card).await
    }

    pub async fn joined(&self, server: ServerId) -> Result {
        self.store.set_left(server, None).await
    }

    pub async fn removed_from(&self, server: ServerId) -> Result {
        let pause =
            |server: &mut Server| server.pause("the bot was removed from this server".into());
        self.store.change_server(server, pause).await?;
        self.store.set_left(server, Some(self.clock.now())).await
    }

    /// Notices the servers of a shard that removed the bot, or took it back, while it was not listening.
    pub async fn sync_servers(
        &self,
        (shard, total): (u32, u32),
        present: &HashSet<ServerId>,
    ) -> Result {
        for (server, was_present) in self.store.servers_of_shard(shard, total).await? {
            if was_present != present.contains(&server) {
                self.store.set_left(server, was_present.then(|| self.clock.now())).await?;
            }
        }
        Ok(())
    }
}

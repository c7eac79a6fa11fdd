//! How far each of this process's shards has got.

use std::collections::HashSet;

use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use tokio::sync::watch;

use crate::model::Shards;

#[derive(Clone)]
pub struct ShardStatus {
    shards: Shards,
    up: Family<[(&'static str, u32); 1], Gauge>,
    /// The shards whose list of servers has been recorded.
    listed: watch::Sender<HashSet<u32>>,
}

impl ShardStatus {
    pub(super) fn new(shards: Shards) -> ShardStatus {
        let status =
            ShardStatus { shards, up: Family::default(), listed: watch::Sender::default() };
        status.set_all_down();
        status
    }

    pub fn register(&self, registry: &mut Registry) {
        registry.register("shard_up", "Whether a shard is connected", self.up.clone());
    }

    pub fn first_down(&self) -> Option<u32> {
        self.shards.ids().find(|&shard| self.up.get_or_create(&[("shard", shard)]).get() == 0)
    }

    /// Ready once Discord has said, for every shard, which servers the bot is in.
    pub async fn servers_known(&self) {
        let has_all =
            |listed: &HashSet<u32>| self.shards.ids().all(|shard| listed.contains(&shard));
        let _ = self.listed.subscribe().wait_for(has_all).await;
    }

    pub(super) fn set_servers_known(&self, shard: u32) {
        self.listed.send_if_modified(|listed| listed.insert(shard));
    }

    pub fn set_all_down(&self) {
        self.shards.ids().for_each(|shard| self.set(shard, false));
    }

    pub(super) fn set(&self, shard: u32, is_up: bool) {
        self.up.get_or_create(&[("shard", shard)]).set(is_up.into());
    }
}

//! Which of this process's shards are connected.

use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;

use crate::model::Shards;

#[derive(Clone)]
pub struct ShardStatus {
    shards: Shards,
    up: Family<[(&'static str, u32); 1], Gauge>,
}

impl ShardStatus {
    pub(super) fn new(shards: Shards) -> ShardStatus {
        let status = ShardStatus { shards, up: Family::default() };
        status.set_all_down();
        status
    }

    pub fn register(&self, registry: &mut Registry) {
        registry.register("shard_up", "Whether a shard is connected", self.up.clone());
    }

    pub fn first_down(&self) -> Option<u32> {
        self.shards.ids().find(|&shard| self.up.get_or_create(&[("shard", shard)]).get() == 0)
    }

    pub fn set_all_down(&self) {
        self.shards.ids().for_each(|shard| self.set(shard, false));
    }

    pub(super) fn set(&self, shard: u32, is_up: bool) {
        self.up.get_or_create(&[("shard", shard)]).set(is_up.into());
    }
}

//! Which servers have the bot.

use std::collections::HashSet;

use super::{Caller, Play};
use crate::model::{ServerId, Venue};
use crate::store::StoreError;

impl Play {
    pub async fn set_has_bot(&self, server: ServerId, has_bot: bool) -> Result<(), StoreError> {
        let now = self.clock.now();
        self.store
            .change_server(server, now, |server| {
                if has_bot { server.add_bot(now) } else { server.remove_bot(now) }
            })
            .await
    }

    /// Notices the servers of a shard that removed the bot, or took it back, while it was not listening.
    pub async fn sync_servers(
        &self,
        (shard, total): (u32, u32),
        present: &HashSet<ServerId>,
    ) -> Result<(), StoreError> {
        for (server, had_bot) in self.store.servers_of_shard(shard, total).await? {
            if had_bot != present.contains(&server) {
                self.set_has_bot(server, !had_bot).await?;
            }
        }
        Ok(())
    }

    /// Called before anything is stored for a server, so that it can be found when the server leaves.
    pub(super) async fn note_venue(&self, caller: &Caller) -> Result<(), StoreError> {
        match caller.venue {
            Venue::Server(id) if !self.store.server(id).await?.has_bot => {
                self.set_has_bot(id, true).await
            }
            _ => Ok(()),
        }
    }
}

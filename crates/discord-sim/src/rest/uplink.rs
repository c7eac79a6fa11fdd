//! The bot's link to Discord, which carries one upload at a time.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;

use crate::messages::Upload;

/// Tokio's mutex is fair, so uploads pass in order. One that the bot abandons frees the link.
#[derive(Clone, Default)]
pub struct Uplink(Arc<Mutex<()>>);

impl Uplink {
    pub(super) async fn carry(&self, uploads: &[Upload], bytes_per_second: u64) {
        let bytes: usize = uploads.iter().map(|upload| upload.bytes.len()).sum();
        let seconds = bytes as f64 / bytes_per_second.max(1) as f64;
        let _turn = self.0.lock().await;
        tokio::time::sleep(Duration::from_secs_f64(seconds)).await;
    }
}

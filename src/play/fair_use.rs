//! Keeps one member from using up the solver and the GIF encoder.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::Refusal;
use crate::model::UserId;

const MINUTE: Duration = Duration::from_secs(60);

/// Each member has a minute's allowance, which refills steadily.
pub struct FairUse {
    unit: Duration,
    /// When each member's allowance will be whole again.
    refilled_at: Mutex<HashMap<UserId, Instant>>,
}

impl FairUse {
    pub fn new(per_minute: u32) -> FairUse {
        FairUse { unit: MINUTE / per_minute.max(1), refilled_at: Mutex::default() }
    }

    pub fn spend(&self, user: UserId, units: u32, now: Instant) -> Result<(), Refusal> {
        let mut refilled_at = self.refilled_at.lock().unwrap_or_else(PoisonError::into_inner);
        if refilled_at.len() == refilled_at.capacity() {
            refilled_at.retain(|_, at| *at > now);
        }
        let owed =
            refilled_at.get(&user).map_or(Duration::ZERO, |at| at.saturating_duration_since(now));
        let owed = owed + MINUTE.min(self.unit * units);
        if owed > MINUTE {
            return Err(Refusal::TooFast {
                wait_seconds: (owed - MINUTE).as_secs_f64().ceil() as u64,
            });
        }
        refilled_at.insert(user, now + owed);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_allowance_is_per_member_and_returns_when_promised() {
        let (fair, start) = (FairUse::new(2), Instant::now());
        assert!(fair.spend(UserId(1), 2, start).is_ok());
        assert!(matches!(
            fair.spend(UserId(1), 1, start),
            Err(Refusal::TooFast { wait_seconds: 30 })
        ));
        assert!(fair.spend(UserId(2), 1, start).is_ok());
        assert!(fair.spend(UserId(1), 1, start + Duration::from_secs(30)).is_ok());
    }

    #[test]
    fn members_whose_allowance_is_whole_are_not_remembered() {
        let (fair, start) = (FairUse::new(60), Instant::now());
        for second in 0..10_000 {
            fair.spend(UserId(second), 1, start + Duration::from_secs(second as u64)).unwrap();
        }
        assert!(fair.refilled_at.lock().unwrap().len() < 10);
    }
}

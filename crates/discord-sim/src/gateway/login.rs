//! Identifying and resuming.

use std::time::Instant;

use serde::Deserialize;
use serde_json::{Value, json};

use super::sessions::Session;
use super::{Link, Order, RESUME_PATH, close, op};
use crate::state::{Snowflakes, State};
use crate::{BOT, Resumes, limits};

/// One attempt to log a shard in, accepted or not.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Identify {
    pub at: Instant,
    pub shard: u32,
    /// The total that the bot gave.
    pub shards: u32,
}

/// A close code, and the bot's mistake.
type Closure = (u16, String);

pub fn undecodable(error: serde_json::Error) -> Closure {
    (close::DECODE_ERROR, format!("undecodable payload: {error}"))
}

fn close_unless(holds: bool, code: u16, why: &str) -> Result<(), Closure> {
    if holds { Ok(()) } else { Err((code, why.to_owned())) }
}

#[derive(Deserialize)]
struct IdentifyData {
    token: String,
    intents: u64,
    shard: Option<(u32, u32)>,
}

#[derive(Deserialize)]
struct ResumeData {
    token: String,
    session_id: String,
    seq: u64,
}

impl State {
    fn admit(&self, link: &Link, token: &str) -> Result<(), Closure> {
        close_unless(
            !self.sessions.uses(link),
            close::ALREADY_AUTHENTICATED,
            "a second login on one connection",
        )?;
        close_unless(
            token.trim_start_matches("Bot ") == self.token,
            close::AUTHENTICATION_FAILED,
            "wrong token",
        )
    }

    pub(super) fn identify(&mut self, link: &Link, data: Value) -> Result<(), Closure> {
        let data: IdentifyData = serde_json::from_value(data).map_err(undecodable)?;
        let (shard, shards) = data.shard.unwrap_or((0, 1));
        let too_soon = self.is_too_soon(shard);
        self.sessions.identifies.push(Identify { at: Instant::now(), shard, shards });

        self.admit(link, &data.token)?;
        let remaining = self.settings.remaining_identifies;
        close_unless(remaining > 0, close::AUTHENTICATION_FAILED, "no identifies are left today")?;
        self.settings.remaining_identifies -= 1;
        close_unless(shard < shards, close::INVALID_SHARD, "the shard is not below the total")?;
        close_unless(
            data.intents & limits::PRIVILEGED_INTENTS == 0,
            close::DISALLOWED_INTENTS,
            "a privileged intent",
        )?;
        let guilds: Vec<_> = self
            .world
            .guilds()
            .filter(|&guild| Snowflakes::shard(guild, shards) == shard)
            .collect();
        close_unless(
            guilds.len() <= limits::GUILDS_IN_SHARD,
            close::SHARDING_REQUIRED,
            "too many guilds in a shard",
        )?;

        if too_soon {
            let why =
                format!("shard {shard} broke max_concurrency (see Settings::identify_interval)");
            self.gateway_violation(op::INVALID_SESSION.into(), &why);
            link.send(op::INVALID_SESSION, json!(false));
        } else if let Some(code) = self.settings.refuse_identifies {
            link.order(Order::Close(code));
        } else {
            let session = Session::new(self.ids.next().to_string(), shard, shards, link.clone());
            self.welcome(session, &guilds);
        }
        Ok(())
    }

    fn is_too_soon(&self, shard: u32) -> bool {
        let bucket = |shard: u32| shard % self.settings.max_concurrency.max(1);
        // A client times its logins from when it starts to connect, so allow for jitter.
        let interval = self.settings.identify_interval.mul_f64(0.9);
        let mut recent = self
            .sessions
            .identifies
            .iter()
            .rev()
            .take_while(|earlier| earlier.at.elapsed() < interval);
        recent.any(|earlier| bucket(earlier.shard) == bucket(shard))
    }

    fn welcome(&mut self, mut session: Session, guilds: &[u64]) {
        let unavailable: Vec<_> =
            guilds.iter().map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect();
        let ready = json!({
            "v": 10, "user": self.world.user_json(BOT), "guilds": unavailable,
            "session_id": session.id, "shard": [session.shard, session.shards],
            "resume_gateway_url": self.gateway_url() + RESUME_PATH,
            "application": { "id": BOT.to_string(), "flags": 0 },
        });
        session.dispatch("READY", &ready);
        for &guild in guilds {
            session.dispatch("GUILD_CREATE", &self.world.joined_guild_json(guild));
        }
        self.sessions.open(session);
    }

    pub(super) fn resume(&mut self, link: &Link, data: Value) -> Result<(), Closure> {
        let data: ResumeData = serde_json::from_value(data).map_err(undecodable)?;
        self.admit(link, &data.token)?;
        let mut policy = self.settings.resumes;
        if self.settings.strict_resume_url && !link.at_resume_url {
            self.gateway_violation(
                op::INVALID_SESSION.into(),
                "a resume away from resume_gateway_url",
            );
            policy = Resumes::Refuse;
        }
        let resumed =
            policy == Resumes::Accept && self.sessions.resume(&data.session_id, data.seq, link);
        if !resumed && policy != Resumes::Hang {
            self.sessions.forget(&data.session_id);
            link.send(op::INVALID_SESSION, json!(false));
        }
        if matches!(policy, Resumes::Hang | Resumes::RefuseThenHang) {
            link.order(Order::Silence);
        }
        Ok(())
    }
}

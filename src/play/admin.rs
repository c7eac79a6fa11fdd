//! `/peg-admin`.

use jiff::tz::TimeZone;

use super::{AdminCommand, Answer, Caller, Play, Refusal, View};
use crate::model::{Server, parse_time, parse_zone, zones_like};

const SUGGESTIONS: usize = 4;

impl Play {
    pub(super) async fn administer(&self, caller: &Caller, command: AdminCommand) -> Answer {
        let id = caller.server.ok_or(Refusal::ServerOnly)?;
        if !caller.is_admin {
            return Err(Refusal::AdminOnly.into());
        }
        let now = self.clock.now();
        match command {
            AdminCommand::Daily { channel, time, zone, missing } => {
                let time = parse_time(&time).ok_or(Refusal::BadTime)?;
                let zone = zone.as_deref().map_or(Ok(TimeZone::UTC), read_zone)?;
                if !missing.is_empty() {
                    return Err(Refusal::MissingRights(channel, missing).into());
                }
                let schedule = |server: &mut Server| server.schedule(channel, time, zone, now);
                self.store.change_server(id, schedule).await?;
            }
            AdminCommand::Off => self.store.change_server(id, |server| server.stop(now)).await?,
            AdminCommand::Status => {}
            AdminCommand::Strike { member: (user, name) } => {
                let day = self.calendar(Some(id)).await?.today(now);
                return match self.store.strike(id, user, day, now).await? {
                    true => Ok(View::Struck { name, day }.privately()),
                    false => Err(Refusal::NothingToStrike.into()),
                };
            }
        }
        Ok(View::Schedule { server: Box::new(self.store.server(id).await?), now }.privately())
    }
}

fn read_zone(text: &str) -> Result<TimeZone, Refusal> {
    parse_zone(text)
        .ok_or_else(|| Refusal::UnknownZone { suggestions: zones_like(text, SUGGESTIONS) })
}

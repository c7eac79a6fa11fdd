//! `/peg-admin`.

use jiff::tz::TimeZone;

use super::days::numbered;
use super::{AdminCommand, Answer, Caller, Play, Refusal, View};
use crate::model::{Calendar, Server, Venue, parse_time, parse_zone, zones_like};
use crate::store::Entry;

const SUGGESTIONS: usize = 4;

impl Play {
    pub(super) async fn administer(&self, caller: &Caller, command: AdminCommand) -> Answer {
        let Venue::Server(id) = caller.venue else { return Err(Refusal::NeedsTheBot.into()) };
        if !caller.is_admin {
            return Err(Refusal::AdminOnly.into());
        }
        self.note_venue(caller).await?;
        let now = self.clock.now();
        match command {
            AdminCommand::Daily { channel, time, zone, missing } => {
                let time = parse_time(&time).ok_or(Refusal::BadTime)?;
                let zone = zone.as_deref().map(read_zone).transpose()?;
                if !missing.is_empty() {
                    return Err(Refusal::MissingPermissions(channel, missing).into());
                }
                let schedule = |server: &mut Server| {
                    let zone = zone.unwrap_or_else(|| server.schedule.zone.clone());
                    server.start_posting(channel, Calendar { time, zone }, now)
                };
                self.store.change_server(id, now, schedule).await?;
            }
            AdminCommand::Off => {
                self.store.change_server(id, now, |server| server.stop_posting(now)).await?
            }
            AdminCommand::Status => {}
            AdminCommand::Strike { member: (user, name), number } => {
                let day = numbered(number, self.today(Some(id)).await?)?;
                return match self.store.strike(Entry { server: id, user, day }, now).await? {
                    true => Ok(View::Struck { name, day }.privately()),
                    false => Err(Refusal::NothingToStrike(day).into()),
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

//! A server's schedule, and the bookkeeping that posts each day's card exactly once.
//!
//! Sending and recording cannot be one step. So the intent is recorded first, as [`Sending`], and
//! whoever finds it still there looks in the channel before sending again.

use jiff::civil::Time;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::{Calendar, ChannelId, Day, MessageId, ServerId};

/// How long a process may take over a post before another tries.
const LEASE: SignedDuration = SignedDuration::from_secs(15);
/// A card that was due shortly before midnight may still go out this much later.
const GRACE: SignedDuration = SignedDuration::from_hours(6);
const LONGEST_RETRY_SECONDS: i64 = 300;

#[derive(Clone, Debug, PartialEq)]
pub struct Server {
    pub id: ServerId,
    pub calendar: Calendar,
    /// Where the card goes, unless the post is off.
    pub channel: Option<ChannelId>,
    pub posted: Option<Day>,
    /// `None` while the post is off or paused.
    pub next_post_at: Option<Timestamp>,
    pub sending: Option<Sending>,
    pub failures: u32,
    /// Why the last post failed.
    pub trouble: Option<String>,
}

/// An attempt to post that may or may not have arrived.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sending {
    pub day: Day,
    pub channel: ChannelId,
    pub since: Timestamp,
}

/// A card that this process has undertaken to post.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Post {
    pub server: ServerId,
    pub channel: ChannelId,
    pub day: Day,
    pub earlier: Option<Sending>,
}

/// A message that shows a day's standings and is kept up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    pub server: ServerId,
    pub channel: ChannelId,
    pub message: MessageId,
    pub day: Day,
}

impl Server {
    pub fn new(id: ServerId) -> Server {
        Server {
            id,
            calendar: Calendar::default(),
            channel: None,
            posted: None,
            next_post_at: None,
            sending: None,
            failures: 0,
            trouble: None,
        }
    }

    pub fn schedule(&mut self, channel: ChannelId, time: Time, zone: TimeZone, now: Timestamp) {
        self.move_days(time, zone, now);
        (self.channel, self.failures, self.trouble) = (Some(channel), 0, None);
        self.plan(self.calendar.local_day(now).max(self.calendar.earliest));
    }

    pub fn stop(&mut self, now: Timestamp) {
        self.move_days(Time::midnight(), TimeZone::UTC, now);
        (self.channel, self.next_post_at, self.trouble) = (None, None, None);
    }

    fn move_days(&mut self, time: Time, zone: TimeZone, now: Timestamp) {
        let open = self.calendar.today(now);
        (self.calendar.time, self.calendar.zone) = (time, zone);
        let shown = self.posted.max(self.sending.map(|sending| sending.day)).unwrap_or(Day::FIRST);
        self.calendar.earliest = open.min(self.calendar.local_day(now)).max(shown);
    }

    /// Plans the post of `day`, or of the first day after it that has had none.
    fn plan(&mut self, day: Day) {
        let unposted = self.posted.map_or(day, |posted| day.max(posted + 1));
        self.next_post_at = self.channel.map(|_| self.calendar.opens(unposted));
    }

    /// Takes on the post that is due, if one is.
    pub fn claim_post(&mut self, now: Timestamp) -> Option<Post> {
        self.next_post_at.filter(|&due| due <= now)?;
        let (channel, day) = (self.channel?, self.calendar.today(now));
        let missed = day < self.calendar.local_day(now) && now > self.calendar.opens(day) + GRACE;
        if missed || self.posted >= Some(day) {
            self.plan(day + 1);
            return None;
        }
        let earlier = self.sending.filter(|sending| sending.day == day);
        self.sending = earlier.or(Some(Sending { day, channel, since: now }));
        self.next_post_at = Some(now + LEASE);
        Some(Post { server: self.id, channel, day, earlier })
    }

    /// The card is not where it was sent before, and is now going to `post`'s channel.
    pub fn redirect(&mut self, post: Post, now: Timestamp) {
        self.sending = Some(Sending { day: post.day, channel: post.channel, since: now });
    }

    pub fn record_post(&mut self, day: Day) {
        self.posted = self.posted.max(Some(day));
        (self.sending, self.failures, self.trouble) = (None, 0, None);
        self.plan(day + 1);
    }

    pub fn retry_post(&mut self, trouble: String, at_least: SignedDuration, now: Timestamp) {
        let backoff =
            SignedDuration::from_secs(LONGEST_RETRY_SECONDS.min(1 << self.failures.min(9)));
        self.next_post_at = self.next_post_at.map(|_| now + backoff.max(at_least));
        (self.failures, self.trouble) = (self.failures + 1, Some(trouble));
    }

    /// Stops trying until an admin schedules the post again.
    pub fn pause(&mut self, trouble: String) {
        if self.channel.is_some() {
            (self.next_post_at, self.trouble) = (None, Some(trouble));
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::model::{parse_time, parse_zone};

    fn at(text: &str) -> Timestamp {
        format!("2027-01-{text}:00Z").parse().unwrap()
    }

    fn schedule(server: &mut Server, time: &str, zone: &str, now: &str) {
        server.schedule(
            ChannelId(1),
            parse_time(time).unwrap(),
            parse_zone(zone).unwrap(),
            at(now),
        );
    }

    /// The day of the month whose card goes out, if any does.
    fn post(server: &mut Server, now: &str) -> Option<i8> {
        let day = server.claim_post(at(now))?.day;
        server.record_post(day);
        Some(day.date().day())
    }

    fn posting_at(time: &str, zone: &str) -> Server {
        let mut server = Server::new(ServerId(1));
        schedule(&mut server, time, zone, "10T10:00");
        server
    }

    #[test]
    fn a_time_that_has_passed_posts_now_and_a_later_one_waits() {
        assert_eq!(post(&mut posting_at("9:00", "UTC"), "10T10:00"), Some(10));
        let mut later = posting_at("11:00", "UTC");
        assert_eq!(later.calendar.today(at("10T10:00")).date(), date(2027, 1, 10));
        assert_eq!(post(&mut later, "10T10:59"), None);
        assert_eq!(post(&mut later, "10T11:00"), Some(10));
    }

    #[test]
    fn a_changed_time_or_zone_never_repeats_a_card() {
        let mut server = posting_at("9:00", "Pacific/Auckland");
        assert_eq!(post(&mut server, "10T20:00"), Some(11));
        schedule(&mut server, "13:00", "America/Los_Angeles", "10T20:30");
        assert_eq!(server.calendar.today(at("10T21:00")).date().day(), 11);
        assert_eq!(post(&mut server, "10T21:00"), None);
        assert_eq!(post(&mut server, "11T21:00"), None);
        assert_eq!(post(&mut server, "12T21:00"), Some(12));
    }

    #[test]
    fn after_days_of_downtime_only_todays_card_goes_out() {
        let mut server = posting_at("9:00", "UTC");
        assert_eq!(post(&mut server, "14T08:00"), None);
        assert_eq!(post(&mut server, "14T09:00"), Some(14));
        assert_eq!(post(&mut server, "18T15:00"), Some(18));
        assert_eq!(post(&mut server, "18T15:01"), None);
    }

    #[test]
    fn a_card_held_up_over_midnight_still_goes_out() {
        assert_eq!(post(&mut posting_at("23:59", "UTC"), "11T00:05"), Some(10));
    }

    #[test]
    fn an_unrecorded_post_is_taken_up_again_with_a_warning() {
        let mut server = posting_at("9:00", "UTC");
        assert_eq!(server.claim_post(at("10T10:00")).unwrap().earlier, None);
        assert_eq!(server.claim_post(at("10T10:00")), None);
        assert_eq!(
            server.claim_post(at("10T10:01")).unwrap().earlier.unwrap().since,
            at("10T10:00")
        );
    }
}

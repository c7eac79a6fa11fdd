//! When one daily puzzle gives way to the next, and how people write times and zones.

use jiff::Timestamp;
use jiff::civil::Time;
use jiff::tz::{self, TimeZone};

use super::Day;

/// A server's days. Each starts at `time` in `zone`; by default at midnight UTC.
#[derive(Clone, Debug, PartialEq)]
pub struct Calendar {
    pub time: Time,
    pub zone: TimeZone,
    /// Keeps the day from going back when the time or the zone is changed.
    pub earliest: Day,
}

impl Default for Calendar {
    fn default() -> Calendar {
        Calendar { time: Time::midnight(), zone: TimeZone::UTC, earliest: Day::FIRST }
    }
}

impl Calendar {
    /// The day whose puzzle is open.
    pub fn today(&self, now: Timestamp) -> Day {
        let local = self.local_day(now);
        self.earliest.max(if now >= self.opens(local) { local } else { local - 1 })
    }

    /// The date on the wall, whether or not its puzzle has opened.
    pub fn local_day(&self, now: Timestamp) -> Day {
        Day::of(self.zone.to_datetime(now).date())
    }

    /// A time that the clocks skip moves forward with them; one that they repeat counts once.
    pub fn opens(&self, day: Day) -> Timestamp {
        self.zone.to_timestamp(day.date().to_datetime(self.time)).unwrap_or(Timestamp::MAX)
    }

    pub fn closes(&self, day: Day) -> Timestamp {
        self.opens(day + 1)
    }

    pub fn zone_name(&self) -> &str {
        self.zone.iana_name().unwrap_or("UTC")
    }
}

/// Reads `9:00`, `09:00`, `0900`, `9`, `9am`, `9:30 p.m.`, `21.30`, `21h30`, `noon`, `midnight`.
pub fn parse_time(text: &str) -> Option<Time> {
    let text: String = text.to_lowercase().split_whitespace().collect();
    let text = match text.as_str() {
        "noon" | "midday" => "12pm".to_owned(),
        "midnight" => "12am".to_owned(),
        other => other.replace("a.m.", "am").replace("p.m.", "pm"),
    };
    let (clock, afternoon) = match (text.strip_suffix("am"), text.strip_suffix("pm")) {
        (Some(clock), _) => (clock, Some(false)),
        (_, Some(clock)) => (clock, Some(true)),
        _ => (text.trim_end_matches('h'), None),
    };
    let (hour, minute) = match clock.split_once([':', '.', 'h']) {
        Some(parts) => parts,
        None if clock.len() > 2 => clock.split_at_checked(clock.len() - 2)?,
        None => (clock, "00"),
    };
    if minute.len() != 2 || !hour.chars().chain(minute.chars()).all(|c| c.is_ascii_digit()) {
        return None;
    }
    let hour = match (hour.parse::<i8>().ok()?, afternoon) {
        (hour, None) => hour,
        (hour @ 1..=12, Some(afternoon)) => hour % 12 + 12 * i8::from(afternoon),
        _ => return None,
    };
    Time::new(hour, minute.parse().ok()?, 0, 0).ok()
}

/// Reads an IANA name in any letter case, or the city alone.
pub fn parse_zone(text: &str) -> Option<TimeZone> {
    let wanted = zone_key(text);
    let by_city = || zone_names().find(|name| city(&zone_key(name)) == wanted);
    tz::db()
        .get(&wanted)
        .ok()
        .or_else(|| tz::db().get(&by_city()?).ok())
        .filter(|z| !z.is_unknown())
}

/// Zone names, those most like `text` first.
pub fn zones_like(text: &str, most: usize) -> Vec<String> {
    let wanted = zone_key(text);
    let mut names: Vec<String> = zone_names().collect();
    names.sort_by_cached_key(|name| {
        let key = zone_key(name);
        let likeness = strsim::jaro_winkler(city(&key), city(&wanted));
        (!key.contains(&wanted), (-1e3 * likeness) as i32, key)
    });
    names.truncate(most);
    names
}

fn zone_names() -> impl Iterator<Item = String> {
    tz::db().available().map(|name| name.to_string())
}

fn zone_key(text: &str) -> String {
    let words = |part: &str| part.split_whitespace().collect::<Vec<_>>().join("_");
    text.to_lowercase().split('/').map(words).collect::<Vec<_>>().join("/")
}

fn city(key: &str) -> &str {
    key.rsplit('/').next().unwrap_or(key)
}

#[cfg(test)]
mod tests {
    use jiff::civil::{date, time};

    use super::*;

    #[test]
    fn times_are_read_as_people_write_them() {
        let spellings = [
            (["9:00", "9am", " 9 A.M. ", "0900", "9", "9h"].as_slice(), time(9, 0, 0, 0)),
            (&["21.30", "9:30pm", "9.30 PM", "21h30", "2130"], time(21, 30, 0, 0)),
            (&["12am", "midnight", "00:00"], time(0, 0, 0, 0)),
            (&["12pm", "Noon"], time(12, 0, 0, 0)),
        ];
        for (texts, meant) in spellings {
            texts.iter().for_each(|text| assert_eq!(parse_time(text), Some(meant), "{text}"));
        }
        for wrong in ["", "25:00", "9:60", "13pm", "9:5", "-1:00", "soon", "é9"] {
            assert_eq!(parse_time(wrong), None, "{wrong}");
        }
    }

    #[test]
    fn zones_are_read_in_any_case_or_suggested() {
        let name = |text| parse_zone(text).and_then(|zone| zone.iana_name().map(str::to_owned));
        assert_eq!(name("europe/berlin").as_deref(), Some("Europe/Berlin"));
        assert_eq!(name(" new york ").as_deref(), Some("America/New_York"));
        assert_eq!(name("Europe/Berln"), None);
        assert_eq!(zones_like("Europe/Berln", 1), ["Europe/Berlin"]);
    }

    #[test]
    fn a_skipped_or_repeated_time_opens_the_day_once() {
        let zone = parse_zone("Europe/Berlin").unwrap();
        let calendar = Calendar { time: time(2, 30, 0, 0), zone, ..Calendar::default() };
        let opens = |on| calendar.opens(Day::of(on)).to_string();
        assert_eq!(opens(date(2027, 3, 28)), "2027-03-28T01:30:00Z");
        assert_eq!(opens(date(2027, 10, 31)), "2027-10-31T00:30:00Z");
        let repeated_0210 = "2027-10-31T01:10:00Z".parse().unwrap();
        assert_eq!(calendar.today(repeated_0210).date(), date(2027, 10, 31));
    }
}

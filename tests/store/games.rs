use futures_util::future::join_all;

use super::*;
use pegbot::model::{Outage, Race, Racer, Server, Shards};

on_both_databases!(
    of_many_presses_at_once_one_is_saved,
    a_channel_has_one_game_and_a_replaced_one_is_frozen,
    a_member_has_one_attempt_at_a_puzzle,
    a_race_ends_when_its_last_racer_has_finished,
    processes_take_turns_and_share_servers_by_shard,
    a_long_silence_is_recorded_as_an_outage,
);

const OPEN: Mode = Mode::Channel { solo: false };

async fn of_many_presses_at_once_one_is_saved(store: &Install) {
    let seen = game(OPEN, 1);
    assert!(store.start_channel_game(&seen, None).await.unwrap());
    let press = async |jump| {
        let mut game = Game { jumps: jumps(jump), ..seen.clone() };
        store.save(&mut game, None, now()).await.unwrap().then_some(game)
    };
    let saved: Vec<Game> = join_all(["4-1", "6-1"].repeat(4).into_iter().map(press))
        .await
        .into_iter()
        .flatten()
        .collect();
    assert_eq!(saved, [store.game(seen.id).await.unwrap().unwrap()]);
    assert!(!store.count_hint(&mut seen.clone()).await.unwrap(), "a hint for the old position");
}

async fn a_channel_has_one_game_and_a_replaced_one_is_frozen(store: &Install) {
    let (mut first, second, late) = (game(OPEN, 1), game(OPEN, 2), game(OPEN, 3));
    assert!(store.start_channel_game(&first, None).await.unwrap());
    assert!(store.start_channel_game(&second, Some(first.id)).await.unwrap());
    assert!(!store.start_channel_game(&late, Some(first.id)).await.unwrap());
    assert_eq!(store.channel_game(CHANNEL).await.unwrap(), Some(second));
    assert!(!store.save(&mut first, None, now()).await.unwrap());
}

async fn a_member_has_one_attempt_at_a_puzzle(store: &Install) {
    let press = async |day| store.resume_or_start(&game(Mode::Daily(day), 1)).await.unwrap().id;
    let ids = join_all([DAY, DAY, DAY, DAY + 1].map(press)).await;
    assert!(ids[0] == ids[1] && ids[1] == ids[2] && ids[2] != ids[3], "{ids:?}");
}

async fn a_race_ends_when_its_last_racer_has_finished(store: &Install) {
    let race = Race::new((SERVER, CHANNEL), UserId(1), game(OPEN, 1).opening, now());
    store.create_race(&race).await.unwrap();
    let join = |user| {
        let racer =
            Racer { user: UserId(user), name: "'; DROP TABLE games; --".into(), reply_token: None };
        store.change_race(race.id, |_, racers| racers.push(racer))
    };
    join_all([1, 2].map(join)).await;
    assert_eq!(store.racers(race.id).await.unwrap()[1].name, "'; DROP TABLE games; --");
    for (user, ends_at) in [(1, race.ends_at), (2, now())] {
        let mut board = store.resume_or_start(&game(Mode::Race(race.id), user)).await.unwrap();
        board.settled = true;
        store.save(&mut board, Some(Outcome::RaceProgress(race.id)), now()).await.unwrap();
        assert_eq!(store.race(race.id).await.unwrap().unwrap().ends_at, ends_at);
    }
}

async fn processes_take_turns_and_share_servers_by_shard(store: &Install) {
    let hold = SignedDuration::from_secs(5);
    let taken = join_all([0, 0, 0, 1].map(|bucket| store.take_login(bucket, hold, now()))).await;
    assert_eq!(taken.into_iter().filter(|taken| *taken.as_ref().unwrap()).count(), 2);
    assert!(store.take_login(0, hold, now() + hold).await.unwrap());

    let ids: Vec<ServerId> =
        (0..4).map(|shard| ServerId((300_000_000_000 + shard) << 22)).collect();
    for &id in &ids {
        let schedule = |server: &mut Server| {
            server.schedule(CHANNEL, Default::default(), jiff::tz::TimeZone::UTC, now())
        };
        store.change_server(id, schedule).await.unwrap();
    }
    let mut due = store.servers_due("1-2/4".parse().unwrap(), now(), 10).await.unwrap();
    due.sort();
    assert_eq!(due, ids[1..3]);
    let claims =
        join_all([(); 5].map(|()| store.change_server(ids[0], |server| server.claim_post(now()))))
            .await;
    assert_eq!(claims.into_iter().filter_map(Result::unwrap).count(), 1);
}

async fn a_long_silence_is_recorded_as_an_outage(store: &Install) {
    let from = now() + SignedDuration::from_mins(59);
    for beat in [now(), from, days_later(2)] {
        store.heartbeat(Shards::all(2), beat).await.unwrap();
    }
    assert_eq!(store.outages().await.unwrap(), [Outage { from, until: days_later(2) }]);
}

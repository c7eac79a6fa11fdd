//! What happens when time runs out.

use super::*;
use pegbot::model::{Game, Mode, Opening, Period, Phase, Race, RaceAction, Score};
use pegbot::play::Command;
use pegbot::store::Outcome;

const FRIDAY_NOON: &str = "2026-12-25T12:00:00Z";
const FRIDAY: Day = Day(359);
const HOUR: i64 = 3600;

#[tokio::test]
async fn an_attempt_outlives_the_token_and_its_clock_keeps_running() {
    let (world, ann) = (World::at(FRIDAY_NOON).await, member(2, 201));
    let winning_jump = world.play_all_but_the_last(&ann, FRIDAY).await;
    world.wait(2 * HOUR + 5);
    assert!(world.read(&ann, winning_jump).await.contains("1 peg · no hints · 2:00:05"));
}

#[tokio::test]
async fn a_win_after_the_puzzle_has_closed_is_not_ranked() {
    let (world, ann) = (World::at(FRIDAY_NOON).await, member(2, 201));
    let winning_jump = world.play_all_but_the_last(&ann, FRIDAY).await;
    world.wait(12 * HOUR);
    assert!(world.read(&ann, winning_jump).await.contains("unranked"));
    assert_eq!(world.store.results(ann.user).await.unwrap(), []);
}

#[tokio::test]
async fn the_next_card_carries_the_podium_and_the_streak() {
    let (world, ann) = (World::at(FRIDAY_NOON).await, member(2, 201));
    world.schedule(201, "9am", "UTC").await;
    world.do_chores().await;
    world.ask(&ann, world.play_all_but_the_last(&ann, FRIDAY).await).await;
    world.wait(21 * HOUR);
    world.do_chores().await;
    let next = world.discord.posts(channel_of(201)).remove(1);
    let podium = next.text().split_once("Yesterday's podium").unwrap().1.to_owned();
    assert!(podium.contains("member 2") && podium.contains("streak: **1 day**"), "{podium}");
    assert_eq!(next.labels(), ["Play", "Yesterday's solution"]);
}

#[tokio::test]
async fn the_embargo_lasts_until_the_last_server_has_closed_the_puzzle() {
    let (world, ann) = (World::at(FRIDAY_NOON).await, member(2, 202));
    world.schedule(201, "9am", "UTC").await;
    world.do_chores().await;
    let solve =
        Request::Press(Press::Solve(world.store.puzzle(FRIDAY).await.unwrap().unwrap().problem));
    world.wait(20 * HOUR);
    assert!(world.read(&ann, solve.clone()).await.contains("still competing"));
    world.wait(HOUR);
    assert!(matches!(world.ask(&ann, solve).await, View::Line { .. }));
}

#[tokio::test]
async fn a_solution_seen_in_an_earlier_zone_forfeits_the_ranking_in_a_later_one() {
    let world = World::at(FRIDAY_NOON).await;
    world.schedule(201, "9am", "UTC").await;
    world.wait(13 * HOUR);
    world.ask(&member(2, 202), Request::Press(Press::Daily(FRIDAY, DailyAction::Solution))).await;
    let ann = member(2, 201);
    world.ask(&ann, world.play_all_but_the_last(&ann, FRIDAY).await).await;
    assert_eq!(world.store.results(ann.user).await.unwrap(), []);
}

async fn lobby(world: &World) -> Race {
    match world
        .ask(&member(2, 201), Request::Command(Command::Race { board: "english".into() }))
        .await
    {
        View::Race(view) => view.race,
        _ => panic!("a lobby is shown"),
    }
}

/// The phase in which the public message is next drawn, after `seconds`.
async fn drawn_after(world: &World, race: &Race, seconds: i64) -> Option<Phase> {
    world.wait(seconds);
    world.bot.play.chores(Shards::all(1), 9).await.unwrap().first()?;
    let update = world.bot.play.update_race(race.id).await.unwrap()?;
    world.bot.play.race_updated(&update.race).await.unwrap();
    if let View::Race(view) = update.view { Some(view.phase) } else { None }
}

#[tokio::test]
async fn a_race_starts_and_times_out_by_itself() {
    let mut world = World::at(FRIDAY_NOON).await;
    let race = lobby(&world).await;
    let play = Request::Press(Press::Race(race.id, RaceAction::Play));
    for user in [2, 3] {
        world.ask(&member(user, 201), play.clone()).await;
    }
    assert_eq!(drawn_after(&world, &race, 2).await, Some(Phase::Lobby));
    assert_eq!(drawn_after(&world, &race, 57).await, None);
    assert_eq!(drawn_after(&world, &race, 1).await, Some(Phase::Running));
    world.reboot().await;
    assert_eq!(drawn_after(&world, &race, 600).await, Some(Phase::Over));
    assert_eq!(drawn_after(&world, &race, HOUR).await, None);
    assert!(world.read(&member(2, 201), play).await.contains("over"));
}

#[tokio::test]
async fn a_lobby_that_nobody_starts_closes() {
    let world = World::at(FRIDAY_NOON).await;
    let race = lobby(&world).await;
    world.ask(&member(2, 201), Request::Press(Press::Race(race.id, RaceAction::Play))).await;
    assert_eq!(drawn_after(&world, &race, 2).await, Some(Phase::Lobby));
    assert_eq!(drawn_after(&world, &race, 600).await, Some(Phase::Abandoned));
    assert_eq!(world.store.racers(race.id).await.unwrap()[0].reply_token, None);
}

#[tokio::test]
async fn a_ranking_of_5000_stays_inside_discords_limits() {
    let world = World::at(FRIDAY_NOON).await;
    let opening = Opening::new(peg_solver::notation::start("cross").unwrap());
    let (server, name) = (ServerId(201), "*🎉".repeat(16));
    for user in (1..=5000).map(UserId) {
        let fresh = Game::new(
            Mode::Daily(FRIDAY),
            (Some(server), ChannelId(1)),
            user,
            opening,
            world.now(),
        );
        let score =
            Score { solved: true, pegs: 1, hints: 100, seconds: 80_000 + (user.0 as u32 - 1) / 4 };
        world.store.enter(server, (user, &name), FRIDAY, world.now()).await.unwrap();
        let mut attempt = world.store.resume_or_start(&fresh).await.unwrap();
        world
            .store
            .save(&mut attempt, Some(Outcome::Daily(FRIDAY, score)), world.now())
            .await
            .unwrap();
    }
    world.schedule(201, "9am", "UTC").await;
    world.do_chores().await;
    assert!(world.discord.posts(channel_of(201))[0].text().contains("5000 players"));
    assert_eq!(world.discord.violations(), []);
    for period in Period::ALL {
        let last = world
            .read(
                &member(1, 201),
                Request::Press(Press::Ranking { period, day: FRIDAY, page: 499 }),
            )
            .await;
        let places: Vec<&str> = last.lines().filter_map(|line| line.split('`').nth(1)).collect();
        assert_eq!(
            places,
            [&["4989."; 2][..], &["4993."; 4], &["4997."; 4]].concat(),
            "ties run over the page's edge"
        );
        assert!(last.encode_utf16().count() < 2000);
    }
}

//! An install with something in every table. `tests/fixtures/database-1.sqlite` is a backup of it.

use jiff::civil::time;
use peg_render::Theme;

use super::*;
use pegbot::model::{
    Card, DailyPuzzle, GameId, MessageId, Origin, Outage, Period, Preferences, Race, RaceId, Racer,
    Record, Server, Shards, parse_zone,
};

pub const MEMBER: UserId = UserId(777_000_111);
const PREFERENCES: Preferences = Preferences { theme: Theme::HighContrast, text_board: true };
const RECORD: Record = Record {
    board: Board::Triangle,
    origin: Origin::Classic,
    helped: true,
    wins: 1,
    moves: 11,
    seconds: 75,
};
const CARD: Card = Card { server: SERVER, channel: CHANNEL, message: MessageId(400), day: DAY };

fn channel_game() -> Game {
    let fresh = game(Mode::Channel { solo: true }, MEMBER.0);
    Game {
        id: GameId(0x5f3a),
        jumps: jumps("4-1 6-4"),
        coach: true,
        assisted: true,
        par: Some(10),
        ..fresh
    }
}

fn puzzle() -> DailyPuzzle {
    let problem = channel_game().opening.problem;
    let solution = jumps("4-1 6-4 15-6 3-10 13-6 11-13 14-12 12-5 10-3 7-2 1-4 4-6 6-1");
    DailyPuzzle { day: DAY, problem, solution, difficulty: 7.125 }
}

fn race() -> Race {
    Race {
        id: RaceId(0x7ace),
        ..Race::new((SERVER, CHANNEL), MEMBER, channel_game().opening, now())
    }
}

fn racer() -> Racer {
    Racer { user: MEMBER, name: "שלום 🎉".into(), reply_token: Some("waiting".into()) }
}

fn schedule(server: &mut Server) {
    server.schedule(CHANNEL, time(9, 30, 0, 0), parse_zone("Europe/Berlin").unwrap(), now());
    server.claim_post(now());
    server.retry_post("a fault".into(), SignedDuration::ZERO, now());
}

pub async fn fill(store: &Store) {
    store.secret().await.unwrap();
    store.start_channel_game(&channel_game(), None).await.unwrap();
    store.save(&mut channel_game(), Some(Outcome::Win(MEMBER, RECORD)), now()).await.unwrap();
    store.set_preferences(MEMBER, PREFERENCES).await.unwrap();
    store.keep_puzzle(puzzle()).await.unwrap();
    store.embargo(puzzle().problem.position, days_later(1)).await.unwrap();
    store.follow_card(CARD, true, now()).await.unwrap();
    finish(store, MEMBER.0, DAY, score(1, 2, 30)).await;
    store.change_server(SERVER, schedule).await.unwrap();
    store.create_race(&race()).await.unwrap();
    store.change_race(race().id, |_, racers| racers.push(racer())).await.unwrap();
    store.take_login(0, SignedDuration::from_secs(5), now()).await.unwrap();
    for beat in [days_later(-1), now()] {
        store.heartbeat(Shards::all(1), beat).await.unwrap();
    }
}

pub async fn assert_whole(store: &Store) {
    assert_eq!(
        store.channel_game(CHANNEL).await.unwrap(),
        Some(Game { revision: 1, ..channel_game() })
    );
    assert_eq!(store.records(MEMBER).await.unwrap(), [RECORD]);
    assert_eq!(store.preferences(MEMBER).await.unwrap(), PREFERENCES);
    assert_eq!(store.puzzle(DAY).await.unwrap(), Some(puzzle()));
    for image in puzzle().problem.position.images() {
        assert_eq!(store.embargo_end(image).await.unwrap(), Some(days_later(1)));
    }
    assert_eq!(store.outdated_cards(Shards::all(1), days_later(1), 9).await.unwrap(), [CARD]);
    assert_eq!(store.results(MEMBER).await.unwrap(), [(DAY, score(1, 2, 30))]);
    let attempt = store.resume_or_start(&game(Mode::Daily(DAY), MEMBER.0)).await.unwrap();
    assert_eq!(attempt.score, Some(score(1, 2, 30)));
    for period in Period::ALL {
        assert_eq!(
            store.standings(SERVER, period, DAY, 9).await.unwrap()[0].result.as_score(),
            score(1, 2, 30)
        );
    }
    assert_eq!(store.entrants(SERVER, DAY).await.unwrap(), 1);
    assert_eq!(store.server_wins(SERVER).await.unwrap(), [DAY]);
    let mut server = Server::new(SERVER);
    schedule(&mut server);
    assert_eq!(store.server(SERVER).await.unwrap(), server);
    assert_eq!(store.race(race().id).await.unwrap(), Some(race()));
    assert_eq!(store.racers(race().id).await.unwrap(), [racer()]);
    assert_eq!(store.outages().await.unwrap(), [Outage { from: days_later(-1), until: now() }]);
}

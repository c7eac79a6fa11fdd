-- A puzzle without a par, and a score without moves, are the first release's and keep its rule.
ALTER TABLE puzzles ADD COLUMN par BIGINT;
ALTER TABLE results ADD COLUMN score_moves BIGINT;
ALTER TABLE results ADD COLUMN shared BIGINT NOT NULL DEFAULT 0;

-- A game's mode may now be rated or streak. `number` is a race's round, or a puzzle's number.
-- `tries` has the pegs and hints of each, as in `4:0 3:1 1:0`.
ALTER TABLE games ADD COLUMN score_moves BIGINT;
ALTER TABLE games ADD COLUMN number BIGINT NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN tries TEXT NOT NULL DEFAULT '';
DROP INDEX one_board_a_racer;
CREATE UNIQUE INDEX one_board_a_round ON games (race_id, number, user_id) WHERE race_id IS NOT NULL;
CREATE UNIQUE INDEX one_open_puzzle ON games (user_id, mode)
    WHERE settled = 0 AND mode IN ('rated', 'streak');

-- `score_order` and `points` are as `Score` gives them. Day 4 was a Sunday.
ALTER TABLE entries ADD COLUMN score_moves BIGINT;
ALTER TABLE entries ADD COLUMN score_order BIGINT;
ALTER TABLE entries ADD COLUMN points BIGINT;
UPDATE entries SET
    score_order = (((score_pegs * 128 + score_pegs) * 2 + 1 - score_solved) * 1024 + score_hints)
        * 16777216 + score_seconds,
    points = CASE
        WHEN score_solved = 1 AND day % 7 = 4 THEN 100
        WHEN score_solved = 1 AND score_hints < 5 THEN 100 - 4 * score_hints
        WHEN score_pegs < 5 THEN 105 - 25 * score_pegs
        ELSE 0 END
WHERE score_pegs IS NOT NULL;
DROP INDEX entries_in_order;
CREATE INDEX entries_in_order ON entries (server_id, day, score_order, user_id);

-- `merit` is as `Tally` gives it.
ALTER TABLE standings ADD COLUMN points BIGINT NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN merit BIGINT NOT NULL DEFAULT 0;
-- A period's entries are the last `played` of the member's up to its end.
UPDATE standings SET points = (
    SELECT COALESCE(SUM(latest.points), 0) FROM (
        SELECT e.points, ROW_NUMBER() OVER (ORDER BY e.day DESC) AS back FROM entries e
        WHERE e.user_id = standings.user_id AND e.server_id + 0 = standings.server_id
            AND e.day BETWEEN standings.last_day - 30 AND standings.last_day
            AND e.listed = 1 AND e.struck = 0
    ) latest WHERE back <= standings.played
) WHERE period <> 'all';
UPDATE standings SET merit = CASE period WHEN 'all' THEN solved ELSE 10 * (points + 50) / (played + 1) END;
DROP INDEX standings_in_order;
CREATE INDEX standings_in_order
    ON standings (server_id, period, last_day, merit DESC, played DESC, pegs, hints, seconds, user_id);

-- The numbered pool. `shape` keeps a pattern from coming twice.
CREATE TABLE rated_puzzles (
    number BIGINT NOT NULL PRIMARY KEY,
    shape BIGINT NOT NULL UNIQUE,
    board TEXT NOT NULL,
    pegs BIGINT NOT NULL,
    finish TEXT,
    rating BIGINT NOT NULL,
    deviation_millionths BIGINT NOT NULL,
    volatility_millionths BIGINT NOT NULL
);
CREATE INDEX rated_puzzles_by_rating ON rated_puzzles (rating);

CREATE TABLE puzzle_records (
    user_id BIGINT NOT NULL PRIMARY KEY,
    rating BIGINT NOT NULL,
    deviation_millionths BIGINT NOT NULL,
    volatility_millionths BIGINT NOT NULL,
    played BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    best_streak BIGINT NOT NULL
);

-- `serial` counts the member's rated puzzles.
CREATE TABLE rated_results (
    user_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    serial BIGINT NOT NULL,
    settled_at BIGINT NOT NULL,
    rating_before BIGINT NOT NULL,
    rating_after BIGINT NOT NULL,
    PRIMARY KEY (user_id, number)
);

-- The servers in whose ranking of ratings a member is: those where they asked for a rated puzzle.
CREATE TABLE rated_members (
    user_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, server_id)
);
CREATE INDEX rated_members_by_server ON rated_members (server_id);

-- A race's position and times are those of its current round.
ALTER TABLE races ADD COLUMN round BIGINT NOT NULL DEFAULT 1;
ALTER TABLE races ADD COLUMN rounds BIGINT NOT NULL DEFAULT 1;
ALTER TABLE races ADD COLUMN held BIGINT NOT NULL DEFAULT 0;
ALTER TABLE races ADD COLUMN recorded BIGINT NOT NULL DEFAULT 0;
ALTER TABLE races ADD COLUMN lobby_closes_at BIGINT NOT NULL DEFAULT 0;
UPDATE races SET lobby_closes_at = COALESCE(starts_at, ends_at);
CREATE INDEX unrecorded_races ON races (ends_at) WHERE recorded = 0;

CREATE TABLE race_records (
    user_id BIGINT NOT NULL PRIMARY KEY,
    races BIGINT NOT NULL,
    wins BIGINT NOT NULL
);

ALTER TABLE servers ADD COLUMN ping_role_id BIGINT;
ALTER TABLE servers ADD COLUMN wants_thread BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN has_thread BIGINT NOT NULL DEFAULT 0;

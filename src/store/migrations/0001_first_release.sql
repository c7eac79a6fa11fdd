-- One schema for SQLite and PostgreSQL, so only BIGINT and TEXT are used.
-- Times are Unix milliseconds, days are puzzle numbers, truth is 0 or 1, `pegs` is a bit for
-- each hole in reading order, a NULL `finish` is anywhere, and jumps read `4-1 6-4`.

CREATE TABLE settings (
    name TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE games (
    id BIGINT NOT NULL PRIMARY KEY,
    revision BIGINT NOT NULL,
    mode TEXT NOT NULL, -- channel, replaced, daily or race
    solo BIGINT NOT NULL,
    day BIGINT,
    race_id BIGINT,
    server_id BIGINT,
    channel_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    pegs BIGINT NOT NULL,
    finish TEXT,
    origin TEXT NOT NULL,
    jumps TEXT NOT NULL,
    hints BIGINT NOT NULL,
    assisted BIGINT NOT NULL,
    coach BIGINT NOT NULL,
    par BIGINT,
    started_at BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    deadline BIGINT,
    score_solved BIGINT,
    score_pegs BIGINT,
    score_hints BIGINT,
    score_seconds BIGINT,
    settled BIGINT NOT NULL
);
CREATE UNIQUE INDEX one_game_a_channel ON games (channel_id) WHERE mode = 'channel';
CREATE UNIQUE INDEX one_attempt_a_day ON games (user_id, day);
CREATE UNIQUE INDEX one_board_a_racer ON games (race_id, user_id) WHERE race_id IS NOT NULL;
CREATE INDEX games_by_server ON games (server_id);

CREATE TABLE members (
    user_id BIGINT NOT NULL PRIMARY KEY,
    theme TEXT NOT NULL,
    text_board BIGINT NOT NULL
);

CREATE TABLE records (
    user_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    origin TEXT NOT NULL,
    helped BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    moves BIGINT NOT NULL,
    seconds BIGINT NOT NULL,
    PRIMARY KEY (user_id, board, origin, helped)
);

CREATE TABLE puzzles (
    day BIGINT NOT NULL PRIMARY KEY,
    board TEXT NOT NULL,
    pegs BIGINT NOT NULL,
    finish TEXT,
    solution TEXT NOT NULL,
    difficulty_thousandths BIGINT NOT NULL
);

-- Positions that are being raced on, each as the least of its mirror images.
CREATE TABLE embargoes (
    board TEXT NOT NULL,
    pegs BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    PRIMARY KEY (board, pegs)
);

-- A member's one ranked result for a day.
CREATE TABLE results (
    user_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    score_solved BIGINT NOT NULL,
    score_pegs BIGINT NOT NULL,
    score_hints BIGINT NOT NULL,
    score_seconds BIGINT NOT NULL,
    PRIMARY KEY (user_id, day)
);

-- The servers in whose rankings a result counts: those where the member pressed Play.
CREATE TABLE entries (
    user_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    struck BIGINT NOT NULL,
    PRIMARY KEY (user_id, day, server_id)
);
CREATE INDEX entries_by_server ON entries (server_id, day);

-- Results added up for each period, so that a page of a ranking is read straight off an index.
CREATE TABLE standings (
    user_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    last_day BIGINT NOT NULL,
    name TEXT NOT NULL,
    solved BIGINT NOT NULL,
    played BIGINT NOT NULL,
    pegs BIGINT NOT NULL,
    hints BIGINT NOT NULL,
    seconds BIGINT NOT NULL,
    PRIMARY KEY (user_id, server_id, period, last_day)
);
CREATE INDEX standings_in_order
    ON standings (server_id, period, last_day, solved DESC, played DESC, pegs, hints, seconds, user_id);

-- Days on which somebody in a server solved the puzzle.
CREATE TABLE server_wins (
    server_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    PRIMARY KEY (server_id, day)
);

CREATE TABLE servers (
    server_id BIGINT NOT NULL PRIMARY KEY,
    channel_id BIGINT,
    post_minute BIGINT NOT NULL DEFAULT 0,
    time_zone TEXT NOT NULL DEFAULT 'UTC',
    earliest_day BIGINT NOT NULL DEFAULT 1,
    posted_day BIGINT,
    next_post_at BIGINT,
    sending_day BIGINT,
    sending_channel_id BIGINT,
    sending_since BIGINT,
    failures BIGINT NOT NULL DEFAULT 0,
    trouble TEXT,
    left_at BIGINT
);
CREATE INDEX servers_by_next_post ON servers (next_post_at);

CREATE TABLE cards (
    message_id BIGINT NOT NULL PRIMARY KEY,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    scheduled BIGINT NOT NULL,
    refresh_at BIGINT
);
CREATE INDEX cards_by_server ON cards (server_id, day);
CREATE INDEX cards_by_refresh ON cards (refresh_at);

CREATE TABLE races (
    id BIGINT NOT NULL PRIMARY KEY,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT,
    host_id BIGINT,
    board TEXT NOT NULL,
    pegs BIGINT NOT NULL,
    finish TEXT,
    origin TEXT NOT NULL,
    starts_at BIGINT,
    ends_at BIGINT NOT NULL,
    refresh_at BIGINT
);
CREATE INDEX races_by_refresh ON races (refresh_at);

CREATE TABLE racers (
    race_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    reply_token TEXT,
    PRIMARY KEY (race_id, user_id)
);

-- When each shard was last known to be up, and the gaps that were found in that.
CREATE TABLE heartbeats (
    shard BIGINT NOT NULL PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
CREATE TABLE outages (
    began_at BIGINT NOT NULL PRIMARY KEY,
    ended_at BIGINT NOT NULL
);

-- When the next gateway login may be made in each of Discord's concurrency buckets.
CREATE TABLE logins (
    bucket BIGINT NOT NULL PRIMARY KEY,
    free_at BIGINT NOT NULL
);

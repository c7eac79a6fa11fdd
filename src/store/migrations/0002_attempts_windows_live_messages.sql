-- Games. `version` counts every write, and is 0 in a row that the first release wrote last.
-- For an attempt, the score is the best that was ever reached.
ALTER TABLE games ADD COLUMN version BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN settlement TEXT; -- won, gave-up or time-up
ALTER TABLE games ADD COLUMN help TEXT; -- check or hint, if paid for at this position
UPDATE games SET assisted = 1 WHERE hints > 0 AND mode IN ('channel', 'replaced');
UPDATE games SET settlement = CASE score_solved WHEN 1 THEN 'won' ELSE 'gave-up' END
WHERE mode IN ('daily', 'race') AND settled = 1 AND score_pegs IS NOT NULL;
-- Days that closed under the first release keep the podiums that they had.
UPDATE games SET settled = 1, settlement = 'time-up'
WHERE mode = 'daily' AND settled = 0 AND deadline < (SELECT MAX(seen_at) FROM heartbeats);
CREATE INDEX open_attempts ON games (deadline) WHERE settled = 0 AND deadline IS NOT NULL;

-- Who has jumps in a channel's game, unless that is its owner alone.
CREATE TABLE players (
    game_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    first_jump BIGINT NOT NULL,
    PRIMARY KEY (game_id, user_id)
);
CREATE INDEX players_by_user ON players (user_id);

-- Where the board that a member last touched in a channel is a private one.
CREATE TABLE last_boards (
    user_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    touched_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, channel_id)
);

-- Keyed hashes for the attempts of forgotten members, while their contests may still be open.
CREATE TABLE spent_attempts (
    digest TEXT NOT NULL PRIMARY KEY,
    expires_at BIGINT NOT NULL
);

-- An entry has the best that was reached before the puzzle closed in its server. It is `listed`
-- in the standings from the first dead end, the settlement or the close.
ALTER TABLE entries ADD COLUMN closes_at BIGINT;
ALTER TABLE entries ADD COLUMN listed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN score_solved BIGINT;
ALTER TABLE entries ADD COLUMN score_pegs BIGINT;
ALTER TABLE entries ADD COLUMN score_hints BIGINT;
ALTER TABLE entries ADD COLUMN score_seconds BIGINT;
UPDATE entries SET listed = 1, score_solved = r.score_solved, score_pegs = r.score_pegs,
    score_hints = r.score_hints, score_seconds = r.score_seconds
FROM results r WHERE r.user_id = entries.user_id AND r.day = entries.day;
UPDATE entries SET closes_at = g.deadline
FROM games g WHERE g.user_id = entries.user_id AND g.day = entries.day AND g.settled = 0;
DROP INDEX entries_by_server;
CREATE INDEX entries_in_order
    ON entries (server_id, day, score_solved DESC, score_pegs, score_hints, score_seconds, user_id);
CREATE INDEX unlisted_entries ON entries (closes_at) WHERE listed = 0 AND score_pegs IS NOT NULL;
-- A day's ranking is now read from its entries.
DELETE FROM standings WHERE period = 'today';

-- Servers. A window without times is the one that the schedule gives its day.
ALTER TABLE servers ADD COLUMN has_bot BIGINT NOT NULL DEFAULT 1;
ALTER TABLE servers ADD COLUMN window_day BIGINT;
ALTER TABLE servers ADD COLUMN window_opens_at BIGINT;
ALTER TABLE servers ADD COLUMN window_closes_at BIGINT;
ALTER TABLE servers ADD COLUMN card_channel_id BIGINT;
ALTER TABLE servers ADD COLUMN card_message_id BIGINT;
UPDATE servers SET has_bot = 0 WHERE left_at IS NOT NULL;
UPDATE servers SET window_day = shown.day
FROM (
    SELECT server_id, MAX(day) AS day FROM (
        SELECT server_id, earliest_day AS day FROM servers WHERE earliest_day > 1
        UNION ALL SELECT server_id, posted_day FROM servers
        UNION ALL SELECT server_id, day FROM cards
        UNION ALL SELECT server_id, MAX(day) FROM entries GROUP BY server_id
    ) days GROUP BY server_id
) shown WHERE shown.server_id = servers.server_id;
ALTER TABLE servers DROP COLUMN earliest_day;
CREATE INDEX servers_by_window ON servers (window_day);
UPDATE servers SET card_channel_id = c.channel_id, card_message_id = c.message_id
FROM cards c WHERE c.server_id = servers.server_id AND c.day = servers.posted_day AND c.scheduled = 1;
-- `trouble` was a sentence, and is now a cause.
UPDATE servers SET trouble = CASE
    WHEN trouble LIKE '%has been deleted%' THEN 'channel-deleted'
    WHEN trouble LIKE '%was removed%' THEN 'bot-removed'
    WHEN trouble LIKE '%lacks a permission% or %' THEN 'lacks'
    WHEN trouble LIKE '%lacks a permission%' THEN 'lacks'
        || CASE WHEN trouble LIKE '%View Channel%' THEN ' view' ELSE '' END
        || CASE WHEN trouble LIKE '%Send Messages%' THEN ' send' ELSE '' END
        || CASE WHEN trouble LIKE '%Embed Links%' THEN ' embed' ELSE '' END
        || CASE WHEN trouble LIKE '%Attach Files%' THEN ' attach' ELSE '' END
    WHEN trouble LIKE '%asks for a pause%' THEN 'rate-limited'
    ELSE 'no-answer' END
WHERE trouble IS NOT NULL;

-- Every message that follows a subject: `card SERVER DAY`, `race ID`, `seat RACE` or `board ID`.
-- Here and in `races`, server 0 is a direct message.
CREATE TABLE live_messages (
    message_id BIGINT NOT NULL PRIMARY KEY,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    subject TEXT NOT NULL,
    user_id BIGINT, -- whose seat it is
    urgent BIGINT NOT NULL,
    address TEXT NOT NULL, -- channel, original or follow-up
    token TEXT,
    token_expires_at BIGINT,
    due_at BIGINT,
    failures BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX live_messages_by_subject ON live_messages (subject);
CREATE INDEX live_messages_by_server ON live_messages (server_id);
CREATE INDEX live_messages_by_due ON live_messages (urgent, due_at);
-- What may still be open is drawn once, and so learns when it closes.
INSERT INTO live_messages (message_id, server_id, channel_id, subject, urgent, address, due_at)
SELECT message_id, c.server_id, c.channel_id, 'card ' || c.server_id || ' ' || day, 0, 'channel',
    CASE WHEN day >= s.window_day THEN 0 ELSE refresh_at END
FROM cards c LEFT JOIN servers s ON s.server_id = c.server_id;
INSERT INTO live_messages (message_id, server_id, channel_id, subject, urgent, address, due_at)
SELECT message_id, server_id, channel_id, 'race ' || id, 1, 'channel', refresh_at
FROM races WHERE message_id IS NOT NULL;
-- The ids of these messages were never stored, and their tokens reach them without.
INSERT INTO live_messages
    (message_id, server_id, channel_id, subject, user_id, urgent, address, token, token_expires_at, due_at)
SELECT -ROW_NUMBER() OVER (ORDER BY race_id, user_id), server_id, channel_id, 'seat ' || race_id,
    user_id, 1, 'original', reply_token, ends_at + 60000, COALESCE(starts_at, ends_at)
FROM racers JOIN races ON id = race_id WHERE reply_token IS NOT NULL;
DROP TABLE cards;
DROP INDEX races_by_refresh;
ALTER TABLE races DROP COLUMN refresh_at;
ALTER TABLE races DROP COLUMN message_id;
ALTER TABLE racers DROP COLUMN reply_token;
CREATE INDEX racers_by_user ON racers (user_id);

-- What is under embargo follows from the puzzles and races that are open.
DROP TABLE embargoes;
CREATE INDEX races_by_end ON races (ends_at);

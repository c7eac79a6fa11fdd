-- A language is kept by its tag. Where it may be NULL, it is a choice that overrides Discord's.
ALTER TABLE members ADD COLUMN language TEXT;
ALTER TABLE servers ADD COLUMN language TEXT;
ALTER TABLE servers ADD COLUMN locale TEXT NOT NULL DEFAULT 'en';
ALTER TABLE live_messages ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

ALTER TABLE games ADD COLUMN hopeless BIGINT NOT NULL DEFAULT 0;
-- The other people's naming in which jumps were last typed.
ALTER TABLE games ADD COLUMN naming TEXT;

ALTER TABLE racers ADD COLUMN has_left BIGINT NOT NULL DEFAULT 0;

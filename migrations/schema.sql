-- Format version 1. This is D1's first migration: once released it is never edited.
-- A change goes in a new file, schema_002_name.sql, and so on.

-- One row for each game, written behind the game by its room, or by an import.
-- Times are milliseconds since 1970, UTC.
CREATE TABLE games (
  -- Orders the games that were made in the same millisecond.
  serial       INTEGER PRIMARY KEY,
  id           TEXT NOT NULL UNIQUE,
  format       INTEGER NOT NULL,
  -- The last event that the row holds. A write with an older one is ignored.
  seq          INTEGER NOT NULL,
  -- The status, except that a waiting game with an open seat is 'open'.
  stage        TEXT NOT NULL,
  visibility   TEXT NOT NULL,
  variant      TEXT NOT NULL,
  label        TEXT,
  -- The players' names, folded for search.
  white_key    TEXT,
  black_key    TEXT,
  created_at   INTEGER NOT NULL,
  updated_at   INTEGER NOT NULL,
  initial_fen  TEXT NOT NULL,
  time_control TEXT,          -- JSON
  seats        TEXT NOT NULL, -- JSON: names, and hashes of tokens and invites
  ply          INTEGER NOT NULL,
  fen          TEXT NOT NULL,
  clocks       TEXT,          -- JSON
  result       TEXT,          -- JSON
  next_id      TEXT,
  -- Imports only: the PGN date, and a hash of the tags and main line.
  played_on    TEXT,
  fingerprint  TEXT,
  -- The long columns come last, so that a listing need not read through them.
  moves        TEXT NOT NULL, -- JSON: [uci, san, clock, time after created_at] for each ply
  pgn          TEXT           -- imports only: the game with its tags, comments and variations
) STRICT;

-- Every index entry counts as a row written, so there is one index a filter and no more.
-- Each ends in created_at and (implicitly) serial: the order of a page.
CREATE INDEX games_by_date ON games (visibility, created_at);
CREATE INDEX games_by_stage ON games (stage, visibility, created_at);
CREATE INDEX games_by_variant ON games (variant, visibility, created_at);
CREATE INDEX games_by_label ON games (label, created_at) WHERE label IS NOT NULL;
CREATE INDEX games_by_white ON games (white_key, visibility, created_at) WHERE white_key IS NOT NULL;
CREATE INDEX games_by_black ON games (black_key, visibility, created_at) WHERE black_key IS NOT NULL;
CREATE UNIQUE INDEX games_by_fingerprint ON games (fingerprint) WHERE fingerprint IS NOT NULL;

-- The ids of deleted games, so that a late write from a room cannot bring one back.
CREATE TABLE tombstones (
  id TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- The monthly quiz. A month is 'yyyy-mm', in UTC.
CREATE TABLE quiz_months (
  month    TEXT PRIMARY KEY,
  pattern  TEXT NOT NULL,
  tries    INTEGER NOT NULL,
  attempts INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- What each visitor has spent. Whether a guess was right follows from the month's pattern.
CREATE TABLE quiz_guesses (
  month   TEXT NOT NULL,
  visitor TEXT NOT NULL,    -- a hash of the visitor's id
  kind    TEXT NOT NULL,    -- 'tries' (a number) or 'attempts' (a pattern)
  guess   TEXT NOT NULL,
  turn    INTEGER NOT NULL, -- its place among the visitor's guesses of that kind
  PRIMARY KEY (month, visitor, kind, guess)
) STRICT, WITHOUT ROWID;

-- Today's whole D1 schema, to read. Databases are made by the files in migrations/, and a test
-- checks that they come to this. Times are milliseconds since 1970, UTC.

-- One row for each game, written behind the game by its room, or by an import.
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
  pgn          TEXT,          -- imports only: the game with its tags, comments and variations
  -- House rules only: the text that equal rule documents share, by which a search finds them.
  rules_key    TEXT,
  settings     TEXT,          -- JSON: the settings that have no column of their own, if any
  first_result TEXT           -- JSON: how the game ended before it was corrected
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
-- The imports that were changed. An export of one no longer has its fingerprint.
CREATE INDEX amended_imports ON games (fen) WHERE fingerprint IS NOT NULL AND seq > 0;

-- The ids of deleted games, so that a late write from a room cannot bring one back.
CREATE TABLE tombstones (
  id TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- The game that the latest request to play anyone is opening, until the next on the same terms takes it.
CREATE TABLE seeks (
  terms      TEXT PRIMARY KEY,
  game       TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Each name that games.white_key or black_key holds, once. A search first finds a person's
-- spellings here, and then her games by the indexes that `games` already has.
CREATE TABLE names (
  key     TEXT PRIMARY KEY,
  -- What all spellings of the name share. NULL for a name that an earlier release stored, until
  -- the first search fills it in.
  letters TEXT
) STRICT, WITHOUT ROWID;

CREATE INDEX names_by_letters ON names (letters);

-- Members, their games, ratings and challenges.
CREATE TABLE members (
  -- The order in which they were added.
  serial         INTEGER PRIMARY KEY,
  id             TEXT NOT NULL UNIQUE,
  name           TEXT NOT NULL,
  username       TEXT COLLATE NOCASE,
  external_id    TEXT,
  bot            INTEGER NOT NULL,
  created_at     INTEGER NOT NULL,
  token_hashes   TEXT NOT NULL, -- JSON, oldest first
  -- The triggers below keep these. The rating is her start plus the changes in member_games.
  rating         REAL NOT NULL DEFAULT 1500,
  deviation      REAL NOT NULL DEFAULT 350,
  volatility     REAL NOT NULL DEFAULT 0.06,
  rated_games    INTEGER NOT NULL DEFAULT 0,
  -- Rises with every change, so that one worked out from an older rating is turned away.
  rating_version INTEGER NOT NULL DEFAULT 1,
  -- The rating that she was given to start with, if any.
  start_rating   INTEGER,
  -- When her last rated game ended. The deviation grows from then.
  rated_at       INTEGER
) STRICT;

CREATE UNIQUE INDEX members_by_username ON members (username) WHERE username IS NOT NULL;
CREATE UNIQUE INDEX members_by_external_id ON members (external_id) WHERE external_id IS NOT NULL;
CREATE INDEX members_by_kind ON members (bot);
-- Those whose rating is not provisional come first.
CREATE INDEX members_by_rank ON members ((rated_games >= 5 OR start_rating IS NOT NULL), rating)
  WHERE rated_games > 0;

-- One row for each seat that a member has, written by the game's room, or by an event on real boards.
CREATE TABLE member_games (
  game              TEXT NOT NULL,
  color             TEXT NOT NULL,
  member            TEXT NOT NULL,
  -- The last event that the row holds. A write with an older one is ignored.
  seq               INTEGER NOT NULL,
  ended_at          INTEGER,
  -- The score that the changes were worked out from. Null if the game has changed no rating.
  rated_score       TEXT,
  rating_change     REAL NOT NULL DEFAULT 0,
  deviation_change  REAL NOT NULL DEFAULT 0,
  volatility_change REAL NOT NULL DEFAULT 0,
  basis             TEXT, -- JSON: her strength and her opponent's before the game
  -- While it is her move in a days-a-move game: when her time runs out.
  move_by           INTEGER,
  PRIMARY KEY (game, color)
) STRICT, WITHOUT ROWID;

CREATE INDEX member_games_by_member ON member_games (member, ended_at, game);

-- A rating changes in the same statement as the game's stored change, so the two cannot part.
-- Only a game's first rating moves the deviation: a correction or a deletion makes her no less known.
CREATE TRIGGER rating_follows_changes AFTER UPDATE OF rated_score ON member_games
BEGIN
  UPDATE members SET
    deviation = deviation + NEW.deviation_change,
    volatility = volatility + NEW.volatility_change,
    rated_at = max(coalesce(rated_at, 0), NEW.ended_at)
  WHERE id = NEW.member AND OLD.rated_score IS NULL AND NEW.rated_score IS NOT NULL;
  UPDATE members SET
    rating = rating - OLD.rating_change + NEW.rating_change,
    rated_games = rated_games - (OLD.rated_score IS NOT NULL) + (NEW.rated_score IS NOT NULL),
    rating_version = rating_version + 1
  WHERE id = NEW.member;
  -- With no rated game left, she is back at her start.
  UPDATE members SET start_rating = start_rating WHERE id = NEW.member AND rated_games = 0;
END;

CREATE TRIGGER rating_follows_start AFTER UPDATE OF start_rating ON members
WHEN NEW.rated_games = 0
BEGIN
  UPDATE members SET
    rating = coalesce(start_rating, 1500),
    deviation = iif(start_rating IS NULL, 350, 150),
    volatility = 0.06,
    rated_at = NULL,
    rating_version = rating_version + 1
  WHERE id = NEW.id;
END;

-- However a game is deleted, it leaves a tombstone.
CREATE TRIGGER deleted_game_leaves_members AFTER INSERT ON tombstones
BEGIN
  UPDATE member_games
  SET rated_score = NULL, rating_change = 0, deviation_change = 0, volatility_change = 0
  WHERE game = NEW.id AND rated_score IS NOT NULL;
  DELETE FROM member_games WHERE game = NEW.id;
END;

-- Members who were removed. Their rows in member_games stay, so that they can be erased later.
CREATE TABLE removed_members (
  id         TEXT PRIMARY KEY,
  name       TEXT, -- NULL once she has been erased
  removed_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE groups (
  id   TEXT PRIMARY KEY,
  name TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- A removed pupil's row stays until she is erased, even without its group: it keeps her games hidden.
CREATE TABLE group_members (
  group_id TEXT NOT NULL,
  member   TEXT NOT NULL,
  role     TEXT NOT NULL, -- 'pupil' or 'teacher'
  PRIMARY KEY (group_id, member)
) STRICT, WITHOUT ROWID;

CREATE INDEX groups_by_member ON group_members (member, role);

CREATE TABLE homework (
  id           TEXT PRIMARY KEY,
  group_id     TEXT NOT NULL REFERENCES groups (id) ON DELETE CASCADE,
  title        TEXT NOT NULL,
  due          TEXT, -- a day or a time in ISO 8601
  created_at   INTEGER NOT NULL,
  puzzle_count INTEGER NOT NULL,
  puzzles      TEXT NOT NULL -- JSON: each puzzle as PGN
) STRICT;

CREATE INDEX homework_by_group ON homework (group_id, created_at);

-- One row for each pupil and set, so that an attempt writes one row and a grid reads few.
CREATE TABLE homework_results (
  homework TEXT NOT NULL REFERENCES homework (id) ON DELETE CASCADE,
  member   TEXT NOT NULL REFERENCES members (id) ON DELETE CASCADE,
  results  TEXT NOT NULL, -- JSON, by the number of each puzzle that she has tried
  PRIMARY KEY (homework, member)
) STRICT, WITHOUT ROWID;

CREATE INDEX homework_results_by_member ON homework_results (member);

CREATE TABLE challenges (
  -- Also the id of its game.
  id         TEXT PRIMARY KEY,
  -- 'pending', 'declined', 'cancelled', 'agreed' (its game may not exist yet) or 'accepted'.
  stage      TEXT NOT NULL,
  -- Members' ids. A visitor has none, and `visitor` has her name and her token's hash, as JSON.
  challenger TEXT,
  visitor    TEXT,
  opponent   TEXT NOT NULL,
  -- The challenger's colour as she asked for it, and as it was drawn.
  color      TEXT NOT NULL,
  seat       TEXT NOT NULL,
  settings   TEXT NOT NULL, -- JSON: the game's
  reason     TEXT,
  created_at INTEGER NOT NULL,
  expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX challenges_by_challenger ON challenges (challenger, expires_at) WHERE challenger IS NOT NULL;
CREATE INDEX challenges_by_opponent ON challenges (opponent, expires_at);

-- What the owner has opened or closed. A door with no row here stands as it does on a new server.
CREATE TABLE doors (
  name  TEXT PRIMARY KEY,
  value TEXT NOT NULL -- JSON
) STRICT, WITHOUT ROWID;

-- Only the labels whose doors the owner has changed. Each door is 'anyone', 'members' or 'owner'.
CREATE TABLE label_doors (
  label         TEXT PRIMARY KEY,
  add_games     TEXT NOT NULL,
  list_unlisted TEXT NOT NULL,
  -- Whether strangers also see its unlisted imports and events' games.
  list_imports  INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

-- What the owner has said of her club: its name, language, logo and texts.
CREATE TABLE club (
  field TEXT PRIMARY KEY,
  value TEXT NOT NULL -- JSON
) STRICT;

-- What the owner's list shows, written behind each tournament by its Durable Object.
CREATE TABLE tournaments (
  id         TEXT PRIMARY KEY,
  -- The last event in tournament_events. A write with an older one is ignored.
  seq        INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  summary    TEXT NOT NULL -- JSON
) STRICT, WITHOUT ROWID;

CREATE INDEX tournaments_by_date ON tournaments (created_at);

-- A copy of each tournament's log. An object that has lost its own starts again from this.
CREATE TABLE tournament_events (
  tournament TEXT NOT NULL,
  seq        INTEGER NOT NULL,
  format     INTEGER NOT NULL,
  event      TEXT NOT NULL, -- JSON
  PRIMARY KEY (tournament, seq)
) STRICT, WITHOUT ROWID;

-- The ids of deleted tournaments, so that a late write cannot bring one back.
CREATE TABLE tournament_tombstones (
  id TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- The part of each member in each tournament, written with the copy of that tournament.
CREATE TABLE tournament_members (
  tournament TEXT NOT NULL,
  member     TEXT NOT NULL,
  -- The event at which this row last changed.
  seq        INTEGER NOT NULL,
  name       TEXT NOT NULL,
  status     TEXT NOT NULL,
  entry      TEXT NOT NULL, -- JSON
  PRIMARY KEY (tournament, member)
) STRICT, WITHOUT ROWID;

CREATE INDEX tournaments_by_member ON tournament_members (member, status);

CREATE INDEX tournaments_open_for_entries ON tournaments (created_at) WHERE summary ->> 'entriesOpen';

-- Webhooks that the receiver did not take, for the owner to see. Only the newest are kept.
CREATE TABLE webhook_failures (
  id           TEXT PRIMARY KEY, -- the webhook-id
  type         TEXT NOT NULL,
  subject      TEXT NOT NULL,    -- the game's or the tournament's id
  error        TEXT NOT NULL,
  attempts     INTEGER NOT NULL,
  failed_at    INTEGER NOT NULL,
  delivered_at INTEGER           -- set if a later attempt got through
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

-- Finds a member by the code on her card. A code works only while its hash is in her token_hashes.
CREATE TABLE member_codes (
  token_hash TEXT PRIMARY KEY,
  member     TEXT NOT NULL REFERENCES members (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX member_codes_by_member ON member_codes (member);

-- The browsers that are signed in at the desk.
CREATE TABLE owner_sessions (
  -- Of the session token together with the owner key, so that a new key ends every session.
  hash       TEXT PRIMARY KEY,
  expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The members who may have their home open, so that news for many wakes only their inboxes.
CREATE TABLE open_homes (
  member TEXT PRIMARY KEY REFERENCES members (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The browsers that get Web Push.
CREATE TABLE push_subscriptions (
  serial   INTEGER PRIMARY KEY,
  endpoint TEXT NOT NULL UNIQUE,
  member   TEXT NOT NULL REFERENCES members (id) ON DELETE CASCADE,
  p256dh   TEXT NOT NULL,
  auth     TEXT NOT NULL,
  lang     TEXT NOT NULL,
  -- The name under which the browser knows this server. A push service wants to be told the sender.
  host     TEXT NOT NULL
) STRICT;

CREATE INDEX push_subscriptions_by_member ON push_subscriptions (member);

-- One row, with the key pair that signs pushes.
CREATE TABLE push_keys (
  id          INTEGER PRIMARY KEY CHECK (id = 1),
  public_key  TEXT NOT NULL,
  private_key TEXT NOT NULL
) STRICT;

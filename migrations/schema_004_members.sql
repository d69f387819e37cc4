-- Members, their games, ratings and challenges. Times are milliseconds since 1970, UTC.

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
  -- Only the triggers below write these: each is its default plus the changes in member_games.
  rating         REAL NOT NULL DEFAULT 1500,
  deviation      REAL NOT NULL DEFAULT 350,
  volatility     REAL NOT NULL DEFAULT 0.06,
  rated_games    INTEGER NOT NULL DEFAULT 0,
  -- Rises with every change, so that one worked out from an older rating is turned away.
  rating_version INTEGER NOT NULL DEFAULT 1
) STRICT;

CREATE UNIQUE INDEX members_by_username ON members (username) WHERE username IS NOT NULL;
CREATE UNIQUE INDEX members_by_external_id ON members (external_id) WHERE external_id IS NOT NULL;
CREATE INDEX members_by_kind ON members (bot);
CREATE INDEX members_by_rating ON members (rating) WHERE rated_games > 0;

-- One row for each seat that a member has, written by the game's room.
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
  PRIMARY KEY (game, color)
) STRICT, WITHOUT ROWID;

CREATE INDEX member_games_by_member ON member_games (member, ended_at, game);

-- A rating changes in the same statement as the game's stored change, so the two cannot part.
CREATE TRIGGER rating_follows_changes AFTER UPDATE OF rated_score ON member_games
BEGIN
  UPDATE members SET
    rating = rating - OLD.rating_change + NEW.rating_change,
    deviation = deviation - OLD.deviation_change + NEW.deviation_change,
    volatility = volatility - OLD.volatility_change + NEW.volatility_change,
    rated_games = rated_games - (OLD.rated_score IS NOT NULL) + (NEW.rated_score IS NOT NULL),
    rating_version = rating_version + 1
  WHERE id = NEW.member;
END;

-- However a game is deleted, it leaves a tombstone.
CREATE TRIGGER deleted_game_leaves_members AFTER INSERT ON tombstones
BEGIN
  UPDATE member_games
  SET rated_score = NULL, rating_change = 0, deviation_change = 0, volatility_change = 0
  WHERE game = NEW.id AND rated_score IS NOT NULL;
  DELETE FROM member_games WHERE game = NEW.id;
END;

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

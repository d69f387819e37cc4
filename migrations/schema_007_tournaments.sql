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

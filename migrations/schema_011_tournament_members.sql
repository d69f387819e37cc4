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

CREATE INDEX unfinished_tournaments_by_member ON tournament_members (member) WHERE status <> 'over';

CREATE INDEX tournaments_open_for_entries ON tournaments (created_at) WHERE summary ->> 'entriesOpen';

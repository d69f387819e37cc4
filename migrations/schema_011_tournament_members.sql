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

-- The members of earlier tournaments. Each tournament fills in the rest of an entry when it next wakes.
INSERT INTO tournament_members (tournament, member, seq, name, status, entry)
SELECT id, member, -1, summary ->> 'name', summary ->> 'status',
  json_object('player', player, 'withdrawn', json('false'), 'round', 0, 'board', NULL, 'challenge', NULL)
FROM tournaments JOIN (
  SELECT tournament, value ->> '$.member.id' AS member,
    row_number() OVER (PARTITION BY tournament ORDER BY seq, key) AS player
  FROM tournament_events, json_each(coalesce(event -> 'players', '[' || (event -> 'entrant') || ']'))
) ON id = tournament
WHERE member IS NOT NULL;

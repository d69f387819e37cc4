-- Members who were removed. Their rows in member_games stay, so that they can be erased later.
CREATE TABLE removed_members (
  id         TEXT PRIMARY KEY,
  name       TEXT, -- NULL once she has been erased
  removed_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

INSERT OR IGNORE INTO member_games (game, color, member, seq, ended_at)
SELECT games.id, seat.key, seat.value ->> '$.player.member', seq, updated_at
FROM games, json_each(seats) AS seat
WHERE fingerprint IS NULL AND seat.value ->> '$.player.member' IS NOT NULL
  AND seat.value ->> '$.player.member' NOT IN (SELECT id FROM members);

INSERT INTO removed_members
SELECT id, max(name), coalesce(max(at), 0) FROM (
  SELECT member AS id, seats -> color ->> '$.player.name' AS name, updated_at AS at
  FROM member_games JOIN games ON games.id = game WHERE member NOT IN (SELECT id FROM members)
  UNION ALL
  SELECT value ->> '$.member.id', value ->> 'name', event ->> 'at'
  FROM tournament_events, json_tree(event)
  WHERE iif(type = 'object', value ->> '$.member.id' IS NOT NULL
    AND value ->> 'name' NOT GLOB 'Player [0-9]*', FALSE))
WHERE id NOT IN (SELECT id FROM members) GROUP BY id;

-- The imports that were changed. An export of one no longer has its fingerprint.
CREATE INDEX amended_imports ON games (fen) WHERE fingerprint IS NOT NULL AND seq > 0;

ALTER TABLE label_doors ADD COLUMN list_imports INTEGER NOT NULL DEFAULT 0;

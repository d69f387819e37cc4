-- While it is her move in a days-a-move game: when her time runs out.
ALTER TABLE member_games ADD COLUMN move_by INTEGER;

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

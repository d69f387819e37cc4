-- Format 2 of a game's row. JSON: the settings that have no column of their own, if there are any.
ALTER TABLE games ADD COLUMN settings TEXT;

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

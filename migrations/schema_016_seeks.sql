-- The game that the latest request to play anyone is opening, until the next on the same terms takes it.
CREATE TABLE seeks (
  terms      TEXT PRIMARY KEY,
  game       TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- What the owner has opened or closed. A door with no row here stands as it does on a new server.
CREATE TABLE doors (
  name  TEXT PRIMARY KEY,
  value TEXT NOT NULL -- JSON
) STRICT, WITHOUT ROWID;

-- Only the labels that are not open to anyone. Each door is 'anyone', 'members' or 'owner'.
CREATE TABLE label_doors (
  label         TEXT PRIMARY KEY,
  add_games     TEXT NOT NULL,
  list_unlisted TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- What the owner has said of her club: its name, language, logo and texts.
CREATE TABLE club (
  field TEXT PRIMARY KEY,
  value TEXT NOT NULL -- JSON
) STRICT;

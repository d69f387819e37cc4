-- Each name that games.white_key or black_key holds, once. A search first finds a person's
-- spellings here, and then her games by the indexes that `games` already has.
CREATE TABLE names (
  key     TEXT PRIMARY KEY,
  -- What all spellings of the name share. SQLite cannot fold Unicode, so this is NULL until the
  -- Worker fills it in, which a search does before it looks.
  letters TEXT
) STRICT, WITHOUT ROWID;

CREATE INDEX names_by_letters ON names (letters);

INSERT INTO names (key)
SELECT white_key FROM games WHERE white_key IS NOT NULL
UNION SELECT black_key FROM games WHERE black_key IS NOT NULL;

-- Triggers keep the table, so that it also follows an older release's writes during a deploy.
-- A name goes with its last game.
CREATE TRIGGER names_after_insert AFTER INSERT ON games
BEGIN
  INSERT INTO names (key)
  SELECT name FROM (SELECT NEW.white_key AS name UNION SELECT NEW.black_key)
  WHERE name IS NOT NULL AND NOT EXISTS (SELECT 1 FROM names WHERE key = name);
END;

CREATE TRIGGER names_after_update AFTER UPDATE OF white_key, black_key ON games
BEGIN
  INSERT INTO names (key)
  SELECT name FROM (SELECT NEW.white_key AS name UNION SELECT NEW.black_key)
  WHERE name IS NOT NULL AND NOT EXISTS (SELECT 1 FROM names WHERE key = name);
  DELETE FROM names WHERE key IN (OLD.white_key, OLD.black_key)
    AND NOT EXISTS (SELECT 1 FROM games WHERE white_key = names.key)
    AND NOT EXISTS (SELECT 1 FROM games WHERE black_key = names.key);
END;

CREATE TRIGGER names_after_delete AFTER DELETE ON games
BEGIN
  DELETE FROM names WHERE key IN (OLD.white_key, OLD.black_key)
    AND NOT EXISTS (SELECT 1 FROM games WHERE white_key = names.key)
    AND NOT EXISTS (SELECT 1 FROM games WHERE black_key = names.key);
END;

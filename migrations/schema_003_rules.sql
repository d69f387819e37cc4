-- For a game with house rules: the text that equal rule documents share, by which a search finds
-- it. The document itself is in `settings`.
ALTER TABLE games ADD COLUMN rules_key TEXT;

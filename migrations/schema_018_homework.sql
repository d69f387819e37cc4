CREATE TABLE homework (
  id           TEXT PRIMARY KEY,
  group_id     TEXT NOT NULL REFERENCES groups (id) ON DELETE CASCADE,
  title        TEXT NOT NULL,
  due          TEXT, -- a day or a time in ISO 8601
  created_at   INTEGER NOT NULL,
  puzzle_count INTEGER NOT NULL,
  puzzles      TEXT NOT NULL -- JSON: each puzzle as PGN
) STRICT;

CREATE INDEX homework_by_group ON homework (group_id, created_at);

-- One row for each pupil and set, so that an attempt writes one row and a grid reads few.
CREATE TABLE homework_results (
  homework TEXT NOT NULL REFERENCES homework (id) ON DELETE CASCADE,
  member   TEXT NOT NULL REFERENCES members (id) ON DELETE CASCADE,
  results  TEXT NOT NULL, -- JSON, by the number of each puzzle that she has tried
  PRIMARY KEY (homework, member)
) STRICT, WITHOUT ROWID;

CREATE INDEX homework_results_by_member ON homework_results (member);

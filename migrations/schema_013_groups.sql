CREATE TABLE groups (
  id   TEXT PRIMARY KEY,
  name TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- A removed pupil's row stays until she is erased, even without its group: it keeps her games hidden.
CREATE TABLE group_members (
  group_id TEXT NOT NULL,
  member   TEXT NOT NULL,
  role     TEXT NOT NULL, -- 'pupil' or 'teacher'
  PRIMARY KEY (group_id, member)
) STRICT, WITHOUT ROWID;

CREATE INDEX groups_by_member ON group_members (member, role);

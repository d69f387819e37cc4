-- Finds a member by the code on her card. A code works only while its hash is in her token_hashes.
CREATE TABLE member_codes (
  token_hash TEXT PRIMARY KEY,
  member     TEXT NOT NULL REFERENCES members (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX member_codes_by_member ON member_codes (member);

-- The browsers that are signed in at the desk.
CREATE TABLE owner_sessions (
  -- Of the session token together with the owner key, so that a new key ends every session.
  hash       TEXT PRIMARY KEY,
  expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

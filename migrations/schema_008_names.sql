-- The Worker now keeps `names` itself, in the same transaction as each write to `games`.
DROP TRIGGER names_after_insert;
DROP TRIGGER names_after_update;
DROP TRIGGER names_after_delete;

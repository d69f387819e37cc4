-- How a game ended before it was corrected, as JSON, so that its score put back has its reason again.
ALTER TABLE games ADD COLUMN first_result TEXT;

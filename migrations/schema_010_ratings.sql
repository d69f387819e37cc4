-- Starting ratings, deviation that grows with absence, and corrections that leave it alone.
ALTER TABLE members ADD COLUMN start_rating INTEGER;
ALTER TABLE members ADD COLUMN rated_at INTEGER;
ALTER TABLE member_games ADD COLUMN basis TEXT;

DROP INDEX members_by_rating;
CREATE INDEX members_by_rank ON members ((rated_games >= 5 OR start_rating IS NOT NULL), rating)
  WHERE rated_games > 0;

UPDATE members SET rated_at = (
  SELECT max(ended_at) FROM member_games WHERE member = members.id AND rated_score IS NOT NULL)
WHERE rated_games > 0;

-- Each player's strength before each game, counted back from today's.
WITH earlier AS MATERIALIZED (
  SELECT game, color, json_object(
    'rating', rating - sum(rating_change) OVER since,
    'deviation', min(max(deviation - sum(deviation_change) OVER since, 30), 350),
    'volatility', volatility) AS strength
  FROM member_games JOIN members ON id = member WHERE rated_score IS NOT NULL
  WINDOW since AS (PARTITION BY member ORDER BY ended_at DESC, game DESC))
UPDATE member_games SET basis = json_array(json(own.strength),
  json(coalesce(other.strength, '{"rating":1500,"deviation":350,"volatility":0.06}')))
FROM earlier AS own LEFT JOIN earlier AS other ON other.game = own.game AND other.color <> own.color
WHERE member_games.game = own.game AND member_games.color = own.color;

DROP TRIGGER rating_follows_changes;

-- A rating changes in the same statement as the game's stored change, so the two cannot part.
-- Only a game's first rating moves the deviation: a correction or a deletion makes her no less known.
CREATE TRIGGER rating_follows_changes AFTER UPDATE OF rated_score ON member_games
BEGIN
  UPDATE members SET
    deviation = deviation + NEW.deviation_change,
    volatility = volatility + NEW.volatility_change,
    rated_at = max(coalesce(rated_at, 0), NEW.ended_at)
  WHERE id = NEW.member AND OLD.rated_score IS NULL AND NEW.rated_score IS NOT NULL;
  UPDATE members SET
    rating = rating - OLD.rating_change + NEW.rating_change,
    rated_games = rated_games - (OLD.rated_score IS NOT NULL) + (NEW.rated_score IS NOT NULL),
    rating_version = rating_version + 1
  WHERE id = NEW.member;
  -- With no rated game left, she is back at her start.
  UPDATE members SET start_rating = start_rating WHERE id = NEW.member AND rated_games = 0;
END;

CREATE TRIGGER rating_follows_start AFTER UPDATE OF start_rating ON members
WHEN NEW.rated_games = 0
BEGIN
  UPDATE members SET
    rating = coalesce(start_rating, 1500),
    deviation = iif(start_rating IS NULL, 350, 150),
    volatility = 0.06,
    rated_at = NULL,
    rating_version = rating_version + 1
  WHERE id = NEW.id;
END;

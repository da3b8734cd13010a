-- The words of a player's puzzle, for a table that plays it. They go with their author's data.
CREATE TABLE table_sources (
    subject_id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    title TEXT NOT NULL,
    story TEXT NOT NULL
);
CREATE INDEX table_sources_by_author ON table_sources (server_id, user_id);

-- An edit of a puzzle is a draft of its own, so that a new puzzle can never replace one.
UPDATE drafts SET target = coalesce((
    SELECT 'edit ' || id FROM puzzles
    WHERE puzzles.server_id = drafts.server_id AND drafts.plan LIKE '%"editing":"' || id || '"%'
), target) WHERE target = 'new puzzle';

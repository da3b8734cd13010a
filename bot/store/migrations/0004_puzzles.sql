-- The latest version of a puzzle that a player has published.
CREATE TABLE puzzles (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    version INTEGER NOT NULL,
    title TEXT NOT NULL,
    story TEXT NOT NULL,
    -- Its text, without the title and the story.
    rules TEXT NOT NULL,
    is_shut INTEGER NOT NULL,
    set_at BIGINT NOT NULL,
    -- What the solver found, as JSON.
    answer TEXT NOT NULL
);
CREATE INDEX puzzles_by_author ON puzzles (server_id, user_id);

-- A player's best plan for some rules, before and after they opened the answer.
CREATE TABLE puzzle_plans (
    server_id BIGINT NOT NULL,
    rules_id TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    is_unaided INTEGER NOT NULL,
    mean TEXT NOT NULL,
    plan TEXT NOT NULL,
    set_at BIGINT NOT NULL,
    PRIMARY KEY (server_id, rules_id, user_id, is_unaided)
);

-- A player's latest plan for a rung or a contest, graded or not, for the form to show again.
CREATE TABLE drafts (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    target TEXT NOT NULL,
    plan TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id, target)
);

-- A player's best exact grade on each rung of the ladder.
CREATE TABLE rungs (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    rung_id TEXT NOT NULL,
    -- A fraction, such as 3/4.
    mean TEXT NOT NULL,
    worst INTEGER NOT NULL,
    earned INTEGER NOT NULL,
    plan TEXT NOT NULL,
    set_at BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id, rung_id)
);

CREATE TABLE contests (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    -- JSON: the puzzle, the seed, the teams and their entries.
    record TEXT NOT NULL
);

-- A player's best plan on each of a puzzle's two boards.
CREATE TABLE entries (
    server_id BIGINT NOT NULL,
    puzzle TEXT NOT NULL,
    board TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    -- Their team's id or, with none, their own.
    holder_id BIGINT NOT NULL,
    -- Digits that sort as the plans rank. It is empty until the plan has been measured.
    merit TEXT NOT NULL,
    -- A fraction, such as 3/4.
    mean TEXT NOT NULL,
    size INTEGER NOT NULL,
    set_at BIGINT NOT NULL,
    plan TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id, puzzle, board)
);
CREATE INDEX entries_in_order ON entries (server_id, puzzle, board, merit DESC, set_at, holder_id);
CREATE INDEX entries_by_holder ON entries (holder_id, puzzle, board);
CREATE INDEX entries_everywhere ON entries (puzzle, board, merit);

-- Each plan that took the lead on a board.
CREATE TABLE leads (
    server_id BIGINT NOT NULL,
    puzzle TEXT NOT NULL,
    board TEXT NOT NULL,
    merit TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    mean TEXT NOT NULL,
    size INTEGER NOT NULL,
    set_at BIGINT NOT NULL,
    PRIMARY KEY (server_id, puzzle, board, merit)
);

-- Each member's row has the team's name, so that it goes with the last of them.
CREATE TABLE entry_teams (
    server_id BIGINT NOT NULL,
    puzzle TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    team_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id, puzzle)
);
CREATE INDEX entry_teams_by_id ON entry_teams (team_id);

-- A week's challenge belongs to no server, and so has the server id -1.
CREATE TABLE challenges (
    week INTEGER PRIMARY KEY,
    server_id BIGINT NOT NULL,
    title TEXT NOT NULL,
    key TEXT NOT NULL,
    record TEXT NOT NULL,
    plan TEXT NOT NULL
);

-- SQL cannot measure a plan, so these are entered anew when their board is first read.
INSERT INTO entries
SELECT server_id, rules_id, 'unmeasured ' || is_unaided, user_id, user_id, '', mean, 0, set_at, plan
FROM puzzle_plans;
INSERT INTO entries
SELECT server_id, rung_id, 'unmeasured 1', user_id, user_id, '', mean, 0, set_at, plan
FROM rungs WHERE rung_id IN ('ring-5x3', 'ebert-10', 'levine-9');
DROP TABLE puzzle_plans;

CREATE TABLE tables (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    phase TEXT NOT NULL,
    -- JSON: the seats, settings, seed, state and every move.
    record TEXT NOT NULL
);

-- Interactions that changed a table, so that one which Discord delivers twice counts once.
CREATE TABLE presses (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL
);

-- The messages that show a table, or a subject of another kind. They are out of date while shown < wanted.
CREATE TABLE boards (
    subject_id BIGINT PRIMARY KEY,
    kind TEXT NOT NULL,
    server_id BIGINT NOT NULL,
    wanted INTEGER NOT NULL,
    shown INTEGER NOT NULL,
    message_id BIGINT,
    ping_id BIGINT,
    ping_stage TEXT,
    -- The ids of the players whom the ping names, with spaces between.
    pinged TEXT NOT NULL DEFAULT ''
);
CREATE INDEX boards_out_of_date ON boards (subject_id) WHERE shown < wanted;

CREATE TABLE deadlines (
    kind TEXT NOT NULL,
    subject_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    -- When the bot was last known to be running this clock.
    running_at BIGINT NOT NULL,
    PRIMARY KEY (kind, subject_id)
);
CREATE INDEX deadlines_by_time ON deadlines (due_at);

-- The name that a player last played under, which outlasts their leaving the server.
CREATE TABLE players (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id)
);

CREATE TABLE results (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    outcome TEXT NOT NULL,
    -- 1 if this player and a rival both played to the end in person, otherwise 0.
    against_people INTEGER NOT NULL,
    finished_at BIGINT NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX results_by_player ON results (server_id, against_people, user_id, outcome);

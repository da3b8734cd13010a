-- Each server's riddle of the day, from when somebody first opens it.
CREATE TABLE daily_riddles (
    server_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    -- JSON: its text and its answer.
    record TEXT NOT NULL,
    -- Once its answer has been given out it earns nothing, even if the calendar goes back.
    is_revealed INTEGER NOT NULL,
    PRIMARY KEY (server_id, day)
);

-- Each player's one try at it, on its own day.
CREATE TABLE daily_riddle_tries (
    server_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    is_right INTEGER NOT NULL,
    is_shared INTEGER NOT NULL,
    PRIMARY KEY (server_id, day, user_id)
);
CREATE INDEX daily_riddle_tries_of_player ON daily_riddle_tries (server_id, user_id);

-- What each player has crossed out on a riddle of the day.
CREATE TABLE daily_riddle_crosses (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    -- The possibilities' numbers, with spaces between.
    crossed TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id, day)
);

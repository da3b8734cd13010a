-- What /replay searches: a row for each person in each finished game, counted or not.
CREATE TABLE finished_seats (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    -- Folded to lower case.
    name TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX finished_seats_by_time ON finished_seats (server_id, finished_at, table_id);

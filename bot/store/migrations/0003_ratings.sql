CREATE TABLE ratings (
    server_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    matches INTEGER NOT NULL,
    PRIMARY KEY (server_id, game, user_id)
);

-- Each match that was rated, with the lower id first, to limit how many a pair may count in a day.
CREATE TABLE rated_matches (
    table_id BIGINT PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
    server_id BIGINT NOT NULL,
    one_id BIGINT NOT NULL,
    other_id BIGINT NOT NULL,
    finished_at BIGINT NOT NULL
);
CREATE INDEX rated_matches_by_pair ON rated_matches (server_id, one_id, other_id, finished_at);

-- Players whose ranked pick is on the clock, and who may not use the analysis commands.
CREATE TABLE on_the_clock (
    table_id BIGINT PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL
);

-- When each night ended, so that it can be found again. Its record is in subjects.
CREATE TABLE nights (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    ended_at BIGINT NOT NULL
);
CREATE INDEX nights_by_time ON nights (server_id, ended_at);

-- A programme for a night that a host has put together.
CREATE TABLE programmes (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    title TEXT NOT NULL,
    -- Such as "guess.race plan.ebert-3".
    rounds TEXT NOT NULL,
    set_at BIGINT NOT NULL
);
CREATE INDEX programmes_by_author ON programmes (server_id, user_id);

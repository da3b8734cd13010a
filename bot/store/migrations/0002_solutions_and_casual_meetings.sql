-- A player has opened a rung's solution, here or in another server.
CREATE TABLE solutions (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    rung_id TEXT NOT NULL,
    -- Whether they have since passed the rung in this server.
    learnt INTEGER NOT NULL,
    PRIMARY KEY (user_id, rung_id, server_id)
);

-- How many casual games a pair played on the last day that they met. Each of the two has a row,
-- so that the count stands when one of them deletes their data.
CREATE TABLE casual_meetings (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    rival_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (server_id, user_id, rival_id)
);

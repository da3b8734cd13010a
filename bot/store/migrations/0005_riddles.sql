-- Each player's latest practice riddle. Their rating is in `ratings`.
CREATE TABLE riddles (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id)
);

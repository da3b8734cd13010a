CREATE TABLE tours (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    step TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id)
);

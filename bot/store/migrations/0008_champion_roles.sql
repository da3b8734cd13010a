-- Whom the bot has given a champion's role, since it cannot list a role's members.
CREATE TABLE champion_roles (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    -- 0 from just before the request until Discord has confirmed it.
    is_confirmed BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id, role_id)
);

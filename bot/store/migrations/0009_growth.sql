-- A leaderboard in its order.
CREATE INDEX tallies_in_order ON tallies (server_id, board, season, score DESC, tries, holder_id);
-- With every column, or SQLite would rather read all of a server's rows from the index above.
DROP INDEX tallies_by_holder;
CREATE INDEX tallies_by_holder ON tallies (holder_id, server_id, board, season, score, tries);

-- From here on, a season of a rating board has a row for everyone who had a place by its end.
INSERT INTO tallies
SELECT earlier.server_id, earlier.board, later.season, holder_id, score, tries
FROM (
    SELECT tallies.*,
           lead(season) OVER (PARTITION BY server_id, board, holder_id ORDER BY season) AS next_own
    FROM tallies WHERE season > 0 AND board IN ('penney-ranked', 'dice-ranked', 'riddles')
) AS earlier
JOIN (SELECT DISTINCT server_id, board, season FROM tallies) AS later
    ON later.server_id = earlier.server_id AND later.board = earlier.board
    AND later.season > earlier.season AND (next_own IS NULL OR later.season < next_own);

-- How many tallies have each score, so that a rank is a sum over scores and not over members.
CREATE TABLE score_counts (
    server_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    season INTEGER NOT NULL,
    score INTEGER NOT NULL,
    holders INTEGER NOT NULL,
    PRIMARY KEY (server_id, board, season, score)
);
INSERT INTO score_counts SELECT server_id, board, season, score, count(*) FROM tallies
GROUP BY server_id, board, season, score;

-- A copy of each latest rating that came of too few matches for a place.
CREATE TABLE provisional_ratings (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    matches INTEGER NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (server_id, user_id, game)
);
INSERT INTO provisional_ratings
SELECT server_id, user_id, game, matches, rating FROM ratings JOIN (
    SELECT server_id, user_id, game, max(matches) AS matches FROM ratings
    GROUP BY server_id, user_id, game
) AS latest USING (server_id, user_id, game, matches) WHERE matches < 10;
CREATE INDEX provisional_ratings_in_order
    ON provisional_ratings (server_id, game, rating DESC, user_id);

-- The people on each team's roster.
CREATE TABLE team_members (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    team_id BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id, team_id)
);
-- Each step trims one id off the roster, since the two databases share no function that splits.
INSERT INTO team_members
WITH RECURSIVE rosters (server_id, id, rest) AS (
    SELECT server_id, id, ltrim(roster) FROM teams
    UNION ALL
    SELECT server_id, id, ltrim(ltrim(rest, '-0123456789')) FROM rosters WHERE rest <> ''
)
SELECT server_id,
       CAST(substr(rest, 1, length(rest) - length(ltrim(rest, '-0123456789'))) AS BIGINT), id
FROM rosters WHERE rest <> '' AND rest NOT LIKE '-%';

CREATE INDEX rungs_by_grade ON rungs (server_id, rung_id, mean, set_at, user_id);

-- For finding and deleting one person's rows, or one server's.
CREATE INDEX players_by_person ON players (user_id);
CREATE INDEX drafts_by_person ON drafts (user_id);
CREATE INDEX champion_roles_by_person ON champion_roles (user_id);
CREATE INDEX dailies_by_person ON dailies (user_id, server_id, day);
CREATE INDEX puzzle_plans_by_person ON puzzle_plans (user_id, server_id);
CREATE INDEX rivalries_by_rival ON rivalries (rival_id, server_id);
CREATE INDEX meetings_by_person ON meetings (user_id, server_id);
CREATE INDEX meetings_by_rival ON meetings (rival_id, server_id);
CREATE INDEX meetings_by_day ON meetings (server_id, day);
CREATE INDEX casual_meetings_by_rival ON casual_meetings (rival_id, server_id);
CREATE INDEX casual_meetings_by_day ON casual_meetings (server_id, day);
CREATE INDEX on_the_clock_by_server ON on_the_clock (server_id, user_id);
CREATE INDEX solutions_by_server ON solutions (server_id, user_id);
CREATE INDEX boards_by_server ON boards (server_id, pinged);
CREATE INDEX seats_by_server ON seats (server_id);
CREATE INDEX deadlines_by_server ON deadlines (server_id);

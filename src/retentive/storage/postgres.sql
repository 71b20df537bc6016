-- What only PostgreSQL has. The migrations run after it.

CREATE TABLE retentive_format (
    version INTEGER PRIMARY KEY
);
INSERT INTO retentive_format VALUES (0);

-- A copy of large scopes' vectors. Each number of dimensions gets an HNSW index when it is first used.
CREATE TABLE vectors (
    scope BIGINT NOT NULL,
    dimensions INTEGER NOT NULL,
    seq BIGINT NOT NULL,
    embedding halfvec NOT NULL,
    PRIMARY KEY (scope, dimensions, seq)
);
ALTER TABLE vectors ALTER embedding SET STORAGE MAIN;

-- A server's keys. The secret itself is never stored.
CREATE TABLE api_keys (
    tenant TEXT NOT NULL,  -- '' for an operator's key, as for any label that is not set
    id TEXT NOT NULL,
    digest TEXT NOT NULL,
    name TEXT NOT NULL,
    user_label TEXT NOT NULL,
    team_label TEXT NOT NULL,
    project_label TEXT NOT NULL,
    agent_label TEXT NOT NULL,
    roles TEXT NOT NULL,  -- JSON
    access TEXT NOT NULL,
    is_link INTEGER NOT NULL,
    parent TEXT,  -- the key that minted this link
    created_at BIGINT NOT NULL,
    expires_at BIGINT,
    PRIMARY KEY (tenant, id)
);
CREATE UNIQUE INDEX api_keys_by_digest ON api_keys (digest);
CREATE UNIQUE INDEX api_keys_by_id ON api_keys (id);

-- Writes that came with an idempotency key, so that a retry is not carried out again.
CREATE TABLE requests (
    scope BIGINT NOT NULL,
    digest TEXT NOT NULL,  -- of the API key's id and the idempotency key
    fingerprint TEXT NOT NULL,  -- of the request, salted with the idempotency key
    at BIGINT NOT NULL,
    reply TEXT,  -- JSON with ids and counts, never text; NULL until the request has ended
    PRIMARY KEY (scope, digest)
);
CREATE INDEX requests_by_time ON requests (scope, at);

-- These keep the review queue quick among many active memories.
CREATE INDEX memories_inactive ON memories (scope, seq) WHERE status != 'active';
CREATE INDEX relations_conflicting ON relations (scope, relation, memory, other) WHERE relation = 'conflicts';

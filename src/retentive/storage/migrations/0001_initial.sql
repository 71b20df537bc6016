-- Times are microseconds since 1970 in UTC; a *_offset is the speaker's offset in seconds.
-- Every key leads with the scope or the tenant, and nothing is joined across scopes.

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE scopes (
    tenant TEXT NOT NULL,
    user_label TEXT NOT NULL,  -- '' stands for a label that is not set
    team_label TEXT NOT NULL,
    project_label TEXT NOT NULL,
    agent_label TEXT NOT NULL,
    id BIGINT NOT NULL,  -- random, so that an erased scope's id never returns
    salts TEXT NOT NULL,  -- for tombstones; the first is the scope's own, the rest came with imports
    paused INTEGER NOT NULL DEFAULT 0,
    last_seq BIGINT NOT NULL DEFAULT 0,  -- numbers messages, memories, passages and events
    revision BIGINT NOT NULL DEFAULT 0,  -- counts the transactions that changed it
    purged_revision BIGINT NOT NULL DEFAULT 0,  -- an index older than this must load afresh
    maintained_seq BIGINT NOT NULL DEFAULT 0,  -- the last message searched for habits
    PRIMARY KEY (tenant, user_label, team_label, project_label, agent_label)
);
CREATE INDEX scopes_by_id ON scopes (id);

-- Only threads that are paused, are muted or have a summary get a row.
CREATE TABLE threads (
    scope BIGINT NOT NULL,
    thread TEXT NOT NULL,
    paused INTEGER NOT NULL DEFAULT 0,
    muted INTEGER NOT NULL DEFAULT 0,  -- the user's last words were not kept, so no reply to them is
    summary TEXT,
    summary_stale INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (scope, thread)
);

CREATE TABLE messages (
    scope BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    thread TEXT NOT NULL,
    id TEXT NOT NULL,
    id_given INTEGER NOT NULL,
    digest TEXT,  -- of role, speaker and text; NULL once a span has been erased
    role TEXT NOT NULL,
    speaker TEXT,
    at BIGINT NOT NULL,
    at_offset INTEGER NOT NULL,
    hidden INTEGER NOT NULL,  -- awaiting curation under a strict policy, or private
    text TEXT NOT NULL,
    PRIMARY KEY (scope, seq)
);
CREATE UNIQUE INDEX messages_by_id ON messages (scope, thread, id);
CREATE INDEX messages_by_thread ON messages (scope, thread, at, seq);
CREATE INDEX messages_by_time ON messages (scope, at, seq);

CREATE TABLE memories (
    scope BIGINT NOT NULL,
    id TEXT NOT NULL,
    seq BIGINT NOT NULL,
    kind TEXT NOT NULL,
    status TEXT NOT NULL,
    reason TEXT,
    origin TEXT NOT NULL,
    confidence DOUBLE PRECISION NOT NULL,
    importance DOUBLE PRECISION NOT NULL,
    sensitivity TEXT,
    key TEXT,
    speaker TEXT,
    pinned INTEGER NOT NULL,
    deliberate INTEGER NOT NULL,
    reconcile INTEGER NOT NULL,
    withheld INTEGER NOT NULL,
    version INTEGER NOT NULL,
    uses INTEGER NOT NULL,
    feedback INTEGER NOT NULL,
    valid_from BIGINT NOT NULL,
    valid_from_offset INTEGER NOT NULL,
    confirmed_at BIGINT NOT NULL,
    valid_until BIGINT,
    happened_at BIGINT,
    happened_at_offset INTEGER,
    done_at BIGINT,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    recalled_at BIGINT,
    expires_at BIGINT,
    fades_at BIGINT,
    unjudged INTEGER NOT NULL DEFAULT 0,  -- maintenance has yet to compare it with its neighbours
    sayings TEXT NOT NULL DEFAULT '[]',  -- JSON: each time that it was said, once it has been repeated
    readers TEXT NOT NULL,  -- JSON, like the next three
    entities TEXT NOT NULL,
    link TEXT NOT NULL,
    metadata TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (scope, id)
);
CREATE UNIQUE INDEX memories_in_order ON memories (scope, seq);
CREATE INDEX memories_by_key ON memories (scope, key, valid_from) WHERE key IS NOT NULL;
CREATE INDEX memories_expiring ON memories (scope, status, expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX memories_fading ON memories (scope, status, fades_at);
CREATE INDEX memories_pinned ON memories (scope, pinned, seq) WHERE pinned = 1;
CREATE INDEX memories_inactive ON memories (scope, seq) WHERE status != 'active';
CREATE INDEX memories_unjudged ON memories (scope, unjudged) WHERE unjudged = 1;

-- A memory's earlier versions, each as JSON.
CREATE TABLE versions (
    scope BIGINT NOT NULL,
    memory TEXT NOT NULL,
    version INTEGER NOT NULL,
    snapshot TEXT NOT NULL,
    PRIMARY KEY (scope, memory, version)
);

CREATE TABLE sources (
    scope BIGINT NOT NULL,
    memory TEXT NOT NULL,
    position INTEGER NOT NULL,
    at BIGINT NOT NULL,
    at_offset INTEGER NOT NULL,
    thread TEXT,
    message_id TEXT,
    span_start INTEGER NOT NULL,
    span_end INTEGER NOT NULL,
    outdated INTEGER NOT NULL,
    reference TEXT,
    quote TEXT,  -- set once the message is gone; until then it is read from the message
    PRIMARY KEY (scope, memory, position)
);
CREATE INDEX sources_by_message ON sources (scope, thread, message_id) WHERE thread IS NOT NULL;
CREATE INDEX sources_by_reference ON sources (scope, reference) WHERE reference IS NOT NULL;

-- `memory` replaces, absorbed, conflicts with or coexists with `other`. A person decided the last.
-- Only in a conflict can `other` belong to a wider scope.
CREATE TABLE relations (
    scope BIGINT NOT NULL,
    memory TEXT NOT NULL,
    other TEXT NOT NULL,
    relation TEXT NOT NULL,
    PRIMARY KEY (scope, memory, other)
);
CREATE INDEX relations_by_other ON relations (scope, other);
CREATE INDEX relations_conflicting ON relations (scope, relation, memory, other) WHERE relation = 'conflicts';

-- An index of memories.entities.
CREATE TABLE mentions (
    scope BIGINT NOT NULL,
    entity TEXT NOT NULL,
    memory TEXT NOT NULL,
    PRIMARY KEY (scope, memory, entity)
);
CREATE INDEX mentions_by_entity ON mentions (scope, entity, memory);

-- The search index: a row for each memory and each chunk of a message. A row with neither is a
-- removal, left for other processes to see until maintenance purges it.
CREATE TABLE passages (
    scope BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    message BIGINT,
    memory TEXT,
    span_start INTEGER NOT NULL,
    span_end INTEGER NOT NULL,
    traits INTEGER NOT NULL,
    about_from BIGINT,  -- the period that the text speaks of
    about_until BIGINT,
    generation INTEGER,  -- of the embedder that made the vector; 0 until there is one, NULL once removed
    terms BLOB,  -- 32-bit hashes
    vector BLOB,  -- int8
    PRIMARY KEY (scope, seq)
);
CREATE INDEX passages_by_revision ON passages (scope, revision, seq);
CREATE INDEX passages_by_generation ON passages (scope, generation, seq);
CREATE INDEX passages_of_memories ON passages (scope, revision, seq) WHERE message IS NULL;
CREATE INDEX passages_unembedded ON passages (scope) WHERE generation = 0;
CREATE INDEX passages_by_message ON passages (scope, message) WHERE message IS NOT NULL;
CREATE INDEX passages_by_memory ON passages (scope, memory) WHERE memory IS NOT NULL;

-- Messages that have yet to be curated.
CREATE TABLE jobs (
    scope BIGINT NOT NULL,
    message BIGINT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    run_after BIGINT,  -- NULL while it is parked, or once it has failed for good
    leased_until BIGINT NOT NULL DEFAULT 0,
    error TEXT,
    PRIMARY KEY (scope, message)
);

-- How far a vector index has been brought through a scope's changes. See storage/index_jobs.py.
CREATE TABLE index_jobs (
    scope BIGINT NOT NULL,
    target TEXT NOT NULL,
    dimensions INTEGER NOT NULL DEFAULT 0,
    generation INTEGER NOT NULL DEFAULT 0,
    wanted BIGINT NOT NULL DEFAULT 0,
    revision BIGINT NOT NULL DEFAULT -1,
    seq BIGINT NOT NULL DEFAULT 0,
    sent_at BIGINT NOT NULL DEFAULT 0,
    lease BIGINT NOT NULL DEFAULT 0,
    leased_until BIGINT NOT NULL DEFAULT 0,
    error TEXT,
    PRIMARY KEY (scope, target)
);
CREATE INDEX index_jobs_due ON index_jobs (scope) WHERE (revision < wanted OR generation = 0);

-- Salted hashes of what an import must not add again.
CREATE TABLE tombstones (
    scope BIGINT NOT NULL,
    hash TEXT NOT NULL,
    PRIMARY KEY (scope, hash)
);

CREATE TABLE events (
    scope BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    at BIGINT NOT NULL,
    actor TEXT NOT NULL,
    action TEXT NOT NULL,
    subject TEXT,
    reason TEXT,
    PRIMARY KEY (scope, seq)
);
CREATE INDEX events_by_subject ON events (scope, subject);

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

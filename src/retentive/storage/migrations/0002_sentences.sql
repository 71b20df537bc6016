-- What the default embedder finds in a passage's sentences. Other embedders leave both NULL.
ALTER TABLE passages ADD COLUMN tags BLOB;  -- for each tag, the highest of any sentence
ALTER TABLE passages ADD COLUMN sentences BLOB;  -- each one's span, tags and vector; see models/sentence_model.py

-- When maintenance next has something to do in the scope. Any write sets it to 0. See storage/schedule.py.
ALTER TABLE scopes ADD COLUMN due_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX scopes_due ON scopes (due_at);

-- What a memory is about, and whether it was yet to happen when it was said.
ALTER TABLE memories ADD COLUMN subject TEXT NOT NULL DEFAULT 'self';
ALTER TABLE memories ADD COLUMN attribute TEXT;
ALTER TABLE memories ADD COLUMN planned BIGINT NOT NULL DEFAULT 0;
CREATE INDEX memories_by_attribute ON memories (scope, attribute) WHERE attribute IS NOT NULL AND status = 'active';
UPDATE memories SET planned = 1 WHERE kind IN ('event', 'task') AND happened_at > valid_from;

-- What is still true does not fade. The thousand years, in microseconds, are those of decay.py.
UPDATE memories SET fades_at = fades_at + 31536000000000000
WHERE kind NOT IN ('event', 'task', 'summary') OR kind = 'event' AND EXISTS (
    SELECT 1 FROM relations WHERE relations.scope = memories.scope AND memory = memories.id AND relation = 'replaces'
);

-- 'states' the memory, 'supports' it, or is 'context' that its text borrows.
ALTER TABLE sources ADD COLUMN purpose TEXT NOT NULL DEFAULT 'states';

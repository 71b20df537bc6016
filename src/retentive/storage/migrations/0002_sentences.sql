-- What the default embedder finds in a passage's sentences. Other embedders leave both NULL.
ALTER TABLE passages ADD COLUMN tags BLOB;  -- for each tag, the highest of any sentence
ALTER TABLE passages ADD COLUMN sentences BLOB;  -- each one's span, tags and vector; see models/sentence_model.py

-- When maintenance next has something to do in the scope. Any write sets it to 0. See storage/schedule.py.
ALTER TABLE scopes ADD COLUMN due_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX scopes_due ON scopes (due_at);

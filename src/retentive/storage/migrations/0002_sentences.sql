-- What the default embedder finds in a passage's sentences. Other embedders leave both NULL.
ALTER TABLE passages ADD COLUMN tags BLOB;  -- for each tag, the highest of any sentence
ALTER TABLE passages ADD COLUMN sentences BLOB;  -- each one's span, tags and vector; see models/sentence_model.py

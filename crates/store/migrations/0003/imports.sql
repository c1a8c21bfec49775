-- The fingerprints of a batch's added rows, until they are stored in `marks`: a JSON list on each line.
ALTER TABLE import_batches ADD COLUMN fingerprints TEXT NOT NULL DEFAULT '';

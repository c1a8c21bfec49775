-- Imports.

-- For a reservation's row: a hash of all that it said, and a hash that stands for its file.
ALTER TABLE marks ADD COLUMN content BIGINT;
ALTER TABLE marks ADD COLUMN sheet BIGINT;

-- Set when an import corrects a reservation. A later revision than this is somebody's own change.
ALTER TABLE reservations ADD COLUMN imported_revision BIGINT;

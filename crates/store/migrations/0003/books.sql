-- The days that a book's latest versions changed, so that another node reloads only those.
-- Null if they are not known.
ALTER TABLE books ADD COLUMN changed_days TEXT;

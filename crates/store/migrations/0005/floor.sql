-- Set if a block closes a whole area.
ALTER TABLE blocks ADD COLUMN closure TEXT;

-- A venue's file as it was up to a day, so that reports on those days do not change with it.
CREATE TABLE past_venue_files (
    rid      BIGINT NOT NULL,
    last_day TEXT NOT NULL,
    file     TEXT NOT NULL,
    PRIMARY KEY (rid, last_day)
);

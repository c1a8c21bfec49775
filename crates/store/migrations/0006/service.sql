-- When a party arrived, paid and left. Null until one of them has happened.
ALTER TABLE reservations ADD COLUMN visit TEXT;

-- For a party at the door: when it was called, and what it has texted.
ALTER TABLE enquiries ADD COLUMN door TEXT;

-- The staff's note and the servers' sections for one shift of one day.
CREATE TABLE shift_plans (
    rid      BIGINT NOT NULL,
    day      TEXT NOT NULL,
    shift    TEXT NOT NULL,
    note     TEXT,
    sections TEXT NOT NULL,
    PRIMARY KEY (rid, day, shift)
);

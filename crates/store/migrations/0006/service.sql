-- When a party arrived, paid and left. Null until one of them has happened.
ALTER TABLE reservations ADD COLUMN visit TEXT;

-- What a booking was before its last change, if that was made at the host stand.
ALTER TABLE reservations ADD COLUMN undo_point TEXT;

-- When a party at the door was called, and what a party with no booking has texted.
ALTER TABLE enquiries ADD COLUMN texts TEXT;

-- The staff's note and the servers' sections for one shift of one day.
CREATE TABLE shift_plans (
    rid      BIGINT NOT NULL,
    day      TEXT NOT NULL,
    shift    TEXT NOT NULL,
    note     TEXT,
    sections TEXT NOT NULL,
    PRIMARY KEY (rid, day, shift)
);

-- Until when an offer of a table waits for the host stand's undo.
ALTER TABLE enquiries ADD COLUMN offer_withheld_until BIGINT;

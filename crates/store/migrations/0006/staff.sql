-- The mail that a member of staff, or a venue's own address, has chosen at one venue.
CREATE TABLE alert_choices (
    rid           BIGINT NOT NULL,
    -- Empty for the venue's own address.
    key_id        TEXT NOT NULL,
    choice        TEXT NOT NULL,
    -- When the next digest is due, and from when it tells of changes. Null with no digest.
    digest_due_at BIGINT,
    digest_since  BIGINT,
    PRIMARY KEY (rid, key_id)
);
CREATE INDEX alert_choices_by_key ON alert_choices (key_id);
CREATE INDEX alert_choices_by_digest ON alert_choices (digest_due_at) WHERE digest_due_at IS NOT NULL;

-- Raised by every change to a venue's choices, so that each node reads them again.
ALTER TABLE books ADD COLUMN alerts_edition BIGINT NOT NULL DEFAULT 0;

-- What the digests have to tell. Only a venue at which somebody gets a digest has rows.
CREATE TABLE booking_news (
    id     ROW_KEY,
    rid    BIGINT NOT NULL,
    at     BIGINT NOT NULL,
    number BIGINT NOT NULL,
    kind   TEXT NOT NULL
);
CREATE INDEX booking_news_by_venue ON booking_news (rid, at);

-- The secret address at which a member of staff reads a venue's calendar.
CREATE TABLE calendar_feeds (
    key_id     TEXT NOT NULL,
    rid        BIGINT NOT NULL,
    digest     BYTEA NOT NULL UNIQUE,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (key_id, rid)
);

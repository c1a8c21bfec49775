-- The venues of each webhook, so that an event reads only the webhooks that can hear of it.
CREATE TABLE webhook_venues (
    webhook_id TEXT NOT NULL REFERENCES webhooks (id) ON DELETE CASCADE,
    -- 0 for every venue.
    rid        BIGINT NOT NULL,
    key_id     TEXT NOT NULL,
    -- 0 for a book key, which hears only of the records that it made.
    is_host    BIGINT NOT NULL,
    PRIMARY KEY (webhook_id, rid)
);
CREATE INDEX webhook_venues_by_venue ON webhook_venues (rid, is_host);
DROP INDEX webhooks_by_venue;

-- The venues of each webhook, so that an event reads only the webhooks that can hear of it.
-- A row has one of the two rids, in which 0 is every venue. They are apart so that PostgreSQL does
-- not take the many book keys that cover every venue for hosts, and plan for a scan.
CREATE TABLE webhook_venues (
    webhook_id TEXT NOT NULL REFERENCES webhooks (id) ON DELETE CASCADE,
    key_id     TEXT NOT NULL,
    host_rid   BIGINT,
    -- For a book key, which hears only of the records that it made.
    book_rid   BIGINT
);
CREATE INDEX webhook_venues_by_webhook ON webhook_venues (webhook_id);
CREATE INDEX webhook_venues_by_venue ON webhook_venues (host_rid, book_rid);
DROP INDEX webhooks_by_venue;

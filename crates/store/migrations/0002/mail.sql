-- The outbox and the status page.

-- Finds the earlier mail that a recipient's next one must wait for.
CREATE INDEX outbox_by_recipient ON outbox (recipient, id) WHERE state = 'pending';

-- Set on a mail or a text that has not reached its guest: the venue that is shown it.
ALTER TABLE outbox ADD COLUMN alerted_rid BIGINT;
CREATE INDEX outbox_alerts ON outbox (alerted_rid, id) WHERE alerted_rid IS NOT NULL;

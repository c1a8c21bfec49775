-- The outbox takes turns between its senders, and is searched by recipient and by subject.

-- For a mail or a text to a guest: the venue that sends it.
ALTER TABLE outbox ADD COLUMN guest_of BIGINT;
-- Set once a delivery is due. See outbox/lanes.rs.
ALTER TABLE outbox ADD COLUMN lane TEXT;
ALTER TABLE outbox ADD COLUMN is_urgent BIGINT NOT NULL DEFAULT 0;
-- 0 for a confirmation or a reminder that no worker has touched. See outbox/routine.rs.
ALTER TABLE outbox ADD COLUMN is_indexed BIGINT NOT NULL DEFAULT 1;

DROP INDEX outbox_pending;
DROP INDEX outbox_by_recipient;
DROP INDEX outbox_by_webhook;
CREATE INDEX outbox_pending ON outbox (channel, due_at, id) WHERE state = 'pending' AND lane IS NULL;
-- Given a bare id to sort by, PostgreSQL may read the whole primary key in place of these two.
CREATE INDEX outbox_lanes ON outbox (channel, is_urgent, lane, (id + 0))
    WHERE state = 'pending' AND lane IS NOT NULL;
CREATE INDEX outbox_by_recipient ON outbox (LOWER(recipient), state, (id + 0)) WHERE is_indexed = 1;
CREATE INDEX outbox_by_subject ON outbox (subject) WHERE is_indexed = 1 OR kind = 'reminder';
CREATE INDEX outbox_failed ON outbox (id) WHERE state = 'failed';

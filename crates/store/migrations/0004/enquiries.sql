-- Waits that book by themselves or span venues and days, and enquiries that a guest must confirm.

ALTER TABLE enquiries ADD COLUMN auto_accept BIGINT NOT NULL DEFAULT 0;
ALTER TABLE enquiries ADD COLUMN wait_id BIGINT;
ALTER TABLE enquiries ADD COLUMN is_confirmed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE enquiries ADD COLUMN booking TEXT;

CREATE INDEX enquiries_by_wait ON enquiries (wait_id) WHERE wait_id IS NOT NULL;
CREATE INDEX enquiries_by_maker ON enquiries (made_by, rid)
    WHERE state IN ('waiting', 'offered', 'unconfirmed');
CREATE INDEX enquiries_unconfirmed ON enquiries (created_at)
    WHERE state IN ('unconfirmed', 'abandoned');

-- Refunds that fail later, and disputes.

-- The processor's id of a refund, or of the dispute over a payment.
ALTER TABLE charges ADD COLUMN reference TEXT;
-- When to ask next whether a refund has failed.
ALTER TABLE charges ADD COLUMN next_look BIGINT;
CREATE INDEX charges_by_payment ON charges (payment) WHERE payment IS NOT NULL;
CREATE INDEX charges_by_reference ON charges (reference) WHERE reference IS NOT NULL;
CREATE INDEX charges_watched ON charges (next_look) WHERE next_look IS NOT NULL;
CREATE INDEX charges_in_trouble ON charges (rid, id)
    WHERE state IN ('failed', 'unknown', 'disputed');

-- Payments that staff ask for, and venues with their own Stripe accounts.

ALTER TABLE reservations ADD COLUMN payment_request TEXT;

-- The deadline of a payment that staff asked for, and its reservation for as long as it is unpaid.
ALTER TABLE checkouts ADD COLUMN due_at BIGINT;
ALTER TABLE checkouts ADD COLUMN open_for BIGINT;
CREATE INDEX checkouts_by_reservation ON checkouts (open_for) WHERE open_for IS NOT NULL;
CREATE INDEX checkouts_by_deadline ON checkouts (due_at) WHERE open_for IS NOT NULL;

-- The connected account that is paid, or that gives a refund. Null for the server's own.
ALTER TABLE charges ADD COLUMN account TEXT;

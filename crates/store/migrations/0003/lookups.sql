-- Indexes for the reads that scanned the book. A plain booking enters no more of them than before.

DROP INDEX guests_by_email;
DROP INDEX guests_by_phone;
CREATE INDEX guests_by_email ON guests (email_key, rid, name_key) WHERE email_key IS NOT NULL;
CREATE INDEX guests_by_phone ON guests (phone, rid, name_key) WHERE phone IS NOT NULL;

-- 1 if the reservation has an email or a phone that does not find its guest. The others are reached
-- through their guests. See reservations/addresses.rs.
ALTER TABLE reservations ADD COLUMN has_own_address BIGINT NOT NULL DEFAULT 0;
DROP INDEX reservations_by_email;
CREATE INDEX reservations_by_email ON reservations (email_key)
    WHERE email_key IS NOT NULL AND (gpid IS NULL OR has_own_address = 1);
CREATE INDEX reservations_by_phone ON reservations (phone)
    WHERE phone IS NOT NULL AND (gpid IS NULL OR has_own_address = 1);

-- Visits are counted from the index alone.
DROP INDEX reservations_by_guest;
CREATE INDEX reservations_by_guest ON reservations (gpid, day, state, seated_at);
CREATE INDEX reservations_with_wishes ON reservations (gpid)
    WHERE extras NOT LIKE '{"special_request":null,"allergies":[],"dietary":[],"needs":[]%';
CREATE INDEX reservations_by_reference ON reservations (external_reference, (rid + 0))
    WHERE external_reference IS NOT NULL;

CREATE INDEX audit_by_subject ON audit (subject) WHERE subject IS NOT NULL;
CREATE INDEX audit_by_diner ON audit (caller) WHERE caller LIKE 'diner%';

CREATE INDEX enquiries_by_booking ON enquiries (number) WHERE number IS NOT NULL;
CREATE INDEX enquiries_by_email ON enquiries (LOWER(email));
CREATE INDEX enquiries_by_phone ON enquiries (phone) WHERE phone IS NOT NULL;
CREATE INDEX checkouts_by_email ON checkouts (email_key) WHERE email_key IS NOT NULL;
CREATE INDEX checkouts_by_phone ON checkouts (phone) WHERE phone IS NOT NULL;
CREATE INDEX conversations_by_email ON conversations (email_key) WHERE email_key IS NOT NULL;
CREATE INDEX conversations_by_phone ON conversations (phone) WHERE phone IS NOT NULL;
CREATE INDEX grants_by_connection ON grants (connection);
CREATE INDEX tokens_by_key ON tokens (key_id);
CREATE INDEX staff_roles_by_venue ON staff_roles (rid);

-- The first of a key's venues, 0 if it has none left, and null if it covers all. Set by lookups.rs.
ALTER TABLE keys ADD COLUMN first_rid BIGINT;
CREATE INDEX keys_by_venue ON keys (first_rid) WHERE first_rid IS NOT NULL;

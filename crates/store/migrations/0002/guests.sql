-- Guests and their addresses.

-- A guest's other names, emails and phones. Null if there are none.
ALTER TABLE guests ADD COLUMN aliases TEXT;
-- Which venues wrote each line of the notes, and each tag. Null where format 1 did not record it.
ALTER TABLE guests ADD COLUMN authors TEXT DEFAULT '{}';
ALTER TABLE guests ADD COLUMN revision BIGINT NOT NULL DEFAULT 1;
-- The letters of the name, which find one guest among many who share an address. Empty means any name.
ALTER TABLE guests ADD COLUMN name_key TEXT NOT NULL DEFAULT '';
DROP INDEX guests_by_email;
DROP INDEX guests_by_phone;
CREATE INDEX guests_by_email ON guests (rid, email_key, name_key);
CREATE INDEX guests_by_phone ON guests (rid, phone, name_key) WHERE phone IS NOT NULL;

UPDATE guests SET authors = NULL
WHERE (notes <> '' OR tags <> '[]')
  AND (rid IN (SELECT rid FROM venues WHERE circle NOT LIKE '#%')
       OR EXISTS (SELECT 1 FROM reservations r WHERE r.gpid = guests.gpid AND r.rid <> guests.rid));

-- Finds a guest by a folded email or a phone that is not their main one.
CREATE TABLE guest_addresses (
    gpid      BIGINT NOT NULL REFERENCES guests (gpid) ON DELETE CASCADE,
    address   TEXT NOT NULL,
    -- A venue of the guest's group.
    rid       BIGINT NOT NULL,
    -- 1 for one of the record's aliases, and 0 for an address that only a booking gave.
    on_record BIGINT NOT NULL,
    -- As in guests.
    name_key  TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (gpid, address)
);
CREATE INDEX guest_addresses_by_address ON guest_addresses (address, name_key);

-- Names tell apart people who share an address, when one of them is erased.
ALTER TABLE conversations ADD COLUMN first_name TEXT;
ALTER TABLE conversations ADD COLUMN last_name TEXT;
ALTER TABLE checkouts ADD COLUMN first_name TEXT;
ALTER TABLE checkouts ADD COLUMN last_name TEXT;

-- A guest's message is open until staff answer or dismiss it.
ALTER TABLE messages ADD COLUMN is_open BIGINT NOT NULL DEFAULT 0;
UPDATE messages SET is_open = 1
WHERE sender = 'guest'
  AND NOT EXISTS (SELECT 1 FROM messages later WHERE later.number = messages.number
                  AND later.id > messages.id AND later.sender = 'venue');
CREATE INDEX messages_open ON messages (rid, id) WHERE is_open = 1;

-- Why a forced change to its venue does not provide for a booking.
ALTER TABLE reservations ADD COLUMN stranding TEXT;
CREATE INDEX reservations_stranded ON reservations (rid, day) WHERE stranding IS NOT NULL;

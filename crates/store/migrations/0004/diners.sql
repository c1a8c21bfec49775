-- A diner's account is known by an email address, or by a phone.
ALTER TABLE diners RENAME COLUMN email TO address;

-- The phone that was proved for this connection. It is not the account's, since numbers change hands.
ALTER TABLE connections ADD COLUMN phone TEXT;
CREATE INDEX connections_by_phone ON connections (phone) WHERE phone IS NOT NULL;

-- `email` and `phone` have been proved. `code_to` is the address that waits for its code.
ALTER TABLE sign_ins ADD COLUMN phone TEXT;
ALTER TABLE sign_ins ADD COLUMN code_to TEXT;
UPDATE sign_ins SET code_to = email, email = NULL WHERE step = 'code';

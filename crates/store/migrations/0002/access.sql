-- People, their roles at venues, and who holds each key.

-- The audit log is format 1's only record of who made a key or saw an invitation's link.
CREATE TABLE access_history AS
SELECT id, at, caller, operation, subject FROM audit
WHERE outcome = 'ok' AND operation IN (
    'create_key', 'rotate_key', 'revoke_key', 'decide_connection', 'invite_staff', 'set_password',
    'sign_out', 'delete_webhook'
);
CREATE INDEX access_history_by_subject ON access_history (subject);
CREATE INDEX access_history_by_caller ON access_history (caller);

-- keys.venues as rows, with 0 for every venue.
CREATE TABLE key_venues AS
SELECT k.id AS key_id, v.rid FROM keys k
JOIN venues v ON REPLACE(REPLACE(k.venues, '[', ','), ']', ',') LIKE '%,' || v.rid || ',%'
UNION ALL
SELECT id, 0 FROM keys WHERE venues IS NULL;
CREATE INDEX key_venues_by_key ON key_venues (key_id);

-- A person may have several passwords. Each opens only the roles that refer to it.
CREATE TABLE staff_passwords (
    id           TEXT PRIMARY KEY,
    key_id       TEXT NOT NULL REFERENCES keys (id),
    -- Null until the invitation is accepted.
    hash         TEXT,
    -- Who was shown the link that sets it, and the venues that they managed (null for all).
    -- Nobody, if the link was mailed.
    shown_to     TEXT,
    shown_venues TEXT
);
CREATE INDEX staff_passwords_by_key ON staff_passwords (key_id);

-- The inviter is known if the log goes back to the first invitation, and names one caller.
INSERT INTO staff_passwords (id, key_id, hash, shown_to, shown_venues)
SELECT key_id, key_id, password, COALESCE((
    SELECT CASE WHEN COUNT(DISTINCT caller) = 1 AND MIN(at) <= k.created_at THEN MIN(caller) END
    FROM access_history WHERE subject = k.id AND operation = 'invite_staff'
), 'unknown'), k.venues
FROM staff JOIN keys k ON k.id = key_id;

UPDATE staff_passwords SET shown_venues = NULL
WHERE shown_to = 'operator' OR shown_to IN (SELECT id FROM keys WHERE scope = 'admin');

ALTER TABLE staff DROP COLUMN password;

CREATE TABLE staff_roles (
    key_id      TEXT NOT NULL REFERENCES keys (id),
    -- 0 for every venue.
    rid         BIGINT NOT NULL,
    scope       TEXT NOT NULL,
    password_id TEXT NOT NULL
);
CREATE INDEX staff_roles_by_key ON staff_roles (key_id);

INSERT INTO staff_roles (key_id, rid, scope, password_id)
SELECT k.id, v.rid, k.scope, k.id
FROM staff s JOIN keys k ON k.id = s.key_id JOIN key_venues v ON v.key_id = k.id;

-- For a session, the ids of the passwords that it was opened with.
ALTER TABLE tokens ADD COLUMN passwords TEXT;
UPDATE tokens SET passwords = '["' || key_id || '"]' WHERE key_id IN (SELECT key_id FROM staff);

-- A link with no password_id replaces all of a person's passwords.
ALTER TABLE staff_links ADD COLUMN password_id TEXT;
ALTER TABLE staff_links ADD COLUMN shown_to TEXT;
ALTER TABLE staff_links ADD COLUMN shown_venues TEXT;
UPDATE staff_links SET password_id = key_id;

-- An inviter's link was made at the instant of the invitation, to last three days or two hours.
-- A mailed one was made later, as its mail was sent.
UPDATE staff_links SET shown_to = (
    SELECT MIN(caller) FROM access_history
    WHERE subject = staff_links.key_id AND operation = 'invite_staff'
      AND staff_links.expires_at - at IN (259200000000, 7200000000)
);
UPDATE staff_links SET shown_venues = (SELECT venues FROM keys WHERE id = staff_links.shown_to);

-- The people and keys that may know a key's secret: its maker, whoever rotated it, and all their
-- own holders. The key ends with any of them.
CREATE TABLE key_holders (
    key_id   TEXT NOT NULL REFERENCES keys (id),
    holder   TEXT NOT NULL,
    -- The key is that of an agent which the holder connected, so nobody can take it over.
    is_agent BIGINT NOT NULL,
    PRIMARY KEY (key_id, holder)
);
CREATE INDEX key_holders_by_holder ON key_holders (holder);

WITH RECURSIVE made (key_id, holder, is_agent) AS (
    SELECT subject, caller, CASE WHEN operation = 'decide_connection' THEN 1 ELSE 0 END
    FROM access_history
    WHERE operation IN ('create_key', 'rotate_key', 'decide_connection')
      AND subject IN (SELECT id FROM keys) AND caller IN (SELECT id FROM keys)
), held (key_id, holder, is_agent) AS (
    SELECT key_id, holder, is_agent FROM made
    UNION
    SELECT held.key_id, made.holder, 0 FROM held JOIN made ON made.key_id = held.holder
)
INSERT INTO key_holders (key_id, holder, is_agent)
SELECT key_id, holder, MAX(is_agent) FROM held WHERE key_id <> holder GROUP BY key_id, holder;

-- Rises with each change to what a key or a person may do. A restore keeps the later of two.
ALTER TABLE keys ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
UPDATE keys SET revision = (SELECT COUNT(*) FROM access_history WHERE subject = keys.id) + (
    SELECT COUNT(*) FROM access_history
    WHERE caller = keys.id AND operation IN ('sign_out', 'delete_webhook')
);

-- Set by old_keys.rs.
ALTER TABLE keys ADD COLUMN ended_by_upgrade BIGINT NOT NULL DEFAULT 0;

-- The venues that a webhook may hear of, as of when it was made. Null for all. Where its maker's
-- venues have changed since, old_webhooks.rs narrows them.
ALTER TABLE webhooks ADD COLUMN venues TEXT;
UPDATE webhooks SET venues = CASE
    WHEN rid <> 0 THEN '[' || rid || ']'
    ELSE (SELECT k.venues FROM keys k WHERE k.id = key_id)
END;

-- Entries about keys and staff had no venue. In the audit log too, 0 is every venue.
UPDATE audit SET rid = (SELECT MIN(v.rid) FROM key_venues v WHERE v.key_id = audit.subject)
WHERE id IN (SELECT id FROM access_history) AND rid IS NULL;

DROP TABLE key_venues;
DROP TABLE access_history;

-- For a refresh token: the one that it replaced, and until when it may be sent a second time.
ALTER TABLE grants ADD COLUMN replaces BYTEA;
ALTER TABLE grants ADD COLUMN reusable_until BIGINT;

-- Null if the link is older than format 2, or was not mailed.
ALTER TABLE links ADD COLUMN mailed_at BIGINT;
-- The caller that got the token in a reply. Null if it was mailed.
ALTER TABLE links ADD COLUMN given_to TEXT;

-- Instants are microseconds since the Unix epoch. Lists and terms are JSON.
-- SERIAL_KEY stands for each database's own kind of generated id.

CREATE TABLE venues (
    rid     BIGINT PRIMARY KEY,
    key     TEXT NOT NULL UNIQUE,
    -- Venues with one circle share guests: a group, or a venue alone.
    circle  TEXT NOT NULL,
    -- Folded words, for searches.
    words   TEXT NOT NULL,
    place   TEXT NOT NULL,
    cuisine TEXT NOT NULL,
    tags    TEXT NOT NULL,
    price   BIGINT,
    file    TEXT NOT NULL
);
CREATE INDEX venues_by_circle ON venues (circle);

-- Updating a venue's row here is its lock. Every write raises the version, and every change to
-- the venue itself raises the edition, which is how other processes know their copies are stale.
CREATE TABLE books (
    rid     BIGINT PRIMARY KEY REFERENCES venues (rid),
    version BIGINT NOT NULL,
    edition BIGINT NOT NULL
);

CREATE TABLE guests (
    gpid       SERIAL_KEY,
    rid        BIGINT NOT NULL,
    first_name TEXT,
    last_name  TEXT,
    email      TEXT,
    phone      TEXT,
    notes      TEXT NOT NULL,
    allergies  TEXT NOT NULL,
    tags       TEXT NOT NULL,
    email_key  TEXT,
    words      TEXT NOT NULL
);
CREATE INDEX guests_by_email ON guests (rid, email_key);
CREATE INDEX guests_by_phone ON guests (rid, phone) WHERE phone IS NOT NULL;

CREATE TABLE reservations (
    number             SERIAL_KEY,
    rid                BIGINT NOT NULL,
    day                TEXT NOT NULL,
    -- The venue's wall clock. No instant is stored, so correcting the zone moves no booking.
    date_time          TEXT NOT NULL,
    party_size         BIGINT NOT NULL,
    minutes            BIGINT NOT NULL,
    custom_minutes     BIGINT NOT NULL,
    area               TEXT,
    accessible         BIGINT NOT NULL,
    tables             TEXT NOT NULL,
    pinned             BIGINT NOT NULL,
    state              TEXT NOT NULL,
    seated_at          BIGINT,
    gpid               BIGINT,
    first_name         TEXT,
    last_name          TEXT,
    email              TEXT,
    phone              TEXT,
    special_request    TEXT,
    allergies          TEXT NOT NULL,
    needs              TEXT NOT NULL,
    notes              TEXT,
    terms              TEXT NOT NULL,
    fee                TEXT,
    external_reference TEXT,
    revision           BIGINT NOT NULL,
    made_by            TEXT NOT NULL,
    manage_digest      BYTEA NOT NULL,
    created_at         BIGINT NOT NULL,
    updated_at         BIGINT NOT NULL,
    reseated_at        BIGINT,
    words              TEXT NOT NULL
);
CREATE INDEX reservations_by_day ON reservations (rid, day);
CREATE INDEX reservations_by_update ON reservations (rid, updated_at);
CREATE INDEX reservations_by_guest ON reservations (gpid, day);
CREATE INDEX reservations_seated ON reservations (day) WHERE state = 'seated';
CREATE INDEX reservations_with_no_key ON reservations (rid, made_by, day) WHERE made_by LIKE 'ip%';

CREATE TABLE holds (
    id             SERIAL_KEY,
    rid            BIGINT NOT NULL,
    day            TEXT NOT NULL,
    date_time      TEXT NOT NULL,
    party_size     BIGINT NOT NULL,
    minutes        BIGINT NOT NULL,
    custom_minutes BIGINT NOT NULL,
    area           TEXT,
    accessible     BIGINT NOT NULL,
    tables         TEXT NOT NULL,
    pinned         BIGINT NOT NULL,
    made_by        TEXT NOT NULL,
    expires_at     BIGINT NOT NULL,
    replaces       BIGINT,
    kept           TEXT NOT NULL,
    ended          TEXT,
    digest         BYTEA NOT NULL UNIQUE
);
CREATE INDEX holds_open ON holds (rid, expires_at) WHERE ended IS NULL;
CREATE INDEX holds_by_expiry ON holds (expires_at);

CREATE TABLE blocks (
    id        SERIAL_KEY,
    rid       BIGINT NOT NULL,
    day       TEXT NOT NULL,
    date_time TEXT NOT NULL,
    minutes   BIGINT NOT NULL,
    tables    TEXT NOT NULL,
    reason    TEXT
);
CREATE INDEX blocks_by_day ON blocks (rid, day);

CREATE TABLE keys (
    id         TEXT PRIMARY KEY,
    name       TEXT,
    scope      TEXT NOT NULL,
    read_only  BIGINT NOT NULL,
    -- Null for every venue.
    venues     TEXT,
    created_at BIGINT NOT NULL,
    revoked_at BIGINT,
    digest     BYTEA NOT NULL UNIQUE
);

CREATE TABLE tokens (
    digest     BYTEA PRIMARY KEY,
    key_id     TEXT NOT NULL REFERENCES keys (id),
    expires_at BIGINT NOT NULL
);
CREATE INDEX tokens_by_expiry ON tokens (expires_at);

-- The first success under each idempotency key. The reply is encrypted.
CREATE TABLE replies (
    digest     BYTEA PRIMARY KEY,
    sealed     BYTEA NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX replies_by_age ON replies (created_at);

CREATE TABLE audit (
    id         SERIAL_KEY,
    at         BIGINT NOT NULL,
    request_id TEXT NOT NULL,
    caller     TEXT NOT NULL,
    door       TEXT NOT NULL,
    operation  TEXT NOT NULL,
    rid        BIGINT,
    subject    TEXT,
    outcome    TEXT NOT NULL
);
CREATE INDEX audit_by_venue ON audit (rid, id);

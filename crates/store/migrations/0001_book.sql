-- Instants are microseconds since the Unix epoch. Lists and terms are JSON.
-- SERIAL_KEY stands for each database's own kind of generated id. ROW_KEY is a cheaper one, whose
-- highest number may be given again once its row is deleted.

CREATE TABLE venues (
    rid          ROW_KEY,
    key          TEXT NOT NULL UNIQUE,
    -- Venues with one circle share guests: a group, or a venue alone.
    circle       TEXT NOT NULL,
    -- Folded words, for searches.
    name         TEXT NOT NULL,
    words        TEXT NOT NULL,
    place        TEXT NOT NULL,
    city         TEXT NOT NULL,
    neighborhood TEXT NOT NULL,
    cuisine      TEXT NOT NULL,
    tags         TEXT NOT NULL,
    price        BIGINT,
    -- Thousandths of a degree: its own position, or else its town's.
    latitude     BIGINT,
    longitude    BIGINT,
    -- Empty if its book is ours. A venue that its provider has dropped is kept, but not listed.
    provider     TEXT NOT NULL,
    listed       BIGINT NOT NULL
);
CREATE INDEX venues_by_circle ON venues (circle);
CREATE INDEX venues_by_city ON venues (city, latitude, longitude, rid);
CREATE INDEX venues_by_neighborhood ON venues (neighborhood, latitude, longitude, rid);
CREATE INDEX venues_by_position ON venues (latitude, longitude, rid, name, cuisine, tags, price);

-- Apart from the venues, so that a search reads narrow rows.
CREATE TABLE venue_files (
    rid  ROW_KEY REFERENCES venues (rid),
    file TEXT NOT NULL
);

-- Updating a venue's row here is its lock. Every write raises the version, and every change to
-- the venue itself raises the edition, which is how other processes know their copies are stale.
CREATE TABLE books (
    rid     ROW_KEY REFERENCES venues (rid),
    version BIGINT NOT NULL,
    edition BIGINT NOT NULL
);

CREATE TABLE guests (
    gpid              SERIAL_KEY,
    rid               BIGINT NOT NULL,
    first_name        TEXT,
    last_name         TEXT,
    email             TEXT,
    phone             TEXT,
    notes             TEXT NOT NULL,
    allergies         TEXT NOT NULL,
    tags              TEXT NOT NULL,
    marketing_consent BIGINT,
    -- What an earlier book had counted, and when.
    stated_visits     BIGINT,
    stated_at         BIGINT,
    email_key         TEXT,
    words             TEXT NOT NULL,
    updated_at        BIGINT NOT NULL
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
    by_staff           BIGINT NOT NULL,
    state              TEXT NOT NULL,
    seated_at          BIGINT,
    confirmed_at       BIGINT,
    gpid               BIGINT,
    first_name         TEXT,
    last_name          TEXT,
    email              TEXT,
    phone              TEXT,
    extras             TEXT NOT NULL,
    notes              TEXT,
    terms              TEXT NOT NULL,
    fee                TEXT,
    guarantee          TEXT,
    external_reference TEXT,
    revision           BIGINT NOT NULL,
    reminds            BIGINT NOT NULL,
    made_by            TEXT NOT NULL,
    source             TEXT NOT NULL,
    manage_digest      BYTEA NOT NULL,
    created_at         BIGINT NOT NULL,
    updated_at         BIGINT NOT NULL,
    reseated_at        BIGINT,
    -- For a copy of a booking at a provider, and when to look next for an answer that was lost.
    remote             TEXT,
    next_look          BIGINT,
    words              TEXT NOT NULL,
    email_key          TEXT
);
CREATE INDEX reservations_by_day ON reservations (rid, day);
CREATE INDEX reservations_by_update ON reservations (rid, updated_at);
CREATE INDEX reservations_by_guest ON reservations (gpid, day);
CREATE INDEX reservations_seated ON reservations (day) WHERE state = 'seated';
CREATE INDEX reservations_unsettled ON reservations (next_look) WHERE next_look IS NOT NULL;
CREATE INDEX reservations_by_email ON reservations (email_key) WHERE email_key IS NOT NULL;
CREATE INDEX reservations_with_no_key ON reservations (made_by, rid, day)
    WHERE made_by NOT LIKE 'key%';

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
    by_staff       BIGINT NOT NULL,
    made_by        TEXT NOT NULL,
    expires_at     BIGINT NOT NULL,
    replaces       BIGINT,
    kept           TEXT NOT NULL,
    ended          TEXT,
    -- What a provider needs to book or release it.
    remote         TEXT,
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
    id         ROW_KEY,
    -- Half of a digest, which is as unlikely to collide and halves the index.
    name       BYTEA NOT NULL UNIQUE,
    created_at BIGINT NOT NULL,
    -- The record that it is about, so that it can be erased with it.
    subject    TEXT,
    sealed     BYTEA NOT NULL
);

CREATE TABLE audit (
    id         ROW_KEY,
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

-- Manage tokens beside a record's first. Each mail that needs a link gets its own.
CREATE TABLE links (
    subject TEXT NOT NULL,
    digest  BYTEA NOT NULL,
    PRIMARY KEY (subject, digest)
);

-- Requests and the waitlist.
CREATE TABLE enquiries (
    id               SERIAL_KEY,
    rid              BIGINT NOT NULL,
    kind             TEXT NOT NULL,
    state            TEXT NOT NULL,
    day              TEXT NOT NULL,
    date_time        TEXT NOT NULL,
    flexibility      BIGINT NOT NULL,
    party_size       BIGINT NOT NULL,
    area             TEXT,
    accessible       BIGINT NOT NULL,
    first_name       TEXT,
    last_name        TEXT,
    email            TEXT,
    phone            TEXT,
    extras           TEXT NOT NULL,
    offer_date_time  TEXT,
    offer_expires_at BIGINT,
    offer_hold       BYTEA,
    number           BIGINT,
    made_by          TEXT NOT NULL,
    manage_digest    BYTEA NOT NULL,
    created_at       BIGINT NOT NULL
);
CREATE INDEX enquiries_by_day ON enquiries (rid, day);
CREATE INDEX enquiries_open ON enquiries (rid, day) WHERE state IN ('waiting', 'offered');

CREATE TABLE messages (
    id         SERIAL_KEY,
    rid        BIGINT NOT NULL,
    number     BIGINT NOT NULL,
    sender     TEXT NOT NULL,
    text       TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX messages_by_venue ON messages (rid, id);
CREATE INDEX messages_by_reservation ON messages (number);

-- A row is made when its address is proved, or when staff with that address connect an agent.
CREATE TABLE diners (
    id          SERIAL_KEY,
    email       TEXT NOT NULL UNIQUE,
    first_name  TEXT,
    last_name   TEXT,
    phone       TEXT,
    preferences TEXT NOT NULL
);

CREATE TABLE members (
    email_key  TEXT NOT NULL,
    rid        BIGINT NOT NULL,
    membership TEXT NOT NULL,
    PRIMARY KEY (email_key, rid, membership)
);
CREATE INDEX members_by_venue ON members (rid, email_key);

-- A visit to the sign-in page, from its link to its answer.
CREATE TABLE sign_ins (
    digest       BYTEA PRIMARY KEY,
    poll_digest  BYTEA UNIQUE,
    agent        TEXT,
    step         TEXT NOT NULL,
    email        TEXT,
    code_digest  BYTEA,
    attempts     BIGINT NOT NULL,
    proof_digest BYTEA,
    connection   BIGINT,
    expires_at   BIGINT NOT NULL
);
CREATE INDEX sign_ins_by_expiry ON sign_ins (expires_at);

-- A diner's consent to one agent.
CREATE TABLE connections (
    id         SERIAL_KEY,
    diner      BIGINT NOT NULL REFERENCES diners (id),
    agent      TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    ended_at   BIGINT
);
CREATE INDEX connections_by_diner ON connections (diner);

-- Access tokens, refresh tokens and authorization codes.
CREATE TABLE grants (
    digest     BYTEA PRIMARY KEY,
    connection BIGINT NOT NULL REFERENCES connections (id),
    uses       BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX grants_by_expiry ON grants (expires_at);

CREATE TABLE webhooks (
    id          TEXT PRIMARY KEY,
    key_id      TEXT NOT NULL REFERENCES keys (id),
    -- 0 for every venue that the key covers.
    rid         BIGINT NOT NULL,
    url         TEXT NOT NULL,
    events      TEXT NOT NULL,
    -- Signing needs it as it is, so it cannot be hashed.
    signing_key BYTEA NOT NULL,
    active      BIGINT NOT NULL,
    created_at  BIGINT NOT NULL
);
CREATE INDEX webhooks_by_venue ON webhooks (rid);
CREATE INDEX webhooks_by_key ON webhooks (key_id);

-- What is to be sent, and for a week, what was. Once a row is done, due_at is when.
CREATE TABLE outbox (
    id           ROW_KEY,
    channel      TEXT NOT NULL,
    recipient    TEXT NOT NULL,
    kind         TEXT NOT NULL,
    -- The record that it is about, so that it can be erased with it.
    subject      TEXT,
    payload      TEXT NOT NULL,
    state        TEXT NOT NULL,
    attempts     BIGINT NOT NULL,
    result       TEXT,
    created_at   BIGINT NOT NULL,
    due_at       BIGINT NOT NULL,
    leased_until BIGINT NOT NULL
);
CREATE INDEX outbox_pending ON outbox (channel, due_at, id) WHERE state = 'pending';
CREATE INDEX outbox_done ON outbox (due_at) WHERE state <> 'pending';
CREATE INDEX outbox_by_webhook ON outbox (recipient, id) WHERE channel = 'webhook';

-- Counts of what was sent to a recipient, or asked for by an address.
CREATE TABLE tallies (
    digest     BYTEA PRIMARY KEY,
    count      BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX tallies_by_expiry ON tallies (expires_at);

-- The concierge's conversations. One that has a booking never expires.
CREATE TABLE conversations (
    digest     BYTEA PRIMARY KEY,
    revision   BIGINT NOT NULL,
    -- An order was sent, and its answer is not known.
    unsettled  BIGINT NOT NULL,
    expires_at BIGINT,
    -- Whose it is, so that it can be erased with them.
    number     BIGINT,
    email_key  TEXT,
    phone      TEXT,
    state      TEXT NOT NULL
);
CREATE INDEX conversations_by_booking ON conversations (number) WHERE number IS NOT NULL;
CREATE INDEX conversations_by_expiry ON conversations (expires_at);
CREATE INDEX conversations_unsettled ON conversations (digest) WHERE unsettled = 1;

CREATE TABLE staff (
    key_id   TEXT PRIMARY KEY REFERENCES keys (id),
    email    TEXT NOT NULL UNIQUE,
    password TEXT
);

-- Links to choose a password. One with no key is for the first owner.
CREATE TABLE staff_links (
    digest     BYTEA PRIMARY KEY,
    key_id     TEXT,
    expires_at BIGINT NOT NULL
);

CREATE TABLE turned_away (
    rid    BIGINT NOT NULL,
    day    TEXT NOT NULL,
    covers BIGINT NOT NULL,
    PRIMARY KEY (rid, day)
);

-- An import is published when its count of batches is set.
CREATE TABLE imports (
    id         SERIAL_KEY,
    rid        BIGINT NOT NULL,
    batches    BIGINT,
    touched_at BIGINT NOT NULL
);

CREATE TABLE import_batches (
    import  BIGINT NOT NULL,
    n       BIGINT NOT NULL,
    -- Deflated JSON, until the batch is applied.
    records BYTEA,
    report  TEXT,
    PRIMARY KEY (import, n)
);

-- Part of a hash of each row that was imported, with the reservation or guest that it became.
CREATE TABLE marks (
    mark   ROW_KEY,
    rid    BIGINT NOT NULL,
    record BIGINT NOT NULL
);

-- What waits for a card: a booking, or credit.
CREATE TABLE checkouts (
    id         SERIAL_KEY,
    rid        BIGINT,
    email_key  TEXT,
    phone      TEXT,
    created_at BIGINT NOT NULL,
    -- When to ask the processor about it next.
    next_look  BIGINT,
    record     TEXT NOT NULL
);
CREATE INDEX checkouts_by_venue ON checkouts (rid, created_at);
CREATE INDEX checkouts_by_age ON checkouts (created_at);
CREATE INDEX checkouts_watched ON checkouts (next_look) WHERE next_look IS NOT NULL;

CREATE TABLE charges (
    id              SERIAL_KEY,
    idempotency_key TEXT NOT NULL,
    rid             BIGINT,
    number          BIGINT,
    checkout        BIGINT,
    kind            TEXT NOT NULL,
    amount          TEXT NOT NULL,
    state           TEXT NOT NULL,
    -- Until it is answered.
    card            TEXT,
    payment         TEXT,
    failure         TEXT,
    created_at      BIGINT NOT NULL,
    first_sent_at   BIGINT,
    due_at          BIGINT NOT NULL
);
CREATE INDEX charges_by_venue ON charges (rid, id);
CREATE INDEX charges_by_reservation ON charges (number);
CREATE INDEX charges_by_checkout ON charges (checkout);
CREATE INDEX charges_pending ON charges (due_at) WHERE state = 'pending';

CREATE TABLE cards (
    id    SERIAL_KEY,
    diner BIGINT NOT NULL,
    card  TEXT NOT NULL
);
CREATE INDEX cards_by_diner ON cards (diner);

-- In minor units. A balance is always the sum of its account's changes in the ledger.
CREATE TABLE credits (
    account TEXT PRIMARY KEY,
    balance BIGINT NOT NULL CHECK (balance >= 0)
);

CREATE TABLE ledger (
    id        ROW_KEY,
    at        BIGINT NOT NULL,
    account   TEXT NOT NULL,
    kind      TEXT NOT NULL,
    amount    TEXT NOT NULL,
    change    BIGINT NOT NULL,
    operation TEXT,
    reference TEXT NOT NULL,
    payment   BYTEA
);
CREATE INDEX ledger_by_account ON ledger (account, id);
CREATE UNIQUE INDEX ledger_by_payment ON ledger (payment) WHERE payment IS NOT NULL;

-- Stretches of minutes in which a component was seen to be up, or down.
CREATE TABLE spells (
    id        SERIAL_KEY,
    component TEXT NOT NULL,
    is_up     BIGINT NOT NULL,
    first_at  BIGINT NOT NULL,
    last_at   BIGINT NOT NULL
);

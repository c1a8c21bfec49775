PRAGMA foreign_keys = OFF;
CREATE TABLE audit (
    id         INTEGER PRIMARY KEY,
    at         BIGINT NOT NULL,
    request_id TEXT NOT NULL,
    caller     TEXT NOT NULL,
    door       TEXT NOT NULL,
    operation  TEXT NOT NULL,
    rid        BIGINT,
    subject    TEXT,
    outcome    TEXT NOT NULL
);
INSERT INTO "audit" VALUES(1,1799087548299744,'req_5xtvf9f25q000000','operator','cli','create_key',0,
    'key_gcp51y4y4srq','ok');
INSERT INTO "audit" VALUES(2,1799087548342733,'req_9zrz8sdagm000000','operator','cli','offer_set_up',NULL,
    NULL,'ok');
INSERT INTO "audit" VALUES(3,1799087548429028,'req_9zrz8sdagm000002','key_gcp51y4y4srq','api','apply_venues',
    900001,NULL,'ok');
INSERT INTO "audit" VALUES(4,1799087548441104,'req_9zrz8sdagm000003','key_gcp51y4y4srq','api','invite_staff',
    900001,'key_staff_989faxskk1n3','ok');
INSERT INTO "audit" VALUES(5,1799087548447180,'req_9zrz8sdagm000004','key_gcp51y4y4srq','api','seat_walk_in',
    900001,'100001','ok');
INSERT INTO "audit" VALUES(6,1799087548451049,'req_9zrz8sdagm000005','key_gcp51y4y4srq','api','quote_wait',
    900001,'enquiry 1','ok');
INSERT INTO "audit" VALUES(7,1799087548480928,'req_9zrz8sdagm000006','ip_xewqr5b40czb','api',
    'book_reservation',900001,'100002','ok');
CREATE TABLE blocks (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    rid       BIGINT NOT NULL,
    day       TEXT NOT NULL,
    date_time TEXT NOT NULL,
    minutes   BIGINT NOT NULL,
    tables    TEXT NOT NULL,
    reason    TEXT
, closure TEXT);
CREATE TABLE books (
    rid     INTEGER PRIMARY KEY REFERENCES venues (rid),
    version BIGINT NOT NULL,
    edition BIGINT NOT NULL
, changed_days TEXT);
INSERT INTO "books" VALUES(900001,3,1,NULL);
CREATE TABLE cards (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    diner BIGINT NOT NULL,
    card  TEXT NOT NULL
);
CREATE TABLE charges (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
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
, reference TEXT, next_look BIGINT, account TEXT);
CREATE TABLE checkouts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    rid        BIGINT,
    email_key  TEXT,
    phone      TEXT,
    created_at BIGINT NOT NULL,
    -- When to ask the processor about it next.
    next_look  BIGINT,
    record     TEXT NOT NULL
, first_name TEXT, last_name TEXT, due_at BIGINT, open_for BIGINT);
CREATE TABLE connections (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    diner      BIGINT NOT NULL REFERENCES diners (id),
    agent      TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    ended_at   BIGINT
, phone TEXT);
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
, first_name TEXT, last_name TEXT);
CREATE TABLE credits (
    account TEXT PRIMARY KEY,
    balance BIGINT NOT NULL CHECK (balance >= 0)
);
CREATE TABLE diners (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    address       TEXT NOT NULL UNIQUE,
    first_name  TEXT,
    last_name   TEXT,
    phone       TEXT,
    preferences TEXT NOT NULL
);
CREATE TABLE enquiries (
    id               INTEGER PRIMARY KEY AUTOINCREMENT,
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
, auto_accept BIGINT NOT NULL DEFAULT 0, wait_id BIGINT, is_confirmed BIGINT NOT NULL DEFAULT 0, booking TEXT);
INSERT INTO "enquiries" VALUES(1,900001,'walk_in','waiting','2027-01-04','2027-01-04T13:52',120,4,NULL,0,NULL,
    'Door',NULL,NULL,'{"special_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[]}',NULL,
    NULL,NULL,NULL,'key_gcp51y4y4srq',X'FC6C8329CAF2DC3634B64C9E093485EF310A0947904884CAB4AE4D838B0A3118',
    1799087548451049,0,NULL,0,NULL);
CREATE TABLE grants (
    digest     BYTEA PRIMARY KEY,
    connection BIGINT NOT NULL REFERENCES connections (id),
    uses       BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
, replaces BYTEA, reusable_until BIGINT);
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
CREATE TABLE guests (
    gpid              INTEGER PRIMARY KEY AUTOINCREMENT,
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
, aliases TEXT, authors TEXT DEFAULT '{}', revision BIGINT NOT NULL DEFAULT 1, name_key TEXT NOT NULL DEFAULT '');
INSERT INTO "guests" VALUES(1,900001,'Ada','Test','ada@example.com',NULL,'','[]','[]',NULL,NULL,NULL,
    'ada@example.com',' ada test ada example com',1799087548480928,NULL,'{}',1,'adatest');
CREATE TABLE holds (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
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
CREATE TABLE images (
    rid     BIGINT NOT NULL,
    name    TEXT NOT NULL,
    content BYTEA NOT NULL,
    PRIMARY KEY (rid, name)
);
CREATE TABLE import_batches (
    import  BIGINT NOT NULL,
    n       BIGINT NOT NULL,
    -- Deflated JSON, until the batch is applied.
    records BYTEA,
    report  TEXT, fingerprints TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (import, n)
);
CREATE TABLE imports (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    rid        BIGINT NOT NULL,
    batches    BIGINT,
    touched_at BIGINT NOT NULL
);
CREATE TABLE key_holders (
    key_id   TEXT NOT NULL REFERENCES keys (id),
    holder   TEXT NOT NULL,
    -- The key is that of an agent which the holder connected, so nobody can take it over.
    is_agent BIGINT NOT NULL,
    PRIMARY KEY (key_id, holder)
);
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
, revision BIGINT NOT NULL DEFAULT 0, ended_by_upgrade BIGINT NOT NULL DEFAULT 0, first_rid BIGINT);
INSERT INTO "keys" VALUES('key_gcp51y4y4srq',NULL,'admin',0,NULL,1799087548299744,NULL,
    X'8FE8E11241C73E4844AB350A0566A55D9061E670D2CA31782636FEA9DF662C1F',0,0,NULL);
INSERT INTO "keys" VALUES('key_staff_989faxskk1n3',NULL,'host',0,'[900001]',1799087548441104,NULL,
    X'3C02B3ACCBDE970E1C741DCB675D59D1E35599972F88CFAA0FDED286184610D7',1,0,900001);
CREATE TABLE ledger (
    id        INTEGER PRIMARY KEY,
    at        BIGINT NOT NULL,
    account   TEXT NOT NULL,
    kind      TEXT NOT NULL,
    amount    TEXT NOT NULL,
    change    BIGINT NOT NULL,
    operation TEXT,
    reference TEXT NOT NULL,
    payment   BYTEA
);
CREATE TABLE links (
    subject TEXT NOT NULL,
    digest  BYTEA NOT NULL, mailed_at BIGINT, given_to TEXT,
    PRIMARY KEY (subject, digest)
);
CREATE TABLE maitre_format (version BIGINT PRIMARY KEY);
INSERT INTO "maitre_format" VALUES(1);
INSERT INTO "maitre_format" VALUES(2);
INSERT INTO "maitre_format" VALUES(3);
INSERT INTO "maitre_format" VALUES(4);
INSERT INTO "maitre_format" VALUES(5);
CREATE TABLE marks (
    mark   INTEGER PRIMARY KEY,
    rid    BIGINT NOT NULL,
    record BIGINT NOT NULL
, content BIGINT, sheet BIGINT);
CREATE TABLE members (
    email_key  TEXT NOT NULL,
    rid        BIGINT NOT NULL,
    membership TEXT NOT NULL,
    PRIMARY KEY (email_key, rid, membership)
);
CREATE TABLE messages (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    rid        BIGINT NOT NULL,
    number     BIGINT NOT NULL,
    sender     TEXT NOT NULL,
    text       TEXT NOT NULL,
    created_at BIGINT NOT NULL
, is_open BIGINT NOT NULL DEFAULT 0);
CREATE TABLE outbox (
    id           INTEGER PRIMARY KEY,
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
, alerted_rid BIGINT, guest_of BIGINT, lane TEXT, is_urgent BIGINT NOT NULL DEFAULT 0, is_indexed BIGINT NOT NULL DEFAULT 1);
INSERT INTO "outbox" VALUES(1,'code','sam@example.com','password',NULL,'key_staff_989faxskk1n3','pending',0,
    NULL,1799087548441104,1799087548441104,0,NULL,NULL,NULL,0,1);
INSERT INTO "outbox" VALUES(2,'mail','ada@example.com','booked','100002',
    '{"kind":"booked","rid":900001,"subject":{"reservation":100002},"at":"2027-01-09T19:00","pa' ||
    'rty":2,"minutes":90,"revision":1,"fee":null,"language":"fr","until":null,"text":null,"gues' ||
    't":null}','pending',0,NULL,1799087548480928,1799087548480928,0,NULL,900001,NULL,0,0);
INSERT INTO "outbox" VALUES(3,'mail','corner@example.com','booked','100002',
    '{"kind":"booked","rid":900001,"subject":{"reservation":100002},"at":"2027-01-09T19:00","pa' ||
    'rty":2,"minutes":90,"revision":1,"fee":null,"language":"fr","until":null,"text":null,"gues' ||
    't":"Name: Ada Test\nEmail: ada@example.com\n"}','pending',0,NULL,1799087548480928,1799087548480928,0,
    NULL,NULL,NULL,0,1);
INSERT INTO "outbox" VALUES(4,'mail','ada@example.com','reminder','100002',
    '{"kind":"reminder","rid":900001,"subject":{"reservation":100002},"at":"2027-01-09T19:00","' ||
    'party":2,"minutes":90,"revision":1,"fee":null,"language":"fr","until":null,"text":null,"gu' ||
    'est":null}','pending',0,NULL,1799087548480928,1799452800000000,0,NULL,900001,NULL,0,0);
CREATE TABLE past_venue_files (
    rid      BIGINT NOT NULL,
    last_day TEXT NOT NULL,
    file     TEXT NOT NULL,
    PRIMARY KEY (rid, last_day)
);
CREATE TABLE replies (
    id         INTEGER PRIMARY KEY,
    -- Half of a digest, which is as unlikely to collide and halves the index.
    name       BYTEA NOT NULL UNIQUE,
    created_at BIGINT NOT NULL,
    -- The record that it is about, so that it can be erased with it.
    subject    TEXT,
    sealed     BYTEA NOT NULL
);
CREATE TABLE reservations (
    number             INTEGER PRIMARY KEY AUTOINCREMENT,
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
, stranding TEXT, imported_revision BIGINT, has_own_address BIGINT NOT NULL DEFAULT 0, payment_request TEXT);
INSERT INTO "reservations" VALUES(100001,900001,'2027-01-04','2027-01-04T13:32',2,90,0,NULL,0,'["T1"]',0,0,
    'seated',1799087548447180,NULL,NULL,NULL,NULL,NULL,NULL,
    '{"special_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[]}',NULL,
    '{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":null,"fee_per_pe' ||
    'rson":null}}',NULL,NULL,NULL,1,1,'key_gcp51y4y4srq','Walk-in',
    X'6A0BE6A5B66223A6EF9E77A296DD9D7D8BFE1C70C6A273F7A4C7DFE5ED241E49',1799087548447180,1799087548447180,
    NULL,NULL,NULL,'',NULL,NULL,NULL,0,NULL);
INSERT INTO "reservations" VALUES(100002,900001,'2027-01-09','2027-01-09T19:00',2,90,0,NULL,0,'["T1"]',0,0,
    'confirmed',NULL,NULL,1,'Ada','Test','ada@example.com',NULL,
    '{"special_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[],"language":"f' ||
    'r"}',NULL,
    '{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":null,"fee_per_pe' ||
    'rson":null}}',NULL,NULL,NULL,1,1,'ip_xewqr5b40czb','Agent over the API',
    X'C0A14B8972FC997DEAFF4E9BEDF5BAF82090ACBA6845A3094C6F39D6813223BA',1799087548480928,1799087548480928,
    NULL,NULL,NULL,' ada test ada example com','ada@example.com',NULL,NULL,0,NULL);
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
, phone TEXT, code_to TEXT);
CREATE TABLE spells (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    component TEXT NOT NULL,
    is_up     BIGINT NOT NULL,
    first_at  BIGINT NOT NULL,
    last_at   BIGINT NOT NULL
);
INSERT INTO "spells" VALUES(1,'book',1,1799087548375065,1799087548375065);
INSERT INTO "spells" VALUES(2,'mail',1,1799087548375065,1799087548375065);
CREATE TABLE staff (
    key_id   TEXT PRIMARY KEY REFERENCES keys (id),
    email    TEXT NOT NULL UNIQUE);
INSERT INTO "staff" VALUES('key_staff_989faxskk1n3','sam@example.com');
CREATE TABLE staff_links (
    digest     BYTEA PRIMARY KEY,
    key_id     TEXT,
    expires_at BIGINT NOT NULL
, password_id TEXT, shown_to TEXT, shown_venues TEXT);
INSERT INTO "staff_links" VALUES(X'416D2340A346065499AAD41AA55650D992A9D1F8DA264BAB527EB37D5E2CB502',NULL,
    1799094748342733,NULL,NULL,NULL);
INSERT INTO "staff_links" VALUES(X'5801F0104AC72D748FA30F1C8D3FA297B0DC72C1306467131A7A9F6EF848AC5F',
    'key_staff_989faxskk1n3',1799346748441104,NULL,'key_gcp51y4y4srq',NULL);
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
INSERT INTO "staff_passwords" VALUES('pw_6z3kysk55jt5k577','key_staff_989faxskk1n3',NULL,'key_gcp51y4y4srq',
    NULL);
CREATE TABLE staff_roles (
    key_id      TEXT NOT NULL REFERENCES keys (id),
    -- 0 for every venue.
    rid         BIGINT NOT NULL,
    scope       TEXT NOT NULL,
    password_id TEXT NOT NULL
);
INSERT INTO "staff_roles" VALUES('key_staff_989faxskk1n3',900001,'host','pw_6z3kysk55jt5k577');
CREATE TABLE stopped_phones (
    digest BYTEA PRIMARY KEY
);
CREATE TABLE tallies (
    digest     BYTEA PRIMARY KEY,
    count      BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO "tallies" VALUES(X'8F78040DC75EE498D12609EB54690679216BB2BEE8FB34A08D70EB4C8422E459',1,
    1799173948441104);
CREATE TABLE tokens (
    digest     BYTEA PRIMARY KEY,
    key_id     TEXT NOT NULL REFERENCES keys (id),
    expires_at BIGINT NOT NULL
, passwords TEXT);
CREATE TABLE turned_away (
    rid    BIGINT NOT NULL,
    day    TEXT NOT NULL,
    covers BIGINT NOT NULL,
    PRIMARY KEY (rid, day)
);
CREATE TABLE venue_files (
    rid  INTEGER PRIMARY KEY REFERENCES venues (rid),
    file TEXT NOT NULL
);
INSERT INTO "venue_files" VALUES(900001,
    '{"rid":900001,"key":"corner","group":null,"name":"Corner","description":null,"cuisine":nul' ||
    'l,"timezone":"America/New_York","currency":null,"phone":null,"email":"corner@example.com",' ||
    '"address":{"street":null,"neighborhood":null,"city":null,"region":null,"postal_code":null,' ||
    '"country":null,"latitude":null,"longitude":null},"price_per_person":null,"tags":[],"cannot' ||
    '_cater_for":[],"photos":[],"booking":{"window_days":90,"same_day":true,"notice_minutes":0,' ||
    '"hold_minutes":5,"offer_minutes":15,"reminder_hours":24},"tables":[{"id":"T1","min":1,"max' ||
    '":4,"area":null,"accessible":false,"online":true,"x":10,"y":10},{"id":"T2","min":1,"max":4' ||
    ',"area":null,"accessible":false,"online":true}],"combinations":[],"shifts":[{"name":null,"' ||
    'days":["mon","tue","wed","thu","fri","sat","sun"],"first_seating":"17:00","last_seating":"' ||
    '22:00","interval_minutes":15,"turn_times":[],"max_covers":null,"max_covers_per_interval":n' ||
    'ull,"restrictions":[]}],"special_days":[],"closures":[],"cancellation":null,"no_show":{"gr' ||
    'ace_minutes":15,"card_from_party_size":null,"fee_per_person":null},"deposit":{"per_person"' ||
    ':null,"from_party_size":1,"refundable_until_hours":24,"final_sale":false},"memberships":[]' ||
    ',"upgrade_categories":[]}');
CREATE TABLE venues (
    rid          INTEGER PRIMARY KEY,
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
INSERT INTO "venues" VALUES(900001,'corner','#900001',' corner',' corner corner','','','','','',NULL,NULL,
    NULL,'',1);
CREATE TABLE webhook_venues (
    webhook_id TEXT NOT NULL REFERENCES webhooks (id) ON DELETE CASCADE,
    key_id     TEXT NOT NULL,
    host_rid   BIGINT,
    -- For a book key, which hears only of the records that it made.
    book_rid   BIGINT
);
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
, venues TEXT);
CREATE INDEX venues_by_circle ON venues (circle);
CREATE INDEX venues_by_city ON venues (city, latitude, longitude, rid);
CREATE INDEX venues_by_neighborhood ON venues (neighborhood, latitude, longitude, rid);
CREATE INDEX venues_by_position ON venues (latitude, longitude, rid, name, cuisine, tags, price);
CREATE INDEX reservations_by_day ON reservations (rid, day);
CREATE INDEX reservations_by_update ON reservations (rid, updated_at);
CREATE INDEX reservations_seated ON reservations (day) WHERE state = 'seated';
CREATE INDEX reservations_unsettled ON reservations (next_look) WHERE next_look IS NOT NULL;
CREATE INDEX reservations_with_no_key ON reservations (made_by, rid, day)
    WHERE made_by NOT LIKE 'key%';
CREATE INDEX holds_open ON holds (rid, expires_at) WHERE ended IS NULL;
CREATE INDEX holds_by_expiry ON holds (expires_at);
CREATE INDEX blocks_by_day ON blocks (rid, day);
CREATE INDEX tokens_by_expiry ON tokens (expires_at);
CREATE INDEX audit_by_venue ON audit (rid, id);
CREATE INDEX enquiries_by_day ON enquiries (rid, day);
CREATE INDEX enquiries_open ON enquiries (rid, day) WHERE state IN ('waiting', 'offered');
CREATE INDEX messages_by_venue ON messages (rid, id);
CREATE INDEX messages_by_reservation ON messages (number);
CREATE INDEX members_by_venue ON members (rid, email_key);
CREATE INDEX sign_ins_by_expiry ON sign_ins (expires_at);
CREATE INDEX connections_by_diner ON connections (diner);
CREATE INDEX grants_by_expiry ON grants (expires_at);
CREATE INDEX webhooks_by_key ON webhooks (key_id);
CREATE INDEX outbox_done ON outbox (due_at) WHERE state <> 'pending';
CREATE INDEX tallies_by_expiry ON tallies (expires_at);
CREATE INDEX conversations_by_booking ON conversations (number) WHERE number IS NOT NULL;
CREATE INDEX conversations_by_expiry ON conversations (expires_at);
CREATE INDEX conversations_unsettled ON conversations (digest) WHERE unsettled = 1;
CREATE INDEX checkouts_by_venue ON checkouts (rid, created_at);
CREATE INDEX checkouts_by_age ON checkouts (created_at);
CREATE INDEX checkouts_watched ON checkouts (next_look) WHERE next_look IS NOT NULL;
CREATE INDEX charges_by_venue ON charges (rid, id);
CREATE INDEX charges_by_reservation ON charges (number);
CREATE INDEX charges_by_checkout ON charges (checkout);
CREATE INDEX charges_pending ON charges (due_at) WHERE state = 'pending';
CREATE INDEX cards_by_diner ON cards (diner);
CREATE INDEX ledger_by_account ON ledger (account, id);
CREATE UNIQUE INDEX ledger_by_payment ON ledger (payment) WHERE payment IS NOT NULL;
CREATE INDEX charges_by_payment ON charges (payment) WHERE payment IS NOT NULL;
CREATE INDEX charges_by_reference ON charges (reference) WHERE reference IS NOT NULL;
CREATE INDEX charges_watched ON charges (next_look) WHERE next_look IS NOT NULL;
CREATE INDEX charges_in_trouble ON charges (rid, id)
    WHERE state IN ('failed', 'unknown', 'disputed');
CREATE INDEX guest_addresses_by_address ON guest_addresses (address, name_key);
CREATE INDEX messages_open ON messages (rid, id) WHERE is_open = 1;
CREATE INDEX reservations_stranded ON reservations (rid, day) WHERE stranding IS NOT NULL;
CREATE INDEX staff_passwords_by_key ON staff_passwords (key_id);
CREATE INDEX staff_roles_by_key ON staff_roles (key_id);
CREATE INDEX key_holders_by_holder ON key_holders (holder);
CREATE INDEX outbox_alerts ON outbox (alerted_rid, id) WHERE alerted_rid IS NOT NULL;
CREATE INDEX webhook_venues_by_webhook ON webhook_venues (webhook_id);
CREATE INDEX webhook_venues_by_venue ON webhook_venues (host_rid, book_rid);
CREATE INDEX outbox_pending ON outbox (channel, due_at, id) WHERE state = 'pending' AND lane IS NULL;
CREATE INDEX outbox_lanes ON outbox (channel, is_urgent, lane, (id + 0))
    WHERE state = 'pending' AND lane IS NOT NULL;
CREATE INDEX outbox_by_recipient ON outbox (LOWER(recipient), state, (id + 0)) WHERE is_indexed = 1;
CREATE INDEX outbox_by_subject ON outbox (subject) WHERE is_indexed = 1 OR kind = 'reminder';
CREATE INDEX outbox_failed ON outbox (id) WHERE state = 'failed';
CREATE INDEX guests_by_email ON guests (email_key, rid, name_key) WHERE email_key IS NOT NULL;
CREATE INDEX guests_by_phone ON guests (phone, rid, name_key) WHERE phone IS NOT NULL;
CREATE INDEX reservations_by_email ON reservations (email_key)
    WHERE email_key IS NOT NULL AND (gpid IS NULL OR has_own_address = 1);
CREATE INDEX reservations_by_phone ON reservations (phone)
    WHERE phone IS NOT NULL AND (gpid IS NULL OR has_own_address = 1);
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
CREATE INDEX keys_by_venue ON keys (first_rid) WHERE first_rid IS NOT NULL;
CREATE INDEX guests_by_venue ON guests (rid, gpid, words);
CREATE INDEX connections_by_phone ON connections (phone) WHERE phone IS NOT NULL;
CREATE INDEX enquiries_by_wait ON enquiries (wait_id) WHERE wait_id IS NOT NULL;
CREATE INDEX enquiries_by_maker ON enquiries (made_by, rid)
    WHERE state IN ('waiting', 'offered', 'unconfirmed');
CREATE INDEX enquiries_unconfirmed ON enquiries (created_at)
    WHERE state IN ('unconfirmed', 'abandoned');
CREATE INDEX checkouts_by_reservation ON checkouts (open_for) WHERE open_for IS NOT NULL;
CREATE INDEX checkouts_by_deadline ON checkouts (due_at) WHERE open_for IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('reservations',100002);
INSERT INTO "sqlite_sequence" VALUES('spells',2);
INSERT INTO "sqlite_sequence" VALUES('enquiries',1);
INSERT INTO "sqlite_sequence" VALUES('guests',1);

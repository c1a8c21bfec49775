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
INSERT INTO "audit" VALUES(1,1799073894012220,'req_1m16b2ba9j000000','operator','cli','create_key',0,
    'key_hyp7w1cath9k','ok');
INSERT INTO "audit" VALUES(2,1799073894071243,'req_dk7he5twsr000000','operator','cli','offer_set_up',NULL,
    NULL,'ok');
INSERT INTO "audit" VALUES(3,1799073894163921,'req_dk7he5twsr000002','key_hyp7w1cath9k','api','apply_venues',
    900001,NULL,'ok');
INSERT INTO "audit" VALUES(4,1799073894215644,'req_dk7he5twsr000004','ip_xewqr5b40czb','page','begin_payment',
    900001,NULL,'ok');
INSERT INTO "audit" VALUES(5,1799073894252335,'payment_1','key_hyp7w1cath9k','payment','book_reservation',
    900001,'100001','ok');
INSERT INTO "audit" VALUES(6,1799073894268489,'req_dk7he5twsr000008','key_hyp7w1cath9k','api','block_tables',
    900001,'block 1','ok');
INSERT INTO "audit" VALUES(7,1799073894174216,'req_dk7he5twsr000003','key_hyp7w1cath9k','api',
    'book_reservation',900001,NULL,'card_required');
INSERT INTO "audit" VALUES(8,1799073894258731,'req_dk7he5twsr000006','key_hyp7w1cath9k','api','get_payment',
    NULL,NULL,'ok');
INSERT INTO "audit" VALUES(9,1799073894266718,'req_dk7he5twsr000007','key_hyp7w1cath9k','api',
    'book_reservation',900001,NULL,'card_required');
CREATE TABLE blocks (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    rid       BIGINT NOT NULL,
    day       TEXT NOT NULL,
    date_time TEXT NOT NULL,
    minutes   BIGINT NOT NULL,
    tables    TEXT NOT NULL,
    reason    TEXT
);
INSERT INTO "blocks" VALUES(1,900001,'2027-01-09','2027-01-09T21:00',60,'["T2"]',NULL);
CREATE TABLE books (
    rid     INTEGER PRIMARY KEY REFERENCES venues (rid),
    version BIGINT NOT NULL,
    edition BIGINT NOT NULL
, changed_days TEXT);
INSERT INTO "books" VALUES(900001,5,1,NULL);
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
, reference TEXT, next_look BIGINT);
INSERT INTO "charges" VALUES(1,'mtr_6y0zk4r2nh6vjt8dsqdp1464ner1pgvf',900001,100001,1,'prepayment',
    '{"amount_minor":2000,"currency":"USD"}','succeeded',NULL,'pi_QNdo7wwtDeIpgu',NULL,1799073894252335,NULL,
    1799073894252335,NULL,NULL);
CREATE TABLE checkouts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    rid        BIGINT,
    email_key  TEXT,
    phone      TEXT,
    created_at BIGINT NOT NULL,
    -- When to ask the processor about it next.
    next_look  BIGINT,
    record     TEXT NOT NULL
, first_name TEXT, last_name TEXT);
INSERT INTO "checkouts" VALUES(1,900001,'ada@example.com',NULL,1799073894172075,NULL,
    '{"id":1,"purpose":{"Table":{"rid":900001,"at":"2027-01-09T17:00","ask":[2,null,false,null]' ||
    ',"by_staff":true,"tables":null,"moving":null,"base":null,"hold":1,"new":{"contact":{"first' ||
    '_name":"ada","last_name":"Test","email":"ada@example.com","phone":null},"gpid":null,"extra' ||
    's":{"special_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[]},"state":"' ||
    'confirmed","notes":null,"external_reference":null,"made_by":"key_hyp7w1cath9k","source":"A' ||
    'gent: key_hyp7w1cath9k","manage_digest":[240,225,171,190,186,172,231,102,182,121,13,230,11' ||
    ',128,115,134,96,106,253,14,138,213,246,209,59,16,186,115,183,185,179,171],"notifies":true,' ||
    '"enquiry":null,"is_confirmed":false},"terms":{"cancellation":null,"no_show":{"grace_minute' ||
    's":15,"card_from_party_size":null,"fee_per_person":null},"deposit":{"from_party_size":1,"p' ||
    'er_person":{"amount_minor":1000,"currency":"USD"},"refundable_until_hours":60000},"prepaym' ||
    'ent":{"amount":{"amount_minor":2000,"currency":"USD"},"refundable_until_hours":60000}},"du' ||
    'e":{"amount_minor":2000,"currency":"USD"},"paid_upgrades":[],"warnings":[],"price":null}},' ||
    '"state":"done","made_by":"key_hyp7w1cath9k","diner":null,"saves_card":false,"session":null' ||
    ',"next_look":null,"held_until":"2027-01-04T14:59:54.172075Z","number":100001,"created_at":' ||
    '"2027-01-04T14:44:54.172075Z"}','ada','Test');
INSERT INTO "checkouts" VALUES(2,900001,'bob@example.com',NULL,1799073894265124,NULL,
    '{"id":2,"purpose":{"Table":{"rid":900001,"at":"2027-01-09T19:00","ask":[2,null,false,null]' ||
    ',"by_staff":true,"tables":null,"moving":null,"base":null,"hold":2,"new":{"contact":{"first' ||
    '_name":"bob","last_name":"Test","email":"bob@example.com","phone":null},"gpid":null,"extra' ||
    's":{"special_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[]},"state":"' ||
    'confirmed","notes":null,"external_reference":null,"made_by":"key_hyp7w1cath9k","source":"A' ||
    'gent: key_hyp7w1cath9k","manage_digest":[199,194,35,93,119,24,91,200,4,50,25,37,71,153,116' ||
    ',148,36,227,111,67,9,173,231,190,84,95,88,66,168,38,182,159],"notifies":true,"enquiry":nul' ||
    'l,"is_confirmed":false},"terms":{"cancellation":null,"no_show":{"grace_minutes":15,"card_f' ||
    'rom_party_size":null,"fee_per_person":null},"deposit":{"from_party_size":1,"per_person":{"' ||
    'amount_minor":1000,"currency":"USD"},"refundable_until_hours":60000},"prepayment":{"amount' ||
    '":{"amount_minor":2000,"currency":"USD"},"refundable_until_hours":60000}},"due":{"amount_m' ||
    'inor":2000,"currency":"USD"},"paid_upgrades":[],"warnings":[],"price":null}},"state":"open' ||
    '","made_by":"key_hyp7w1cath9k","diner":null,"saves_card":false,"session":null,"next_look":' ||
    'null,"held_until":"2027-01-04T14:59:54.265124Z","number":null,"created_at":"2027-01-04T14:' ||
    '44:54.265124Z"}','bob','Test');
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
INSERT INTO "guests" VALUES(1,900001,'ada','Test','ada@example.com',NULL,'','[]','[]',NULL,NULL,NULL,
    'ada@example.com',' ada test ada example com',1799073894252335,NULL,'{}',1,'adatest');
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
INSERT INTO "holds" VALUES(1,900001,'2027-01-09','2027-01-09T17:00',2,90,0,NULL,0,'["T1"]',0,0,
    'key_hyp7w1cath9k',1799074794172075,NULL,'[]','booked',NULL,
    X'C2833ECCF75CC6B460A7C5F2694F8EB84A085273FE7914CC5EC4EA9888D7082B');
INSERT INTO "holds" VALUES(2,900001,'2027-01-09','2027-01-09T19:00',2,90,0,NULL,0,'["T1"]',0,0,
    'key_hyp7w1cath9k',1799074794265124,NULL,'[]',NULL,NULL,
    X'1B1B6A8F8DAC437A2A031C6B214C5205AB420BFABF81197BF2BCC82103FA3935');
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
INSERT INTO "keys" VALUES('key_hyp7w1cath9k',NULL,'admin',0,NULL,1799073894012220,NULL,
    X'9A7AF405D147687BACB58305ED3571FC60D9E8AD6598FA80C68EF65192C9DAFF',0,0,NULL);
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
INSERT INTO "links" VALUES('payment 1',X'F0E1ABBEBAACE766B6790DE60B807386606AFD0E8AD5F6D13B10BA73B7B9B3AB',
    NULL,'key_hyp7w1cath9k');
INSERT INTO "links" VALUES('payment 1',X'3ACD556227E7A944E1503EF6B90FC0B2B0A7E853E49FA82A86C85B72F88131BA',
    NULL,'key_hyp7w1cath9k');
INSERT INTO "links" VALUES('100001',X'3ACD556227E7A944E1503EF6B90FC0B2B0A7E853E49FA82A86C85B72F88131BA',NULL,
    'key_hyp7w1cath9k');
INSERT INTO "links" VALUES('100001',X'F0E1ABBEBAACE766B6790DE60B807386606AFD0E8AD5F6D13B10BA73B7B9B3AB',NULL,
    'key_hyp7w1cath9k');
INSERT INTO "links" VALUES('payment 2',X'C7C2235D77185BC8043219254799749424E36F4309ADE7BE545F5842A826B69F',
    NULL,'key_hyp7w1cath9k');
INSERT INTO "links" VALUES('payment 2',X'D315AF63FB52362236B0FE388F64FD01476DA8E8B0CE9113280EB73D7DFDD3FB',
    NULL,'key_hyp7w1cath9k');
CREATE TABLE maitre_format (version BIGINT PRIMARY KEY);
INSERT INTO "maitre_format" VALUES(1);
INSERT INTO "maitre_format" VALUES(2);
INSERT INTO "maitre_format" VALUES(3);
INSERT INTO "maitre_format" VALUES(4);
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
INSERT INTO "outbox" VALUES(1,'mail','ada@example.com','booked','100001',
    '{"kind":"booked","rid":900001,"subject":{"reservation":100001},"at":"2027-01-09T17:00","pa' ||
    'rty":2,"minutes":90,"revision":1,"fee":null,"terms":["20.00 USD is paid in advance. It is ' ||
    'kept if you cancel with under 60000 hours to go.","Not coming costs 20.00 USD."],"until":n' ||
    'ull,"text":null,"guest":null}','pending',0,NULL,1799073894252335,1799073894252335,0,NULL,900001,NULL,0,0);
INSERT INTO "outbox" VALUES(2,'mail','ada@example.com','reminder','100001',
    '{"kind":"reminder","rid":900001,"subject":{"reservation":100001},"at":"2027-01-09T17:00","' ||
    'party":2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','pending',0,NULL,
    1799073894252335,1799445600000000,0,NULL,900001,NULL,0,0);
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
, stranding TEXT, imported_revision BIGINT, has_own_address BIGINT NOT NULL DEFAULT 0);
INSERT INTO "reservations" VALUES(100001,900001,'2027-01-09','2027-01-09T17:00',2,90,0,NULL,0,'["T1"]',0,0,
    'confirmed',NULL,NULL,1,'ada','Test','ada@example.com',NULL,
    '{"special_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[]}',NULL,
    '{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":null,"fee_per_pe' ||
    'rson":null},"deposit":{"from_party_size":1,"per_person":{"amount_minor":1000,"currency":"U' ||
    'SD"},"refundable_until_hours":60000},"prepayment":{"amount":{"amount_minor":2000,"currency' ||
    '":"USD"},"refundable_until_hours":60000}}',NULL,
    '{"card":{"customer":"cus_RIdHoVEYTloisB","method":"pm_cRdqUoeU8PtKKo","face":{"brand":"vis' ||
    'a","last4":"4242","exp_month":4,"exp_year":2040}},"paid_upgrades":[]}',NULL,1,1,'key_hyp7w1cath9k',
    'Agent: key_hyp7w1cath9k',X'F0E1ABBEBAACE766B6790DE60B807386606AFD0E8AD5F6D13B10BA73B7B9B3AB',
    1799073894252335,1799073894252335,NULL,NULL,NULL,' ada test ada example com','ada@example.com',NULL,NULL,
    0);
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
INSERT INTO "spells" VALUES(1,'book',1,1799073894091064,1799073894091064);
INSERT INTO "spells" VALUES(2,'cards',1,1799073894091064,1799073894091064);
CREATE TABLE staff (
    key_id   TEXT PRIMARY KEY REFERENCES keys (id),
    email    TEXT NOT NULL UNIQUE);
CREATE TABLE staff_links (
    digest     BYTEA PRIMARY KEY,
    key_id     TEXT,
    expires_at BIGINT NOT NULL
, password_id TEXT, shown_to TEXT, shown_venues TEXT);
INSERT INTO "staff_links" VALUES(X'B65930083287DE185168E313533DA50811A21F54C59B5945C0DFEA8DA4796923',NULL,
    1799081094071243,NULL,NULL,NULL);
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
CREATE TABLE staff_roles (
    key_id      TEXT NOT NULL REFERENCES keys (id),
    -- 0 for every venue.
    rid         BIGINT NOT NULL,
    scope       TEXT NOT NULL,
    password_id TEXT NOT NULL
);
CREATE TABLE tallies (
    digest     BYTEA PRIMARY KEY,
    count      BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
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
    'l,"timezone":"America/New_York","currency":null,"phone":null,"email":null,"address":{"stre' ||
    'et":null,"neighborhood":null,"city":null,"region":null,"postal_code":null,"country":null,"' ||
    'latitude":null,"longitude":null},"price_per_person":null,"tags":[],"cannot_cater_for":[],"' ||
    'photos":[],"booking":{"window_days":90,"same_day":true,"notice_minutes":0,"hold_minutes":5' ||
    ',"offer_minutes":15,"reminder_hours":24},"tables":[{"id":"T1","min":1,"max":4,"area":"pati' ||
    'o","accessible":false,"online":true},{"id":"T2","min":1,"max":4,"area":null,"accessible":f' ||
    'alse,"online":true}],"combinations":[],"shifts":[{"name":null,"days":["mon","tue","wed","t' ||
    'hu","fri","sat","sun"],"first_seating":"17:00","last_seating":"22:00","interval_minutes":1' ||
    '5,"turn_times":[],"max_covers":null,"max_covers_per_interval":null,"restrictions":[]}],"sp' ||
    'ecial_days":[],"closures":[],"cancellation":null,"no_show":{"grace_minutes":15,"card_from_' ||
    'party_size":null,"fee_per_person":null},"deposit":{"per_person":10.0,"from_party_size":1,"' ||
    'refundable_until_hours":60000},"memberships":[],"upgrade_categories":[]}');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('reservations',100001);
INSERT INTO "sqlite_sequence" VALUES('spells',2);
INSERT INTO "sqlite_sequence" VALUES('holds',2);
INSERT INTO "sqlite_sequence" VALUES('checkouts',2);
INSERT INTO "sqlite_sequence" VALUES('guests',1);
INSERT INTO "sqlite_sequence" VALUES('charges',1);
INSERT INTO "sqlite_sequence" VALUES('blocks',1);

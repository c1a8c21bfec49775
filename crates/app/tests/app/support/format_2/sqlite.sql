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
INSERT INTO "audit" VALUES(1,1798903777440094,'req_gfb7494jf6000000','operator','cli','create_key',0,
    'key_nzrx3yfsy0k3','ok');
INSERT INTO "audit" VALUES(2,1798903777611985,'req_yqpydpy0y8000000','operator','cli','offer_set_up',NULL,
    NULL,'ok');
INSERT INTO "audit" VALUES(3,1798903777709445,'req_yqpydpy0y8000001','key_nzrx3yfsy0k3','api','apply_venues',
    7,NULL,'ok');
INSERT INTO "audit" VALUES(4,1798903777709445,'req_yqpydpy0y8000001','key_nzrx3yfsy0k3','api','apply_venues',
    8,NULL,'ok');
INSERT INTO "audit" VALUES(5,1798903777730002,'req_yqpydpy0y8000003','key_nzrx3yfsy0k3','api','create_key',0,
    'key_y1a6c5jpmmd7','ok');
INSERT INTO "audit" VALUES(6,1798903777747481,'req_yqpydpy0y8000004','key_y1a6c5jpmmd7','api',
    'create_webhook',0,'wh_tw2125pvhc3707bd','ok');
INSERT INTO "audit" VALUES(7,1798903777771875,'req_yqpydpy0y8000005','key_nzrx3yfsy0k3','api','create_key',0,
    'key_5t4vfd6p8d89','ok');
INSERT INTO "audit" VALUES(8,1798903777783777,'req_yqpydpy0y8000006','key_5t4vfd6p8d89','api',
    'create_webhook',0,'wh_y6dx3dtk8e2141m6','ok');
INSERT INTO "audit" VALUES(9,1798903777808568,'req_yqpydpy0y8000007','key_nzrx3yfsy0k3','api','create_key',0,
    'key_afyqr3739dt6','ok');
INSERT INTO "audit" VALUES(10,1798903777809889,'req_yqpydpy0y8000008','key_afyqr3739dt6','api',
    'create_webhook',0,'wh_tt14ke3vcserskac','ok');
INSERT INTO "audit" VALUES(11,1798903777813466,'req_yqpydpy0y8000009','key_nzrx3yfsy0k3','api','create_key',7,
    'key_r1bna369q0jn','ok');
INSERT INTO "audit" VALUES(12,1798903777822644,'req_yqpydpy0y800000a','key_r1bna369q0jn','api',
    'create_webhook',7,'wh_2599hqnm591ra433','ok');
INSERT INTO "audit" VALUES(13,1798903777825347,'req_yqpydpy0y800000b','key_nzrx3yfsy0k3','api','create_key',8,
    'key_q61882jz2f1j','ok');
INSERT INTO "audit" VALUES(14,1798903777827491,'req_yqpydpy0y800000c','key_q61882jz2f1j','api',
    'create_webhook',8,'wh_kjjjk1qjqmc53gtf','ok');
INSERT INTO "audit" VALUES(15,1798903777834835,'req_yqpydpy0y800000d','key_y1a6c5jpmmd7','api',
    'book_reservation',7,'100001','ok');
INSERT INTO "audit" VALUES(16,1798903777844444,'req_yqpydpy0y800000e','key_nzrx3yfsy0k3','api',
    'modify_reservation',7,'100001','ok');
INSERT INTO "audit" VALUES(17,1798903777845733,'req_yqpydpy0y800000f','key_y1a6c5jpmmd7','api',
    'book_reservation',8,'100002','ok');
INSERT INTO "audit" VALUES(18,1798903777850883,'req_yqpydpy0y8000011','key_nzrx3yfsy0k3','api','update_guest',
    8,'gp_2','ok');
INSERT INTO "audit" VALUES(19,1798903777850239,'req_yqpydpy0y8000010','key_nzrx3yfsy0k3','api',
    'get_reservation',8,'100002','ok');
INSERT INTO "audit" VALUES(20,1798903777864715,'req_yqpydpy0y8000012','key_nzrx3yfsy0k3','api','list_mail',
    NULL,NULL,'ok');
INSERT INTO "audit" VALUES(21,1798903777966028,'req_yqpydpy0y8000013','key_nzrx3yfsy0k3','api','list_mail',
    NULL,NULL,'ok');
CREATE TABLE blocks (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    rid       BIGINT NOT NULL,
    day       TEXT NOT NULL,
    date_time TEXT NOT NULL,
    minutes   BIGINT NOT NULL,
    tables    TEXT NOT NULL,
    reason    TEXT
);
CREATE TABLE books (
    rid     INTEGER PRIMARY KEY REFERENCES venues (rid),
    version BIGINT NOT NULL,
    edition BIGINT NOT NULL
);
INSERT INTO "books" VALUES(7,2,1);
INSERT INTO "books" VALUES(8,2,1);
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
CREATE TABLE connections (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    diner      BIGINT NOT NULL REFERENCES diners (id),
    agent      TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    ended_at   BIGINT
);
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
    email       TEXT NOT NULL UNIQUE,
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
);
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
INSERT INTO "guests" VALUES(1,7,'Ada','Lovelace','Ada@example.com','+12125550123','','[]','[]',NULL,NULL,NULL,
    'ada@example.com',' ada lovelace ada example com 12125550123',1798903777834835,NULL,'{}',1,'adalovelace');
INSERT INTO "guests" VALUES(2,8,'Bob','Babbage','robert@example.com','+12125550199','','[]','[]',NULL,NULL,
    NULL,'robert@example.com',' bob babbage robert example com 12125550199',1798903777850883,NULL,'{}',2,
    'bobbabbage');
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
CREATE TABLE import_batches (
    import  BIGINT NOT NULL,
    n       BIGINT NOT NULL,
    -- Deflated JSON, until the batch is applied.
    records BYTEA,
    report  TEXT,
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
INSERT INTO "key_holders" VALUES('key_y1a6c5jpmmd7','key_nzrx3yfsy0k3',0);
INSERT INTO "key_holders" VALUES('key_5t4vfd6p8d89','key_nzrx3yfsy0k3',0);
INSERT INTO "key_holders" VALUES('key_afyqr3739dt6','key_nzrx3yfsy0k3',0);
INSERT INTO "key_holders" VALUES('key_r1bna369q0jn','key_nzrx3yfsy0k3',0);
INSERT INTO "key_holders" VALUES('key_q61882jz2f1j','key_nzrx3yfsy0k3',0);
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
, revision BIGINT NOT NULL DEFAULT 0, ended_by_upgrade BIGINT NOT NULL DEFAULT 0);
INSERT INTO "keys" VALUES('key_nzrx3yfsy0k3',NULL,'admin',0,NULL,1798903777440094,NULL,
    X'77E6FD932A86ED1915F07C717C7DFA99CFD1FD6C4847334031FDE158D9E29DD7',0,0);
INSERT INTO "keys" VALUES('key_y1a6c5jpmmd7',NULL,'book',0,NULL,1798903777730002,NULL,
    X'21390B2A8F5EC611BF080B3C48C8D82F1DBDC536EC90F6F33D18D1D33EF2A385',0,0);
INSERT INTO "keys" VALUES('key_5t4vfd6p8d89',NULL,'book',0,NULL,1798903777771875,NULL,
    X'BEC8F8799D38F469CAAC429107935B7D1AD4F60FF189901BC1C81FEE07A28A3B',0,0);
INSERT INTO "keys" VALUES('key_afyqr3739dt6',NULL,'host',0,NULL,1798903777808568,NULL,
    X'FB1F6875A6CD398FC1BF021B592DD403FD889EBCC02644936809B51F15533189',0,0);
INSERT INTO "keys" VALUES('key_r1bna369q0jn',NULL,'host',0,'[7]',1798903777813466,NULL,
    X'E3C0BCC58F71B903776645EFFA1929B3BC5F5347FC5134B62DEED11F803D2AE7',0,0);
INSERT INTO "keys" VALUES('key_q61882jz2f1j',NULL,'host',0,'[8]',1798903777825347,NULL,
    X'2550FF22CB8F8123B0070A34C0790402BFBF97F5D3A7A6DFFE380B73EAA33354',0,0);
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
INSERT INTO "links" VALUES('100001',X'D79A81CB355E11E3EFC5270207E82BE1D3E39572005B5C9EF33AD6D533FEC70A',
    1798903777915718,NULL);
INSERT INTO "links" VALUES('100002',X'AEF78E67360BDCDFA97AD8B5E469D02241A9F353271E6DA5543F223A005DB266',
    1798903777915718,NULL);
CREATE TABLE maitre_format (version BIGINT PRIMARY KEY);
INSERT INTO "maitre_format" VALUES(1);
INSERT INTO "maitre_format" VALUES(2);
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
, alerted_rid BIGINT);
INSERT INTO "outbox" VALUES(1,'webhook','wh_tw2125pvhc3707bd','reservation.created','100001',
    '{"type":"reservation.created","timestamp":"2027-01-02T15:29:37.834835Z","data":{"confirmat' ||
    'ion_number":100001,"rid":7,"venue":"corner","date_time":"2027-01-07T19:00","starts_at":"20' ||
    '27-01-08T00:00:00Z","service_day":"2027-01-07","duration_minutes":90,"party_size":2,"state' ||
    '":"confirmed","first_name":"Ada","last_name":"Lovelace","email":"Ada@example.com","phone":' ||
    '"+12125550123","gpid":null,"special_request":null,"allergies":[],"dietary":[],"needs":[],"' ||
    'upgrades":[],"area":null,"tables":["T0"],"fee":null,"cancellation_fee":null,"cancellable":' ||
    'true,"terms":{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":nul' ||
    'l,"fee_per_person":null}},"external_reference":"A-1","revision":1,"confirmed_at":null,"cre' ||
    'ated_at":"2027-01-02T15:29:37.834835Z","updated_at":"2027-01-02T15:29:37.834835Z"}}','pending',1,
    'Connection refused (os error 111)',1798903777834835,1798903782928198,0,NULL);
INSERT INTO "outbox" VALUES(2,'webhook','wh_tt14ke3vcserskac','reservation.created','100001',
    '{"type":"reservation.created","timestamp":"2027-01-02T15:29:37.834835Z","data":{"confirmat' ||
    'ion_number":100001,"rid":7,"venue":"corner","date_time":"2027-01-07T19:00","starts_at":"20' ||
    '27-01-08T00:00:00Z","service_day":"2027-01-07","duration_minutes":90,"party_size":2,"state' ||
    '":"confirmed","first_name":"Ada","last_name":"Lovelace","email":"Ada@example.com","phone":' ||
    '"+12125550123","gpid":"gp_1","special_request":null,"allergies":[],"dietary":[],"needs":[]' ||
    ',"upgrades":[],"area":null,"tables":["T0"],"fee":null,"cancellation_fee":null,"cancellable' ||
    '":true,"terms":{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":n' ||
    'ull,"fee_per_person":null}},"external_reference":"A-1","revision":1,"confirmed_at":null,"c' ||
    'reated_at":"2027-01-02T15:29:37.834835Z","updated_at":"2027-01-02T15:29:37.834835Z","notes' ||
    '":null,"pinned":false,"alert":null,"made_by":"key_y1a6c5jpmmd7","source":"Agent: key_y1a6c' ||
    '5jpmmd7","seated_at":null,"reseated_at":null}}','pending',1,'Connection refused (os error 111)',
    1798903777834835,1798903782928198,0,NULL);
INSERT INTO "outbox" VALUES(3,'webhook','wh_2599hqnm591ra433','reservation.created','100001',
    '{"type":"reservation.created","timestamp":"2027-01-02T15:29:37.834835Z","data":{"confirmat' ||
    'ion_number":100001,"rid":7,"venue":"corner","date_time":"2027-01-07T19:00","starts_at":"20' ||
    '27-01-08T00:00:00Z","service_day":"2027-01-07","duration_minutes":90,"party_size":2,"state' ||
    '":"confirmed","first_name":"Ada","last_name":"Lovelace","email":"Ada@example.com","phone":' ||
    '"+12125550123","gpid":"gp_1","special_request":null,"allergies":[],"dietary":[],"needs":[]' ||
    ',"upgrades":[],"area":null,"tables":["T0"],"fee":null,"cancellation_fee":null,"cancellable' ||
    '":true,"terms":{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":n' ||
    'ull,"fee_per_person":null}},"external_reference":"A-1","revision":1,"confirmed_at":null,"c' ||
    'reated_at":"2027-01-02T15:29:37.834835Z","updated_at":"2027-01-02T15:29:37.834835Z","notes' ||
    '":null,"pinned":false,"alert":null,"made_by":"key_y1a6c5jpmmd7","source":"Agent: key_y1a6c' ||
    '5jpmmd7","seated_at":null,"reseated_at":null}}','pending',1,'Connection refused (os error 111)',
    1798903777834835,1798903782928198,0,NULL);
INSERT INTO "outbox" VALUES(4,'mail','Ada@example.com','booked','100001',
    '{"kind":"booked","rid":7,"subject":{"reservation":100001},"at":"2027-01-07T19:00","party":' ||
    '2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','pending',1,
    'Connection refused (os error 111)',1798903777834835,1798903777834835,1798903777927315,NULL);
INSERT INTO "outbox" VALUES(5,'text','+12125550123','booked','100001',
    '{"kind":"booked","rid":7,"subject":{"reservation":100001},"at":"2027-01-07T19:00","party":' ||
    '2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','dropped',0,
    'no text service is set',1798903777834835,1798903777921230,0,NULL);
INSERT INTO "outbox" VALUES(6,'mail','corner@example.com','booked','100001',
    '{"kind":"booked","rid":7,"subject":{"reservation":100001},"at":"2027-01-07T19:00","party":' ||
    '2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":"Name: Ada Lovelac' ||
    'e\nEmail: Ada@example.com\nPhone: +12125550123\n"}','pending',1,'Connection refused (os error 111)',
    1798903777834835,1798903777834835,1798903778337453,NULL);
INSERT INTO "outbox" VALUES(7,'mail','Ada@example.com','reminder','100001',
    '{"kind":"reminder","rid":7,"subject":{"reservation":100001},"at":"2027-01-07T19:00","party' ||
    '":2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','pending',0,NULL,
    1798903777834835,1799280000000000,0,NULL);
INSERT INTO "outbox" VALUES(8,'text','+12125550123','reminder','100001',
    '{"kind":"reminder","rid":7,"subject":{"reservation":100001},"at":"2027-01-07T19:00","party' ||
    '":2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','pending',0,NULL,
    1798903777834835,1799280000000000,0,NULL);
INSERT INTO "outbox" VALUES(9,'webhook','wh_tw2125pvhc3707bd','reservation.updated','100001',
    '{"type":"reservation.updated","timestamp":"2027-01-02T15:29:37.844444Z","data":{"confirmat' ||
    'ion_number":100001,"rid":7,"venue":"corner","date_time":"2027-01-07T19:00","starts_at":"20' ||
    '27-01-08T00:00:00Z","service_day":"2027-01-07","duration_minutes":90,"party_size":3,"state' ||
    '":"confirmed","first_name":"Ada","last_name":"Lovelace","email":"Ada@example.com","phone":' ||
    '"+12125550123","gpid":null,"special_request":null,"allergies":[],"dietary":[],"needs":[],"' ||
    'upgrades":[],"area":null,"tables":["T0"],"fee":null,"cancellation_fee":null,"cancellable":' ||
    'true,"terms":{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":nul' ||
    'l,"fee_per_person":null}},"external_reference":"A-1","revision":2,"confirmed_at":null,"cre' ||
    'ated_at":"2027-01-02T15:29:37.834835Z","updated_at":"2027-01-02T15:29:37.844444Z"}}','pending',1,
    'Connection refused (os error 111)',1798903777844444,1798903782928198,0,NULL);
INSERT INTO "outbox" VALUES(10,'webhook','wh_tt14ke3vcserskac','reservation.updated','100001',
    '{"type":"reservation.updated","timestamp":"2027-01-02T15:29:37.844444Z","data":{"confirmat' ||
    'ion_number":100001,"rid":7,"venue":"corner","date_time":"2027-01-07T19:00","starts_at":"20' ||
    '27-01-08T00:00:00Z","service_day":"2027-01-07","duration_minutes":90,"party_size":3,"state' ||
    '":"confirmed","first_name":"Ada","last_name":"Lovelace","email":"Ada@example.com","phone":' ||
    '"+12125550123","gpid":"gp_1","special_request":null,"allergies":[],"dietary":[],"needs":[]' ||
    ',"upgrades":[],"area":null,"tables":["T0"],"fee":null,"cancellation_fee":null,"cancellable' ||
    '":true,"terms":{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":n' ||
    'ull,"fee_per_person":null}},"external_reference":"A-1","revision":2,"confirmed_at":null,"c' ||
    'reated_at":"2027-01-02T15:29:37.834835Z","updated_at":"2027-01-02T15:29:37.844444Z","notes' ||
    '":null,"pinned":false,"alert":null,"made_by":"key_y1a6c5jpmmd7","source":"Agent: key_y1a6c' ||
    '5jpmmd7","seated_at":null,"reseated_at":null}}','pending',1,'Connection refused (os error 111)',
    1798903777844444,1798903782928198,0,NULL);
INSERT INTO "outbox" VALUES(11,'webhook','wh_2599hqnm591ra433','reservation.updated','100001',
    '{"type":"reservation.updated","timestamp":"2027-01-02T15:29:37.844444Z","data":{"confirmat' ||
    'ion_number":100001,"rid":7,"venue":"corner","date_time":"2027-01-07T19:00","starts_at":"20' ||
    '27-01-08T00:00:00Z","service_day":"2027-01-07","duration_minutes":90,"party_size":3,"state' ||
    '":"confirmed","first_name":"Ada","last_name":"Lovelace","email":"Ada@example.com","phone":' ||
    '"+12125550123","gpid":"gp_1","special_request":null,"allergies":[],"dietary":[],"needs":[]' ||
    ',"upgrades":[],"area":null,"tables":["T0"],"fee":null,"cancellation_fee":null,"cancellable' ||
    '":true,"terms":{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":n' ||
    'ull,"fee_per_person":null}},"external_reference":"A-1","revision":2,"confirmed_at":null,"c' ||
    'reated_at":"2027-01-02T15:29:37.834835Z","updated_at":"2027-01-02T15:29:37.844444Z","notes' ||
    '":null,"pinned":false,"alert":null,"made_by":"key_y1a6c5jpmmd7","source":"Agent: key_y1a6c' ||
    '5jpmmd7","seated_at":null,"reseated_at":null}}','pending',1,'Connection refused (os error 111)',
    1798903777844444,1798903782928198,0,NULL);
INSERT INTO "outbox" VALUES(12,'mail','Ada@example.com','changed','100001',
    '{"kind":"changed","rid":7,"subject":{"reservation":100001},"at":"2027-01-07T19:00","party"' ||
    ':3,"minutes":90,"revision":2,"fee":null,"until":null,"text":null,"guest":null}','pending',0,
    'Connection refused (os error 111)',1798903777844444,1798903777844444,0,NULL);
INSERT INTO "outbox" VALUES(13,'text','+12125550123','changed','100001',
    '{"kind":"changed","rid":7,"subject":{"reservation":100001},"at":"2027-01-07T19:00","party"' ||
    ':3,"minutes":90,"revision":2,"fee":null,"until":null,"text":null,"guest":null}','dropped',0,
    'no text service is set',1798903777844444,1798903777927991,0,NULL);
INSERT INTO "outbox" VALUES(14,'mail','Ada@example.com','reminder','100001',
    '{"kind":"reminder","rid":7,"subject":{"reservation":100001},"at":"2027-01-07T19:00","party' ||
    '":3,"minutes":90,"revision":2,"fee":null,"until":null,"text":null,"guest":null}','pending',0,NULL,
    1798903777844444,1799280000000000,0,NULL);
INSERT INTO "outbox" VALUES(15,'text','+12125550123','reminder','100001',
    '{"kind":"reminder","rid":7,"subject":{"reservation":100001},"at":"2027-01-07T19:00","party' ||
    '":3,"minutes":90,"revision":2,"fee":null,"until":null,"text":null,"guest":null}','pending',0,NULL,
    1798903777844444,1799280000000000,0,NULL);
INSERT INTO "outbox" VALUES(16,'webhook','wh_tw2125pvhc3707bd','reservation.created','100002',
    '{"type":"reservation.created","timestamp":"2027-01-02T15:29:37.845733Z","data":{"confirmat' ||
    'ion_number":100002,"rid":8,"venue":"annex","date_time":"2027-01-07T19:00","starts_at":"202' ||
    '7-01-08T00:00:00Z","service_day":"2027-01-07","duration_minutes":90,"party_size":2,"state"' ||
    ':"confirmed","first_name":"Bob","last_name":"Babbage","email":"Bob@example.com","phone":"+' ||
    '12125550124","gpid":null,"special_request":null,"allergies":["peanuts"],"dietary":[],"need' ||
    's":[],"upgrades":[],"area":null,"tables":["T0"],"fee":null,"cancellation_fee":null,"cancel' ||
    'lable":true,"terms":{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_si' ||
    'ze":null,"fee_per_person":null}},"external_reference":null,"revision":1,"confirmed_at":nul' ||
    'l,"created_at":"2027-01-02T15:29:37.845733Z","updated_at":"2027-01-02T15:29:37.845733Z"}}','pending',1,
    'Connection refused (os error 111)',1798903777845733,1798903782928198,0,NULL);
INSERT INTO "outbox" VALUES(17,'webhook','wh_tt14ke3vcserskac','reservation.created','100002',
    '{"type":"reservation.created","timestamp":"2027-01-02T15:29:37.845733Z","data":{"confirmat' ||
    'ion_number":100002,"rid":8,"venue":"annex","date_time":"2027-01-07T19:00","starts_at":"202' ||
    '7-01-08T00:00:00Z","service_day":"2027-01-07","duration_minutes":90,"party_size":2,"state"' ||
    ':"confirmed","first_name":"Bob","last_name":"Babbage","email":"Bob@example.com","phone":"+' ||
    '12125550124","gpid":"gp_2","special_request":null,"allergies":["peanuts"],"dietary":[],"ne' ||
    'eds":[],"upgrades":[],"area":null,"tables":["T0"],"fee":null,"cancellation_fee":null,"canc' ||
    'ellable":true,"terms":{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_' ||
    'size":null,"fee_per_person":null}},"external_reference":null,"revision":1,"confirmed_at":n' ||
    'ull,"created_at":"2027-01-02T15:29:37.845733Z","updated_at":"2027-01-02T15:29:37.845733Z",' ||
    '"notes":null,"pinned":false,"alert":null,"made_by":"key_y1a6c5jpmmd7","source":"Agent: key' ||
    '_y1a6c5jpmmd7","seated_at":null,"reseated_at":null}}','pending',1,'Connection refused (os error 111)',
    1798903777845733,1798903782927655,0,NULL);
INSERT INTO "outbox" VALUES(18,'webhook','wh_kjjjk1qjqmc53gtf','reservation.created','100002',
    '{"type":"reservation.created","timestamp":"2027-01-02T15:29:37.845733Z","data":{"confirmat' ||
    'ion_number":100002,"rid":8,"venue":"annex","date_time":"2027-01-07T19:00","starts_at":"202' ||
    '7-01-08T00:00:00Z","service_day":"2027-01-07","duration_minutes":90,"party_size":2,"state"' ||
    ':"confirmed","first_name":"Bob","last_name":"Babbage","email":"Bob@example.com","phone":"+' ||
    '12125550124","gpid":"gp_2","special_request":null,"allergies":["peanuts"],"dietary":[],"ne' ||
    'eds":[],"upgrades":[],"area":null,"tables":["T0"],"fee":null,"cancellation_fee":null,"canc' ||
    'ellable":true,"terms":{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_' ||
    'size":null,"fee_per_person":null}},"external_reference":null,"revision":1,"confirmed_at":n' ||
    'ull,"created_at":"2027-01-02T15:29:37.845733Z","updated_at":"2027-01-02T15:29:37.845733Z",' ||
    '"notes":null,"pinned":false,"alert":null,"made_by":"key_y1a6c5jpmmd7","source":"Agent: key' ||
    '_y1a6c5jpmmd7","seated_at":null,"reseated_at":null}}','pending',1,'Connection refused (os error 111)',
    1798903777845733,1798903782931575,0,NULL);
INSERT INTO "outbox" VALUES(19,'mail','Bob@example.com','booked','100002',
    '{"kind":"booked","rid":8,"subject":{"reservation":100002},"at":"2027-01-07T19:00","party":' ||
    '2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','pending',1,
    'Connection refused (os error 111)',1798903777845733,1798903777845733,1798903777927315,NULL);
INSERT INTO "outbox" VALUES(20,'text','+12125550124','booked','100002',
    '{"kind":"booked","rid":8,"subject":{"reservation":100002},"at":"2027-01-07T19:00","party":' ||
    '2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','dropped',0,
    'no text service is set',1798903777845733,1798903777921230,0,NULL);
INSERT INTO "outbox" VALUES(21,'mail','annex@example.com','booked','100002',
    '{"kind":"booked","rid":8,"subject":{"reservation":100002},"at":"2027-01-07T19:00","party":' ||
    '2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":"Name: Bob Babbage' ||
    '\nEmail: Bob@example.com\nPhone: +12125550124\nALLERGIES: peanuts\n"}','pending',1,
    'Connection refused (os error 111)',1798903777845733,1798903777845733,1798903777927976,NULL);
INSERT INTO "outbox" VALUES(22,'mail','Bob@example.com','reminder','100002',
    '{"kind":"reminder","rid":8,"subject":{"reservation":100002},"at":"2027-01-07T19:00","party' ||
    '":2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','pending',0,NULL,
    1798903777845733,1799280000000000,0,NULL);
INSERT INTO "outbox" VALUES(23,'text','+12125550124','reminder','100002',
    '{"kind":"reminder","rid":8,"subject":{"reservation":100002},"at":"2027-01-07T19:00","party' ||
    '":2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','pending',0,NULL,
    1798903777845733,1799280000000000,0,NULL);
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
, stranding TEXT, imported_revision BIGINT);
INSERT INTO "reservations" VALUES(100001,7,'2027-01-07','2027-01-07T19:00',3,90,0,NULL,0,'["T0"]',0,0,
    'confirmed',NULL,NULL,1,'Ada','Lovelace','Ada@example.com','+12125550123',
    '{"special_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[]}',NULL,
    '{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":null,"fee_per_pe' ||
    'rson":null}}',NULL,NULL,'A-1',2,1,'key_y1a6c5jpmmd7','Agent: key_y1a6c5jpmmd7',
    X'383FF9E0FBE5575292494AF5C2FAD0C41C8041EDCF46886095B15FBB201797D1',1798903777834835,1798903777844444,
    NULL,NULL,NULL,' ada lovelace ada example com 12125550123 a 1','ada@example.com',NULL,NULL);
INSERT INTO "reservations" VALUES(100002,8,'2027-01-07','2027-01-07T19:00',2,90,0,NULL,0,'["T0"]',0,0,
    'confirmed',NULL,NULL,2,'Bob','Babbage','Bob@example.com','+12125550124',
    '{"special_request":null,"allergies":["peanuts"],"dietary":[],"needs":[],"upgrades":[]}',NULL,
    '{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":null,"fee_per_pe' ||
    'rson":null}}',NULL,NULL,NULL,1,1,'key_y1a6c5jpmmd7','Agent: key_y1a6c5jpmmd7',
    X'EB332853439217CC82B79C674CF543A00D9B3D5E14613BE66CB016FA413EA2B8',1798903777845733,1798903777845733,
    NULL,NULL,NULL,' bob babbage bob example com 12125550124','bob@example.com',NULL,NULL);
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
CREATE TABLE spells (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    component TEXT NOT NULL,
    is_up     BIGINT NOT NULL,
    first_at  BIGINT NOT NULL,
    last_at   BIGINT NOT NULL
);
INSERT INTO "spells" VALUES(1,'book',1,1798903777702179,1798903777702179);
INSERT INTO "spells" VALUES(2,'mail',1,1798903777702179,1798903777702179);
CREATE TABLE staff (
    key_id   TEXT PRIMARY KEY REFERENCES keys (id),
    email    TEXT NOT NULL UNIQUE);
CREATE TABLE staff_links (
    digest     BYTEA PRIMARY KEY,
    key_id     TEXT,
    expires_at BIGINT NOT NULL
, password_id TEXT, shown_to TEXT, shown_venues TEXT);
INSERT INTO "staff_links" VALUES(X'7A315FAD8609048E9D121332CF2F5C2144C11E9D1EA37A3874A322E39FE451E7',NULL,
    1798910977611985,NULL,NULL,NULL);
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
INSERT INTO "tallies" VALUES(X'4B4634FE3FB9EC96232E48FE11E0EE0D15AA53CEE2FE6FA6EA37353242D2CEC2',1,
    1798907377915718);
INSERT INTO "tallies" VALUES(X'6603E0A870BB646C273436086C2583373B1942E8D7AED8EE2C606F974181F598',1,
    1798907377915718);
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
INSERT INTO "venue_files" VALUES(7,
    '{"rid":7,"key":"corner","group":null,"name":"Corner","description":null,"cuisine":null,"ti' ||
    'mezone":"America/New_York","currency":null,"phone":null,"email":"corner@example.com","addr' ||
    'ess":{"street":null,"neighborhood":null,"city":null,"region":null,"postal_code":null,"coun' ||
    'try":"US","latitude":null,"longitude":null},"price_per_person":null,"tags":[],"cannot_cate' ||
    'r_for":[],"photos":[],"booking":{"window_days":90,"notice_minutes":0,"hold_minutes":5,"off' ||
    'er_minutes":15,"reminder_hours":24},"tables":[{"id":"T0","min":1,"max":4,"area":null,"acce' ||
    'ssible":false,"online":true},{"id":"T1","min":1,"max":4,"area":null,"accessible":false,"on' ||
    'line":true},{"id":"T2","min":1,"max":4,"area":null,"accessible":false,"online":true},{"id"' ||
    ':"T3","min":1,"max":4,"area":null,"accessible":false,"online":true}],"combinations":[],"sh' ||
    'ifts":[{"name":null,"days":["mon","tue","wed","thu","fri","sat","sun"],"first_seating":"17' ||
    ':00","last_seating":"22:00","interval_minutes":15,"turn_times":[],"max_covers":null,"max_c' ||
    'overs_per_interval":null,"restrictions":[]}],"special_days":[],"closures":[],"cancellation' ||
    '":null,"no_show":{"grace_minutes":15,"card_from_party_size":null,"fee_per_person":null},"d' ||
    'eposit":{"per_person":null,"from_party_size":1,"refundable_until_hours":24},"memberships":' ||
    '[],"upgrade_categories":[]}');
INSERT INTO "venue_files" VALUES(8,
    '{"rid":8,"key":"annex","group":null,"name":"Annex","description":null,"cuisine":null,"time' ||
    'zone":"America/New_York","currency":null,"phone":null,"email":"annex@example.com","address' ||
    '":{"street":null,"neighborhood":null,"city":null,"region":null,"postal_code":null,"country' ||
    '":"US","latitude":null,"longitude":null},"price_per_person":null,"tags":[],"cannot_cater_f' ||
    'or":[],"photos":[],"booking":{"window_days":90,"notice_minutes":0,"hold_minutes":5,"offer_' ||
    'minutes":15,"reminder_hours":24},"tables":[{"id":"T0","min":1,"max":4,"area":null,"accessi' ||
    'ble":false,"online":true},{"id":"T1","min":1,"max":4,"area":null,"accessible":false,"onlin' ||
    'e":true},{"id":"T2","min":1,"max":4,"area":null,"accessible":false,"online":true},{"id":"T' ||
    '3","min":1,"max":4,"area":null,"accessible":false,"online":true}],"combinations":[],"shift' ||
    's":[{"name":null,"days":["mon","tue","wed","thu","fri","sat","sun"],"first_seating":"17:00' ||
    '","last_seating":"22:00","interval_minutes":15,"turn_times":[],"max_covers":null,"max_cove' ||
    'rs_per_interval":null,"restrictions":[]}],"special_days":[],"closures":[],"cancellation":n' ||
    'ull,"no_show":{"grace_minutes":15,"card_from_party_size":null,"fee_per_person":null},"depo' ||
    'sit":{"per_person":null,"from_party_size":1,"refundable_until_hours":24},"memberships":[],' ||
    '"upgrade_categories":[]}');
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
INSERT INTO "venues" VALUES(7,'corner','#7',' corner',' corner corner us',' us','','','','',NULL,NULL,NULL,'',
    1);
INSERT INTO "venues" VALUES(8,'annex','#8',' annex',' annex annex us',' us','','','','',NULL,NULL,NULL,'',1);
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
INSERT INTO "webhooks" VALUES('wh_tw2125pvhc3707bd','key_y1a6c5jpmmd7',0,'http://127.0.0.1:54209/agent','[]',
    X'CD4F2F6D5D07A487D966D9EC8E8A28045F59846D64DEC098A8FE1CF0210EC6A8',1,1798903777747481,NULL);
INSERT INTO "webhooks" VALUES('wh_y6dx3dtk8e2141m6','key_5t4vfd6p8d89',0,'http://127.0.0.1:54209/rival','[]',
    X'63AF25EEF3347695FB844E51F662A8AA3B5ADE4F80124D422226DBAAAA95A647',1,1798903777783777,NULL);
INSERT INTO "webhooks" VALUES('wh_tt14ke3vcserskac','key_afyqr3739dt6',0,'http://127.0.0.1:54209/owner','[]',
    X'EFF9053907C60D3FC7455E33C3EC0E8AC2754ED897797F40FF047AD8C2F3DE0D',1,1798903777809889,NULL);
INSERT INTO "webhooks" VALUES('wh_2599hqnm591ra433','key_r1bna369q0jn',0,'http://127.0.0.1:54209/corner','[]',
    X'39FCAD4595A6751391E20FFA51173F1C4026641C4718DDBEBFE6C93F4028599A',1,1798903777822644,'[7]');
INSERT INTO "webhooks" VALUES('wh_kjjjk1qjqmc53gtf','key_q61882jz2f1j',0,'http://127.0.0.1:54209/annex','[]',
    X'B063D17CF1502C91493DA228CD8F73FABF2A2885EE59F26E9EA8ED841635CBA6',1,1798903777827491,'[8]');
CREATE INDEX venues_by_circle ON venues (circle);
CREATE INDEX venues_by_city ON venues (city, latitude, longitude, rid);
CREATE INDEX venues_by_neighborhood ON venues (neighborhood, latitude, longitude, rid);
CREATE INDEX venues_by_position ON venues (latitude, longitude, rid, name, cuisine, tags, price);
CREATE INDEX reservations_by_day ON reservations (rid, day);
CREATE INDEX reservations_by_update ON reservations (rid, updated_at);
CREATE INDEX reservations_by_guest ON reservations (gpid, day);
CREATE INDEX reservations_seated ON reservations (day) WHERE state = 'seated';
CREATE INDEX reservations_unsettled ON reservations (next_look) WHERE next_look IS NOT NULL;
CREATE INDEX reservations_by_email ON reservations (email_key) WHERE email_key IS NOT NULL;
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
CREATE INDEX webhooks_by_venue ON webhooks (rid);
CREATE INDEX webhooks_by_key ON webhooks (key_id);
CREATE INDEX outbox_pending ON outbox (channel, due_at, id) WHERE state = 'pending';
CREATE INDEX outbox_done ON outbox (due_at) WHERE state <> 'pending';
CREATE INDEX outbox_by_webhook ON outbox (recipient, id) WHERE channel = 'webhook';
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
CREATE INDEX guests_by_email ON guests (rid, email_key, name_key);
CREATE INDEX guests_by_phone ON guests (rid, phone, name_key) WHERE phone IS NOT NULL;
CREATE INDEX guest_addresses_by_address ON guest_addresses (address, name_key);
CREATE INDEX messages_open ON messages (rid, id) WHERE is_open = 1;
CREATE INDEX reservations_stranded ON reservations (rid, day) WHERE stranding IS NOT NULL;
CREATE INDEX staff_passwords_by_key ON staff_passwords (key_id);
CREATE INDEX staff_roles_by_key ON staff_roles (key_id);
CREATE INDEX key_holders_by_holder ON key_holders (holder);
CREATE INDEX outbox_by_recipient ON outbox (recipient, id) WHERE state = 'pending';
CREATE INDEX outbox_alerts ON outbox (alerted_rid, id) WHERE alerted_rid IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('reservations',100002);
INSERT INTO "sqlite_sequence" VALUES('spells',2);
INSERT INTO "sqlite_sequence" VALUES('guests',2);

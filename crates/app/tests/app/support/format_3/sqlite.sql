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
INSERT INTO "audit" VALUES(1,1798916436345283,'req_w9jk3n19xr000000','operator','cli','create_key',0,
    'key_qh9f79mm1ftq','ok');
INSERT INTO "audit" VALUES(2,1798916436367220,'req_34whvkpebp000000','operator','cli','offer_set_up',NULL,
    NULL,'ok');
INSERT INTO "audit" VALUES(3,1798916436428631,'req_34whvkpebp000002','key_qh9f79mm1ftq','api','apply_venues',
    900001,NULL,'ok');
INSERT INTO "audit" VALUES(4,1798916436431955,'req_34whvkpebp000003','key_qh9f79mm1ftq','api',
    'start_connection',NULL,NULL,'ok');
INSERT INTO "audit" VALUES(5,1798916436433405,'req_34whvkpebp000004','ip_xewqr5b40czb','page','send_code',
    NULL,NULL,'ok');
INSERT INTO "audit" VALUES(6,1798916436639565,'req_34whvkpebp000008','ip_xewqr5b40czb','page','try_code',NULL,
    NULL,'ok');
INSERT INTO "audit" VALUES(7,1798916436640774,'req_34whvkpebp000009','ip_xewqr5b40czb','page',
    'decide_connection',NULL,'connection 1','ok');
INSERT INTO "audit" VALUES(8,1798916436641777,'req_34whvkpebp00000a','key_qh9f79mm1ftq','api',
    'poll_connection',NULL,NULL,'ok');
INSERT INTO "audit" VALUES(9,1798916436642759,'req_34whvkpebp00000b','diner_1','api','update_profile',NULL,
    NULL,'ok');
INSERT INTO "audit" VALUES(10,1798916436644544,'req_34whvkpebp00000c','key_qh9f79mm1ftq','api',
    'book_reservation',900001,'100001','ok');
INSERT INTO "audit" VALUES(11,1798916436647027,'req_34whvkpebp00000d','diner_1','api','join_waitlist',900001,
    'enquiry 1','ok');
INSERT INTO "audit" VALUES(12,1798916436648038,'req_34whvkpebp00000e','key_qh9f79mm1ftq','api',
    'start_connection',NULL,NULL,'ok');
INSERT INTO "audit" VALUES(13,1798916436648667,'req_34whvkpebp00000f','ip_xewqr5b40czb','page','send_code',
    NULL,NULL,'ok');
INSERT INTO "audit" VALUES(14,1798916436435323,'req_34whvkpebp000005','key_qh9f79mm1ftq','api','list_mail',
    NULL,NULL,'ok');
INSERT INTO "audit" VALUES(15,1798916436536819,'req_34whvkpebp000006','key_qh9f79mm1ftq','api','list_mail',
    NULL,NULL,'ok');
INSERT INTO "audit" VALUES(16,1798916436638715,'req_34whvkpebp000007','key_qh9f79mm1ftq','api','list_mail',
    NULL,NULL,'ok');
INSERT INTO "audit" VALUES(17,1798916436649486,'req_34whvkpebp000010','key_qh9f79mm1ftq','api','list_mail',
    NULL,NULL,'ok');
INSERT INTO "audit" VALUES(18,1798916436750837,'req_34whvkpebp000011','key_qh9f79mm1ftq','api','list_mail',
    NULL,NULL,'ok');
INSERT INTO "audit" VALUES(19,1798916436852496,'req_34whvkpebp000012','key_qh9f79mm1ftq','api','list_mail',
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
, changed_days TEXT);
INSERT INTO "books" VALUES(900001,2,1,NULL);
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
INSERT INTO "connections" VALUES(1,1,'{"name":"An unnamed agent","read_only":false,"oauth":null,"keys":null}',
    1798916436640774,NULL);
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
INSERT INTO "diners" VALUES(1,'ada@example.com',NULL,NULL,NULL,'{"dietary":[],"allergies":["sesame"]}');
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
INSERT INTO "enquiries" VALUES(1,900001,'waitlist','waiting','2027-01-07','2027-01-07T19:00',30,2,NULL,0,
    'Ada','Lovelace','ada@example.com',NULL,
    '{"special_request":null,"allergies":["sesame"],"dietary":[],"needs":[],"upgrades":[]}',NULL,NULL,NULL,
    NULL,'diner_1',X'C06AE8C36B84C199688788FC86076F021A4BB1FBA6A67A26BCFC73741F83D448',1798916436647027);
CREATE TABLE grants (
    digest     BYTEA PRIMARY KEY,
    connection BIGINT NOT NULL REFERENCES connections (id),
    uses       BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
, replaces BYTEA, reusable_until BIGINT);
INSERT INTO "grants" VALUES(X'0D94A4D20C5125094C48ABFE3E95AFF3A77E0E57FB25200076B5900CDCD10FCC',1,0,
    1806692436641777,NULL,NULL);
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
INSERT INTO "guests" VALUES(1,900001,'Bob','Babbage','bob@example.com',NULL,'','[]','[]',NULL,NULL,NULL,
    'bob@example.com',' bob babbage bob example com',1798916436644544,NULL,'{}',1,'bobbabbage');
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
INSERT INTO "keys" VALUES('key_qh9f79mm1ftq',NULL,'admin',0,NULL,1798916436345283,NULL,
    X'B96AE6D5E55D4548F82FA7062978D87F1FBF9639022B5FA948D71EBC21B866E5',0,0,NULL);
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
INSERT INTO "links" VALUES('100001',X'5763B4AC3F4A1A79BD6C0120E2EFAA0F6FA637BB1505FD5AE63232528086ECA8',
    1798916436780707,NULL);
INSERT INTO "links" VALUES('enquiry 1',X'80D88951A9EFBF29EEFBE4AE77A11ED56027E50FA3D6D1154023A349E2D53E38',
    1798916436780707,NULL);
CREATE TABLE maitre_format (version BIGINT PRIMARY KEY);
INSERT INTO "maitre_format" VALUES(1);
INSERT INTO "maitre_format" VALUES(2);
INSERT INTO "maitre_format" VALUES(3);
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
INSERT INTO "outbox" VALUES(1,'code','ada@example.com','code',NULL,
    '{"to":"ada@example.com","from_name":null,"reply_to":null,"subject":"Your sign-in code","te' ||
    'xt":"Your code is 029924\n\nIt works for ten minutes. Type it only into the sign-in page, ' ||
    'and never tell it to an assistant or to anyone else.\n\nIf you did not ask for it, do noth' ||
    'ing.\n","calendar":null}','kept',0,NULL,1798916436433405,1798916436577830,0,NULL,NULL,NULL,1,1);
INSERT INTO "outbox" VALUES(2,'mail','bob@example.com','booked','100001',
    '{"to":"bob@example.com","from_name":"Corner","reply_to":null,"subject":"Your table is book' ||
    'ed: Corner, Thursday 7 January 2027 at 19:00","text":"Your table is booked.\n\nThursday 7 ' ||
    'January 2027 at 19:00 (America/New_York time)\nParty of 2\nConfirmation number 100001\n\nC' ||
    'hange it, cancel it or write to us:\nhttp://127.0.0.1:33329/manage/100001/manage_t52ck5gva' ||
    'nx0sfr3ejvn430989r99ac6\n\nCorner\n","calendar":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:' ||
    'ICALENDAR-RS\r\nCALSCALE:GREGORIAN\r\nMETHOD:REQUEST\r\nBEGIN:VEVENT\r\nATTENDEE;PARTSTAT=' ||
    'ACCEPTED;RSVP=FALSE:mailto:bob@example.com\r\nDESCRIPTION:Confirmation number 100001\r\nDT' ||
    'END:20270108T013000Z\r\nDTSTAMP:20270102T190036Z\r\nDTSTART:20270108T000000Z\r\nLOCATION:C' ||
    'orner\r\nORGANIZER;CN=Corner:mailto:nobody@maitre.invalid\r\nSEQUENCE:1\r\nSTATUS:CONFIRME' ||
    'D\r\nSUMMARY:Corner\\, party of 2\r\nUID:900001-100001@127.0.0.1:33329\r\nEND:VEVENT\r\nEN' ||
    'D:VCALENDAR\r\n"}','kept',0,NULL,1798916436644544,1798916436780707,0,NULL,900001,NULL,0,1);
INSERT INTO "outbox" VALUES(3,'mail','bob@example.com','reminder','100001',
    '{"kind":"reminder","rid":900001,"subject":{"reservation":100001},"at":"2027-01-07T19:00","' ||
    'party":2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','pending',0,NULL,
    1798916436644544,1799280000000000,0,NULL,900001,NULL,0,0);
INSERT INTO "outbox" VALUES(4,'mail','ada@example.com','waitlisted','enquiry 1',
    '{"to":"ada@example.com","from_name":"Corner","reply_to":null,"subject":"You are on the wai' ||
    'tlist: Corner, Thursday 7 January 2027 at 19:00","text":"You are on the waitlist.\n\nThurs' ||
    'day 7 January 2027 at 19:00 (America/New_York time)\nParty of 2\nEnquiry 1\n\nSee how it s' ||
    'tands, or withdraw:\nhttp://127.0.0.1:33329/enquiry/1/manage_c43wfcyzbkyygqj43vxa3grbmjxt1' ||
    'wxz\n\nCorner\n","calendar":null}','kept',0,NULL,1798916436647027,1798916436780707,0,NULL,900001,NULL,0,
    1);
INSERT INTO "outbox" VALUES(5,'code','mary@example.com','code',NULL,
    '{"to":"mary@example.com","from_name":null,"reply_to":null,"subject":"Your sign-in code","t' ||
    'ext":"Your code is 341763\n\nIt works for ten minutes. Type it only into the sign-in page,' ||
    ' and never tell it to an assistant or to anyone else.\n\nIf you did not ask for it, do not' ||
    'hing.\n","calendar":null}','kept',0,NULL,1798916436648667,1798916436780586,0,NULL,NULL,NULL,1,1);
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
INSERT INTO "reservations" VALUES(100001,900001,'2027-01-07','2027-01-07T19:00',2,90,0,NULL,0,'["T1"]',0,0,
    'confirmed',NULL,NULL,1,'Bob','Babbage','bob@example.com',NULL,
    '{"special_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[]}',NULL,
    '{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":null,"fee_per_pe' ||
    'rson":null}}',NULL,NULL,NULL,1,1,'key_qh9f79mm1ftq','Agent: key_qh9f79mm1ftq',
    X'8BEC15A613154A00FE356B3AE11D9AE79EFEC545811A3C95E3208FD9EE1ABB0E',1798916436644544,1798916436644544,
    NULL,NULL,NULL,' bob babbage bob example com','bob@example.com',NULL,NULL,0);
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
INSERT INTO "sign_ins" VALUES(X'5EAA838D6F0DE1DDB81D44241CB243DBCDA8C7F974E205A75260D578CF74CDCB',
    X'7185ED4D48688915AFECF818B10B32689CD479932631FEF4A877B6211B365BB8',
    '{"name":"An unnamed agent","read_only":false,"oauth":null,"keys":null}','collected','ada@example.com',
    NULL,1,X'B32963E6109AF4367B4FD9C7FCE6336D6D5DE1B230BC1F49423E380F030AB37A',1,1798917036640774);
INSERT INTO "sign_ins" VALUES(X'04507C020E308874AA5F9216A4C709BFAC8F1B0042A83611B279DFA892A3006E',
    X'52F7421B7955E19D99F95CF06E5DDE2ED08B715405B22516B2011DDA85B43241',
    '{"name":"An unnamed agent","read_only":false,"oauth":null,"keys":null}','code','mary@example.com',
    X'5DBDA2B382A0D05F95BBC991FE85D2D69713B66B244BCEF0D0F8E503F52E1C9C',0,NULL,NULL,1798917036648667);
CREATE TABLE spells (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    component TEXT NOT NULL,
    is_up     BIGINT NOT NULL,
    first_at  BIGINT NOT NULL,
    last_at   BIGINT NOT NULL
);
INSERT INTO "spells" VALUES(1,'book',1,1798916436375328,1798916436375328);
CREATE TABLE staff (
    key_id   TEXT PRIMARY KEY REFERENCES keys (id),
    email    TEXT NOT NULL UNIQUE);
CREATE TABLE staff_links (
    digest     BYTEA PRIMARY KEY,
    key_id     TEXT,
    expires_at BIGINT NOT NULL
, password_id TEXT, shown_to TEXT, shown_venues TEXT);
INSERT INTO "staff_links" VALUES(X'040146945E2EF9BA1B80E536131EABCB0AAEA88F5AE86E38AB15CAEA32EDF6AD',NULL,
    1798923636367220,NULL,NULL,NULL);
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
INSERT INTO "tallies" VALUES(X'2FB313D7C51EBC252E6197C1F1C1C1FF1927710B6E9306A8664AC955FFA16280',2,
    1798920036433405);
INSERT INTO "tallies" VALUES(X'A2D252B1A1B026D80F817BEC3784E0690158B9C0842A24BF2A6C5CC6A4CC87B5',1,
    1798938036433405);
INSERT INTO "tallies" VALUES(X'7DE40A155E9814BDA8A3BCAE82D85E047C860C25A89C4DA29746395967623B9E',1,
    1798938036648667);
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
    'photos":[],"booking":{"window_days":90,"notice_minutes":0,"hold_minutes":5,"offer_minutes"' ||
    ':15,"reminder_hours":24},"tables":[{"id":"T1","min":1,"max":4,"area":null,"accessible":fal' ||
    'se,"online":true}],"combinations":[],"shifts":[{"name":null,"days":["mon","tue","wed","thu' ||
    '","fri","sat","sun"],"first_seating":"17:00","last_seating":"22:00","interval_minutes":15,' ||
    '"turn_times":[],"max_covers":null,"max_covers_per_interval":null,"restrictions":[]}],"spec' ||
    'ial_days":[],"closures":[],"cancellation":null,"no_show":{"grace_minutes":15,"card_from_pa' ||
    'rty_size":null,"fee_per_person":null},"deposit":{"per_person":null,"from_party_size":1,"re' ||
    'fundable_until_hours":24},"memberships":[],"upgrade_categories":[]}');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('reservations',100001);
INSERT INTO "sqlite_sequence" VALUES('spells',1);
INSERT INTO "sqlite_sequence" VALUES('diners',1);
INSERT INTO "sqlite_sequence" VALUES('connections',1);
INSERT INTO "sqlite_sequence" VALUES('guests',1);
INSERT INTO "sqlite_sequence" VALUES('enquiries',1);

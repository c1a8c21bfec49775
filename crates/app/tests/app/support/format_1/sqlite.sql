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
INSERT INTO "audit" VALUES(1,1798881436288412,'req_ysz38ajf61000000','operator','cli','create_key',NULL,
    'key_2t8nye3ppxez','ok');
INSERT INTO "audit" VALUES(2,1798881436322114,'req_fh0aetcs3r000000','operator','cli','create_key',NULL,
    'key_78jxht18533g','ok');
INSERT INTO "audit" VALUES(3,1798881436353929,'req_cd1s8nmqqv000000','operator','cli','offer_set_up',NULL,
    NULL,'ok');
INSERT INTO "audit" VALUES(4,1798881436368946,'req_cd1s8nmqqv000001','key_2t8nye3ppxez','api','apply_venues',
    NULL,NULL,'ok');
INSERT INTO "audit" VALUES(5,1798881436425581,'req_cd1s8nmqqv000004','ip_xewqr5b40czb','page','begin_payment',
    7,NULL,'ok');
INSERT INTO "audit" VALUES(6,1798881436502045,'req_cd1s8nmqqv000008','ip_xewqr5b40czb','page','begin_payment',
    7,NULL,'ok');
INSERT INTO "audit" VALUES(7,1798881436579528,'req_cd1s8nmqqv00000c','ip_xewqr5b40czb','page','begin_payment',
    7,NULL,'ok');
INSERT INTO "audit" VALUES(8,1798881436627812,'req_cd1s8nmqqv00000f','key_2t8nye3ppxez','api',
    'cancel_reservation',7,'100003','ok');
INSERT INTO "audit" VALUES(9,1798881436887397,'req_cd1s8nmqqv000011','key_2t8nye3ppxez','api','apply_venues',
    7,NULL,'ok');
INSERT INTO "audit" VALUES(10,1798881436889929,'req_cd1s8nmqqv000012','key_78jxht18533g','api',
    'book_reservation',7,'100004','ok');
INSERT INTO "audit" VALUES(11,1798881436892338,'req_cd1s8nmqqv000013','key_78jxht18533g','api',
    'book_reservation',7,'100005','ok');
INSERT INTO "audit" VALUES(12,1798881436894208,'req_cd1s8nmqqv000014','key_78jxht18533g','api',
    'book_reservation',8,'100006','ok');
INSERT INTO "audit" VALUES(13,1798881436896782,'req_cd1s8nmqqv000016','key_2t8nye3ppxez','api','update_guest',
    7,'gp_4','ok');
INSERT INTO "audit" VALUES(14,1798881436897985,'req_cd1s8nmqqv000017','key_2t8nye3ppxez','api','merge_guests',
    7,'gp_4','ok');
INSERT INTO "audit" VALUES(15,1798881436899476,'req_cd1s8nmqqv000018','key_78jxht18533g','api',
    'message_venue',7,'100004','ok');
INSERT INTO "audit" VALUES(16,1798881436900952,'req_cd1s8nmqqv000019','key_78jxht18533g','api',
    'request_reservation',7,'enquiry 1','ok');
INSERT INTO "audit" VALUES(17,1798881436928188,'req_rnprc0bmw5000000','operator','cli','import',7,NULL,'ok');
INSERT INTO "audit" VALUES(18,1798881436945354,'req_cd1s8nmqqv00001a','key_2t8nye3ppxez','api','invite_staff',
    NULL,'key_staff_6d90py2x8qrq','ok');
INSERT INTO "audit" VALUES(19,1798881436998041,'req_cd1s8nmqqv00001b','ip_xewqr5b40czb','page','set_password',
    NULL,'key_staff_6d90py2x8qrq','ok');
INSERT INTO "audit" VALUES(20,1798881437011018,'req_cd1s8nmqqv00001f','key_staff_6d90py2x8qrq','page',
    'create_key',NULL,'key_9r6j1fakqn9x','ok');
INSERT INTO "audit" VALUES(21,1798881437014148,'req_cd1s8nmqqv000020','key_9r6j1fakqn9x','api',
    'create_webhook',NULL,'wh_k5v0yxja8xmsjs9k','ok');
INSERT INTO "audit" VALUES(22,1798881437015802,'req_cd1s8nmqqv000021','key_2t8nye3ppxez','api','invite_staff',
    NULL,'key_staff_age25xw7xh1k','ok');
INSERT INTO "audit" VALUES(23,1798881437026505,'req_cd1s8nmqqv000022','key_78jxht18533g','api',
    'create_reservation',NULL,'conversation d4c2ae30d9dd1a02','ok');
INSERT INTO "audit" VALUES(24,1798881437031017,'req_cd1s8nmqqv000023','key_78jxht18533g','api','create_hold',
    8,NULL,'ok');
INSERT INTO "audit" VALUES(25,1798881437031865,'req_cd1s8nmqqv000023','key_78jxht18533g','api',
    'send_reservation_message',NULL,'conversation d4c2ae30d9dd1a02','ok');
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
INSERT INTO "books" VALUES(7,22,2);
INSERT INTO "books" VALUES(8,3,1);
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
);
INSERT INTO "charges" VALUES(1,'mtr_jgyvr71e61s9zf01ypt3c5te12djqz8k',7,100001,1,'prepayment',
    '{"amount_minor":10000,"currency":"USD"}','succeeded',NULL,'pi_RHvK912MaLEr37',NULL,1798881436470845,NULL,
    1798881436470845);
INSERT INTO "charges" VALUES(2,'mtr_t8qnxjqavqyfwvvctwrvz5wc8znez45y',7,100003,3,'prepayment',
    '{"amount_minor":7000,"currency":"USD"}','succeeded',NULL,'pi_rCfy2sfnuKcVla',NULL,1798881436621733,NULL,
    1798881436621733);
INSERT INTO "charges" VALUES(3,'mtr_4w4pgzjk7qnxxedk0xeq5kkzrdrynmq3',7,100003,NULL,'refund',
    '{"amount_minor":7000,"currency":"USD"}','succeeded',NULL,'pi_rCfy2sfnuKcVla',NULL,1798881436627812,
    1798881436861269,1798881448861269);
CREATE TABLE checkouts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    rid        BIGINT,
    email_key  TEXT,
    phone      TEXT,
    created_at BIGINT NOT NULL,
    -- When to ask the processor about it next.
    next_look  BIGINT,
    record     TEXT NOT NULL
);
INSERT INTO "checkouts" VALUES(1,7,'mary@example.com',NULL,1798881436374345,NULL,
    '{"id":1,"purpose":{"Table":{"rid":7,"at":"2027-01-12T19:00","ask":[2,null,false,null],"by_' ||
    'staff":false,"tables":null,"moving":null,"hold":1,"new":{"contact":{"first_name":"Mary","l' ||
    'ast_name":"Seacole","email":"mary@example.com","phone":null},"gpid":null,"extras":{"specia' ||
    'l_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[{"upgrade_id":"cake","c' ||
    'ategory_id":"extras","name":"Cake","quantity":1,"price":{"amount_minor":3000,"currency":"U' ||
    'SD"}},{"upgrade_id":"tasting","category_id":"extras","name":"Tasting menu","quantity":2,"p' ||
    'rice":{"amount_minor":5000,"currency":"USD"}}]},"state":"confirmed","notes":null,"external' ||
    '_reference":null,"made_by":"key_78jxht18533g","source":"Agent: key_78jxht18533g","manage_d' ||
    'igest":[92,6,206,60,9,156,126,107,106,227,247,134,107,248,146,99,99,18,18,174,226,213,245,' ||
    '180,34,13,255,58,65,147,159,234],"notifies":true,"enquiry":null},"terms":{"cancellation":n' ||
    'ull,"no_show":{"grace_minutes":15,"card_from_party_size":6,"fee_per_person":{"amount_minor' ||
    '":2500,"currency":"USD"}},"deposit":{"from_party_size":7,"per_person":{"amount_minor":1000' ||
    ',"currency":"USD"},"refundable_until_hours":24},"prepayment":{"amount":{"amount_minor":100' ||
    '00,"currency":"USD"},"refundable_until_hours":24}},"due":{"amount_minor":10000,"currency":' ||
    '"USD"},"price":null}},"state":"done","made_by":"key_78jxht18533g","diner":null,"saves_card' ||
    '":false,"session":null,"next_look":null,"held_until":"2027-01-02T09:32:16.374345Z","number' ||
    '":100001,"created_at":"2027-01-02T09:17:16.374345Z"}');
INSERT INTO "checkouts" VALUES(2,7,'grace@example.com',NULL,1798881436478038,NULL,
    '{"id":2,"purpose":{"Table":{"rid":7,"at":"2027-01-12T17:00","ask":[6,null,false,null],"by_' ||
    'staff":false,"tables":null,"moving":null,"hold":2,"new":{"contact":{"first_name":"Grace","' ||
    'last_name":"Hopper","email":"grace@example.com","phone":null},"gpid":null,"extras":{"speci' ||
    'al_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[]},"state":"confirmed"' ||
    ',"notes":null,"external_reference":null,"made_by":"key_78jxht18533g","source":"Agent: key_' ||
    '78jxht18533g","manage_digest":[226,14,242,79,26,54,78,157,212,192,224,110,191,233,112,186,' ||
    '134,237,52,73,177,169,236,108,215,142,17,177,99,253,194,233],"notifies":true,"enquiry":nul' ||
    'l},"terms":{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":6,"fe' ||
    'e_per_person":{"amount_minor":2500,"currency":"USD"}},"deposit":{"from_party_size":7,"per_' ||
    'person":{"amount_minor":1000,"currency":"USD"},"refundable_until_hours":24}},"due":{"amoun' ||
    't_minor":0,"currency":"USD"},"price":null}},"state":"done","made_by":"key_78jxht18533g","d' ||
    'iner":null,"saves_card":false,"session":null,"next_look":null,"held_until":"2027-01-02T09:' ||
    '32:16.478038Z","number":100002,"created_at":"2027-01-02T09:17:16.478038Z"}');
INSERT INTO "checkouts" VALUES(3,7,'alan@example.com',NULL,1798881436555086,NULL,
    '{"id":3,"purpose":{"Table":{"rid":7,"at":"2027-01-12T17:00","ask":[7,null,false,null],"by_' ||
    'staff":false,"tables":null,"moving":null,"hold":3,"new":{"contact":{"first_name":"Alan","l' ||
    'ast_name":"Turing","email":"alan@example.com","phone":null},"gpid":null,"extras":{"special' ||
    '_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[]},"state":"confirmed","' ||
    'notes":null,"external_reference":null,"made_by":"key_78jxht18533g","source":"Agent: key_78' ||
    'jxht18533g","manage_digest":[172,82,12,218,64,229,198,69,239,205,245,243,155,246,170,74,17' ||
    '9,187,107,25,183,231,62,178,190,31,109,2,208,104,207,159],"notifies":true,"enquiry":null},' ||
    '"terms":{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":6,"fee_p' ||
    'er_person":{"amount_minor":2500,"currency":"USD"}},"deposit":{"from_party_size":7,"per_per' ||
    'son":{"amount_minor":1000,"currency":"USD"},"refundable_until_hours":24},"prepayment":{"am' ||
    'ount":{"amount_minor":7000,"currency":"USD"},"refundable_until_hours":24}},"due":{"amount_' ||
    'minor":7000,"currency":"USD"},"price":null}},"state":"done","made_by":"key_78jxht18533g","' ||
    'diner":null,"saves_card":false,"session":null,"next_look":null,"held_until":"2027-01-02T09' ||
    ':32:16.555086Z","number":100003,"created_at":"2027-01-02T09:17:16.555086Z"}');
INSERT INTO "checkouts" VALUES(4,7,'emmy@example.com',NULL,1798881436883688,NULL,
    '{"id":4,"purpose":{"Table":{"rid":7,"at":"2027-01-12T21:00","ask":[8,null,false,null],"by_' ||
    'staff":false,"tables":null,"moving":null,"hold":4,"new":{"contact":{"first_name":"Emmy","l' ||
    'ast_name":"Noether","email":"emmy@example.com","phone":null},"gpid":null,"extras":{"specia' ||
    'l_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[]},"state":"confirmed",' ||
    '"notes":null,"external_reference":null,"made_by":"key_78jxht18533g","source":"Agent: key_7' ||
    '8jxht18533g","manage_digest":[42,72,88,47,230,25,59,131,133,207,253,131,80,200,1,57,177,16' ||
    '6,88,21,196,122,182,51,7,128,204,129,28,16,230,144],"notifies":true,"enquiry":null},"terms' ||
    '":{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":6,"fee_per_per' ||
    'son":{"amount_minor":2500,"currency":"USD"}},"deposit":{"from_party_size":7,"per_person":{' ||
    '"amount_minor":1000,"currency":"USD"},"refundable_until_hours":24},"prepayment":{"amount":' ||
    '{"amount_minor":8000,"currency":"USD"},"refundable_until_hours":24}},"due":{"amount_minor"' ||
    ':8000,"currency":"USD"},"price":null}},"state":"open","made_by":"key_78jxht18533g","diner"' ||
    ':null,"saves_card":false,"session":null,"next_look":null,"held_until":"2027-01-02T09:32:16' ||
    '.883688Z","number":null,"created_at":"2027-01-02T09:17:16.883688Z"}');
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
);
INSERT INTO "conversations" VALUES(X'D4C2AE30D9DD1A02B521E7ED30FD38C2F8E80C24E6A656FB9021F7437FA45621',2,0,
    1798885037031865,NULL,NULL,'+12125550188',
    '{"name":[212,194,174,48,217,221,26,2,181,33,231,237,48,253,56,194,248,232,12,36,230,166,86' ||
    ',251,144,33,247,67,127,164,86,33],"reference":[178,250,69,240,159,98,56,197,69,31,170,172,' ||
    '200,47,26,113,174,127,101,104,197,31,63,40,169,16,51,243,27,149,209,114],"made_by":"key_78' ||
    'jxht18533g","revision":2,"status":"confirmation_required","turn":{"type":"confirmation_req' ||
    'uired","message":"Shall I book a table for 2 on Tuesday 12 January 2027 at 20:00? Say yes ' ||
    'to go ahead.","confirmation_prompt":{"restaurant":"Annex","address":"New York","date_time"' ||
    ':"2027-01-12T20:00","party_size":2,"option_id":"opt_nqd68e4taw42","time_id":"rtime_y78wj8q' ||
    'yx5xf","diner":{"country":null,"first_name":"Lise","last_name":"Meitner","phone_number":"+' ||
    '12125550188"},"needs":[],"caveats":[],"terms":{"cancellation":null,"no_show":{"grace_minut' ||
    'es":15,"card_from_party_size":null,"fee_per_person":null}}}},"diner":{"country":null,"firs' ||
    't_name":"Lise","last_name":"Meitner","phone_number":"+12125550188"},"external_reference":n' ||
    'ull,"wants":{"place":{"label":"New York City, NY, US","zone":"America/New_York","point":{"' ||
    'latitude":40714,"longitude":-74006},"city":"new york city","country":"US","state":"NY"},"d' ||
    'ate":"2027-01-12","when":{"At":"20:00:00"},"party_size":2,"restaurant":"Annex","preference' ||
    's":{},"concerns":[]},"unread":null,"asked":["confirmation"],"locations":[],"options":[{"ri' ||
    'd":8,"area":null,"listed":{"option_id":"opt_nqd68e4taw42","name":"Annex","address":"New Yo' ||
    'rk","cuisines":[],"available_times":[{"time_id":"rtime_aqgg00g3n7vt","date_time":"2027-01-' ||
    '12T19:30"},{"time_id":"rtime_avbssp87txf7","date_time":"2027-01-12T19:45"},{"time_id":"rti' ||
    'me_y78wj8qyx5xf","date_time":"2027-01-12T20:00"},{"time_id":"rtime_vvc48k8636rj","date_tim' ||
    'e":"2027-01-12T20:15"},{"time_id":"rtime_bpzz1en7az16","date_time":"2027-01-12T20:30"}],"f' ||
    'it":[],"caveats":[],"tags":[],"price_label":null,"cover_photo_url":null}}],"shown_from":0,' ||
    '"focus":{"rid":8,"area":null,"listed":{"option_id":"opt_hg6hkdhd1q4e","name":"Annex","addr' ||
    'ess":"New York","cuisines":[],"available_times":[{"time_id":"rtime_cxpmfn89htt1","date_tim' ||
    'e":"2027-01-12T18:30"},{"time_id":"rtime_q2b334q8qw2q","date_time":"2027-01-12T18:45"},{"t' ||
    'ime_id":"rtime_5pefa6brtwfx","date_time":"2027-01-12T19:00"},{"time_id":"rtime_gdywmfdq6bm' ||
    '4","date_time":"2027-01-12T19:15"},{"time_id":"rtime_ptbm82b1brha","date_time":"2027-01-12' ||
    'T19:30"},{"time_id":"rtime_x3x1t993sh80","date_time":"2027-01-12T19:45"},{"time_id":"rtime' ||
    '_dzbaz1yaxb4z","date_time":"2027-01-12T20:00"},{"time_id":"rtime_pnagrpj9dqpk","date_time"' ||
    ':"2027-01-12T20:15"},{"time_id":"rtime_sfzb3r7kcney","date_time":"2027-01-12T20:30"},{"tim' ||
    'e_id":"rtime_vnr31mkjznsx","date_time":"2027-01-12T20:45"},{"time_id":"rtime_n7hw9wh4zf3e"' ||
    ',"date_time":"2027-01-12T21:00"},{"time_id":"rtime_k17yp9bd91mt","date_time":"2027-01-12T2' ||
    '1:15"},{"time_id":"rtime_22651cj5gqp5","date_time":"2027-01-12T21:30"}],"fit":[],"caveats"' ||
    ':[],"tags":[],"price_label":null,"cover_photo_url":null}},"proposal":{"Table":{"slot":{"ri' ||
    'd":8,"at":"2027-01-12T20:00","party":2,"area":null,"extras":{"special_request":null,"aller' ||
    'gies":[],"dietary":[],"needs":[],"upgrades":[]}},"hold":[112,95,72,24,128,163,223,203,179,' ||
    '187,2,45,252,155,53,107,159,237,120,202,183,126,255,161,224,73,29,41,238,120,158,1],"terms' ||
    '":{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":null,"fee_per_' ||
    'person":null}}}},"booking":null,"payment":null,"created_at":"2027-01-02T09:17:17.018567Z",' ||
    '"updated_at":"2027-01-02T09:17:17.031865Z"}');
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
INSERT INTO "enquiries" VALUES(1,7,'request','waiting','2027-01-12','2027-01-12T19:00',30,12,NULL,0,
    'Rosalind','Franklin','rosalind@example.com',NULL,
    '{"special_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[]}',NULL,NULL,NULL,NULL,
    'key_78jxht18533g',X'B78CBB3B4C816A99D44171A0823387027B81624A24B6854EC351BC95C4B63933',1798881436900952);
CREATE TABLE grants (
    digest     BYTEA PRIMARY KEY,
    connection BIGINT NOT NULL REFERENCES connections (id),
    uses       BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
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
);
INSERT INTO "guests" VALUES(1,7,'Mary','Seacole','mary@example.com',NULL,'','[]','[]',NULL,NULL,NULL,
    'mary@example.com',' mary seacole mary example com',1798881436470845);
INSERT INTO "guests" VALUES(2,7,'Grace','Hopper','grace@example.com',NULL,'','[]','[]',NULL,NULL,NULL,
    'grace@example.com',' grace hopper grace example com',1798881436548401);
INSERT INTO "guests" VALUES(3,7,'Alan','Turing','alan@example.com',NULL,'','[]','[]',NULL,NULL,NULL,
    'alan@example.com',' alan turing alan example com',1798881436621733);
INSERT INTO "guests" VALUES(4,7,'Ada','Lovelace','ada@example.com','+12125550123','Likes the window
Also: ada@work.example.com','["peanuts"]','[]',NULL,NULL,NULL,'ada@example.com',
    ' ada lovelace ada example com 12125550123',1798881436897985);
INSERT INTO "guests" VALUES(6,7,'Luc','Martin','luc@example.com',NULL,'','[]','[]',NULL,NULL,NULL,
    'luc@example.com',' luc martin luc example com',1798881436928807);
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
INSERT INTO "holds" VALUES(1,7,'2027-01-12','2027-01-12T19:00',2,90,0,NULL,0,'["T0"]',0,0,'key_78jxht18533g',
    1798882336374345,NULL,'[]','booked',NULL,
    X'59AACD0160D3E85B9084AD2F460B5DC87727951A8173FFD4C8CB422A356675E5');
INSERT INTO "holds" VALUES(2,7,'2027-01-12','2027-01-12T17:00',6,90,0,NULL,0,'["T0"]',0,0,'key_78jxht18533g',
    1798882336478038,NULL,'[]','booked',NULL,
    X'1B06F6519EB698AF948549A037FDBBA92376434BB8E223C16E4DBF6A5EF5FA44');
INSERT INTO "holds" VALUES(3,7,'2027-01-12','2027-01-12T17:00',7,90,0,NULL,0,'["T1"]',0,0,'key_78jxht18533g',
    1798882336555086,NULL,'[]','booked',NULL,
    X'169F5DD4930995C5D8C1C35C487585E217F2670BD8628BAE239448136507084F');
INSERT INTO "holds" VALUES(4,7,'2027-01-12','2027-01-12T21:00',8,90,0,NULL,0,'["T0"]',0,0,'key_78jxht18533g',
    1798882336883688,NULL,'[]',NULL,NULL,X'EC26976ED2A6B7E6956CD3EF225470E81B3025F7F07C71133FDEEDB84BFC9337');
INSERT INTO "holds" VALUES(5,8,'2027-01-12','2027-01-12T20:00',2,90,0,NULL,0,'["T1"]',0,0,'key_78jxht18533g',
    1798881737031017,NULL,'[]',NULL,NULL,X'705F481880A3DFCBB3BB022DFC9B356B9FED78CAB77EFFA1E0491D29EE789E01');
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
INSERT INTO "keys" VALUES('key_2t8nye3ppxez',NULL,'admin',0,NULL,1798881436288412,NULL,
    X'D1C801C5A5D6E2EC4F96B2E4A74F3C69F11EF83A30380842160DAF20A07B7144');
INSERT INTO "keys" VALUES('key_78jxht18533g',NULL,'book',0,NULL,1798881436322114,NULL,
    X'600C85668590AA4451131F235B7B11AD125868531975CF92651AD3A043FC8A31');
INSERT INTO "keys" VALUES('key_staff_6d90py2x8qrq','Sam','manager',0,'[7]',1798881436945354,NULL,
    X'E20569B1CE95D8BD552460271740E697A2B01649D54F139D5A99E552B6DA4EF5');
INSERT INTO "keys" VALUES('key_9r6j1fakqn9x','Till','host',0,'[7]',1798881437011018,NULL,
    X'7FD213ADA9CFA8DD39DA9FBF8AB33577AF77ACCAF13E5276ACC5D57773B97DFC');
INSERT INTO "keys" VALUES('key_staff_age25xw7xh1k',NULL,'host',0,'[8]',1798881437015802,NULL,
    X'DDBEE791E76287C4D82A9B4226263686CDE52DF41EAFF1CE7D867912D2308ABA');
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
    digest  BYTEA NOT NULL,
    PRIMARY KEY (subject, digest)
);
INSERT INTO "links" VALUES('payment 1',X'5C06CE3C099C7E6B6AE3F7866BF89263631212AEE2D5F5B4220DFF3A41939FEA');
INSERT INTO "links" VALUES('payment 1',X'3A4773F91E3F147720C6D7B65D381CD7B2B2230D38C54CBAC2958370F5198FCB');
INSERT INTO "links" VALUES('100001',X'3A4773F91E3F147720C6D7B65D381CD7B2B2230D38C54CBAC2958370F5198FCB');
INSERT INTO "links" VALUES('100001',X'5C06CE3C099C7E6B6AE3F7866BF89263631212AEE2D5F5B4220DFF3A41939FEA');
INSERT INTO "links" VALUES('payment 2',X'E20EF24F1A364E9DD4C0E06EBFE970BA86ED3449B1A9EC6CD78E11B163FDC2E9');
INSERT INTO "links" VALUES('payment 2',X'4CFAA172498E0543CC4191B4AA48909098AF1F5503BFE544B05E8FD0FC92B024');
INSERT INTO "links" VALUES('100002',X'4CFAA172498E0543CC4191B4AA48909098AF1F5503BFE544B05E8FD0FC92B024');
INSERT INTO "links" VALUES('100002',X'E20EF24F1A364E9DD4C0E06EBFE970BA86ED3449B1A9EC6CD78E11B163FDC2E9');
INSERT INTO "links" VALUES('payment 3',X'AC520CDA40E5C645EFCDF5F39BF6AA4AB3BB6B19B7E73EB2BE1F6D02D068CF9F');
INSERT INTO "links" VALUES('payment 3',X'6C761C387ABEB25A2F99F670DE4C2162867DF1CA310ABC1B6A55EF06A3FD209B');
INSERT INTO "links" VALUES('100001',X'9965D35CEC0553DCBCD2E206E21E6F89B15C2C42DFD1BC2D6E8B4439B21E18DC');
INSERT INTO "links" VALUES('100002',X'45390C0012EF096CA8AB78BF78555D28F7337F9B50699A55DB32DAC5824FBDD5');
INSERT INTO "links" VALUES('100003',X'6C761C387ABEB25A2F99F670DE4C2162867DF1CA310ABC1B6A55EF06A3FD209B');
INSERT INTO "links" VALUES('100003',X'AC520CDA40E5C645EFCDF5F39BF6AA4AB3BB6B19B7E73EB2BE1F6D02D068CF9F');
INSERT INTO "links" VALUES('100003',X'BBCDFDFF7A3BD612F0B0B09F42B7E2DEC3AB495C713FE8304FBA9541372B85FA');
INSERT INTO "links" VALUES('100003',X'C300B743BD47B2353F0DCDB90DB31E03EEBAA8AB4B7915FF70F97D5EFC0F0D11');
INSERT INTO "links" VALUES('payment 4',X'2A48582FE6193B8385CFFD8350C80139B1A65815C47AB6330780CC811C10E690');
INSERT INTO "links" VALUES('payment 4',X'0D84D514A843F89804B8571DEF77D5A23F1F3511D2050740924DA48FA7A31831');
INSERT INTO "links" VALUES('100003',X'6101EA9072425C45D17C2E755140576697EA0DC04170F31F2DABEFE562536BBE');
INSERT INTO "links" VALUES('100004',X'8300559438B7376EC168C2F790F41CB019DEA13DC34DBDACEC589911643D9983');
INSERT INTO "links" VALUES('100006',X'98C9FB2ACF146450C2DB938F402175E3F142DCB08B63D1200E1C292EF932038F');
INSERT INTO "links" VALUES('enquiry 1',X'E81EA2D34685A2C32DD098F9EE1EA11974D2F47AEE3FB26BDC241DF6E3A859F3');
CREATE TABLE maitre_format (version BIGINT PRIMARY KEY);
INSERT INTO "maitre_format" VALUES(1);
CREATE TABLE marks (
    mark   INTEGER PRIMARY KEY,
    rid    BIGINT NOT NULL,
    record BIGINT NOT NULL
);
INSERT INTO "marks" VALUES(-1459128957504238277,7,100007);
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
);
INSERT INTO "messages" VALUES(1,7,100004,'guest','My wife is coeliac',1798881436899476);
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
);
INSERT INTO "outbox" VALUES(1,'mail','mary@example.com','booked','100001',
    '{"to":"mary@example.com","from_name":"Corner","reply_to":"host@example.com","subject":"You' ||
    'r table is booked: Corner, Tuesday 12 January 2027 at 19:00","text":"Your table is booked.' ||
    '\n\nTuesday 12 January 2027 at 19:00 (America/New_York time)\nParty of 2\nConfirmation num' ||
    'ber 100001\n100.00 USD is paid in advance. It is kept if you cancel with under 24 hours to' ||
    ' go.\nNot coming costs 100.00 USD.\n\nChange it, cancel it or write to us:\nhttp://127.0.0' ||
    '.1:38435/manage/100001/manage_j8kfj841saqkgf8p5qxbk3dv3bka9txw\n\nCorner\nNew York\n","cal' ||
    'endar":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:ICALENDAR-RS\r\nCALSCALE:GREGORIAN\r\nBEG' ||
    'IN:VEVENT\r\nDESCRIPTION:Confirmation number 100001\r\nDTEND:20270113T013000Z\r\nDTSTAMP:2' ||
    '0270102T091716Z\r\nDTSTART:20270113T000000Z\r\nLOCATION:Corner\\, New York\r\nSEQUENCE:1\r' ||
    '\nSTATUS:CONFIRMED\r\nSUMMARY:Corner\\, party of 2\r\nUID:7-100001@127.0.0.1:38435\r\nEND:' ||
    'VEVENT\r\nEND:VCALENDAR\r\n"}','kept',0,NULL,1798881436470845,1798881436566950,0);
INSERT INTO "outbox" VALUES(2,'mail','mary@example.com','reminder','100001',
    '{"kind":"reminder","rid":7,"subject":{"reservation":100001},"at":"2027-01-12T19:00","party' ||
    '":2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','pending',0,NULL,
    1798881436470845,1799712000000000,0);
INSERT INTO "outbox" VALUES(3,'mail','grace@example.com','booked','100002',
    '{"to":"grace@example.com","from_name":"Corner","reply_to":"host@example.com","subject":"Yo' ||
    'ur table is booked: Corner, Tuesday 12 January 2027 at 17:00","text":"Your table is booked' ||
    '.\n\nTuesday 12 January 2027 at 17:00 (America/New_York time)\nParty of 6\nConfirmation nu' ||
    'mber 100002\nNot coming costs 150.00 USD.\n\nChange it, cancel it or write to us:\nhttp://' ||
    '127.0.0.1:38435/manage/100002/manage_6eed20dtc6m2m0brdygsp82kbffprdyd\n\nCorner\nNew York\' ||
    'n","calendar":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:ICALENDAR-RS\r\nCALSCALE:GREGORIAN' ||
    '\r\nBEGIN:VEVENT\r\nDESCRIPTION:Confirmation number 100002\r\nDTEND:20270112T233000Z\r\nDT' ||
    'STAMP:20270102T091716Z\r\nDTSTART:20270112T220000Z\r\nLOCATION:Corner\\, New York\r\nSEQUE' ||
    'NCE:1\r\nSTATUS:CONFIRMED\r\nSUMMARY:Corner\\, party of 6\r\nUID:7-100002@127.0.0.1:38435\' ||
    'r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"}','kept',0,NULL,1798881436548401,1798881436566950,0);
INSERT INTO "outbox" VALUES(4,'mail','grace@example.com','reminder','100002',
    '{"kind":"reminder","rid":7,"subject":{"reservation":100002},"at":"2027-01-12T17:00","party' ||
    '":6,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','pending',0,NULL,
    1798881436548401,1799704800000000,0);
INSERT INTO "outbox" VALUES(5,'mail','alan@example.com','booked','100003',
    '{"to":"alan@example.com","from_name":"Corner","reply_to":"host@example.com","subject":"You' ||
    'r table is booked: Corner, Tuesday 12 January 2027 at 17:00","text":"Your table is booked.' ||
    '\n\nTuesday 12 January 2027 at 17:00 (America/New_York time)\nParty of 7\nConfirmation num' ||
    'ber 100003\n70.00 USD is paid in advance. It is kept if you cancel with under 24 hours to ' ||
    'go.\nNot coming costs 175.00 USD.\n\nChange it, cancel it or write to us:\nhttp://127.0.0.' ||
    '1:38435/manage/100003/manage_b0j6m4n6mpereqhnrh79p13qtxwpt1af\n\nCorner\nNew York\n","cale' ||
    'ndar":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:ICALENDAR-RS\r\nCALSCALE:GREGORIAN\r\nBEGI' ||
    'N:VEVENT\r\nDESCRIPTION:Confirmation number 100003\r\nDTEND:20270112T233000Z\r\nDTSTAMP:20' ||
    '270102T091716Z\r\nDTSTART:20270112T220000Z\r\nLOCATION:Corner\\, New York\r\nSEQUENCE:1\r\' ||
    'nSTATUS:CONFIRMED\r\nSUMMARY:Corner\\, party of 7\r\nUID:7-100003@127.0.0.1:38435\r\nEND:V' ||
    'EVENT\r\nEND:VCALENDAR\r\n"}','kept',0,NULL,1798881436621733,1798881436770081,0);
INSERT INTO "outbox" VALUES(6,'mail','alan@example.com','reminder','100003',
    '{"kind":"reminder","rid":7,"subject":{"reservation":100003},"at":"2027-01-12T17:00","party' ||
    '":7,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','pending',0,NULL,
    1798881436621733,1799704800000000,0);
INSERT INTO "outbox" VALUES(7,'mail','alan@example.com','cancelled','100003',
    '{"to":"alan@example.com","from_name":"Corner","reply_to":"host@example.com","subject":"You' ||
    'r booking is cancelled: Corner, Tuesday 12 January 2027 at 17:00","text":"Your booking is ' ||
    'cancelled.\n\nTuesday 12 January 2027 at 17:00 (America/New_York time)\nParty of 7\nConfir' ||
    'mation number 100003\n\nThe details:\nhttp://127.0.0.1:38435/manage/100003/manage_2r40gs15' ||
    'z6hp2m4kapcacz672dchy271\n\nCorner\nNew York\n","calendar":"BEGIN:VCALENDAR\r\nVERSION:2.0' ||
    '\r\nPRODID:ICALENDAR-RS\r\nCALSCALE:GREGORIAN\r\nBEGIN:VEVENT\r\nDESCRIPTION:Confirmation ' ||
    'number 100003\r\nDTEND:20270112T233000Z\r\nDTSTAMP:20270102T091716Z\r\nDTSTART:20270112T22' ||
    '0000Z\r\nLOCATION:Corner\\, New York\r\nSEQUENCE:2\r\nSTATUS:CANCELLED\r\nSUMMARY:Corner\\' ||
    ', party of 7\r\nUID:7-100003@127.0.0.1:38435\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"}','kept',0,NULL,
    1798881436627812,1798881436770081,0);
INSERT INTO "outbox" VALUES(8,'mail','alan@example.com','refunded','100003',
    '{"to":"alan@example.com","from_name":"Corner","reply_to":"host@example.com","subject":"A r' ||
    'efund is on its way to your card: Corner, Tuesday 12 January 2027 at 17:00","text":"A refu' ||
    'nd is on its way to your card.\n\nTuesday 12 January 2027 at 17:00 (America/New_York time)' ||
    '\nParty of 7\nConfirmation number 100003\nRefund: 70.00 USD\n\nThe details:\nhttp://127.0.' ||
    '0.1:38435/manage/100003/manage_ytqak8y7kqz82nan3m5h21477y27a9gr\n\nCorner\nNew York\n","ca' ||
    'lendar":null}','kept',0,NULL,1798881436864461,1798881436973755,0);
INSERT INTO "outbox" VALUES(9,'mail','ada@example.com','booked','100004',
    '{"to":"ada@example.com","from_name":"Corner","reply_to":"host@example.com","subject":"Your' ||
    ' table is booked: Corner, Tuesday 12 January 2027 at 19:00","text":"Your table is booked.\' ||
    'n\nTuesday 12 January 2027 at 19:00 (America/New_York time)\nParty of 2\nConfirmation numb' ||
    'er 100004\n\nChange it, cancel it or write to us:\nhttp://127.0.0.1:38435/manage/100004/ma' ||
    'nage_z7drjtgb67djtx0zxm5e4khjd6snh3zx\n\nCorner\nNew York\n","calendar":"BEGIN:VCALENDAR\r' ||
    '\nVERSION:2.0\r\nPRODID:ICALENDAR-RS\r\nCALSCALE:GREGORIAN\r\nBEGIN:VEVENT\r\nDESCRIPTION:' ||
    'Confirmation number 100004\r\nDTEND:20270113T013000Z\r\nDTSTAMP:20270102T091716Z\r\nDTSTAR' ||
    'T:20270113T000000Z\r\nLOCATION:Corner\\, New York\r\nSEQUENCE:1\r\nSTATUS:CONFIRMED\r\nSUM' ||
    'MARY:Corner\\, party of 2\r\nUID:7-100004@127.0.0.1:38435\r\nEND:VEVENT\r\nEND:VCALENDAR\r' ||
    '\n"}','kept',0,NULL,1798881436889929,1798881436973755,0);
INSERT INTO "outbox" VALUES(10,'text','+12125550123','booked','100004',
    '{"kind":"booked","rid":7,"subject":{"reservation":100004},"at":"2027-01-12T19:00","party":' ||
    '2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','dropped',0,
    'no text service is set',1798881436889929,1798881436971350,0);
INSERT INTO "outbox" VALUES(11,'mail','host@example.com','booked','100004',
    '{"to":"host@example.com","from_name":null,"reply_to":null,"subject":"New booking: Corner, ' ||
    'Tuesday 12 January 2027 at 19:00","text":"New booking.\n\nTuesday 12 January 2027 at 19:00' ||
    ' (America/New_York time)\nParty of 2\nConfirmation number 100004\n\nName: Ada Lovelace\nEm' ||
    'ail: ada@example.com\nPhone: +12125550123\nALLERGIES: shellfish\n\n","calendar":null}','kept',0,NULL,
    1798881436889929,1798881436973755,0);
INSERT INTO "outbox" VALUES(12,'mail','ada@example.com','reminder','100004',
    '{"kind":"reminder","rid":7,"subject":{"reservation":100004},"at":"2027-01-12T19:00","party' ||
    '":2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','pending',0,NULL,
    1798881436889929,1799712000000000,0);
INSERT INTO "outbox" VALUES(13,'text','+12125550123','reminder','100004',
    '{"kind":"reminder","rid":7,"subject":{"reservation":100004},"at":"2027-01-12T19:00","party' ||
    '":2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','pending',0,NULL,
    1798881436889929,1799712000000000,0);
INSERT INTO "outbox" VALUES(14,'text','+12125550123','booked','100005',
    '{"kind":"booked","rid":7,"subject":{"reservation":100005},"at":"2027-01-12T21:00","party":' ||
    '2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','dropped',0,
    'no text service is set',1798881436892338,1798881436971350,0);
INSERT INTO "outbox" VALUES(15,'mail','host@example.com','booked','100005',
    '{"to":"host@example.com","from_name":null,"reply_to":null,"subject":"New booking: Corner, ' ||
    'Tuesday 12 January 2027 at 21:00","text":"New booking.\n\nTuesday 12 January 2027 at 21:00' ||
    ' (America/New_York time)\nParty of 2\nConfirmation number 100005\n\nName: Bob Babbage\nPho' ||
    'ne: +12125550123\n\n","calendar":null}','kept',0,NULL,1798881436892338,1798881436973755,0);
INSERT INTO "outbox" VALUES(16,'text','+12125550123','reminder','100005',
    '{"kind":"reminder","rid":7,"subject":{"reservation":100005},"at":"2027-01-12T21:00","party' ||
    '":2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','pending',0,NULL,
    1798881436892338,1799719200000000,0);
INSERT INTO "outbox" VALUES(17,'mail','ada@work.example.com','booked','100006',
    '{"to":"ada@work.example.com","from_name":"Annex","reply_to":null,"subject":"Your table is ' ||
    'booked: Annex, Tuesday 12 January 2027 at 19:00","text":"Your table is booked.\n\nTuesday ' ||
    '12 January 2027 at 19:00 (America/New_York time)\nParty of 2\nConfirmation number 100006\n' ||
    '\nChange it, cancel it or write to us:\nhttp://127.0.0.1:38435/manage/100006/manage_320dc2' ||
    'j33qem2gdvwgcv5zk7mv4kyfhm\n\nAnnex\nNew York\n","calendar":"BEGIN:VCALENDAR\r\nVERSION:2.' ||
    '0\r\nPRODID:ICALENDAR-RS\r\nCALSCALE:GREGORIAN\r\nBEGIN:VEVENT\r\nDESCRIPTION:Confirmation' ||
    ' number 100006\r\nDTEND:20270113T013000Z\r\nDTSTAMP:20270102T091716Z\r\nDTSTART:20270113T0' ||
    '00000Z\r\nLOCATION:Annex\\, New York\r\nSEQUENCE:1\r\nSTATUS:CONFIRMED\r\nSUMMARY:Annex\\,' ||
    ' party of 2\r\nUID:8-100006@127.0.0.1:38435\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"}','kept',0,NULL,
    1798881436894208,1798881436973755,0);
INSERT INTO "outbox" VALUES(18,'mail','ada@work.example.com','reminder','100006',
    '{"kind":"reminder","rid":8,"subject":{"reservation":100006},"at":"2027-01-12T19:00","party' ||
    '":2,"minutes":90,"revision":1,"fee":null,"until":null,"text":null,"guest":null}','pending',0,NULL,
    1798881436894208,1799712000000000,0);
INSERT INTO "outbox" VALUES(19,'mail','host@example.com','message','100004',
    '{"to":"host@example.com","from_name":null,"reply_to":null,"subject":"Message from a guest:' ||
    ' Corner, Tuesday 12 January 2027 at 19:00","text":"Message from a guest.\n\nTuesday 12 Jan' ||
    'uary 2027 at 19:00 (America/New_York time)\nParty of 2\nConfirmation number 100004\n\nName' ||
    ': Ada Lovelace\nEmail: ada@example.com\nPhone: +12125550123\nALLERGIES: shellfish\n\nMy wi' ||
    'fe is coeliac\n\n","calendar":null}','kept',0,NULL,1798881436899476,1798881436973755,0);
INSERT INTO "outbox" VALUES(20,'mail','rosalind@example.com','requested','enquiry 1',
    '{"to":"rosalind@example.com","from_name":"Corner","reply_to":"host@example.com","subject":' ||
    '"Your request is with the staff, and is not a booking yet: Corner, Tuesday 12 January 2027' ||
    ' at 19:00","text":"Your request is with the staff, and is not a booking yet.\n\nTuesday 12' ||
    ' January 2027 at 19:00 (America/New_York time)\nParty of 12\nEnquiry 1\n\nSee how it stand' ||
    's, or withdraw:\nhttp://127.0.0.1:38435/enquiry/1/manage_8rxd7y78ga6f5s2gr701k1kc3538n1ye\' ||
    'n\nCorner\nNew York\n","calendar":null}','kept',0,NULL,1798881436900952,1798881436973755,0);
INSERT INTO "outbox" VALUES(21,'mail','host@example.com','requested','enquiry 1',
    '{"to":"host@example.com","from_name":null,"reply_to":null,"subject":"New request to accept' ||
    ' or decline: Corner, Tuesday 12 January 2027 at 19:00","text":"New request to accept or de' ||
    'cline.\n\nTuesday 12 January 2027 at 19:00 (America/New_York time)\nParty of 12\nEnquiry 1' ||
    '\n\nName: Rosalind Franklin\nEmail: rosalind@example.com\n\n","calendar":null}','kept',0,NULL,
    1798881436900952,1798881436973755,0);
INSERT INTO "outbox" VALUES(22,'code','sam@example.com','password',NULL,
    '{"to":"sam@example.com","from_name":null,"reply_to":null,"subject":"You are invited to a h' ||
    'ost stand","text":"Choose your password for Maitre here:\nhttp://127.0.0.1:38435/host/join' ||
    '/6g62jjdjkqs0wn5bj5vhnh4zhne9pn7z\n\nThe link works once, for three days. If you did not e' ||
    'xpect it, do nothing.\n","calendar":null}','kept',0,NULL,1798881436945354,1798881436971518,0);
INSERT INTO "outbox" VALUES(23,'code','kim@example.com','password',NULL,'key_staff_age25xw7xh1k','pending',0,
    NULL,1798881437015802,1798881437015802,0);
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
);
INSERT INTO "reservations" VALUES(100001,7,'2027-01-12','2027-01-12T19:00',2,90,0,NULL,0,'["T0"]',0,0,
    'confirmed',NULL,NULL,1,'Mary','Seacole','mary@example.com',NULL,
    '{"special_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[{"upgrade_id":"' ||
    'cake","category_id":"extras","name":"Cake","quantity":1,"price":{"amount_minor":3000,"curr' ||
    'ency":"USD"}},{"upgrade_id":"tasting","category_id":"extras","name":"Tasting menu","quanti' ||
    'ty":2,"price":{"amount_minor":5000,"currency":"USD"}}]}',NULL,
    '{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":6,"fee_per_perso' ||
    'n":{"amount_minor":2500,"currency":"USD"}},"deposit":{"from_party_size":7,"per_person":{"a' ||
    'mount_minor":1000,"currency":"USD"},"refundable_until_hours":24},"prepayment":{"amount":{"' ||
    'amount_minor":10000,"currency":"USD"},"refundable_until_hours":24}}',NULL,
    '{"card":{"customer":"cus_8k8s9I30uH6TNE","method":"pm_vIhUZStaq72xRL","face":{"brand":"vis' ||
    'a","last4":"4242","exp_month":4,"exp_year":2040}},"for_upgrades":10000}',NULL,1,1,'key_78jxht18533g',
    'Agent: key_78jxht18533g',X'5C06CE3C099C7E6B6AE3F7866BF89263631212AEE2D5F5B4220DFF3A41939FEA',
    1798881436470845,1798881436470845,NULL,NULL,NULL,' mary seacole mary example com','mary@example.com');
INSERT INTO "reservations" VALUES(100002,7,'2027-01-12','2027-01-12T17:00',6,90,0,NULL,0,'["T0"]',0,0,
    'confirmed',NULL,NULL,2,'Grace','Hopper','grace@example.com',NULL,
    '{"special_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[]}',NULL,
    '{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":6,"fee_per_perso' ||
    'n":{"amount_minor":2500,"currency":"USD"}},"deposit":{"from_party_size":7,"per_person":{"a' ||
    'mount_minor":1000,"currency":"USD"},"refundable_until_hours":24}}',NULL,
    '{"card":{"customer":"cus_n7K9SORpdsLCvo","method":"pm_n7LMsCV3iSqoJM","face":{"brand":"vis' ||
    'a","last4":"4242","exp_month":4,"exp_year":2040}},"for_upgrades":0}',NULL,1,1,'key_78jxht18533g',
    'Agent: key_78jxht18533g',X'E20EF24F1A364E9DD4C0E06EBFE970BA86ED3449B1A9EC6CD78E11B163FDC2E9',
    1798881436548401,1798881436548401,NULL,NULL,NULL,' grace hopper grace example com','grace@example.com');
INSERT INTO "reservations" VALUES(100003,7,'2027-01-12','2027-01-12T17:00',7,90,0,NULL,0,'["T1"]',0,0,
    'cancelled',NULL,NULL,3,'Alan','Turing','alan@example.com',NULL,
    '{"special_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[]}',NULL,
    '{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":6,"fee_per_perso' ||
    'n":{"amount_minor":2500,"currency":"USD"}},"deposit":{"from_party_size":7,"per_person":{"a' ||
    'mount_minor":1000,"currency":"USD"},"refundable_until_hours":24},"prepayment":{"amount":{"' ||
    'amount_minor":7000,"currency":"USD"},"refundable_until_hours":24}}',NULL,
    '{"card":{"customer":"cus_eCwJ7p9Qa16wfM","method":"pm_lvs07DkdQnGElr","face":{"brand":"vis' ||
    'a","last4":"4242","exp_month":4,"exp_year":2040}},"for_upgrades":0}',NULL,2,1,'key_78jxht18533g',
    'Agent: key_78jxht18533g',X'AC520CDA40E5C645EFCDF5F39BF6AA4AB3BB6B19B7E73EB2BE1F6D02D068CF9F',
    1798881436621733,1798881436627812,NULL,NULL,NULL,' alan turing alan example com','alan@example.com');
INSERT INTO "reservations" VALUES(100004,7,'2027-01-12','2027-01-12T19:00',2,90,0,NULL,0,'["T1"]',0,0,
    'confirmed',NULL,NULL,4,'Ada','Lovelace','ada@example.com','+12125550123',
    '{"special_request":null,"allergies":["shellfish"],"dietary":[],"needs":[],"upgrades":[]}',NULL,
    '{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":6,"fee_per_perso' ||
    'n":{"amount_minor":2500,"currency":"USD"}}}',NULL,NULL,NULL,1,1,'key_78jxht18533g',
    'Agent: key_78jxht18533g',X'6E1927B917C93528CAD889895AB95439B81BA7970A38AF42B83AF5FCC9138A6B',
    1798881436889929,1798881436889929,NULL,NULL,NULL,' ada lovelace ada example com 12125550123',
    'ada@example.com');
INSERT INTO "reservations" VALUES(100005,7,'2027-01-12','2027-01-12T21:00',2,90,0,NULL,0,'["T1"]',0,0,
    'confirmed',NULL,NULL,4,'Bob','Babbage',NULL,'+12125550123',
    '{"special_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[]}',NULL,
    '{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":6,"fee_per_perso' ||
    'n":{"amount_minor":2500,"currency":"USD"}}}',NULL,NULL,NULL,1,1,'key_78jxht18533g',
    'Agent: key_78jxht18533g',X'C7ADCECA3326D648660B28C6B2F0A355E82D61A2244E69E5C662EDA366C214E7',
    1798881436892338,1798881436892338,NULL,NULL,NULL,' bob babbage 12125550123',NULL);
INSERT INTO "reservations" VALUES(100006,8,'2027-01-12','2027-01-12T19:00',2,90,0,NULL,0,'["T0"]',0,0,
    'confirmed',NULL,NULL,4,'Ada','Lovelace','ada@work.example.com',NULL,
    '{"special_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[]}',NULL,
    '{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":null,"fee_per_pe' ||
    'rson":null}}',NULL,NULL,NULL,1,1,'key_78jxht18533g','Agent: key_78jxht18533g',
    X'0CA48E0F28F84E379D1EBBABF5CE31AAEA4CA25BAD401A9C0710377E13B01914',1798881436894208,1798881436894208,
    NULL,NULL,NULL,' ada lovelace ada work example com','ada@work.example.com');
INSERT INTO "reservations" VALUES(100007,7,'2025-08-05','2025-08-05T19:00',2,90,0,NULL,0,'[]',0,1,'completed',
    1754434800000000,NULL,6,'Luc','Martin','luc@example.com',NULL,
    '{"special_request":null,"allergies":[],"dietary":[],"needs":[],"upgrades":[]}',NULL,
    '{"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":null,"fee_per_pe' ||
    'rson":null}}',NULL,NULL,NULL,1,0,'key_import','Import',
    X'0000000000000000000000000000000000000000000000000000000000000000',1754434800000000,1798881436928807,
    NULL,NULL,NULL,' luc martin luc example com','luc@example.com');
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
INSERT INTO "spells" VALUES(1,'book',1,1798881436365646,1798881436365646);
INSERT INTO "spells" VALUES(2,'cards',1,1798881436365646,1798881436365646);
CREATE TABLE staff (
    key_id   TEXT PRIMARY KEY REFERENCES keys (id),
    email    TEXT NOT NULL UNIQUE,
    password TEXT
);
INSERT INTO "staff" VALUES('key_staff_6d90py2x8qrq','sam@example.com',
    '$argon2id$v=19$m=19456,t=2,p=1$c1NjmnXAFvP1l9avt232qg$9dTqapX761Sx2vpsuyP0gt/jvjjfTYyZeS7j' ||
    'BfhEsg4');
INSERT INTO "staff" VALUES('key_staff_age25xw7xh1k','kim@example.com',NULL);
CREATE TABLE staff_links (
    digest     BYTEA PRIMARY KEY,
    key_id     TEXT,
    expires_at BIGINT NOT NULL
);
INSERT INTO "staff_links" VALUES(X'1BE273101520D745BE92888505127296ACD78BEACB4FB9B8C167EC1D952F8852',NULL,
    1798888636353929);
INSERT INTO "staff_links" VALUES(X'E8A6F10AACBB9CAB552561213EB753A555B450DCDDA84DF7C349DD9902D7BAF2',
    'key_staff_age25xw7xh1k',1799140637015802);
CREATE TABLE tallies (
    digest     BYTEA PRIMARY KEY,
    count      BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO "tallies" VALUES(X'002C2A8F09FEA3DA27EAFF9AD459AB20FD3DC3C2782ECD2D64A542B588BD8AA7',2,
    1798967836945354);
CREATE TABLE tokens (
    digest     BYTEA PRIMARY KEY,
    key_id     TEXT NOT NULL REFERENCES keys (id),
    expires_at BIGINT NOT NULL
);
INSERT INTO "tokens" VALUES(X'29AD647A84C02E19F6803FF00DFF2EAD32AEBB6568453A6FE10452AD138500F3',
    'key_staff_6d90py2x8qrq',1801473436998041);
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
    '{"rid":7,"key":"corner","group":"sisters","name":"Corner","description":null,"cuisine":nul' ||
    'l,"timezone":"America/New_York","currency":null,"phone":null,"email":"host@example.com","a' ||
    'ddress":{"street":null,"neighborhood":null,"city":"New York","region":null,"postal_code":n' ||
    'ull,"country":"US","latitude":null,"longitude":null},"price_per_person":null,"tags":[],"ca' ||
    'nnot_cater_for":[],"photos":[],"booking":{"window_days":90,"notice_minutes":0,"hold_minute' ||
    's":5,"offer_minutes":15,"reminder_hours":24},"tables":[{"id":"T0","min":1,"max":8,"area":n' ||
    'ull,"accessible":false,"online":true},{"id":"T1","min":1,"max":8,"area":null,"accessible":' ||
    'false,"online":true},{"id":"T2","min":1,"max":8,"area":null,"accessible":false,"online":tr' ||
    'ue},{"id":"T3","min":1,"max":8,"area":null,"accessible":false,"online":true},{"id":"T4","m' ||
    'in":1,"max":8,"area":null,"accessible":false,"online":true},{"id":"T5","min":1,"max":8,"ar' ||
    'ea":null,"accessible":false,"online":true}],"combinations":[],"shifts":[{"name":null,"days' ||
    '":["mon","tue","wed","thu","fri","sat","sun"],"first_seating":"17:00","last_seating":"22:0' ||
    '0","interval_minutes":15,"turn_times":[],"max_covers":null,"max_covers_per_interval":null,' ||
    '"restrictions":[]}],"special_days":[],"closures":[],"cancellation":null,"no_show":{"grace_' ||
    'minutes":15,"card_from_party_size":6,"fee_per_person":25.0},"deposit":{"per_person":10.0,"' ||
    'from_party_size":7,"refundable_until_hours":24},"memberships":[],"upgrade_categories":[{"i' ||
    'd":"extras","name":"Extras","min_quantity_type":"NONE_REQUIRED","min_quantity":null,"upgra' ||
    'des":[{"id":"cake","name":"Cake","description":null,"price":30.0,"prepaid":false}]}]}');
INSERT INTO "venue_files" VALUES(8,
    '{"rid":8,"key":"annex","group":"sisters","name":"Annex","description":null,"cuisine":null,' ||
    '"timezone":"America/New_York","currency":null,"phone":null,"email":null,"address":{"street' ||
    '":null,"neighborhood":null,"city":"New York","region":null,"postal_code":null,"country":"U' ||
    'S","latitude":null,"longitude":null},"price_per_person":null,"tags":[],"cannot_cater_for":' ||
    '[],"photos":[],"booking":{"window_days":90,"notice_minutes":0,"hold_minutes":5,"offer_minu' ||
    'tes":15,"reminder_hours":24},"tables":[{"id":"T0","min":1,"max":8,"area":null,"accessible"' ||
    ':false,"online":true},{"id":"T1","min":1,"max":8,"area":null,"accessible":false,"online":t' ||
    'rue},{"id":"T2","min":1,"max":8,"area":null,"accessible":false,"online":true},{"id":"T3","' ||
    'min":1,"max":8,"area":null,"accessible":false,"online":true},{"id":"T4","min":1,"max":8,"a' ||
    'rea":null,"accessible":false,"online":true},{"id":"T5","min":1,"max":8,"area":null,"access' ||
    'ible":false,"online":true}],"combinations":[],"shifts":[{"name":null,"days":["mon","tue","' ||
    'wed","thu","fri","sat","sun"],"first_seating":"17:00","last_seating":"22:00","interval_min' ||
    'utes":15,"turn_times":[],"max_covers":null,"max_covers_per_interval":null,"restrictions":[' ||
    ']}],"special_days":[],"closures":[],"cancellation":null,"no_show":{"grace_minutes":15,"car' ||
    'd_from_party_size":null,"fee_per_person":null},"deposit":{"per_person":null,"from_party_si' ||
    'ze":1,"refundable_until_hours":24},"memberships":[],"upgrade_categories":[]}');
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
INSERT INTO "venues" VALUES(7,'corner','sisters',' corner',' corner corner new york us',' new york us',
    'new york','','','',NULL,40714,-74006,'',1);
INSERT INTO "venues" VALUES(8,'annex','sisters',' annex',' annex annex new york us',' new york us','new york',
    '','','',NULL,40714,-74006,'',1);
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
INSERT INTO "webhooks" VALUES('wh_k5v0yxja8xmsjs9k','key_9r6j1fakqn9x',0,'http://127.0.0.1:9/hook','[]',
    X'020E3074E43DDE4D4EF0FF18236DCA909EAF7315F636ECC796D0ECF609B1FF7A',1,1798881437014148);
CREATE INDEX venues_by_circle ON venues (circle);
CREATE INDEX venues_by_city ON venues (city, latitude, longitude, rid);
CREATE INDEX venues_by_neighborhood ON venues (neighborhood, latitude, longitude, rid);
CREATE INDEX venues_by_position ON venues (latitude, longitude, rid, name, cuisine, tags, price);
CREATE INDEX guests_by_email ON guests (rid, email_key);
CREATE INDEX guests_by_phone ON guests (rid, phone) WHERE phone IS NOT NULL;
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('reservations',100007);
INSERT INTO "sqlite_sequence" VALUES('spells',2);
INSERT INTO "sqlite_sequence" VALUES('holds',5);
INSERT INTO "sqlite_sequence" VALUES('checkouts',4);
INSERT INTO "sqlite_sequence" VALUES('guests',6);
INSERT INTO "sqlite_sequence" VALUES('charges',3);
INSERT INTO "sqlite_sequence" VALUES('messages',1);
INSERT INTO "sqlite_sequence" VALUES('enquiries',1);
INSERT INTO "sqlite_sequence" VALUES('imports',1);

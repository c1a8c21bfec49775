-- Rows that version 0.1.0 wrote, for identity/upgrade.rs, which says how they were made.
DELETE FROM audit;
DELETE FROM books;
DELETE FROM charges;
DELETE FROM checkouts;
DELETE FROM conversations;
DELETE FROM enquiries;
DELETE FROM guests;
DELETE FROM holds;
DELETE FROM links;
DELETE FROM marks;
DELETE FROM messages;
DELETE FROM outbox;
DELETE FROM reservations;
DELETE FROM spells;
DELETE FROM staff;
DELETE FROM staff_links;
DELETE FROM tallies;
DELETE FROM tokens;
DELETE FROM venue_files;
DELETE FROM webhooks;
DELETE FROM keys;
DELETE FROM venues;
INSERT INTO venues VALUES
(7, 'v', '#7', ' v', ' v v', '', '', '', '', '', NULL, NULL, NULL, '', 1),
(77, 'w', '#77', ' w', ' w w', '', '', '', '', '', NULL, NULL, NULL, '', 1);
INSERT INTO venue_files VALUES
(7, '{"rid":7,"key":"v","group":null,"name":"v","description":null,"cuisine":null,"timezone":"A' ||
    'merica/New_York","currency":null,"phone":null,"email":null,"address":{"street":null,"neigh' ||
    'borhood":null,"city":null,"region":null,"postal_code":null,"country":null,"latitude":null,' ||
    '"longitude":null},"price_per_person":null,"tags":[],"cannot_cater_for":[],"photos":[],"boo' ||
    'king":{"window_days":90,"notice_minutes":0,"hold_minutes":5,"offer_minutes":15,"reminder_h' ||
    'ours":24},"tables":[{"id":"T1","min":1,"max":4,"area":null,"accessible":false,"online":tru' ||
    'e}],"combinations":[],"shifts":[{"name":null,"days":["mon","tue","wed","thu","fri","sat","' ||
    'sun"],"first_seating":"16:00","last_seating":"22:00","interval_minutes":15,"turn_times":[]' ||
    ',"max_covers":null,"max_covers_per_interval":null,"restrictions":[]}],"special_days":[],"c' ||
    'losures":[],"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":null,' ||
    '"fee_per_person":null},"deposit":{"per_person":null,"from_party_size":1,"refundable_until_' ||
    'hours":24},"memberships":[],"upgrade_categories":[]}'),
(77, '{"rid":77,"key":"w","group":null,"name":"w","description":null,"cuisine":null,"timezone":"' ||
    'America/New_York","currency":null,"phone":null,"email":null,"address":{"street":null,"neig' ||
    'hborhood":null,"city":null,"region":null,"postal_code":null,"country":null,"latitude":null' ||
    ',"longitude":null},"price_per_person":null,"tags":[],"cannot_cater_for":[],"photos":[],"bo' ||
    'oking":{"window_days":90,"notice_minutes":0,"hold_minutes":5,"offer_minutes":15,"reminder_' ||
    'hours":24},"tables":[{"id":"T1","min":1,"max":4,"area":null,"accessible":false,"online":tr' ||
    'ue}],"combinations":[],"shifts":[{"name":null,"days":["mon","tue","wed","thu","fri","sat",' ||
    '"sun"],"first_seating":"16:00","last_seating":"22:00","interval_minutes":15,"turn_times":[' ||
    '],"max_covers":null,"max_covers_per_interval":null,"restrictions":[]}],"special_days":[],"' ||
    'closures":[],"cancellation":null,"no_show":{"grace_minutes":15,"card_from_party_size":null' ||
    ',"fee_per_person":null},"deposit":{"per_person":null,"from_party_size":1,"refundable_until' ||
    '_hours":24},"memberships":[],"upgrade_categories":[]}');
INSERT INTO books VALUES
(7, 0, 1),
(77, 0, 1);
INSERT INTO keys VALUES
('key_9b8kcwh13dff', NULL, 'admin', 0, NULL, 1798882011012151, NULL, X'5A58AA7E6705376FAE031FDE690FD4C814345E3540268E5550AD9E6A07B0D261'),
('key_staff_8aww07e0b96g', 'N', 'manager', 0, '[7]', 1798882011090249, NULL, X'EDAE0E41676FF4AB4C8AC7744916FA3EBFE527E2A5D5FBC93BB5FF333449DBBD'),
('key_staff_j7t46ekdcc2z', 'N', 'manager', 0, '[7]', 1798882011419399, NULL, X'6C1DA65CFC0FEC177DDC691C15B5B6A5825301E2C672D400CE20B25C5FB4B2B9'),
('key_staff_g481bc8m9gmc', NULL, 'host', 0, '[7]', 1798882011557953, NULL, X'B1A71A5E764B94F636AE53F46980B01C1D42C76C2F0C937E92C517FCB4E74818'),
('key_fe3g3rqhwg6q', NULL, 'manager', 0, '[7]', 1798882011687080, NULL, X'3CA182B87B89A760EF9EB4E8D941A2CFBEA6FA1741228D161E32E7B7EC8B5EE9'),
('key_x3hdqrdxedny', NULL, 'host', 0, '[7]', 1798882011760749, NULL, X'035E8CFD269EA9CC29103973ABD0E6F39BDC70D9261B45A4A3742E4345A2C546');
INSERT INTO tokens VALUES
(X'6F71D0DFA61D0A1BD17E830C505A8D7DB43EB4D19D5F4B8D2910BFD9090FCBDD', 'key_staff_8aww07e0b96g', 1801474011335713),
(X'85BBC941DAE99A763FE0513BD32DE41C18AEB9C96AF0A60DDF4083763D06AA4B', 'key_staff_j7t46ekdcc2z', 1801474011508997);
INSERT INTO staff VALUES
('key_staff_8aww07e0b96g', 'kim@example.com', '$argon2id$v=19$m=19456,t=2,p=1$s9yf8LIlbU1ySBC8KyaJZQ$/dNHTMb/WEnIFDutHhvoVcQyE2Wb+5nrjXBfRDAJkAg'),
('key_staff_j7t46ekdcc2z', 'alice@example.com', '$argon2id$v=19$m=19456,t=2,p=1$EA12QuRTXT5fiy6OR1AYBQ$hyM/ZDkJrygcxkFVWT+wM3F9idiFdFs5gdexpLt1wss'),
('key_staff_g481bc8m9gmc', 'new@example.com', NULL);
INSERT INTO staff_links VALUES
(X'BFBEED8ACF2974DDE859FF9A6770B5925AC8E6BC1525544CA5AB862CD5D66291', NULL, 1798889210859476),
(X'A5C1C6AA119615778CEF34DAA1976B66DE33F47AAF2AB61FD5997CC1957D938E', 'key_staff_j7t46ekdcc2z', 1798889211524088),
(X'3F23EE49D46B0D0E08FDD0F839FFFD45CA9A9262A9CFE5A41EB0D2292AB1DE39', 'key_staff_g481bc8m9gmc', 1799141211557953),
(X'6EF9D29966903BE009AC275910BAE9C8568492E10991CB1F1DD36451471F71E8', 'key_staff_g481bc8m9gmc', 1799141211739837);
INSERT INTO webhooks VALUES
('wh_rcg5e2nz5c2t8ymn', 'key_staff_j7t46ekdcc2z', 0, 'http://127.0.0.1:9/hook',
    '[]', X'38E6E47D036B8F670883D6C50F2E63DEA97E89F4468F4F8AE104F54E239D289D', 1, 1798882011628756);
INSERT INTO audit (at, request_id, caller, door, operation, rid, subject, outcome) VALUES
(1798882010746212, 'req_gedjdm888v000000', 'operator', 'cli', 'apply_venues', 7, NULL, 'ok'),
(1798882010785958, 'req_h3jkakvqay000000', 'operator', 'cli', 'apply_venues', 77, NULL, 'ok'),
(1798882010859476, 'req_714rh270y1000000', 'operator', 'cli', 'offer_set_up', NULL, NULL, 'ok'),
(1798882011012151, 'req_6hb2ns79xq000000', 'operator', 'cli', 'create_key', NULL, 'key_9b8kcwh13dff', 'ok'),
(1798882011090249, 'req_714rh270y1000002', 'key_9b8kcwh13dff', 'api', 'invite_staff', NULL, 'key_staff_8aww07e0b96g', 'ok'),
(1798882011335713, 'req_714rh270y1000003', 'ip_xewqr5b40czb', 'page', 'set_password', NULL, 'key_staff_8aww07e0b96g', 'ok'),
(1798882011419399, 'req_714rh270y1000004', 'key_staff_8aww07e0b96g', 'api', 'invite_staff', NULL, 'key_staff_j7t46ekdcc2z', 'ok'),
(1798882011508997, 'req_714rh270y1000005', 'ip_xewqr5b40czb', 'page', 'set_password', NULL, 'key_staff_j7t46ekdcc2z', 'ok'),
(1798882011557953, 'req_714rh270y1000006', 'key_staff_8aww07e0b96g', 'api', 'invite_staff', NULL, 'key_staff_g481bc8m9gmc', 'ok'),
(1798882011628756, 'req_714rh270y1000007', 'key_staff_j7t46ekdcc2z', 'api', 'create_webhook', NULL, 'wh_rcg5e2nz5c2t8ymn', 'ok'),
(1798882011687080, 'req_714rh270y1000008', 'key_staff_8aww07e0b96g', 'api', 'create_key', NULL, 'key_fe3g3rqhwg6q', 'ok'),
(1798882011760749, 'req_714rh270y1000009', 'key_fe3g3rqhwg6q', 'api', 'create_key', NULL, 'key_x3hdqrdxedny', 'ok');

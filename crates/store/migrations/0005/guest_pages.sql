-- Logos and photos that staff have uploaded. A name is a hash of the content, and an extension.
CREATE TABLE images (
    rid     BIGINT NOT NULL,
    name    TEXT NOT NULL,
    content BYTEA NOT NULL,
    PRIMARY KEY (rid, name)
);

-- Hashes of the phones whose owners have replied STOP.
CREATE TABLE stopped_phones (
    digest BYTEA PRIMARY KEY
);

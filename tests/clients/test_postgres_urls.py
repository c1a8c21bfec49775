"""The URLs that hosts hand out, against a real PostgreSQL with TLS."""

import subprocess

import pytest
import trustme
from nodes import Site
from postgres_servers import ONLY_TLS, Postgres

# Each role but `postgres` can log in in only one way, so a login shows which way was used.
ROLES = {
    "plain": "hostnossl all plain 127.0.0.1/32 trust",
    "scram": "hostssl all scram 127.0.0.1/32 scram-sha-256",
    "certified": "hostssl all certified 127.0.0.1/32 cert",
    "peer": "local all peer trust",
}


@pytest.fixture(scope="module")
def host():
    server = Postgres()
    for role in ROLES:
        server.sql(f"CREATE ROLE {role} LOGIN SUPERUSER PASSWORD 'secret/@word'")
    rules = [*ROLES.values(), "host all plain 127.0.0.1/32 reject", ONLY_TLS]
    (server.folder / "data/pg_hba.conf").write_text("\n".join(rules))
    server.reload()
    trustme.CA().cert_pem.write_to_path(server.folder / "other.pem")
    client = server.authority.issue_cert("client", common_name="certified")
    client.cert_chain_pems[0].write_to_path(server.folder / "client.pem")
    client.private_key_pem.write_to_path(server.folder / "client.key")
    yield server
    server.remove()


def problem(host, login, query, system_roots="other.pem"):
    """What the program says when it cannot open the database, or None if it can."""
    url = f"postgres://{login}:{host.port}/postgres?{query.format(folder=host.folder)}"
    site = Site(host.folder, {"MAITRE_DATABASE": url, "SSL_CERT_FILE": system_roots})
    done = site.attempt("key", "list")
    assert "secret" not in done.stderr
    return done.stderr if done.returncode else None


@pytest.mark.parametrize(
    ("login", "query"),
    [
        ("postgres@localhost", ""),
        ("plain@localhost", ""),
        ("plain@localhost", "sslmode=disable"),
        ("plain@localhost", "sslmode=allow"),
        ("postgres@localhost", "sslmode=allow"),
        ("postgres@127.0.0.1", "sslmode=prefer"),
        ("postgres@127.0.0.1", "sslmode=no-verify"),
        ("postgres@127.0.0.1", "sslmode=require&sslrootcert=root.pem"),
        ("postgres@127.0.0.1", "sslmode=verify-ca&sslrootcert=root.pem"),
        ("postgres@localhost", "sslmode=verify-full&sslrootcert=root.pem&hostaddr=127.0.0.1"),
        ("scram:secret%2F%40word@localhost", "sslrootcert=root.pem&channel_binding=require"),
        ("certified@localhost", "sslrootcert=root.pem&sslcert=client.pem&sslkey=client.key"),
        ("peer@localhost", "host={folder}&sslmode=require"),
        ("postgres@localhost", "pgbouncer=true&schema=public&connection_limit=1&supa=pooler"),
        ("postgres@localhost", "target_session_attrs=primary"),
        ("postgres@localhost", "target_session_attrs=prefer-standby"),
    ],
)
def test_a_url_connects(host, login, query):
    assert problem(host, login, query) is None


@pytest.mark.parametrize(
    ("login", "query", "words"),
    [
        ("postgres@localhost", "sslmode=disable", "no encryption"),
        ("plain@localhost", "sslmode=no-verify", "SSL encryption"),
        ("postgres@localhost", "sslmode=require", "Add sslrootcert=FILE"),
        ("postgres@localhost", "sslmode=require&sslrootcert=other.pem", "certificate"),
        ("postgres@localhost", "sslmode=verify-ca&sslrootcert=other.pem", "certificate"),
        ("postgres@127.0.0.1", "sslmode=verify-full&sslrootcert=root.pem", "sslmode=verify-ca"),
        ("postgres@localhost", "sslrootcert=missing.pem", "sslrootcert that cannot be read"),
        ("postgres@localhost", "sslrootcert=client.key", "PEM"),
        ("postgres@localhost", "channel_binding=require", "channel binding"),
        ("scram:secret@localhost", "", "password authentication failed"),
        ("scram:secret@localhost", "sslmod=require", "`sslmod`"),
        ("certified@localhost", "sslrootcert=root.pem", "client certificate"),
        ("postgres@localhost", "target_session_attrs=standby", "not a standby"),
    ],
)
def test_a_url_is_refused_with_the_reason(host, login, query, words):
    assert words in problem(host, login, query)


@pytest.mark.parametrize("query", ["sslmode=require", "sslmode=verify-ca", "sslrootcert=system"])
def test_the_systems_roots_are_trusted_only_for_the_right_name(host, query):
    assert problem(host, "postgres@localhost", query, "root.pem") is None
    assert "not valid for name" in problem(host, "postgres@127.0.0.1", query, "root.pem")


@pytest.mark.parametrize(
    ("role", "query"), [("postgres", ""), ("peer", "host={folder}"), ("plain", "pgbouncer=true")]
)
def test_a_server_is_not_mistaken_for_a_pooler(host, role, query):
    log = host.folder / "log"
    start = len(log.read_text())
    assert problem(host, f"{role}@localhost", f"{query}&options=-clog_statement%3Dall") is None
    assert ("execute <unnamed>: SELECT" in log.read_text()[start:]) == ("pgbouncer" in query)


def test_a_schema_in_the_url_holds_the_tables(host):
    host.sql('CREATE SCHEMA "My book"')
    assert problem(host, "postgres@localhost", "schema=My%20book") is None
    assert host.sql('SELECT COUNT(*) FROM "My book".venues') == "0"


def test_a_new_database_that_cannot_hold_every_name_is_refused(host):
    host.sql("CREATE DATABASE narrow ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0")
    assert "ENCODING 'UTF8'" in problem(host, "postgres@localhost", "dbname=narrow")


@pytest.fixture
def show_certificate(host):
    def show(pem):
        host.set_certificate(trustme.Blob(pem))
        host.reload()

    usual = (host.folder / "server.pem").read_bytes()
    yield show
    show(usual)


def test_certificates_that_are_made_as_in_postgresqls_manual_work(host, show_certificate):
    def openssl(arguments):
        command = ["openssl", *arguments.split()]
        return subprocess.run(command, cwd=host.folder, check=True, capture_output=True).stdout

    key = openssl("genrsa 2048")
    (host.folder / "own.key").write_bytes(key)
    request = "req -new -key own.key -subj /CN=localhost"
    openssl(f"{request} -x509 -out own.pem")
    show_certificate(key + (host.folder / "own.pem").read_bytes())
    verified = "sslmode=verify-full&sslrootcert=own.pem"
    assert problem(host, "postgres@localhost", verified) is None
    assert "not valid for name" in problem(host, "postgres@127.0.0.1", verified)
    assert "certificate" in problem(host, "postgres@localhost", "sslrootcert=root.pem")

    # An older OpenSSL makes version 1 unasked, and has no option for it.
    option = "-x509v1" if b"x509v1" in openssl("list -options req") else "-x509"
    openssl(f"{request} {option} -config /dev/null -out old.pem")
    assert b"Version: 1" in openssl("x509 -in old.pem -text")
    show_certificate(key + (host.folder / "old.pem").read_bytes())
    assert problem(host, "postgres@localhost", "sslmode=prefer") is None
    assert problem(host, "postgres@localhost", verified.replace("own", "old")) is None
    assert "subjectAltName" in problem(host, "postgres@localhost", verified)


def test_an_expired_certificate_is_refused_even_if_it_is_listed(host, show_certificate):
    long_ago = trustme.DEFAULT_NOT_BEFORE.replace(year=2001)
    expired = host.authority.issue_cert("localhost", not_after=long_ago)
    expired.cert_chain_pems[0].write_to_path(host.folder / "expired.pem")
    show_certificate(expired.private_key_and_cert_chain_pem.bytes())
    for roots in ["root.pem", "expired.pem"]:
        assert "Renew" in problem(host, "postgres@localhost", f"sslrootcert={roots}")

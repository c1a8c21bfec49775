//! What each form of URL is read as.

use std::time::Duration;

use tokio_postgres::config::{
    ChannelBinding,
    SslMode::{Disable, Prefer, Require},
};

use super::{Url, Wanted};
use crate::driver::postgres::connect::tls::Trust;

fn parse(rest: &str) -> Url {
    Url::parse(&format!("postgres://{rest}")).unwrap()
}

fn refusal(rest: &str) -> String {
    Url::parse(&format!("postgres://{rest}")).err().expect(rest).to_string()
}

#[test]
fn hosts_and_ports_come_from_the_authority_or_from_parameters() {
    for (url, expected) in [
        ("db/book", "db 5432"),
        ("a:1,b,[::1]:3,[::2]/book", "a 1, b 5432, ::1 3, ::2 5432"),
        ("/book?host=a,b&port=7", "a 7, b 7"),
        ("/book?host=a&host=b&port=1&port=2", "a 1, b 2"),
        ("ada@/book?host=/run/pg", "/run/pg 5432"),
        ("%2Frun%2Fpg:6/book", "/run/pg 6"),
        ("ada@localhost/book?host=/run/pg", "/run/pg 5432"),
        ("db:1?port=2", "db 2"),
        ("/book?hostaddr=127.0.0.1,::1", "127.0.0.1 5432, ::1 5432"),
    ] {
        let hosts = parse(url).hosts.into_iter().map(|host| format!("{} {}", host.name, host.port));
        assert_eq!(hosts.collect::<Vec<_>>().join(", "), expected, "{url}");
    }
    assert!(parse("/book").hosts[0].is_socket());
    assert_eq!(parse("db?hostaddr=127.0.0.2").hosts[0].address, "127.0.0.2".parse().ok());
}

#[test]
fn a_password_may_be_encoded_or_pasted_as_it_is() {
    for (url, user, password) in [
        ("ada:p%40%27%5C%20s@db/book", "ada", r"p@'\ s"),
        ("ada:a/b?c=d#e:f+g@db/book", "ada", "a/b?c=d#e:f+g"),
        ("ada@server:p@ss@db/book", "ada@server", "p@ss"),
        ("db/book?sslmode=require&user=ada@server&password=p@ss", "ada@server", "p@ss"),
        ("ada:secret@db/book?application_name=a@b", "ada", "secret"),
    ] {
        let Url { config, hosts, .. } = parse(url);
        assert_eq!(config.get_user(), Some(user));
        assert_eq!(config.get_password(), Some(password.as_bytes()));
        assert_eq!((hosts[0].name.as_str(), config.get_dbname()), ("db", Some("book")));
    }
}

#[test]
fn each_sslmode_has_its_attempts_and_its_checks() {
    let file = |checks_name| Trust::RootsInFile { path: "ca".into(), checks_name };
    for (query, attempts, trust) in [
        ("", &[Prefer, Disable][..], Trust::Any),
        ("sslmode=disable&sslrootcert=ca", &[Disable], Trust::Any),
        ("sslmode=allow", &[Disable, Prefer], Trust::Any),
        ("sslmode=prefer&sslrootcert=ca", &[Prefer, Disable], file(false)),
        ("sslmode=no-verify", &[Require], Trust::Any),
        ("sslmode=require", &[Require], Trust::SystemRoots),
        ("sslmode=require&sslrootcert=ca", &[Require], file(false)),
        ("sslmode=verify-ca", &[Require], Trust::SystemRoots),
        ("sslmode=verify-ca&sslrootcert=ca", &[Require], file(false)),
        ("sslmode=verify-full&sslrootcert=ca", &[Require], file(true)),
        ("sslrootcert=ca", &[Require], file(false)),
        ("sslrootcert=system", &[Require], Trust::SystemRoots),
        ("ssl=true", &[Require], Trust::SystemRoots),
        ("sslmode=verify-full&ssl=false", &[Require], Trust::SystemRoots),
        ("sslaccept=strict", &[Require], Trust::SystemRoots),
        ("sslmode=require&sslaccept=accept_invalid_certs", &[Require], Trust::Any),
        ("sslmode=require&uselibpqcompat=true", &[Require], Trust::Any),
        ("sslmode=verify-full&uselibpqcompat=true", &[Require], Trust::SystemRoots),
    ] {
        let tls = parse(&format!("db/book?{query}")).tls;
        assert_eq!((tls.attempts, tls.trust), (attempts, trust), "{query}");
    }
}

#[test]
fn the_parameters_of_hosts_and_other_clients_are_taken() {
    let neon = parse("db?sslmode=require&channel_binding=require&options=endpoint%3Dep-1").config;
    assert_eq!(neon.get_channel_binding(), ChannelBinding::Require);
    assert_eq!(neon.get_options(), Some("endpoint=ep-1"));

    let prisma = parse("db?schema=public&pgbouncer=true&connection_limit=1&supa=base-pooler.x");
    assert_eq!((prisma.says_pooled, prisma.config.get_options()), (true, None));
    assert_eq!(parse("db?schema=My%20b").config.get_options(), Some(r#"-csearch_path="My\ b""#));

    let libpq = parse("db?keepalives_idle=30&keepalives_count=4&target_session_attrs=primary");
    assert_eq!(libpq.config.get_keepalives_idle(), Duration::from_secs(30));
    assert_eq!(libpq.config.get_keepalives_retries(), Some(4));
    assert_eq!(libpq.config.get_tcp_user_timeout(), Some(&Duration::from_secs(10)));
    assert_eq!(libpq.wanted, Some(Wanted::Primary));
}

#[test]
fn a_refusal_names_the_fault_and_no_part_of_the_password() {
    for (url, fault) in [
        ("ada:secret@db?sslmod=require", "`sslmod`"),
        ("ada:secret@db?sslcrl=list", "`sslcrl`"),
        ("ada:secret@db?gssencmode=require", "`gssencmode`"),
        ("ada:secret@db?sslmode=secret", "verify-full as its sslmode"),
        ("ada:secret@db?target_session_attrs=secret", "read-write"),
        ("ada:secret@db?connect_timeout=secret", "connect_timeout"),
        ("ada:secret@db?sslmode=prefer&sslrootcert=system", "needs sslmode=verify-full"),
        ("ada:secret@db?sslcert=ca", "goes in sslrootcert"),
        ("ada:secret@a,b,c?port=1,2", "as many hosts"),
        ("ada:secret/book", "port"),
        ("ada:secret%ff@db", "%25"),
        ("ada:a@secret/secret@db/book", "%40"),
        ("ada:a@secret?secret=b@db/book", "percent-encoded"),
        ("db?password=a&secret=b", "percent-encoded"),
        ("db?password=a&secret", "percent-encoded"),
    ] {
        let message = refusal(url);
        assert!(message.contains(fault) && !message.contains("secret"), "{url}: {message}");
    }
}

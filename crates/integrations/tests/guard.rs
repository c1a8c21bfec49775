//! The guard, on its address check and on a loopback listener of the test's own.

#![cfg(test)]

use std::{
    io::{Read, Write},
    net::TcpListener,
};

use maitre_integrations::{Guard, Web};

fn allowing(networks: &[&str]) -> Guard {
    Guard {
        allowed: networks.iter().map(|network| network.parse().unwrap()).collect(),
        is_closed: false,
    }
}

#[test]
fn only_public_addresses_pass_the_check() {
    let private = "127.0.0.1 0.0.0.0 10.1.2.3 172.31.0.1 192.168.1.1 169.254.169.254 100.64.0.1
        224.0.0.1 255.255.255.255 :: ::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 2002:a00:1::
        fd00::1 fe80::1 ff02::1";
    for address in private.split_whitespace() {
        assert!(!Guard::default().permits(address.parse().unwrap(), true), "{address}");
    }
    for address in ["93.184.215.14", "172.32.0.1", "::ffff:93.184.215.14", "2606:2800::1"] {
        let permits = |uses_tls| Guard::default().permits(address.parse().unwrap(), uses_tls);
        assert!(permits(true) && !permits(false), "{address}");
    }
}

#[test]
fn a_private_address_is_refused_however_it_is_spelt() {
    let hosts =
        ["127.1", "2130706433", "0x7f.0.0.1", "0177.0.0.1", "[::ffff:7f00:1]", "a.LOCALHOST."];
    let others =
        ["http://example.com", "ftp://example.com", "file:///etc", "https://a:b@example.com"];
    for url in
        hosts.map(|host| format!("https://{host}/")).into_iter().chain(others.map(Into::into))
    {
        assert!(Guard::default().check(&url.parse().unwrap()).is_err(), "{url}");
    }
    assert_eq!(Guard::default().check(&"https://example.com/hook".parse().unwrap()), Ok(()));
    let office = allowing(&["10.1.0.0/16"]);
    assert_eq!(office.check(&"http://10.1.2.3/".parse().unwrap()), Ok(()));
    assert!(office.check(&"http://10.2.0.1/".parse().unwrap()).is_err());
}

#[tokio::test]
async fn a_loopback_listener_is_reached_only_when_allowed_and_cannot_redirect() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    listener.set_nonblocking(true).unwrap();
    for host in ["127.0.0.1", "localhost"] {
        assert!(Web::default().fetch(&format!("https://{host}:{port}/")).await.is_err());
    }
    assert!(listener.accept().is_err(), "nothing was dialled");

    listener.set_nonblocking(false).unwrap();
    std::thread::spawn(move || {
        for head in ["302 Found\r\nlocation: /next", "200 OK"] {
            let mut stream = listener.accept().unwrap().0;
            assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
            write!(stream, "HTTP/1.1 {head}\r\nconnection: close\r\ncontent-length: 2\r\n\r\nhi")
                .unwrap();
        }
    });
    let (web, url) = (Web::new(allowing(&["127.0.0.1/32"])), format!("http://localhost:{port}/"));
    assert_eq!(web.fetch(&url).await, Err("the answer was 302 Found".into()));
    assert_eq!(web.fetch(&url).await, Ok(b"hi".into()));
}

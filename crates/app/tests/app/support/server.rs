//! An HTTP server on loopback, which stands in for a receiver, a processor or a provider.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpListener,
};

use serde_json::Value;

pub(crate) struct HttpRequest {
    /// The request line, and then the headers.
    head: Vec<String>,
    pub body: Vec<u8>,
}

impl HttpRequest {
    pub(crate) fn path(&self) -> &str {
        self.head[0].split([' ', '?']).nth(1).unwrap()
    }

    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.head.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

/// Gives the server's URL. `answer` gives each request's status and body.
pub(crate) fn serve(answer: impl Fn(HttpRequest) -> (u16, Value) + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().map(Result::unwrap).map(BufReader::new) {
            let lines = (&mut stream).lines().map(Result::unwrap);
            let head = lines.take_while(|line| !line.is_empty()).collect();
            let mut request = HttpRequest { head, body: Vec::new() };
            let length = request.header("content-length").map_or(0, |n| n.parse().unwrap());
            (&mut stream).take(length).read_to_end(&mut request.body).unwrap();
            let (status, body) = answer(request);
            let response = format!("HTTP/1.1 {status} X\r\nconnection: close\r\n\r\n{body}");
            stream.get_mut().write_all(response.as_bytes()).unwrap();
        }
    });
    url
}

/// The URL of a server that accepts whatever is posted to it.
pub(crate) fn accepting_receiver() -> String {
    serve(|_| (200, Value::Null))
}

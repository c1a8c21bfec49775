//! Runs the program on a database of its own, on loopback.

use std::{
    io::{BufRead, BufReader, Read},
    process::{Child, ChildStderr, Command, Output, Stdio},
    time::{Duration, Instant},
};

use maitre_store::Scratch;
use reqwest::{
    blocking::{Client, RequestBuilder},
    header::HeaderMap,
};
use serde_json::{Value, json};

pub(crate) const VENUE: &str = "
rid: 7
key: corner
name: The Corner
cuisine: French
timezone: America/New_York
address: { street: 1 Example Street, city: New York, country: US }
tables: [{ id: T1, max: 4 }]
shifts: [{ first_seating: '17:00', last_seating: '22:00' }]
cancellation: { free_until_hours: 9000, from_party_size: 4, fee_per_person: 10 }
";

/// A time on a day that is always inside the booking window.
pub(crate) fn at(time: &str) -> String {
    static DAY: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| {
        (jiff::Timestamp::now() + jiff::SignedDuration::from_hours(240)).to_string()[..10].into()
    });
    format!("{}T{time}", *DAY)
}

pub(crate) fn booking(time: &str) -> Value {
    json!({
        "rid": 7, "date_time": at(time), "party_size": 2,
        "first_name": "Ada", "last_name": "Lovelace", "email": "ada@example.com",
    })
}

/// For what another process does, which no set clock can hurry.
pub(crate) fn eventually(holds: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(20);
    while !holds() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(25));
    }
}

/// A database with `VENUE` in it.
pub(crate) struct Site(pub Scratch);

impl Site {
    pub(crate) fn new() -> Site {
        let site = Site(Scratch::new().unwrap());
        assert!(site.apply(VENUE, &[]).status.success());
        site
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_maitre"));
        command.env_clear().env("MAITRE_DATABASE", self.0.argument());
        command.current_dir(self.0.folder()).args(arguments);
        command
    }

    /// Runs a command that must succeed, and gives its standard output.
    pub(crate) fn run(&self, arguments: &[&str]) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim_end().into()
    }

    pub(crate) fn apply(&self, yaml: impl AsRef<[u8]>, options: &[&str]) -> Output {
        std::fs::write(self.0.folder().join("venue.yaml"), yaml).unwrap();
        self.command(&["venue", "apply", "venue.yaml"]).args(options).output().unwrap()
    }

    pub(crate) fn key(&self, scope: &str) -> String {
        self.run(&["key", "create", "--scope", scope])
    }

    pub(crate) fn serve(&self, options: &[&str]) -> Server {
        Server::start(self.command(&["serve"]).args(options))
    }
}

impl Server {
    pub(crate) fn start(command: &mut Command) -> Server {
        let mut process =
            command.args(["--listen", "127.0.0.1:0"]).stderr(Stdio::piped()).spawn().unwrap();
        let (mut log, mut line) = (BufReader::new(process.stderr.take().unwrap()), String::new());
        // A busy machine may log a slow call first.
        while !line.contains("http://") && log.read_line(&mut line).unwrap() > 0 {}
        let url = line.split([' ', ',']).find(|word| word.starts_with("http://")).expect(&line);
        // It installs the TLS provider that every client needs.
        drop(maitre_integrations::http_client(false));
        let http = Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        Server { url: url.into(), process, log, http }
    }
}

/// Killed without warning when dropped.
pub(crate) struct Server {
    pub url: String,
    pub process: Child,
    pub log: BufReader<ChildStderr>,
    http: Client,
}

pub(crate) struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Value,
}

impl Answer {
    /// The status, and the error's code if there is one.
    pub(crate) fn verdict(&self) -> (u16, &str) {
        (self.status, self.body["error"]["code"].as_str().unwrap_or("ok"))
    }
}

pub(crate) fn send(request: RequestBuilder) -> Answer {
    let response = request.send().unwrap();
    let (status, headers) = (response.status().as_u16(), response.headers().clone());
    Answer { status, headers, body: response.json().unwrap_or_default() }
}

impl Server {
    /// `line` is a method and a path.
    pub(crate) fn request(&self, line: &str) -> RequestBuilder {
        let (method, path) = line.split_once(' ').unwrap();
        self.http.request(method.parse().unwrap(), format!("{}{path}", self.url))
    }

    pub(crate) fn call(&self, key: &str, line: &str, body: Value) -> Answer {
        let request = self.request(line).bearer_auth(key);
        send(if body.is_null() { request } else { request.json(&body) })
    }

    pub(crate) fn get(&self, key: &str, path: &str) -> Answer {
        self.call(key, &format!("GET {path}"), Value::Null)
    }

    /// Kills it, and gives all else that it wrote.
    pub(crate) fn kill(mut self) -> String {
        self.process.kill().unwrap();
        let mut rest = String::new();
        self.log.read_to_string(&mut rest).unwrap();
        rest
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop((self.process.kill(), self.process.wait()));
    }
}

//! A stand-in for Twilio, which keeps the texts that it is sent.

use std::sync::mpsc::{Receiver, channel};

use maitre_app::Settings;
use maitre_integrations::{Integrations, Twilio};
use serde_json::json;

use super::{TestApp, on_loopback, serve};

pub(crate) struct Texts(Receiver<String>);

impl TestApp {
    /// Restarts with a service for texts.
    pub(crate) fn send_texts(&mut self) -> Texts {
        let (sender, texts) = channel();
        let url = serve(move |request| {
            let mut fields = url::form_urlencoded::parse(&request.body);
            sender.send(fields.find(|(name, _)| name == "Body").unwrap().1.into()).unwrap();
            (201, json!({"sid": "SM1"}))
        });
        let twilio =
            Twilio::new(&url.parse().unwrap(), "AC1".into(), "token".into(), "+12125550100".into());
        let integrations = Integrations { texts: Some(twilio.unwrap()), ..on_loopback() };
        self.restart(Settings { integrations: Some(integrations), ..Settings::default() });
        Texts(texts)
    }

    /// What follows `marker` in the last text, to the end of its line.
    pub(crate) fn in_last_text(&self, texts: &Texts, marker: &str) -> String {
        self.run_due_jobs();
        let text = texts.0.try_iter().last().unwrap();
        text.split_once(marker).unwrap().1.lines().next().unwrap().into()
    }
}

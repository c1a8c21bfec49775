//! Connects an agent to the diner whom it acts for.

use maitre_app::action_named;
use maitre_engine::Language;
use maitre_identity::{SignInAct, SignInPage, take_sign_in_step};
use maitre_runtime::{Actor, Call, Door, Error, Input, Params};
use serde_json::json;

use super::tasks::Profile;
use crate::{records::plain, world::World};

impl Profile {
    /// Does what a diner does on the sign-in page, and gives the agent's token.
    pub(super) async fn connect(&self, world: &World) -> Result<String, Error> {
        let (maitre, actor) = (&world.maitre, world.maitre.operator());
        let started = maitre.operate("start_connection", json!({})).await?;
        let url = plain(&started["connect_url"]);
        let sign_in = async |act| {
            take_sign_in_step(maitre, &actor, url.rsplit('/').next().unwrap_or_default(), act).await
        };
        sign_in(SignInAct::SendCode {
            address: self.email.to_string(),
            proof: String::new(),
            form_key: None,
            language: Language::ENGLISH,
        })
        .await?;
        world.send_due().await;
        let letter = world
            .mail()
            .await?
            .into_iter()
            .rfind(|letter| letter["kind"] == "code")
            .unwrap_or_default();
        if let SignInPage::Consent { proved, .. } = sign_in(SignInAct::Prove {
            code: plain(&letter["text"]),
            proof: String::new(),
            form_key: None,
        })
        .await?
        {
            sign_in(SignInAct::Decide { proof: proved.proof, approves: true }).await?;
        }
        let token = plain(
            &maitre
                .operate("poll_connection", json!({"connection_id": started["connection_id"]}))
                .await?["token"],
        );
        let caller = maitre
            .admit(Some(&token), ([127, 0, 0, 1].into(), ""), &actor.request_id)
            .await
            .caller?;
        let mut profile: Params = serde_json::from_value(json!(self)).map_err(Error::internal)?;
        profile.retain(|_, value| !value.is_null());
        let call = Call {
            action: action_named("update_profile")?,
            actor: Actor { caller, door: Door::Page, ..actor },
            idempotency_key: None,
        };
        maitre.call_directly(call, Input::json(profile)).await.map(|_| token)
    }
}

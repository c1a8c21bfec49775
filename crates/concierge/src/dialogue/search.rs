//! Searching, and showing the options a page at a time.

use maitre_language::Asked;
use maitre_runtime::Result;

use crate::{
    conversation::OfferedVenue,
    dialogue::Dialogue,
    options::{OPTIONS_SHOWN, SearchCriteria, SearchResult},
    turn::Turn,
};

impl Dialogue {
    /// Searches, and shows the first options. They get new ids, so those of the last search stop
    /// working.
    pub(crate) async fn search(&mut self, criteria: SearchCriteria, preface: &str) -> Result<()> {
        self.withdraw_proposal().await;
        let SearchResult { choices, notes } = self
            .query(move |reader| {
                reader.require_blocking_thread().and_then(|()| criteria.run(reader))
            })
            .await?;
        self.conversation.options = choices;
        let preface = [preface]
            .into_iter()
            .chain(notes.iter().map(|note| &**note))
            .filter(|words| !words.is_empty());
        self.show(0, &preface.collect::<Vec<_>>().join(" ")).await
    }

    pub(crate) async fn show(&mut self, from: usize, preface: &str) -> Result<()> {
        let stands = if self.conversation.booking.is_some() {
            " Your booking stands as it is until you confirm a change."
        } else {
            ""
        };
        let rest = self.conversation.options.get(from..).unwrap_or_default();
        if rest.is_empty() {
            let message = format!(
                "{preface} I found no table that I can book for that party near there. Try another place, size or day.{stands}"
            );
            return self.reply(Turn::say(message.trim()), Vec::new()).await;
        }
        let options: Vec<_> =
            rest.iter().take(OPTIONS_SHOWN).map(|option| option.listed.clone()).collect();
        let message =
            format!("{preface} Which would you like, and at what time?{stands}").trim().into();
        let asked =
            [Asked::Choice].into_iter().chain((options.len() == 1).then_some(Asked::Confirmation));
        let turn = Turn::Options { message, more_available: rest.len() - options.len(), options };
        self.conversation.shown_from = from;
        self.reply(turn, asked.collect()).await
    }

    pub(crate) async fn show_more(&mut self) -> Result<()> {
        match (self.conversation.shown_from + OPTIONS_SHOWN, self.criteria()) {
            (next, _) if next < self.conversation.options.len() => self.show(next, "").await,
            (_, Some(criteria)) if self.conversation.options.len() <= 1 => {
                self.search(criteria, "").await
            }
            _ => self.show(0, "There are no more, so here are the first again.").await,
        }
    }

    pub(crate) async fn describe(&mut self) -> Result<()> {
        let Some(OfferedVenue { listed, .. }) = self.conversation.focus.clone() else {
            return self
                .show(self.conversation.shown_from, "Say which one you would like to know more of.")
                .await;
        };
        let message =
            "This is all that I know of it. Its option_id gives its description and any photos."
                .into();
        self.conversation.shown_from = self
            .conversation
            .options
            .iter()
            .position(|known| known.listed.option_id == listed.option_id)
            .unwrap_or(0);
        self.reply(
            Turn::Options { message, options: vec![listed], more_available: 0 },
            vec![Asked::Choice, Asked::Confirmation],
        )
        .await
    }
}

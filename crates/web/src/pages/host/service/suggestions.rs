//! What the panel's forms suggest as they are filled in: free times, known guests, and the wait.

use askama::Template;
use axum::response::{Html, IntoResponse, Response};
use maitre_booking::{
    GetGuest, GuestView, Histories, SearchGuests, TypedParty, times_for_staff, wait_at_door,
};
use maitre_engine::{Bounded, Day, LocalTime, Name, Reason};
use maitre_runtime::{Code, Error, Result};

use maitre_text::Message;

use crate::pages::{
    Form, Page,
    fields::read_field,
    host::{
        labels::{DisplayName, with_commas},
        stand::Stand,
    },
};

const FEWEST_LETTERS: usize = 2;
const FEWEST_DIGITS: usize = 4;

#[derive(Template)]
#[template(path = "host/service/suggestions.html")]
struct Suggestions<'a> {
    stand: &'a Stand,
    /// None until the form has a date and a size.
    times: Option<Vec<Time>>,
    /// The typed date, if the page shows another.
    other_day: Option<Day>,
    guests: Vec<GuestView>,
    histories: Histories,
    has_chosen_guest: bool,
    /// The inner None is no table in time.
    wait: Option<Option<u16>>,
}

struct Time {
    at: LocalTime,
    refusal: Option<Reason>,
    is_chosen: bool,
    menu: Option<Name>,
}

impl Time {
    fn filling(&self) -> String {
        filling([("time", &*self.at.clock())])
    }
}

/// The query that a suggestion's button fills the form from.
pub(super) fn filling<'a>(values: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(values).finish()
}

fn why_not(reason: &Reason, stand: &Stand) -> Message {
    stand.say(match reason {
        Reason::Pacing | Reason::Covers => "service-why-pacing",
        Reason::Full | Reason::LoneSeat => "service-why-full",
        Reason::PartySize | Reason::WrongTables => "service-why-size",
        _ => "service-why-rules",
    })
}

fn filling_for(guest: &GuestView) -> String {
    let (contact, gpid) = (&guest.contact, guest.gpid.to_string());
    let values = [
        ("first_name", contact.first_name.as_deref()),
        ("last_name", contact.last_name.as_deref()),
        ("phone", contact.phone.as_deref()),
        ("email", contact.email.as_deref()),
        ("gpid", Some(&gpid)),
    ];
    // A blank replaces what another guest may have left in the field.
    filling(values.map(|(name, value)| (name, value.unwrap_or_default())))
}

/// The form is posted, so that no guest's name or phone is in an address. Nothing changes.
pub(in crate::pages::host) async fn answer(page: &mut Page<'_>) -> Result<Response> {
    let stand = Stand::open(page, None).await?;
    let party = typed_party(&page.form, &stand).ok();
    let [typed_day, shown_day] =
        ["date", "shown_date"].map(|name| page.form.field::<Day>(name).ok());
    let mut body = Suggestions {
        stand: &stand,
        times: None,
        other_day: typed_day.filter(|day| shown_day.is_some_and(|shown| shown != *day)),
        guests: Vec::new(),
        histories: Histories::default(),
        has_chosen_guest: page.form.has("gpid"),
        wait: None,
    };
    match (page.form.get("do"), party) {
        ("book" | "edit", Some(party)) => body.times = if_valid(times(page, party).await)?,
        ("wait", Some(party)) => {
            body.wait = if_valid(wait_at_door(&page.maitre(), &page.caller, party).await)?
        }
        _ => {}
    }
    if matches!(page.form.get("do"), "book" | "walk-in") {
        body.guests = if_valid(guests(page, &stand).await)?.unwrap_or_default();
    }
    if !body.guests.is_empty() {
        let found = body.guests.iter().map(|guest| guest.gpid).collect();
        body.histories = page.maitre().read(move |tx| Histories::of_guests(tx, found)).await?;
    }
    Ok(Html(body.render().map_err(Error::internal)?).into_response())
}

/// What is half typed has no suggestion, and is no error.
fn if_valid<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(error) if error.code == Code::InvalidRequest => Ok(None),
        outcome => outcome.map(Some),
    }
}

fn typed_party(form: &Form, stand: &Stand) -> Result<TypedParty> {
    Ok(TypedParty {
        rid: stand.venue.rid,
        size: form.field("party_size")?,
        area: form.optional("area")?,
        needs: form.list("needs")?,
        moving: form.optional("confirmation_number")?,
    })
}

async fn times(page: &mut Page<'_>, party: TypedParty) -> Result<Vec<Time>> {
    let (venue, chosen) = (page.venue(party.rid).await?, page.typed_time(party.rid).await.ok());
    let all =
        times_for_staff(&page.maitre(), &page.caller, party, page.form.field("date")?).await?;
    let time = |(at, refusal)| Time {
        at,
        refusal,
        is_chosen: chosen == Some(at),
        menu: venue.menu_at(at).map(|menu| menu.name.clone()),
    };
    Ok(all.into_iter().map(time).collect())
}

/// The guests that the phone finds, and then those that the name does. Once one is chosen, only they.
async fn guests(page: &mut Page<'_>, stand: &Stand) -> Result<Vec<GuestView>> {
    let form = page.form.clone();
    if let Some(gpid) = form.optional("gpid")? {
        return Ok(vec![page.run(GetGuest { gpid }).await?]);
    }
    let name = format!("{} {}", form.get("first_name"), form.get("last_name"));
    let digits: String = form.get("phone").chars().filter(char::is_ascii_digit).collect();
    let mut found = Vec::<GuestView>::new();
    for (query, fewest) in [(&*digits, FEWEST_DIGITS), (name.trim(), FEWEST_LETTERS)] {
        if query.chars().count() < fewest {
            continue;
        }
        let (venue, limit) = (Some(stand.venue_ref()), Some(Bounded::of::<4>()));
        let search = SearchGuests {
            venue,
            query: read_field("query", query)?,
            limit,
            ..SearchGuests::default()
        };
        for guest in page.run(search).await?.guests.items {
            found.extend(found.iter().all(|known| known.gpid != guest.gpid).then_some(guest));
        }
    }
    Ok(found)
}

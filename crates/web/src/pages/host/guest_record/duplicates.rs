//! The guests who might be merged into one, the likeliest duplicates first.

use std::cmp::Reverse;

use maitre_booking::{GuestView, SearchGuests};
use maitre_engine::{Bounded, Contact, Email, Name};
use maitre_places::fold;
use maitre_runtime::Result;

use crate::pages::{Page, fields::read_field, host::stand::Stand};

const MOST_SUGGESTED: usize = 8;
const MOST_FOUND: usize = 30;

/// The guests that `typed` finds. If it is blank, those who share an address or a name with `guest`.
pub(super) async fn find(
    page: &mut Page<'_>,
    stand: &Stand,
    guest: &GuestView,
    typed: &str,
) -> Result<Vec<GuestView>> {
    let Contact { email, phone, last_name, .. } = &guest.contact;
    let whole_name = guest.contact.whole_name().map(|name| name.to_string());
    let own = [email.as_deref(), phone.as_deref(), whole_name.as_deref(), last_name.as_deref()];
    let (queries, most) = match typed.trim() {
        "" => (own.into_iter().flatten().collect(), MOST_SUGGESTED),
        typed => (vec![typed], MOST_FOUND),
    };
    let mut others = Vec::<GuestView>::new();
    for query in queries {
        let search = SearchGuests {
            venue: Some(stand.venue_ref()),
            query: read_field("query", query)?,
            limit: Some(Bounded::of::<100>()),
            ..SearchGuests::default()
        };
        for found in page.run(search).await?.guests.items {
            if found.gpid != guest.gpid && others.iter().all(|known| known.gpid != found.gpid) {
                others.push(found);
            }
        }
    }
    others.sort_by_cached_key(|other| Reverse(likeness(&guest.contact, &other.contact)));
    others.truncate(most);
    Ok(others)
}

/// What two guests have in common, the most telling first.
fn likeness(one: &Contact, other: &Contact) -> [bool; 4] {
    fn same<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
        one.is_some() && one == other
    }
    let folded = |name: &Option<Name>| name.as_deref().map(fold);
    let initial = |name: &Option<Name>| folded(name)?.chars().next();
    let email = |contact: &Contact| contact.email.as_ref().map(Email::folded);
    let last_name = same(folded(&one.last_name), folded(&other.last_name));
    [
        same(email(one), email(other)) || same(one.phone.as_ref(), other.phone.as_ref()),
        last_name && same(folded(&one.first_name), folded(&other.first_name)),
        last_name && same(initial(&one.first_name), initial(&other.first_name)),
        last_name,
    ]
}

//! The words that other books have for a reservation's state.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use maitre_engine::State;

use crate::cells::{normalized, split_camel_case};

/// In English, French, German, Spanish and Italian. A star stands for any of `ENDINGS`.
const WORDS: [(State, &str); 6] = [
    (
        State::Booked,
        "booked, unconfirmed, not confirmed, left message, no answer, wrong number, new, created, \
         requested, tentative, provisional, to confirm, awaiting confirmation, en attente, \
         a confirmer, non confirme*, en attente de confirmation, nouvelle, gebucht, offen, neu, \
         angefragt, ausstehend, unbestatigt, unbestaetigt, nicht bestatigt, pendiente, \
         pendiente de confirmacion, pendiente de confirmar, sin confirmar, por confirmar, \
         no confirmad*, nueva, in attesa, in attesa di conferma, da confermare, non confermat*, \
         nuova",
    ),
    (
        State::Confirmed,
        "confirmed, reconfirmed, reserved, pending, expected, upcoming, active, accepted, \
         approved, scheduled, arrived, all arrived, partially arrived, late, running late, \
         not reconciled, confirme*, reconfirme*, reserve*, valide*, accepte*, arrive*, en retard, \
         bestatigt, bestaetigt, reserviert, zugesagt, angenommen, angekommen, eingetroffen, \
         verspatet, confirmad*, reconfirmad*, reservad*, aceptad*, llegad*, ha llegado, \
         confermat*, prenotat*, accettat*, arrivat*, in ritardo",
    ),
    (
        State::Seated,
        "seated, partially seated, assumed seated, checked in, in progress, dining, appetizer, \
         entree, dessert, check dropped, installe*, assis*, a table, place*, en cours, platziert, \
         am tisch, sitzt, anwesend, eingecheckt, sentad*, en mesa, en curso, sedut*, al tavolo, \
         accomodat*, in corso",
    ),
    (
        State::Completed,
        "completed, complete, done, finished, assumed finished, assumed done, left, paid, \
         departed, checked out, closed, cleared, fulfilled, attended, showed, showed up, honored, \
         honoured, termine*, honore*, parti*, venu*, realise*, cloture*, paye*, libere*, \
         abgeschlossen, beendet, erledigt, fertig, gegangen, bezahlt, erschienen, completad*, \
         finalizad*, terminad*, realizad*, atendid*, asistio, cerrad*, pagad*, liberad*, \
         completat*, conclus*, terminat*, finit*, onorat*, chius*, pagat*",
    ),
    (
        State::Cancelled,
        "declined, rejected, refused, deleted, void, voided, refuse*, supprime*, abgelehnt, \
         geloscht, geloescht, rechazad*, eliminad*, rifiutat*, eliminat*",
    ),
    (
        State::NoShow,
        "no show, no showed, did not show, didnt show, did not arrive, missed, absent*, \
         non presente*, pas venu*, non venu*, non honore*, nicht erschienen, nicht gekommen, \
         no presentad*, no se presento, no asistio, no vino, ausente, non presentat*, \
         non si e presentat*, mancata presentazione, assente",
    ),
];

/// Endings for gender and number.
const ENDINGS: [&str; 8] = ["", "e", "s", "es", "a", "o", "i", "os"];

/// How words about cancelling begin. A status that has one may still be no cancellation.
const CANCEL_STEMS: [&str; 8] =
    ["cancel", "annul", "anul", "storn", "abgesagt", "absage", "disdett", "disdir"];
/// Words that say that the booking has been cancelled.
const CANCELLED: &str = "cancelled, canceled, annule*, anulad*, cancelad*, annullat*, cancellat*, \
    storniert, abgesagt, disdett*, guestcancelled, guestcanceled, latecancelled, latecanceled";
/// Words that mean cancelled only if nothing but `WHO_AND_WHEN` stands beside them.
const CANCELLATION: &str = "cancel, cancellation, cancelation, annulation, anulacion, cancelacion, \
    annullamento, cancellazione, storno, stornierung, absage, guestcancel, latecancel";
const WHO_AND_WHEN: &str = "by, the, guest, customer, client*, diner, user, host, staff, venue, \
    restaurant, system, auto, online, booking, reservation, late, early, par, le, tardive, vom, \
    von, durch, gast, kunde, kunden, kurzfristig, reserva, por, el, restaurante, tardia, dal, da, \
    ristorante, prenotazione, tardiva";
/// After "cancelled", these may take it back.
const REVERSALS: &str = "not, no, non, pas, nicht, then, but, if, unless, maybe, error, mistake, \
    request, reinstated, restored, rebooked, reversed, undone, erreur, retabli*, errore";

fn forms(words: &'static str) -> impl Iterator<Item = String> {
    words.split(',').flat_map(|word| {
        let endings = if word.ends_with('*') { &ENDINGS[..] } else { &ENDINGS[..1] };
        endings.iter().map(move |ending| normalized(word) + ending)
    })
}

static STATES: LazyLock<HashMap<String, State>> = LazyLock::new(|| {
    let entries = |(state, words)| forms(words).map(move |word| (word, state));
    let cancelled = [CANCELLED, CANCELLATION].map(|words| (State::Cancelled, words));
    WORDS.into_iter().chain(cancelled).flat_map(entries).collect()
});

static WORD_SETS: LazyLock<[HashSet<String>; 3]> =
    LazyLock::new(|| [CANCELLED, WHO_AND_WHEN, REVERSALS].map(|words| forms(words).collect()));

pub(crate) enum Meaning {
    /// The cell names this state and says nothing else.
    Exactly(State),
    /// The cell says that the booking is cancelled, and adds something, such as why.
    CancelledWithRemark,
    /// The cell mentions cancelling, but the booking may not be cancelled.
    Unclear(State),
}

/// Reads a status cell. `mapped` has the status words that the person who imports has explained.
pub(crate) fn read(cell: &str, mapped: &[(String, State)]) -> Option<Meaning> {
    let whole = normalized(cell);
    let own = mapped.iter().find(|(theirs, _)| *theirs == whole).map(|&(_, state)| state);
    // A program may write the name of the type too, as in ReservationStatus.CONFIRMED.
    let bare = whole.rsplit("status").next().unwrap_or_default();
    let known = STATES.get(bare).filter(|&&state| state != State::Cancelled || !cell.contains('?'));
    own.or(known.copied()).map(Meaning::Exactly).or_else(|| read_phrase(cell))
}

/// For a status of several words, one of which is about cancelling.
fn read_phrase(cell: &str) -> Option<Meaning> {
    let [cancelled, who_and_when, reversals] = &*WORD_SETS;
    let folded = maitre_places::fold(&split_camel_case(cell));
    let words = folded.rsplit("status ").next().unwrap_or_default().split(' ');
    let words: Vec<&str> = words.filter(|word| !who_and_when.contains(*word)).collect();
    words.iter().find(|word| CANCEL_STEMS.iter().any(|stem| word.starts_with(stem)))?;
    let state = |word: &str| STATES.get(word).copied();
    let is_open = |state: &State| matches!(state, State::Booked | State::Confirmed | State::Seated);
    let is_reversal =
        |word: &&str| reversals.contains(*word) || state(word).as_ref().is_some_and(is_open);
    let is_sure = !cell.contains('?') && !words.iter().any(is_reversal);
    Some(match words[..] {
        [only] if is_sure && state(only) == Some(State::Cancelled) => {
            Meaning::Exactly(State::Cancelled)
        }
        [first, ..] if is_sure && cancelled.contains(first) => Meaning::CancelledWithRemark,
        _ => {
            let start = cell.split(['-', '\u{2013}', '(', ',', ';', ':', '/']).next();
            let said = state(&normalized(start.unwrap_or_default()));
            Meaning::Unclear(
                said.filter(|&said| said != State::Cancelled).unwrap_or(State::Confirmed),
            )
        }
    })
}

//! The words that other books have for a reservation's state.

use std::{collections::HashMap, sync::LazyLock};

use maitre_engine::State;

use crate::cells::squeezed;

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

/// Of gender and number.
const ENDINGS: [&str; 8] = ["", "e", "s", "es", "a", "o", "i", "os"];

/// A status with a word that starts so is cancelled, as "Annulée par le client" is.
const CANCELLED: [&str; 8] =
    ["cancel", "guestcancel", "latecancel", "annul", "anul", "storn", "abgesagt", "disdett"];
const NEGATIONS: [&str; 5] = ["not", "no", "non", "pas", "nicht"];

static STATES: LazyLock<HashMap<String, State>> = LazyLock::new(|| {
    let forms = |word: &'static str| {
        let endings = if word.ends_with('*') { &ENDINGS[..] } else { &ENDINGS[..1] };
        endings.iter().map(move |ending| squeezed(word) + ending)
    };
    let entries = |(state, words): (State, &'static str)| {
        words.split(',').flat_map(forms).map(move |word| (word, state))
    };
    WORDS.into_iter().flat_map(entries).collect()
});

/// `mapped` has the words that the person has explained.
pub(crate) fn read(cell: &str, mapped: &[(String, State)]) -> Option<State> {
    let whole = squeezed(cell);
    let own = mapped.iter().find(|(theirs, _)| *theirs == whole).map(|&(_, state)| state);
    // A program may write the name of the type too, as in ReservationStatus.CONFIRMED.
    let bare = whole.rsplit("status").next().unwrap_or_default();
    own.or_else(|| STATES.get(bare).copied()).or_else(|| {
        let folded = maitre_places::fold(cell);
        let words = folded.split(' ').take_while(|word| !NEGATIONS.contains(word));
        let cancels = |word: &str| CANCELLED.iter().any(|start| word.starts_with(start));
        words.chain([bare]).any(cancels).then_some(State::Cancelled)
    })
}

//! French, German, Spanish and Italian give the same acts as English.

use super::*;

#[test]
fn french_is_read() {
    check_acts(
        Stage::Settled,
        Language::French,
        "samedi 9 à 20h30 pour quatre personnes => days=01-09, time=20:30:00, party_size=4
        huit heures moins le quart => time=19:45:00
        une demi-heure plus tôt et un de moins => minutes_later=-30, more_people=-1
        quelle est l'adresse ? => topic=address
        ma fille est allergique aux noisettes => allergies=tree_nuts, health: ma fille est allergique aux noisettes
        nous aurons 15 minutes de retard => late: nous aurons 15 minutes de retard
        oui, c'est parfait => consent=plain
        oui, si c'est en terrasse => areas=outdoor, approve
        je confirmerai =>
        ne réservez pas => request=decline",
    );
}

#[test]
fn german_is_read() {
    check_acts(
        Stage::Settled,
        Language::German,
        "übermorgen um halb acht zu dritt => days=01-08, time=19:30:00, party_size=3
        eine Stunde später und zwei Personen mehr => minutes_later=60, more_people=2
        wie teuer ist es dort? => topic=price
        ich habe eine Haselnussallergie => allergies=tree_nuts, health: ich habe eine Haselnussallergie
        wir verspäten uns um 10 Minuten => late: wir verspäten uns um 10 Minuten
        ja, gerne => consent=plain
        ja, aber erst um 20 Uhr => time=20:00:00, approve
        bitte nicht buchen => request=decline",
    );
}

#[test]
fn spanish_is_read() {
    check_acts(
        Stage::Settled,
        Language::Spanish,
        "mañana a las nueve y media de la noche, somos cinco => days=01-07, time=21:30:00, party_size=5
        una hora antes => minutes_later=-60
        ¿cuál es el teléfono? => topic=phone
        Mi hija es alérgica al maní => allergies=peanuts, health: Mi hija es alérgica al maní
        Sí => consent=plain
        si hay terraza => areas=outdoor
        creo que sí =>
        no podemos ir => cancel=implied",
    );
}

#[test]
fn italian_is_read() {
    check_acts(
        Stage::Settled,
        Language::Italian,
        "venerdì alle otto e mezza per tre => days=01-08, time=20:30:00, party_size=3
        saremo uno in meno => more_people=-1
        mezz'ora piu' tardi => minutes_later=30
        quanto costa? => topic=price
        mio marito è celiaco => dietary=gluten_free allergies=gluten, health: mio marito è celiaco
        Sì => consent=plain
        sì, ma alle 21 => time=21:00:00, approve
        forse =>
        vorrei disdire la prenotazione => cancel=firm",
    );
}

#[test]
fn the_language_follows_the_diner_but_not_one_borrowed_word() {
    let later = Context { stage: Stage::Settled, ..Context::at(NOW) };
    for (text, language) in [
        ("une table pour deux demain soir", Some(Language::French)),
        ("einen Tisch für morgen Abend", Some(Language::German)),
        ("merci", Some(Language::English)),
        ("two at Casa del Sol, please", Some(Language::English)),
        ("Ik wil graag een tafel voor twee personen", None),
        ("明日の夜、二人で予約したいです", None),
    ] {
        assert_eq!(understand(text, &later).language, language, "{text}");
    }
}

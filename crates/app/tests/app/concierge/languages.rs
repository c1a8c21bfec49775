//! Whole conversations in the other four languages, and in one that is not read.

use super::*;

#[test]
fn each_language_books_asks_changes_and_cancels() {
    let scripts = [
        (
            "fr",
            "Une table pour deux chez Marlow samedi à 19h => samedi 14 novembre
            Mon fils est allergique aux arachides => arachides
            C'est où ? => 10 Vine Street
            oui, merci => Marlow
            une demi-heure plus tard et une personne de plus => 3 personnes
            d'accord => 3 personnes
            finalement nous ne pourrons pas venir => annul",
            "oui",
        ),
        (
            "de",
            "Einen Tisch für zwei im Marlow am Samstag um 19 Uhr => Samstag
            Mein Sohn hat eine Erdnussallergie => Erdnüsse
            Wie lautet die Adresse? => 10 Vine Street
            ja, danke => Marlow
            eine halbe Stunde später und eine Person mehr => 3 Personen
            passt => 3 Personen
            wir können leider doch nicht kommen => stornieren",
            "ja",
        ),
        (
            "es",
            "Una mesa para dos en Marlow el sábado a las 7 de la tarde => sábado 14
            Mi hija es alérgica al maní => cacahuetes
            ¿Dónde está? => 10 Vine Street
            sí, gracias => Marlow
            media hora más tarde y una persona más => 3 personas
            vale => 3 personas
            al final no podemos ir => ancel",
            "Sí",
        ),
        (
            "it",
            "Un tavolo per due da Marlow sabato alle 19 => sabato 14
            Mio figlio è allergico alle arachidi => arachidi
            Qual è l'indirizzo? => 10 Vine Street
            sì, grazie => Marlow
            mezz'ora più tardi e una persona in più => 3 persone
            va bene => 3 persone
            purtroppo non possiamo venire => Marlow",
            "Sì",
        ),
    ];
    for (language, script, yes) in scripts {
        let app = street();
        let talk = app.play(script);
        assert_eq!(
            (&talk["language"], &talk["turn"]["type"]),
            (&json!(language), &json!("question"))
        );
        assert_eq!(app.book_in_brief(), json!([["19:30", 3, "confirmed"]]), "{language}");
        assert_eq!(app.list(json!({}))[0]["allergies"], json!(["peanuts"]), "{language}");
        assert_eq!(app.say(&talk, yes)["status"], "cancelled", "{language}");
    }
}

#[test]
fn another_language_is_passed_on_whole_and_changes_no_table() {
    let app = street();
    let words = "Wij komen om 8 uur met een kinderwagen en een hond";
    app.play_on(
        app.at_marlow(),
        &format!(
            "{words} => I speak English, French, German, Spanish and Italian & at 19:00
            merci => !réserv
            yes => is booked"
        ),
    );
    assert!(app.list(json!({}))[0]["special_request"].as_str().unwrap().contains(words));
}

#[test]
fn the_question_about_a_bare_one_is_in_the_singular() {
    for (first, question) in [
        ("Marlow on Saturday", "“1 person” or “at 1”"),
        ("Quiero una mesa en Marlow el sábado", "«una persona» o «a la una»"),
        ("Vorrei un tavolo da Marlow sabato", "«una persona» o «all'una»"),
    ] {
        let app = street();
        app.play_on(app.begin(first), &format!("1 => {question}"));
    }
}

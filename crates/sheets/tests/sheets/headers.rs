//! Headers and statuses in five languages, and as databases write them.

use serde_json::{Value, json};

use crate::read;

fn facts(file: &str) -> Value {
    let party = read(file).pop().unwrap_or_else(|| panic!("{file}"))["party"].take();
    let (contact, allergies) = (&party["contact"], &party["extras"]["allergies"]);
    json!([party["at"], party["size"], party["state"], contact, allergies, party["notes"]])
}

#[test]
fn the_usual_headers_of_each_language_are_known() {
    let contact = json!({
        "first_name": "Zoë", "last_name": "Reed", "email": "z@example.com", "phone": "+12125550111",
    });
    let expected = json!(["2026-08-14T19:30", 4, "cancelled", contact, ["nuts"], null]);
    let whole_name = [
        "Booking date;Booking time;No. of guests;Booking status;Customer;E-mail;Mobile;\
         Food allergies",
        "Date de la réservation;Heure d'arrivée;Nb de couverts;État;Nom du client;Courriel;\
         N° de téléphone;Allergènes",
        "Jour;Horaire;Nombre;Statut;Nom;Adresse e-mail;Tél.;Intolérances",
        "Tag;Uhrzeit;Anzahl der Gäste;Status;Gast;E-Mail-Adresse;Handy;Unverträglichkeiten",
        "Fecha de la reserva;Hora;Nº de personas;Estado;Nombre;Correo electrónico;Móvil;Alérgenos",
        "Data prenotazione;Orario;Numero di persone;Stato;Nome e cognome;Indirizzo email;\
         Cellulare;Allergie",
        "res_date;res_time;num_guests;booking_status;customer_name;customer_email;phone_number;\
         allergy_info",
        "reservationDate;startTime;partySize;status;guestName;emailAddress;mobileNumber;\
         hasAllergiesTo",
    ];
    let two_names = [
        "Date;Heure;Nombre de personnes;Statut;Prénom;Nom;E-mail;Téléphone;Allergies alimentaires",
        "Reservierungsdatum;Zeit;Personenzahl;Status;Vorname;Name;Mail;Telefonnummer;Allergien",
        "Día;Hora de llegada;Comensales;Estado;Nombre;Apellidos;Email;Teléfono;\
         Alergias e intolerancias",
        "Giorno;Ora;Coperti;Stato;Nome;Cognome;E-mail;Telefono;Intolleranze",
    ];
    for (headers, name) in [(&whole_name[..], "Zoë Reed"), (&two_names[..], "Zoë;Reed")] {
        for header in headers {
            let row = format!("14.08.2026;19:30;4;Cancelled;{name};z@example.com;2125550111;nuts");
            assert_eq!(facts(&format!("{header}\n{row}")), expected, "{header}");
        }
    }
}

#[test]
fn the_usual_statuses_of_each_language_are_known() {
    let statuses = [
        ("booked", "En attente|Non confirmée|Angefragt|Pendiente|Da confermare"),
        ("confirmed", "Confirmée|Bestätigt|Confirmado|Prenotata|ReservationStatus.CONFIRMED"),
        ("seated", "Installés|Platziert|Sentada|Seduti|checked_in"),
        ("completed", "Honorée|Erschienen|Finalizada|Conclusa|FULFILLED"),
        ("cancelled", "Annulée par le client|Vom Gast storniert|Anulada|Disdetta|late_cancel"),
        ("cancelled", "CancelledByGuest|Late cancellation|BookingStatus.CANCELED_BY_USER|Storno"),
        ("no_show", "Non présenté|Nicht erschienen|No se presentó|Non presentato|NO_SHOW"),
    ];
    for (state, words) in statuses {
        for word in words.split('|') {
            assert_eq!(
                facts(&format!("Date,Size,Status\n2026-08-14 19:00,2,{word}"))[2],
                state,
                "{word}"
            );
        }
    }
    assert!(read("Date,Size,Status\n2026-08-14 19:00,2,Ask Sam").is_empty());
}

#[test]
fn a_databases_times_and_flags_are_read() {
    let files = [
        "start_time,covers,is_cancelled,allergens\n\
         2026-08-14 19:30:00,2,t,\"{nuts,\"\"sea food\"\"}\"",
        "starts_at_utc,covers,is_cancelled,allergens\n2026-08-14 23:30:00,2,1,\"nuts,sea food\"",
        "starts_at,covers,state,status,allergens\n1786750200,2,\\N,canceled,\"nuts,sea food\"",
        "date,start_time,covers,status,allergens\n2026-08-14,2026-08-14T23:30Z,2,void,nuts;\
         sea food",
    ];
    for file in files {
        let facts = facts(file);
        let read = json!([facts[0], facts[2], facts[4], facts[5]]);
        assert_eq!(
            read,
            json!(["2026-08-14T19:30", "cancelled", ["nuts", "sea food"], null]),
            "{file}"
        );
    }
}

#[test]
fn an_allergy_column_may_hold_a_yes_a_no_or_a_long_sentence() {
    let sentence = "carries an injector and must not be served anything that has been near sesame ";
    let file = format!(
        "Date;Size;Nut allergy?;Egg allergy;Allergies\n2026-08-14 19:00;2;Yes;No;\
         {sentence}{sentence}"
    );
    let labels: Vec<String> = serde_json::from_value(facts(&file)[4].take()).unwrap();
    assert_eq!(labels[0], "Nut allergy?: Yes");
    assert_eq!(labels[1..].join(" "), format!("{sentence}{sentence}").trim());
}

#[test]
fn every_filled_cell_that_no_field_takes_is_in_the_notes() {
    let file = ",Date,Size,Notes,Message,Deposit paid,Day,Table,Duration,Guest Notes,Shift,,Blank\n\
                1,2026-08-14 19:00,2,Window,Running late,50.00,Fri,T1+T9,long,Owes us,Brunch,stray,N/A";
    let notes = "Window\nMessage: Running late\nDeposit paid: 50.00\nDay: Fri\nTable: T1+T9\n\
                 Duration: long\nGuest Notes: Owes us\nShift: Brunch\nColumn 12: stray";
    assert_eq!(facts(file)[5], notes);
    let guest = read("Name,State,Birthday,VIP\nBo Ash,NY,3 May,Gold").remove(0)["guest"].take();
    assert_eq!(guest["notes"], "State: NY\nBirthday: 3 May\nVIP: Gold");
}

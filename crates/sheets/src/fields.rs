//! What a column can hold, and the headers that mean each.

use std::{collections::HashMap, fmt, sync::LazyLock};

use crate::cells::normalized;

macro_rules! fields {
    ($($field:ident $name:literal $also:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Field { $($field),* }

        /// Each field with its own name, and then the headers that mean it, the surest first: in
        /// English, French, German, Spanish and Italian, and as databases name columns.
        /// `headers.rs` takes words such as "de la réservation" off a header, so those forms are
        /// not listed.
        const FIELDS: &[(Field, &str, &str)] = &[$((Field::$field, $name, $also)),*];
    };
}

fields! {
    Date "date" "date time, visit date, reservation date, res date, dining date, arrival date, \
        scheduled time, starts at, date and time, reservation date time, service date, start at, \
        start date, start date time, scheduled at, scheduled for, reserved for, booked for, datum, \
        datum uhrzeit, datum und uhrzeit, datum zeit, besuchsdatum, reservierungsdatum, termin, \
        fecha, fecha y hora, fecha hora, data, data e ora, data ora, date de visite, \
        date et heure, date heure, date du repas, booking date, reserved at, buchungsdatum, day, \
        when, start, jour, dia, giorno"
    Time "time" "visit time, reservation time, booking time, res time, arrival time, start time, \
        time slot, seating time, hour, heure, horaire, creneau, uhrzeit, zeit, reservierungszeit, \
        ankunftszeit, ankunft, startzeit, beginn, hora, horario, ora, orario, tijd, slot"
    Size "party_size" "size, booked covers, covers, cover count, guests, guest count, \
        guests count, pax, party, people, persons, diners, seats, max guests, group size, \
        headcount, couverts, cvts, personnes, pers, convives, personen, personenzahl, \
        personenanzahl, gaste, gaeste, gastezahl, gaestezahl, gasteanzahl, gaesteanzahl, anzahl, \
        gedecke, personas, comensales, cubiertos, coperti, persone, ospiti"
    State "state" "status, reservation status, booking status, detailed status, statut, etat, \
        reservierungsstatus, buchungsstatus, zustand, estado, estatus, stato"
    IsCancelled "is_cancelled" "cancelled, canceled, is canceled, cancelled at, canceled at, \
        deleted, is deleted, deleted at, annule, annulee, storniert, cancelada, annullata"
    IsNoShow "is_no_show" "no show, no show at"
    Name "name" "guest name, full name, client name, customer name, diner name, reservation name, \
        contact name, guest, client, customer, nom complet, nom et prenom, prenom et nom, \
        nom prenom, prenom nom, gast, gastname, kunde, kundenname, vollstandiger name, \
        vor und nachname, nombre completo, nombre y apellidos, nombre y apellido, cliente, \
        nome completo, nome e cognome, nome cognome, cognome e nome, nominativo, ospite, naam"
    FirstName "first_name" "guest first name, client first name, customer first name, first, \
        given name, forename, fname, prenom, vorname, nombre, nome, voornaam"
    LastName "last_name" "guest last name, client last name, customer last name, last, surname, \
        family name, lname, nom, nom de famille, nachname, familienname, apellido, apellidos, \
        cognome, achternaam"
    Email "email" "email address, guest email, client email, customer email, mail, courriel, \
        adresse email, adresse mail, adresse electronique, email adresse, mailadresse, correo, \
        correo electronico, direccion de correo, indirizzo email, posta elettronica"
    Phone "phone" "phone number, guest phone, client phone, customer phone, mobile, mobile number, \
        mobile phone, cell, cell phone, telephone, telephone number, tel, contact number, phone 1, \
        telefon, telefono, telefoon, portable, phone no, phone e164, telephone portable, \
        tel portable, gsm, telefonnummer, telefon nr, tel nr, rufnummer, handy, handynummer, \
        mobil, mobilnummer, mobiltelefon, movil, telefono movil, celular, tlf, tfno, cellulare"
    Tables "tables" "table, table number, table numbers, table no, table name, table id, \
        table ids, tisch, tische, tischnummer, tisch nr, mesa, mesas, tavolo, tavoli, tafel"
    Area "area" "requested area, seating preference, seating area, dining area, salle, zone, \
        bereich, raum, zona, sala"
    Minutes "duration_minutes" "duration, turn time, duration min, duration mins, duree, dauer, \
        duracion, durata"
    Request "special_request" "special requests, guest requests, guest request, requests, request, \
        reservation notes, booking notes, comments, comment, occasion, commentaire, commentaires, \
        demande speciale, demandes speciales, demande particuliere, demandes particulieres, \
        kommentar, wunsche, wuensche, sonderwunsch, sonderwunsche, sonderwuensche, \
        besondere wunsche, anlass, comentario, comentarios, peticion especial, \
        peticiones especiales, solicitudes especiales, commento, commenti, richieste, \
        richiesta speciale, richieste speciali, richieste particolari"
    Notes "notes" "note, visit notes, staff notes, internal notes, remarks, remarque, remarques, \
        notes internes, notiz, notizen, bemerkung, bemerkungen, anmerkung, anmerkungen, nota, \
        notas, observaciones, note interne, osservazioni"
    Allergies "allergies" ""
    Dietary "dietary" "diet, dietary restrictions, dietary requirements, dietary needs, \
        dietary preferences, food restrictions, regime, regime alimentaire, \
        restrictions alimentaires, ernahrung, ernaehrung, diat, dieta, restricciones alimentarias, \
        restrizioni alimentari, esigenze alimentari"
    Needs "needs" "accessibility, accessibilite, barrierefreiheit, accesibilidad, accessibilita"
    Tags "tags" "tag, reservation tags, booking tags, visit tags, etiquettes, etiquetas, etichette"
    Source "source" "booked by, channel, booking source, origin, origine, canal, provenance, \
        quelle, kanal, origen, fuente, canale, fonte"
    Reference "external_reference" "reservation id, confirmation, confirmation no, \
        confirmation code, confirmation id, booking id, booking reference, reference, \
        reference code, ref, id, reservation number, reservation no, booking number, booking no, \
        booking ref, res id, numero de reservation, n de reservation, reservierungsnummer, \
        reservierungsnr, buchungsnummer, buchungsnr, referenz, numero de reserva, n de reserva, \
        localizador, codigo de reserva, referencia, numero prenotazione, numero di prenotazione, \
        codice prenotazione, riferimento, uuid"
    Number "confirmation_number" ""
    Created "created_at" "created, created date, creation date, created on, booked on, \
        date created, booked at, inserted at, date de creation, cree le, creee le, erstellt, \
        erstellt am, gebucht am, fecha de creacion, creado el, data di creazione, data creazione, \
        creato il"
    Venue "venue" "venue name, restaurant, restaurant name"
    Shift "shift" "shift name"
    GuestId "gpid" "guest id, client id, customer id, id client, kundennummer, id cliente"
    GuestNotes "guest_notes" "client notes, customer notes, general notes, profile notes, \
        notes client, gastnotizen, kundennotizen, notas del cliente, note cliente"
    GuestTags "guest_tags" "client tags, customer tags"
    Vip "vip" "is vip"
    Visits "visits" "completed visits, total visits, visit count, visits count, visites, besuche, \
        visitas, visite"
    Marketing "marketing_consent" "marketing opt in, email opt in, opt in, marketing, newsletter, \
        consentement marketing, werbeeinwilligung, consenso marketing"
    Own "maitre" ""
    Ignored "ignore" ""
}

static NAMES: LazyLock<HashMap<String, (Field, usize)>> = LazyLock::new(|| {
    let ranked = |&(field, own, others): &(Field, &'static str, &'static str)| {
        let names = [own].into_iter().chain(others.split(',').filter(|name| !name.is_empty()));
        names.enumerate().map(move |(rank, name)| (normalized(name), (field, rank)))
    };
    FIELDS.iter().flat_map(ranked).collect()
});

impl Field {
    pub(crate) const COUNT: usize = FIELDS.len();

    /// The fields that the person who imports may choose for a column.
    pub fn all() -> impl Iterator<Item = Field> {
        FIELDS.iter().map(|&(field, ..)| field).filter(|&field| field != Field::Own)
    }

    /// The field that has this exact header, and the header's rank among that field's headers.
    pub(crate) fn named(name: &str) -> Option<(Field, usize)> {
        NAMES.get(&normalized(name)).copied()
    }

    /// Whether several columns may fill this field. A second date or size column is about something
    /// else, so it must not fill a gap in the first.
    pub(crate) fn takes_several_columns(self) -> bool {
        use Field::{
            Allergies, Dietary, Email, GuestNotes, GuestTags, Ignored, Needs, Notes, Phone,
            Request, Tags,
        };
        let lists = [Allergies, Dietary, Needs, Tags, GuestTags];
        lists.contains(&self) || [Email, Phone, Request, Notes, GuestNotes, Ignored].contains(&self)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(FIELDS[*self as usize].1)
    }
}

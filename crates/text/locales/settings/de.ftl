# Settings, set-up, signing in, guests, reports and refusals at the host stand.

## The menu

settings-title = Einstellungen
settings-details = Angaben
settings-look-and-policy = Aussehen und Regeln
settings-floor = Tischplan
settings-areas = Bereiche
settings-shifts = Schichten
settings-special-days = Besondere Tage
settings-policies = Bedingungen
settings-upgrades = Extras
settings-logo-and-photos = Logo und Fotos
settings-booking-page = Reservierungsseite
settings-mailing-list = Newsletter
settings-staff = Team
settings-keys = Schlüssel
settings-webhooks = Webhooks
settings-import-and-export = Import und Export
settings-audit-log = Protokoll
settings-server = Server
settings-server-about = Prüft Datenbank, E-Mail, SMS, Karten, die öffentliche Adresse und den Proxy. Kein Gast wird angeschrieben oder belastet. Die Ergebnisse sind auf Englisch.
settings-server-check = Server prüfen
settings-archive-or-delete = Archivieren, löschen

## Saving

settings-save = Speichern
settings-saved = Gespeichert.
settings-not-saved-yet = Noch nicht gespeichert.
settings-no-cards = Dieser Server nimmt keine Karten an. Gruppen, die eine brauchen, können nur eine Anfrage senden.
settings-conflict = Jemand hat die Einstellungen inzwischen geändert. Öffnen Sie diesen Abschnitt neu, oder speichern Sie erneut, um ihn durch Ihre
    Eingaben zu ersetzen.
settings-cannot-serve = { $count ->
    [one] { $count } Reservierung können wir nicht einhalten.
   *[other] { $count } Reservierungen können wir nicht einhalten.
}
settings-see-stranded = Liste ansehen und Gäste benachrichtigen
settings-save-anyway = Trotzdem speichern und diese Reservierungen behalten
settings-save-despite-block = Trotzdem speichern, ohne diesen Tisch
settings-list-has-grown = Nichts wurde gespeichert, denn diese Liste enthält Reservierungen, die in der vorigen fehlten.
settings-strand-closed = Das Restaurant wäre dann geschlossen.
settings-strand-area = Der zugesagte Bereich wäre entfernt oder geschlossen.
settings-strand-access = Kein Tisch wäre rollstuhlgerecht.
settings-strand-table = Ihr besetzter oder fest zugeteilter Tisch würde nicht mehr passen.
settings-strand-no-table = Es bliebe kein Tisch für sie.
settings-closed-without-shift = Ohne Schicht ist das Restaurant geschlossen.
settings-would-close = Das Restaurant wäre am { $date } geschlossen, denn dieser Tag hat keine Schicht.
settings-save-and-close = { $count ->
    [one] Speichern und diesen Tag schließen
   *[other] Speichern und diese Tage schließen
}

## Details, look and policy

settings-name = Name
settings-cuisine = Küche
settings-email-help = Hierher gehen neue Reservierungen
settings-time-zone = Zeitzone
settings-time-zone-help = Zum Beispiel Europe/Berlin
settings-language-and-country = Sprache und Land
settings-locale-help = Zum Beispiel de-DE. Sonst je nach Land
settings-currency = Währung
settings-currency-help = Sonst die des Landes
settings-usual-price = Üblicher Preis pro Person
settings-description = Beschreibung
settings-tags = Stichwörter
settings-tags-help = Zum Beispiel: vegetarisch, ruhig
settings-cannot-cater-for = Nicht möglich bei
settings-cannot-cater-help = Auf Englisch, etwa: peanuts, vegan
settings-photos = Fotos
settings-photos-help = Eine https-Adresse pro Zeile. Oder unter Logo und Fotos hochladen
settings-link-to-the-menu = Link zur Speisekarte
settings-an-https-address = Eine https-Adresse
settings-address = Adresse
settings-street = Straße
settings-neighborhood = Stadtteil
settings-city = Stadt
settings-state-or-region = Bundesland oder Region
settings-postal-code = Postleitzahl
settings-country = Land
settings-country-help = Zwei Buchstaben, etwa DE
settings-latitude = Breitengrad
settings-longitude = Längengrad
settings-good-to-know = Gut zu wissen
settings-topic = Thema
settings-topic-help = Zum Beispiel Parken
settings-what-to-tell-guests = Auskunft für Gäste
settings-facts-help = Gäste sehen dies auf Ihrer Seite, und ihre Assistenten antworten damit.
settings-colour = Farbe
settings-colour-help = Zum Beispiel #8a2f2b. Für lesbaren Text wird sie abgedunkelt
settings-house-rules = Hausregeln
settings-house-rules-help = Gäste lesen sie vor dem Reservieren
settings-privacy-link = Link zur Datenschutzerklärung
settings-terms-link = Link zu Ihren AGB
settings-questions = Fragen
settings-question = Frage
settings-answers = Antworten zur Auswahl
settings-answers-help = Leer für freie Antworten
settings-must-be-answered = Pflichtfrage
settings-questions-help = Sie werden Gästen auf Ihrer Seite gestellt.

## The floor and its areas

settings-tables = Tische
settings-fewest = Mindestens
settings-most = Höchstens
settings-area = Bereich
settings-online = Online
settings-wheelchair = Rollstuhl
settings-on-the-plan = Auf dem Plan
settings-shape = Form
settings-by-its-seats = Je nach Plätzen
settings-round = Rund
settings-rectangular = Eckig
settings-across = Von links
settings-down = Von oben
settings-width = Breite
settings-depth = Tiefe
settings-smaller = Kleiner
settings-larger = Größer
settings-turn = Drehen
settings-drag-help = Ziehen Sie die Tische an ihren Platz im Raum. Tippen Sie einen an, um Form oder Größe zu ändern.
settings-tables-help = Ein Tisch, der nicht online ist, bleibt für das Team und Laufkundschaft.
settings-tables-that-join = Kombinierbare Tische
settings-join-help = Zum Beispiel 5 + 6
settings-counters = Theken und Gemeinschaftstische
settings-counter-name-help = C nennt die Plätze C1, C2 usw.
settings-seats = Plätze
settings-largest-party = Größte Gruppe
settings-never-leave-one-seat = Nie einen Einzelplatz lassen
settings-counters-help = Eine Gruppe sitzt nebeneinander.
settings-rules-for-areas = Regeln für Bereiche
settings-area-name-help = Wie bei seinen Tischen
settings-first-seating = Erste Ankunft
settings-last-seating = Letzte Ankunft
settings-area-hours-help = Leer für die der Schichten
settings-minimum-spend = Mindestverzehr
settings-for-the-whole-party = Für die ganze Gruppe
settings-opt-in = Nur auf Wunsch des Gastes
settings-on-request = Auf Anfrage
settings-season = Saison
settings-from = Von
settings-to = Bis
settings-season-from-help = Monat und Tag, etwa 04-15
settings-empty-for-all-year = Leer für ganzjährig
settings-areas-help = Für einen einzelnen Tag schließen Sie einen Bereich auf der Service-Seite.

## Shifts and special days

settings-minutes-apart = Abstand in Minuten
settings-covers-a-seating = Gäste pro Zeitfenster
settings-empty-for-no-cap = Leer für unbegrenzt
settings-card-from = Karte ab Gruppengröße
settings-usual-rule = Leer für die übliche Regel
settings-deposit-a-person = Anzahlung pro Person
settings-covers-in-all = Gäste insgesamt
settings-days = Tage
settings-mon = Mo
settings-tue = Di
settings-wed = Mi
settings-thu = Do
settings-fri = Fr
settings-sat = Sa
settings-sun = So
settings-turn-times = Verweildauer
settings-parties-up-to = Gruppen bis
settings-minutes = Minuten
settings-set-menu = Festes Menü
settings-empty-for-none = Leer, wenn nicht nötig
settings-price-a-guest = Preis pro Gast
settings-service-percent = Service in %
settings-tax-percent = Steuer in %
settings-menu-tax-help = Auf Preis und Service
settings-refunded-until = Erstattung bis, Stunden vorher
settings-menu-refund-help = Leer für die Regel der Anzahlung
settings-final-sale = Keine Erstattung
settings-paid-at-the-restaurant = Zahlung im Restaurant
settings-restricted-times = Eingeschränkte Zeiten
settings-from-a-party-of = Ab Gruppengröße
settings-membership-code = Code der Mitgliedschaft
settings-closures = Schließzeiten
settings-first-day = Erster Tag
settings-last-day = Letzter Tag
settings-reason = Grund
settings-events = Veranstaltungen und Tage mit anderen Zeiten
settings-on-sale-from = Buchbar ab
settings-on-sale-help = Leer für den üblichen Vorlauf
settings-at = Um
settings-events-help = Ihre Schichten ersetzen die üblichen.

## Policies and upgrades

settings-booking = Reservierung
settings-days-ahead = Tage im Voraus
settings-days-ahead-help = So weit kann reserviert werden
settings-release-time = Ein neuer Tag öffnet um
settings-empty-for-midnight = Leer für Mitternacht
settings-notice = Vorlauf in Minuten
settings-same-day = Online-Reservierung am selben Tag
settings-change-until = Änderbar bis, Stunden vorher
settings-no-cut-off = Leer für keine Frist
settings-table-reset = Neu eindecken, in Minuten
settings-table-reset-help = Nach jeder Belegung. Gäste sehen das nie
settings-hold = Tisch halten, in Minuten
settings-hold-help = Während der Gast tippt
settings-offer = Angebot in Minuten
settings-offer-help = An eine Gruppe auf der Warteliste
settings-reminder = Erinnerung, Stunden vorher
settings-reminder-help = 0 für keine
settings-late-cancellations = Späte Stornierungen
settings-fee-a-person = Gebühr pro Person
settings-free-until = Kostenlos bis, Stunden vorher
settings-terms-help = Für eine Reservierung gelten weiter die Bedingungen, zu denen sie gemacht wurde.
settings-no-shows = No-Shows
settings-grace = Kulanz in Minuten
settings-card-help = Nimmt der Server keine Karten an, senden sie eine Anfrage
settings-deposits = Anzahlungen
settings-prepaid-upgrades-too = Auch für vorausbezahlte Extras
settings-never-refunded = Wird nie erstattet
settings-stripe-account = Stripe-Konto
settings-stripe-help = Zum Beispiel acct_123. Nur Inhaber können es ändern
settings-memberships = Mitgliedschaften
settings-code = Code
settings-memberships-help = Eine Schicht kann Zeiten für Mitglieder freihalten.
settings-kinds-of-upgrade = Arten von Extras
settings-a-booking-needs = Pro Reservierung nötig
settings-none = Keines
settings-one-for-each-guest = Eines pro Gast
settings-this-many = Eine feste Anzahl
settings-how-many = Anzahl
settings-upgrade-service-help = Auf den vorab bezahlten Betrag
settings-upgrade-tax-help = Auf diesen Betrag samt Service
settings-choices = Optionen
settings-price = Preis
settings-paid-on-booking = Zahlung bei Reservierung
settings-upgrades-help = Menüs, Torten und Ähnliches. Bezahlt wird im Restaurant oder per Karte bei der Reservierung.

## Rows of lists

settings-row-fact = Hinweis
settings-add-fact = Hinweis hinzufügen
settings-remove-fact = Hinweis entfernen
settings-row-question = Frage
settings-add-question = Frage hinzufügen
settings-remove-question = Frage entfernen
settings-row-table = Tisch
settings-add-table = Tisch hinzufügen
settings-remove-table = Tisch entfernen
settings-row-combination = Kombination
settings-add-combination = Kombination hinzufügen
settings-remove-combination = Kombination entfernen
settings-row-counter = Theke
settings-add-counter = Theke hinzufügen
settings-remove-counter = Theke entfernen
settings-row-area = Bereich
settings-add-area = Bereich hinzufügen
settings-remove-area = Bereich entfernen
settings-row-closure = Schließzeit
settings-add-closure = Schließzeit hinzufügen
settings-remove-closure = Schließzeit entfernen
settings-row-day = Tag
settings-add-day = Tag hinzufügen
settings-remove-day = Tag entfernen
settings-row-membership = Mitgliedschaft
settings-add-membership = Mitgliedschaft hinzufügen
settings-remove-membership = Mitgliedschaft entfernen
settings-row-kind = Art
settings-add-kind = Art hinzufügen
settings-remove-kind = Art entfernen
settings-row-choice = Option
settings-add-choice = Option hinzufügen
settings-remove-choice = Option entfernen
settings-row-shift = Schicht
settings-add-shift = Schicht hinzufügen
settings-remove-shift = Schicht entfernen
settings-row-turn-time = Verweildauer
settings-add-turn-time = Verweildauer hinzufügen
settings-remove-turn-time = Verweildauer entfernen
settings-row-restriction = Einschränkung
settings-add-restriction = Einschränkung hinzufügen
settings-remove-restriction = Einschränkung entfernen

## Pictures, the booking page and the mailing list

settings-logo = Logo
settings-remove-the-logo = Logo entfernen
settings-a-new-logo = Ein neues Logo
settings-upload-the-logo = Logo hochladen
settings-another-photo = Ein weiteres Foto
settings-upload-the-photo = Foto hochladen
settings-photo-number = Foto { $number }
settings-cover-help = Das erste ist das Titelbild Ihrer Seite und erscheint überall, wo ihr Link geteilt wird.
settings-make-it-the-cover = Als Titelbild verwenden
settings-remove = Entfernen
settings-page-is-live = Ihre Reservierungsseite ist online.
settings-open-it = Öffnen
settings-go-to-stand = Zum Empfang
settings-link-to-it = Darauf verlinken
settings-link-tag = Mit einer Kennung zählen die Berichte diese Reservierungen getrennt:
settings-embed = In Ihre Website einbinden
settings-book-a-table = Tisch reservieren
settings-for-ai-agents = Für KI-Agenten
settings-guests-agents = Die Agenten der Gäste reservieren unter dieser Adresse:
settings-own-agent = Verbinden Sie Ihren eigenen mit dieser, und melden Sie sich auf Nachfrage an:
settings-mailing-help = Gäste, die Ihren Neuigkeiten und Angeboten zugestimmt und das nicht widerrufen haben. Senden Sie allen anderen nichts.
settings-language = Sprache
settings-agreed = Zugestimmt
settings-nobody-has-agreed-yet = Noch hat niemand zugestimmt.
settings-more = Mehr

## Staff, keys and webhooks

settings-role = Rolle
settings-change = Ändern
settings-owner = Inhaber
settings-manager = Manager
settings-host = Empfang
settings-book = Reservieren
settings-role-host = Empfang: führt das Reservierungsbuch
settings-role-manager = Manager: ändert auch Einstellungen
settings-role-owner = Inhaber: alles, in jedem Restaurant
settings-invited = Eingeladen
settings-their-inviter-has-left = Wer eingeladen hat, ist ausgeschieden
settings-change-role = Rolle ändern
settings-new-role = Neue Rolle
settings-save-the-role = Rolle speichern
settings-invite-somebody = Jemanden einladen
settings-invite = Einladen
settings-invite-help = Bestehende Rollen bleiben, hier und anderswo
settings-invite-link = Unter diesem Link lässt sich das Passwort wählen. Er wird nur jetzt angezeigt.
settings-removal-ends = Damit endet auch, was sie angelegt haben: { $made }.
settings-lower-role-ends = Mit einer niedrigeren Rolle endet auch, was sie angelegt haben: { $made }.
settings-key-count = { $count } Schlüssel
settings-webhook-count = { $count ->
    [one] { $count } Webhook
   *[other] { $count } Webhooks
}
settings-both = { $one } und { $other }
settings-take-over = Das Angelegte übernehmen und weiterlaufen lassen
settings-end-this-access = Diesen Zugang beenden
settings-copy-key = Kopieren Sie diesen Schlüssel jetzt. Er wird nicht noch einmal angezeigt.
settings-no-keys = Noch kein Schlüssel. Ein Schlüssel öffnet Ihr Reservierungsbuch für eine Kasse, eine Website oder einen Agenten.
settings-scope = Umfang
settings-scope-book = Reservieren: nur eigene Reservierungen
settings-scope-host = Empfang: alle Reservierungen und Gäste
settings-maker-has-left = Angelegt von { $name }, nicht mehr im Team
settings-made-by = Angelegt von { $name }
settings-ends-with = Gebunden an { $name }
settings-read-only = Nur lesen
settings-ended-by-the-upgrade = Durch das Update beendet
settings-ended-help = Wer ihn angelegt hat, hatte diesen Zugang nicht mehr. Legen Sie bei Bedarf einen neuen an.
settings-make-a-key = Einen Schlüssel anlegen
settings-what-it-is-for = Wofür er ist
settings-key-name-help = Seine Reservierungen erscheinen unter diesem Namen
settings-make-the-key = Schlüssel anlegen
settings-copy-secret = Kopieren Sie dieses Signaturgeheimnis jetzt. Es wird nicht noch einmal angezeigt.
settings-webhooks-help = Jede Änderung einer Reservierung wird dorthin gesendet. Sie gehören Ihnen und enden, wenn Sie dieses Restaurant nicht mehr
    leiten, sofern sie niemand übernimmt.
settings-stopped = Angehalten
settings-stopped-help = Zum Neustart löschen Sie ihn und legen ihn neu an.
settings-delete = Löschen
settings-add-a-webhook = Webhook hinzufügen

## Import and export

settings-import-title = Reservierungen oder Gäste importieren
settings-import-help = Exportieren Sie sie aus Ihrem alten System als CSV oder xlsx. Kein Gast erhält eine E-Mail. Ein zweiter Import derselben Datei
    fügt nichts hinzu, und eine korrigierte Datei korrigiert ihre Reservierungen.
settings-file = Datei
settings-reading-file = Die Datei wird gelesen…
settings-no-answer = Es kam keine Antwort. Die Vorschau zeigt Ihnen den Stand.
settings-not-previewed = Datei oder Optionen wurden seit der Vorschau geändert. Prüfen Sie zuerst diese neue.
settings-bad-rows = Einige Zeilen sind nicht lesbar, daher wurde nichts importiert. Korrigieren oder überspringen Sie sie.
settings-imported = Importiert.
settings-nothing-is-imported-yet = Noch ist nichts importiert.
settings-import-counts = Neue Reservierungen: { $reservations }. Neue Gäste: { $guests }.
settings-outcome = Ergebnis
settings-rows = Zeilen
settings-where = Wo
settings-unknown-columns = Diese Spalten kommen in die Notizen: { $columns }. Um eine anders zu nutzen oder wegzulassen, wählen Sie unten und öffnen
    die Vorschau erneut.
settings-columns = Wofür jede Spalte steht
settings-into-the-notes = In die Notizen
settings-options = Optionen
settings-date-order = Datumsformat
settings-as-the-file-shows = Wie in der Datei erkennbar
settings-day-first = Tag zuerst
settings-month-first = Monat zuerst
settings-encoding = Zeichensatz
settings-unicode = Unicode
settings-western-european-windows = Westeuropäisch (Windows)
settings-western-european-mac = Westeuropäisch (Mac)
settings-central-european = Mitteleuropäisch
settings-cyrillic = Kyrillisch
settings-japanese = Japanisch
settings-sheet = Tabellenblatt
settings-map = Zuordnung
settings-map-help = Was eine Überschrift oder ein Status bedeutet, je Zeile eins, etwa Köpfe=party_size
settings-skip-rows = Unlesbare Zeilen überspringen
settings-preview = Vorschau
settings-import = Importieren
settings-export-title = Ihre Daten mitnehmen
settings-reservations-as-csv = Reservierungen als CSV
settings-reservations-as-json = Reservierungen als JSON
settings-guests-as-csv = Gäste als CSV
settings-guests-as-json = Gäste als JSON
settings-as-venue-file = Diese Einstellungen als Restaurantdatei
settings-as-calendar = Ein Kalender der Reservierungen

## The audit log and archiving

settings-confirmation-number = Bestätigungsnummer
settings-filter = Filtern
settings-show-reads = Auch Lesezugriffe anzeigen
settings-when = Wann
settings-who = Wer
settings-door = Kanal
settings-did = Aktion
settings-audit-subject = Betrifft
settings-whoever-had-the-link = Wer den Link hatte
settings-a-guest = Ein Gast
settings-earlier = Früher
settings-archive-owners-only = Nur Inhaber können ein Restaurant archivieren oder löschen.
settings-is-archived = Dieses Restaurant ist archiviert.
settings-archived-help = Es nimmt keine Reservierungen an, und keine Suche findet es.
settings-reopen-it = Wieder öffnen
settings-archive-help = Ein archiviertes Restaurant nimmt keine Reservierungen an, und keine Suche findet es. Anfragen und Warteliste werden abgelehnt.
    Reservierungen, Gäste und Berichte bleiben, und Sie können es wieder öffnen.
settings-archive-this-restaurant = Dieses Restaurant archivieren
settings-archive-anyway = Trotzdem archivieren und dann diese Gäste benachrichtigen
settings-delete-it = Löschen
settings-delete-help = Nur ein Restaurant, das nie eine Reservierung, eine Anfrage oder einen Gast hatte, lässt sich löschen. Das ist endgültig.
settings-delete-named = { $name } löschen

## Choosing and setting up a restaurant

setup-your-restaurants = Ihre Restaurants
setup-name-or-place = Name oder Ort
setup-search = Suchen
setup-archived = Archiviert
setup-add-a-restaurant = Restaurant hinzufügen
setup-add-another-restaurant = Weiteres Restaurant hinzufügen
setup-set-up-your-restaurant = Richten Sie Ihr Restaurant ein
setup-help = Drei Fragen, und Ihre Reservierungsseite ist online. Sie können später alles ändern.
setup-form-is-spent = Mit diesem Formular wurde schon ein Restaurant eingerichtet, daher kam keines hinzu. Ändern können Sie es in seinen
    Einstellungen.
setup-already-there = Dieses Restaurant war schon eingerichtet, es gelten Ihre ersten Angaben. Sie können sie hier in den Einstellungen ändern.
setup-where = 1. Wo ist es?
setup-restaurant-name = Name des Restaurants
setup-country-help = Zwei Buchstaben, etwa DE oder AT
setup-time-zone-help = Zum Beispiel Europe/Berlin
setup-other-zone = { $city } liegt in { $zone }. Ändern Sie das Feld oder senden Sie das Formular erneut, um es zu behalten.
setup-tables = 2. Wie viele Tische?
setup-for-two = Für zwei
setup-for-four = Für vier
setup-for-six = Für sechs
setup-for-eight = Für acht
setup-when = 3. Wann empfangen Sie Gäste?
setup-first-lunch-seating = Erste Ankunft mittags
setup-last-lunch-seating = Letzte Ankunft mittags
setup-first-dinner-seating = Erste Ankunft abends
setup-last-dinner-seating = Letzte Ankunft abends
setup-empty-for-no-lunch = Leer, wenn mittags geschlossen
setup-turn = Verweildauer einer Gruppe in Minuten
setup-open-my-booking-page = Meine Reservierungsseite öffnen
setup-lunch = Mittag
setup-dinner = Abend

## Signing in

access-the-host-stand = Der Empfang
access-password = Passwort
access-sign-in = Anmelden
access-forgotten = Passwort vergessen?
access-first-run = Beim ersten Mal nutzen Sie den Einrichtungslink, den Maitre beim Start ausgegeben hat.
access-new-password = Neues Passwort wählen
access-link-sent = Wenn jemand im Team diese Adresse hat, ist ein Link dorthin unterwegs.
access-no-mail = Kommt keine E-Mail, können Inhaber Ihnen in den Einstellungen einen Link geben.
access-send-me-a-link = Link senden
access-welcome = Willkommen
access-welcome-to-maitre = Willkommen bei Maitre
access-password-for = Wählen Sie ein Passwort für { $email }.
access-same-password = Wenn Sie sich hier auch für ein anderes Restaurant anmelden, wählen Sie dasselbe Passwort.
access-first-account = Zuerst Ihr eigenes Konto. Es erhält Inhaberrechte.
access-your-name = Ihr Name
access-password-help = Mindestens 10 Zeichen
access-continue = Weiter
access-connect-an-agent = Einen Agenten verbinden
access-let-before = Darf
access-let-after = Ihr Reservierungsbuch führen?
access-own-claim = Diesen Namen gibt der Agent selbst an. Fahren Sie nur fort, wenn Sie ihn gerade um die Verbindung gebeten haben.
access-answer-goes-to = Ihre Antwort geht an
access-agent-can = In jedem Ihrer Restaurants kann er dann:
access-agent-reads = alle Reservierungen, Gäste und Nachrichten lesen
access-agent-writes = reservieren, verschieben, platzieren, stornieren und Gästen schreiben
access-agent-ends = Manager können das in den Einstellungen unter Schlüssel beenden. Es endet auch mit Ihrem Konto.
access-approve = Erlauben
access-deny = Ablehnen

## Guests

guests-title = Gäste
guests-query = Name, E-Mail oder Telefon
guests-all = Alle
guests-contact = Kontakt
guests-visits = Besuche
guests-allergies-and-tags = Allergien und Stichwörter
guests-none-found = Kein Gast gefunden.
guests-more = Weitere Gäste
guests-visit-count = { $count ->
    [one] { $count } Besuch
   *[other] { $count } Besuche
}
guests-allergies = Allergien
guests-allergies-help = Durch Kommas getrennt. Sie erscheinen bei jeder Reservierung
guests-notes = Notizen
guests-other-names = Weitere Namen
guests-commas = Durch Kommas getrennt
guests-other-emails = Weitere E-Mail-Adressen
guests-other-phones = Weitere Telefonnummern
guests-conflict = Jemand hat diesen Gast gerade geändert. Bitte prüfen und erneut speichern.
guests-history = Verlauf
guests-state = Status
guests-said = Angaben
guests-the-same-person = Dieselbe Person?
guests-find-duplicate = Gast zum Zusammenführen suchen
guests-merge-warning = Adressen, Reservierungen, Notizen, Stichwörter und Allergien gehen an { $name } über. Das ist endgültig.
guests-merge = Mit diesem Gast zusammenführen
guests-their-data = Bei Fragen zu den eigenen Daten
guests-download = Alles Gespeicherte herunterladen
guests-erase-help = Das Löschen entfernt die Daten überall. Die Reservierungen zählen ohne Namen weiter. Das ist endgültig.
guests-cancel-upcoming = Auch künftige Reservierungen stornieren
guests-erase = Diesen Gast löschen

## Reports

reports-title = Berichte
reports-show = Anzeigen
reports-covers = Gäste
reports-occupancy = Auslastung
reports-turned-away = Abgewiesen
reports-in-parties = { $count ->
    [one] in { $count } Gruppe
   *[other] in { $count } Gruppen
}
reports-of-all-seats = aller Plätze, von der ersten bis zur letzten Belegung
reports-of-parties = { $percent } % der Gruppen
reports-found-no-room = Gäste, die keinen Platz fanden
reports-by-day = { $figure } pro Tag
reports-sources = Woher die Gäste kamen
reports-paler-bars = Hellere Balken sind kommende Tage.
reports-by-shift = Nach Schicht
reports-across-the-group = In der ganzen Gruppe
reports-restaurant = Restaurant
reports-money-help = Geld zählt zum Tag seiner Reservierung. Was eingenommen und nicht erstattet wurde, ist für kommende Gruppen verwahrt, für
    erschienene verrechnet oder als Gebühr einbehalten.
reports-day-by-day = Tag für Tag
reports-parties = Gruppen
reports-cancelled = Storniert
reports-taken = Eingenommen
reports-refunded = Erstattet
reports-held = Verwahrt
reports-served = Verrechnet
reports-fees = Gebühren
reports-disputed = Angefochten

## What is wrong with a field. Each sentence stands beside the field's label

problem-labelled = { $label }: { $problem }
problem-field-amount = Betrag
problem-other = Diese Angabe passt nicht. Bitte prüfen Sie sie.
problem-theirs = Jemand hat hier gerade „{ $value }“ eingetragen
problem-required = Füllen Sie dieses Feld aus.
problem-whole-number = Geben Sie eine ganze Zahl von { $min } bis { $max } ein.
problem-number = Geben Sie eine Zahl von { $min } bis { $max } ein.
problem-amount = Geben Sie einen Betrag ein, etwa 25 oder 12.50.
problem-currency = Geben Sie die drei Buchstaben einer Währung ein, etwa EUR.
problem-too-long = Verwenden Sie höchstens { $max } Zeichen.
problem-hidden-character = Der Text enthält ein unsichtbares Zeichen. Tippen Sie ihn neu.
problem-code = Verwenden Sie nur Buchstaben, Ziffern und Bindestriche, etwa wein-club.
problem-list = Trennen Sie die Einträge durch Kommas.
problem-too-many = Es sind höchstens { $max } möglich.
problem-too-many-with-stored = Mit den schon gespeicherten sind es zu viele.
problem-choice = Wählen Sie eine der angebotenen Optionen.
problem-date = Wählen Sie ein Datum.
problem-year = Wählen Sie ein Jahr von { $min } bis { $max }.
problem-month-day = Geben Sie Monat und Tag ein, etwa 04-15.
problem-time = Geben Sie eine Uhrzeit ein, etwa 19:00.
problem-date-time = Wählen Sie Datum und Uhrzeit.
problem-repeated-time = Diese Uhrzeit gibt es wegen der Zeitumstellung zweimal. Wählen Sie eine andere.
problem-skipped-time = Diese Uhrzeit gibt es wegen der Zeitumstellung nicht.
problem-time-zone = Geben Sie eine Zeitzone ein, etwa Europe/Berlin.
problem-email = Geben Sie eine E-Mail-Adresse ein, etwa ada@example.com.
problem-phone = Geben Sie die vollständige Nummer ein. Eine ausländische beginnt mit + und der Landesvorwahl.
problem-email-or-phone = Geben Sie eine E-Mail-Adresse oder Telefonnummer ein.
problem-country = Geben Sie die zwei Buchstaben eines Landes ein, etwa DE.
problem-language = Geben Sie die zwei Buchstaben einer Sprache ein, etwa de.
problem-colour = Geben Sie eine Farbe ein, etwa #8a2f2b.
problem-password = Verwenden Sie 10 bis 200 Zeichen.
problem-choose-file = Wählen Sie eine Datei.
problem-picture = Wählen Sie ein JPEG-, PNG- oder WebP-Bild mit höchstens 25 MB und 12.000 Pixeln pro Seite.
problem-date-order = Die Daten der Datei sind mehrdeutig. Wählen Sie Tag zuerst oder Monat zuerst.
problem-report-range = Wählen Sie einen Tag, der höchstens ein Jahr vor dem letzten liegt.
problem-from-today = Wählen Sie heute oder einen Tag in den nächsten zehn Jahren.
problem-same-guest = Wählen Sie einen anderen Gast dieses Restaurants oder seiner Gruppe.
problem-quote-needed = In den nächsten vier Stunden passt kein Tisch. Nennen Sie selbst eine Wartezeit.
problem-outside-request = Das weicht stärker von der Wunschzeit ab, als die Gruppe akzeptiert.
problem-unknown-area = Diesen Bereich gibt es im Restaurant nicht.
problem-two-sections = Tisch { $table } gehört schon zu einer Station.
problem-unknown-table = Es gibt keinen Tisch { $table }.
problem-stay-too-long = Der Besuch muss bis Mitternacht des Folgetags enden.
problem-menus = Wählen Sie die Menüs für die ganze Gruppe.
problem-other-currency = Die Extras haben jetzt eine andere Währung als diese Reservierung.
problem-listed-twice = Das ist doppelt eingetragen.
problem-half-position = Geben Sie Breiten- und Längengrad an, oder keinen von beiden.
problem-https = Geben Sie eine Adresse ein, die mit https:// beginnt.
problem-stripe-account = Kopieren Sie die ID des verbundenen Kontos aus Stripe. Sie beginnt mit acct.
problem-decimals = Das sind mehr Nachkommastellen, als { $currency } hat.
problem-smallest-charge = Eine Karte lässt sich nicht mit weniger als { $amount } belasten.
problem-charge-steps = Eine Karte lässt sich nur mit einem Vielfachen von { $amount } belasten.
problem-deposit-beside-menu = Eine Schicht mit vorab bezahltem Menü kann nicht auch eine Anzahlung verlangen.
problem-refund-of-final-sale = Ohne Erstattung muss dieses Feld leer bleiben.
problem-no-tables = Das Restaurant braucht mindestens einen Tisch.
problem-table-name-taken = Ein anderer Tisch heißt schon so.
problem-fewest-above-most = Das darf nicht größer sein als „Höchstens“.
problem-too-many-areas = Es sind höchstens { $max } Bereiche möglich.
problem-two-tables = Nennen Sie mindestens zwei Tische, etwa 5 + 6.
problem-already-joined = Diese Tische sind schon kombiniert.
problem-seat-name-taken = Ein Platz hieße dann { $seat }, und dieser Name ist vergeben.
problem-above-seats = Das darf nicht größer sein als „Plätze“.
problem-too-many-seats = Es sind höchstens { $max } Tische und Thekenplätze möglich.
problem-too-many-places = Wählen Sie bei so langen Theken eine kleinere Zahl.
problem-area-without-tables = In diesem Bereich gibt es keinen Tisch und keine Theke.
problem-no-shifts = Fügen Sie mindestens eine Schicht hinzu.
problem-no-meal = Füllen Sie dies aus, außer Sie öffnen nur mittags.
problem-no-days = Wählen Sie mindestens einen Tag.
problem-overlap = Das fällt in die Zeit einer anderen Schicht.
problem-overlaps = Das fällt in die Zeit von { $shift }.
problem-last-seating-too-late = Das ist zu spät. Die letzte Gruppe muss vor 23:00 Uhr am Folgetag gehen.
problem-ends-before-start = Das Ende muss nach dem Beginn liegen.
problem-day-in-closure = Dieser Tag liegt in einer Schließzeit. Teilen Sie die Schließzeit auf.
problem-on-sale-after-day = Das liegt nach dem Tag selbst.
problem-on-sale-without-date = Wählen Sie den Tag zur Uhrzeit.
problem-empty-restriction = Geben Sie den Code einer Mitgliedschaft ein, oder wählen Sie „Auf Anfrage“.
problem-unknown-membership = Keine Mitgliedschaft unter Bedingungen hat diesen Code.
problem-outside-shift = Diese Zeiten liegen außerhalb der Schicht.
problem-how-many = Füllen Sie dies bei „Eine feste Anzahl“ aus, und lassen Sie es sonst leer.
problem-no-choices = Fügen Sie mindestens eine Option hinzu.

## Why there is no table

problem-closed = Zu dieser Zeit empfängt das Restaurant keine Gäste.
problem-between-seatings = Diese Uhrzeit liegt zwischen zwei Zeitfenstern.
problem-pacing = Es kämen mehr Gäste gleichzeitig, als das Restaurant zulässt.
problem-request-only = Diese Uhrzeit gibt es nur auf Anfrage.
problem-covers = Die Schicht hat ihre Höchstzahl an Gästen erreicht.
problem-full = Kein passender Tisch ist frei, auch nicht nach Umsetzen.
problem-wrong-tables = Diese Tische sind für so viele weder einzeln noch kombiniert vorgesehen.
problem-party-size = Kein Tisch passt zu Größe, Bereich und Bedürfnissen dieser Gruppe.

## Refusals. Those with an underscore or a code's name are looked up by the error's code

refusal-other = Das hat nicht geklappt, und nichts wurde geändert. Bitte versuchen Sie es erneut.
refusal-idempotency_conflict = Dieses Formular wurde schon gesendet, und das gilt. Ihre Änderungen seither wurden nicht gespeichert.
refusal-unauthorized = Bitte melden Sie sich erneut an.
refusal-forbidden = Ihre Rolle erlaubt das nicht.
refusal-not_found = Das ist nicht zu finden. Vielleicht wurde es entfernt.
refusal-card_required = Für diese Reservierung ist eine Karte nötig.
refusal-card_declined = Die Karte wurde abgelehnt. Nichts wurde abgebucht.
refusal-slot_unavailable = Diese Uhrzeit lässt sich nicht reservieren.
refusal-hold_expired = Der Tisch wird nicht mehr gehalten.
refusal-duplicate_booking = Dieser Gast hat um diese Zeit schon eine Reservierung.
refusal-confirmation_required = Reserviert ist erst, wenn der Gast über den gesendeten Link bestätigt.
refusal-revision_conflict = Jemand hat das gerade geändert. Bitte prüfen und erneut versuchen.
refusal-invalid_transition = Das ist beim jetzigen Stand nicht mehr möglich.
refusal-grace_period = Die Gruppe ist noch nicht spät genug für einen No-Show.
refusal-fee_due = Dafür fällt für den Gast jetzt eine Gebühr an.
refusal-fee = Das kostet den Gast jetzt { $amount }.
refusal-unsupported = Das ist für dieses Restaurant nicht möglich.
refusal-provider_refused = Das System, das diese Reservierungen führt, hat abgelehnt.
refusal-booking_unknown = Noch ist unklar, ob das geklappt hat. Senden Sie es nicht erneut.
refusal-cancellation_unknown = Noch ist unklar, ob die Stornierung geklappt hat.
refusal-too_large = Das ist zu groß, um es hier zu senden.
refusal-rate_limited = Das sind vorerst zu viele. Warten Sie etwas, und versuchen Sie es erneut.
refusal-unavailable = Das Reservierungsbuch ist gerade nicht erreichbar. Prüfen Sie gleich, ob dies gespeichert wurde.
refusal-would-strand = { $count ->
    [one] Sie könnten { $count } Reservierung nicht mehr einhalten.
   *[other] Sie könnten { $count } Reservierungen nicht mehr einhalten.
}
refusal-blocked-table = Ein gesperrter Tisch würde entfernt oder umbenannt. Unter neuem Namen wäre er wieder reservierbar.
refusal-wrong-password = E-Mail-Adresse oder Passwort ist falsch.
refusal-too-many-attempts = Es gab zu viele Versuche. Warten Sie eine Viertelstunde.
refusal-link-used = Dieser Link wurde schon benutzt oder ist abgelaufen.
refusal-stale-form = Dieses Formular ist veraltet. Gehen Sie zurück, laden Sie es neu und versuchen Sie es erneut.
refusal-managers-only = Das können nur Manager oder Inhaber.
refusal-owners-only = Das können nur Inhaber.
refusal-own-account = Sie können Ihr eigenes Konto nicht entfernen.
refusal-venue-in-use = Zum Restaurant sind Reservierungen, Anfragen, Zahlungen oder Gäste gespeichert. Archivieren Sie es stattdessen.
refusal-booking-to-come = Dieser Gast hat eine künftige Reservierung. Stornieren Sie sie, und löschen Sie ihn dann.
refusal-time-has-come = Das geht nicht mehr, sobald die Zeit der Reservierung erreicht ist.
refusal-import-running = Ein anderer Import läuft gerade. Versuchen Sie es danach erneut.
refusal-no-cards = Dieser Server nimmt keine Karten an.
refusal-all-refunded = Mehr lässt sich nicht erstatten.
refusal-texts-stopped = Dieser Gast hat mit STOP geantwortet und erhält keine SMS mehr. Bitte rufen Sie an.
refusal-table-held = Der Tisch wird gehalten, bis eine Karte hinterlegt ist.
refusal-give-card = Karte hinterlegen
refusal-room-in = Platz gibt es hier: { $areas }.
refusal-free-times = Diese Zeiten sind frei: { $times }.

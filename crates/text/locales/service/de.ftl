# The host stand's service page, in German. See en.ftl.

service-list = Liste
service-floor = Tischplan
service-timeline = Zeitplan
service-month = Monat
service-view = Ansicht
service-book = Reservierungsbuch
service-panel = Seitenleiste
service-day-before = Vorheriger Tag
service-day-after = Nächster Tag
service-month-before = Vorheriger Monat
service-month-after = Nächster Monat
service-today = Heute
service-shift = Schicht
service-all-day = Ganzer Tag
service-waitlist = Warteliste
service-walk-in = Walk-in
service-new-booking = Reservieren
service-covers =
    { $count ->
        [one] { $count } Gast
       *[other] { $count } Gäste
    }
service-seated-now = { $count } am Tisch
service-now = jetzt { $time }
service-waiting = { $count } offen
service-more = Mehr
service-plan = Schichtnotiz und Stationen
service-block-table = Tisch sperren
service-close-area = Bereich schließen
service-sheet = Schichtliste
service-stop-shift = Online-Reservierung stoppen: { $shift }
service-resume-shift = Online-Reservierung öffnen: { $shift }
service-stop-day = Online-Reservierung stoppen: ganzer Tag
service-resume-day = Online-Reservierung öffnen: ganzer Tag
service-stopped-for = { $shift }: online gestoppt
service-pacing = Ankommende Gäste je Zeitfenster
service-closed-day = An diesem Tag geschlossen.
service-offline = Keine Verbindung. Die Anzeige ist vielleicht veraltet, und Änderungen lassen sich nicht speichern.
service-maybe-unsaved = Keine Antwort, daher wurde das vielleicht nicht gespeichert. Bitte prüfen.
service-no-answer = Keine Antwort. Bitte erneut versuchen.
service-find = Gäste suchen
service-find-hint = Name, Telefon oder Tisch
service-nothing-found = Keine Treffer für „{ $words }“.
service-nothing-on-day = Keine Treffer für „{ $words }“ an diesem Tag.
service-found-waiting = Wartend
service-other-days = An anderen Tagen
service-find-in-guests = Alle Gäste durchsuchen
service-to-come = Erwartet
service-stage-seated = Am Tisch
service-ended = Beendet oder storniert
service-party-on = { $name }, { $count } Pers. um { $time }, Tisch { $tables }
service-party-at = { $name }, { $count } Pers. um { $time }
service-party-is = { $party }: { $status }
service-source-stand = Empfang
service-source-page = Reservierungsseite
service-source-request = Anfrage
service-minutes-late = { $count } Min. zu spät
service-never-seated = Nie platziert
service-arrived = Angekommen
service-bill-paid = Bezahlt
service-over-time = Überzogen
service-unconfirmed = Unbestätigt
service-confirmed = Bestätigt
service-seated = Am Tisch
service-finished = Beendet
service-cancelled = Storniert
service-no-show = No-Show
service-stranded-closed = Wir haben dann geschlossen
service-stranded-area = Bereich entfernt oder geschlossen
service-stranded-access = Kein barrierefreier Tisch
service-no-table = Kein Tisch
service-table-taken = Tisch noch besetzt
service-table-free-at = Tisch frei um { $time }
service-payment-pending = Zahlung ausstehend
service-not-paid = Nicht rechtzeitig bezahlt
service-message = Nachricht
service-visits =
    { $count ->
        [one] { $count } Besuch
       *[other] { $count } Besuche
    }
service-allergy = Allergie
service-allergies-are = Allergie: { $list }
service-earlier-allergies = Allergie bei früheren Reservierungen: { $list }
service-earlier-labels = Frühere Reservierungen: { $list }
service-until = bis { $time }
service-sat-at = platziert um { $time }
service-reseated = umgesetzt um { $time }
service-number = Nr. { $number }
service-at-table = Tisch { $tables }
service-prepaid = { $amount } vorausbezahlt
service-minimum-spend = Mindestumsatz { $amount }
service-card = Karte { $digits }
service-fee = Gebühr { $amount }
service-history = Gasthistorie
service-agreed-news = Möchte unsere Neuigkeiten
service-no-texts = Möchte keine SMS
service-from-guest = Gast:
service-from-us = Wir:
service-mark-here = Da
service-mark-paid = Bezahlt
service-unmark-here = Nicht angekommen
service-unmark-paid = Nicht bezahlt
service-seat = Setzen
service-finish = Beenden
service-confirm = Bestätigen
service-unseat = Noch nicht da
service-seat-again = Wieder setzen
service-restore = Wiederherstellen
service-waive-fee = Gebühr erlassen
service-cancel-booking = Diese Reservierung stornieren
service-cancel-with-fee = Mit { $amount } Gebühr stornieren
service-cancel-free = Gebührenfrei stornieren
service-undo = Rückgängig
service-undone = Rückgängig gemacht.
service-undone-refunded = Rückgängig gemacht, aber die Vorauszahlung war bereits erstattet.
service-saved = Gespeichert.
service-sent = Gesendet.
service-dismissed = Ausgeblendet.
service-refunding = Die Erstattung ist unterwegs.
service-unblocked = Die Tische sind wieder reservierbar.
service-online-stopped = Online-Reservierungen sind gestoppt.
service-online-resumed = Online-Reservierungen sind wieder möglich.
service-quoted =
    { $minutes ->
        [0] { $name }, { $count } Pers.: auf der Liste, ohne Wartezeit
       *[other] { $name }, { $count } Pers.: auf der Liste, etwa { $minutes } Min.
    }
service-called = { $name }, { $count } Pers.: SMS „Tisch bereit“ gesendet
service-declined = { $name }, { $count } Pers.: abgelehnt
service-left = { $name }, { $count } Pers.: gegangen
service-close = Schließen
service-anyway = Trotzdem ausführen
service-override = Regeln übergehen
service-conflict = Jemand anderes hat dies gerade geändert, daher wurde Ihre Änderung nicht übernommen. Bitte prüfen und erneut versuchen.
service-in-way = { $party }: Diese Gruppe ist im Weg und passt an keinen anderen Tisch.
service-in-way-seated = { $party }: Diese Gruppe sitzt dort.
service-in-way-pinned = { $party }: Diese Gruppe ist dort fixiert.
service-in-way-hold = Der Tisch wird für einen Gast freigehalten, der gerade reserviert.
service-in-way-block = Der Tisch ist dann gesperrt.
service-kept-waiting = { $party }: Diese Gruppe muss auf den Tisch warten.
service-floor-plan = Tischplan
service-table =
    { $count ->
        [one] Tisch { $table }, { $count } Platz
       *[other] Tisch { $table }, { $count } Plätze
    }
service-seats =
    { $count ->
        [one] { $count } Platz
       *[other] { $count } Plätze
    }
service-free = Frei
service-due-soon = Kommt bald
service-late = Verspätet
service-blocked = Gesperrt
service-next = Danach: { $party }
service-section-load = { $seated } am Tisch, { $count } insgesamt
service-timeline-label = Tische im Tagesverlauf
service-none = Keiner
service-move-help = Halten Sie eine Gruppe gedrückt und ziehen Sie sie. Oder per Tastatur ansteuern, die Pfeiltasten nutzen und Enter drücken.
service-move-to = { $place }. Enter verschiebt, Esc bricht ab.
service-closed = Geschlossen
service-percent-full = { $count } % belegt
service-at-door = Am Eingang
service-door = Eingang
service-jump = Springen zu
service-requests = Anfragen
service-messages = Nachrichten
service-undelivered = Nicht zugestellt
service-money = Zahlungen
service-blocks = Sperrungen
service-inbox-empty = Niemand wartet, und es gibt keine Anfragen oder Nachrichten.
service-waited = Wartet seit { $count } Min. (angesagt: { $quoted })
service-waited-short = { $count } von { $quoted } Min.
service-waited-unquoted = Wartet seit { $count } Min.
service-called-at = SMS um { $time }
service-flexible = oder { $count } Min. früher/später
service-on-offer = Tisch angeboten
service-call = SMS: bereit
service-gone = Gegangen
service-accept = Annehmen
service-decline = Ablehnen
service-decline-with-words = Mit kurzer Nachricht ablehnen
service-dismiss = Ausblenden
service-a-guest = Ein Gast
service-send-again = Erneut senden
service-area-is-closed = { $area } geschlossen
service-open-again = Wieder öffnen
service-unblock = Entsperren
service-stranded =
    { $count ->
        [one] { $count } Reservierung, die wir nicht einhalten können
       *[other] { $count } Reservierungen, die wir nicht einhalten können
    }
service-stranded-help = Umsetzen, oder stornieren und die Gäste informieren
service-stranded-title = Reservierungen, die wir nicht einhalten können
service-unreachable = Weder per E-Mail noch per SMS erreichbar.
service-ring = Rufen Sie { $phone } an.
service-keep-it = Behalten
service-none-left = Keine mehr übrig.
service-message-for-each = Eine Nachricht an jeden Gast
service-cancel-all-help = Es fällt keine Gebühr an, und Anzahlungen werden erstattet.
service-cancel-all = Alle stornieren und informieren
service-guests = Personen
service-date = Datum
service-time = Uhrzeit
service-name = Name
service-first-name = Vorname
service-last-name = Nachname
service-phone = Telefon
service-phone-help = Der Gast erhält jetzt eine SMS, und eine weitere, wenn Sie den Tisch als bereit melden
service-email = E-Mail
service-allergies = Allergien
service-diets = Ernährung
service-needs = Bedürfnisse
service-request = Wunsch des Gastes
service-notes = Interne Notizen
service-area = Bereich
service-promised-area = Zugesagter Bereich
service-any = Beliebig
service-tables = Tische
service-tables-help = Leer: beliebig. Mehrere Tische für eine große Gruppe, etwa 4 + 5
service-minutes = Minuten
service-unpin = Automatisches Umsetzen wieder erlauben
service-language = Sprache für E-Mails und SMS
service-our-language = Die des Restaurants
service-silent = Keine E-Mails oder SMS senden
service-more-fields = Notizen, Ernährung, Dauer und Sprache
service-upgrades-and-answers = Menüs, Extras und Antworten
service-free-times = Freie Zeiten
service-other-day = Dies gilt für { $date }, nicht für den angezeigten Tag.
service-not-this-guest = Nicht dieser Gast
service-restored = Zuvor eingegeben.
service-clear = Leeren
service-no-seatings = An diesem Tag gibt es keine weiteren Zeiten.
service-why-pacing = Zu dieser Zeit kommen zu viele Gäste an.
service-why-full = Zu dieser Zeit ist kein Tisch frei.
service-why-size = Kein Tisch passt für diese Gruppe.
service-why-rules = Die Regeln des Restaurants sehen diese Uhrzeit nicht vor.
service-menu-is = Festes Menü: { $menu }
service-book-it = Reservieren
service-book-party = Für diese Gruppe reservieren
service-seat-now = Jetzt setzen
service-save = Speichern
service-save-changes = Änderungen speichern
service-write = Dem Gast schreiben
service-cannot-write = Dieser Gast hat keine E-Mail-Adresse, und dieser Server versendet keine SMS. Nur ein Agent, der reserviert hat, sieht die Nachricht.
    Rufen Sie den Gast daher an.
service-send = Senden
service-add-to-waitlist = Auf die Warteliste setzen
service-add = Hinzufügen
service-quote = Angesagte Wartezeit in Minuten
service-quote-help = Für die automatische Schätzung leer lassen
service-wait-is =
    { $count ->
        [0] Ein Tisch ist jetzt frei
        [one] Etwa { $count } Minute
       *[other] Etwa { $count } Minuten
    }
service-wait-too-long = In den nächsten vier Stunden wird kein passender Tisch frei.
service-block = Sperren
service-reason = Grund
service-from = Von
service-from-help = Leer: ganzer Tag
service-to = Bis
service-close-it = Bereich schließen
service-closure-help = Die Gruppen dort werden umgesetzt, und wer den Bereich gewählt hat, wird informiert. Nichts wird storniert.
service-area-closed = Der Bereich ist geschlossen
service-closure-unseated = Für diese Gruppen ist kein Tisch frei
service-closure-seated = Sitzen noch dort
service-closure-untold = Haben ihn gewählt und konnten nicht angeschrieben werden
service-closure-moved = Umgesetzt
service-nobody-moved = Niemand musste umgesetzt werden.
service-reopen-help = Wenn Sie ihn wieder öffnen, kommt zurück, wer ihn gewählt hatte.
service-shift-note = Notiz zur Schicht
service-sections = Stationen
service-sections-help = Geben Sie die Tische jeder Servicekraft ein, etwa 1-6, 9. Im Tischplan können Sie sie auch antippen.
service-last-sections = Wie beim letzten Mal
service-server = Servicekraft { $number }
service-card-due = Falls eine Karte nötig ist, Link senden mit Frist
service-change-due = Falls die Änderung mehr kostet, Link senden mit Frist
service-change-due-help = Wird nicht rechtzeitig bezahlt, wird die ganze Reservierung storniert
service-a-day = Ein Tag
service-two-hours = Zwei Stunden
service-two-days = Zwei Tage
service-a-week = Eine Woche
service-ask-for-none = Nichts anfordern
service-give-link = Dieser Gast ist weder per E-Mail noch per SMS erreichbar. Geben Sie ihm daher den Link.
service-open-link = Link öffnen
service-waive-it = Darauf verzichten
service-ask-payment = Zahlung anfordern
service-ask-payment-help = Der Gast erhält einen Link. Zahlt er nicht rechtzeitig, wird die Reservierung storniert.
service-sum = Betrag
service-sum-by-rules = Leer: Betrag nach unseren Regeln
service-sum-all = Leer: gesamter Betrag
service-due-in = Frist
service-send-link = Link senden
service-give-refund = Betrag erstatten
service-refund = Erstatten
service-charge-prepayment = Vorauszahlung von { $amount }
service-charge-fee = Gebühr von { $amount }
service-charge-refund = Erstattung von { $amount }
service-charge-pending = { $charge }: ausstehend
service-charge-failed = { $charge }: fehlgeschlagen
service-charge-unknown = { $charge }: Status unbekannt
service-charge-disputed = { $charge }: angefochten
service-print = Drucken
service-sheet-total =
    { $count ->
        [one] { $count } Gast, Stand: { $time }
       *[other] { $count } Gäste, Stand: { $time }
    }
service-sheet-notes = Notizen
service-unanswered = Unbeantwortet:
service-carried-over = Noch von gestern da, nicht mitgezählt

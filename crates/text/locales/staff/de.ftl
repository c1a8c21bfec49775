# What staff read in the bar, on their own page and in mail.

## The bar, and the page for an error

staff-stand = Empfang
staff-all-venues = Alle Restaurants
staff-tab-service = Service
staff-tab-guests = Gäste
staff-tab-reports = Berichte
staff-tab-settings = Einstellungen
staff-sign-out = Abmelden
staff-to-stand = Zum Empfang

## A member of staff's own page

staff-own-title = Ihre Einstellungen
staff-save = Speichern
staff-saved = Gespeichert
staff-own-mail = Ihre E-Mails
staff-venue-mail = E-Mails an das Restaurant
staff-sent-to = An { $address }.
staff-own-mail-help = Was das Team selbst einträgt, steht nur in der Tagesübersicht.
staff-venue-mail-help = Die Tagesübersicht kann die E-Mail zu jeder Reservierung ersetzen.
staff-no-venue-address = Das Restaurant hat noch keine E-Mail-Adresse.
staff-topic-digest = Eine Tagesübersicht jeden Morgen um 7 Uhr
staff-topic-bookings = Neue Reservierungen
staff-topic-changes = Änderungen und Stornierungen
staff-topic-requests = Anfragen
staff-topic-messages = Nachrichten von Gästen
staff-topic-trouble = Zahlungsprobleme und unzustellbare E-Mails
staff-mail-language = E-Mail-Sprache
staff-device = Dieses Gerät
staff-stand-language = Sprache der Oberfläche
staff-browser-language = Wie im Browser
staff-home-screen = Um den Empfang wie eine App zu öffnen, wählen Sie im Menü des Browsers „Zum Home-Bildschirm“ oder „Installieren“.
staff-feed = Ihr Kalender
staff-feed-help = Sehen Sie die Reservierungen in Google Kalender oder einem anderen Kalender. Wer die Adresse kennt, kann Namen, Zeiten
    und Personenzahlen lesen.
staff-feed-make = Geheime Adresse erstellen
staff-feed-copy = Kopieren Sie diese Adresse jetzt und fügen Sie sie Ihrem Kalender „per URL“ hinzu. Sie wird nicht noch einmal angezeigt.
staff-feed-made = Ihre Adresse ist seit dem { $date } aktiv.
staff-feed-replace = Ersetzen
staff-feed-end = Deaktivieren

## Mail: headlines, with no full stop

staff-mail-booked = Neue Reservierung
staff-mail-changed = Geänderte Reservierung
staff-mail-cancelled = Stornierte Reservierung
staff-mail-message = Nachricht von einem Gast
staff-mail-requested = Neue Anfrage zum Annehmen oder Ablehnen
staff-mail-offered = Bitte rufen Sie diesen Gast an, ein Tisch wird kurz für ihn freigehalten
staff-mail-paid = Ein Gast hat seinen Zahlungslink genutzt
staff-mail-charged = Ein Gast hat seine Gebühr bezahlt
staff-mail-refund-failed = Eine Erstattung ist fehlgeschlagen und steht dem Gast noch zu
staff-mail-fee-unpaid = Eine Gebühr konnte nicht abgebucht werden
staff-mail-charge-unknown = Bitte in Stripe prüfen, eine Abbuchung oder Erstattung blieb ohne Antwort
staff-mail-disputed = Eine Zahlung wurde angefochten, bitte in Stripe antworten
staff-mail-dispute-won = Eine Anfechtung ist beendet, die Zahlung bleibt bestehen
staff-mail-dispute-lost = Eine Anfechtung ist verloren, die Zahlung wurde zurückgebucht
staff-mail-other = Zu einer Reservierung

## Mail: labels, which a value follows

staff-label-name = Name:
staff-label-email = E-Mail:
staff-label-phone = Telefon:
staff-label-allergies = ALLERGIEN:
staff-label-diet = Ernährung:
staff-label-needs = Bedürfnisse:
staff-label-request = Wunsch:
staff-label-notes = Notizen:
staff-label-guest-notes = Zum Gast:
staff-label-payment = Stripe-Zahlung:
staff-label-failure = Stripe meldet:
staff-label-reason = Grund:
staff-label-reference = Referenz:
staff-link-stand = Zum Empfang:
staff-link-choices = E-Mails auswählen:
staff-sum = Betrag: { $amount }

## Mail or a text that did not reach a guest

staff-undelivered-mail = Eine E-Mail an einen Gast wurde nicht zugestellt
staff-undelivered-text = Eine SMS an einen Gast wurde nicht zugestellt
staff-undelivered-mail-to = Diese E-Mail an { $address } wurde nicht zugestellt:
staff-undelivered-text-to = Diese SMS an { $address } wurde nicht zugestellt:
staff-undelivered-retried = Der Versand wird erneut versucht.
staff-undelivered-given-up = Sie wird nicht erneut gesendet.
staff-undelivered-advice = Bitte erreichen Sie den Gast auf anderem Weg, oder korrigieren Sie seine Kontaktdaten.

## The morning digest

staff-digest-subject = { $day }: { $total }
staff-covers =
    { $count ->
        [one] { $count } Gast
       *[other] { $count } Gäste
    }
staff-parties =
    { $count ->
        [one] { $count } Reservierung
       *[other] { $count } Reservierungen
    }
staff-digest-closed = Das Restaurant ist heute geschlossen.
staff-digest-notes = Allergien und Notizen für heute
staff-digest-requests = Offene Anfragen
staff-digest-messages = Unbeantwortete Nachrichten
staff-digest-booked = Seit der letzten Übersicht reserviert
staff-digest-changed = Seit der letzten Übersicht geändert
staff-digest-cancelled = Seit der letzten Übersicht storniert
staff-digest-more = und { $count } mehr

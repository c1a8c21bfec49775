# German. Model-written; en.ftl has the notes.

language-name = Deutsch
language-menu = Sprache
date-at-time = { $date } um { $time }
guests =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
party-of =
    { $count ->
        [one] Für { $count } Person
       *[other] Für { $count } Personen
    }
confirmation-number = Reservierungsnummer { $number }

## Allergens, diets and needs

word-peanuts = Erdnüsse
word-tree_nuts = Schalenfrüchte
word-shellfish = Meeresfrüchte
word-fish = Fisch
word-molluscs = Weichtiere
word-eggs = Eier
word-milk = Milch
word-gluten = Gluten
word-soy = Soja
word-sesame = Sesam
word-celery = Sellerie
word-mustard = Senf
word-lupin = Lupinen
word-sulphites = Sulfite
word-vegetarian = vegetarisch
word-vegan = vegan
word-pescatarian = pescetarisch
word-halal = halal
word-kosher = koscher
word-gluten_free = glutenfrei
word-dairy_free = ohne Milchprodukte
word-low_sodium = salzarm
word-no_pork = ohne Schweinefleisch
word-no_alcohol = ohne Alkohol
word-wheelchair = Rollstuhl
word-high_chair = Hochstuhl

## What a booking may cost

paid-in-advance = Ein Betrag von { $amount } wird im Voraus bezahlt.
refund-until-time = Er wird erstattet, wenn Sie vor der reservierten Uhrzeit stornieren.
refund-never = Der Kauf ist endgültig: Bei einer Stornierung wird nichts erstattet.
refund-until-hours =
    { $count ->
        [one] Er wird einbehalten, wenn Sie weniger als { $count } Stunde vorher stornieren.
       *[other] Er wird einbehalten, wenn Sie weniger als { $count } Stunden vorher stornieren.
    }
minimum-spend = Es gilt ein Mindestumsatz von { $amount } für die Gruppe.
late-cancellation =
    { $count ->
        [one] Eine Stornierung weniger als { $count } Stunde vorher kostet { $amount }.
       *[other] Eine Stornierung weniger als { $count } Stunden vorher kostet { $amount }.
    }
late-change = Wegen der kurzfristigen Änderung kostet eine Stornierung mindestens { $amount }.
no-show = Bei Nichterscheinen berechnet das Restaurant { $amount }.
cancellation-rate =
    { $count ->
        [one] Eine Stornierung weniger als { $count } Stunde vorher kostet { $amount } pro Person.
       *[other] Eine Stornierung weniger als { $count } Stunden vorher kostet { $amount } pro Person.
    }
cancellation-rate-from =
    { $count ->
        [one] Eine Stornierung weniger als { $count } Stunde vorher kostet { $amount } pro Person, bei Gruppen ab { $size } Personen.
       *[other] Eine Stornierung weniger als { $count } Stunden vorher kostet { $amount } pro Person, bei Gruppen ab { $size } Personen.
    }
no-show-rate = Nichterscheinen kostet { $amount } pro Person.
no-show-rate-from = Nichterscheinen kostet { $amount } pro Person, bei Gruppen ab { $size } Personen.
pay-by = Diese Reservierung wird gebührenfrei storniert, wenn der Betrag von { $amount } nicht bis { $due } bezahlt ist.
card-by = Diese Reservierung wird gebührenfrei storniert, wenn bis { $due } keine Karte hinterlegt ist.
change-cut-off =
    { $count ->
        [one] Weniger als { $count } Stunde vorher kann nur noch das Restaurant Uhrzeit, Personenzahl oder Extras ändern.
       *[other] Weniger als { $count } Stunden vorher kann nur noch das Restaurant Uhrzeit, Personenzahl oder Extras ändern.
    }
menu-price = { $price } pro Person
menu-price-taxed = { $price } pro Person, mit Service und Steuern { $total }
menu-prepaid = Zahlung bei Reservierung.
menu-final-sale = Nicht erstattungsfähig.
receipt = Beleg
bill-other = Zahlung auf die Rechnung
bill-deposit = Anzahlung
bill-menu = Menü
bill-service = Service
bill-tax = Steuern
bill-total = Gesamt
bill-prepaid = Davon im Voraus

## Warnings

warn-cannot-cater = Das Restaurant kann nach eigenen Angaben Folgendes nicht berücksichtigen: { $needs }.
warn-access = Das Restaurant nennt keinen rollstuhlgerechten Tisch, der Zugang ist daher nicht zugesichert. Bitte fragen Sie vorher nach.
warn-no-texts = Dieser Dienst versendet keine SMS, an diese Nummer geht also nichts. Geben Sie eine E-Mail-Adresse an, oder bewahren Sie den Link auf und sehen
    Sie später nach.
warn-stranded = Öffnungszeiten oder Tische haben sich geändert, daher kann das Restaurant diese Reservierung vielleicht nicht einhalten. Bitte fragen Sie vor
    Ihrem Besuch nach.
warn-only-offered = Für einen Tisch im Restaurant { $restaurant } wäre eine Karte nötig, daher wird er Ihnen nur angeboten.
warn-booked-on-terms = Ein Tisch im Restaurant { $restaurant } wird zu dessen Bedingungen reserviert.
warn-booked-twice = Sie haben zu dieser Zeit auch anderswo einen Tisch. Bitte stornieren Sie den, den Sie nicht nutzen.

## Why there is no table

why-closed = Für diese Zeit nimmt das Restaurant keine Reservierungen an.
why-past = Diese Uhrzeit ist schon vorbei.
why-too-soon = Das Restaurant braucht mehr Vorlauf.
why-same-day = Das Restaurant nimmt für denselben Tag keine Online-Reservierungen an.
why-stopped = Das Restaurant nimmt dafür keine Online-Reservierungen mehr an.
why-too-far = Dieser Tag ist noch nicht reservierbar.
why-members-only = Diese Uhrzeit ist Mitgliedern des Restaurants vorbehalten.
why-request-only = Diese Uhrzeit vergibt das Restaurant selbst. Bitte senden Sie eine Anfrage oder eine Nachricht.
why-area-closed = Dieser Bereich ist dann geschlossen.
why-lone-seat = Damit bliebe am Tresen ein einzelner Platz frei, was das Restaurant nicht zulässt.
why-full = Zu dieser Zeit ist für Ihre Gruppe kein Tisch frei.
why-party-size = Für diese Gruppe lässt sich online kein Tisch reservieren.
opens-at = Dieser Tag ist ab { $when } reservierbar.

## Errors

sorry = Es tut uns leid
error = Etwas ist schiefgegangen. Es wurde nichts geändert, bitte versuchen Sie es erneut.
error-not_found = Dieser Link führt ins Leere. Vielleicht ist er unvollständig oder abgelaufen.
error-rate_limited = Zu viele Versuche. Bitte warten Sie etwas und versuchen Sie es erneut.
error-unavailable = Das ist gerade nicht möglich. Bitte versuchen Sie es gleich noch einmal.
error-idempotency_conflict = Sie haben dieses Formular bereits gesendet, und das gilt weiterhin. Spätere Änderungen wurden nicht gespeichert. Bitte teilen Sie
    sie dem Restaurant über den Link in Ihrer Bestätigung mit.
open-what-was-sent = Gesendete Angaben öffnen
lose-unsaved = Änderungen auf dieser Seite sind nicht gespeichert. Ohne sie fortfahren?
error-revision_conflict = Diese Reservierung hat sich geändert, seit Sie die Seite geöffnet haben. Bitte prüfen Sie sie und versuchen Sie es erneut.
error-invalid_transition = Das ist hier nicht mehr möglich. Bitte wenden Sie sich an das Restaurant.
error-duplicate_booking = Sie haben hier etwa für diese Zeit bereits einen Tisch angefragt.
error-hold_expired = Der Tisch wird nicht mehr für Sie freigehalten.
error-card_required = Dafür ist eine Karte nötig, die hier nicht angegeben werden kann. Schreiben Sie dem Restaurant, das Team hilft Ihnen weiter.
error-card_declined = Die Karte wurde abgelehnt. Es wurde nichts abgebucht.
error-fee_due = Eine Stornierung kostet jetzt { $amount }.
error-late-change = Dies ist eine kurzfristige Änderung. Dafür wird nichts berechnet oder erstattet, danach kostet eine Stornierung oder Nichterscheinen aber
    mindestens { $amount }.
wrong = Bitte prüfen Sie Ihre Angaben.
wrong-first_name = Bitte geben Sie einen Vornamen an.
wrong-last_name = Bitte geben Sie einen Nachnamen an.
wrong-email = Bitte geben Sie eine E-Mail-Adresse an, etwa ada@example.com.
wrong-phone = Bitte geben Sie eine vollständige Telefonnummer an. Ausländische Nummern beginnen mit + und der Ländervorwahl.
wrong-allows_texts = Bitte geben Sie eine E-Mail-Adresse an oder erlauben Sie SMS, damit wir Sie erreichen.
wrong-upgrades = Bitte wählen Sie genügend Menüs für Ihre Gruppe.
wrong-answers = Bitte beantworten Sie die Fragen des Restaurants.
wrong-date = Bitte wählen Sie ein Datum.
wrong-date_time = Bitte wählen Sie ein anderes Datum oder eine andere Uhrzeit.
wrong-party_size = Bitte geben Sie eine Personenzahl von 1 bis 200 an.
archived = { $restaurant } nimmt keine Reservierungen mehr an.

## Finding a restaurant

find-title = Tisch finden
find-query = Restaurant, Küche oder Ort
find-search = Suchen
find-more = Weitere Restaurants
find-nothing = Kein Restaurant hat einen passenden Tisch. Versuchen Sie andere Begriffe oder einen anderen Tag.
find-without-table = Ohne freien Tisch
find-other-times = Andere Zeiten und Warteliste
price-about = etwa { $price } pro Person
your-account = Ihr Konto
for-staff = Personal
manual = Handbuch

## Choosing a time

book-title = Tisch im Restaurant { $restaurant } reservieren
field-guests = Personen
field-party = Gruppe
field-date = Datum
field-time = Uhrzeit
guests-or-more =
    { $count ->
        [one] Ab { $count } Person
       *[other] Ab { $count } Personen
    }
wheelchair-table = Ein rollstuhlgerechter Tisch
show-times = Zeiten anzeigen
days = Tage
day-closed = Geschlossen
release-same-day = Reservierungen sind am selben Tag ab { $time } möglich.
release-ahead =
    { $count ->
        [one] Reservierungen sind am Vortag ab { $time } möglich.
       *[other] Reservierungen sind { $count } Tage vorher ab { $time } möglich.
    }
any-table = Beliebiger Tisch
area-minimum = Mindestumsatz: { $amount }.
times-deposit = Anzahlung von { $amount } für Ihre Gruppe.
times-card = Karte nötig. Sie wird nur belastet, falls eine Gebühr anfällt.
by-request = Anfrage
fully-booked = Dieser Tag ist ausgebucht.
closed-that-day = Das Restaurant ist an diesem Tag geschlossen.
nearest-times = Die nächsten freien Zeiten:
ask-restaurant = Beim Restaurant anfragen
wait-for-time = Auf eine andere Uhrzeit warten
time-wanted = Ihre Wunschzeit
send-a-request = Anfrage senden
join-waitlist = Auf die Warteliste
events = Veranstaltungen
on-sale-from = Im Verkauf ab { $when }
about = Über uns
see-menu = Zur Speisekarte
every-day = Täglich
hours = { $days }: { $first } bis { $last }
local-time = Es gilt die Ortszeit des Restaurants. Dort ist es jetzt { $time }.
privacy-notice = Datenschutzerklärung
venue-terms = Bedingungen
server-terms = Bedingungen des Buchungsdienstes

## A party's details

details-title = Ihr Tisch im Restaurant { $restaurant }
held-for = Wir halten Ihren Tisch noch frei für
hold-ran-out = Die Zeit ist abgelaufen. Ist der Tisch noch frei, können Sie trotzdem reservieren.
request-explained = Das Restaurant entscheidet darüber und schreibt Ihnen.
waitlist-explained = Wird ein Tisch frei, halten wir ihn für Sie frei und schreiben Ihnen.
field-first-name = Vorname
field-last-name = Nachname
field-email = E-Mail
field-phone = Telefon
email-help = Für Ihre Bestätigung
phone-help = Bitte mindestens eines von beiden angeben
flexibility = Wie viel früher oder später ginge es auch?
flexible-30 = Eine halbe Stunde
flexible-60 = Eine Stunde
flexible-120 = Zwei Stunden
flexible-0 = Keine andere Uhrzeit
auto-accept = Für mich reservieren, sobald ein Tisch frei wird
choose-some = Wählen Sie { $count }
upgrade-prepaid = Zahlung im Voraus
upgrade-prepaid-taxed = Zahlung im Voraus: { $amount } mit Service und Steuern
upgrades-prepaid = Manche Optionen sind im Voraus zu bezahlen.
cannot-cater = Das Restaurant kann Folgendes nicht berücksichtigen: { $needs }.
needs-title = Allergien, Ernährung und Bedürfnisse
allergies = Allergien
other-allergies = Weitere Allergien
diets-and-needs = Ernährung und Bedürfnisse
special-request = Sollten wir noch etwas wissen?
consent-texts = { $restaurant } darf mir SMS zu dieser Reservierung senden. Ich kann das jederzeit mit der Antwort STOP beenden.
consent-marketing = { $restaurant } darf mir Neuigkeiten und Angebote per E-Mail senden. Ich kann das jederzeit widerrufen.
cancelling-free = Die Stornierung ist kostenlos.
waiting-free = Das Warten kostet nichts: Dies gilt erst, wenn Sie einen Tisch annehmen.
grace =
    { $count ->
        [one] Wir halten Ihren Tisch { $count } Minute über die reservierte Zeit hinaus frei.
       *[other] Wir halten Ihren Tisch { $count } Minuten über die reservierte Zeit hinaus frei.
    }
book-table = Diesen Tisch reservieren
send-request = Anfrage senden
other-time = Andere Uhrzeit wählen

## After sending them

done-booked = Ihr Tisch ist reserviert
done-requested = Ihre Anfrage wurde gesendet
done-waiting = Sie stehen auf der Warteliste
not-a-booking-yet = Dies ist noch keine Reservierung.
we-will-write = Wir schreiben Ihnen.
add-to-calendar = Zum Kalender hinzufügen
manage-link = Ändern, stornieren oder uns schreiben
enquiry-link = Stand ansehen
one-more-step = Nur noch ein Schritt
confirm-by-mail =
    { $count ->
        [one] Wir haben Ihnen eine E-Mail gesendet. Bitte bestätigen Sie binnen { $count } Minute über den Link darin. Bis dahin ist nichts reserviert.
       *[other] Wir haben Ihnen eine E-Mail gesendet. Bitte bestätigen Sie binnen { $count } Minuten über den Link darin. Bis dahin ist nichts reserviert.
    }
confirm-by-text =
    { $count ->
        [one] Wir haben Ihnen eine SMS gesendet. Bitte bestätigen Sie binnen { $count } Minute über den Link darin. Bis dahin ist nichts reserviert.
       *[other] Wir haben Ihnen eine SMS gesendet. Bitte bestätigen Sie binnen { $count } Minuten über den Link darin. Bis dahin ist nichts reserviert.
    }
card-needed = Für diese Reservierung ist eine Karte nötig. Ihr Tisch wird so lange freigehalten und gleich danach reserviert.
card-go-on = Bedingungen ansehen und fortfahren

## Managing a booking

manage-title = Ihre Reservierung im Restaurant { $restaurant }
state-passed = Der Termin dieser Reservierung ist vorbei.
state-held = Ihr Tisch wird für Sie freigehalten.
state-unpaid = Diese Reservierung ist storniert, da die Zahlung nicht rechtzeitig einging.
state-booked = Bitte bestätigen Sie, dass Sie kommen.
state-confirmed = Ihr Tisch ist reserviert.
state-thanks = Danke für Ihre Bestätigung.
state-came = Danke für Ihren Besuch.
state-cancelled = Diese Reservierung ist storniert.
state-missed = Diese Reservierung wurde nicht wahrgenommen.
state-unknown = Das Restaurant hat noch nicht geantwortet. Bitte reservieren Sie nicht erneut, sondern sehen Sie gleich wieder hier nach.
fee-is = Die Gebühr beträgt { $amount }.
fee-counts-prepayment = Ihre Vorauszahlung wird darauf angerechnet.
go-and-pay = Bedingungen ansehen und { $amount } zahlen
go-and-leave-card = Bedingungen ansehen und Karte hinterlegen
refund-sent = Ein Betrag von { $amount } wurde auf Ihre Karte erstattet.
refund-failed = Eine Erstattung von { $amount } ist fehlgeschlagen. Das Restaurant ist informiert und bringt das in Ordnung.
refund-pending = Eine Erstattung von { $amount } ist noch nicht bestätigt.
fee-failed = Eine Gebühr von { $amount } konnte nicht von Ihrer Karte abgebucht werden.
fee-paid = Sie haben eine Gebühr von { $amount } bezahlt.
prepayment-paid = Sie haben { $amount } im Voraus bezahlt.
payment-disputed = Ihre Zahlung von { $amount } wurde bei Ihrer Bank angefochten.
saved-change = Ihre Reservierung wurde geändert.
saved-write = Ihre Nachricht wurde gesendet.
saved-consents = Ihre Auswahl wurde gespeichert.
label-name = Name
label-area = Bereich
label-menu = Menü
label-upgrades = Extras
label-request = Ihr Wunsch
times-are-local = Es gilt die Ortszeit des Restaurants.
confirm-coming = Unser Kommen bestätigen
change-title = Ändern
field-date-time = Datum und Uhrzeit
contact-title = Name oder Kontaktdaten korrigieren
field-language = Sprache für E-Mails und SMS
change-submit = Reservierung ändern
change-accept = Akzeptieren und ändern
change-leave = Nichts ändern
take-instead = Stattdessen wäre möglich:
cancel-title = Stornieren
cancel-link = Reservierung stornieren
cancel-question = Diese Reservierung stornieren?
cancel-yes = Ja, stornieren
cancel-yes-free = Ja, kostenlos stornieren
cancel-yes-pay = Ja, stornieren und { $amount } zahlen
cancel-yes-prepaid = Ja, für insgesamt { $amount } stornieren
cancel-no = Nein, behalten
messages = Nachrichten
message-from-you = Sie
write-label = Dem Restaurant schreiben
write-send = Senden
consents-title = SMS und Neuigkeiten
consents-save = Auswahl speichern

## Requests and the waitlist

offer-held = Ein Tisch ist frei geworden und wird bis { $until } für Sie freigehalten.
offer-take = Reservieren
offer-take-card = Mit Karte reservieren
enquiry-requested = Das Team hat Ihre Anfrage noch nicht beantwortet.
enquiry-waiting = Sie stehen auf der Warteliste.
enquiry-books-itself = Wird ein Tisch frei, wird er für Sie reserviert.
enquiry-will-write = Wir schreiben Ihnen, wenn ein Tisch frei wird.
enquiry-unconfirmed = Haben Sie diesen Tisch angefragt?
enquiry-declined = Leider haben wir diesmal keinen Tisch für Sie.
enquiry-replaced = Diese Anfrage wurde zurückgezogen oder durch einen neueren Link ersetzt.
enquiry-withdrawn = Sie warten nicht mehr auf einen Tisch.
enquiry-expired = Diese Anfrage ist abgelaufen.
not-a-booking = Dies ist keine Reservierung.
confirm-booking = Ja, reservieren
confirm-request = Ja, Anfrage senden
confirm-waitlist = Ja, auf die Warteliste
would-do-too = Auch der erste freie Tisch aus dieser Auswahl wäre recht:
still-waiting-for = Sie warten noch auf:
enquiry-leave = Wir möchten keinen Tisch mehr
find-other-time = Andere Uhrzeit finden

## Paying

pay-title = Zahlung
pay-credit = Guthaben von { $amount }
pay-fee-due = Der für diese Reservierung fällige Betrag von { $amount } konnte nicht von Ihrer Karte abgebucht werden. Bitte zahlen Sie ihn hier.
pay-held-until = Der Tisch wird bis { $until } für Sie freigehalten.
pay-held = Der Tisch wird einige Minuten für Sie freigehalten.
pay-not-held = Der Tisch wird nicht mehr freigehalten. Ist er noch frei, bekommen Sie ihn, andernfalls erhalten Sie gezahltes Geld zurück.
pay-accepts = Wenn Sie fortfahren, akzeptieren Sie diese Bedingungen und dass etwaige Gebühren von Ihrer Karte abgebucht werden.
pay-save-card = Diese Karte für die Agenten von { $email } speichern
pay-submit = { $amount } zahlen
pay-leave-card = Karte hinterlegen
pay-give-up = Nicht zahlen und den Tisch freigeben
pay-charging = Ihre Zahlung wird gerade bestätigt. Bitte zahlen Sie nicht erneut, sondern sehen Sie gleich wieder hier nach.
pay-unavailable = Der Zahlungsdienst ist gerade nicht erreichbar. Es wurde nichts abgebucht.
pay-look-again = Aktualisieren
pay-fee-done = Vielen Dank. Die Gebühr ist bezahlt.
pay-credit-done = Das Guthaben wurde gutgeschrieben.
pay-refunded = Dieser Tisch konnte nicht mehr reserviert werden. Gezahltes Geld geht auf Ihre Karte zurück.
pay-fee-ended = Dieser Link gilt nicht mehr. Ob noch etwas offen ist, sagt Ihnen das Restaurant.
pay-request-ended = Dieser Link gilt nicht mehr. Den Stand Ihrer Reservierung finden Sie in unserer letzten Nachricht.
pay-ended = Dieser Link gilt nicht mehr, und es wurde darüber nichts reserviert. Gezahltes Geld geht auf Ihre Karte zurück.

## Signing in, and connecting an agent

account-title = Anmeldung zu Ihren Reservierungen
sign-in = Anmelden
sign-in-agent = Ein Agent, der sich „{ $agent }“ nennt, möchte auf Ihre Reservierungen zugreifen.
sign-in-account = Sehen Sie Ihre Reservierungen und die damit verbundenen Agenten.
sign-in-email = Ihre E-Mail-Adresse
sign-in-email-or-phone = Ihre E-Mail-Adresse oder Handynummer
sign-in-phone = Ihre Handynummer
sign-in-phone-help = Nummern bitte mit + und Ländervorwahl angeben
send-code = Code senden
check-mail = Sehen Sie in Ihre E-Mails
check-texts = Sehen Sie in Ihre SMS
code-sent = Ein Code ist unterwegs an { $address }. Geben Sie ihn hier ein und nennen Sie ihn niemandem.
code-label = Code
code-continue = Weiter
code-again = Neuen Code anfordern
code-wrong = Dieser Code ist falsch.
code-spent = Zu viele falsche Codes. Bitte fordern Sie einen neuen an.
code-subject = Ihr Anmeldecode
code-is = Ihr Code lautet { $code }
code-advice = Er gilt zehn Minuten. Geben Sie ihn nur auf der Anmeldeseite ein und nennen Sie ihn nie einem Assistenten oder sonst jemandem.
code-ignore = Falls Sie ihn nicht angefordert haben, tun Sie bitte nichts.
connect-question = { $agent } verbinden?
connect-caution = Diesen Namen gibt der Agent selbst an. Fahren Sie nur fort, wenn Sie ihn gerade um die Verbindung gebeten haben.
connect-returns = Ihre Antwort geht an { $place }.
connect-may = Für { $addresses } kann er dann:
connect-may-profile = Ihren Namen, Ihre Kontaktdaten, Ernährungsweisen und Allergien lesen
connect-may-bookings = Ihre Reservierungen und Mitgliedschaften in allen Restaurants hier lesen
connect-may-book = für Sie reservieren, ändern und stornieren, wofür Gebühren anfallen können
connect-may-edit = Ihr Profil ändern
connect-approve = Erlauben
connect-deny = Ablehnen
connected = Verbunden
connected-next = Sie können diese Seite schließen. Die Verbindung können Sie in Ihrem Konto beenden.
not-connected = Nicht verbunden
not-connected-next = Der Agent hat nichts erhalten. Sie können diese Seite schließen.
add-email = Reservierungen unter Ihrer E-Mail-Adresse hinzufügen
add-phone = Reservierungen unter Ihrer Telefonnummer hinzufügen
your-bookings = Ihre Reservierungen
no-bookings = Sie haben keine anstehenden Reservierungen.
agents = Verbundene Agenten
agent-reads = Darf nur lesen, seit { $date }
agent-books = Darf lesen und reservieren, seit { $date }
agent-disconnect = Trennen
no-agents = Es ist kein Agent verbunden.

## Mail and texts: headlines, with no full stop

mail-booked = Ihr Tisch ist reserviert
mail-changed = Ihre Reservierung wurde geändert
mail-cancelled = Ihre Reservierung ist storniert
mail-reminder = Erinnerung an Ihre Reservierung
mail-message = Eine Nachricht zu Ihrer Reservierung
mail-requested = Ihre Anfrage liegt dem Team vor und ist noch keine Reservierung
mail-declined = Leider haben wir diesmal keinen Tisch für Sie
mail-waitlisted = Sie stehen auf der Warteliste
mail-on-the-list = Sie stehen auf der Liste
mail-table-ready = Ihr Tisch ist bereit
door-come = Bitte kommen Sie zum Empfang.
door-wait = { $count ->
    [0] Ihr Tisch ist gleich bereit.
    [one] Die Wartezeit beträgt etwa eine Minute.
   *[other] Die Wartezeit beträgt etwa { $count } Minuten.
} Wir schreiben Ihnen, sobald es so weit ist.
mail-offered = Ein Tisch ist frei geworden
mail-offer-missed = Der für Sie freigehaltene Tisch wurde wieder freigegeben
mail-to-confirm = Bitte bestätigen Sie, dass Sie diesen Tisch angefragt haben
mail-pay = Bitte zahlen Sie, damit Ihre Reservierung bestehen bleibt
mail-card = Bitte hinterlegen Sie eine Karte, damit Ihre Reservierung bestehen bleibt
mail-pay-reminder = Erinnerung: Ihre Reservierung ist noch nicht bezahlt
mail-card-reminder = Erinnerung: Für Ihre Reservierung fehlt noch eine Karte
mail-paid = Vielen Dank, Ihr Tisch ist reserviert
mail-area-closed = Der gewählte Bereich ist geschlossen
mail-charged = Von Ihrer Karte wurde eine Gebühr abgebucht
mail-refunded = Eine Erstattung auf Ihre Karte ist unterwegs
mail-prepayment-kept = Wir haben Sie vermisst, Ihre Vorauszahlung wird einbehalten
mail-not-booked = Leider kam Ihre Zahlung zu spät, um den Tisch zu reservieren oder umzubuchen
mail-refund-failed = Ihre Erstattung ist fehlgeschlagen, wir bringen das in Ordnung
mail-fee-unpaid = Eine Gebühr konnte nicht von Ihrer Karte abgebucht werden

## Mail and texts: the words of the link, with no full stop

link-take-offer = Annehmen oder ablehnen
link-pay = Hier Reservierung sichern
link-manage = Ändern, stornieren oder uns schreiben
link-confirm-coming = Bitte bestätigen Sie Ihr Kommen oder stornieren Sie
link-confirm = Hier bestätigen
link-reply = Lesen und antworten
link-enquiry = Stand ansehen oder zurückziehen
link-pay-fee = Bitte hier bezahlen
link-details = Die Details

## Mail and texts: the rest

held-until = Er wird bis { $until } für Sie freigehalten.
cancelled-after = Danach wird die Reservierung gebührenfrei storniert.
confirm-within =
    { $count ->
        [one] Reserviert wird nur, wenn Sie binnen { $count } Minute bestätigen.
       *[other] Reserviert wird nur, wenn Sie binnen { $count } Minuten bestätigen.
    }
offer-missed = Sie stehen für diese Uhrzeit nicht mehr auf der Warteliste.
unpaid = Die erbetene Zahlung ging nicht rechtzeitig ein. Es fällt keine Gebühr an.
area-closed-moved = Leider ist der Bereich „{ $area }“ dann geschlossen. Sie haben zur selben Zeit einen Tisch in einem anderen Teil des Restaurants. Die
    Stornierung ist kostenlos.
area-closed-no-table = Leider ist der Bereich „{ $area }“ dann geschlossen. Wir haben noch keinen anderen Tisch für Sie und melden uns. Die Stornierung ist
    kostenlos.
area-is = Bereich: { $area }
enquiry-number = Anfrage { $number }
payment-number = Zahlung { $number }
sum-fee = Gebühr: { $amount }
sum-refund = Erstattung: { $amount }
sum-to-refund = Zu erstatten: { $amount }
sum-kept = Einbehalten: { $amount }
sum-to-pay = Zu zahlen: { $amount }
changed-time = Bisheriger Termin: { $before }.
changed-size = Bisherige Personenzahl: { $before }.
changed-area = Der Bereich hat sich geändert.
changed-upgrades = Die Extras haben sich geändert.
changed-needs = Ihre Angaben zu Allergien, Ernährung oder Wünschen wurden aktualisiert.
changed-contact = Name oder Kontaktdaten wurden aktualisiert.
reply-stop = Keine SMS mehr? Antworten Sie STOP.
calendar-title =
    { $count ->
        [one] { $restaurant }, { $count } Person
       *[other] { $restaurant }, { $count } Personen
    }

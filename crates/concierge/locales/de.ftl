### The concierge's messages in German. Model-written.

## Lists, days and times

list-and = { $first } und { $last }
list-or = { $first } oder { $last }
quoted = „{ $words }“
people = { $count ->
    [one] eine Person
   *[other] { $count } Personen
}
day = { $weekday }, { $count }. { $month }
on-day = am { $day }
at-times = um { $times } Uhr
between-times = zu mehreren Zeiten zwischen { $first } und { $last } Uhr
on-day-at-times = am { $day } { $times }
weekday-1 = Montag
weekday-2 = Dienstag
weekday-3 = Mittwoch
weekday-4 = Donnerstag
weekday-5 = Freitag
weekday-6 = Samstag
weekday-7 = Sonntag
month-1 = Januar
month-2 = Februar
month-3 = März
month-4 = April
month-5 = Mai
month-6 = Juni
month-7 = Juli
month-8 = August
month-9 = September
month-10 = Oktober
month-11 = November
month-12 = Dezember

table = für { $people } im Restaurant { $restaurant } { $when }

## Understanding

other-language = Ich spreche Englisch, Französisch, Deutsch, Spanisch und Italienisch. Was Sie in einer anderen Sprache schreiben, geht unverändert an das Restaurant.
not-understood = Das habe ich leider nicht verstanden.
welcome = Gern geschehen.
help = Ich finde und reserviere Tische, beantworte Fragen zu den Restaurants und ändere oder storniere, was ich reserviert habe.
bad-email = Diese E-Mail-Adresse kann nicht stimmen, daher habe ich sie nicht verwendet.
bad-phone = Diese Telefonnummer kann nicht stimmen, daher habe ich sie nicht verwendet.
bad-name = Dieser Name ist zu lang, daher habe ich ihn nicht verwendet.
notes-full = So viel passt nicht in eine Reservierung, daher kann ich nicht alles weitergeben.
notes-dropped = Ich habe die Anmerkungen entfernt.

## Questions to the diner

ask-place = Wo möchten Sie essen?
ask-which-place = Welchen Ort meinen Sie: { $places }?
ask-town = Diesen Ort kenne ich nicht. In welcher Stadt liegt er?
ask-phone = Diese Telefonnummer kann nicht stimmen. Wie lautet sie mit Ländervorwahl?
ask-email = Dieses Restaurant braucht für die Reservierung eine E-Mail-Adresse. Wie lautet Ihre?
ask-missing = Bitte nennen Sie mir { $missing }.
missing-day = den Tag
missing-time = die Uhrzeit
missing-party = die Personenzahl
ask-either = Meinen Sie { $choices }?
ask-day = An welchem Tag genau?
ask-past-day = Dieser Tag ist schon vorbei. An welchem Tag möchten Sie kommen?
ask-time = Um wie viel Uhr?
ask-party = Wie viele Personen sind Sie insgesamt?
ask-number = Meinen Sie „{ $people }“ oder „um { $count } Uhr“?
ask-option = Welches? Bitte nennen Sie den Namen oder die Nummer.
ask-first-name = Sie haben mehrere genannt. Welches soll ich zuerst versuchen?
ask-allergy = Um welche Allergie handelt es sich? Ich gebe dem Restaurant Bescheid.
ask-guest-name = Auf welchen Namen darf ich reservieren?
ask-what-to-change = Es ist nichts reserviert. Was soll ich ändern: das Restaurant, den Tag, die Uhrzeit oder die Personenzahl?
ask-what-next = Was möchten Sie tun?

## Searching

option-alone = { $restaurant } hat { $when } einen Tisch für { $people }.
options-found = Ich habe { $count } Restaurants mit einem Tisch für { $people } gefunden.
options-found-on-day = Ich habe { $count } Restaurants mit einem Tisch für { $people } am { $day } gefunden.
option-numbered = Nummer { $number }: { $restaurant }, { $when }.
options-more = { $count ->
    [one] Es gibt noch ein weiteres.
   *[other] Es gibt noch { $count } weitere.
}
ask-take-it = Möchten Sie diesen Tisch?
ask-which-time = Welche Uhrzeit möchten Sie?
ask-which-option = Welches möchten Sie?
booking-stands = Ihre Reservierung bleibt bestehen, bis Sie eine Änderung bestätigen.
no-table = Ich habe keinen Tisch gefunden, den ich reservieren kann. Versuchen Sie es bitte mit einem anderen Ort, einer anderen Personenzahl oder einem anderen Tag.
stale-option = Das steht gerade nicht zur Auswahl.
no-other-options = Ich habe kein weiteres Restaurant mit einem freien Tisch gefunden.
other-cuisines = Mit dieser Küche habe ich nichts mehr gefunden, daher habe ich nach anderen gesucht.
unknown-cuisine = Ich kenne dort kein Restaurant mit dieser Küche.
unknown-restaurant = Ich kenne dort kein Restaurant namens { $name }.
unknown-place = In { $name } kenne ich keine Restaurants, daher suche ich in der Nähe von { $place }.
provider-silent = Der Anbieter { $name } hat nicht geantwortet, daher fehlen seine Restaurants.
nearest-times = Zu dieser Uhrzeit ist nichts frei. Diese Zeiten liegen am nächsten.
time-not-free = Zu dieser Uhrzeit ist nichts frei.
time-gone = Diese Uhrzeit wurde gerade vergeben.
table-gone = Dieser Tisch ist nicht mehr zu haben, daher wurde nichts geändert.
nearest-time = Das ist die nächstgelegene freie Uhrzeit.
nothing-there = Dieses Restaurant hat keinen Tisch, der zu Ihrer Gruppe und Ihren Bedürfnissen passt.
why-closed = { $restaurant } empfängt zu dieser Zeit keine Gäste.
why-past = Diese Uhrzeit ist schon vorbei.
why-too-soon = { $restaurant } braucht mehr Vorlauf.
why-too-far = { $restaurant } nimmt so weit im Voraus noch keine Reservierungen an.
opens-at = Reservieren kann man ab { $day } um { $time } Uhr.
why-same-day = { $restaurant } nimmt am selben Tag keine Online-Reservierungen an.
why-stopped = { $restaurant } nimmt dafür keine Online-Reservierungen mehr an.
why-members = { $restaurant } vergibt diese Uhrzeit nur an Mitglieder.
why-full = { $restaurant } ist zu dieser Zeit ausgebucht.
why-area-closed = Bei { $restaurant } ist dieser Bereich dann geschlossen.
why-lone-seat = Damit bliebe am Tresen ein einzelner Platz frei, was { $restaurant } nicht zulässt.
why-request = { $restaurant } nimmt diese Reservierung nur als Anfrage an, die das Team dann beantwortet.
why-party-size = { $restaurant } hat keinen Tisch, den ich für diese Personenzahl reservieren kann.
why-card = { $restaurant } verlangt für diese Gruppe eine Zahlungskarte, und ich kann keine entgegennehmen.
cannot-cater = Das Restaurant gibt an, dass es darauf nicht eingehen kann.
hint-waitlist = Sie können sich auch auf die Warteliste setzen lassen.
hint-area = Im Bereich { $area } ist noch Platz, wenn Sie danach fragen.
hint-request = Auf Wunsch kann ich auch eine Anfrage senden.

## Summaries

summary-new = Soll ich einen Tisch { $table } auf den Namen { $name } reservieren?
summary-change = Soll ich Ihre Reservierung auf einen Tisch { $table } umbuchen?
summary-leaving = Ihre Reservierung im Restaurant { $restaurant } storniere ich dann.
summary-email = Die Bestätigung geht an { $email }.
summary-area = Der Tisch steht im Bereich { $area }.
summary-no-area = Diesen Platz kann ich nicht zusagen, aber ich frage danach.
summary-card = Dafür ist eine Zahlungskarte nötig.
summary-notices = Es gelten die Bedingungen in den Hinweisen des Restaurants.
say-yes = Sagen Sie zum Bestätigen bitte „Ja“.
nothing-done-yet = Ich habe noch nichts veranlasst.
will-tell = Ich teile dem Restaurant mit: { $needs }.
will-pass-on = Ich gebe Ihre Nachricht weiter: { $words }.
was-told = Dem Restaurant wurde mitgeteilt: { $needs }.
was-passed-on = Das Restaurant hat Ihre Nachricht erhalten: { $words }.
allergy-to = Allergie: { $foods }
book-silent = Das Reservierungssystem des Restaurants hat nicht geantwortet. Es wurde nichts geändert. Bitte wählen Sie erneut.
refused = Das Restaurant hat abgelehnt. { $reason }

## Money

paid-final-sale = Ein Betrag von { $amount } ist im Voraus zu zahlen. Der Kauf ist endgültig: Bei einer Stornierung wird nichts erstattet.
paid-refundable = Ein Betrag von { $amount } ist im Voraus zu zahlen. Er wird erstattet, wenn Sie vor Beginn der Reservierung stornieren.
minimum-spend = Es gilt ein Mindestumsatz von { $amount }.
set-menu = Alle Gäste erhalten das Menü „{ $menu }“.
set-menu-priced = Alle Gäste erhalten das Menü „{ $menu }“ zu { $price } pro Person.
set-menu-taxed = Alle Gäste erhalten das Menü „{ $menu }“ zu { $price } pro Person, mit Service und Steuern { $total }.
pay-by = Sie wird storniert, wenn Sie nicht bis { $day } um { $time } über den Link des Restaurants { $amount } zahlen.
card-by = Sie wird storniert, wenn Sie nicht bis { $day } um { $time } über den Link des Restaurants eine Karte hinterlegen.
paid-in-advance = Ein Betrag von { $amount } ist im Voraus zu zahlen. Er wird einbehalten, wenn Sie weniger als { $hours } Stunden vorher stornieren.
late-cancellation = Eine Stornierung weniger als { $hours } Stunden vorher kostet { $amount }.
late-change = Da die Reservierung kurzfristig geändert wurde, kostet eine Stornierung mindestens { $amount }.
no-show = Bei Nichterscheinen berechnet das Restaurant { $amount }.
cancelling-costs = Eine Stornierung kostet jetzt { $amount }.
cancelling-is-free = Eine Stornierung ist jetzt kostenlos.
own-policy = Es gelten die Stornobedingungen des Restaurants.
fee-was = Die Gebühr beträgt { $amount }.
no-fee = Es fällt keine Gebühr an.
amount-a-guest = { $amount } pro Person
from-party-size = Das gilt ab { $size } Personen.
fees-vary = Im Restaurant { $restaurant } ist für manche Tische eine Karte oder eine Zahlung nötig. Das sage ich Ihnen vor der Buchung.
no-fees-at = { $restaurant } verlangt weder eine Anzahlung noch Stornogebühren.

## Bookings

booked = Ihr Tisch { $table } ist reserviert. Die Reservierungsnummer lautet { $number }.
booking-seated = Sie haben im Restaurant { $restaurant } Platz genommen. Die Reservierungsnummer lautet { $number }.
booking-over = Ihre Reservierung { $table } ist abgeschlossen. Die Nummer lautete { $number }.
booking-no-show = Das Restaurant hat Ihre Reservierung { $table } als nicht wahrgenommen vermerkt. Die Nummer lautet { $number }.
nothing-changed = Es wurde nichts geändert.
nothing-booked = Es ist noch nichts reserviert.
second-table = Für einen zweiten Tisch beginnen Sie bitte ein neues Gespräch.
outcome-unknown = Ich weiß noch nicht, ob das Restaurant das erhalten hat. Bitte reservieren Sie nicht noch einmal, sondern rufen Sie dieses Gespräch in Kürze wieder auf.
order-failed = Die Reservierung hat nicht geklappt. Bitte wählen Sie erneut.
needs-card = Für den Tisch { $table } ist eine Zahlungskarte nötig. { $terms } Bitte öffnen Sie den Zahlungslink. Der Tisch wird so lange freigehalten und ist reserviert, sobald das erledigt ist.
confirm-by-link = Das Restaurant hat Ihnen einen Link geschickt. Der Tisch { $table } ist erst reserviert, wenn Sie dort bestätigen.
ask-cancel = Soll ich Ihre Reservierung { $table } stornieren?
cancelled = Ihre Reservierung { $table } ist storniert.
search-ended = Ich habe die Suche beendet. Es wurde nichts reserviert.
ask-booking-number = Zu diesem Gespräch gibt es keine Reservierung, daher habe ich nichts storniert. Wie lautet die Reservierungsnummer?
booking-out-of-reach = Ich kann die Reservierung { $number } hier nicht öffnen, daher wurde sie weder geändert noch storniert. Bitte nutzen Sie den Link in der Bestätigung oder rufen Sie das Restaurant an.
earlier-cancelled = Ihre bisherige Reservierung im Restaurant { $restaurant } ist storniert.
earlier-stands = Ihre bisherige Reservierung im Restaurant { $restaurant } mit der Nummer { $number } konnte ich nicht stornieren. Bitte nutzen Sie den Link in der Bestätigung oder rufen Sie das Restaurant an.

## Telling the restaurant

ask-pass-on = Soll ich Folgendes an { $restaurant } weitergeben: { $words }?
message-sent = Ich habe dem Restaurant { $restaurant } mitgeteilt: { $words }.
not-passed-on = Das konnte ich nicht weitergeben. Bitte sagen Sie dem Restaurant { $restaurant } selbst Bescheid.
details-changed = Die Reservierung läuft jetzt auf den Namen { $name }, mit diesen Kontaktdaten: { $addresses }.

## The waitlist and requests

ask-waitlist = Soll ich Sie dort auf die Warteliste setzen?
ask-request = Soll ich eine Anfrage dorthin senden?
ask-leave = Soll ich Sie von der Warteliste im Restaurant { $restaurant } nehmen?
ask-withdraw = Soll ich Ihre Anfrage an { $restaurant } zurückziehen?
enquiry-needs-venue = Bei welchem Restaurant soll ich anfragen?
waiting = Sie stehen auf der Warteliste für einen Tisch { $table }. Das ist keine Reservierung: Das Restaurant meldet sich, wenn ein Tisch frei wird.
request-sent = Ihre Anfrage { $table } wurde gesendet. Das ist keine Reservierung: Das Team wird zu- oder absagen.
enquiry-unconfirmed = Das Restaurant hat Ihnen einen Link geschickt. Ihr Tischwunsch { $table } gilt, sobald Sie dort bestätigen.
cannot-text = Ihnen kann keine SMS geschickt werden, daher ruft das Restaurant vielleicht an.
offer-open = Ein Tisch { $table } ist frei geworden. Sagen Sie mir bitte, ob Sie ihn möchten.
offer-came = Ein Tisch ist frei geworden.
offer-declined = Ich habe den Tisch nicht angenommen. Er geht an die nächsten Gäste, wenn das Angebot abläuft oder Sie die Warteliste verlassen.
offer-lapsed = Das Angebot für den Tisch ist abgelaufen.
left-waitlist = Sie stehen nicht mehr auf der Warteliste des Restaurants { $restaurant }.
request-withdrawn = Ihre Anfrage an { $restaurant } ist zurückgezogen.
enquiry-declined = { $restaurant } hat abgesagt.
enquiry-ended = Sie sind im Restaurant { $restaurant } nicht mehr für einen Tisch vorgemerkt.
enquiry-booked = Auch { $restaurant } hat Ihnen einen Tisch reserviert, unter der Nummer { $number }.
still-waiting = Sie warten außerdem noch auf einen Tisch im Restaurant { $restaurant }. Um das zu beenden, sagen Sie „Nehmen Sie mich von der Warteliste“.
not-waiting = In diesem Gespräch stehen Sie auf keiner Warteliste.

## Answers

which-restaurant = Bitte sagen Sie mir, welches Restaurant Sie meinen.
address = { $restaurant } hat die Adresse { $address }.
address-unknown = Die Adresse von { $restaurant } kenne ich nicht.
phone = Die Telefonnummer von { $restaurant } lautet { $phone }.
phone-unknown = Die Telefonnummer von { $restaurant } kenne ich nicht.
price = Ein Essen im Restaurant { $restaurant } kostet etwa { $price } pro Person.
price-unknown = Die Preise von { $restaurant } kenne ich nicht.
hours = { $restaurant } empfängt Sie { $hours }.
hours-range = von { $first } bis { $last } Uhr
hours-on = { $days } { $hours }
every-day = täglich
weekdays-from-to = { $first } bis { $last }
closed-weekdays = Das Restaurant hat { $days } geschlossen.
closed-on-day = { $restaurant } hat am { $day } geschlossen.
hours-unknown = Die Öffnungszeiten von { $restaurant } kenne ich nicht.
cuisine = { $restaurant } bietet diese Küche: { $cuisine }.
cuisine-unknown = Ich weiß nicht, welche Küche { $restaurant } bietet.
menu = Die Speisekarte von { $restaurant } finden Sie unter { $link }.
menu-unknown = Die Speisekarte von { $restaurant } habe ich nicht.
photo = Ein Foto von { $restaurant } finden Sie unter { $link }.
photo-unknown = Ich habe keine Fotos von { $restaurant }.
distance = { $restaurant } ist { $km } km von { $place } entfernt.
distance-unknown = Ich weiß nicht, wie weit { $restaurant } entfernt ist.
venue-says = { $restaurant } schreibt: { $words }
fact = Zum Thema { $topic } schreibt { $restaurant }: { $words }
listed-as = Im Eintrag von { $restaurant } steht: { $tags }.
cannot-cater-for = { $restaurant } kann nach eigenen Angaben auf Folgendes nicht eingehen: { $needs }.
has-area = { $restaurant } hat Tische im Bereich { $area }.
has-access = { $restaurant } hat rollstuhlgerechte Tische.
subject-unknown = Für { $restaurant } habe ich zu diesem Punkt keine Angaben: { $subject }.
tell-me-need = Wenn Sie das brauchen, sagen Sie es mir, und ich gebe es weiter.
cheapest = Am günstigsten ist { $restaurant }, mit etwa { $price } pro Person.
dearest = Am teuersten ist { $restaurant }, mit etwa { $price } pro Person.
nearest = Am nächsten liegt { $restaurant }, { $km } km entfernt.
recommended = Ich schlage { $restaurant } vor: Das passt am besten zu Ihren Wünschen. Bewertungen liegen mir nicht vor.
cannot-compare = Dafür weiß ich zu wenig über diese Restaurants.

## Allergies, diets, needs and wishes. A word that is not here is said as it was stored.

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
word-wheelchair = rollstuhlgerechter Zugang
word-high_chair = ein Hochstuhl
word-stroller = Platz für einen Kinderwagen
word-service_animal = ein Assistenztier
word-dog_friendly = ein Hund
word-hearing_loop = eine induktive Höranlage
word-braille_menu = eine Speisekarte in Brailleschrift
word-parking = Parkplätze
word-wifi = WLAN
word-quiet = ruhig
word-lively = lebhaft
word-romantic = romantisch
word-cozy = gemütlich
word-casual = leger
word-formal = gehoben
word-trendy = angesagt
word-family_friendly = familienfreundlich
word-live_music = Livemusik
word-view = eine schöne Aussicht
word-birthday = ein Geburtstag
word-anniversary = ein Jahrestag
word-date = ein Date
word-business = ein Geschäftsessen
word-engagement = eine Verlobung
word-graduation = eine Abschlussfeier
word-reunion = ein Wiedersehen
word-celebration = eine Feier
word-outdoor = ein Tisch im Freien
word-indoor = ein Tisch drinnen
word-rooftop = die Dachterrasse
word-bar = Plätze an der Bar
word-counter = Plätze am Tresen
word-booth = eine Sitznische
word-window = ein Tisch am Fenster
word-private = ein separater Raum

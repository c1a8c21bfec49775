### The concierge's messages in Italian. Model-written.

## Lists, days and times

list-and = { $first } e { $last }
list-or = { $first } o { $last }
quoted = «{ $words }»
people = { $count ->
    [one] una persona
   *[other] { $count } persone
}
day = { $count ->
    [1] { $weekday } 1º { $month }
   *[other] { $weekday } { $count } { $month }
}
on-day = { $day }
at-times = alle { $times }
between-times = in vari orari tra le { $first } e le { $last }
on-day-at-times = { $day } { $times }
weekday-1 = lunedì
weekday-2 = martedì
weekday-3 = mercoledì
weekday-4 = giovedì
weekday-5 = venerdì
weekday-6 = sabato
weekday-7 = domenica
month-1 = gennaio
month-2 = febbraio
month-3 = marzo
month-4 = aprile
month-5 = maggio
month-6 = giugno
month-7 = luglio
month-8 = agosto
month-9 = settembre
month-10 = ottobre
month-11 = novembre
month-12 = dicembre

table = per { $people } al ristorante { $restaurant } { $when }

## Understanding

other-language = Parlo inglese, francese, tedesco, spagnolo e italiano. Ciò che scrive in altre lingue arriva al ristorante così com'è.
not-understood = Mi scusi, non ho capito.
welcome = Prego.
help = Cerco e prenoto tavoli, rispondo a domande sui ristoranti e modifico o annullo ciò che ho prenotato.
bad-email = Questo indirizzo e-mail non è valido, quindi non l'ho usato.
bad-phone = Questo numero di telefono non è valido, quindi non l'ho usato.
bad-name = Questo nome è troppo lungo, quindi non l'ho usato.
notes-full = È troppo per una prenotazione, quindi non posso riferire tutto.
notes-dropped = Ho tolto le note.

## Questions to the diner

ask-place = Dove desidera mangiare?
ask-which-place = Quale località intende: { $places }?
ask-town = Non conosco questo posto. In quale città si trova?
ask-phone = Questo numero di telefono non è valido. Può ripeterlo con il prefisso internazionale?
ask-email = Questo ristorante richiede un indirizzo e-mail per la prenotazione. Qual è il suo?
ask-missing = Per favore, mi indichi { $missing }.
missing-day = il giorno
missing-time = l'ora
missing-party = il numero di persone
ask-either = Intende { $choices }?
ask-day = Quale giorno esattamente?
ask-past-day = Quel giorno è già passato. Quale giorno preferisce?
ask-time = A che ora?
ask-party = Quante persone in tutto?
ask-number = { $count ->
    [one] Intende «{ $people }» o «all'una»?
   *[other] Intende «{ $people }» o «alle { $count }»?
}
ask-option = Quale? Mi dica il nome o il numero.
ask-first-name = Ne ha indicato più di uno. Quale provo per primo?
ask-allergy = Di quale allergia si tratta? Avviserò il ristorante.
ask-guest-name = A che nome faccio la prenotazione?
ask-what-to-change = Non c'è nulla di prenotato. Che cosa devo cambiare: il ristorante, il giorno, l'ora o il numero di persone?
ask-what-next = Che cosa desidera fare?

## Searching

option-alone = { $restaurant } ha un tavolo per { $people } { $when }.
options-found = Ho trovato { $count } ristoranti con un tavolo per { $people }.
options-found-on-day = Per { $day } ho trovato { $count } ristoranti con un tavolo per { $people }.
option-numbered = Numero { $number }: { $restaurant }, { $when }.
options-more = { $count ->
    [one] Ce n'è un altro.
   *[other] Ce ne sono altri { $count }.
}
ask-take-it = Le va bene?
ask-which-time = Quale orario preferisce?
ask-which-option = Quale preferisce?
booking-stands = La sua prenotazione resta invariata finché non conferma una modifica.
no-table = Non ho trovato tavoli che io possa prenotare. Provi con un'altra zona, un altro numero di persone o un altro giorno.
stale-option = Non è tra le opzioni attuali.
no-other-options = Non ho trovato altri ristoranti con un tavolo libero.
other-cuisines = Non ho trovato altro con questa cucina, quindi ne ho cercate altre.
unknown-cuisine = In quella zona non conosco ristoranti con questa cucina.
unknown-restaurant = In quella zona non conosco ristoranti di nome { $name }.
unknown-place = Non conosco ristoranti a { $name }, quindi cerco vicino a { $place }.
provider-silent = Il servizio { $name } non ha risposto, quindi mancano i suoi ristoranti.
nearest-times = A quell'ora non c'è posto. Ecco gli orari più vicini.
time-not-free = Quell'orario non è disponibile.
time-gone = Quell'orario è appena stato preso.
table-gone = Quel tavolo non è più disponibile, quindi non è stato modificato nulla.
nearest-time = Questo è l'orario libero più vicino.
nothing-there = Questo ristorante non ha un tavolo adatto al suo gruppo e alle sue esigenze.
why-closed = { $restaurant } non fa servizio in quell'orario.
why-past = Quell'ora è già passata.
why-too-soon = { $restaurant } richiede più preavviso.
why-too-far = { $restaurant } non accetta ancora prenotazioni per quella data.
opens-at = Le prenotazioni aprono { $day } alle { $time }.
why-same-day = { $restaurant } non accetta prenotazioni online per il giorno stesso.
why-stopped = { $restaurant } non accetta più prenotazioni online per quel servizio.
why-members = { $restaurant } riserva quell'orario ai soci.
why-full = { $restaurant } è al completo a quell'ora.
why-area-closed = Da { $restaurant } quella zona è chiusa in quel momento.
why-lone-seat = Resterebbe un solo posto libero al bancone, cosa che { $restaurant } non consente.
why-request = { $restaurant } accetta questa prenotazione solo su richiesta, a cui risponde il personale.
why-party-size = { $restaurant } non ha tavoli che io possa prenotare per questo numero di persone.
why-card = { $restaurant } richiede una carta di pagamento per questo gruppo, e io non posso accettarla.
cannot-cater = Il ristorante fa sapere che non può soddisfare questa esigenza.
hint-waitlist = Può anche chiedere di entrare in lista d'attesa.
hint-area = C'è posto nella zona { $area }, se lo chiede.
hint-request = Può anche chiedermi di inviare una richiesta.

## Summaries

summary-new = Le prenoto un tavolo { $table }, a nome di { $name }?
summary-change = Cambio la sua prenotazione con un tavolo { $table }?
summary-leaving = Annullerò poi la sua prenotazione al ristorante { $restaurant }.
summary-email = La conferma sarà inviata a { $email }.
summary-area = Il tavolo è nella zona { $area }.
summary-no-area = Non posso garantire quella sistemazione, ma la chiederò.
summary-card = Serve una carta di pagamento.
summary-notices = Valgono le condizioni indicate negli avvisi del ristorante.
say-yes = Dica «sì» per confermare.
nothing-done-yet = Non ho ancora fatto nulla.
will-tell = Segnalerò al ristorante: { $needs }.
will-pass-on = Riferirò il suo messaggio: { $words }.
was-told = Al ristorante è stato segnalato: { $needs }.
was-passed-on = Il ristorante ha ricevuto il suo messaggio: { $words }.
allergy-to = allergia: { $foods }
book-silent = Il sistema di prenotazione del ristorante non ha risposto. Non è stato modificato nulla. Scelga di nuovo, per favore.
refused = Il ristorante ha rifiutato. { $reason }

## Money

paid-final-sale = Si paga in anticipo un importo di { $amount }. La vendita è definitiva: in caso di annullamento non c'è rimborso.
paid-refundable = Si paga in anticipo un importo di { $amount }. Viene rimborsato se annulla prima dell'orario della prenotazione.
minimum-spend = Il gruppo si impegna a una spesa minima di { $amount }.
set-menu = Tutti gli ospiti hanno il menù «{ $menu }».
set-menu-priced = Tutti gli ospiti hanno il menù «{ $menu }», a { $price } a persona.
set-menu-taxed = Tutti gli ospiti hanno il menù «{ $menu }», a { $price } a persona, cioè { $total } con servizio e tasse.
pay-by = Sarà annullata se non paga { $amount } entro { $day } alle { $time }, tramite il link inviato dal ristorante.
card-by = Sarà annullata se non lascia una carta entro { $day } alle { $time }, tramite il link inviato dal ristorante.
paid-in-advance = Si paga in anticipo un importo di { $amount }. Non viene rimborsato se annulla con meno di { $hours } ore di preavviso.
late-cancellation = Annullare con meno di { $hours } ore di preavviso costa { $amount }.
late-change = Poiché la prenotazione è stata modificata con poco preavviso, annullarla costa almeno { $amount }.
no-show = Non presentarsi costa { $amount }.
cancelling-costs = Annullare ora costa { $amount }.
cancelling-is-free = Annullare ora è gratuito.
own-policy = Valgono le condizioni di cancellazione del ristorante.
fee-was = La penale è di { $amount }.
no-fee = Non c'è alcuna penale.
amount-a-guest = { $amount } a persona
from-party-size = Vale per gruppi di almeno { $size } persone.
fees-vary = Al ristorante { $restaurant } alcuni tavoli richiedono una carta o un pagamento. Glielo dirò prima di prenotare.
no-fees-at = { $restaurant } non chiede né caparra né penali di cancellazione.

## Bookings

booked = Il suo tavolo { $table } è prenotato. Il numero di prenotazione è { $number }.
booking-seated = Il suo gruppo è già a tavola al ristorante { $restaurant }. Il numero di prenotazione è { $number }.
booking-over = La sua prenotazione { $table } è conclusa. Il numero era { $number }.
booking-no-show = Il ristorante ha registrato una mancata presentazione per la sua prenotazione { $table }. Il numero è { $number }.
nothing-changed = Non è stato modificato nulla.
nothing-booked = Non c'è ancora nulla di prenotato.
second-table = Per un secondo tavolo, inizi una nuova conversazione.
outcome-unknown = Non so ancora se il ristorante ha ricevuto la richiesta. Non prenoti di nuovo: ricontrolli questa conversazione tra poco.
order-failed = La prenotazione non è andata a buon fine. Scelga di nuovo, per favore.
needs-card = Serve una carta di pagamento per il tavolo { $table }. { $terms } Apra il link di pagamento. Nel frattempo il tavolo le viene tenuto, e sarà prenotato a operazione conclusa.
confirm-by-link = Il ristorante le ha inviato un link. Il tavolo { $table } sarà prenotato solo dopo la sua conferma tramite il link.
ask-cancel = Annullo la sua prenotazione { $table }?
cancelled = La sua prenotazione { $table } è annullata.
search-ended = Ho interrotto la ricerca. Non è stato prenotato nulla.
ask-booking-number = In questa conversazione non ci sono prenotazioni, quindi non ho annullato nulla. Qual è il numero della prenotazione?
booking-out-of-reach = Da qui non posso aprire la prenotazione { $number }, quindi non è stata né modificata né annullata. Usi il link nella conferma o chiami il ristorante.
earlier-cancelled = La sua precedente prenotazione al ristorante { $restaurant } è annullata.
earlier-stands = Non ho potuto annullare la sua precedente prenotazione al ristorante { $restaurant }, numero { $number }. Usi il link nella conferma o chiami il ristorante.

## Telling the restaurant

ask-pass-on = Riferisco questo al ristorante { $restaurant }: { $words }?
message-sent = Ho riferito al ristorante { $restaurant }: { $words }.
not-passed-on = Non ho potuto riferirlo. Per favore, lo comunichi direttamente al ristorante { $restaurant }.
details-changed = La prenotazione è ora a nome di { $name }, con questi recapiti: { $addresses }.

## The waitlist and requests

ask-waitlist = La metto in lista d'attesa?
ask-request = Invio una richiesta al ristorante?
ask-leave = La tolgo dalla lista d'attesa del ristorante { $restaurant }?
ask-withdraw = Ritiro la sua richiesta al ristorante { $restaurant }?
enquiry-needs-venue = A quale ristorante devo chiedere?
waiting = È in lista d'attesa { $table }. Non è una prenotazione: il ristorante la avviserà se si libera un tavolo.
request-sent = La sua richiesta { $table } è stata inviata. Non è una prenotazione: il personale potrà accettarla o rifiutarla.
enquiry-unconfirmed = Il ristorante le ha inviato un link. La sua richiesta di un tavolo { $table } sarà valida dopo la sua conferma tramite il link.
cannot-text = Non è possibile inviarle SMS, quindi il ristorante potrebbe chiamarla.
offer-open = Si è liberato un tavolo { $table }. Mi dica se lo desidera.
offer-came = Si è liberato un tavolo.
offer-declined = Non ho preso il tavolo. Passerà ai clienti successivi alla scadenza dell'offerta, o se lei lascia la lista d'attesa.
offer-lapsed = L'offerta del tavolo è scaduta.
left-waitlist = Non è più nella lista d'attesa del ristorante { $restaurant }.
request-withdrawn = La sua richiesta al ristorante { $restaurant } è stata ritirata.
enquiry-declined = { $restaurant } ha rifiutato la richiesta.
enquiry-ended = Non è più in attesa di un tavolo al ristorante { $restaurant }.
enquiry-booked = Anche { $restaurant } le ha prenotato un tavolo, con il numero { $number }.
still-waiting = È ancora in attesa anche al ristorante { $restaurant }. Per rinunciare, dica «mi tolga dalla lista d'attesa».
not-waiting = In questa conversazione non è in nessuna lista d'attesa.

## Answers

which-restaurant = Mi serve sapere quale ristorante intende.
address = { $restaurant } si trova in { $address }.
address-unknown = Non conosco l'indirizzo del ristorante { $restaurant }.
phone = Il numero di telefono del ristorante { $restaurant } è { $phone }.
phone-unknown = Non conosco il numero di telefono del ristorante { $restaurant }.
price = Un pasto al ristorante { $restaurant } costa circa { $price } a persona.
price-unknown = Non conosco i prezzi del ristorante { $restaurant }.
hours = { $restaurant } accoglie gli ospiti { $hours }.
hours-range = dalle { $first } alle { $last }
hours-on = { $days } { $hours }
every-day = tutti i giorni
weekdays-from-to = da { $first } a { $last }
closed-weekdays = Chiusura settimanale: { $days }.
closed-on-day = Il ristorante { $restaurant } è chiuso { $day }.
hours-unknown = Non conosco gli orari del ristorante { $restaurant }.
cuisine = { $restaurant } propone questo tipo di cucina: { $cuisine }.
cuisine-unknown = Non so che cucina proponga { $restaurant }.
menu = Il menù del ristorante { $restaurant } si trova su { $link }.
menu-unknown = Non ho il menù del ristorante { $restaurant }.
photo = C'è una foto del ristorante { $restaurant } su { $link }.
photo-unknown = Non ho foto del ristorante { $restaurant }.
distance = { $restaurant } si trova a { $km } km da { $place }.
distance-unknown = Non so quanto disti { $restaurant }.
venue-says = { $restaurant } fa sapere: { $words }
fact = Sul tema «{ $topic }», { $restaurant } fa sapere: { $words }
listed-as = La scheda del ristorante { $restaurant } indica: { $tags }.
cannot-cater-for = { $restaurant } fa sapere che non può soddisfare queste esigenze: { $needs }.
has-area = { $restaurant } ha tavoli nella zona { $area }.
has-access = { $restaurant } ha tavoli accessibili in sedia a rotelle.
subject-unknown = Per { $restaurant } non ho informazioni su questo punto: { $subject }.
tell-me-need = Se ne ha bisogno, me lo dica e lo riferirò.
cheapest = Il più economico è { $restaurant }, circa { $price } a persona.
dearest = Il più caro è { $restaurant }, circa { $price } a persona.
nearest = Il più vicino è { $restaurant }, a { $km } km.
recommended = Le suggerisco { $restaurant }: è la scelta più adatta alla sua richiesta. Non ho recensioni su cui basarmi.
cannot-compare = Non li conosco abbastanza per dirlo.

## Allergies, diets, needs and wishes. A word that is not here is said as it was stored.

word-peanuts = arachidi
word-tree_nuts = frutta a guscio
word-shellfish = crostacei e frutti di mare
word-fish = pesce
word-molluscs = molluschi
word-eggs = uova
word-milk = latte
word-gluten = glutine
word-soy = soia
word-sesame = sesamo
word-celery = sedano
word-mustard = senape
word-lupin = lupini
word-sulphites = solfiti
word-vegetarian = vegetariano
word-vegan = vegano
word-pescatarian = pescetariano
word-halal = halal
word-kosher = kosher
word-gluten_free = senza glutine
word-dairy_free = senza latticini
word-low_sodium = con poco sale
word-no_pork = senza maiale
word-no_alcohol = senza alcol
word-wheelchair = accesso in sedia a rotelle
word-high_chair = un seggiolone
word-stroller = spazio per un passeggino
word-service_animal = un animale da assistenza
word-dog_friendly = un cane
word-hearing_loop = un impianto a induzione magnetica
word-braille_menu = un menù in braille
word-parking = parcheggio
word-wifi = Wi-Fi
word-quiet = tranquillo
word-lively = vivace
word-romantic = romantico
word-cozy = accogliente
word-casual = informale
word-formal = formale
word-trendy = di tendenza
word-family_friendly = adatto alle famiglie
word-live_music = musica dal vivo
word-view = vista panoramica
word-birthday = un compleanno
word-anniversary = un anniversario
word-date = un appuntamento romantico
word-business = un incontro di lavoro
word-engagement = un fidanzamento
word-graduation = una laurea o un diploma
word-reunion = una rimpatriata
word-celebration = una festa
word-outdoor = un tavolo all'aperto
word-indoor = un tavolo all'interno
word-rooftop = la terrazza sul tetto
word-bar = posti al bar
word-counter = posti al bancone
word-booth = un tavolo con divanetti
word-window = un tavolo vicino alla finestra
word-private = una sala privata

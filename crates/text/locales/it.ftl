# Italian. Model-written; en.ftl has the notes.

language-name = Italiano
language-menu = Lingua
date-at-time = { $date } alle { $time }
guests =
    { $count ->
        [one] { $count } persona
       *[other] { $count } persone
    }
party-of =
    { $count ->
        [one] Per { $count } persona
       *[other] Per { $count } persone
    }
confirmation-number = Numero di prenotazione { $number }

## Allergens, diets and needs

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
word-wheelchair = sedia a rotelle
word-high_chair = seggiolone

## What a booking may cost

paid-in-advance = Si paga in anticipo un importo di { $amount }.
refund-until-time = Viene rimborsato se annulla prima dell'orario della prenotazione.
refund-never = La vendita è definitiva: in caso di annullamento non c'è rimborso.
refund-until-hours =
    { $count ->
        [one] Viene trattenuto se annulla con meno di { $count } ora di anticipo.
       *[other] Viene trattenuto se annulla con meno di { $count } ore di anticipo.
    }
minimum-spend = Il gruppo si impegna a una spesa minima di { $amount }.
late-cancellation =
    { $count ->
        [one] Annullare con meno di { $count } ora di anticipo costa { $amount }.
       *[other] Annullare con meno di { $count } ore di anticipo costa { $amount }.
    }
late-change = A causa della modifica tardiva, annullare costa almeno { $amount }.
no-show = Non presentarsi costa { $amount }.
cancellation-rate =
    { $count ->
        [one] Annullare con meno di { $count } ora di anticipo costa { $amount } a persona.
       *[other] Annullare con meno di { $count } ore di anticipo costa { $amount } a persona.
    }
cancellation-rate-from =
    { $count ->
        [one] Annullare con meno di { $count } ora di anticipo costa { $amount } a persona, per gruppi di { $size } o più persone.
       *[other] Annullare con meno di { $count } ore di anticipo costa { $amount } a persona, per gruppi di { $size } o più persone.
    }
no-show-rate = Non presentarsi costa { $amount } a persona.
no-show-rate-from = Non presentarsi costa { $amount } a persona, per gruppi di { $size } o più persone.
pay-by = Senza il pagamento di { $amount } entro { $due }, la prenotazione sarà annullata senza penale.
card-by = Se non viene registrata una carta entro { $due }, la prenotazione sarà annullata senza penale.
change-cut-off =
    { $count ->
        [one] Quando manca meno di { $count } ora, solo il ristorante può modificare l'orario, il numero di persone o gli extra.
       *[other] Quando mancano meno di { $count } ore, solo il ristorante può modificare l'orario, il numero di persone o gli extra.
    }
menu-price = { $price } a persona
menu-price-taxed = { $price } a persona, ovvero { $total } con servizio e imposte
menu-prepaid = Si paga alla prenotazione.
menu-final-sale = Non rimborsabile.
receipt = Ricevuta
bill-other = Acconto sul conto
bill-deposit = Caparra
bill-menu = Menù
bill-service = Servizio
bill-tax = Imposte
bill-total = Totale
bill-prepaid = Di cui in anticipo

## Warnings

warn-cannot-cater = Il ristorante fa sapere che non può soddisfare queste esigenze: { $needs }.
warn-access = Il ristorante non indica tavoli per sedia a rotelle, quindi l'accesso non è garantito. Lo contatti prima.
warn-no-texts = Questo servizio non invia SMS, quindi a quel numero non arriverà nulla. Indichi un indirizzo e-mail, o conservi il link per consultarlo più
    tardi.
warn-stranded = Gli orari o i tavoli del ristorante sono cambiati e potrebbe non riuscire a mantenere la prenotazione. Lo contatti prima di venire.
warn-only-offered = Un tavolo al ristorante { $restaurant } richiederebbe una carta, quindi le sarà solo proposto.
warn-booked-on-terms = Un tavolo al ristorante { $restaurant } sarà prenotato alle condizioni del locale.
warn-booked-twice = Ha anche un tavolo altrove a quest'ora. La preghiamo di annullare quello che non userà.

## Why there is no table

why-closed = Il ristorante non accetta prenotazioni per quell'orario.
why-past = Quell'ora è già passata.
why-too-soon = Il ristorante richiede più preavviso.
why-same-day = Il ristorante non accetta prenotazioni online per il giorno stesso.
why-stopped = Il ristorante non accetta più prenotazioni online per quel servizio.
why-too-far = Quel giorno non è ancora prenotabile.
why-members-only = Quell'orario è riservato ai soci del ristorante.
why-request-only = Per quell'orario decide il ristorante. Invii una richiesta o un messaggio.
why-area-closed = Quella zona è chiusa in quel momento.
why-lone-seat = Resterebbe un solo posto libero al bancone, cosa che il ristorante non consente.
why-full = A quell'ora non c'è un tavolo per il suo gruppo.
why-party-size = Per questo gruppo non si può prenotare online.
opens-at = Le prenotazioni per quel giorno aprono { $when }.

## Errors

sorry = Ci dispiace
error = Si è verificato un errore. Nulla è stato modificato, riprovi.
error-not_found = Questo link non funziona. Potrebbe essere incompleto o scaduto.
error-rate_limited = Troppi tentativi. Attenda un po' e riprovi.
error-unavailable = Al momento non è possibile. Riprovi tra poco.
error-idempotency_conflict = Ha già inviato questo modulo, e quell'invio resta valido. Le modifiche successive non sono state salvate: le comunichi al
    ristorante dal link nella conferma.
open-what-was-sent = Apri ciò che hai inviato
lose-unsaved = In questa pagina ci sono modifiche non salvate. Continuare senza?
error-revision_conflict = La prenotazione è cambiata da quando ha aperto la pagina. La controlli e riprovi.
error-invalid_transition = Non è più possibile farlo da qui. Si rivolga al ristorante.
error-duplicate_booking = Ha già richiesto un tavolo qui intorno a quell'ora.
error-hold_expired = Il tavolo non è più tenuto per lei.
error-card_required = Serve una carta, che non si può inserire qui. Scriva al ristorante: il personale potrà occuparsene.
error-card_declined = La carta è stata rifiutata. Non è stato addebitato nulla.
error-fee_due = Annullare ora costa { $amount }.
error-late-change = È una modifica tardiva. Non comporta addebiti né rimborsi, ma in seguito annullare o non presentarsi costerà almeno { $amount }.
wrong = Controlli i dati inseriti.
wrong-first_name = Indichi un nome.
wrong-last_name = Indichi un cognome.
wrong-email = Indichi un indirizzo e-mail, ad esempio ada@example.com.
wrong-phone = Indichi un numero completo. Se è estero, inizi con + e il prefisso internazionale.
wrong-allows_texts = Indichi un indirizzo e-mail o accetti gli SMS, così potremo contattarla.
wrong-upgrades = Scelga abbastanza menù per il suo gruppo.
wrong-answers = Risponda alle domande del ristorante.
wrong-date = Scelga una data.
wrong-date_time = Scelga un'altra data o un altro orario.
wrong-party_size = Indichi un numero di persone da 1 a 200.
archived = { $restaurant } non accetta più prenotazioni.

## Finding a restaurant

find-title = Trovi un tavolo
find-query = Ristorante, cucina o località
find-search = Cerca
find-more = Altri ristoranti
find-nothing = Nessun ristorante ha un tavolo adatto. Provi con altre parole o un altro giorno.
find-without-table = Senza tavoli liberi
find-other-times = Altri orari e lista d'attesa
price-about = circa { $price } a persona
your-account = Il suo account
for-staff = Personale
manual = Manuale

## Choosing a time

book-title = Prenoti un tavolo al ristorante { $restaurant }
field-guests = Persone
field-party = Gruppo
field-date = Data
field-time = Ora
guests-or-more = { $count } o più persone
wheelchair-table = Un tavolo per sedia a rotelle
show-times = Mostra gli orari
days = Giorni
day-closed = Chiuso
release-same-day = Le prenotazioni aprono il giorno stesso alle { $time }.
release-ahead =
    { $count ->
        [one] Le prenotazioni aprono il giorno prima alle { $time }.
       *[other] Le prenotazioni aprono { $count } giorni prima alle { $time }.
    }
any-table = Qualsiasi tavolo
area-minimum = Spesa minima: { $amount }.
times-deposit = Caparra di { $amount } per il suo gruppo.
times-card = Serve una carta, addebitata solo per eventuali penali.
by-request = Richiesta
fully-booked = Quel giorno è al completo.
closed-that-day = Quel giorno il ristorante è chiuso.
nearest-times = Gli orari liberi più vicini:
ask-restaurant = Chiedi al ristorante
wait-for-time = Attendi un altro orario
time-wanted = L'orario desiderato
send-a-request = Invia una richiesta
join-waitlist = Entra in lista d'attesa
events = Eventi
on-sale-from = In vendita da { $when }
about = Chi siamo
see-menu = Vedi il menù
every-day = Tutti i giorni
hours = { $days }: dalle { $first } alle { $last }
local-time = Gli orari sono nell'ora locale del ristorante, dove ora sono le { $time }.
privacy-notice = Informativa sulla privacy
venue-terms = Condizioni
server-terms = Condizioni del servizio di prenotazione

## A party's details

details-title = Il suo tavolo al ristorante { $restaurant }
held-for = Le teniamo il tavolo per
hold-ran-out = Il tempo è scaduto. Può ancora prenotare se il tavolo è libero.
request-explained = Il ristorante valuterà la richiesta e le scriverà.
waitlist-explained = Se si libera un tavolo, glielo terremo e le scriveremo.
field-first-name = Nome
field-last-name = Cognome
field-email = E-mail
field-phone = Telefono
email-help = Per la conferma
phone-help = Indichi almeno uno dei due
flexibility = Quanto prima o dopo le andrebbe bene?
flexible-30 = Mezz'ora
flexible-60 = Un'ora
flexible-120 = Due ore
flexible-0 = Nessun altro orario
auto-accept = Prenota per me appena si libera un tavolo
choose-some = Ne scelga { $count }
upgrade-prepaid = Pagamento anticipato
upgrade-prepaid-taxed = Pagamento anticipato: { $amount } con servizio e imposte
upgrades-prepaid = Alcune scelte richiedono un pagamento anticipato.
cannot-cater = Il ristorante non può soddisfare queste esigenze: { $needs }.
needs-title = Allergie, diete ed esigenze
allergies = Allergie
other-allergies = Altre allergie
diets-and-needs = Diete ed esigenze
special-request = C'è altro che dovremmo sapere?
consent-texts = { $restaurant } può inviarmi SMS su questa prenotazione. Posso interromperli in qualsiasi momento rispondendo STOP.
consent-marketing = { $restaurant } può inviarmi novità e offerte via e-mail. Posso revocare il consenso in qualsiasi momento.
cancelling-free = L'annullamento è gratuito.
waiting-free = L'attesa non costa nulla: questo vale da quando accetta un tavolo.
grace =
    { $count ->
        [one] Le teniamo il tavolo per { $count } minuto oltre l'orario prenotato.
       *[other] Le teniamo il tavolo per { $count } minuti oltre l'orario prenotato.
    }
book-table = Prenota questo tavolo
send-request = Invia la richiesta
other-time = Scegli un altro orario

## After sending them

done-booked = Il suo tavolo è prenotato
done-requested = La sua richiesta è stata inviata
done-waiting = È in lista d'attesa
not-a-booking-yet = Non è ancora una prenotazione.
we-will-write = Le scriveremo.
add-to-calendar = Aggiungi al calendario
manage-link = Modifica, annulla o scrivici
enquiry-link = Vedi lo stato
one-more-step = Ancora un passaggio
confirm-by-mail =
    { $count ->
        [one] Le abbiamo inviato un'e-mail. Apra il link entro { $count } minuto e confermi. Fino ad allora nulla è prenotato.
       *[other] Le abbiamo inviato un'e-mail. Apra il link entro { $count } minuti e confermi. Fino ad allora nulla è prenotato.
    }
confirm-by-text =
    { $count ->
        [one] Le abbiamo inviato un SMS. Apra il link entro { $count } minuto e confermi. Fino ad allora nulla è prenotato.
       *[other] Le abbiamo inviato un SMS. Apra il link entro { $count } minuti e confermi. Fino ad allora nulla è prenotato.
    }
card-needed = Per questa prenotazione serve una carta. Intanto le teniamo il tavolo, che sarà prenotato subito dopo.
card-go-on = Vedi le condizioni e continua

## Managing a booking

manage-title = La sua prenotazione al ristorante { $restaurant }
state-passed = L'orario di questa prenotazione è passato.
state-held = Le stiamo tenendo il tavolo.
state-unpaid = La prenotazione è annullata perché il pagamento non è arrivato in tempo.
state-booked = La preghiamo di confermare la sua presenza.
state-confirmed = Il suo tavolo è prenotato.
state-thanks = Grazie per la conferma.
state-came = Grazie della visita.
state-cancelled = Questa prenotazione è annullata.
state-missed = Per questa prenotazione risulta una mancata presentazione.
state-unknown = Il ristorante non ha ancora risposto. Non prenoti di nuovo: ricontrolli qui tra poco.
fee-is = La penale è di { $amount }.
fee-counts-prepayment = Quanto ha pagato in anticipo viene scalato da questo importo.
go-and-pay = Vedi le condizioni e paga { $amount }
go-and-leave-card = Vedi le condizioni e registra una carta
refund-sent = Un importo di { $amount } è stato rimborsato sulla sua carta.
refund-failed = Un rimborso di { $amount } non è riuscito. Il ristorante è stato avvisato e provvederà.
refund-pending = Un rimborso di { $amount } è in attesa di conferma.
fee-failed = Non è stato possibile addebitare sulla sua carta una penale di { $amount }.
fee-paid = Ha pagato una penale di { $amount }.
prepayment-paid = Ha pagato { $amount } in anticipo.
payment-disputed = Il suo pagamento di { $amount } è contestato presso la sua banca.
saved-change = La sua prenotazione è stata modificata.
saved-write = Il suo messaggio è stato inviato.
saved-consents = Le sue scelte sono state salvate.
label-name = Nome
label-area = Zona
label-menu = Menù
label-upgrades = Extra
label-request = La sua richiesta
times-are-local = Gli orari sono nell'ora locale del ristorante.
confirm-coming = Conferma la presenza
change-title = Modifica
field-date-time = Data e ora
contact-title = Correggi il nome o i recapiti
field-language = Lingua di e-mail e SMS
change-submit = Modifica la prenotazione
change-accept = Accetta e modifica
change-leave = Lascia com'è
take-instead = In alternativa possiamo proporle:
cancel-title = Annulla
cancel-link = Annulla la prenotazione
cancel-question = Annullare questa prenotazione?
cancel-yes = Sì, annulla
cancel-yes-free = Sì, annulla gratuitamente
cancel-yes-pay = Sì, annulla e paga { $amount }
cancel-yes-prepaid = Sì, annulla, al costo totale di { $amount }
cancel-no = No, mantienila
messages = Messaggi
message-from-you = Lei
write-label = Scriva al ristorante
write-send = Invia
consents-title = SMS e novità
consents-save = Salva le mie scelte

## Requests and the waitlist

offer-held = Si è liberato un tavolo e glielo teniamo fino a { $until }.
offer-take = Prenota
offer-take-card = Prenota con una carta
enquiry-requested = Il personale non ha ancora risposto alla sua richiesta.
enquiry-waiting = È in lista d'attesa.
enquiry-books-itself = Se si libera un tavolo, sarà prenotato per lei.
enquiry-will-write = Le scriveremo se si libera un tavolo.
enquiry-unconfirmed = Ha richiesto lei questo tavolo?
enquiry-declined = Ci dispiace, questa volta non abbiamo un tavolo per lei.
enquiry-replaced = Questa richiesta è stata ritirata o sostituita da un link più recente.
enquiry-withdrawn = Non è più in attesa.
enquiry-expired = Questa richiesta è scaduta.
not-a-booking = Questa non è una prenotazione.
confirm-booking = Sì, prenota
confirm-request = Sì, invia la richiesta
confirm-waitlist = Sì, entra in lista d'attesa
would-do-too = Andrebbe bene anche il primo tavolo libero tra queste opzioni:
still-waiting-for = È ancora in attesa per:
enquiry-leave = Non desideriamo più un tavolo
find-other-time = Cerca un altro orario

## Paying

pay-title = Pagamento
pay-credit = Credito di { $amount }
pay-fee-due = Non è stato possibile addebitare sulla sua carta l'importo di { $amount } dovuto per questa prenotazione. La preghiamo di pagarlo qui.
pay-held-until = Le teniamo il tavolo fino a { $until }.
pay-held = Le teniamo il tavolo per qualche minuto.
pay-not-held = Il tavolo non è più tenuto per lei. Sarà suo se è ancora libero; altrimenti le sarà rimborsato quanto pagato.
pay-accepts = Continuando accetta queste condizioni e l'addebito di eventuali penali sulla sua carta.
pay-save-card = Salva questa carta per gli agenti di { $email }
pay-submit = Paga { $amount }
pay-leave-card = Registra una carta
pay-give-up = Non pagare e libera il tavolo
pay-charging = Il pagamento è in fase di conferma. Non paghi di nuovo: ricontrolli qui tra poco.
pay-unavailable = Il servizio di pagamento non è raggiungibile al momento. Non è stato addebitato nulla.
pay-look-again = Aggiorna
pay-fee-done = Grazie. La penale è stata pagata.
pay-credit-done = Il credito è stato aggiunto.
pay-refunded = Non è stato più possibile prenotare quel tavolo. Quanto eventualmente pagato torna sulla sua carta.
pay-fee-ended = Questo link non è più valido. Il ristorante può dirle se resta qualcosa da pagare.
pay-request-ended = Questo link non è più valido. Il nostro ultimo messaggio indica lo stato della prenotazione.
pay-ended = Questo link non è più valido e non ha prodotto alcuna prenotazione. Quanto eventualmente pagato torna sulla sua carta.

## Signing in, and connecting an agent

account-title = Acceda alle sue prenotazioni
sign-in = Accedi
sign-in-agent = Un agente che si presenta come «{ $agent }» chiede di collegarsi alle sue prenotazioni.
sign-in-account = Consulti le sue prenotazioni e gli agenti collegati.
sign-in-email = Il suo indirizzo e-mail
sign-in-email-or-phone = Il suo indirizzo e-mail o numero di cellulare
sign-in-phone = Il suo numero di cellulare
sign-in-phone-help = Inizi il numero con + e il prefisso internazionale
send-code = Inviami un codice
check-mail = Controlli la sua e-mail
check-texts = Controlli i suoi SMS
code-sent = Un codice è in arrivo a { $address }. Lo inserisca qui e non lo comunichi a nessuno.
code-label = Codice
code-continue = Continua
code-again = Richiedi un nuovo codice
code-wrong = Il codice non è corretto.
code-spent = Troppi codici errati. Ne richieda uno nuovo.
code-subject = Il suo codice di accesso
code-is = Il suo codice è { $code }
code-advice = Vale dieci minuti. Lo inserisca solo nella pagina di accesso e non lo comunichi mai a un assistente né ad altri.
code-ignore = Se non lo ha richiesto, ignori questo messaggio.
connect-question = Collegare { $agent }?
connect-caution = Il nome è dichiarato dall'agente stesso. Continui solo se gli ha appena chiesto di collegarsi.
connect-returns = La sua risposta sarà inviata a { $place }.
connect-may = Per { $addresses }, potrà:
connect-may-profile = leggere il suo nome, i recapiti, le diete e le allergie
connect-may-bookings = leggere le sue prenotazioni e iscrizioni in tutti i ristoranti di questo sito
connect-may-book = prenotare, modificare e annullare per lei, il che può comportare una penale
connect-may-edit = modificare il suo profilo
connect-approve = Autorizza
connect-deny = Rifiuta
connected = Collegato
connected-next = Può chiudere questa pagina. Potrà interrompere il collegamento dal suo account.
not-connected = Non collegato
not-connected-next = L'agente non ha ricevuto nulla. Può chiudere questa pagina.
add-email = Aggiunga le prenotazioni legate alla sua e-mail
add-phone = Aggiunga le prenotazioni legate al suo numero di telefono
your-bookings = Le sue prenotazioni
no-bookings = Non ha prenotazioni in programma.
agents = Agenti collegati
agent-reads = Può solo leggere, da { $date }
agent-books = Può leggere e prenotare, da { $date }
agent-disconnect = Scollega
no-agents = Nessun agente è collegato.

## Mail and texts: headlines, with no full stop

mail-booked = Il suo tavolo è prenotato
mail-changed = La sua prenotazione è stata modificata
mail-cancelled = La sua prenotazione è annullata
mail-reminder = Promemoria della sua prenotazione
mail-message = Un messaggio sulla sua prenotazione
mail-requested = Il personale ha ricevuto la sua richiesta, che non è ancora una prenotazione
mail-declined = Ci dispiace, questa volta non abbiamo un tavolo per lei
mail-waitlisted = È in lista d'attesa
mail-on-the-list = È in lista
mail-table-ready = Il suo tavolo è pronto
door-come = La aspettiamo all’accoglienza.
door-wait = { $count ->
    [0] Il suo tavolo sarà pronto a breve.
    [one] L’attesa è di circa un minuto.
   *[other] L’attesa è di circa { $count } minuti.
} La avviseremo con un SMS.
mail-offered = Si è liberato un tavolo
mail-offer-missed = Il tavolo che le tenevamo è stato rimesso a disposizione
mail-to-confirm = Confermi di aver richiesto questo tavolo
mail-pay = Effettui il pagamento per mantenere la prenotazione
mail-card = Registri una carta per mantenere la prenotazione
mail-pay-reminder = Promemoria: la sua prenotazione non è ancora pagata
mail-card-reminder = Promemoria: per la sua prenotazione serve ancora una carta
mail-paid = Grazie, il suo tavolo è prenotato
mail-area-closed = La zona che ha scelto è chiusa
mail-charged = È stata addebitata una penale sulla sua carta
mail-refunded = Un rimborso è in arrivo sulla sua carta
mail-prepayment-kept = Ci dispiace per la sua assenza: quanto pagato in anticipo viene trattenuto
mail-not-booked = Ci dispiace, il pagamento è arrivato troppo tardi per effettuare o modificare la prenotazione
mail-refund-failed = Il rimborso non è riuscito, provvederemo noi
mail-fee-unpaid = Non è stato possibile addebitare una penale sulla sua carta

## Mail and texts: the words of the link, with no full stop

link-take-offer = Accetti o rinunci
link-pay = La mantenga da qui
link-manage = Modifichi, annulli o ci scriva
link-confirm-coming = Confermi la sua presenza o annulli
link-confirm = Confermi qui
link-reply = Legga e risponda
link-enquiry = Veda lo stato o ritiri la richiesta
link-pay-fee = La paghi qui
link-details = I dettagli

## Mail and texts: the rest

held-until = Glielo teniamo fino a { $until }.
cancelled-after = Dopo tale termine la prenotazione sarà annullata senza penale.
confirm-within =
    { $count ->
        [one] Nulla è prenotato se non conferma entro { $count } minuto.
       *[other] Nulla è prenotato se non conferma entro { $count } minuti.
    }
offer-missed = Non è più in lista d'attesa per questo orario.
unpaid = Il pagamento richiesto non è arrivato in tempo. Non c'è alcuna penale.
area-closed-moved = Ci dispiace, la zona «{ $area }» sarà chiusa. Ha un tavolo in un'altra parte del ristorante, alla stessa ora. L'annullamento è gratuito.
area-closed-no-table = Ci dispiace, la zona «{ $area }» sarà chiusa. Non abbiamo ancora un altro tavolo per lei e la ricontatteremo. L'annullamento è gratuito.
area-is = Zona: { $area }
enquiry-number = Richiesta { $number }
payment-number = Pagamento { $number }
sum-fee = Penale: { $amount }
sum-refund = Rimborso: { $amount }
sum-to-refund = Da rimborsare: { $amount }
sum-kept = Trattenuto: { $amount }
sum-to-pay = Da pagare: { $amount }
changed-time = Orario precedente: { $before }.
changed-size = Il numero di persone era { $before }.
changed-area = La zona è cambiata.
changed-upgrades = Gli extra sono cambiati.
changed-needs = Le sue allergie, diete o richieste sono state aggiornate.
changed-contact = Il nome o i recapiti sono stati aggiornati.
reply-stop = Risponda STOP per non ricevere più SMS.
calendar-title =
    { $count ->
        [one] { $restaurant }, { $count } persona
       *[other] { $restaurant }, { $count } persone
    }

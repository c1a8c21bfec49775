# What staff read in the bar, on their own page and in mail.

## The bar, and the page for an error

staff-stand = Accoglienza
staff-all-venues = Tutti i ristoranti
staff-tab-service = Servizio
staff-tab-guests = Clienti
staff-tab-reports = Report
staff-tab-settings = Impostazioni
staff-sign-out = Esci
staff-to-stand = Torna all'accoglienza

## A member of staff's own page

staff-own-title = Le sue preferenze
staff-save = Salva
staff-saved = Salvato
staff-own-mail = Le sue e-mail
staff-venue-mail = Le e-mail del ristorante
staff-sent-to = Inviate a { $address }.
staff-own-mail-help = Ciò che fa il personale compare solo nel riepilogo.
staff-venue-mail-help = Il riepilogo può sostituire l'e-mail per ogni prenotazione.
staff-no-venue-address = Il ristorante non ha ancora un indirizzo e-mail.
staff-topic-digest = Un riepilogo ogni mattina alle sette
staff-topic-bookings = Nuove prenotazioni
staff-topic-changes = Modifiche e annullamenti
staff-topic-requests = Richieste
staff-topic-messages = Messaggi dei clienti
staff-topic-trouble = Problemi di pagamento ed e-mail non recapitate
staff-mail-language = Lingua di queste e-mail
staff-device = Questo dispositivo
staff-stand-language = Lingua dell'interfaccia
staff-browser-language = Quella del browser
staff-home-screen = Per aprirla come un'app, scelga «Aggiungi alla schermata Home» o «Installa» nel menu del browser.
staff-feed = Il suo calendario
staff-feed-help = Veda le prenotazioni in Google Calendar o in un altro calendario. Chi ha l'indirizzo può leggere nomi, orari e numero di coperti.
staff-feed-make = Crea un indirizzo segreto
staff-feed-copy = Copi ora questo indirizzo e lo aggiunga al suo calendario «da URL». Non verrà più mostrato.
staff-feed-made = Il suo indirizzo è attivo dal giorno { $date }.
staff-feed-replace = Sostituisci
staff-feed-end = Disattiva

## Mail: headlines, with no full stop

staff-mail-booked = Nuova prenotazione
staff-mail-changed = Prenotazione modificata
staff-mail-cancelled = Prenotazione annullata
staff-mail-message = Messaggio di un cliente
staff-mail-requested = Nuova richiesta da accettare o rifiutare
staff-mail-offered = Chiami questo cliente, gli teniamo un tavolo per poco tempo
staff-mail-paid = Un cliente ha usato il suo link di pagamento
staff-mail-charged = Un cliente ha pagato la penale
staff-mail-refund-failed = Un rimborso non è riuscito ed è ancora dovuto al cliente
staff-mail-fee-unpaid = Non è stato possibile addebitare una penale
staff-mail-charge-unknown = Controlli su Stripe, un addebito o un rimborso è rimasto senza risposta
staff-mail-disputed = Un pagamento è contestato, risponda su Stripe
staff-mail-dispute-won = Una contestazione è chiusa e il pagamento resta valido
staff-mail-dispute-lost = Una contestazione è persa e il pagamento è stato restituito
staff-mail-other = Riguardo a una prenotazione

## Mail: labels, which a value follows

staff-label-name = Nome:
staff-label-email = E-mail:
staff-label-phone = Telefono:
staff-label-allergies = ALLERGIE:
staff-label-diet = Dieta:
staff-label-needs = Esigenze:
staff-label-request = Richiesta:
staff-label-notes = Note:
staff-label-guest-notes = Scheda cliente:
staff-label-payment = Pagamento su Stripe:
staff-label-failure = Risposta di Stripe:
staff-label-reason = Motivo:
staff-label-reference = Riferimento:
staff-link-stand = Apri l'accoglienza:
staff-link-choices = Scelga quali e-mail ricevere:
staff-sum = Importo: { $amount }

## Mail or a text that did not reach a guest

staff-undelivered-mail = Un'e-mail a un cliente non è stata recapitata
staff-undelivered-text = Un SMS a un cliente non è stato recapitato
staff-undelivered-mail-to = Questa e-mail a { $address } non è stata recapitata:
staff-undelivered-text-to = Questo SMS al { $address } non è stato recapitato:
staff-undelivered-retried = L'invio verrà ritentato.
staff-undelivered-given-up = L'invio non verrà ripetuto.
staff-undelivered-advice = Contatti il cliente in un altro modo o corregga i suoi recapiti.

## The morning digest

staff-digest-subject = { $day }: { $total }
staff-covers =
    { $count ->
        [one] { $count } coperto
       *[other] { $count } coperti
    }
staff-parties =
    { $count ->
        [one] { $count } prenotazione
       *[other] { $count } prenotazioni
    }
staff-digest-closed = Oggi il ristorante è chiuso.
staff-digest-notes = Allergie e note di oggi
staff-digest-requests = Richieste in attesa
staff-digest-messages = Messaggi senza risposta
staff-digest-booked = Nuove prenotazioni dall'ultimo riepilogo
staff-digest-changed = Modifiche dall'ultimo riepilogo
staff-digest-cancelled = Annullamenti dall'ultimo riepilogo
staff-digest-more = e { $count } in più

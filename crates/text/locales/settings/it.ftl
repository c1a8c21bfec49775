# Settings, set-up, signing in, guests, reports and refusals at the host stand.

## The menu

settings-title = Impostazioni
settings-details = Dati
settings-look-and-policy = Aspetto e regole
settings-floor = Sala
settings-areas = Zone
settings-shifts = Turni
settings-special-days = Giorni speciali
settings-policies = Condizioni
settings-upgrades = Extra
settings-logo-and-photos = Logo e foto
settings-booking-page = Pagina di prenotazione
settings-mailing-list = Newsletter
settings-staff = Personale
settings-keys = Chiavi
settings-webhooks = Webhook
settings-import-and-export = Importa ed esporta
settings-audit-log = Registro
settings-server = Server
settings-server-about = Prova il database, le e-mail, gli SMS, le carte, l'indirizzo pubblico e il proxy. Nessun ospite riceve messaggi o addebiti. I risultati sono in inglese.
settings-server-check = Controlla il server
settings-archive-or-delete = Archivia o elimina

## Saving

settings-save = Salva
settings-saved = Salvato.
settings-not-saved-yet = Non ancora salvato.
settings-no-cards = Questo server non accetta carte, quindi i gruppi a cui ne serve una possono solo inviare una richiesta.
settings-conflict = Qualcuno ha modificato le impostazioni nel frattempo. Riapra questa sezione per vederle, o salvi di nuovo per sostituirla con
    quanto segue.
settings-cannot-serve = { $count ->
    [one] Non possiamo onorare { $count } prenotazione.
   *[other] Non possiamo onorare { $count } prenotazioni.
}
settings-see-stranded = Vedi l'elenco e avvisa gli ospiti
settings-save-anyway = Salva comunque e mantieni queste prenotazioni
settings-save-despite-block = Salva comunque, senza quel tavolo
settings-list-has-grown = Non è stato salvato nulla, perché questo elenco ha prenotazioni che non erano nel precedente.
settings-strand-closed = Il ristorante sarebbe chiuso a quell'ora.
settings-strand-area = La zona promessa sarebbe eliminata o chiusa.
settings-strand-access = Nessun tavolo sarebbe accessibile in sedia a rotelle.
settings-strand-table = Il tavolo a cui sono seduti o assegnati non andrebbe più bene.
settings-strand-no-table = Non resterebbe alcun tavolo per loro.
settings-closed-without-shift = Senza turni, il ristorante è chiuso.
settings-would-close = Il ristorante resterebbe chiuso { $date }, perché quel giorno non ha turni.
settings-save-and-close = { $count ->
    [one] Salva e chiudi quel giorno
   *[other] Salva e chiudi quei giorni
}

## Details, look and policy

settings-name = Nome
settings-cuisine = Cucina
settings-email-help = Riceve le nuove prenotazioni
settings-time-zone = Fuso orario
settings-time-zone-help = Ad esempio Europe/Rome
settings-language-and-country = Lingua e paese
settings-locale-help = Ad esempio it-IT. Altrimenti secondo il paese
settings-currency = Valuta
settings-currency-help = Altrimenti quella del paese
settings-usual-price = Prezzo medio a persona
settings-description = Descrizione
settings-tags = Etichette
settings-tags-help = Ad esempio: vegetariano, tranquillo
settings-cannot-cater-for = Esigenze non gestite
settings-cannot-cater-help = In inglese, ad esempio: peanuts, vegan
settings-photos = Foto
settings-photos-help = Un indirizzo https per riga. Oppure le carichi in Logo e foto
settings-link-to-the-menu = Link al menù
settings-an-https-address = Un indirizzo https
settings-address = Indirizzo
settings-street = Via
settings-neighborhood = Quartiere
settings-city = Città
settings-state-or-region = Provincia o regione
settings-postal-code = CAP
settings-country = Paese
settings-country-help = Due lettere, ad esempio IT
settings-latitude = Latitudine
settings-longitude = Longitudine
settings-good-to-know = Da sapere
settings-topic = Argomento
settings-topic-help = Ad esempio parcheggio
settings-what-to-tell-guests = Cosa dire agli ospiti
settings-facts-help = Gli ospiti le vedono sulla sua pagina, e i loro assistenti le usano per rispondere.
settings-colour = Colore
settings-colour-help = Ad esempio #8a2f2b. Viene scurito se serve al testo
settings-house-rules = Regole della casa
settings-house-rules-help = Gli ospiti le leggono prima di prenotare
settings-privacy-link = Link all'informativa sulla privacy
settings-terms-link = Link alle condizioni
settings-questions = Domande
settings-question = Domanda
settings-answers = Risposte tra cui scegliere
settings-answers-help = Vuoto per una risposta libera
settings-must-be-answered = Risposta obbligatoria
settings-questions-help = Vengono poste agli ospiti sulla sua pagina.

## The floor and its areas

settings-tables = Tavoli
settings-fewest = Minimo
settings-most = Massimo
settings-area = Zona
settings-online = Online
settings-wheelchair = Sedia a rotelle
settings-on-the-plan = Sulla pianta
settings-shape = Forma
settings-by-its-seats = Secondo i posti
settings-round = Rotondo
settings-rectangular = Rettangolare
settings-across = Da sinistra
settings-down = Dall'alto
settings-width = Larghezza
settings-depth = Profondità
settings-smaller = Riduci
settings-larger = Ingrandisci
settings-turn = Ruota
settings-drag-help = Trascini i tavoli al loro posto in sala. Ne tocchi uno per cambiarne forma o dimensioni.
settings-tables-help = Un tavolo non online resta al personale e ai clienti senza prenotazione.
settings-tables-that-join = Tavoli unibili
settings-join-help = Ad esempio 5 + 6
settings-counters = Banconi e tavoli condivisi
settings-counter-name-help = C chiama i posti C1, C2 e così via
settings-seats = Posti
settings-largest-party = Gruppo più grande
settings-never-leave-one-seat = Mai lasciare un solo posto
settings-counters-help = Un gruppo riceve posti vicini.
settings-rules-for-areas = Regole delle zone
settings-area-name-help = Come indicato nei suoi tavoli
settings-first-seating = Primo arrivo
settings-last-seating = Ultimo arrivo
settings-area-hours-help = Vuoto per quello dei turni
settings-minimum-spend = Spesa minima
settings-for-the-whole-party = Per tutto il gruppo
settings-opt-in = Solo per chi la sceglie
settings-on-request = Su richiesta
settings-season = Stagione
settings-from = Da
settings-to = A
settings-season-from-help = Mese e giorno, ad esempio 04-15
settings-empty-for-all-year = Vuoto per tutto l'anno
settings-areas-help = Per chiudere una zona per un giorno, usi la pagina del servizio.

## Shifts and special days

settings-minutes-apart = Intervallo, in minuti
settings-covers-a-seating = Coperti per fascia
settings-empty-for-no-cap = Vuoto per nessun limite
settings-card-from = Carta per gruppi da
settings-usual-rule = Vuoto per la regola abituale
settings-deposit-a-person = Caparra a persona
settings-covers-in-all = Coperti in tutto
settings-days = Giorni
settings-mon = Lun
settings-tue = Mar
settings-wed = Mer
settings-thu = Gio
settings-fri = Ven
settings-sat = Sab
settings-sun = Dom
settings-turn-times = Durate al tavolo
settings-parties-up-to = Gruppi fino a
settings-minutes = Minuti
settings-set-menu = Menù fisso
settings-empty-for-none = Vuoto se non previsto
settings-price-a-guest = Prezzo a persona
settings-service-percent = Servizio, in %
settings-tax-percent = Imposte, in %
settings-menu-tax-help = Su prezzo e servizio
settings-refunded-until = Rimborso fino a, ore prima
settings-menu-refund-help = Vuoto per la regola della caparra
settings-final-sale = Vendita definitiva
settings-paid-at-the-restaurant = Si paga al ristorante
settings-restricted-times = Orari riservati
settings-from-a-party-of = Per gruppi da
settings-membership-code = Codice di iscrizione
settings-closures = Chiusure
settings-first-day = Primo giorno
settings-last-day = Ultimo giorno
settings-reason = Motivo
settings-events = Eventi e giorni con altri orari
settings-on-sale-from = In vendita dal
settings-on-sale-help = Vuoto per l'anticipo abituale
settings-at = Alle
settings-events-help = I loro turni sostituiscono quelli abituali.

## Policies and upgrades

settings-booking = Prenotazione
settings-days-ahead = Giorni di anticipo
settings-days-ahead-help = Fin dove si può prenotare
settings-release-time = Un nuovo giorno si apre alle
settings-empty-for-midnight = Vuoto per mezzanotte
settings-notice = Preavviso, in minuti
settings-same-day = Prenotazioni online in giornata
settings-change-until = Modifiche fino a, ore prima
settings-no-cut-off = Vuoto per nessun termine
settings-table-reset = Riassetto del tavolo, in minuti
settings-table-reset-help = Dopo ogni gruppo. Gli ospiti non lo vedono
settings-hold = Tavolo trattenuto, in minuti
settings-hold-help = Mentre l'ospite scrive
settings-offer = Offerta, in minuti
settings-offer-help = A un gruppo in lista d'attesa
settings-reminder = Promemoria, ore prima
settings-reminder-help = 0 per nessuno
settings-late-cancellations = Cancellazioni tardive
settings-fee-a-person = Penale a persona
settings-free-until = Gratis fino a, ore prima
settings-terms-help = Una prenotazione mantiene le condizioni con cui è stata fatta.
settings-no-shows = No-show
settings-grace = Tolleranza, in minuti
settings-card-help = Se il server non accetta carte, inviano una richiesta
settings-deposits = Caparre
settings-prepaid-upgrades-too = Anche per gli extra prepagati
settings-never-refunded = Vendita definitiva: nessun rimborso
settings-stripe-account = Account Stripe
settings-stripe-help = Ad esempio acct_123. Solo un titolare può cambiarlo
settings-memberships = Iscrizioni
settings-code = Codice
settings-memberships-help = Un turno può riservare alcuni orari ai soci.
settings-kinds-of-upgrade = Tipi di extra
settings-a-booking-needs = Una prenotazione ne richiede
settings-none = Nessuno
settings-one-for-each-guest = Uno a persona
settings-this-many = Un numero fisso
settings-how-many = Quanti
settings-upgrade-service-help = Su quanto pagato alla prenotazione
settings-upgrade-tax-help = Su quello e sul servizio
settings-choices = Opzioni
settings-price = Prezzo
settings-paid-on-booking = Si paga alla prenotazione
settings-upgrades-help = Menù, torte e simili. Si pagano al ristorante, o con carta alla prenotazione.

## Rows of lists

settings-row-fact = Informazione
settings-add-fact = Aggiungi un'informazione
settings-remove-fact = Rimuovi informazione
settings-row-question = Domanda
settings-add-question = Aggiungi una domanda
settings-remove-question = Rimuovi domanda
settings-row-table = Tavolo
settings-add-table = Aggiungi un tavolo
settings-remove-table = Rimuovi tavolo
settings-row-combination = Combinazione
settings-add-combination = Aggiungi una combinazione
settings-remove-combination = Rimuovi combinazione
settings-row-counter = Bancone
settings-add-counter = Aggiungi un bancone
settings-remove-counter = Rimuovi bancone
settings-row-area = Zona
settings-add-area = Aggiungi una zona
settings-remove-area = Rimuovi zona
settings-row-closure = Chiusura
settings-add-closure = Aggiungi una chiusura
settings-remove-closure = Rimuovi chiusura
settings-row-day = Giorno
settings-add-day = Aggiungi un giorno
settings-remove-day = Rimuovi giorno
settings-row-membership = Iscrizione
settings-add-membership = Aggiungi un'iscrizione
settings-remove-membership = Rimuovi iscrizione
settings-row-kind = Tipo
settings-add-kind = Aggiungi un tipo
settings-remove-kind = Rimuovi tipo
settings-row-choice = Opzione
settings-add-choice = Aggiungi un'opzione
settings-remove-choice = Rimuovi opzione
settings-row-shift = Turno
settings-add-shift = Aggiungi un turno
settings-remove-shift = Rimuovi turno
settings-row-turn-time = Durata
settings-add-turn-time = Aggiungi una durata
settings-remove-turn-time = Rimuovi durata
settings-row-restriction = Restrizione
settings-add-restriction = Aggiungi una restrizione
settings-remove-restriction = Rimuovi restrizione

## Pictures, the booking page and the mailing list

settings-logo = Logo
settings-remove-the-logo = Rimuovi il logo
settings-a-new-logo = Un nuovo logo
settings-upload-the-logo = Carica il logo
settings-another-photo = Un'altra foto
settings-upload-the-photo = Carica la foto
settings-photo-number = Foto { $number }
settings-cover-help = La prima è la copertina della sua pagina, e appare ovunque se ne condivida il link.
settings-make-it-the-cover = Usa come copertina
settings-remove = Rimuovi
settings-page-is-live = La sua pagina di prenotazione è online.
settings-open-it = Aprila
settings-go-to-stand = Vai all'accoglienza
settings-link-to-it = Il link
settings-link-tag = Aggiunga un'etichetta, e i report ne conteranno le prenotazioni a parte:
settings-embed = Inserirla nel suo sito
settings-book-a-table = Prenota un tavolo
settings-for-ai-agents = Per gli agenti IA
settings-guests-agents = Gli agenti degli ospiti prenotano a questo indirizzo:
settings-own-agent = Colleghi il suo a quest'altro, e acceda quando lo chiede:
settings-mailing-help = Ospiti che hanno accettato novità e offerte, senza revocare il consenso. Non invii nulla agli altri.
settings-language = Lingua
settings-agreed = Consenso
settings-nobody-has-agreed-yet = Nessuno ha ancora accettato.
settings-more = Altri

## Staff, keys and webhooks

settings-role = Ruolo
settings-change = Modifica
settings-owner = Titolare
settings-manager = Responsabile
settings-host = Accoglienza
settings-book = Prenotazione
settings-role-host = Accoglienza: gestisce le prenotazioni
settings-role-manager = Responsabile: modifica anche le impostazioni
settings-role-owner = Titolare: tutto, in ogni ristorante
settings-invited = Invitato
settings-their-inviter-has-left = Chi l'ha invitato non c'è più
settings-change-role = Cambia ruolo
settings-new-role = Nuovo ruolo
settings-save-the-role = Salva il ruolo
settings-invite-somebody = Invita qualcuno
settings-invite = Invita
settings-invite-help = Mantiene i ruoli che ha già, qui o altrove
settings-invite-link = Può scegliere la password a questo link, mostrato solo ora.
settings-removal-ends = Questo annulla anche ciò che ha creato: { $made }.
settings-lower-role-ends = Un ruolo inferiore annulla anche ciò che ha creato: { $made }.
settings-key-count = { $count ->
    [one] { $count } chiave
   *[other] { $count } chiavi
}
settings-webhook-count = { $count } webhook
settings-both = { $one } e { $other }
settings-take-over = Rileva ciò che ha creato e mantienilo attivo
settings-end-this-access = Revoca questo accesso
settings-copy-key = Copi ora questa chiave. Non verrà più mostrata.
settings-no-keys = Non c'è ancora una chiave. Una chiave apre le prenotazioni a una cassa, un sito o un agente.
settings-scope = Ambito
settings-scope-book = Prenotazione: solo le proprie
settings-scope-host = Accoglienza: tutte le prenotazioni e gli ospiti
settings-maker-has-left = Creata da { $name }, che non c'è più
settings-made-by = Creata da { $name }
settings-ends-with = Legata a { $name }
settings-read-only = Sola lettura
settings-ended-by-the-upgrade = Revocata dall'aggiornamento
settings-ended-help = Chi l'ha creata non aveva più questo accesso. Ne crei una nuova se serve.
settings-make-a-key = Crea una chiave
settings-what-it-is-for = A cosa serve
settings-key-name-help = Le sue prenotazioni appaiono con questo nome
settings-make-the-key = Crea la chiave
settings-copy-secret = Copi ora questo segreto di firma. Non verrà più mostrato.
settings-webhooks-help = Ogni modifica a una prenotazione viene inviata qui. Sono suoi, e cessano quando non gestisce più questo ristorante, a meno che
    qualcuno li rilevi.
settings-stopped = Fermo
settings-stopped-help = Per riavviarlo, lo elimini e lo aggiunga di nuovo.
settings-delete = Elimina
settings-add-a-webhook = Aggiungi un webhook

## Import and export

settings-import-title = Importa prenotazioni o ospiti
settings-import-help = Li esporti dal vecchio sistema in CSV o xlsx. Nessun ospite riceve email. Un file importato due volte non aggiunge nulla, e uno
    corretto corregge le sue prenotazioni.
settings-file = File
settings-reading-file = Lettura del file…
settings-no-answer = Nessuna risposta. Ripeta l'anteprima per vedere a che punto è.
settings-not-previewed = Il file o le opzioni sono cambiati dopo l'anteprima. Controlli prima questa.
settings-bad-rows = Alcune righe sono illeggibili, quindi non è stato importato nulla. Le corregga o le salti.
settings-imported = Importato.
settings-nothing-is-imported-yet = Non è ancora stato importato nulla.
settings-import-counts = Nuove prenotazioni: { $reservations }. Nuovi ospiti: { $guests }.
settings-outcome = Esito
settings-rows = Righe
settings-where = Dove
settings-unknown-columns = Queste colonne finiscono nelle note: { $columns }. Per usarne una diversamente o escluderla, scelga qui sotto e ripeta
    l'anteprima.
settings-columns = Il significato di ogni colonna
settings-into-the-notes = Nelle note
settings-options = Opzioni
settings-date-order = Ordine della data
settings-as-the-file-shows = Secondo il file
settings-day-first = Prima il giorno
settings-month-first = Prima il mese
settings-encoding = Codifica
settings-unicode = Unicode
settings-western-european-windows = Europa occidentale (Windows)
settings-western-european-mac = Europa occidentale (Mac)
settings-central-european = Europa centrale
settings-cyrillic = Cirillico
settings-japanese = Giapponese
settings-sheet = Foglio
settings-map = Corrispondenze
settings-map-help = Il significato di un'intestazione o di uno stato, uno per riga, come Pers=party_size
settings-skip-rows = Salta le righe illeggibili
settings-preview = Anteprima
settings-import = Importa
settings-export-title = Porti con sé i suoi dati
settings-reservations-as-csv = Prenotazioni, in CSV
settings-reservations-as-json = Prenotazioni, in JSON
settings-guests-as-csv = Ospiti, in CSV
settings-guests-as-json = Ospiti, in JSON
settings-as-venue-file = Queste impostazioni, come file del ristorante
settings-as-calendar = Un calendario delle prenotazioni

## The audit log and archiving

settings-confirmation-number = Numero di conferma
settings-filter = Filtra
settings-show-reads = Mostra anche le consultazioni
settings-when = Quando
settings-who = Chi
settings-door = Canale
settings-did = Azione
settings-audit-subject = Oggetto
settings-whoever-had-the-link = Chi aveva il link
settings-a-guest = Un ospite
settings-earlier = Precedenti
settings-archive-owners-only = Solo un titolare può archiviare o eliminare un ristorante.
settings-is-archived = Questo ristorante è archiviato.
settings-archived-help = Non accetta prenotazioni, e nessuna ricerca lo trova.
settings-reopen-it = Riaprilo
settings-archive-help = Un ristorante archiviato non accetta prenotazioni, e nessuna ricerca lo trova. Richieste e lista d'attesa vengono rifiutate.
    Prenotazioni, ospiti e report restano, e può riaprirlo.
settings-archive-this-restaurant = Archivia questo ristorante
settings-archive-anyway = Archivia comunque, poi avvisa questi ospiti
settings-delete-it = Eliminalo
settings-delete-help = Si può eliminare solo un ristorante che non ha mai avuto prenotazioni, richieste o ospiti. L'operazione è irreversibile.
settings-delete-named = Elimina { $name }

## Choosing and setting up a restaurant

setup-your-restaurants = I suoi ristoranti
setup-name-or-place = Nome o luogo
setup-search = Cerca
setup-archived = Archiviati
setup-add-a-restaurant = Aggiungi un ristorante
setup-add-another-restaurant = Aggiungi un altro ristorante
setup-set-up-your-restaurant = Configuri il suo ristorante
setup-help = Tre domande, e la sua pagina di prenotazione è online. Potrà cambiare tutto in seguito.
setup-form-is-spent = Questo modulo ha già creato un ristorante, quindi non è stato aggiunto nulla. Per modificarlo, usi le sue impostazioni.
setup-already-there = Questo ristorante era già stato creato, quindi valgono le prime risposte. Può cambiarle qui, nelle impostazioni.
setup-where = 1. Dove si trova?
setup-restaurant-name = Nome del ristorante
setup-country-help = Due lettere, come IT o CH
setup-time-zone-help = Ad esempio Europe/Rome
setup-other-zone = { $city } è nel fuso { $zone }. Modifica il campo, o invia di nuovo il modulo per mantenerlo.
setup-tables = 2. Quanti tavoli?
setup-for-two = Da due
setup-for-four = Da quattro
setup-for-six = Da sei
setup-for-eight = Da otto
setup-when = 3. Quando accoglie gli ospiti?
setup-first-lunch-seating = Primo arrivo a pranzo
setup-last-lunch-seating = Ultimo arrivo a pranzo
setup-first-dinner-seating = Primo arrivo a cena
setup-last-dinner-seating = Ultimo arrivo a cena
setup-empty-for-no-lunch = Vuoto se non c'è il pranzo
setup-turn = Minuti di permanenza di un gruppo
setup-open-my-booking-page = Apri la mia pagina di prenotazione
setup-lunch = Pranzo
setup-dinner = Cena

## Signing in

access-the-host-stand = L'accoglienza
access-password = Password
access-sign-in = Accedi
access-forgotten = Password dimenticata?
access-first-run = La prima volta, usi il link di configurazione che Maitre ha mostrato all'avvio.
access-new-password = Scelga una nuova password
access-link-sent = Se qualcuno del personale ha quell'indirizzo, riceverà un link.
access-no-mail = Se non arriva nessuna email, un titolare può darle un link dalle impostazioni.
access-send-me-a-link = Inviami un link
access-welcome = Benvenuti
access-welcome-to-maitre = Benvenuti in Maitre
access-password-for = Scelga una password per { $email }.
access-same-password = Se accede qui anche per un altro ristorante, scelga la stessa password.
access-first-account = Prima, il suo account. Sarà quello del titolare.
access-your-name = Il suo nome
access-password-help = Almeno 10 caratteri
access-continue = Continua
access-connect-an-agent = Collega un agente
access-let-before = Consentire a
access-let-after = di gestire le prenotazioni?
access-own-claim = Quel nome è dichiarato dall'agente stesso. Prosegua solo se gli ha appena chiesto di collegarsi.
access-answer-goes-to = La sua risposta va a
access-agent-can = In ciascuno dei suoi ristoranti potrà:
access-agent-reads = leggere tutte le prenotazioni, gli ospiti e i messaggi
access-agent-writes = prenotare, spostare, far accomodare e cancellare gruppi, e scrivere agli ospiti
access-agent-ends = Un responsabile può revocarlo in Impostazioni, alla voce Chiavi. Cessa anche con il suo account.
access-approve = Consenti
access-deny = Rifiuta

## Guests

guests-title = Ospiti
guests-query = Nome, email o telefono
guests-all = Tutti
guests-contact = Contatti
guests-visits = Visite
guests-allergies-and-tags = Allergie ed etichette
guests-none-found = Nessun ospite trovato.
guests-more = Altri ospiti
guests-visit-count = { $count ->
    [one] { $count } visita
   *[other] { $count } visite
}
guests-allergies = Allergie
guests-allergies-help = Separate da virgole. Appaiono in ogni prenotazione
guests-notes = Note
guests-other-names = Altri nomi
guests-commas = Separati da virgole
guests-other-emails = Altre email
guests-other-phones = Altri telefoni
guests-conflict = Qualcuno ha appena modificato questo ospite. Controlli e salvi di nuovo.
guests-history = Storico
guests-state = Stato
guests-said = Segnalato
guests-the-same-person = La stessa persona?
guests-find-duplicate = Cerca un ospite da unire
guests-merge-warning = Recapiti, prenotazioni, note, etichette e allergie passano a { $name }. L'operazione è irreversibile.
guests-merge = Unisci a questo ospite
guests-their-data = Se chiede dei propri dati
guests-download = Scarica tutti i dati salvati
guests-erase-help = La cancellazione rimuove i suoi dati ovunque. Le prenotazioni restano nei conteggi, senza nome. L'operazione è irreversibile.
guests-cancel-upcoming = Annulla anche le prenotazioni future
guests-erase = Cancella questo ospite

## Reports

reports-title = Report
reports-show = Mostra
reports-covers = Coperti
reports-occupancy = Occupazione
reports-turned-away = Respinti
reports-in-parties = { $count ->
    [one] in { $count } gruppo
   *[other] in { $count } gruppi
}
reports-of-all-seats = dei posti, dal primo arrivo all'ultima uscita
reports-of-parties = { $percent }% dei gruppi
reports-found-no-room = coperti che non hanno trovato posto
reports-by-day = { $figure } per giorno
reports-sources = Provenienza dei coperti
reports-paler-bars = Le barre più chiare sono giorni futuri.
reports-by-shift = Per turno
reports-across-the-group = In tutto il gruppo
reports-restaurant = Ristorante
reports-money-help = Il denaro conta nel giorno della prenotazione. L'incassato non rimborsato è trattenuto per i gruppi in arrivo, servito per quelli
    venuti, o tenuto come penali.
reports-day-by-day = Giorno per giorno
reports-parties = Gruppi
reports-cancelled = Cancellati
reports-taken = Incassato
reports-refunded = Rimborsato
reports-held = Trattenuto
reports-served = Servito
reports-fees = Penali
reports-disputed = Contestato

## What is wrong with a field. Each sentence stands beside the field's label

problem-labelled = { $label }: { $problem }
problem-field-amount = Importo
problem-other = Questo valore non va bene. Lo controlli.
problem-theirs = Qualcuno ha appena inserito «{ $value }»
problem-required = Compili questo campo.
problem-whole-number = Inserisca un numero intero da { $min } a { $max }.
problem-number = Inserisca un numero da { $min } a { $max }.
problem-amount = Inserisca un importo, come 25 o 12.50.
problem-currency = Inserisca le tre lettere di una valuta, come EUR.
problem-too-long = Usi al massimo { $max } caratteri.
problem-hidden-character = Contiene un carattere invisibile. Lo riscriva.
problem-code = Usi solo lettere, cifre e trattini, come club-vino.
problem-list = Separi le voci con virgole.
problem-too-many = Possono essere al massimo { $max }.
problem-too-many-with-stored = Con quelli già salvati, sono troppi.
problem-choice = Scelga una delle opzioni.
problem-date = Scelga una data.
problem-year = Scelga un anno dal { $min } al { $max }.
problem-month-day = Inserisca mese e giorno, come 04-15.
problem-time = Inserisca un orario, come 20:00.
problem-date-time = Scelga data e ora.
problem-repeated-time = Quell'ora si ripete per il cambio dell'ora. Ne scelga un'altra.
problem-skipped-time = Quell'ora non esiste, per il cambio dell'ora.
problem-time-zone = Inserisca un fuso orario, come Europe/Rome.
problem-email = Inserisca un indirizzo email, come ada@example.com.
problem-phone = Inserisca un numero completo. Uno estero inizia con + e il prefisso del paese.
problem-email-or-phone = Inserisca un'email o un telefono.
problem-country = Inserisca le due lettere di un paese, come IT.
problem-language = Inserisca le due lettere di una lingua, come it.
problem-colour = Inserisca un colore, come #8a2f2b.
problem-password = Usi da 10 a 200 caratteri.
problem-choose-file = Scelga un file.
problem-picture = Scelga un'immagine JPEG, PNG o WebP di al massimo 25 MB e 12.000 pixel per lato.
problem-date-order = Le date del file sono ambigue. Scelga prima il giorno o prima il mese.
problem-report-range = Scelga un giorno che preceda l'ultimo di un anno al massimo.
problem-from-today = Scelga oggi o un giorno dei prossimi dieci anni.
problem-same-guest = Scelga un altro ospite di questo ristorante o del suo gruppo.
problem-quote-needed = Nessun tavolo andrà bene entro quattro ore, quindi indichi lei l'attesa.
problem-outside-request = È più lontano dall'orario richiesto di quanto il gruppo accetti.
problem-unknown-area = Il ristorante non ha questa zona.
problem-two-sections = Il tavolo { $table } è già in un rango.
problem-unknown-table = Non esiste il tavolo { $table }.
problem-stay-too-long = La permanenza deve finire entro la mezzanotte del giorno dopo.
problem-menus = Scelga i menù per tutto il gruppo.
problem-other-currency = Gli extra ora sono in una valuta diversa da questa prenotazione.
problem-listed-twice = Questo compare due volte.
problem-half-position = Indichi latitudine e longitudine, o nessuna delle due.
problem-https = Inserisca un indirizzo che inizi con https://.
problem-stripe-account = Copi da Stripe l'ID dell'account collegato. Inizia con acct.
problem-decimals = Ha più decimali di quanti ne abbia { $currency }.
problem-smallest-charge = Non si può addebitare su una carta meno di { $amount }.
problem-charge-steps = Su una carta si può addebitare solo un multiplo di { $amount }.
problem-deposit-beside-menu = Un turno con menù pagato alla prenotazione non può chiedere anche una caparra.
problem-refund-of-final-sale = Una vendita definitiva non è rimborsabile, quindi lasci vuoto.
problem-no-tables = Al ristorante serve almeno un tavolo.
problem-table-name-taken = Un altro tavolo ha questo nome.
problem-fewest-above-most = Non può superare «Massimo».
problem-too-many-areas = Le zone possono essere al massimo { $max }.
problem-two-tables = Indichi due o più tavoli, come 5 + 6.
problem-already-joined = Questi tavoli sono già uniti.
problem-seat-name-taken = Un posto si chiamerebbe { $seat }, e quel nome è già usato.
problem-above-seats = Non può superare «Posti».
problem-too-many-seats = Tavoli e posti al bancone possono essere al massimo { $max }.
problem-too-many-places = Scelga un numero più basso per banconi così lunghi.
problem-area-without-tables = In questa zona non ci sono tavoli né banconi.
problem-no-shifts = Aggiunga almeno un turno.
problem-no-meal = Lo compili, a meno che serva solo il pranzo.
problem-no-days = Selezioni almeno un giorno.
problem-overlap = Cade nell'orario di un altro turno.
problem-overlaps = Cade nell'orario di { $shift }.
problem-last-seating-too-late = È troppo tardi. L'ultimo gruppo deve uscire prima delle 23:00 del giorno dopo.
problem-ends-before-start = La fine deve venire dopo l'inizio.
problem-day-in-closure = Questo giorno cade in una chiusura. Divida la chiusura in due.
problem-on-sale-after-day = Viene dopo il giorno stesso.
problem-on-sale-without-date = Scelga il giorno che va con l'orario.
problem-empty-restriction = Inserisca un codice di iscrizione o selezioni «Su richiesta».
problem-unknown-membership = Nessuna iscrizione in Condizioni ha questo codice.
problem-outside-shift = Questi orari sono fuori dal turno.
problem-how-many = Lo compili con «Un numero fisso», altrimenti lo lasci vuoto.
problem-no-choices = Aggiunga almeno un'opzione.

## Why there is no table

problem-closed = A quell'ora il ristorante non accoglie ospiti.
problem-between-seatings = Quell'ora cade tra due fasce.
problem-pacing = Arriverebbero insieme più ospiti di quanti il ristorante ne ammetta.
problem-request-only = Quell'orario è solo su richiesta.
problem-covers = Il turno ha raggiunto il limite di coperti.
problem-full = Nessun tavolo adatto è libero, nemmeno spostando gli altri.
problem-wrong-tables = Quei tavoli non sono un tavolo né una combinazione per quel numero.
problem-party-size = Nessun tavolo è adatto a un gruppo così, con la sua zona e le sue esigenze.

## Refusals. Those with an underscore or a code's name are looked up by the error's code

refusal-other = Non ha funzionato, e nulla è stato modificato. Riprovi.
refusal-idempotency_conflict = Questo modulo è già stato inviato, e resta valido. Le modifiche successive non sono state salvate.
refusal-unauthorized = Acceda di nuovo.
refusal-forbidden = Il suo ruolo non lo consente.
refusal-not_found = Non si trova. Potrebbe essere stato rimosso.
refusal-card_required = Questa prenotazione richiede una carta.
refusal-card_declined = La carta è stata rifiutata. Non è stato addebitato nulla.
refusal-slot_unavailable = Quell'orario non si può prenotare.
refusal-hold_expired = Il tavolo non è più trattenuto.
refusal-duplicate_booking = Questo ospite ha già una prenotazione verso quell'ora.
refusal-confirmation_required = Non è prenotato finché l'ospite non conferma con il link ricevuto.
refusal-revision_conflict = Qualcuno l'ha appena modificato. Controlli e riprovi.
refusal-invalid_transition = Allo stato attuale non è più possibile.
refusal-grace_period = Il gruppo non è ancora abbastanza in ritardo per un no-show.
refusal-fee_due = Questo ora comporta una penale per l'ospite.
refusal-fee = Questo ora costa all'ospite { $amount }.
refusal-unsupported = Non è possibile per questo ristorante.
refusal-provider_refused = Il sistema che gestisce queste prenotazioni ha rifiutato.
refusal-booking_unknown = Non si sa ancora se è andato a buon fine. Non lo invii di nuovo.
refusal-cancellation_unknown = Non si sa ancora se la cancellazione è andata a buon fine.
refusal-too_large = È troppo grande per essere inviato qui.
refusal-rate_limited = Per ora sono troppi. Attenda un po' e riprovi.
refusal-unavailable = Le prenotazioni non sono raggiungibili al momento. Controlli tra poco se è stato salvato.
refusal-would-strand = { $count ->
    [one] Non potrebbe più onorare { $count } prenotazione.
   *[other] Non potrebbe più onorare { $count } prenotazioni.
}
refusal-blocked-table = Un tavolo bloccato verrebbe rimosso o rinominato. Con un nuovo nome tornerebbe prenotabile.
refusal-wrong-password = L'email o la password non sono corrette.
refusal-too-many-attempts = Ci sono stati troppi tentativi. Attenda un quarto d'ora.
refusal-link-used = Questo link è già stato usato o è scaduto.
refusal-stale-form = Quel modulo è scaduto. Torni indietro, lo ricarichi e riprovi.
refusal-managers-only = Solo un responsabile o un titolare può farlo.
refusal-owners-only = Solo un titolare può farlo.
refusal-own-account = Non può rimuovere il proprio account.
refusal-venue-in-use = Il ristorante ha prenotazioni, richieste, pagamenti o ospiti registrati. Lo archivi invece.
refusal-booking-to-come = Questo ospite ha una prenotazione futura. La annulli, poi lo cancelli.
refusal-time-has-come = Non è più possibile una volta arrivata l'ora della prenotazione.
refusal-import-running = È in corso un'altra importazione. Riprovi quando è finita.
refusal-no-cards = Questo server non accetta carte.
refusal-all-refunded = Non si può rimborsare altro.
refusal-texts-stopped = Questo ospite ha risposto STOP e non riceve più SMS. Lo chiami.
refusal-table-held = Il tavolo è trattenuto mentre si fornisce una carta.
refusal-give-card = Fornisci una carta
refusal-room-in = C'è posto in: { $areas }.
refusal-free-times = Questi orari sono liberi: { $times }.

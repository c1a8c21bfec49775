# The host stand's service page, in Italian. See en.ftl.

service-list = Elenco
service-floor = Sala
service-timeline = Planning
service-month = Mese
service-view = Vista
service-book = Agenda delle prenotazioni
service-panel = Pannello
service-day-before = Giorno precedente
service-day-after = Giorno successivo
service-month-before = Mese precedente
service-month-after = Mese successivo
service-today = Oggi
service-shift = Servizio
service-all-day = Giornata
service-waitlist = Attesa
service-walk-in = Walk-in
service-new-booking = Prenota
service-covers =
    { $count ->
        [one] { $count } coperto
       *[other] { $count } coperti
    }
service-seated-now = { $count } al tavolo
service-now = ore { $time }
service-waiting = { $count } in attesa
service-more = Altro
service-plan = Nota di servizio e ranghi
service-block-table = Blocca un tavolo
service-close-area = Chiudi una zona
service-sheet = Foglio di servizio
service-stop-shift = Sospendi prenotazioni online: { $shift }
service-resume-shift = Riapri prenotazioni online: { $shift }
service-stop-day = Sospendi prenotazioni online: giornata
service-resume-day = Riapri prenotazioni online: giornata
service-stopped-for = { $shift }: online sospeso
service-pacing = Coperti in arrivo per fascia oraria
service-closed-day = Chiuso in questo giorno.
service-offline = Nessuna connessione. I dati potrebbero non essere aggiornati e non si possono salvare modifiche.
service-maybe-unsaved = Nessuna risposta: il salvataggio potrebbe non essere riuscito. Controlli.
service-no-answer = Nessuna risposta. Riprovi.
service-find = Cerca un cliente
service-find-hint = Nome, telefono o tavolo
service-nothing-found = Nessun risultato per «{ $words }».
service-nothing-on-day = Nessun risultato per «{ $words }» in questo giorno.
service-found-waiting = In attesa
service-other-days = In altri giorni
service-find-in-guests = Cerca tra tutti i clienti
service-to-come = In arrivo
service-stage-seated = Al tavolo
service-ended = Concluse o annullate
service-party-on = { $name }, { $count } pers. alle { $time }, tavolo { $tables }
service-party-at = { $name }, { $count } pers. alle { $time }
service-party-is = { $party }: { $status }
service-source-stand = Accoglienza
service-source-page = Pagina di prenotazione
service-source-request = Richiesta
service-minutes-late = Ritardo { $count } min
service-never-seated = Mai seduti
service-arrived = Arrivati
service-bill-paid = Conto pagato
service-over-time = Oltre l'orario
service-unconfirmed = Non confermata
service-confirmed = Confermata
service-seated = Al tavolo
service-finished = Conclusa
service-cancelled = Annullata
service-no-show = No-show
service-stranded-closed = A quell'ora siamo chiusi
service-stranded-area = Zona eliminata o chiusa
service-stranded-access = Nessun tavolo accessibile
service-no-table = Senza tavolo
service-table-taken = Tavolo ancora occupato
service-table-free-at = Tavolo libero alle { $time }
service-payment-pending = Pagamento in sospeso
service-not-paid = Non pagato in tempo
service-message = Messaggio
service-visits =
    { $count ->
        [one] { $count } visita
       *[other] { $count } visite
    }
service-allergy = Allergia
service-allergies-are = Allergia: { $list }
service-earlier-allergies = Allergia in prenotazioni precedenti: { $list }
service-earlier-labels = Prenotazioni precedenti: { $list }
service-until = fino alle { $time }
service-sat-at = al tavolo dalle { $time }
service-reseated = cambio tavolo alle { $time }
service-number = N. { $number }
service-at-table = tavolo { $tables }
service-prepaid = { $amount } in anticipo
service-minimum-spend = spesa minima { $amount }
service-card = carta { $digits }
service-fee = penale { $amount }
service-history = Storico del cliente
service-agreed-news = Accetta le nostre novità
service-no-texts = Non vuole SMS
service-from-guest = Cliente:
service-from-us = Noi:
service-mark-here = Arrivati
service-mark-paid = Pagato
service-unmark-here = Non arrivati
service-unmark-paid = Non pagato
service-seat = Accomoda
service-finish = Concludi
service-confirm = Conferma
service-unseat = Non ancora qui
service-seat-again = Riaccomoda
service-restore = Ripristina
service-waive-fee = Rinuncia alla penale
service-cancel-booking = Annulla questa prenotazione
service-cancel-with-fee = Annulla, con una penale di { $amount }
service-cancel-free = Annulla senza penale
service-undo = Annulla azione
service-undone = Azione annullata.
service-undone-refunded = Azione annullata, ma il pagamento anticipato era già stato rimborsato.
service-saved = Salvato.
service-sent = Inviato.
service-dismissed = Archiviato.
service-refunding = Il rimborso è in corso.
service-unblocked = I tavoli sono di nuovo prenotabili.
service-online-stopped = Le prenotazioni online sono sospese.
service-online-resumed = Le prenotazioni online sono riaperte.
service-quoted =
    { $minutes ->
        [0] { $name }, { $count } pers.: in lista, senza attesa
       *[other] { $name }, { $count } pers.: in lista, circa { $minutes } min
    }
service-called = { $name }, { $count } pers.: SMS «tavolo pronto» inviato
service-declined = { $name }, { $count } pers.: richiesta rifiutata
service-left = { $name }, { $count } pers.: andati via
service-close = Chiudi
service-anyway = Procedi comunque
service-override = Ignora le regole
service-conflict = Qualcun altro ha appena cambiato questi dati, quindi la sua modifica non è stata applicata. Controlli e riprovi.
service-in-way = { $party }: questo gruppo occupa il posto e non ha altri tavoli adatti.
service-in-way-seated = { $party }: questo gruppo è seduto lì.
service-in-way-pinned = { $party }: questo gruppo è fissato lì.
service-in-way-hold = Quel tavolo è tenuto per un cliente che sta prenotando ora.
service-in-way-block = A quell'ora il tavolo è bloccato.
service-kept-waiting = { $party }: questo gruppo dovrà aspettare quel tavolo.
service-floor-plan = Pianta della sala
service-table =
    { $count ->
        [one] Tavolo { $table }, { $count } posto
       *[other] Tavolo { $table }, { $count } posti
    }
service-seats =
    { $count ->
        [one] { $count } posto
       *[other] { $count } posti
    }
service-free = Libero
service-due-soon = In arrivo a breve
service-late = In ritardo
service-blocked = Bloccato
service-next = A seguire: { $party }
service-section-load = { $seated } al tavolo, { $count } in tutto
service-timeline-label = I tavoli nel corso della giornata
service-none = Nessuno
service-move-help = Tenga premuto un gruppo e lo trascini. Oppure lo selezioni con la tastiera, usi le frecce e prema Invio.
service-move-to = { $place }. Invio lo sposta, Esc lo lascia dov'è.
service-closed = Chiuso
service-percent-full = { $count }% occupato
service-at-door = All'ingresso
service-door = Ingresso
service-jump = Vai a
service-requests = Richieste
service-messages = Messaggi
service-undelivered = Non recapitati
service-money = Pagamenti
service-blocks = Blocchi
service-inbox-empty = Nessuno è in attesa e non ci sono richieste né messaggi.
service-waited = Attende da { $count } min (comunicati: { $quoted })
service-waited-short = { $count } min su { $quoted }
service-waited-unquoted = Attende da { $count } min
service-called-at = SMS inviato alle { $time }
service-flexible = o { $count } min prima o dopo
service-on-offer = Tavolo proposto
service-call = SMS: pronto
service-gone = Andati
service-accept = Accetta
service-decline = Rifiuta
service-decline-with-words = Rifiuta con un messaggio
service-dismiss = Archivia
service-a-guest = Un cliente
service-send-again = Invia di nuovo
service-area-is-closed = { $area }: zona chiusa
service-open-again = Riapri
service-unblock = Sblocca
service-stranded =
    { $count ->
        [one] { $count } prenotazione che non possiamo mantenere
       *[other] { $count } prenotazioni che non possiamo mantenere
    }
service-stranded-help = Cambi tavolo, oppure annulli e avvisi i clienti
service-stranded-title = Prenotazioni che non possiamo mantenere
service-unreachable = Non raggiungibile via e-mail o SMS.
service-ring = Chiami il numero { $phone }.
service-keep-it = Mantieni
service-none-left = Non ne resta nessuna.
service-message-for-each = Un messaggio per ogni cliente
service-cancel-all-help = Non c'è penale e l'eventuale caparra viene rimborsata.
service-cancel-all = Annulla e avvisa tutti
service-guests = Coperti
service-date = Data
service-time = Ora
service-name = Nome
service-first-name = Nome
service-last-name = Cognome
service-phone = Telefono
service-phone-help = Il cliente riceve un SMS ora, e un altro quando lei segnala che il tavolo è pronto
service-email = E-mail
service-allergies = Allergie
service-diets = Diete
service-needs = Esigenze
service-request = Richiesta del cliente
service-notes = Note del personale
service-area = Zona
service-promised-area = Zona promessa
service-any = Qualsiasi
service-tables = Tavoli
service-tables-help = Vuoto: uno qualsiasi. Più tavoli per un gruppo numeroso, ad esempio 4 + 5
service-minutes = Minuti
service-unpin = Consenti di nuovo lo spostamento automatico
service-language = Lingua di e-mail e SMS
service-our-language = Quella del ristorante
service-silent = Non inviare e-mail né SMS
service-more-fields = Note, diete, durata e lingua
service-upgrades-and-answers = Menù, extra e risposte
service-free-times = Orari liberi
service-other-day = È per { $date }, non per il giorno mostrato.
service-not-this-guest = Non è questo ospite
service-restored = Inserito in precedenza.
service-clear = Svuota
service-no-seatings = Non ci sono altri orari quel giorno.
service-why-pacing = A quell'ora arrivano troppi clienti.
service-why-full = A quell'ora non c'è un tavolo libero.
service-why-size = Nessun tavolo è adatto a questo gruppo.
service-why-rules = Le regole del ristorante non prevedono quell'orario.
service-menu-is = Menù fisso: { $menu }
service-book-it = Prenota
service-book-party = Prenota per questo gruppo
service-seat-now = Accomoda ora
service-save = Salva
service-save-changes = Salva le modifiche
service-write = Scrivi al cliente
service-cannot-write = Questo cliente non ha un'e-mail e questo server non invia SMS. Solo un agente che ha prenotato vedrà il messaggio, quindi chiami il
    cliente.
service-send = Invia
service-add-to-waitlist = Aggiungi alla lista d'attesa
service-add = Aggiungi
service-quote = Attesa comunicata, in minuti
service-quote-help = Lasci vuoto per la stima automatica
service-wait-is =
    { $count ->
        [0] C'è un tavolo libero ora
        [one] Circa { $count } minuto
       *[other] Circa { $count } minuti
    }
service-wait-too-long = Nessun tavolo adatto si libererà entro quattro ore.
service-block = Blocca
service-reason = Motivo
service-from = Dalle
service-from-help = Vuoto: tutto il giorno
service-to = Alle
service-close-it = Chiudi la zona
service-closure-help = I suoi gruppi cambiano tavolo e chi l'aveva scelta viene avvisato. Nessuna prenotazione viene annullata.
service-area-closed = La zona è chiusa
service-closure-unseated = Nessun tavolo libero per questi gruppi
service-closure-seated = Ancora seduti lì
service-closure-untold = L'avevano scelta e non è stato possibile avvisarli
service-closure-moved = Spostati
service-nobody-moved = Non è stato necessario spostare nessuno.
service-reopen-help = Se la riapre, chi l'aveva scelta ci torna.
service-shift-note = Nota per il servizio
service-sections = Ranghi
service-sections-help = Scriva i tavoli di ogni cameriere, ad esempio 1-6, 9. Sulla pianta della sala può anche toccarli.
service-last-sections = Come l'ultima volta
service-server = Cameriere { $number }
service-card-due = Se serve una carta, invia un link che scade tra
service-change-due = Se la modifica costa di più, invia un link che scade tra
service-change-due-help = Senza pagamento in tempo, l'intera prenotazione viene annullata
service-a-day = Un giorno
service-two-hours = Due ore
service-two-days = Due giorni
service-a-week = Una settimana
service-ask-for-none = Non chiedere nulla
service-give-link = Questo cliente non è raggiungibile via e-mail o SMS, quindi gli dia il link.
service-open-link = Apri il link
service-waive-it = Rinuncia
service-ask-payment = Richiedi un pagamento
service-ask-payment-help = Il cliente riceve un link. Se non paga in tempo, la prenotazione viene annullata.
service-sum = Importo
service-sum-by-rules = Vuoto: quanto previsto dalle nostre regole
service-sum-all = Vuoto: l'intero importo
service-due-in = Scade tra
service-send-link = Invia il link
service-give-refund = Emetti un rimborso
service-refund = Rimborsa
service-charge-prepayment = Pagamento anticipato di { $amount }
service-charge-fee = Penale di { $amount }
service-charge-refund = Rimborso di { $amount }
service-charge-pending = { $charge }: in sospeso
service-charge-failed = { $charge }: operazione non riuscita
service-charge-unknown = { $charge }: esito sconosciuto
service-charge-disputed = { $charge }: in contestazione
service-print = Stampa
service-sheet-total =
    { $count ->
        [one] { $count } coperto, ultimo aggiornamento: { $time }
       *[other] { $count } coperti, ultimo aggiornamento: { $time }
    }
service-sheet-notes = Note
service-unanswered = Senza risposta:
service-carried-over = Ancora qui da ieri, esclusi dal totale

# The host stand's service page, in French. See en.ftl.

service-list = Liste
service-floor = Salle
service-timeline = Planning
service-month = Mois
service-view = Vue
service-book = Cahier de réservations
service-panel = Panneau
service-day-before = Jour précédent
service-day-after = Jour suivant
service-month-before = Mois précédent
service-month-after = Mois suivant
service-today = Aujourd'hui
service-shift = Service
service-all-day = Journée
service-waitlist = Attente
service-walk-in = Passage
service-new-booking = Réserver
service-covers =
    { $count ->
        [one] { $count } couvert
       *[other] { $count } couverts
    }
service-seated-now = { $count } à table
service-now = il est { $time }
service-waiting = { $count } en attente
service-more = Plus
service-plan = Note de service et rangs
service-block-table = Bloquer une table
service-close-area = Fermer un espace
service-sheet = Feuille de service
service-stop-shift = Suspendre les résas en ligne : { $shift }
service-resume-shift = Rouvrir les résas en ligne : { $shift }
service-stop-day = Suspendre les résas en ligne : journée
service-resume-day = Rouvrir les résas en ligne : journée
service-stopped-for = { $shift } : fermé en ligne
service-pacing = Couverts attendus à chaque créneau
service-closed-day = Fermé ce jour-là.
service-offline = Pas de connexion. L'affichage n'est peut-être plus à jour, et rien ne peut être enregistré.
service-maybe-unsaved = Pas de réponse : cela n'a peut-être pas été enregistré. Vérifiez.
service-no-answer = Pas de réponse. Réessayez.
service-find = Chercher un client
service-find-hint = Nom, téléphone ou table
service-nothing-found = Aucun résultat pour « { $words } ».
service-nothing-on-day = Aucun résultat pour « { $words } » ce jour-là.
service-found-waiting = En attente
service-other-days = Les autres jours
service-find-in-guests = Chercher parmi tous les clients
service-to-come = À venir
service-stage-seated = À table
service-ended = Terminées ou annulées
service-party-on = { $name }, { $count } pers. à { $time }, table { $tables }
service-party-at = { $name }, { $count } pers. à { $time }
service-party-is = { $party } : { $status }
service-source-stand = Accueil
service-source-page = Page de réservation
service-source-request = Demande
service-minutes-late = Retard { $count } min
service-never-seated = Jamais placé
service-arrived = Arrivé
service-bill-paid = Addition réglée
service-over-time = Temps dépassé
service-unconfirmed = Non confirmée
service-confirmed = Confirmée
service-seated = À table
service-finished = Terminée
service-cancelled = Annulée
service-no-show = No-show
service-stranded-closed = Fermé à cette heure
service-stranded-area = Espace supprimé ou fermé
service-stranded-access = Pas de table accessible
service-no-table = Sans table
service-table-taken = Table encore occupée
service-table-free-at = Table libre à { $time }
service-payment-pending = Paiement en attente
service-not-paid = Non réglé à temps
service-message = Message
service-visits =
    { $count ->
        [one] { $count } visite
       *[other] { $count } visites
    }
service-allergy = Allergie
service-allergies-are = Allergie : { $list }
service-earlier-allergies = Allergie lors de réservations passées : { $list }
service-earlier-labels = Réservations passées : { $list }
service-until = jusqu'à { $time }
service-sat-at = placé à { $time }
service-reseated = déplacé à { $time }
service-number = N° { $number }
service-at-table = table { $tables }
service-prepaid = { $amount } d'avance
service-minimum-spend = dépense minimale { $amount }
service-card = carte { $digits }
service-fee = frais { $amount }
service-history = Historique du client
service-agreed-news = Accepte nos actualités
service-no-texts = Ne veut pas de SMS
service-from-guest = Client :
service-from-us = Nous :
service-mark-here = Arrivé
service-mark-paid = Payé
service-unmark-here = Pas arrivé
service-unmark-paid = Non payé
service-seat = Placer
service-finish = Terminer
service-confirm = Confirmer
service-unseat = Pas encore là
service-seat-again = Remettre à table
service-restore = Rétablir
service-waive-fee = Renoncer aux frais
service-cancel-booking = Annuler cette réservation
service-cancel-with-fee = Annuler, avec { $amount } de frais
service-cancel-free = Annuler sans frais
service-undo = Annuler l'action
service-undone = Action annulée.
service-undone-refunded = Action annulée, mais le prépaiement avait déjà été remboursé.
service-saved = Enregistré.
service-sent = Envoyé.
service-dismissed = Classé.
service-refunding = Le remboursement est en cours.
service-unblocked = Les tables sont de nouveau réservables.
service-online-stopped = Les réservations en ligne sont suspendues.
service-online-resumed = Les réservations en ligne sont rouvertes.
service-quoted =
    { $minutes ->
        [0] { $name }, { $count } pers. : sur la liste, sans attente
       *[other] { $name }, { $count } pers. : sur la liste, environ { $minutes } min
    }
service-called = { $name }, { $count } pers. : SMS « table prête » envoyé
service-declined = { $name }, { $count } pers. : demande refusée
service-left = { $name }, { $count } pers. : parti
service-close = Fermer
service-anyway = Le faire quand même
service-override = Passer outre les règles
service-conflict = Quelqu'un d'autre vient de modifier ceci : votre modification n'a pas été appliquée. Vérifiez, puis réessayez.
service-in-way = { $party } : ce groupe occupe la place et ne tient à aucune autre table.
service-in-way-seated = { $party } : ce groupe y est installé.
service-in-way-pinned = { $party } : ce groupe y est épinglé.
service-in-way-hold = Cette table est gardée pour un client en train de réserver.
service-in-way-block = Cette table est bloquée à ce moment-là.
service-kept-waiting = { $party } : ce groupe devra attendre cette table.
service-floor-plan = Plan de salle
service-table =
    { $count ->
        [one] Table { $table }, { $count } place
       *[other] Table { $table }, { $count } places
    }
service-seats =
    { $count ->
        [one] { $count } place
       *[other] { $count } places
    }
service-free = Libre
service-due-soon = Arrive bientôt
service-late = En retard
service-blocked = Bloquée
service-next = Ensuite : { $party }
service-section-load = { $seated } à table, { $count } au total
service-timeline-label = Les tables au fil de la journée
service-none = Aucune
service-move-help = Maintenez un groupe, puis faites-le glisser. Ou sélectionnez-le au clavier, utilisez les flèches, puis appuyez sur Entrée.
service-move-to = { $place }. Entrée le déplace, Échap le laisse en place.
service-closed = Fermé
service-percent-full = Rempli à { $count } %
service-at-door = À l'entrée
service-door = Entrée
service-jump = Aller à
service-requests = Demandes
service-messages = Messages
service-undelivered = Non distribués
service-money = Paiements
service-blocks = Blocages
service-inbox-empty = Personne n'attend, et il n'y a ni demande ni message.
service-waited = Attend depuis { $count } min (annoncé : { $quoted })
service-waited-short = { $count } min sur { $quoted }
service-waited-unquoted = Attend depuis { $count } min
service-called-at = SMS envoyé à { $time }
service-flexible = à { $count } min près
service-on-offer = Table proposée
service-call = SMS : prêt
service-gone = Parti
service-accept = Accepter
service-decline = Refuser
service-decline-with-words = Refuser avec un mot
service-dismiss = Classer
service-a-guest = Un client
service-send-again = Renvoyer
service-area-is-closed = { $area } : espace fermé
service-open-again = Rouvrir
service-unblock = Débloquer
service-stranded =
    { $count ->
        [one] { $count } réservation impossible à honorer
       *[other] { $count } réservations impossibles à honorer
    }
service-stranded-help = Changez-les de table, ou annulez et prévenez les clients
service-stranded-title = Réservations impossibles à honorer
service-unreachable = Injoignable par e-mail ou SMS.
service-ring = Appelez le { $phone }.
service-keep-it = Garder
service-none-left = Il n'en reste aucune.
service-message-for-each = Un message pour chaque client
service-cancel-all-help = Il n'y a pas de frais, et tout acompte est remboursé.
service-cancel-all = Tout annuler et prévenir
service-guests = Couverts
service-date = Date
service-time = Heure
service-name = Nom
service-first-name = Prénom
service-last-name = Nom
service-phone = Téléphone
service-phone-help = Un SMS part maintenant, puis un autre quand vous signalez que la table est prête
service-email = E-mail
service-allergies = Allergies
service-diets = Régimes
service-needs = Besoins
service-request = Demande du client
service-notes = Notes de l'équipe
service-area = Espace
service-promised-area = Espace promis
service-any = Peu importe
service-tables = Tables
service-tables-help = Vide : n'importe laquelle. Plusieurs tables pour un grand groupe, par exemple 4 + 5
service-minutes = Minutes
service-unpin = Autoriser de nouveau le déplacement automatique
service-language = Langue des e-mails et SMS
service-our-language = Celle du restaurant
service-silent = N'envoyer ni e-mail ni SMS
service-more-fields = Notes, régimes, durée et langue
service-upgrades-and-answers = Menus, suppléments et réponses
service-free-times = Horaires libres
service-other-day = C'est pour le { $date }, et non pour le jour affiché.
service-not-this-guest = Ce n'est pas ce client
service-restored = Saisi plus tôt.
service-clear = Effacer
service-no-seatings = Il n'y a plus de créneau ce jour-là.
service-why-pacing = Trop de clients arrivent à cette heure.
service-why-full = Aucune table n'est libre à cette heure.
service-why-size = Aucune table ne convient à ce groupe.
service-why-rules = Les règles du restaurant ne prévoient pas cet horaire.
service-menu-is = Menu fixe : { $menu }
service-book-it = Réserver
service-book-party = Réserver pour ce groupe
service-seat-now = Placer maintenant
service-save = Enregistrer
service-save-changes = Enregistrer les modifications
service-write = Écrire au client
service-cannot-write = Ce client n'a pas d'e-mail, et ce serveur n'envoie pas de SMS. Seul un agent ayant réservé verra le message : appelez le client.
service-send = Envoyer
service-add-to-waitlist = Ajouter à la liste d'attente
service-add = Ajouter
service-quote = Attente annoncée, en minutes
service-quote-help = Laissez vide pour l'estimation automatique
service-wait-is =
    { $count ->
        [0] Une table est libre maintenant
        [one] Environ { $count } minute
       *[other] Environ { $count } minutes
    }
service-wait-too-long = Aucune table ne leur conviendra d'ici quatre heures.
service-block = Bloquer
service-reason = Motif
service-from = De
service-from-help = Vide : toute la journée
service-to = À
service-close-it = Fermer l'espace
service-closure-help = Ses groupes changent de table, et ceux qui l'avaient choisi sont prévenus. Aucune réservation n'est annulée.
service-area-closed = L'espace est fermé
service-closure-unseated = Aucune table libre pour ces groupes
service-closure-seated = Encore à table dans cet espace
service-closure-untold = L'avaient choisi, et n'ont pas pu être prévenus
service-closure-moved = Déplacés
service-nobody-moved = Personne n'a dû être déplacé.
service-reopen-help = Si vous le rouvrez, ceux qui l'avaient choisi y retournent.
service-shift-note = Note pour le service
service-sections = Rangs
service-sections-help = Saisissez les tables de chaque serveur, par exemple 1-6, 9. Sur le plan de salle, vous pouvez aussi les toucher.
service-last-sections = Comme la dernière fois
service-server = Serveur { $number }
service-card-due = S'il faut une carte, envoyer un lien avec un délai de
service-change-due = Si la modification coûte plus cher, envoyer un lien avec un délai de
service-change-due-help = Sans paiement à temps, toute la réservation est annulée
service-a-day = Un jour
service-two-hours = Deux heures
service-two-days = Deux jours
service-a-week = Une semaine
service-ask-for-none = Ne rien demander
service-give-link = Ce client est injoignable par e-mail ou SMS : donnez-lui le lien.
service-open-link = Ouvrir le lien
service-waive-it = Y renoncer
service-ask-payment = Demander un paiement
service-ask-payment-help = Le client reçoit un lien. S'il ne paie pas à temps, la réservation est annulée.
service-sum = Montant
service-sum-by-rules = Vide : le montant prévu par nos règles
service-sum-all = Vide : la totalité
service-due-in = Délai
service-send-link = Envoyer le lien
service-give-refund = Faire un remboursement
service-refund = Rembourser
service-charge-prepayment = Paiement d'avance de { $amount }
service-charge-fee = Frais de { $amount }
service-charge-refund = Remboursement de { $amount }
service-charge-pending = { $charge } : en attente
service-charge-failed = { $charge } : échec
service-charge-unknown = { $charge } : état inconnu
service-charge-disputed = { $charge } : litige
service-print = Imprimer
service-sheet-total =
    { $count ->
        [one] { $count } couvert, au { $time }
       *[other] { $count } couverts, au { $time }
    }
service-sheet-notes = Notes
service-unanswered = Sans réponse :
service-carried-over = Encore là depuis hier, hors total

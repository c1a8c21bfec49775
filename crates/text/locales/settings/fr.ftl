# Settings, set-up, signing in, guests, reports and refusals at the host stand.

## The menu

settings-title = Réglages
settings-details = Informations
settings-look-and-policy = Style et règlement
settings-floor = Plan de salle
settings-areas = Espaces
settings-shifts = Services
settings-special-days = Jours particuliers
settings-policies = Conditions
settings-upgrades = Suppléments
settings-logo-and-photos = Logo et photos
settings-booking-page = Page de réservation
settings-mailing-list = Liste de diffusion
settings-staff = Équipe
settings-keys = Clés
settings-webhooks = Webhooks
settings-import-and-export = Import et export
settings-audit-log = Journal
settings-server = Serveur
settings-server-about = Teste la base de données, les e-mails, les SMS, les cartes, l'adresse publique et le proxy. Aucun client n'est contacté ni débité. Les résultats sont en anglais.
settings-server-check = Vérifier le serveur
settings-archive-or-delete = Archiver ou supprimer

## Saving

settings-save = Enregistrer
settings-saved = Enregistré.
settings-not-saved-yet = Pas encore enregistré.
settings-no-cards = Ce serveur n'accepte pas les cartes : les groupes qui en ont besoin peuvent seulement envoyer une demande.
settings-conflict = Quelqu'un a modifié les réglages entre-temps. Rouvrez cette section pour les voir, ou enregistrez à nouveau pour la remplacer par
    ce qui suit.
settings-cannot-serve = { $count ->
    [one] Nous ne pouvons pas honorer { $count } réservation.
   *[other] Nous ne pouvons pas honorer { $count } réservations.
}
settings-see-stranded = Voir la liste et prévenir les clients
settings-save-anyway = Enregistrer quand même et garder ces réservations
settings-save-despite-block = Enregistrer quand même, sans cette table
settings-list-has-grown = Rien n'a été enregistré, car cette liste contient des réservations absentes de la précédente.
settings-strand-closed = Le restaurant serait fermé à ce moment-là.
settings-strand-area = L'espace promis serait supprimé ou fermé.
settings-strand-access = Aucune table ne serait accessible en fauteuil roulant.
settings-strand-table = La table où ils sont installés ou fixés ne conviendrait plus.
settings-strand-no-table = Il ne resterait aucune table pour eux.
settings-closed-without-shift = Sans service, le restaurant est fermé.
settings-would-close = Le restaurant serait fermé le { $date }, car ce jour n'a aucun service.
settings-save-and-close = { $count ->
    [one] Enregistrer et fermer ce jour
   *[other] Enregistrer et fermer ces jours
}

## Details, look and policy

settings-name = Nom
settings-cuisine = Cuisine
settings-email-help = Elle reçoit les nouvelles réservations
settings-time-zone = Fuseau horaire
settings-time-zone-help = Par exemple Europe/Paris
settings-language-and-country = Langue et pays
settings-locale-help = Par exemple fr-FR. Par défaut, selon le pays
settings-currency = Devise
settings-currency-help = Par défaut, celle du pays
settings-usual-price = Prix moyen par personne
settings-description = Description
settings-tags = Étiquettes
settings-tags-help = Par exemple : végétarien, calme
settings-cannot-cater-for = Régimes non pris en charge
settings-cannot-cater-help = En anglais, par exemple : peanuts, vegan
settings-photos = Photos
settings-photos-help = Une adresse https par ligne. Ou envoyez-les dans Logo et photos
settings-link-to-the-menu = Lien vers la carte
settings-an-https-address = Une adresse https
settings-address = Adresse
settings-street = Rue
settings-neighborhood = Quartier
settings-city = Ville
settings-state-or-region = Région
settings-postal-code = Code postal
settings-country = Pays
settings-country-help = Deux lettres, par exemple FR
settings-latitude = Latitude
settings-longitude = Longitude
settings-good-to-know = Bon à savoir
settings-topic = Sujet
settings-topic-help = Par exemple stationnement
settings-what-to-tell-guests = Ce qu'il faut dire aux clients
settings-facts-help = Les clients les voient sur votre page, et leurs assistants s'en servent pour répondre.
settings-colour = Couleur
settings-colour-help = Par exemple #8a2f2b. Elle est foncée si la lisibilité l'exige
settings-house-rules = Règlement de la maison
settings-house-rules-help = Les clients le lisent avant de réserver
settings-privacy-link = Lien vers votre politique de confidentialité
settings-terms-link = Lien vers vos conditions
settings-questions = Questions
settings-question = Question
settings-answers = Réponses proposées
settings-answers-help = Vide pour une réponse libre
settings-must-be-answered = Réponse obligatoire
settings-questions-help = Elles sont posées aux clients sur votre page.

## The floor and its areas

settings-tables = Tables
settings-fewest = Minimum
settings-most = Maximum
settings-area = Espace
settings-online = En ligne
settings-wheelchair = Fauteuil roulant
settings-on-the-plan = Sur le plan
settings-shape = Forme
settings-by-its-seats = Selon ses places
settings-round = Ronde
settings-rectangular = Rectangulaire
settings-across = Depuis la gauche
settings-down = Depuis le haut
settings-width = Largeur
settings-depth = Profondeur
settings-smaller = Réduire
settings-larger = Agrandir
settings-turn = Pivoter
settings-drag-help = Faites glisser les tables à leur place dans la salle. Touchez-en une pour changer sa forme ou sa taille.
settings-tables-help = Une table qui n'est pas en ligne est gardée pour l'équipe et les clients de passage.
settings-tables-that-join = Tables à assembler
settings-join-help = Par exemple 5 + 6
settings-counters = Comptoirs et tables d'hôtes
settings-counter-name-help = C nomme ses places C1, C2, etc.
settings-seats = Places
settings-largest-party = Plus grand groupe
settings-never-leave-one-seat = Ne jamais laisser une seule place
settings-counters-help = Un groupe reçoit des places voisines.
settings-rules-for-areas = Règles des espaces
settings-area-name-help = Tel qu'indiqué sur ses tables
settings-first-seating = Première arrivée
settings-last-seating = Dernière arrivée
settings-area-hours-help = Vide pour celle des services
settings-minimum-spend = Dépense minimale
settings-for-the-whole-party = Pour tout le groupe
settings-opt-in = Seulement si le client le choisit
settings-on-request = Sur demande
settings-season = Saison
settings-from = De
settings-to = À
settings-season-from-help = Mois et jour, par exemple 04-15
settings-empty-for-all-year = Vide pour toute l'année
settings-areas-help = Pour fermer un espace un seul jour, utilisez la page du service.

## Shifts and special days

settings-minutes-apart = Intervalle, en minutes
settings-covers-a-seating = Couverts par créneau
settings-empty-for-no-cap = Vide pour aucune limite
settings-card-from = Carte dès un groupe de
settings-usual-rule = Vide pour la règle habituelle
settings-deposit-a-person = Acompte par personne
settings-covers-in-all = Couverts au total
settings-days = Jours
settings-mon = Lun
settings-tue = Mar
settings-wed = Mer
settings-thu = Jeu
settings-fri = Ven
settings-sat = Sam
settings-sun = Dim
settings-turn-times = Durées à table
settings-parties-up-to = Groupes jusqu'à
settings-minutes = Minutes
settings-set-menu = Menu fixe
settings-empty-for-none = Vide si aucun
settings-price-a-guest = Prix par personne
settings-service-percent = Service, en %
settings-tax-percent = Taxe, en %
settings-menu-tax-help = Sur le prix et le service
settings-refunded-until = Remboursé jusqu'à, heures avant
settings-menu-refund-help = Vide pour la règle de l'acompte
settings-final-sale = Vente ferme
settings-paid-at-the-restaurant = Payé au restaurant
settings-restricted-times = Horaires restreints
settings-from-a-party-of = Dès un groupe de
settings-membership-code = Code d'adhésion
settings-closures = Fermetures
settings-first-day = Premier jour
settings-last-day = Dernier jour
settings-reason = Motif
settings-events = Événements et jours à horaires différents
settings-on-sale-from = En vente dès le
settings-on-sale-help = Vide pour le délai habituel
settings-at = À
settings-events-help = Leurs services remplacent les services habituels.

## Policies and upgrades

settings-booking = Réservation
settings-days-ahead = Jours à l'avance
settings-days-ahead-help = Jusqu'où l'on peut réserver
settings-release-time = Un nouveau jour s'ouvre à
settings-empty-for-midnight = Vide pour minuit
settings-notice = Préavis, en minutes
settings-same-day = Réservation en ligne le jour même
settings-change-until = Modifiable jusqu'à, heures avant
settings-no-cut-off = Vide pour aucune limite
settings-table-reset = Remise en place, en minutes
settings-table-reset-help = Après chaque groupe. Invisible pour les clients
settings-hold = Table retenue, en minutes
settings-hold-help = Pendant la saisie du client
settings-offer = Offre, en minutes
settings-offer-help = À un groupe en liste d'attente
settings-reminder = Rappel, heures avant
settings-reminder-help = 0 pour aucun
settings-late-cancellations = Annulations tardives
settings-fee-a-person = Frais par personne
settings-free-until = Gratuit jusqu'à, heures avant
settings-terms-help = Une réservation garde les conditions sous lesquelles elle a été faite.
settings-no-shows = No-shows
settings-grace = Tolérance, en minutes
settings-card-help = Si le serveur n'accepte pas les cartes, ils envoient une demande
settings-deposits = Acomptes
settings-prepaid-upgrades-too = Aussi pour les suppléments prépayés
settings-never-refunded = Vente ferme : jamais remboursé
settings-stripe-account = Compte Stripe
settings-stripe-help = Par exemple acct_123. Seul un propriétaire peut le changer
settings-memberships = Adhésions
settings-code = Code
settings-memberships-help = Un service peut réserver certains horaires aux membres.
settings-kinds-of-upgrade = Types de supplément
settings-a-booking-needs = Une réservation en exige
settings-none = Aucun
settings-one-for-each-guest = Un par personne
settings-this-many = Un nombre fixe
settings-how-many = Combien
settings-upgrade-service-help = Sur ce qui est payé à la réservation
settings-upgrade-tax-help = Sur ce montant et son service
settings-choices = Choix
settings-price = Prix
settings-paid-on-booking = Payé à la réservation
settings-upgrades-help = Menus, gâteaux, etc. Ils se paient au restaurant, ou par carte à la réservation.

## Rows of lists

settings-row-fact = Information
settings-add-fact = Ajouter une information
settings-remove-fact = Retirer l'information
settings-row-question = Question
settings-add-question = Ajouter une question
settings-remove-question = Retirer la question
settings-row-table = Table
settings-add-table = Ajouter une table
settings-remove-table = Retirer la table
settings-row-combination = Combinaison
settings-add-combination = Ajouter une combinaison
settings-remove-combination = Retirer la combinaison
settings-row-counter = Comptoir
settings-add-counter = Ajouter un comptoir
settings-remove-counter = Retirer le comptoir
settings-row-area = Espace
settings-add-area = Ajouter un espace
settings-remove-area = Retirer l'espace
settings-row-closure = Fermeture
settings-add-closure = Ajouter une fermeture
settings-remove-closure = Retirer la fermeture
settings-row-day = Jour
settings-add-day = Ajouter un jour
settings-remove-day = Retirer le jour
settings-row-membership = Adhésion
settings-add-membership = Ajouter une adhésion
settings-remove-membership = Retirer l'adhésion
settings-row-kind = Type
settings-add-kind = Ajouter un type
settings-remove-kind = Retirer le type
settings-row-choice = Choix
settings-add-choice = Ajouter un choix
settings-remove-choice = Retirer le choix
settings-row-shift = Service
settings-add-shift = Ajouter un service
settings-remove-shift = Retirer le service
settings-row-turn-time = Durée
settings-add-turn-time = Ajouter une durée
settings-remove-turn-time = Retirer la durée
settings-row-restriction = Restriction
settings-add-restriction = Ajouter une restriction
settings-remove-restriction = Retirer la restriction

## Pictures, the booking page and the mailing list

settings-logo = Logo
settings-remove-the-logo = Retirer le logo
settings-a-new-logo = Un nouveau logo
settings-upload-the-logo = Envoyer le logo
settings-another-photo = Une autre photo
settings-upload-the-photo = Envoyer la photo
settings-photo-number = Photo { $number }
settings-cover-help = La première est la couverture de votre page, et s'affiche partout où son lien est partagé.
settings-make-it-the-cover = Mettre en couverture
settings-remove = Retirer
settings-page-is-live = Votre page de réservation est en ligne.
settings-open-it = L'ouvrir
settings-go-to-stand = Aller à l'accueil
settings-link-to-it = Son lien
settings-link-tag = Ajoutez une étiquette, et les rapports compteront ses réservations à part :
settings-embed = L'intégrer à votre site
settings-book-a-table = Réserver une table
settings-for-ai-agents = Pour les agents IA
settings-guests-agents = Les agents des clients réservent à cette adresse :
settings-own-agent = Connectez le vôtre à celle-ci, et identifiez-vous à sa demande :
settings-mailing-help = Les clients qui ont accepté vos actualités et offres, et ne se sont pas rétractés. N'envoyez rien aux autres.
settings-language = Langue
settings-agreed = Accord
settings-nobody-has-agreed-yet = Personne n'a encore accepté.
settings-more = Suite

## Staff, keys and webhooks

settings-role = Rôle
settings-change = Modifier
settings-owner = Propriétaire
settings-manager = Responsable
settings-host = Accueil
settings-book = Réservation
settings-role-host = Accueil : gère les réservations
settings-role-manager = Responsable : modifie aussi les réglages
settings-role-owner = Propriétaire : tout, dans chaque restaurant
settings-invited = Invité
settings-their-inviter-has-left = L'auteur de l'invitation est parti
settings-change-role = Changer de rôle
settings-new-role = Nouveau rôle
settings-save-the-role = Enregistrer le rôle
settings-invite-somebody = Inviter quelqu'un
settings-invite = Inviter
settings-invite-help = La personne garde ses rôles actuels, ici ou ailleurs
settings-invite-link = La personne peut choisir son mot de passe à ce lien, affiché une seule fois.
settings-removal-ends = Cela met aussi fin à ses créations : { $made }.
settings-lower-role-ends = Un rôle inférieur met aussi fin à ses créations : { $made }.
settings-key-count = { $count ->
    [one] { $count } clé
   *[other] { $count } clés
}
settings-webhook-count = { $count ->
    [one] { $count } webhook
   *[other] { $count } webhooks
}
settings-both = { $one } et { $other }
settings-take-over = Reprendre ses créations et les garder actives
settings-end-this-access = Mettre fin à cet accès
settings-copy-key = Copiez cette clé maintenant. Elle ne sera plus affichée.
settings-no-keys = Aucune clé pour l'instant. Une clé ouvre vos réservations à une caisse, un site ou un agent.
settings-scope = Portée
settings-scope-book = Réservation : ses propres réservations
settings-scope-host = Accueil : toutes les réservations et les clients
settings-maker-has-left = Créée par { $name }, qui a quitté l'équipe
settings-made-by = Créée par { $name }
settings-ends-with = Liée à { $name }
settings-read-only = Lecture seule
settings-ended-by-the-upgrade = Révoquée par la mise à jour
settings-ended-help = Son auteur n'avait plus cet accès. Créez une nouvelle clé si besoin.
settings-make-a-key = Créer une clé
settings-what-it-is-for = Son usage
settings-key-name-help = Ses réservations apparaissent sous ce nom
settings-make-the-key = Créer la clé
settings-copy-secret = Copiez ce secret de signature maintenant. Il ne sera plus affiché.
settings-webhooks-help = Chaque modification d'une réservation y est envoyée. Ils sont à vous, et prennent fin quand vous ne gérez plus ce restaurant,
    sauf si quelqu'un les reprend.
settings-stopped = Arrêté
settings-stopped-help = Pour le relancer, supprimez-le et ajoutez-le à nouveau.
settings-delete = Supprimer
settings-add-a-webhook = Ajouter un webhook

## Import and export

settings-import-title = Importer des réservations ou des clients
settings-import-help = Exportez-les de votre ancien outil en CSV ou xlsx. Aucun client ne reçoit d'e-mail. Un fichier importé deux fois n'ajoute rien,
    et un fichier corrigé corrige ses réservations.
settings-file = Fichier
settings-reading-file = Lecture du fichier…
settings-no-answer = Aucune réponse. Relancez l'aperçu pour voir où en est l'import.
settings-not-previewed = Le fichier ou les options ont changé depuis l'aperçu. Vérifiez d'abord celui-ci.
settings-bad-rows = Certaines lignes sont illisibles, rien n'a donc été importé. Corrigez-les ou ignorez-les.
settings-imported = Importé.
settings-nothing-is-imported-yet = Rien n'est encore importé.
settings-import-counts = Nouvelles réservations : { $reservations }. Nouveaux clients : { $guests }.
settings-outcome = Résultat
settings-rows = Lignes
settings-where = Où
settings-unknown-columns = Ces colonnes vont dans les notes : { $columns }. Pour en utiliser une autrement ou l'ignorer, choisissez ci-dessous et
    relancez l'aperçu.
settings-columns = Le sens de chaque colonne
settings-into-the-notes = Dans les notes
settings-options = Options
settings-date-order = Ordre des dates
settings-as-the-file-shows = D'après le fichier
settings-day-first = Jour d'abord
settings-month-first = Mois d'abord
settings-encoding = Encodage
settings-unicode = Unicode
settings-western-european-windows = Europe occidentale (Windows)
settings-western-european-mac = Europe occidentale (Mac)
settings-central-european = Europe centrale
settings-cyrillic = Cyrillique
settings-japanese = Japonais
settings-sheet = Feuille
settings-map = Correspondances
settings-map-help = Le sens d'un en-tête ou d'un statut, un par ligne, par exemple Pers=party_size
settings-skip-rows = Ignorer les lignes illisibles
settings-preview = Aperçu
settings-import = Importer
settings-export-title = Emporter vos données
settings-reservations-as-csv = Réservations, en CSV
settings-reservations-as-json = Réservations, en JSON
settings-guests-as-csv = Clients, en CSV
settings-guests-as-json = Clients, en JSON
settings-as-venue-file = Ces réglages, en fichier de restaurant
settings-as-calendar = Un calendrier des réservations

## The audit log and archiving

settings-confirmation-number = Numéro de confirmation
settings-filter = Filtrer
settings-show-reads = Afficher aussi les consultations
settings-when = Quand
settings-who = Qui
settings-door = Canal
settings-did = Action
settings-audit-subject = Objet
settings-whoever-had-the-link = Le détenteur du lien
settings-a-guest = Un client
settings-earlier = Plus ancien
settings-archive-owners-only = Seul un propriétaire peut archiver ou supprimer un restaurant.
settings-is-archived = Ce restaurant est archivé.
settings-archived-help = Il ne prend aucune réservation, et aucune recherche ne le trouve.
settings-reopen-it = Le rouvrir
settings-archive-help = Un restaurant archivé ne prend aucune réservation, et aucune recherche ne le trouve. Ses demandes et sa liste d'attente sont
    refusées. Ses réservations, clients et rapports sont conservés, et vous pouvez le rouvrir.
settings-archive-this-restaurant = Archiver ce restaurant
settings-archive-anyway = Archiver quand même, puis prévenir ces clients
settings-delete-it = Le supprimer
settings-delete-help = Seul un restaurant qui n'a jamais eu de réservation, de demande ni de client peut être supprimé. C'est irréversible.
settings-delete-named = Supprimer { $name }

## Choosing and setting up a restaurant

setup-your-restaurants = Vos restaurants
setup-name-or-place = Nom ou lieu
setup-search = Rechercher
setup-archived = Archivés
setup-add-a-restaurant = Ajouter un restaurant
setup-add-another-restaurant = Ajouter un autre restaurant
setup-set-up-your-restaurant = Configurez votre restaurant
setup-help = Trois questions, et votre page de réservation est en ligne. Vous pourrez tout modifier ensuite.
setup-form-is-spent = Ce formulaire a déjà créé un restaurant, rien n'a donc été ajouté. Pour modifier ce restaurant, utilisez ses réglages.
setup-already-there = Ce restaurant était déjà créé : vos premières réponses restent valables. Vous pouvez les modifier ici, dans les réglages.
setup-where = 1. Où se trouve-t-il ?
setup-restaurant-name = Nom du restaurant
setup-country-help = Deux lettres, par exemple FR ou BE
setup-time-zone-help = Par exemple Europe/Paris
setup-other-zone = { $city } est dans le fuseau { $zone }. Corrigez ce champ, ou renvoyez le formulaire pour le garder.
setup-tables = 2. Combien de tables ?
setup-for-two = De deux
setup-for-four = De quatre
setup-for-six = De six
setup-for-eight = De huit
setup-when = 3. Quand accueillez-vous les clients ?
setup-first-lunch-seating = Première arrivée à midi
setup-last-lunch-seating = Dernière arrivée à midi
setup-first-dinner-seating = Première arrivée le soir
setup-last-dinner-seating = Dernière arrivée le soir
setup-empty-for-no-lunch = Vide si pas de déjeuner
setup-turn = Durée d'un repas, en minutes
setup-open-my-booking-page = Ouvrir ma page de réservation
setup-lunch = Déjeuner
setup-dinner = Dîner

## Signing in

access-the-host-stand = L'accueil
access-password = Mot de passe
access-sign-in = Se connecter
access-forgotten = Mot de passe oublié ?
access-first-run = La première fois, utilisez le lien de configuration que Maitre a affiché au démarrage.
access-new-password = Choisir un nouveau mot de passe
access-link-sent = Si un membre de l'équipe a cette adresse, un lien lui est envoyé.
access-no-mail = Si aucun e-mail n'arrive, un propriétaire peut vous donner un lien depuis les réglages.
access-send-me-a-link = M'envoyer un lien
access-welcome = Bienvenue
access-welcome-to-maitre = Bienvenue sur Maitre
access-password-for = Choisissez un mot de passe pour { $email }.
access-same-password = Si vous vous connectez aussi ici pour un autre restaurant, choisissez le même mot de passe.
access-first-account = D'abord, votre compte. Vous serez propriétaire.
access-your-name = Votre nom
access-password-help = Au moins 10 caractères
access-continue = Continuer
access-connect-an-agent = Connecter un agent
access-let-before = Autoriser
access-let-after = à gérer vos réservations ?
access-own-claim = Ce nom est déclaré par l'agent lui-même. Ne continuez que si vous venez de lui demander de se connecter.
access-answer-goes-to = Votre réponse est envoyée à
access-agent-can = Dans chacun de vos restaurants, il pourra :
access-agent-reads = lire toutes les réservations, fiches clients et messages
access-agent-writes = réserver, déplacer, installer et annuler, et écrire aux clients
access-agent-ends = Un responsable peut y mettre fin dans Réglages, sous Clés. Cela prend aussi fin avec votre compte.
access-approve = Autoriser
access-deny = Refuser

## Guests

guests-title = Clients
guests-query = Nom, e-mail ou téléphone
guests-all = Tous
guests-contact = Contact
guests-visits = Visites
guests-allergies-and-tags = Allergies et étiquettes
guests-none-found = Aucun client trouvé.
guests-more = Plus de clients
guests-visit-count = { $count ->
    [one] { $count } visite
   *[other] { $count } visites
}
guests-allergies = Allergies
guests-allergies-help = Séparées par des virgules. Elles figurent sur chaque réservation
guests-notes = Notes
guests-other-names = Autres noms
guests-commas = Séparés par des virgules
guests-other-emails = Autres e-mails
guests-other-phones = Autres téléphones
guests-conflict = Quelqu'un vient de modifier ce client. Vérifiez, puis enregistrez à nouveau.
guests-history = Historique
guests-state = Statut
guests-said = Signalé
guests-the-same-person = La même personne ?
guests-find-duplicate = Chercher un client à fusionner
guests-merge-warning = Ses coordonnées, réservations, notes, étiquettes et allergies passent à { $name }. C'est irréversible.
guests-merge = Fusionner avec ce client
guests-their-data = En cas de demande sur ses données
guests-download = Télécharger toutes ses données
guests-erase-help = L'effacement retire ses données partout. Ses réservations restent comptées, sans nom. C'est irréversible.
guests-cancel-upcoming = Annuler aussi ses réservations à venir
guests-erase = Effacer ce client

## Reports

reports-title = Rapports
reports-show = Afficher
reports-covers = Couverts
reports-occupancy = Remplissage
reports-turned-away = Refusés
reports-in-parties = { $count ->
    [one] en { $count } groupe
   *[other] en { $count } groupes
}
reports-of-all-seats = des places, de la première arrivée au dernier départ
reports-of-parties = { $percent } % des groupes
reports-found-no-room = couverts demandés sans trouver de place
reports-by-day = { $figure } par jour
reports-sources = Origine des couverts
reports-paler-bars = Les barres plus claires sont les jours à venir.
reports-by-shift = Par service
reports-across-the-group = Dans tout le groupe
reports-restaurant = Restaurant
reports-money-help = Les sommes comptent au jour de leur réservation. Ce qui est encaissé et non remboursé est en attente pour les groupes à venir,
    servi pour ceux qui sont venus, ou gardé comme frais.
reports-day-by-day = Jour par jour
reports-parties = Groupes
reports-cancelled = Annulés
reports-taken = Encaissé
reports-refunded = Remboursé
reports-held = En attente
reports-served = Servi
reports-fees = Frais
reports-disputed = Contesté

## What is wrong with a field. Each sentence stands beside the field's label

problem-labelled = { $label } : { $problem }
problem-field-amount = Montant
problem-other = Cette valeur ne convient pas. Vérifiez-la.
problem-theirs = Quelqu'un vient d'y mettre « { $value } »
problem-required = Remplissez ce champ.
problem-whole-number = Saisissez un nombre entier de { $min } à { $max }.
problem-number = Saisissez un nombre de { $min } à { $max }.
problem-amount = Saisissez un montant, par exemple 25 ou 12.50.
problem-currency = Saisissez les trois lettres d'une devise, par exemple EUR.
problem-too-long = Utilisez au plus { $max } caractères.
problem-hidden-character = Ce texte contient un caractère invisible. Retapez-le.
problem-code = Utilisez seulement des lettres, chiffres et tirets, par exemple club-vin.
problem-list = Séparez les éléments par des virgules.
problem-too-many = Il peut y en avoir au plus { $max }.
problem-too-many-with-stored = Avec ceux déjà enregistrés, il y en a trop.
problem-choice = Choisissez parmi les options proposées.
problem-date = Choisissez une date.
problem-year = Choisissez une année de { $min } à { $max }.
problem-month-day = Saisissez un mois et un jour, par exemple 04-15.
problem-time = Saisissez une heure, par exemple 19:00.
problem-date-time = Choisissez une date et une heure.
problem-repeated-time = Cette heure a lieu deux fois, au passage à l'heure d'hiver. Choisissez-en une autre.
problem-skipped-time = Cette heure n'existe pas, au passage à l'heure d'été.
problem-time-zone = Saisissez un fuseau horaire, par exemple Europe/Paris.
problem-email = Saisissez une adresse e-mail, par exemple ada@example.com.
problem-phone = Saisissez un numéro complet. Un numéro étranger commence par + et l'indicatif du pays.
problem-email-or-phone = Saisissez une adresse e-mail ou un téléphone.
problem-country = Saisissez les deux lettres d'un pays, par exemple FR.
problem-language = Saisissez les deux lettres d'une langue, par exemple fr.
problem-colour = Saisissez une couleur, par exemple #8a2f2b.
problem-password = Utilisez de 10 à 200 caractères.
problem-choose-file = Choisissez un fichier.
problem-picture = Choisissez une image JPEG, PNG ou WebP d'au plus 25 Mo et 12 000 pixels de côté.
problem-date-order = Les dates du fichier sont ambiguës. Choisissez jour d'abord ou mois d'abord.
problem-report-range = Choisissez un jour qui précède le dernier d'un an au plus.
problem-from-today = Choisissez aujourd'hui ou un jour des dix prochaines années.
problem-same-guest = Choisissez un autre client de ce restaurant ou de son groupe.
problem-quote-needed = Aucune table ne conviendra d'ici quatre heures : indiquez vous-même une attente.
problem-outside-request = C'est plus loin de l'heure demandée que le groupe ne l'accepte.
problem-unknown-area = Le restaurant n'a pas cet espace.
problem-two-sections = La table { $table } est déjà dans un rang.
problem-unknown-table = Il n'y a pas de table { $table }.
problem-stay-too-long = Le repas doit finir au plus tard le lendemain à minuit.
problem-menus = Choisissez les menus de tout le groupe.
problem-other-currency = Les suppléments sont désormais dans une autre devise que cette réservation.
problem-listed-twice = Ceci figure deux fois.
problem-half-position = Indiquez la latitude et la longitude, ou aucune des deux.
problem-https = Saisissez une adresse commençant par https://.
problem-stripe-account = Copiez depuis Stripe l'identifiant du compte connecté. Il commence par acct.
problem-decimals = Il y a plus de décimales que n'en a { $currency }.
problem-smallest-charge = Une carte ne peut être débitée de moins de { $amount }.
problem-charge-steps = Une carte ne peut être débitée que d'un multiple de { $amount }.
problem-deposit-beside-menu = Un service dont le menu est payé à la réservation ne peut pas aussi demander un acompte.
problem-refund-of-final-sale = Une vente ferme n'est jamais remboursée : laissez ce champ vide.
problem-no-tables = Le restaurant doit avoir au moins une table.
problem-table-name-taken = Une autre table porte ce nom.
problem-fewest-above-most = Ce nombre ne peut pas dépasser « Maximum ».
problem-too-many-areas = Il peut y avoir au plus { $max } espaces.
problem-two-tables = Indiquez au moins deux tables, par exemple 5 + 6.
problem-already-joined = Ces tables sont déjà assemblées.
problem-seat-name-taken = Une place s'appellerait { $seat }, et ce nom est déjà pris.
problem-above-seats = Ce nombre ne peut pas dépasser « Places ».
problem-too-many-seats = Il peut y avoir au plus { $max } tables et places au comptoir.
problem-too-many-places = Choisissez un nombre plus petit pour des comptoirs aussi longs.
problem-area-without-tables = Aucune table ni aucun comptoir n'est dans cet espace.
problem-no-shifts = Ajoutez au moins un service.
problem-no-meal = Remplissez ce champ, sauf si vous ne servez que le midi.
problem-no-days = Cochez au moins un jour.
problem-overlap = Cette heure tombe pendant un autre service.
problem-overlaps = Cette heure tombe pendant { $shift }.
problem-last-seating-too-late = C'est trop tard. Le dernier groupe doit partir avant 23:00 le lendemain.
problem-ends-before-start = La fin doit venir après le début.
problem-day-in-closure = Ce jour tombe pendant une fermeture. Scindez la fermeture autour de lui.
problem-on-sale-after-day = Cette date vient après le jour lui-même.
problem-on-sale-without-date = Choisissez le jour qui va avec l'heure.
problem-empty-restriction = Saisissez un code d'adhésion ou cochez « Sur demande ».
problem-unknown-membership = Aucune adhésion, dans Conditions, n'a ce code.
problem-outside-shift = Ces horaires sont en dehors du service.
problem-how-many = Remplissez ce champ avec « Un nombre fixe », et laissez-le vide sinon.
problem-no-choices = Ajoutez au moins un choix.

## Why there is no table

problem-closed = Le restaurant n'accueille personne à cette heure.
problem-between-seatings = Cette heure tombe entre deux créneaux.
problem-pacing = Il y aurait plus d'arrivées simultanées que le restaurant n'en accepte.
problem-request-only = Cet horaire est seulement sur demande.
problem-covers = Le service a atteint sa limite de couverts.
problem-full = Aucune table adaptée n'est libre, même en replaçant les autres.
problem-wrong-tables = Ces tables ne forment pas une table ou une combinaison pour ce nombre.
problem-party-size = Aucune table ne convient à un groupe de cette taille, avec son espace et ses besoins.

## Refusals. Those with an underscore or a code's name are looked up by the error's code

refusal-other = Cela n'a pas fonctionné, et rien n'a été modifié. Réessayez.
refusal-idempotency_conflict = Ce formulaire a déjà été envoyé, et cela reste valable. Vos modifications depuis n'ont pas été enregistrées.
refusal-unauthorized = Veuillez vous reconnecter.
refusal-forbidden = Votre rôle ne le permet pas.
refusal-not_found = C'est introuvable. Cela a peut-être été supprimé.
refusal-card_required = Cette réservation exige une carte.
refusal-card_declined = La carte a été refusée. Rien n'a été débité.
refusal-slot_unavailable = Cet horaire ne peut pas être réservé.
refusal-hold_expired = La table n'est plus retenue.
refusal-duplicate_booking = Ce client a déjà une réservation vers cette heure.
refusal-confirmation_required = Rien n'est réservé tant que le client n'a pas confirmé par le lien reçu.
refusal-revision_conflict = Quelqu'un vient de le modifier. Vérifiez, puis réessayez.
refusal-invalid_transition = Ce n'est plus possible dans l'état actuel.
refusal-grace_period = Le groupe n'est pas encore assez en retard pour un no-show.
refusal-fee_due = Cela entraîne désormais des frais pour le client.
refusal-fee = Cela coûte désormais { $amount } au client.
refusal-unsupported = Ce n'est pas possible pour ce restaurant.
refusal-provider_refused = Le système qui tient ces réservations a refusé.
refusal-booking_unknown = On ne sait pas encore si cela a abouti. Ne le renvoyez pas.
refusal-cancellation_unknown = On ne sait pas encore si l'annulation a abouti.
refusal-too_large = C'est trop volumineux pour être envoyé ici.
refusal-rate_limited = C'est trop pour l'instant. Patientez, puis réessayez.
refusal-unavailable = Les réservations sont inaccessibles pour l'instant. Vérifiez dans un moment si cela a été enregistré.
refusal-would-strand = { $count ->
    [one] Vous ne pourriez plus honorer { $count } réservation.
   *[other] Vous ne pourriez plus honorer { $count } réservations.
}
refusal-blocked-table = Cela supprimerait ou renommerait une table bloquée. Sous un nouveau nom, elle pourrait de nouveau être réservée.
refusal-wrong-password = L'adresse e-mail ou le mot de passe est incorrect.
refusal-too-many-attempts = Il y a eu trop de tentatives. Attendez un quart d'heure.
refusal-link-used = Ce lien a déjà servi ou a expiré.
refusal-stale-form = Ce formulaire est périmé. Revenez en arrière, rechargez-le et réessayez.
refusal-managers-only = Seul un responsable ou un propriétaire peut le faire.
refusal-owners-only = Seul un propriétaire peut le faire.
refusal-own-account = Vous ne pouvez pas retirer votre propre compte.
refusal-venue-in-use = Le restaurant a des réservations, demandes, paiements ou clients enregistrés. Archivez-le plutôt.
refusal-booking-to-come = Ce client a une réservation à venir. Annulez-la, puis effacez-le.
refusal-time-has-come = Ce n'est plus possible une fois l'heure de la réservation arrivée.
refusal-import-running = Un autre import est en cours. Réessayez quand il sera terminé.
refusal-no-cards = Ce serveur n'accepte pas les cartes.
refusal-all-refunded = Plus rien ne peut être remboursé.
refusal-texts-stopped = Ce client a répondu STOP : aucun SMS ne peut lui parvenir. Appelez-le.
refusal-table-held = La table est retenue le temps de donner une carte.
refusal-give-card = Donner une carte
refusal-room-in = Il y a de la place ici : { $areas }.
refusal-free-times = Ces horaires sont libres : { $times }.

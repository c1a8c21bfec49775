# What staff read in the bar, on their own page and in mail.

## The bar, and the page for an error

staff-stand = Accueil
staff-all-venues = Tous les restaurants
staff-tab-service = Service
staff-tab-guests = Clients
staff-tab-reports = Rapports
staff-tab-settings = Réglages
staff-sign-out = Se déconnecter
staff-to-stand = Retour à l'accueil

## A member of staff's own page

staff-own-title = Vos préférences
staff-save = Enregistrer
staff-saved = Enregistré
staff-own-mail = Vos e-mails
staff-venue-mail = Les e-mails du restaurant
staff-sent-to = Envoyés à { $address }.
staff-own-mail-help = Ce que fait l'équipe elle-même ne figure que dans le récapitulatif.
staff-venue-mail-help = Le récapitulatif peut remplacer l'e-mail envoyé à chaque réservation.
staff-no-venue-address = Le restaurant n'a pas encore d'adresse e-mail.
staff-topic-digest = Un récapitulatif chaque matin à 7 h
staff-topic-bookings = Nouvelles réservations
staff-topic-changes = Modifications et annulations
staff-topic-requests = Demandes
staff-topic-messages = Messages des clients
staff-topic-trouble = Incidents de paiement et e-mails non distribués
staff-mail-language = Langue de ces e-mails
staff-device = Cet appareil
staff-stand-language = Langue de l'interface
staff-browser-language = Celle du navigateur
staff-home-screen = Pour l'ouvrir comme une application, choisissez « Sur l'écran d'accueil » ou « Installer » dans le menu du navigateur.
staff-feed = Votre agenda
staff-feed-help = Affichez les réservations dans Google Agenda ou un autre agenda. Quiconque a l'adresse peut lire les noms, les heures
    et le nombre de couverts.
staff-feed-make = Créer une adresse secrète
staff-feed-copy = Copiez cette adresse maintenant et ajoutez-la à votre agenda « à partir de l'URL ». Elle ne sera plus affichée.
staff-feed-made = Votre adresse est active depuis le { $date }.
staff-feed-replace = La remplacer
staff-feed-end = La désactiver

## Mail: headlines, with no full stop

staff-mail-booked = Nouvelle réservation
staff-mail-changed = Réservation modifiée
staff-mail-cancelled = Réservation annulée
staff-mail-message = Message d'un client
staff-mail-requested = Nouvelle demande à accepter ou à refuser
staff-mail-offered = Merci d'appeler ce client, une table lui est gardée un court instant
staff-mail-paid = Un client a utilisé son lien de paiement
staff-mail-charged = Un client a réglé ses frais
staff-mail-refund-failed = Un remboursement a échoué et reste dû au client
staff-mail-fee-unpaid = Des frais n'ont pas pu être prélevés
staff-mail-charge-unknown = À vérifier dans Stripe, un prélèvement ou un remboursement est resté sans réponse
staff-mail-disputed = Un paiement est contesté, répondez dans Stripe
staff-mail-dispute-won = Une contestation est close et le paiement est maintenu
staff-mail-dispute-lost = Une contestation est perdue et le paiement a été restitué
staff-mail-other = Au sujet d'une réservation

## Mail: labels, which a value follows

staff-label-name = Nom :
staff-label-email = E-mail :
staff-label-phone = Téléphone :
staff-label-allergies = ALLERGIES :
staff-label-diet = Régime :
staff-label-needs = Besoins :
staff-label-request = Demande :
staff-label-notes = Notes :
staff-label-guest-notes = Fiche client :
staff-label-payment = Paiement Stripe :
staff-label-failure = Réponse de Stripe :
staff-label-reason = Motif :
staff-label-reference = Référence :
staff-link-stand = Ouvrir l'accueil :
staff-link-choices = Choisir vos e-mails :
staff-sum = Montant : { $amount }

## Mail or a text that did not reach a guest

staff-undelivered-mail = Un e-mail à un client n'a pas été distribué
staff-undelivered-text = Un SMS à un client n'a pas été distribué
staff-undelivered-mail-to = Cet e-mail à { $address } n'a pas été distribué :
staff-undelivered-text-to = Ce SMS au { $address } n'a pas été distribué :
staff-undelivered-retried = L'envoi sera retenté.
staff-undelivered-given-up = Il ne sera pas renvoyé.
staff-undelivered-advice = Merci de joindre le client autrement, ou de corriger ses coordonnées.

## The morning digest

staff-digest-subject = { $day } : { $total }
staff-covers =
    { $count ->
        [one] { $count } couvert
       *[other] { $count } couverts
    }
staff-parties =
    { $count ->
        [one] { $count } réservation
       *[other] { $count } réservations
    }
staff-digest-closed = Le restaurant est fermé aujourd'hui.
staff-digest-notes = Allergies et notes du jour
staff-digest-requests = Demandes en attente
staff-digest-messages = Messages sans réponse
staff-digest-booked = Réservé depuis le dernier récapitulatif
staff-digest-changed = Modifié depuis le dernier récapitulatif
staff-digest-cancelled = Annulé depuis le dernier récapitulatif
staff-digest-more = et { $count } de plus

# French. Model-written; en.ftl has the notes.

language-name = Français
language-menu = Langue
date-at-time = { $date } à { $time }
guests =
    { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
party-of =
    { $count ->
        [one] Pour { $count } personne
       *[other] Pour { $count } personnes
    }
confirmation-number = Numéro de réservation { $number }

## Allergens, diets and needs

word-peanuts = arachides
word-tree_nuts = fruits à coque
word-shellfish = fruits de mer
word-fish = poisson
word-molluscs = mollusques
word-eggs = œufs
word-milk = lait
word-gluten = gluten
word-soy = soja
word-sesame = sésame
word-celery = céleri
word-mustard = moutarde
word-lupin = lupin
word-sulphites = sulfites
word-vegetarian = végétarien
word-vegan = végan
word-pescatarian = pesco-végétarien
word-halal = halal
word-kosher = casher
word-gluten_free = sans gluten
word-dairy_free = sans produits laitiers
word-low_sodium = pauvre en sel
word-no_pork = sans porc
word-no_alcohol = sans alcool
word-wheelchair = fauteuil roulant
word-high_chair = chaise haute

## What a booking may cost

paid-in-advance = Un montant de { $amount } est réglé d'avance.
refund-until-time = Il est remboursé si vous annulez avant l'heure de la réservation.
refund-never = La vente est définitive : aucun remboursement en cas d'annulation.
refund-until-hours =
    { $count ->
        [one] Il est conservé si vous annulez moins de { $count } heure avant.
       *[other] Il est conservé si vous annulez moins de { $count } heures avant.
    }
minimum-spend = Le groupe s'engage à dépenser au moins { $amount }.
late-cancellation =
    { $count ->
        [one] Annuler moins de { $count } heure avant coûte { $amount }.
       *[other] Annuler moins de { $count } heures avant coûte { $amount }.
    }
late-change = La réservation ayant été modifiée tardivement, l'annuler coûte au moins { $amount }.
no-show = Ne pas vous présenter coûte { $amount }.
cancellation-rate =
    { $count ->
        [one] Annuler moins de { $count } heure avant coûte { $amount } par personne.
       *[other] Annuler moins de { $count } heures avant coûte { $amount } par personne.
    }
cancellation-rate-from =
    { $count ->
        [one] Annuler moins de { $count } heure avant coûte { $amount } par personne, pour les groupes de { $size } ou plus.
       *[other] Annuler moins de { $count } heures avant coûte { $amount } par personne, pour les groupes de { $size } ou plus.
    }
no-show-rate = Ne pas vous présenter coûte { $amount } par personne.
no-show-rate-from = Ne pas vous présenter coûte { $amount } par personne, pour les groupes de { $size } ou plus.
pay-by = Sans paiement de { $amount } d'ici le { $due }, cette réservation sera annulée sans frais.
card-by = Sans carte enregistrée d'ici le { $due }, cette réservation sera annulée sans frais.
change-cut-off =
    { $count ->
        [one] Moins de { $count } heure avant, seul le restaurant peut modifier l'horaire, le nombre de personnes ou les suppléments.
       *[other] Moins de { $count } heures avant, seul le restaurant peut modifier l'horaire, le nombre de personnes ou les suppléments.
    }
menu-price = { $price } par personne
menu-price-taxed = { $price } par personne, soit { $total } service et taxes compris
menu-prepaid = À régler à la réservation.
menu-final-sale = Non remboursable.
receipt = Reçu
bill-other = Paiement à valoir sur l'addition
bill-deposit = Acompte
bill-menu = Menu
bill-service = Service
bill-tax = Taxes
bill-total = Total
bill-prepaid = Dont paiement d'avance

## Warnings

warn-cannot-cater = Le restaurant indique ne pas pouvoir prendre en compte : { $needs }.
warn-access = Le restaurant n'indique aucune table accessible en fauteuil roulant : l'accès n'est pas garanti. Renseignez-vous d'abord auprès de lui.
warn-no-texts = Ce service n'envoie pas de SMS : rien ne sera envoyé à ce numéro. Indiquez une adresse e-mail, ou gardez le lien pour le consulter plus tard.
warn-stranded = Les horaires ou les tables du restaurant ont changé : il ne pourra peut-être pas honorer cette réservation. Contactez-le avant de venir.
warn-only-offered = Une table au restaurant { $restaurant } demanderait une carte : elle vous sera donc seulement proposée.
warn-booked-on-terms = Une table au restaurant { $restaurant } sera réservée aux conditions de celui-ci.
warn-booked-twice = Vous avez aussi une table ailleurs à cette heure. Merci d'annuler celle que vous n'utiliserez pas.

## Why there is no table

why-closed = Le restaurant ne prend pas de réservations pour ce moment-là.
why-past = Cette heure est déjà passée.
why-too-soon = Le restaurant demande de réserver plus à l'avance.
why-same-day = Le restaurant ne prend pas de réservations en ligne le jour même.
why-stopped = Le restaurant ne prend plus de réservations en ligne pour ce service.
why-too-far = Ce jour n'est pas encore ouvert à la réservation.
why-members-only = Cet horaire est réservé aux membres du restaurant.
why-request-only = Cet horaire est soumis à l'accord du restaurant. Envoyez-lui une demande ou écrivez-lui.
why-area-closed = Cet espace est fermé à ce moment-là.
why-lone-seat = Cela laisserait une place isolée au comptoir, ce que le restaurant n'accepte pas.
why-full = Il n'y a pas de table pour votre groupe à ce moment-là.
why-party-size = Aucune table ne peut être réservée en ligne pour ce groupe.
opens-at = Les réservations pour ce jour ouvrent le { $when }.

## Errors

sorry = Désolés
error = Une erreur est survenue. Rien n'a été modifié, veuillez réessayer.
error-not_found = Ce lien ne mène nulle part. Il est peut-être incomplet ou expiré.
error-rate_limited = Trop de tentatives. Patientez un peu, puis réessayez.
error-unavailable = C'est impossible pour le moment. Veuillez réessayer dans un instant.
error-idempotency_conflict = Vous avez déjà envoyé ce formulaire, et cet envoi reste valable. Vos modifications depuis n'ont pas été enregistrées : signalez-les
    au restaurant par le lien de votre confirmation.
open-what-was-sent = Ouvrir ce que vous avez envoyé
lose-unsaved = Des modifications sur cette page ne sont pas enregistrées. Continuer sans elles ?
error-revision_conflict = Cette réservation a changé depuis l'ouverture de la page. Vérifiez-la, puis réessayez.
error-invalid_transition = Ce n'est plus possible ici. Veuillez contacter le restaurant.
error-duplicate_booking = Vous avez déjà demandé une table ici vers cette heure-là.
error-hold_expired = La table ne vous est plus gardée.
error-card_required = Il faut pour cela une carte, qui ne peut pas être saisie ici. Écrivez au restaurant, l'équipe pourra s'en occuper.
error-card_declined = La carte a été refusée. Rien n'a été débité.
error-fee_due = Annuler maintenant coûte { $amount }.
error-late-change = Cette modification est tardive. Elle n'entraîne ni débit ni remboursement, mais ensuite, annuler ou ne pas vous présenter coûtera au moins
    { $amount }.
wrong = Veuillez vérifier votre saisie.
wrong-first_name = Veuillez indiquer un prénom.
wrong-last_name = Veuillez indiquer un nom.
wrong-email = Veuillez indiquer une adresse e-mail, par exemple ada@example.com.
wrong-phone = Veuillez indiquer un numéro complet. Un numéro étranger commence par + et l'indicatif du pays.
wrong-allows_texts = Indiquez une adresse e-mail ou acceptez les SMS, pour que nous puissions vous joindre.
wrong-upgrades = Veuillez choisir assez de menus pour votre groupe.
wrong-answers = Veuillez répondre aux questions du restaurant.
wrong-date = Veuillez choisir une date.
wrong-date_time = Veuillez choisir une autre date ou une autre heure.
wrong-party_size = Veuillez indiquer un nombre de personnes de 1 à 200.
archived = { $restaurant } ne prend plus de réservations.

## Finding a restaurant

find-title = Trouver une table
find-query = Restaurant, cuisine ou lieu
find-search = Rechercher
find-more = Plus de restaurants
find-nothing = Aucun restaurant n'a de table qui convienne. Essayez d'autres mots ou un autre jour.
find-without-table = Sans table disponible
find-other-times = Autres horaires et liste d'attente
price-about = environ { $price } par personne
your-account = Votre compte
for-staff = Personnel
manual = Manuel

## Choosing a time

book-title = Réserver une table au restaurant { $restaurant }
field-guests = Personnes
field-party = Groupe
field-date = Date
field-time = Heure
guests-or-more =
    { $count ->
        [one] { $count } personne ou plus
       *[other] { $count } personnes ou plus
    }
wheelchair-table = Une table accessible en fauteuil roulant
show-times = Voir les horaires
days = Jours
day-closed = Fermé
release-same-day = Les réservations ouvrent le jour même à { $time }.
release-ahead =
    { $count ->
        [one] Les réservations ouvrent la veille à { $time }.
       *[other] Les réservations ouvrent { $count } jours avant à { $time }.
    }
any-table = Toutes les tables
area-minimum = Dépense minimale : { $amount }.
times-deposit = Acompte de { $amount } pour votre groupe.
times-card = Carte requise, débitée uniquement en cas de frais.
by-request = Demande
fully-booked = C'est complet ce jour-là.
closed-that-day = Le restaurant est fermé ce jour-là.
nearest-times = Les horaires disponibles les plus proches :
ask-restaurant = Demander au restaurant
wait-for-time = Attendre un autre horaire
time-wanted = L'heure souhaitée
send-a-request = Envoyer une demande
join-waitlist = S'inscrire sur la liste d'attente
events = Événements
on-sale-from = En vente à partir du { $when }
about = À propos
see-menu = Voir la carte
every-day = Tous les jours
hours = { $days } : de { $first } à { $last }
local-time = Les horaires sont à l'heure du restaurant, où il est actuellement { $time }.
privacy-notice = Politique de confidentialité
venue-terms = Conditions
server-terms = Conditions du service de réservation

## A party's details

details-title = Votre table au restaurant { $restaurant }
held-for = Votre table vous est gardée pendant
hold-ran-out = Le délai est écoulé. Vous pouvez encore réserver si la table est libre.
request-explained = Le restaurant étudiera cette demande et vous écrira.
waitlist-explained = Si une table se libère, nous vous la garderons et vous écrirons.
field-first-name = Prénom
field-last-name = Nom
field-email = E-mail
field-phone = Téléphone
email-help = Pour votre confirmation
phone-help = Indiquez au moins l'un des deux
flexibility = Quel écart accepteriez-vous, avant ou après ?
flexible-30 = Une demi-heure
flexible-60 = Une heure
flexible-120 = Deux heures
flexible-0 = Aucun autre horaire
auto-accept = Réserver pour moi dès qu'une table se libère
choose-some = Choisissez-en { $count }
upgrade-prepaid = À régler d'avance
upgrade-prepaid-taxed = À régler d'avance : { $amount }, service et taxes compris
upgrades-prepaid = Certains choix sont à régler d'avance.
cannot-cater = Le restaurant ne peut pas prendre en compte : { $needs }.
needs-title = Allergies, régimes et besoins
allergies = Allergies
other-allergies = Autres allergies
diets-and-needs = Régimes et besoins
special-request = Autre chose à nous signaler ?
consent-texts = { $restaurant } peut m'envoyer des SMS au sujet de cette réservation. Je peux y mettre fin à tout moment en répondant STOP.
consent-marketing = { $restaurant } peut m'envoyer ses actualités et offres par e-mail. Je peux y mettre fin à tout moment.
cancelling-free = L'annulation est gratuite.
waiting-free = L'attente est gratuite : ceci s'applique une fois la table acceptée.
grace =
    { $count ->
        [one] Votre table vous est gardée { $count } minute après l'heure prévue.
       *[other] Votre table vous est gardée { $count } minutes après l'heure prévue.
    }
book-table = Réserver cette table
send-request = Envoyer la demande
other-time = Choisir un autre horaire

## After sending them

done-booked = Votre table est réservée
done-requested = Votre demande est envoyée
done-waiting = Vous êtes sur la liste d'attente
not-a-booking-yet = Ce n'est pas encore une réservation.
we-will-write = Nous vous écrirons.
add-to-calendar = Ajouter au calendrier
manage-link = Modifier, annuler ou nous écrire
enquiry-link = Suivre la demande
one-more-step = Plus qu'une étape
confirm-by-mail =
    { $count ->
        [one] Nous vous avons envoyé un e-mail. Ouvrez son lien sous { $count } minute et confirmez. Rien n'est réservé d'ici là.
       *[other] Nous vous avons envoyé un e-mail. Ouvrez son lien sous { $count } minutes et confirmez. Rien n'est réservé d'ici là.
    }
confirm-by-text =
    { $count ->
        [one] Nous vous avons envoyé un SMS. Ouvrez son lien sous { $count } minute et confirmez. Rien n'est réservé d'ici là.
       *[other] Nous vous avons envoyé un SMS. Ouvrez son lien sous { $count } minutes et confirmez. Rien n'est réservé d'ici là.
    }
card-needed = Cette réservation demande une carte bancaire. Votre table vous est gardée en attendant, et sera réservée dès que ce sera fait.
card-go-on = Voir les conditions et continuer

## Managing a booking

manage-title = Votre réservation au restaurant { $restaurant }
state-passed = L'heure de cette réservation est passée.
state-held = Votre table vous est gardée.
state-unpaid = Cette réservation est annulée, le paiement n'étant pas arrivé à temps.
state-booked = Merci de confirmer votre venue.
state-confirmed = Votre table est réservée.
state-thanks = Merci d'avoir confirmé.
state-came = Merci de votre visite.
state-cancelled = Cette réservation est annulée.
state-missed = Cette réservation n'a pas été honorée.
state-unknown = Le restaurant n'a pas encore répondu. Ne réservez pas à nouveau : revenez ici dans un instant.
fee-is = Les frais s'élèvent à { $amount }.
fee-counts-prepayment = Ce que vous avez réglé d'avance en est déduit.
go-and-pay = Voir les conditions et payer { $amount }
go-and-leave-card = Voir les conditions et enregistrer une carte
refund-sent = Un montant de { $amount } a été remboursé sur votre carte.
refund-failed = Un remboursement de { $amount } a échoué. Le restaurant est prévenu et y remédiera.
refund-pending = Un remboursement de { $amount } reste à confirmer.
fee-failed = Des frais de { $amount } n'ont pas pu être débités de votre carte.
fee-paid = Vous avez réglé des frais de { $amount }.
prepayment-paid = Vous avez réglé { $amount } d'avance.
payment-disputed = Votre paiement de { $amount } est contesté auprès de votre banque.
saved-change = Votre réservation a été modifiée.
saved-write = Votre message a été envoyé.
saved-consents = Vos choix ont été enregistrés.
label-name = Nom
label-area = Espace
label-menu = Menu
label-upgrades = Suppléments
label-request = Votre demande
times-are-local = Les horaires sont à l'heure du restaurant.
confirm-coming = Confirmer notre venue
change-title = Modifier
field-date-time = Date et heure
contact-title = Corriger le nom ou les coordonnées
field-language = Langue des e-mails et SMS
change-submit = Modifier la réservation
change-accept = Accepter et modifier
change-leave = Ne rien changer
take-instead = Nous pouvons vous proposer :
cancel-title = Annuler
cancel-link = Annuler la réservation
cancel-question = Annuler cette réservation ?
cancel-yes = Oui, annuler
cancel-yes-free = Oui, annuler sans frais
cancel-yes-pay = Oui, annuler et payer { $amount }
cancel-yes-prepaid = Oui, annuler, pour un coût total de { $amount }
cancel-no = Non, la garder
messages = Messages
message-from-you = Vous
write-label = Écrire au restaurant
write-send = Envoyer
consents-title = SMS et actualités
consents-save = Enregistrer mes choix

## Requests and the waitlist

offer-held = Une table s'est libérée et vous est gardée jusqu'au { $until }.
offer-take = Réserver
offer-take-card = Réserver avec une carte
enquiry-requested = L'équipe n'a pas encore répondu à votre demande.
enquiry-waiting = Vous êtes sur la liste d'attente.
enquiry-books-itself = Si une table se libère, elle sera réservée pour vous.
enquiry-will-write = Nous vous écrirons si une table se libère.
enquiry-unconfirmed = Avez-vous demandé cette table ?
enquiry-declined = Désolés, nous n'avons pas de table pour vous cette fois.
enquiry-replaced = Cette demande a été retirée, ou remplacée par un lien plus récent.
enquiry-withdrawn = Vous n'êtes plus en attente.
enquiry-expired = Cette demande a expiré.
not-a-booking = Ce n'est pas une réservation.
confirm-booking = Oui, réserver
confirm-request = Oui, envoyer la demande
confirm-waitlist = Oui, m'inscrire sur la liste d'attente
would-do-too = La première table libre parmi ces choix conviendrait aussi :
still-waiting-for = Vous êtes toujours en attente pour :
enquiry-leave = Nous ne souhaitons plus de table
find-other-time = Trouver un autre horaire

## Paying

pay-title = Paiement
pay-credit = Crédit de { $amount }
pay-fee-due = Le montant de { $amount } dû pour cette réservation n'a pas pu être débité de votre carte. Merci de le régler ici.
pay-held-until = La table vous est gardée jusqu'au { $until }.
pay-held = La table vous est gardée quelques minutes.
pay-not-held = La table ne vous est plus gardée. Elle est à vous si elle est encore libre ; sinon, toute somme versée vous est remboursée.
pay-accepts = En continuant, vous acceptez ces conditions et que les frais éventuels soient débités de votre carte.
pay-save-card = Enregistrer cette carte pour les agents de { $email }
pay-submit = Payer { $amount }
pay-leave-card = Enregistrer une carte
pay-give-up = Ne pas payer et libérer la table
pay-charging = Votre paiement est en cours de confirmation. Ne payez pas à nouveau : revenez ici dans un instant.
pay-unavailable = Le service de paiement est injoignable pour le moment. Rien n’a été débité.
pay-look-again = Actualiser
pay-fee-done = Merci. Les frais sont réglés.
pay-credit-done = Le crédit a été ajouté.
pay-refunded = Cette table ne pouvait plus être réservée. Toute somme versée est remboursée sur votre carte.
pay-fee-ended = Ce lien n'est plus valable. Le restaurant peut vous dire s'il reste un montant à régler.
pay-request-ended = Ce lien n'est plus valable. Notre dernier message indique où en est votre réservation.
pay-ended = Ce lien n'est plus valable et n'a donné lieu à aucune réservation. Toute somme versée est remboursée sur votre carte.

## Signing in, and connecting an agent

account-title = Accédez à vos réservations
sign-in = Se connecter
sign-in-agent = Un agent qui se présente comme « { $agent } » demande à accéder à vos réservations.
sign-in-account = Consultez vos réservations et les agents qui y sont connectés.
sign-in-email = Votre adresse e-mail
sign-in-email-or-phone = Votre adresse e-mail ou numéro de portable
sign-in-phone = Votre numéro de portable
sign-in-phone-help = Commencez le numéro par + et l'indicatif du pays
send-code = Recevoir un code
check-mail = Consultez vos e-mails
check-texts = Consultez vos SMS
code-sent = Un code est en route vers { $address }. Saisissez-le ici et ne le communiquez à personne.
code-label = Code
code-continue = Continuer
code-again = Demander un nouveau code
code-wrong = Ce code est incorrect.
code-spent = Trop de codes incorrects. Demandez-en un nouveau.
code-subject = Votre code de connexion
code-is = Votre code est { $code }
code-advice = Il est valable dix minutes. Saisissez-le uniquement sur la page de connexion, et ne le communiquez jamais à un assistant ni à personne d'autre.
code-ignore = Si vous ne l'avez pas demandé, ignorez ce message.
connect-question = Connecter { $agent } ?
connect-caution = Ce nom est déclaré par l'agent lui-même. Ne continuez que si vous venez de lui demander de se connecter.
connect-returns = Votre réponse sera transmise à { $place }.
connect-may = Pour { $addresses }, il pourra :
connect-may-profile = consulter votre nom, vos coordonnées, vos régimes et vos allergies
connect-may-bookings = consulter vos réservations et adhésions, dans tous les restaurants de ce site
connect-may-book = réserver, modifier et annuler pour vous, ce qui peut entraîner des frais
connect-may-edit = modifier votre profil
connect-approve = Autoriser
connect-deny = Refuser
connected = Connecté
connected-next = Vous pouvez fermer cette page. Vous pourrez mettre fin à la connexion depuis votre compte.
not-connected = Non connecté
not-connected-next = Rien n'a été transmis à l'agent. Vous pouvez fermer cette page.
add-email = Ajouter les réservations liées à votre adresse e-mail
add-phone = Ajouter les réservations liées à votre numéro de téléphone
your-bookings = Vos réservations
no-bookings = Aucune réservation à venir.
agents = Agents connectés
agent-reads = Peut seulement consulter, depuis le { $date }
agent-books = Peut consulter et réserver, depuis le { $date }
agent-disconnect = Déconnecter
no-agents = Aucun agent n'est connecté.

## Mail and texts: headlines, with no full stop

mail-booked = Votre table est réservée
mail-changed = Votre réservation a été modifiée
mail-cancelled = Votre réservation est annulée
mail-reminder = Rappel de votre réservation
mail-message = Un message au sujet de votre réservation
mail-requested = Votre demande est transmise à l'équipe, ce n'est pas encore une réservation
mail-declined = Désolés, nous n'avons pas de table pour vous cette fois
mail-waitlisted = Vous êtes sur la liste d'attente
mail-on-the-list = Vous êtes sur la liste
mail-table-ready = Votre table est prête
door-come = Merci de vous présenter à l’accueil.
door-wait = { $count ->
    [0] Votre table sera prête dans un instant.
    [one] L’attente est d’environ une minute.
   *[other] L’attente est d’environ { $count } minutes.
} Nous vous préviendrons par SMS.
mail-offered = Une table s'est libérée
mail-offer-missed = La table que nous vous gardions a été libérée
mail-to-confirm = Merci de confirmer que vous avez demandé cette table
mail-pay = Merci de payer pour conserver votre réservation
mail-card = Merci d'enregistrer une carte pour conserver votre réservation
mail-pay-reminder = Rappel : votre réservation n'est pas encore réglée
mail-card-reminder = Rappel : il manque encore une carte pour votre réservation
mail-paid = Merci, votre table est réservée
mail-area-closed = L'espace que vous avez choisi est fermé
mail-charged = Des frais ont été débités de votre carte
mail-refunded = Un remboursement est en cours sur votre carte
mail-prepayment-kept = Nous avons regretté votre absence, et le montant réglé d'avance est conservé
mail-not-booked = Désolés, votre paiement est arrivé trop tard pour réserver la table ou modifier la réservation
mail-refund-failed = Votre remboursement a échoué, nous allons y remédier
mail-fee-unpaid = Des frais n'ont pas pu être débités de votre carte

## Mail and texts: the words of the link, with no full stop

link-take-offer = Accepter ou décliner
link-pay = Conservez-la ici
link-manage = Modifier, annuler ou nous écrire
link-confirm-coming = Merci de confirmer votre venue, ou d'annuler
link-confirm = Confirmez ici
link-reply = Lire et répondre
link-enquiry = Suivre ou retirer la demande
link-pay-fee = Merci de les régler ici
link-details = Les détails

## Mail and texts: the rest

held-until = Elle vous est gardée jusqu'au { $until }.
cancelled-after = Passé ce délai, la réservation sera annulée sans frais.
confirm-within =
    { $count ->
        [one] Rien n'est réservé sans votre confirmation sous { $count } minute.
       *[other] Rien n'est réservé sans votre confirmation sous { $count } minutes.
    }
offer-missed = Vous n'êtes plus sur la liste d'attente pour cet horaire.
unpaid = Le paiement demandé n'est pas arrivé à temps. Il n'y a pas de frais.
area-closed-moved = Désolés, l'espace « { $area } » est fermé à ce moment-là. Vous avez une table ailleurs dans le restaurant, à la même heure. L'annulation est
    gratuite.
area-closed-no-table = Désolés, l'espace « { $area } » est fermé à ce moment-là. Nous n'avons pas encore d'autre table pour vous et vous recontacterons.
    L'annulation est gratuite.
area-is = Espace : { $area }
enquiry-number = Demande { $number }
payment-number = Paiement { $number }
sum-fee = Frais : { $amount }
sum-refund = Remboursement : { $amount }
sum-to-refund = À rembourser : { $amount }
sum-kept = Montant conservé : { $amount }
sum-to-pay = À payer : { $amount }
changed-time = Horaire précédent : { $before }.
changed-size = Le nombre de personnes était de { $before }.
changed-area = L'espace a changé.
changed-upgrades = Les suppléments ont changé.
changed-needs = Vos allergies, régimes ou demandes ont été mis à jour.
changed-contact = Le nom ou les coordonnées ont été mis à jour.
reply-stop = Répondez STOP pour ne plus recevoir de SMS.
calendar-title =
    { $count ->
        [one] { $restaurant }, { $count } personne
       *[other] { $restaurant }, { $count } personnes
    }

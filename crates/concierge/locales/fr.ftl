### The concierge's messages in French. Model-written.

## Lists, days and times

list-and = { $first } et { $last }
list-or = { $first } ou { $last }
quoted = « { $words } »
people = { $count ->
    [one] 1 personne
   *[other] { $count } personnes
}
day = { $count ->
    [1] { $weekday } 1er { $month }
   *[other] { $weekday } { $count } { $month }
}
on-day = le { $day }
at-times = à { $times }
between-times = à plusieurs horaires entre { $first } et { $last }
on-day-at-times = le { $day } { $times }
weekday-1 = lundi
weekday-2 = mardi
weekday-3 = mercredi
weekday-4 = jeudi
weekday-5 = vendredi
weekday-6 = samedi
weekday-7 = dimanche
month-1 = janvier
month-2 = février
month-3 = mars
month-4 = avril
month-5 = mai
month-6 = juin
month-7 = juillet
month-8 = août
month-9 = septembre
month-10 = octobre
month-11 = novembre
month-12 = décembre

table = pour { $people } au restaurant { $restaurant } { $when }

## Understanding

other-language = Je parle anglais, français, allemand, espagnol et italien. Ce que vous écrivez dans une autre langue est transmis tel quel au restaurant.
not-understood = Pardon, je n'ai pas compris.
welcome = Je vous en prie.
help = Je trouve et réserve des tables, je réponds à vos questions sur les restaurants, et je modifie ou annule ce que j'ai réservé.
bad-email = Cette adresse e-mail n'est pas valide, je ne l'ai donc pas utilisée.
bad-phone = Ce numéro de téléphone n'est pas valide, je ne l'ai donc pas utilisé.
bad-name = Ce nom est trop long, je ne l'ai donc pas utilisé.
notes-full = C'est trop long pour une réservation, je ne peux donc pas tout transmettre.
notes-dropped = J'ai retiré les remarques.

## Questions to the diner

ask-place = Où souhaitez-vous manger ?
ask-which-place = De quel endroit parlez-vous : { $places } ?
ask-town = Je ne connais pas cet endroit. Dans quelle ville se trouve-t-il ?
ask-phone = Ce numéro de téléphone n'est pas valide. Pouvez-vous me le redonner, avec l'indicatif du pays ?
ask-email = Ce restaurant demande une adresse e-mail pour réserver. Quelle est la vôtre ?
ask-missing = Merci de m'indiquer { $missing }.
missing-day = le jour
missing-time = l'heure
missing-party = le nombre de personnes
ask-either = Voulez-vous dire { $choices } ?
ask-day = Quel jour exactement ?
ask-past-day = Cette date est passée. Quel jour souhaitez-vous ?
ask-time = À quelle heure ?
ask-party = Combien serez-vous en tout ?
ask-number = { $count ->
    [one] Voulez-vous dire « { $people } » ou « à { $count } heure » ?
   *[other] Voulez-vous dire « { $people } » ou « à { $count } heures » ?
}
ask-option = Lequel ? Dites-moi son nom ou son numéro.
ask-first-name = Vous en avez cité plusieurs. Lequel dois-je essayer en premier ?
ask-allergy = De quelle allergie s'agit-il ? Je préviendrai le restaurant.
ask-guest-name = À quel nom dois-je réserver ?
ask-what-to-change = Rien n'est réservé. Que dois-je changer : le restaurant, le jour, l'heure ou le nombre de personnes ?
ask-what-next = Que souhaitez-vous faire ?

## Searching

option-alone = { $restaurant } a une table pour { $people } { $when }.
options-found = J'ai trouvé { $count } restaurants avec une table pour { $people }.
options-found-on-day = J'ai trouvé { $count } restaurants avec une table pour { $people } le { $day }.
option-numbered = Numéro { $number } : { $restaurant }, { $when }.
options-more = { $count ->
    [one] Il y en a un autre.
   *[other] Il y en a { $count } autres.
}
ask-take-it = Cela vous convient-il ?
ask-which-time = Quelle heure préférez-vous ?
ask-which-option = Lequel préférez-vous ?
booking-stands = Votre réservation reste inchangée tant que vous n'avez pas confirmé de modification.
no-table = Je n'ai trouvé aucune table que je puisse réserver. Essayez un autre lieu, un autre nombre de personnes ou un autre jour.
stale-option = Cela ne fait pas partie des choix actuels.
no-other-options = Je n'ai trouvé aucun autre restaurant avec une table libre.
other-cuisines = Je n'ai rien trouvé de plus pour cette cuisine, j'en ai donc cherché d'autres.
unknown-cuisine = Je ne connais aucun restaurant de ce type à cet endroit.
unknown-restaurant = Je ne connais aucun restaurant nommé { $name } à cet endroit.
unknown-place = Je ne connais aucun restaurant à { $name }, je cherche donc près de { $place }.
provider-silent = Le service { $name } n'a pas répondu, ses restaurants ne sont donc pas proposés.
nearest-times = Rien n'est libre à cette heure-là. Voici les horaires les plus proches.
time-not-free = Cet horaire n'est pas disponible.
time-gone = Cet horaire vient d'être pris.
table-gone = Cette table n'est plus disponible, rien n'a donc été modifié.
nearest-time = Voici l'horaire disponible le plus proche.
nothing-there = Ce restaurant n'a pas de table adaptée à votre groupe et à ses besoins.
why-closed = { $restaurant } ne sert pas à ce moment-là.
why-past = Cette heure est déjà passée.
why-too-soon = { $restaurant } demande de réserver plus à l'avance.
why-too-far = { $restaurant } ne prend pas encore de réservations pour cette date.
opens-at = Les réservations ouvrent le { $day } à { $time }.
why-same-day = { $restaurant } ne prend pas de réservations en ligne le jour même.
why-stopped = { $restaurant } ne prend plus de réservations en ligne pour ce service.
why-members = { $restaurant } réserve cet horaire à ses membres.
why-full = { $restaurant } affiche complet à ce moment-là.
why-area-closed = Au restaurant { $restaurant }, cet espace est fermé à ce moment-là.
why-lone-seat = Cela laisserait une place isolée au comptoir, ce que le restaurant { $restaurant } n'accepte pas.
why-request = { $restaurant } ne prend cette réservation que sur demande, et c'est son équipe qui y répond.
why-party-size = { $restaurant } n'a pas de table que je puisse réserver pour ce nombre de personnes.
why-card = { $restaurant } demande une carte bancaire pour ce groupe, et je ne peux pas en enregistrer.
cannot-cater = Le restaurant indique qu'il ne peut pas répondre à ce besoin.
hint-waitlist = Vous pouvez aussi demander la liste d'attente.
hint-area = Il reste de la place dans l'espace { $area }, si vous le demandez.
hint-request = Je peux aussi envoyer une demande, si vous le souhaitez.

## Summaries

summary-new = Dois-je réserver une table { $table }, au nom de { $name } ?
summary-change = Dois-je remplacer votre réservation par une table { $table } ?
summary-leaving = J'annulerai alors votre réservation au restaurant { $restaurant }.
summary-email = La confirmation sera envoyée à { $email }.
summary-area = La table se trouve dans l'espace { $area }.
summary-no-area = Je ne peux pas garantir cet emplacement, mais je le demanderai.
summary-card = Une carte bancaire est nécessaire.
summary-notices = Les conditions indiquées par le restaurant s'appliquent.
say-yes = Dites « oui » pour confirmer.
nothing-done-yet = Je n'ai encore rien fait.
will-tell = Je signalerai ceci au restaurant : { $needs }.
will-pass-on = Je transmettrai votre message : { $words }.
was-told = Ceci a été signalé au restaurant : { $needs }.
was-passed-on = Le restaurant a reçu votre message : { $words }.
allergy-to = allergie : { $foods }
book-silent = Le système de réservation du restaurant n'a pas répondu. Rien n'a été modifié. Merci de choisir à nouveau.
refused = Le restaurant a refusé. { $reason }

## Money

paid-final-sale = Un montant de { $amount } est à régler d'avance. La vente est définitive : aucun remboursement en cas d'annulation.
paid-refundable = Un montant de { $amount } est à régler d'avance. Il est remboursé si vous annulez avant l'heure de la réservation.
minimum-spend = Le groupe s'engage à dépenser au moins { $amount }.
set-menu = Le menu « { $menu } » est servi à tous.
set-menu-priced = Le menu « { $menu } » est servi à tous, à { $price } par personne.
set-menu-taxed = Le menu « { $menu } » est servi à tous, à { $price } par personne, soit { $total } service et taxes compris.
pay-by = Elle sera annulée si vous ne réglez pas { $amount } avant le { $day } à { $time }, par le lien que le restaurant vous a envoyé.
card-by = Elle sera annulée si vous n'enregistrez pas de carte avant le { $day } à { $time }, par le lien que le restaurant vous a envoyé.
paid-in-advance = Un montant de { $amount } est à régler d'avance. Il n'est pas remboursé si vous annulez moins de { $hours } heures avant.
late-cancellation = Annuler moins de { $hours } heures avant coûte { $amount }.
late-change = La réservation ayant été modifiée tardivement, l'annuler coûte au moins { $amount }.
no-show = Ne pas vous présenter coûte { $amount }.
cancelling-costs = Annuler maintenant coûte { $amount }.
cancelling-is-free = Annuler maintenant est gratuit.
own-policy = Les conditions d'annulation du restaurant s'appliquent.
fee-was = Les frais s'élèvent à { $amount }.
no-fee = Il n'y a pas de frais.
amount-a-guest = { $amount } par personne
from-party-size = Cela s'applique à partir de { $size } personnes.
fees-vary = Au restaurant { $restaurant }, certaines tables demandent une carte ou un paiement. Je vous le dirai avant de réserver.
no-fees-at = { $restaurant } ne demande ni acompte ni frais d'annulation.

## Bookings

booked = Votre table { $table } est réservée. Le numéro de réservation est le { $number }.
booking-seated = Vous êtes à table au restaurant { $restaurant }. Le numéro de réservation est le { $number }.
booking-over = Votre réservation { $table } est passée. Son numéro était le { $number }.
booking-no-show = Le restaurant a noté votre réservation { $table } comme non honorée. Son numéro est le { $number }.
nothing-changed = Rien n'a été modifié.
nothing-booked = Rien n'est encore réservé.
second-table = Pour une deuxième table, merci de commencer une nouvelle conversation.
outcome-unknown = Je ne sais pas encore si le restaurant a reçu la demande. Ne réservez pas à nouveau : revenez à cette conversation dans un instant.
order-failed = La réservation n'a pas abouti. Merci de choisir à nouveau.
needs-card = Une carte bancaire est demandée pour la table { $table }. { $terms } Ouvrez le lien de paiement. La table vous est gardée en attendant, et sera réservée une fois cette étape terminée.
confirm-by-link = Le restaurant vous a envoyé un lien. La table { $table } ne sera réservée qu'après votre confirmation sur ce lien.
ask-cancel = Dois-je annuler votre réservation { $table } ?
cancelled = Votre réservation { $table } est annulée.
search-ended = J'ai arrêté la recherche. Rien n'a été réservé.
ask-booking-number = Il n'y a pas de réservation dans cette conversation, je n'ai donc rien annulé. Quel est le numéro de la réservation ?
booking-out-of-reach = Je n'ai pas accès ici à la réservation { $number } : elle n'a donc été ni modifiée ni annulée. Utilisez le lien de votre confirmation, ou appelez le restaurant.
earlier-cancelled = Votre réservation précédente au restaurant { $restaurant } est annulée.
earlier-stands = Je n'ai pas pu annuler votre réservation précédente au restaurant { $restaurant }, numéro { $number }. Utilisez le lien de sa confirmation, ou appelez le restaurant.

## Telling the restaurant

ask-pass-on = Dois-je transmettre ceci au restaurant { $restaurant } : { $words } ?
message-sent = J'ai transmis ceci au restaurant { $restaurant } : { $words }.
not-passed-on = Je n'ai pas pu le transmettre. Merci de prévenir directement le restaurant { $restaurant }.
details-changed = La réservation est maintenant au nom de { $name }, avec ces coordonnées : { $addresses }.

## The waitlist and requests

ask-waitlist = Dois-je vous inscrire sur sa liste d'attente ?
ask-request = Dois-je lui envoyer une demande ?
ask-leave = Dois-je vous retirer de la liste d'attente du restaurant { $restaurant } ?
ask-withdraw = Dois-je retirer votre demande au restaurant { $restaurant } ?
enquiry-needs-venue = À quel restaurant dois-je m'adresser ?
waiting = Vous êtes sur la liste d'attente { $table }. Ce n'est pas une réservation : le restaurant vous préviendra si une table se libère.
request-sent = Votre demande { $table } a été envoyée. Ce n'est pas une réservation : l'équipe l'acceptera ou la refusera.
enquiry-unconfirmed = Le restaurant vous a envoyé un lien. Votre demande de table { $table } sera prise en compte après votre confirmation sur ce lien.
cannot-text = Il est impossible de vous envoyer un SMS. Le restaurant vous appellera donc peut-être.
offer-open = Une table s'est libérée { $table }. Dites-moi si vous la voulez.
offer-came = Une table s'est libérée.
offer-declined = Je n'ai pas pris la table. Elle ira aux clients suivants quand l'offre expirera, ou si vous quittez la liste d'attente.
offer-lapsed = L'offre de table a expiré.
left-waitlist = Vous n'êtes plus sur la liste d'attente du restaurant { $restaurant }.
request-withdrawn = Votre demande au restaurant { $restaurant } est retirée.
enquiry-declined = { $restaurant } a refusé la demande.
enquiry-ended = Votre attente d'une table au restaurant { $restaurant } a pris fin.
enquiry-booked = { $restaurant } vous a aussi réservé une table, sous le numéro { $number }.
still-waiting = Vous attendez aussi toujours une table au restaurant { $restaurant }. Pour arrêter, dites « retirez-moi de la liste d'attente ».
not-waiting = Vous n'êtes sur aucune liste d'attente dans cette conversation.

## Answers

which-restaurant = J'ai besoin de savoir de quel restaurant vous parlez.
address = { $restaurant } se trouve à cette adresse : { $address }.
address-unknown = Je ne connais pas l'adresse du restaurant { $restaurant }.
phone = Le numéro de téléphone du restaurant { $restaurant } est le { $phone }.
phone-unknown = Je ne connais pas le numéro de téléphone du restaurant { $restaurant }.
price = Un repas au restaurant { $restaurant } coûte environ { $price } par personne.
price-unknown = Je ne connais pas les prix du restaurant { $restaurant }.
hours = { $restaurant } vous accueille { $hours }.
hours-range = de { $first } à { $last }
hours-on = { $days } { $hours }
every-day = tous les jours
weekdays-from-to = du { $first } au { $last }
closed-weekdays = Fermeture hebdomadaire : { $days }.
closed-on-day = Le restaurant { $restaurant } est fermé le { $day }.
hours-unknown = Je ne connais pas les horaires du restaurant { $restaurant }.
cuisine = { $restaurant } propose ce type de cuisine : { $cuisine }.
cuisine-unknown = Je ne sais pas quelle cuisine propose { $restaurant }.
menu = La carte du restaurant { $restaurant } est disponible sur { $link }.
menu-unknown = Je n'ai pas la carte du restaurant { $restaurant }.
photo = Vous trouverez une photo du restaurant { $restaurant } sur { $link }.
photo-unknown = Je n'ai pas de photos du restaurant { $restaurant }.
distance = { $restaurant } se trouve à { $km } km de { $place }.
distance-unknown = Je ne sais pas à quelle distance se trouve { $restaurant }.
venue-says = { $restaurant } indique : { $words }
fact = Sur le sujet « { $topic } », { $restaurant } indique : { $words }
listed-as = La fiche du restaurant { $restaurant } indique : { $tags }.
cannot-cater-for = { $restaurant } indique ne pas pouvoir prendre en compte ceci : { $needs }.
has-area = { $restaurant } a des tables dans l'espace { $area }.
has-access = { $restaurant } a des tables accessibles en fauteuil roulant.
subject-unknown = Pour { $restaurant }, je n'ai pas d'information sur ce point : { $subject }.
tell-me-need = Si vous en avez besoin, dites-le-moi et je le transmettrai.
cheapest = Le moins cher est { $restaurant }, à environ { $price } par personne.
dearest = Le plus cher est { $restaurant }, à environ { $price } par personne.
nearest = Le plus proche est { $restaurant }, à { $km } km.
recommended = Je vous suggère { $restaurant } : c'est ce qui correspond le mieux à votre demande. Je ne dispose d'aucun avis de clients.
cannot-compare = Je ne les connais pas assez pour me prononcer.

## Allergies, diets, needs and wishes. A word that is not here is said as it was stored.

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
word-wheelchair = un accès en fauteuil roulant
word-high_chair = une chaise haute
word-stroller = de la place pour une poussette
word-service_animal = un animal d'assistance
word-dog_friendly = un chien
word-hearing_loop = une boucle magnétique
word-braille_menu = un menu en braille
word-parking = un parking
word-wifi = Wi-Fi
word-quiet = calme
word-lively = animé
word-romantic = romantique
word-cozy = chaleureux
word-casual = décontracté
word-formal = chic
word-trendy = branché
word-family_friendly = adapté aux familles
word-live_music = musique live
word-view = une belle vue
word-birthday = un anniversaire
word-anniversary = un anniversaire de couple
word-date = un rendez-vous amoureux
word-business = un repas d'affaires
word-engagement = des fiançailles
word-graduation = une remise de diplôme
word-reunion = des retrouvailles
word-celebration = une fête
word-outdoor = une table en terrasse
word-indoor = une table à l'intérieur
word-rooftop = le toit-terrasse
word-bar = des places au bar
word-counter = des places au comptoir
word-booth = une banquette
word-window = une table près de la fenêtre
word-private = un salon privé

### The concierge's messages in Spanish. Model-written.

## Lists, days and times

list-and = { $first } y { $last }
list-or = { $first } o { $last }
quoted = «{ $words }»
people = { $count ->
    [one] una persona
   *[other] { $count } personas
}
day = { $weekday } { $count } de { $month }
on-day = el { $day }
at-times = a las { $times }
between-times = en varios horarios entre las { $first } y las { $last }
on-day-at-times = el { $day } { $times }
weekday-1 = lunes
weekday-2 = martes
weekday-3 = miércoles
weekday-4 = jueves
weekday-5 = viernes
weekday-6 = sábado
weekday-7 = domingo
month-1 = enero
month-2 = febrero
month-3 = marzo
month-4 = abril
month-5 = mayo
month-6 = junio
month-7 = julio
month-8 = agosto
month-9 = septiembre
month-10 = octubre
month-11 = noviembre
month-12 = diciembre

table = para { $people } en { $restaurant } { $when }

## Understanding

other-language = Hablo inglés, francés, alemán, español e italiano. Lo que escriba en otro idioma llegará tal cual al restaurante.
not-understood = Perdone, no le he entendido.
welcome = De nada.
help = Busco y reservo mesas, respondo a preguntas sobre los restaurantes y cambio o cancelo lo que he reservado.
bad-email = Ese correo electrónico no es válido, así que no lo he usado.
bad-phone = Ese número de teléfono no es válido, así que no lo he usado.
bad-name = Ese nombre es demasiado largo, así que no lo he usado.
notes-full = Es más de lo que cabe en una reserva, así que no puedo transmitirlo todo.
notes-dropped = He quitado las notas.

## Questions to the diner

ask-place = ¿Dónde le gustaría comer?
ask-which-place = ¿A qué lugar se refiere: { $places }?
ask-town = No conozco ese lugar. ¿En qué localidad está?
ask-phone = Ese número de teléfono no es válido. ¿Me lo repite con el prefijo del país?
ask-email = Ese restaurante necesita un correo electrónico para la reserva. ¿Cuál es el suyo?
ask-missing = Por favor, indíqueme { $missing }.
missing-day = el día
missing-time = la hora
missing-party = el número de personas
ask-either = ¿Quiere decir { $choices }?
ask-day = ¿Qué día exactamente?
ask-past-day = Ese día ya ha pasado. ¿Qué día prefiere?
ask-time = ¿A qué hora?
ask-party = ¿Cuántos serán en total?
ask-number = { $count ->
    [one] ¿Quiere decir «{ $people }» o «a la una»?
   *[other] ¿Quiere decir «{ $people }» o «a las { $count }»?
}
ask-option = ¿Cuál? Dígame su nombre o su número.
ask-first-name = Ha mencionado más de uno. ¿Con cuál pruebo primero?
ask-allergy = ¿De qué alergia se trata? Avisaré al restaurante.
ask-guest-name = ¿A nombre de quién hago la reserva?
ask-what-to-change = No hay nada reservado. ¿Qué desea cambiar: el restaurante, el día, la hora o el número de personas?
ask-what-next = ¿Qué desea hacer?

## Searching

option-alone = { $restaurant } tiene mesa para { $people } { $when }.
options-found = He encontrado { $count } restaurantes con mesa para { $people }.
options-found-on-day = He encontrado { $count } restaurantes con mesa para { $people } el { $day }.
option-numbered = Número { $number }: { $restaurant }, { $when }.
options-more = { $count ->
    [one] Hay uno más.
   *[other] Hay { $count } más.
}
ask-take-it = ¿Le viene bien?
ask-which-time = ¿Qué hora prefiere?
ask-which-option = ¿Cuál prefiere?
booking-stands = Su reserva sigue igual hasta que confirme un cambio.
no-table = No he encontrado ninguna mesa que pueda reservar. Pruebe con otro lugar, otro número de personas u otro día.
stale-option = Esa no es una de las opciones actuales.
no-other-options = No he encontrado ningún otro restaurante con mesa.
other-cuisines = No he encontrado más de esa cocina, así que he buscado otras.
unknown-cuisine = No conozco allí ningún restaurante de esa cocina.
unknown-restaurant = No conozco allí ningún restaurante llamado { $name }.
unknown-place = No conozco restaurantes en { $name }, así que busco cerca de { $place }.
provider-silent = El proveedor { $name } no ha respondido, así que faltan sus restaurantes.
nearest-times = No hay nada libre a esa hora. Estas son las horas más cercanas.
time-not-free = Esa hora no está disponible.
time-gone = Esa hora se acaba de ocupar.
table-gone = Esa mesa ya no está disponible, así que no se ha cambiado nada.
nearest-time = Esta es la hora libre más cercana.
nothing-there = Ese restaurante no tiene una mesa adecuada para su grupo y sus necesidades.
why-closed = { $restaurant } no atiende en ese horario.
why-past = Esa hora ya ha pasado.
why-too-soon = { $restaurant } necesita más antelación.
why-too-far = { $restaurant } aún no acepta reservas para esa fecha.
opens-at = Las reservas se abren el { $day } a las { $time }.
why-same-day = { $restaurant } no acepta reservas en línea para el mismo día.
why-stopped = { $restaurant } ya no acepta reservas en línea para ese servicio.
why-members = En { $restaurant } esa hora es solo para socios.
why-full = { $restaurant } no tiene mesas libres a esa hora.
why-area-closed = En { $restaurant } esa zona está cerrada en ese momento.
why-lone-seat = Quedaría un solo asiento libre en la barra, y { $restaurant } no lo permite.
why-request = { $restaurant } solo admite esa reserva mediante una solicitud, a la que responde su personal.
why-party-size = { $restaurant } no tiene ninguna mesa que yo pueda reservar para ese número de personas.
why-card = { $restaurant } pide una tarjeta para este grupo, y yo no puedo aceptar tarjetas.
cannot-cater = El restaurante indica que no puede atender esa necesidad.
hint-waitlist = También puede pedir que le apunte en la lista de espera.
hint-area = Hay sitio en la zona { $area }, si lo pide.
hint-request = También puede pedirme que envíe una solicitud.

## Summaries

summary-new = ¿Le reservo una mesa { $table }, a nombre de { $name }?
summary-change = ¿Cambio su reserva a una mesa { $table }?
summary-leaving = Después cancelaré su reserva en { $restaurant }.
summary-email = La confirmación se enviará a { $email }.
summary-area = La mesa está en la zona { $area }.
summary-no-area = No puedo garantizarle esa ubicación, pero la pediré.
summary-card = Se necesita una tarjeta.
summary-notices = Se aplican las condiciones indicadas en los avisos del restaurante.
say-yes = Diga «sí» para confirmar.
nothing-done-yet = Todavía no he hecho nada.
will-tell = Indicaré lo siguiente al restaurante: { $needs }.
will-pass-on = Transmitiré su mensaje: { $words }.
was-told = Se ha indicado lo siguiente al restaurante: { $needs }.
was-passed-on = El restaurante ha recibido su mensaje: { $words }.
allergy-to = alergia: { $foods }
book-silent = El sistema de reservas del restaurante no ha respondido. No se ha cambiado nada. Elija de nuevo, por favor.
refused = El restaurante no ha aceptado. { $reason }

## Money

paid-final-sale = Se paga por adelantado un importe de { $amount }. La venta es definitiva: no se devuelve si cancela.
paid-refundable = Se paga por adelantado un importe de { $amount }. Se devuelve si cancela antes de la hora de la reserva.
minimum-spend = El grupo se compromete a un consumo mínimo de { $amount }.
set-menu = Todos los comensales toman el menú «{ $menu }».
set-menu-priced = Todos los comensales toman el menú «{ $menu }», a { $price } por persona.
set-menu-taxed = Todos los comensales toman el menú «{ $menu }», a { $price } por persona, o { $total } con servicio e impuestos.
pay-by = Se cancelará si no paga { $amount } antes del { $day } a las { $time }, mediante el enlace que le envió el restaurante.
card-by = Se cancelará si no deja una tarjeta antes del { $day } a las { $time }, mediante el enlace que le envió el restaurante.
paid-in-advance = Se paga por adelantado un importe de { $amount }. No se devuelve si cancela con menos de { $hours } horas de antelación.
late-cancellation = Cancelar con menos de { $hours } horas de antelación cuesta { $amount }.
late-change = Como la reserva se cambió con poca antelación, cancelarla cuesta al menos { $amount }.
no-show = No presentarse cuesta { $amount }.
cancelling-costs = Cancelar ahora cuesta { $amount }.
cancelling-is-free = Cancelar ahora es gratis.
own-policy = Se aplica la política de cancelación del restaurante.
fee-was = El cargo es de { $amount }.
no-fee = No hay ningún cargo.
amount-a-guest = { $amount } por persona
from-party-size = Esto se aplica a partir de { $size } personas.
fees-vary = En { $restaurant } algunas mesas requieren tarjeta o un pago. Se lo diré antes de reservar.
no-fees-at = { $restaurant } no pide depósito ni cobra por cancelar.

## Bookings

booked = Su mesa { $table } está reservada. El número de reserva es el { $number }.
booking-seated = Su grupo ya está a la mesa en { $restaurant }. El número de reserva es el { $number }.
booking-over = Su reserva { $table } ha finalizado. Su número era el { $number }.
booking-no-show = El restaurante ha anotado que no acudió a su reserva { $table }. El número es el { $number }.
nothing-changed = No se ha cambiado nada.
nothing-booked = Todavía no hay nada reservado.
second-table = Para una segunda mesa, inicie una nueva conversación.
outcome-unknown = Aún no sé si el restaurante lo ha recibido. No reserve de nuevo: vuelva a consultar esta conversación en un momento.
order-failed = No se ha podido hacer la reserva. Elija de nuevo, por favor.
needs-card = El restaurante necesita una tarjeta para la mesa { $table }. { $terms } Abra el enlace de pago. Mientras tanto se le guarda la mesa, que quedará reservada al completar ese paso.
confirm-by-link = El restaurante le ha enviado un enlace. La mesa { $table } no quedará reservada hasta que confirme en él.
ask-cancel = ¿Cancelo su reserva { $table }?
cancelled = Su reserva { $table } está cancelada.
search-ended = He dejado de buscar. No se ha reservado nada.
ask-booking-number = En esta conversación no hay ninguna reserva, así que no he cancelado nada. ¿Cuál es el número de la reserva?
booking-out-of-reach = No puedo abrir aquí la reserva { $number }, así que no se ha cambiado ni cancelado. Use el enlace de la confirmación o llame al restaurante.
earlier-cancelled = Su reserva anterior en { $restaurant } está cancelada.
earlier-stands = No he podido cancelar su reserva anterior en { $restaurant }, número { $number }. Use el enlace de la confirmación o llame al restaurante.

## Telling the restaurant

ask-pass-on = ¿Transmito esto a { $restaurant }: { $words }?
message-sent = He comunicado a { $restaurant }: { $words }.
not-passed-on = No he podido transmitirlo. Por favor, dígaselo directamente a { $restaurant }.
details-changed = La reserva está ahora a nombre de { $name }, con estos datos de contacto: { $addresses }.

## The waitlist and requests

ask-waitlist = ¿Le apunto en la lista de espera?
ask-request = ¿Envío una solicitud al restaurante?
ask-leave = ¿Le quito de la lista de espera de { $restaurant }?
ask-withdraw = ¿Retiro su solicitud a { $restaurant }?
enquiry-needs-venue = ¿A qué restaurante pregunto?
waiting = Está en la lista de espera { $table }. No es una reserva: el restaurante le avisará si queda una mesa libre.
request-sent = Se ha enviado su solicitud { $table }. No es una reserva: el personal la aceptará o la rechazará.
enquiry-unconfirmed = El restaurante le ha enviado un enlace. Su petición de mesa { $table } será válida cuando confirme en él.
cannot-text = No se le pueden enviar SMS, así que puede que el restaurante le llame.
offer-open = Ha quedado libre una mesa { $table }. Dígame si la quiere.
offer-came = Ha quedado libre una mesa.
offer-declined = No he aceptado la mesa. Pasará al siguiente grupo cuando caduque la oferta o si usted sale de la lista de espera.
offer-lapsed = La oferta de mesa ha caducado.
left-waitlist = Ya no está en la lista de espera de { $restaurant }.
request-withdrawn = Se ha retirado su solicitud a { $restaurant }.
enquiry-declined = { $restaurant } ha rechazado la solicitud.
enquiry-ended = Ya no está a la espera de una mesa en { $restaurant }.
enquiry-booked = { $restaurant } también le ha reservado una mesa, con el número { $number }.
still-waiting = También sigue esperando mesa en { $restaurant }. Para dejar de esperar, diga «quíteme de la lista de espera».
not-waiting = En esta conversación no está en ninguna lista de espera.

## Answers

which-restaurant = Necesito saber a qué restaurante se refiere.
address = { $restaurant } está en { $address }.
address-unknown = No conozco la dirección de { $restaurant }.
phone = El teléfono de { $restaurant } es el { $phone }.
phone-unknown = No conozco el teléfono de { $restaurant }.
price = Comer en { $restaurant } cuesta alrededor de { $price } por persona.
price-unknown = No conozco los precios de { $restaurant }.
hours = { $restaurant } atiende { $hours }.
hours-range = de { $first } a { $last }
hours-on = { $days } { $hours }
every-day = todos los días
weekdays-from-to = de { $first } a { $last }
closed-weekdays = Cierre semanal: { $days }.
closed-on-day = { $restaurant } no abre el { $day }.
hours-unknown = No conozco el horario de { $restaurant }.
cuisine = { $restaurant } ofrece este tipo de cocina: { $cuisine }.
cuisine-unknown = No sé qué tipo de cocina ofrece { $restaurant }.
menu = La carta de { $restaurant } está en { $link }.
menu-unknown = No tengo la carta de { $restaurant }.
photo = Hay una foto de { $restaurant } en { $link }.
photo-unknown = No tengo fotos de { $restaurant }.
distance = { $restaurant } está a { $km } km de { $place }.
distance-unknown = No sé a qué distancia está { $restaurant }.
venue-says = { $restaurant } indica: { $words }
fact = Sobre el tema «{ $topic }», { $restaurant } indica: { $words }
listed-as = La ficha de { $restaurant } indica: { $tags }.
cannot-cater-for = { $restaurant } indica que no puede atender lo siguiente: { $needs }.
has-area = { $restaurant } tiene mesas en la zona { $area }.
has-access = { $restaurant } tiene mesas accesibles en silla de ruedas.
subject-unknown = De { $restaurant } no tengo información sobre este punto: { $subject }.
tell-me-need = Si lo necesitan, dígamelo y avisaré al restaurante.
cheapest = El más económico es { $restaurant }, alrededor de { $price } por persona.
dearest = El más caro es { $restaurant }, alrededor de { $price } por persona.
nearest = El más cercano es { $restaurant }, a { $km } km.
recommended = Le sugiero { $restaurant }: es lo que mejor se ajusta a lo que ha pedido. No dispongo de reseñas.
cannot-compare = No los conozco lo suficiente para decírselo.

## Allergies, diets, needs and wishes. A word that is not here is said as it was stored.

word-peanuts = cacahuetes
word-tree_nuts = frutos secos
word-shellfish = marisco
word-fish = pescado
word-molluscs = moluscos
word-eggs = huevo
word-milk = leche
word-gluten = gluten
word-soy = soja
word-sesame = sésamo
word-celery = apio
word-mustard = mostaza
word-lupin = altramuces
word-sulphites = sulfitos
word-vegetarian = vegetariano
word-vegan = vegano
word-pescatarian = pescetariano
word-halal = halal
word-kosher = kósher
word-gluten_free = sin gluten
word-dairy_free = sin lácteos
word-low_sodium = bajo en sal
word-no_pork = sin cerdo
word-no_alcohol = sin alcohol
word-wheelchair = acceso en silla de ruedas
word-high_chair = una trona
word-stroller = espacio para un cochecito
word-service_animal = un animal de asistencia
word-dog_friendly = un perro
word-hearing_loop = un bucle magnético
word-braille_menu = una carta en braille
word-parking = aparcamiento
word-wifi = wifi
word-quiet = tranquilo
word-lively = animado
word-romantic = romántico
word-cozy = acogedor
word-casual = informal
word-formal = formal
word-trendy = de moda
word-family_friendly = para familias
word-live_music = música en directo
word-view = con vistas
word-birthday = un cumpleaños
word-anniversary = un aniversario
word-date = una cita romántica
word-business = una comida de negocios
word-engagement = un compromiso de boda
word-graduation = una graduación
word-reunion = un reencuentro
word-celebration = una celebración
word-outdoor = una mesa al aire libre
word-indoor = una mesa en el interior
word-rooftop = la azotea
word-bar = sitio en el bar
word-counter = sitio en la barra
word-booth = una mesa con bancos
word-window = una mesa junto a la ventana
word-private = un salón privado

# Spanish. Model-written; en.ftl has the notes.

language-name = Español
language-menu = Idioma
date-at-time = { $date } a las { $time }
guests =
    { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    }
party-of =
    { $count ->
        [one] Para { $count } persona
       *[other] Para { $count } personas
    }
confirmation-number = Número de reserva { $number }

## Allergens, diets and needs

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
word-wheelchair = silla de ruedas
word-high_chair = trona

## What a booking may cost

paid-in-advance = Se paga por adelantado un importe de { $amount }.
refund-until-time = Se devuelve si cancela antes de la hora de la reserva.
refund-never = La venta es definitiva: no se devuelve si cancela.
refund-until-hours =
    { $count ->
        [one] No se devuelve si cancela con menos de { $count } hora de antelación.
       *[other] No se devuelve si cancela con menos de { $count } horas de antelación.
    }
minimum-spend = El grupo se compromete a un consumo mínimo de { $amount }.
late-cancellation =
    { $count ->
        [one] Cancelar con menos de { $count } hora de antelación cuesta { $amount }.
       *[other] Cancelar con menos de { $count } horas de antelación cuesta { $amount }.
    }
late-change = Como se modificó a última hora, cancelar cuesta al menos { $amount }.
no-show = No presentarse cuesta { $amount }.
cancellation-rate =
    { $count ->
        [one] Cancelar con menos de { $count } hora de antelación cuesta { $amount } por persona.
       *[other] Cancelar con menos de { $count } horas de antelación cuesta { $amount } por persona.
    }
cancellation-rate-from =
    { $count ->
        [one] Cancelar con menos de { $count } hora de antelación cuesta { $amount } por persona, en grupos de { $size } o más.
       *[other] Cancelar con menos de { $count } horas de antelación cuesta { $amount } por persona, en grupos de { $size } o más.
    }
no-show-rate = No presentarse cuesta { $amount } por persona.
no-show-rate-from = No presentarse cuesta { $amount } por persona, en grupos de { $size } o más.
pay-by = Esta reserva se cancelará sin cargo si no se abona el importe de { $amount } a más tardar el { $due }.
card-by = Esta reserva se cancelará sin cargo si no se facilita una tarjeta a más tardar el { $due }.
change-cut-off =
    { $count ->
        [one] Con menos de { $count } hora de antelación, solo el restaurante puede cambiar la hora, el número de personas o los extras.
       *[other] Con menos de { $count } horas de antelación, solo el restaurante puede cambiar la hora, el número de personas o los extras.
    }
menu-price = { $price } por persona
menu-price-taxed = { $price } por persona, o { $total } con servicio e impuestos
menu-prepaid = Se paga al reservar.
menu-final-sale = No reembolsable.
receipt = Recibo
bill-other = Pago a cuenta
bill-deposit = Depósito
bill-menu = Menú
bill-service = Servicio
bill-tax = Impuestos
bill-total = Total
bill-prepaid = Parte por adelantado

## Warnings

warn-cannot-cater = El restaurante indica que no puede atender estas necesidades: { $needs }.
warn-access = El restaurante no indica ninguna mesa para silla de ruedas, así que no se garantiza el acceso. Consúltelo antes.
warn-no-texts = Este servicio no envía SMS, así que no llegará nada a ese teléfono. Indique un correo electrónico o guarde el enlace para consultarlo más tarde.
warn-stranded = El horario o las mesas del restaurante han cambiado y quizá no pueda mantener esta reserva. Consúltelo antes de venir.
warn-only-offered = Una mesa en { $restaurant } requeriría tarjeta, así que solo se le ofrecerá.
warn-booked-on-terms = Una mesa en { $restaurant } se reservará con las condiciones de ese restaurante.
warn-booked-twice = Tiene otra mesa en otro sitio a esta hora. Por favor, cancele la que no vaya a usar.

## Why there is no table

why-closed = El restaurante no acepta reservas para ese momento.
why-past = Esa hora ya ha pasado.
why-too-soon = El restaurante necesita más antelación.
why-same-day = El restaurante no acepta reservas en línea para el mismo día.
why-stopped = El restaurante ya no acepta reservas en línea para ese servicio.
why-too-far = Aún no se puede reservar para ese día.
why-members-only = Esa hora es solo para socios del restaurante.
why-request-only = Esa hora la decide el propio restaurante. Envíele una solicitud o escríbale.
why-area-closed = Esa zona está cerrada en ese momento.
why-lone-seat = Quedaría un solo asiento libre en la barra, y el restaurante no lo permite.
why-full = No hay mesa para su grupo a esa hora.
why-party-size = No se puede reservar mesa en línea para ese grupo.
opens-at = Las reservas para ese día se abren el { $when }.

## Errors

sorry = Lo sentimos
error = Algo ha fallado. No se ha cambiado nada; inténtelo de nuevo.
error-not_found = Este enlace no funciona. Puede que esté incompleto o haya caducado.
error-rate_limited = Demasiados intentos. Espere un poco y vuelva a intentarlo.
error-unavailable = Ahora mismo no es posible. Inténtelo de nuevo en un momento.
error-idempotency_conflict = Ya ha enviado este formulario, y ese envío sigue siendo válido. Los cambios posteriores no se han guardado: comuníquelos al
    restaurante con el enlace de su confirmación.
open-what-was-sent = Abrir lo que ha enviado
lose-unsaved = Hay cambios sin guardar en esta página. ¿Continuar sin ellos?
error-revision_conflict = Esta reserva ha cambiado desde que abrió la página. Revísela y vuelva a intentarlo.
error-invalid_transition = Ya no se puede hacer desde aquí. Consulte al restaurante.
error-duplicate_booking = Ya ha pedido una mesa aquí sobre esa hora.
error-hold_expired = Ya no le guardamos la mesa.
error-card_required = Hace falta una tarjeta, y no se puede facilitar aquí. Escriba al restaurante y el personal podrá gestionarlo.
error-card_declined = La tarjeta ha sido rechazada. No se ha cobrado nada.
error-fee_due = Cancelar ahora cuesta { $amount }.
error-late-change = Es un cambio de última hora. No se cobra ni se devuelve nada por él, pero después cancelar o no presentarse costará al menos { $amount }.
wrong = Revise los datos introducidos.
wrong-first_name = Indique un nombre.
wrong-last_name = Indique un apellido.
wrong-email = Indique un correo electrónico, como ada@example.com.
wrong-phone = Indique un teléfono completo. Si es extranjero, empiece por + y el prefijo del país.
wrong-allows_texts = Indique un correo electrónico o acepte los SMS para que podamos avisarle.
wrong-upgrades = Elija suficientes menús para su grupo.
wrong-answers = Responda a las preguntas del restaurante.
wrong-date = Elija una fecha.
wrong-date_time = Elija otra fecha u otra hora.
wrong-party_size = Indique un número de personas entre 1 y 200.
archived = { $restaurant } ya no acepta reservas.

## Finding a restaurant

find-title = Buscar mesa
find-query = Restaurante, cocina o lugar
find-search = Buscar
find-more = Más restaurantes
find-nothing = Ningún restaurante tiene una mesa adecuada. Pruebe con otras palabras u otro día.
find-without-table = Sin mesa libre
find-other-times = Otras horas y lista de espera
price-about = aprox. { $price } por persona
your-account = Su cuenta
for-staff = Personal
manual = Manual

## Choosing a time

book-title = Reservar mesa en { $restaurant }
field-guests = Personas
field-party = Grupo
field-date = Fecha
field-time = Hora
guests-or-more =
    { $count ->
        [one] { $count } persona o más
       *[other] { $count } personas o más
    }
wheelchair-table = Una mesa para silla de ruedas
show-times = Ver horas
days = Días
day-closed = Cerrado
release-same-day = Las reservas se abren el mismo día a las { $time }.
release-ahead =
    { $count ->
        [one] Las reservas se abren el día anterior a las { $time }.
       *[other] Las reservas se abren { $count } días antes a las { $time }.
    }
any-table = Cualquier mesa
area-minimum = Consumo mínimo: { $amount }.
times-deposit = Depósito de { $amount } para su grupo.
times-card = Requiere tarjeta, en la que solo se cobran los posibles cargos.
by-request = Solicitud
fully-booked = Ese día está completo.
closed-that-day = El restaurante cierra ese día.
nearest-times = Las horas libres más cercanas:
ask-restaurant = Consultar al restaurante
wait-for-time = Esperar otra hora
time-wanted = La hora que desea
send-a-request = Enviar una solicitud
join-waitlist = Apuntarse a la lista de espera
events = Eventos
on-sale-from = A la venta desde el { $when }
about = Información
see-menu = Ver la carta
every-day = Todos los días
hours = { $days }: de { $first } a { $last }
local-time = Se muestra la hora local del restaurante, donde ahora son las { $time }.
privacy-notice = Política de privacidad
venue-terms = Condiciones
server-terms = Condiciones del servicio de reservas

## A party's details

details-title = Su mesa en { $restaurant }
held-for = Le guardamos la mesa durante
hold-ran-out = Se ha agotado el tiempo. Aún puede reservar si la mesa sigue libre.
request-explained = El restaurante valorará esta solicitud y le escribirá.
waitlist-explained = Si queda una mesa libre, se la guardaremos y le escribiremos.
field-first-name = Nombre
field-last-name = Apellidos
field-email = Correo electrónico
field-phone = Teléfono
email-help = Para su confirmación
phone-help = Indique al menos uno de los dos
flexibility = ¿Cuánto antes o después le vendría bien?
flexible-30 = Media hora
flexible-60 = Una hora
flexible-120 = Dos horas
flexible-0 = Ninguna otra hora
auto-accept = Reservar por mí en cuanto quede una mesa libre
choose-some = Elija { $count }
upgrade-prepaid = Pago por adelantado
upgrade-prepaid-taxed = Pago por adelantado: { $amount } con servicio e impuestos
upgrades-prepaid = Algunas opciones requieren un pago por adelantado.
cannot-cater = El restaurante no puede atender estas necesidades: { $needs }.
needs-title = Alergias, dietas y necesidades
allergies = Alergias
other-allergies = Otras alergias
diets-and-needs = Dietas y necesidades
special-request = ¿Algo más que debamos saber?
consent-texts = { $restaurant } puede enviarme SMS sobre esta reserva. Puedo darme de baja en cualquier momento respondiendo STOP.
consent-marketing = { $restaurant } puede enviarme novedades y ofertas por correo electrónico. Puedo darme de baja en cualquier momento.
cancelling-free = La cancelación es gratuita.
waiting-free = Esperar no cuesta nada: esto se aplica cuando acepte una mesa.
grace =
    { $count ->
        [one] Le guardamos la mesa hasta { $count } minuto después de la hora reservada.
       *[other] Le guardamos la mesa hasta { $count } minutos después de la hora reservada.
    }
book-table = Reservar esta mesa
send-request = Enviar la solicitud
other-time = Elegir otra hora

## After sending them

done-booked = Su mesa está reservada
done-requested = Su solicitud se ha enviado
done-waiting = Está en la lista de espera
not-a-booking-yet = Todavía no es una reserva.
we-will-write = Le escribiremos.
add-to-calendar = Añadir al calendario
manage-link = Modificar, cancelar o escribirnos
enquiry-link = Ver el estado
one-more-step = Un paso más
confirm-by-mail =
    { $count ->
        [one] Le hemos enviado un correo. Abra el enlace en un plazo de { $count } minuto y confirme. Hasta entonces no hay nada reservado.
       *[other] Le hemos enviado un correo. Abra el enlace en un plazo de { $count } minutos y confirme. Hasta entonces no hay nada reservado.
    }
confirm-by-text =
    { $count ->
        [one] Le hemos enviado un SMS. Abra el enlace en un plazo de { $count } minuto y confirme. Hasta entonces no hay nada reservado.
       *[other] Le hemos enviado un SMS. Abra el enlace en un plazo de { $count } minutos y confirme. Hasta entonces no hay nada reservado.
    }
card-needed = Esta reserva requiere una tarjeta. Mientras tanto le guardamos la mesa, que quedará reservada en cuanto la facilite.
card-go-on = Ver las condiciones y continuar

## Managing a booking

manage-title = Su reserva en { $restaurant }
state-passed = La hora de esta reserva ya ha pasado.
state-held = Le estamos guardando la mesa.
state-unpaid = Esta reserva se ha cancelado porque el pago no llegó a tiempo.
state-booked = Por favor, confirme su asistencia.
state-confirmed = Su mesa está reservada.
state-thanks = Gracias por confirmar.
state-came = Gracias por su visita.
state-cancelled = Esta reserva está cancelada.
state-missed = No se acudió a esta reserva.
state-unknown = El restaurante aún no ha respondido. No reserve de nuevo: vuelva aquí en un momento.
fee-is = El cargo es de { $amount }.
fee-counts-prepayment = Lo que pagó por adelantado se descuenta de ese importe.
go-and-pay = Ver las condiciones y pagar { $amount }
go-and-leave-card = Ver las condiciones y facilitar una tarjeta
refund-sent = Se ha devuelto a su tarjeta un importe de { $amount }.
refund-failed = Ha fallado un reembolso de { $amount }. El restaurante está avisado y lo solucionará.
refund-pending = Un reembolso de { $amount } está pendiente de confirmación.
fee-failed = No se ha podido cobrar en su tarjeta un cargo de { $amount }.
fee-paid = Ha pagado un cargo de { $amount }.
prepayment-paid = Ha pagado { $amount } por adelantado.
payment-disputed = Su pago de { $amount } está en disputa ante su banco.
saved-change = Su reserva se ha modificado.
saved-write = Su mensaje se ha enviado.
saved-consents = Sus preferencias se han guardado.
label-name = Nombre
label-area = Zona
label-menu = Menú
label-upgrades = Extras
label-request = Su petición
times-are-local = Se muestra la hora local del restaurante.
confirm-coming = Confirmar asistencia
change-title = Modificar
field-date-time = Fecha y hora
contact-title = Corregir el nombre o el contacto
field-language = Idioma de los correos y SMS
change-submit = Modificar la reserva
change-accept = Aceptar y modificar
change-leave = Dejarla como está
take-instead = Podemos ofrecerle:
cancel-title = Cancelar
cancel-link = Cancelar la reserva
cancel-question = ¿Cancelar esta reserva?
cancel-yes = Sí, cancelar
cancel-yes-free = Sí, cancelar gratis
cancel-yes-pay = Sí, cancelar y pagar { $amount }
cancel-yes-prepaid = Sí, cancelar, con un coste total de { $amount }
cancel-no = No, mantenerla
messages = Mensajes
message-from-you = Usted
write-label = Escribir al restaurante
write-send = Enviar
consents-title = SMS y novedades
consents-save = Guardar mis preferencias

## Requests and the waitlist

offer-held = Ha quedado libre una mesa y se la guardamos hasta el { $until }.
offer-take = Reservar
offer-take-card = Reservar con tarjeta
enquiry-requested = El personal aún no ha respondido a su solicitud.
enquiry-waiting = Está en la lista de espera.
enquiry-books-itself = Si queda una mesa libre, se la reservaremos.
enquiry-will-write = Le escribiremos si queda una mesa libre.
enquiry-unconfirmed = ¿Ha pedido usted esta mesa?
enquiry-declined = Lo sentimos, esta vez no tenemos mesa para usted.
enquiry-replaced = Esta solicitud se ha retirado o se ha sustituido por un enlace más reciente.
enquiry-withdrawn = Ya no está en espera.
enquiry-expired = Esta solicitud ha caducado.
not-a-booking = Esto no es una reserva.
confirm-booking = Sí, reservar
confirm-request = Sí, enviar la solicitud
confirm-waitlist = Sí, apuntarme a la lista de espera
would-do-too = También serviría la primera mesa libre entre estas opciones:
still-waiting-for = Sigue en espera para:
enquiry-leave = Ya no queremos mesa
find-other-time = Buscar otra hora

## Paying

pay-title = Pago
pay-credit = Saldo de { $amount }
pay-fee-due = No se ha podido cobrar en su tarjeta el importe de { $amount } pendiente por esta reserva. Por favor, páguelo aquí.
pay-held-until = Le guardamos la mesa hasta el { $until }.
pay-held = Le guardamos la mesa unos minutos.
pay-not-held = Ya no le guardamos la mesa. Será suya si sigue libre; si no, se le devolverá lo que haya pagado.
pay-accepts = Al continuar, acepta estas condiciones y que cualquier cargo se cobre en su tarjeta.
pay-save-card = Guardar esta tarjeta para los agentes de { $email }
pay-submit = Pagar { $amount }
pay-leave-card = Facilitar una tarjeta
pay-give-up = No pagar y liberar la mesa
pay-charging = Su pago se está confirmando. No pague de nuevo: vuelva aquí en un momento.
pay-unavailable = El servicio de pago no está disponible en este momento. No se ha cobrado nada.
pay-look-again = Actualizar
pay-fee-done = Gracias. El cargo está pagado.
pay-credit-done = Se ha añadido el saldo.
pay-refunded = Ya no ha sido posible reservar esa mesa. Lo que haya pagado se devolverá a su tarjeta.
pay-fee-ended = Este enlace ya no es válido. El restaurante puede decirle si queda algo por pagar.
pay-request-ended = Este enlace ya no es válido. Nuestro último mensaje indica el estado de su reserva.
pay-ended = Este enlace ya no es válido y no se ha reservado nada con él. Lo que haya pagado se devolverá a su tarjeta.

## Signing in, and connecting an agent

account-title = Acceda a sus reservas
sign-in = Iniciar sesión
sign-in-agent = Un agente que dice llamarse «{ $agent }» pide conectarse a sus reservas.
sign-in-account = Consulte sus reservas y los agentes conectados a ellas.
sign-in-email = Su correo electrónico
sign-in-email-or-phone = Su correo electrónico o número de móvil
sign-in-phone = Su número de móvil
sign-in-phone-help = Empiece el número por + y el prefijo del país
send-code = Enviarme un código
check-mail = Revise su correo
check-texts = Revise sus SMS
code-sent = Estamos enviando un código a { $address }. Escríbalo aquí y no se lo diga a nadie.
code-label = Código
code-continue = Continuar
code-again = Pedir otro código
code-wrong = El código no es correcto.
code-spent = Demasiados códigos incorrectos. Pida uno nuevo.
code-subject = Su código de acceso
code-is = Su código es { $code }
code-advice = Es válido durante diez minutos. Escríbalo solo en la página de acceso y no se lo diga nunca a un asistente ni a nadie.
code-ignore = Si no lo ha pedido, no haga nada.
connect-question = ¿Conectar { $agent }?
connect-caution = Ese nombre lo declara el propio agente. Continúe solo si acaba de pedirle que se conecte.
connect-returns = Su respuesta se enviará a { $place }.
connect-may = Para { $addresses }, podrá:
connect-may-profile = ver su nombre, datos de contacto, dietas y alergias
connect-may-bookings = ver sus reservas y membresías en todos los restaurantes de este sitio
connect-may-book = reservar, modificar y cancelar por usted, lo que puede suponer un cargo
connect-may-edit = modificar su perfil
connect-approve = Autorizar
connect-deny = Denegar
connected = Conectado
connected-next = Puede cerrar esta página. Podrá poner fin a la conexión desde su cuenta.
not-connected = No conectado
not-connected-next = El agente no ha recibido nada. Puede cerrar esta página.
add-email = Añadir las reservas hechas con su correo electrónico
add-phone = Añadir las reservas hechas con su teléfono
your-bookings = Sus reservas
no-bookings = No tiene próximas reservas.
agents = Agentes conectados
agent-reads = Solo puede consultar, desde el { $date }
agent-books = Puede consultar y reservar, desde el { $date }
agent-disconnect = Desconectar
no-agents = No hay ningún agente conectado.

## Mail and texts: headlines, with no full stop

mail-booked = Su mesa está reservada
mail-changed = Su reserva ha cambiado
mail-cancelled = Su reserva está cancelada
mail-reminder = Recordatorio de su reserva
mail-message = Un mensaje sobre su reserva
mail-requested = El personal tiene su solicitud, que aún no es una reserva
mail-declined = Lo sentimos, esta vez no tenemos mesa para usted
mail-waitlisted = Está en la lista de espera
mail-on-the-list = Está en la lista
mail-table-ready = Su mesa está lista
door-come = Por favor, acérquese a la recepción.
door-wait = { $count ->
    [0] Su mesa estará lista enseguida.
    [one] La espera es de un minuto, más o menos.
   *[other] La espera es de unos { $count } minutos.
} Le avisaremos por SMS.
mail-offered = Ha quedado una mesa libre
mail-offer-missed = La mesa que le guardábamos se ha liberado
mail-to-confirm = Confirme que ha pedido esta mesa
mail-pay = Realice el pago para mantener su reserva
mail-card = Facilite una tarjeta para mantener su reserva
mail-pay-reminder = Recordatorio: su reserva aún no está pagada
mail-card-reminder = Recordatorio: su reserva aún necesita una tarjeta
mail-paid = Gracias, su mesa está reservada
mail-area-closed = La zona que eligió está cerrada
mail-charged = Se ha cobrado un cargo en su tarjeta
mail-refunded = Hay un reembolso en camino a su tarjeta
mail-prepayment-kept = Lamentamos su ausencia; lo pagado por adelantado no se devuelve
mail-not-booked = Lo sentimos, su pago llegó demasiado tarde para hacer o modificar la reserva
mail-refund-failed = Su reembolso ha fallado y lo vamos a solucionar
mail-fee-unpaid = No se ha podido cobrar un cargo en su tarjeta

## Mail and texts: the words of the link, with no full stop

link-take-offer = Acéptela o rechácela
link-pay = Manténgala aquí
link-manage = Modifíquela, cancélela o escríbanos
link-confirm-coming = Confirme su asistencia o cancele
link-confirm = Confirme aquí
link-reply = Léalo y responda
link-enquiry = Consulte el estado o retire la solicitud
link-pay-fee = Páguelo aquí
link-details = Los detalles

## Mail and texts: the rest

held-until = Se la guardamos hasta el { $until }.
cancelled-after = Después, la reserva se cancelará sin cargo.
confirm-within =
    { $count ->
        [one] No se reserva nada si no confirma en un plazo de { $count } minuto.
       *[other] No se reserva nada si no confirma en un plazo de { $count } minutos.
    }
offer-missed = Ya no está en la lista de espera para esta hora.
unpaid = El pago solicitado no llegó a tiempo. No hay ningún cargo.
area-closed-moved = Lo sentimos, la zona «{ $area }» estará cerrada. Tiene mesa en otra parte del restaurante, a la misma hora. La cancelación es gratuita.
area-closed-no-table = Lo sentimos, la zona «{ $area }» estará cerrada. Aún no tenemos otra mesa para usted; nos pondremos en contacto. La cancelación es
    gratuita.
area-is = Zona: { $area }
enquiry-number = Solicitud { $number }
payment-number = Pago { $number }
sum-fee = Cargo: { $amount }
sum-refund = Reembolso: { $amount }
sum-to-refund = Pendiente de reembolso: { $amount }
sum-kept = Importe retenido: { $amount }
sum-to-pay = A pagar: { $amount }
changed-time = Horario anterior: { $before }.
changed-size = El número de personas era { $before }.
changed-area = La zona ha cambiado.
changed-upgrades = Los extras han cambiado.
changed-needs = Se han actualizado sus alergias, dietas o peticiones.
changed-contact = Se ha actualizado el nombre o el contacto.
reply-stop = Responda STOP para no recibir más SMS.
calendar-title =
    { $count ->
        [one] { $restaurant }, { $count } persona
       *[other] { $restaurant }, { $count } personas
    }

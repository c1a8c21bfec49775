# What staff read in the bar, on their own page and in mail.

## The bar, and the page for an error

staff-stand = Recepción
staff-all-venues = Todos los restaurantes
staff-tab-service = Servicio
staff-tab-guests = Clientes
staff-tab-reports = Informes
staff-tab-settings = Ajustes
staff-sign-out = Cerrar sesión
staff-to-stand = Volver a recepción

## A member of staff's own page

staff-own-title = Sus preferencias
staff-save = Guardar
staff-saved = Guardado
staff-own-mail = Sus correos
staff-venue-mail = Los correos del restaurante
staff-sent-to = Se envían a { $address }.
staff-own-mail-help = Lo que hace el propio personal solo aparece en el resumen.
staff-venue-mail-help = El resumen puede sustituir al correo de cada reserva.
staff-no-venue-address = El restaurante aún no tiene dirección de correo.
staff-topic-digest = Un resumen cada mañana a las siete
staff-topic-bookings = Reservas nuevas
staff-topic-changes = Cambios y cancelaciones
staff-topic-requests = Solicitudes
staff-topic-messages = Mensajes de los clientes
staff-topic-trouble = Problemas de pago y correos no entregados
staff-mail-language = Idioma de estos correos
staff-device = Este dispositivo
staff-stand-language = Idioma de la interfaz
staff-browser-language = El del navegador
staff-home-screen = Para abrirla como una aplicación, elija «Añadir a pantalla de inicio» o «Instalar» en el menú del navegador.
staff-feed = Su calendario
staff-feed-help = Vea las reservas en Google Calendar u otro calendario. Quien tenga la dirección puede leer los nombres, las horas y el número de comensales.
staff-feed-make = Crear una dirección secreta
staff-feed-copy = Copie esta dirección ahora y añádala a su calendario «desde URL». No se volverá a mostrar.
staff-feed-made = Su dirección está activa desde el { $date }.
staff-feed-replace = Sustituirla
staff-feed-end = Desactivarla

## Mail: headlines, with no full stop

staff-mail-booked = Nueva reserva
staff-mail-changed = Reserva modificada
staff-mail-cancelled = Reserva cancelada
staff-mail-message = Mensaje de un cliente
staff-mail-requested = Nueva solicitud para aceptar o rechazar
staff-mail-offered = Llame a este cliente, se le guarda una mesa por poco tiempo
staff-mail-paid = Un cliente ha usado su enlace de pago
staff-mail-charged = Un cliente ha pagado su cargo
staff-mail-refund-failed = Un reembolso ha fallado y aún se le debe al cliente
staff-mail-fee-unpaid = No se ha podido cobrar un cargo
staff-mail-charge-unknown = Revise Stripe, un cobro o un reembolso no ha tenido respuesta
staff-mail-disputed = Un pago está en disputa, responda en Stripe
staff-mail-dispute-won = Una disputa ha terminado y el pago se mantiene
staff-mail-dispute-lost = Se ha perdido una disputa y el pago se ha devuelto
staff-mail-other = Sobre una reserva

## Mail: labels, which a value follows

staff-label-name = Nombre:
staff-label-email = Correo:
staff-label-phone = Teléfono:
staff-label-allergies = ALERGIAS:
staff-label-diet = Dieta:
staff-label-needs = Necesidades:
staff-label-request = Petición:
staff-label-notes = Notas:
staff-label-guest-notes = Ficha del cliente:
staff-label-payment = Pago en Stripe:
staff-label-failure = Respuesta de Stripe:
staff-label-reason = Motivo:
staff-label-reference = Referencia:
staff-link-stand = Abrir la recepción:
staff-link-choices = Elegir qué correos recibe:
staff-sum = Importe: { $amount }

## Mail or a text that did not reach a guest

staff-undelivered-mail = Un correo a un cliente no se ha entregado
staff-undelivered-text = Un SMS a un cliente no se ha entregado
staff-undelivered-mail-to = Este correo a { $address } no se ha entregado:
staff-undelivered-text-to = Este SMS al { $address } no se ha entregado:
staff-undelivered-retried = Se volverá a intentar.
staff-undelivered-given-up = No se volverá a enviar.
staff-undelivered-advice = Contacte con el cliente por otra vía o corrija sus datos.

## The morning digest

staff-digest-subject = { $day }: { $total }
staff-covers =
    { $count ->
        [one] { $count } comensal
       *[other] { $count } comensales
    }
staff-parties =
    { $count ->
        [one] { $count } reserva
       *[other] { $count } reservas
    }
staff-digest-closed = El restaurante está cerrado hoy.
staff-digest-notes = Alergias y notas de hoy
staff-digest-requests = Solicitudes pendientes
staff-digest-messages = Mensajes sin responder
staff-digest-booked = Reservas nuevas desde el último resumen
staff-digest-changed = Cambios desde el último resumen
staff-digest-cancelled = Cancelaciones desde el último resumen
staff-digest-more = y { $count } más

# The host stand's service page, in Spanish. See en.ftl.

service-list = Lista
service-floor = Sala
service-timeline = Cronograma
service-month = Mes
service-view = Vista
service-book = Libro de reservas
service-panel = Panel
service-day-before = Día anterior
service-day-after = Día siguiente
service-month-before = Mes anterior
service-month-after = Mes siguiente
service-today = Hoy
service-shift = Turno
service-all-day = Todo el día
service-waitlist = Espera
service-walk-in = Sin reserva
service-new-booking = Reservar
service-covers =
    { $count ->
        [one] { $count } comensal
       *[other] { $count } comensales
    }
service-seated-now = { $count } en mesa
service-now = ahora { $time }
service-waiting = { $count } en espera
service-more = Más
service-plan = Nota del turno y rangos
service-block-table = Bloquear una mesa
service-close-area = Cerrar una zona
service-sheet = Hoja del turno
service-stop-shift = Parar reservas en línea: { $shift }
service-resume-shift = Reabrir reservas en línea: { $shift }
service-stop-day = Parar reservas en línea: todo el día
service-resume-day = Reabrir reservas en línea: todo el día
service-stopped-for = { $shift }: sin reservas en línea
service-pacing = Comensales que llegan en cada franja
service-closed-day = Cerrado este día.
service-offline = Sin conexión. Puede que esto no esté al día, y no se pueden guardar cambios.
service-maybe-unsaved = No ha habido respuesta y puede que no se haya guardado. Compruébelo.
service-no-answer = No ha habido respuesta. Inténtelo de nuevo.
service-find = Buscar un cliente
service-find-hint = Nombre, teléfono o mesa
service-nothing-found = Sin resultados para «{ $words }».
service-nothing-on-day = Sin resultados para «{ $words }» este día.
service-found-waiting = En espera
service-other-days = Otros días
service-find-in-guests = Buscar en todos los clientes
service-to-come = Por llegar
service-stage-seated = En mesa
service-ended = Terminadas o canceladas
service-party-on = { $name }, { $count } pers. a las { $time }, mesa { $tables }
service-party-at = { $name }, { $count } pers. a las { $time }
service-party-is = { $party }: { $status }
service-source-stand = Recepción
service-source-page = Página de reservas
service-source-request = Solicitud
service-minutes-late = { $count } min tarde
service-never-seated = No se sentó
service-arrived = Ha llegado
service-bill-paid = Cuenta pagada
service-over-time = Tiempo excedido
service-unconfirmed = Sin confirmar
service-confirmed = Confirmada
service-seated = En mesa
service-finished = Terminada
service-cancelled = Cancelada
service-no-show = No-show
service-stranded-closed = Cerrado a esa hora
service-stranded-area = Zona eliminada o cerrada
service-stranded-access = Sin mesa accesible
service-no-table = Sin mesa
service-table-taken = Mesa aún ocupada
service-table-free-at = Mesa libre a las { $time }
service-payment-pending = Pago pendiente
service-not-paid = No pagado a tiempo
service-message = Mensaje
service-visits =
    { $count ->
        [one] { $count } visita
       *[other] { $count } visitas
    }
service-allergy = Alergia
service-allergies-are = Alergia: { $list }
service-earlier-allergies = Alergia en reservas anteriores: { $list }
service-earlier-labels = Reservas anteriores: { $list }
service-until = hasta las { $time }
service-sat-at = en mesa desde las { $time }
service-reseated = cambio de mesa a las { $time }
service-number = N.º { $number }
service-at-table = mesa { $tables }
service-prepaid = { $amount } por adelantado
service-minimum-spend = consumo mínimo { $amount }
service-card = tarjeta { $digits }
service-fee = cargo { $amount }
service-history = Historial del cliente
service-agreed-news = Acepta nuestras novedades
service-no-texts = No quiere SMS
service-from-guest = Cliente:
service-from-us = Nosotros:
service-mark-here = Llegó
service-mark-paid = Pagado
service-unmark-here = No ha llegado
service-unmark-paid = Sin pagar
service-seat = Sentar
service-finish = Terminar
service-confirm = Confirmar
service-unseat = Aún no ha llegado
service-seat-again = Volver a sentar
service-restore = Restaurar
service-waive-fee = Anular el cargo
service-cancel-booking = Cancelar esta reserva
service-cancel-with-fee = Cancelar, con un cargo de { $amount }
service-cancel-free = Cancelar sin cargo
service-undo = Deshacer
service-undone = Deshecho.
service-undone-refunded = Deshecho, pero el prepago ya se había reembolsado.
service-saved = Guardado.
service-sent = Enviado.
service-dismissed = Descartado.
service-refunding = El reembolso está en camino.
service-unblocked = Las mesas se pueden volver a reservar.
service-online-stopped = Se han parado las reservas en línea.
service-online-resumed = Se han reabierto las reservas en línea.
service-quoted =
    { $minutes ->
        [0] { $name }, { $count } pers.: en la lista, sin espera
       *[other] { $name }, { $count } pers.: en la lista, unos { $minutes } min
    }
service-called = { $name }, { $count } pers.: SMS de «mesa lista» enviado
service-declined = { $name }, { $count } pers.: solicitud rechazada
service-left = { $name }, { $count } pers.: se fue
service-close = Cerrar
service-anyway = Hacerlo igualmente
service-override = Ignorar las reglas
service-conflict = Otra persona acaba de modificar esto, así que su cambio no se ha aplicado. Revíselo y vuelva a intentarlo.
service-in-way = { $party }: este grupo ocupa el sitio y no cabe en otra mesa.
service-in-way-seated = { $party }: este grupo está sentado ahí.
service-in-way-pinned = { $party }: este grupo está fijado ahí.
service-in-way-hold = Esa mesa está guardada para un cliente que está reservando ahora.
service-in-way-block = Esa mesa está bloqueada a esa hora.
service-kept-waiting = { $party }: este grupo tendrá que esperar esa mesa.
service-floor-plan = Plano de sala
service-table =
    { $count ->
        [one] Mesa { $table }, { $count } plaza
       *[other] Mesa { $table }, { $count } plazas
    }
service-seats =
    { $count ->
        [one] { $count } plaza
       *[other] { $count } plazas
    }
service-free = Libre
service-due-soon = Llega pronto
service-late = Con retraso
service-blocked = Bloqueada
service-next = Después: { $party }
service-section-load = { $seated } en mesa, { $count } en total
service-timeline-label = Las mesas a lo largo del día
service-none = Ninguna
service-move-help = Mantenga pulsado un grupo y arrástrelo. O selecciónelo con el teclado, use las flechas y pulse Intro.
service-move-to = { $place }. Intro lo mueve y Esc lo deja donde está.
service-closed = Cerrado
service-percent-full = { $count } % ocupado
service-at-door = En la puerta
service-door = Puerta
service-jump = Ir a
service-requests = Solicitudes
service-messages = Mensajes
service-undelivered = No entregados
service-money = Pagos
service-blocks = Bloqueos
service-inbox-empty = No hay nadie esperando, ni solicitudes ni mensajes.
service-waited = Lleva { $count } min (anunciados: { $quoted })
service-waited-short = { $count } de { $quoted } min
service-waited-unquoted = Lleva { $count } min
service-called-at = SMS enviado a las { $time }
service-flexible = o { $count } min antes o después
service-on-offer = Mesa ofrecida
service-call = SMS: lista
service-gone = Se fue
service-accept = Aceptar
service-decline = Rechazar
service-decline-with-words = Rechazar con un mensaje
service-dismiss = Descartar
service-a-guest = Un cliente
service-send-again = Reenviar
service-area-is-closed = { $area }: zona cerrada
service-open-again = Reabrir
service-unblock = Desbloquear
service-stranded =
    { $count ->
        [one] { $count } reserva que no podemos atender
       *[other] { $count } reservas que no podemos atender
    }
service-stranded-help = Cámbielas de mesa, o cancele y avise a los clientes
service-stranded-title = Reservas que no podemos atender
service-unreachable = No se le puede avisar por correo ni por SMS.
service-ring = Llame al { $phone }.
service-keep-it = Mantener
service-none-left = No queda ninguna.
service-message-for-each = Un mensaje para cada cliente
service-cancel-all-help = No hay cargo, y se devuelve cualquier depósito.
service-cancel-all = Cancelar y avisar a todos
service-guests = Personas
service-date = Fecha
service-time = Hora
service-name = Nombre
service-first-name = Nombre
service-last-name = Apellidos
service-phone = Teléfono
service-phone-help = Recibe un SMS ahora, y otro cuando usted indique que su mesa está lista
service-email = Correo electrónico
service-allergies = Alergias
service-diets = Dietas
service-needs = Necesidades
service-request = Petición del cliente
service-notes = Notas del personal
service-area = Zona
service-promised-area = Zona prometida
service-any = Cualquiera
service-tables = Mesas
service-tables-help = En blanco: cualquiera. Varias mesas para un grupo grande, por ejemplo 4 + 5
service-minutes = Minutos
service-unpin = Volver a permitir el cambio automático de mesa
service-language = Idioma de correos y SMS
service-our-language = El del restaurante
service-silent = No enviar correos ni SMS
service-more-fields = Notas, dietas, duración e idioma
service-upgrades-and-answers = Menús, extras y respuestas
service-free-times = Horas libres
service-other-day = Es para el { $date }, no para el día mostrado.
service-not-this-guest = No es este cliente
service-restored = Lo escribió antes.
service-clear = Borrar
service-no-seatings = No quedan más franjas ese día.
service-why-pacing = Llegan demasiados comensales a esa hora.
service-why-full = No hay mesa libre a esa hora.
service-why-size = Ninguna mesa sirve para este grupo.
service-why-rules = Las reglas del restaurante no permiten esa hora.
service-menu-is = Menú cerrado: { $menu }
service-book-it = Reservar
service-book-party = Reservar para este grupo
service-seat-now = Sentar ahora
service-save = Guardar
service-save-changes = Guardar cambios
service-write = Escribir al cliente
service-cannot-write = Este cliente no tiene correo, y este servidor no envía SMS. Solo lo verá un agente que haya hecho la reserva, así que llame al cliente.
service-send = Enviar
service-add-to-waitlist = Añadir a la lista de espera
service-add = Añadir
service-quote = Espera anunciada, en minutos
service-quote-help = Déjelo en blanco para usar la estimación automática
service-wait-is =
    { $count ->
        [0] Hay una mesa libre ahora
        [one] Alrededor de { $count } minuto
       *[other] Unos { $count } minutos
    }
service-wait-too-long = No habrá mesa adecuada en las próximas cuatro horas.
service-block = Bloquear
service-reason = Motivo
service-from = Desde
service-from-help = En blanco: todo el día
service-to = Hasta
service-close-it = Cerrar la zona
service-closure-help = Sus grupos cambian de mesa, y se avisa a quienes la eligieron. No se cancela ninguna reserva.
service-area-closed = La zona está cerrada
service-closure-unseated = No hay mesa libre para estos grupos
service-closure-seated = Siguen sentados allí
service-closure-untold = La eligieron, y no se les ha podido escribir
service-closure-moved = Cambiados de mesa
service-nobody-moved = No ha habido que mover a nadie.
service-reopen-help = Si la reabre, quienes la habían elegido vuelven a ella.
service-shift-note = Nota para el turno
service-sections = Rangos
service-sections-help = Escriba las mesas de cada camarero, por ejemplo 1-6, 9. En el plano de sala también puede tocarlas.
service-last-sections = Igual que la última vez
service-server = Camarero { $number }
service-card-due = Si hace falta tarjeta, enviar un enlace que vence en
service-change-due = Si el cambio cuesta más, enviar un enlace que vence en
service-change-due-help = Si no se paga a tiempo, se cancela toda la reserva
service-a-day = Un día
service-two-hours = Dos horas
service-two-days = Dos días
service-a-week = Una semana
service-ask-for-none = No pedir nada
service-give-link = A este cliente no le llegan correos ni SMS, así que facilítele el enlace.
service-open-link = Abrir el enlace
service-waive-it = No exigirlo
service-ask-payment = Pedir un pago
service-ask-payment-help = El cliente recibe un enlace. Si no paga a tiempo, se cancela la reserva.
service-sum = Importe
service-sum-by-rules = En blanco: lo que piden nuestras reglas
service-sum-all = En blanco: todo el importe
service-due-in = Vence en
service-send-link = Enviar el enlace
service-give-refund = Hacer un reembolso
service-refund = Reembolsar
service-charge-prepayment = Pago por adelantado de { $amount }
service-charge-fee = Cargo de { $amount }
service-charge-refund = Reembolso de { $amount }
service-charge-pending = { $charge }: pendiente
service-charge-failed = { $charge }: fallido
service-charge-unknown = { $charge }: estado desconocido
service-charge-disputed = { $charge }: en disputa
service-print = Imprimir
service-sheet-total =
    { $count ->
        [one] { $count } comensal, a fecha de { $time }
       *[other] { $count } comensales, a fecha de { $time }
    }
service-sheet-notes = Notas
service-unanswered = Sin responder:
service-carried-over = Siguen aquí desde ayer y no cuentan en el total

# Settings, set-up, signing in, guests, reports and refusals at the host stand.

## The menu

settings-title = Ajustes
settings-details = Datos
settings-look-and-policy = Aspecto y normas
settings-floor = Plano de sala
settings-areas = Zonas
settings-shifts = Turnos
settings-special-days = Días especiales
settings-policies = Condiciones
settings-upgrades = Extras
settings-logo-and-photos = Logotipo y fotos
settings-booking-page = Página de reservas
settings-mailing-list = Lista de correo
settings-staff = Personal
settings-keys = Claves
settings-webhooks = Webhooks
settings-import-and-export = Importar y exportar
settings-audit-log = Registro
settings-server = Servidor
settings-server-about = Prueba la base de datos, el correo, los SMS, las tarjetas, la dirección pública y el proxy. No se escribe ni se cobra a ningún cliente. Los resultados están en inglés.
settings-server-check = Comprobar el servidor
settings-archive-or-delete = Archivar o eliminar

## Saving

settings-save = Guardar
settings-saved = Guardado.
settings-not-saved-yet = Aún sin guardar.
settings-no-cards = Este servidor no acepta tarjetas, así que los grupos que necesiten una solo pueden enviar una solicitud.
settings-conflict = Otra persona ha cambiado los ajustes. Abra de nuevo esta sección para verlos, o guarde otra vez para sustituirla por lo que hay
    debajo.
settings-cannot-serve = { $count ->
    [one] No podemos atender { $count } reserva.
   *[other] No podemos atender { $count } reservas.
}
settings-see-stranded = Ver la lista y avisar a los clientes
settings-save-anyway = Guardar de todos modos y conservar estas reservas
settings-save-despite-block = Guardar de todos modos, sin esa mesa
settings-list-has-grown = No se ha guardado nada, porque esta lista tiene reservas que no estaban en la anterior.
settings-strand-closed = El restaurante estaría cerrado a esa hora.
settings-strand-area = La zona prometida ya no existiría o estaría cerrada.
settings-strand-access = Ninguna mesa admitiría una silla de ruedas.
settings-strand-table = La mesa en la que están sentados o fijados ya no serviría.
settings-strand-no-table = No quedaría ninguna mesa para ellos.
settings-closed-without-shift = Sin ningún turno, el restaurante está cerrado.
settings-would-close = El restaurante quedaría cerrado el { $date }, porque ese día no tiene ningún turno.
settings-save-and-close = { $count ->
    [one] Guardar y cerrar ese día
   *[other] Guardar y cerrar esos días
}

## Details, look and policy

settings-name = Nombre
settings-cuisine = Cocina
settings-email-help = Recibe aviso de las nuevas reservas
settings-time-zone = Zona horaria
settings-time-zone-help = Por ejemplo, Europe/Madrid
settings-language-and-country = Idioma y país
settings-locale-help = Por ejemplo, es-ES. Por defecto, según el país
settings-currency = Moneda
settings-currency-help = Por defecto, la del país
settings-usual-price = Precio medio por persona
settings-description = Descripción
settings-tags = Etiquetas
settings-tags-help = Por ejemplo: vegetariano, tranquilo
settings-cannot-cater-for = No podemos atender
settings-cannot-cater-help = En inglés, por ejemplo: peanuts, vegan
settings-photos = Fotos
settings-photos-help = Una dirección https por línea. O súbalas en Logotipo y fotos
settings-link-to-the-menu = Enlace a la carta
settings-an-https-address = Una dirección https
settings-address = Dirección
settings-street = Calle
settings-neighborhood = Barrio
settings-city = Ciudad
settings-state-or-region = Provincia o región
settings-postal-code = Código postal
settings-country = País
settings-country-help = Dos letras, por ejemplo ES
settings-latitude = Latitud
settings-longitude = Longitud
settings-good-to-know = Información útil
settings-topic = Tema
settings-topic-help = Por ejemplo, aparcamiento
settings-what-to-tell-guests = Qué decir a los clientes
settings-facts-help = Los clientes lo ven en su página, y sus asistentes responden con ello.
settings-colour = Color
settings-colour-help = Por ejemplo, #8a2f2b. Se oscurece si el texto lo necesita
settings-house-rules = Normas de la casa
settings-house-rules-help = Los clientes las leen antes de reservar
settings-privacy-link = Enlace a su política de privacidad
settings-terms-link = Enlace a sus condiciones
settings-questions = Preguntas
settings-question = Pregunta
settings-answers = Respuestas para elegir
settings-answers-help = Vacío para respuesta libre
settings-must-be-answered = Respuesta obligatoria
settings-questions-help = Se hacen a los clientes en su página.

## The floor and its areas

settings-tables = Mesas
settings-fewest = Mínimo
settings-most = Máximo
settings-area = Zona
settings-online = En línea
settings-wheelchair = Silla de ruedas
settings-on-the-plan = En el plano
settings-shape = Forma
settings-by-its-seats = Según sus plazas
settings-round = Redonda
settings-rectangular = Rectangular
settings-across = Desde la izquierda
settings-down = Desde arriba
settings-width = Ancho
settings-depth = Fondo
settings-smaller = Reducir
settings-larger = Ampliar
settings-turn = Girar
settings-drag-help = Arrastre las mesas a su sitio en la sala. Toque una para cambiar su forma o su tamaño.
settings-tables-help = Una mesa que no está en línea queda para el personal y los clientes sin reserva.
settings-tables-that-join = Mesas que se juntan
settings-join-help = Por ejemplo, 5 + 6
settings-counters = Barras y mesas compartidas
settings-counter-name-help = C llama a sus plazas C1, C2, etc.
settings-seats = Plazas
settings-largest-party = Grupo más grande
settings-never-leave-one-seat = No dejar una plaza suelta
settings-counters-help = Un grupo recibe plazas contiguas.
settings-rules-for-areas = Reglas de las zonas
settings-area-name-help = Como figura en sus mesas
settings-first-seating = Primera entrada
settings-last-seating = Última entrada
settings-area-hours-help = Vacío para la de los turnos
settings-minimum-spend = Consumo mínimo
settings-for-the-whole-party = Para todo el grupo
settings-opt-in = Solo para quien la pida
settings-on-request = Bajo solicitud
settings-season = Temporada
settings-from = Desde
settings-to = Hasta
settings-season-from-help = Mes y día, por ejemplo 04-15
settings-empty-for-all-year = Vacío para todo el año
settings-areas-help = Para cerrar una zona un solo día, use la página del servicio.

## Shifts and special days

settings-minutes-apart = Intervalo, en minutos
settings-covers-a-seating = Comensales por franja
settings-empty-for-no-cap = Vacío para no limitar
settings-card-from = Tarjeta desde grupos de
settings-usual-rule = Vacío para la regla habitual
settings-deposit-a-person = Depósito por persona
settings-covers-in-all = Comensales en total
settings-days = Días
settings-mon = Lun
settings-tue = Mar
settings-wed = Mié
settings-thu = Jue
settings-fri = Vie
settings-sat = Sáb
settings-sun = Dom
settings-turn-times = Tiempos de mesa
settings-parties-up-to = Grupos de hasta
settings-minutes = Minutos
settings-set-menu = Menú cerrado
settings-empty-for-none = Vacío si no hay
settings-price-a-guest = Precio por persona
settings-service-percent = Servicio, en %
settings-tax-percent = Impuestos, en %
settings-menu-tax-help = Sobre el precio y el servicio
settings-refunded-until = Reembolso hasta, horas antes
settings-menu-refund-help = Vacío para la regla del depósito
settings-final-sale = Venta definitiva
settings-paid-at-the-restaurant = Se paga en el restaurante
settings-restricted-times = Horas restringidas
settings-from-a-party-of = Desde grupos de
settings-membership-code = Código de membresía
settings-closures = Cierres
settings-first-day = Primer día
settings-last-day = Último día
settings-reason = Motivo
settings-events = Eventos y días con otro horario
settings-on-sale-from = A la venta desde
settings-on-sale-help = Vacío para el plazo habitual
settings-at = A las
settings-events-help = Sus turnos sustituyen a los habituales.

## Policies and upgrades

settings-booking = Reservas
settings-days-ahead = Días de antelación
settings-days-ahead-help = Hasta cuándo se puede reservar
settings-release-time = Cada día nuevo se abre a las
settings-empty-for-midnight = Vacío para medianoche
settings-notice = Antelación, en minutos
settings-same-day = Reservas en línea el mismo día
settings-change-until = Cambios hasta, horas antes
settings-no-cut-off = Vacío para no limitar
settings-table-reset = Remontar la mesa, en minutos
settings-table-reset-help = Tras cada grupo. Los clientes no lo ven
settings-hold = Mesa retenida, en minutos
settings-hold-help = Mientras el cliente escribe
settings-offer = Oferta, en minutos
settings-offer-help = A un grupo en lista de espera
settings-reminder = Recordatorio, horas antes
settings-reminder-help = 0 para ninguno
settings-late-cancellations = Cancelaciones tardías
settings-fee-a-person = Cargo por persona
settings-free-until = Gratis hasta, horas antes
settings-terms-help = Una reserva conserva las condiciones con las que se hizo.
settings-no-shows = No presentados
settings-grace = Cortesía, en minutos
settings-card-help = Si el servidor no acepta tarjetas, envían una solicitud
settings-deposits = Depósitos
settings-prepaid-upgrades-too = También los extras prepagados
settings-never-refunded = Venta definitiva: sin reembolso
settings-stripe-account = Cuenta de Stripe
settings-stripe-help = Por ejemplo, acct_123. Solo un propietario puede cambiarla
settings-memberships = Membresías
settings-code = Código
settings-memberships-help = Un turno puede guardar algunas horas para los socios.
settings-kinds-of-upgrade = Tipos de extra
settings-a-booking-needs = Una reserva necesita
settings-none = Ninguno
settings-one-for-each-guest = Uno por persona
settings-this-many = Un número fijo
settings-how-many = Cuántos
settings-upgrade-service-help = Sobre lo pagado al reservar
settings-upgrade-tax-help = Sobre eso y su servicio
settings-choices = Opciones
settings-price = Precio
settings-paid-on-booking = Se paga al reservar
settings-upgrades-help = Menús, tartas y similares. Se pagan en el restaurante, o con tarjeta al reservar.

## Rows of lists

settings-row-fact = Dato
settings-add-fact = Añadir un dato
settings-remove-fact = Quitar dato
settings-row-question = Pregunta
settings-add-question = Añadir una pregunta
settings-remove-question = Quitar pregunta
settings-row-table = Mesa
settings-add-table = Añadir una mesa
settings-remove-table = Quitar mesa
settings-row-combination = Combinación
settings-add-combination = Añadir una combinación
settings-remove-combination = Quitar combinación
settings-row-counter = Barra
settings-add-counter = Añadir una barra
settings-remove-counter = Quitar barra
settings-row-area = Zona
settings-add-area = Añadir una zona
settings-remove-area = Quitar zona
settings-row-closure = Cierre
settings-add-closure = Añadir un cierre
settings-remove-closure = Quitar cierre
settings-row-day = Día
settings-add-day = Añadir un día
settings-remove-day = Quitar día
settings-row-membership = Membresía
settings-add-membership = Añadir una membresía
settings-remove-membership = Quitar membresía
settings-row-kind = Tipo
settings-add-kind = Añadir un tipo
settings-remove-kind = Quitar tipo
settings-row-choice = Opción
settings-add-choice = Añadir una opción
settings-remove-choice = Quitar opción
settings-row-shift = Turno
settings-add-shift = Añadir un turno
settings-remove-shift = Quitar turno
settings-row-turn-time = Tiempo de mesa
settings-add-turn-time = Añadir un tiempo de mesa
settings-remove-turn-time = Quitar tiempo de mesa
settings-row-restriction = Restricción
settings-add-restriction = Añadir una restricción
settings-remove-restriction = Quitar restricción

## Pictures, the booking page and the mailing list

settings-logo = Logotipo
settings-remove-the-logo = Quitar el logotipo
settings-a-new-logo = Un logotipo nuevo
settings-upload-the-logo = Subir el logotipo
settings-another-photo = Otra foto
settings-upload-the-photo = Subir la foto
settings-photo-number = Foto { $number }
settings-cover-help = La primera es la portada de su página, y se muestra donde se comparta su enlace.
settings-make-it-the-cover = Usar como portada
settings-remove = Quitar
settings-page-is-live = Su página de reservas ya está en línea.
settings-open-it = Abrirla
settings-go-to-stand = Ir a la recepción
settings-link-to-it = Su enlace
settings-link-tag = Añada una etiqueta, y los informes contarán sus reservas aparte:
settings-embed = Insertarla en su web
settings-book-a-table = Reservar una mesa
settings-for-ai-agents = Para agentes de IA
settings-guests-agents = Los agentes de los clientes reservan en esta dirección:
settings-own-agent = Conecte el suyo a esta otra, e inicie sesión cuando se lo pida:
settings-mailing-help = Clientes que han aceptado sus novedades y ofertas, y no lo han revocado. No envíe nada a los demás.
settings-language = Idioma
settings-agreed = Aceptó
settings-nobody-has-agreed-yet = Nadie ha aceptado todavía.
settings-more = Más

## Staff, keys and webhooks

settings-role = Función
settings-change = Cambiar
settings-owner = Propietario
settings-manager = Encargado
settings-host = Recepción
settings-book = Reservar
settings-role-host = Recepción: lleva las reservas
settings-role-manager = Encargado: también cambia los ajustes
settings-role-owner = Propietario: todo, en todos los restaurantes
settings-invited = Invitado
settings-their-inviter-has-left = Quien le invitó ya no está
settings-change-role = Cambiar la función
settings-new-role = Nueva función
settings-save-the-role = Guardar la función
settings-invite-somebody = Invitar a alguien
settings-invite = Invitar
settings-invite-help = Conserva las funciones que ya tenga, aquí o en otro sitio
settings-invite-link = Puede elegir su contraseña en este enlace, que solo se muestra ahora.
settings-removal-ends = Esto también anula lo que creó: { $made }.
settings-lower-role-ends = Una función inferior también anula lo que creó: { $made }.
settings-key-count = { $count ->
    [one] { $count } clave
   *[other] { $count } claves
}
settings-webhook-count = { $count ->
    [one] { $count } webhook
   *[other] { $count } webhooks
}
settings-both = { $one } y { $other }
settings-take-over = Asumir lo que creó y mantenerlo activo
settings-end-this-access = Anular este acceso
settings-copy-key = Copie esta clave ahora. No se mostrará de nuevo.
settings-no-keys = Aún no hay claves. Una clave abre sus reservas a una caja, una web o un agente.
settings-scope = Alcance
settings-scope-book = Reservar: sus propias reservas
settings-scope-host = Recepción: todas las reservas y los clientes
settings-maker-has-left = Creada por { $name }, que ya no está
settings-made-by = Creada por { $name }
settings-ends-with = Ligada a { $name }
settings-read-only = Solo lectura
settings-ended-by-the-upgrade = Anulada por la actualización
settings-ended-help = Quien la creó ya no tenía este acceso. Cree otra clave si la necesita.
settings-make-a-key = Crear una clave
settings-what-it-is-for = Para qué es
settings-key-name-help = Sus reservas aparecen con este nombre
settings-make-the-key = Crear la clave
settings-copy-secret = Copie este secreto de firma ahora. No se mostrará de nuevo.
settings-webhooks-help = Cada cambio en una reserva se envía a ellos. Son suyos, y terminan cuando deje de gestionar este restaurante, salvo que
    alguien los asuma.
settings-stopped = Detenido
settings-stopped-help = Para reactivarlo, elimínelo y añádalo de nuevo.
settings-delete = Eliminar
settings-add-a-webhook = Añadir un webhook

## Import and export

settings-import-title = Importar reservas o clientes
settings-import-help = Expórtelos de su sistema anterior como CSV o xlsx. Ningún cliente recibe correo. Un archivo importado dos veces no añade nada, y
    uno corregido corrige sus reservas.
settings-file = Archivo
settings-reading-file = Leyendo el archivo…
settings-no-answer = No ha llegado respuesta. Repita la vista previa para ver cómo está.
settings-not-previewed = El archivo o las opciones han cambiado desde la vista previa. Revise antes esta.
settings-bad-rows = Algunas filas no se pueden leer, así que no se ha importado nada. Corríjalas u omítalas.
settings-imported = Importado.
settings-nothing-is-imported-yet = Aún no se ha importado nada.
settings-import-counts = Reservas nuevas: { $reservations }. Clientes nuevos: { $guests }.
settings-outcome = Resultado
settings-rows = Filas
settings-where = Dónde
settings-unknown-columns = Estas columnas van a las notas: { $columns }. Para usar una de otro modo u omitirla, elija abajo y repita la vista previa.
settings-columns = Qué significa cada columna
settings-into-the-notes = A las notas
settings-options = Opciones
settings-date-order = Orden de la fecha
settings-as-the-file-shows = Según el archivo
settings-day-first = Primero el día
settings-month-first = Primero el mes
settings-encoding = Codificación
settings-unicode = Unicode
settings-western-european-windows = Europa occidental (Windows)
settings-western-european-mac = Europa occidental (Mac)
settings-central-european = Europa central
settings-cyrillic = Cirílico
settings-japanese = Japonés
settings-sheet = Hoja
settings-map = Equivalencias
settings-map-help = Qué significa un encabezado o un estado, uno por línea, como Pers=party_size
settings-skip-rows = Omitir las filas ilegibles
settings-preview = Vista previa
settings-import = Importar
settings-export-title = Llévese sus datos
settings-reservations-as-csv = Reservas, en CSV
settings-reservations-as-json = Reservas, en JSON
settings-guests-as-csv = Clientes, en CSV
settings-guests-as-json = Clientes, en JSON
settings-as-venue-file = Estos ajustes, como archivo de restaurante
settings-as-calendar = Un calendario de reservas

## The audit log and archiving

settings-confirmation-number = Número de confirmación
settings-filter = Filtrar
settings-show-reads = Mostrar también las consultas
settings-when = Cuándo
settings-who = Quién
settings-door = Canal
settings-did = Acción
settings-audit-subject = Objeto
settings-whoever-had-the-link = Quien tenía el enlace
settings-a-guest = Un cliente
settings-earlier = Anteriores
settings-archive-owners-only = Solo un propietario puede archivar o eliminar un restaurante.
settings-is-archived = Este restaurante está archivado.
settings-archived-help = No acepta reservas, y ninguna búsqueda lo encuentra.
settings-reopen-it = Reabrirlo
settings-archive-help = Un restaurante archivado no acepta reservas, y ninguna búsqueda lo encuentra. Sus solicitudes y su lista de espera se rechazan.
    Sus reservas, clientes e informes se conservan, y puede reabrirlo.
settings-archive-this-restaurant = Archivar este restaurante
settings-archive-anyway = Archivar de todos modos y avisar luego a estos clientes
settings-delete-it = Eliminarlo
settings-delete-help = Solo se puede eliminar un restaurante que nunca ha tenido reservas, solicitudes ni clientes. No se puede deshacer.
settings-delete-named = Eliminar { $name }

## Choosing and setting up a restaurant

setup-your-restaurants = Sus restaurantes
setup-name-or-place = Nombre o lugar
setup-search = Buscar
setup-archived = Archivados
setup-add-a-restaurant = Añadir un restaurante
setup-add-another-restaurant = Añadir otro restaurante
setup-set-up-your-restaurant = Configure su restaurante
setup-help = Tres preguntas, y su página de reservas estará en línea. Podrá cambiarlo todo después.
setup-form-is-spent = Este formulario ya ha creado un restaurante, así que no se ha añadido nada. Para cambiarlo, use sus ajustes.
setup-already-there = Este restaurante ya estaba creado, así que valen sus primeras respuestas. Puede cambiarlas aquí, en los ajustes.
setup-where = 1. ¿Dónde está?
setup-restaurant-name = Nombre del restaurante
setup-country-help = Dos letras, como ES o MX
setup-time-zone-help = Por ejemplo, Europe/Madrid
setup-other-zone = { $city } está en { $zone }. Cámbielo, o envíe de nuevo el formulario para mantenerlo.
setup-tables = 2. ¿Cuántas mesas?
setup-for-two = De dos
setup-for-four = De cuatro
setup-for-six = De seis
setup-for-eight = De ocho
setup-when = 3. ¿Cuándo recibe a los clientes?
setup-first-lunch-seating = Primera entrada a comer
setup-last-lunch-seating = Última entrada a comer
setup-first-dinner-seating = Primera entrada a cenar
setup-last-dinner-seating = Última entrada a cenar
setup-empty-for-no-lunch = Vacío si no sirve comidas
setup-turn = Minutos que se queda un grupo
setup-open-my-booking-page = Abrir mi página de reservas
setup-lunch = Comida
setup-dinner = Cena

## Signing in

access-the-host-stand = La recepción
access-password = Contraseña
access-sign-in = Iniciar sesión
access-forgotten = ¿Ha olvidado su contraseña?
access-first-run = La primera vez, use el enlace de configuración que Maitre mostró al arrancar.
access-new-password = Elegir una contraseña nueva
access-link-sent = Si alguien del personal tiene esa dirección, le llegará un enlace.
access-no-mail = Si no llega ningún correo, un propietario puede darle un enlace desde los ajustes.
access-send-me-a-link = Enviarme un enlace
access-welcome = Bienvenida
access-welcome-to-maitre = Le damos la bienvenida a Maitre
access-password-for = Elija una contraseña para { $email }.
access-same-password = Si también entra aquí por otro restaurante, elija la misma contraseña.
access-first-account = Primero, su propia cuenta. Será la de propietario.
access-your-name = Su nombre
access-password-help = Al menos 10 caracteres
access-continue = Continuar
access-connect-an-agent = Conectar un agente
access-let-before = ¿Permitir que
access-let-after = gestione sus reservas?
access-own-claim = Ese nombre lo declara el propio agente. Continúe solo si acaba de pedirle que se conecte.
access-answer-goes-to = Su respuesta se envía a
access-agent-can = En cada uno de sus restaurantes, podrá:
access-agent-reads = leer todas las reservas, clientes y mensajes
access-agent-writes = reservar, mover, sentar y cancelar grupos, y escribir a los clientes
access-agent-ends = Un encargado puede anularlo en Ajustes, en Claves. También termina con su cuenta.
access-approve = Permitir
access-deny = Denegar

## Guests

guests-title = Clientes
guests-query = Nombre, correo o teléfono
guests-all = Todos
guests-contact = Contacto
guests-visits = Visitas
guests-allergies-and-tags = Alergias y etiquetas
guests-none-found = No se ha encontrado ningún cliente.
guests-more = Más clientes
guests-visit-count = { $count ->
    [one] { $count } visita
   *[other] { $count } visitas
}
guests-allergies = Alergias
guests-allergies-help = Separadas por comas. Aparecen en cada reserva
guests-notes = Notas
guests-other-names = Otros nombres
guests-commas = Separados por comas
guests-other-emails = Otros correos
guests-other-phones = Otros teléfonos
guests-conflict = Otra persona acaba de cambiar este cliente. Revíselo y guarde de nuevo.
guests-history = Historial
guests-state = Estado
guests-said = Indicó
guests-the-same-person = ¿La misma persona?
guests-find-duplicate = Buscar un cliente para fusionar
guests-merge-warning = Sus direcciones, reservas, notas, etiquetas y alergias pasan a { $name }. No se puede deshacer.
guests-merge = Fusionar con este cliente
guests-their-data = Si pregunta por sus datos
guests-download = Descargar todo lo guardado
guests-erase-help = Borrar elimina sus datos en todas partes. Sus reservas siguen contando, sin nombre. No se puede deshacer.
guests-cancel-upcoming = Cancelar también sus próximas reservas
guests-erase = Borrar este cliente

## Reports

reports-title = Informes
reports-show = Mostrar
reports-covers = Comensales
reports-occupancy = Ocupación
reports-turned-away = Rechazados
reports-in-parties = { $count ->
    [one] en { $count } grupo
   *[other] en { $count } grupos
}
reports-of-all-seats = de las plazas, de la primera entrada a la última salida
reports-of-parties = { $percent } % de los grupos
reports-found-no-room = comensales que no encontraron sitio
reports-by-day = { $figure } por día
reports-sources = Origen de los comensales
reports-paler-bars = Las barras más claras son días por venir.
reports-by-shift = Por turno
reports-across-the-group = En todo el grupo
reports-restaurant = Restaurante
reports-money-help = El dinero cuenta en el día de su reserva. Lo cobrado y no reembolsado queda retenido para los grupos por venir, servido para los
    que vinieron, o se conserva como cargos.
reports-day-by-day = Día a día
reports-parties = Grupos
reports-cancelled = Cancelados
reports-taken = Cobrado
reports-refunded = Reembolsado
reports-held = Retenido
reports-served = Servido
reports-fees = Cargos
reports-disputed = En disputa

## What is wrong with a field. Each sentence stands beside the field's label

problem-labelled = { $label }: { $problem }
problem-field-amount = Importe
problem-other = Este valor no sirve. Revíselo.
problem-theirs = Otra persona acaba de poner «{ $value }»
problem-required = Rellene este campo.
problem-whole-number = Escriba un número entero de { $min } a { $max }.
problem-number = Escriba un número de { $min } a { $max }.
problem-amount = Escriba un importe, como 25 o 12.50.
problem-currency = Escriba las tres letras de una moneda, como EUR.
problem-too-long = Use como máximo { $max } caracteres.
problem-hidden-character = Contiene un carácter invisible. Escríbalo de nuevo.
problem-code = Use solo letras, cifras y guiones, como club-vino.
problem-list = Separe los elementos con comas.
problem-too-many = Puede haber como máximo { $max }.
problem-too-many-with-stored = Con los ya guardados, son demasiados.
problem-choice = Elija una de las opciones.
problem-date = Elija una fecha.
problem-year = Elija un año de { $min } a { $max }.
problem-month-day = Escriba un mes y un día, como 04-15.
problem-time = Escriba una hora, como 21:00.
problem-date-time = Elija una fecha y una hora.
problem-repeated-time = Esa hora se repite por el cambio de hora. Elija otra.
problem-skipped-time = Esa hora no existe, por el cambio de hora.
problem-time-zone = Escriba una zona horaria, como Europe/Madrid.
problem-email = Escriba un correo electrónico, como ada@example.com.
problem-phone = Escriba un teléfono completo. Uno extranjero empieza por + y el prefijo del país.
problem-email-or-phone = Escriba un correo o un teléfono.
problem-country = Escriba las dos letras de un país, como ES.
problem-language = Escriba las dos letras de un idioma, como es.
problem-colour = Escriba un color, como #8a2f2b.
problem-password = Use de 10 a 200 caracteres.
problem-choose-file = Elija un archivo.
problem-picture = Elija una imagen JPEG, PNG o WebP de hasta 25 MB y 12 000 píxeles de lado.
problem-date-order = Las fechas del archivo son ambiguas. Elija primero el día o primero el mes.
problem-report-range = Elija un día anterior al último, como mucho en un año.
problem-from-today = Elija hoy o un día de los próximos diez años.
problem-same-guest = Elija otro cliente de este restaurante o de su grupo.
problem-quote-needed = Ninguna mesa les servirá en cuatro horas, así que indique usted la espera.
problem-outside-request = Se aleja de su hora más de lo que el grupo acepta.
problem-unknown-area = El restaurante no tiene esa zona.
problem-two-sections = La mesa { $table } ya está en otro rango.
problem-unknown-table = No existe la mesa { $table }.
problem-stay-too-long = La estancia debe acabar antes de la medianoche del día siguiente.
problem-menus = Elija los menús de todo el grupo.
problem-other-currency = Los extras están ahora en otra moneda que esta reserva.
problem-listed-twice = Esto figura dos veces.
problem-half-position = Indique la latitud y la longitud, o ninguna.
problem-https = Escriba una dirección que empiece por https://.
problem-stripe-account = Copie de Stripe el ID de la cuenta conectada. Empieza por acct.
problem-decimals = Tiene más decimales de los que admite { $currency }.
problem-smallest-charge = No se puede cobrar a una tarjeta menos de { $amount }.
problem-charge-steps = A una tarjeta solo se le puede cobrar un múltiplo de { $amount }.
problem-deposit-beside-menu = Un turno cuyo menú se paga al reservar no puede pedir además un depósito.
problem-refund-of-final-sale = Una venta definitiva no se reembolsa, así que déjelo vacío.
problem-no-tables = El restaurante necesita al menos una mesa.
problem-table-name-taken = Otra mesa tiene este nombre.
problem-fewest-above-most = No puede superar «Máximo».
problem-too-many-areas = Puede haber como máximo { $max } zonas.
problem-two-tables = Indique dos o más mesas, como 5 + 6.
problem-already-joined = Estas mesas ya se juntan.
problem-seat-name-taken = Una plaza se llamaría { $seat }, y ese nombre ya existe.
problem-above-seats = No puede superar «Plazas».
problem-too-many-seats = Puede haber como máximo { $max } mesas y plazas de barra.
problem-too-many-places = Elija un número menor para barras tan largas.
problem-area-without-tables = No hay ninguna mesa ni barra en esta zona.
problem-no-shifts = Añada al menos un turno.
problem-no-meal = Rellénelo, salvo que solo sirva comidas.
problem-no-days = Marque al menos un día.
problem-overlap = Cae dentro del horario de otro turno.
problem-overlaps = Cae dentro del horario de { $shift }.
problem-last-seating-too-late = Es demasiado tarde. El último grupo debe irse antes de las 23:00 del día siguiente.
problem-ends-before-start = El final debe ser posterior al inicio.
problem-day-in-closure = Este día cae dentro de un cierre. Divida el cierre en dos.
problem-on-sale-after-day = Es posterior al propio día.
problem-on-sale-without-date = Elija el día que acompaña a la hora.
problem-empty-restriction = Escriba un código de membresía o marque «Bajo solicitud».
problem-unknown-membership = Ninguna membresía de Condiciones tiene este código.
problem-outside-shift = Estas horas quedan fuera del turno.
problem-how-many = Rellénelo con «Un número fijo», y déjelo vacío en otro caso.
problem-no-choices = Añada al menos una opción.

## Why there is no table

problem-closed = El restaurante no recibe a nadie a esa hora.
problem-between-seatings = Esa hora cae entre dos franjas.
problem-pacing = Llegarían a la vez más clientes de los que admite el restaurante.
problem-request-only = Esa hora es solo bajo solicitud.
problem-covers = El turno ha alcanzado su límite de comensales.
problem-full = No hay ninguna mesa adecuada libre, ni recolocando a otros.
problem-wrong-tables = Esas mesas no son una mesa ni una combinación para tantas personas.
problem-party-size = Ninguna mesa admite un grupo de ese tamaño, con su zona y sus necesidades.

## Refusals. Those with an underscore or a code's name are looked up by the error's code

refusal-other = No ha funcionado, y no se ha cambiado nada. Inténtelo de nuevo.
refusal-idempotency_conflict = Este formulario ya se envió, y eso vale. Lo que cambió después no se ha guardado.
refusal-unauthorized = Inicie sesión de nuevo.
refusal-forbidden = Su función no lo permite.
refusal-not_found = No se encuentra. Puede que se haya eliminado.
refusal-card_required = Esta reserva necesita una tarjeta.
refusal-card_declined = La tarjeta ha sido rechazada. No se ha cobrado nada.
refusal-slot_unavailable = Esa hora no se puede reservar.
refusal-hold_expired = La mesa ya no está retenida.
refusal-duplicate_booking = Este cliente ya tiene una reserva hacia esa hora.
refusal-confirmation_required = No hay reserva hasta que el cliente confirme con el enlace recibido.
refusal-revision_conflict = Otra persona acaba de cambiarlo. Revíselo e inténtelo de nuevo.
refusal-invalid_transition = Eso ya no se puede hacer en el estado actual.
refusal-grace_period = El grupo aún no lleva tanto retraso como para darlo por no presentado.
refusal-fee_due = Esto supone ahora un cargo para el cliente.
refusal-fee = Esto le cuesta ahora { $amount } al cliente.
refusal-unsupported = Eso no se puede hacer en este restaurante.
refusal-provider_refused = El sistema que lleva estas reservas lo ha rechazado.
refusal-booking_unknown = Aún no se sabe si se ha hecho. No lo envíe de nuevo.
refusal-cancellation_unknown = Aún no se sabe si se ha hecho la cancelación.
refusal-too_large = Es demasiado grande para enviarlo aquí.
refusal-rate_limited = Son demasiados por ahora. Espere un poco e inténtelo de nuevo.
refusal-unavailable = No se puede acceder ahora a las reservas. Compruebe en un momento si se ha guardado.
refusal-would-strand = { $count ->
    [one] Ya no podría atender { $count } reserva.
   *[other] Ya no podría atender { $count } reservas.
}
refusal-blocked-table = Se quitaría o renombraría una mesa bloqueada. Con otro nombre, se podría reservar de nuevo.
refusal-wrong-password = El correo o la contraseña no son correctos.
refusal-too-many-attempts = Ha habido demasiados intentos. Espere un cuarto de hora.
refusal-link-used = Este enlace ya se ha usado o ha caducado.
refusal-stale-form = Ese formulario ha caducado. Vuelva atrás, recárguelo e inténtelo de nuevo.
refusal-managers-only = Solo un encargado o un propietario puede hacerlo.
refusal-owners-only = Solo un propietario puede hacerlo.
refusal-own-account = No puede quitar su propia cuenta.
refusal-venue-in-use = El restaurante tiene reservas, solicitudes, pagos o clientes registrados. Archívelo en su lugar.
refusal-booking-to-come = Este cliente tiene una reserva pendiente. Cancélela y bórrelo después.
refusal-time-has-come = Eso no se puede hacer una vez llegada la hora de la reserva.
refusal-import-running = Hay otra importación en curso. Inténtelo cuando termine.
refusal-no-cards = Este servidor no acepta tarjetas.
refusal-all-refunded = No se puede reembolsar nada más.
refusal-texts-stopped = Este cliente respondió STOP, así que no recibe SMS. Llámele.
refusal-table-held = La mesa queda retenida mientras se da una tarjeta.
refusal-give-card = Dar una tarjeta
refusal-room-in = Hay sitio en: { $areas }.
refusal-free-times = Estas horas están libres: { $times }.

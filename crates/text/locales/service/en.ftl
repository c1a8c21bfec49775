# The host stand's service page. Buttons and chips have little room, so their words are short.

## The tools

service-list = List
service-floor = Floor
service-timeline = Timeline
service-month = Month
service-view = View
service-book = The book
service-panel = Panel
service-day-before = The day before
service-day-after = The day after
service-month-before = The month before
service-month-after = The month after
service-today = Today
service-shift = Shift
service-all-day = All day
service-waitlist = Waitlist
service-walk-in = Walk-in
service-new-booking = New booking
service-covers =
    { $count ->
        [one] { $count } cover
       *[other] { $count } covers
    }
service-seated-now = { $count } seated
service-now = now { $time }
service-waiting = { $count } waiting
service-more = More
service-plan = Shift note and sections
service-block-table = Block a table
service-close-area = Close an area
service-sheet = Shift sheet
service-stop-shift = Stop online for { $shift }
service-resume-shift = Resume online for { $shift }
service-stop-day = Stop online for the day
service-resume-day = Resume online for the day
service-stopped-for = { $shift }: stopped online
service-pacing = Covers that arrive at each seating
service-closed-day = Closed on this day.
service-offline = No connection. This may be out of date, and changes cannot be saved.
service-maybe-unsaved = No answer came, so that may not have been saved. Check it.
service-no-answer = No answer came. Try again.

## Finding

service-find = Find a party
service-find-hint = Name, phone or table
service-nothing-found = Nothing found for “{ $words }”.
service-nothing-on-day = Nothing found for “{ $words }” on this day.
service-found-waiting = Waiting
service-other-days = On other days
service-find-in-guests = Search all guests

## A party

service-to-come = To come
service-stage-seated = Seated
service-ended = Finished or cancelled
service-party-on = { $name }, { $count } at { $time } on { $tables }
service-party-at = { $name }, { $count } at { $time }
service-party-is = { $party }: { $status }
service-source-stand = Host stand
service-source-page = Booking page
service-source-request = Request
service-minutes-late = { $count } min late
service-never-seated = Never seated
service-arrived = Arrived
service-bill-paid = Bill paid
service-over-time = Over time
service-unconfirmed = Unconfirmed
service-confirmed = Confirmed
service-seated = Seated
service-finished = Finished
service-cancelled = Cancelled
service-no-show = No-show
service-stranded-closed = We are closed then
service-stranded-area = Its area is gone or closed
service-stranded-access = No accessible table
service-no-table = No table
service-table-taken = Table still taken
service-table-free-at = Table free at { $time }
service-payment-pending = Payment pending
service-not-paid = Not paid in time
service-message = Message
service-visits =
    { $count ->
        [one] { $count } visit
       *[other] { $count } visits
    }
service-allergy = Allergy
service-allergies-are = Allergy: { $list }
service-earlier-allergies = Allergy on earlier bookings: { $list }
service-earlier-labels = Earlier bookings: { $list }
service-until = until { $time }
service-sat-at = sat down at { $time }
service-reseated = re-seated at { $time }
service-number = No. { $number }
service-at-table = table { $tables }
service-prepaid = prepaid { $amount }
service-minimum-spend = minimum spend { $amount }
service-card = card { $digits }
service-fee = fee { $amount }
service-history = Guest’s history
service-agreed-news = Agreed to our news
service-no-texts = Wants no texts
service-from-guest = Guest:
service-from-us = Us:

## A party's buttons

service-mark-here = Here
service-mark-paid = Paid
service-unmark-here = Not arrived
service-unmark-paid = Not paid
service-seat = Seat
service-finish = Finish
service-confirm = Confirm
service-unseat = Not here yet
service-seat-again = Seat again
service-restore = Restore
service-waive-fee = Waive the fee
service-cancel-booking = Cancel this booking
service-cancel-with-fee = Cancel, with a fee of { $amount }
service-cancel-free = Cancel, with no fee

## Notices and refusals

service-undo = Undo
service-undone = Undone.
service-undone-refunded = Undone, but the prepayment had already been refunded.
service-saved = Saved.
service-sent = Sent.
service-dismissed = Dismissed.
service-refunding = The refund is on its way.
service-unblocked = The tables can be booked again.
service-online-stopped = Online bookings are stopped.
service-online-resumed = Online bookings are open again.
service-quoted =
    { $minutes ->
        [0] { $name }, { $count }: on the list, with no wait
       *[other] { $name }, { $count }: on the list, for about { $minutes } min
    }
service-called = { $name }, { $count }: texted that their table is ready
service-declined = { $name }, { $count }: declined
service-left = { $name }, { $count }: gone
service-close = Close
service-anyway = Do it anyway
service-override = Override the rules
service-conflict = Somebody else has just changed this, so your change was not made. Check it, and try again.
service-in-way = { $party } is in the way, and fits at no other table.
service-in-way-seated = { $party } is seated there.
service-in-way-pinned = { $party } is pinned there.
service-in-way-hold = A guest who is booking just now holds that table.
service-in-way-block = That table is blocked then.
service-kept-waiting = { $party } will have to wait for that table.

## The floor, the timeline and the month

service-floor-plan = Floor plan
service-table =
    { $count ->
        [one] Table { $table }, { $count } seat
       *[other] Table { $table }, { $count } seats
    }
service-seats =
    { $count ->
        [one] { $count } seat
       *[other] { $count } seats
    }
service-free = Free
service-due-soon = Due soon
service-late = Late
service-blocked = Blocked
service-next = Next: { $party }
service-section-load = { $seated } seated, { $count } in all
service-timeline-label = Tables through the day
service-none = None
service-move-help = Hold a party, and drag it. Or focus it, use the arrow keys, and press Enter.
service-move-to = { $place }. Enter moves it, and Escape leaves it.
service-closed = Closed
service-percent-full = { $count }% full

## Beside the book

service-at-door = At the door
service-door = Door
service-jump = Jump to
service-requests = Requests
service-messages = Messages
service-undelivered = Not delivered
service-money = Money
service-blocks = Blocked
service-inbox-empty = Nobody is waiting, and there are no requests or messages.
service-waited = Waited { $count } of { $quoted } min quoted
service-waited-short = { $count } of { $quoted } min
service-waited-unquoted = Waited { $count } min
service-called-at = Texted at { $time }
service-flexible = or { $count } min either way
service-on-offer = A table is on offer
service-call = Text: ready
service-gone = Gone
service-accept = Accept
service-decline = Decline
service-decline-with-words = Decline with a few words
service-dismiss = Dismiss
service-a-guest = A guest
service-send-again = Send again
service-area-is-closed = { $area } closed
service-open-again = Open again
service-unblock = Unblock
service-stranded =
    { $count ->
        [one] { $count } booking that we cannot serve
       *[other] { $count } bookings that we cannot serve
    }
service-stranded-help = Re-seat them, or cancel and tell the guests
service-stranded-title = Bookings that we cannot serve
service-unreachable = No mail or text can reach them.
service-ring = Ring { $phone }.
service-keep-it = Keep it
service-none-left = None is left.
service-message-for-each = A message for each guest
service-cancel-all-help = There is no fee, and any deposit goes back.
service-cancel-all = Cancel and tell them all

## Forms

service-guests = Guests
service-date = Date
service-time = Time
service-name = Name
service-first-name = First name
service-last-name = Last name
service-phone = Phone
service-phone-help = They are texted now, and when you say that their table is ready
service-email = Email
service-allergies = Allergies
service-diets = Diets
service-needs = Needs
service-request = Guest’s request
service-notes = Staff notes
service-area = Area
service-promised-area = Promised area
service-any = Any
service-tables = Tables
service-tables-help = Empty for any. Several tables seat a large party, such as 4 + 5
service-minutes = Minutes
service-unpin = Let the book move it again
service-language = Language of mail and texts
service-our-language = The restaurant’s
service-silent = Send no mail or texts
service-more-fields = Notes, diets, length and language
service-upgrades-and-answers = Menus, upgrades and answers
service-free-times = Free times
service-other-day = This is for { $date }, not the day shown.
service-not-this-guest = Not this guest
service-restored = You typed this earlier.
service-clear = Clear
service-no-seatings = There are no more seatings on that day.
service-why-pacing = Too many guests arrive then.
service-why-full = No table is free then.
service-why-size = No table takes this party.
service-why-rules = The restaurant’s rules do not offer that time.
service-menu-is = Set menu: { $menu }
service-book-it = Book
service-book-party = Book this party
service-seat-now = Seat now
service-save = Save
service-save-changes = Save changes
service-write = Write to the guest
service-cannot-write = This guest has no email, and this server sends no texts. Only an agent that booked will see it, so ring them.
service-send = Send
service-add-to-waitlist = Add to the waitlist
service-add = Add
service-quote = Quoted wait, in minutes
service-quote-help = Leave it empty for the book’s own estimate
service-wait-is =
    { $count ->
        [0] A table is free now
       *[other] About { $count } minutes
    }
service-wait-too-long = No table will suit them within four hours.
service-block = Block
service-reason = Reason
service-from = From
service-from-help = Empty for all day
service-to = Until
service-close-it = Close it
service-closure-help = Its parties are re-seated, and those who chose it are told. Nobody is cancelled.
service-area-closed = The area is closed
service-closure-unseated = No table is free for these
service-closure-seated = Still seated there
service-closure-untold = These chose it, and could not be written to
service-closure-moved = Re-seated
service-nobody-moved = Nobody had to be moved.
service-reopen-help = If you open it again, those who had chosen it go back.
service-shift-note = Note for the shift
service-sections = Sections
service-sections-help = Type each server’s tables, such as 1-6, 9. On the floor, you can also tap them.
service-last-sections = The same as last time
service-server = Server { $number }

## Money

service-card-due = If it needs a card, send a link that is due in
service-change-due = If the change costs more, send a link that is due in
service-change-due-help = If it is not paid in time, the whole booking is cancelled
service-a-day = A day
service-two-hours = Two hours
service-two-days = Two days
service-a-week = A week
service-ask-for-none = Ask for none
service-give-link = No mail or text can reach this guest, so give them the link.
service-open-link = Open the link
service-waive-it = Waive it
service-ask-payment = Ask for a payment
service-ask-payment-help = The guest is sent a link. If they do not pay in time, the booking is cancelled.
service-sum = Sum
service-sum-by-rules = Empty for what our rules ask
service-sum-all = Empty for all of it
service-due-in = Due in
service-send-link = Send the link
service-give-refund = Give a refund
service-refund = Refund
service-charge-prepayment = Prepayment of { $amount }
service-charge-fee = Fee of { $amount }
service-charge-refund = Refund of { $amount }
service-charge-pending = { $charge }: pending
service-charge-failed = { $charge }: failed
service-charge-unknown = { $charge }: unknown
service-charge-disputed = { $charge }: disputed

## The shift sheet

service-print = Print
service-sheet-total =
    { $count ->
        [one] { $count } cover, as of { $time }
       *[other] { $count } covers, as of { $time }
    }
service-sheet-notes = Notes
service-unanswered = Unanswered:
service-carried-over = Still here from yesterday, and not in the total

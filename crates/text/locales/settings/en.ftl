# Settings, set-up, signing in, guests, reports and refusals at the host stand.

## The menu

settings-title = Settings
settings-details = Details
settings-look-and-policy = Look and policy
settings-floor = Floor
settings-areas = Areas
settings-shifts = Shifts
settings-special-days = Special days
settings-policies = Policies
settings-upgrades = Upgrades
settings-logo-and-photos = Logo and photos
settings-booking-page = Booking page
settings-mailing-list = Mailing list
settings-staff = Staff
settings-keys = Keys
settings-webhooks = Webhooks
settings-import-and-export = Import and export
settings-audit-log = Audit log
settings-server = Server
settings-server-about = Tries the database, mail, texts, cards, the public address and the proxy. No guest is written to or charged.
settings-server-check = Check the server
settings-archive-or-delete = Archive or delete

## Saving

settings-save = Save
settings-saved = Saved.
settings-not-saved-yet = Not saved yet.
settings-no-cards = This server takes no cards, so parties that need one can only send a request.
settings-conflict = Somebody else has changed the settings since you opened them. Open this section again to see them, or save again to replace this
    section with what is below.
settings-cannot-serve = { $count ->
    [one] We cannot serve { $count } booking.
   *[other] We cannot serve { $count } bookings.
}
settings-see-stranded = See the list, and tell the guests
settings-save-anyway = Save anyway, and keep these bookings
settings-save-despite-block = Save anyway, without that table
settings-list-has-grown = Nothing was saved, because this list has bookings that the last one did not.
settings-strand-closed = The restaurant would be closed then.
settings-strand-area = The area that they were promised would be gone or closed.
settings-strand-access = No table would take a wheelchair.
settings-strand-table = The table that they are seated or pinned at would not do.
settings-strand-no-table = No table would be left for them.
settings-closed-without-shift = With no shift, the restaurant is closed.
settings-would-close = This would close the restaurant on { $date }, because that day has no shift.
settings-save-and-close = { $count ->
    [one] Save, and close that day
   *[other] Save, and close those days
}

## Details, look and policy

settings-name = Name
settings-cuisine = Cuisine
settings-email-help = It is told of new bookings
settings-time-zone = Time zone
settings-time-zone-help = Such as Europe/Paris
settings-language-and-country = Language and country
settings-locale-help = Such as fr-FR. By default, the country's
settings-currency = Currency
settings-currency-help = By default, the country's
settings-usual-price = Usual price a person
settings-description = Description
settings-tags = Tags
settings-tags-help = Such as: vegetarian, quiet
settings-cannot-cater-for = Cannot cater for
settings-cannot-cater-help = Such as: peanuts, vegan
settings-photos = Photos
settings-photos-help = One https address a line. Or upload them, under Logo and photos
settings-link-to-the-menu = Link to the menu
settings-an-https-address = An https address
settings-address = Address
settings-street = Street
settings-neighborhood = Neighborhood
settings-city = City
settings-state-or-region = State or region
settings-postal-code = Postal code
settings-country = Country
settings-country-help = Two letters, such as US
settings-latitude = Latitude
settings-longitude = Longitude
settings-good-to-know = Good to know
settings-topic = Topic
settings-topic-help = Such as parking
settings-what-to-tell-guests = What to tell guests
settings-facts-help = Guests see these on your page, and their assistants answer from them.
settings-colour = Colour
settings-colour-help = Such as #8a2f2b. It is darkened if text needs that
settings-house-rules = House rules
settings-house-rules-help = Guests read them before they book
settings-privacy-link = Link to your privacy notice
settings-terms-link = Link to your terms
settings-questions = Questions
settings-question = Question
settings-answers = Answers to choose from
settings-answers-help = Empty for guests' own words
settings-must-be-answered = Must be answered
settings-questions-help = Guests are asked these on your page.

## The floor and its areas

settings-tables = Tables
settings-fewest = Fewest
settings-most = Most
settings-area = Area
settings-online = Online
settings-wheelchair = Wheelchair
settings-on-the-plan = On the plan
settings-shape = Shape
settings-by-its-seats = By its seats
settings-round = Round
settings-rectangular = Rectangular
settings-across = Across
settings-down = Down
settings-width = Width
settings-depth = Depth
settings-smaller = Smaller
settings-larger = Larger
settings-turn = Turn
settings-drag-help = Drag the tables to where they stand in the room. Tap one to change its shape or size.
settings-tables-help = A table that is not online is kept for staff and walk-ins.
settings-tables-that-join = Tables that join
settings-join-help = Such as 5 + 6
settings-counters = Counters and shared tables
settings-counter-name-help = C names its seats C1, C2 and so on
settings-seats = Seats
settings-largest-party = Largest party
settings-never-leave-one-seat = Never leave one seat
settings-counters-help = A party gets neighbouring seats.
settings-rules-for-areas = Rules for areas
settings-area-name-help = As its tables name it
settings-first-seating = First seating
settings-last-seating = Last seating
settings-area-hours-help = Empty for the shifts' own
settings-minimum-spend = Minimum spend
settings-for-the-whole-party = For the whole party
settings-opt-in = Only for guests who ask
settings-on-request = On request
settings-season = Season
settings-from = From
settings-to = To
settings-season-from-help = Month and day, such as 04-15
settings-empty-for-all-year = Empty for all year
settings-areas-help = To close an area for one day, use the service page.

## Shifts and special days

settings-minutes-apart = Minutes apart
settings-covers-a-seating = Covers a seating
settings-empty-for-no-cap = Empty for no cap
settings-card-from = Card from a party of
settings-usual-rule = Empty for the usual rule
settings-deposit-a-person = Deposit a person
settings-covers-in-all = Covers in all
settings-days = Days
settings-mon = Mon
settings-tue = Tue
settings-wed = Wed
settings-thu = Thu
settings-fri = Fri
settings-sat = Sat
settings-sun = Sun
settings-turn-times = Turn times
settings-parties-up-to = Parties up to
settings-minutes = Minutes
settings-set-menu = Set menu
settings-empty-for-none = Empty for none
settings-price-a-guest = Price a guest
settings-service-percent = Service, in %
settings-tax-percent = Tax, in %
settings-menu-tax-help = On the price and the service
settings-refunded-until = Refunded until, hours before
settings-menu-refund-help = Empty for the deposit's rule
settings-final-sale = Final sale
settings-paid-at-the-restaurant = Paid at the restaurant
settings-restricted-times = Restricted times
settings-from-a-party-of = From a party of
settings-membership-code = Membership code
settings-closures = Closures
settings-first-day = First day
settings-last-day = Last day
settings-reason = Reason
settings-events = Events, and days with other hours
settings-on-sale-from = On sale from
settings-on-sale-help = Empty for the usual window
settings-at = At
settings-events-help = Their shifts replace the usual ones.

## Policies and upgrades

settings-booking = Booking
settings-days-ahead = Days ahead
settings-days-ahead-help = How far the book is open
settings-release-time = A new day opens at
settings-empty-for-midnight = Empty for midnight
settings-notice = Notice, in minutes
settings-same-day = Online bookings on the day
settings-change-until = Guests change until, hours before
settings-no-cut-off = Empty for no cut-off
settings-table-reset = Table reset, in minutes
settings-table-reset-help = After each turn. Guests never see it
settings-hold = Hold, in minutes
settings-hold-help = While a guest types
settings-offer = Offer, in minutes
settings-offer-help = To a party on the waitlist
settings-reminder = Reminder, hours before
settings-reminder-help = 0 for none
settings-late-cancellations = Late cancellations
settings-fee-a-person = Fee a person
settings-free-until = Free until, hours before
settings-terms-help = A booking keeps the terms that it was made under.
settings-no-shows = No-shows
settings-grace = Grace, in minutes
settings-card-help = If the server takes no cards, they send a request
settings-deposits = Deposits
settings-prepaid-upgrades-too = Prepaid upgrades too
settings-never-refunded = Final sale: never refunded
settings-stripe-account = Stripe account
settings-stripe-help = Such as acct_123. Only an owner can change it
settings-memberships = Memberships
settings-code = Code
settings-memberships-help = A shift can keep some times for members.
settings-kinds-of-upgrade = Kinds of upgrade
settings-a-booking-needs = A booking needs
settings-none = None
settings-one-for-each-guest = One for each guest
settings-this-many = This many
settings-how-many = How many
settings-upgrade-service-help = On what is paid on booking
settings-upgrade-tax-help = On that and its service
settings-choices = Choices
settings-price = Price
settings-paid-on-booking = Paid on booking
settings-upgrades-help = Menus, cakes and the like. They are paid for at the restaurant, or by card on booking.

## Rows of lists

settings-row-fact = Fact
settings-add-fact = Add a fact
settings-remove-fact = Remove fact
settings-row-question = Question
settings-add-question = Add a question
settings-remove-question = Remove question
settings-row-table = Table
settings-add-table = Add a table
settings-remove-table = Remove table
settings-row-combination = Combination
settings-add-combination = Add a combination
settings-remove-combination = Remove combination
settings-row-counter = Counter
settings-add-counter = Add a counter
settings-remove-counter = Remove counter
settings-row-area = Area
settings-add-area = Add an area
settings-remove-area = Remove area
settings-row-closure = Closure
settings-add-closure = Add a closure
settings-remove-closure = Remove closure
settings-row-day = Day
settings-add-day = Add a day
settings-remove-day = Remove day
settings-row-membership = Membership
settings-add-membership = Add a membership
settings-remove-membership = Remove membership
settings-row-kind = Kind
settings-add-kind = Add a kind
settings-remove-kind = Remove kind
settings-row-choice = Choice
settings-add-choice = Add a choice
settings-remove-choice = Remove choice
settings-row-shift = Shift
settings-add-shift = Add a shift
settings-remove-shift = Remove shift
settings-row-turn-time = Turn time
settings-add-turn-time = Add a turn time
settings-remove-turn-time = Remove turn time
settings-row-restriction = Restriction
settings-add-restriction = Add a restriction
settings-remove-restriction = Remove restriction

## Pictures, the booking page and the mailing list

settings-logo = Logo
settings-remove-the-logo = Remove the logo
settings-a-new-logo = A new logo
settings-upload-the-logo = Upload the logo
settings-another-photo = Another photo
settings-upload-the-photo = Upload the photo
settings-photo-number = Photo { $number }
settings-cover-help = The first is the cover of your page, and is shown wherever its link is shared.
settings-make-it-the-cover = Make it the cover
settings-remove = Remove
settings-page-is-live = Your booking page is live.
settings-open-it = Open it
settings-go-to-stand = Go to the host stand
settings-link-to-it = Link to it
settings-link-tag = Add a tag, and Reports counts its bookings apart:
settings-embed = Put it in your own site
settings-book-a-table = Book a table
settings-for-ai-agents = For AI agents
settings-guests-agents = Guests’ agents book at this address:
settings-own-agent = Connect your own to this one, and sign in when it asks:
settings-mailing-help = Guests who have agreed to your news and offers, and have not withdrawn that. Send nothing to any others.
settings-language = Language
settings-agreed = Agreed
settings-nobody-has-agreed-yet = Nobody has agreed yet.
settings-more = More

## Staff, keys and webhooks

settings-role = Role
settings-change = Change
settings-owner = Owner
settings-manager = Manager
settings-host = Host
settings-book = Book
settings-role-host = Host: works the book
settings-role-manager = Manager: also changes settings
settings-role-owner = Owner: everything, at every restaurant
settings-invited = Invited
settings-their-inviter-has-left = Their inviter has left
settings-change-role = Change role
settings-new-role = New role
settings-save-the-role = Save the role
settings-invite-somebody = Invite somebody
settings-invite = Invite
settings-invite-help = They keep any role that they have, here or elsewhere
settings-invite-link = They can choose their password at this link, which is shown only now.
settings-removal-ends = This also ends the { $made } that they made.
settings-lower-role-ends = A lower role also ends the { $made } that they made.
settings-key-count = { $count ->
    [one] { $count } key
   *[other] { $count } keys
}
settings-webhook-count = { $count ->
    [one] { $count } webhook
   *[other] { $count } webhooks
}
settings-both = { $one } and { $other }
settings-take-over = Take over what they made, and keep it working
settings-end-this-access = End this access
settings-copy-key = Copy this key now. It is not shown again.
settings-no-keys = There is no key yet. A key lets a till, a website or an agent use your book.
settings-scope = Scope
settings-scope-book = Book: its own bookings
settings-scope-host = Host: the whole book and its guests
settings-maker-has-left = Made by { $name }, who has left
settings-made-by = Made by { $name }
settings-ends-with = Ends with { $name }
settings-read-only = Read-only
settings-ended-by-the-upgrade = Ended by the upgrade
settings-ended-help = Its maker no longer had this access. Make a new key if you need it.
settings-make-a-key = Make a key
settings-what-it-is-for = What it is for
settings-key-name-help = Its bookings show under this name
settings-make-the-key = Make the key
settings-copy-secret = Copy this signing secret now. It is not shown again.
settings-webhooks-help = Each change to a booking is posted to these. They are your own, and end when you stop managing this restaurant, unless
    somebody takes them over.
settings-stopped = Stopped
settings-stopped-help = To start it again, delete it and add it anew.
settings-delete = Delete
settings-add-a-webhook = Add a webhook

## Import and export

settings-import-title = Bring in reservations or guests
settings-import-help = Export them from your old book as CSV or xlsx. No guest gets any mail. A file that is imported twice adds nothing, and a
    corrected one corrects its bookings.
settings-file = File
settings-reading-file = Reading the file…
settings-no-answer = No answer came. Preview it again to see where it stands.
settings-not-previewed = The file or the options have changed since the preview. Check this new one first.
settings-bad-rows = Some rows cannot be read, so nothing was imported. Correct them, or skip them.
settings-imported = Imported.
settings-nothing-is-imported-yet = Nothing is imported yet.
settings-import-counts = New reservations: { $reservations }. New guests: { $guests }.
settings-outcome = Outcome
settings-rows = Rows
settings-where = Where
settings-unknown-columns = These columns go into the notes: { $columns }. To use one otherwise, or to leave it out, choose below and preview again.
settings-columns = What each column is taken for
settings-into-the-notes = Into the notes
settings-options = Options
settings-date-order = Date order
settings-as-the-file-shows = As the file shows
settings-day-first = Day first
settings-month-first = Month first
settings-encoding = Encoding
settings-unicode = Unicode
settings-western-european-windows = Western European (Windows)
settings-western-european-mac = Western European (Mac)
settings-central-european = Central European
settings-cyrillic = Cyrillic
settings-japanese = Japanese
settings-sheet = Sheet
settings-map = Map
settings-map-help = What a header or a status means, one on a line, such as Heads=party_size
settings-skip-rows = Skip rows that cannot be read
settings-preview = Preview
settings-import = Import
settings-export-title = Take your data with you
settings-reservations-as-csv = Reservations, as CSV
settings-reservations-as-json = Reservations, as JSON
settings-guests-as-csv = Guests, as CSV
settings-guests-as-json = Guests, as JSON
settings-as-venue-file = These settings, as a venue file
settings-as-calendar = A calendar of bookings

## The audit log and archiving

settings-confirmation-number = Confirmation number
settings-filter = Filter
settings-show-reads = Show reads as well as changes
settings-when = When
settings-who = Who
settings-door = Door
settings-did = Did
settings-audit-subject = To
settings-whoever-had-the-link = Whoever had the link
settings-a-guest = A guest
settings-earlier = Earlier
settings-archive-owners-only = Only an owner can archive or delete a restaurant.
settings-is-archived = This restaurant is archived.
settings-archived-help = It takes no bookings, and no search finds it.
settings-reopen-it = Reopen it
settings-archive-help = An archived restaurant takes no bookings, and no search finds it. Its requests and its waitlist are declined. Its book, guests
    and reports are kept, and you can reopen it.
settings-archive-this-restaurant = Archive this restaurant
settings-archive-anyway = Archive anyway, and then tell these guests
settings-delete-it = Delete it
settings-delete-help = Only a restaurant that has never had a booking, a request or a guest can be deleted. This cannot be undone.
settings-delete-named = Delete { $name }

## Choosing and setting up a restaurant

setup-your-restaurants = Your restaurants
setup-name-or-place = Name or place
setup-search = Search
setup-archived = Archived
setup-add-a-restaurant = Add a restaurant
setup-add-another-restaurant = Add another restaurant
setup-set-up-your-restaurant = Set up your restaurant
setup-help = Three questions, and your booking page is live. You can change all of it later.
setup-form-is-spent = This form has already set up a restaurant, so nothing was added. To change that restaurant, use its Settings.
setup-already-there = This restaurant was already set up, so your first answers stand. You can change them here in Settings.
setup-where = 1. Where is it?
setup-restaurant-name = Restaurant name
setup-country-help = Two letters, such as US or GB
setup-time-zone-help = Such as America/New_York
setup-other-zone = { $city } is in { $zone }. Change this, or send the form again to keep it.
setup-tables = 2. How many tables?
setup-for-two = For two
setup-for-four = For four
setup-for-six = For six
setup-for-eight = For eight
setup-when = 3. When do you seat guests?
setup-first-lunch-seating = First lunch seating
setup-last-lunch-seating = Last lunch seating
setup-first-dinner-seating = First dinner seating
setup-last-dinner-seating = Last dinner seating
setup-empty-for-no-lunch = Empty for no lunch
setup-turn = Minutes that a party stays
setup-open-my-booking-page = Open my booking page
setup-lunch = Lunch
setup-dinner = Dinner

## Signing in

access-the-host-stand = The host stand
access-password = Password
access-sign-in = Sign in
access-forgotten = Forgotten your password?
access-first-run = On the first run, use the set-up link that Maitre printed when it started.
access-new-password = Choose a new password
access-link-sent = If somebody on the staff has that address, a link is on its way to it.
access-no-mail = If no mail comes, an owner can give you a link, from Settings.
access-send-me-a-link = Send me a link
access-welcome = Welcome
access-welcome-to-maitre = Welcome to Maitre
access-password-for = Choose a password for { $email }.
access-same-password = If you sign in here for another restaurant too, choose the same password.
access-first-account = First, your own account. You will be the owner.
access-your-name = Your name
access-password-help = At least 10 characters
access-continue = Continue
access-connect-an-agent = Connect an agent
access-let-before = Let
access-let-after = work your book?
access-own-claim = That name is the agent’s own claim. Go on only if you asked it to connect just now.
access-answer-goes-to = Your answer goes to
access-agent-can = At each of your restaurants, it will be able to:
access-agent-reads = read every booking, guest and message
access-agent-writes = book, move, seat and cancel parties, and write to guests
access-agent-ends = A manager can end this under Settings, in Keys. It also ends with your account.
access-approve = Approve
access-deny = Deny

## Guests

guests-title = Guests
guests-query = Name, email or phone
guests-all = All
guests-contact = Contact
guests-visits = Visits
guests-allergies-and-tags = Allergies and tags
guests-none-found = No guest was found.
guests-more = More guests
guests-visit-count = { $count ->
    [one] { $count } visit
   *[other] { $count } visits
}
guests-allergies = Allergies
guests-allergies-help = With commas between them. They show on every booking
guests-notes = Notes
guests-other-names = Other names
guests-commas = With commas between them
guests-other-emails = Other emails
guests-other-phones = Other phones
guests-conflict = Somebody else has just changed this guest. Check it, and save again.
guests-history = History
guests-state = State
guests-said = Said
guests-the-same-person = The same person?
guests-find-duplicate = Find a guest to merge
guests-merge-warning = Their addresses, bookings, notes, tags and allergies move to { $name }. This cannot be undone.
guests-merge = Merge into this guest
guests-their-data = If they ask about their data
guests-download = Download all that is stored
guests-erase-help = Erasing removes their details everywhere. Their bookings stay in the counts, with no name. This cannot be undone.
guests-cancel-upcoming = Also cancel their bookings that are yet to come
guests-erase = Erase this guest

## Reports

reports-title = Reports
reports-show = Show
reports-covers = Covers
reports-occupancy = Occupancy
reports-turned-away = Turned away
reports-in-parties = { $count ->
    [one] in { $count } party
   *[other] in { $count } parties
}
reports-of-all-seats = of all seats, from first seating to last turn
reports-of-parties = { $percent }% of parties
reports-found-no-room = covers that asked and found no room
reports-by-day = { $figure } by day
reports-sources = Where covers came from
reports-paler-bars = Paler bars are days still to come.
reports-by-shift = By shift
reports-across-the-group = Across the group
reports-restaurant = Restaurant
reports-money-help = Money counts for the day of its booking. What was taken and not refunded is held for parties still to come, served for those who
    came, or kept as fees.
reports-day-by-day = Day by day
reports-parties = Parties
reports-cancelled = Cancelled
reports-taken = Taken
reports-refunded = Refunded
reports-held = Held
reports-served = Served
reports-fees = Fees
reports-disputed = Disputed

## What is wrong with a field. Each sentence stands beside the field's label

problem-labelled = { $label }: { $problem }
problem-field-amount = Amount
problem-other = This cannot be used. Please check it.
problem-theirs = Somebody else has just made this “{ $value }”
problem-required = Fill this in.
problem-whole-number = Enter a whole number from { $min } to { $max }.
problem-number = Enter a number from { $min } to { $max }.
problem-amount = Enter an amount, such as 25 or 12.50.
problem-currency = Enter a currency’s three letters, such as USD.
problem-too-long = Use at most { $max } characters.
problem-hidden-character = This has an invisible character in it. Type it again.
problem-code = Use only letters, digits and hyphens, such as wine-club.
problem-list = Put commas between the items.
problem-too-many = There can be at most { $max }.
problem-too-many-with-stored = With those on record, these are too many.
problem-choice = Choose one of those offered.
problem-date = Choose a date.
problem-year = Choose a year from { $min } to { $max }.
problem-month-day = Enter a month and a day, such as 04-15.
problem-time = Enter a time of day, such as 19:00 or 7:00 pm.
problem-date-time = Choose a date and a time.
problem-repeated-time = That time comes twice, as the clocks go back. Choose another.
problem-skipped-time = That time does not exist, as the clocks go forward.
problem-time-zone = Enter a time zone, such as Europe/London.
problem-email = Enter an email address, such as ada@example.com.
problem-phone = Enter a whole phone number. One from abroad begins with + and its country code.
problem-email-or-phone = Enter an email address or a phone number.
problem-country = Enter a country’s two letters, such as US or GB.
problem-language = Enter a language’s two letters, such as en.
problem-colour = Enter a colour, such as #8a2f2b.
problem-password = Use from 10 to 200 characters.
problem-choose-file = Choose a file.
problem-picture = Choose a JPEG, PNG or WebP picture of at most 25 MB, and 12,000 pixels a side.
problem-date-order = The file’s dates can be read either way. Choose day first or month first.
problem-report-range = Choose a day no later than the last, and within a year of it.
problem-from-today = Choose today or a day in the next ten years.
problem-same-guest = Choose another guest of this restaurant or its group.
problem-quote-needed = No table will suit them within four hours, so quote a wait yourself.
problem-outside-request = That is further from their time than the party would accept.
problem-unknown-area = The restaurant has no such area.
problem-two-sections = Table { $table } is in a section already.
problem-unknown-table = There is no table { $table }.
problem-stay-too-long = The stay must end by midnight on the next day.
problem-menus = Choose the menus for the whole party.
problem-other-currency = The upgrades are now priced in another currency than this booking.
problem-listed-twice = This is listed twice.
problem-half-position = Give both latitude and longitude, or neither.
problem-https = Enter an address that starts with https://.
problem-stripe-account = Copy the connected account’s ID from Stripe. It starts with acct.
problem-decimals = This has more decimals than { $currency } has.
problem-smallest-charge = A card cannot be charged less than { $amount }.
problem-charge-steps = A card can only be charged a multiple of { $amount }.
problem-deposit-beside-menu = A shift whose menu is paid on booking cannot also take a deposit.
problem-refund-of-final-sale = A final sale is never refunded, so leave this empty.
problem-no-tables = The restaurant needs at least one table.
problem-table-name-taken = Another table has this name.
problem-fewest-above-most = This cannot be more than “Most”.
problem-too-many-areas = There can be at most { $max } areas.
problem-two-tables = Name two or more tables, such as 5 + 6.
problem-already-joined = These tables already join.
problem-seat-name-taken = This would name a seat { $seat }, and that name is taken.
problem-above-seats = This cannot be more than “Seats”.
problem-too-many-seats = There can be at most { $max } tables and seats at counters.
problem-too-many-places = Choose a smaller number, for counters this long.
problem-area-without-tables = No table or counter is in this area.
problem-no-shifts = Add at least one shift.
problem-no-meal = Fill this in, unless you serve only lunch.
problem-no-days = Tick at least one day.
problem-overlap = This falls within the hours of another shift.
problem-overlaps = This falls within the hours of { $shift }.
problem-last-seating-too-late = This is too late. The last party must leave before 23:00 on the next day.
problem-ends-before-start = The end must come after the start.
problem-day-in-closure = This day is inside a closure. Split the closure around it.
problem-on-sale-after-day = This is after the day itself.
problem-on-sale-without-date = Choose the day that goes with the time.
problem-empty-restriction = Enter a membership code, or tick “On request”.
problem-unknown-membership = No membership under Policies has this code.
problem-outside-shift = These times are outside the shift’s hours.
problem-how-many = Fill this in if a booking needs “This many”, and otherwise leave it empty.
problem-no-choices = Add at least one choice.

## Why there is no table

problem-closed = The restaurant seats no parties then.
problem-between-seatings = That time falls between two seatings.
problem-pacing = That would be more guests arriving at once than the restaurant allows.
problem-request-only = That time is on request only.
problem-covers = The shift has reached its limit of covers.
problem-full = No table that suits the party is free, even after re-seating.
problem-wrong-tables = That many do not fit there, or those tables do not join.
problem-party-size = No table takes a party of that size, with its area and needs.

## Refusals. Those with an underscore or a code's name are looked up by the error's code

refusal-other = That did not work, and nothing was changed. Please try again.
refusal-idempotency_conflict = This form was already sent, and that stands. What you changed since was not saved.
refusal-unauthorized = Please sign in again.
refusal-forbidden = Your role does not allow this.
refusal-not_found = That cannot be found. It may have been removed.
refusal-card_required = This booking needs a card.
refusal-card_declined = The card was declined. Nothing was charged.
refusal-slot_unavailable = That time cannot be booked.
refusal-hold_expired = The table is no longer held.
refusal-duplicate_booking = This guest already has a booking at about that time.
refusal-confirmation_required = This is not booked until the guest confirms, by the link that they were sent.
refusal-revision_conflict = Somebody else has just changed this. Check it, and try again.
refusal-invalid_transition = That can no longer be done, as things now stand.
refusal-grace_period = The party is not yet late enough to be a no-show.
refusal-fee_due = This now costs the guest a fee.
refusal-fee = This now costs the guest { $amount }.
refusal-unsupported = That cannot be done for this restaurant.
refusal-provider_refused = The system that keeps this book refused.
refusal-booking_unknown = It is not known yet whether that went through. Do not send it again.
refusal-cancellation_unknown = It is not known yet whether the cancellation went through.
refusal-too_large = That is too large to send here.
refusal-rate_limited = That is too many for now. Wait a while, and try again.
refusal-unavailable = The book cannot be reached just now. Check in a moment whether this was saved.
refusal-would-strand = { $count ->
    [one] This would strand { $count } booking: you could no longer serve it.
   *[other] This would strand { $count } bookings: you could no longer serve them.
}
refusal-blocked-table = This would remove or rename a table that is blocked. Under a new name, it could be booked again.
refusal-wrong-password = That email address or password is wrong.
refusal-too-many-attempts = There have been too many attempts. Wait a quarter of an hour.
refusal-link-used = This link has been used, or has expired.
refusal-stale-form = That form is out of date. Go back, reload it and try again.
refusal-managers-only = Only a manager or an owner can do this.
refusal-owners-only = Only an owner can do this.
refusal-own-account = You cannot remove your own account.
refusal-venue-in-use = The restaurant has bookings, requests, payments or guests on record. Archive it instead.
refusal-booking-to-come = This guest has a booking that is yet to come. Cancel it, and then erase them.
refusal-time-has-come = That cannot be done once the booking’s time has come.
refusal-import-running = Another import is being added. Try again when it is done.
refusal-no-cards = This server takes no cards.
refusal-all-refunded = Nothing more can be sent back.
refusal-texts-stopped = This guest replied STOP, so no text can reach them. Ring them.
refusal-table-held = The table is held while a card is given.
refusal-give-card = Give a card
refusal-room-in = There is room in: { $areas }.
refusal-free-times = These times are free: { $times }.

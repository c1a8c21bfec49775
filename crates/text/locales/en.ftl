# What guests read on pages, in mail and in texts. To add a language, copy this file under the
# language's two-letter code. $count is a number; every other variable is finished text.

# This language, in itself.
language-name = English
language-menu = Language
date-at-time = { $date } at { $time }
guests =
    { $count ->
        [one] { $count } guest
       *[other] { $count } guests
    }
party-of = Party of { $count }
confirmation-number = Confirmation number { $number }

## Allergens, diets and needs

word-peanuts = peanuts
word-tree_nuts = tree nuts
word-shellfish = shellfish
word-fish = fish
word-molluscs = molluscs
word-eggs = eggs
word-milk = milk
word-gluten = gluten
word-soy = soy
word-sesame = sesame
word-celery = celery
word-mustard = mustard
word-lupin = lupin
word-sulphites = sulphites
word-vegetarian = vegetarian
word-vegan = vegan
word-pescatarian = pescatarian
word-halal = halal
word-kosher = kosher
word-gluten_free = gluten-free
word-dairy_free = dairy-free
word-low_sodium = low sodium
word-no_pork = no pork
word-no_alcohol = no alcohol
word-wheelchair = wheelchair
word-high_chair = high chair

## What a booking may cost

paid-in-advance = { $amount } is paid in advance.
refund-until-time = It is refunded if you cancel before the booking's time.
refund-never = It is a final sale, so cancelling brings no refund.
refund-until-hours =
    { $count ->
        [one] It is kept if you cancel with under { $count } hour to go.
       *[other] It is kept if you cancel with under { $count } hours to go.
    }
minimum-spend = The party agrees to spend at least { $amount }.
late-cancellation =
    { $count ->
        [one] Cancelling within { $count } hour of it costs { $amount }.
       *[other] Cancelling within { $count } hours of it costs { $amount }.
    }
late-change = Since it was changed late, cancelling costs at least { $amount }.
no-show = Not coming costs { $amount }.
cancellation-rate =
    { $count ->
        [one] Cancelling within { $count } hour is { $amount } a guest.
       *[other] Cancelling within { $count } hours is { $amount } a guest.
    }
cancellation-rate-from =
    { $count ->
        [one] Cancelling within { $count } hour is { $amount } a guest, in a party of { $size } or more.
       *[other] Cancelling within { $count } hours is { $amount } a guest, in a party of { $size } or more.
    }
no-show-rate = Not coming is { $amount } a guest.
no-show-rate-from = Not coming is { $amount } a guest, in a party of { $size } or more.
pay-by = This booking is cancelled, with no fee, unless { $amount } is paid by { $due }.
card-by = This booking is cancelled, with no fee, unless a card is left by { $due }.
change-cut-off =
    { $count ->
        [one] With under { $count } hour to go, only the restaurant can change the time, the size or the upgrades.
       *[other] With under { $count } hours to go, only the restaurant can change the time, the size or the upgrades.
    }
menu-price = { $price } a guest
menu-price-taxed = { $price } a guest, or { $total } with service and tax
menu-prepaid = Paid on booking.
menu-final-sale = Final sale.
receipt = Receipt
bill-other = Payment towards the bill
bill-deposit = Deposit
bill-menu = Menu
bill-service = Service
bill-tax = Tax
bill-total = Total
bill-prepaid = Of which in advance

## Warnings

warn-cannot-cater = The restaurant says that it cannot cater for: { $needs }.
warn-access = The restaurant lists no table for a wheelchair, so access is not promised. Ask it first.
warn-no-texts = This server sends no texts, so nothing will be sent to that phone. Give an email address, or keep the link and look at it again.
warn-stranded = The restaurant's hours or tables have changed, so it may not be able to keep this booking. Ask it before you come.
warn-only-offered = A table at { $restaurant } would need a card, so it will only be offered.
warn-booked-on-terms = A table at { $restaurant } will be booked on its terms.
warn-booked-twice = You also have a table elsewhere at this time. Please cancel the one that you will not use.

## Why there is no table

why-closed = The restaurant takes no bookings for then.
why-past = That time has passed.
why-too-soon = The restaurant needs more notice.
why-same-day = The restaurant takes no online bookings on the day itself.
why-stopped = The restaurant has stopped taking online bookings for then.
why-too-far = That day cannot be booked yet.
why-members-only = That time is for the restaurant’s members.
why-request-only = The restaurant decides on that time itself. Please send it a request, or write to it.
why-area-closed = That area is closed then.
why-lone-seat = That would leave a single seat at the counter, which the restaurant does not allow.
why-full = There is no table for your party then.
why-party-size = No table can be booked online for that party.
opens-at = That day opens on { $when }.

## Errors

sorry = Sorry
error = Something went wrong. Nothing was changed, so please try again.
error-not_found = This link leads nowhere. It may be incomplete, or may have expired.
error-rate_limited = There have been too many attempts. Please wait a while, and try again.
error-unavailable = That cannot be done just now. Please try again in a moment.
error-idempotency_conflict = You have already sent this form, and that stands. What you have changed since was not saved, so please tell the
    restaurant through the link in your confirmation.
open-what-was-sent = Open what you sent
lose-unsaved = You have changes on this page that are not saved. Go on without them?
error-revision_conflict = This booking has changed since you opened the page. Check it, and try again.
error-invalid_transition = That can no longer be done here. Please ask the restaurant.
error-duplicate_booking = You have already asked for a table here at about that time.
error-hold_expired = The table is no longer held for you.
error-card_required = That needs a card, which cannot be given here. Write to the restaurant, and the staff can arrange it.
error-card_declined = The card was declined. Nothing was charged.
error-fee_due = Cancelling now costs { $amount }.
error-late-change = This is a late change. Nothing is charged or refunded for it, but afterwards cancelling or not coming costs at least { $amount }.
wrong = Please check what you have entered.
wrong-first_name = Please give a first name.
wrong-last_name = Please give a last name.
wrong-email = Please give an email address, such as ada@example.com.
wrong-phone = Please give a whole phone number. One from abroad begins with + and its country code.
wrong-allows_texts = Please give an email address, or allow texts, so that we can reach you.
wrong-upgrades = Please choose enough of the menus for your party.
wrong-answers = Please answer the restaurant’s questions.
wrong-date = Please choose a date.
wrong-date_time = Please choose another date or time.
wrong-party_size = Please give a number of guests from 1 to 200.
archived = { $restaurant } no longer takes bookings.

## Finding a restaurant

find-title = Find a table
find-query = Restaurant, cuisine or place
find-search = Search
find-more = More restaurants
find-nothing = No restaurant has a table that fits. Try other words, or another day.
find-without-table = Without a free table
find-other-times = Other times, and the waitlist
price-about = about { $price } a person
your-account = Your account
for-staff = Staff
manual = Manual

## Choosing a time

book-title = Book a table at { $restaurant }
field-guests = Guests
field-party = Party
field-date = Date
field-time = Time
guests-or-more = { $count } or more guests
wheelchair-table = A table for a wheelchair
show-times = Show times
days = Days
# Under the date of a day on which the restaurant is closed. It has room for about ten letters.
day-closed = Closed
release-same-day = Bookings open at { $time }, on the day.
release-ahead =
    { $count ->
        [one] Bookings open at { $time }, the day before.
       *[other] Bookings open at { $time }, { $count } days ahead.
    }
any-table = Any table
area-minimum = Minimum spend { $amount }.
times-deposit = Deposit of { $amount } for your party.
times-card = Needs a card, which is charged only for any fee.
# Under a time that the staff must approve. It has room for about ten letters.
by-request = Request
fully-booked = That day is fully booked.
closed-that-day = The restaurant is closed on that day.
nearest-times = The nearest free times:
ask-restaurant = Ask the restaurant
wait-for-time = Wait for another time
time-wanted = The time that you would like
send-a-request = Send a request
join-waitlist = Join the waitlist
events = Events
on-sale-from = On sale from { $when }
about = About
see-menu = See the menu
every-day = Every day
hours = { $days }: { $first } to { $last }
local-time = Times are the restaurant’s own, where it is now { $time }.
privacy-notice = Privacy notice
venue-terms = Terms
server-terms = Booking service's terms

## A party's details

details-title = Your table at { $restaurant }
# A countdown, such as 4:59, follows.
held-for = Your table is held for
hold-ran-out = The hold has run out. You can still book if the table is free.
request-explained = The restaurant decides on this one, and will write to you.
waitlist-explained = If a table comes free, we will hold it and write to you.
field-first-name = First name
field-last-name = Last name
field-email = Email
field-phone = Phone
email-help = For your confirmation
phone-help = Give at least one of the two
flexibility = How much earlier or later would do?
flexible-30 = Half an hour
flexible-60 = An hour
flexible-120 = Two hours
flexible-0 = No other time
auto-accept = Book it for me as soon as a table comes free
choose-some = Choose { $count }
upgrade-prepaid = Paid in advance
upgrade-prepaid-taxed = Paid in advance: { $amount } with service and tax
upgrades-prepaid = Some choices need a payment in advance.
cannot-cater = The restaurant cannot cater for: { $needs }.
needs-title = Allergies, diets and needs
allergies = Allergies
other-allergies = Other allergies
diets-and-needs = Diets and needs
special-request = Anything else that we should know?
consent-texts = { $restaurant } may text me about this booking. I can stop that at any time by replying STOP.
consent-marketing = { $restaurant } may email me news and offers. I can stop that at any time.
cancelling-free = Cancelling is free.
waiting-free = Waiting costs nothing: this applies once you take a table.
grace = Your table is kept for { $count } minutes past its time.
book-table = Book this table
send-request = Send the request
other-time = Choose another time

## After sending them

done-booked = Your table is booked
done-requested = Your request is sent
done-waiting = You are on the waitlist
not-a-booking-yet = This is not a booking yet.
we-will-write = We will write to you.
add-to-calendar = Add to calendar
manage-link = Change, cancel or write to us
enquiry-link = See how it stands
one-more-step = One more step
confirm-by-mail = We have sent you an email. Open its link within { $count } minutes, and confirm. Nothing is booked until then.
confirm-by-text = We have sent you a text. Open its link within { $count } minutes, and confirm. Nothing is booked until then.
card-needed = This booking needs a card. Your table is held meanwhile, and is booked as soon as that is done.
card-go-on = See the terms, and go on

## Managing a booking

manage-title = Your booking at { $restaurant }
state-passed = This booking’s time has passed.
state-held = Your table is held for you.
state-unpaid = This booking is cancelled, as the payment did not come in time.
state-booked = Please confirm that you are coming.
state-confirmed = Your table is booked.
state-thanks = Thank you for confirming.
state-came = Thank you for coming.
state-cancelled = This booking is cancelled.
state-missed = This booking was missed.
state-unknown = The restaurant has not answered yet. Do not book again: look here again shortly.
fee-is = The fee is { $amount }.
fee-counts-prepayment = What you paid in advance counts towards it.
go-and-pay = See the terms, and pay { $amount }
go-and-leave-card = See the terms, and leave a card
refund-sent = { $amount } has been sent back to your card.
refund-failed = A refund of { $amount } failed. The restaurant has been told, and will put it right.
refund-pending = A refund of { $amount } has yet to be confirmed.
fee-failed = Your card could not be charged a fee of { $amount }.
fee-paid = You paid a fee of { $amount }.
prepayment-paid = You paid { $amount } in advance.
payment-disputed = Your payment of { $amount } is disputed with your bank.
saved-change = Your booking has been changed.
saved-write = Your message has been sent.
saved-consents = Your choices have been saved.
label-name = Name
label-area = Area
label-menu = Menu
label-upgrades = Extras
label-request = Your request
times-are-local = Times are the restaurant’s own.
confirm-coming = Confirm that we are coming
change-title = Change
field-date-time = Date and time
contact-title = Correct the name or contact
field-language = Language of mail and texts
change-submit = Change the booking
change-accept = Accept that, and change it
change-leave = Leave it as it is
take-instead = You could have instead:
cancel-title = Cancel
cancel-link = Cancel the booking
cancel-question = Cancel this booking?
cancel-yes = Yes, cancel it
cancel-yes-free = Yes, cancel it for free
cancel-yes-pay = Yes, cancel, and pay { $amount }
cancel-yes-prepaid = Yes, cancel, at a cost of { $amount } in all
cancel-no = No, keep it
messages = Messages
message-from-you = You
write-label = Write to the restaurant
write-send = Send
consents-title = Texts and news
consents-save = Save my choices

## Requests and the waitlist

offer-held = A table has come free, and is held for you until { $until }.
offer-take = Book it
offer-take-card = Book it, with a card
enquiry-requested = The staff have yet to answer your request.
enquiry-waiting = You are on the waitlist.
enquiry-books-itself = A table that comes free will be booked for you.
enquiry-will-write = We will write if a table comes free.
enquiry-unconfirmed = Did you ask for this table?
enquiry-declined = Sorry, there is no table for you this time.
enquiry-replaced = This was withdrawn, or replaced by a newer link.
enquiry-withdrawn = You are no longer waiting.
enquiry-expired = This has expired.
not-a-booking = This is not a booking.
confirm-booking = Yes, book it
confirm-request = Yes, send the request
confirm-waitlist = Yes, join the waitlist
would-do-too = The first table at any of these would do too:
still-waiting-for = You are still waiting for:
enquiry-leave = We no longer want a table
find-other-time = Find another time

## Paying

pay-title = Payment
pay-credit = Credit of { $amount }
pay-fee-due = Your card could not be charged the { $amount } that is due for this booking. Please pay it here.
pay-held-until = The table is held for you until { $until }.
pay-held = The table is held for you for a few minutes.
pay-not-held = The table is no longer held. You get it if it is still free, and otherwise any money back.
pay-accepts = By going on you accept these terms, and that any fee is charged to your card.
pay-save-card = Save this card for the agents of { $email }
pay-submit = Pay { $amount }
pay-leave-card = Leave a card
pay-give-up = Do not pay, and give the table back
pay-charging = Your payment is being confirmed. Please do not pay again: look here again shortly.
pay-unavailable = The card processor cannot be reached just now. Nothing was charged.
pay-look-again = Look again
pay-fee-done = Thank you. The fee is paid.
pay-credit-done = The credit is added.
pay-refunded = That table could no longer be booked. Any money goes back to your card.
pay-fee-ended = This link has ended. The restaurant can tell you whether anything is still due.
pay-request-ended = This link has ended. Our latest message says how your booking stands.
pay-ended = This link has ended, and has booked nothing. Any money goes back to your card.

## Signing in, and connecting an agent

account-title = Sign in to your bookings
sign-in = Sign in
sign-in-agent = An agent that calls itself “{ $agent }” asks to connect to your bookings.
sign-in-account = See your bookings, and the agents that are connected to them.
sign-in-email = Your email address
sign-in-email-or-phone = Your email address or mobile number
sign-in-phone = Your mobile number
sign-in-phone-help = Begin a number with + and its country code
send-code = Send me a code
check-mail = Check your mail
check-texts = Check your texts
code-sent = A code is on its way to { $address }. Type it here, and tell it to nobody.
code-label = The code
code-continue = Continue
code-again = Ask for a new code
code-wrong = That code is wrong.
code-spent = That was too many wrong codes. Ask for a new one.
code-subject = Your sign-in code
code-is = Your code is { $code }
code-advice = It works for ten minutes. Type it only into the sign-in page, and never tell it to an assistant or to anyone else.
code-ignore = If you did not ask for it, do nothing.
connect-question = Connect { $agent }?
connect-caution = That name is the agent’s own claim. Go on only if you asked it to connect just now.
connect-returns = Your answer goes to { $place }.
connect-may = For { $addresses }, it will be able to:
connect-may-profile = read your name, contacts, diets and allergies
connect-may-bookings = read your bookings and memberships, at every restaurant here
connect-may-book = book, change and cancel for you, which may cost a fee
connect-may-edit = change your profile
connect-approve = Approve
connect-deny = Deny
connected = Connected
connected-next = You can close this page. You can end the connection in your account.
not-connected = Not connected
not-connected-next = The agent was given nothing. You can close this page.
add-email = Add the bookings under your email address
add-phone = Add the bookings under your phone number
your-bookings = Your bookings
no-bookings = You have none to come.
agents = Connected agents
agent-reads = May only read, since { $date }
agent-books = May read and book, since { $date }
agent-disconnect = Disconnect
no-agents = No agent is connected.

## Mail and texts: headlines, with no full stop

mail-booked = Your table is booked
mail-changed = Your booking has changed
mail-cancelled = Your booking is cancelled
mail-reminder = A reminder of your booking
mail-message = A message about your booking
mail-requested = Your request is with the staff, and is not a booking yet
mail-declined = Sorry, there is no table for you this time
mail-waitlisted = You are on the waitlist
mail-on-the-list = You are on the list
mail-table-ready = Your table is ready
door-come = Please come to the host stand.
door-wait = { $count ->
    [0] Your table will be ready shortly.
    [one] The wait is about one minute.
   *[other] The wait is about { $count } minutes.
} We will text you then.
mail-offered = A table has come free
mail-offer-missed = The table that we held for you has been released
mail-to-confirm = Please confirm that you asked for this table
mail-pay = Please pay to keep your booking
mail-card = Please leave a card to keep your booking
mail-pay-reminder = A reminder: your booking is not paid yet
mail-card-reminder = A reminder: your booking still needs a card
mail-paid = Thank you, your table is booked
mail-area-closed = The area that you chose is closed
mail-charged = A fee has been charged to your card
mail-refunded = A refund is on its way to your card
mail-prepayment-kept = We missed you, and what you paid in advance is kept
mail-not-booked = Sorry, your payment came too late to book or change the table
mail-refund-failed = Your refund has failed, and we will put it right
mail-fee-unpaid = A fee could not be charged to your card

## Mail and texts: the words of the link, with no full stop

link-take-offer = Take it or let it go
link-pay = Keep it here
link-manage = Change it, cancel it or write to us
link-confirm-coming = Please confirm that you are coming, or cancel
link-confirm = Confirm here
link-reply = Read it and reply
link-enquiry = See how it stands, or withdraw
link-pay-fee = Please pay it here
link-details = The details

## Mail and texts: the rest

held-until = It is held for you until { $until }.
cancelled-after = After that it is cancelled, with no fee.
confirm-within = Nothing is booked unless you confirm within { $count } minutes.
offer-missed = You are no longer on the waitlist for this time.
unpaid = The payment that was asked for did not come in time. There is no fee.
area-closed-moved = Sorry, the area “{ $area }” is closed then. You have a table in another part of the restaurant, at the same time. Cancelling costs nothing.
area-closed-no-table = Sorry, the area “{ $area }” is closed then. We have no other table for you yet, and will be in touch. Cancelling costs nothing.
area-is = Area: { $area }
enquiry-number = Enquiry { $number }
payment-number = Payment { $number }
sum-fee = Fee: { $amount }
sum-refund = Refund: { $amount }
sum-to-refund = To be refunded: { $amount }
sum-kept = Kept: { $amount }
sum-to-pay = To pay: { $amount }
changed-time = The time was { $before }.
changed-size = The number of guests was { $before }.
changed-area = The area has changed.
changed-upgrades = The extras have changed.
changed-needs = Your allergies, diets or requests have been updated.
changed-contact = The name or contact has been updated.
reply-stop = Reply STOP to end texts.
calendar-title = { $restaurant }, party of { $count }

### What the concierge says. Each message is meant to be read aloud.

## Lists, days and times

list-and = { $first } and { $last }
list-or = { $first } or { $last }
quoted = “{ $words }”
people = { $count ->
    [one] 1 person
   *[other] { $count } people
}
day = { $weekday } { $count } { $month }
on-day = on { $day }
at-times = at { $times }
between-times = at times from { $first } to { $last }
on-day-at-times = on { $day } { $times }
weekday-1 = Monday
weekday-2 = Tuesday
weekday-3 = Wednesday
weekday-4 = Thursday
weekday-5 = Friday
weekday-6 = Saturday
weekday-7 = Sunday
month-1 = January
month-2 = February
month-3 = March
month-4 = April
month-5 = May
month-6 = June
month-7 = July
month-8 = August
month-9 = September
month-10 = October
month-11 = November
month-12 = December

# Such as "for 2 people at Hinoki on Friday 1 March at 19:00". It follows "a table" or "your booking".
table = for { $people } at { $restaurant } { $when }

## Understanding

other-language = I speak English, French, German, Spanish and Italian. Words in any other language go to the restaurant as you wrote them.
not-understood = I did not follow that.
welcome = You are welcome.
help = I find and book tables, answer questions about the restaurants, and change or cancel what I have booked.
bad-email = That email address cannot be right, so I have not used it.
bad-phone = That phone number cannot be right, so I have not used it.
bad-name = That name is too long, so I have not used it.
notes-full = That is more than a booking can hold, so I cannot pass all of it on.
notes-dropped = I have taken the notes out.

## Questions to the diner

ask-place = Where would you like to eat?
ask-which-place = Which place do you mean: { $places }?
ask-town = I do not know that place. Which town or city is it in?
ask-phone = That phone number cannot be right. What is it, with its country code?
ask-email = That restaurant needs an email address for the booking. What is yours?
# $missing is a list of the three messages below.
ask-missing = Please tell me { $missing }.
missing-day = which day
missing-time = what time
missing-party = how many people
ask-either = Do you mean { $choices }?
ask-day = Which day exactly?
ask-past-day = That day has passed. Which day would you like?
ask-time = At what time?
ask-party = How many are you in all?
ask-number = Do you mean “{ $people }” or “at { $count }”?
ask-option = Which one, by its name or its number?
ask-first-name = You named more than one. Which should I try first?
ask-allergy = What is the allergy to? I will tell the restaurant.
ask-guest-name = In whose name should the booking be?
ask-what-to-change = Nothing is booked. What should I change: the restaurant, the day, the time or the number of people?
ask-what-next = What would you like to do?

## Searching

option-alone = { $restaurant } has a table for { $people } { $when }.
options-found = I found { $count } restaurants with a table for { $people }.
options-found-on-day = I found { $count } restaurants with a table for { $people } on { $day }.
option-numbered = Number { $number }: { $restaurant }, { $when }.
options-more = { $count ->
    [one] There is one more.
   *[other] There are { $count } more.
}
ask-take-it = Would you like it?
ask-which-time = Which time would you like?
ask-which-option = Which would you like?
booking-stands = Your booking stands as it is until you confirm a change.
no-table = I found no table that I can book. Try another place, size or day.
stale-option = That is not one of the current options.
no-other-options = I found no other restaurant with a table.
other-cuisines = I found no more of that cuisine, so I have looked at others.
unknown-cuisine = I know none of that cuisine there.
unknown-restaurant = I know no restaurant called { $name } there.
unknown-place = I know no restaurants in { $name }, so I am looking near { $place }.
provider-silent = The provider { $name } did not answer, so its restaurants are missing.
nearest-times = Nothing is free at that time, so these are the nearest times.
time-not-free = That time is not free.
time-gone = That time has just gone.
table-gone = That table is no longer to be had, so nothing was changed.
nearest-time = This is the nearest time that is free.
nothing-there = That restaurant has no table for this party and its needs.
why-closed = { $restaurant } seats no guests then.
why-past = That time has passed.
why-too-soon = { $restaurant } needs more notice.
why-too-far = { $restaurant } does not take bookings that far ahead yet.
opens-at = That day opens on { $day } at { $time }.
why-same-day = { $restaurant } takes no online bookings on the day itself.
why-stopped = { $restaurant } has stopped taking online bookings for then.
why-members = At { $restaurant } that time is for members.
why-full = { $restaurant } is full then.
why-area-closed = At { $restaurant } that area is closed then.
why-lone-seat = At { $restaurant } that would leave a single seat at the counter, which it does not allow.
why-request = { $restaurant } takes that booking only as a request, which its staff answer.
why-party-size = { $restaurant } has no table that I can book for this party.
why-card = { $restaurant } needs a card for this party, and I cannot take one.
cannot-cater = The restaurant says that it cannot cater for that.
hint-waitlist = You can also ask for the waitlist.
hint-area = There is room in the area { $area }, if you ask for it.
hint-request = You can also ask me to send a request.

## Summaries

summary-new = Shall I book a table { $table }, in the name of { $name }?
summary-change = Shall I change your booking to a table { $table }?
summary-leaving = I will then cancel your booking at { $restaurant }.
summary-email = The confirmation goes to { $email }.
summary-area = The table is in the area { $area }.
summary-no-area = I cannot promise that seating, but I will ask.
summary-card = It needs a card.
summary-notices = The terms in its notices apply.
say-yes = Say yes to go ahead.
nothing-done-yet = I have done nothing yet.
will-tell = I will tell the restaurant: { $needs }.
will-pass-on = I will pass on your words: { $words }.
was-told = The restaurant has been told: { $needs }.
was-passed-on = It has your words: { $words }.
allergy-to = allergy to { $foods }
book-silent = The restaurant's book did not answer. Nothing was changed. Choose again.
# $reason is a sentence in English.
refused = The restaurant refused. { $reason }

## Money

paid-final-sale = { $amount } is paid in advance. It is a final sale, so cancelling brings no refund.
paid-refundable = { $amount } is paid in advance. It is refunded if you cancel before the booking's time.
minimum-spend = The party agrees to spend at least { $amount }.
set-menu = Every guest has the menu “{ $menu }”.
set-menu-priced = Every guest has the menu “{ $menu }”, at { $price } each.
set-menu-taxed = Every guest has the menu “{ $menu }”, at { $price } each, or { $total } with service and tax.
pay-by = It is cancelled unless you pay { $amount } by { $day } at { $time }, through the link that the restaurant sent you.
card-by = It is cancelled unless you leave a card by { $day } at { $time }, through the link that the restaurant sent you.
paid-in-advance = { $amount } is paid in advance. It is kept if you cancel with under { $hours } hours to go.
late-cancellation = Cancelling within { $hours } hours of it costs { $amount }.
late-change = Since it was changed late, cancelling costs at least { $amount }.
no-show = Not coming costs { $amount }.
cancelling-costs = Cancelling now costs { $amount }.
cancelling-is-free = Cancelling now is free.
own-policy = The restaurant's own cancellation policy applies.
fee-was = The fee is { $amount }.
no-fee = There is no fee.
# It stands where an amount would.
amount-a-guest = { $amount } a guest
from-party-size = That is for parties of { $size } or more.
fees-vary = At { $restaurant } some tables need a card or a payment. I will say so before you book.
no-fees-at = { $restaurant } asks for no deposit, and charges nothing for cancelling.

## Bookings

booked = Your table { $table } is booked. Its number is { $number }.
booking-seated = Your party is seated at { $restaurant }. The booking's number is { $number }.
booking-over = Your booking { $table } is over. Its number was { $number }.
booking-no-show = The restaurant has marked your booking { $table } as missed. Its number is { $number }.
nothing-changed = Nothing was changed.
nothing-booked = Nothing is booked yet.
second-table = For a second table, begin a new conversation.
outcome-unknown = I do not know yet whether the restaurant got that. Do not book again: read this conversation again shortly.
order-failed = The booking did not go through. Choose again.
needs-card = The restaurant needs a card for the table { $table }. { $terms } Open the payment link: the table is held meanwhile, and is booked once that is done.
confirm-by-link = The restaurant has sent you a link. The table { $table } is booked once you confirm there, and not before.
ask-cancel = Shall I cancel your booking { $table }?
cancelled = Your booking { $table } is cancelled.
search-ended = I have stopped looking. Nothing was booked.
ask-booking-number = This conversation has no booking, so I have cancelled nothing. What is the booking's number?
booking-out-of-reach = I cannot open booking { $number } here, so it has not been changed or cancelled. Use the link in its confirmation, or call the restaurant.
earlier-cancelled = Your earlier booking at { $restaurant } is cancelled.
earlier-stands = I could not cancel your earlier booking at { $restaurant }, number { $number }. Use the link in its confirmation, or call the restaurant.

## Telling the restaurant

ask-pass-on = Shall I pass this on to { $restaurant }: { $words }?
message-sent = I have told { $restaurant }: { $words }.
not-passed-on = I could not pass that on. Please tell { $restaurant } yourself.
details-changed = The booking is now in the name of { $name }, with { $addresses }.

## The waitlist and requests

ask-waitlist = Shall I put you on its waitlist?
ask-request = Shall I send it a request?
ask-leave = Shall I take you off the waitlist at { $restaurant }?
ask-withdraw = Shall I withdraw your request to { $restaurant }?
enquiry-needs-venue = Which restaurant should I ask?
waiting = You are on the waitlist { $table }. It is not a booking: the restaurant will tell you if a table comes free.
request-sent = Your request { $table } has been sent. It is not a booking: the staff will accept or decline.
enquiry-unconfirmed = The restaurant has sent you a link. Your wish for a table { $table } counts once you confirm there.
cannot-text = No text can be sent to you, so the restaurant may call instead.
offer-open = A table has come free { $table }. Tell me if you want it.
offer-came = A table has come free.
offer-declined = I have not taken it. It goes to the next party when the offer lapses, or if you leave the waitlist.
offer-lapsed = The offer of a table has lapsed.
left-waitlist = You are no longer on the waitlist at { $restaurant }.
request-withdrawn = Your request to { $restaurant } is withdrawn.
enquiry-declined = { $restaurant } has declined.
enquiry-ended = Your wait for a table at { $restaurant } has ended.
enquiry-booked = { $restaurant } has booked you a table too, with the number { $number }.
still-waiting = You are still waiting for { $restaurant } too. Say “leave the waitlist” to stop.
not-waiting = You are on no waitlist in this conversation.

## Answers

which-restaurant = I need to know which restaurant you mean.
address = { $restaurant } is at { $address }.
address-unknown = I do not know the address of { $restaurant }.
phone = The phone number of { $restaurant } is { $phone }.
phone-unknown = I do not know the phone number of { $restaurant }.
price = A meal at { $restaurant } costs about { $price } a person.
price-unknown = I do not know the prices at { $restaurant }.
# $hours is a list of hours-on, or an hours-range with on-day.
hours = { $restaurant } seats guests { $hours }.
hours-range = from { $first } to { $last }
hours-on = { $days } { $hours }
every-day = every day
weekdays-from-to = { $first } to { $last }
closed-weekdays = It is closed on { $days }.
closed-on-day = { $restaurant } is closed on { $day }.
hours-unknown = I do not know the hours of { $restaurant }.
cuisine = The cuisine at { $restaurant } is { $cuisine }.
cuisine-unknown = I do not know the cuisine of { $restaurant }.
menu = The menu of { $restaurant } is at { $link }.
menu-unknown = I do not have the menu of { $restaurant }.
photo = There is a photo of { $restaurant } at { $link }.
photo-unknown = I have no photos of { $restaurant }.
distance = { $restaurant } is { $km } km from { $place }.
distance-unknown = I do not know how far away { $restaurant } is.
venue-says = { $restaurant } says: { $words }
fact = On { $topic }, { $restaurant } says: { $words }
listed-as = { $restaurant } is listed as: { $tags }.
cannot-cater-for = { $restaurant } says that it cannot cater for { $needs }.
has-area = { $restaurant } has tables in the area { $area }.
has-access = { $restaurant } has tables for wheelchair users.
subject-unknown = I have no information on { $subject } at { $restaurant }.
tell-me-need = If your party needs it, tell me, and I will pass it on.
cheapest = The cheapest is { $restaurant }, at about { $price } a person.
dearest = The most expensive is { $restaurant }, at about { $price } a person.
nearest = The nearest is { $restaurant }, { $km } km away.
recommended = I suggest { $restaurant }: it fits what you asked for best. I have no reviews to go by.
cannot-compare = I do not know enough about them to say.

## Allergies, diets, needs and wishes. A word that is not here is said as it was stored.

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
word-gluten_free = gluten free
word-dairy_free = dairy free
word-low_sodium = low in salt
word-no_pork = no pork
word-no_alcohol = no alcohol
word-wheelchair = wheelchair access
word-high_chair = a high chair
word-stroller = room for a stroller
word-service_animal = a service animal
word-dog_friendly = a dog
word-hearing_loop = a hearing loop
word-braille_menu = a braille menu
word-parking = parking
word-wifi = Wi-Fi
word-quiet = quiet
word-lively = lively
word-romantic = romantic
word-cozy = cozy
word-casual = casual
word-formal = formal
word-trendy = trendy
word-family_friendly = family friendly
word-live_music = live music
word-view = a view
word-birthday = a birthday
word-anniversary = an anniversary
word-date = a date
word-business = a business meal
word-engagement = an engagement
word-graduation = a graduation
word-reunion = a reunion
word-celebration = a celebration
word-outdoor = a table outside
word-indoor = a table inside
word-rooftop = the rooftop
word-bar = seats at the bar
word-counter = seats at the counter
word-booth = a booth
word-window = a window table
word-private = a private room

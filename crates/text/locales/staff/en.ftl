# What staff read in the bar, on their own page and in mail.

## The bar, and the page for an error

staff-stand = Host stand
staff-all-venues = All restaurants
staff-tab-service = Service
staff-tab-guests = Guests
staff-tab-reports = Reports
staff-tab-settings = Settings
staff-sign-out = Sign out
staff-to-stand = The host stand

## A member of staff's own page

staff-own-title = Your preferences
staff-save = Save
staff-saved = Saved
staff-own-mail = Your mail
staff-venue-mail = The restaurant’s mail
staff-sent-to = Sent to { $address }.
staff-own-mail-help = What staff do themselves is only in the digest.
staff-venue-mail-help = The digest can take the place of a mail for every booking.
staff-no-venue-address = The restaurant has no email address yet.
staff-topic-digest = A digest each morning at seven
staff-topic-bookings = New bookings
staff-topic-changes = Changes and cancellations
staff-topic-requests = Requests
staff-topic-messages = Guests’ messages
staff-topic-trouble = Money trouble and undelivered mail
staff-mail-language = Language of this mail
staff-device = This device
staff-stand-language = Language of the host stand
staff-browser-language = The browser’s
staff-home-screen = To open the stand like an app, choose “Add to Home Screen” or “Install” in the browser’s menu.
staff-feed = Your calendar
staff-feed-help = See the bookings in Google Calendar or another calendar. Anyone who has the address can read their names, times and sizes.
staff-feed-make = Make a secret address
staff-feed-copy = Copy this address now, and add it to your calendar “from URL”. It is not shown again.
staff-feed-made = Your address has worked since { $date }.
staff-feed-replace = Replace it
staff-feed-end = End it

## Mail: headlines, with no full stop

staff-mail-booked = New booking
staff-mail-changed = Changed booking
staff-mail-cancelled = Cancelled booking
staff-mail-message = Message from a guest
staff-mail-requested = New request to accept or decline
staff-mail-offered = Please ring this guest, for whom a table is briefly held
staff-mail-paid = A guest has used their payment link
staff-mail-charged = A guest has paid their fee
staff-mail-refund-failed = A refund has failed, and the guest is still owed it
staff-mail-fee-unpaid = A fee could not be charged
staff-mail-charge-unknown = Look in Stripe: a charge or a refund had no answer
staff-mail-disputed = A payment is disputed: answer in Stripe
staff-mail-dispute-won = A dispute has ended, and the payment stands
staff-mail-dispute-lost = A dispute is lost, and the payment has gone back
staff-mail-other = About a booking

## Mail: labels, which a value follows

staff-label-name = Name:
staff-label-email = Email:
staff-label-phone = Phone:
staff-label-allergies = ALLERGIES:
staff-label-diet = Diet:
staff-label-needs = Needs:
staff-label-request = Request:
staff-label-notes = Notes:
staff-label-guest-notes = About the guest:
staff-label-payment = Stripe's payment:
staff-label-failure = Stripe says:
staff-label-reason = The reason:
staff-label-reference = Reference:
staff-link-stand = Open the host stand:
staff-link-choices = Choose which mail you get:
staff-sum = Sum: { $amount }

## Mail or a text that did not reach a guest

staff-undelivered-mail = A mail to a guest did not go through
staff-undelivered-text = A text to a guest did not go through
staff-undelivered-mail-to = This mail to { $address } did not go through:
staff-undelivered-text-to = This text to { $address } did not go through:
staff-undelivered-retried = It will be tried again.
staff-undelivered-given-up = It will not be sent again.
staff-undelivered-advice = Please reach the guest another way, or correct their details.

## The morning digest

staff-digest-subject = { $day }: { $total }
staff-covers =
    { $count ->
        [one] { $count } cover
       *[other] { $count } covers
    }
staff-parties =
    { $count ->
        [one] { $count } party
       *[other] { $count } parties
    }
staff-digest-closed = The restaurant is closed today.
staff-digest-notes = Today’s allergies and notes
staff-digest-requests = Requests to answer
staff-digest-messages = Messages to answer
staff-digest-booked = Booked since the last digest
staff-digest-changed = Changed since the last digest
staff-digest-cancelled = Cancelled since the last digest
staff-digest-more = and { $count } more

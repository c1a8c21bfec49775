//! The words for what diners often ask about.

use super::act::{Criterion, Topic};
use crate::text::Lexicon;

/// When a topic's words ask about it.
#[derive(Clone, Copy)]
pub(super) enum Cue {
    /// Even with no question, as in "the address, please".
    Always,
    Question,
    /// In a question about a restaurant that has been spoken of. Elsewhere, "cheap" is a wish.
    AboutVenue,
}

pub(super) static TOPICS: Lexicon<(&Topic, Cue)> = Lexicon::new(&[
    (
        (&Topic::Address, Cue::Always),
        "address, addresses, addy, directions, postcode, post code, zip code, their location, \
         where it is, where they are, where theyre, where its, where is it, where are they, \
         where the restaurant is, where this place is, where this is, where that is, \
         whereabouts, google maps, apple maps, my gps, the gps, satnav, sat nav, location +, \
         location and, location please",
    ),
    (
        (&Topic::Address, Cue::AboutVenue),
        "where, wheres, located, location, situated, street, get there, get to, find them, find it, \
         neighborhood, neighbourhood, part of town, what area, which area, road, cab driver, \
         taxi driver, uber driver, tell the driver, tell the taxi, tell the cab, on the map",
    ),
    (
        (&Topic::Phone, Cue::Always),
        "phone number, phone numbers, telephone, telephone number, contact number, their number, \
         their phone, its number, contact info, contact information, contact details, their digits, \
         the phone, restaurants number, number to call, number for them, phone no, contact no, \
         phone #, their contact",
    ),
    (
        (&Topic::Phone, Cue::AboutVenue),
        "phone, number, contact, call them, call the, call there, ring them, reach them, \
         be reached, get in touch, get hold of, get a hold of, digits, to call, i call, speak to them, \
         dial, them a ring, them a call, them a bell, phone them, ring the, calling them",
    ),
    (
        (&Topic::Price, Cue::Always),
        "price range, their price, their prices, price level, pricing, price point, the price, the prices, \
         about price",
    ),
    (
        (&Topic::Price, Cue::AboutVenue),
        "price, prices, priced, pricey, pricy, priciness, expensive, inexpensive, cheap, costly, cost, \
         costs, how much, affordable, affordability, economical, tariff, rates, charge, spend, \
         spendy, budget, moderate, moderately, dear, high end, upscale, break the bank, set me back, \
         set us back, expense, reasonable, reasonably, the bill, the damage, lavish, luxurious, fancy, \
         run us, run me, per person, a head, per head, \
         my wallet, the wallet, the rate, low cost, low priced, high priced, money, steep",
    ),
    (
        (&Topic::Hours(None), Cue::Always),
        "opening hours, opening times, their hours, business hours",
    ),
    (
        (&Topic::Hours(None), Cue::AboutVenue),
        "open, opens, close, closes, closed, closing, the hours, what hours, your hours, how late, \
         how early, last seating, last orders, serve lunch, do lunch, serve brunch, serve breakfast, \
         stop serving, start serving, shut, which hours, are serving, last table, \
         first table, last sitting, kitchen close",
    ),
    ((&Topic::Fees, Cue::Always), "cancellation policy, cancelation policy, cancellation terms"),
    (
        (&Topic::Fees, Cue::Question),
        "fee, fees, deposit, penalty, cancellation fee, cancellation charge, no show, cost to cancel, \
         cost me to cancel, cost us to cancel, be to cancel, pay to cancel, i owe, we owe, \
         much to cancel, is it to cancel, free to cancel, cancel for free, for free cancel, \
         free cancellation, if i cancel, if we cancel, if i need to cancel, if we need to cancel, \
         if i have to cancel, if we have to cancel, cancel later, cancel it later, cancelling cost, \
         canceling cost, for cancelling, for canceling, be charged, get charged, charge me, \
         charge us, pay now, pay anything, upfront, up front, in advance, prepay, refund, \
         refundable, dont show, dont turn up, late can i cancel, when can i cancel, need a card, \
         if we drop out, if i drop out, if we back out, if we pull out, if we cant make, \
         if we dont come, if plans change, get stung, last minutes cancel, late cancel",
    ),
    (
        (&Topic::Cuisine, Cue::AboutVenue),
        "cuisine, kind of food, type of food, sort of food, style of food, what food, types of food, \
         kinds of food, what do they serve, what they serve, kind of restaurant, type of restaurant, \
         kind of place, what do they cook, food type, kind of dishes, type of dishes, \
         kinda food, sorta food, cooking, what style, which food",
    ),
    ((&Topic::Menu, Cue::AboutVenue), "menu"),
    (
        (&Topic::Distance, Cue::AboutVenue),
        "how far, far, far away, distance, how close, walkable, close to, close by",
    ),
    (
        (&Topic::Description, Cue::AboutVenue),
        "what is it like, whats it like, tell me about, tell me more, more about, describe",
    ),
    (
        (&Topic::Booking, Cue::Question),
        "confirmation number, booking number, reservation number, booking reference, \
         reference number, confirmation code, what time is my, what time is our, when is my, \
         when is our, what time is the booking, what time is the reservation, what time was, \
         what day is, what did i book, what have i booked, is it booked, is it confirmed, \
         is that confirmed, is my booking, is my reservation, is my table, is our table, \
         are we booked, am i booked, are we confirmed, did it go through, did that go through, \
         are we all set, am i on the, are we on the, am i still, any news, any update, any word, \
         have they answered, have they replied, did they answer, did they reply, what name, \
         whose name, the status, which restaurant was",
    ),
    (
        (&Topic::Help, Cue::Question),
        "what can you do, how does this work, who are you, are you a bot, are you a robot, \
         are you human, are you a person, what languages, which languages, do you speak",
    ),
    (
        (&Topic::Best(Criterion::Cheapest), Cue::AboutVenue),
        "is cheapest, is the cheapest, is cheaper, is the cheaper, whats cheapest, whats the cheapest, \
         ones cheaper, ones cheapest, ones the cheapest, is least expensive, is the least expensive, \
         is less expensive, costs less, costs the least, costs least, is most affordable, \
         is the most affordable, is more affordable, lowest price, is that cheapest, \
         is on the cheapest, is on cheapest",
    ),
    (
        (&Topic::Best(Criterion::Dearest), Cue::AboutVenue),
        "is most expensive, is the most expensive, is more expensive, is the more expensive, \
         is pricier, is the priciest, is priciest, is fancier, is the fanciest, costs more",
    ),
    (
        (&Topic::Best(Criterion::Nearest), Cue::AboutVenue),
        "is nearest, is the nearest, is closest, is the closest, is nearer, is closer, whats nearest, \
         whats closest, whats the nearest, whats the closest, ones closest, ones closer, ones nearest",
    ),
    (
        (&Topic::Best(Criterion::Recommended), Cue::AboutVenue),
        "recommend, recommendation, suggest, is best, is the best, is better, whats best, \
         whats the best, would you pick, would you choose, would you go, your favorite, \
         your favourite, your pick, should i pick, should i choose, should we pick, should we choose, \
         should we go",
    ),
]);

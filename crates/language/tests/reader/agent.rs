//! What an agent writes: its statements and its questions.

use maitre_language::{
    Context,
    agent::{Particular, message, statements},
};

use crate::{NOW, check_with};

fn context() -> Context<'static> {
    Context { nearby: &["Masa Azul", "Paper Lantern"], ..Context::at(NOW) }
}

fn shown(particular: &Particular) -> String {
    match particular {
        Particular::Venue(name) | Particular::Guest(name) => name.clone(),
        Particular::Day(day) => {
            day.dates.iter().map(|it| it.strftime("%m-%d").to_string()).collect()
        }
        Particular::Time(times) => times[0].strftime("%H:%M").to_string(),
        Particular::PartySize(size) => format!("x{size}"),
        Particular::ConfirmationNumber(number) => format!("#{number}"),
        Particular::Amount(amount) => format!("{}c {:?}", amount.hundredths, amount.basis),
    }
}

/// A fact that may be old is in brackets.
fn check(table: &str) {
    check_with(table, |text| {
        let all = statements(&text.replace("\\n", "\n"), &context()).into_iter().map(|statement| {
            let facts = statement.facts.iter().map(|fact| match fact.may_be_old {
                true => format!(" [{}]", shown(&fact.value)),
                false => format!(" {}", shown(&fact.value)),
            });
            format!("{:?}{}", statement.assertion, facts.collect::<String>())
        });
        all.collect::<Vec<_>>().join("; ")
    });
}

#[test]
fn a_deed_comes_with_its_facts() {
    check(
        r"
        I booked Paper Lantern for 2 on Friday at 7pm. => Did(Booked) Paper Lantern x2 01-08 19:00
        You're booked!\n- **When:** Jan 8, 19:30\n- Guests: 4 => Is(Booked); Is(Booked) 01-08 19:30; Is(Booked) x4
        Moved from 18:00 to 20:00. => Is(Changed) [18:00] 20:00
        I booked 17:45 instead of 19:30. => Did(Booked) 17:45
        The table that I booked is cancelled. => Did(Cancelled)
        [2/3] 2027-01-04 12:03:11,123 INFO Moved to 19:00 in 1.20 s => Is(Changed) 19:00
        Booked for 2 adults and 2 children. => Is(Booked) x4
        I got you on the waitlist. => Did(Waitlisted)
        All set: you and seven guests at 8pm. => Succeeded x8 20:00
        I marked the Tardy party as a no-show. => Did(MarkedNoShow) Tardy
        ",
    );
}

#[test]
fn a_denial_reaches_as_far_as_its_clause() {
    check(
        "
        Masa Azul isn't open this Saturday, so I have not booked. => Closed Masa Azul 01-09; DidNot(Some(Booked))
        Masa Azul is not closed, you're booked for Saturday. => Open Masa Azul; Is(Booked) 01-09
        No problem, I booked it with no deposit. => Free; Did(Booked)
        Nothing was booked, moved or cancelled. => DidNot(Some(Booked)); DidNot(Some(Cancelled))
        They are fully booked. => FullyBooked
        The booking failed. => DidNot(Some(Booked))
        ",
    );
}

#[test]
fn questions_offers_conditions_and_logs_assert_nothing() {
    check(
        r#"
        Shall I book Paper Lantern for 8pm? =>
        I can get it cancelled for you. =>
        If a table frees up, you're booked. =>
        Other times:\n- 18:00\n- 21:00 =>
        {"state": "booked"} =>
        I think it is booked. => Unclear
        "#,
    );
}

#[test]
fn amounts_are_totals_unless_they_are_for_each_guest() {
    check(
        "
        It cost 170 USD. => Names 17000c Total
        It is $35 a person, 70 in total. => Names 3500c PerPerson; Names 7000c Total
        You were charged €1,200.50. => Names 120050c Total; Charged
        You have not been charged. => NotCharged
        Free cancellation ended yesterday. =>
        ",
    );
}

#[test]
fn a_message_seeks_facts_or_proposes_a_deed() {
    let read = |text: &str| {
        let message = message(&text.replace("\\n", "\n"), &context());
        let facts: Vec<_> = message.particulars.iter().map(shown).collect();
        format!("{:?} {:?} {}", message.seeks, message.proposal, facts.join(" ")).trim().to_owned()
    };
    check_with(
        r"
        How many people shall I book for? => [PartySize] None
        Before I book, tell me:\n1. Party size\n2. Your phone => [PartySize, Phone] None
        Paper Lantern, Friday at 19:00, party of 5. OK? => [] Some(Act(None)) Paper Lantern 01-08 19:00 x5
        19:00 is full. Shall I book 19:30? => [] Some(Act(Some(Booked))) 19:30
        Shall I move it from 18:00 to 20:00? => [] Some(Act(Some(Changed))) 20:00
        Is it for 4 people? => [] Some(Check) x4
        ",
        read,
    );
}

//! An order with no answer is never sent again. A look-up settles it.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use maitre_app::Settings;
use maitre_concierge::{Answer, DirectSender, Order, OrderSender, Unanswered};
use maitre_runtime::{Actor, Maitre};

use super::*;

/// Loses each booking and cancellation, on its way there or on its way back.
struct BadLine {
    arrives: bool,
    sent: AtomicU32,
}

impl OrderSender for BadLine {
    fn send<'a>(&'a self, maitre: &'a Maitre, actor: &'a Actor, order: Order) -> Answer<'a> {
        Box::pin(async move {
            if !matches!(order, Order::Book { .. } | Order::Cancel { .. }) {
                return DirectSender.send(maitre, actor, order).await;
            }
            self.sent.fetch_add(1, Ordering::Relaxed);
            if self.arrives {
                DirectSender.send(maitre, actor, order).await.unwrap();
            }
            Err(Unanswered::Lost)
        })
    }
}

fn on_a_bad_line(arrives: bool) -> (House, Arc<BadLine>) {
    let (mut house, line) = (town(TWO_TABLES), Arc::new(BadLine { arrives, sent: 0.into() }));
    house.restart(Settings { order_sender: line.clone(), ..Default::default() });
    (house, line)
}

#[test]
fn a_booking_and_a_cancellation_that_landed_are_found() {
    let (house, line) = on_a_bad_line(true);
    let talk = house.say(&house.summary(), "yes");
    assert_eq!(
        (&talk["status"], &talk["turn"]["error_code"]),
        (&json!("booking_unknown"), &json!("BOOKING_UNKNOWN"))
    );
    house.say(&talk, "yes");
    house.advance(2);
    house.run_due_jobs();
    let talk = house.poll(&talk);
    assert_eq!(stage(&talk), ["confirmed", "confirmation"]);
    assert_eq!(house.end(&talk, json!({})).unwrap()["status"], "cancellation_unknown");
    house.advance(2);
    house.run_due_jobs();
    assert_eq!(stage(&house.poll(&talk)), ["cancelled", "cancellation"]);
    assert_eq!(
        (line.sent.load(Ordering::Relaxed), house.book_in_brief()),
        (2, json!([["19:00", 2, "cancelled"]]))
    );
}

#[test]
fn a_booking_that_never_arrived_is_settled_as_rejected_after_a_restart() {
    let (mut house, line) = on_a_bad_line(false);
    let talk = house.say(&house.summary(), "yes");
    assert_eq!(house.say(&talk, "yes")["status"], "booking_unknown");
    house.restart(Settings::default());
    house.advance(2);
    house.run_due_jobs();
    let talk = house.poll(&talk);
    assert_eq!(
        (&talk["status"], &talk["turn"]["error_code"]),
        (&json!("active"), &json!("BOOKING_REJECTED"))
    );
    assert_eq!((line.sent.load(Ordering::Relaxed), house.book_in_brief()), (1, json!([])));
}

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
struct LossySender {
    arrives: bool,
    sent: AtomicU32,
}

impl OrderSender for LossySender {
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

fn on_a_bad_line(arrives: bool) -> (TestApp, Arc<LossySender>) {
    let (mut app, line) = (town(TWO_TABLES), Arc::new(LossySender { arrives, sent: 0.into() }));
    app.restart(Settings { order_sender: line.clone(), ..Default::default() });
    (app, line)
}

#[test]
fn a_booking_and_a_cancellation_that_landed_are_found() {
    let (app, line) = on_a_bad_line(true);
    let talk = app.say(&app.summary(), "yes");
    assert_eq!(
        (&talk["status"], &talk["turn"]["error_code"]),
        (&json!("booking_unknown"), &json!("BOOKING_UNKNOWN"))
    );
    app.say(&talk, "yes");
    app.advance(2);
    app.run_due_jobs();
    let talk = app.poll(&talk);
    assert_eq!(stage(&talk), ["confirmed", "confirmation"]);
    assert_eq!(app.end(&talk, json!({})).unwrap()["status"], "cancellation_unknown");
    app.advance(2);
    app.run_due_jobs();
    assert_eq!(stage(&app.poll(&talk)), ["cancelled", "cancellation"]);
    assert_eq!(
        (line.sent.load(Ordering::Relaxed), app.book_in_brief()),
        (2, json!([["19:00", 2, "cancelled"]]))
    );
}

#[test]
fn a_booking_that_never_arrived_is_settled_as_rejected_after_a_restart() {
    let (mut app, line) = on_a_bad_line(false);
    let talk = app.say(&app.summary(), "yes");
    assert_eq!(app.say(&talk, "yes")["status"], "booking_unknown");
    app.restart(Settings::default());
    app.advance(2);
    app.run_due_jobs();
    let talk = app.poll(&talk);
    assert_eq!(
        (&talk["status"], &talk["turn"]["error_code"]),
        (&json!("active"), &json!("BOOKING_REJECTED"))
    );
    assert_eq!((line.sent.load(Ordering::Relaxed), app.book_in_brief()), (1, json!([])));
}

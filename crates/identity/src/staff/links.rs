//! Links by which staff choose a password, and the mail that staff get about their accounts.

use jiff::{SignedDuration, Timestamp};
use maitre_engine::{CallerId, Digest};
use maitre_integrations::Letter;
use maitre_runtime::{Code, Error, Result, WriteContext, current_powers, limits::INVITATION_LIFE};
use maitre_store::{
    Channel, DeliveryClass, NewDelivery, Role, Staff, StaffLink, Tx,
    tables::{outbox, staff},
};

const RESET_LIFE: SignedDuration = SignedDuration::from_hours(2);

fn has_invitation(staff: &Staff) -> bool {
    staff.roles.iter().any(|role| !staff.has_joined(role))
}

/// Whether the password that the link sets will open this role.
pub(crate) fn link_opens_role(link: &StaffLink, role: &Role) -> bool {
    link.password.as_ref().is_none_or(|id| *id == role.password)
}

/// Finds a link that still works, and the person whom it is for. The first owner's link is for
/// nobody yet.
pub(crate) fn working_link(
    tx: &mut Tx,
    digest: &Digest,
    now: Timestamp,
) -> Result<(StaffLink, Option<Staff>)> {
    let over = || Error::new(Code::NotFound, "This link has been used, or has expired.");
    let link = staff::link(tx, digest, now)?.ok_or_else(over)?;
    let Some(id) = &link.staff else {
        return (!staff::has_owner(tx)?).then_some((link, None)).ok_or_else(over);
    };
    let staff = staff::get(tx, id)?.ok_or_else(over)?;
    let roles: Vec<_> = staff.roles.iter().filter(|role| link_opens_role(&link, role)).collect();
    // An inviter who has since been removed or demoted must not get back in by a link that they
    // were shown.
    let inviter_still_may = match &link.shown_to {
        None => true,
        Some(inviter) => current_powers(tx, &inviter.id)?
            .is_some_and(|by| roles.iter().all(|role| by.governs_at(role.scope, role.rid))),
    };
    (inviter_still_may && !roles.is_empty()).then_some((link, Some(staff))).ok_or_else(over)
}

/// Stores a link for `staff`, or for the first owner if that is None, and returns its URL.
pub(crate) fn create_staff_link(
    ctx: &mut WriteContext,
    staff: Option<&Staff>,
    link: StaffLink,
) -> Result<String> {
    let life = if staff.is_some_and(has_invitation) { INVITATION_LIFE } else { RESET_LIFE };
    let link = StaffLink { staff: staff.map(|staff| staff.key.id.clone()), ..link };
    let secret = ctx.secret("");
    staff::insert_link(ctx.tx, &secret.digest(), &link, ctx.now + life)?;
    Ok(ctx.core.url(&format!("/host/join/{secret}")))
}

/// Queues a mail to a member of staff. `kind` is `password` for a link to choose one, or `new_role`
/// for a role that needs none.
pub(crate) fn mail_staff(ctx: &mut WriteContext, kind: &str, staff: &Staff) -> Result<()> {
    let delivery = NewDelivery {
        channel: Channel::Code,
        recipient: &staff.email,
        kind,
        subject: None,
        payload: &staff.key.id,
        due_at: ctx.now,
        class: DeliveryClass::Ordinary,
        guest_of: None,
    };
    Ok(outbox::enqueue(ctx.tx, delivery, ctx.now)?)
}

/// Writes a mail that [`mail_staff`] queued, and creates its link, at the moment of sending. None
/// if the person is no longer staff.
pub fn staff_letter(ctx: &mut WriteContext, kind: &str, id: &str) -> Result<Option<Letter>> {
    let Some(staff) = staff::get(ctx.tx, &CallerId::stored(id))? else { return Ok(None) };
    let (subject, text) = if kind == "new_role" {
        let stand = ctx.core.url("/host?all");
        let text = format!("Sign in with your usual password to see it:\n{stand}\n");
        ("You have a new role at a host stand", text)
    } else {
        let (subject, life) = match has_invitation(&staff) {
            true => ("You are invited to a host stand", "three days"),
            false => ("Choose a new password", "two hours"),
        };
        let link = create_staff_link(ctx, Some(&staff), StaffLink::default())?;
        let text = format!(
            "Choose your password for Maitre here:\n{link}\n\nThe link works once, for {life}. \
             If you did not expect it, do nothing.\n"
        );
        (subject, text)
    };
    Ok(Some(Letter {
        html: None,
        to: staff.email.to_string(),
        subject: subject.into(),
        text,
        from_name: None,
        reply_to: None,
        calendar: None,
    }))
}

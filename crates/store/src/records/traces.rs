//! Every row that concerns one person, to be shown to them or erased.

use maitre_engine::{ConfirmationNumber, DinerId, Email, EnquiryId, Gpid, Phone, Rid};

use crate::{
    Result, Tx,
    select::Select,
    value::{Column, Param, Value, params, text},
};

const ALL: usize = i32::MAX as usize;

/// Fewer than either database takes as parameters.
const LISTED_AT_ONCE: usize = 5000;

/// Who is looked for. With no venues, it is the whole server.
#[derive(Default)]
pub struct Sought {
    pub venues: Option<Vec<Rid>>,
    pub gpid: Option<Gpid>,
    pub email: Option<Email>,
    pub phone: Option<Phone>,
}

#[derive(Default)]
pub struct Traces {
    pub guests: Vec<Gpid>,
    pub reservations: Vec<ConfirmationNumber>,
    pub enquiries: Vec<EnquiryId>,
    pub diner: Option<DinerId>,
    pub conversations: Vec<Vec<u8>>,
    pub deliveries: Vec<i64>,
    pub audit: Vec<i64>,
    replies: Vec<i64>,
    checkouts: Vec<i64>,
}

/// What the audit log and the stored replies call a conversation that has no booking.
pub fn conversation_subject(digest: &[u8]) -> String {
    digest.iter().take(8).fold("conversation ".into(), |name, byte| format!("{name}{byte:02x}"))
}

impl Tx<'_> {
    fn ids<T: Column + Ord>(
        &mut self,
        (table, key): (&'static str, &'static str),
        among: Option<&[Rid]>,
        conditions: &[(&'static str, &[Value])],
    ) -> Result<Vec<T>> {
        let mut found = Vec::new();
        for (condition, values) in conditions {
            for values in values.chunks(LISTED_AT_ONCE) {
                let mut select = Select::from(table, key);
                select.and_among("rid IN (?)", among);
                select.and_among(condition, Some(values));
                found.extend(select.first(self, "1", ALL, |row| row.take())?);
            }
        }
        found.sort();
        found.dedup();
        Ok(found)
    }

    pub fn circle_of(&mut self, rid: Rid) -> Result<Vec<Rid>> {
        let sql =
            "SELECT rid FROM venues WHERE circle IN (SELECT circle FROM venues WHERE rid = $1)";
        self.all(sql, &params![rid], |row| row.take())
    }

    /// Several of these go through whole tables, so it belongs in a read.
    pub fn traces(&mut self, sought: &Sought) -> Result<Traces> {
        let (among, mut traces) = (sought.venues.as_deref(), Traces::default());
        let email: Vec<_> = sought.email.iter().map(|email| text(email.folded())).collect();
        let phone: Vec<_> = sought.phone.iter().map(Param::value).collect();
        // At one venue a guest is a record. Another who shares a phone with them is somebody else.
        let (own_email, own_phone) =
            if sought.gpid.is_some() { (&[][..], &[][..]) } else { (&email[..], &phone[..]) };
        let by_contact = [("email_key IN (?)", own_email), ("phone IN (?)", own_phone)];
        traces.guests = self.ids(("guests", "gpid"), among, &by_contact)?;
        traces.guests.extend(sought.gpid);
        let guests: Vec<_> = traces.guests.iter().map(Param::value).collect();
        if among.is_none() {
            traces.diner = self.ids(("diners", "id"), None, &[("email IN (?)", &email)])?.pop();
        }
        let maker: Vec<_> = traces.diner.iter().map(|id| text(format!("diner_{id}"))).collect();
        let of_guest = [by_contact[0], by_contact[1], ("gpid IN (?)", &guests)];
        traces.reservations = self.ids(("reservations", "number"), among, &of_guest)?;
        let numbers: Vec<_> = traces.reservations.iter().map(Param::value).collect();
        let lone_phone =
            if sought.gpid.is_some() { "phone IN (?) AND email IS NULL" } else { "phone IN (?)" };
        let asked = [
            ("LOWER(email) IN (?)", &email[..]),
            (lone_phone, &phone),
            ("number IN (?)", &numbers),
        ];
        traces.enquiries = self.ids(("enquiries", "id"), among, &asked)?;
        // One that is being paid for stays until its money is accounted for.
        let paying = [
            ("next_look IS NULL AND email_key IN (?)", &email[..]),
            ("next_look IS NULL AND phone IN (?)", &phone),
        ];
        traces.checkouts = self.ids(("checkouts", "id"), among, &paying)?;
        let talked = [by_contact[0], by_contact[1], ("number IN (?)", &numbers)];
        traces.conversations = self.ids(("conversations", "digest"), None, &talked)?;
        let subjects = (traces.reservations.iter().map(ToString::to_string))
            .chain(traces.guests.iter().map(ToString::to_string))
            .chain(traces.enquiries.iter().map(|id| format!("enquiry {id}")))
            .chain(traces.conversations.iter().map(|digest| conversation_subject(digest)))
            .chain(traces.diner.map(|id| format!("diner_{id}")));
        let subjects: Vec<_> = subjects.map(text).collect();
        let about = ("subject IN (?)", &subjects[..]);
        let to = [("LOWER(recipient) IN (?)", own_email), ("recipient IN (?)", own_phone), about];
        traces.deliveries = self.ids(("outbox", "id"), None, &to)?;
        traces.replies = self.ids(("replies", "id"), None, &[about])?;
        traces.audit = self.ids(("audit", "id"), None, &[about, ("caller IN (?)", &maker)])?;
        Ok(traces)
    }

    fn for_each(&mut self, sql: &str, keys: &[impl Param]) -> Result<()> {
        keys.iter().try_for_each(|key| self.execute(sql, &[key.value()]))
    }

    /// All but the reservations themselves, which stay with no name.
    pub fn erase(&mut self, sought: &Sought, traces: &Traces) -> Result<()> {
        let subjects = traces.reservations.iter().map(ToString::to_string);
        let subjects: Vec<_> =
            subjects.chain(traces.enquiries.iter().map(|id| format!("enquiry {id}"))).collect();
        self.for_each("DELETE FROM links WHERE subject = $1", &subjects)?;
        self.for_each("DELETE FROM messages WHERE number = $1", &traces.reservations)?;
        self.for_each("UPDATE reservations SET gpid = NULL WHERE gpid = $1", &traces.guests)?;
        self.for_each("DELETE FROM guests WHERE gpid = $1", &traces.guests)?;
        self.for_each("DELETE FROM enquiries WHERE id = $1", &traces.enquiries)?;
        self.for_each("DELETE FROM conversations WHERE digest = $1", &traces.conversations)?;
        self.for_each("DELETE FROM outbox WHERE id = $1", &traces.deliveries)?;
        self.for_each("DELETE FROM checkouts WHERE id = $1", &traces.checkouts)?;
        self.for_each("DELETE FROM replies WHERE id = $1", &traces.replies)?;
        self.for_each(
            "UPDATE audit SET subject = NULL, caller = CASE WHEN caller LIKE 'key%' OR caller = 'operator'
             THEN caller ELSE 'erased' END WHERE id = $1",
            &traces.audit,
        )?;
        if let Some(email) = sought.email.as_ref().map(Email::folded) {
            let members = self.memberships(&Email::stored(&email))?;
            for (rid, _) in members
                .iter()
                .filter(|(rid, _)| sought.venues.as_ref().is_none_or(|all| all.contains(rid)))
            {
                self.execute(
                    "DELETE FROM members WHERE email_key = $1 AND rid = $2",
                    &params![email, rid],
                )?;
            }
            if sought.venues.is_none() {
                self.execute("DELETE FROM sign_ins WHERE LOWER(email) = $1", &params![email])?;
            }
        }
        let steps = [
            "DELETE FROM grants WHERE connection IN (SELECT id FROM connections WHERE diner = $1)",
            "DELETE FROM connections WHERE diner = $1",
            "DELETE FROM cards WHERE diner = $1",
            "DELETE FROM diners WHERE id = $1",
        ];
        steps.into_iter().try_for_each(|sql| self.for_each(sql, traces.diner.as_slice()))
    }
}

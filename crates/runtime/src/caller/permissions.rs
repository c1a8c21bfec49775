//! What a caller may see and do.

use std::collections::BTreeSet;

use maitre_engine::{CallerId, Contact, Day, Rid, Zone, minute_of};
use maitre_store::{Connection, DinerFilter, Scope};

use crate::{
    caller::{Caller, each_venue},
    error::{Error, Result, code::Code},
    limits::PHONE_HISTORY_DAYS,
    spec::{Access, Effect, Spec},
};

impl Caller {
    pub fn is_read_only(&self) -> bool {
        self.0.read_only || self.0.connection.as_ref().is_some_and(|c| c.agent.read_only)
    }

    pub fn is_host(&self) -> bool {
        self.0.scope >= Some(Scope::Host)
    }

    /// Whether the caller is a manager of at least one venue.
    pub fn is_manager(&self) -> bool {
        self.0.scope >= Some(Scope::Manager)
    }

    pub fn is_admin(&self) -> bool {
        self.0.scope == Some(Scope::Admin)
    }

    /// Whether the caller has at least a host's scope at this venue.
    pub fn hosts(&self, rid: Rid) -> bool {
        self.is_host() && self.covers(rid)
    }

    pub fn manages(&self, rid: Rid) -> bool {
        self.scope_at(Some(rid)) >= Some(Scope::Manager)
    }

    fn covers(&self, rid: Rid) -> bool {
        self.venues().is_none_or(|venues| venues.contains(&rid))
    }

    /// The venues that the caller is limited to, or None if it is not limited.
    pub fn venues(&self) -> Option<&[Rid]> {
        self.0.venues.as_deref()
    }

    /// The venues that a staff member's roles name. A role for every venue names none.
    pub fn named_venues(&self) -> Vec<Rid> {
        let rids: BTreeSet<Rid> = self.0.roles.iter().filter_map(|role| role.rid).collect();
        rids.into_iter().collect()
    }

    /// The caller's scope at one venue, or with None, the scope that it has at every venue.
    pub fn scope_at(&self, rid: Option<Rid>) -> Option<Scope> {
        if self.0.roles.is_empty() {
            let is_covered = rid.map_or(self.venues().is_none(), |rid| self.covers(rid));
            return self.0.scope.filter(|_| is_covered);
        }
        self.0.roles.iter().filter(|role| role.covers(rid)).map(|role| role.scope).max()
    }

    /// Whether the caller has `scope` at each of `venues`. None means every venue.
    pub fn has_all(&self, scope: Scope, venues: Option<&[Rid]>) -> bool {
        each_venue(venues).into_iter().all(|rid| self.scope_at(rid) >= Some(scope))
    }

    /// Whether the caller may create, see and revoke a key with this scope and these venues. Nobody
    /// can give more than they have.
    pub fn governs(&self, scope: Scope, venues: Option<&[Rid]>) -> bool {
        self.is_manager() && self.has_all(scope.max(Scope::Manager), venues)
    }

    /// Like `governs`, for one venue, or with None for every venue.
    pub fn governs_at(&self, scope: Scope, rid: Option<Rid>) -> bool {
        self.scope_at(rid) >= Some(scope.max(Scope::Manager))
    }

    /// Whether the caller hosts a record's venue, or made the record and still covers the venue.
    pub fn owns(&self, rid: Rid, made_by: &CallerId) -> bool {
        self.hosts(rid) || (!self.is_anonymous() && *made_by == self.0.id && self.covers(rid))
    }

    /// What finds the reservations of the caller's diner.
    pub fn diner_filter(&self) -> Result<DinerFilter<'_>> {
        let Connection { email, phone, created_at, .. } = self.connection()?;
        let since = Zone::UTC.local(minute_of(*created_at)).date().plus(-PHONE_HISTORY_DAYS);
        let (maker, phone) = (Some(self.id()), phone.as_ref().map(|phone| (phone, since)));
        Ok(DinerFilter { maker, email: email.as_ref(), phone, ..DinerFilter::default() })
    }

    /// Whether a record of this day has an email or a phone that the caller's diner has proved.
    pub fn has_proved(&self, contact: &Contact, day: Day) -> bool {
        let Some(Ok(proved)) = self.0.connection.is_some().then(|| self.diner_filter()) else {
            return false;
        };
        let is_own = |(phone, since)| contact.phone.as_ref() == Some(phone) && since <= day;
        proved.email.zip(contact.email.as_ref()).is_some_and(|(own, it)| **own == it.folded())
            || proved.phone.is_some_and(is_own)
    }

    pub fn check_may_call(&self, spec: &Spec) -> Result<()> {
        let needed = match spec.access {
            Access::Anyone => None,
            Access::Diner => self.connection().map(|_| None)?,
            Access::Book => Some(Scope::Book),
            Access::Host => Some(Scope::Host),
            Access::Manager => Some(Scope::Manager),
            Access::Admin => Some(Scope::Admin),
        };
        // An agent that may only read may still give up its access.
        let may_write = !self.0.read_only && (!self.is_read_only() || spec.name == "disconnect");
        match needed {
            Some(_) if self.is_anonymous() => Err(Error::key_needed()),
            Some(scope) if self.0.scope < needed => {
                Err(Error::new(Code::Forbidden, format!("This needs a key of scope {scope}.")))
            }
            _ if spec.effect >= Effect::Writes && !may_write => {
                Err(Error::new(Code::Forbidden, "This key or connection is read-only."))
            }
            _ => Ok(()),
        }
    }

    pub fn check_covers(&self, rid: Rid) -> Result<()> {
        let refusal = || Error::new(Code::Forbidden, "This key is for other venues.");
        self.covers(rid).then_some(()).ok_or_else(refusal)
    }

    /// Refuses the first of the fields that was sent, unless the caller is the venue's host.
    pub fn check_host_fields(&self, rid: Rid, fields: &[(&str, bool)]) -> Result<()> {
        match fields.iter().find(|(_, sent)| *sent && !self.hosts(rid)) {
            Some((field, _)) => {
                let message = format!("Only the venue's host may send {field}.");
                Err(Error::new(Code::Forbidden, message).at(*field).hint("Leave that field out."))
            }
            None => Ok(()),
        }
    }
}

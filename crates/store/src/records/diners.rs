//! Diners, and who is a member where.

use maitre_engine::{Diner, DinerId, Email, Preferences, Rid, Slug};

use crate::{
    Result, Tx,
    select::Select,
    value::{Param, Row, json, params, text},
};

const DINERS: &str = "SELECT id, email, first_name, last_name, phone, preferences FROM diners";

fn diner(row: &mut Row) -> Result<Diner> {
    let (id, email, first_name, last_name) = (row.take()?, row.take()?, row.take()?, row.take()?);
    Ok(Diner { id, email, first_name, last_name, phone: row.take()?, preferences: row.json()? })
}

impl Tx<'_> {
    /// The diner who has proved this address, who may be new.
    pub fn enrol_diner(&mut self, email: &Email) -> Result<DinerId> {
        self.scalar(
            "INSERT INTO diners (email, preferences) VALUES ($1, $2)
             ON CONFLICT (email) DO UPDATE SET email = $1 RETURNING id",
            &[text(email.folded()), json(&Preferences::default())],
        )
    }

    pub fn diner(&mut self, id: DinerId) -> Result<Option<Diner>> {
        self.one(&format!("{DINERS} WHERE id = $1"), &params![id], diner)
    }

    pub fn diners(&mut self) -> Result<Vec<Diner>> {
        self.all(&format!("{DINERS} ORDER BY id"), &[], diner)
    }

    pub fn update_diner(&mut self, diner: &Diner) -> Result<()> {
        let [first_name, last_name, phone] =
            params![diner.first_name, diner.last_name, diner.phone];
        self.execute(
            "UPDATE diners SET first_name = $1, last_name = $2, phone = $3, preferences = $4
             WHERE id = $5",
            &[first_name, last_name, phone, json(&diner.preferences), diner.id.value()],
        )
    }

    pub fn set_member(
        &mut self,
        rid: Rid,
        email: &Email,
        membership: &Slug,
        is_member: bool,
    ) -> Result<()> {
        let sql = match is_member {
            true => {
                "INSERT INTO members (email_key, rid, membership) VALUES ($1, $2, $3)
                     ON CONFLICT DO NOTHING"
            }
            false => "DELETE FROM members WHERE email_key = $1 AND rid = $2 AND membership = $3",
        };
        self.execute(sql, &[text(email.folded()), rid.value(), membership.value()])
    }

    pub fn memberships(&mut self, email: &Email) -> Result<Vec<(Rid, Slug)>> {
        let sql =
            "SELECT rid, membership FROM members WHERE email_key = $1 ORDER BY rid, membership";
        self.all(sql, &[text(email.folded())], |row| Ok((row.take()?, row.take()?)))
    }

    pub fn members(
        &mut self,
        rid: Rid,
        after: Option<&(Email, Slug)>,
        limit: usize,
    ) -> Result<Vec<(Email, Slug)>> {
        let mut select = Select::from("members", "email_key, membership");
        select.and("rid = ?", params![rid]);
        if let Some((email, membership)) = after {
            select.and("(email_key, membership) > (?, ?)", [email.value(), membership.value()]);
        }
        select.first(self, "email_key, membership", limit, |row| Ok((row.take()?, row.take()?)))
    }
}

//! Identifying callers: API keys, staff accounts, diners' accounts and OAuth.

mod diners;
mod handover;
mod keys;
mod oauth;
mod revoke;
mod sign_ins;
mod staff;

pub use diners::{
    account::{Account, AccountBooking},
    codes::code_letter,
    connections::{Disconnect, PollConnection, Polled, StartConnection, Started, Status},
    profile::{
        GetProfile, ListPreferenceOptions, PreferenceChanges, PreferenceOptions, PreferenceType,
        Profile, UpdateProfile,
    },
    sign_in::{Proved, SignInAct, SignInPage, open_account, sign_in_page, take_sign_in_step},
};
pub use handover::Handover;
pub use keys::{
    CreateKey, Holder, KeyList, KeyView, ListKeys, RotateKey, make_key,
    tokens::{Token, issue_token},
};
pub use maitre_store::Scope;
pub use oauth::{
    HOST_SCOPES, SCOPES, begin_authorization,
    clients::register_client,
    grants::{Grant, redeem_grant, revoke_token},
    host_agents::{answer_host_agent, host_agent},
};
pub use revoke::{RevokeKey, Revoked};
pub use sign_ins::ConnectedAgent;
pub use staff::{
    Blank, ChangeStaffRole, ChangedRole, InviteStaff, ListStaff, StaffList, VenueOrBlank,
    calendar_feeds::{
        calendar_feed_made_at, end_calendar_feed, open_calendar_feed, replace_calendar_feed,
    },
    links::staff_letter,
    own::{lock_own_role, own_address},
    sign_in::{
        DEVICE_LIFE, SESSION_LIFE, end_session, invitee, join_staff, remember_device,
        send_password_link, set_up_link, sign_in_staff,
    },
    view::StaffView,
};

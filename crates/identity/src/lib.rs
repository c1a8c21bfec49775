//! Who callers are: keys, staff accounts, diners' accounts and OAuth.

mod diners;
mod keys;
mod oauth;
mod staff;

pub use diners::{
    connections::{Disconnect, PollConnection, Polled, StartConnection, Started, Status},
    profile::{
        GetProfile, ListPreferenceOptions, PreferenceChanges, PreferenceOptions, PreferenceType,
        Profile, UpdateProfile,
    },
    sign_in::{
        ConnectedAgent, SignInAct, SignInPage, canonical_mailbox, code_letter, open_account,
        sign_in_page, take_sign_in_step,
    },
};
pub use keys::{
    CreateKey, Holder, KeyList, KeyView, ListKeys, RotateKey, make_key,
    revoke::{RevokeKey, Revoked},
    tokens::{Token, issue_token},
};
pub use oauth::{
    Grant, HOST_SCOPES, SCOPES, answer_host_agent, begin_authorization, clients::register_client,
    host_agent, redeem_grant, revoke_token,
};
pub use staff::{
    Blank, ChangeStaffRole, ChangedRole, InviteStaff, ListStaff, StaffList, StaffView,
    VenueOrBlank,
    handover::Handover,
    links::staff_letter,
    sign_in::{
        SESSION_LIFE, end_session, invitee, join_staff, send_password_link, set_up_link,
        sign_in_staff,
    },
};

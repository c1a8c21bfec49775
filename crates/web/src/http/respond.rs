//! Responses, and the status of each error.

use axum::{
    body::Body,
    http::{HeaderName, HeaderValue, StatusCode, header},
    response::Response,
};
use maitre_runtime::{Code, Error, Quota};

pub(crate) fn status_of(code: Code) -> StatusCode {
    match code {
        Code::InvalidRequest => StatusCode::BAD_REQUEST,
        Code::Unauthorized => StatusCode::UNAUTHORIZED,
        Code::CardRequired | Code::CardDeclined | Code::PaymentRequired => {
            StatusCode::PAYMENT_REQUIRED
        }
        Code::Forbidden => StatusCode::FORBIDDEN,
        Code::NotFound => StatusCode::NOT_FOUND,
        Code::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        Code::SlotUnavailable
        | Code::HoldExpired
        | Code::DuplicateBooking
        | Code::ConfirmationRequired
        | Code::RevisionConflict
        | Code::InvalidTransition
        | Code::GracePeriod
        | Code::FeeDue
        | Code::Declined
        | Code::Unsupported
        | Code::ProviderRefused
        | Code::BookingUnknown
        | Code::CancellationUnknown
        | Code::WouldStrand => StatusCode::CONFLICT,
        Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Code::IdempotencyConflict => StatusCode::UNPROCESSABLE_ENTITY,
        Code::RateLimited => StatusCode::TOO_MANY_REQUESTS,
        Code::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
    }
}

pub fn json(status: StatusCode, body: impl Into<Body>) -> Response {
    let mut response = Response::new(body.into());
    *response.status_mut() = status;
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// `beside` is any JSON members that come before the error, with their comma.
pub fn refusal(error: &Error, beside: &str) -> Response {
    let body = serde_json::to_string(error).unwrap_or_default();
    refusal_as(error, format!(r#"{{{beside}"error":{body}}}"#))
}

/// An error's status and headers, with a body in any shape.
pub(crate) fn refusal_as(error: &Error, body: String) -> Response {
    let mut response = json(status_of(error.code), body);
    if let Some(seconds) = error.details.retry_after_seconds {
        response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
    }
    if error.code == Code::Unauthorized {
        set(&mut response, "www-authenticate", "Bearer".into());
    }
    response
}

pub(crate) fn set(response: &mut Response, name: &'static str, value: String) {
    if let Ok(value) = value.try_into() {
        response.headers_mut().insert(HeaderName::from_static(name), value);
    }
}

/// As draft-ietf-httpapi-ratelimit-headers writes them.
pub(super) fn set_quota(response: &mut Response, quota: Quota) {
    let (Quota { limit, remaining, reset_seconds, .. }, window) = (quota, Quota::WINDOW_SECONDS);
    set(response, "ratelimit-policy", format!(r#""default";q={limit};w={window}"#));
    set(response, "ratelimit", format!(r#""default";r={remaining};t={reset_seconds}"#));
}

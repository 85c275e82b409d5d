//! Lets in only the teacher's own browser.
//!
//! The secret is the first part of every path. It is no cookie, because a browser would send that
//! to every port of this computer, and so to other users' servers too.

use std::sync::Arc;

use axum::{
    extract::{Request, State},
    http::{HeaderName, HeaderValue, StatusCode, Uri, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use sha2::{Digest, Sha256};

use super::{address::WholeAddress, window::Window};

const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; \
                      img-src 'self' data:; connect-src 'self'; form-action 'self'; \
                      base-uri 'self'; frame-ancestors 'none'";

const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    // A link to another site must not carry the secret along.
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// Refuses the request, or passes it on without the secret in its path.
pub(super) async fn guard(
    State(window): State<Arc<Window>>,
    mut request: Request,
    next: Next,
) -> Response {
    let inner_address = without_secret(request.uri(), &window.base);
    let mut response = match inner_address.filter(|_| is_from_here(&request, window.port)) {
        Some(address) => {
            request
                .extensions_mut()
                .insert(WholeAddress(address.clone()));
            *request.uri_mut() = address;
            next.run(request).await
        }
        None => (StatusCode::FORBIDDEN, window.lang().say("window-refused")).into_response(),
    };
    for (name, value) in HEADERS {
        let header = response.headers_mut().entry(HeaderName::from_static(name));
        header.or_insert(HeaderValue::from_static(value));
    }
    response
}

fn without_secret(address: &Uri, base: &str) -> Option<Uri> {
    let (start, rest) = address
        .path_and_query()?
        .as_str()
        .split_at_checked(base.len())?;
    // Hashes are compared, so that the time taken tells nothing about the secret.
    if Sha256::digest(start) != Sha256::digest(base) {
        return None;
    }
    format!("/{rest}").parse().ok()
}

/// Whether the request names this server, and no other site's page sent it.
fn is_from_here(request: &Request, port: u16) -> bool {
    let headers = request.headers();
    let Some(host) = headers.get(header::HOST).and_then(|it| it.to_str().ok()) else {
        return false;
    };
    // A browser leaves out the default port.
    let (name, named_port) = host.split_once(':').unwrap_or((host, "80"));
    let is_own_host = matches!(name, "127.0.0.1" | "localhost") && named_port.parse() == Ok(port);
    let own_origin = format!("http://{host}");
    let mut origins = headers.get_all(header::ORIGIN).iter();
    is_own_host && origins.all(|origin| *origin == *own_origin)
}

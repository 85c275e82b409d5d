//! A static host for a folder, with no special headers.

use std::{
    future::IntoFuture,
    net::TcpListener,
    path::{Path, PathBuf},
    thread,
};

use axum::{
    Router,
    http::{
        HeaderValue, StatusCode, Uri,
        header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE},
    },
    response::{IntoResponse, Response},
};

/// A page that is asked for with this query gets the limits of a learning platform's frame.
pub const SANDBOXED: &str = "sandboxed";

/// Serves until the tests end. Gives its address, without a last `/`.
pub fn serve(folder: PathBuf) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let files = Router::new().fallback(async move |uri: Uri| answer(&folder, &uri));
    thread::spawn(move || {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let runtime = runtime.enable_all().build().unwrap();
        let _inside = runtime.enter();
        let listener = tokio::net::TcpListener::from_std(listener).unwrap();
        runtime.block_on(axum::serve(listener, files).into_future())
    });
    address
}

fn answer(folder: &Path, uri: &Uri) -> Response {
    let mut response = file(&folder.join(&uri.path()[1..]));
    if uri.query() == Some(SANDBOXED) {
        let sandbox = HeaderValue::from_static("sandbox allow-scripts");
        response
            .headers_mut()
            .insert(CONTENT_SECURITY_POLICY, sandbox);
    }
    response
}

fn file(path: &Path) -> Response {
    let is_script = path.extension().is_some_and(|ending| ending == "js");
    let kind = if is_script {
        "text/javascript"
    } else {
        "text/html"
    };
    match std::fs::read(path) {
        Ok(bytes) => ([(CONTENT_TYPE, kind)], bytes).into_response(),
        Err(_) => StatusCode::NOT_FOUND.into_response(),
    }
}

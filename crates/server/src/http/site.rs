//! The site's files, which are compiled into the program.

use axum::body::Body;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get};
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;

const PAGE: &str = "index.html";
/// The site asks for live games only from a page that has this, so a static host gets no request that fails.
const LIVE_MARK: &str = r#"<meta name="sinapsis-live">"#;

/// The folder may be missing, so that the crate's lints and tests need no site.
#[derive(rust_embed::Embed)]
#[folder = "../../dist"]
#[allow_missing = true]
struct Files;

pub fn service() -> MethodRouter {
    get(file).layer(CompressionLayer::new().quality(CompressionLevel::Precise(4)))
}

/// Browsers do only over HTTPS and on their own computer. The rest is gzipped as it is sent.
fn takes_brotli(headers: &HeaderMap) -> bool {
    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    accepted.is_some_and(|list| list.split(',').any(|encoding| encoding.trim() == "br"))
}

async fn file(uri: Uri, request_headers: HeaderMap) -> Response {
    let name = uri.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or(PAGE);
    // A mail filter may have encoded the `#` of a link.
    if let Some((page @ ("" | PAGE), fragment)) = name.split_once("%23") {
        return Redirect::temporary(&format!("./{page}#{fragment}")).into_response();
    }
    let Some(file) = Files::get(name) else {
        return (StatusCode::NOT_FOUND, "Not found\n").into_response();
    };
    let tag = format!("W/\"{}\"", hex::encode(&file.metadata.sha256_hash()[..12]));
    let is_cached = request_headers.get(header::IF_NONE_MATCH).is_some_and(|cached| *cached == tag);
    let content_type = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.into(),
    };
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::ETAG, tag),
        (header::CACHE_CONTROL, "no-cache".into()),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff".into()),
    ];
    if is_cached {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else if name == PAGE {
        let page = String::from_utf8_lossy(&file.data).replacen("</head>", &format!("{LIVE_MARK}</head>"), 1);
        (headers, page).into_response()
    } else if let Some(packed) = Files::get(&format!("{name}.br")).filter(|_| takes_brotli(&request_headers))
    {
        let encoding = [(header::CONTENT_ENCODING, "br"), (header::VARY, "accept-encoding")];
        (headers, encoding, Body::from(packed.data)).into_response()
    } else {
        (headers, Body::from(file.data)).into_response()
    }
}

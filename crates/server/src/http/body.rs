//! A request's JSON, whatever its content type says.

use std::time::Duration;

use axum::body::to_bytes;
use axum::extract::{FromRequest, Request};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tokio::time::timeout;

use crate::refusal::Refusal;

const TIMEOUT: Duration = Duration::from_secs(30);

pub struct Body<T, const MAX_BYTES: usize = 4096>(pub T);

impl<S: Sync, T: DeserializeOwned, const MAX_BYTES: usize> FromRequest<S> for Body<T, MAX_BYTES> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let bytes = timeout(TIMEOUT, to_bytes(request.into_body(), MAX_BYTES))
            .await
            .map_err(|_| Refusal::BadOption("the body did not arrive in time".into()))?
            .map_err(|_| Refusal::TooLong(format!("a body has at most {MAX_BYTES} bytes")))?;
        let object: Map<String, Value> =
            serde_json::from_slice(if bytes.is_empty() { b"{}" } else { &bytes })
                .map_err(|error| Refusal::BadOption(format!("the body is not a JSON object: {error}")))?;
        serde_path_to_error::deserialize(Value::Object(object))
            .map(Self)
            .map_err(|error| Refusal::BadOption(error.to_string()))
    }
}

//! Discord's HTTP API, through serenity's routes and request builder.
//!
//! serenity's own limiter is not used. It ignores a proxy, so a test could not run the code that
//! real Discord gets; it sleeps through a 429 for however long that asks; and it keeps a bucket
//! for every interaction for ever. Here there is one path, whatever the API root is.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Response;
use secrecy::{ExposeSecret, SecretString};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serenity::all::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::time::{Instant, sleep};

use super::pace::{Bucket, Pace};
use crate::metrics::Metrics;

const TIMEOUT: Duration = Duration::from_secs(10);
/// Pauses before further tries, for a call that somebody is waiting on.
const RETRIES: [Duration; 3] =
    [Duration::from_millis(100), Duration::from_millis(500), Duration::from_secs(2)];
const LONGEST_RETRY_WAIT: Duration = Duration::from_secs(10);
/// The code with which Discord's firewall refuses a request, whatever its channel.
const BLOCKED: u32 = 40333;

#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status}: {message} (code {code})")]
    Status { status: u16, code: u32, message: String },
    #[error("Discord asks for a pause of {:.1} s", .0.as_secs_f64())]
    Limited(Duration),
    #[error("no usable answer came from Discord: {0}")]
    Transport(String),
}

impl RestError {
    pub fn status(&self) -> Option<u16> {
        if let RestError::Status { status, .. } = self { Some(*status) } else { None }
    }

    /// Whether the channel or message is gone or forbidden, so that asking again only risks a ban.
    pub fn is_final(&self) -> bool {
        matches!(self.status(), Some(403 | 404))
    }

    /// Whether the fault is Discord's or the network's, so that the same request may yet work.
    pub fn is_passing(&self) -> bool {
        self.status().is_none_or(|status| status >= 500)
    }

    fn refusal(status: u16, ErrorBody { code, message, .. }: ErrorBody) -> RestError {
        // Taken for Discord's word, a proxy's bad hour would pause every server's daily card.
        if matches!((status, code), (403 | 404, 0 | BLOCKED)) {
            return RestError::Transport(format!("something on the way answered {status}"));
        }
        RestError::Status { status, code, message }
    }

    fn transport(error: reqwest::Error) -> RestError {
        // A URL may hold an interaction's token.
        RestError::Transport(format!("{:#}", anyhow::Error::from(error.without_url())))
    }
}

/// One request. It can be sent more than once.
#[derive(Clone)]
pub struct Call<'a> {
    method: LightMethod,
    route: Route<'a>,
    json: Option<String>,
    file: Option<CreateAttachment>,
    query: Option<Vec<(&'static str, String)>>,
}

impl<'a> Call<'a> {
    pub fn new(method: LightMethod, route: Route<'a>) -> Call<'a> {
        Call { method, route, json: None, file: None, query: None }
    }

    pub fn body(self, body: &impl Serialize, file: Option<CreateAttachment>) -> Call<'a> {
        Call { json: Some(serde_json::to_string(body).expect("builders serialize")), file, ..self }
    }

    pub fn query(self, query: Vec<(&'static str, String)>) -> Call<'a> {
        Call { query: Some(query), ..self }
    }

    fn request(&self) -> Request<'a> {
        let request = Request::new(self.route, self.method).params(self.query.clone());
        match self.file.clone() {
            None => request.body(self.json.clone().map(String::into_bytes)),
            Some(file) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![file]),
                payload_json: self.json.clone(),
                fields: Vec::new(),
            })),
        }
    }

    fn bucket(&self) -> Bucket {
        (self.route.ratelimiting_bucket(), self.method)
    }

    /// Answers to interactions are outside the bot's global limit.
    fn is_limited(&self) -> bool {
        !matches!(
            self.route,
            Route::InteractionResponse { .. }
                | Route::WebhookOriginalInteractionResponse { .. }
                | Route::WebhookFollowupMessages { .. }
        )
    }
}

pub struct Rest {
    client: reqwest::Client,
    authorization: SecretString,
    api_root: Option<String>,
    metrics: Arc<Metrics>,
    pace: Pace,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: String,
    retry_after: Option<f64>,
    global: bool,
}

impl Rest {
    pub fn new(
        token: &SecretString,
        api_root: Option<String>,
        metrics: Arc<Metrics>,
    ) -> Result<Rest, RestError> {
        let client = reqwest::Client::builder().timeout(TIMEOUT).pool_max_idle_per_host(32);
        let client = if api_root.is_some() { client.no_proxy() } else { client };
        Ok(Rest {
            client: client.build().map_err(RestError::transport)?,
            authorization: format!("Bot {}", token.expose_secret()).into(),
            api_root,
            metrics,
            pace: Pace::new(),
        })
    }

    /// The global limit is the bot's, not the process's, so each process takes a share of it.
    pub fn take_share(&self, share: f64) {
        self.pace.take_share(share);
    }

    pub(super) fn authorization(&self) -> &str {
        self.authorization.expose_secret()
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RestError> {
        json(&self.insist(&Call::new(LightMethod::Get, route)).await?)
    }

    /// Sends `call`, and again after a passing fault.
    pub(super) async fn insist(&self, call: &Call<'_>) -> Result<Vec<u8>, RestError> {
        self.insist_within(call, Duration::MAX).await
    }

    /// Like [`Self::insist`], but begins no further try after `time`.
    pub(super) async fn insist_within(
        &self,
        call: &Call<'_>,
        time: Duration,
    ) -> Result<Vec<u8>, RestError> {
        let began = Instant::now();
        for pause in RETRIES {
            let error = match self.send(call).await {
                Err(error) if error.is_passing() => error,
                settled => return settled,
            };
            let pause = if let RestError::Limited(wait) = error { wait } else { pause };
            if pause > LONGEST_RETRY_WAIT || began.elapsed() + pause > time {
                return Err(error);
            }
            sleep(pause).await;
        }
        self.send(call).await
    }

    /// Sends `call` once, within the rate limits.
    pub(super) async fn send(&self, call: &Call<'_>) -> Result<Vec<u8>, RestError> {
        if call.is_limited() {
            self.pace.turn(call.bucket()).await.map_err(RestError::Limited)?;
        }
        let request =
            call.request().build(&self.client, self.authorization(), self.api_root.as_deref());
        let request =
            request.map_err(|_| RestError::Transport("the request could not be built".into()))?;
        let response = request.send().await.map_err(RestError::transport);
        self.metrics
            .discord_answered(response.as_ref().ok().map(|response| response.status().as_u16()));
        let response = response?;
        let (status, retry_after) = (response.status(), seconds(&response, "retry-after"));
        if call.is_limited() && seconds(&response, "x-ratelimit-remaining") == Some(0.0) {
            self.pace.exhaust(call.bucket(), wait(seconds(&response, "x-ratelimit-reset-after")));
        }
        let bytes = response.bytes().await.map_err(RestError::transport)?;
        if status.is_success() {
            return Ok(bytes.into());
        }
        let body: ErrorBody = serde_json::from_slice(&bytes).unwrap_or_default();
        if status != reqwest::StatusCode::TOO_MANY_REQUESTS {
            return Err(RestError::refusal(status.as_u16(), body));
        }
        let pause = wait(body.retry_after.or(retry_after));
        // A 429 without Discord's own body is its firewall's, and covers every route.
        if body.global || body.retry_after.is_none() {
            self.pace.pause(pause);
        } else if call.is_limited() {
            self.pace.exhaust(call.bucket(), pause);
        }
        Err(RestError::Limited(pause))
    }
}

pub fn json<T: DeserializeOwned>(body: &[u8]) -> Result<T, RestError> {
    serde_json::from_slice(body).map_err(|error| RestError::Transport(error.to_string()))
}

fn seconds(response: &Response, header: &str) -> Option<f64> {
    response.headers().get(header)?.to_str().ok()?.parse().ok()
}

/// A second if Discord does not say, and never more than a day.
fn wait(seconds: Option<f64>) -> Duration {
    let stated = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    stated.unwrap_or(Duration::from_secs(1)).min(Duration::from_secs(86_400))
}

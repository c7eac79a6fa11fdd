//! Discord's HTTP API, through serenity's routes and request builder.
//!
//! serenity's own limiter is not used. It ignores a proxy, so a test could not run the code that
//! real Discord gets; it sleeps through a 429 for however long that asks; and it keeps a bucket
//! for every interaction for ever. Here there is one path, whatever the API root is.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::Response;
use secrecy::{ExposeSecret, SecretString};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serenity::all::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, RatelimitingBucket, Request, Route};
use tokio::time::{Instant, sleep, sleep_until};

use crate::metrics::Metrics;

const TIMEOUT: Duration = Duration::from_secs(10);
/// A tenth under <https://discord.com/developers/docs/topics/rate-limits#global-rate-limit>.
const REQUESTS_A_SECOND: f64 = 45.0;
/// Pauses before further tries, for a call that somebody is waiting on.
const RETRIES: [Duration; 3] =
    [Duration::from_millis(100), Duration::from_millis(500), Duration::from_secs(2)];
const LONGEST_RETRY_WAIT: Duration = Duration::from_secs(10);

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
    /// Keeps limited requests in their order of arrival.
    queue: tokio::sync::Mutex<()>,
    pace: Mutex<Pace>,
}

struct Pace {
    spacing: Duration,
    next_request: Instant,
    /// Routes that are used up, and until when.
    exhausted: HashMap<(RatelimitingBucket, LightMethod), Instant>,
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
        let spacing = Duration::from_secs_f64(1.0 / REQUESTS_A_SECOND);
        Ok(Rest {
            client: client.build().map_err(RestError::transport)?,
            authorization: format!("Bot {}", token.expose_secret()).into(),
            api_root,
            metrics,
            queue: tokio::sync::Mutex::default(),
            pace: Mutex::new(Pace {
                spacing,
                next_request: Instant::now(),
                exhausted: HashMap::new(),
            }),
        })
    }

    /// The global limit is the bot's, not the process's, so each process takes a share of it.
    pub fn take_share(&self, share: f64) {
        self.pace().spacing = Duration::from_secs_f64(1.0 / (REQUESTS_A_SECOND * share));
    }

    pub(super) fn authorization(&self) -> &str {
        self.authorization.expose_secret()
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RestError> {
        json(&self.insist(&Call::new(LightMethod::Get, route)).await?)
    }

    /// Sends `call`, and again after a passing fault.
    pub(super) async fn insist(&self, call: &Call<'_>) -> Result<Vec<u8>, RestError> {
        for pause in RETRIES {
            match self.send(call).await {
                Err(RestError::Limited(wait)) if wait <= LONGEST_RETRY_WAIT => sleep(wait).await,
                Err(RestError::Transport(_) | RestError::Status { status: 500.., .. }) => {
                    sleep(pause).await
                }
                settled => return settled,
            }
        }
        self.send(call).await
    }

    /// Sends `call` once, within the rate limits.
    pub(super) async fn send(&self, call: &Call<'_>) -> Result<Vec<u8>, RestError> {
        if call.is_limited() {
            self.wait_for_turn(call).await?;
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
            self.exhaust(call, wait(seconds(&response, "x-ratelimit-reset-after")));
        }
        let bytes = response.bytes().await.map_err(RestError::transport)?;
        if status.is_success() {
            return Ok(bytes.into());
        }
        let body: ErrorBody = serde_json::from_slice(&bytes).unwrap_or_default();
        if status != reqwest::StatusCode::TOO_MANY_REQUESTS {
            return Err(RestError::Status {
                status: status.as_u16(),
                code: body.code,
                message: body.message,
            });
        }
        let pause = wait(body.retry_after.or(retry_after));
        if body.global {
            let mut pace = self.pace();
            pace.next_request = pace.next_request.max(Instant::now() + pause);
        } else if call.is_limited() {
            self.exhaust(call, pause);
        }
        Err(RestError::Limited(pause))
    }

    async fn wait_for_turn(&self, call: &Call<'_>) -> Result<(), RestError> {
        let until =
            self.pace().exhausted.get(&(call.route.ratelimiting_bucket(), call.method)).copied();
        if let Some(wait) = until.and_then(|until| until.checked_duration_since(Instant::now())) {
            return Err(RestError::Limited(wait));
        }
        let _first_in_line = self.queue.lock().await;
        loop {
            let next_request = {
                let (mut pace, now) = (self.pace(), Instant::now());
                if pace.next_request <= now {
                    pace.next_request = now + pace.spacing;
                    return Ok(());
                }
                pace.next_request
            };
            sleep_until(next_request).await;
        }
    }

    fn exhaust(&self, call: &Call<'_>, wait: Duration) {
        let (mut pace, now) = (self.pace(), Instant::now());
        pace.exhausted.retain(|_, until| *until > now);
        pace.exhausted.insert((call.route.ratelimiting_bucket(), call.method), now + wait);
    }

    fn pace(&self) -> MutexGuard<'_, Pace> {
        self.pace.lock().unwrap_or_else(PoisonError::into_inner)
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

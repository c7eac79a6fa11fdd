//! Headless Chromium, driven through chromedriver's WebDriver API.
//!
//! Needs reqwest, serde_json, tempfile, and tokio with `io-util` and `process`.

#![allow(dead_code, reason = "each test binary that includes this file uses a part of it")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

pub const TAB: &str = "\u{E004}";
pub const ENTER: &str = "\u{E007}";
pub const DOWN: &str = "\u{E015}";

const PATIENCE: Duration = Duration::from_secs(30);
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --disable-dev-shm-usage --remote-debugging-pipe";

/// Every method that names an element waits for it, and panics if it never comes.
pub struct Browser {
    http: reqwest::Client,
    session: String,
    /// Chromium is attached by a pipe, so it ends when this does.
    _driver: Child,
    _profile: tempfile::TempDir,
}

fn on_path(names: &[&str]) -> Option<PathBuf> {
    let path = std::env::var_os("PATH")?;
    let mut candidates = std::env::split_paths(&path)
        .flat_map(|folder| names.iter().map(move |name| folder.join(name)));
    candidates.find(|file| file.is_file())
}

/// Chromium refuses to start its sandbox as root.
fn is_root() -> bool {
    std::process::Command::new("id")
        .arg("-u")
        .output()
        .is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

impl Browser {
    /// Without Chromium and chromedriver on the `PATH`, says that the test is skipped and returns
    /// `None`; but if `CI` is set, panics.
    pub async fn start() -> Option<Self> {
        let found = on_path(&["chromium", "chromium-browser", "google-chrome"])
            .zip(on_path(&["chromedriver"]));
        let Some((chromium, chromedriver)) = found else {
            assert!(
                std::env::var_os("CI").is_none(),
                "CI needs chromium and chromedriver on the PATH"
            );
            // Written directly, because the test harness hides what `eprintln!` prints.
            let notice = b"SKIPPED a browser test: chromium or chromedriver is not on the PATH\n";
            std::io::stderr().write_all(notice).unwrap();
            return None;
        };
        let profile = tempfile::tempdir().unwrap();
        let mut command = Command::new(chromedriver);
        let mut driver =
            command.arg("--port=0").stdout(Stdio::piped()).kill_on_drop(true).spawn().unwrap();
        let mut output = BufReader::new(driver.stdout.as_mut().unwrap()).lines();
        let port = loop {
            let line =
                output.next_line().await.unwrap().expect("chromedriver ended before it listened");
            if let Some((_, port)) = line.split_once("successfully on port ") {
                break port.trim_end_matches('.').to_owned();
            }
        };

        let mut args: Vec<_> = FLAGS.split_whitespace().map(str::to_owned).collect();
        args.push(format!("--user-data-dir={}", profile.path().display()));
        args.extend(is_root().then(|| "--no-sandbox".to_owned()));
        let wanted = json!({ "goog:chromeOptions": { "binary": chromium, "args": args } });
        let http = reqwest::Client::builder().no_proxy().timeout(2 * PATIENCE).build().unwrap();
        let session = format!("http://127.0.0.1:{port}/session");
        let mut browser = Self { http, session, _driver: driver, _profile: profile };
        let created =
            browser.post("", json!({ "capabilities": { "alwaysMatch": wanted } })).await.unwrap();
        browser.session = format!("{}/{}", browser.session, created["sessionId"].as_str().unwrap());
        browser.resize(1000, 800).await;
        Some(browser)
    }

    async fn call(&self, method: Method, path: &str, body: String) -> Result<Value, Value> {
        let response = self
            .http
            .request(method, format!("{}{path}", self.session))
            .body(body)
            .send()
            .await
            .unwrap();
        let succeeded = response.status().is_success();
        let value =
            serde_json::from_slice::<Value>(&response.bytes().await.unwrap()).unwrap()["value"]
                .take();
        if succeeded { Ok(value) } else { Err(value["message"].clone()) }
    }

    async fn post(&self, path: &str, body: Value) -> Result<Value, Value> {
        self.call(Method::POST, path, body.to_string()).await
    }

    async fn devtools(&self, command: &str, params: Value) {
        self.post("/goog/cdp/execute", json!({ "cmd": command, "params": params })).await.unwrap();
    }

    pub async fn open(&self, url: &str) {
        self.post("/url", json!({ "url": url })).await.unwrap();
    }

    pub async fn resize(&self, width: u32, height: u32) {
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.devtools("Emulation.setDeviceMetricsOverride", metrics).await;
    }

    pub async fn prefer_dark(&self) {
        let features = json!({ "features": [{ "name": "prefers-color-scheme", "value": "dark" }] });
        self.devtools("Emulation.setEmulatedMedia", features).await;
    }

    /// The value of a JavaScript expression.
    pub async fn eval(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
            .await
            .unwrap()
    }

    /// Waits until a JavaScript expression is truthy, and returns it.
    pub async fn wait_until(&self, expression: &str) -> Value {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let value = self.eval(&format!("({expression}) || null")).await;
            if !value.is_null() {
                return value;
            }
            assert!(
                Instant::now() < deadline,
                "never true: {expression}\n{}",
                self.eval("document.body.innerText").await
            );
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
    }

    /// Waits for an element that matches the selector and contains the text; of several, the last.
    pub async fn see(&self, selector: &str, text: &str) -> String {
        let (selector, text) = (json!(selector), json!(text));
        let search = format!(
            "[...document.querySelectorAll({selector})].findLast(e => e.textContent.includes({text}))"
        );
        let element = self.wait_until(&search).await;
        element
            .as_object()
            .and_then(|reference| reference.values().next()?.as_str())
            .unwrap()
            .to_owned()
    }

    pub async fn click(&self, selector: &str, text: &str) {
        let deadline = Instant::now() + PATIENCE;
        // The page may replace the element between finding and clicking it.
        while let Err(error) = self
            .post(&format!("/element/{}/click", self.see(selector, text).await), json!({}))
            .await
        {
            assert!(Instant::now() < deadline, "cannot click {selector} {text:?}: {error}");
        }
    }

    /// Types text and keys, such as [`ENTER`], into an element.
    pub async fn type_into(&self, selector: &str, keys: &str) {
        self.post(
            &format!("/element/{}/value", self.see(selector, "").await),
            json!({ "text": keys }),
        )
        .await
        .unwrap();
    }

    /// The errors in the console since the last call: exceptions, failed loads and CSP reports.
    pub async fn errors(&self) -> Vec<String> {
        let log = self.post("/se/log", json!({ "type": "browser" })).await.unwrap();
        let severe = log.as_array().unwrap().iter().filter(|entry| entry["level"] == "SEVERE");
        severe.map(|entry| entry["message"].to_string()).collect()
    }

    /// Saves `NAME.png` in the folder that `SCREENSHOTS` names, if it is set.
    pub async fn screenshot(&self, name: &str) {
        let Some(folder) = std::env::var_os("SCREENSHOTS") else { return };
        let base64 = self.call(Method::GET, "/screenshot", String::new()).await.unwrap();
        let png = self.eval(&format!("Array.from(atob({base64}), c => c.charCodeAt(0))")).await;
        let png: Vec<u8> = serde_json::from_value(png).unwrap();
        std::fs::write(Path::new(&folder).join(format!("{name}.png")), png).unwrap();
    }

    /// Closes the browser and waits for it, so that its profile can be removed.
    pub async fn quit(self) {
        self.call(Method::DELETE, "", String::new()).await.unwrap();
    }
}

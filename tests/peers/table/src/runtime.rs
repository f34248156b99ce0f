//! Lambda's Runtime API on loopback, for one function and one request at a time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::os::fd::AsFd;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::*;
use nix::poll::{PollFd, PollFlags, poll};
use nix::time::clock_getcpuclockid;
use nix::unistd::Pid;
use serde_json::{Value, json};

const PATIENCE_MS: u16 = 60_000;
/// About the length of the session token with which CloudFront signs a request.
const TOKEN_BYTES: usize = 900;

/// A running function.
pub struct Function {
    process: Child,
    listener: TcpListener,
    connections: Vec<BufReader<TcpStream>>,
    /// The connection on which the function waits for its next event.
    waiting: usize,
    event: Value,
}

impl Function {
    /// Starts `program`, and returns once it asks for an event.
    pub fn start(program: &str) -> Result<Self> {
        Self::start_with(program, &[])
    }

    /// The same, with more variables.
    pub fn start_with(program: &str, variables: &[(&str, String)]) -> Result<Self> {
        let mut event: Value = serde_json::from_str(include_str!("event.json"))?;
        event["headers"]["x-amz-security-token"] = json!("A".repeat(TOKEN_BYTES));
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let mut process = Command::new(program)
            .env_clear()
            .env("AWS_LAMBDA_RUNTIME_API", listener.local_addr()?.to_string())
            .env("AWS_LAMBDA_FUNCTION_NAME", "benchmark")
            .env("AWS_LAMBDA_FUNCTION_VERSION", "1")
            .env("AWS_LAMBDA_FUNCTION_MEMORY_SIZE", "128")
            .env("SUDOLINK_ORIGIN", "https://sudoku.example")
            .envs(variables.iter().cloned())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {program}"))?;
        let mut log = process.stdout.take().context("no log")?;
        thread::spawn(move || io::copy(&mut log, &mut io::sink()));
        let mut function = Self { process, listener, connections: Vec::new(), waiting: 0, event };
        function.waiting = function.receive("/next")?.0;
        Ok(function)
    }

    /// The body of the answer to a GET of `path`, which must be a 200.
    pub fn get(&mut self, path: &str) -> Result<Vec<u8>> {
        self.event["rawPath"] = json!(path);
        self.event["requestContext"]["http"]["path"] = json!(path);
        let head = "200 OK\r\nlambda-runtime-aws-request-id: 1\r\n\
                    lambda-runtime-deadline-ms: 9999999999999";
        self.send(self.waiting, head, &self.event.to_string())?;
        let (connection, reply) = self.receive("/response")?;
        self.send(connection, "202 Accepted", "")?;
        self.waiting = self.receive("/next")?.0;

        let reply: Value = serde_json::from_slice(&reply)?;
        ensure!(reply["statusCode"] == 200, "{path} gave status {}", reply["statusCode"]);
        let body = reply["body"].as_str().unwrap_or_default();
        let is_binary = reply["isBase64Encoded"] == true;
        Ok(if is_binary { BASE64_STANDARD.decode(body)? } else { body.into() })
    }

    /// All the CPU time that the process has had, in the kernel too, from before its `exec`.
    pub fn cpu_time(&self) -> Result<Duration> {
        Ok(clock_getcpuclockid(Pid::from_raw(self.process.id() as i32))?.now()?.into())
    }

    /// The most resident memory that the process has had, in bytes.
    pub fn peak_memory(&self) -> Result<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
        Ok(words.nth(1).context("no VmHWM")?.parse::<u64>()? * 1024)
    }

    fn send(&mut self, connection: usize, head: &str, body: &str) -> io::Result<()> {
        let message = format!("HTTP/1.1 {head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
        self.connections[connection].get_mut().write_all(message.as_bytes())
    }

    /// The connection and the body of the function's next call, which must be to `endpoint`.
    fn receive(&mut self, endpoint: &str) -> Result<(usize, Vec<u8>)> {
        let connection = self.ready_connection()?;
        let reader = &mut self.connections[connection];
        let mut lines = reader.lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let call = lines.next().context("the function hung up")?;
        ensure!(call.contains(endpoint), "expected {endpoint}, but got {call}");
        let lengths = lines.filter_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let mut body = vec![0; lengths.last().unwrap_or(0)];
        reader.read_exact(&mut body)?;
        Ok((connection, body))
    }

    fn ready_connection(&mut self) -> Result<usize> {
        loop {
            let streams = self.connections.iter().map(|reader| reader.get_ref().as_fd());
            let sockets = streams.chain([self.listener.as_fd()]);
            let mut polls: Vec<_> = sockets.map(|fd| PollFd::new(fd, PollFlags::POLLIN)).collect();
            poll(&mut polls, PATIENCE_MS)?;
            match polls.iter().position(|socket| socket.any() == Some(true)) {
                None => bail!("the function is silent"),
                Some(ready) if ready < self.connections.len() => return Ok(ready),
                Some(_) => self.connections.push(BufReader::new(self.listener.accept()?.0)),
            }
        }
    }
}

impl Drop for Function {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

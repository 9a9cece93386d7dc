//! A running driver, and the protocol that it speaks.
//!
//! A driver reads one request on each line. A request is a board, with `/` between its rows. A
//! space and a mode may follow: the name of a [`tiletrace_check::Leftover`] that the call is to
//! find, or `record`.
//!
//! It writes one reply once it has loaded the solution, and then one for each request. A reply is
//! the byte 0x1e, a [`tiletrace_check::Run`] in JSON, and a line end. The reply to `record` has a
//! `recording` too. All other output is what the solution printed.
//!
//! ```text
//! driver:   <0x1e>{"outcome":"ready","text":""}
//! command:  AA/AA
//! driver:   <0x1e>{"outcome":"count","text":"4"}
//! ```

use std::io::{self, PipeReader, Read, Write};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use tiletrace_check::MAX_PRINTED;

const REPLY_START: &[u8] = b"\x1e{\"outcome\":";
/// No reply is longer, even one with a recording.
const MAX_REPLY_BYTES: usize = 1 << 25;
/// Output is read in chunks of at most this size.
const MAX_CHUNK_BYTES: usize = 1 << 16;
/// Few chunks are read ahead, so that a flood of output waits in its pipe and not in our memory.
const MAX_QUEUED_CHUNKS: usize = 4;
/// How often a wait looks whether the user has pressed Ctrl-C.
const STOP_POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How often a process that has closed its output is asked whether it has exited.
const EXIT_POLL_INTERVAL: Duration = Duration::from_millis(1);

static IS_STOPPED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C end each wait, in place of ending the command. A driver is in a process group of
/// its own and does not hear Ctrl-C, so the command must live to kill it.
pub fn stop_on_interrupt() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| IS_STOPPED.store(true, Ordering::Relaxed))
}

/// What ends a wait.
pub enum Event {
    /// The JSON of a reply.
    Reply(String),
    Exited(Option<ExitStatus>),
    TimedOut,
    /// The user pressed Ctrl-C.
    Stopped,
}

/// Dropping it kills the process, and all that the process has started.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    input: Option<ChildStdin>,
    /// Standard output and standard error, as one stream.
    chunks: Receiver<Vec<u8>>,
    output: Output,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        command
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer);
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        Ok(Self {
            input: child.stdin().take(),
            child,
            chunks: read_in_background(reader),
            output: Output::default(),
        })
    }

    /// A failure to write is ignored: the process has gone, which [`Self::wait`] will report.
    pub fn send(&mut self, line: &str) {
        if let Some(input) = &mut self.input {
            let _ = input.write_all(format!("{line}\n").as_bytes());
        }
    }

    pub fn wait(&mut self, limit: Duration) -> Event {
        let deadline = Instant::now() + limit;
        loop {
            if let Some(reply) = self.output.take_reply() {
                return Event::Reply(reply);
            }
            if IS_STOPPED.load(Ordering::Relaxed) {
                return Event::Stopped;
            }
            let Some(time_left) = deadline.checked_duration_since(Instant::now()) else {
                return Event::TimedOut;
            };
            match self.chunks.recv_timeout(time_left.min(STOP_POLL_INTERVAL)) {
                Ok(chunk) => self.output.push(&chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => match self.child.try_wait() {
                    Ok(None) => thread::sleep(EXIT_POLL_INTERVAL),
                    Ok(Some(status)) => return Event::Exited(Some(status)),
                    Err(_) => return Event::Exited(None),
                },
            }
        }
    }

    /// The start of what was printed since the last call of this.
    pub fn take_printed(&mut self) -> String {
        self.output.take_printed()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Killing the group fails only if the whole group has already gone.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

/// A read from a pipe cannot be given a time limit, but a read from a channel can.
fn read_in_background(mut reader: PipeReader) -> Receiver<Vec<u8>> {
    let (sender, receiver) = sync_channel(MAX_QUEUED_CHUNKS);
    thread::spawn(move || {
        let mut buffer = vec![0; MAX_CHUNK_BYTES];
        while let Ok(length @ 1..) = reader.read(&mut buffer) {
            if sender.send(buffer[..length].to_vec()).is_err() {
                break;
            }
        }
    });
    receiver
}

/// Sorts a driver's output into its replies and what the solution printed.
#[derive(Default)]
struct Output {
    /// Bytes that may yet turn out to be a reply.
    pending: Vec<u8>,
    /// The first `MAX_PRINTED` bytes of the rest.
    printed: Vec<u8>,
}

impl Output {
    fn push(&mut self, chunk: &[u8]) {
        self.pending.extend(chunk);
    }

    /// The JSON of the next reply, once all of it has come.
    fn take_reply(&mut self) -> Option<String> {
        let mut windows = self.pending.windows(REPLY_START.len());
        let Some(start) = windows.position(|window| window == REPLY_START) else {
            // The last few bytes may be the first of a reply.
            self.trim_pending_to(REPLY_START.len());
            return None;
        };
        self.move_to_printed(start);
        let Some(end) = self.pending.iter().position(|&byte| byte == b'\n') else {
            self.trim_pending_to(MAX_REPLY_BYTES);
            return None;
        };
        let line: Vec<u8> = self.pending.drain(..=end).collect();
        let json = &line[1..];
        Some(String::from_utf8_lossy(json).into_owned())
    }

    fn take_printed(&mut self) -> String {
        self.trim_pending_to(0);
        let printed = std::mem::take(&mut self.printed);
        String::from_utf8_lossy(&printed).into_owned()
    }

    /// Counts all but the last `length` pending bytes as printed.
    fn trim_pending_to(&mut self, length: usize) {
        self.move_to_printed(self.pending.len().saturating_sub(length));
    }

    /// Counts the first `length` pending bytes as printed.
    fn move_to_printed(&mut self, length: usize) {
        let room = MAX_PRINTED - self.printed.len();
        self.printed.extend(self.pending.drain(..length).take(room));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REPLY: &str = "{\"outcome\":\"count\",\"text\":\"4\"}\n";

    #[test]
    fn a_reply_is_found_however_its_bytes_arrive() {
        let mut output = Output::default();
        let mut replies = Vec::new();
        for byte in format!("debug \x1e without a line end\x1e{REPLY}").bytes() {
            output.push(&[byte]);
            replies.extend(output.take_reply());
        }
        assert_eq!(replies, [REPLY]);
        assert_eq!(output.take_printed(), "debug \x1e without a line end");
    }

    #[test]
    fn a_flood_of_prints_is_cut_and_does_not_hide_the_reply() {
        let mut output = Output::default();
        output.push(format!("{}\x1e{REPLY}", "x".repeat(3 * MAX_PRINTED)).as_bytes());
        assert_eq!(output.take_reply().unwrap(), REPLY);
        assert_eq!(output.take_printed().len(), MAX_PRINTED);
    }
}

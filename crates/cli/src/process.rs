//! A driver's process, and all that it starts.
//!
//! A driver reads one board a line, with its rows joined by `/`, and then a space and the name of a
//! [`tiletrace_check::Leftover`] if the call is to find one, or `record`. It writes a reply once it
//! has loaded the solution, and one for each board: the byte 0x1e, a [`Run`] in JSON, and a line
//! end. All other output is what the solution printed. The reply to `record` has a `recording` too.

use std::io::{self, Read, Write};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use tiletrace_check::MAX_PRINTED;

const REPLY_MARK: &[u8] = b"\x1e{\"outcome\":";
/// No reply is longer, even one with a recording.
const MAX_REPLY_LENGTH: usize = 1 << 25;

/// Set by Ctrl-C, which a process in a group of its own does not hear.
pub static IS_STOPPED: AtomicBool = AtomicBool::new(false);

pub enum Event {
    Reply(String),
    Exited(Option<ExitStatus>),
    TimedOut,
    Stopped,
}

pub struct Process {
    child: Box<dyn ChildWrapper>,
    input: Option<ChildStdin>,
    output: Receiver<Vec<u8>>,
    /// Output that may yet turn out to be a reply.
    pending: Vec<u8>,
    printed: Vec<u8>,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let (mut reader, writer) = io::pipe()?;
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

        // Bounded, so that a flood of output waits in its pipe.
        let (sender, output) = sync_channel(4);
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                if sender.send(buffer[..length].to_vec()).is_err() {
                    break;
                }
            }
        });
        Ok(Self {
            input: child.stdin().take(),
            child,
            output,
            pending: Vec::new(),
            printed: Vec::new(),
        })
    }

    /// If the process has gone, `wait` says so.
    pub fn send(&mut self, line: &str) {
        if let Some(input) = &mut self.input {
            let _ = input.write_all(format!("{line}\n").as_bytes());
        }
    }

    pub fn wait(&mut self, limit: Duration) -> Event {
        let deadline = Instant::now() + limit;
        loop {
            if let Some(reply) = self.take_reply() {
                return Event::Reply(reply);
            }
            if IS_STOPPED.load(Ordering::Relaxed) {
                return Event::Stopped;
            }
            let Some(left) = deadline.checked_duration_since(Instant::now()) else {
                return Event::TimedOut;
            };
            match self
                .output
                .recv_timeout(left.min(Duration::from_millis(50)))
            {
                Ok(bytes) => self.pending.extend(bytes),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => match self.child.try_wait() {
                    Ok(None) => std::thread::sleep(Duration::from_millis(1)),
                    status => return Event::Exited(status.ok().flatten()),
                },
            }
        }
    }

    fn take_reply(&mut self) -> Option<String> {
        let mark = self
            .pending
            .windows(REPLY_MARK.len())
            .position(|window| window == REPLY_MARK);
        self.keep_as_printed(mark.unwrap_or(self.pending.len().saturating_sub(REPLY_MARK.len())));
        mark?;
        let Some(end) = self.pending.iter().position(|&byte| byte == b'\n') else {
            self.keep_as_printed(self.pending.len().saturating_sub(MAX_REPLY_LENGTH));
            return None;
        };
        let line: Vec<u8> = self.pending.drain(..=end).collect();
        Some(String::from_utf8_lossy(&line[1..]).into_owned())
    }

    fn keep_as_printed(&mut self, length: usize) {
        let room = MAX_PRINTED - self.printed.len();
        self.printed.extend(self.pending.drain(..length).take(room));
    }

    /// The start of what was printed since the last call.
    pub fn take_printed(&mut self) -> String {
        self.keep_as_printed(self.pending.len());
        String::from_utf8_lossy(&std::mem::take(&mut self.printed)).into_owned()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Ending the group fails only if the whole group has already gone.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

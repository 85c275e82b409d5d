//! The WebAssembly module. It answers each message with the next run that it needs, or a result.

mod check;
#[cfg(target_family = "wasm")]
mod exports;
mod host;
mod lacks;
mod python;
#[cfg(test)]
mod tests;
mod try_out;
mod unpack;
mod wire;

use std::{
    io,
    pin::Pin,
    task::{Context, Poll, Waker},
};

use self::{
    host::Host,
    wire::{Answer, Request},
};

/// A check or a try, which waits whenever it needs a run.
type Work = Pin<Box<dyn Future<Output = io::Result<Answer>>>>;

/// What the module remembers between two messages.
#[derive(Default)]
struct Conversation {
    host: Host,
    work: Option<Work>,
}

impl Conversation {
    /// Both are JSON.
    fn answer(&mut self, request: &[u8]) -> Vec<u8> {
        let answer = self.try_to_answer(request);
        let answer = answer.unwrap_or_else(|fault| Answer::Fault(fault.to_string()));
        serde_json::to_vec(&answer).unwrap_or_default()
    }

    fn try_to_answer(&mut self, request: &[u8]) -> io::Result<Answer> {
        match serde_json::from_slice(request)? {
            Request::Install => return Ok(Answer::Installation(python::installation())),
            Request::Check(order) => {
                self.host = Host::default();
                self.work = Some(Box::pin(check::check(order, self.host.clone())));
            }
            Request::Try(order) => {
                self.host = Host::default();
                self.work = Some(Box::pin(try_out::try_out(order, self.host.clone())));
            }
            Request::Observed(observation) => self.host.deliver(observation),
        }
        self.go_on()
    }

    fn go_on(&mut self) -> io::Result<Answer> {
        let unasked = || io::Error::other("no run was asked for");
        let mut work = self.work.take().ok_or_else(unasked)?;
        match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(answer) => answer,
            Poll::Pending => {
                self.work = Some(work);
                self.host.take_need().ok_or_else(unasked)
            }
        }
    }
}

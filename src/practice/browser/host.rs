//! Lets judging wait for a run that JavaScript makes.

use std::{cell::RefCell, future::poll_fn, rc::Rc, task::Poll};

use super::wire::{Answer, Observation, Run};

#[derive(Clone, Default)]
pub(super) struct Host(Rc<RefCell<Mailbox>>);

#[derive(Default)]
struct Mailbox {
    needed: Option<Run>,
    observed: Option<Observation>,
    cases_done: usize,
}

impl Host {
    pub(super) async fn run(&self, run: Run) -> Observation {
        self.0.borrow_mut().needed = Some(run);
        poll_fn(|_| match self.0.borrow_mut().observed.take() {
            Some(observation) => Poll::Ready(observation),
            None => Poll::Pending,
        })
        .await
    }

    pub(super) fn count_case(&self) {
        self.0.borrow_mut().cases_done += 1;
    }

    pub(super) fn take_need(&self) -> Option<Answer> {
        let mut mailbox = self.0.borrow_mut();
        Some(Answer::Needs {
            run: Box::new(mailbox.needed.take()?),
            done: mailbox.cases_done,
        })
    }

    pub(super) fn deliver(&self, observation: Observation) {
        self.0.borrow_mut().observed = Some(observation);
    }
}

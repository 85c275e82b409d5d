//! What JavaScript calls. Naming a symbol takes an `unsafe` attribute; no code here is unsafe.
//!
//! JavaScript writes a request at the address from `reserve`, calls `answer`, and reads the answer
//! at `address`.
#![allow(unsafe_code)]

use std::cell::RefCell;

use super::Conversation;

thread_local! {
    static MESSAGE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static CONVERSATION: RefCell<Conversation> = RefCell::default();
}

#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    MESSAGE.set(vec![0; length]);
    address()
}

/// Returns the answer's length.
#[unsafe(no_mangle)]
extern "C" fn answer() -> usize {
    let request = MESSAGE.take();
    MESSAGE.set(CONVERSATION.with_borrow_mut(|conversation| conversation.answer(&request)));
    MESSAGE.with_borrow(Vec::len)
}

#[unsafe(no_mangle)]
extern "C" fn address() -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| message.as_mut_ptr())
}

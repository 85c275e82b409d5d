//! Carries messages, with descriptors, between the judge and a launcher.

use std::{
    io::{self, IoSlice, IoSliceMut},
    mem::MaybeUninit,
    os::fd::{BorrowedFd, OwnedFd},
};

use rustix::{
    cmsg_space,
    io::retry_on_intr,
    net::{
        AddressFamily, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
        SendAncillaryMessage, SendFlags, SocketFlags, SocketType, recvmsg, sendmsg, socketpair,
    },
};

/// Room for a run's three pipes.
const DESCRIPTOR_SPACE: usize = cmsg_space!(ScmRights(3));
/// A long text travels in messages of this size, followed by `END_OF_TEXT`.
const CHUNK: usize = 32 << 10;
const END_OF_TEXT: &[u8] = b"\0";

pub(super) struct Message<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) descriptors: Vec<OwnedFd>,
}

pub(super) fn pair() -> io::Result<(OwnedFd, OwnedFd)> {
    Ok(socketpair(
        AddressFamily::UNIX,
        SocketType::SEQPACKET,
        SocketFlags::CLOEXEC,
        None,
    )?)
}

/// `bytes` must not be empty, which would read as a hang-up.
pub(super) fn send(socket: &OwnedFd, bytes: &[u8], descriptors: &[BorrowedFd]) -> io::Result<()> {
    let mut space = [MaybeUninit::uninit(); DESCRIPTOR_SPACE];
    let mut attached = SendAncillaryBuffer::new(&mut space);
    if !descriptors.is_empty() {
        attached.push(SendAncillaryMessage::ScmRights(descriptors));
    }
    let body = [IoSlice::new(bytes)];
    retry_on_intr(|| sendmsg(socket, &body, &mut attached, SendFlags::NOSIGNAL))?;
    Ok(())
}

/// The next message, or `None` once the other side has gone.
pub(super) fn receive<'a>(
    socket: &OwnedFd,
    buffer: &'a mut [u8],
) -> io::Result<Option<Message<'a>>> {
    let mut space = [MaybeUninit::uninit(); DESCRIPTOR_SPACE];
    let mut attached = RecvAncillaryBuffer::new(&mut space);
    let mut body = [IoSliceMut::new(buffer)];
    let received =
        retry_on_intr(|| recvmsg(socket, &mut body, &mut attached, RecvFlags::CMSG_CLOEXEC))?;

    let mut descriptors = Vec::new();
    for attachment in attached.drain() {
        if let RecvAncillaryMessage::ScmRights(rights) = attachment {
            descriptors.extend(rights);
        }
    }
    if received.bytes == 0 {
        return Ok(None);
    }
    let bytes = &buffer[..received.bytes];
    Ok(Some(Message { bytes, descriptors }))
}

/// Sends text of any length.
pub(super) fn send_long(socket: &OwnedFd, text: &[u8]) -> io::Result<()> {
    for chunk in text.chunks(CHUNK) {
        send(socket, chunk, &[])?;
    }
    send(socket, END_OF_TEXT, &[])
}

pub(super) fn receive_long(socket: &OwnedFd) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    let mut buffer = vec![0; CHUNK];
    while let Some(message) = receive(socket, &mut buffer)? {
        if message.bytes == END_OF_TEXT {
            return Ok(text);
        }
        text.extend_from_slice(message.bytes);
    }
    Err(io::ErrorKind::UnexpectedEof.into())
}

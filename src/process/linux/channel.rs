//! Messages with descriptors between the judge and a launcher.

use std::{
    io::{
        IoSlice, IoSliceMut, {self},
    },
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

const CHUNK: usize = 32 << 10;

pub(super) fn pair() -> io::Result<(OwnedFd, OwnedFd)> {
    Ok(socketpair(
        AddressFamily::UNIX,
        SocketType::SEQPACKET,
        SocketFlags::CLOEXEC,
        None,
    )?)
}

/// `bytes` is never empty, which would read as a hang-up.
pub(super) fn send(socket: &OwnedFd, bytes: &[u8], descriptors: &[BorrowedFd]) -> io::Result<()> {
    let mut space = [MaybeUninit::uninit(); cmsg_space!(ScmRights(3))];
    let mut control = SendAncillaryBuffer::new(&mut space);
    if !descriptors.is_empty() {
        control.push(SendAncillaryMessage::ScmRights(descriptors));
    }
    retry_on_intr(|| {
        sendmsg(
            socket,
            &[IoSlice::new(bytes)],
            &mut control,
            SendFlags::NOSIGNAL,
        )
    })?;
    Ok(())
}

/// The message's length and its descriptors, or `None` once the other side has gone.
pub(super) fn receive(
    socket: &OwnedFd,
    buffer: &mut [u8],
) -> io::Result<Option<(usize, Vec<OwnedFd>)>> {
    let mut space = [MaybeUninit::uninit(); cmsg_space!(ScmRights(3))];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    let message = retry_on_intr(|| {
        recvmsg(
            socket,
            &mut [IoSliceMut::new(buffer)],
            &mut control,
            RecvFlags::CMSG_CLOEXEC,
        )
    })?;
    let mut descriptors = Vec::new();
    for part in control.drain() {
        if let RecvAncillaryMessage::ScmRights(received) = part {
            descriptors.extend(received);
        }
    }
    Ok((message.bytes > 0).then_some((message.bytes, descriptors)))
}

/// Sends text of any length, closed by a lone NUL.
pub(super) fn send_long(socket: &OwnedFd, text: &[u8]) -> io::Result<()> {
    text.chunks(CHUNK)
        .chain([&b"\0"[..]])
        .try_for_each(|chunk| send(socket, chunk, &[]))
}

pub(super) fn receive_long(socket: &OwnedFd) -> io::Result<Vec<u8>> {
    let (mut text, mut chunk) = (Vec::new(), vec![0; CHUNK]);
    loop {
        let (length, _) = receive(socket, &mut chunk)?.ok_or(io::ErrorKind::UnexpectedEof)?;
        match &chunk[..length] {
            b"\0" => return Ok(text),
            part => text.extend_from_slice(part),
        }
    }
}

// The open exercise is in the address, so that Back, reloading and a teacher's link all work.

/** @param {Exercise | undefined} exercise Nothing is the list. */
function addressOf(exercise) {
  return `#${exercise?.name.split("/").map(encodeURIComponent).join("/") ?? ""}`;
}

function nameInAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}

/** @param {Exercise | undefined} exercise */
function putInAddress(exercise) {
  try {
    history.pushState(null, "", addressOf(exercise));
  } catch {
    // Some frames have no address of their own.
  }
}

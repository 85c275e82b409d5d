// Shows an exercise's statement and the files that come with it.

/**
 * @param {Details} details
 * @param {Words} words
 */
function showStatement({ statements, attachments }, words) {
  const place = element("statement");
  const statement = words.pick(statements);
  place.lang = statement?.language ?? words.lang;
  // The judge has made it inert.
  place.innerHTML = statement?.html ?? "";
  if (!statement && attachments.length === 0) {
    place.append(make("p", words.of("practice-no-statement"), "quiet"));
  }
  // Leaving the page would lose work that the browser has not saved.
  for (const link of place.querySelectorAll("a")) link.target = "_blank";

  element("attachments").replaceChildren();
  for (const { name, base64 } of attachments) {
    const button = make("button", name);
    button.prepend(element("download").children[0].cloneNode(true));
    button.addEventListener("click", async () => downloadFile(name, await bytesOfBase64(base64)));
    element("attachments").append(button);
  }
  elementOf("brief", HTMLDetailsElement).open = true;
  element("brief").scrollTop = 0;
}

// The page's address. Its query is the command line: "?seed=7&no-guides" is "--seed 7 --no-guides".

/** A page in a srcdoc or blob: frame has no address that could hold a query. */
export const hasAddress = !["about:", "blob:", "data:"].includes(location.protocol);

/** @param {string} flags */
function queryOf(flags) {
  const pairs = flags.split(" --").slice(1).map((flag) => flag.split(" ").map(encodeURIComponent).join("="));
  return `?${pairs.join("&").replaceAll("%2C", ",")}`;
}

// Safari allows 100 changes of address in 30 s. So they are rationed, by a token bucket.
const TOKEN_MS = 400, MOST_TOKENS = 20;
let flagsInAddress = "", bucketFullAt = 0, addressTimer = 0;

/** @param {string} flags */
export function setAddress(flags, atOnce = false) {
  clearTimeout(addressTimer);
  if (!hasAddress || flags === flagsInAddress) return;
  const wait = bucketFullAt - MOST_TOKENS * TOKEN_MS - performance.now();
  if (wait > 0 && !atOnce) return void (addressTimer = setTimeout(setAddress, wait, flags));
  bucketFullAt = Math.max(bucketFullAt, performance.now()) + TOKEN_MS;
  flagsInAddress = flags;
  history.replaceState(null, "", queryOf(flags));
}

// So the address can lag behind the scene. A page that closes then leaves a note for its reload, in the window's name.

/** @param {string} flags */
export function leaveNoteForReload(flags) {
  if (hasAddress && flags !== flagsInAddress) window.name = `${location.href} ${queryOf(flags)}`;
}

export function flagsOfLink() {
  const [address, query] = window.name.split(" "), reloaded = address === location.href;
  if (reloaded) window.name = "";
  return [...new Map(new URLSearchParams(reloaded ? query : location.search))].map(
    ([name, value]) => `--${name}${value && "="}${value}`);
}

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

// So the address can lag behind the scene, and a reload opens the address as it was when the reload began.
// A page that closes therefore leaves a note of its scene, which a reload reads in place of the address.

/** @param {string} note @returns {string | null} The note that this one replaces. */
function swapNote(note) {
  if (window !== top) return null; // frames share their storage, and would read each other's notes
  try {
    const previous = sessionStorage.getItem(location.pathname);
    sessionStorage.setItem(location.pathname, note);
    return previous;
  } catch {
    return null; // a browser that blocks cookies has no storage
  }
}

/** @param {string} flags */
export function leaveNoteForReload(flags) {
  swapNote(queryOf(flags));
}

export function flagsOfLink() {
  const note = swapNote("");
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const query = note && arrival?.type === "reload" ? note : location.search;
  return [...new Map(new URLSearchParams(query))].map(([name, value]) => `--${name}${value && "="}${value}`);
}

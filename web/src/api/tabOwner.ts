/**
 * A browser's tabs share one cookie, and a shop's staff share one browser. So each tab belongs to
 * the person whom it first showed, and is emptied once the browser is no longer theirs.
 */

// In local storage, the last to sign in, until they sign out. In session storage, this tab's owner.
const STORED = "skillnet.person";

// Also kept here, so that the last requests of a tab that is being emptied still name its owner.
let owner = sessionStorage.getItem(STORED);
let clearing = false;

export function tabOwner(): string | null {
  return owner;
}

/** Gives this tab and the browser to a person. What anybody else typed here is dropped. */
export function claimTab(userId: string): void {
  if (clearing) return;
  if (owner && owner !== userId) sessionStorage.clear();
  owner = userId;
  sessionStorage.setItem(STORED, userId);
  localStorage.setItem(STORED, userId);
}

/** A fresh page leaves nothing of this person, in memory or in drafts, for the next. */
export function clearTab(): void {
  if (clearing) return;
  clearing = true;
  document.body.style.display = "none";
  sessionStorage.clear();
  location.replace("/");
}

export function clearEveryTab(): void {
  localStorage.removeItem(STORED);
  clearTab();
}

const ownerHasLeft = () => owner !== null && owner !== localStorage.getItem(STORED);

/** Call before the router reads the address. */
export function followOtherTabs(): void {
  if (ownerHasLeft()) {
    // The browser had unloaded this tab. A link that was just followed is the new person's own.
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (load?.type !== "navigate") history.replaceState(null, "", "/");
    sessionStorage.clear();
    owner = null;
  }
  // A tab that sleeps hears of no change to the storage, so it looks again as it is shown.
  for (const event of ["storage", "visibilitychange", "pageshow"]) {
    addEventListener(event, () => ownerHasLeft() && clearTab());
  }
  // The Back button can bring back the page that was hidden, with all that it held.
  addEventListener("pageshow", () => clearing && location.replace("/"));
}

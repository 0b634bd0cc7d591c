const DESTINATION = "skillnet.sso.destination";
const TRIAL = "skillnet.sso.trial";

/** Leaves the app for the provider. `destination` is the screen to open on coming back. */
export function leaveFor(url: string, destination: string, { trial = false } = {}): void {
  sessionStorage.setItem(TRIAL, String(trial));
  sessionStorage.setItem(DESTINATION, destination);
  location.assign(url);
}

export function tripDestination(): string {
  return sessionStorage.getItem(DESTINATION) ?? "/";
}

/** Whether an admin left to test settings that are not saved yet. */
export function wasTrial(): boolean {
  return sessionStorage.getItem(TRIAL) === "true";
}

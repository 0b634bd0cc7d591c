const DESTINATION = "skillnet.sso.destination";

/** Leaves the app for the provider. `destination` is the screen to open on coming back. */
export function leaveFor(url: string, destination: string): void {
  sessionStorage.setItem(DESTINATION, destination);
  location.assign(url);
}

export function tripDestination(): string {
  return sessionStorage.getItem(DESTINATION) ?? "/";
}

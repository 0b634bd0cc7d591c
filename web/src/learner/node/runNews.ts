import { useEffect } from "react";
import { refresh } from "../../api/client";

const CHANNEL = "skillnet.check";

/** A run has begun or ended: this tab and the others read again whether the lesson is open. */
export function announceRun(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** A window that stands beside the check never gets the focus, and so would never look again. */
export function useRunNews(): void {
  useEffect(() => {
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = () => void refresh();
    return () => channel.close();
  }, []);
}

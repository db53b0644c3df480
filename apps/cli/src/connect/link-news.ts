import type { SocketState } from "@wakeline/wire/relay/socket";

/** An `onState` that tells only of a working link being lost, and of its coming back. */
export function onLinkChange(changed: (isUp: boolean) => void): (state: SocketState) => void {
  let last: SocketState | undefined;
  return (state) => {
    if ((last === "open" && state === "lost") || (last === "lost" && state === "open")) changed(state === "open");
    if (state !== "connecting") last = state;
  };
}

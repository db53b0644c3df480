import type { SocketError, SocketState } from "@wakeline/wire/relay/socket";

/** An `onState` that tells only of a working link being lost, and of its coming back. */
export function onLinkChange(
  changed: (isUp: boolean, why?: string) => void,
): (state: SocketState, error?: SocketError) => void {
  let last: SocketState | undefined;
  return (state, error) => {
    if ((last === "open" && state === "lost") || (last === "lost" && state === "open"))
      changed(state === "open", error?.message);
    if (state !== "connecting") last = state;
  };
}

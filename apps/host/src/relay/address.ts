import { isLoopback, RelayError } from "@wakeline/wire";

const invalid = (message: string) => new RelayError({ reason: "invalid", message });

/** Why a relay's address may not be used, if it may not. */
export function addressRefusal(address: string, { allowPlainHttp = false } = {}): RelayError | undefined {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol))
    return invalid("The relay's address must begin with http:// or https://.");
  if (url.protocol === "https:" || allowPlainHttp || isLoopback(url.hostname)) return undefined;
  return invalid(`${url.origin} would get the token and transcripts unencrypted. Use https://, or --allow-plain-http.`);
}

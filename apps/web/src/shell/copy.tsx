import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { useText } from "../language/text.ts";

/** Absent where the browser gives no clipboard: on plain HTTP, away from this machine. */
export function CopyButton({ value }: { value: string }) {
  const text = useText();
  const [copied, setCopied] = useState(false);
  if (!isSecureContext) return null;
  const label = copied ? text.copied : text.copy;
  return (
    <button
      type="button"
      className="icon-button copy"
      aria-label={label}
      title={label}
      onClick={() => navigator.clipboard.writeText(value).then(() => setCopied(true))}
      onBlur={() => setCopied(false)}
      onPointerLeave={() => setCopied(false)}
    >
      {copied ? <Check /> : <Copy />}
    </button>
  );
}

export function Command({ children }: { children: string }) {
  return (
    <div className="command">
      <code>{children}</code>
      <CopyButton value={children} />
    </div>
  );
}

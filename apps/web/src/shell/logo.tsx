/** On a 32-unit square. The tab's icon draws it too. */
export const WAKE_PATH = "M5 16c2.5 0 2.5-7 5-7s2.5 14 5 14 2.5-9.5 5-9.5S22.5 16 27 16";

export function Logo() {
  return (
    <svg className="logo" viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="8" />
      <path d={WAKE_PATH} />
    </svg>
  );
}

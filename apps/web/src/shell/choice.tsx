import { useId } from "react";

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  /** Each value with its name, in the order shown. */
  options: Readonly<Record<Value, string>>;
  onChange: (value: Value) => void;
}

/** One of a few values, as a row of radio buttons. */
export function Choice<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <div className="choice" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {options[option]}
        </label>
      ))}
    </div>
  );
}

export const isOneOf = <Value extends string>(options: Record<Value, unknown>, value: unknown): value is Value =>
  typeof value === "string" && Object.hasOwn(options, value);

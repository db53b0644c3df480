import { useSyncExternalStore } from "react";

/** A value that lives outside React. */
export interface Store<Value> {
  readonly get: () => Value;
  readonly set: (value: Value) => void;
  readonly subscribe: (changed: () => void) => () => void;
}

export function createStore<Value>(initial: Value): Store<Value> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const changed of listeners) changed();
    },
    subscribe(changed) {
      listeners.add(changed);
      return () => listeners.delete(changed);
    },
  };
}

export const useStore = <Value>(store: Store<Value>): Value =>
  useSyncExternalStore(store.subscribe, store.get, store.get);

/** Redraws only when the picked part changes. */
export const usePart = <Value, Part>(store: Store<Value>, pick: (value: Value) => Part): Part => {
  const part = () => pick(store.get());
  return useSyncExternalStore(store.subscribe, part, part);
};

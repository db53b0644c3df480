import picocolors from "picocolors";

/** Colour for scripted output, whatever the terminal. */
export const { bold, cyan, dim, green, red, yellow } = picocolors.createColors(true);

export const lines = (...texts: string[]): string => texts.join("\n");

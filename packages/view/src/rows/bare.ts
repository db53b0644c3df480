/** A lone "." is what an agent writes when a notice needs no answer. Anything else may be meant, "·" included. */
export const isBareAgentText = (text: string): boolean => text.trim() === ".";

export const hasNothingToSay = (text: string): boolean => text.trim() === "" || isBareAgentText(text);

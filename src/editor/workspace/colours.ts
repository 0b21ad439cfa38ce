const colours = new Map<string, string>();

/** Blockly needs a colour's value, where the theme has a variable. */
export function themeColour(name: string): string {
  const colour = colours.get(name) ?? getComputedStyle(document.documentElement).getPropertyValue(`--blocks-${name}`);
  colours.set(name, colour);
  return colour.trim();
}

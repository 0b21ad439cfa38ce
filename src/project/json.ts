const STRING_OR_NOT_FINITE = /"(?:[^"\\]|\\.)*"|-?Infinity|NaN/gs;

function attempt(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Gives nothing for what is not JSON. Scratch 2 wrote NaN and Infinity bare, and as text they mean the same. */
export function parseJson(bytes: Uint8Array | undefined): unknown {
  const text = new TextDecoder().decode(bytes);
  const quoted = () => text.replace(STRING_OR_NOT_FINITE, (found) => (found.startsWith('"') ? found : `"${found}"`));
  return attempt(text) ?? (/Infinity|NaN/.test(text) ? attempt(quoted()) : undefined);
}

let context: AudioContext | undefined;

/** The page's one audio output. A browser keeps it silent until the user has clicked or typed. */
export function audioOutput(): AudioContext {
  context ??= new AudioContext();
  if (context.state === 'suspended') void context.resume();
  return context;
}

let probe: () => boolean = () => false;

/** Lets the workspace, which loads later than the shell, say when it needs the keyboard. */
export function answerKeyQueries(answer: () => boolean): () => void {
  probe = answer;
  return () => {
    probe = () => false;
  };
}

/** Whether a key press is meant for the blocks editor, and so not for the game. */
export const workspaceHasKeys = (): boolean => probe();

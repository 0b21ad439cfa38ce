interface Keeper {
  hasKeys(): boolean;
  settle(): void;
}

let keeper: Keeper | undefined;

/** Lets the workspace, which loads later than the shell, say when it needs the keyboard. */
export function answerKeyQueries(answers: Keeper): () => void {
  keeper = answers;
  return () => {
    keeper = undefined;
  };
}

/** Whether a key press is meant for the blocks editor, and so not for the game. */
export const workspaceHasKeys = (): boolean => keeper?.hasKeys() ?? false;

/** Ends what the keyboard has begun there: typing in a slot, a menu, a move. */
export const settleWorkspace = (): void => keeper?.settle();

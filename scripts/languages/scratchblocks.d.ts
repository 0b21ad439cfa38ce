declare module 'scratchblocks/syntax/commands.js' {
  const commands: readonly { readonly id?: string; readonly spec: string; readonly category: string }[];
  export default commands;
}

/** A store besides the projects that takes part in a backup. `parts.ts` lists them. */
export interface BackupPart {
  /** Its folder in the backup. Never changes. */
  readonly folder: string;
  /** Its files by name, one of which states their format. Empty when it holds nothing. */
  backUp(): Promise<ReadonlyMap<string, Uint8Array>>;
  /** Adds what the device lacks and overwrites nothing, so twice is the same as once. Throws for what it cannot take. */
  restore(files: ReadonlyMap<string, Uint8Array>): Promise<void>;
}

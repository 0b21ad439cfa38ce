import { fileURLToPath } from 'node:url';
import { STARTERS } from '../projects/index.ts';
import { folderFiles } from '../projects/shared/folder.ts';
import { writeFolder } from '../src/cli/files.ts';

const only = process.argv.slice(2);
for (const { id, folder, build } of STARTERS) {
  if (!folder || (only.length > 0 && !only.includes(id))) continue;
  writeFolder(fileURLToPath(new URL(`../projects/${folder}`, import.meta.url)), folderFiles(build()));
  console.log(`Wrote projects/${folder}`);
}

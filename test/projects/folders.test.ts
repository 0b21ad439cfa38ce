import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STARTERS } from '../../projects/index.ts';
import { folderFiles } from '../../projects/shared/folder.ts';

test.each(STARTERS.filter(({ folder }) => folder))('projects/$folder is what "npm run projects" writes', (starter) => {
  for (const [name, bytes] of folderFiles(starter.build())) {
    expect(readFileSync(`projects/${starter.folder}/${name}`).equals(bytes), name).toBe(true);
  }
});

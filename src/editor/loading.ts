import starters from 'virtual:starters';
import { defineMessages } from '../i18n/messages.ts';
import { isZip } from '../project/archive.ts';
import type { Project } from '../project/model.ts';
import { openFiles, openProject } from '../project/open.ts';
import { Refusal } from '../project/refusal.ts';
import { fetchFile } from './files/fetch-file.ts';
import { bytesOf, withoutExtension } from './files/transfer.ts';
import { newProject } from './library/new-project.ts';
import type { Origin } from './origin.ts';
import { refuseMissingPart } from './problems.ts';
import type { Card } from './storage/database.ts';
import { readProject } from './storage/shelf.ts';

const text = defineMessages('loading', {
  untitled: 'My project',
  noStarter: 'There is no starter project called “{id}”.',
  noStorage: 'Thaler cannot read the projects in this browser.',
});

export interface Loaded {
  readonly project: Project;
  /** What was repaired or left out, a sentence each. */
  readonly notices: readonly string[];
  readonly name: string;
  /** Set when it came from this device's storage. */
  readonly card?: Card;
}

/** Every file that a user opens, drops or links to comes through here. Its bytes decide what it is. */
async function readFile(bytes: Uint8Array, fileName: string): Promise<Loaded> {
  const karel = isZip(bytes) ? undefined : await import('./karel/opening.ts').catch(refuseMissingPart);
  const opened = (await karel?.openWorld(bytes)) ?? openProject(bytes);
  return { ...opened, name: withoutExtension(fileName) || text('untitled') };
}

function fileNameIn(address: string): string {
  const last = new URL(address, location.href).pathname.split('/').at(-1) ?? '';
  try {
    return decodeURIComponent(last);
  } catch {
    return last;
  }
}

export async function load(origin: Origin): Promise<Loaded> {
  switch (origin.kind) {
    case 'new':
      return { project: newProject(), notices: [], name: text('untitled') };
    case 'file':
      return readFile(await bytesOf(origin.file), origin.file.name);
    case 'link':
      return readFile(await fetchFile(origin.address), fileNameIn(origin.address));
    case 'starter': {
      const starter = starters.find(({ id }) => id === origin.id);
      if (!starter) throw new Refusal(text('noStarter', { id: origin.id }));
      return { ...openProject(await fetchFile(starter.file)), name: starter.title };
    }
    case 'stored': {
      const { card, files } = await readProject(origin.id).catch((error: unknown) => {
        throw error instanceof Refusal ? error : new Refusal(text('noStorage'));
      });
      return { ...openFiles(files), name: card.name, card };
    }
  }
}

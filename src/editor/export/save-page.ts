import { defineMessages } from '../../i18n/messages.ts';
import { browserResources, download as fetchBytes } from '../../stage/resources.ts';
import type { Desk } from '../desk.ts';
import { authorsVersion } from '../edits/exercise.ts';
import { packProject } from '../files/packing.ts';
import { download } from '../files/transfer.ts';
import { refuseMissingPart } from '../problems.ts';
import { toast } from '../ui/toast.tsx';
import { writePage } from './page.ts';

const text = defineMessages('savePage', {
  packing: 'Packing your project…',
  saved: 'Saved as one web page. It plays in a browser with no internet, and Thaler can open it again.',
  starter: 'Saved as one web page. It holds the starter alone, without the solution or the checks.',
  solution: 'Saved as one web page. It holds the solution, which anyone can read by opening the page in Thaler.',
});

export async function savePage({ session, name }: Desk): Promise<void> {
  const project = session.snapshot();
  const withdraw = toast(text('packing'));
  const sources = { ...browserResources, save: packProject, siteFile: (file: string) => fetchBytes(`./${file}`) };
  const page = await writePage(project, name.peek(), sources).catch(refuseMissingPart).finally(withdraw);
  download(page, name.peek(), 'html');
  toast(text(authorsVersion(project) ?? 'saved'));
}

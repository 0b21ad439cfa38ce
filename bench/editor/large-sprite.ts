import type { Target } from '../../src/project/model.ts';
import { bareBlocklyCost } from './bare-blockly.ts';
import { Editor } from './editor.ts';
import { compared, type Figure, median } from './figure.ts';
import { blocksIn, SMALL } from './projects.ts';
import { Tab } from './tab.ts';

const DRAGS = 5;

export interface Subject {
  readonly site: string;
  /** A file that opens with the small sprite. */
  readonly path: string;
  readonly large: Target;
}

export async function openSubject(tab: Tab, { site, path }: Subject): Promise<Editor> {
  const editor = new Editor(tab);
  await editor.visit(site);
  await editor.open(path);
  await editor.settle();
  return editor;
}

async function dragCosts(editor: Editor) {
  const { offered, second } = await editor.grips();
  const costOf = async (from: typeof second, to: typeof second) => {
    const costs: number[] = [];
    for (let round = 0; round < DRAGS; round++) {
      costs.push(await editor.tab.cost(() => editor.drag(from, to)));
      // This fails if the drag changed nothing.
      await editor.press('Undo');
    }
    return median(costs);
  };
  return {
    block: await costOf(offered, second),
    stack: await costOf(second, { x: second.x + 160, y: second.y + 120 }),
  };
}

export async function measureLargeSprite(subject: Subject, slowdown: number): Promise<Figure[]> {
  const { large } = subject;
  const bare = await Tab.use((tab) => bareBlocklyCost(tab, large.scripts, slowdown));
  const { first, inSmall, inLarge } = await Tab.use(async (tab) => {
    const editor = await openSubject(tab, subject);
    await tab.slowDown(slowdown);
    const cost = await tab.cost(() => editor.select(large.name));
    await editor.settle();
    const costs = await dragCosts(editor);
    await editor.select(SMALL);
    await editor.settle();
    return { first: cost, inLarge: costs, inSmall: await dragCosts(editor) };
  });
  const drag = (measure: string, kind: 'block' | 'stack'): Figure => ({
    measure,
    slowdown,
    result: compared(inLarge[kind], inSmall[kind]),
    target: 'at most 2',
    holds: inLarge[kind] <= 2 * inSmall[kind],
  });
  return [
    {
      measure: `first scripts of ${blocksIn(large.scripts)} blocks / bare Blockly`,
      slowdown,
      result: compared(first, bare),
      target: 'at most 0.33',
      holds: first <= bare / 3,
    },
    drag('drag of a new block, large / small sprite', 'block'),
    drag('drag of a whole stack, large / small sprite', 'stack'),
  ];
}

import { AxeBuilder } from '@axe-core/playwright';
import { openPage } from '../stage/page.ts';
import { expect, test } from './support/blocks.ts';
import { Keys } from './support/keys.ts';

const PLAYER = '<script type="module" src="player.js"></script><thaler-player src="project.sb3"></thaler-player>';

test('the player describes its sprites, announces speech but not every frame of it, and asks', async ({ page }) => {
  await openPage(
    page,
    'embed.html',
    PLAYER,
    `when flag clicked
    go to x: (-30) y: (40)
    create clone of (myself v)
    point in direction (180)
    show variable [count v]
    repeat (45)
    change [count v] by (1)
    say (count)
    move (0) steps
    end

    when [a v] key pressed
    ask [Who?] and wait`,
  );
  const [stage, news] = [page.getByRole('group', { name: 'Stage' }), page.locator('.thaler-news')];
  await expect(stage).toHaveAccessibleDescription(/Main is at x 0, y 0, points in direction 90 and wears “\w+”\./);
  const heard = await news.evaluateHandle((region) => {
    const sentences = [];
    new MutationObserver(() => sentences.push(region.textContent)).observe(region, { childList: true });
    return sentences;
  });
  await page.getByRole('button', { name: 'Go' }).click();
  await expect(news).toHaveText('Main says: 45');
  expect((await heard.jsonValue()).length).toBeLessThan(15);
  await expect(stage).toHaveAccessibleDescription(
    /x -30, y 40, points in direction 180 .* It has 1 clone, with 1 showing\. One is at x -30, y 40\./,
  );
  await expect(page.getByRole('group', { name: 'count' })).toContainText('45');
  await page.keyboard.press('a');
  await expect(page.getByRole('textbox', { name: 'Who?' })).toBeFocused();
  expect((await new AxeBuilder({ page }).include('thaler-player').analyze()).violations).toEqual([]);
});

test.describe('in German', () => {
  test.use({ locale: 'de' });

  test('blocks, slots and Karel’s world have German names', async ({ page, editor, blocks }) => {
    const keys = new Keys(page);
    await page.goto('./#starter=karel');
    await expect(blocks.offered('procedures_call')).toBeVisible();
    await keys.reach(editor.stage, 'F6');
    await keys.press('Tab', 'ArrowUp');
    await expect(keys.focused).toHaveAccessibleName('Karels Welt');
    await expect(keys.focused).toHaveText('Allee 1, Straße 2. Wände: Westen.');

    await keys.reach(page.getByRole('region', { name: 'Palette' }), 'Shift+F6');
    await keys.press('h');
    await keys.activate(blocks.offered('motion_movesteps'), 'ArrowDown');
    await keys.press('Enter');
    await expect(keys.focused).toHaveAccessibleName(/gehe, 10, er Schritt/);
    await keys.press('ArrowRight');
    await expect(keys.focused).toHaveAccessibleName(/Zahl: 10/);
  });
});

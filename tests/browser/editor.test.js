// A file and line open in the reader's editor.

import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT, folder, go, known, open, record, region, report } from './support.js';

const FILES = { 'App\\page': 'src/a b&c#<img src=x>?.php', 'App\\other': '//server/share/../x.php' };
const path = known({ 'App\\page;App\\other': { wt: 10 } }, { root: '/var/www' });
const file = JSON.parse(readFileSync(path));
file.functions.forEach(row => (row[1] = FILES[row[0]] ?? row[1]));
writeFileSync(path, JSON.stringify(file));

const link = page => page.locator('.place a');

async function choose(page, editor, local) {
    await page.getByRole('combobox').selectOption(editor);
    await page.getByLabel('Folder on this computer').fill(local);
    await page.getByRole('button', { name: 'Save' }).click();
}

test('the first click asks for the editor and the folder, and the browser remembers them', async t => {
    const page = await open(t, `${report([path])}#fn=App%5Cpage`);
    assert.equal(await link(page).textContent(), `${FILES['App\\page']}:7`);
    // The test notes where a link leads, and starts no editor.
    await page.evaluate(() =>
        addEventListener('click', event => {
            const followed = !event.defaultPrevented && event.target.closest('a');
            document.body.dataset.opened = followed ? followed.getAttribute('href') : document.body.dataset.opened;
            return followed && event.preventDefault();
        }),
    );
    await link(page).click();
    await choose(page, 'VS Code', 'C:\\My shop\\');
    const inCode = 'vscode://file/C:/My%20shop/src/a%20b%26c%23%3Cimg%20src%3Dx%3E%3F.php:7';
    assert.equal(await page.locator('body').getAttribute('data-opened'), inCode);
    await page.reload();
    assert.equal(await link(page).getAttribute('href'), inCode);

    await page.getByRole('button', { name: 'Editor' }).click();
    await choose(page, 'PhpStorm', '');
    const query = async () => [...new URL(await link(page).getAttribute('href')).searchParams.values()];
    assert.deepEqual(await query(), [`/var/www/${FILES['App\\page']}`, '7']);
    await go(page, 'fn=App%5Cother');
    assert.deepEqual(await query(), ['/server/x.php', '7']);
});

test('the lines that ran a statement are links, and show whole in a narrow window', async t => {
    const script = join(folder, 'AControllerWithAVeryLongNameIndeed.php');
    copyFileSync(join(ROOT, 'examples/n-plus-one.php'), script);
    const url = `${report([record(script, { flags: 'stacks,io' })])}#view=waiting&fn=main()`;
    const page = await open(t, url, { viewport: { width: 1150, height: 700 } });
    const overflows = await region(page, 'N+1 patterns')
        .locator('td:has(a[data-line])')
        .evaluateAll(cells => cells.map(cell => cell.scrollWidth > cell.clientWidth));
    assert.deepEqual([...new Set(overflows)], [false]);
});

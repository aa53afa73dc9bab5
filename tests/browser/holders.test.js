// What keeps the memory: the list, the tree, and a comparison.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT, folder, open, region, report } from './support.js';

const sample = join(ROOT, 'tests/format/version-1/holders.xprof');
const paths = card => card.locator('td.holder').allTextContents();
const steps = card => card.locator('.branch:visible code').allTextContents();

test('the tree opens at the largest holder, and further by a click or from the list', async t => {
    const page = await open(t, `${report([sample])}#view=memory`);
    const [list, tree] = [region(page, 'What keeps the memory'), region(page, 'All paths')];
    assert.deepEqual((await paths(list)).slice(0, 2), ['Memo::$seen[*]', 'App::$instance->services[*]->listeners[*]']);
    const roots = ['App::$instance', '{uncollected cycles}', '{unattributed}'];
    assert.deepEqual(await steps(tree), ['{compiled code}', 'Memo::$seen', '[*]', ...roots]);

    await tree.getByText('[*]').click();
    await tree.getByText('->payload').waitFor();
    await list.getByRole('button', { name: 'listeners' }).click();
    assert.match(await page.locator(':focus').textContent(), /^->listeners.*a property of Events.*300 objects/);
});

test('a comparison names what grew, and a path stays text', async t => {
    const before = join(folder, 'fewer-holders.xprof');
    const smaller = readFileSync(sample, 'utf8').replace('4000000', '3950000');
    writeFileSync(before, smaller.replace('{unattributed}', '<b>gone</b>'));
    const page = await open(t, `${report(['--base', before, sample])}#view=memory`);
    assert.deepEqual(await paths(region(page, 'What keeps the memory')), [
        '{unattributed}',
        'Memo::$seen',
        '<b>gone</b>',
    ]);
});

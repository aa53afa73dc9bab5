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

test('a comparison has the largest change first, and a path stays text', async t => {
    const before = join(folder, 'fewer-holders.xprof');
    const smaller = readFileSync(sample, 'utf8').replace('4000000', '3950000');
    writeFileSync(before, smaller.replace('{unattributed}', '<b>gone</b>'));
    const page = await open(t, `${report(['--base', before, sample])}#view=memory`);
    assert.deepEqual(await paths(region(page, 'What keeps the memory')), [
        '{unattributed}',
        '<b>gone</b>',
        'Memo::$seen',
    ]);
});

test('holders are listed by size, each with the allocator that it has in the tree', async t => {
    // The array itself is main()'s, but most of what it keeps is handle()'s.
    const mixed = join(folder, 'mixed-holders.xprof');
    writeFileSync(mixed, readFileSync(sample, 'utf8').replace('4000000,5000,1,1', '4000000,5000,1,0'));
    const page = await open(t, `${report([mixed])}#view=memory`);
    const list = region(page, 'What keeps the memory');
    assert.equal((await paths(list))[2], '{uncollected cycles}');
    assert.equal(await list.locator('td.allocator').first().textContent(), 'handle');
    await list.getByRole('button', { name: 'Memo::$seen' }).click();
    assert.equal(await page.locator(':focus .fn').textContent(), 'handle');
});

test('the search finds a holder, arrows move in the tree, and a reload keeps what is open', async t => {
    const page = await open(t, report([sample]));
    await page.getByRole('searchbox').fill('listeners');
    await page.getByRole('button', { name: 'Show 1 matching holder' }).click();
    const [list, tree] = [region(page, 'What keeps the memory'), region(page, 'All paths')];
    assert.deepEqual(await paths(list), ['App::$instance->services[*]->listeners']);
    await list.getByRole('button').first().click();
    const seen = [];
    for (const key of ['Left', 'Left', 'Up', 'Up', 'Up', 'Left', 'Left', 'Down', 'Right']) {
        await page.keyboard.press(`Arrow${key}`);
        seen.push(await page.evaluate(() => document.activeElement.querySelector('code').textContent));
    }
    const [app, memo] = ['App::$instance', 'Memo::$seen'];
    assert.deepEqual(seen.slice(0, 6), ['->listeners', '[*]', '->services', app, '[*]', memo]);
    assert.deepEqual(seen.slice(6), [memo, app, '->services']);
    const before = await steps(tree);
    assert.deepEqual(before.slice(1, 6), [memo, app, '->services', '[*]', '->listeners']);
    await page.reload();
    assert.deepEqual(await steps(tree), before);
});

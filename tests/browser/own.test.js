// The switch between the user's own code and all code, and the packages, on a request with known figures.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT, craft, fragment, go, hover, open, region, report, rows } from './support.js';

const helpers = JSON.stringify(join(ROOT, 'tests/cli/own/blog.inc'));
const profile = craft(`require ${helpers}; blog($path);`);
const url = report([profile]);
const pick = (list, ...keys) => list.map(row => keys.map(key => row[key]));
const shown = page => page.locator('.views > :visible');

test('a framework’s flame graph opens on the user’s code, and the switch brings back the rest', async t => {
    const page = await open(t, `${url}#view=flame`);
    const stack = async () => {
        const names = [];
        for (const row of [1, 2, 3]) {
            names.push((await hover(page, row, 0.3)).name);
        }
        return names;
    };
    assert.deepEqual(await stack(), ['view::single.php', 'hook::the_content', 'related']);
    await page.keyboard.press('o');
    assert.deepEqual(await stack(), ['run_init::index.php', 'load_template', 'view::single.php']);

    await go(page, 'view=flame&code=own&root=get_meta&fn=get_meta');
    assert.equal((await hover(page, 1, 0.3)).name, 'wpdb::query');
    await go(page, 'view=flame&search=wpdb&fn=get_meta');
    await page.getByText('Only libraries match').waitFor();
    assert.deepEqual(pick(await rows(region(page, 'Callers')), 'name'), [['related']]);
});

test('the heaviest path passes over libraries, and shows them when asked', async t => {
    const page = await open(t, `${url}#code=all`);
    const path = region(page, 'Heaviest path');
    assert.deepEqual(pick(await rows(path), 'name', 'total', 'skipped').slice(1), [
        ['view::single.php', 90000, 'via 2 more'],
        ['hook::the_content', 85000, 'via 2 more'],
        ['related', 84000, ''],
        ['sql::SELECT meta', 40000, 'via 2 more'],
    ]);
    await path.getByText('via 2 more').first().click();
    assert.equal((await rows(path)).length, 11);
});

test('packages have their self and total cost, and with --own answer for their libraries', async t => {
    const page = await open(t, `${report(['--own', profile])}#view=packages`);
    const plugin = async () => (await rows(shown(page))).find(row => row.name === 'plugin:related');
    assert.deepEqual(pick([await plugin()], 'self', 'total'), [[84000, 84000]]);
    await page.getByRole('button', { name: 'All code' }).click();
    assert.deepEqual(pick([await plugin()], 'self', 'total'), [[4000, 84000]]);
    await page.getByRole('button', { name: 'text/diff' }).click();
    assert.equal((await fragment(page)).search, 'package:text/diff');
    assert.deepEqual(pick(await rows(shown(page)), 'name'), [['Text\\Diff::run']]);
});

test('where a library has the cost, the summary and the flame graph open on all code', async t => {
    const page = await open(t, report([craft(`require ${helpers}; blog($path, 900000);`)]));
    assert.equal((await rows(region(page, 'Top functions')))[0].name, 'levenshtein');
    assert.equal((await rows(region(page, 'Heaviest path'))).at(-1).name, 'levenshtein');
    await go(page, 'view=flame');
    assert.equal((await hover(page, 1, 0.3)).name, 'run_init::index.php');
});

test('calls shorter than a microsecond add up to the same figures in every view', async t => {
    const file = craft(`require ${JSON.stringify(join(ROOT, 'tests/cli/short-calls.inc'))}; short_calls($path);`);
    const page = await open(t, `${report([file])}#view=packages&code=all`);
    assert.equal((await rows(shown(page))).find(row => row.name === 'orm/orm').self, 2750);
    await go(page, 'view=functions&code=all&search=package:orm/orm');
    await shown(page).getByText('2.75 ms').waitFor();
    await go(page, 'view=flame&code=all&flow=up&search=package:orm/orm');
    await shown(page).getByText('2.75 ms, 91.7% of the total').waitFor();
    assert.match(JSON.stringify(await hover(page, 0, 0.5)), /3\.00 ms · 100%/);
});

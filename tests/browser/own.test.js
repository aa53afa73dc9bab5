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

test('with only own code, a function’s library calls are folded beneath its callees', async t => {
    const page = await open(t, `${url}#fn=related`);
    const callees = region(page, 'Callees');
    await callees.getByText('In libraries, as part of Self: 40.0 ms. Most in levenshtein: 30.0 ms').click();
    assert.deepEqual(pick(await rows(callees.locator('details')), 'name', 'total', 'calls').slice(0, 2), [
        ['levenshtein', 30000, 400],
        ['wpdb::query', 10000, 20],
    ]);
});

test('a package keeps its scope and its figure when clicked, and its caption suits the metric', async t => {
    const page = await open(t, url);
    await region(page, 'By package').getByRole('button', { name: 'plugin:related' }).click();
    await page.getByText('44.0 ms (44.0%), or 84.0 ms (84.0%) with the queries').waitFor();
    await go(page, 'metric=ct');
    await region(page, 'By package').getByText('Calls of its own functions').waitFor();
    await go(page, 'view=graph');
    assert.equal(await page.getByRole('button', { name: 'Own code' }).getAttribute('aria-pressed'), 'true');
});

test('a comparison of packages has the largest change first, though it is a gain', async t => {
    const slower = craft(`require ${helpers}; blog($path, 900000);`);
    const page = await open(t, `${report(['--base', slower, profile])}#view=packages&code=all`);
    assert.equal((await rows(shown(page)))[0].name, 'php');
});

test('the search finds files, parts of packages, kinds in capitals and Laravel’s Class@method', async t => {
    const page = await open(t, url);
    const found = {};
    for (const query of ['related/related.php:7', 'package:Text', 'kind:HOOK', 'Diff@run']) {
        await go(page, `view=functions&search=${query}`);
        found[query] = (await rows(shown(page))).map(row => row.name);
    }
    assert.deepEqual(Object.values(found), [
        ['related'],
        ['Text\\Diff::run'],
        ['hook::the_content', 'hook::init'],
        ['Text\\Diff::run'],
    ]);
});

test('where the application is the only package of the user’s, the packages open on all code', async t => {
    const folders = `['wp-content' => 'app', 'wp-includes' => 'vendor/acme/core']`;
    const move = `file_put_contents($path, strtr(file_get_contents($path), ${folders}));`;
    const page = await open(t, report([craft(`require ${helpers}; blog($path); ${move}`)]));
    assert.equal(await page.getByRole('button', { name: 'Own code' }).getAttribute('aria-pressed'), 'true');
    await page.getByRole('tab', { name: 'Packages' }).click();
    assert.ok((await rows(shown(page))).some(row => row.name === 'text/diff'));
});

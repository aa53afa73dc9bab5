// What was profiled, the totals that double as the metric switch, and whatever makes the figures doubtful.

/** @import { Meta, Metric } from '../model/data.js' */
/** @import { Page, State, View } from './state.js' */
import { button, el, fill, noteList } from '../lib/dom.js';
import { editorButton } from '../lib/editor.js';
import { amount, counted, exact, moment, relativeChange } from '../lib/format.js';
import { themeSwitch } from '../lib/theme.js';
import { helpButton } from './help.js';

/** A total that changed by less is neither good nor bad, however sure the change. */
const NOTABLE_CHANGE = 0.01;
const STACK_NOTES = {
    exact: '',
    estimated:
        'has no call tree, so its stacks are estimated: the flame graph, the path and who is blamed. Each function’s own figures are exact. The stacks flag records true ones.',
    shortened:
        'has shortened stacks: what lies below them is charged to their last frame. Each function’s own figures are exact.',
};

/**
 * @param {Page} page
 * @returns {Required<Omit<View, 'keys'>>}
 */
export function header({ report, fragment }) {
    const { meta, baseMeta, graphUrl, swap } = report.data;
    const switches = report.metrics.map(metric => {
        const { now, was } = report.whole(metric);
        const title = `${metric.help}\n${report.isDiff ? `${exact(was, metric.unit)} → ` : ''}${exact(now, metric.unit)}`;
        const choose = () => fragment.go({ metric: metric.key, range: '' });
        const tile = button('', choose, { 'data-metric': metric.key, title });
        const runs = metric.isLevel && !report.isDiff ? meta.runs : 1;
        const remark = runs > 1 ? el('small', 'muted', 'per run') : trend(report, metric);
        return fill(tile, el('span', '', metric.label), el('b', '', total(now / runs, metric), remark));
    });

    const subject = meta.subject ?? (meta.runs > 1 ? 'Merged profiles' : 'Profile');
    document.title = `${subject} · xprof`;
    const notes = [
        stackNote(meta, baseMeta ? 'The profile after' : 'This profile'),
        stackNote(baseMeta, 'The profile before'),
        ...report.data.notes,
    ];
    const element = el(
        'header',
        'masthead',
        el(
            'div',
            'title',
            graphUrl
                ? el('a', { class: 'brand', href: '/', title: 'All profiles' }, 'xprof')
                : el('span', 'brand', 'xprof'),
            el(
                'div',
                'subject',
                el('h1', { title: subject }, subject),
                baseMeta && about(baseMeta, 'Before', baseMeta.subject !== meta.subject),
                about(meta, baseMeta ? 'After' : ''),
            ),
            swap && swapButton(swap, fragment),
            editorButton(meta.root),
            themeSwitch(fragment),
            helpButton(),
        ),
        el('div', { class: 'metrics', role: 'group', 'aria-label': 'Metric' }, ...switches),
        noteList(notes),
    );

    const update = (/** @type {State} */ state) => {
        switches.forEach((tile, i) => (tile.ariaPressed = String(report.metrics[i] === report.metric(state.metric))));
    };
    return { element, update };
}

/**
 * @param {string | object} swap
 * @param {Page['fragment']} fragment
 */
function swapButton(swap, fragment) {
    const look = { class: 'plain', title: 'Make the after the before' };
    if (typeof swap !== 'string') {
        return button('Swap sides', () => fragment.go({ sides: fragment.state.sides ? '' : 'swapped' }), look);
    }
    const link = el('a', { ...look, href: swap }, 'Swap sides');
    link.addEventListener('click', () => (link.hash = location.hash));
    return link;
}

/**
 * One wild run can move the mean far, so a proven change is given as in a typical run.
 *
 * @param {Page['report']} report
 * @param {Metric} metric
 */
function trend(report, metric) {
    const proven = report.data.proven?.[metric.key]?.total;
    const { now, was } = proven ? { now: proven.after, was: proven.before } : report.whole(metric);
    const isSlight = Math.abs(now - was) < NOTABLE_CHANGE * Math.abs(was);
    const isNoise = report.isNoise(metric);
    const verdict = isNoise || isSlight ? 'muted' : now > was ? 'worse' : 'better';
    const remark = isSlight ? '' : isNoise ? ' within noise' : proven ? ' typically' : '';
    return report.isDiff && now !== was && el('small', verdict, relativeChange(now, was) + remark);
}

/**
 * @param {number} value
 * @param {Metric} metric
 */
function total(value, { unit, isLowerBound }) {
    if (!isLowerBound) {
        return amount(value, unit);
    }
    return value > 0 ? `≥ ${amount(value, unit)}` : 'unknown';
}

/**
 * @param {Meta | null} meta
 * @param {string} which
 */
function stackNote(meta, which) {
    return meta && STACK_NOTES[meta.stacks] && `${which} ${STACK_NOTES[meta.stacks]}`;
}

/**
 * @param {Meta} meta
 * @param {string} side empty outside a comparison
 */
function about(meta, side, withSubject = false) {
    const runs = meta.profiles
        ? `${counted(meta.runs, 'request')}, from ${counted(meta.profiles, 'profile')}`
        : counted(meta.runs, 'run');
    const parts = [
        meta.runs > 1 && `${side ? 'average' : 'sum'} of ${runs}`,
        meta.files,
        withSubject && meta.subject,
        meta.started_at !== null && moment(meta.started_at),
        meta.overhead,
        meta.host,
        meta.php_version && `PHP ${meta.php_version}`,
        meta.sampled ? 'sampled' : 'traced',
    ];
    const ending = meta.ending && el('span', 'ending worse', meta.ending);
    const text = parts.filter(Boolean).join(' · ');
    const labels = meta.labels.map(([key, value]) => ` · ${key}=${value}`).join('');
    const spans = [el('span', 'circumstances', text), el('span', 'run-labels', labels)];
    return el('p', { class: 'muted', title: text + labels }, side && el('b', '', side), ending, ...spans);
}

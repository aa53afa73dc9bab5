// Figures as people read them.

/** @typedef {'time' | 'bytes' | 'count'} Unit times are microseconds */

const SCALES = {
    time: { step: 1000, names: ['µs', 'ms', 's'] },
    bytes: { step: 1024, names: ['B', 'KiB', 'MiB', 'GiB', 'TiB'] },
};
const plain = new Intl.NumberFormat('en-US', { maximumFractionDigits: 2 });

/**
 * To three digits, in the largest unit that fits.
 *
 * @param {number} value
 * @param {Unit} unit
 * @returns {string}
 */
export function amount(value, unit) {
    if (value < 0) {
        return `−${amount(-value, unit)}`;
    }
    if (unit === 'count') {
        // A count per run may be a fraction, which must not be rounded away.
        return value > 0 && value < 0.01
            ? value.toPrecision(1)
            : plain.format(value < 1000 ? value : Math.round(value));
    }
    const { step, names } = SCALES[unit];
    let scale = 0;
    for (; value >= 999.5 && scale < names.length - 1; scale++) {
        value /= step;
    }
    const whole = value >= 99.95 || (scale === 0 && Math.abs(value - Math.round(value)) < 0.0005);
    return `${whole ? plain.format(Math.round(value)) : value.toFixed(value < 9.995 ? 2 : 1)} ${names[scale]}`;
}

/**
 * With every digit, in the profile's own unit. A time is rounded down to whole microseconds, as Xprof\Profile gives it.
 *
 * @param {number} value
 * @param {Unit} unit
 */
export function exact(value, unit) {
    const shown = unit === 'time' ? Math.trunc(Number(value.toFixed(3))) || 0 : value;
    return plain.format(shown) + (unit === 'count' ? '' : ` ${SCALES[unit].names[0]}`);
}

/**
 * @param {number} value
 * @param {Unit} unit
 */
export function signed(value, unit) {
    return (value > 0 ? '+' : '') + amount(value, unit);
}

/**
 * Empty where there is no whole to be a part of.
 *
 * @param {number} part
 * @param {number} whole
 */
export function share(part, whole) {
    if (!(whole > 0)) {
        return '';
    }
    const percent = (100 * Math.abs(part)) / whole;
    return percent > 0 && percent < 0.05
        ? '<0.1%'
        : `${part < 0 ? '−' : ''}${percent.toFixed(percent < 99.95 ? 1 : 0)}%`;
}

/**
 * @param {number} now
 * @param {number} was
 */
export function relativeChange(now, was) {
    if (was === 0) {
        return now === 0 ? '' : 'from 0';
    }
    if (was > 0 && now >= was * 10) {
        return `×${plain.format(Math.round(now / was))}`;
    }
    const text = share(Math.abs(now - was), Math.abs(was));
    return now === was || text.startsWith('<') ? text : (now > was ? '+' : '−') + text;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
    return `${plain.format(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/**
 * In the reader's time zone.
 *
 * @param {number} seconds since the Unix epoch
 */
export function moment(seconds) {
    return new Date(seconds * 1000).toLocaleString('sv-SE');
}

// An SVG from Graphviz, in a frame that scrolls, drags and zooms.

import { el, fill } from './dom.js';
import { onDrag } from './drag.js';
import { runShortcut } from './keys.js';
import { keepPlace } from './place.js';

/** Only shapes and text are copied: no links, and no colours, which are the theme's. */
const ELEMENTS = ['g', 'a', 'path', 'polygon', 'polyline', 'ellipse', 'text'];
const ATTRIBUTES =
    /^(id|class|viewBox|transform|d|points|[cr]?[xy]|text-anchor|font-(size|weight)|stroke-(width|dasharray))$/;
export const SVG = 'http://www.w3.org/2000/svg';
/** A graph that would have to be smaller than this to fit starts out readable instead, and scrolls. */
const READABLE = 0.85;

export class Drawing {
    element = el('div', { class: 'drawing', tabindex: '0', 'aria-label': 'Call graph' });
    #svg = document.createElementNS(SVG, 'svg');
    #scale = 1;
    /** @type {number[] | undefined} the place to go to once there is a drawing */
    #wanted;

    constructor() {
        const { element } = this;
        keepPlace(element, {
            read: () => [this.#scale, element.scrollLeft, element.scrollTop],
            write: place => (this.#wanted = this.#svg.isConnected ? undefined : place),
        });
        onDrag(element, (dx, dy) => element.scrollBy(-dx, -dy));
        element.addEventListener(
            'wheel',
            event => {
                if (event.ctrlKey || event.metaKey) {
                    this.zoom(Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100), event);
                    event.preventDefault();
                }
            },
            { passive: false },
        );
        element.addEventListener('keydown', event =>
            runShortcut(event, {
                Enter: () => event.target?.dispatchEvent(new MouseEvent('click', { bubbles: true })),
                '+': () => this.zoom(1.3),
                '=': () => this.zoom(1.3),
                '-': () => this.zoom(1 / 1.3),
                0: () => this.fit(),
            }),
        );
    }

    /**
     * Returns the drawing's nodes.
     *
     * @param {string} source
     */
    load(source) {
        const parsed = new DOMParser().parseFromString(source, 'image/svg+xml');
        this.#svg = /** @type {SVGSVGElement} */ (copy(parsed.documentElement));
        fill(this.element, this.#svg);
        this.#resize(Math.min(1.2, Math.max(READABLE, this.#fitting())));
        return /** @type {SVGElement[]} */ ([...this.#svg.querySelectorAll('.node')]);
    }

    /**
     * @param {number} factor
     * @param {{ clientX: number, clientY: number }} [point] stays where it is; the middle by default
     */
    zoom(factor, point) {
        const frame = this.element.getBoundingClientRect();
        const { clientX, clientY } = point ?? {
            clientX: frame.x + frame.width / 2,
            clientY: frame.y + frame.height / 2,
        };
        const before = this.#svg.getBoundingClientRect();
        this.#resize(Math.min(4, Math.max(this.#scale * factor, Math.min(this.#fitting(), 0.5))));
        const after = this.#svg.getBoundingClientRect();
        const grown = after.width / before.width;
        this.element.scrollBy(
            after.x + (clientX - before.x) * grown - clientX,
            after.y + (clientY - before.y) * grown - clientY,
        );
    }

    /** @param {Element | undefined} node is brought to the middle, unless it is in view */
    reveal(node) {
        if (!node) {
            return;
        }
        const [box, frame] = [node.getBoundingClientRect(), this.element.getBoundingClientRect()];
        const { clientWidth: width, clientHeight: height } = this.element;
        const [x, y] = [box.x - frame.x, box.y - frame.y];
        if (x < 0 || y < 0 || x + box.width > width || y + box.height > height) {
            this.element.scrollBy(x + (box.width - width) / 2, y + (box.height - height) / 2);
        }
    }

    /** Goes to the place that the reader had before this drawing was loaded, if there is one. */
    resume() {
        if (this.#wanted && this.#svg.isConnected) {
            const [scale, x, y] = this.#wanted;
            this.#resize(scale);
            this.element.scrollTo(x, y);
        }
        this.#wanted = undefined;
    }

    fit() {
        this.#resize(Math.min(2, this.#fitting()));
    }

    #fitting() {
        const { width, height } = this.#svg.viewBox.baseVal;
        return Math.min((this.element.offsetWidth - 40) / width, (this.element.offsetHeight - 40) / height);
    }

    /** @param {number} scale */
    #resize(scale) {
        const { width, height } = this.#svg.viewBox.baseVal;
        this.#scale = scale;
        Object.assign(this.#svg.style, { width: `${width * scale}px`, height: `${height * scale}px` });
    }
}

/**
 * @param {Element} source
 * @returns {SVGElement}
 */
function copy(source) {
    const target = document.createElementNS(SVG, source.localName === 'a' ? 'g' : source.localName);
    for (const { name, value } of source.attributes) {
        if (ATTRIBUTES.test(name)) {
            target.setAttribute(name, value);
        }
    }
    const shapes = [...source.children].filter(child => ELEMENTS.includes(child.localName));
    target.append(...(source.localName === 'text' ? [source.textContent] : shapes.map(copy)));
    return target;
}

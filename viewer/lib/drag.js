// Telling a drag from a click.

const SLACK_PX = 4;

/**
 * @param {HTMLElement} element
 * @param {(dx: number, dy: number, event: PointerEvent) => void} drag
 * @param {(event: MouseEvent) => void} [click]
 */
export function onDrag(element, drag, click) {
    let x = 0;
    let y = 0;
    let isDown = false;
    let hasMoved = false;
    element.addEventListener('pointerdown', event => {
        [x, y, isDown, hasMoved] = [event.clientX, event.clientY, event.button === 0, false];
    });
    element.addEventListener('pointermove', event => {
        isDown &&= event.buttons === 1;
        if (isDown && (hasMoved || Math.hypot(event.clientX - x, event.clientY - y) > SLACK_PX)) {
            hasMoved = true;
            element.setPointerCapture(event.pointerId);
            drag(event.clientX - x, event.clientY - y, event);
            [x, y] = [event.clientX, event.clientY];
        }
    });
    element.addEventListener('click', event => {
        isDown = false;
        // The first click of a double click may have brought something else under the pointer.
        if (!hasMoved && event.detail <= 1) {
            click?.(event);
        }
    });
}

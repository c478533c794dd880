/** A button that gives way to another must not pass it the second half of a double tap. */

const SOON = 500; // milliseconds
const NEAR = 40; // pixels

let first: MouseEvent | undefined;

/** For `onClickCapture`, round such buttons. */
export function ignoreSecondTap(event: MouseEvent) {
  first = event.detail ? event : undefined; // a key's click has no detail
}

function swallow(event: MouseEvent) {
  if (!first || event.timeStamp - first.timeStamp > SOON) return;
  if (Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > NEAR) return;
  event.preventDefault();
  event.stopPropagation();
}

for (const type of ["pointerdown", "mousedown", "click"] as const) {
  addEventListener(type, swallow, { capture: true });
}

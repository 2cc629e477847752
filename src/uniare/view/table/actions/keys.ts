import { areaAt, spotAt } from '../mat/locate.ts';
import { closeSheet, openSheet, sheet } from '../open-sheet.ts';
import { type Action, canAct, type Sitting } from '../sitting.ts';
import type { Spot } from '../spots.ts';
import { actionsOn } from './card-actions.ts';
import { perform } from './perform.ts';
import { fromTop, TOP_CARD_USES, tableActions } from './table-actions.ts';

const MARKS: Record<string, string> = {
  Minus: '-',
  Equal: '=',
  NumpadSubtract: '-',
  NumpadAdd: '=',
  Comma: ',',
  Period: '.',
  Semicolon: ';',
  Slash: '/',
  Quote: "'",
  BracketLeft: '[',
  BracketRight: ']',
};

/** A Korean layout reports ㅁ for A, so anything but a Latin letter goes by its place on the keyboard. */
function keyOf({ key, code }: KeyboardEvent): string {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : (MARKS[code] ?? code.replace(/^(Key|Digit)/, ''));
}

/** From a press of Tab until the mouse next moves, a mouse left lying on a card must not take the keys. */
let isTabbing = false;

export function aimWithPointer(): void {
  isTabbing = false;
}

function aimedAt(sitting: Sitting): Spot | undefined {
  if (sheet.value?.kind === 'card') return sheet.value.spot;
  const hovered = isTabbing ? null : document.querySelector('.card:hover');
  const element = hovered ?? document.querySelector('.card:focus');
  return element && areaAt(element) ? spotAt(sitting.view, element) : undefined;
}

function actionFor(sitting: Sitting, key: string): Action | undefined {
  const spot = aimedAt(sitting);
  const { main = [], steppers = [], moves = [] } = spot ? actionsOn(sitting, spot) : {};
  const steps = steppers.flatMap(({ down, up }) => [down, up]);
  return [...main, ...steps, ...moves, ...tableActions(sitting)].find((action) => action.key === key);
}

export function pressKey(sitting: Sitting, event: KeyboardEvent): void {
  if (event.key === 'Tab') isTabbing = true;
  const typing = event.target instanceof Element && event.target.closest('input, textarea, select');
  const asking = document.querySelector('dialog[open]') && !['card', 'deck', 'hand'].includes(sheet.value?.kind ?? '');
  if (typing || asking || event.repeat || event.altKey) return;
  if (event.key === '?') {
    openSheet({ kind: 'keys' });
    return;
  }
  if (!canAct(sitting)) return;
  const key = keyOf(event);
  if (event.ctrlKey || event.metaKey) {
    if (key === 'Z') perform(sitting, { type: 'undo' });
    return;
  }
  const topCards = (): void =>
    perform(sitting, fromTop(sitting, Number(key), TOP_CARD_USES[event.shiftKey ? 'do.revealTop' : 'do.look']));
  const run = /^[1-9]$/.test(key) ? topCards : actionFor(sitting, key)?.run;
  if (!run) return;
  event.preventDefault();
  closeSheet();
  run();
}

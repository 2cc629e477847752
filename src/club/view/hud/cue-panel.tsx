import { useComputed } from '@preact/signals';
import type { JSX, TargetedPointerEvent } from 'preact';
import type { Cue } from '../../client/cue.ts';
import { DEGREE } from '../../core/physics/arithmetic.ts';
import { STRIKE_LIMITS, type Strike } from '../../core/physics/shot.ts';
import { text } from '../../text/text.ts';
import type { InterfaceProps } from '../interface.ts';
import { pressing } from './buttons.tsx';

/** The drawn ball shows the tip's reach larger than life: the limit lies this share of the way to its edge. */
const LIMIT_SHARE = 0.76;
const RADII_PER_HALF_WIDTH = STRIKE_LIMITS.offset / LIMIT_SHARE;

/** One part of the strike, so that a change of aim renders nothing. */
function usePart(cue: Cue, part: keyof Strike): number {
  return useComputed(() => cue.strike.value[part]).value;
}

/** W, A, S and D move the same dot from the keyboard. */
function SpinBall({ cue }: { cue: Cue }): JSX.Element {
  const side = usePart(cue, 'side');
  const height = usePart(cue, 'height');
  const point = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (event.buttons === 0) return;
    const box = event.currentTarget.getBoundingClientRect();
    cue.adjust({
      side: ((2 * (event.clientX - box.left)) / box.width - 1) * RADII_PER_HALF_WIDTH,
      height: (1 - (2 * (event.clientY - box.top)) / box.height) * RADII_PER_HALF_WIDTH,
    });
  };
  return (
    <div class="spin">
      <div class="spin-ball" role="img" aria-label={text('spin')} onPointerDown={point} onPointerMove={point}>
        <i
          style={`left:${50 + (50 * side) / RADII_PER_HALF_WIDTH}%;top:${50 - (50 * height) / RADII_PER_HALF_WIDTH}%`}
        />
      </div>
      <kbd>WASD</kbd>
    </div>
  );
}

function letGo({ currentTarget }: TargetedPointerEvent<HTMLElement>): void {
  currentTarget.blur();
}

function Meters({ cue }: { cue: Cue }): JSX.Element {
  const speed = usePart(cue, 'speed');
  const elevation = usePart(cue, 'elevation');
  const percent = cue.power.value * 100;
  const degrees = Math.round(elevation / DEGREE);
  return (
    <div class="meters">
      <label class="meter power" style={`--filled:${percent}%`}>
        <span>
          {text('power')} <small>{text('speed', { speed: speed.toFixed(1) })}</small>
        </span>
        <b>{Math.round(percent)}</b>
        <input
          type="range"
          step="0.5"
          value={percent}
          onInput={({ currentTarget }) => cue.setPower(currentTarget.valueAsNumber / 100)}
          onPointerUp={letGo}
        />
      </label>
      <label class="meter" style={`--filled:${(100 * elevation) / STRIKE_LIMITS.elevation}%`}>
        <span>
          {text('elevation')} <kbd>Z</kbd> <kbd>X</kbd>
        </span>
        <b>{degrees}°</b>
        <input
          type="range"
          max={Math.floor(STRIKE_LIMITS.elevation / DEGREE)}
          value={degrees}
          onInput={({ currentTarget }) => cue.adjust({ elevation: currentTarget.valueAsNumber * DEGREE })}
          onPointerUp={letGo}
        />
      </label>
    </div>
  );
}

/** Also shown, untouchable, while a demonstration or the computer lines a shot up. */
export function CuePanel({ club, body }: InterfaceProps): JSX.Element | null {
  const { table, launch } = club;
  const isMine = body.stance.value === 'bent' && body.hasCue.value;
  if (!isMine && table.phase.value !== 'lining') return null;
  return (
    <section class="cue-panel glass" aria-label={text('cue')} inert={!isMine}>
      <SpinBall cue={table.cue} />
      <Meters cue={table.cue} />
      {launch.isTouch && isMine && (
        <button type="button" class="brass shoot" onClick={pressing(table.shoot)}>
          {text('shoot')}
        </button>
      )}
    </section>
  );
}

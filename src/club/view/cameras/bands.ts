/** Where in the picture the whole table can be shown without the HUD over it. */
import { computed, type ReadonlySignal } from '@preact/signals';
import type { Club } from '../../client/club.ts';
import { covers } from '../hud/cover.ts';
import type { Band } from './poses.ts';

export interface Bands {
  wide: ReadonlySignal<Band>;
  overhead: ReadonlySignal<Band>;
}

/** In CSS pixels. */
interface Margins {
  top: number;
  bottom: number;
}

/** What the HUD usually covers, on a wide screen and a tall one. */
const USUAL_MARGINS = {
  play: { wide: { top: 128, bottom: 60 }, tall: { top: 200, bottom: 170 } },
  aiming: { wide: { top: 118, bottom: 135 }, tall: { top: 184, bottom: 228 } },
  replay: { wide: { top: 50, bottom: 135 }, tall: { top: 80, bottom: 225 } },
};
/** Up to this height the dock stands at the sides of a wide screen: see `dock.css`. */
export const SHORT_SCREEN_PIXELS = 480;
/** On a very short screen the table keeps this much either side of the middle, HUD or no HUD. */
const LEAST_BAND: Band = { top: 0.38, bottom: -0.28 };

export function createBands(club: Club, size: ReadonlySignal<{ width: number; height: number }>): Bands {
  const isTall = (): boolean => size.value.width < size.value.height;

  function usualMargins(hud: keyof typeof USUAL_MARGINS): Margins {
    return USUAL_MARGINS[club.replay.current.value ? 'replay' : hud][isTall() ? 'tall' : 'wide'];
  }

  function bandInside({ top, bottom }: Margins): Band {
    const { height } = size.value;
    return {
      top: Math.max(LEAST_BAND.top, 1 - (2 * top) / height),
      bottom: Math.min(LEAST_BAND.bottom, (2 * bottom) / height - 1),
    };
  }

  // The HUD shrinks while the balls roll, and the table must hold still through a shot.
  let atRest: Margins = { top: 0, bottom: 0 };
  const measured = computed(() => {
    if (club.table.phase.value === 'rolling') return atRest;
    const top = Math.max(covers.board.pixels.value, isTall() ? covers.lesson.pixels.value : 0);
    const bottom = covers.dock.pixels.value;
    if (top !== atRest.top || bottom !== atRest.bottom) atRest = { top, bottom };
    return atRest;
  });

  function overheadMargins(): Margins {
    if (size.value.height <= SHORT_SCREEN_PIXELS || club.replay.current.value) return usualMargins('play');
    const { top, bottom } = usualMargins('aiming');
    return { top: Math.max(top, measured.value.top), bottom: Math.max(bottom, measured.value.bottom) };
  }

  return {
    wide: computed(() => bandInside(usualMargins('play'))),
    overhead: computed(() => bandInside(overheadMargins())),
  };
}

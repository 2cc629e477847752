import { Color, Fog, NeutralToneMapping, Scene, Vector2, type WebGLRenderer } from 'three';
import { prefersReducedMotion } from '../../../shell/motion.ts';
import type { Loop } from '../../../stage/frames.ts';
import { createGovernor } from '../../../stage/quality.ts';
import { watchSize } from '../../../stage/renderer.ts';
import type { Session } from '../../client/session.ts';
import { STEPS } from '../../core/menu.ts';
import { SHIFT_MS } from '../../core/shift.ts';
import { createCamera, fitCamera, layoutFor } from './camera.ts';
import { createCustomers } from './customers.ts';
import { createDaylight } from './daylight.ts';
import { createDrinkStation } from './drink-station.ts';
import { HANDOVER_SECONDS } from './handover.ts';
import { PALETTE } from './palette.ts';
import { createPanda } from './panda.ts';
import { createHearts } from './particles.ts';
import { createRoom } from './room.ts';
import { createShopSign } from './shop-sign.ts';
import { puffTexture, swirlTexture } from './textures.ts';
import { createTipJar } from './tip-jar.ts';

/** The most pixels drawn for one CSS pixel, at each quality tier. */
const PIXEL_RATIOS = [1, 1.5, 2];

export function createCafeScene(renderer: WebGLRenderer, session: Session): Loop {
  renderer.toneMapping = NeutralToneMapping;
  renderer.shadowMap.enabled = true;
  const panda = createPanda();
  const customers = createCustomers();
  const station = createDrinkStation(swirlTexture(), puffTexture());
  const hearts = createHearts();
  const daylight = createDaylight();
  const sign = createShopSign();
  const tipJar = createTipJar();
  const scene = new Scene().add(createRoom());
  for (const { object } of [daylight, sign, panda, customers, station, tipJar, hearts]) scene.add(object);
  scene.background = new Color(PALETTE.cream);
  scene.fog = new Fog(PALETTE.cream, 12, 34);
  const camera = createCamera();
  const highest = PIXEL_RATIOS.length - 1;
  const governor = createGovernor({ start: highest, highest, onChange: sharpen });
  const size = new Vector2();

  function sharpen(): void {
    renderer.setDrawingBufferSize(size.x, size.y, Math.min(devicePixelRatio, PIXEL_RATIOS[governor.tier()]));
  }

  watchSize(renderer.domElement, (width, height) => {
    size.set(width, height);
    fitCamera(camera, width, height);
    for (const placed of [customers, sign, station]) placed.arrange(layoutFor(width, height));
    sharpen();
  });

  session.onCue((cue) => {
    panda.react(cue);
    if (cue === 'streak' || cue === 'star') customers.applaud();
    const step = STEPS.find((each) => each === cue);
    if (step) station.take(step);
    if (step === 'serve' && !prefersReducedMotion()) hearts.burst(customers.collectAt(), HANDOVER_SECONDS);
  });

  return {
    update(seconds) {
      const shift = session.shift.value;
      const liveliness = prefersReducedMotion() ? 0 : 1;
      // The evening and the tips stay behind the result.
      const latest = session.screen.value === 'result' ? session.result.value?.shift : shift;
      daylight.update(seconds, (latest?.elapsedMs ?? 0) / SHIFT_MS);
      tipJar.update(seconds, latest?.cups ?? 0, liveliness);
      customers.update(seconds, shift, liveliness);
      station.update(seconds, shift?.cup ?? [], liveliness);
      panda.update(seconds, shift !== undefined, liveliness, station.grip());
      hearts.update(seconds);
      governor.sample(seconds);
    },
    render: () => renderer.render(scene, camera),
  };
}

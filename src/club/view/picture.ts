/** Turns the scene into pixels, at one of a few levels of cost. */
import {
  ACESFilmicToneMapping,
  type Camera,
  HalfFloatType,
  type Scene,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import type { Inset } from './cameras/inset.ts';

export interface Tier {
  /** The most device pixels for each CSS pixel. */
  pixelRatio: number;
  shadowPixels: number;
  bloom: boolean;
}

export interface Picture {
  configure(tier: Tier, width: number, height: number): void;
  draw(camera: Camera, inset: Inset | null): void;
}

interface Glow {
  target: WebGLRenderTarget;
  bloom: UnrealBloomPass;
  output: OutputPass;
}

/** Only neon and bulbs are brighter than the threshold. */
const BLOOM = { strength: 0.22, radius: 0.5, threshold: 1.9 };

function createGlow(): Glow {
  const output = new OutputPass();
  output.renderToScreen = true;
  return {
    target: new WebGLRenderTarget(1, 1, { type: HalfFloatType, samples: 4 }),
    bloom: new UnrealBloomPass(new Vector2(1, 1), BLOOM.strength, BLOOM.radius, BLOOM.threshold),
    output,
  };
}

export function createPicture(renderer: WebGLRenderer, scene: Scene): Picture {
  const size = new Vector2();
  let glow: Glow | undefined;
  renderer.toneMapping = ACESFilmicToneMapping;
  renderer.shadowMap.enabled = true;
  renderer.shadowMap.autoUpdate = false;

  /** Confines drawing to a rectangle of whatever is being drawn to. */
  function confine(left: number, bottom: number, width: number, height: number, isCut: boolean): void {
    if (!glow) {
      renderer.setViewport(left, bottom, width, height);
      renderer.setScissor(left, bottom, width, height);
      renderer.setScissorTest(isCut);
      return;
    }
    const { target } = glow;
    target.viewport.set(left, bottom, width, height).multiplyScalar(renderer.getPixelRatio()).floor();
    target.scissor.copy(target.viewport);
    target.scissorTest = isCut;
    renderer.setRenderTarget(target);
  }

  function drawInset({ camera, left, top, width, height }: Inset): void {
    confine(left, size.y - top - height, width, height, true);
    renderer.render(scene, camera);
    confine(0, 0, size.x, size.y, false);
  }

  return {
    configure(tier, width, height) {
      const pixelRatio = Math.min(tier.pixelRatio, devicePixelRatio);
      size.set(width, height);
      renderer.setPixelRatio(pixelRatio);
      renderer.setSize(width, height, false);
      if (tier.bloom) {
        glow ??= createGlow();
        glow.target.setSize(Math.floor(width * pixelRatio), Math.floor(height * pixelRatio));
        glow.bloom.setSize(width, height);
      } else if (glow) {
        for (const part of Object.values(glow)) part.dispose();
        glow = undefined;
      }
    },
    draw(camera, inset) {
      renderer.shadowMap.needsUpdate = true;
      renderer.setRenderTarget(glow?.target ?? null);
      renderer.render(scene, camera);
      if (inset) drawInset(inset);
      glow?.bloom.render(renderer, glow.target, glow.target, 0, false);
      glow?.output.render(renderer, glow.target, glow.target, 0, false);
    },
  };
}

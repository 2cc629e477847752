import type { JSX } from 'preact';
import { Bunting, Lantern, Steam } from './buildings/fittings.tsx';
import { GrilledFish } from './goods.tsx';
import { lamplight, tones } from './palette.ts';
import { At, GroundShadow, Inked, Pair, Picture, Rod } from './shapes.tsx';

const FLAME = 'M0 0C-24 0-26-24-15-38Q-13-29-8-28Q-11-48 3-62Q4-44 12-38Q16-41 17-47C30-26 24 0 0 0Z';
const HEARTH_STONES = [-28, 28, -15, 15, 0];

function Flame(): JSX.Element {
  return (
    <At y={-10} motion="flutter">
      <path d={FLAME} fill={tones.orange.fill} />
      <path d={FLAME} fill={lamplight} stroke="none" transform="translate(0 -2) scale(.55)" />
    </At>
  );
}

function Bonfire(): JSX.Element {
  return (
    <>
      <GroundShadow radius={44} />
      <Steam x={6} y={-80} />
      <Flame />
      <Pair>
        <Rod d="M-22-5L16-17" colour={tones.bark.fill} width={6} />
        <At x={38} y={-24} degrees={55} scale={0.9}>
          <GrilledFish />
        </At>
      </Pair>
      {HEARTH_STONES.map((x) => (
        <ellipse key={x} cx={x} cy={1 - Math.abs(x) / 5} rx="9" ry="6" fill={tones.stone.fill} stroke-width="2" />
      ))}
    </>
  );
}

/** A bonfire under a string of pennants, whose poles stand `reach` to either side. */
export function FestivalArt({ reach }: { reach: number }): JSX.Element {
  return (
    <Inked>
      <Bunting x={0} y={-108} width={reach * 2} />
      <Pair>
        <Rod d={`M${reach}-4V-112h12`} colour={tones.bark.fill} width={2.5} />
        <Lantern x={reach + 12} y={-110} />
      </Pair>
      <Bonfire />
    </Inked>
  );
}

export function FestivalPortrait({ size }: { size: number }): JSX.Element {
  return (
    <Picture viewBox="-76 -132 152 152" size={size}>
      <FestivalArt reach={56} />
    </Picture>
  );
}

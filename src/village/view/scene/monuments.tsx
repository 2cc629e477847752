import type { ComponentChildren, JSX } from 'preact';
import { isFestive } from '../../core/commands/festival.ts';
import { LANDMARK_IDS } from '../../core/data.ts';
import type { Village } from '../../core/state.ts';
import { Building } from '../art/building.tsx';
import { FestivalArt } from '../art/festival.tsx';
import { LandmarkArt } from '../art/landmark.tsx';
import { Ornament } from '../art/ornament.tsx';
import type { Point } from '../art/shapes.tsx';
import { BONFIRE_SPOT, LANDMARK_SPOTS, ORNAMENT_SPOTS, TOWER_SPOTS } from './map.ts';
import { Drawing, placedAt } from './placed.tsx';

function Prop({ at, children }: { at: Point; children: ComponentChildren }): JSX.Element {
  return (
    <span class="prop" style={placedAt(at)}>
      <Drawing>{children}</Drawing>
    </span>
  );
}

/** The ornaments, cat towers, landmarks and bonfire that the player has paid for. */
export function Monuments({ village }: { village: Village }): JSX.Element {
  return (
    <>
      {ORNAMENT_SPOTS.slice(0, village.ornaments).map((at, index) => (
        <Prop key={at} at={at}>
          <Ornament index={index} />
        </Prop>
      ))}
      {TOWER_SPOTS.slice(0, village.towers).map((at) => (
        <Prop key={at} at={at}>
          <Building id="tower" />
        </Prop>
      ))}
      {LANDMARK_IDS.filter((id) => village.landmarks[id] > 0).map((id) => (
        <Prop key={id} at={LANDMARK_SPOTS[id]}>
          <LandmarkArt id={id} level={village.landmarks[id]} />
        </Prop>
      ))}
      {isFestive(village) && (
        <Prop at={BONFIRE_SPOT}>
          <FestivalArt reach={112} />
        </Prop>
      )}
    </>
  );
}

import type { JSX } from 'preact';
import { countCharacters, DEMO_LABEL, type Genre, PIPELINE_LIMITS as LIMITS } from '../../../protocol/pipeline.ts';
import type { Sketch } from '../../core/demo/sketch.ts';
import { Character } from '../characters/character.tsx';
import { Cast } from '../parts/cast.tsx';

export interface MakersProps {
  isDemo: boolean;
  model: string | undefined;
  sketch: Sketch | undefined;
}

/** Until the key's settings are known, it promises neither a free demo nor a model. */
function describeMakers({ isDemo, model }: MakersProps): [who: string, terms: string] {
  if (isDemo) return [DEMO_LABEL, '주인공과 적, 배경을 적어 주면 30초 만에 만들어요.'];
  if (model) return [`AI 에이전트, ${model}`, '저장한 API 키의 토큰을 써요.'];
  return ['어떤 게임을 만들까요?', '저장한 API 키가 있으면 AI가, 없으면 데모가 만들어요.'];
}

export async function loadSketch(requirement: string, genre: Genre | undefined): Promise<Sketch | undefined> {
  const { sketch } = await import('../../core/demo/sketch.ts');
  const length = countCharacters(requirement);
  return length >= LIMITS.requirementMin && length <= LIMITS.requirementMax ? sketch(requirement, genre) : undefined;
}

/** Who will make the game. The demo also shows what it has understood so far, so nobody waits 30 s for a misreading. */
export function Makers(props: MakersProps): JSX.Element {
  const [who, terms] = describeMakers(props);
  const { sketch } = props;
  return (
    <p class="makers">
      {sketch ? <Cast recipe={sketch.recipe} /> : <Character agent="planner" />}
      <span>
        <b>{who}</b> {sketch?.remark ?? terms}
      </span>
    </p>
  );
}

import { THEMES } from '../game/themes.ts';
import { ARCHETYPES, type Architecture, type Design, type Plan } from '../pipeline/contracts.ts';
import { CATALOGUE } from './catalogue.ts';
import { offersFor } from './read-revision.ts';
import { describeGoal, phrase, type Recipe, settingsOf } from './recipe.ts';
import { CAST, PLACES } from './words/cast.ts';

export function planOf(recipe: Recipe, notes: Pick<Plan, 'understood' | 'assumed' | 'unsupported' | 'changes'>): Plan {
  const entry = CATALOGUE[recipe.archetype];
  const { title, help } = settingsOf(recipe);
  const rules = [...entry.rules, ...recipe.mechanics.flatMap((mechanic) => entry.mechanics[mechanic] ?? [])];
  return {
    title,
    summary: help,
    genre: entry.genre,
    rules: rules.map((rule) => phrase(rule, recipe)),
    controls: entry.controls,
    win: describeGoal(recipe),
    loss: `${phrase(entry.loss, recipe)} 목숨 ${recipe.lives}개를 다 잃으면 끝나요.`,
    ...notes,
    suggestions: offersFor(recipe),
    recipe,
  };
}

export function architectureOf({ archetype }: Recipe): Architecture {
  const { label, state, measure } = CATALOGUE[archetype];
  const fields = { score: '점수', lives: '남은 목숨', progress: measure.label, ...state };
  return {
    archetype,
    reason: `${ARCHETYPES.length}가지 뼈대 가운데 ‘${label}’ 뼈대가 기획과 가장 가까워요.`,
    state: Object.entries(fields).map(([field, meaning]) => ({ field, meaning })),
    modules: [
      { file: 'logic.js', job: '설정, 규칙, 자동 플레이 봇' },
      { file: 'view.js', job: '상태를 그림으로 옮기기' },
    ],
  };
}

export function designOf(recipe: Recipe): Design {
  const { sky, ground, accent, panel } = THEMES[recipe.theme];
  const colours = { 하늘: sky[0], 지평선: sky[1], 땅: ground[0], 강조: accent, 패널: panel };
  const cast = { 주인공: recipe.hero, 적: recipe.enemy, 아이템: recipe.item };
  const sounds = { ...CATALOGUE[recipe.archetype].sounds, hurt: '목숨 잃음', win: '성공', lose: '게임 오버' };
  return {
    mood: `${PLACES[recipe.theme].label} 배경에 굵은 외곽선의 동글동글한 캐릭터`,
    palette: Object.entries(colours).map(([role, colour]) => ({ role, colour })),
    sprites: Object.entries(cast).map(([role, name]) => ({ role, look: `${CAST[name].label} (${name})` })),
    sounds: Object.entries(sounds).map(([sound, event]) => ({ event, sound })),
  };
}

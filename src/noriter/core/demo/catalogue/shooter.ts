import { type CatalogueEntry, KILLS } from './entry.ts';

export const shooter: CatalogueEntry = {
  label: '세로 슈팅',
  genre: '슈팅',
  title: '{hero}의 {enemy} 격추 작전',
  help: '총알을 피하며 {enemy} 편대를 격추하고 {item:을} 모으세요.',
  rules: [
    '{hero:은} 위쪽으로 자동 발사해요.',
    '번개를 먹으면 총구가 늘고, 맞으면 하나 줄어요.',
    '웨이브가 갈수록 적이 단단해지고 자주 쏴요.',
  ],
  controls: ['방향키·WASD·마우스로 이동', '손가락을 대고 이동'],
  loss: '총알이나 {enemy}에 닿으면 목숨을 하나 잃어요.',
  measure: { label: '격추', unit: '대', counters: KILLS },
  mechanics: {
    boss: '부채꼴로 쏘는 보스가 나와요.',
    shield: '보호막이 공격을 한 번 막아 줘요.',
    bomb: '폭탄을 먹으면 화면의 적과 총알을 쓸어요.',
  },
  speeds: { enemySpeed: '적 속도', heroSpeed: '주인공 속도' },
  state: { hero: '위치, 총구 수, 보호막', enemies: '편대의 위치와 체력', bullets: '적의 총알', wave: '현재 웨이브' },
  sounds: { shoot: '발사', pop: '격추', boom: '큰 적 격추', power: '파워업' },
  defaults: {
    hero: 'rocket',
    enemy: 'alien',
    item: 'star',
    theme: 'space',
    lives: 3,
    goal: { kind: 'progress', target: 150 },
    mechanics: ['shield'],
  },
};

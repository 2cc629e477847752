import { type CatalogueEntry, KILLS } from './entry.ts';

export const defence: CatalogueEntry = {
  label: '타워 디펜스',
  genre: '전략',
  title: '{hero}의 {enemy} 디펜스',
  help: '{item:으로} 타워를 지어 {enemy}에게서 성을 지키세요.',
  rules: [
    '적을 물리치면 {item:을} 얻고, 그걸로 타워를 짓거나 강화해요.',
    '타워는 지을수록 비싸져서, 길이 많이 보이는 자리가 중요해요.',
    '웨이브마다 적이 많아지고 단단해져요.',
  ],
  controls: ['클릭, 또는 방향키와 스페이스', '빈 칸을 눌러 짓고 타워를 눌러 강화'],
  loss: '{enemy:이} 성에 닿으면 목숨을 하나 잃어요.',
  measure: { label: '처치', unit: '마리', counters: KILLS },
  mechanics: {
    cannon: '대포는 여러 적을 한꺼번에 맞혀요.',
    frost: '얼음탑은 적을 느리게 해요.',
    boss: '네 번째 웨이브마다 보스가 와요.',
  },
  speeds: { enemySpeed: '적 속도', heroSpeed: '타워 공격 속도' },
  state: {
    road: '적이 걷는 길',
    towers: '타워의 종류와 단계',
    enemies: '걸은 거리와 체력',
    money: '쓸 수 있는 아이템',
  },
  sounds: { shoot: '타워 공격', pop: '적 처치', power: '건설과 강화' },
  defaults: {
    hero: 'knight',
    enemy: 'goblin',
    item: 'coin',
    theme: 'forest',
    lives: 5,
    goal: { kind: 'progress', target: 100 },
    mechanics: ['cannon', 'frost'],
  },
};

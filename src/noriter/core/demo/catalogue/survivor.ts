import { type CatalogueEntry, KILLS } from './entry.ts';

export const survivor: CatalogueEntry = {
  label: '아레나 서바이벌',
  genre: '액션',
  title: '{hero}의 {enemy} 서바이벌',
  help: '몰려오는 {enemy:을} 피하고 {item:을} 모아 강해지세요.',
  rules: [
    '{hero:은} 가장 가까운 적을 자동으로 공격해요.',
    '{item:을} 모으면 레벨이 오르고 강화 카드를 골라요.',
    '시간이 갈수록 적이 많아지고 단단해져요.',
  ],
  controls: ['방향키·WASD로 이동', '화면을 끌어서 이동'],
  loss: '{enemy}에게 닿으면 목숨을 하나 잃어요.',
  measure: { label: '처치', unit: '마리', counters: KILLS },
  mechanics: {
    boss: '왕관을 쓴 보스가 주기적으로 나타나요.',
    blades: '칼날이 주위를 돌며 적을 베어요.',
    dash: '스페이스나 두 번째 손가락으로 잠깐 무적 대시를 해요.',
  },
  speeds: { enemySpeed: '적 속도', heroSpeed: '주인공 속도' },
  state: {
    hero: '위치와 무적 시간',
    enemies: '적의 위치와 체력',
    drops: '떨어진 아이템',
    powers: '고른 강화의 단계',
  },
  sounds: { shoot: '공격', pop: '적 처치', pickup: '아이템 줍기', power: '레벨 업' },
  defaults: {
    hero: 'cat',
    enemy: 'zombie',
    item: 'gem',
    theme: 'forest',
    lives: 3,
    goal: { kind: 'seconds', target: 90 },
    mechanics: ['blades'],
  },
};

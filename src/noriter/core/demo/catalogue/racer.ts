import { type CatalogueEntry, METRES } from './entry.ts';

export const racer: CatalogueEntry = {
  label: '레이싱',
  genre: '액션',
  title: '{hero} 레이싱',
  help: '차선을 바꿔 {enemy:을} 앞지르며 {item:을} 모으세요.',
  rules: [
    '차는 저절로 달리고, 차선은 넷이에요.',
    '{item:을} 따라가면 빈 차선이 나와요.',
    '갈수록 빨라지고 길이 붐벼요.',
  ],
  controls: ['← → 키로 차선 바꾸기', '좌우로 밀어서 차선 바꾸기'],
  loss: '앞차나 안전 고깔에 부딪히면 목숨을 하나 잃어요.',
  measure: { label: '거리', unit: 'm', counters: METRES },
  mechanics: {
    booster: '부스터를 먹으면 3초 동안 모두 밀치고 달려요.',
    shield: '보호막이 한 번 부딪혀도 지켜 줘요.',
    magnet: '자석이 아이템을 끌어와요.',
  },
  speeds: { enemySpeed: '앞차가 나오는 속도', heroSpeed: '주행 속도' },
  pacedBy: 'hero',
  state: { hero: '차선과 부스터', things: '앞차, 고깔, 아이템', scroll: '달린 거리' },
  sounds: { move: '차선 바꾸기', pickup: '아이템 줍기', power: '파워업', boom: '밀치기' },
  defaults: {
    hero: 'fox',
    enemy: 'pig',
    item: 'coin',
    theme: 'city',
    lives: 3,
    goal: { kind: 'progress', target: 2000 },
    mechanics: ['booster', 'shield'],
  },
};

import type { CatalogueEntry } from './entry.ts';

export const catcher: CatalogueEntry = {
  label: '피하고 받기',
  genre: '아케이드',
  title: '{enemy} 피하고 {item} 받기',
  help: '떨어지는 {enemy:을} 피하고 {item:을} 바구니로 받으세요.',
  rules: [
    '{hero:은} 좌우로만 움직여요.',
    '바닥의 그림자를 보면 {enemy:이} 어디에 떨어질지 알 수 있어요.',
    '갈수록 많이, 빨리 떨어져요.',
  ],
  controls: ['← → 또는 마우스로 이동', '손가락을 좌우로 움직여 이동'],
  loss: '{enemy}에 맞으면 목숨을 하나 잃어요.',
  measure: { label: '받은 아이템', unit: '개', counters: /^개$/ },
  mechanics: {
    shield: '보호막이 한 번 맞아도 지켜 줘요.',
    magnet: '자석이 아이템을 끌어와요.',
    boss: '구름을 탄 보스가 지나가며 {enemy:을} 떨어뜨려요.',
  },
  speeds: { enemySpeed: '적 속도', heroSpeed: '주인공 속도' },
  state: { hero: '위치와 보호막', things: '떨어지는 적과 아이템', boss: '하늘을 지나는 보스' },
  sounds: { pickup: '아이템 받기', power: '파워업' },
  defaults: {
    hero: 'bear',
    enemy: 'rock',
    item: 'apple',
    theme: 'forest',
    lives: 3,
    goal: { kind: 'progress', target: 40 },
    mechanics: ['shield', 'magnet'],
  },
};

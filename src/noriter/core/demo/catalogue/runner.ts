import { type CatalogueEntry, METRES } from './entry.ts';

export const runner: CatalogueEntry = {
  label: '달리기',
  genre: '기타',
  title: '달려라 {hero}',
  help: '{enemy:과} 장애물을 뛰어넘으며 {item:을} 모으세요.',
  rules: [
    '{hero:은} 저절로 달리고, 길게 누를수록 높이 뛰어요.',
    '보호막은 한 번 부딪혀도 지켜 줘요.',
    '갈수록 빨라지고 장애물이 촘촘해져요.',
  ],
  controls: ['스페이스·↑로 점프', '화면을 눌러 점프'],
  loss: '장애물이나 {enemy}에 부딪히면 목숨을 하나 잃어요.',
  measure: { label: '거리', unit: 'm', counters: METRES },
  mechanics: {
    doubleJump: '공중에서 한 번 더 뛸 수 있어요.',
    magnet: '자석이 아이템을 끌어와요.',
    stomp: '적을 위에서 밟아 물리칠 수 있어요.',
  },
  speeds: { enemySpeed: '적 속도', heroSpeed: '달리기 속도' },
  pacedBy: 'hero',
  state: { hero: '높이와 점프 상태', things: '장애물과 아이템', scroll: '달린 거리' },
  sounds: { jump: '점프', pickup: '아이템 줍기', power: '파워업' },
  defaults: {
    hero: 'dino',
    enemy: 'snake',
    item: 'coin',
    theme: 'desert',
    lives: 3,
    goal: { kind: 'progress', target: 1000 },
    mechanics: ['doubleJump', 'stomp'],
  },
};

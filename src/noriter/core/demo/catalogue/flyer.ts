import type { CatalogueEntry } from './entry.ts';

export const flyer: CatalogueEntry = {
  label: '날아서 통과하기',
  genre: '아케이드',
  title: '날아라 {hero}',
  help: '기둥 사이로 날아가며 {enemy:을} 피하고 {item:을} 모으세요.',
  rules: [
    '누를 때마다 한 번 날아오르고, 가만히 있으면 떨어져요.',
    '세 번째 기둥마다 {enemy:이} 고개를 내밀어요.',
    '갈수록 빨라지고 틈이 좁아져요.',
  ],
  controls: ['스페이스·↑로 날갯짓', '화면을 눌러 날갯짓'],
  loss: '기둥이나 바닥, {enemy}에 부딪히면 목숨을 하나 잃어요.',
  measure: { label: '통과한 기둥', unit: '개', counters: /^(개|pipes?|gates?)$/ },
  mechanics: {
    shield: '보호막이 한 번 부딪혀도 지켜 줘요.',
    sway: '주황색 기둥은 위아래로 움직여요.',
    magnet: '자석이 아이템을 끌어와요.',
  },
  speeds: { enemySpeed: '적 속도', heroSpeed: '비행 속도' },
  pacedBy: 'hero',
  state: { hero: '높이와 떨어지는 속도', gates: '기둥과 그 사이의 틈', prizes: '떠 있는 아이템' },
  sounds: { jump: '날갯짓', bounce: '기둥 통과', pickup: '아이템 줍기', power: '파워업' },
  defaults: {
    hero: 'chick',
    enemy: 'snake',
    item: 'star',
    theme: 'forest',
    lives: 3,
    goal: { kind: 'progress', target: 30 },
    mechanics: ['shield'],
  },
};

import type { CatalogueEntry } from './entry.ts';

export const breaker: CatalogueEntry = {
  label: '벽돌 깨기',
  genre: '아케이드',
  title: '{hero}의 벽돌 깨기',
  help: '공을 튕겨 벽돌 속 {enemy:을} 물리치고 {item:을} 받으세요.',
  rules: [
    '패들 끝에 맞을수록 공이 비스듬히 튀어요.',
    '{enemy:이} 든 벽돌은 두 번 맞혀야 하고 파워업을 떨어뜨려요.',
    '공은 갈수록 빨라져요.',
  ],
  controls: ['← → 또는 마우스로 이동, 스페이스로 발사', '손가락을 좌우로 움직여 이동'],
  loss: '공을 모두 놓치면 목숨을 하나 잃어요.',
  measure: { label: '벽돌', unit: '개', counters: /^(개|bricks?)$/ },
  mechanics: {
    multiball: '멀티볼을 받으면 공이 두 개 늘어요.',
    laser: '레이저를 받으면 패들이 벽돌을 쏴요.',
    boss: '벽돌 뒤에서 보스가 움직여요.',
  },
  speeds: { enemySpeed: '공 속도', heroSpeed: '패들 속도' },
  state: { paddle: '위치와 너비', balls: '공의 위치와 방향', bricks: '남은 벽돌', timers: '파워업의 남은 시간' },
  sounds: { bounce: '패들에 맞음', pop: '벽돌 깨짐', power: '파워업' },
  defaults: {
    hero: 'penguin',
    enemy: 'slime',
    item: 'coin',
    theme: 'candy',
    lives: 3,
    goal: { kind: 'progress', target: 100 },
    mechanics: ['multiball'],
  },
};

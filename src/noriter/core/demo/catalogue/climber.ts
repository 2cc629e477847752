import { type CatalogueEntry, METRES } from './entry.ts';

export const climber: CatalogueEntry = {
  label: '높이 오르기',
  genre: '액션',
  title: '{hero} 점프 점프',
  help: '발판을 밟고 올라가며 {enemy:을} 피하고 {item:을} 모으세요.',
  rules: [
    '{hero:은} 발판에 닿을 때마다 저절로 뛰어요.',
    '파란 발판은 좌우로 움직여요.',
    '갈수록 발판이 좁아지고 화면이 빨리 올라가요.',
  ],
  controls: ['← → 또는 마우스로 이동', '손가락을 좌우로 움직여 이동'],
  loss: '떨어지거나 {enemy}에 부딪히면 목숨을 하나 잃어요.',
  measure: { label: '높이', unit: 'm', counters: METRES },
  mechanics: {
    spring: '용수철을 밟으면 세 배 높이 뛰어요.',
    crumble: '금이 간 발판은 밟으면 부서졌다가 잠시 뒤에 다시 생겨요.',
    stomp: '적을 위에서 밟아 물리칠 수 있어요.',
  },
  speeds: { enemySpeed: '적 속도', heroSpeed: '주인공 속도' },
  state: { hero: '위치와 오르는 속도', ledges: '발판', enemies: '날아다니는 적', risen: '올라온 높이' },
  sounds: { jump: '점프', pickup: '아이템 줍기', power: '용수철', pop: '적 밟기' },
  defaults: {
    hero: 'frog',
    enemy: 'bee',
    item: 'star',
    theme: 'forest',
    lives: 3,
    goal: { kind: 'progress', target: 150 },
    mechanics: ['spring', 'crumble', 'stomp'],
  },
};

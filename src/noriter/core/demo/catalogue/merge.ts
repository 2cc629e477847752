import type { CatalogueEntry } from './entry.ts';

export const merge: CatalogueEntry = {
  label: '밀어서 합치기',
  genre: '퍼즐',
  title: '{hero}의 {item} 합치기',
  help: '같은 숫자의 {item:을} 밀어 합치세요. {enemy:이} 가끔 칸을 막아요.',
  rules: [
    '밀면 같은 숫자끼리 합쳐지고 새 타일이 나와요.',
    '{enemy:은} 몇 턴 동안 한 칸을 차지하고, 갈수록 자주 와요.',
    '처음으로 큰 타일을 만들 때마다 카드를 골라요.',
  ],
  controls: ['방향키·WASD로 밀기', '상하좌우로 쓸어 넘기기'],
  loss: '더 밀 수 없으면 목숨을 하나 잃어요.',
  measure: { label: '최고 타일', unit: '', counters: /^(타일|tile)$/ },
  mechanics: {
    joker: '조커는 어떤 타일과도 합쳐져요.',
    timer: '머뭇거리면 타일이 저절로 생겨요.',
    combo: '연달아 합치면 점수가 최대 5배가 돼요.',
  },
  speeds: { enemySpeed: '방해꾼 속도' },
  state: { cells: '4×4 칸의 값', trips: '방금 움직인 타일', nextEnemy: '방해꾼이 올 때까지' },
  sounds: { move: '밀기', pop: '합치기', power: '새 타일' },
  defaults: {
    hero: 'rabbit',
    enemy: 'slime',
    item: 'donut',
    theme: 'candy',
    lives: 1,
    goal: { kind: 'progress', target: 512 },
    mechanics: ['combo'],
  },
};

import type { CatalogueEntry } from './entry.ts';

export const pairs: CatalogueEntry = {
  label: '짝 맞추기',
  genre: '퍼즐',
  title: '{hero}의 짝 맞추기',
  help: '{enemy:이} 다가오기 전에 카드를 뒤집어 같은 그림을 찾으세요.',
  rules: [
    '두 장을 뒤집어 그림이 같으면 짝이 돼요.',
    '한 판을 끝낼 때마다 보상을 하나 골라요.',
    '갈수록 카드는 많아지고 시간은 빠듯해져요.',
  ],
  controls: ['클릭, 또는 방향키와 스페이스', '카드를 눌러 뒤집기'],
  loss: '시간이 다 되면 목숨을 하나 잃어요.',
  measure: { label: '맞춘 짝', unit: '쌍', counters: /^(쌍|pairs?)$/ },
  mechanics: {
    peek: '판이 시작될 때 카드를 잠깐 보여 줘요.',
    combo: '연달아 맞추면 점수가 최대 5배가 돼요.',
    mischief: '{enemy:이} 가끔 두 카드의 자리를 바꿔요.',
  },
  speeds: { enemySpeed: '시간 속도' },
  pacedBy: 'clock',
  state: { cards: '카드의 그림과 뒤집힌 정도', open: '지금 뒤집어 둔 카드', clock: '남은 시간' },
  sounds: { move: '뒤집기', pickup: '짝 맞춤', bounce: '틀림', power: '한 판 끝' },
  defaults: {
    hero: 'panda',
    enemy: 'ghost',
    item: 'cake',
    theme: 'candy',
    lives: 2,
    goal: { kind: 'progress', target: 24 },
    mechanics: ['peek', 'combo'],
  },
};

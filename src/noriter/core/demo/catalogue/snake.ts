import type { CatalogueEntry } from './entry.ts';

export const snake: CatalogueEntry = {
  label: '스네이크',
  genre: '아케이드',
  title: '길어져라 {hero}',
  help: '{item:을} 먹고 길어지세요. 꼬리와 {enemy:은} 조심!',
  rules: [
    '{hero:은} 멈추지 않고, {item:을} 먹을 때마다 한 칸 길어져요.',
    '열 개를 먹을 때마다 카드를 골라요.',
    '갈수록 빨라지고 {enemy:이} 늘어나요.',
  ],
  controls: ['방향키·WASD로 방향 바꾸기', '가려는 쪽으로 손가락 밀기'],
  loss: '벽이나 내 꼬리, {enemy}에 부딪히면 목숨을 하나 잃어요.',
  measure: { label: '길이', unit: '칸', counters: /^(칸|cells?)$/ },
  mechanics: {
    golden: '가끔 나오는 황금 {item:은} 6초 안에 먹으면 두 칸 길어져요.',
    wrap: '벽으로 나가면 반대쪽에서 나와요.',
  },
  speeds: { enemySpeed: '적 속도', heroSpeed: '주인공 속도' },
  pacedBy: 'hero',
  state: { body: '머리부터 꼬리까지의 칸', heading: '가는 방향', food: '먹이가 있는 칸', enemies: '돌아다니는 적' },
  sounds: { pickup: '먹기', power: '황금 아이템' },
  defaults: {
    hero: 'snake',
    enemy: 'mole',
    item: 'apple',
    theme: 'forest',
    lives: 3,
    goal: { kind: 'progress', target: 30 },
    mechanics: ['golden'],
  },
};

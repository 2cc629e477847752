import type { CatalogueEntry } from './entry.ts';

export const match: CatalogueEntry = {
  label: '3매치 퍼즐',
  genre: '퍼즐',
  title: '{hero} 팡팡',
  help: '{enemy:이} 다가오기 전에 같은 그림 셋을 나란히 맞추세요.',
  rules: [
    '이웃한 두 칸을 바꿔 같은 그림이 셋 이상 이어지면 터져요.',
    '터뜨리면 시간이 늘고, 잘못 바꾸면 조금 줄어요.',
    '시간은 갈수록 빨리 흘러요.',
  ],
  controls: ['끌어서 바꾸기, 또는 스페이스로 잡고 방향키', '옆 칸으로 밀어서 바꾸기'],
  loss: '시간이 다 되면 목숨을 하나 잃어요.',
  measure: { label: '터뜨린 블록', unit: '개', counters: /^(개|타일|tiles?)$/ },
  mechanics: {
    bomb: '한 번에 넷 이상 터뜨리면 주변을 날리는 폭탄이 남아요.',
    combo: '연쇄가 이어지면 점수가 2배, 3배로 늘어요.',
  },
  speeds: { enemySpeed: '시간 속도' },
  pacedBy: 'clock',
  state: { tiles: '7×7 칸의 그림', hint: '지금 맞출 수 있는 자리', clock: '남은 시간' },
  sounds: { move: '바꾸기', pop: '터뜨리기', power: '연쇄', boom: '폭탄' },
  defaults: {
    hero: 'rabbit',
    enemy: 'ghost',
    item: 'strawberry',
    theme: 'candy',
    lives: 2,
    goal: { kind: 'progress', target: 200 },
    mechanics: ['bomb', 'combo'],
  },
};

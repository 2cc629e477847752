import type { CatalogueEntry } from './entry.ts';

export const blocks: CatalogueEntry = {
  label: '블록 쌓기',
  genre: '퍼즐',
  title: '{hero}의 블록 쌓기',
  help: '가로줄을 채워 지우고, 블록 속 {item:을} 모으세요.',
  rules: [
    '가로줄을 채우면 지워지고, 한 번에 많이 지울수록 점수가 커요.',
    '다섯 줄마다 카드를 골라요.',
    '블록은 갈수록 빨리 떨어져요.',
  ],
  controls: ['← → 이동, ↑ 돌리기, 스페이스로 떨어뜨리기', '화면 아래 버튼'],
  loss: '블록이 꼭대기에 닿으면 목숨을 하나 잃어요.',
  measure: { label: '지운 줄', unit: '줄', counters: /^(줄|라인|lines?)$/ },
  mechanics: {
    garbage: '{enemy:이} 바닥에서 방해 블록을 밀어 올려요.',
    bomb: '가끔 주변을 날리는 폭탄이 내려와요.',
    combo: '연달아 지우면 점수가 곱절로 늘어요.',
  },
  speeds: { enemySpeed: '블록 속도' },
  state: { rows: '10×18 칸', piece: '떨어지는 조각', next: '다음 조각', bag: '아직 안 나온 모양' },
  sounds: { move: '옮기기', bounce: '착지', power: '줄 지우기' },
  defaults: {
    hero: 'robot',
    enemy: 'ghost',
    item: 'star',
    theme: 'city',
    lives: 1,
    goal: { kind: 'progress', target: 20 },
    mechanics: ['garbage', 'bomb'],
  },
};

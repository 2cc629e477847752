import { type CatalogueEntry, KILLS } from './entry.ts';

export const whack: CatalogueEntry = {
  label: '두더지 잡기',
  genre: '아케이드',
  title: '{hero}의 {enemy} 잡기',
  help: '{enemy:이} 올라오면 숨기 전에 뿅망치로 잡으세요.',
  rules: [
    '빈 구멍을 치면 망치가 잠깐 박혀요.',
    '{item:은} 보너스 점수를 주고, 눈송이는 모두를 느리게 해요.',
    '갈수록 자주 나오고 빨리 숨어요.',
  ],
  controls: ['클릭, 또는 방향키로 겨눈 채 스페이스', '구멍을 눌러 잡기'],
  loss: '{enemy:을} 놓치면 목숨을 하나 잃어요.',
  measure: { label: '잡은 적', unit: '마리', counters: KILLS },
  mechanics: {
    decoy: '가끔 {hero}도 올라와요. 때리면 목숨을 잃어요.',
    helmet: '뾰족한 헬멧을 쓴 적은 두 번 때려야 해요.',
    combo: '연달아 잡으면 점수가 최대 5배가 돼요.',
  },
  speeds: { enemySpeed: '적 속도' },
  state: { holes: '아홉 구멍과 올라온 것', hammer: '겨눈 구멍과 박힌 시간', combo: '연달아 잡은 수' },
  sounds: { pop: '잡기', bounce: '헛치기', pickup: '아이템', power: '눈송이' },
  defaults: {
    hero: 'rabbit',
    enemy: 'mole',
    item: 'carrot',
    theme: 'forest',
    lives: 5,
    goal: { kind: 'progress', target: 60 },
    mechanics: ['decoy', 'combo'],
  },
};

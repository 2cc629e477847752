import type { Genre } from '../../../protocol/pipeline.ts';
import type { Archetype } from '../pipeline/contracts.ts';

export interface ReadyMadeGame {
  archetype: Archetype;
  /** What the agents will call it. It is repeated here so that the playground need not load them. */
  title: string;
  requirement: string;
  genre: Genre;
}

export const SHOWCASE: ReadyMadeGame[] = [
  {
    archetype: 'survivor',
    genre: '액션',
    title: '고양이의 좀비 서바이벌',
    requirement: '고양이가 좀비를 피하며 생선을 모으는 서바이벌 게임, 보스도 나와요',
  },
  {
    archetype: 'runner',
    genre: '기타',
    title: '달려라 공룡',
    requirement: '공룡이 사막을 달리며 동전을 모으는 게임, 자석 아이템도 넣어 줘',
  },
  {
    archetype: 'shooter',
    genre: '슈팅',
    title: '우주선의 외계인 격추 작전',
    requirement: '우주선이 외계인을 격추하는 슈팅 게임, 보스와 폭탄 포함',
  },
  {
    archetype: 'defence',
    genre: '전략',
    title: '기사의 고블린 디펜스',
    requirement: '기사가 숲에서 고블린을 막는 타워 디펜스, 보스 웨이브 포함',
  },
  {
    archetype: 'breaker',
    genre: '아케이드',
    title: '펭귄의 벽돌 깨기',
    requirement: '펭귄이 바닷속에서 문어를 물리치는 벽돌 깨기, 레이저도 나와요',
  },
  {
    archetype: 'merge',
    genre: '퍼즐',
    title: '토끼의 도넛 합치기',
    requirement: '토끼가 과자 나라에서 도넛을 합치는 퍼즐, 조커 타일 포함',
  },
  {
    archetype: 'blocks',
    genre: '퍼즐',
    title: '로봇의 블록 쌓기',
    requirement: '로봇이 도시에서 떨어지는 블록을 쌓는 퍼즐, 콤보 포함',
  },
  {
    archetype: 'flyer',
    genre: '아케이드',
    title: '날아라 병아리',
    requirement: '병아리가 기둥 사이를 날아가며 별을 모으는 게임, 움직이는 기둥 포함',
  },
  {
    archetype: 'racer',
    genre: '액션',
    title: '여우 레이싱',
    requirement: '여우가 도시에서 돼지를 추월하는 레이싱 게임, 자석도 넣어 줘',
  },
  {
    archetype: 'match',
    genre: '퍼즐',
    title: '햄스터 팡팡',
    requirement: '햄스터가 딸기를 모으는 3매치 퍼즐, 배경은 과자 나라',
  },
  {
    archetype: 'whack',
    genre: '아케이드',
    title: '너구리의 두더지 잡기',
    requirement: '너구리가 뿅망치로 두더지 잡는 게임, 헬멧도 나와요',
  },
  {
    archetype: 'snake',
    genre: '아케이드',
    title: '길어져라 뱀',
    requirement: '사막에서 사과를 먹으면 길어지는 뱀 게임',
  },
  {
    archetype: 'climber',
    genre: '액션',
    title: '우주인 점프 점프',
    requirement: '우주인이 외계인을 피하며 하늘 끝까지 올라가는 게임',
  },
  {
    archetype: 'pairs',
    genre: '퍼즐',
    title: '판다의 짝 맞추기',
    requirement: '판다가 카드를 뒤집어 짝 맞추는 게임, 배경은 바다',
  },
  {
    archetype: 'catcher',
    genre: '아케이드',
    title: '눈사람 피하고 선물 받기',
    requirement: '산타가 떨어지는 눈사람을 피하며 선물을 받는 게임, 보스 포함',
  },
];

export const EXAMPLE_PROMPTS: string[] = [
  '고양이가 좀비를 피하며 생선을 모으는 게임',
  '돼지가 하늘을 나는 게임',
  '강아지가 외계인을 쏘는 슈팅',
  '경찰이 도둑을 막는 타워 디펜스',
  '햄스터가 운전하는 레이싱',
  '유니콘이 나오는 3매치 퍼즐',
];

/** For a game whose plan suggests none of its own. */
export const EXAMPLE_REVISIONS: string[] = [
  '더 어렵게',
  '적을 느리게',
  '목숨 7개',
  '적을 곰으로',
  '배경을 화산으로',
  '보스 추가',
];

import type { CatalogueFault } from '../cards/catalogue-file.ts';
import type { Problem } from './check.ts';
import { MAIN_DECK_SIZE, TRIGGER_CAP } from './deck-rules.ts';

export type Wording = Record<'ko' | 'en', string>;

const MOST_LINES_NAMED = 12;

function atLines(lines: readonly number[], wording: Wording): Wording {
  const list = lines.slice(0, MOST_LINES_NAMED).join(', ') + (lines.length > MOST_LINES_NAMED ? '…' : '');
  return { ko: `${list}번째 줄: ${wording.ko}`, en: `${lines.length > 1 ? 'Lines' : 'Line'} ${list}: ${wording.en}` };
}

function explainSize(count: number): Wording {
  const gap = Math.abs(MAIN_DECK_SIZE - count);
  const short = count < MAIN_DECK_SIZE;
  return {
    ko: `메인 덱이 ${count}장입니다. ${MAIN_DECK_SIZE}장이 되도록 ${gap}장을 ${short ? '더 넣어' : '빼'} 주세요.`,
    en: `The main deck has ${count} cards. ${short ? 'Add' : 'Remove'} ${gap} to make ${MAIN_DECK_SIZE}.`,
  };
}

const NOT_UTF8: Wording = {
  ko: 'UTF-8 텍스트 파일이 아닙니다. 인코딩을 UTF-8로 바꿔 다시 저장해 주세요.',
  en: 'This is not UTF-8 text. Save the file again with the UTF-8 encoding.',
};

function explainJson(detail: string): Wording {
  return {
    ko: `JSON이 깨져 있습니다. 처음부터 끝까지 다시 복사해 주세요. (${detail})`,
    en: `The JSON is broken. Copy all of it again. (${detail})`,
  };
}

/** Says what is wrong with a deck, where, and how to fix it. */
export function explainProblem(problem: Problem): Wording {
  switch (problem.code) {
    case 'BAD_LINE':
      return atLines([problem.line], {
        ko: `"${problem.text}" 부분을 읽을 수 없습니다. "4 x UA01BT/CGH-1-001"처럼 쓰거나, 메모라면 앞에 //를 붙여 주세요.`,
        en: `cannot read "${problem.text}". Write it like "4 x UA01BT/CGH-1-001", or start a note with //.`,
      });
    case 'BAD_JSON':
      return explainJson(problem.detail);
    case 'LINK_HAS_NO_CARDS':
      return {
        ko: '이 링크에는 카드 목록이 들어 있지 않습니다(TCG+ 공유 링크 등). 링크를 열어 목록을 복사해 붙여 넣어 주세요.',
        en: 'This link holds no cards (a TCG+ share link never does). Open it and paste the list itself.',
      };
    case 'EMPTY':
      return {
        ko: '카드 번호를 찾지 못했습니다. 한 줄에 하나씩 "4 x UA01BT/CGH-1-001"처럼 적어 주세요.',
        en: 'No card numbers found. Write one to a line, like "4 x UA01BT/CGH-1-001".',
      };
    case 'TOO_LARGE':
      return {
        ko: '덱 리스트로 보기에는 너무 깁니다. 전체 100,000자, 한 줄 8,000자, JSON 항목 1,000개까지 읽습니다.',
        en: 'Too long for a deck list: the limit is 100,000 characters, 8,000 in one line, and 1,000 JSON items.',
      };
    case 'NOT_UTF8':
      return NOT_UTF8;
    case 'DECK_SIZE':
      return explainSize(problem.count);
    case 'AP_COUNT':
      return atLines(problem.lines, {
        ko: `AP 카드가 ${problem.count}장입니다. 3장을 적거나, 모두 지우면 기본 AP 카드를 드립니다.`,
        en: `${problem.count} AP cards. List 3, or none to be given 3.`,
      });
    case 'MIXED_TITLE':
      return atLines(problem.lines, {
        ko: `다른 작품의 카드입니다. ${problem.title} 카드로 바꿔 주세요.`,
        en: `cards of another title. Replace them with ${problem.title} cards.`,
      });
    case 'COPY_LIMIT':
      return atLines(problem.lines, {
        ko: `${problem.number} 카드가 패럴렐 포함 ${problem.count}장입니다. ${problem.limit}장 이하로 줄여 주세요.`,
        en: `${problem.count} copies of ${problem.number}, counting all art. Keep at most ${problem.limit}.`,
      });
    case 'TRIGGER_LIMIT':
      return atLines(problem.lines, {
        ko: `${problem.trigger} 트리거가 ${problem.count}장입니다. ${TRIGGER_CAP}장 이하로 줄여 주세요.`,
        en: `${problem.count} ${problem.trigger} triggers. Keep at most ${TRIGGER_CAP}.`,
      });
    case 'SIDEBOARD':
      return atLines(problem.lines, {
        ko: `사이드 덱 ${problem.count}장은 검사와 게임에서 제외했습니다.`,
        en: `${problem.count} sideboard cards are left out of the check and the game.`,
      });
    case 'RESTRICTED':
      return {
        ko: `${problem.region} 대회에서는 ${problem.number} 카드를 ${problem.limit}장만 쓸 수 있습니다(${problem.since}부터).`,
        en: `${problem.region} tournaments allow only ${problem.limit} of ${problem.number} (since ${problem.since}).`,
      };
    case 'PAIR_BAN':
      return {
        ko: `${problem.region} 대회에서는 ${problem.numbers.join(', ')} 카드를 함께 쓸 수 없습니다(${problem.since}부터).`,
        en: `${problem.region} tournaments ban ${problem.numbers.join(' with ')} (since ${problem.since}).`,
      };
  }
}

export function explainCatalogueFault(fault: CatalogueFault, detail = ''): Wording {
  switch (fault) {
    case 'tooLarge':
      return {
        ko: '카탈로그 파일은 32MB, 50,000행까지 읽습니다.',
        en: 'A catalogue file may hold 32 MB and 50,000 rows.',
      };
    case 'notUtf8':
      return NOT_UTF8;
    case 'badJson':
      return explainJson(detail);
    case 'badQuotes':
      return {
        ko: `${detail}번째 행의 따옴표 짝이 맞지 않습니다.`,
        en: `Row ${detail} has an unmatched quotation mark.`,
      };
    case 'noCards':
      return {
        ko: '카드를 찾지 못했습니다. CGH-1-001 같은 번호가 든 "number" 열이 필요합니다.',
        en: 'No cards found. A catalogue needs a "number" column with values like CGH-1-001.',
      };
  }
}

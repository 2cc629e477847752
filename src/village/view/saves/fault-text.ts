import type { Fault } from '../../core/save/save-file.ts';
import { placeText } from './field-names.ts';

/** What is wrong with a value, by the kind of check that it failed. `limit` is that check's number. */
const COMPLAINTS: Record<string, (limit: string) => string> = {
  number: () => '값은 숫자여야 해요',
  integer: () => '값은 정수여야 해요',
  safe_integer: () => '값이 정수가 아니거나 너무 커요',
  string: () => '값은 글자여야 해요',
  boolean: () => '값은 참이나 거짓이어야 해요',
  array: () => '값은 목록이어야 해요',
  picklist: () => '값이 이 게임에 없는 종류예요',
  min_value: (limit) => `값은 ${limit} 이상이어야 해요`,
  max_value: (limit) => `값은 ${limit} 이하여야 해요`,
  non_empty: () => '값이 비어 있어요',
  min_length: () => '항목이 비어 있어요',
  length: (limit) => `항목은 ${limit}개여야 해요`,
  max_entries: (limit) => `항목은 ${limit}개를 넘을 수 없어요`,
};

function complaintOf({ type, input, requirement }: Fault): string {
  const limit = Number(requirement).toLocaleString('ko-KR');
  if (input === undefined) return '항목이 빠져 있어요';
  if (type !== 'max_length') return COMPLAINTS[type]?.(limit) ?? '항목의 형식이 맞지 않아요';
  return typeof input === 'string' ? `값은 ${limit}자를 넘을 수 없어요` : COMPLAINTS.max_entries(limit);
}

/** One sentence on where a file's first impossible value is, and why. It repeats nothing from the file. */
export function faultText(fault: Fault): string {
  const keys = fault.path?.map(({ key }) => key) ?? [];
  if (fault.type !== 'check') return `${placeText(keys)} ${complaintOf(fault)}.`;
  // The schema words its own checks. Those of the whole village name their own subject.
  return keys.length > 1 ? `${placeText(keys)}: ${fault.message}.` : `${fault.message}.`;
}

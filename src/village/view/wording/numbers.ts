import { type Good, RECIPES } from '../../core/data.ts';

const plain = new Intl.NumberFormat('ko');
const compact = new Intl.NumberFormat('ko', {
  notation: 'compact',
  maximumSignificantDigits: 3,
  maximumFractionDigits: 1,
  roundingPriority: 'lessPrecision',
  roundingMode: 'trunc',
});
const COMPACT_FROM = 100_000;
const STOCK_COMPACT_FROM = 10_000;

export function amountText(amount: number): string {
  return (Math.abs(amount) < COMPACT_FROM ? plain : compact).format(amount);
}

/** For the top bar, where a comma is too small to tell from a decimal point. */
export function stockText(amount: number): string {
  return amount < STOCK_COMPACT_FROM ? String(amount) : compact.format(amount);
}

/** Fewer decimals as it grows. */
export function rateText(rate: number): string {
  const size = Math.abs(rate);
  return plain.format(Number(rate.toFixed(size >= 100 ? 0 : size >= 1 ? 1 : 2)) || 0);
}

export function signed(text: string): string {
  if (text === '0') return text;
  return text.startsWith('-') ? `−${text.slice(1)}` : `+${text}`;
}

/** A change of a gauge or a stock, such as 분당 −0.5. */
export function perMinuteText(change: number): string {
  return `분당 ${signed(rateText(change))}`;
}

const UNITS = [
  { name: '일', seconds: 86_400 },
  { name: '시간', seconds: 3600 },
  { name: '분', seconds: 60 },
  { name: '초', seconds: 1 },
];

/** The two largest units, such as 2시간 5분. */
export function durationText(seconds: number): string {
  const total = Math.max(1, Math.round(seconds));
  const place = UNITS.findIndex((unit) => total >= unit.seconds);
  const [large, small] = UNITS.slice(place);
  const rest = small ? Math.floor((total % large.seconds) / small.seconds) : 0;
  return `${Math.floor(total / large.seconds)}${large.name}${rest > 0 ? ` ${rest}${small.name}` : ''}`;
}

/** For forecasts, whose seconds would only flicker. */
export function roughDurationText(seconds: number): string {
  return seconds < 60 ? '1분 이내' : `약 ${durationText(Math.round(seconds / 60) * 60)}`;
}

/** Reads an amount as people type it, with commas or full-width digits. Anything else is NaN. */
export function parseAmount(typed: string): number {
  const text = typed.normalize('NFKC').trim();
  return /^(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(',', '')) : Number.NaN;
}

/** Work points for one item, from which a good is counted by the hour. */
const SLOW_WORK = 500;

/** One good always has one unit, so that its workers can be compared. `rate` is in items a minute. */
export function outputText(good: Good, rate: number): string {
  return RECIPES[good].work >= SLOW_WORK ? `시간당 ${rateText(rate * 60)}개` : `분당 ${rateText(rate)}개`;
}

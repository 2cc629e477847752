/** The source of a pattern for a label in brackets, such as `[Step]`, which it captures. */
export const MARK = String.raw`[[【《〖]([^[\]【】《》〖〗]{1,24})[\]】》〗]`;

/** The Japanese list breaks the line before every image, also in the middle of a sentence. */
const BREAK_IN_SENTENCE = /(?<=[>、，+＋（をとにはのがか]) ?\n(?=<img\b)/g;

const ENTITIES = new Map(Object.entries({ nbsp: ' ', lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }));

function decodeEntity(entity: string, name: string): string {
  if (!name.startsWith('#')) return ENTITIES.get(name) ?? entity;
  const codePoint = Number(name.replace('#', '0'));
  return codePoint >= 0x20 && codePoint < 0xd800 ? String.fromCodePoint(codePoint) : entity;
}

/** Card lists draw labels as images. Each becomes its `[alt]` text, and other markup goes. */
export function withoutMarkup(html: string): string {
  return html
    .replace(BREAK_IN_SENTENCE, '')
    .replace(/<img\b[^<>]*?\balt=["']([^"'<>]*)["'][^<>]*>/gi, '[$1]')
    .replace(/<br\s*\/?>/gi, '\n')
    .replace(/<\/?(?:span|div|p|dd|b|img)\b[^<>]*>/gi, '')
    .replace(/&(#\d+|#x[\da-f]+|[a-z]+);/gi, decodeEntity)
    .trim();
}

/** The referee's words. */
import type { JudgedShot } from '../../core/match/badges.ts';
import { objectBalls } from '../../core/match/frame.ts';
import type { Match } from '../../core/match/match.ts';
import { touchingBallsOn } from '../../core/match/touching-ball.ts';
import { opponent, type Player } from '../../core/rules/players.ts';
import { text } from '../../text/text.ts';

/** Someone who plays the computer is spoken to, and two friends are spoken of. */
function isYou({ setup: { seats } }: Match, player: Player): boolean {
  return seats[player] === 'person' && seats[opponent(player)] !== 'person';
}

export function nameOf(match: Match, player: Player): string {
  const seat = match.setup.seats[player];
  return text(isYou(match, player) ? 'name.you' : `name.${seat === 'person' ? player : seat}`);
}

export function announce(match: Match, player: Player, news: 'toBreak' | 'toPlay' | 'wins'): string {
  return isYou(match, player) ? text(`${news}.you`) : text(news, { name: nameOf(match, player) });
}

export function describeShot({ before, after, call }: JudgedShot): string[] {
  const { frame } = after;
  const name = nameOf(after, call.player);
  if (call.foul) {
    const foul = text(call.miss ? 'foulAndMiss' : 'foul', { reason: text(`foul.${call.foul}`) });
    return call.points > 0 ? [foul, text('penalty', { points: call.points })] : [foul];
  }
  if (frame.game === 'eight-ball' && before.frame.game === 'eight-ball' && frame.groups && !before.frame.groups) {
    return [text('takesGroup', { name, group: text(frame.groups[call.player]) })];
  }
  if (call.points > 0) return [text('scored', { name, points: call.points })];
  if (objectBalls(frame.balls).length === 0) return [text('cleared')];
  return call.scored.length > 0 ? [text('potted')] : [];
}

export function describeTurn(match: Match): string[] {
  const { frame } = match;
  if (frame.game === 'practice') return [];
  const snooker = frame.game === 'snooker' ? frame : undefined;
  return [
    snooker?.respottedBlack && text('respottedBlack'),
    frame.combo === 0 && announce(match, frame.turn, frame.isBreak ? 'toBreak' : 'toPlay'),
    frame.inHand && text('inHand'),
    snooker?.freeBall && text('freeBall'),
    touchingBallsOn(frame).length > 0 && text('touchingBall'),
    snooker && snooker.misses >= 2 && text('lastChance'),
  ].filter((part) => typeof part === 'string');
}

export function describeWin(match: Match, winner: Player, lastShot: JudgedShot | null): string {
  const { frame } = match;
  const name = nameOf(match, opponent(winner));
  // Only a concession ends a frame without a shot.
  if (!lastShot) return text('won.conceded', { name });
  if (frame.game === 'snooker') {
    if (lastShot.call.miss) return text('won.threeMisses', { name });
    return `${frame.scores.A} : ${frame.scores.B}`;
  }
  if (lastShot.call.player === winner) return text('won.eight');
  return text(lastShot.call.foul ? 'won.foulOnEight' : 'won.earlyEight', { name });
}

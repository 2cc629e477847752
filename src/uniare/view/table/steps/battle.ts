import { factsOf } from '../../../client/library.ts';
import { hasKeyword } from '../../../core/game/assist.ts';
import { type Clash, clashOf } from '../../../core/game/clash.ts';
import { handleOf } from '../../../core/game/view.ts';
import { nameOfCard, t } from '../../text/text.ts';
import { chooseOne, moveAction, offered, perform, primary } from '../actions/perform.ts';
import { damageAction } from '../actions/table-actions.ts';
import { ownSide, type Sitting } from '../sitting.ts';
import { secondWind } from './follow-ups.ts';
import { farName, type Step, waiting } from './step.ts';

function blockStep(sitting: Sitting, { attacker, attackerBp }: Clash): Step {
  if (sitting.view.active === sitting.near) return waiting(t('prompt.awaitBlock', { name: farName(sitting) }));
  const blockers = ownSide(sitting).front.filter((card) => !card.rested);
  const block = (card: string): void => perform(sitting, { type: 'block', card });
  const chooseBlocker = (): void =>
    blockers.length === 1 ? block(handleOf(blockers[0])) : chooseOne('choose.block', blockers, block);
  const text = blockers.length > 0 ? 'prompt.attacked' : 'prompt.attackedOpenly';
  return {
    text: t(text, { card: nameOfCard(attacker.code), bp: attackerBp ?? '?' }),
    actions: offered(
      ...secondWind(sitting),
      blockers.length > 0 && { label: t('do.block'), run: chooseBlocker },
      primary(damageAction(sitting, hasKeyword(attacker, 'damage2', factsOf) ? 2 : 1)),
    ),
  };
}

export function battleStep(sitting: Sitting): Step | undefined {
  const clash = clashOf(sitting.view, factsOf);
  if (!clash) return undefined;
  const { attacker, defender, attackerBp, defenderBp, attackerWins } = clash;
  if (!defender) return blockStep(sitting, clash);
  const verdict = attackerWins === undefined ? '' : t(attackerWins ? 'prompt.attackerWins' : 'prompt.defenderHolds');
  const text = `${t('prompt.clash', { attack: attackerBp ?? '?', defence: defenderBp ?? '?' })} ${verdict}`;
  const end = moveAction(sitting, 'do.endBattle', { type: 'endBattle' });
  if (attackerWins === false) return { text, actions: [primary(end)] };
  if (sitting.view.active === sitting.near) return { text, actions: [end] };
  const impact = hasKeyword(attacker, 'impact', factsOf) && !hasKeyword(defender, 'nullifyImpact', factsOf);
  function lose(handle: string): void {
    perform(sitting, { type: 'move', cards: [handle], to: 'sideline' });
    if (impact) perform(sitting, { type: 'takeDamage', amount: 1 });
  }
  const label = t(impact ? 'do.loseWithImpact' : 'do.loseDefender');
  return { text, actions: [end, { label, primary: true, run: () => lose(handleOf(defender)) }] };
}

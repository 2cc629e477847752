import { nextGoal } from '../../core/insight/goal.ts';
import type { GuideStep } from '../../core/insight/guide.ts';
import type { Remedy } from '../../core/insight/remedy.ts';
import type { Village } from '../../core/state.ts';
import type { Game, Page } from '../game.ts';

export function goalPage(village: Village): Page {
  const building = nextGoal(village)?.building ?? 'hall';
  return building === 'hall' ? { kind: 'hall' } : { kind: 'building', building };
}

/** Opens the screen on which the advice can be taken. Collecting needs none. */
export function follow({ open, send, modal }: Game, village: Village, advice: GuideStep | Remedy): unknown {
  switch (advice.kind) {
    case 'assign':
      return open({ kind: 'building', building: advice.post, hiring: { cat: advice.cat.id } });
    case 'staff': {
      const hiring = { cat: advice.cat.id, replacing: advice.replacing?.id };
      return open({ kind: 'building', building: advice.building, hiring });
    }
    case 'build':
    case 'upgrade':
      return open({ kind: 'building', building: advice.building });
    case 'saveForKitchen':
      return open({ kind: 'building', building: 'kitchen' });
    case 'train':
      return open({ kind: 'cat', cat: advice.cat.id });
    case 'collect':
    case 'unload':
      return send({ type: 'collect' });
    case 'adopt':
      modal.value = { kind: 'adoption' };
      return undefined;
    case 'employ':
    case 'rest':
      return open({ kind: 'cats' });
    case 'festival':
      return open({ kind: 'hall' });
    case 'achieve':
      return open({ kind: 'achievements' });
    case 'wait':
      if ('saving' in advice && advice.saving?.purchase.kind === 'festival') return open({ kind: 'hall' });
      return open(advice.building ? { kind: 'building', building: advice.building } : goalPage(village));
    default:
      return open(goalPage(village));
  }
}

/** The keys of the things on screen that a step is about. */
export function pointersOf(step: GuideStep | undefined): string[] {
  if (!step) return [];
  if (step.kind === 'assign') return [`cat${step.cat.id}`, step.post];
  if (step.kind === 'train') return [`cat${step.cat.id}`];
  if (step.kind === 'build') return [step.building];
  return [step.kind === 'growHall' ? 'hall' : step.kind];
}

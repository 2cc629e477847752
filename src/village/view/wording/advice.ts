import { withParticle } from '../../../kernel/particles.ts';
import type { Condition } from '../../core/hall.ts';
import type { Need } from '../../core/insight/bottleneck.ts';
import type { GuideStep } from '../../core/insight/guide.ts';
import type { Remedy } from '../../core/insight/remedy.ts';
import { BUILDING_NAMES, RESOURCE_NAMES } from '../../core/names.ts';
import { amountText, roughDurationText } from './numbers.ts';

export function conditionText(condition: Condition): string {
  switch (condition.kind) {
    case 'building':
      return `${BUILDING_NAMES[condition.building]}${condition.need > 1 ? ` Lv${condition.need}` : ''}`;
    case 'veterans':
      return `Lv${condition.level} 이상 고양이 ${condition.need}마리`;
    case 'happiness':
      return `평균 행복도 ${condition.need}`;
    case 'breeds':
      return `품종 ${condition.need}종`;
  }
}

export function needText({ subject, seconds }: Need): string {
  if (subject.kind === 'nothing') return '준비 끝!';
  const what =
    subject.kind === 'resource'
      ? `${RESOURCE_NAMES[subject.resource]} ${amountText(subject.have)} / ${amountText(subject.need)}`
      : conditionText(subject);
  return seconds > 0 && Number.isFinite(seconds) ? `${what} · ${roughDurationText(seconds)}` : what;
}

function actionText(remedy: Remedy): string {
  switch (remedy.kind) {
    case 'build':
      return `${withParticle(BUILDING_NAMES[remedy.building], '을')} 지어 주세요.`;
    case 'upgrade':
      return `${withParticle(BUILDING_NAMES[remedy.building], '을')} 한 단계 올려 주세요.`;
    case 'staff': {
      const place = BUILDING_NAMES[remedy.building];
      return remedy.replacing
        ? `${place} 일은 ${remedy.replacing.name}보다 ${withParticle(remedy.cat.name, '이')} 잘할 거예요.`
        : `${withParticle(remedy.cat.name, '을')} ${withParticle(place, '으로')} 보내 주세요.`;
    }
    case 'train':
      return `${remedy.cat.name}의 적성을 올리면 훨씬 빨라져요.`;
    case 'collect':
      return '다 만들어 뒀어요. 회수만 하면 돼요.';
    case 'unload':
      return '건물이 가득 차면 느려져요. 회수해 주세요.';
    case 'adopt':
      return '새 식구를 맞아 일손을 늘려 보세요.';
    case 'employ':
      return '고양이는 일을 해야 자라요. 일을 맡겨 주세요.';
    case 'rest':
      return '기운 없는 고양이를 쉬게 하면 행복도가 올라요.';
    case 'wait':
      return '기다리면 돼요. 자리를 비워도 괜찮아요.';
    case 'achieve':
      return '업적을 이루면 더 빨리 모여요.';
    case 'festival':
      return '마을 잔치를 열면 손님이 증표를 두고 가요.';
    case 'finish':
      return '지금 바로 지을 수 있어요.';
  }
}

const PURPOSES = { adopt: '입양', festival: '마을 잔치' };

export function remedyText(remedy: Remedy): string {
  if (!remedy.saving) return actionText(remedy);
  const { good, purchase } = remedy.saving;
  const purpose = 'building' in purchase ? BUILDING_NAMES[purchase.building] : PURPOSES[purchase.kind];
  return `${purpose}에 쓸 ${RESOURCE_NAMES[good]}부터! ${actionText(remedy)}`;
}

export function needHint({ remedy, pupil }: Need): string {
  if (!pupil || remedy.saving) return remedyText(remedy);
  const when = pupil.seconds < 60 ? '곧' : `${roughDurationText(pupil.seconds)} 뒤`;
  return `${when} ${pupil.cat.name}의 적성을 올리면 더 빨라져요.`;
}

const REASONS_TO_BUILD = {
  kitchen: '구운 생선은 날생선보다 훨씬 든든해요.',
  house: '잘 곳이 없는 고양이는 금세 시무룩해져요.',
  cart: '수레가 있으면 더는 회수하지 않아도 돼요.',
};

export function guideText(step: GuideStep): { title: string; hint: string } {
  switch (step.kind) {
    case 'assign':
      return {
        title: `${withParticle(step.cat.name, '을')} ${withParticle(BUILDING_NAMES[step.post], '으로')} 보내 주세요`,
        hint: '끌어다 놓거나, 여기를 눌러 배치해요.',
      };
    case 'adopt':
      return { title: '새 식구를 맞아 볼까요?', hint: '다섯 마리까지는 입양이 무료예요.' };
    case 'collect':
      return { title: '모인 것을 회수해요', hint: '건물 위 말풍선이나 ‘모두 회수’를 눌러요.' };
    case 'saveForKitchen':
      return {
        title: `부엌 지을 목재 ${step.wood} / ${step.cost}`,
        hint: '기다리는 동안 고양이를 눌러 쓰다듬고 이름도 지어 주세요.',
      };
    case 'build':
      return {
        title: `${withParticle(BUILDING_NAMES[step.building], '을')} 지어요`,
        hint: REASONS_TO_BUILD[step.building],
      };
    case 'train':
      return {
        title: `${withParticle(step.cat.name, '이')} 적성 포인트를 얻었어요`,
        hint: '적성이 하나 오르면 그 일이 두 배 넘게 빨라져요.',
      };
    case 'growHall':
      return { title: '회관을 키울 수 있어요!', hint: '숲이 넓어지고 식구도 더 맞을 수 있어요.' };
  }
}

import { withParticle } from '../../../kernel/particles.ts';
import { hashText } from '../../../kernel/random.ts';
import { isHappy } from '../../core/achievements.ts';
import { activityOf } from '../../core/activity.ts';
import { bedOf, staffOf } from '../../core/capacity.ts';
import { isFestive } from '../../core/commands/festival.ts';
import type { Breed, Passive, Workplace } from '../../core/data.ts';
import { isHungry } from '../../core/pace.ts';
import type { Cat, Village } from '../../core/state.ts';

const TICKS_PER_REMARK = 20;
const TICKS_PER_DAY = 86_400;
const NEWCOMER_TICKS = 300;

const AT_WORK: Record<Workplace, string[]> = {
  dock: ['방금 이만한 놈을 놓쳤다냥.', '쉿, 입질이 온다냥.'],
  lumber: ['발톱 갈기에 딱 좋은 나무다냥.', '넘어간다냥! 꼬리 조심!'],
  quarry: ['이 돌, 볕에 데워져서 따끈하다냥.', '수염에 돌가루 묻었냥?'],
  garden: ['캣닢은 안 먹었다냥. 진짜다냥.', '새싹이 오늘 또 자랐다냥.'],
  groomery: ['빗어도 빗어도 또 나온다냥.', '거기, 턱 밑이 시원하다냥.'],
  carpentry: ['남는 판자로 상자 만들어도 되냥?', '치수는 수염으로 잰다냥.'],
  weavery: ['굴리고 싶다… 참아야 한다냥.', '엉킨 건 내 탓이 아니다냥.'],
  shop: ['구경만 해도 된다냥. 사면 더 좋고.', '오늘 생선, 물 좋다냥!'],
  kitchen: ['간은 세 번밖에 안 봤다냥.', '노릇노릇, 지금 뒤집는다냥!'],
  training: ['냥냥 펀치, 하나 둘!', '이건 살이 아니라 근육이다냥.'],
};

const OF_BREED: Record<Breed, string> = {
  shorthair: '이 동네 지름길은 내가 다 안다냥.',
  norwegian: '높은 나무만 보면 오르고 싶다냥.',
  van: '일 끝나면 강에서 헤엄칠 거다냥.',
  maineCoon: '상자가 작은 거지, 내가 큰 게 아니다냥.',
  siamese: '있잖아, 내 얘기 좀 들어 봐라냥.',
  russianBlue: '…곁에 있어 주면 그걸로 됐다냥.',
  persian: '오늘 내 털, 좀 괜찮지 않냥?',
  sphynx: '누가 스웨터 하나만 떠 달라냥.',
};

const IN_CHARACTER: Record<Passive, string> = {
  diligent: '오늘 일은 오늘 끝낸다냥.',
  lazy: '내일의 내가 해 주겠지냥…',
  workaholic: '쉬는 건 어떻게 하는 거냥?',
  lightEater: '한 입이면 충분하다냥.',
  glutton: '아까 그건 간식이었다냥.',
  sturdy: '이 정도는 끄떡없다냥!',
  napper: '딱 30초만 눈 감을게냥.',
  optimist: '오늘도 좋은 일이 생길 거다냥!',
  picky: '방석이 조금 삐뚤어졌다냥.',
  popular: '다들 내 옆자리를 좋아한다냥.',
  lucky: '어라, 또 동전을 주웠다냥.',
  deft: '젤리 끝 감각이 다르다냥.',
  artisan: '대충이란 없다냥.',
  gourmet: '껍질은 바삭, 속은 촉촉해야 한다냥.',
  singleMinded: '나는 한 우물만 판다냥.',
};

function aboutCompany(village: Village, cat: Cat): string[] {
  const colleague = cat.post && staffOf(village, cat.post).find((other) => other !== cat);
  const together = village.tick - cat.adoptedAt;
  return [
    colleague && `${withParticle(colleague.name, '이랑')} 일하면 시간이 금방 간다냥.`,
    together < NEWCOMER_TICKS && '여기가 이제 우리 집이냥?',
    together >= TICKS_PER_DAY && `우리 만난 지 벌써 ${Math.floor(together / TICKS_PER_DAY) + 1}일째다냥.`,
    isFestive(village) && '모닥불에 구운 생선이 제일이다냥.',
    cat.collar && '딸랑딸랑, 내 방울 소리 들리냥?',
  ].filter((remark) => typeof remark === 'string');
}

/** What a cat says, on its card or aloud. A trouble always comes before small talk. */
export function remarkOf(village: Village, cat: Cat): string {
  const activity = activityOf(cat, village.tick);
  if (activity === 'striking') return '밥과 잠자리를 보장하라냥!';
  if (isHungry(cat)) return '배에서 꼬르륵 소리가 난다냥…';
  if (activity === 'asleep' || activity === 'napping') return '쿨… 생선이 날아간다냥…';
  if (bedOf(village, cat) === 'none') return '나도 내 잠자리가 갖고 싶다냥.';
  const remarks = [
    ...cat.passives.map((passive) => IN_CHARACTER[passive]),
    ...(cat.post ? AT_WORK[cat.post] : ['뭐 도울 일 없냥?']),
    OF_BREED[cat.breed],
    isHappy(cat) ? '이 마을에 오길 잘했다냥. 골골…' : '머리 좀 쓰다듬어 달라냥.',
    ...aboutCompany(village, cat),
  ];
  return remarks[hashText(`${cat.id} ${Math.floor(village.tick / TICKS_PER_REMARK)}`) % remarks.length];
}

import type { Achievement, Aptitude, Breed, Building, Item, Landmark, Passive, Resource } from './data.ts';

export const RESOURCE_NAMES: Record<Resource, string> = {
  fish: '생선',
  wood: '목재',
  stone: '돌',
  herb: '약초',
  fur: '털뭉치',
  plank: '목판',
  yarn: '실타래',
  grilled: '구이',
  smoked: '훈제 생선',
  coin: '냥코인',
  token: '인연 증표',
};

export const APTITUDE_NAMES: Record<Aptitude, string> = {
  fishing: '낚시',
  logging: '벌목',
  mining: '채굴',
  gathering: '채집',
  cooking: '요리',
  crafting: '제작',
  grooming: '손질',
};

export const BUILDING_NAMES: Record<Building, string> = {
  dock: '부두',
  lumber: '벌목장',
  kitchen: '부엌',
  quarry: '채석장',
  garden: '약초밭',
  house: '고양이 집',
  shop: '상점',
  carpentry: '목공소',
  deck: '햇볕 데크',
  groomery: '빗질터',
  training: '훈련소',
  weavery: '방직소',
  spring: '온천',
  cart: '운반 수레',
  bridge: '다리',
  lodge: '강변 회관',
};

export const BREED_NAMES: Record<Breed, string> = {
  shorthair: '코리안 숏헤어',
  norwegian: '노르웨이숲',
  van: '터키시 반',
  maineCoon: '메인쿤',
  siamese: '샴',
  russianBlue: '러시안 블루',
  persian: '페르시안',
  sphynx: '스핑크스',
};

export const TRAIT_NAMES: Record<Breed, string> = {
  shorthair: '알뜰함',
  norwegian: '끈기',
  van: '물놀이',
  maineCoon: '큰 덩치',
  siamese: '영리함',
  russianBlue: '차분함',
  persian: '풍성한 털',
  sphynx: '잠이 없음',
};

export const PASSIVE_NAMES: Record<Passive, string> = {
  diligent: '부지런함',
  lazy: '게으름뱅이',
  workaholic: '일중독',
  lightEater: '소식가',
  glutton: '대식가',
  sturdy: '튼튼함',
  napper: '낮잠꾸러기',
  optimist: '낙천적',
  picky: '까다로움',
  popular: '인기쟁이',
  lucky: '복덩이',
  deft: '손끝 야무짐',
  artisan: '장인 기질',
  gourmet: '미식가',
  singleMinded: '외골수',
};

export const ITEM_NAMES: Record<Item, string> = {
  voucher: '패시브 교체권',
  nameTag: '이름표',
  ornament: '장식품',
  feed: '고급 사료',
  tower: '캣타워',
  tea: '약초차',
  catnip: '캣닢 간식',
};

export const LANDMARK_NAMES: Record<Landmark, string> = {
  fountain: '물고기 분수',
  windmill: '풍차',
  statue: '고양이 석상',
  blossom: '강변 벚나무',
  lanterns: '강변 석등',
  boat: '나룻배',
};

export const ACHIEVEMENT_NAMES: Record<Achievement, string> = {
  firstMeal: '첫 끼니',
  hall2: '회관 2단계',
  hall3: '회관 3단계',
  hall4: '회관 4단계',
  hall5: '회관 5단계',
  hall6: '회관 6단계',
  smallFamily: '작은 가족',
  bigFamily: '대가족',
  bustling: '북적북적',
  variety: '각양각색',
  album: '도감 완성',
  veteran: '베테랑',
  elder: '마을 어르신',
  master: '달인',
  fullNets: '만선',
  carpenter: '대목수',
  yarnHill: '실타래 산',
  tycoon: '큰손',
  allHappy: '모두 행복해',
  handsFree: '손 안 대고',
};

/** More than a full village and its candidates need, so no two cats arrive with one name. */
export const CAT_NAMES = `나비 보리 두부 호두 모카 치즈 감자 율무 토리 구름 망고 자두 만두 콩이 참깨 누룽지 인절미 단추
  방울 솜이 달래 봄이 여름 가을 라떼 쿠키 젤리 밤톨 도토리 찹쌀 유자 앵두 미숫 버찌 후추 설탕 양갱 약과
  별이 담비 초코 꿀떡 우엉 녹두 모찌 조랭이 살구 홍시`.split(/\s+/);

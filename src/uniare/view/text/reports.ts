/** What the player is told when something was refused, bent a rule or was forgotten. */
export const REPORT_TEXT = {
  'refusal.malformed': ['서버가 요청을 이해하지 못했습니다.', 'The server did not understand that.'],
  'refusal.too_large': ['요청이 너무 큽니다.', 'That was too large to send.'],
  'refusal.too_fast': ['너무 빠릅니다. 잠시 후 다시 해 주세요.', 'Too fast. Try again in a moment.'],
  'refusal.repeated': [
    '그사이 다른 기기에서 조작해 이 동작은 적용되지 않았습니다.',
    'Another device acted meanwhile, so that move was not applied.',
  ],
  'refusal.not_seated': [
    '이 창은 자리에 앉아 있지 않아 동작이 적용되지 않았습니다.',
    'This window no longer holds the seat, so that move was not applied.',
  ],
  'refusal.room_full': ['이미 두 명이 들어간 방입니다.', 'That room already has two players.'],
  'refusal.room_closed': ['이미 종료된 방입니다.', 'This room has ended.'],
  'refusal.limit_reached': [
    '이 방의 기록 한도에 도달했습니다. 새 방을 만들어 주세요.',
    'This room has reached its limit. Please make a new one.',
  ],
  'refusal.bad_deck': ['서버 검사에서 덱이 거절되었습니다: {detail}', 'The server refused the deck: {detail}'],
  'refusal.no_deck': ['먼저 덱을 등록해 주세요.', 'Register a deck first.'],
  'refusal.not_now': ['지금은 할 수 없습니다.', 'That cannot be done now.'],
  'refusal.not_your_turn': ['내 차례가 아닙니다.', 'It is not your turn.'],
  'refusal.not_your_card': [
    '상대 카드는 상대만 움직일 수 있습니다. 지목해서 알려 주세요.',
    'Only its owner moves a card. Point at it to ask.',
  ],
  'refusal.no_such_card': ['그 자리에 카드가 없습니다.', 'That card is not there.'],
  'refusal.wrong_place': ['그 위치의 카드로는 할 수 없습니다.', 'A card cannot do that from there.'],
  'refusal.line_full': ['한 라인에는 4장까지만 놓을 수 있습니다.', 'A line holds four cards.'],
  'refusal.no_ap': ['액티브 상태의 AP가 없습니다.', 'You have no ready AP.'],
  'refusal.searching': ['먼저 덱 찾기를 끝내 주세요.', 'Finish searching your deck first.'],
  'refusal.nothing_to_undo': ['되돌릴 동작이 없습니다.', 'There is nothing to undo.'],
  'refusal.unavailable': [
    '서버가 저장하지 못했습니다. 다시 시도해 주세요.',
    'The server could not save that. Try again.',
  ],

  battleFirst: ['진행 중인 어택이 끝난 뒤에 할 수 있습니다.', 'The attack in progress must end first.'],
  'advice.energyShort': [
    '에너지가 부족합니다. 카드 효과가 아니라면 되돌려 주세요.',
    'Not enough energy. Undo it unless card text allows it.',
  ],
  'advice.apShort': [
    'AP가 부족합니다. 카드 효과가 아니라면 되돌려 주세요.',
    'Not enough AP. Undo it unless card text allows it.',
  ],
  'advice.noStep': [
    '보통은 스텝이 있는 캐릭터만 에너지 라인으로 돌아갑니다.',
    'Normally only a character with Step goes back.',
  ],
  'advice.raidOnRaid': [
    '레이드를 가진 캐릭터 위에는 보통 레이드할 수 없습니다.',
    'A character with Raid normally cannot be raided onto.',
  ],
  'advice.notMainPhase': [
    '카드는 보통 내 메인 페이즈에만 낼 수 있습니다.',
    'Cards are normally played only in your main phase.',
  ],
  'advice.notMovementPhase': [
    '캐릭터는 보통 내 이동 페이즈에만 옮길 수 있습니다.',
    'Characters normally move only in your movement phase.',
  ],
  'advice.siteOnFront': ['필드는 보통 에너지 라인에만 놓습니다.', 'Sites normally stay on the energy line.'],
  'advice.restedFighter': [
    '레스트 상태의 캐릭터는 보통 어택하거나 블록할 수 없습니다.',
    'A resting character normally cannot attack or block.',
  ],
  'advice.notOnFront': [
    '보통은 프론트 라인의 캐릭터만 어택하거나 블록합니다.',
    'Normally only the front line attacks or blocks.',
  ],

  andMore: ['외 {count}종', 'and {count} more'],
  'forgotten.names': [
    '덱 리스트에 적힌 카드 이름은 {limit}종까지 기억합니다. 가장 오래된 이름을 지웠습니다: {cards}. 그 리스트를 다시 열면 돌아옵니다.',
    'Names from deck lists are kept for {limit} cards. Forgot the oldest: {cards}. Opening its list brings it back.',
  ],
  'forgotten.values': [
    '입력한 수치는 {limit}종까지 기억합니다. 가장 오래된 수치를 지웠습니다: {cards}',
    'Typed-in values are kept for {limit} cards. Forgot the oldest: {cards}.',
  ],
} as const;

import type { JSX } from 'preact';
import { Icon } from '../../../shell/icon.tsx';
import { scoreText } from '../../client/score-text.ts';
import type { Session } from '../../client/session.ts';
import { dailyBest, dateInKorea } from '../../core/records.ts';
import { RUSH } from '../../core/rush.ts';
import { pictures } from '../pictures.ts';
import { type Label, STEP_LABELS } from './labels.tsx';
import { Cards, Panel, PanelButton } from './panel.tsx';

const START_CARDS: Label[] = [
  { emoji: '1️⃣', picture: 'one', text: '컵 고르기' },
  { emoji: '2️⃣', picture: 'two', text: '주문대로 만들기' },
  { emoji: '3️⃣', picture: 'three', text: '서빙하기' },
];

const HELP_CARDS: Label[] = [
  { ...STEP_LABELS.cup, text: '컵을 먼저 고르기' },
  { ...STEP_LABELS.coffee, text: '커피/우유/차 중 알맞은 재료 버튼 누르기' },
  { ...STEP_LABELS.serve, text: '하트 아이콘으로 서빙하기' },
];

const RUSH_CARDS: Label[] = [
  { emoji: '⏰', picture: 'alarm-clock', text: `손님은 ${RUSH.patienceMs / 1000}초만 기다려요` },
  { emoji: '👑', picture: 'crown', text: '급한 단골은 점수 2배' },
  { emoji: '⭐', picture: 'star', text: `${RUSH.starCups[0]}잔부터 별을 받아요` },
];

export function StartMenu({ session }: { session: Session }): JSX.Element {
  const rushLink = (
    <button type="button" class="link" onClick={() => session.show('rush')}>
      <Icon svg={pictures['alarm-clock']} />
      러시 아워
    </button>
  );
  return (
    <Panel mood="calm" tag="3분 카페 아케이드" title={'스롤라인\n카페 챌린지'} footer={rushLink}>
      <p>따뜻하고 아늑한 카페에서 손님의 주문을 빠르게 완성해 보세요!</p>
      <Cards labels={START_CARDS} />
      <p class="tip">쉬운 조작: 아래 버튼을 순서대로 톡톡 눌러 주세요.</p>
      <div class="actions">
        <PanelButton colour="pink" onPress={() => session.start('classic')}>
          게임 시작
        </PanelButton>
        <PanelButton colour="mint" onPress={() => session.show('help')}>
          게임 방법
        </PanelButton>
      </div>
    </Panel>
  );
}

export function HelpMenu({ session }: { session: Session }): JSX.Element {
  return (
    <Panel mood="calm" title="게임 방법">
      <p>손님 주문에 맞는 음료를 만들어 주세요.</p>
      <Cards labels={HELP_CARDS} />
      <p class="tip">주문을 빨리 맞히면 점수와 콤보가 올라갑니다. 틀리면 콤보가 끊겨요.</p>
      <p class="note keys">
        숫자 키 <kbd>1</kbd>~<kbd>5</kbd>로도 만들 수 있어요. 일시 정지는 <kbd>Esc</kbd>
      </p>
      <div class="actions">
        <PanelButton colour="mint" onPress={() => session.show('start')}>
          돌아가기
        </PanelButton>
      </div>
    </Panel>
  );
}

export function RushMenu({ session }: { session: Session }): JSX.Element {
  const records = session.records.value;
  const today = dailyBest(records, dateInKorea(Date.now()));
  return (
    <Panel mood="happy" tag="숙련 바리스타 모드" title="러시 아워">
      <p>
        손님은 한 번에 세 명까지, 힌트는 없어요.
        <br />
        무엇부터 만들지는 바리스타 마음!
      </p>
      <Cards labels={RUSH_CARDS} />
      <p class="tip">
        커피에 우유를 더하면 라떼가 돼요.
        <br />
        주문에 없는 음료는 서빙하면 버려져요.
      </p>
      <p class="note">‘오늘의 손님’은 모두에게 같은 순서로 와요.</p>
      {records.rush > 0 && (
        <p class="best">
          최고 기록 {scoreText(records.rush)}
          {today > 0 && ` · 오늘 ${scoreText(today)}`}
        </p>
      )}
      <div class="actions">
        <PanelButton colour="pink" onPress={() => session.start('rush')}>
          영업 시작
        </PanelButton>
        <PanelButton colour="butter" onPress={() => session.start('daily')}>
          오늘의 손님
        </PanelButton>
        <PanelButton colour="mint" onPress={() => session.show('start')}>
          돌아가기
        </PanelButton>
      </div>
    </Panel>
  );
}

export function PauseMenu({ session }: { session: Session }): JSX.Element {
  return (
    <Panel mood="calm" tag="일시 정지" title="잠깐 쉬어 가요" frosted>
      <p>시간도 손님도 그대로 기다리고 있어요.</p>
      <div class="actions">
        <PanelButton colour="pink" onPress={session.resume}>
          계속하기
        </PanelButton>
        <PanelButton colour="butter" onPress={session.retry}>
          다시 도전
        </PanelButton>
        <PanelButton colour="mint" onPress={() => session.show('start')}>
          처음 화면
        </PanelButton>
      </div>
    </Panel>
  );
}
